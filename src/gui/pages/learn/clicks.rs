//! Clicks: the arithmetic from a point to a square, and back to the square's centre.

use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::code_view::CodeView;
use super::lesson::Lesson;
use super::lesson_layout::{LessonLayout, say, show_rows};
use super::quiz::{
    Quiz, QuizQuestion, bug_buttons, follow_bug_buttons, show_bug_reason, show_wrong_and_right,
};
use crate::gui::context::ViewContext;
use crate::gui::style::{LARGE_TEXT, MEDIUM_LINE, Palette, THICK_LINE};
use crate::gui::widgets::geometry::{board_rect, square_to_point};
use crate::gui::widgets::{BoardOptions, Button, Text, cursor, grid, number_rows_and_columns};
use crate::gui::{game_view, input};
use crate::lessons::clicks::{Click, DivideFirstBug};
use crate::lessons::{LessonBug, ListingName};
use crate::notation::CodeLanguage;
use crate::rules::{Board, Position, Square};
use crate::words::{Message, msg, place_title, verbatim};

/// How far from the board the pointer is still followed, to show what a miss looks like.
const NEARBY: f32 = 24.0;
/// The point that is shown at first, in parts of the board's size.
const FIRST_POINT: Vec2 = vec2(0.75, 0.42);
/// With the bug, the listing divides twice and then tests the indices.
const STEP_OF_THE_BUG: usize = 2;

pub(super) struct ClicksLesson {
    /// The last point shown, in parts of the board's size. It stays while the pointer is away.
    point: Vec2,
    /// The step of the listing.
    step: usize,
    bug: Option<DivideFirstBug>,
}

impl Default for ClicksLesson {
    fn default() -> ClicksLesson {
        ClicksLesson { point: FIRST_POINT, step: 0, bug: None }
    }
}

