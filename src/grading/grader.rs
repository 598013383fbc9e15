//! Grading one submission from start to end: build it, find out how it is played, play it, and
//! judge the games.

use std::ffi::OsString;
use std::path::Path;

use regex::regex;

use super::building::{
    SourceDialect, SourceFile, SubmissionRuntime, Toolchains, WorkingCopy, prepare_command,
};
use super::dialogue::{ShownMarks, TranscriptStep, last_output, transcript, typed};
use super::fault::{
    CheckFinding, Fault, FaultKind, GradingCheck, NoGameCause, NoGameKind, ProgramAction,
    UnsureCheckReason,
};
use super::judging::findings;
use super::learning::{GameModes, Protocol, ProtocolSearchResult, StartupDiagnosis, find_protocol};
use super::lexicon::LexiconPattern;
use super::obstacles::RunObstacles;
use super::playing::{GradingGames, ProgramUnderTest};
use super::program::{GradeError, Program, RunState};
use super::report::{ComputerResult, GradeNote, GradeOutcome, PlayedGrade, UnsureReason};
use super::rubric::InputHints;
use super::running::{CommandLine, Executable, ScratchFolder, WaitDetection};
use super::submission::SubmissionSource;
use super::submitted_files::SubmittedFiles;
use crate::engine::CancelFlag;
use crate::rules::{LINES, Player, Square};
use crate::words::{Message, msg};

/// Of a student's several files, this many are tried as the main one.
const MAX_MAIN_FILES: usize = 3;

/// All that is needed to examine one submission.
pub(super) struct Grader<'a> {
    pub(super) toolchains: &'a Toolchains,
    pub(super) hints: InputHints,
    pub(super) seed: u64,
    pub(super) waiting: WaitDetection,
    pub(super) cancel: &'a CancelFlag,
}

