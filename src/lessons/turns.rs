//! The steps of a whole game in the console, for the lines that are typed at it.

use regex::regex;

use super::check::{self, CheckResult};
use super::display;
use super::listing::{LessonBug, ListingStep, VariableValue};
use super::run::{BugEffect, ProgramStep, StepVariables};
use crate::notation::CodeLanguage;
use crate::rules::{Board, BoardKind, Place, Player, Position, Square};
use crate::words::{Message, msg};

/// The most that can be typed at once, so that any number fits an `int`.
pub(crate) const MAX_TYPED_CHARS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnsBug {
    OneList,
    NoInt,
    MinusOne,
    Overwrite,
    TurnLost,
}

impl LessonBug for TurnsBug {
    const ALL: &[TurnsBug] = &[
        TurnsBug::OneList,
        TurnsBug::NoInt,
        TurnsBug::MinusOne,
        TurnsBug::Overwrite,
        TurnsBug::TurnLost,
    ];

    fn occurs_in(self, language: CodeLanguage) -> bool {
        language == CodeLanguage::Python || !matches!(self, TurnsBug::OneList | TurnsBug::NoInt)
    }

    fn tag(self) -> &'static str {
        match self {
            TurnsBug::OneList => "one-list",
            TurnsBug::NoInt => "no-int",
            TurnsBug::MinusOne => "minus-one",
            TurnsBug::Overwrite => "overwrite",
            TurnsBug::TurnLost => "turn-lost",
        }
    }

    fn title(self) -> Message {
        match self {
            TurnsBug::OneList => msg!("bug-one-list"),
            TurnsBug::NoInt => msg!("bug-no-int"),
            TurnsBug::MinusOne => msg!("bug-minus-one"),
            TurnsBug::Overwrite => msg!("bug-overwrite"),
            TurnsBug::TurnLost => msg!("bug-turn-lost"),
        }
    }

    fn reason(self) -> Message {
        match self {
            TurnsBug::OneList => msg!("bug-one-list-reason"),
            TurnsBug::NoInt => msg!("bug-no-int-reason"),
            TurnsBug::MinusOne => msg!("bug-minus-one-reason"),
            TurnsBug::Overwrite => msg!("bug-overwrite-reason"),
            TurnsBug::TurnLost => msg!("bug-turn-lost-reason"),
        }
    }
}

/// The parts of the program, in the order of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnsStage {
    Start,
    BeginTurn,
    AskRow,
    AskColumn,
    TestRange,
    TestFree,
    Refuse,
    Place,
    Display,
    Check,
    Switch,
}

