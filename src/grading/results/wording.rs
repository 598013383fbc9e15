//! Every fault, doubt and note in words. They are for a student of fourteen, and a next step points
//! the way without writing the answer.

use crate::grading::dialogue::{TranscriptStep, typed_moves};
use crate::grading::fault::{
    ErrorSite, Fault, FaultCost, FaultKind, GradingCheck, NoGameCause, NoGameKind, ProgramAction,
    UnsureCheckReason, UntestedCase,
};
use crate::grading::lexicon::LexiconPattern;
use crate::grading::report::{ComputerResult, GradeNote};
use crate::notation::{counted, listed, shortened};
use crate::rules::{LINES, Line, Outcome, Player, Square};

const MAX_QUOTE: usize = 50;
const MAX_ERROR: usize = 150;
const READ_THE_ERROR: &str =
    "Read the error, and look at its line and the one before. What did you mean there?";

/// One thing that is wrong.
pub(crate) struct FaultExplanation {
    /// What it does, such as "misses the top row".
    pub(crate) title: String,
    /// What should have happened and what did, a sentence each.
    pub(crate) story: Vec<String>,
    /// What to type to see it.
    pub(crate) typed: Option<String>,
    pub(crate) error: Option<ErrorText>,
    pub(crate) next_step: &'static str,
}

pub(crate) struct ErrorText {
    /// "In game.py, line 7:".
    pub(crate) place: String,
    pub(crate) code: String,
    pub(crate) message: String,
}

impl FaultExplanation {
    pub(crate) fn of(fault: &Fault) -> FaultExplanation {
        let (title, mut next_step) = title_and_next_step(fault);
        // A misspelled name in the code that refuses a move is no fault of logic.
        if fault.error.as_ref().is_some_and(|error| LexiconPattern::Bug.is_in(&error.message)) {
            next_step = READ_THE_ERROR;
        }
        let mut story = vec![rule(fault), format!("The program {}.", got(fault))];
        if !fault.false_line.is_empty() {
            let squares = fault.false_line.iter().map(|&square| place(square));
            story.push(format!("It counts {} as a line.", listed(squares)));
        }
        if fault.cost == FaultCost::Nothing {
            story.push("This seems to come from another fault, and costs nothing more.".to_owned());
        }
        let (typed, error) = (to_type(&fault.steps), fault.error.as_ref().map(error_text));
        if fault.follows_refusal {
            let next_step = "It works if every move is good. Read your code from where it refuses a \
                move. Does it count that as a turn, or skip a step?";
            let title = format!("{title}, after a refused move");
            return FaultExplanation { title, story, typed, error, next_step };
        }
        FaultExplanation { title, story, typed, error, next_step }
    }

    pub(super) fn of_breakdown(no_game: &NoGameCause) -> FaultExplanation {
        let (title, next_step) = match no_game.kind {
            NoGameKind::DoesNotCompile => ("does not compile".to_owned(), READ_THE_ERROR),
            NoGameKind::NeverAsks(ProgramAction::Exits) => (
                "ends without asking for a move".to_owned(),
                "Which line starts the game? A function does nothing until it is called.",
            ),
            NoGameKind::NeverAsks(action) => {
                (format!("{} before it asks for anything", deed(action)), advice_on(action))
            }
            NoGameKind::MissingInt => (
                "crashes at the first move, where it uses text as a number".to_owned(),
                "What a player types is always text, even a 5. Find where it is used as a number.",
            ),
            NoGameKind::Breaks(action) => {
                (format!("{} before a game is over", deed(action)), advice_on(action))
            }
            NoGameKind::TakesNoMove => (
                "puts no move on the board".to_owned(),
                "Print the move right after you read it. Is it text or a number, and where is it stored?",
            ),
            NoGameKind::NoSignOfAGame => (
                "shows no sign of a game".to_owned(),
                "Is this the right file? If so, start with an empty board, and print it.",
            ),
            NoGameKind::NoTurnLoop => (
                "has no loop of turns, and so ends too soon".to_owned(),
                "Which steps make one turn? Repeat them until the game is over.",
            ),
        };
        let (typed, error) = (to_type(&no_game.steps), no_game.error.as_ref().map(error_text));
        FaultExplanation { title, story: Vec::new(), typed, error, next_step }
    }
}

