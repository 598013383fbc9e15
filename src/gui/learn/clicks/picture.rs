//! The sums of a click with the numbers filled in, and the lines that show them on the board.

use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2};

use crate::gui::board::geometry::square_to_point;
use crate::gui::learn::quiz::Question;
use crate::gui::style::sizes::{LARGE_TEXT, MEDIUM_LINE, THICK_LINE};
use crate::gui::style::{Palette, Text, layout};
use crate::listings::clicks::{Click, DivideFirst};
use crate::notation::Language;
use crate::rules::Square;

/// The working at its largest. The text is sized for this, so that it stays still.
const MOST_LINES: usize = 12;
const LONGEST_LINE: &str = "left <= x < left + 3 * size: 100 <= 1000 < 1000, yes";
/// The size of the text, as a part of a line's height.
const TEXT_BY_HEIGHT: f32 = 0.8;

pub(super) fn show_working(
    ui: &mut Ui,
    click: Click,
    bug: Option<DivideFirst>,
    question: Question,
    language: Language,
) {
    let height = ui.available_height() / MOST_LINES as f32;
    let longest = Text::new(LONGEST_LINE, LARGE_TEXT).code().width(ui);
    let size =
        LARGE_TEXT.min(LARGE_TEXT * ui.available_width() / longest).min(TEXT_BY_HEIGHT * height);
    ui.spacing_mut().item_spacing.y = 0.0;
    for (heading, lines) in working(click, bug, question, language) {
        if !heading.is_empty() {
            let heading = Text::new(heading, size).bold().colour(Palette::of(ui).good);
            heading.left().show(&mut layout::row(ui, height));
        }
        for line in lines {
            Text::new(line, size).code().left().show(&mut layout::row(ui, height));
        }
    }
}

/// The parts of the working that this click comes to, each with its heading.
fn working(
    click: Click,
    bug: Option<DivideFirst>,
    question: Question,
    language: Language,
) -> Vec<(&'static str, Vec<String>)> {
    let Click { x, y, left, top, size } = click;
    let mut parts =
        vec![("", vec![format!("x = {x}, y = {y}, left = {left}, top = {top}, size = {size}")])];
    if bug.is_none() {
        let test = |(axis, point), (name, edge), is_inside| {
            let (end, verdict) =
                (edge + 3 * size, question.or_hidden(if is_inside { "yes" } else { "no" }));
            format!("{name} <= {axis} < {name} + 3 * size: {edge} <= {point} < {end}, {verdict}")
        };
        let across = test(("x", x), ("left", left), click.is_x_inside());
        parts.push((
            "Is it on the board?",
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
        let result = question.or_hidden(format!("{sign}{quotient:.2} → {index}"));
        format!("    ({point} - {edge}) / {size} = {result}")
    };
    // In Python, / keeps the fraction and // rounds down.
    let is_python = language == Language::Python;
    let formula = |name, quotient| {
        if is_python { format!("{name} = int({quotient})") } else { format!("{name} = {quotient}") }
    };
    let heading = if is_python {
        "Which square? int() cuts towards 0"
    } else {
        "Which square? Integer division cuts towards 0"
    };
    let half = if is_python { "// 2" } else { "/ 2" };
    let sums = vec![
        formula("col", "(x - left) / size"),
        division(x, left, click.column()),
        formula("row", "(y - top) / size"),
        division(y, top, click.row()),
    ];
    parts.push((heading, sums));
    if square.is_some() && !question.is_hidden {
        let centre = |name, edge: i32, index: i32| {
            format!(
                "{name} = {edge} + {index} * {size} + {size} {half} = {}",
                edge + index * size + size / 2
            )
        };
        parts.push((
            "Where is its centre?",
            vec![centre("cx", left, click.column()), centre("cy", top, click.row())],
        ));
    }
    parts
}

/// Dashed lines from the board's edges to the point, and a line on to its square's centre.
pub(super) fn guides(ui: &Ui, board: Rect, point: Pos2, square: Option<Square>) {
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
