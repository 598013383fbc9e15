//! Splits one line of a drawing into its items.

use super::symbols::is_known;

pub(super) const SEPARATORS: [char; 5] = ['|', '\t', ';', ',', '&'];

/// The items on one line: between separators, between spaces, or else one to a character.
pub(super) fn items(line: &str) -> Vec<String> {
    let unquote = |item: &str| item.trim().trim_matches(['"', '\'']).trim().to_owned();
    if let Some(boxes) = line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return boxes.split(']').map(|item| unquote(item.trim_matches([' ', '[']))).collect();
    }
    let bare = line.trim_matches(' ');
    let line = bare.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    // Two bars are the inside of a row with empty ends, unless they frame a row with no others.
    let line = line.filter(|inner| {
        inner.contains('|')
            || inner.trim().chars().count() > 2 && !is_known(inner.trim().trim_matches('_'))
    });
    let line = line.unwrap_or(bare);
    if let Some(separator) = SEPARATORS.into_iter().find(|&separator| line.contains(separator)) {
        let parts: Vec<&str> = line.split(separator).collect();
        return match parts.len() {
            4 if parts.iter().all(|part| items(part).len() == 4) => {
                parts.into_iter().flat_map(items).collect()
            }
            _ => parts.into_iter().map(|part| without_padding(&unquote(part))).collect(),
        };
    }
    let line = unquote(line);
    let is_run =
        |word: &&str| !is_known(word) || word.len() > 2 && !word.contains(char::is_alphabetic);
    let words: Vec<&str> = line.split([' ', '/']).filter(|word| !word.is_empty()).collect();
    let is_glued = words.len() == 1
        || words.iter().all(|word| word.chars().count() == 4) && words.iter().all(is_run);
    if is_glued {
        words.concat().chars().map(String::from).collect()
    } else {
        words.into_iter().map(str::to_owned).collect()
    }
}

/// `X` from `_X_`, and `_` from `___`.
fn without_padding(item: &str) -> String {
    match item.trim_matches('_') {
        "" if !item.is_empty() => "_".to_owned(),
        inner => inner.to_owned(),
    }
}
