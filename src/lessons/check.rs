//! The steps of `check`, on 3x3 and on 4x4x4.

use super::listing::{LessonBug, ListingStep, VariableValue};
use crate::game::Game;
use crate::notation::CodeLanguage;
use crate::rules::{Board, Cell, Cube, LINES, Place, Position, Square};
use crate::words::{Message, msg, verbatim};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CheckBug {
    TieFirst,
    OneDiagonal,
    BlanksWin,
}

impl LessonBug for CheckBug {
    const ALL: &[CheckBug] = &[CheckBug::TieFirst, CheckBug::OneDiagonal, CheckBug::BlanksWin];

    fn tag(self) -> &'static str {
        match self {
            CheckBug::TieFirst => "tie-first",
            CheckBug::OneDiagonal => "one-diagonal",
            CheckBug::BlanksWin => "blanks",
        }
    }

    fn title(self) -> Message {
        match self {
            CheckBug::TieFirst => msg!("bug-tie-first"),
            CheckBug::OneDiagonal => msg!("bug-one-diagonal"),
            CheckBug::BlanksWin => msg!("bug-blanks"),
        }
    }

    fn reason(self) -> Message {
        match self {
            CheckBug::TieFirst => msg!("bug-tie-first-reason"),
            CheckBug::OneDiagonal => msg!("bug-one-diagonal-reason"),
            CheckBug::BlanksWin => msg!("bug-blanks-reason"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckResult {
    Win,
    Tie,
    NotOver,
}

impl CheckResult {
    /// The function that decides it, and what that returns. The Java lab has two methods for this.
    pub(crate) fn returned_in(self, language: CodeLanguage) -> (&'static str, &'static str) {
        match (self, language) {
            (CheckResult::Win, CodeLanguage::Java) => ("checkWin", "true"),
            (CheckResult::Tie, CodeLanguage::Java) => ("checkDraw", "true"),
            (CheckResult::NotOver, CodeLanguage::Java) => ("checkDraw", "false"),
            (CheckResult::Win, CodeLanguage::Rust) => ("check", "Some(\"win\")"),
            (CheckResult::Tie, CodeLanguage::Rust) => ("check", "Some(\"tie\")"),
            (CheckResult::Win, _) => ("check", "\"win\""),
            (CheckResult::Tie, _) => ("check", "\"tie\""),
            (CheckResult::NotOver, CodeLanguage::Cpp) => ("check", "\"\""),
            (CheckResult::NotOver, _) => ("check", "None"),
        }
    }

    /// The value, or words where a value alone would not tell a win from a tie.
    pub(crate) fn shown_in(self, language: CodeLanguage) -> Message {
        match (self, language) {
            (CheckResult::Win, CodeLanguage::Java) => msg!("check-a-win"),
            (CheckResult::Tie, CodeLanguage::Java) => msg!("check-a-tie"),
            (CheckResult::NotOver, CodeLanguage::Java) => msg!("check-not-over"),
            _ => verbatim(self.returned_in(language).1),
        }
    }
}

/// One of the tests that `check` may come to. `M` is a square or a cell.
#[derive(Clone)]
pub(crate) struct CheckCondition<M> {
    pub(crate) step: ListingStep,
    /// The line that it looks at, or `None` if it asks whether the board is full.
    pub(crate) line: Option<Vec<M>>,
    pub(crate) is_true: bool,
    /// The label of the `return` under it.
    then: &'static str,
}

/// One call of `check`.
pub(crate) struct CheckTrace<M> {
    /// Every test in the function, in order. Those after the first true one never run.
    pub(crate) tests: Vec<CheckCondition<M>>,
}

impl<M> CheckTrace<M> {
    fn deciding_test(&self) -> Option<&CheckCondition<M>> {
        self.tests.iter().find(|test| test.is_true)
    }

    /// How many tests run. One more step returns the answer.
    pub(crate) fn tests_run(&self) -> usize {
        self.tests.iter().position(|test| test.is_true).map_or(self.tests.len(), |index| index + 1)
    }

    pub(crate) fn answer(&self) -> CheckResult {
        match self.deciding_test() {
            Some(CheckCondition { line: Some(_), .. }) => CheckResult::Win,
            Some(_) => CheckResult::Tie,
            None => CheckResult::NotOver,
        }
    }

    /// The step of this number, from 0 to [`CheckTrace::tests_run`].
    pub(crate) fn step(&self, number: usize) -> ListingStep {
        match self.deciding_test() {
            _ if number < self.tests_run() => self.tests[number].step.clone(),
            Some(test) => ListingStep::new(test.then, &test.step.values),
            None => ListingStep::new("none", &[]),
        }
    }
}

fn test_for_full<P: Position>(position: &P) -> CheckCondition<P::Move> {
    let is_true = P::Move::all().all(|place| position.mark_at(place).is_some());
    CheckCondition { step: ListingStep::new("full", &[]), line: None, is_true, then: "tie" }
}

fn are_equal<P: Position>(position: &P, line: &[P::Move]) -> bool {
    line.iter().all(|&place| position.mark_at(place) == position.mark_at(line[0]))
}

pub(crate) fn on_grid(board: &Board, bug: Option<CheckBug>) -> CheckTrace<Square> {
    let mut tests = Vec::new();
    for (index, line) in (0..).zip(LINES) {
        let mut squares = line.squares.to_vec();
        squares.sort_by_key(|square| square.index());
        let (step, then) = match index {
            0..3 => (ListingStep::new("row", &[("r", VariableValue::Number(index))]), "row-wins"),
            3..6 => (
                ListingStep::new("column", &[("c", VariableValue::Number(index - 3))]),
                "column-wins",
            ),
            6 => (ListingStep::new("diagonal", &[]), "diagonal-wins"),
            _ if bug == Some(CheckBug::OneDiagonal) => continue,
            _ => (ListingStep::new("other", &[]), "other-wins"),
        };
        let counts = board.mark_at(squares[0]).is_some() || bug == Some(CheckBug::BlanksWin);
        let is_true = counts && are_equal(board, &squares);
        tests.push(CheckCondition { step, line: Some(squares), is_true, then });
    }
    let place_of_tie = if bug == Some(CheckBug::TieFirst) { 0 } else { tests.len() };
    tests.insert(place_of_tie, test_for_full(board));
    CheckTrace { tests }
}

/// A shortest game after which the bug gives a wrong answer. It tries every game of one move, then
/// every game of two, and so on.
pub(crate) fn shortest_game(bug: CheckBug) -> Option<Game<Board>> {
    let mut games = vec![Game::<Board>::default()];
    let mut seen = std::collections::HashSet::new();
    while !games.is_empty() {
        let mut longer = Vec::new();
        for game in &games {
            for (square, board) in
                game.position().successors().filter(|&(_, board)| seen.insert(board))
            {
                let mut game = game.clone();
                game.add_move(square).ok()?;
                if on_grid(&board, Some(bug)).answer() != on_grid(&board, None).answer() {
                    return Some(game);
                }
                longer.push(game);
            }
        }
        games = longer;
    }
    None
}

/// In the cube's listing, an index that runs from 0 to 3 along a line, and one that runs back.
const UP: usize = 4;
const DOWN: usize = 5;

pub(crate) fn on_cube(cube: &Cube) -> CheckTrace<Cell> {
    let mut tests = Vec::new();
    let mut test = |label, then, variables: [(&'static str, usize); 2], indices: [usize; 3]| {
        let line = cells_along(indices);
        let is_true = cube.mark_at(line[0]).is_some() && are_equal(cube, &line);
        let step =
            ListingStep::new(label, &variables.map(|(name, index)| (name, index_value(index))));
        tests.push(CheckCondition { step, line: Some(line), is_true, then });
    };
    for a in 0..4 {
        for b in 0..4 {
            test("row", "row-wins", [("a", a), ("b", b)], [a, b, UP]);
            test("column", "column-wins", [("a", a), ("b", b)], [a, UP, b]);
            test("pillar", "pillar-wins", [("a", a), ("b", b)], [UP, a, b]);
        }
    }
    for a in 0..4 {
        for d in [UP, DOWN] {
            test("flat", "flat-wins", [("a", a), ("d", d)], [a, UP, d]);
            test("front", "front-wins", [("a", a), ("d", d)], [UP, a, d]);
            test("side", "side-wins", [("a", a), ("d", d)], [UP, d, a]);
        }
    }
    for c in [UP, DOWN] {
        for d in [UP, DOWN] {
            test("corners", "corners-wins", [("c", c), ("d", d)], [UP, c, d]);
        }
    }
    tests.push(test_for_full(cube));
    CheckTrace { tests }
}

fn cells_along([layer, row, column]: [usize; 3]) -> Vec<Cell> {
    let at = |index, i| match index {
        UP => i,
        DOWN => 3 - i,
        fixed => fixed,
    };
    (0..4).filter_map(|i| Cell::at(at(layer, i), at(row, i), at(column, i))).collect()
}

fn index_value(index: usize) -> VariableValue {
    match index {
        UP => VariableValue::Constant("UP", UP as i32),
        DOWN => VariableValue::Constant("DOWN", DOWN as i32),
        fixed => VariableValue::Number(fixed as i32),
    }
}
