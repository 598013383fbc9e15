//! What the launcher is asked to do, and the limits that it sets whether or not it confines.

use std::ffi::OsString;
use std::path::PathBuf;

/// In bytes, for each process.
pub(crate) const MAX_MEMORY: u64 = 1 << 30;
pub(super) const MAX_FILE_SIZE: u64 = 64 << 20;
/// How many may exist at once. On Linux each thread counts.
pub(crate) const MAX_PROCESSES: usize = 128;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Launch {
    /// The one folder that a confined program may change.
    pub(crate) home: PathBuf,
    /// The other files and folders that it may read, or `None` if it is not confined.
    pub(crate) readable: Option<Vec<PathBuf>>,
    /// Whether a Windows console must be told to expect UTF-8.
    pub(crate) prints_utf8: bool,
    /// The program and its arguments.
    pub(crate) words: Vec<OsString>,
}

impl Launch {
    pub(super) const FLAG: &str = "--launch";

    /// `--launch confined|unconfined utf-8|any HOME READABLE... -- PROGRAM ARGUMENT...`
    pub(crate) fn arguments(&self) -> Vec<OsString> {
        let mode = if self.readable.is_some() { "confined" } else { "unconfined" };
        let encoding = if self.prints_utf8 { "utf-8" } else { "any" };
        let mut arguments = Vec::from([Launch::FLAG, mode, encoding].map(OsString::from));
        arguments.push(self.home.clone().into());
        arguments.extend(self.readable.iter().flatten().map(OsString::from));
        arguments.push("--".into());
        arguments.extend(self.words.iter().cloned());
        arguments
    }

    pub(super) fn parse(arguments: &[OsString]) -> Option<Launch> {
        let (ours, theirs) = arguments.split_at(arguments.iter().position(|word| word == "--")?);
        let ([_, mode, encoding, home, readable @ ..], [_, _, ..]) = (ours, theirs) else {
            return None;
        };
        Some(Launch {
            home: home.into(),
            readable: (mode != "unconfined").then(|| readable.iter().map(PathBuf::from).collect()),
            prints_utf8: encoding == "utf-8",
            words: theirs[1..].to_vec(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_launcher_reads_what_the_grader_wrote() {
        for readable in [None, Some(vec![]), Some(vec!["/usr/lib".into(), "/a b".into()])] {
            let launch = Launch {
                home: "/scratch/run".into(),
                prints_utf8: readable.is_some(),
                readable,
                words: ["game", "--", "unconfined"].map(OsString::from).into(),
            };
            assert_eq!(Launch::parse(&launch.arguments()), Some(launch));
        }
    }
}
