//! Check: how a program finds out, line by line, whether the game is over.

use std::ops::Range;

use egui::{Ui, vec2};

use super::code_view::CodeView;
use super::lesson::{Lesson, LessonLayout, open_example, say};
use super::quiz::{Quiz, QuizQuestion, show_bug_reason, show_bug_switch, show_wrong_and_right};
use crate::gui::context::ViewContext;
use crate::gui::style::{GAP, LARGE_TEXT, Palette, SMALL_LINE};
use crate::gui::widgets::{
    BoardOptions, Button, Heading, Text, flat_cube, grid, highlight, number_rows_and_columns,
};
use crate::gui::{game_view, layout};
use crate::lessons::check::{
    CheckBug, CheckCondition, CheckResult, CheckTrace, on_cube, on_grid, shortest_game,
};
use crate::lessons::{LessonBug, ListingName};
use crate::notation::CodeLanguage;
use crate::rules::{Board, BoardKind, Cube, LINE_COUNT, LINES, Place, Player, Position};

#[derive(Default)]
pub(super) struct CheckLesson {
    /// It stays while the board changes, so that one test can be watched.
    step: usize,
    bug: Option<CheckBug>,
}

impl Lesson for CheckLesson {
    fn name(&self) -> &'static str {
        "check"
    }

    fn title(&self) -> &'static str {
        "Check"
    }

    fn boards(&self) -> &'static [BoardKind] {
        &BoardKind::BOTH
    }

    fn takes_any_marks(&self) -> bool {
        true
    }

    fn has_code(&self) -> bool {
        true
    }

    /// The cube needs all the room that it can get.
    fn needs_wide_card(&self, board: BoardKind, shows_code: bool) -> bool {
        board == BoardKind::Grid || shows_code
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        match cx.diagram().kind() {
            BoardKind::Grid => self.show_grid(parts, quiz, cx),
            BoardKind::Cube => self.show_cube(parts, quiz, cx),
        }
    }
}

impl CheckLesson {
    fn show_grid(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        let board: Board = cx.diagram().for_drawing();
        let view = self.view(board, on_grid(&board, self.bug), quiz, cx);
        let options = view.options(cx);
        let place = &mut number_rows_and_columns(&mut parts.board);
        if !game_view::show_inspected(place, cx, &options.lit, grid) {
            game_view::show_grid(place, cx, &options);
        }
        view.show_controls(parts, cx);

        let [mut sentence, mut stepper, mut switch] = parts.wide_footer();
        show_bug_reason(&mut parts.card, self.bug, quiz);
        if parts.shows_code {
            view.code(ListingName::Check, self.bug).show(&mut parts.card, cx);
        } else {
            show_lines(&mut parts.card, &view, cx.model.settings.language);
        }
        view.show_sentence(&mut sentence, on_grid(&board, None).answer(), cx);
        self.show_stepper(&mut stepper, &view, quiz);
        if let Some(game) =
            show_bug_switch(&mut switch, &mut self.bug, "Find a game").and_then(shortest_game)
        {
            self.step = on_grid(&game.position(), self.bug).tests_run();
            open_example(game.into(), cx);
        }
    }

    fn show_cube(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        let cube: Cube = cx.diagram().for_drawing();
        let view = self.view(cube, on_cube(&cube), quiz, cx);
        let options = BoardOptions { warns: false, ..view.options(cx) };
        if !game_view::show_inspected(&mut parts.board, cx, &options.lit, flat_cube) {
            game_view::show_cube(&mut parts.board, cx, &options, flat_cube);
        }
        view.show_controls(parts, cx);

        let [mut sentence, mut stepper, mut skip] = parts.wide_footer();
        if parts.shows_code {
            view.code(ListingName::CubeCheck, None).show(&mut parts.card, cx);
        } else {
            show_kinds(&mut parts.card, &view, cx.model.settings.language);
        }
        view.show_sentence(&mut sentence, view.call.answer(), cx);
        self.show_stepper(&mut stepper, &view, quiz);
        // Skipping would give the winning line away.
        let can_skip = !view.is_returning() && !quiz.is_on();
        if Button::new("Next kind of line").stepping().enabled(can_skip).show(&mut skip) {
            // It stops at a line that wins, since the function does.
            let last_test = view.call.tests_run() - 1;
            self.step = end_of_kind(view.step).min(last_test).max(view.step + 1);
        }
    }

    fn view<P: Position>(
        &self,
        position: P,
        call: CheckTrace<P::Move>,
        quiz: &Quiz,
        cx: &ViewContext,
    ) -> CheckView<P> {
        let step = self.step.min(call.tests_run());
        let question = quiz.ask((cx.diagram().marks(), step, self.bug));
        let conceals_result = question.is_hidden || (quiz.is_on() && step < call.tests_run());
        CheckView { position, call, step, question, conceals_result }
    }