impl Grader<'_> {
    pub(super) fn grade(&self, source: &SubmissionSource) -> GradeOutcome {
        let scratch = match ScratchFolder::new() {
            Ok(scratch) => scratch,
            Err(cause) => {
                return GradeOutcome::unsure(msg!("unsure-no-scratch", cause));
            }
        };
        if let SubmissionSource::Command(words) = source {
            return self.grade_command(words, &scratch);
        }
        match SubmittedFiles::of(source).and_then(|files| WorkingCopy::of(&files, &scratch.work()))
        {
            Ok(copy) if let SubmissionSource::Main(file) = source => {
                allow_for_missing_parts(self.grade_copy(&copy, &scratch), &copy, file)
            }
            Ok(copy) => self.grade_copy(&copy, &scratch),
            Err(cause) => GradeOutcome::unsure(msg!("unsure-unreadable", cause)),
        }
    }

    fn grade_command(&self, words: &[OsString], scratch: &ScratchFolder) -> GradeOutcome {
        let is_confined = self.toolchains.has_sandbox(SubmissionRuntime::TeachersCommand);
        match prepare_command(words, is_confined, scratch) {
            Ok(command) => {
                let code = command.scripts.iter().map(String::as_str);
                let obstacles = RunObstacles::new(is_confined, "", code);
                let mut outcome = self.run(command.line, &obstacles, scratch);
                if is_confined && let GradeOutcome::Unsure(why) = &mut outcome {
                    let advice = msg!("unsure-confined-command");
                    *why = UnsureReason::new(
                        Message::join([why.in_words(), advice], " "),
                        &why.output,
                    );
                }
                outcome
            }
            Err(cause) => GradeError::from(cause).into(),
        }
    }

    fn grade_copy(&self, copy: &WorkingCopy, scratch: &ScratchFolder) -> GradeOutcome {
        let main_files = copy.main_files();
        let mut failures = Vec::new();
        for file in main_files.iter().take(MAX_MAIN_FILES) {
            let mut outcome = self.grade_main(copy, file, scratch);
            if let GradeOutcome::Played(played) = &mut outcome {
                played
                    .notes
                    .extend((main_files.len() > 1).then(|| GradeNote::MainFile(file.name.clone())));
                return outcome;
            }
            failures.push(outcome);
        }
        if main_files.len() > MAX_MAIN_FILES {
            failures.push(GradeOutcome::unsure(msg!("unsure-many-files")));
        }
        // It is "no game" only if that holds for every file.
        failures.sort_by_key(|outcome| {
            (!matches!(outcome, GradeOutcome::Unsure(_)), *outcome == GradeOutcome::Empty)
        });
        failures.into_iter().next().unwrap_or_else(|| copy.verdict_without_code())
    }

    fn grade_main(
        &self,
        copy: &WorkingCopy,
        main: &SourceFile,
        scratch: &ScratchFolder,
    ) -> GradeOutcome {
        if LexiconPattern::Window.is_in(&main.code) {
            return GradeOutcome::unsure(msg!("unsure-window"));
        }
        let tool = match self.toolchains.tool(main.language) {
            Ok(tool) => tool,
            Err(missing) => return GradeOutcome::unsure(missing),
        };
        let is_confined = self.toolchains.has_sandbox(SubmissionRuntime::Language(main.language));
        let obstacles = RunObstacles::new(is_confined, &tool.version, copy.code());
        let build_and_run = |dialect| match copy.build(main, tool, dialect, scratch, self.cancel) {
            Ok(command) => self.run(command, &obstacles, scratch),
            Err(outcome) => obstacles.excuse(outcome),
        };
        let mut outcome = build_and_run(SourceDialect::AsWritten);
        if copy.has(LexiconPattern::FlushesInput) && checks_not_passed(&outcome) > 0 {
            // We cannot know which kind of system the student had, so the better result counts.
            let other = build_and_run(SourceDialect::FlushDiscards);
            if checks_not_passed(&other) < checks_not_passed(&outcome) {
                outcome = with_note(other, GradeNote::ReliesOnFlush);
            }
        } else if let Some(output) = failure_of_python_2(&outcome).filter(|_| main.is_python_2()) {
            let other = build_and_run(SourceDialect::Python2);
            outcome = if is_faithful_translation(&other) {
                with_note(other, GradeNote::TranslatedFromPython2)
            } else {
                GradeOutcome::Unsure(UnsureReason::new(msg!("unsure-python-2"), &output))
            };
        }
        match refine_with_source(outcome, copy) {
            broken @ GradeOutcome::NoGame(_) if main.is_notebook() => GradeOutcome::Unsure(
                UnsureReason::new(msg!("unsure-notebook"), &broken.output().unwrap_or_default()),
            ),
            outcome => outcome,
        }
    }

    fn run(
        &self,
        command: CommandLine,
        obstacles: &RunObstacles,
        scratch: &ScratchFolder,
    ) -> GradeOutcome {
        let program = Executable::new(command, obstacles, scratch, self.waiting, self.cancel);
        // Each round learns of another pause, and the program's deadline ends the last.
        loop {
            match outcome_of(&program, &self.hints, self.seed) {
                Err(GradeError::MisreadPause) => {}
                Err(error) => return error.into(),
                Ok(outcome) => return obstacles.excuse(outcome),
            }
        }
    }
}

/// For a file that was named alone we have guessed which of the files beside it are its own.
/// A wrong guess must cost no points.
fn allow_for_missing_parts(outcome: GradeOutcome, copy: &WorkingCopy, file: &Path) -> GradeOutcome {
    let output = outcome.output().unwrap_or_default();
    let advice = msg!("unsure-missing-parts");
    let is_link_error = copy.code().count() > 1 && LexiconPattern::LinkError.is_in(&output);
    // The compiler of Java names each class that it lacks.
    let is_class_left_out = regex!(r"symbol: +\w+ (\w+)")
        .captures_iter(&output)
        .any(|symbol| file.with_file_name(format!("{}.java", &symbol[1])).is_file());
    let cause = match &outcome {
        GradeOutcome::Unsure(why) if LexiconPattern::MissingPart.is_in(&output) => {
            Message::join([why.in_words(), advice], " ")
        }
        GradeOutcome::NoGame(_) if is_link_error || is_class_left_out => advice,
        _ => return outcome,
    };
    GradeOutcome::Unsure(UnsureReason::new(cause, &output))
}

/// A program that was not played counts as worse than any that was.
fn checks_not_passed(outcome: &GradeOutcome) -> usize {
    let GradeOutcome::Played(played) = outcome else { return usize::MAX };
    played.findings.values().filter(|&finding| *finding != CheckFinding::Pass).count()
}

