//! Where the items of a learner's file are, so that an error can be traced to one.

use std::ops::Range;

use syn::spanned::Spanned;

/// A function of an inherent `impl`, or any other item that is not a module or such an `impl`.
pub(crate) struct Item {
    /// In bytes.
    pub(crate) span: Range<usize>,
}

pub(crate) fn items(file: &syn::File) -> Vec<Item> {
    file.items.iter().flat_map(parts).collect()
}

fn parts(item: &syn::Item) -> Vec<Item> {
    match item {
        syn::Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) => {
            items.iter().flat_map(parts).collect()
        }
        syn::Item::Impl(block) if block.trait_.is_none() => {
            block.items.iter().map(|member| Item { span: member.span().byte_range() }).collect()
        }
        _ => vec![Item { span: item.span().byte_range() }],
    }
}

/// `source` without the items at these offsets. If it does not parse, it has no items, and loses
/// the paragraph with the syntax error instead.
pub(crate) fn without_items_at(source: &str, offsets: &[usize]) -> String {
    let spans: Vec<Range<usize>> = match syn::parse_str(source) {
        Ok(file) => {
            let spans = items(&file).into_iter().map(|item| item.span);
            spans.filter(|span| offsets.iter().any(|offset| span.contains(offset))).collect()
        }
        Err(error) => vec![paragraph_at(source, error.span().byte_range().start)],
    };
    let mut rest = source.to_owned();
    for span in spans.into_iter().rev() {
        rest.replace_range(span, "");
    }
    rest
}

fn paragraph_at(source: &str, offset: usize) -> Range<usize> {
    let (before, after) = source.split_at(offset);
    before.rfind("\n\n").unwrap_or(0)..offset + after.find("\n\n").unwrap_or(after.len())
}
