//! From bytes to text: the size limit and line ends.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

use super::encoding::Encoding;

/// The most that a file, a paste or a line may hold.
pub(super) const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub(crate) enum InputError {
    #[error("the input is over the limit of 1 MiB")]
    TooLarge,
    #[error("the line is over the limit of 1 MiB")]
    LineTooLong,
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(crate) fn read_file(path: &Path) -> Result<String, InputError> {
    read_text(File::open(path)?)
}

/// Reads all of `source`, but stops at once when it passes the limit.
pub(crate) fn read_text(source: impl Read) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(InputError::TooLarge);
    }
    Ok(decode(&bytes))
}

/// The text that these bytes hold, without its byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    Encoding::of(bytes).decode(bytes).trim_start_matches('\u{feff}').to_owned()
}

/// The text with every kind of line end made `\n`, and no byte-order or end-of-file mark.
pub(super) fn tidy(text: &str) -> String {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    text.replace(['\r', '\u{85}', '\u{2028}'], "\n").replace(['\u{feff}', '\u{1a}'], "")
}

/// The lines of a stream, each handed over as soon as it is complete.
pub(crate) struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    encoding: Encoding,
    /// The last line was refused before its end, which is still to be passed over.
    within_long_line: bool,
    after_carriage_return: bool,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(source: impl Read + 'a) -> Self {
        let mut source = BufReader::new(source);
        let start = source.fill_buf().map(|start| (Encoding::of(start), start.is_empty()));
        let (encoding, has_ended) = start.unwrap_or((Encoding::Bytes, false));
        // A terminal reports the end of its input only once.
        let source: Box<dyn BufRead> =
            if has_ended { Box::new(io::empty()) } else { Box::new(source) };
        Lines { source, encoding, within_long_line: false, after_carriage_return: false }
    }

    fn next_line(&mut self) -> Result<Option<String>, InputError> {
        const LINE_FEED: u16 = 10;
        const CARRIAGE_RETURN: u16 = 13;
        let (encoding, mut line) = (self.encoding, Vec::new());
        let text = |line: &[u8]| tidy(&encoding.decode(line));
        loop {
            let bytes = &mut [0; 2][..encoding.width()];
            match self.source.read_exact(bytes) {
                Err(end) if end.kind() == ErrorKind::UnexpectedEof => {
                    return Ok((!line.is_empty()).then(|| text(&line)));
                }
                other => other?,
            }
            let unit = encoding.unit(bytes);
            let ends_a_pair = self.after_carriage_return && unit == LINE_FEED;
            self.after_carriage_return = unit == CARRIAGE_RETURN;
            match unit {
                _ if ends_a_pair => {}
                LINE_FEED | CARRIAGE_RETURN if self.within_long_line => {
                    self.within_long_line = false;
                }
                LINE_FEED | CARRIAGE_RETURN => return Ok(Some(text(&line))),
                _ if self.within_long_line => {}
                _ if line.len() == MAX_BYTES => {
                    self.within_long_line = true;
                    return Err(InputError::LineTooLong);
                }
                _ => line.extend_from_slice(bytes),
            }
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<String, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_line().transpose()
    }
}
