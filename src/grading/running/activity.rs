//! What the system says that a program is doing.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux tells"))]
pub(super) enum Activity {
    /// A thread waits for a line from the terminal.
    Reading(Reader),
    Busy,
    /// It sleeps, and will wake without input.
    Asleep,
    /// The system does not say, or the program waits for several things at once.
    Unknown,
}

/// A thread, and how much it has read. While both stay the same, it has not taken our last line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reader {
    pub(super) thread: u32,
    pub(super) bytes_read: u64,
}