    fn show_stepper<P: Position>(&mut self, ui: &mut Ui, view: &CheckView<P>, quiz: &mut Quiz) {
        let wanted = quiz.step_to(ui, view.question, view.step, view.call.tests_run());
        self.step = wanted.unwrap_or(self.step);
    }
}

impl<P: Position> CheckView<P> {
    fn options(&self, cx: &ViewContext) -> BoardOptions<P::Move> {
        let is_empty = |&place: &P::Move| self.position.mark_at(place).is_none();
        let lit = match self.line() {
            _ if self.is_returning() && self.conceals_result => Vec::new(),
            Some(line) => line.to_vec(),
            None if self.is_returning() => Vec::new(),
            None => P::Move::all().filter(is_empty).collect(),
        };
        BoardOptions { lit, shows_win: !self.conceals_result, ..game_view::board_options(cx) }
    }

    fn show_controls(&self, parts: &mut LessonLayout, cx: &mut ViewContext) {
        if self.conceals_result && cx.model.inspected.is_none() {
            Heading::new("Is it over?", "").or_notice(cx.notice()).show(&mut parts.heading);
            game_view::game_buttons(&mut parts.buttons, cx);
        } else {
            parts.show_controls(cx);
        }
    }

    fn code(&self, topic: ListingName, bug: Option<CheckBug>) -> CodeView {
        let is_secret = self.is_returning() && self.question.is_hidden;
        CodeView::new(
            topic,
            bug.map(LessonBug::tag),
            (!is_secret).then(|| self.call.step(self.step)),
        )
    }

    fn show_sentence(&self, ui: &mut Ui, right: CheckResult, cx: &ViewContext) {
        let language = cx.model.settings.language;
        if self.question.is_hidden {
            say(ui, question(self));
        } else if self.is_returning() && self.call.answer() != right {
            show_wrong_and_right(
                ui,
                self.call.answer().written_in(language),
                right.written_in(language),
            );
        } else {
            say(ui, sentence(self, language));
        }
    }
}

/// A call of `check` at one of its steps.
pub(super) struct CheckView<P: Position> {
    pub(super) position: P,
    pub(super) call: CheckTrace<P::Move>,
    pub(super) step: usize,
    pub(super) question: QuizQuestion,
    /// Until the class has worked the result out, nothing else may give it away.
    conceals_result: bool,
}

impl<P: Position> CheckView<P> {
    fn is_returning(&self) -> bool {
        self.step == self.call.tests_run()
    }

    /// The line that is being tested, or that has just made the function return.
    pub(super) fn line(&self) -> Option<&[P::Move]> {
        let test = &self.call.tests[self.step.min(self.call.tests_run() - 1)];
        if self.is_returning() && !test.is_true { None } else { test.line.as_deref() }
    }
}

/// "the top row" on 3x3, and "this line" on the cube.
pub(super) fn name_of<M: Place>(line: &[M]) -> String {
    let is_same = |named: &&crate::rules::Line| {
        line.len() == named.squares.len()
            && named
                .squares
                .iter()
                .all(|square| line.iter().any(|place| place.index() == square.index()))
    };
    LINES.iter().find(is_same).map_or("this line".to_owned(), ToString::to_string)
}

pub(super) fn question<P: Position>(view: &CheckView<P>) -> String {
    match view.line() {
        _ if view.is_returning() => "So what does the function return?".to_owned(),
        Some(line) => format!("Does anybody win on {}?", name_of(line)),
        None => "Is the board full, and when should we ask that?".to_owned(),
    }
}

pub(super) fn sentence<P: Position>(view: &CheckView<P>, language: CodeLanguage) -> String {
    if view.is_returning() {
        let answer = view.call.answer();
        let reason = match answer {
            CheckResult::Win => " at once, and looks no further",
            CheckResult::Tie => ": the board is full, with no line",
            CheckResult::NotOver => ": the game is not over",
        };
        return format!("It returns {}{reason}.", answer.written_in(language));
    }
    let test = &view.call.tests[view.step];
    let Some(line) = &test.line else {
        let words = match (test.is_true, view.step == 0) {
            (true, true) => "The board is full, so no line is ever looked at.",
            (false, true) => "The board is not full, so it goes on to the lines.",
            (true, false) => {
                "The board is full. We ask this last, since the last move could have won."
            }
            (false, false) => "The board is not full, so it is no tie.",
        };
        return words.to_owned();
    };
    let name = name_of(line);
    match (view.position.mark_at(line[0]), test.is_true) {
        (Some(owner), true) => format!("All of {name} holds {owner}, so {owner} has won."),
        (None, true) => format!("All of {name} is empty, and that passes for a win."),
        _ if is_blank(&view.position, line) => "They are equal, but blanks are no win.".to_owned(),
        _ => format!("The marks on {name} differ, so nobody wins there."),
    }
}

