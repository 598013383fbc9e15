//! A terminal's screen, from which we take what is new since the last line was typed.

use std::fmt::Write;
use std::num::NonZeroU16;
use std::sync::LazyLock;

use regex::Regex;
use vt100::capture::{BasicFormattedCaptureState, RowContents, basic_formatted_to_plain};
use yore::code_pages::CP437;

pub(super) const ROWS: NonZeroU16 = NonZeroU16::new(60).expect("it is not zero");
pub(super) const COLUMNS: NonZeroU16 = NonZeroU16::new(200).expect("it is not zero");

/// The escape codes that wipe the screen. An older Windows console does not pass `cls` on: it goes
/// to the top and draws every row again. So a jump to the top left corner counts as a wipe too.
static CLEAR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\x1b(\[[23]J|c|\[([01](;[01])?)?H)").expect("the pattern is valid")
});

pub(super) struct TerminalScreen {
    parser: vt100::Parser<ScreenEvents>,
    /// The rows above the cursor when the last line was typed.
    seen: Option<Vec<String>>,
    /// The text at the last wipe since then. One wipe is often several escape codes.
    wiped: Option<String>,
    /// The start of a character whose other bytes have not come yet.
    unfinished: Vec<u8>,
}

#[derive(Default)]
struct ScreenEvents {
    /// The rows that have scrolled away or been wiped since the last line was typed.
    gone: Vec<String>,
    /// What the terminal owes the program in answer.
    answers: String,
}

impl vt100::Callbacks for ScreenEvents {
    fn on_scroll(&mut self, row: RowContents<'_>, _: bool) {
        let mut coloured = String::new();
        let _ = row.write_formatted_basic(&mut coloured, &mut BasicFormattedCaptureState::new());
        let plain: String = basic_formatted_to_plain(&coloured).collect();
        self.gone.push(plain.trim_end().to_owned());
    }

    /// Windows asks where the cursor is and what terminal this is, and waits to be told.
    fn unhandled_csi(
        &mut self,
        screen: &mut vt100::Screen,
        prefix: Option<u8>,
        _: Option<u8>,
        parameters: &[&[u16]],
        code: char,
    ) {
        match (prefix, parameters, code) {
            (None, [[6]], 'n') => {
                let (row, column) = screen.cursor_position();
                let _ = write!(self.answers, "\x1b[{};{}R", row + 1, column + 1);
            }
            // A VT100 with no options.
            (None, [] | [[0]], 'c') => self.answers += "\x1b[?1;0c",
            _ => {}
        }
    }
}

impl TerminalScreen {
    pub(super) fn new() -> TerminalScreen {
        let parser = vt100::Parser::new_with_callbacks(ROWS, COLUMNS, 0, ScreenEvents::default());
        TerminalScreen { parser, seen: None, wiped: None, unfinished: Vec::new() }
    }

    /// Returns what must be sent back to the program, which is usually nothing.
    pub(super) fn print(&mut self, bytes: &[u8]) -> String {
        // Many C programs print a zero byte for a free square. Windows shows it as a space.
        let text = self.decode(bytes).replace('\0', " ");
        let mut start = 0;
        for clear in CLEAR.find_iter(&text) {
            self.parser.process(&text.as_bytes()[start..clear.start()]);
            start = clear.start();
            self.keep_wiped_rows();
        }
        self.parser.process(&text.as_bytes()[start..]);
        std::mem::take(&mut self.parser.callbacks_mut().answers)
    }

