//! The steps from a click to a mark, in whole pixels.

use super::listing::{LessonBug, ListingStep, VariableValue};
use crate::rules::{Board, Player, Square};

/// It divides first and tests the indices, instead of testing the point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DivideFirstBug;

impl LessonBug for DivideFirstBug {
    const ALL: &[DivideFirstBug] = &[DivideFirstBug];

    fn tag(self) -> &'static str {
        "divide-first"
    }

    fn title(self) -> &'static str {
        "Bug: divides first"
    }

    fn reason(self) -> &'static str {
        "Just left of the board or above it, the index is 0, and not −1."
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
    pub(crate) sentence: String,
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
            self.note(label, &values, format!("{sum} is {index} once its fraction is cut off."));
        }
        let square = click.square(bug);
        if bug.is_some() {
            let indices = [("row", click.row()), ("col", click.column())];
            let verdict = if square.is_some() { "Both indices are" } else { "An index is not" };
            self.note("test-indices", &indices, format!("{verdict} from 0 to 2."));
            if square.is_none() {
                self.note("miss-indices", &indices, "So the click does nothing.".to_owned());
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
        let verdict = if is_inside { "is" } else { "is not" };
        let last = edge + 3 * size - 1;
        self.note(test, &values, format!("{axis} = {point} {verdict} between {edge} and {last}."));
        if !is_inside {
            self.note(miss, &values, "The click is off the board, so it does nothing.".to_owned());
        }
        is_inside.then_some(())
    }

    fn place(&mut self, square: Square, board: &Board) {
        let Click { left, top, size, .. } = self.click;
        let (row, column) = (self.click.row(), self.click.column());
        let indices = [("row", row), ("col", column)];
        if board.mark_at(square).is_some() {
            return self.note(
                "free",
                &indices,
                format!("{square} is taken, so the click does nothing."),
            );
        }
        self.note("free", &indices, format!("{square} is free."));
        self.note("place", &indices, "The array gets the mark. Nothing is drawn yet.".to_owned());
        let (cx, cy) = (left + column * size + size / 2, top + row * size + size / 2);
        self.knows_centre = true;
        let values = [("left", left), ("col", column), ("size", size)];
        self.note(
            "centre-x",
            &values,
            format!("The centre is half a square further right, at {cx}."),
        );
        let values = [("top", top), ("row", row), ("size", size)];
        self.note("centre-y", &values, format!("It is half a square further down, at {cy}."));

        let values = [("cx", cx), ("cy", cy), ("r", size / 4)];
        if board.to_move() == Player::X {
            self.note(
                "first-arm",
                &values,
                "The first arm will run from r before the centre to r after it.".to_owned(),
            );
        }
        self.is_placed = true;
        match board.to_move() {
            Player::X => self.note(
                "second-arm",
                &values,
                "The other arm crosses it at the centre.".to_owned(),
            ),
            Player::O => {
                self.note("circle", &values, "An O is a circle about the centre.".to_owned());
            }
        }
    }

    fn note(&mut self, label: &'static str, values: &[(&'static str, i32)], sentence: String) {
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