/// The output of a program that was not played, or that crashed in a line of Python 2.
fn failure_of_python_2(outcome: &GradeOutcome) -> Option<String> {
    let GradeOutcome::Played(played) = outcome else { return outcome.output() };
    let mut outputs = played.faults().map(|fault| last_output(&fault.steps));
    outputs
        .find(|output| LexiconPattern::Error.is_in(output) && LexiconPattern::Python2.is_in(output))
        .map(str::to_owned)
}

/// Whether it was played, and showed no error that our translation may have put into it.
fn is_faithful_translation(outcome: &GradeOutcome) -> bool {
    let GradeOutcome::Played(played) = outcome else { return false };
    !played.faults().any(|fault| LexiconPattern::TranslationError.is_in(last_output(&fault.steps)))
}

fn with_note(mut outcome: GradeOutcome, note: GradeNote) -> GradeOutcome {
    if let GradeOutcome::Played(played) = &mut outcome {
        played.notes.push(note);
    }
    outcome
}

pub(super) fn outcome_of(
    program: &dyn Program,
    hints: &InputHints,
    seed: u64,
) -> Result<GradeOutcome, GradeError> {
    let (answers, form) = (hints.answers.as_deref().unwrap_or_default(), hints.form.as_ref());
    match find_protocol(program, answers, form)? {
        ProtocolSearchResult::Found(protocol) => {
            play(program, &GameModes::explore(program, *protocol, form)?, seed)
        }
        ProtocolSearchResult::Broken(StartupDiagnosis::NoGame(no_game)) => {
            Ok(GradeOutcome::NoGame(no_game))
        }
        ProtocolSearchResult::Broken(StartupDiagnosis::Spoiled(fault)) => {
            Ok(with_only(*fault).into())
        }
        ProtocolSearchResult::NotFound(steps) => {
            let never_asks = typed(&steps).is_empty() && steps.iter().all(|step| !step.goes_on);
            let reason = if never_asks { msg!("unsure-never-asks") } else { no_protocol() };
            Ok(GradeOutcome::Unsure(UnsureReason::new(reason, &transcript(&steps))))
        }
    }
}

fn play(program: &dyn Program, modes: &GameModes, seed: u64) -> Result<GradeOutcome, GradeError> {
    let protocol = modes.to_grade();
    let mut games = GradingGames::play(ProgramUnderTest { program, protocol }, seed)?;
    let mut played = PlayedGrade {
        findings: findings(&mut games)?,
        notes: vec![how_played(protocol)],
        computer: None,
        broken_mode: modes.broken.clone(),
    };
    if let Some(other) = modes.to_beat() {
        if other.answers != protocol.answers {
            games = match GradingGames::play(ProgramUnderTest { program, protocol: other }, seed) {
                // The grade does not depend on this mode.
                Err(GradeError::Hindered { .. } | GradeError::OutOfTime) => {
                    return Ok(played.into());
                }
                games => games?,
            };
            played.broken_mode = played.broken_mode.or_else(|| repeated_crash(&games));
        }
        played.computer = match (games.shortest_win(), games.finished()) {
            (Some(steps), _) => Some(ComputerResult::Beaten(steps.to_vec())),
            (None, 0) => None,
            (None, games) => {
                Some(ComputerResult::Unbeaten { games, answers: other.answers.clone() })
            }
        };
    }
    Ok(played.into())
}

fn how_played(protocol: &Protocol) -> GradeNote {
    let (answers, top_left) = (protocol.answers.clone(), protocol.lines_for(Square::NorthWest));
    GradeNote::HowPlayed { answers, top_left, has_computer: protocol.has_computer }
}

/// The shortest game that ended in a crash, if more than one did.
fn repeated_crash(games: &GradingGames) -> Option<NoGameCause> {
    let last_turns = games.logs.iter().filter_map(|log| Some((log, log.turns.last()?)));
    let crashes: Vec<_> = last_turns.filter(|(_, turn)| turn.state == RunState::Crashed).collect();
    let (log, turn) = crashes.iter().min_by_key(|(_, turn)| turn.steps)?;
    let steps = log.steps[..turn.steps].to_vec();
    (crashes.len() > 1).then(|| NoGameCause::new(NoGameKind::Breaks(ProgramAction::Crashes), steps))
}

