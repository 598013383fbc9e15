//! The Review page: one game, the move that decided it, and anything that is tried instead.

use std::sync::Arc;

use egui::{Key, Ui};

use super::parts::{NEEDS, Parts};
use super::story::Story;
use super::valuation::Valuation;
use super::{branches, strip};
use crate::engine::{Searchable, forced_block};
use crate::game::{AnyGame, Game, Scoresheet};
use crate::gui::board::{Look, Widget, grid};
use crate::gui::clicker::{self, Stride};
use crate::gui::cube::cube;
use crate::gui::input::keys;
use crate::gui::job::Job;
use crate::gui::page::Page;
use crate::gui::play::wording::taken;
use crate::gui::scene::{Command, Navigate, Scene};
use crate::gui::style::Button;
use crate::gui::style::zoom::Needs;
use crate::review::{Line, Lines, Standing, Turning, winning_line};
use crate::rules::{BoardKind, Diagram, IllegalMove, Player};
use crate::settings::PageName;
use crate::table::Action;

pub(crate) fn review_page(sheet: Scoresheet, side_lines: &[AnyGame]) -> Box<dyn Page> {
    match sheet.game.clone() {
        AnyGame::Grid(game) => {
            let side_lines = side_lines.iter().filter_map(AnyGame::on_grid).cloned().collect();
            Box::new(Review::new(sheet, Lines::new(game, side_lines), grid, |_| Arc::default()))
        }
        AnyGame::Cube(game) => {
            let side_lines = side_lines.iter().filter_map(AnyGame::on_cube).cloned().collect();
            let memory = |scene: &Scene| scene.model.computer.cube_memory.clone();
            Box::new(Review::new(sheet, Lines::new(game, side_lines), cube, memory))
        }
    }
}

struct Review<P: Searchable> {
    sheet: Scoresheet,
    lines: Lines<P>,
    widget: Widget<P>,
    memory: fn(&Scene) -> Arc<P::Memory>,
    valuation: Valuation<P>,
    /// Whether to go to the deciding move when it is found. Any step of the user's ends that.
    awaits_turning: bool,
    /// The position in which the best move was asked for.
    asked_in: Option<P>,
    finding_win: Option<Job<Option<Vec<P::Move>>>>,
}

impl<P: Searchable> Page for Review<P>
where
    AnyGame: From<Game<P>>,
{
    fn needs(&self, _: &Scene) -> &'static Needs {
        &NEEDS
    }

    fn board(&self, _: &Scene) -> BoardKind {
        P::KIND
    }

    fn position(&mut self, _: &Scene) -> Diagram {
        self.lines.shown().diagram()
    }

    fn has_work(&self) -> bool {
        true
    }

    fn leave(&mut self) {
        self.valuation.pause();
        self.finding_win = None;
    }

    fn collect_work(&mut self, scene: &mut Scene) {
        match Job::take_finished(&mut self.finding_win) {
            Some(Ok(Some(moves))) if self.lines.show_win(&moves).is_ok() => {}
            Some(Ok(_)) => scene.notify("The win is proven, but too long to work out here."),
            Some(Err(cause)) => {
                scene.report(format!("The win cannot be shown: {cause}."));
            }
            None => {}
        }
        let memory = (self.memory)(scene);
        self.valuation.follow(scene, self.shown_position(), self.lines.played(), &memory);
        if self.awaits_turning {
            self.go_to_turning();
        }
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Ui, scene: &mut Scene) {
        let before = (self.lines.shown_index(), self.shown_position());
        let mut parts = Parts::new(ui);
        let stride = clicker::stride(ui);
        self.show_heading(&mut parts.heading, scene);
        self.show_board(&mut parts.board, scene);
        self.show_steps(&mut parts.steps, stride);
        self.show_actions(&mut parts.actions, scene);
        self.show_strip(&mut parts.strip);
        branches::show(&mut parts.list, &mut self.lines, &self.valuation);
        if before != (self.lines.shown_index(), self.shown_position()) {
            self.note_step();
            scene.clear_notice();
        }
    }

    fn handle_command(&mut self, command: Command, scene: &mut Scene) {
        match command {
            Command::Undo => self.lines.step_back(),
            Command::Redo => self.lines.step_on(),
            Command::Hint => self.asked_in = Some(self.shown_position()),
            Command::NewGame => {
                scene.send(Action::NewGame);
                scene.send(Navigate::Page(PageName::Play));
            }
            Command::CopyBoard => scene.export(
                command,
                &Scoresheet { game: self.lines.shown().clone().into(), players: None },
            ),
            Command::CopyGame | Command::Save => scene.export(command, &self.sheet),
        }
        if matches!(command, Command::Undo | Command::Redo) {
            self.note_step();
        }
    }
}

impl<P: Searchable> Review<P> {
    fn new(
        sheet: Scoresheet,
        lines: Lines<P>,
        widget: Widget<P>,
        memory: fn(&Scene) -> Arc<P::Memory>,
    ) -> Self {
        let valuation = Valuation::default();
        Review {
            sheet,
            lines,
            widget,
            memory,
            valuation,
            awaits_turning: true,
            asked_in: None,
            finding_win: None,
        }
    }

    fn shown_position(&self) -> P {
        self.lines.shown().position()
    }

    fn turning(&self) -> Turning {
        self.valuation.values.turning(self.lines.played())
    }

    fn go_to_turning(&mut self) {
        let turning = self.turning();
        self.awaits_turning = turning == Turning::Pending;
        if let Turning::Slip(index) | Turning::Unproven(index) = turning {
            self.lines.go_to(0, index + 1);
        }
    }

