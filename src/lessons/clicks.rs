//! The steps of a game with the mouse: from a click to a square, and from the square to its mark.

use super::listing::{LessonBug, ListingStep, VariableValue};
use super::run::{BugEffect, ProgramStep, StepVariables};
use crate::notation::CodeLanguage;
use crate::rules::{Board, Place, Player, Position, Square};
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

/// A click, and where the board is, in whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Click {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) left: i32,
    pub(crate) top: i32,
    /// The side of a square. It is above 0.
    pub(crate) size: i32,
}

/// Where the listings have their board.
pub(crate) const LEFT: i32 = 50;
pub(crate) const TOP: i32 = 80;
pub(crate) const SIZE: i32 = 100;

impl Click {
    fn in_listing([x, y]: Pixel) -> Click {
        Click { x, y, left: LEFT, top: TOP, size: SIZE }
    }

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

    /// What the bug makes of a click that is off the board, if it takes it for a square.
    pub(crate) fn mistake(self, bug: Option<DivideFirstBug>) -> Option<BugEffect> {
        let wrong = self.square(bug).filter(|_| self.square(None).is_none())?;
        Some(BugEffect { wrong: place_title(wrong), right: msg!("clicks-off-board") })
    }
}

/// A point in the listings' window.
pub(crate) type Pixel = [i32; 2];

/// What one call of the graphics library draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PenStroke {
    Line(Pixel, Pixel),
    Circle { centre: Pixel, radius: i32 },
}

#[derive(Clone, Default)]
pub(crate) struct ClicksDetail {
    /// The click that is being handled.
    pub(crate) point: Option<Pixel>,
    /// The centre of its square, once that is known.
    pub(crate) centre: Option<Pixel>,
    /// What has been drawn so far of a mark, or else the grid line that is being drawn.
    pub(crate) strokes: Vec<PenStroke>,
    /// Whether the step only draws again what the window showed before.
    pub(crate) is_repeat: bool,
}

/// Its `board` has the marks that are drawn, which may be one fewer than the program holds.
pub(crate) type ClicksStep = ProgramStep<ClicksDetail>;

/// The steps up to the wait for one more click.
pub(crate) fn run(
    clicks: &[Pixel],
    bug: Option<DivideFirstBug>,
    language: CodeLanguage,
) -> Vec<ClicksStep> {
    let mut tracer = ClicksTracer {
        bug,
        language,
        marks: [None; 9],
        drawn: [None; 9],
        player: Player::X,
        clicks_read: 0,
        detail: ClicksDetail::default(),
        trace: Vec::new(),
    };
    tracer.note("empty", &[], msg!("clicks-empty"));
    tracer.note("first", &[], msg!("clicks-first"));
    tracer.draw_and_wait();
    for &click in clicks {
        tracer.clicks_read += 1;
        tracer.mouse_pressed(Click::in_listing(click));
        tracer.draw_and_wait();
    }
    tracer.trace
}

/// A click in the listings' window that the bug gets wrong.
pub(crate) fn wrong_click() -> Option<Pixel> {
    let corner = Click::in_listing([LEFT, TOP]);
    corner.exposing(SIZE / 5).map(|click| [click.x, click.y])
}

struct ClicksTracer {
    bug: Option<DivideFirstBug>,
    language: CodeLanguage,
    marks: [Option<Player>; 9],
    drawn: [Option<Player>; 9],
    player: Player,
    clicks_read: usize,
    detail: ClicksDetail,
    trace: Vec<ClicksStep>,
}