/// A word or two for the table.
pub(super) fn verdict<P: Position>(position: &P, test: &CheckCondition<P::Move>) -> &'static str {
    match &test.line {
        None if test.is_true => "yes",
        None => "no",
        Some(_) if test.is_true => "a win",
        Some(line) if is_blank(position, line) => "all empty",
        Some(_) => "not equal",
    }
}

fn is_blank<P: Position>(position: &P, line: &[P::Move]) -> bool {
    line.iter().all(|&place| position.mark_at(place).is_none())
}

/// The tests of each kind of line on the cube.
const KINDS: [(&str, Range<usize>); 3] =
    [("48 straight", 0..48), ("24 diagonal", 48..72), ("4 via the centre", 72..LINE_COUNT)];
/// The parts of a row's width that its name and its values take.
const NAME_SHARE: f32 = 0.43;
const VALUES_SHARE: f32 = 0.23;
/// The size of a row's text, as a part of the row's height.
const TEXT_BY_HEIGHT: f32 = 0.75;
const MAX_ROW_HEIGHT: f32 = 56.0;

struct CheckRow {
    name: String,
    values: String,
    verdict: String,
    /// The steps at which it is the current row.
    steps: Range<usize>,
}

/// The first step after the kind of line that this step tests.
fn end_of_kind(step: usize) -> usize {
    KINDS.iter().find(|(_, steps)| steps.contains(&step)).map_or(step + 1, |(_, steps)| steps.end)
}

pub(super) fn show_lines(ui: &mut Ui, view: &CheckView<Board>, language: CodeLanguage) {
    show_comparison(&mut layout::top(ui, 2.0 * SMALL_LINE), view, BoardKind::Grid, language);
    let rows = (0..view.call.tests.len()).map(|index| row_of_test(view, index));
    show_table(ui, view, rows.collect(), language);
}

fn show_kinds(ui: &mut Ui, view: &CheckView<Cube>, language: CodeLanguage) {
    show_comparison(&mut layout::top(ui, 3.0 * SMALL_LINE), view, BoardKind::Cube, language);
    let row_of_kind = |(name, steps): (&str, Range<usize>)| {
        let latest = view.step.min(view.call.tests_run() - 1).clamp(steps.start, steps.end - 1);
        let is_done =
            latest + 1 == steps.end && latest < view.step && !view.call.tests[latest].is_true;
        let verdict =
            if is_done { "no win" } else { verdict(&view.position, &view.call.tests[latest]) };
        let values = format!("{} of {}", latest + 1 - steps.start, steps.len());
        CheckRow { name: name.to_owned(), values, verdict: verdict.to_owned(), steps }
    };
    let mut rows = Vec::from(KINDS.map(row_of_kind));
    rows.push(row_of_test(view, LINE_COUNT));
    show_table(ui, view, rows, language);
}

/// `board[0][0] == board[1][1] == board[2][2]`. Only Python can chain comparisons so.
fn show_comparison<P: Position>(
    ui: &mut Ui,
    view: &CheckView<P>,
    board: BoardKind,
    language: CodeLanguage,
) {
    let Some(line) = view.line().filter(|_| !view.is_returning()) else { return };
    let elements: Vec<String> =
        line.iter().map(|place| CodeLanguage::element(board, place.index())).collect();
    let comparison = if language == CodeLanguage::Python {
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

fn row_of_test<P: Position>(view: &CheckView<P>, index: usize) -> CheckRow {
    let test = &view.call.tests[index];
    let letter = |&place| view.position.mark_at(place).map_or('_', Player::letter).to_string();
    let values: Vec<String> = test.line.iter().flatten().map(letter).collect();
    let name = test.line.as_deref().map_or("Is the board full?".to_owned(), |line| {
        let name = name_of(line).replace("the ", "");
        name[..1].to_uppercase() + &name[1..]
    });
    let verdict = verdict(&view.position, test).to_owned();
    CheckRow { name, values: values.join(" "), verdict, steps: index..index + 1 }
}

fn show_table<P: Position>(
    ui: &mut Ui,
    view: &CheckView<P>,
    rows: Vec<CheckRow>,
    language: CodeLanguage,
) {
    let height = (ui.available_height() / (rows.len() + 1) as f32).min(MAX_ROW_HEIGHT);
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
