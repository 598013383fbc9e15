//! Why a download or a gradebook cannot be taken as it is.

use std::io;

use crate::words::Message;

#[derive(Debug)]
pub(crate) enum GradingRefusal {
    Refused(Message),
    /// The teacher must say which of these is meant: an assignment, or a column.
    Ambiguous(Vec<String>),
}

impl GradingRefusal {
    pub(crate) fn map_cause(self, change: impl FnOnce(Message) -> Message) -> GradingRefusal {
        match self {
            GradingRefusal::Refused(cause) => GradingRefusal::Refused(change(cause)),
            ambiguous @ GradingRefusal::Ambiguous(_) => ambiguous,
        }
    }
}

impl From<Message> for GradingRefusal {
    fn from(cause: Message) -> GradingRefusal {
        GradingRefusal::Refused(cause)
    }
}

impl From<io::Error> for GradingRefusal {
    fn from(cause: io::Error) -> GradingRefusal {
        GradingRefusal::Refused(cause.into())
    }
}
