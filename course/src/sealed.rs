//! Whether a proof type is made only by its check.
//!
//! Privacy keeps other crates out, but the learner's own file can build the type anywhere. So a
//! copy is compiled in which the type's fields are shared references. Reading through one still
//! works, but building the type or changing it is an error, whatever macro or alias does it. The
//! errors are then a list of all such places, and each must be in one of the type's makers.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, ExprField, ExprUnary, FieldPat, ItemStruct, Member, Pat, UnOp};

use crate::compiler::{Compiler, Outcome, Stop};
use crate::diagnostics::CompileError;
use crate::outline::{self, Item};

/// Ways to a proof that no type error would show: a `transmute`, and an `impl` inside a maker.
const LINTS: [&str; 2] = ["unsafe_code", "non_local_definitions"];

/// "The parameter type may not live long enough", which only the reference's `'static` causes.
const SHORT_LIVED: &str = "E0310";

/// "Cannot borrow as mutable, as it is behind a `&` reference".
const READ_ONLY: &str = "E0596";

/// The name of the function that `probe` writes.
const PROBE: &str = "probe_of_the_seal";

/// A struct that only its makers may build or change.
pub(crate) struct Sealed {
    pub(crate) name: String,
    /// Such as `Solved::new`. Other checks hold them to account.
    pub(crate) makers: Vec<String>,
}

/// Why a file does not keep the seal.
pub(crate) enum Breach {
    /// The type is not declared once, as a struct with a field.
    Redeclared,
    /// The file uses one of the `LINTS`' ways.
    Forbidden(Vec<CompileError>),
    /// This line builds or changes the type, or calls a private function that does.
    At { number: usize, line: String },
}

impl Sealed {
    /// The first way round the makers in `source`, unless the compiler is stopped. `source` must
    /// compile, and errors call it `file`.
    pub(crate) fn breach(
        &self,
        compiler: &Compiler,
        source: &str,
        file: &Path,
    ) -> Result<Result<Option<Breach>, Stop>> {
        let found = |breach| Ok(Ok(Some(breach)));
        let job = |text: &str| compiler.job_from_text("sealed", text, file)?.with_crates_in(text);
        match job(source)?.forbidding(&LINTS).run()? {
            Outcome::Compiled => {}
            Outcome::Errors(errors) => return found(Breach::Forbidden(errors)),
            Outcome::Stopped(stop) => return Ok(Err(stop)),
        }
        let Some((mut copy, fields)) = self.read_only(source) else {
            return found(Breach::Redeclared);
        };
        loop {
            let errors = match job(&copy)?.run()? {
                Outcome::Compiled => Vec::new(),
                Outcome::Errors(errors) => errors,
                Outcome::Stopped(stop) => return Ok(Err(stop)),
            };
            let file: syn::File = syn::parse_str(&copy)?;
            let items = outline::items(&file);
            let Some(error) = errors.iter().find(|error| !self.excuses(error, &items)) else {
                let is_probed = |error: &CompileError| {
                    error.code.as_deref() == Some(READ_ONLY) && is_in(PROBE, error, &items)
                };
                return Ok(Ok((!errors.iter().any(is_probed)).then_some(Breach::Redeclared)));
            };
            let Some(place) = error.place else { return found(Breach::Forbidden(errors)) };
            let culprit = items.iter().find(|item| item.span.contains(&place.offset));
            let Some(next) = culprit.and_then(|item| without_doubt(&copy, &file, item, &fields))
            else {
                let line = source.lines().nth(place.line - 1).unwrap_or_default().to_owned();
                return found(Breach::At { number: place.line, line });
            };
            copy = next;
        }
    }

    /// The copy whose fields are references, and the names of those fields.
    fn read_only(&self, source: &str) -> Option<(String, Vec<Member>)> {
        let file: syn::File = syn::parse_str(source).ok()?;
        let mut structs = Structs::default();
        structs.visit_file(&file);
        let declared = only(structs.0.into_iter().filter(|found| found.ident == self.name))?;
        let end = declared.span().byte_range().end;
        let mut edits = vec![(end..end, probe(declared)?)];
        for start in declared.fields.iter().map(|field| field.ty.span().byte_range().start) {
            edits.push((start..start, "&'static ".to_owned()));
        }
        Some((outline::edited(source, edits), declared.fields.members().collect()))
    }

