//! From bytes to text.

use std::io::{BufRead, BufReader};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A country whose old files are in Windows-1252. A name or two is too little to guess from.
const WESTERN_DOMAIN: &[u8] = b"uk";

/// The text that these bytes hold, without its byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = utf_16(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow)
    });
    encoding.decode(bytes).0.into_owned()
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
