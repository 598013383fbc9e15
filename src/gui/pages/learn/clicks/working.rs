//! The sums from the pointer to a square and back, in this window's own pixels.

use egui::{Pos2, Rect, Ui, Vec2, vec2};

use super::super::lesson_layout::{LessonLayout, show_rows};
use super::super::quiz::{Quiz, QuizQuestion, show_bug_reason};
use super::guides::{paint_centre, paint_point};
use crate::gui::context::ViewContext;
use crate::gui::style::{LARGE_TEXT, MEDIUM_LINE, Palette};
use crate::gui::widgets::geometry::{board_rect, square_to_point};
use crate::gui::widgets::{BoardOptions, Button, Text, cursor, number_rows_and_columns};
use crate::gui::{game_view, input};
use crate::lessons::clicks::{Click, DivideFirstBug};
use crate::notation::CodeLanguage;
use crate::rules::Square;
use crate::words::{Message, msg, place_title, verbatim};

/// How far from the board the pointer is still followed, to show what a miss looks like.
const NEARBY: f32 = 24.0;
/// The point that is shown at first, in parts of the board's size.
const FIRST_POINT: Vec2 = vec2(0.75, 0.42);

pub(super) struct WorkingView {
    /// The last point shown, in parts of the board's size. It stays while the pointer is away.
    point: Vec2,
}

impl Default for WorkingView {
    fn default() -> WorkingView {
        WorkingView { point: FIRST_POINT }
    }
}

impl WorkingView {
    /// The sums beside the live game. Returns which of the bug's `buttons` were pressed.
    pub(super) fn show(
        &mut self,
        parts: &mut LessonLayout,
        bug: Option<DivideFirstBug>,
        buttons: [Button; 2],
        quiz: &mut Quiz,
        cx: &mut ViewContext,
    ) -> [bool; 2] {
        parts.show_game_controls(cx);
        let ui = &mut number_rows_and_columns(&mut parts.board());
        let rect = board_rect(ui);
        let point = self.follow(ui, rect);
        let click = in_pixels(ui, rect, point);
        let square = click.square(bug);
        let question = quiz.ask(square);
        let lit = if question.is_hidden { None } else { square };
        let options = BoardOptions {
            lit: Vec::from_iter(lit),
            previews: false,
            ..game_view::board_options(cx)
        };
        game_view::show_grid(ui, cx, &options);
        paint_point(ui, rect, point);
        if let Some(square) = lit {
            let centre = square_to_point(rect, square);
            ui.painter().line_segment([point, centre], (MEDIUM_LINE, Palette::of(ui).ink));
            paint_centre(ui, centre);
        }

        let pressed = parts.show_steps(|ui| quiz.step_through_game(ui, question, buttons, cx));
        match click.mistake(bug) {
            Some(mistake) if !question.is_hidden => parts.explain_bug(mistake),
            _ => parts.explain(sentence_of(click, square, question)),
        }
        show_bug_reason(&mut parts.card, bug, quiz);
        show_working(
            &mut parts.card,
            working(click, bug, question, cx.model.settings.code_language),
        );

        let [_, finds_example] = pressed;
        let distance = ((NEARBY / 2.0 * ui.pixels_per_point()) as i32).min(click.size - 1);
        if finds_example && let Some(found) = click.exposing(distance) {
            let from_corner = vec2((found.x - found.left) as f32, (found.y - found.top) as f32);
            self.point = from_corner / (3 * found.size) as f32;
        }
        pressed
    }

    /// The point to explain: the pointer's, or else the cursor's, or else the last one.
    fn follow(&mut self, ui: &Ui, board: Rect) -> Pos2 {
        let by_pointer = input::pointer(ui).filter(|&point| board.expand(NEARBY).contains(point));
        let by_key = cursor::shown(ui).map(|square| square_to_point(board, square));
        let point = by_pointer.or(by_key).unwrap_or(board.lerp_inside(self.point));
        self.point = (point - board.min) / board.size();
        point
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

/// A heading, if the part has one, and the lines under it.
type WorkingPart = (Option<Message>, Vec<Message>);

/// The working at its largest. The text is sized for this, so that it stays still.
const MAX_LINES: usize = 12;
const LONGEST_LINE: &str = "left ≤ x < left + 3 × size: 100 ≤ 1000 < 1000, yes";
/// The size of the text, as a part of a line's height.
const TEXT_BY_HEIGHT: f32 = 0.8;

fn show_working(ui: &mut Ui, working: Vec<WorkingPart>) {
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
) -> Vec<WorkingPart> {
    let Click { x, y, left, top, size } = click;
    let [to_square, to_point] = if language == CodeLanguage::Java {
        ["pointToSquare", "squareToPoint"]
    } else {
        ["point_to_square", "square_to_point"]
    };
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
            let test = format!("{name} ≤ {axis} < {name} + 3 × size: {edge} ≤ {point} < {end}");
            Message::join([verbatim(test), verdict], ", ")
        };
        let across = test(("x", x), ("left", left), click.is_x_inside());
        parts.push((
            Some(msg!("clicks-test-heading", function = to_square)),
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
    let half = if is_python { "// 2" } else { "/ 2" };
    let sums = vec![
        formula("column", "(x - left) / size"),
        division(x, left, click.column()),
        formula("row", "(y - top) / size"),
        division(y, top, click.row()),
    ];
    parts.push((Some(msg!("clicks-division-heading")), sums));
    if square.is_some() && !question.is_hidden {
        let centre = |name, edge: i32, index: i32| {
            let centre = edge + index * size + size / 2;
            verbatim(format_args!("{name} = {edge} + {index} * {size} + {size} {half} = {centre}"))
        };
        parts.push((
            Some(msg!("clicks-centre-heading", function = to_point)),
            vec![centre("x", left, click.column()), centre("y", top, click.row())],
        ));
    }
    parts
}
