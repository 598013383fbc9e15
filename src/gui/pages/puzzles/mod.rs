//! The Puzzles page: a list of topics, and one puzzle with its buttons.

mod state;
mod words;

use egui::{StrokeKind, Ui, vec2};
use fastrand::Rng;

use crate::engine::Searchable;
use crate::game::{AnyGame, Game, GameRecord};
use crate::gui::context::{Command, Navigate, ViewContext};
use crate::gui::input;
use crate::gui::layout::{self, PageSize, SizeHints};
use crate::gui::model::ModelUpdate;
use crate::gui::page::Page;
use crate::gui::style::{CONTROL, CORNER, GAP, MEDIUM_LINE, Palette, SMALL_LINE, THIN_LINE};
use crate::gui::widgets::{
    BoardOptions, Button, HEADING_HEIGHT, ShowBoardFn, Text, cube, grid, tile,
};
use crate::notation::counted;
use crate::play::Action;
use crate::puzzles::{AttemptStatus, PuzzleAttempt, PuzzleKind, PuzzleTopic, tutorial};
use crate::rules::{Board, BoardKind, Cube, Diagram};
use crate::settings::PageName;
use state::{MissedWinSearch, PuzzleState};

pub(crate) struct PuzzlesPage {
    grid: PuzzleState<Board>,
    cube: PuzzleState<Cube>,
}

impl PuzzlesPage {
    pub(crate) fn new(seed: Option<u64>) -> PuzzlesPage {
        let mut rng = seed.map_or_else(Rng::new, Rng::with_seed);
        PuzzlesPage {
            grid: PuzzleState::new(MissedWinSearch::new(AnyGame::on_grid), rng.fork()),
            cube: PuzzleState::new(MissedWinSearch::new(AnyGame::on_cube), rng),
        }
    }
}

impl Page for PuzzlesPage {
    fn size_hints(&self, _: &ViewContext) -> &'static SizeHints {
        &SIZE_HINTS
    }

    fn collect_work(&mut self, cx: &mut ViewContext) {
        match cx.model.play.board() {
            BoardKind::Grid => self.grid.collect_work(cx),
            BoardKind::Cube => self.cube.collect_work(cx),
        }
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Ui, cx: &mut ViewContext) {
        match cx.model.play.board() {
            BoardKind::Grid => show_puzzle(ui, &mut self.grid, grid, cx),
            BoardKind::Cube => show_puzzle(ui, &mut self.cube, cube, cx),
        }
    }

    fn position(&mut self, cx: &ViewContext) -> Diagram {
        let puzzle = match cx.model.play.board() {
            BoardKind::Grid => self.grid.attempt.as_ref().map(|at| at.game().diagram()),
            BoardKind::Cube => self.cube.attempt.as_ref().map(|at| at.game().diagram()),
        };
        puzzle.unwrap_or_else(|| cx.diagram())
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        match cx.model.play.board() {
            BoardKind::Grid => handle_puzzle_command(&mut self.grid, command, cx),
            BoardKind::Cube => handle_puzzle_command(&mut self.cube, command, cx),
        }
    }
}

/// Opens How to play, from any page.
pub(crate) fn open_tutorial(cx: &mut ViewContext) {
    let mut progress = cx.model.progress.clone();
    progress.topics[BoardKind::Cube as usize] = Some(PuzzleTopic::tutorial(&progress));
    cx.send(ModelUpdate::Progress(progress));
    if cx.model.play.board() != BoardKind::Cube {
        cx.send(Action::SwitchBoard(BoardKind::Cube));
    }
    cx.send(Navigate::Page(PageName::Puzzles));
}

fn handle_puzzle_command<P: Searchable>(
    state: &mut PuzzleState<P>,
    command: Command,
    cx: &mut ViewContext,
) where
    AnyGame: From<Game<P>>,
{
    let Some(attempt) = &mut state.attempt else { return };
    match command {
        Command::NewGame => state.next(cx),
        Command::Undo => attempt.take_back(),
        Command::Hint => attempt.ask_for_hint(),
        _ => cx.export(command, &GameRecord { game: attempt.game().clone().into(), players: None }),
    }
}

