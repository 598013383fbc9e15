//! The tools that one class needs, and how well each can be confined on this computer.

use std::collections::{BTreeMap, BTreeSet};

use super::self_test::{Access, cause_of, test_command, test_language};
use super::source_file::Language;
use super::tools::Tool;
use super::work::languages_in;
use crate::engine::CancelFlag;
use crate::grading::report::Verdict;
use crate::grading::submission::Source;
use crate::notation::{listed, shortened};

const MAX_CAUSE: usize = 200;

/// Whether programs are to be confined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Confinement {
    #[default]
    On,
    Off,
}

/// What a submission is run with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Runtime {
    Language(Language),
    TeachersCommand,
}

/// What a self-test found wrong.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    /// Programs run in the sandbox, but it leaves this open.
    Open(Vec<Access>),
    /// Programs cannot run in the sandbox, for this reason, and so would run without it.
    NoSandbox(String),
}

pub(crate) struct Toolbox {
    confinement: Confinement,
    /// An error says what is missing.
    tools: BTreeMap<Language, Result<Tool, String>>,
    gaps: BTreeMap<Runtime, Gap>,
}

impl Toolbox {
    /// It runs the tools and our self-tests, and nothing of a student's.
    pub(crate) fn for_sources<'a>(
        sources: impl Iterator<Item = &'a Source>,
        confinement: Confinement,
        cancel: &CancelFlag,
    ) -> Toolbox {
        let mut toolbox = Toolbox { confinement, tools: BTreeMap::new(), gaps: BTreeMap::new() };
        for runtime in sources.flat_map(runtimes_of).collect::<BTreeSet<_>>() {
            match runtime {
                Runtime::Language(language) => toolbox.add_tool(language, cancel),
                Runtime::TeachersCommand if confinement == Confinement::On => {
                    toolbox.note(runtime, test_command(cancel));
                }
                Runtime::TeachersCommand => {}
            }
        }
        toolbox
    }

    fn add_tool(&mut self, language: Language, cancel: &CancelFlag) {
        let mut tool = Tool::find(language, cancel);
        if let (Ok(found), Confinement::On) = (&mut tool, self.confinement) {
            let confined = found.clone().confined();
            self.note(Runtime::Language(language), test_language(language, &confined, cancel));
            if self.has_sandbox(Runtime::Language(language)) {
                *found = confined;
            }
        }
        self.tools.insert(language, tool);
    }

    fn note(&mut self, runtime: Runtime, self_test: Result<Vec<Access>, Verdict>) {
        let gap = match self_test {
            Ok(open) if open.is_empty() => return,
            Ok(open) => Gap::Open(open),
            Err(failure) => Gap::NoSandbox(shortened(&cause_of(failure), MAX_CAUSE)),
        };
        self.gaps.insert(runtime, gap);
    }

    /// The error says what is missing.
    pub(crate) fn tool(&self, language: Language) -> Result<&Tool, &str> {
        match self.tools.get(&language) {
            Some(tool) => tool.as_ref().map_err(String::as_str),
            None => Err("Its files changed after grading began. Grade it again."),
        }
    }

    pub(crate) fn has_sandbox(&self, runtime: Runtime) -> bool {
        self.confinement == Confinement::On
            && !matches!(self.gaps.get(&runtime), Some(Gap::NoSandbox(_)))
    }

    /// Whether nothing of this submission can reach the user's files or the network.
    pub(crate) fn confines(&self, source: &Source) -> bool {
        let has_gap = || runtimes_of(source).iter().any(|runtime| self.gaps.contains_key(runtime));
        // With no gaps at all, its folder need not be read again.
        self.confinement == Confinement::On && (self.gaps.is_empty() || !has_gap())
    }

    /// What is open, in a sentence for each kind of gap.
    pub(crate) fn gaps(&self) -> Vec<String> {
        let kinds: BTreeSet<&Gap> = self.gaps.values().collect();
        let sentence = |gap: &Gap| {
            let runtimes = self.gaps.iter().filter(|(_, its_gap)| *its_gap == gap);
            let mut languages = Vec::new();
            for (runtime, _) in runtimes {
                match runtime {
                    Runtime::Language(language) => languages.push(language.name()),
                    Runtime::TeachersCommand => return gap.describe("The command"),
                }
            }
            gap.describe(&format!("{} programs", listed(languages)))
        };
        kinds.into_iter().map(sentence).collect()
    }
}

impl Gap {
    fn describe(&self, subject: &str) -> String {
        let deed = |access: &Access| match access {
            Access::Read => "read your files",
            Access::Change => "change or delete your files",
            Access::Network => "use the network",
        };
        match self {
            Gap::Open(open) => format!("{subject} could {}.", listed(open.iter().map(deed))),
            Gap::NoSandbox(cause) => {
                let all = listed([Access::Read, Access::Change, Access::Network].iter().map(deed));
                format!("{subject} could {all}, since the sandbox does not work: {cause}")
            }
        }
    }
}

fn runtimes_of(source: &Source) -> Vec<Runtime> {
    match source {
        Source::Alone(path) | Source::Main(path) | Source::Folder(path) => {
            languages_in(path).map(Runtime::Language).collect()
        }
        Source::Command(_) => vec![Runtime::TeachersCommand],
    }
}
