//! Every fault, doubt and note in words. They are for a student of fourteen, and a next step points
//! the way without writing the answer.

use crate::grading::dialogue::{TranscriptStep, typed_moves};
use crate::grading::fault::{
    ErrorSite, Fault, FaultCost, FaultKind, GradingCheck, NoGameCause, NoGameKind, ProgramAction,
    UnsureCheckReason, UntestedCase,
};
use crate::grading::lexicon::LexiconPattern;
use crate::grading::report::{ComputerResult, GradeNote, GradeReport, GradeStatus};
use crate::notation::shortened;
use crate::rules::{LINES, Line, Outcome, Place, Player, Square};
use crate::words::{Audience, Message, line_name, msg, place_name, verbatim};

const MAX_QUOTE: usize = 50;
const MAX_ERROR: usize = 150;

/// One thing that is wrong.
pub(crate) struct FaultExplanation {
    /// What it does, such as "misses the top row".
    pub(crate) title: Message,
    /// What should have happened and what did, a sentence each.
    pub(crate) story: Vec<Message>,
    /// What to type to see it.
    pub(crate) typed: Option<Message>,
    pub(crate) error: Option<ErrorText>,
    pub(crate) next_step: Message,
}

pub(crate) struct ErrorText {
    /// "In game.py, line 7:".
    pub(crate) place: Message,
    pub(crate) code: String,
    pub(crate) message: String,
}

impl FaultExplanation {
    pub(crate) fn of(fault: &Fault) -> FaultExplanation {
        let (title, mut next_step) = title_and_next_step(fault);
        // A misspelled name in the code that refuses a move is no fault of logic.
        if fault.error.as_ref().is_some_and(|error| LexiconPattern::Bug.is_in(&error.message)) {
            next_step = read_the_error();
        }
        let mut story = vec![rule(fault), msg!("story-deed", deed = got(fault))];
        if !fault.false_line.is_empty() {
            let squares = fault.false_line.iter().map(|&square| place(square));
            story.push(msg!("story-false-line", squares = Message::list(squares)));
        }
        if fault.cost == FaultCost::Nothing {
            story.push(msg!("story-no-cost"));
        }
        let (typed, error) = (to_type(&fault.steps), fault.error.as_ref().map(error_text));
        if fault.follows_refusal {
            let next_step = msg!("next-after-refusal");
            let title = msg!("fault-after-refusal", title);
            return FaultExplanation { title, story, typed, error, next_step };
        }
        FaultExplanation { title, story, typed, error, next_step }
    }

    pub(super) fn of_breakdown(no_game: &NoGameCause) -> FaultExplanation {
        let (title, next_step) = match no_game.kind {
            NoGameKind::DoesNotCompile => (msg!("fault-does-not-compile"), read_the_error()),
            NoGameKind::NeverAsks(ProgramAction::Exits) => {
                (msg!("fault-never-asks"), msg!("next-never-asks"))
            }
            NoGameKind::NeverAsks(action) => {
                (msg!("fault-before-asking", deed = deed(action)), advice_on(action))
            }
            NoGameKind::MissingInt => (msg!("fault-missing-int"), msg!("next-missing-int")),
            NoGameKind::Breaks(action) => {
                (msg!("fault-before-the-end", deed = deed(action)), advice_on(action))
            }
            NoGameKind::TakesNoMove => (msg!("fault-takes-no-move"), msg!("next-takes-no-move")),
            NoGameKind::NoSignOfAGame => {
                (msg!("fault-no-sign-of-a-game"), msg!("next-no-sign-of-a-game"))
            }
            NoGameKind::NoTurnLoop => (msg!("fault-no-turn-loop"), msg!("next-no-turn-loop")),
        };
        let (typed, error) = (to_type(&no_game.steps), no_game.error.as_ref().map(error_text));
        FaultExplanation { title, story: Vec::new(), typed, error, next_step }
    }
}

