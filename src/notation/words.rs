//! Numbers, lists and quotations, as they stand in a sentence.

/// A user's text in quotes, cut short and with control characters escaped, to show in a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text, 24))
}

pub(crate) fn shortened(text: &str, most_chars: usize) -> String {
    let shown: String = text.chars().take(most_chars).collect();
    if shown.len() < text.len() { shown + "…" } else { shown }
}

/// "1 square", "2 squares".
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{} {noun}s", with_commas(count)),
    }
}

/// "549,946".
pub(crate) fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