fn title_and_next_step(fault: &Fault) -> (String, &'static str) {
    use FaultKind as Kind;
    let (title, next_step) = match fault.kind {
        Kind::MissedLine => return missed_lines(fault),
        Kind::BreaksMidGame => {
            return (
                format!("{} in the middle of a game", deed(fault.action)),
                advice_on(fault.action),
            );
        }
        Kind::NoResult | Kind::NoTie | Kind::LastMoveMissed
            if fault.action == ProgramAction::Crashes =>
        {
            ("crashes at the end of a game", advice_on(fault.action))
        }
        Kind::SharedRows => (
            "puts one move into three squares",
            "Look at how the board is made. Does it hold three rows, or the same row three times?",
        ),
        Kind::MoveNotShown => (
            "does not show every move",
            "Find where the board is drawn. Does that happen after the move of each player?",
        ),
        Kind::MoveMisplaced => (
            "loses a move on one square",
            "Follow this square from the input to the board, and from the board to the screen.",
        ),
        Kind::NoGridLines => (
            "draws no lines between the squares",
            "Sketch the board on paper, character by character. What goes between two squares, and two rows?",
        ),
        Kind::OutOfTurn => (
            "does not take turns",
            "Print whose turn it is at the start of each move. When does that change?",
        ),
        Kind::NoComputerMove => (
            "leaves out a move of the computer",
            "What does the computer do if the square that it picks is taken?",
        ),
        Kind::BlanksWin => (
            "calls a win too soon, as if three empty squares were a line",
            "Try your test for a win on an empty board, by hand. What does it answer, and why?",
        ),
        Kind::FalseWin => (
            "ends the game with no line on the board",
            "Draw the squares of each of your tests for a win. Is each of them a straight line?",
        ),
        Kind::LateWin => (
            "notices a win one move late",
            "When you test for a win, whose marks do you look at, and who has just moved?",
        ),
        Kind::PlaysOn => (
            "goes on after the game is over",
            "Find where the result is printed. What makes the loop of turns stop there?",
        ),
        Kind::WinCalledTie => (
            "calls a win a tie",
            "Find the line that prints each result. When exactly does each of them run?",
        ),
        Kind::WrongWinner => (
            "names the wrong winner",
            "Which side has just made the line, and which side does your message name?",
        ),
        Kind::NoResult => (
            "does not say who won",
            "Your loop stops at the right time. What should the players read then?",
        ),
        Kind::EarlyTie => (
            "ends the game too early",
            "When is a game really a tie? Compare that with your test, and count the turns of your loop.",
        ),
        Kind::NoTie => (
            "does not call a tie",
            "How can your program tell that the board is full, and what should it do then?",
        ),
        Kind::TieCalledWin => (
            "calls a tie a win",
            "A game can end in two ways. Does the line that prints the winner run for both?",
        ),
        Kind::LastMoveTie => (
            "calls a win on the last move a tie",
            "The ninth move fills the board, and can also win. Which of the two do you test first?",
        ),
        Kind::LastMoveMissed => (
            "misses a win on the last move",
            "Does your test for a win still run after the ninth move?",
        ),
        Kind::Taken => (
            "does not handle a taken square",
            "What must be true of a square before a mark goes there? Who moves if it is not?",
        ),
        Kind::OutOfRange => (
            "does not handle a number outside the board",
            "What are the lowest and the highest good number? Test both before you use the move.",
        ),
        Kind::Text => (
            "does not handle letters or an empty line",
            "A player can type anything. Test what was typed before you use it as a move.",
        ),
    };
    (title.to_owned(), next_step)
}

fn missed_lines(fault: &Fault) -> (String, &'static str) {
    let missed = &fault.missed_lines;
    let seen: Vec<Line> = LINES.into_iter().filter(|line| !missed.contains(line)).collect();
    let title = match &line_names(&seen)[..] {
        [] => "never notices a win".to_owned(),
        [only] => format!("sees only {only}"),
        _ => format!("misses {}", listed(line_names(missed))),
    };
    if let Some(player) = fault.missed_player {
        let next_step =
            "It works for one player. What does your test do differently for the other?";
        return (format!("{title} for {player}"), next_step);
    }
    let next_step = if missed.len() == 1 {
        "Write down the three squares of this line, and compare them with your test for it."
    } else {
        "There are eight ways to win. List them on paper, and find the test for each in your code."
    };
    (title, next_step)
}

/// Whole groups are named as one.
fn line_names(lines: &[Line]) -> Vec<String> {
    let groups =
        [("the rows", &LINES[..3]), ("the columns", &LINES[3..6]), ("the diagonals", &LINES[6..])];
    let names = groups.into_iter().flat_map(|(name, group)| {
        let present: Vec<String> =
            group.iter().filter(|line| lines.contains(line)).map(Line::to_string).collect();
        if present.len() == group.len() { vec![name.to_owned()] } else { present }
    });
    names.collect()
}

fn place(square: Square) -> String {
    match (["top", "middle", "bottom"][square.row()], ["left", "middle", "right"][square.column()])
    {
        ("middle", "middle") => "the centre".to_owned(),
        (row, column) => format!("{row} {column}"),
    }
}

fn advice_on(action: ProgramAction) -> &'static str {
    match action {
        ProgramAction::Floods | ProgramAction::Hangs => {
            "One of your loops never ends. What would have to change to stop it?"
        }
        _ => READ_THE_ERROR,
    }
}

