//! The steps of a whole game in the console, for the lines that are typed at it.

use super::listing::{LessonBug, ListingStep, VariableValue};
use crate::notation::CodeLanguage;
use crate::rules::{Board, Outcome, Place, Player, Position, Square};
use crate::words::{Message, msg};

/// The listings read no longer a number, so that it fits an `int`.
pub(crate) const MAX_DIGITS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnsBug {
    MinusOne,
    Overwrite,
    TurnLost,
}

impl LessonBug for TurnsBug {
    const ALL: &[TurnsBug] = &[TurnsBug::MinusOne, TurnsBug::Overwrite, TurnsBug::TurnLost];

    fn tag(self) -> &'static str {
        match self {
            TurnsBug::MinusOne => "minus-one",
            TurnsBug::Overwrite => "overwrite",
            TurnsBug::TurnLost => "turn-lost",
        }
    }

    fn title(self) -> Message {
        match self {
            TurnsBug::MinusOne => msg!("bug-minus-one"),
            TurnsBug::Overwrite => msg!("bug-overwrite"),
            TurnsBug::TurnLost => msg!("bug-turn-lost"),
        }
    }

    fn reason(self) -> Message {
        match self {
            TurnsBug::MinusOne => msg!("bug-minus-one-reason"),
            TurnsBug::Overwrite => msg!("bug-overwrite-reason"),
            TurnsBug::TurnLost => msg!("bug-turn-lost-reason"),
        }
    }
}

/// What a step does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TurnsEvent {
    Display,
    Ask,
    TestNumber {
        text: String,
        is_number: bool,
    },
    TestRange {
        number: i32,
        passes: bool,
    },
    TestFree {
        square: Square,
        is_free: bool,
    },
    /// The test for a free square, with an index that the array lacks.
    LeaveArray {
        row: i32,
        column: i32,
    },
    Refuse(TurnsInputError),
    Place(Square),
    Check(Option<Outcome>),
    Announce,
    Switch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnsInputError {
    Text,
    Range,
    Taken,
}

/// A step, and how things stand once it is taken.
#[derive(Clone)]
pub(crate) struct TurnsStep {
    pub(crate) step: ListingStep,
    pub(crate) event: TurnsEvent,
    /// With a bug, it may be one that no game reaches.
    pub(crate) board: Board,
    pub(crate) player: Player,
    pub(crate) printed: String,
    pub(crate) lines_read: usize,
    /// The right program would refuse the last line and ask again, and this step does not.
    pub(crate) is_wrong: bool,
}

struct TurnsTracer<'a> {
    bug: Option<TurnsBug>,
    language: CodeLanguage,
    typed: &'a [String],
    lines_read: usize,
    marks: [Option<Player>; 9],
    player: Player,
    trace: Vec<TurnsStep>,
}

/// The steps up to the end of the game, a crash, or the question that has no answer yet.
pub(crate) fn run(
    typed: &[String],
    bug: Option<TurnsBug>,
    language: CodeLanguage,
) -> Vec<TurnsStep> {
    let (marks, trace) = ([None; 9], Vec::new());
    let mut run =
        TurnsTracer { bug, language, typed, lines_read: 0, marks, player: Player::X, trace };
    run.play();
    run.trace
}

/// The fewest lines after which the bug leaves the game in another state than the right program.
pub(crate) fn shortest_input(bug: TurnsBug, language: CodeLanguage) -> Option<Vec<String>> {
    const MAX_LINES: usize = 3;
    let end = |typed: &[String], bug| {
        run(typed, bug, language).pop().map(|step| (step.event, step.board, step.player))
    };
    let mut inputs = vec![Vec::new()];
    for _ in 0..MAX_LINES {
        let longer =
            |typed: Vec<String>| (0..=10).map(move |key| [&typed[..], &[key.to_string()]].concat());
        inputs = inputs.into_iter().flat_map(longer).collect();
        if let Some(found) = inputs.iter().find(|typed| end(typed, Some(bug)) != end(typed, None)) {
            return Some(found.clone());
        }
    }
    None
}