fn show_puzzle<P: Searchable>(
    ui: &mut Ui,
    state: &mut PuzzleState<P>,
    widget: ShowBoardFn<P>,
    cx: &mut ViewContext,
) {
    let mut parts = PuzzlesLayout::new(ui);
    let to_try = state.own_games.left(&cx.model.progress);
    match show_topics(&mut parts.topics, cx, state.topic, to_try) {
        Some(PuzzleTopic::Tutorial(_)) if P::KIND != BoardKind::Cube => open_tutorial(cx),
        Some(topic) => state.switch_to(topic, cx),
        None => {}
    }
    let (Some(topic), Some(attempt)) = (state.topic, &state.attempt) else {
        words::nothing_to_try(state.own_games.is_searching()).show(&mut parts.heading);
        return;
    };
    words::of_attempt(topic, attempt, cx.today()).or_notice(cx.notice()).show(&mut parts.heading);
    // As in a game, Enter plays the hint while nothing has the focus.
    let hinted = attempt.hint().and_then(|hint| hint.place);
    let accepts_hint = hinted.is_some() && input::spare_enter(ui);
    let moves_on = matches!(attempt.status(), AttemptStatus::Solved) && input::spare_enter(ui);
    let chosen =
        widget(&mut parts.board, &attempt.game().position(), &puzzle_options(topic, attempt, cx));
    show_buttons(&mut parts.buttons, topic, attempt, state.can_move_on(&cx.model.progress), cx);
    if moves_on {
        state.next(cx);
    } else if let Some(place) = if accepts_hint { hinted } else { chosen } {
        state.choose(place, cx);
    }
}

fn puzzle_options<P: Searchable>(
    topic: PuzzleTopic,
    attempt: &PuzzleAttempt<P>,
    cx: &ViewContext,
) -> BoardOptions<P::Move> {
    let mut options = BoardOptions::of(attempt.game());
    options.layers_in_line = cx.model.settings.layers_in_line;
    // A beginner would take the tiny marks on traced lines for real ones.
    options.traces_lines = !matches!(topic, PuzzleTopic::Tutorial(_));
    // Before the first move, a threat that is drawn would give the answer away.
    options.warns = options.last_move.is_some();
    match attempt.status() {
        AttemptStatus::Solving => options.previews = true,
        AttemptStatus::Replying => {}
        AttemptStatus::Solved => options.celebrates = true,
        AttemptStatus::Missed(wrong_move) => {
            // Other lines would distract from those that explain.
            options.traces_lines = false;
            options.lit.clone_from(&wrong_move.lit);
            options.chain.clone_from(&wrong_move.chain);
        }
    }
    if let Some(hint) = attempt.hint() {
        options.lit.clone_from(&hint.line);
        options.hint = hint.place;
    }
    options
}

fn show_buttons<P: Searchable>(
    places: &mut [Ui; 3],
    topic: PuzzleTopic,
    attempt: &PuzzleAttempt<P>,
    can_move_on: bool,
    cx: &mut ViewContext,
) {
    let is_solved = matches!(attempt.status(), AttemptStatus::Solved);
    let back = match attempt.status() {
        AttemptStatus::Missed(_) => Button::new("Try again").primary(),
        _ => Button::new("Start again").enabled(attempt.game().last_move().is_some()),
    };
    let next =
        Button::new(if let PuzzleTopic::Tutorial(_) = topic { "Next step" } else { "Next puzzle" });
    let next = if is_solved { next.primary() } else { next.enabled(can_move_on) };
    let buttons = [
        (Button::new("Hint").stepping().enabled(!is_solved), Command::Hint),
        (back, Command::Undo),
        (next, Command::NewGame),
    ];
    for ((button, command), place) in buttons.into_iter().zip(places) {
        if button.show(place) {
            cx.send(command);
        }
    }
}

