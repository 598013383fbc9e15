//! Boards and games, to and from text.

mod game_file;
mod input;
mod quoting;
mod read;
#[cfg(test)]
mod tests;
mod tokens;
mod write;

pub(crate) use game_file::{BoardOrGame, parse_coordinates};
pub(crate) use input::{InputError, LineReader, decode, encoding_of, read_file, read_text, tidy};
pub(crate) use quoting::{quoted, shortened};
pub(crate) use read::{ParsedBoard, read_board};
pub(crate) use tokens::{CodeSyntax, TokenKind, tokens, without_spacing};
pub(crate) use write::{
    BoardCode, CodeLanguage, compass_enum, from_plain, grid, grid_in, grid_with_first, java_class,
    plain,
};