#[derive(Clone)]
pub(crate) struct TurnsDetail {
    pub(crate) stage: TurnsStage,
    pub(crate) player: Player,
    /// At the last step of a program that ends, how it does.
    pub(crate) ending: Option<TurnsEnding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnsEnding {
    Win,
    Tie,
    /// With what the terminal shows of the error.
    Error(&'static str),
}

pub(crate) type TurnsStep = ProgramStep<TurnsDetail>;

/// The steps up to the end of the game, a crash, or the question that has no answer yet.
pub(crate) fn run(
    typed: &[String],
    bug: Option<TurnsBug>,
    language: CodeLanguage,
) -> Vec<TurnsStep> {
    let mut tracer = TurnsTracer {
        bug,
        language,
        typed,
        lines_read: 0,
        marks: [None; 9],
        player: Player::X,
        stage: TurnsStage::Start,
        trace: Vec::new(),
    };
    tracer.play();
    tracer.trace
}

/// The fewest lines with which the bug shows. It tries every move, and then every two moves.
pub(crate) fn shortest_input(bug: TurnsBug, language: CodeLanguage) -> Option<Vec<String>> {
    const NUMBERS: [&str; 4] = ["1", "0", "2", "-1"];
    let moves = || NUMBERS.into_iter().flat_map(|row| NUMBERS.map(|column| vec![row, column]));
    let pairs =
        moves().flat_map(|first| moves().map(move |second| [first.clone(), second].concat()));
    let mut inputs =
        moves().chain(pairs).map(|lines| lines.into_iter().map(str::to_owned).collect());
    inputs.find(|typed: &Vec<String>| {
        run(typed, Some(bug), language).iter().any(|step| step.mistake.is_some())
    })
}

#[derive(PartialEq)]
enum MoveResult {
    TurnIsOver,
    /// The program has crashed, or it waits for a line that is not typed yet.
    Stopped,
}

struct TurnsTracer<'a> {
    bug: Option<TurnsBug>,
    language: CodeLanguage,
    typed: &'a [String],
    lines_read: usize,
    marks: [Option<Player>; 9],
    player: Player,
    stage: TurnsStage,
    trace: Vec<TurnsStep>,
}

impl TurnsTracer<'_> {
    fn play(&mut self) {
        let sentence = if self.has(TurnsBug::OneList) {
            msg!("turns-start-one-list")
        } else {
            msg!("turns-start")
        };
        self.note("start", &[], sentence);
        self.display("first-display");
        while self.make_move() == MoveResult::TurnIsOver {
            self.stage = TurnsStage::Display;
            self.display("display");
            if self.is_over() {
                return;
            }
            self.stage = TurnsStage::Switch;
            let (player, next) = (self.player, self.player.opponent());
            self.note_with_player("switch", &[], msg!("turns-switch", player, next));
            self.player = next;
        }
    }

    fn display(&mut self, label: &'static str) {
        let picture = display::output(&display::run(&self.board(), self.language));
        self.note_with_player(label, &[], msg!("turns-display")).prints(&picture);
    }

    fn make_move(&mut self) -> MoveResult {
        let (player, greeting) = (self.player, format!("Player {}\n", self.player_name()));
        self.stage = TurnsStage::BeginTurn;
        self.note_with_player("move", &[], msg!("turns-move", player)).prints(&greeting);
        loop {
            let Some((row, column)) = self.ask_for_square() else { return MoveResult::Stopped };
            let values =
                [("row", VariableValue::Number(row)), ("col", VariableValue::Number(column))];
            if !self.test_range(row, column, &values) {
                self.refuse("refuse-range", &values).prints("No such square.\n");
                continue;
            }
            self.stage = TurnsStage::TestFree;
            let Some(square) = self.square_at(row, column) else {
                self.leave_array(&values);
                return MoveResult::Stopped;
            };
            if self.has(TurnsBug::Overwrite) || self.test_free(square, &values) {
                self.place(square, row < 0 || column < 0, &values);
                return MoveResult::TurnIsOver;
            }
            let (loses_turn, right) = (self.has(TurnsBug::TurnLost), self.asked_again());
            let step = self.refuse("refuse-taken", &values).prints("Already taken.\n");
            if loses_turn {
                step.mistake = Some(BugEffect { wrong: msg!("turns-turn-lost", player), right });
                return MoveResult::TurnIsOver;
            }
        }
    }

    /// Asks until it has two numbers. `None` if the program stops first.
    fn ask_for_square(&mut self) -> Option<(i32, i32)> {
        loop {
            self.stage = TurnsStage::AskRow;
            self.note("row", &[], msg!("turns-row")).prints("Row? ").awaits_move = true;
            let text = self.read_line()?;
            if self.has(TurnsBug::NoInt) {
                self.compare_text(text);
                return None;
            }
            let Some(row) = self.number_in(&text) else { continue };
            let sentence = msg!("turns-column", text, row);
            let text = self.ask_for_column(VariableValue::Number(row), sentence)?;
            if let Some(column) = self.number_in(&text) {
                return Some((row, column));
            }
        }
    }