/// Returns the topic that was pressed. `to_try` is the number of missed wins that are left.
fn show_topics(
    places: &mut [Ui],
    cx: &ViewContext,
    current: Option<PuzzleTopic>,
    to_try: usize,
) -> Option<PuzzleTopic> {
    let board = cx.model.play.board();
    let mut topics = vec![PuzzleTopic::tutorial(&cx.model.progress), PuzzleTopic::Day(cx.today())];
    topics.extend(PuzzleKind::on(board).map(PuzzleTopic::Practice));
    topics.push(PuzzleTopic::OwnGames);

    let mut pressed = None;
    for (topic, place) in topics.into_iter().zip(places) {
        let is_current = current.is_some_and(|current| current.is_listed_with(topic));
        if topic_button(place, words::title(topic), &topic_note(topic, cx, to_try), is_current) {
            pressed = Some(topic);
        }
    }
    pressed
}

fn topic_note(topic: PuzzleTopic, cx: &ViewContext, to_try: usize) -> String {
    let progress = &cx.model.progress;
    match topic {
        PuzzleTopic::Tutorial(_) => {
            let done = format!("{} of {}", progress.tutorial_steps, tutorial::STEPS.len());
            if cx.model.play.board() == BoardKind::Cube { done } else { format!("4×4×4: {done}") }
        }
        PuzzleTopic::Day(day) => match progress.days_running(day) {
            0 => "New every day".to_owned(),
            days if progress.has_solved(day) => format!("✓ {} in a row", counted(days, "day")),
            days => format!("{} in a row", counted(days, "day")),
        },
        PuzzleTopic::Practice(kind) => format!("{} solved", progress.of(kind).solved),
        PuzzleTopic::OwnGames => format!("{to_try} to try"),
    }
}

/// Returns whether it was pressed.
fn topic_button(ui: &mut Ui, title: &str, note: &str, is_current: bool) -> bool {
    let palette = Palette::of(ui);
    let rect = ui.available_rect_before_wrap();
    let (fill, outline, note_colour) = if is_current {
        (palette.glow, (MEDIUM_LINE, palette.ink), palette.ink)
    } else {
        (palette.card, (THIN_LINE, palette.edge), palette.muted)
    };
    ui.painter().rect(rect, CORNER, fill, outline, StrokeKind::Inside);
    let margin = vec2(GAP, rect.height() / 2.0 - SMALL_LINE);
    let (above, below) = rect.shrink2(margin).split_top_bottom_at_fraction(0.5);
    Text::small(title).bold().left().paint(&layout::within(ui, above));
    Text::small(note).colour(note_colour).left().paint(&layout::within(ui, below));
    input::is_pressed(&tile(ui, rect, &format!("{title}, {note}")))
}

pub(super) static SIZE_HINTS: SizeHints = SizeHints {
    wide: PageSize { usual: vec2(900.0, 720.0), least: vec2(860.0, 620.0) },
    tall: PageSize { usual: vec2(760.0, 860.0), least: vec2(740.0, 800.0) },
    wide_from: 1.1,
};

const MAX_TOPICS: usize = 8;
const LIST_WIDTH: f32 = 200.0;
const TOPIC_HEIGHT: f32 = 68.0;
const LOW_TOPIC_HEIGHT: f32 = 56.0;
const BUTTONS_WIDTH: f32 = 540.0;

pub(super) struct PuzzlesLayout {
    pub(super) topics: Vec<Ui>,
    pub(super) heading: Ui,
    pub(super) board: Ui,
    /// Hint, Start again and Next.
    pub(super) buttons: [Ui; 3],
}

impl PuzzlesLayout {
    pub(super) fn new(ui: &mut Ui) -> PuzzlesLayout {
        let mut topics = Vec::new();
        if SIZE_HINTS.is_wide(ui.ctx()) {
            let column = &mut layout::left(ui, LIST_WIDTH);
            let height = TOPIC_HEIGHT.min(column.available_height() / MAX_TOPICS as f32 - GAP);
            topics.extend((0..MAX_TOPICS).map(|_| layout::top(column, height)));
        } else {
            for _ in 0..2 {
                let row = &mut layout::top(ui, LOW_TOPIC_HEIGHT);
                topics.extend(layout::columns::<{ MAX_TOPICS / 2 }>(row));
            }
        }
        let heading = layout::top(ui, HEADING_HEIGHT);
        let row = &mut layout::bottom(ui, CONTROL);
        let buttons = layout::columns(&mut layout::centred(row, vec2(BUTTONS_WIDTH, CONTROL)));
        PuzzlesLayout { topics, heading, board: layout::rest(ui), buttons }
    }
}