impl TurnsTracer<'_> {
    fn play(&mut self) {
        loop {
            self.note("display", TurnsEvent::Display, &[]).printed = self.picture();
            if self.make_move().is_none() {
                return;
            }
            let outcome = self.board().outcome();
            self.note("check", TurnsEvent::Check(outcome), &[]);
            if let Some(outcome) = outcome {
                let result = if outcome == Outcome::Tie { "tie" } else { "win" };
                let values = [("result", VariableValue::Text(result.to_owned()))];
                self.note("announce", TurnsEvent::Announce, &values).printed =
                    format!("Result: {result}\n");
                return;
            }
            self.note("switch", TurnsEvent::Switch, &[]);
            self.player = self.player.opponent();
        }
    }

    /// `None` if the program gets no further.
    fn make_move(&mut self) -> Option<()> {
        loop {
            self.note("ask", TurnsEvent::Ask, &[]).printed = format!("{}, 1 to 9? ", self.player);
            let text = self.typed.get(self.lines_read)?.clone();
            self.lines_read += 1;
            let Some(number) = self.number_in(text) else { continue };
            let is_in_range = (1..=9).contains(&number);
            let passes = is_in_range || (number < 1 && self.has(TurnsBug::MinusOne));
            let n = ("n", VariableValue::Number(number));
            self.note("range", TurnsEvent::TestRange { number, passes }, std::slice::from_ref(&n));
            if !passes {
                self.refuse("refuse-range", TurnsInputError::Range, &[n]);
                continue;
            }

            let (row, column) = self.indices(number);
            let values =
                [n, ("row", VariableValue::Number(row)), ("col", VariableValue::Number(column))];
            let Some(square) = self.square_at(row, column) else {
                self.note("free", TurnsEvent::LeaveArray { row, column }, &values).is_wrong = true;
                return None;
            };
            let is_free = self.marks[square.index()].is_none();
            if !self.has(TurnsBug::Overwrite) {
                self.note("free", TurnsEvent::TestFree { square, is_free }, &values);
            }
            if is_free || self.has(TurnsBug::Overwrite) {
                self.marks[square.index()] = Some(self.player);
                self.note("place", TurnsEvent::Place(square), &values).is_wrong =
                    !is_free || !is_in_range;
                return Some(());
            }
            let loses_turn = self.has(TurnsBug::TurnLost);
            self.refuse("refuse-taken", TurnsInputError::Taken, &values).is_wrong = loses_turn;
            if loses_turn {
                return Some(());
            }
        }
    }

    /// `None` if the text is refused.
    fn number_in(&mut self, text: String) -> Option<i32> {
        let digits = text.strip_prefix('-').unwrap_or(&text);
        let is_plain =
            digits.len() <= MAX_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit());
        let number = if is_plain { text.parse().ok() } else { None };
        let values = [("text", VariableValue::Text(text.clone()))];
        self.note("number", TurnsEvent::TestNumber { text, is_number: number.is_some() }, &values);
        if number.is_none() {
            self.refuse("refuse-text", TurnsInputError::Text, &values);
        }
        number
    }

    /// Python rounds a quotient down, and the others round it towards zero.
    fn indices(&self, number: i32) -> (i32, i32) {
        let index = number - 1;
        if self.language == CodeLanguage::Python {
            (index.div_euclid(3), index.rem_euclid(3))
        } else {
            (index / 3, index % 3)
        }
    }

    /// In Python, a negative index counts from the end.
    fn square_at(&self, row: i32, column: i32) -> Option<Square> {
        let row = if row < 0 && self.language == CodeLanguage::Python { row + 3 } else { row };
        Square::at(row.try_into().ok()?, column.try_into().ok()?)
    }

    fn has(&self, bug: TurnsBug) -> bool {
        self.bug == Some(bug)
    }

    fn board(&self) -> Board {
        Board::for_drawing(Player::X, |square| self.marks[square.index()])
    }

    fn picture(&self) -> String {
        let letters = self.marks.map(|mark| mark.map_or(' ', Player::letter).to_string());
        letters.chunks(3).map(|row| row.join("|") + "\n").collect()
    }

    fn refuse(
        &mut self,
        label: &'static str,
        why: TurnsInputError,
        values: &[(&'static str, VariableValue)],
    ) -> &mut TurnsStep {
        let step = self.note(label, TurnsEvent::Refuse(why), values);
        step.printed += match why {
            TurnsInputError::Text => "That is not a number.\n",
            TurnsInputError::Range => "That is not a square.\n",
            TurnsInputError::Taken => "That square is taken.\n",
        };
        step
    }

    fn note(
        &mut self,
        label: &'static str,
        event: TurnsEvent,
        values: &[(&'static str, VariableValue)],
    ) -> &mut TurnsStep {
        let values = [&[("player", VariableValue::Mark(self.player))], values].concat();
        self.trace.push_mut(TurnsStep {
            step: ListingStep { label, values },
            event,
            board: self.board(),
            player: self.player,
            printed: String::new(),
            lines_read: self.lines_read,
            is_wrong: false,
        })
    }
}