    /// A line that is not UTF-8 was written for a Windows console, where 179 draws a bar.
    fn decode(&mut self, bytes: &[u8]) -> String {
        let bytes = [&std::mem::take(&mut self.unfinished), bytes].concat();
        let mut text = String::new();
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            match str::from_utf8(line) {
                Ok(line) => text += line,
                Err(error) if error.error_len().is_some() => text += &CP437.decode(line),
                Err(error) => {
                    let (finished, rest) = line.split_at(error.valid_up_to());
                    text += &String::from_utf8_lossy(finished);
                    self.unfinished = rest.to_vec();
                }
            }
        }
        text
    }

    /// A result may be shown for a moment and then wiped.
    fn keep_wiped_rows(&mut self) {
        let mut rows = self.rows();
        let text = rows.join("\n").trim_end().to_owned();
        if self.wiped.as_ref().is_none_or(|wiped| *wiped != text && !text.is_empty()) {
            // Blank rows at the end are left out, unless they are needed to know the old screen.
            let old_rows = self.seen.as_ref().map_or(0, Vec::len) + 1;
            rows.truncate(text.lines().count().max(old_rows));
            self.parser.callbacks_mut().gone.extend(rows);
        }
        self.wiped = Some(text);
    }

    /// Makes all that is on the screen old.
    pub(super) fn note_typing(&mut self) {
        let mut rows = self.rows();
        rows.truncate(self.cursor_row());
        self.seen = Some(rows);
        self.wiped = None;
        self.parser.callbacks_mut().gone.clear();
    }

    /// Keeps only the latest of the rows that have scrolled away or been wiped.
    pub(super) fn forget_all_but(&mut self, rows: usize) {
        let gone = &mut self.parser.callbacks_mut().gone;
        gone.drain(..gone.len().saturating_sub(rows));
    }

    /// The lines below the one that was typed on, or all if the program drew over old ones.
    pub(super) fn new_lines(&self) -> Vec<String> {
        let mut lines = [self.parser.callbacks().gone.clone(), self.rows()].concat();
        if let Some(seen) = &self.seen
            && lines.starts_with(seen)
        {
            lines.drain(..lines.len().min(seen.len() + 1));
        }
        // A prompt keeps the space at its end.
        let (_, column) = self.parser.screen().cursor_position();
        if let Some(prompt) = lines.last_mut() {
            *prompt = format!("{prompt:0$}", usize::from(column));
        }
        lines
    }

    /// The rows down to the cursor or the last text, whichever is lower.
    fn rows(&self) -> Vec<String> {
        let rows = self.parser.screen().rows(0, COLUMNS.get());
        let mut rows: Vec<String> = rows.map(|row| row.trim_end().to_owned()).collect();
        let last_text = rows.iter().rposition(|row| !row.is_empty()).unwrap_or(0);
        rows.truncate(last_text.max(self.cursor_row()) + 1);
        rows
    }

    fn cursor_row(&self) -> usize {
        self.parser.screen().cursor_position().0.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply_to_typing(before: &str, after: &str) -> Vec<String> {
        let mut screen = TerminalScreen::new();
        screen.print(before.as_bytes());
        screen.note_typing();
        screen.print(after.as_bytes());
        screen.new_lines()
    }

    #[test]
    fn a_reply_has_neither_the_echo_nor_colours() {
        let lines = reply_to_typing("old\r\nMove: ", "5\r\n\x1b[31mX\x1b[0m|\r\nMove: ");
        assert_eq!(lines, ["X|", "Move: "]);
    }

    #[test]
    fn what_was_wiped_or_scrolled_away_is_kept() {
        let wiped = reply_to_typing("Move: ", "5\r\nX wins\r\n\x1b[H\x1b[2JAgain? ");
        assert_eq!(wiped, ["X wins", "Again? "]);
        let scrolled = reply_to_typing("Move: ", &format!("5\r\n a\tb{}", "\r\n".repeat(100)));
        assert_eq!(scrolled[0], " a      b");
        assert_eq!(scrolled.len(), 101);
    }

    #[test]
    fn a_screen_that_is_drawn_over_is_taken_whole() {
        let lines = reply_to_typing("...\r\n...\r\nMove: ", "5\r\n\x1b[2;2HX\x1b[3;7H\x1b[K");
        assert_eq!(lines, ["...", ".X.", "Move: "]);
    }

    #[test]
    fn a_result_is_kept_once_however_it_is_wiped() {
        let repaint = "\x1b[?25l\x1b[H\x1b[K\r\n\x1b[K\r\n\x1b[K\x1b[H\x1b[?25h";
        let (before, after) = (format!("\x1b[3J{repaint}"), format!("{repaint}\x1b[3J"));
        for wipe in ["\x1b[H\x1b[2J\x1b[3J", "\x1b[2J\x1b[1;1H", "\x1bc", &before, &after] {
            let lines = reply_to_typing("Move: ", &format!("5\r\nX wins\r\n{wipe}Again? "));
            assert_eq!(lines, ["X wins", "Again? "], "{wipe:?}");
        }
    }

    #[test]
    fn lines_are_drawn_in_utf_8_or_in_code_page_437() {
        let mut screen = TerminalScreen::new();
        // The two bytes at the end of the first line would be a letter in UTF-8.
        screen.print(b"\xda\xc4\xbf\r\nX\xb3O\r\nX\xe2\x94");
        screen.print(b"\x82O");
        assert_eq!(screen.new_lines(), ["┌─┐", "X│O", "X│O"]);
    }

    #[test]
    fn both_questions_of_a_windows_console_are_answered() {
        assert_eq!(TerminalScreen::new().print(b"ab\x1b[6n\x1b[c"), "\x1b[1;3R\x1b[?1;0c");
        assert_eq!(TerminalScreen::new().print(b"\x1b[>c"), "");
    }
}