    fn ask_for_column(&mut self, row: VariableValue, sentence: Message) -> Option<String> {
        self.stage = TurnsStage::AskColumn;
        self.note("column", &[("row", row)], sentence).prints("Column? ");
        self.read_line()
    }

    fn read_line(&mut self) -> Option<String> {
        let line = self.typed.get(self.lines_read)?.clone();
        self.lines_read += 1;
        Some(line)
    }

    /// `None` if the text is refused.
    fn number_in(&mut self, text: &str) -> Option<i32> {
        // Python lets an underscore stand between two digits.
        let is_grouped =
            self.language == CodeLanguage::Python && regex!(r"^[+-]?\d+(_\d+)+$").is_match(text);
        let number =
            if is_grouped { text.replace('_', "").parse().ok() } else { text.parse().ok() };
        if number.is_none() {
            let sentence = msg!("turns-not-number", text, player = self.player);
            self.refuse("refuse-text", &[]).prints("Not a number.\n").sentence = sentence;
        }
        number
    }

    /// With no `int()`, the program takes any text for a row, and crashes when it tests that.
    fn compare_text(&mut self, row: String) {
        let sentence = msg!("turns-column-after-text", text = &row);
        let wrong = msg!("turns-compares-text", text = &row);
        let row = VariableValue::Text(row);
        if let Some(column) = self.ask_for_column(row.clone(), sentence) {
            self.stage = TurnsStage::TestRange;
            let values = [("row", row), ("col", VariableValue::Text(column))];
            self.fail(
                "range",
                &values,
                "TypeError",
                BugEffect { wrong, right: msg!("turns-compares-numbers") },
            );
        }
    }

    fn leave_array(&mut self, values: StepVariables) {
        let (error, wrong) = match self.language {
            CodeLanguage::Python => ("IndexError", msg!("turns-crashes")),
            // The console is narrow, so these take two lines.
            CodeLanguage::Java => ("ArrayIndexOutOf\nBoundsException", msg!("turns-crashes")),
            CodeLanguage::Rust => ("index out\nof bounds", msg!("turns-crashes")),
            // C++ does not test an index, so anything may happen.
            CodeLanguage::Cpp => ("", msg!("turns-leaves-array")),
        };
        self.fail("free", values, error, BugEffect { wrong, right: self.asked_again() });
    }

    fn test_range(&mut self, row: i32, column: i32, values: StepVariables) -> bool {
        self.stage = TurnsStage::TestRange;
        let is_inside = (0..3).contains(&row) && (0..3).contains(&column);
        let passes = is_inside || (self.has(TurnsBug::MinusOne) && row < 3 && column < 3);
        let sentence = match (is_inside, passes) {
            (true, _) => msg!("turns-in-range", row, column),
            (false, true) => msg!("turns-not-above", row, column),
            (false, false) => msg!("turns-out-of-range", row, column),
        };
        self.note_with_player("range", values, sentence).asks(msg!("turns-ask-range", row, column));
        passes
    }

    fn test_free(&mut self, square: Square, values: StepVariables) -> bool {
        let (is_free, name) = (self.marks[square.index()].is_none(), element(square));
        let question = msg!("lesson-ask-free", square = &name);
        let sentence = if is_free {
            msg!("lesson-square-free", square = name)
        } else {
            msg!("turns-taken", square = name)
        };
        self.note_with_player("free", values, sentence).asks(question).lights([square]);
        is_free
    }

    fn place(&mut self, square: Square, has_negative_index: bool, values: StepVariables) {
        let (player, name) = (self.player, element(square));
        let takes = msg!("turns-takes", player, square = &name);
        let mut squares = vec![square];
        let mistake = if self.has(TurnsBug::OneList) {
            squares = Square::all().filter(|each| each.column() == square.column()).collect();
            Some(BugEffect { wrong: msg!("turns-fills-column", player), right: takes })
        } else if has_negative_index || self.marks[square.index()].is_some() {
            Some(BugEffect { wrong: takes, right: self.asked_again() })
        } else {
            None
        };
        for square in &squares {
            self.marks[square.index()] = Some(player);
        }
        self.stage = TurnsStage::Place;
        let sentence = msg!("turns-place", player, square = name);
        self.note_with_player("place", values, sentence).lights(squares).mistake = mistake;
    }