impl Lesson for ClicksLesson {
    fn name(&self) -> &'static str {
        "clicks"
    }

    fn title(&self) -> Message {
        msg!("lesson-clicks")
    }

    fn has_code(&self) -> bool {
        true
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        parts.show_game_controls(cx);
        let ui = &mut number_rows_and_columns(&mut parts.board());
        let rect = board_rect(ui);
        let point = self.follow(ui, rect, parts.shows_code);
        let click = in_pixels(ui, rect, point);
        let (lit, pressed) = if parts.shows_code {
            self.show_code(ui, parts, click, quiz, cx)
        } else {
            self.show_working(ui, parts, click, quiz, cx)
        };
        paint_guides(ui, rect, point, lit);

        let distance = (NEARBY / 2.0 * ui.pixels_per_point()) as i32;
        if follow_bug_buttons(&mut self.bug, pressed).is_some()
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

impl ClicksLesson {
    /// The point to explain: the pointer's, or else the cursor's, or else the last one. The listing
    /// follows only a press, since the pointer must be free to go to Step.
    fn follow(&mut self, ui: &Ui, board: Rect, needs_press: bool) -> Pos2 {
        let is_pressed = ui.is_enabled() && ui.input(|input| input.pointer.primary_pressed());
        let is_near = |&point: &Pos2| board.expand(NEARBY).contains(point);
        let by_pointer =
            if is_pressed || !needs_press { input::pointer(ui).filter(is_near) } else { None };
        if by_pointer.is_some() {
            self.step = 0;
        }
        let by_key = cursor::shown(ui).map(|square| square_to_point(board, square));
        let point = by_pointer.or(by_key).unwrap_or(board.lerp_inside(self.point));
        self.point = (point - board.min) / board.size();
        point
    }

    /// The sums beside the live game. Returns the square that is lit, and which of the bug's
    /// buttons were pressed.
    fn show_working(
        &self,
        board: &mut Ui,
        parts: &mut LessonLayout,
        click: Click,
        quiz: &mut Quiz,
        cx: &mut ViewContext,
    ) -> (Option<Square>, [bool; 2]) {
        let square = click.square(self.bug);
        let question = quiz.ask(square);
        let lit = if question.is_hidden { None } else { square };
        let options = BoardOptions {
            lit: Vec::from_iter(lit),
            previews: false,
            ..game_view::board_options(cx)
        };
        game_view::show_grid(board, cx, &options);
        let pressed =
            parts.show_steps(|ui| quiz.step_through_game(ui, question, self.bug_buttons(), cx));
        parts.show_sentence(|ui| match self.wrong_square(click) {
            Some(wrong) if !question.is_hidden => show_mistake(ui, wrong),
            _ => say(ui, sentence_of(click, square, question)),
        });
        show_bug_reason(&mut parts.card, self.bug, quiz);
        show_working(
            &mut parts.card,
            working(click, self.bug, question, cx.model.settings.code_language),
        );
        (lit, pressed)
    }

    /// The listing, run on a copy of the board. Returns the square that is lit, and which of the bug's
    /// buttons were pressed.
    fn show_code(
        &mut self,
        place: &mut Ui,
        parts: &mut LessonLayout,
        click: Click,
        quiz: &mut Quiz,
        cx: &mut ViewContext,
    ) -> (Option<Square>, [bool; 2]) {
        let board = cx.board();
        let trace = click.run(&board, self.bug);
        let last = trace.len() - 1;
        self.step = self.step.min(last);
        let now = &trace[self.step];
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
        grid(place, &Board::for_drawing(board.first(), mark_at), &BoardOptions::plain());

        let buttons = self.bug_buttons();
        let (wanted, pressed) =
            parts.show_steps(|ui| quiz.step_to(ui, question, self.step, last, buttons));
        parts.show_sentence(|ui| match self.wrong_square(click) {
            _ if question.is_hidden => say(ui, msg!("clicks-ask-line")),
            Some(wrong) if self.step == STEP_OF_THE_BUG || self.step == last => {
                show_mistake(ui, wrong);
            }
            _ => say(ui, now.sentence.clone()),
        });
        show_bug_reason(&mut parts.card, self.bug, quiz);
        CodeView::new(ListingName::Clicks, self.bug.map(LessonBug::tag), Some(now.step.clone()))
            .show(&mut parts.card, cx);
        self.step = wanted.unwrap_or(self.step);
        (square.filter(|_| now.knows_centre && !question.is_hidden), pressed)
    }

    fn bug_buttons(&self) -> [Button; 2] {
        bug_buttons(self.bug, msg!("find-a-click"))
    }

    /// The square that the bug takes a click off the board for.
    fn wrong_square(&self, click: Click) -> Option<Square> {
        if click.square(None).is_some() { None } else { click.square(self.bug) }
    }
}

fn show_mistake(ui: &mut Ui, wrong: Square) {
    show_wrong_and_right(ui, place_title(wrong), msg!("clicks-off-board"));
}

fn sentence_of(
    Click { x, y, .. }: Click,
    square: Option<Square>,
    question: QuizQuestion,
) -> Message {
    match square {
        _ if question.is_hidden => msg!("clicks-ask-square", x, y),
        Some(square) => {
            let (row, column) = (square.row(), square.column());
            let square = place_title(square);
            msg!("clicks-on-square", x, y, row, column, square)
        }
        None => msg!("clicks-off", x, y),
    }
}

/// The working at its largest. The text is sized for this, so that it stays still.
const MAX_LINES: usize = 12;
const LONGEST_LINE: &str = "left <= x < left + 3 * size: 100 <= 1000 < 1000, yes";
/// The size of the text, as a part of a line's height.
const TEXT_BY_HEIGHT: f32 = 0.8;

fn show_working(ui: &mut Ui, working: Vec<(Option<Message>, Vec<Message>)>) {
    let longest = Text::code(LONGEST_LINE, LARGE_TEXT).width(ui);
    let by_width = LARGE_TEXT * ui.available_width() / longest;
    show_rows(ui, MAX_LINES, |ui, height| {
        let size = LARGE_TEXT.min(by_width).min(TEXT_BY_HEIGHT * height);
        let text = |words| Text::new(words, size).left().at_least(height);
        for (heading, lines) in working {
            if let Some(heading) = heading {
                text(heading).bold().colour(Palette::of(ui).good).show(ui);
            }
            for line in lines {
                text(line).monospace().show(ui);
            }
        }
    });
}

/// The parts of the working that this click comes to, each with its heading.
fn working(
    click: Click,
    bug: Option<DivideFirstBug>,
    question: QuizQuestion,
    language: CodeLanguage,
) -> Vec<(Option<Message>, Vec<Message>)> {
    let Click { x, y, left, top, size } = click;
    let mut parts = vec![(
        None,
        vec![verbatim(format_args!("x = {x}, y = {y}, left = {left}, top = {top}, size = {size}"))],
    )];
    if bug.is_none() {
        let test = |(axis, point), (name, edge), is_inside| {
            let (end, verdict) = (
                edge + 3 * size,
                question.or_hidden(if is_inside { msg!("yes") } else { msg!("no") }),
            );
            let test = format!("{name} <= {axis} < {name} + 3 * size: {edge} <= {point} < {end}");
            Message::join([verbatim(test), verdict], ", ")
        };
        let across = test(("x", x), ("left", left), click.is_x_inside());
        parts.push((
            Some(msg!("clicks-test-heading")),
            vec![across, test(("y", y), ("top", top), click.is_y_inside())],
        ));
    }
    let square = click.square(bug);
    if square.is_none() && bug.is_none() && !question.is_hidden {
        return parts;
    }
    let division = |point: i32, edge: i32, index: i32| {
        // Cut, not rounded: 1.996 must not look like 2.00.
        let quotient = f64::from(100 * (point - edge) / size).abs() / 100.0;
        let sign = if point < edge { "-" } else { "" };
        let result = question.or_hidden(verbatim(format_args!("{sign}{quotient:.2} → {index}")));
        Message::join([verbatim(format_args!("    ({point} - {edge}) / {size}")), result], " = ")
    };
    // In Python, / keeps the fraction and // rounds down.
    let is_python = language == CodeLanguage::Python;
    let formula = |name, quotient| {
        verbatim(if is_python {
            format!("{name} = int({quotient})")
        } else {
            format!("{name} = {quotient}")
        })
    };
    let heading =
        if is_python { msg!("clicks-python-heading") } else { msg!("clicks-division-heading") };
    let half = if is_python { "// 2" } else { "/ 2" };
    let sums = vec![
        formula("col", "(x - left) / size"),
        division(x, left, click.column()),
        formula("row", "(y - top) / size"),
        division(y, top, click.row()),
    ];
    parts.push((Some(heading), sums));
    if square.is_some() && !question.is_hidden {
        let centre = |name, edge: i32, index: i32| {
            let centre = edge + index * size + size / 2;
            verbatim(format_args!("{name} = {edge} + {index} * {size} + {size} {half} = {centre}"))
        };
        parts.push((
            Some(msg!("clicks-centre-heading")),
            vec![centre("cx", left, click.column()), centre("cy", top, click.row())],
        ));
    }
    parts
}

/// Dashed lines from the board's edges to the point, and a line on to its square's centre.
fn paint_guides(ui: &Ui, board: Rect, point: Pos2, square: Option<Square>) {
    const DASH: f32 = 6.0;
    const DOT_RADIUS: f32 = 5.0;
    const CROSS_ARM: f32 = 8.0;
    let palette = Palette::of(ui);
    let painter = ui.painter();
    for from in [pos2(board.left(), point.y), pos2(point.x, board.top())] {
        painter.extend(Shape::dashed_line(
            &[from, point],
            Stroke::new(THICK_LINE, palette.good),
            DASH,
            DASH,
        ));
    }
    painter.circle_filled(point, DOT_RADIUS, palette.good);
    painter.circle_filled(board.min, DOT_RADIUS, palette.ink);
    if let Some(square) = square {
        let centre = square_to_point(board, square);
        painter.line_segment([point, centre], (MEDIUM_LINE, palette.ink));
        for arm in [CROSS_ARM * Vec2::X, CROSS_ARM * Vec2::Y] {
            painter.line_segment([centre - arm, centre + arm], (THICK_LINE, palette.ink));
        }
    }
}