fn numbers<const N: usize>(values: [(&'static str, i32); N]) -> [(&'static str, VariableValue); N] {
    values.map(|(name, number)| (name, VariableValue::Number(number)))
}

impl ClicksTracer {
    fn mouse_pressed(&mut self, click: Click) {
        let Click { x, y, .. } = click;
        self.detail.point = Some([x, y]);
        self.note("press", &numbers([("point.x", x), ("point.y", y)]), msg!("clicks-press", x, y));
        let Some(square) = self.point_to_square(click) else {
            self.note("ignore", &[], msg!("clicks-nothing"));
            return;
        };
        let (player, next, name) = (self.player, self.player.opponent(), place_title(square));
        let values = [("square", VariableValue::Square(square)), self.current_player()];
        let is_free = self.marks[square.index()].is_none();
        let sentence = if is_free {
            msg!("lesson-square-free", square = name.clone())
        } else {
            msg!("clicks-taken", square = name.clone())
        };
        self.note("free", &values, sentence)
            .asks(msg!("lesson-ask-free", square = name.clone()))
            .lights([square]);
        if is_free {
            self.note("place", &values, msg!("clicks-stored", player, square = name))
                .lights([square]);
            self.note("switch", &values, msg!("turns-switch", player, next)).lights([square]);
            (self.marks[square.index()], self.player) = (Some(player), next);
        }
    }

    fn point_to_square(&mut self, click: Click) -> Option<Square> {
        let (Click { x, y, .. }, square) = (click, click.square(self.bug));
        let (row, column) = (click.row(), click.column());
        if self.bug.is_none() {
            let (right, bottom) = (LEFT + 3 * SIZE - 1, TOP + 3 * SIZE - 1);
            let sentence = match (click.is_x_inside(), click.is_y_inside()) {
                (true, true) => msg!("clicks-inside", left = LEFT, right, top = TOP, bottom),
                (false, _) => {
                    msg!("clicks-outside", axis = "x", point = x, first = LEFT, last = right)
                }
                (_, false) => {
                    msg!("clicks-outside", axis = "y", point = y, first = TOP, last = bottom)
                }
            };
            let point = numbers([("point.x", x), ("point.y", y)]);
            self.note("test", &point, sentence).asks(msg!("clicks-ask-inside", x, y));
        }
        if self.bug.is_some() || square.is_some() {
            for (label, name, point, edge, index) in
                [("column", "point.x", x, LEFT, column), ("row", "point.y", y, TOP, row)]
            {
                let sum = format!("({point} − {edge}) / {SIZE}");
                let sentence = msg!("clicks-quotient", sum = &sum, index);
                self.note(label, &numbers([(name, point)]), sentence)
                    .asks(msg!("clicks-ask-quotient", sum));
            }
        }
        let indices = numbers([("row", row), ("column", column)]);
        if self.bug.is_some() {
            let sentence = if square.is_some() {
                msg!("clicks-indices-inside")
            } else {
                msg!("clicks-index-outside")
            };
            self.note("test-indices", &indices, sentence);
        }
        let Some(square) = square else {
            self.note("miss", &[], msg!("clicks-miss"));
            return None;
        };
        let sentence = msg!(
            "clicks-square",
            row,
            column,
            index = square.index(),
            square = place_title(square)
        );
        let mistake = click.mistake(self.bug);
        let step = self.note("square", &indices, sentence).asks(msg!("clicks-ask-square", x, y));
        step.lights([square]).mistake = mistake;
        Some(square)
    }

    /// `draw` draws everything each time, of which only a new mark is worth following.
    fn draw_and_wait(&mut self) {
        self.detail.is_repeat = self.clicks_read > 0;
        for i in 1..=2 {
            let (x, y) = (LEFT + i * SIZE, TOP + i * SIZE);
            let values = numbers([("i", i), ("x", x), ("y", y)]);
            self.detail.strokes = vec![PenStroke::Line([x, TOP], [x, TOP + 3 * SIZE])];
            self.note("down", &values, msg!("clicks-down", x));
            self.detail.strokes = vec![PenStroke::Line([LEFT, y], [LEFT + 3 * SIZE, y])];
            self.note("across", &values, msg!("clicks-across", y));
        }
        for square in Square::all() {
            if let Some(player) = self.marks[square.index()] {
                let is_repeat = self.drawn[square.index()].is_some();
                self.detail = ClicksDetail { is_repeat, ..ClicksDetail::default() };
                self.draw_player(square, player);
                self.drawn[square.index()] = Some(player);
            }
        }
        self.detail = ClicksDetail::default();
        let sentence = msg!("clicks-wait", player = self.player);
        self.note("wait", &[self.current_player()], sentence).awaits_move = true;
    }

    fn draw_player(&mut self, square: Square, player: Player) {
        let (values, name) = ([("square", VariableValue::Square(square))], place_title(square));
        self.note("mark", &values, msg!("clicks-redraw", square = name)).lights([square]);
        self.note("find-centre", &values, msg!("clicks-find-centre")).lights([square]);
        let [x, y] = self.square_to_point(square);
        let r = SIZE / 4;
        let strokes = match player {
            Player::X => vec![
                (
                    "first-arm",
                    PenStroke::Line([x - r, y - r], [x + r, y + r]),
                    msg!("clicks-first-arm"),
                ),
                (
                    "second-arm",
                    PenStroke::Line([x - r, y + r], [x + r, y - r]),
                    msg!("clicks-second-arm"),
                ),
            ],
            Player::O => vec![(
                "circle",
                PenStroke::Circle { centre: [x, y], radius: r },
                msg!("clicks-circle"),
            )],
        };
        for (label, stroke, sentence) in strokes {
            self.detail.strokes.push(stroke);
            self.note(label, &numbers([("c.x", x), ("c.y", y), ("r", r)]), sentence)
                .lights([square]);
        }
    }

    fn square_to_point(&mut self, square: Square) -> Pixel {
        let (row, column) = (square.row() as i32, square.column() as i32);
        let (x, y) = (LEFT + column * SIZE + SIZE / 2, TOP + row * SIZE + SIZE / 2);
        let sentence = msg!("clicks-indices", index = square.index(), row, column);
        self.note("indices", &[("square", VariableValue::Square(square))], sentence)
            .lights([square]);
        let indices = numbers([("row", row), ("column", column)]);
        for (label, axis, edge, index, centre) in
            [("centre-x", "x", LEFT, column, x), ("centre-y", "y", TOP, row, y)]
        {
            let sum = format!("{edge} + {index} × {SIZE} + {}", SIZE / 2);
            let sentence = msg!("clicks-centre-sum", axis, sum, centre);
            self.note(label, &indices, sentence)
                .asks(msg!("clicks-ask-centre", axis))
                .lights([square]);
        }
        self.detail.centre = Some([x, y]);
        self.note("centre", &numbers([("x", x), ("y", y)]), msg!("clicks-centre", x, y))
            .lights([square]);
        [x, y]
    }

    fn current_player(&self) -> (&'static str, VariableValue) {
        match self.language {
            CodeLanguage::Python => ("current_player", VariableValue::Mark(self.player)),
            CodeLanguage::Java => ("currentPlayer", VariableValue::Player(self.player)),
            CodeLanguage::Cpp => ("current_player", VariableValue::Player(self.player)),
            CodeLanguage::Rust => ("game.current_player", VariableValue::Player(self.player)),
        }
    }

    fn note(
        &mut self,
        label: &'static str,
        values: StepVariables,
        sentence: Message,
    ) -> &mut ClicksStep {
        let board = Board::for_drawing(Player::X, |square| self.drawn[square.index()]);
        let step =
            ProgramStep::new(ListingStep::new(label, values), sentence, board, self.detail.clone());
        self.trace.push_mut(ProgramStep { inputs_read: self.clicks_read, ..step })
    }
}