    /// Java has a method for a win and one for a tie. The others have one function for both.
    fn is_over(&mut self) -> bool {
        self.stage = TurnsStage::Check;
        let result = check::on_grid(&self.board(), None).answer();
        let (function, value) = result.returned_in(self.language);
        let label = if self.language == CodeLanguage::Java && result != CheckResult::Win {
            let question = msg!("turns-ask-check", function = "checkWin");
            self.note_with_player("check", &[], msg!("turns-no-win")).asks(question);
            "check-draw"
        } else {
            "check"
        };
        let sentence = if result == CheckResult::NotOver {
            msg!("turns-check-goes-on", function, value)
        } else {
            msg!("turns-check-over", function, value)
        };
        self.note_with_player(label, &[], sentence).asks(msg!("turns-ask-check", function));
        let (label, ending, words) = match result {
            CheckResult::Win => {
                ("win", TurnsEnding::Win, format!("Player {} wins\n", self.player_name()))
            }
            CheckResult::Tie => ("tie", TurnsEnding::Tie, "Tie\n".to_owned()),
            CheckResult::NotOver => return false,
        };
        self.note_with_player(label, &[], msg!("turns-announce")).prints(&words).detail.ending =
            Some(ending);
        true
    }

    /// In Python, a negative index counts from the end.
    fn square_at(&self, row: i32, column: i32) -> Option<Square> {
        let is_python = self.language == CodeLanguage::Python;
        let index =
            |number| usize::try_from(if number < 0 && is_python { number + 3 } else { number });
        Square::at(index(row).ok()?, index(column).ok()?)
    }

    fn has(&self, bug: TurnsBug) -> bool {
        self.bug == Some(bug)
    }

    fn board(&self) -> Board {
        Board::for_drawing(Player::X, |square| self.marks[square.index()])
    }

    /// As the program prints it. The Java lab's players are 1 and 2.
    fn player_name(&self) -> String {
        if self.language == CodeLanguage::Java {
            self.language.value(Some(self.player))
        } else {
            self.player.to_string()
        }
    }

    fn asked_again(&self) -> Message {
        msg!("turns-asked-again", player = self.player)
    }

    fn refuse(&mut self, label: &'static str, values: StepVariables) -> &mut TurnsStep {
        self.stage = TurnsStage::Refuse;
        self.note_with_player(label, values, msg!("turns-refuse", player = self.player))
    }

    fn fail(
        &mut self,
        label: &'static str,
        values: StepVariables,
        error: &'static str,
        effect: BugEffect,
    ) {
        let step = self.note_with_player(label, values, effect.wrong.clone());
        step.mistake = Some(effect);
        step.detail.ending = Some(TurnsEnding::Error(error));
    }

    fn note_with_player(
        &mut self,
        label: &'static str,
        values: StepVariables,
        sentence: Message,
    ) -> &mut TurnsStep {
        self.note(
            label,
            &[&[("player", VariableValue::Mark(self.player))], values].concat(),
            sentence,
        )
    }

    fn note(
        &mut self,
        label: &'static str,
        values: StepVariables,
        sentence: Message,
    ) -> &mut TurnsStep {
        let detail = TurnsDetail { stage: self.stage, player: self.player, ending: None };
        let step =
            ProgramStep::new(ListingStep::new(label, values), sentence, self.board(), detail);
        self.trace.push_mut(ProgramStep { inputs_read: self.lines_read, ..step })
    }
}

/// The console labs know a square by its indices, as in `board[1][2]`.
fn element(square: Square) -> String {
    CodeLanguage::element(BoardKind::Grid, square.index())
}
