//! The Puzzles page: a list of topics, and one puzzle with its buttons.

mod state;
mod topics;
mod words;

use egui::{Align, Ui};
use fastrand::Rng;

use crate::engine::Searchable;
use crate::game::{AnyGame, Game, GameRecord};
use crate::gui::board_layout::BoardPage;
use crate::gui::context::{Command, Navigate, ViewContext};
use crate::gui::input;
use crate::gui::model::ModelUpdate;
use crate::gui::page::Page;
use crate::gui::widgets::{BoardOptions, Button, ButtonRow, ShowBoardFn, cube, grid};
use crate::play::Action;
use crate::puzzles::{AttemptStatus, PuzzleAttempt, PuzzleTopic};
use crate::rules::{Board, BoardKind, Cube, Diagram};
use crate::settings::PageName;
use crate::words::msg;
use state::{MissedWinSearch, PuzzleState};
use topics::show_topics;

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
    fn board_switch(&self, cx: &ViewContext) -> Option<BoardKind> {
        Some(cx.model.play.board())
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
    let to_try = state.own_games.left(&cx.model.progress);
    let (pressed, mut ui) = show_topics(ui, cx, state.topic, to_try);
    let ui = &mut ui;
    match pressed {
        Some(PuzzleTopic::Tutorial(_)) if P::KIND != BoardKind::Cube => open_tutorial(cx),
        Some(topic) => state.switch_to(topic, cx),
        None => {}
    }
    let (Some(topic), Some(attempt)) = (state.topic, &state.attempt) else {
        words::nothing_to_try(state.own_games.is_searching()).show(ui);
        return;
    };
    let mut page = BoardPage::new(ui, P::KIND);
    words::of_attempt(topic, attempt, cx.today()).or_notice(cx.notice()).show(&mut page.ui);
    show_buttons(&mut page, topic, attempt, state.can_move_on(&cx.model.progress), cx);
    // As in a game, Enter plays the hint while nothing has the focus.
    let hinted = attempt.hint().and_then(|hint| hint.place);
    let accepts_hint = hinted.is_some() && input::spare_enter(ui);
    let moves_on = matches!(attempt.status(), AttemptStatus::Solved) && input::spare_enter(ui);
    let mut options = puzzle_options(topic, attempt);
    let chosen = widget(&mut page.finish(&mut options), &attempt.game().position(), &options);
    if moves_on {
        state.next(cx);
    } else if let Some(place) = if accepts_hint { hinted } else { chosen } {
        state.choose(place, cx);
    }
}

fn puzzle_options<P: Searchable>(
    topic: PuzzleTopic,
    attempt: &PuzzleAttempt<P>,
) -> BoardOptions<P::Move> {
    let mut options = BoardOptions::of(attempt.game());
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
    page: &mut BoardPage,
    topic: PuzzleTopic,
    attempt: &PuzzleAttempt<P>,
    can_move_on: bool,
    cx: &mut ViewContext,
) {
    let is_solved = matches!(attempt.status(), AttemptStatus::Solved);
    let is_missed = matches!(attempt.status(), AttemptStatus::Missed(_));
    let back = Button::either(is_missed, msg!("try-again"), msg!("puzzle-start-again"));
    let back =
        if is_missed { back.primary() } else { back.enabled(attempt.game().last_move().is_some()) };
    let is_tutorial = matches!(topic, PuzzleTopic::Tutorial(_));
    let next = Button::either(is_tutorial, msg!("puzzle-next-step"), msg!("puzzle-next"));
    let next = if is_solved { next.primary() } else { next.enabled(can_move_on) };
    let mut buttons =
        ButtonRow::new([Button::new(msg!("hint")).stepping().enabled(!is_solved), back, next]);
    if page.has_sides() {
        buttons = buttons.in_columns(1);
    }
    if let Some(index) =
        page.controls((Align::RIGHT, buttons.width(&page.ui)), |ui| buttons.pressed(ui))
    {
        cx.send([Command::Hint, Command::Undo, Command::NewGame][index]);
    }
}
