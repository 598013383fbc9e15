//! Reading files and streams: the size limit and line ends.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::encoding::{decode, narrowed};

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

/// The text with every kind of line end made `\n`, and no byte-order or end-of-file mark.
pub(crate) fn tidy(text: &str) -> String {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    text.replace(['\r', '\u{85}', '\u{2028}'], "\n").replace(['\u{feff}', '\u{1a}'], "")
}

/// The lines of a stream, each handed over as soon as it is complete.
pub(crate) struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    /// The last line was refused before its end, which is still to be passed over.
    within_long_line: bool,
    after_carriage_return: bool,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(source: impl Read + 'a) -> Self {
        let mut source = BufReader::new(source);
        let start = source.fill_buf().map(<[u8]>::to_vec);
        let source = match start {
            // A terminal reports the end of its input only once.
            Ok(start) if start.is_empty() => Box::new(io::empty()),
            start => narrowed(source, &start.unwrap_or_default()),
        };
        Lines { source, within_long_line: false, after_carriage_return: false }
    }

    fn next_line(&mut self) -> Result<Option<String>, InputError> {
        let mut line = Vec::new();
        let text = |line: &[u8]| tidy(&decode(line));
        for byte in self.source.as_mut().bytes() {
            let byte = byte?;
            let ends_a_pair = self.after_carriage_return && byte == b'\n';
            self.after_carriage_return = byte == b'\r';
            match byte {
                _ if ends_a_pair => {}
                b'\n' | b'\r' if self.within_long_line => self.within_long_line = false,
                b'\n' | b'\r' => return Ok(Some(text(&line))),
                _ if self.within_long_line => {}
                _ if line.len() == MAX_BYTES => {
                    self.within_long_line = true;
                    return Err(InputError::LineTooLong);
                }
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| text(&line)))
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<String, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_line().transpose()
    }
}
