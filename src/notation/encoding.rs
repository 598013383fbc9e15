//! The encodings that boards are saved in: UTF-8, UTF-16 and the Windows Western code page.

/// What Windows-1252 has at 0x91 to 0x97. Its letters are where Unicode has them.
const WINDOWS_PUNCTUATION: [char; 7] = ['‘', '’', '“', '”', '•', '–', '—'];

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    /// UTF-8, or Windows-1252 where it is not valid as that.
    Bytes,
    Utf16 {
        little_endian: bool,
    },
}

impl Encoding {
    /// UTF-16 shows itself by a byte-order mark, or by the zero half of an ASCII character.
    pub(super) fn of(start: &[u8]) -> Encoding {
        match start {
            [0xff, 0xfe, ..] | [_, 0, ..] => Encoding::Utf16 { little_endian: true },
            [0xfe, 0xff, ..] | [0, _, ..] => Encoding::Utf16 { little_endian: false },
            _ => Encoding::Bytes,
        }
    }

    /// The number of bytes in a code unit.
    pub(super) fn width(self) -> usize {
        match self {
            Encoding::Bytes => 1,
            Encoding::Utf16 { .. } => 2,
        }
    }

    /// The code unit that these bytes make.
    pub(super) fn unit(self, bytes: &[u8]) -> u16 {
        let append = |unit: u16, &byte: &u8| unit << 8 | u16::from(byte);
        match self {
            Encoding::Utf16 { little_endian: true } => bytes.iter().rfold(0, append),
            _ => bytes.iter().fold(0, append),
        }
    }

    pub(super) fn decode(self, bytes: &[u8]) -> String {
        let from_windows = |&byte: &u8| match byte {
            0x91..=0x97 => WINDOWS_PUNCTUATION[usize::from(byte - 0x91)],
            _ => char::from(byte),
        };
        match (self, str::from_utf8(bytes)) {
            (Encoding::Bytes, Ok(text)) => text.to_owned(),
            (Encoding::Bytes, Err(_)) => bytes.iter().map(from_windows).collect(),
            (Encoding::Utf16 { .. }, _) => {
                let units: Vec<u16> = bytes.chunks(2).map(|pair| self.unit(pair)).collect();
                String::from_utf16_lossy(&units)
            }
        }
    }
}
