//! Telling when the sandbox, a limit or this computer stopped a program, and not its own fault.

use regex::regex;

use super::dialogue::{TranscriptStep, last_output};
use super::fault::NoGameKind;
use super::lexicon::{LexiconPattern, split};
use super::report::{GradeOutcome, UnsureReason};
use crate::notation::shortened;
use crate::words::{Message, msg};

const MAX_QUOTE: usize = 160;
/// From this version on, `main` need not be static or in a class.
const NEWER_JAVA: u32 = 25;

/// What may get in the way of one program.
pub(super) struct RunObstacles {
    is_confined: bool,
    /// The 11 of Python 3.11, if we know that this is what runs it.
    python_version: Option<u32>,
    /// Its code is for a later Java than ours.
    needs_newer_java: bool,
    /// A line of its code that the sandbox would refuse.
    refused_line: Option<String>,
    /// Whether it opens any file or asks for memory. `None` if we have no code to read.
    uses_resources: Option<bool>,
}

impl RunObstacles {
    /// `tool` is what the compiler or interpreter gives as its version.
    pub(super) fn new<'a>(
        is_confined: bool,
        tool: &str,
        code: impl Iterator<Item = &'a str>,
    ) -> RunObstacles {
        let lines: Vec<&str> = code.flat_map(str::lines).collect();
        let refused_line =
            lines.iter().copied().find(|line| is_confined && would_be_refused(line)).map(quote);
        let uses_resources = (!lines.is_empty())
            .then(|| lines.iter().any(|line| LexiconPattern::Resource.is_in(line)));
        let (python_version, java_version) = match &split(tool)[..] {
            [name, _, minor, ..] if name == "python" => (minor.parse().ok(), None),
            [name, major, ..] if name == "javac" => (None, major.parse::<u32>().ok()),
            _ => (None, None),
        };
        let needs_newer_java = java_version.is_some_and(|version| version < NEWER_JAVA)
            && lines.iter().any(|line| LexiconPattern::NewerJava.is_in(line));
        RunObstacles { is_confined, python_version, needs_newer_java, refused_line, uses_resources }
    }

    /// The obstacle that this output names, in a sentence.
    fn named_in(&self, output: &str) -> Option<Message> {
        without_quoted_code(output).into_iter().rev().find_map(|line| {
            Some(if LexiconPattern::Refusal.is_in(line) && self.is_confined {
                msg!("unsure-confinement", line = quote(line))
            } else if LexiconPattern::Refusal.is_in(line) {
                msg!("unsure-refused", line = quote(line))
            } else if LexiconPattern::Shortage.is_in(line) {
                msg!("unsure-limit", line = quote(line))
            } else {
                return None;
            })
        })
    }

    /// The obstacle that may have made a program end, after this output.
    pub(super) fn behind_ending(&self, output: &str) -> Option<Message> {
        if python_needed(output).is_some_and(|needed| self.python_version < Some(needed)) {
            return Some(msg!("unsure-newer-python"));
        }
        // A C program that is refused a file seldom says so. It exits, or crashes.
        let refused_line =
            self.refused_line.as_ref().filter(|_| !LexiconPattern::Error.is_in(output));
        self.named_in(output).or(refused_line.map(|line| msg!("unsure-maybe-confinement", line)))
    }

    /// What the student may have had and this computer lacks, for a program that does not start.
    fn of_our_tools(&self, output: &str) -> Option<Message> {
        let lines = without_quoted_code(output);
        if let Some(line) = lines.iter().find(|line| LexiconPattern::MissingPart.is_in(line)) {
            Some(msg!("unsure-library", line = quote(line)))
        } else if self.needs_newer_java && regex!("(?i)error").is_match(output) {
            Some(msg!("unsure-newer-java"))
        } else {
            let is_too_old = LexiconPattern::NewerTool.is_in(output);
            is_too_old.then(|| msg!("unsure-newer-compiler"))
        }
    }

    /// The same before anything was typed. A wrong `no game` costs most, so less evidence will do.
    pub(super) fn behind_failed_start(&self, output: &str) -> Option<Message> {
        let is_explained =
            LexiconPattern::Error.is_in(output) || LexiconPattern::MissingPart.is_in(output);
        let is_possible = self.is_confined && self.uses_resources != Some(false) && !is_explained;
        let guess = msg!("unsure-ended-early");
        self.behind_ending(output).or(self.of_our_tools(output)).or(is_possible.then_some(guess))
    }

    /// The obstacle that may have caused a fault, which shows at the last of these steps.
    fn behind_fault(&self, steps: &[TranscriptStep]) -> Option<GradeOutcome> {
        let (last, earlier) = steps.split_last()?;
        let cause = if last.goes_on {
            // If it has played on after a refusal before, this one is not the cause either.
            let is_new = earlier.iter().all(|step| self.named_in(&step.output).is_none());
            self.named_in(&last.output).filter(|_| is_new)
        } else {
            self.behind_ending(&last.output)
        };
        excused(cause, &last.output)
    }

    /// The outcome, unless an obstacle may be the cause of what went wrong.
    pub(super) fn excuse(&self, outcome: GradeOutcome) -> GradeOutcome {
        let output = outcome.output().unwrap_or_default();
        let cause = match &outcome {
            GradeOutcome::NoGame(no_game) => match no_game.kind {
                NoGameKind::DoesNotCompile => self.named_in(&output).or(self.of_our_tools(&output)),
                // It exited as if all were well, perhaps after a complaint of its own.
                NoGameKind::NeverAsks(_) if !output.is_empty() && self.uses_resources.is_some() => {
                    self.behind_failed_start(&output)
                }
                _ => self.behind_ending(last_output(&no_game.steps)).or(self.of_our_tools(&output)),
            },
            GradeOutcome::Unsure(_) => self.behind_ending(&output).or(self.of_our_tools(&output)),
            GradeOutcome::Played(played) => {
                let excuse = played.faults().find_map(|fault| self.behind_fault(&fault.steps));
                return excuse.unwrap_or(outcome);
            }
            GradeOutcome::Empty | GradeOutcome::Imported(_) => None,
        };
        excused(cause, &output).unwrap_or(outcome)
    }
}