fn title_and_next_step(fault: &Fault) -> (Message, Message) {
    use FaultKind as Kind;
    match fault.kind {
        Kind::MissedLine => missed_lines(fault),
        Kind::BreaksMidGame => {
            (msg!("fault-mid-game", deed = deed(fault.action)), advice_on(fault.action))
        }
        Kind::NoResult | Kind::NoTie | Kind::LastMoveMissed
            if fault.action == ProgramAction::Crashes =>
        {
            (msg!("fault-crashes-at-end"), advice_on(fault.action))
        }
        Kind::SharedRows => (msg!("fault-shared-rows"), msg!("next-shared-rows")),
        Kind::MoveNotShown => (msg!("fault-move-not-shown"), msg!("next-move-not-shown")),
        Kind::MoveMisplaced => (msg!("fault-move-misplaced"), msg!("next-move-misplaced")),
        Kind::NoGridLines => (msg!("fault-no-grid-lines"), msg!("next-no-grid-lines")),
        Kind::OutOfTurn => (msg!("fault-out-of-turn"), msg!("next-out-of-turn")),
        Kind::NoComputerMove => (msg!("fault-no-computer-move"), msg!("next-no-computer-move")),
        Kind::BlanksWin => (msg!("fault-blanks-win"), msg!("next-blanks-win")),
        Kind::FalseWin => (msg!("fault-false-win"), msg!("next-false-win")),
        Kind::LateWin => (msg!("fault-late-win"), msg!("next-late-win")),
        Kind::PlaysOn => (msg!("fault-plays-on"), msg!("next-plays-on")),
        Kind::WinCalledTie => (msg!("fault-win-called-tie"), msg!("next-win-called-tie")),
        Kind::WrongWinner => (msg!("fault-wrong-winner"), msg!("next-wrong-winner")),
        Kind::NoResult => (msg!("fault-no-result"), msg!("next-no-result")),
        Kind::EarlyTie => (msg!("fault-early-tie"), msg!("next-early-tie")),
        Kind::NoTie => (msg!("fault-no-tie"), msg!("next-no-tie")),
        Kind::TieCalledWin => (msg!("fault-tie-called-win"), msg!("next-tie-called-win")),
        Kind::LastMoveTie => (msg!("fault-last-move-tie"), msg!("next-last-move-tie")),
        Kind::LastMoveMissed => (msg!("fault-last-move-missed"), msg!("next-last-move-missed")),
        Kind::Taken => (msg!("fault-taken"), msg!("next-taken")),
        Kind::OutOfRange => (msg!("fault-out-of-range"), msg!("next-out-of-range")),
        Kind::Text => (msg!("fault-text"), msg!("next-text")),
    }
}

fn missed_lines(fault: &Fault) -> (Message, Message) {
    let missed = &fault.missed_lines;
    let seen: Vec<Line> = LINES.into_iter().filter(|line| !missed.contains(line)).collect();
    let title = match &line_names(&seen)[..] {
        [] => msg!("fault-misses-all"),
        [only] => msg!("fault-sees-only", lines = only.clone()),
        _ => msg!("fault-misses", lines = Message::list(line_names(missed))),
    };
    if let Some(player) = fault.missed_player {
        let next_step = msg!("next-one-player");
        return (msg!("fault-for-player", title, player), next_step);
    }
    let next_step = if missed.len() == 1 { msg!("next-one-line") } else { msg!("next-many-lines") };
    (title, next_step)
}

/// Whole groups are named as one.
fn line_names(lines: &[Line]) -> Vec<Message> {
    let groups = [
        (msg!("lines-rows"), &LINES[..3]),
        (msg!("lines-columns"), &LINES[3..6]),
        (msg!("lines-diagonals"), &LINES[6..]),
    ];
    let names = groups.into_iter().flat_map(|(name, group)| {
        let present: Vec<Message> = group
            .iter()
            .filter(|line| lines.contains(line))
            .map(|line| line_name(line.squares))
            .collect();
        if present.len() == group.len() { vec![name] } else { present }
    });
    names.collect()
}

fn place(square: Square) -> Message {
    match square {
        Square::Center => msg!("feedback-centre"),
        _ => place_name(square.into_any(), Audience::Child),
    }
}

fn read_the_error() -> Message {
    msg!("next-read-the-error")
}

fn advice_on(action: ProgramAction) -> Message {
    match action {
        ProgramAction::Floods | ProgramAction::Hangs => msg!("next-endless-loop"),
        _ => read_the_error(),
    }
}

/// What should have happened, as a sentence.
fn rule(fault: &Fault) -> Message {
    use FaultKind as Kind;
    let mover = fault.board.to_move();
    match (fault.kind, fault.board.outcome()) {
        (Kind::Taken, _) => msg!("rule-taken", mover),
        (Kind::OutOfRange | Kind::Text, _) => msg!("rule-no-square", mover),
        (Kind::SharedRows | Kind::MoveNotShown | Kind::MoveMisplaced, _) => msg!("rule-own-square"),
        (Kind::NoGridLines, _) => msg!("rule-grid-lines"),
        (Kind::OutOfTurn | Kind::NoComputerMove, _) => msg!("rule-turns"),
        (_, Some(Outcome::Win(winner))) => {
            msg!(
                "rule-win",
                winner,
                lines = Message::list(
                    fault.board.winning_lines().iter().map(|line| line_name(line.squares))
                )
            )
        }
        (_, Some(Outcome::Tie)) => msg!("rule-tie"),
        (_, None) => msg!("rule-goes-on", mover),
    }
}

