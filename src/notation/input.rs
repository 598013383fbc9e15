//! Reading files and streams as text: the size limit, line ends and encodings.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::words::{Message, msg};

/// The most that a file, a paste or a line may hold.
pub(super) const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, derive_more::From)]
pub(crate) enum InputError {
    TooLarge,

    LineTooLong,
    #[from]
    Io(io::Error),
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
pub(crate) struct LineReader<'a> {
    source: Box<dyn BufRead + 'a>,
    /// The last line was refused before its end, which is still to be passed over.
    within_long_line: bool,
    after_carriage_return: bool,
}

impl<'a> LineReader<'a> {
    pub(crate) fn new(source: impl Read + 'a) -> Self {
        let mut source = BufReader::new(source);
        let start = source.fill_buf().map(<[u8]>::to_vec);
        let source = match start {
            // A terminal reports the end of its input only once.
            Ok(start) if start.is_empty() => Box::new(io::empty()),
            start => narrowed(source, &start.unwrap_or_default()),
        };
        LineReader { source, within_long_line: false, after_carriage_return: false }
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

impl Iterator for LineReader<'_> {
    type Item = Result<String, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_line().transpose()
    }
}

/// A country whose old files are in Windows-1252. A name or two is too little to guess from.
const WESTERN_DOMAIN: &[u8] = b"uk";

/// The text that these bytes hold, without its byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes).decode(bytes).0.into_owned()
}

pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    utf_16(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow)
    })
}

/// `source` with one byte for each line end. Only UTF-16 goes through the decoder, which waits
/// for three bytes and so would hold back a short line that is typed.
pub(super) fn narrowed<'a>(source: impl BufRead + 'a, start: &[u8]) -> Box<dyn BufRead + 'a> {
    match utf_16(start) {
        None => Box::new(source),
        wide => {
            Box::new(BufReader::new(DecodeReaderBytesBuilder::new().encoding(wide).build(source)))
        }
    }
}

/// No crate detects UTF-16 that has no byte-order mark, since the web forbids it. It shows itself
/// by the zero half of its first character, or of every line feed.
fn utf_16(start: &[u8]) -> Option<&'static Encoding> {
    let feeds_are = |feed: [u8; 2]| {
        let (units, _) = start.as_chunks::<2>();
        units.contains(&feed) && units.iter().all(|unit| *unit == feed || !unit.contains(&b'\n'))
    };
    match start {
        [0xff, 0xfe, ..] | [_, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, _, ..] => Some(UTF_16BE),
        _ if feeds_are([b'\n', 0]) => Some(UTF_16LE),
        _ if feeds_are([0, b'\n']) => Some(UTF_16BE),
        _ => None,
    }
}

impl From<InputError> for Message {
    fn from(error: InputError) -> Message {
        match error {
            InputError::TooLarge => msg!("input-too-large"),
            InputError::LineTooLong => msg!("input-line-too-long"),
            InputError::Io(cause) => cause.into(),
        }
    }
}
