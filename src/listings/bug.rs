//! What the lessons need of a bug.

/// A bug that can be switched on in a listing.
pub(crate) trait Bug: Copy + PartialEq + 'static {
    const ALL: &[Self];

    /// What the tags in the listing call it.
    fn tag(self) -> &'static str;

    /// What its switch says.
    fn title(self) -> &'static str;

    /// Why it goes wrong, in one line.
    fn reason(self) -> &'static str;
}
