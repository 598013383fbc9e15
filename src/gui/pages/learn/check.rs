//! Check: how a program finds out, line by line, whether the game is over.

use std::ops::Range;

use egui::{Ui, vec2};

use super::code_view::CodeView;
use super::lesson::{Lesson, open_example};
use super::lesson_layout::{LessonLayout, show_row, show_rows};
use super::quiz::{Quiz, QuizQuestion, bug_buttons, follow_bug_buttons, show_bug_reason};
use crate::gui::context::ViewContext;
use crate::gui::style::{GAP, LARGE_TEXT, Palette, SMALL_LINE};
use crate::gui::widgets::{
    BoardOptions, Button, Heading, Text, cube, grid, number_rows_and_columns,
};
use crate::gui::{game_view, layout};
use crate::lessons::check::{
    CheckBug, CheckCondition, CheckResult, CheckTrace, on_cube, on_grid, shortest_game,
};
use crate::lessons::{BugEffect, LessonBug, ListingName};
use crate::notation::CodeLanguage;
use crate::rules::{Board, BoardKind, Cube, LINE_COUNT, Place, Player, Position};
use crate::words::{Message, line_name, msg, verbatim};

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

    fn title(&self) -> Message {
        msg!("lesson-check")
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
        view.show_controls(parts, cx);
        let buttons = bug_buttons(self.bug, msg!("find-a-game"));
        let pressed = parts.show_steps(|ui| self.show_stepper(ui, &view, quiz, buttons));
        view.explain(parts, on_grid(&board, None).answer(), cx);
        show_bug_reason(&mut parts.card, self.bug, quiz);

        let options = view.options(cx);
        let place = &mut number_rows_and_columns(&mut parts.board());
        if !game_view::show_inspected(place, cx, &options.lit, grid) {
            game_view::show_grid(place, cx, &options);
        }

        if parts.shows_code {
            view.code(ListingName::Check, self.bug).show(&mut parts.card, cx);
        } else {
            show_lines(&mut parts.card, &view, cx.model.settings.code_language);
        }
        let wanted = follow_bug_buttons(&mut self.bug, pressed, cx.model.settings.code_language);
        if let Some(game) = wanted.and_then(shortest_game) {
            self.step = on_grid(&game.position(), self.bug).tests_run();
            open_example(game.into(), cx);
        }
    }

    fn show_stepper<P: Position, const N: usize>(
        &mut self,
        ui: &mut Ui,
        view: &CheckView<P>,
        quiz: &mut Quiz,
        others: [Button; N],
    ) -> [bool; N] {
        let (wanted, pressed) =
            quiz.step_to(ui, view.question, view.step, view.call.tests_run(), others);
        self.step = wanted.unwrap_or(self.step);
        pressed
    }

    fn show_cube(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        let position: Cube = cx.diagram().for_drawing();
        let view = self.view(position, on_cube(&position), quiz, cx);
        view.show_controls(parts, cx);
        // Skipping would give the winning line away.
        let can_skip = !view.is_returning() && !quiz.is_on();
        let skip = Button::new(msg!("check-next-kind")).stepping().enabled(can_skip);
        let [skips] = parts.show_steps(|ui| self.show_stepper(ui, &view, quiz, [skip]));
        view.explain(parts, view.call.answer(), cx);

        let options = BoardOptions { warns: false, ..view.options(cx) };
        let place = &mut parts.board();
        if !game_view::show_inspected(place, cx, &options.lit, cube) {
            game_view::show_cube(place, cx, &options);
        }

        if parts.shows_code {
            view.code(ListingName::CubeCheck, None).show(&mut parts.card, cx);
        } else {
            show_kinds(&mut parts.card, &view, cx.model.settings.code_language);
        }
        if skips {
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
            parts.show_controls(Heading::new(msg!("check-is-it-over"), Message::EMPTY), cx);
        } else {
            parts.show_game_controls(cx);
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

    fn explain(&self, parts: &mut LessonLayout, right: CheckResult, cx: &ViewContext) {
        let language = cx.model.settings.code_language;
        if self.question.is_hidden {
            parts.explain(question(self));
        } else if self.is_returning() && self.call.answer() != right {
            let wrong = self.call.answer().shown_in(language);
            parts.explain_bug(BugEffect { wrong, right: right.shown_in(language) });
        } else {
            parts.explain(sentence(self, language));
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
fn name_of<M: Place>(line: &[M]) -> Message {
    if line.len() == BoardKind::Grid.side() {
        line_name(line.iter().copied())
    } else {
        msg!("check-this-line")
    }
}

pub(super) fn question<P: Position>(view: &CheckView<P>) -> Message {
    match view.line() {
        _ if view.is_returning() => msg!("check-ask-return"),
        Some(line) => msg!("check-ask-line", line = name_of(line)),
        None => msg!("check-ask-full"),
    }
}

pub(super) fn sentence<P: Position>(view: &CheckView<P>, language: CodeLanguage) -> Message {
    if view.is_returning() {
        let (function, value) = view.call.answer().returned_in(language);
        return match view.call.answer() {
            CheckResult::Win => msg!("check-returns-win", function, value),
            CheckResult::Tie => msg!("check-returns-tie", function, value),
            CheckResult::NotOver => msg!("check-returns-none", function, value),
        };
    }
    let test = &view.call.tests[view.step];
    let Some(line) = &test.line else {
        return match (test.is_true, view.step == 0) {
            (true, true) => msg!("check-full-first"),
            (false, true) => msg!("check-not-full-first"),
            (true, false) => msg!("check-full-last"),
            (false, false) => msg!("check-not-full-last"),
        };
    };
    let name = name_of(line);
    match (view.position.mark_at(line[0]), test.is_true) {
        (Some(owner), true) => msg!("check-line-won", name, owner),
        (None, true) => msg!("check-blanks-win", name),
        _ if is_blank(&view.position, line) => msg!("check-blanks"),
        _ => msg!("check-line-differs", name),
    }
}

/// A word or two for the table.
pub(super) fn verdict<P: Position>(position: &P, test: &CheckCondition<P::Move>) -> Message {
    match &test.line {
        None if test.is_true => msg!("yes"),
        None => msg!("no"),
        Some(_) if test.is_true => msg!("check-a-win"),
        Some(line) if is_blank(position, line) => msg!("check-all-empty"),
        Some(_) => msg!("check-not-equal"),
    }
}

fn is_blank<P: Position>(position: &P, line: &[P::Move]) -> bool {
    line.iter().all(|&place| position.mark_at(place).is_none())
}

/// The tests of each kind of line on the cube.
const KINDS: [Range<usize>; 3] = [0..48, 48..72, 72..LINE_COUNT];
/// The parts of the width that a test's name, its values and its verdict take.
const COLUMN_SHARES: [f32; 3] = [0.48, 0.22, 0.3];
/// The size of a row's text, as a part of the row's height.
const TEXT_BY_HEIGHT: f32 = 0.75;

struct CheckRow {
    name: Message,
    values: Message,
    verdict: Message,
    /// The steps at which it is the current row.
    steps: Range<usize>,
}

/// The first step after the kind of line that this step tests.
fn end_of_kind(step: usize) -> usize {
    KINDS.iter().find(|steps| steps.contains(&step)).map_or(step + 1, |steps| steps.end)
}

pub(super) fn show_lines(ui: &mut Ui, view: &CheckView<Board>, language: CodeLanguage) {
    show_comparison(ui, view, BoardKind::Grid, language);
    let rows = (0..view.call.tests.len()).map(|index| row_of_test(view, index));
    show_table(ui, view, rows.collect(), language);
}

fn show_kinds(ui: &mut Ui, view: &CheckView<Cube>, language: CodeLanguage) {
    show_comparison(ui, view, BoardKind::Cube, language);
    let row_of_kind = |(name, steps): (Message, Range<usize>)| {
        let latest = view.step.min(view.call.tests_run() - 1).clamp(steps.start, steps.end - 1);
        let is_done =
            latest + 1 == steps.end && latest < view.step && !view.call.tests[latest].is_true;
        let verdict = if is_done {
            msg!("check-no-win")
        } else {
            verdict(&view.position, &view.call.tests[latest])
        };
        let values = msg!("check-progress", done = latest + 1 - steps.start, all = steps.len());
        CheckRow { name, values, verdict, steps }
    };
    let names = [msg!("check-straight"), msg!("check-diagonal"), msg!("check-via-centre")];
    let mut rows: Vec<CheckRow> = names.into_iter().zip(KINDS).map(row_of_kind).collect();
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
    let line = view.line().filter(|_| !view.is_returning()).unwrap_or_default();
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
    let widest = Text::code(&comparison, LARGE_TEXT).width(ui);
    let size = LARGE_TEXT.min(LARGE_TEXT * (ui.available_width() - GAP) / widest);
    let rows = if board == BoardKind::Cube && language != CodeLanguage::Python { 3.0 } else { 2.0 };
    Text::code(comparison, size).at_least(rows * SMALL_LINE).show(ui);
}

fn row_of_test<P: Position>(view: &CheckView<P>, index: usize) -> CheckRow {
    let test = &view.call.tests[index];
    let letter = |&place| view.position.mark_at(place).map_or('_', Player::letter).to_string();
    let values: Vec<String> = test.line.iter().flatten().map(letter).collect();
    let name =
        test.line.as_deref().map_or(msg!("check-is-full"), |line| name_of(line).capitalised());
    let verdict = verdict(&view.position, test);
    CheckRow { name, values: verbatim(values.join(" ")), verdict, steps: index..index + 1 }
}

fn show_table<P: Position>(
    ui: &mut Ui,
    view: &CheckView<P>,
    tests: Vec<CheckRow>,
    language: CodeLanguage,
) {
    let mut rows = Vec::new();
    for CheckRow { name, values, verdict, steps } in tests {
        let has_run = steps.start <= view.step && steps.start < view.call.tests_run();
        rows.push(if !has_run {
            let is_skipped = view.is_returning() && !view.conceals_result;
            let verdict = if is_skipped { msg!("check-never-tested") } else { Message::EMPTY };
            (RowState::NotRun, [name, Message::EMPTY, verdict])
        } else if steps.contains(&view.step) && !view.is_returning() {
            (RowState::Running, [name, values, view.question.or_hidden(verdict)])
        } else {
            (RowState::Done, [name, values, verdict])
        });
    }
    let answer = view.question.or_hidden(view.call.answer().shown_in(language));
    let (state, answer) = if view.is_returning() {
        (RowState::Running, answer)
    } else {
        (RowState::NotRun, Message::EMPTY)
    };
    rows.push((state, [msg!("check-result"), Message::EMPTY, answer]));

    show_rows(ui, rows.len(), |ui, height| {
        let palette = Palette::of(ui);
        let size = LARGE_TEXT.min(TEXT_BY_HEIGHT * height);
        for (state, [name, values, verdict]) in rows {
            let colour = if state == RowState::NotRun { palette.muted } else { palette.ink };
            let text = |words| Text::new(words, size).left().colour(colour).at_least(height);
            let verdict =
                if state == RowState::NotRun { text(verdict) } else { text(verdict).bold() };
            show_row(ui, state == RowState::Running, |ui| {
                let width = (ui.available_width() - 2.0 * GAP).max(0.0);
                ui.horizontal(|ui| {
                    for (text, share) in
                        [text(name), text(values).monospace(), verdict].iter().zip(COLUMN_SHARES)
                    {
                        ui.allocate_ui_with_layout(
                            vec2(share * width, height),
                            layout::FILLING,
                            |ui| text.show(ui),
                        );
                    }
                });
            });
        }
    });
}

#[derive(Clone, Copy, PartialEq)]
enum RowState {
    NotRun,
    Running,
    Done,
}