/// A game with a fault that keeps us from testing anything else.
fn with_only(mut fault: Fault) -> PlayedGrade {
    if let Some(step) = fault.steps.last_mut().filter(|_| fault.kind == FaultKind::SharedRows) {
        step.marks = ShownMarks::from_fn(|square| (square.column() == 1).then_some(Player::X));
    }
    let untested = GradingCheck::ALL
        .map(|check| (check, CheckFinding::OutOfReach(UnsureCheckReason::OtherFault)));
    let mut played = PlayedGrade { findings: untested.into(), ..PlayedGrade::default() };
    played.findings.insert(GradingCheck::failed_by(fault.kind), fault.into());
    played
}

/// Adds what only the code can tell. It never finds a fault that the games did not show.
fn refine_with_source(outcome: GradeOutcome, copy: &WorkingCopy) -> GradeOutcome {
    let output = outcome.output().unwrap_or_default();
    // A corner of a larger board can pass for a 3x3 game in which no line wins.
    let plays_3x3 = matches!(&outcome, GradeOutcome::Played(played)
        if played.faults().all(|fault| fault.missed_lines.len() < LINES.len() || fault.missed_player.is_some()));
    let is_cube =
        !plays_3x3 && (copy.has(LexiconPattern::Cube) || LexiconPattern::Cube.is_in(&output));
    let is_idle = match &outcome {
        GradeOutcome::NoGame(no_game) => {
            no_game.kind == NoGameKind::NeverAsks(ProgramAction::Exits)
        }
        GradeOutcome::Unsure(why) => {
            why.in_words() == no_protocol() && !copy.has(LexiconPattern::Loop)
        }
        GradeOutcome::Played(_) | GradeOutcome::Empty | GradeOutcome::Imported(_) => false,
    };
    let has_sign_of_a_game = copy.shows_a_game() || copy.code().any(|code| code.contains('|'));
    match outcome {
        GradeOutcome::NoGame(no_game) if no_game.kind == NoGameKind::DoesNotCompile => {
            GradeOutcome::NoGame(locate(no_game, copy))
        }
        _ if is_cube => {
            let reason = msg!("unsure-cube");
            GradeOutcome::Unsure(UnsureReason::new(reason, &output))
        }
        _ if is_idle && !has_sign_of_a_game => GradeOutcome::NoGame(NoGameCause::new(
            NoGameKind::NoSignOfAGame,
            vec![TranscriptStep::of_output(&output)],
        )),
        GradeOutcome::NoGame(no_game) => GradeOutcome::NoGame(locate(no_game, copy)),
        GradeOutcome::Played(played) => refine_played(*played, copy),
        GradeOutcome::Empty | GradeOutcome::Unsure(_) | GradeOutcome::Imported(_) => outcome,
    }
}

fn refine_played(mut played: PlayedGrade, copy: &WorkingCopy) -> GradeOutcome {
    let fault_of = |kind| played.faults().find(|fault| fault.kind == kind);
    // We read the screen without its colours.
    if let Some(fault) = fault_of(FaultKind::OutOfTurn).filter(|_| copy.has(LexiconPattern::Colour))
    {
        let reason = msg!("unsure-colours");
        return GradeOutcome::Unsure(UnsureReason::new(reason, &transcript(&fault.steps)));
    }
    // One mark in three rows makes a column, and the game may end before it draws that.
    if let Some(fault) = fault_of(FaultKind::BlanksWin).filter(|_| copy.shares_rows()) {
        played = with_only(Fault { kind: FaultKind::SharedRows, ..fault.clone() });
    }
    for fault in played.findings.values_mut().filter_map(CheckFinding::fault_mut) {
        fault.error = copy.error_site(last_output(&fault.steps));
    }
    played.broken_mode = played.broken_mode.map(|no_game| locate(no_game, copy));
    played.into()
}

fn locate(no_game: NoGameCause, copy: &WorkingCopy) -> NoGameCause {
    NoGameCause { error: copy.error_site(last_output(&no_game.steps)), ..no_game }
}

fn no_protocol() -> Message {
    msg!("unsure-no-protocol")
}