/// What should have happened, as a sentence.
fn rule(fault: &Fault) -> String {
    use FaultKind as Kind;
    let mover = fault.board.to_move();
    match (fault.kind, fault.board.outcome()) {
        (Kind::Taken, _) => format!("That square is taken, so {mover} should be asked again."),
        (Kind::OutOfRange | Kind::Text, _) => {
            format!("That is no square, so {mover} should be asked again.")
        }
        (Kind::SharedRows | Kind::MoveNotShown | Kind::MoveMisplaced, _) => {
            "Each move should appear on its own square.".to_owned()
        }
        (Kind::NoGridLines, _) => "A board has lines between its squares.".to_owned(),
        (Kind::OutOfTurn | Kind::NoComputerMove, _) => {
            "X and O make one move each, in turn.".to_owned()
        }
        (_, Some(Outcome::Win(winner))) => {
            format!("{winner} has {}, so {winner} wins.", listed(fault.board.winning_lines()))
        }
        (_, Some(Outcome::Tie)) => "The board is full and has no line, so it is a tie.".to_owned(),
        (_, None) => format!("Nobody has a line yet, so {mover} should move."),
    }
}

/// The same in a few words, for the JSON.
pub(super) fn expected(fault: &Fault) -> String {
    match (GradingCheck::failed_by(fault.kind), fault.board.outcome()) {
        (GradingCheck::Taken | GradingCheck::Range | GradingCheck::Text, _) => {
            "the same player is asked again, with the board unchanged".to_owned()
        }
        (GradingCheck::Board, _) => {
            "a board with the move on it, and lines between the squares".to_owned()
        }
        (GradingCheck::Stops, Some(outcome)) => format!("{outcome}, and the game stops"),
        (_, Some(outcome)) => outcome.to_string(),
        (_, None) => format!("the game goes on, with {} to move", fault.board.to_move()),
    }
}

/// What the program did, such as `says "X wins", but asks O for a move`.
pub(super) fn got(fault: &Fault) -> String {
    use FaultKind as Kind;
    let words = match fault.kind {
        Kind::SharedRows => "has one row that stands for all three",
        Kind::MoveNotShown => "does not show the move",
        Kind::MoveMisplaced => "does not show the last move on its square",
        Kind::NoGridLines => "shows the squares with no lines between them",
        Kind::OutOfTurn => "lets one side move twice in a row, or on a taken square",
        Kind::NoComputerMove => "makes no move for its computer player",
        Kind::Taken | Kind::OutOfRange | Kind::Text => return deed(fault.action),
        _ => return words_and_deed(fault),
    };
    words.to_owned()
}

fn words_and_deed(fault: &Fault) -> String {
    let quotes =
        listed(fault.said.iter().map(|line| format!("\"{}\"", shortened(line, MAX_QUOTE))));
    let has_ended = matches!(fault.action, ProgramAction::EndsGame | ProgramAction::Exits);
    match (quotes.is_empty(), has_ended) {
        (true, true) => "ends the game without a result".to_owned(),
        (true, false) => deed(fault.action),
        (false, true) => format!("says {quotes}"),
        (false, false) => format!("says {quotes}, and then {}", deed(fault.action)),
    }
}

fn deed(action: ProgramAction) -> String {
    let words = match action {
        ProgramAction::AsksForMove(Some(player)) => return format!("asks {player} for a move"),
        ProgramAction::AsksForMove(None) => "asks for a move",
        ProgramAction::EndsGame => "ends the game",
        ProgramAction::EndsGameLate => "takes one more move before it ends the game",
        ProgramAction::Exits => "exits",
        ProgramAction::Crashes => "crashes",
        ProgramAction::Floods => "prints without end",
        ProgramAction::Hangs => "stops answering",
        ProgramAction::MovesForComputer => "lets its computer player move",
        ProgramAction::PlaysLastSquare => "plays the last square",
        ProgramAction::Overwrites => "writes over a mark",
        ProgramAction::TakesAsMove => "takes it as a move",
        ProgramAction::PassesTurn => "gives the turn to the other side",
        ProgramAction::TakesNoMoreMoves => "never takes another move",
    };
    words.to_owned()
}

/// "0 then 1, 2 then 2": the moves, each with all of its lines.
pub(crate) fn to_type(steps: &[TranscriptStep]) -> Option<String> {
    let moves: Vec<String> = typed_moves(steps).iter().map(|lines| one_move(lines)).collect();
    (!moves.is_empty()).then(|| moves.join(", "))
}

fn one_move(lines: &[impl AsRef<str>]) -> String {
    let shown = |line: &str| match line {
        "" => "just Enter".to_owned(),
        _ if line.contains([',', ' ']) => format!("\"{line}\""),
        _ => line.to_owned(),
    };
    lines.iter().map(|line| shown(line.as_ref())).collect::<Vec<_>>().join(" then ")
}

