//! The Review page, and the parts of it that the Values lesson uses too.

mod branches;
pub(super) mod move_list;
mod page;
mod parts;
mod story;
pub(super) mod strip;
mod valuation;
pub(super) mod words;

pub(super) use page::review_page;
pub(super) use valuation::Valuation;
