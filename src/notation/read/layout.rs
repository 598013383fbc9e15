//! A text taken apart into rows of items.

/// A line of the text, with its number.
pub(super) type Line<'a> = (usize, &'a str);

/// The items of one row, and the line of the text that it is on.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) items: Vec<String>,
    /// Whether 16 items would be one row of each layer, and not one whole layer.
    pub(super) side_by_side: bool,
}

/// One way of taking the text apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Layout {
    pub(super) rows: Vec<Row>,
    pub(super) notes: Vec<String>,
}