fn error_text(site: &ErrorSite) -> ErrorText {
    let ErrorSite { file, line, code, message } = site;
    let line = line.map(|line| format!(", line {line}")).unwrap_or_default();
    let (code, message) = (shortened(code, MAX_ERROR), shortened(message, MAX_ERROR));
    ErrorText { place: format!("In {file}{line}:"), code, message }
}

/// What a check is about, to list it among the things that work.
pub(super) fn subject(check: GradingCheck) -> &'static str {
    match check {
        GradingCheck::Board => "drawing the board",
        GradingCheck::Turns => "taking turns",
        GradingCheck::Taken => "refusing a taken square",
        GradingCheck::Range => "refusing a wrong number",
        GradingCheck::Text => "refusing letters",
        GradingCheck::Lines => "all eight lines",
        GradingCheck::FalseWin => "no false wins",
        GradingCheck::LastMoveWin => "a win on the last move",
        GradingCheck::Tie => "ties",
        GradingCheck::Announces => "saying the result",
        GradingCheck::Stops => "stopping at the end",
    }
}

pub(crate) fn doubt_in_words(doubt: &UnsureCheckReason) -> String {
    match doubt {
        UnsureCheckReason::NotRepeated(fault) => format!(
            "Once, after {}, it {}. That could not be repeated.",
            to_type(&fault.steps).unwrap_or_default(),
            got(fault)
        ),
        UnsureCheckReason::LostAfterBadMove => {
            "We could not follow the game after a bad move.".to_owned()
        }
        UnsureCheckReason::NamesTheLoser(line) => {
            format!(
                "It names the loser, in words that we cannot read: {}",
                shortened(line, MAX_QUOTE)
            )
        }
        UnsureCheckReason::OtherFault => {
            "Another fault kept the games from getting this far.".to_owned()
        }
        UnsureCheckReason::ComputerPlayer(what) => {
            format!("The games against its computer player did not reach {}.", untested(what))
        }
        UnsureCheckReason::GamesNotFollowed(what) => {
            format!(
                "We could not follow every game on its screen, and did not see {}.",
                untested(what)
            )
        }
    }
}

fn untested(what: &UntestedCase) -> String {
    let of_player = |unmet: &[(Player, Line)], player| {
        let lines: Vec<Line> =
            unmet.iter().filter(|(p, _)| *p == player).map(|&(_, l)| l).collect();
        match lines.len() {
            0 => None,
            8 => Some(format!("any win for {player}")),
            _ => Some(format!("a win for {player} on {}", listed(line_names(&lines)))),
        }
    };
    match what {
        UntestedCase::Lines(unmet) => {
            let parts = Player::BOTH.into_iter().filter_map(|player| of_player(unmet, player));
            parts.collect::<Vec<_>>().join(", or ")
        }
        UntestedCase::SetsOfThree(count) => format!("{} of three squares", counted(*count, "set")),
        UntestedCase::LastMoveWin => "a win on the ninth move".to_owned(),
        UntestedCase::Tie => "a tie".to_owned(),
        UntestedCase::NoticedWin => "a win that it notices".to_owned(),
        UntestedCase::ThirdMove => "a third move".to_owned(),
    }
}

fn after_answering(answers: &[String]) -> String {
    let list = listed(answers.iter().map(|answer| one_move(&[answer])));
    if list.is_empty() { list } else { format!(", after answering {list}") }
}

pub(super) fn note_in_words(note: &GradeNote) -> String {
    match note {
        GradeNote::HowPlayed { answers, top_left, has_computer } => {
            let sides = if *has_computer { "against its computer player" } else { "as two people" };
            let start = after_answering(answers);
            format!("Played {sides}{start}. For the top left square, type {}.", one_move(top_left))
        }
        GradeNote::MainFile(name) => format!("The file that was run is {name}."),
        GradeNote::ReliesOnFlush => {
            "It relies on a call such as fflush(stdin) to discard input, which only some \
            systems do. It was graded as on one that does."
                .to_owned()
        }
        GradeNote::TranslatedFromPython2 => {
            "It is written for Python 2, and was translated to Python 3 to be graded.".to_owned()
        }
    }
}

pub(crate) fn computer_in_words(computer: &ComputerResult) -> String {
    match computer {
        ComputerResult::Beaten(steps) => format!(
            "We beat its computer player, which costs no points. Type: {}",
            to_type(steps).unwrap_or_default()
        ),
        ComputerResult::Unbeaten { games, answers } => format!(
            "We did not beat its computer player in {}{}. That does not prove that nobody can.",
            counted(*games, "game"),
            after_answering(answers)
        ),
    }
}
