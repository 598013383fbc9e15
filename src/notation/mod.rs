//! Boards and games, to and from text.

mod code;
mod coordinates;
mod encoding;
mod game_file;
mod input;
mod read;
#[cfg(test)]
mod tests;
mod words;
mod write;

pub(crate) use code::{Language, Listing, compass_enum, java_class};
pub(crate) use coordinates::parse_coordinates;
pub(crate) use encoding::decode;
pub(crate) use game_file::Document;
pub(crate) use input::{InputError, Lines, read_file, read_text, tidy};
pub(crate) use read::{Reading, read_board};
pub(crate) use words::{counted, listed, quoted, shortened, with_commas};
pub(crate) use write::{from_plain, grid, grid_with_first, plain};
