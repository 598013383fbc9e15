//! A terminal's screen, from which we take what is new since the last line was typed.

use std::num::NonZeroU16;
use std::sync::LazyLock;

use regex::bytes::Regex;
use vt100::capture::{BasicFormattedCaptureState, RowContents, basic_formatted_to_plain};

pub(super) const ROWS: NonZeroU16 = NonZeroU16::new(60).expect("it is not zero");
pub(super) const COLUMNS: NonZeroU16 = NonZeroU16::new(200).expect("it is not zero");

/// The escape codes that wipe the screen.
static CLEAR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\x1b(\[2J|c|\[([01](;[01])?)?H\x1b\[0?J)").expect("the pattern is valid")
});

pub(super) struct Screen {
    parser: vt100::Parser<Events>,
    /// The rows above the cursor when the last line was typed.
    seen: Option<Vec<String>>,
}

#[derive(Default)]
struct Events {
    /// The rows that have scrolled away or been wiped since the last line was typed.
    gone: Vec<String>,
    /// What the terminal owes the program in answer.
    answers: String,
}

impl vt100::Callbacks for Events {
    fn on_scroll(&mut self, row: RowContents<'_>, _: bool) {
        let mut coloured = String::new();
        let _ = row.write_formatted_basic(&mut coloured, &mut BasicFormattedCaptureState::new());
        let plain: String = basic_formatted_to_plain(&coloured).collect();
        self.gone.push(plain.trim_end().to_owned());
    }

    /// Windows asks where the cursor is, and starts nothing until it is told.
    fn unhandled_csi(
        &mut self,
        screen: &mut vt100::Screen,
        _: Option<u8>,
        _: Option<u8>,
        parameters: &[&[u16]],
        code: char,
    ) {
        if code == 'n' && parameters == [[6]] {
            let (row, column) = screen.cursor_position();
            self.answers = format!("\x1b[{};{}R", row + 1, column + 1);
        }
    }
}

impl Screen {
    pub(super) fn new() -> Screen {
        let parser = vt100::Parser::new_with_callbacks(ROWS, COLUMNS, 0, Events::default());
        Screen { parser, seen: None }
    }

    /// Returns what must be sent back to the program, which is usually nothing.
    pub(super) fn print(&mut self, bytes: &[u8]) -> String {
        // Many C programs print a zero byte for a free square. Windows shows it as a space.
        let bytes: Vec<u8> =
            bytes.iter().map(|&byte| if byte == 0 { b' ' } else { byte }).collect();
        let mut start = 0;
        for clear in CLEAR.find_iter(&bytes) {
            self.parser.process(&bytes[start..clear.start()]);
            start = clear.start();
            // A result may be shown for a moment and then wiped.
            let wiped = self.rows();
            self.parser.callbacks_mut().gone.extend(wiped);
        }
        self.parser.process(&bytes[start..]);
        std::mem::take(&mut self.parser.callbacks_mut().answers)
    }

    /// Makes all that is on the screen old.
    pub(super) fn note_typing(&mut self) {
        let mut rows = self.rows();
        rows.truncate(self.cursor_row());
        self.seen = Some(rows);
        self.parser.callbacks_mut().gone.clear();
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
        let mut screen = Screen::new();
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
    fn the_cursor_is_reported_when_asked_for() {
        assert_eq!(Screen::new().print(b"ab\x1b[6n"), "\x1b[1;3R");
    }
}