/// What the program did, such as `says "X wins", but asks O for a move`.
pub(super) fn got(fault: &Fault) -> Message {
    use FaultKind as Kind;
    match fault.kind {
        Kind::SharedRows => msg!("deed-shared-rows"),
        Kind::MoveNotShown => msg!("deed-move-not-shown"),
        Kind::MoveMisplaced => msg!("deed-move-misplaced"),
        Kind::NoGridLines => msg!("deed-no-grid-lines"),
        Kind::OutOfTurn => msg!("deed-out-of-turn"),
        Kind::NoComputerMove => msg!("deed-no-computer-move"),
        Kind::Taken | Kind::OutOfRange | Kind::Text => deed(fault.action),
        _ => words_and_deed(fault),
    }
}

fn words_and_deed(fault: &Fault) -> Message {
    let quotes =
        Message::list(fault.said.iter().map(|line| in_quotes(&shortened(line, MAX_QUOTE))));
    let has_ended = matches!(fault.action, ProgramAction::EndsGame | ProgramAction::Exits);
    match (fault.said.is_empty(), has_ended) {
        (true, true) => msg!("deed-no-result"),
        (true, false) => deed(fault.action),
        (false, true) => msg!("deed-says", quotes),
        (false, false) => msg!("deed-says-and", quotes, deed = deed(fault.action)),
    }
}

fn deed(action: ProgramAction) -> Message {
    match action {
        ProgramAction::AsksForMove(Some(player)) => msg!("deed-asks-player", player),
        ProgramAction::AsksForMove(None) => msg!("deed-asks"),
        ProgramAction::EndsGame => msg!("deed-ends-game"),
        ProgramAction::EndsGameLate => msg!("deed-ends-game-late"),
        ProgramAction::Exits => msg!("deed-exits"),
        ProgramAction::Crashes => msg!("deed-crashes"),
        ProgramAction::Floods => msg!("deed-floods"),
        ProgramAction::Hangs => msg!("deed-hangs"),
        ProgramAction::MovesForComputer => msg!("deed-moves-for-computer"),
        ProgramAction::PlaysLastSquare => msg!("deed-plays-last-square"),
        ProgramAction::Overwrites => msg!("deed-overwrites"),
        ProgramAction::TakesAsMove => msg!("deed-takes-as-move"),
        ProgramAction::PassesTurn => msg!("deed-passes-turn"),
        ProgramAction::TakesNoMoreMoves => msg!("deed-takes-no-more-moves"),
    }
}

/// "0 then 1, 2 then 2": the moves, each with all of its lines.
pub(crate) fn to_type(steps: &[TranscriptStep]) -> Option<Message> {
    let moves: Vec<Message> = typed_moves(steps).iter().map(|lines| one_move(lines)).collect();
    (!moves.is_empty()).then(|| Message::join(moves, ", "))
}

fn one_move(lines: &[impl AsRef<str>]) -> Message {
    let shown = |line: &str| match line {
        "" => msg!("typed-enter"),
        _ if line.contains([',', ' ']) => in_quotes(line),
        _ => verbatim(line),
    };
    lines.iter().map(|line| shown(line.as_ref())).reduce(one_then_other).unwrap_or(Message::EMPTY)
}

pub(super) fn one_then_other(first: Message, second: Message) -> Message {
    msg!("typed-then", first, second)
}

fn in_quotes(text: &str) -> Message {
    msg!("in-quotes", text)
}

fn error_text(site: &ErrorSite) -> ErrorText {
    let ErrorSite { file, line, code, message } = site;
    let place = match *line {
        Some(line) => msg!("error-at-line", file, line),
        None => msg!("error-in-file", file),
    };
    let (code, message) = (shortened(code, MAX_ERROR), shortened(message, MAX_ERROR));
    ErrorText { place, code, message }
}

/// What a check is about, to list it among the things that work.
pub(crate) fn subject(check: GradingCheck) -> Message {
    match check {
        GradingCheck::Board => msg!("subject-board"),
        GradingCheck::Turns => msg!("subject-turns"),
        GradingCheck::Taken => msg!("subject-taken"),
        GradingCheck::Range => msg!("subject-range"),
        GradingCheck::Text => msg!("subject-text"),
        GradingCheck::Lines => msg!("subject-lines"),
        GradingCheck::FalseWin => msg!("subject-false-win"),
        GradingCheck::LastMoveWin => msg!("subject-last-move-win"),
        GradingCheck::Tie => msg!("subject-tie"),
        GradingCheck::Announces => msg!("subject-announces"),
        GradingCheck::Stops => msg!("subject-stops"),
    }
}