    /// The user has gone to another position, so what was asked for in the last one is dropped.
    fn note_step(&mut self) {
        self.awaits_turning = false;
        self.asked_in = None;
        self.finding_win = None;
    }

    fn is_asked(&self) -> bool {
        self.asked_in == Some(self.shown_position())
    }

    fn shown_answer(&self) -> Option<P::Move> {
        let shown = self.lines.shown();
        if self.is_asked() { self.valuation.values.best_move(shown, shown.cursor()) } else { None }
    }

    /// Who is proven to win from the position on the board, if the game is not over there.
    fn winner_to_be(&self) -> Option<Player> {
        let shown = self.lines.shown();
        match self.valuation.values.standings(shown)[shown.cursor()] {
            Standing::Wins(winner) if shown.position().outcome().is_none() => Some(winner),
            _ => None,
        }
    }

    fn show_heading(&self, ui: &mut Ui, scene: &Scene) {
        let is_searching = self.valuation.is_searching();
        let story = Story {
            lines: &self.lines,
            values: &self.valuation.values,
            turning: self.turning(),
            is_searching,
        };
        let mut heading = if self.awaits_turning {
            Story::<P>::searching()
        } else {
            story.heading(self.shown_answer())
        };
        if self.finding_win.is_some() {
            "Working out the win…".clone_into(&mut heading.message);
        } else if self.is_asked()
            && self.shown_answer().is_none()
            && self.shown_position().outcome().is_none()
        {
            let is_settled = self.valuation.values.is_settled(&self.shown_position());
            let words =
                if is_settled { "No move is proven to be best here." } else { "Working it out…" };
            words.clone_into(&mut heading.message);
        }
        heading.or_notice(scene.notice()).show(ui);
    }

    /// Here a chosen place means "what if?".
    fn show_board(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let position = self.shown_position();
        let mut look = Look::of(self.lines.shown());
        look.previews = position.outcome().is_none();
        look.layers_in_line = scene.model.settings.layers_in_line;
        look.hint = self.shown_answer();
        // Threats are drawn only where they cannot give the answer away.
        look.warns = self.lines.shown_kind() != Line::Played || look.hint.is_some();
        if matches!(self.lines.shown_kind(), Line::Win { .. })
            && let Some((block, line)) = forced_block(&position)
        {
            look.lit = P::places_on(line).collect();
            look.hint = Some(block);
        }
        let Some(place) = (self.widget)(ui, &position, &look) else { return };
        let notice = match self.lines.try_move(place) {
            Ok(()) => return,
            Err(IllegalMove::Taken(_)) => taken(P::KIND),
            Err(IllegalMove::GameOver) => {
                "The game is over here. Go back to try another move.".to_owned()
            }
        };
        scene.notify(notice);
    }

    fn show_steps(&mut self, [first, back, next, last]: &mut [Ui; 4], stride: Option<Stride>) {
        let has_past = self.lines.shown().cursor() > 0;
        let has_future = self.lines.shown().can_redo();
        if Button::new("First").enabled(has_past).show(first) || keys::pressed(first, Key::Home) {
            self.lines.go_to(0, 0);
        }
        if Button::new("Back").stepping().enabled(has_past).show(back)
            || stride == Some(Stride::Back)
        {
            self.lines.step_back();
        }
        if Button::new("Next").stepping().enabled(has_future).show(next)
            || stride == Some(Stride::Forward)
        {
            self.lines.step_on();
        }
        if Button::new("Last").enabled(has_future).show(last) || keys::pressed(last, Key::End) {
            self.lines.go_to(self.lines.shown_index(), self.lines.shown().moves().len());
        }
    }

    fn show_actions(&mut self, [again, win, close]: &mut [Ui; 3], scene: &mut Scene) {
        // The position in which a better move is to be found.
        let puzzle = match self.turning() {
            Turning::Slip(index) | Turning::Unproven(index) => Some(index),
            _ => None,
        };
        let is_at_puzzle =
            self.lines.shown_kind() == Line::Played && puzzle == Some(self.lines.shown().cursor());
        if is_at_puzzle {
            if Button::new("Hint").show(again) {
                self.asked_in = Some(self.shown_position());
            }
        } else if Button::new("Try again").primary().enabled(puzzle.is_some()).show(again)
            && let Some(index) = puzzle
        {
            self.lines.go_to(0, index);
            self.lines.hide_win();
        }

        let winner = self.winner_to_be();
        if Button::new("Show the win").enabled(winner.is_some()).show(win)
            && let Some(winner) = winner
        {
            let position = self.shown_position();
            let shown = self.lines.shown();
            // The length that is shown may be that of a quicker win than the first one found.
            let first = self.valuation.values.best_move(shown, shown.cursor());
            let memory = (self.memory)(scene);
            self.awaits_turning = false;
            self.finding_win = Some(Job::spawn(win.ctx(), move |budget| {
                winning_line(position, winner, first, &memory, &budget)
            }));
        }
        if Button::new("Close review").show(close) || keys::pressed(close, Key::Escape) {
            scene.send(Navigate::Back);
        }
    }

    fn show_strip(&mut self, ui: &mut Ui) {
        let standings = self.valuation.values.standings(self.lines.played());
        let shown =
            (self.lines.shown_kind() == Line::Played).then_some(self.lines.shown().cursor());
        if let Some(count) = strip::show(ui, &standings, shown) {
            self.lines.go_to(0, count);
        }
    }
}
