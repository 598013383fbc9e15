//! The page itself: a list of topics, and one puzzle with its buttons.

use egui::Ui;
use fastrand::Rng;

use super::desk::Desk;
use super::own_games::OwnGames;
use super::parts::{NEEDS, Parts};
use super::{topics, words};
use crate::engine::Searchable;
use crate::game::{AnyGame, Game, Scoresheet};
use crate::gui::board::{Look, Widget, grid};
use crate::gui::cube::cube;
use crate::gui::input::keys;
use crate::gui::model::Update;
use crate::gui::page::Page;
use crate::gui::scene::{Command, Navigate, Scene};
use crate::gui::style::Button;
use crate::gui::style::zoom::Needs;
use crate::puzzles::{Attempt, Stage, Topic};
use crate::rules::{Board, BoardKind, Cube, Diagram};
use crate::settings::PageName;
use crate::table::Action;

pub(crate) struct Puzzles {
    grid: Desk<Board>,
    cube: Desk<Cube>,
}

impl Puzzles {
    pub(crate) fn new(seed: Option<u64>) -> Puzzles {
        let mut rng = seed.map_or_else(Rng::new, Rng::with_seed);
        Puzzles {
            grid: Desk::new(OwnGames::new(AnyGame::on_grid), rng.fork()),
            cube: Desk::new(OwnGames::new(AnyGame::on_cube), rng),
        }
    }
}

impl Page for Puzzles {
    fn needs(&self, _: &Scene) -> &'static Needs {
        &NEEDS
    }

    fn collect_work(&mut self, scene: &mut Scene) {
        match scene.model.table.board() {
            BoardKind::Grid => self.grid.collect_work(scene),
            BoardKind::Cube => self.cube.collect_work(scene),
        }
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Ui, scene: &mut Scene) {
        match scene.model.table.board() {
            BoardKind::Grid => show_desk(ui, &mut self.grid, grid, scene),
            BoardKind::Cube => show_desk(ui, &mut self.cube, cube, scene),
        }
    }

    fn position(&mut self, scene: &Scene) -> Diagram {
        let puzzle = match scene.model.table.board() {
            BoardKind::Grid => self.grid.attempt.as_ref().map(|at| at.game().diagram()),
            BoardKind::Cube => self.cube.attempt.as_ref().map(|at| at.game().diagram()),
        };
        puzzle.unwrap_or_else(|| scene.diagram())
    }

    fn handle_command(&mut self, command: Command, scene: &mut Scene) {
        match scene.model.table.board() {
            BoardKind::Grid => handle_puzzle_command(&mut self.grid, command, scene),
            BoardKind::Cube => handle_puzzle_command(&mut self.cube, command, scene),
        }
    }
}

/// Opens How to play, from any page.
pub(crate) fn open_tutorial(scene: &mut Scene) {
    let mut progress = scene.model.progress.clone();
    let first_step = Topic::tutorial(&progress);
    let topic = &mut progress.topics[BoardKind::Cube as usize];
    if !matches!(topic, Some(Topic::Tutorial(_))) {
        *topic = Some(first_step);
    }
    scene.send(Update::Progress(progress));
    if scene.game().kind() != BoardKind::Cube {
        scene.send(Action::SwitchBoard(BoardKind::Cube));
    }
    scene.send(Navigate::Page(PageName::Puzzles));
}

fn handle_puzzle_command<P: Searchable>(desk: &mut Desk<P>, command: Command, scene: &mut Scene)
where
    AnyGame: From<Game<P>>,
{
    let Some(attempt) = &mut desk.attempt else { return };
    match command {
        Command::NewGame => desk.next(scene),
        Command::Undo => attempt.take_back(),
        Command::Hint => attempt.ask_for_hint(),
        _ => scene
            .export(command, &Scoresheet { game: attempt.game().clone().into(), players: None }),
    }
}

fn show_desk<P: Searchable>(ui: &mut Ui, desk: &mut Desk<P>, widget: Widget<P>, scene: &mut Scene) {
    let mut parts = Parts::new(ui);
    let to_try = desk.own_games.left(&scene.model.progress);
    match topics::show(&mut parts.topics, scene, desk.topic, to_try) {
        Some(Topic::Tutorial(_)) if P::KIND != BoardKind::Cube => open_tutorial(scene),
        Some(topic) => desk.switch_to(topic, scene),
        None => {}
    }
    let (Some(topic), Some(attempt)) = (desk.topic, &desk.attempt) else {
        words::nothing_to_try(desk.own_games.is_searching()).show(&mut parts.heading);
        return;
    };
    words::of_attempt(topic, attempt, scene.today())
        .or_notice(scene.notice())
        .show(&mut parts.heading);
    // As in a game, Enter plays the hint while nothing has the focus.
    let hinted = attempt.hint().and_then(|hint| hint.place);
    let accepts_hint = hinted.is_some() && keys::spare_enter(ui);
    let moves_on = matches!(attempt.stage(), Stage::Solved) && keys::spare_enter(ui);
    let chosen = widget(&mut parts.board, &attempt.game().position(), &look(topic, attempt, scene));
    show_buttons(
        &mut parts.buttons,
        topic,
        attempt,
        desk.can_move_on(&scene.model.progress),
        scene,
    );
    if moves_on {
        desk.next(scene);
    } else if let Some(place) = if accepts_hint { hinted } else { chosen } {
        desk.choose(place, scene);
    }
}

fn look<P: Searchable>(topic: Topic, attempt: &Attempt<P>, scene: &Scene) -> Look<P::Move> {
    let mut look = Look::of(attempt.game());
    look.layers_in_line = scene.model.settings.layers_in_line;
    // A beginner would take the tiny marks on traced lines for real ones.
    look.traces_lines = !matches!(topic, Topic::Tutorial(_));
    // Before the first move, a threat that is drawn would give the answer away.
    look.warns = look.last_move.is_some();
    match attempt.stage() {
        Stage::Solving => look.previews = true,
        Stage::Replying => {}
        Stage::Solved => look.celebrates = true,
        Stage::Missed(miss) => {
            // Other lines would distract from those that explain.
            look.traces_lines = false;
            look.lit.clone_from(&miss.lit);
            look.chain.clone_from(&miss.chain);
        }
    }
    if let Some(hint) = attempt.hint() {
        look.lit.clone_from(&hint.line);
        look.hint = hint.place;
    }
    look
}

fn show_buttons<P: Searchable>(
    places: &mut [Ui; 3],
    topic: Topic,
    attempt: &Attempt<P>,
    can_move_on: bool,
    scene: &mut Scene,
) {
    let is_solved = matches!(attempt.stage(), Stage::Solved);
    let back = match attempt.stage() {
        Stage::Missed(_) => Button::new("Try again").primary(),
        _ => Button::new("Start again").enabled(attempt.game().last_move().is_some()),
    };
    let next =
        Button::new(if let Topic::Tutorial(_) = topic { "Next step" } else { "Next puzzle" });
    let next = if is_solved { next.primary() } else { next.enabled(can_move_on) };
    let buttons = [
        (Button::new("Hint").stepping().enabled(!is_solved), Command::Hint),
        (back, Command::Undo),
        (next, Command::NewGame),
    ];
    for ((button, command), place) in buttons.into_iter().zip(places) {
        if button.show(place) {
            scene.send(command);
        }
    }
}
