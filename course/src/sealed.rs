//! The one check that reads the source. A compiler can be asked whether `board_mut` exists, but not
//! whether a method of *any* name lets a proof type be spoiled.

use syn::visit::{self, Visit};
use syn::{
    ExprStruct, ImplItem, Item, ItemImpl, Path, Receiver, ReceiverKind, Signature, Type,
    TypeReference, Visibility,
};

/// A type that outside code can get only from its makers, and can never change.
pub(crate) struct Sealed {
    pub(crate) name: String,
    /// The functions that may build one. Other checks hold them to account.
    pub(crate) makers: Vec<String>,
}

impl Sealed {
    /// Describes the first public item that builds the type or takes it as `mut`.
    pub(crate) fn way_round(&self, source: &str) -> Option<String> {
        match syn::parse_file(source) {
            Ok(file) => self.among(&file.items),
            Err(error) => Some(format!("The grader cannot read your file: {error}.")),
        }
    }

    fn among(&self, items: &[Item]) -> Option<String> {
        items.iter().find_map(|item| match item {
            Item::Mod(module) => self.among(&module.content.as_ref()?.1),
            Item::Impl(block) => self.in_impl(block),
            Item::Fn(item) if is_public(&item.vis) => {
                self.in_function(false, &item.sig, &item.block)
            }
            Item::Const(item) if is_public(&item.vis) => {
                self.builds(false, &item.ident, |uses| uses.visit_expr(&item.expr))
            }
            Item::Static(item) if is_public(&item.vis) => {
                self.builds(false, &item.ident, |uses| uses.visit_expr(&item.expr))
            }
            _ => None,
        })
    }

    fn in_impl(&self, block: &ItemImpl) -> Option<String> {
        let is_own = Uses::new(&self.name, false).is_the_type(&block.self_ty);
        // What a trait offers is as public as the trait.
        let is_open = |visibility| block.trait_.is_some() || is_public(visibility);
        block.items.iter().find_map(|item| match item {
            ImplItem::Fn(item) if is_open(&item.vis) => {
                self.in_function(is_own, &item.sig, &item.block)
            }
            ImplItem::Const(item) if is_open(&item.vis) => {
                self.builds(is_own, &item.ident, |uses| uses.visit_expr(&item.expr))
            }
            _ => None,
        })
    }

    fn in_function(&self, is_own: bool, header: &Signature, body: &syn::Block) -> Option<String> {
        let mut uses = Uses::new(&self.name, is_own);
        header.inputs.iter().for_each(|input| uses.visit_fn_arg(input));
        if uses.changes {
            return Some(format!("`{}` lets outside code change a `{}`.", header.ident, self.name));
        }
        self.builds(is_own, &header.ident, |uses| uses.visit_block(body))
    }

    fn builds(&self, is_own: bool, item: &syn::Ident, look: impl Fn(&mut Uses)) -> Option<String> {
        let mut uses = Uses::new(&self.name, is_own);
        look(&mut uses);
        let is_maker = is_own && self.makers.iter().any(|maker| item == maker);
        let (name, maker) = (&self.name, &self.makers[0]);
        (uses.builds && !is_maker)
            .then(|| format!("`{item}` builds a `{name}` by itself. It should call `{maker}`."))
    }
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// What a piece of code does with the type.
struct Uses<'a> {
    name: &'a str,
    /// Whether `Self` is the type.
    is_own: bool,
    builds: bool,
    changes: bool,
}

impl<'a> Uses<'a> {
    fn new(name: &'a str, is_own: bool) -> Self {
        Self { name, is_own, builds: false, changes: false }
    }

    fn names_the_type(&self, path: &Path) -> bool {
        let last = path.segments.last().map(|segment| &segment.ident);
        last.is_some_and(|last| last == self.name || (self.is_own && last == "Self"))
    }

    fn is_the_type(&self, written: &Type) -> bool {
        matches!(written, Type::Path(written) if self.names_the_type(&written.path))
    }
}

impl Visit<'_> for Uses<'_> {
    fn visit_expr_struct(&mut self, literal: &ExprStruct) {
        self.builds |= self.names_the_type(&literal.path);
        visit::visit_expr_struct(self, literal);
    }

    fn visit_receiver(&mut self, receiver: &Receiver) {
        let is_borrowed_mutably = matches!(receiver.kind, ReceiverKind::Reference(_, _, Some(_)));
        self.changes |= self.is_own && (is_borrowed_mutably || receiver.mutability.is_some());
        visit::visit_receiver(self, receiver);
    }

    fn visit_type_reference(&mut self, reference: &TypeReference) {
        self.changes |= reference.mutability.is_some() && self.is_the_type(&reference.elem);
        visit::visit_type_reference(self, reference);
    }
}
