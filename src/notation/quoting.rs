//! A user's text, as it is quoted in a message.

/// A user's text in quotes, cut short and with control characters escaped, to show in a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text, 24))
}

pub(crate) fn shortened(text: &str, most_chars: usize) -> String {
    let shown: String = text.chars().take(most_chars).collect();
    if shown.len() < text.len() { shown + "…" } else { shown }
}