pub(crate) fn doubt_in_words(doubt: &UnsureCheckReason) -> Message {
    match doubt {
        UnsureCheckReason::NotRepeated(fault) => msg!(
            "doubt-not-repeated",
            typed = to_type(&fault.steps).unwrap_or(Message::EMPTY),
            deed = got(fault)
        ),
        UnsureCheckReason::LostAfterBadMove => msg!("doubt-lost"),
        UnsureCheckReason::NamesTheLoser(line) => {
            msg!("doubt-names-loser", line = shortened(line, MAX_QUOTE))
        }
        UnsureCheckReason::OtherFault => msg!("doubt-other-fault"),
        UnsureCheckReason::ComputerPlayer(what) => msg!("doubt-computer", case = untested(what)),
        UnsureCheckReason::GamesNotFollowed(what) => {
            msg!("doubt-not-followed", case = untested(what))
        }
    }
}

fn untested(what: &UntestedCase) -> Message {
    let of_player = |unmet: &[(Player, Line)], player| {
        let lines: Vec<Line> =
            unmet.iter().filter(|(p, _)| *p == player).map(|&(_, l)| l).collect();
        match lines.len() {
            0 => None,
            8 => Some(msg!("untested-any-win", player)),
            _ => Some(msg!("untested-lines", player, lines = Message::list(line_names(&lines)))),
        }
    };
    match what {
        UntestedCase::Lines(unmet) => {
            let parts = Player::BOTH.into_iter().filter_map(|player| of_player(unmet, player));
            parts
                .reduce(|first, second| msg!("untested-or", first, second))
                .unwrap_or(Message::EMPTY)
        }
        UntestedCase::SetsOfThree(count) => msg!("untested-sets", count = *count),
        UntestedCase::LastMoveWin => msg!("untested-last-move"),
        UntestedCase::Tie => msg!("untested-tie"),
        UntestedCase::NoticedWin => msg!("untested-noticed-win"),
        UntestedCase::ThirdMove => msg!("untested-third-move"),
    }
}

/// `None` if it asked nothing before the game.
fn answer_list(answers: &[String]) -> Option<Message> {
    (!answers.is_empty()).then(|| Message::list(answers.iter().map(|answer| one_move(&[answer]))))
}

pub(super) fn note_in_words(note: &GradeNote) -> Message {
    match note {
        GradeNote::HowPlayed { answers, top_left, has_computer } => {
            let played = match (has_computer, answer_list(answers)) {
                (true, None) => msg!("note-played-computer"),
                (true, Some(answers)) => msg!("note-played-computer-after", answers),
                (false, None) => msg!("note-played-people"),
                (false, Some(answers)) => msg!("note-played-people-after", answers),
            };
            Message::join([played, msg!("note-top-left", typed = one_move(top_left))], " ")
        }
        GradeNote::MainFile(name) => msg!("note-main-file", name),
        GradeNote::ReliesOnFlush => msg!("note-flush"),
        GradeNote::TranslatedFromPython2 => msg!("note-python-2"),
    }
}

pub(crate) fn computer_in_words(computer: &ComputerResult) -> Message {
    match computer {
        ComputerResult::Beaten(steps) => {
            msg!("computer-beaten", typed = to_type(steps).unwrap_or(Message::EMPTY))
        }
        ComputerResult::Unbeaten { games, answers } => match answer_list(answers) {
            None => msg!("computer-unbeaten", games = *games),
            Some(answers) => msg!("computer-unbeaten-after", answers, games = *games),
        },
    }
}

/// What a check is called in a table. In English that is its name in a rubric.
pub(crate) fn check_name(check: GradingCheck) -> Message {
    match check {
        GradingCheck::Board => msg!("check-name-board"),
        GradingCheck::Turns => msg!("check-name-turns"),
        GradingCheck::Taken => msg!("check-name-taken"),
        GradingCheck::Range => msg!("check-name-range"),
        GradingCheck::Text => msg!("check-name-text"),
        GradingCheck::Lines => msg!("check-name-lines"),
        GradingCheck::FalseWin => msg!("check-name-false-win"),
        GradingCheck::LastMoveWin => msg!("check-name-last-move-win"),
        GradingCheck::Tie => msg!("check-name-tie"),
        GradingCheck::Announces => msg!("check-name-announces"),
        GradingCheck::Stops => msg!("check-name-stops"),
    }
}

pub(crate) fn status_name(report: &GradeReport) -> Message {
    match report.status() {
        GradeStatus::Unsure if report.teacher_points().is_some() => msg!("status-graded"),
        GradeStatus::Graded => msg!("status-graded"),
        GradeStatus::NoGame => msg!("status-no-game"),
        GradeStatus::Unsure => msg!("status-unsure"),
    }
}