    fn excuses(&self, error: &CompileError, items: &[Item]) -> bool {
        error.code.as_deref() == Some(SHORT_LIVED)
            || is_in(PROBE, error, items)
            || self.makers.iter().any(|maker| is_in(maker, error, items))
    }
}

/// Whether the error is in the one function of this name. Of two, one would be an impostor.
fn is_in(path: &str, error: &CompileError, items: &[Item]) -> bool {
    let is_named = |item: &&Item| item.function.as_ref().is_some_and(|found| found.path == path);
    let function = only(items.iter().filter(is_named));
    function.zip(error.place).is_some_and(|(function, place)| function.span.contains(&place.offset))
}

/// A function that tries to change the type. It fails with `READ_ONLY` only if `declared` is the
/// type that the crate gives out, and the compiler got as far as the borrow checker.
fn probe(declared: &ItemStruct) -> Option<String> {
    let field = match declared.fields.members().next()? {
        Member::Named(name) => name.to_string(),
        Member::Unnamed(position) => position.index.to_string(),
    };
    let parameters = declared.generics.type_params().map(|parameter| parameter.ident.to_string());
    let generics = format!("<{}>", parameters.collect::<Vec<_>>().join(", "));
    let ty = format!("{}{generics}", declared.ident);
    Some(format!(" fn {PROBE}{generics}(it: crate::{ty}) -> {ty} {{ _ = &mut *it.{field}; it }}"))
}

/// An item with an error may yet be innocent. This gives the copy that will tell, if there is one.
fn without_doubt(copy: &str, file: &syn::File, item: &Item, fields: &[Member]) -> Option<String> {
    // It may only have copied the field out, and got the reference.
    let mut reads = Reads { fields, within: &item.span, edits: Vec::new() };
    reads.visit_file(file);
    if !reads.edits.is_empty() {
        return Some(outline::edited(copy, reads.edits));
    }
    // It may be a maker's helper. Without it, the errors move to its callers.
    let is_private = item.function.as_ref().is_some_and(|function| !function.is_public);
    is_private.then(|| outline::without_items_at(copy, &[item.span.start]))
}

fn only<T>(mut all: impl Iterator<Item = T>) -> Option<T> {
    all.next().filter(|_| all.next().is_none())
}

#[derive(Default)]
struct Structs<'a>(Vec<&'a ItemStruct>);

impl<'a> Visit<'a> for Structs<'a> {
    fn visit_item_struct(&mut self, item: &'a ItemStruct) {
        self.0.push(item);
    }
}

/// Finds the edits that make one item look through the reference, where it does not yet.
struct Reads<'a> {
    fields: &'a [Member],
    within: &'a Range<usize>,
    edits: Vec<(Range<usize>, String)>,
}

impl Reads<'_> {
    fn insert(&mut self, offset: usize, text: impl Into<String>) {
        if self.within.contains(&offset) {
            self.edits.push((offset..offset, text.into()));
        }
    }
}

impl Visit<'_> for Reads<'_> {
    /// `key.board` becomes `(*key.board)`.
    fn visit_expr_field(&mut self, access: &ExprField) {
        if self.fields.contains(&access.member) {
            let span = access.span().byte_range();
            self.insert(span.start, "(*");
            self.insert(span.end, ")");
        }
        visit::visit_expr_field(self, access);
    }

    fn visit_expr_unary(&mut self, unary: &ExprUnary) {
        match (&unary.op, &*unary.expr) {
            (UnOp::Deref(_), Expr::Field(access)) => visit::visit_expr_field(self, access),
            _ => visit::visit_expr_unary(self, unary),
        }
    }

    /// `Solved { board }` becomes `Solved { board: &board }`.
    fn visit_field_pat(&mut self, pattern: &FieldPat) {
        if let Member::Named(name) = &pattern.member
            && self.fields.contains(&pattern.member)
            && !matches!(*pattern.pat, Pat::Reference(_))
        {
            let label =
                if pattern.colon_token.is_some() { String::new() } else { format!("{name}: ") };
            self.insert(pattern.pat.span().byte_range().start, label + "&");
        }
    }
}
