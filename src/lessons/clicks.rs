//! The steps from a click to a mark, in whole pixels.

use super::listing::{LessonBug, ListingStep, VariableValue};
use crate::rules::{Board, Player, Square};
use crate::words::{Message, msg, place_title};

/// It divides first and tests the indices, instead of testing the point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DivideFirstBug;

impl LessonBug for DivideFirstBug {
    const ALL: &[DivideFirstBug] = &[DivideFirstBug];

    fn tag(self) -> &'static str {
        "divide-first"
    }

    fn title(self) -> Message {
        msg!("bug-divide-first")
    }

    fn reason(self) -> Message {
        msg!("bug-divide-first-reason")
    }
}

/// A click, and where the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Click {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) left: i32,
    pub(crate) top: i32,
    /// The side of a square. It is above 0.
    pub(crate) size: i32,
}

/// A step, and what to say of it.
pub(crate) struct ClickStep {
    pub(crate) step: ListingStep,
    pub(crate) sentence: Message,
    pub(crate) knows_centre: bool,
    pub(crate) is_placed: bool,
}

impl Click {
    pub(crate) fn is_x_inside(self) -> bool {
        (self.left..self.left + 3 * self.size).contains(&self.x)
    }

    pub(crate) fn is_y_inside(self) -> bool {
        (self.top..self.top + 3 * self.size).contains(&self.y)
    }

    /// Integer division cuts towards zero, so just outside the board this is 0, and not -1.
    pub(crate) fn column(self) -> i32 {
        (self.x - self.left) / self.size
    }

    pub(crate) fn row(self) -> i32 {
        (self.y - self.top) / self.size
    }

    pub(crate) fn square(self, bug: Option<DivideFirstBug>) -> Option<Square> {
        if bug.is_none() && !(self.is_x_inside() && self.is_y_inside()) {
            return None;
        }
        Square::at(self.row().try_into().ok()?, self.column().try_into().ok()?)
    }

    /// The first click, of those this far outside each edge, that the bug gets wrong.
    pub(crate) fn exposing(self, distance: i32) -> Option<Click> {
        let Click { left, top, size, .. } = self;
        let (near, along, far) = (-distance, 5 * size / 4, 3 * size + distance);
        let offsets = [(far, along), (along, far), (near, along), (along, near)];
        let mut clicks =
            offsets.into_iter().map(|(x, y)| Click { x: left + x, y: top + y, ..self });
        clicks.find(|click| click.square(Some(DivideFirstBug)) != click.square(None))
    }

    pub(crate) fn run(self, board: &Board, bug: Option<DivideFirstBug>) -> Vec<ClickStep> {
        let mut run =
            ClickTracer { click: self, trace: Vec::new(), knows_centre: false, is_placed: false };
        if let Some(square) = run.find_square(bug) {
            run.place(square, board);
        }
        run.trace
    }
}

struct ClickTracer {
    click: Click,
    trace: Vec<ClickStep>,
    knows_centre: bool,
    is_placed: bool,
}

impl ClickTracer {
    fn find_square(&mut self, bug: Option<DivideFirstBug>) -> Option<Square> {
        let click = self.click;
        let across = [("x", click.x), ("left", click.left), ("size", click.size)];
        let down = [("y", click.y), ("top", click.top), ("size", click.size)];
        if bug.is_none() {
            self.test_bounds(["test-x", "miss-x"], across, click.is_x_inside())?;
            self.test_bounds(["test-y", "miss-y"], down, click.is_y_inside())?;
        }
        for (label, values, index) in
            [("column", across, click.column()), ("row", down, click.row())]
        {
            let [(_, point), (_, edge), (_, size)] = values;
            let sum = format!("({point} − {edge}) / {size}");
            self.note(label, &values, msg!("clicks-quotient", sum, index));
        }
        let square = click.square(bug);
        if bug.is_some() {
            let indices = [("row", click.row()), ("col", click.column())];
            let verdict = if square.is_some() {
                msg!("clicks-indices-inside")
            } else {
                msg!("clicks-index-outside")
            };
            self.note("test-indices", &indices, verdict);
            if square.is_none() {
                self.note("miss-indices", &indices, msg!("clicks-nothing"));
            }
        }
        square
    }

    /// `None` if the function returns.
    fn test_bounds(
        &mut self,
        [test, miss]: [&'static str; 2],
        values: [(&'static str, i32); 3],
        is_inside: bool,
    ) -> Option<()> {
        let [(axis, point), (_, edge), (_, size)] = values;

        let last = edge + 3 * size - 1;
        let verdict = if is_inside {
            msg!("clicks-between", axis, point, edge, last)
        } else {
            msg!("clicks-not-between", axis, point, edge, last)
        };
        self.note(test, &values, verdict);
        if !is_inside {
            self.note(miss, &values, msg!("clicks-miss"));
        }
        is_inside.then_some(())
    }

    fn place(&mut self, square: Square, board: &Board) {
        let Click { left, top, size, .. } = self.click;
        let (row, column) = (self.click.row(), self.click.column());
        let indices = [("row", row), ("col", column)];
        if board.mark_at(square).is_some() {
            return self.note("free", &indices, msg!("clicks-taken", square = place_title(square)));
        }
        self.note("free", &indices, msg!("lesson-square-free", square = place_title(square)));
        self.note("place", &indices, msg!("clicks-stored"));
        let (cx, cy) = (left + column * size + size / 2, top + row * size + size / 2);
        self.knows_centre = true;
        let values = [("left", left), ("col", column), ("size", size)];
        self.note("centre-x", &values, msg!("clicks-centre-x", cx));
        let values = [("top", top), ("row", row), ("size", size)];
        self.note("centre-y", &values, msg!("clicks-centre-y", cy));

        let values = [("cx", cx), ("cy", cy), ("r", size / 4)];
        if board.to_move() == Player::X {
            self.note("first-arm", &values, msg!("clicks-first-arm"));
        }
        self.is_placed = true;
        match board.to_move() {
            Player::X => self.note("second-arm", &values, msg!("clicks-second-arm")),
            Player::O => {
                self.note("circle", &values, msg!("clicks-circle"));
            }
        }
    }

    fn note(&mut self, label: &'static str, values: &[(&'static str, i32)], sentence: Message) {
        let values =
            values.iter().map(|&(name, number)| (name, VariableValue::Number(number))).collect();
        self.trace.push(ClickStep {
            step: ListingStep { label, values },
            sentence,
            knows_centre: self.knows_centre,
            is_placed: self.is_placed,
        });
    }
}
