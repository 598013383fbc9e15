//! What is to be said, in no language yet.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};

/// Something to say, in no language yet. It is stored as its structure, so JSON that others read
/// must hold `to_string()` of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Message {
    /// An entry of the catalogues, with the values of its variables. `msg!` makes one.
    Entry { key: Cow<'static, str>, arguments: Vec<(Cow<'static, str>, Argument)> },
    /// Text that is the same in every language, such as a name or a piece of code.
    Verbatim(String),
    /// Whole messages, one after another, with this between them.
    Joined(Vec<Message>, Cow<'static, str>),
}

/// The value of a variable in a message.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Argument {
    /// A catalogue can choose a plural form by it.
    Number(i64),
    Message(Message),
}

/// `msg!("hint-blocks", place, line = name)` is the entry `hint-blocks` of the catalogues, with the
/// values of `$place` and `$line`. A test checks every key and every variable.
macro_rules! msg {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::Entry {
            key: $key.into(),
            arguments: vec![$(
                (stringify!($name).into(), $crate::words::msg!(@value $name $($value)?).into())
            ),*],
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use msg;

/// Text that is shown as it is: a user's own, a number, a sign or a piece of code.
pub(crate) fn verbatim(text: impl fmt::Display) -> Message {
    Message::Verbatim(text.to_string())
}

impl Message {
    pub(crate) const EMPTY: Message = Message::Verbatim(String::new());

    /// `separator` is a space between sentences, or line breaks between paragraphs.
    pub(crate) fn join(parts: impl IntoIterator<Item = Message>, separator: &'static str) -> Self {
        Message::Joined(parts.into_iter().collect(), separator.into())
    }

    /// "a", "a and b", "a, b and c".
    pub(crate) fn list(items: impl IntoIterator<Item = Message>) -> Message {
        let mut items: Vec<Message> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                msg!("list", last, first = Message::join(items, ", "))
            }
            only => only.unwrap_or(Message::EMPTY),
        }
    }

    /// The same words, to stand alone as a title.
    pub(crate) fn capitalised(self) -> Message {
        msg!("as-title", words = self)
    }

    /// The same message, with `change` applied to all the text that is not the catalogue's.
    pub(crate) fn map_text(mut self, change: impl Fn(&str) -> String + Copy) -> Message {
        let map = |inner: &mut Message| {
            *inner = std::mem::replace(inner, Message::EMPTY).map_text(change);
        };
        match &mut self {
            Message::Verbatim(text) => *text = change(text),
            Message::Joined(parts, _) => parts.iter_mut().for_each(map),
            Message::Entry { arguments, .. } => {
                for (_, argument) in arguments {
                    if let Argument::Message(inner) = argument {
                        map(inner);
                    }
                }
            }
        }
        self
    }

    /// "549,946".
    pub(crate) fn number(number: impl Into<Argument>) -> Message {
        msg!("number", number)
    }
}

/// A message can be the cause of a refusal, even inside an `io::Error`.
impl std::error::Error for Message {}

impl From<&io::Error> for Message {
    fn from(error: &io::Error) -> Message {
        if let Some(ours) = error.get_ref().and_then(|inner| inner.downcast_ref::<Message>()) {
            return ours.clone();
        }
        // The system's own words are kept, since somebody who helps may need them.
        let text = error.to_string();
        match error.kind() {
            ErrorKind::NotFound => msg!("system-not-found", text),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                msg!("system-not-allowed", text)
            }
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("system-disk-full", text),
            _ => msg!("system-error", text),
        }
    }
}

impl From<io::Error> for Message {
    fn from(error: io::Error) -> Message {
        Message::from(&error)
    }
}

impl<T: Into<Message>> From<T> for Argument {
    fn from(message: T) -> Argument {
        Argument::Message(message.into())
    }
}

/// Text that is given for a variable is never looked up or translated.
macro_rules! text_arguments {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(text: $kind) -> Argument {
                Argument::Message(verbatim(text))
            }
        }
    )*};
}
text_arguments!(&str, String, &String, crate::rules::Player);

macro_rules! number_arguments {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(number: $kind) -> Argument {
                Argument::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i32);
