//! The Puzzles page: a list of topics, and one puzzle with its buttons.

mod own_games;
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
use crate::gui::widgets::{BoardOptions, Button, ButtonRow, Icon, ShowBoardFn, cube, grid};
use crate::puzzles::{AttemptStatus, PuzzleAttempt, PuzzleTopic};
use crate::rules::{Board, BoardKind, Cube, Diagram};
use crate::settings::PageName;
use crate::words::msg;
use own_games::OwnPuzzleSearch;
use state::PuzzleState;
use topics::show_topics;

pub(crate) struct PuzzlesPage {
    grid: PuzzleState<Board>,
    cube: PuzzleState<Cube>,
}

impl PuzzlesPage {
    pub(crate) fn new(seed: Option<u64>) -> PuzzlesPage {
        let mut rng = seed.map_or_else(Rng::new, Rng::with_seed);
        PuzzlesPage {
            grid: PuzzleState::new(OwnPuzzleSearch::new(AnyGame::on_grid), rng.fork()),
            cube: PuzzleState::new(OwnPuzzleSearch::new(AnyGame::on_cube), rng),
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

/// Opens How to play for the board that is in use, from any page.
pub(crate) fn open_tutorial(cx: &mut ViewContext) {
    let (board, mut progress) = (cx.model.play.board(), cx.model.progress.clone());
    progress.topics[board as usize] = Some(PuzzleTopic::tutorial(board, &progress));
    cx.send(ModelUpdate::Progress(progress));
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
) where
    AnyGame: From<Game<P>>,
{
    let to_try = state.own_games.left(&cx.model.progress);
    let (pressed, mut ui) = show_topics(ui, cx, state.topic, to_try);
    let ui = &mut ui;
    if let Some(topic) = pressed {
        state.switch_to(topic, cx);
    }
    let (Some(topic), Some(attempt)) = (state.topic, &state.attempt) else {
        words::nothing_to_try(state.own_games.is_searching()).show(ui);
        return;
    };
    let origin =
        state.own_games.origin(attempt.puzzle(), cx).filter(|_| topic == PuzzleTopic::OwnGames);
    let mut page = BoardPage::new(ui, P::KIND);
    let heading = words::of_attempt(topic, attempt, origin, cx.today()).or_notice(cx.notice());
    heading.show_beside_mark(&mut page.ui, attempt.puzzle().position.to_move());
    let is_review_or_back =
        show_buttons(&mut page, topic, attempt, state.can_move_on(&cx.model.progress), cx);
    // As in a game, Enter plays the hint while nothing has the focus.
    let hinted = attempt.hint().and_then(|hint| hint.place);
    let accepts_hint = hinted.is_some() && input::spare_enter(ui);
    let moves_on = matches!(attempt.status(), AttemptStatus::Solved) && input::spare_enter(ui);
    let mut options = puzzle_options(attempt);
    let chosen = widget(&mut page.finish(&mut options), &attempt.game().position(), &options);
    if moves_on {
        state.next(cx);
    } else if let Some(place) = if accepts_hint { hinted } else { chosen } {
        state.choose(place, cx);
    } else if is_review_or_back && matches!(topic, PuzzleTopic::Tutorial(_)) {
        state.back(cx);
    } else if is_review_or_back && let Some(attempt) = &mut state.attempt {
        attempt.take_help();
        if let Some((entry, index)) = origin {
            cx.review_entry(entry, Some(index));
        } else {
            let record = GameRecord { game: attempt.game().clone().into(), players: None };
            cx.send(Navigate::review(record, Vec::new(), None));
        }
    }
}

fn puzzle_options<P: Searchable>(attempt: &PuzzleAttempt<P>) -> BoardOptions<P::Move> {
    let mut options = BoardOptions::of(attempt.game());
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

/// Returns whether Review was pressed, or Back, which the tutorial has in its place. The other
/// buttons send commands.
fn show_buttons<P: Searchable>(
    page: &mut BoardPage,
    topic: PuzzleTopic,
    attempt: &PuzzleAttempt<P>,
    can_move_on: bool,
    cx: &mut ViewContext,
) -> bool {
    let is_solved = matches!(attempt.status(), AttemptStatus::Solved);
    let is_missed = matches!(attempt.status(), AttemptStatus::Missed(_));
    let hint = Button::new(msg!("hint")).icon(Icon::Hint).stepping().enabled(!is_solved);
    let again =
        Button::either(is_missed, msg!("try-again"), msg!("puzzle-start-again")).icon(Icon::Again);
    let again = if is_missed {
        again.primary()
    } else {
        again.enabled(attempt.game().last_move().is_some())
    };
    let is_tutorial = matches!(topic, PuzzleTopic::Tutorial(_));
    let back = Button::either(is_tutorial, msg!("back"), msg!("review"))
        .icon(if is_tutorial { Icon::Back } else { Icon::Review })
        .enabled(topic != PuzzleTopic::Tutorial(0));
    let next =
        Button::either(is_tutorial, msg!("puzzle-next-step"), msg!("puzzle-next")).icon(Icon::Next);
    let next = if is_solved { next.primary() } else { next.enabled(can_move_on) };
    let mut buttons = ButtonRow::new([hint, again, back, next]);
    if page.has_sides() {
        buttons = buttons.in_columns(1);
    }
    let [hints, starts_again, is_review_or_back, moves_on] =
        page.controls((Align::RIGHT, buttons.width(&page.ui)), |ui| buttons.show(ui));
    for (is_pressed, command) in
        [(hints, Command::Hint), (starts_again, Command::Undo), (moves_on, Command::NewGame)]
    {
        if is_pressed {
            cx.send(command);
        }
    }
    is_review_or_back
}
