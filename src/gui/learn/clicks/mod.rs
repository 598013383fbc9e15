//! Clicks: the arithmetic from a point to a square, and back to the square's centre.

mod picture;

use egui::{Pos2, Rect, Ui, Vec2, vec2};

use super::bugs::{show_reason, show_switch, show_wrong_and_right};
use super::code::Code;
use super::lesson::Lesson;
use super::quiz::{Question, Quiz};
use super::stage::{Stage, say};
use crate::gui::board::geometry::{board_rect, square_to_point};
use crate::gui::board::{Look, cursor, grid, numbered};
use crate::gui::input::presses;
use crate::gui::play::live_board;
use crate::gui::scene::Scene;
use crate::listings::clicks::{Click, DivideFirst};
use crate::listings::{Bug, Topic};
use crate::rules::{Board, Position, Square};

/// How far from the board the pointer is still followed, to show what a miss looks like.
const NEARBY: f32 = 24.0;
/// The point that is shown at first, in parts of the board's size.
const FIRST_POINT: Vec2 = vec2(0.75, 0.42);
/// With the bug, the listing divides twice and then tests the indices.
const STEP_OF_THE_BUG: usize = 2;

pub(super) struct Clicks {
    /// The last point shown, in parts of the board's size. It stays while the pointer is away.
    point: Vec2,
    /// The step of the listing.
    step: usize,
    bug: Option<DivideFirst>,
}

impl Default for Clicks {
    fn default() -> Clicks {
        Clicks { point: FIRST_POINT, step: 0, bug: None }
    }
}

impl Lesson for Clicks {
    fn name(&self) -> &'static str {
        "clicks"
    }

    fn title(&self) -> &'static str {
        "Clicks"
    }

    fn has_code(&self) -> bool {
        true
    }

    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        let ui = &mut numbered(&mut stage.board);
        let rect = board_rect(ui);
        let point = self.follow(ui, rect, stage.shows_code);
        let click = in_pixels(ui, rect, point);
        let [sentence, stepper, switch] = &mut stage.wide_footer();
        show_reason(&mut stage.card, self.bug, quiz);

        let lit = if stage.shows_code {
            self.show_code([ui, sentence, stepper], stage, click, quiz, scene)
        } else {
            self.show_working([ui, sentence, stepper], stage, click, quiz, scene)
        };
        picture::guides(ui, rect, point, lit);

        let distance = (NEARBY / 2.0 * ui.pixels_per_point()) as i32;
        if show_switch(switch, &mut self.bug, "Find a click").is_some()
            && let Some(found) = click.exposing(distance.min(click.size - 1))
        {
            let from_corner = vec2((found.x - found.left) as f32, (found.y - found.top) as f32);
            self.point = from_corner / (3 * found.size) as f32;
            self.step = STEP_OF_THE_BUG;
        }
    }
}

/// A class's program works in whole pixels, so the lesson does too.
fn in_pixels(ui: &Ui, board: Rect, point: Pos2) -> Click {
    let board = board * ui.pixels_per_point();
    let (corner, pixel) = (board.min.round(), (point * ui.pixels_per_point()).floor());
    let size = ((board.width() / 3.0).round() as i32).max(1);
    Click {
        x: pixel.x as i32,
        y: pixel.y as i32,
        left: corner.x as i32,
        top: corner.y as i32,
        size,
    }
}

impl Clicks {
    /// The point to explain: the pointer's, or else the cursor's, or else the last one. The listing
    /// follows only a press, since the pointer must be free to go to Step.
    fn follow(&mut self, ui: &Ui, board: Rect, needs_press: bool) -> Pos2 {
        let is_pressed = ui.is_enabled() && ui.input(|input| input.pointer.primary_pressed());
        let is_near = |&point: &Pos2| board.expand(NEARBY).contains(point);
        let by_pointer =
            if is_pressed || !needs_press { presses::pointer(ui).filter(is_near) } else { None };
        if by_pointer.is_some() {
            self.step = 0;
        }
        let by_key = cursor::shown(ui).map(|square| square_to_point(board, square));
        let point = by_pointer.or(by_key).unwrap_or(board.lerp_inside(self.point));
        self.point = (point - board.min) / board.size();
        point
    }

    /// The sums beside the live game. Returns the square that is lit.
    fn show_working(
        &self,
        [board, sentence, stepper]: [&mut Ui; 3],
        stage: &mut Stage,
        click: Click,
        quiz: &mut Quiz,
        scene: &mut Scene,
    ) -> Option<Square> {
        let square = click.square(self.bug);
        let question = quiz.ask(square);
        let lit = if question.is_hidden { None } else { square };
        let look = Look { lit: Vec::from_iter(lit), previews: false, ..live_board::look(scene) };
        live_board::show_grid(board, scene, &look);
        stage.show_table_controls(scene);
        picture::show_working(
            &mut stage.card,
            click,
            self.bug,
            question,
            scene.model.settings.language,
        );
        match self.wrong_square(click) {
            Some(wrong) if !question.is_hidden => show_mistake(sentence, wrong),
            _ => say(sentence, sentence_of(click, square, question)),
        }
        quiz.step_through_game(stepper, question, scene);
        lit
    }

    /// The listing, run on a copy of the board. Returns the square that is lit.
    fn show_code(
        &mut self,
        [place, sentence, stepper]: [&mut Ui; 3],
        stage: &mut Stage,
        click: Click,
        quiz: &mut Quiz,
        scene: &mut Scene,
    ) -> Option<Square> {
        let board = scene.board();
        let moments = click.run(&board, self.bug);
        let last = moments.len() - 1;
        self.step = self.step.min(last);
        let now = &moments[self.step];
        let question = quiz.ask((click.x, click.y, self.step, self.bug.is_some()));
        let is_drawn = now.is_placed && !question.is_hidden;
        let square = click.square(self.bug);
        let mark_at = |each| {
            if is_drawn && Some(each) == square {
                Some(board.to_move())
            } else {
                board.mark_at(each)
            }
        };
        grid(place, &Board::for_drawing(board.first(), mark_at), &Look::plain());
        stage.show_table_controls(scene);

        Code::new(Topic::Clicks, self.bug.map(Bug::tag), Some(now.step.clone()))
            .show(&mut stage.card, scene);
        match self.wrong_square(click) {
            _ if question.is_hidden => say(sentence, "What does this line do?"),
            Some(wrong) if self.step == STEP_OF_THE_BUG || self.step == last => {
                show_mistake(sentence, wrong);
            }
            _ => say(sentence, &now.sentence),
        }
        let shows_centre = now.knows_centre && !question.is_hidden;
        self.step = quiz.step_to(stepper, question, self.step, last).unwrap_or(self.step);
        if shows_centre { square } else { None }
    }

    /// The square that the bug takes a click off the board for.
    fn wrong_square(&self, click: Click) -> Option<Square> {
        if click.square(None).is_some() { None } else { click.square(self.bug) }
    }
}

fn show_mistake(ui: &mut Ui, wrong: Square) {
    show_wrong_and_right(ui, &wrong.to_string(), "Off the board");
}

fn sentence_of(Click { x, y, .. }: Click, square: Option<Square>, question: Question) -> String {
    match square {
        _ if question.is_hidden => format!("Which square is under ({x}, {y})?"),
        Some(square) => {
            let (row, column) = (square.row(), square.column());
            format!("({x}, {y}) is in row {row}, column {column}, which is {square}.")
        }
        None => format!("({x}, {y}) is off the board, so a click there does nothing."),
    }
}