fn excused(cause: Option<Message>, output: &str) -> Option<GradeOutcome> {
    cause.map(|cause| GradeOutcome::Unsure(UnsureReason::new(cause, output)))
}

fn quote(line: &str) -> String {
    shortened(line.trim(), MAX_QUOTE)
}

/// The lines of an error message, less those that only show the code, above a row of carets.
fn without_quoted_code(output: &str) -> Vec<&str> {
    let lines: Vec<&str> = output.lines().collect();
    let is_code = |index: usize| {
        LexiconPattern::QuotedCode.is_in(lines[index])
            || lines.get(index + 1).is_some_and(|next| LexiconPattern::Carets.is_in(next))
    };
    (0..lines.len()).filter(|&index| !is_code(index)).map(|index| lines[index]).collect()
}

/// The minor version of Python 3 from which on this error could not come from correct code.
fn python_needed(output: &str) -> Option<u32> {
    let versions = [
        (LexiconPattern::BeforePython14, 14),
        (LexiconPattern::BeforePython12, 12),
        (LexiconPattern::BeforePython10, 10),
        (LexiconPattern::BeforePython9, 9),
        (LexiconPattern::BeforePython8, 8),
    ];
    versions.into_iter().find(|(pattern, _)| pattern.is_in(output)).map(|(_, version)| version)
}

/// Whether a line of code names a file outside its folder, the network, or a great deal of memory.
fn would_be_refused(line: &str) -> bool {
    [LexiconPattern::OutsidePath, LexiconPattern::Network, LexiconPattern::Huge]
        .iter()
        .any(|each| each.is_in(line))
        && !LexiconPattern::AllowedPath.is_in(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn obstacle(code: &str, output: &str) -> Option<Message> {
        RunObstacles::new(true, "Python 3.7.16", std::iter::once(code)).behind_ending(output)
    }

    #[test]
    fn a_refusal_is_known_in_each_language() {
        for output in [
            "PermissionError: [Errno 13] Permission denied: '/home/ms-li/grades.csv'",
            "java.nio.file.AccessDeniedException: /tmp/scores",
            "Error: connect EPERM 127.0.0.1:80",
            "socket.gaierror: [Errno -3] Temporary failure in name resolution",
            "java.io.FileNotFoundException: C:\\scores.txt (Access is denied)",
        ] {
            assert!(
                obstacle("", output).is_some_and(|cause| cause.to_string().ends_with(output)),
                "{output}"
            );
        }
        assert_eq!(obstacle("", "Access denied! That square is taken."), None);
    }

    #[test]
    fn code_that_an_error_quotes_is_no_refusal() {
        assert_eq!(
            obstacle("", "a.c:3: error: expected ';'\n    3 | puts(\"Out of memory\")"),
            None
        );
        assert_eq!(obstacle("", "A.java:3: error\n  print(\"Permission denied\")\n     ^"), None);
    }

    #[test]
    fn a_silent_ending_is_excused_only_by_code_that_reaches_outside() {
        for path in ["/tmp/scores.txt", "../scores.txt", r"C:\\scores.txt"] {
            let code = format!("file = fopen(\"{path}\", \"w\");");
            assert!(
                obstacle(&code, "Error: no luck")
                    .is_some_and(|cause| cause.to_string().ends_with(&code))
            );
            assert_eq!(obstacle(&code, "NameError: name 'x' is not defined"), None);
        }
        for code in [
            r#"fopen("scores.txt", "w")"#,
            r#"puts("/---\\ y/n ...")"#,
            r#"puts("/quit")"#,
            r#"puts("X:\n")"#,
            "malloc(1024)",
            "import socket",
            r#"fopen("/dev/urandom", "r")"#,
            r#"#include "../board.h""#,
        ] {
            assert_eq!(obstacle(code, "No luck"), None, "{code}");
        }
    }

    #[test]
    fn a_start_that_fails_is_excused_by_any_use_of_files_or_memory() {
        let excuse =
            |code| RunObstacles::new(true, "", std::iter::once(code)).behind_failed_start("");
        for code in ["fopen(path, mode)", "calloc(n * n, 4)", "int seen[20000][20000];"] {
            assert!(excuse(code).is_some(), "{code}");
        }
        assert_eq!(excuse("char board[3][3];"), None);
    }

    #[test]
    fn an_old_python_is_not_the_students_fault() {
        for output in [
            "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'",
            "    def show(board: list[str]):\nTypeError: 'type' object is not subscriptable",
            "    if result := check(board):\n               ^\nSyntaxError: invalid syntax",
            "SyntaxError: f-string: unmatched '['",
            "    match answer:\n          ^\nSyntaxError: invalid syntax",
        ] {
            assert!(
                obstacle("", output)
                    .is_some_and(|cause| cause.to_string().contains("newer Python"))
            );
            let newest = RunObstacles::new(true, "Python 3.13.0", std::iter::empty());
            assert_eq!(newest.behind_ending(output), None);
        }
        assert_eq!(
            obstacle("", "TypeError: unsupported operand type(s) for |: 'str' and 'str'"),
            None
        );
    }
}
