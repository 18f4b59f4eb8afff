//! Where the items of a learner's file are, so that an error can be traced to one.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::{ImplItem, Signature, Type, Visibility};

/// A member of an inherent `impl`, or any other item that is not a module or such an `impl`.
pub(crate) struct Item {
    /// In bytes.
    pub(crate) span: Range<usize>,
    pub(crate) function: Option<Function>,
}

pub(crate) struct Function {
    /// Such as `play` or `Game::place`.
    pub(crate) path: String,
    /// Whether another crate may call it.
    pub(crate) is_public: bool,
}

pub(crate) fn items(file: &syn::File) -> Vec<Item> {
    file.items.iter().flat_map(parts).collect()
}

fn parts(item: &syn::Item) -> Vec<Item> {
    let span = item.span().byte_range();
    match item {
        syn::Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) => {
            items.iter().flat_map(parts).collect()
        }
        syn::Item::Impl(block) if block.trait_.is_none() => {
            block.items.iter().map(|item| member(&block.self_ty, item)).collect()
        }
        syn::Item::Fn(item) => {
            vec![Item { span, function: Some(function("", &item.vis, &item.sig)) }]
        }
        _ => vec![Item { span, function: None }],
    }
}

fn member(owner: &Type, item: &ImplItem) -> Item {
    let function = match (owner, item) {
        (Type::Path(owner), ImplItem::Fn(item)) => {
            let name = owner.path.segments.last().map(|segment| &segment.ident);
            name.map(|name| function(&format!("{name}::"), &item.vis, &item.sig))
        }
        _ => None,
    };
    Item { span: item.span().byte_range(), function }
}

fn function(prefix: &str, visibility: &Visibility, header: &Signature) -> Function {
    let is_public = matches!(visibility, Visibility::Public(_));
    Function { path: format!("{prefix}{}", header.ident), is_public }
}

/// `source` with each span replaced by its text. The spans must not overlap.
pub(crate) fn edited(source: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(span, _)| span.start);
    let mut source = source.to_owned();
    for (span, text) in edits.into_iter().rev() {
        source.replace_range(span, &text);
    }
    source
}

/// `source` without the items at these offsets. If it does not parse, it has no items, and loses
/// the paragraph with the syntax error instead. The other lines keep their numbers.
pub(crate) fn without_items_at(source: &str, offsets: &[usize]) -> String {
    let spans: Vec<Range<usize>> = match syn::parse_str(source) {
        Ok(file) => {
            let spans = items(&file).into_iter().map(|item| item.span);
            spans.filter(|span| offsets.iter().any(|offset| span.contains(offset))).collect()
        }
        Err(error) => vec![paragraph_at(source, error.span().byte_range().start)],
    };
    let blank = |span: Range<usize>| (span.clone(), source[span].replace(|c| c != '\n', ""));
    edited(source, spans.into_iter().map(blank).collect())
}

fn paragraph_at(source: &str, offset: usize) -> Range<usize> {
    let (before, after) = source.split_at(offset);
    before.rfind("\n\n").unwrap_or(0)..offset + after.find("\n\n").unwrap_or(after.len())
}
