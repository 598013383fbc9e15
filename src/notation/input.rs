//! From bytes to text: the size limit, encodings and line ends.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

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

/// UTF-8 or UTF-16, with or without a byte-order mark, or else the Windows Western code page.
fn decode(bytes: &[u8]) -> String {
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&b| b == 0).count();
    // Without a mark, UTF-16 shows itself by the zero half of each ASCII character.
    let guess = match (zeros_from(0), zeros_from(1)) {
        (even, odd) if odd > even + bytes.len() / 8 => encoding_rs::UTF_16LE,
        (even, odd) if even > odd + bytes.len() / 8 => encoding_rs::UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        _ => encoding_rs::WINDOWS_1252,
    };
    guess.decode(bytes).0.into_owned()
}

/// The text with every kind of line end made `\n`, and no byte-order or end-of-file mark.
pub(super) fn tidy(text: &str) -> String {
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
        // The decoder waits for three bytes, which a typed line may not have.
        let source: Box<dyn BufRead> = match source.fill_buf() {
            Ok([0xfe | 0xff, ..]) => {
                Box::new(BufReader::new(DecodeReaderBytesBuilder::new().build(source)))
            }
            Ok([_, 0, ..]) => {
                let little_endian = Some(encoding_rs::UTF_16LE);
                Box::new(BufReader::new(
                    DecodeReaderBytesBuilder::new().encoding(little_endian).build(source),
                ))
            }
            // A terminal reports the end of its input only once.
            Ok([]) => Box::new(io::empty()),
            _ => Box::new(source),
        };
        Lines { source, within_long_line: false, after_carriage_return: false }
    }

    fn next_line(&mut self) -> Result<Option<String>, InputError> {
        let mut line = Vec::new();
        loop {
            let Some(&byte) = self.source.fill_buf()?.first() else {
                return Ok((!line.is_empty()).then(|| tidy(&decode(&line))));
            };
            self.source.consume(1);
            let ends_a_pair = self.after_carriage_return && byte == b'\n';
            self.after_carriage_return = byte == b'\r';
            match byte {
                _ if ends_a_pair => {}
                b'\n' | b'\r' if self.within_long_line => self.within_long_line = false,
                b'\n' | b'\r' => return Ok(Some(tidy(&decode(&line)))),
                _ if self.within_long_line => {}
                _ if line.len() == MAX_BYTES => {
                    self.within_long_line = true;
                    return Err(InputError::LineTooLong);
                }
                _ => line.push(byte),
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
