//! The tests of `check` as a table: each line on 3x3, and each kind of line on the cube.

use std::ops::Range;

use egui::{Ui, vec2};

use super::view::View;
use super::words;
use crate::gui::style::sizes::{GAP, LARGE_TEXT, SMALL_LINE};
use crate::gui::style::{Palette, Text, highlight, layout};
use crate::notation::Language;
use crate::rules::{Board, BoardKind, Cube, LINE_COUNT, Place, Player, Position};

/// The tests of each kind of line on the cube.
const KINDS: [(&str, Range<usize>); 3] =
    [("48 straight", 0..48), ("24 diagonal", 48..72), ("4 via the centre", 72..LINE_COUNT)];
/// The parts of a row's width that its name and its values take.
const NAME_SHARE: f32 = 0.43;
const VALUES_SHARE: f32 = 0.23;
/// The size of a row's text, as a part of the row's height.
const TEXT_BY_HEIGHT: f32 = 0.75;
const TALLEST_ROW: f32 = 56.0;

struct Row {
    name: String,
    values: String,
    verdict: String,
    /// The steps at which it is the current row.
    steps: Range<usize>,
}

/// The first step after the kind of line that this step tests.
pub(super) fn end_of_kind(step: usize) -> usize {
    KINDS.iter().find(|(_, steps)| steps.contains(&step)).map_or(step + 1, |(_, steps)| steps.end)
}

pub(super) fn show_lines(ui: &mut Ui, view: &View<Board>, language: Language) {
    show_comparison(&mut layout::top(ui, 2.0 * SMALL_LINE), view, BoardKind::Grid, language);
    let rows = (0..view.call.tests.len()).map(|index| row_of_test(view, index));
    show_table(ui, view, rows.collect(), language);
}

pub(super) fn show_kinds(ui: &mut Ui, view: &View<Cube>, language: Language) {
    show_comparison(&mut layout::top(ui, 3.0 * SMALL_LINE), view, BoardKind::Cube, language);
    let row_of_kind = |(name, steps): (&str, Range<usize>)| {
        let latest = view.step.min(view.call.tests_run() - 1).clamp(steps.start, steps.end - 1);
        let is_done =
            latest + 1 == steps.end && latest < view.step && !view.call.tests[latest].is_true;
        let verdict = if is_done {
            "no win"
        } else {
            words::verdict(&view.position, &view.call.tests[latest])
        };
        let values = format!("{} of {}", latest + 1 - steps.start, steps.len());
        Row { name: name.to_owned(), values, verdict: verdict.to_owned(), steps }
    };
    let mut rows = Vec::from(KINDS.map(row_of_kind));
    rows.push(row_of_test(view, LINE_COUNT));
    show_table(ui, view, rows, language);
}

/// `board[0][0] == board[1][1] == board[2][2]`. Only Python can chain comparisons so.
fn show_comparison<P: Position>(ui: &mut Ui, view: &View<P>, board: BoardKind, language: Language) {
    let Some(line) = view.line().filter(|_| !view.is_returning()) else { return };
    let elements: Vec<String> =
        line.iter().map(|place| Language::element(board, place.index())).collect();
    let comparison = if language == Language::Python {
        let rows: Vec<String> = elements
            .chunks(if board == BoardKind::Grid { 3 } else { 2 })
            .map(|row| row.join(" == "))
            .collect();
        rows.join(" ==\n")
    } else {
        let pairs: Vec<String> = elements.windows(2).map(|pair| pair.join(" == ")).collect();
        pairs.join(" &&\n")
    };
    let widest = Text::new(&comparison, LARGE_TEXT).code().width(ui);
    let size = LARGE_TEXT.min(LARGE_TEXT * (ui.available_width() - GAP) / widest);
    Text::new(comparison, size).code().show(ui);
}

fn row_of_test<P: Position>(view: &View<P>, index: usize) -> Row {
    let test = &view.call.tests[index];
    let letter = |&place| view.position.mark_at(place).map_or('_', Player::letter).to_string();
    let values: Vec<String> = test.line.iter().flatten().map(letter).collect();
    let name = test.line.as_deref().map_or("Is the board full?".to_owned(), |line| {
        let name = words::name_of(line).replace("the ", "");
        name[..1].to_uppercase() + &name[1..]
    });
    let verdict = words::verdict(&view.position, test).to_owned();
    Row { name, values: values.join(" "), verdict, steps: index..index + 1 }
}

fn show_table<P: Position>(ui: &mut Ui, view: &View<P>, rows: Vec<Row>, language: Language) {
    let height = (ui.available_height() / (rows.len() + 1) as f32).min(TALLEST_ROW);
    ui.spacing_mut().item_spacing.y = 0.0;
    for row in rows {
        let place = &mut layout::row(ui, height);
        let has_run = row.steps.start <= view.step && row.steps.start < view.call.tests_run();
        if !has_run {
            let is_skipped = view.is_returning() && !view.conceals_result;
            show_row(place, [&row.name, "", if is_skipped { "never tested" } else { "" }], false);
        } else if row.steps.contains(&view.step) && !view.is_returning() {
            highlight(place, place.max_rect());
            show_row(place, [&row.name, &row.values, &view.question.or_hidden(row.verdict)], true);
        } else {
            show_row(place, [&row.name, &row.values, &row.verdict], true);
        }
    }
    let place = &mut layout::row(ui, height);
    let mut answer = String::new();
    if view.is_returning() {
        highlight(place, place.max_rect());
        answer = view.question.or_hidden(view.call.answer().written_in(language));
    }
    show_row(place, ["Result", "", &answer], view.is_returning());
}

fn show_row(ui: &mut Ui, [name, values, verdict]: [&str; 3], has_run: bool) {
    let palette = Palette::of(ui);
    let rect = ui.max_rect().shrink2(vec2(GAP, 0.0));
    let size = LARGE_TEXT.min(TEXT_BY_HEIGHT * rect.height());
    let row = &mut layout::within(ui, rect);
    let colour = if has_run { palette.ink } else { palette.muted };
    let text = |words: &str| Text::new(words, size).left().colour(colour);
    text(name).show(&mut layout::left(row, NAME_SHARE * rect.width()));
    text(values).code().show(&mut layout::left(row, VALUES_SHARE * rect.width()));
    if has_run { text(verdict).bold() } else { text(verdict) }.show(row);
}
