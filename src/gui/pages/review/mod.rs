//! The Review page: one game, its mistakes, and anything that is tried instead.

mod moves;
mod words;

use std::sync::Arc;

use egui::{Align, Align2, Key, Ui};

use crate::engine::Searchable;
use crate::game::{AnyGame, Game, GameRecord};
use crate::gui::board_layout::BoardPage;
use crate::gui::context::{Command, Navigate, ReviewedGame, ViewContext};
use crate::gui::evaluator::GameEvaluator;
use crate::gui::job::Job;
use crate::gui::page::{Page, min_height_with};
use crate::gui::shortcuts::{self, StepDirection};
use crate::gui::widgets::{BoardOptions, Button, ButtonRow, Icon, ShowBoardFn, cube, grid};
use crate::gui::wording::taken;
use crate::gui::{input, layout};
use crate::play::Action;
use crate::players::{Lineup, PerSeat, SeatId};
use crate::review::{
    AnswerRequest, Mistake, MistakeKind, RetryStatus, ReviewState, VariationKind, Variations,
    mistakes_in,
};
use crate::rules::{BoardKind, Diagram, IllegalMove};
use crate::settings::PageName;
use crate::words::msg;
use moves::show_moves;
use words::ReviewText;

pub(crate) fn review_page(reviewed: ReviewedGame) -> Box<dyn Page> {
    let side_lines = reviewed.side_lines.iter();
    match reviewed.record.game.clone() {
        AnyGame::Grid(game) => {
            let lines =
                Variations::new(game, side_lines.filter_map(AnyGame::on_grid).cloned().collect());
            Box::new(ReviewPage::new(reviewed, lines, grid, |_| Arc::default()))
        }
        AnyGame::Cube(game) => {
            let lines =
                Variations::new(game, side_lines.filter_map(AnyGame::on_cube).cloned().collect());
            let cache = |cx: &ViewContext| cx.model.computer.cube_cache.clone();
            Box::new(ReviewPage::new(reviewed, lines, cube, cache))
        }
    }
}

/// The part of a wide window that the list of moves takes.
const LIST_SHARE: f32 = 0.36;

struct ReviewPage<P: Searchable> {
    record: GameRecord,
    /// The players of the record. If it names none, they are two people with no names.
    lineup: Lineup,
    state: ReviewState<P>,
    /// The position that any notice is about.
    last_position: P,
    widget: ShowBoardFn<P>,
    cache: fn(&ViewContext) -> Arc<P::Cache>,
    evaluator: GameEvaluator<P>,
    finding_mistakes: Option<Job<Vec<Mistake<P>>>>,
    opens_on_a_move: bool,
}

impl<P: Searchable> Page for ReviewPage<P>
where
    AnyGame: From<Game<P>>,
{
    fn min_height(&self, cx: &ViewContext) -> f32 {
        min_height_with(P::KIND, cx)
    }

    fn position(&mut self, _: &ViewContext) -> Diagram {
        self.state.variations().shown().diagram()
    }

    fn has_work(&self) -> bool {
        // A review that was asked to open on a move must do so the next time too.
        !self.opens_on_a_move
    }

    fn leave(&mut self) {
        self.evaluator.pause();
    }

    fn collect_work(&mut self, cx: &mut ViewContext) {
        match Job::take_finished(&mut self.finding_mistakes) {
            Some(Ok(mistakes)) => self.state.set_mistakes(mistakes),
            Some(Err(cause)) => {
                self.state.set_mistakes(Vec::new());
                cx.report(msg!("problem-search", cause));
            }
            None if self.finding_mistakes.is_none() && !self.state.knows_mistakes() => {
                let game = self.state.variations().played().clone();
                self.finding_mistakes =
                    Some(Job::spawn(cx.egui, move |budget| mistakes_in(&game, &budget)));
            }
            None => {}
        }
        self.follow_search(cx);
        self.state.follow(&self.evaluator.values);
        if self.last_position != self.state.position() {
            self.last_position = self.state.position();
            self.follow_search(cx);
            cx.clear_notice();
        }
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Ui, cx: &mut ViewContext) {
        let direction = shortcuts::step_key(ui);
        let page = self.show_controls(ui, cx, direction);
        self.show_board(page, cx);
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        match command {
            Command::Undo => self.state.step(-1),
            Command::Redo => self.state.step(1),
            Command::Hint => self.state.ask(AnswerRequest::Show, &self.evaluator.values),
            Command::NewGame => {
                cx.send(Action::NewGame);
                cx.send(Navigate::Page(PageName::Play));
            }
            Command::CopyBoard => cx.copy_board(&self.state.variations().shown().diagram()),
            Command::CopyGame | Command::Save => cx.export(command, &self.record),
        }
    }
}

impl<P: Searchable> ReviewPage<P>
where
    AnyGame: From<Game<P>>,
{
    fn new(
        ReviewedGame { record, mistake, .. }: ReviewedGame,
        variations: Variations<P>,
        widget: ShowBoardFn<P>,
        cache: fn(&ViewContext) -> Arc<P::Cache>,
    ) -> Self {
        let lineup = Lineup {
            seats: PerSeat(record.players.clone().unwrap_or_default()),
            x_seat: SeatId::Left,
        };
        let person = lineup.seats.person_and_level().map(|(seat, _)| lineup.mark_of(seat));
        let mut state = ReviewState::new(variations, person);
        if let Some(index) = mistake {
            state.select(index);
        }
        let evaluator = GameEvaluator::default();
        ReviewPage {
            record,
            lineup,
            last_position: state.position(),
            state,
            widget,
            cache,
            evaluator,
            finding_mistakes: None,
            opens_on_a_move: mistake.is_some(),
        }
    }

    fn follow_search(&mut self, cx: &mut ViewContext) {
        let lines = self.state.variations();
        // These come before the rest of the game, since the heading and the list need their values.
        let before = lines.shown().positions()[lines.shown().cursor().saturating_sub(1)];
        let others = [before].into_iter().chain(lines.positions_on_side_lines()).collect();
        let cache = (self.cache)(cx);
        self.evaluator.follow(cx, self.state.position(), lines.played(), others, &cache);
    }

    /// Everything but the board, which gets the room that is left.
    fn show_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        direction: Option<StepDirection>,
    ) -> BoardPage {
        let is_wide = layout::is_wide(ui.ctx());
        let list_width = LIST_SHARE * ui.available_width();
        if is_wide && P::KIND == BoardKind::Grid {
            // The list has the whole height, with the actions under it.
            let parts = &mut layout::side_by_side(ui);
            layout::column(parts, "list", (Align2::RIGHT_TOP, list_width), |ui| {
                ui.set_height(ui.available_height());
                let ui = &mut layout::rest(ui);
                layout::below(ui, "actions", |ui| self.show_actions(ui, cx, 2));
                show_moves(ui, &mut self.state, &self.evaluator.values);
            });
            let mut page = BoardPage::new(&mut layout::rest(parts), P::KIND);
            self.show_heading(&mut page.ui, cx);
            layout::below(&mut page.ui, "steps", |ui| self.show_steps(ui, direction));
            return page;
        }

        let mut page = BoardPage::new(ui, P::KIND);
        self.show_heading(&mut page.ui, cx);
        let mut show_buttons = |ui: &mut Ui| {
            self.show_actions(ui, cx, if is_wide { 2 } else { 3 });
            self.show_steps(ui, direction);
        };
        if is_wide {
            page.controls((Align::LEFT, list_width), &mut show_buttons);
        } else {
            layout::below(&mut page.ui, "buttons", &mut show_buttons);
        }
        page.panel(|ui| show_moves(ui, &mut self.state, &self.evaluator.values));
        page
    }

    fn show_heading(&self, ui: &mut Ui, cx: &ViewContext) {
        let text =
            ReviewText { state: &self.state, values: &self.evaluator.values, lineup: &self.lineup };
        text.heading().or_notice(cx.notice()).show(ui);
    }

    /// Here a chosen place means "what if?", and at a mistake, "what if instead?".
    fn show_board(&mut self, page: BoardPage, cx: &mut ViewContext) {
        let position = self.state.position();
        let mut options = self.board_options();
        let ui = &mut page.finish(&mut options);
        // As in a game, Enter plays the hint while nothing has the focus.
        let hinted = options.hint.filter(|_| input::spare_enter(ui));
        let Some(place) = (self.widget)(ui, &position, &options).or(hinted) else { return };
        match self.state.choose(place, &self.evaluator.values) {
            Ok(()) => {}
            Err(IllegalMove::Taken(_)) => cx.notify(taken(P::KIND)),
            Err(IllegalMove::GameOver) => cx.notify(msg!("review-game-over")),
        }
    }

    fn board_options(&self) -> BoardOptions<P::Move> {
        let lines = self.state.variations();
        let mut options = BoardOptions::of(lines.shown());
        options.hint = self.state.hint();
        let values = &self.evaluator.values;
        let retry = self.state.retry(values);
        // After a mistake the next click is for the same side, so the opponent's mark is not shown.
        let is_same_side =
            self.state.is_at_mistake(values) && !matches!(retry, Some((_, RetryStatus::Asking)));
        options.previews = self.state.position().outcome().is_none() && !is_same_side;
        // Threats are drawn only where they cannot give the answer away.
        options.warns = lines.shown_kind() != VariationKind::Played || options.hint.is_some();
        if let Some((index, RetryStatus::NotFound)) = retry
            && let Some(mistake) = self.state.mistake_at(index)
        {
            options.wrong_move = options.last_move;
            // A line that lacks one mark is still there to be seen. A longer chain may have changed.
            if mistake.chain.len() == 1 {
                options.draw_lines::<P>(&mistake.lines);
            }
        }
        if let Some(mistake) =
            self.state.shown_move().and_then(|index| self.state.mistake_at(index))
        {
            options.wrong_move = options.last_move;
            options.draw_lines::<P>(&mistake.lines);
            options.traces_lines = false;
            match mistake.kind {
                MistakeKind::AllowedForcedWin { .. } => options.chain.clone_from(&mistake.chain),
                _ => options.question = Some(mistake.chain[0]),
            }
        }
        options
    }

    fn show_steps(&mut self, ui: &mut Ui, direction: Option<StepDirection>) {
        let shown = self.state.variations().shown();
        let (has_past, has_future) = (shown.cursor() > 0, shown.can_redo());
        let buttons = ButtonRow::new([
            Button::new(msg!("review-first")).enabled(has_past),
            Button::new(msg!("back")).stepping().enabled(has_past),
            Button::new(msg!("review-next")).stepping().enabled(has_future),
            Button::new(msg!("review-last")).enabled(has_future),
        ]);
        let [first, back, next, last] = buttons.show(ui);
        if first || input::key_pressed(ui, Key::Home) {
            self.state.go_to(0, 0);
        }
        if back || direction == Some(StepDirection::Back) {
            self.state.step(-1);
        }
        if next || direction == Some(StepDirection::Forward) {
            self.state.step(1);
        }
        if last || input::key_pressed(ui, Key::End) {
            self.state.step(isize::MAX);
        }
    }

    fn show_actions(&mut self, ui: &mut Ui, cx: &mut ViewContext, columns: usize) {
        let values = &self.evaluator.values;
        let is_asking = matches!(self.state.retry(values), Some((_, RetryStatus::Asking)));
        let next_mistake = self.state.next_mistake(values);
        let is_at_mistake = self.state.is_at_mistake(values);
        let can_go_on = is_at_mistake || self.state.position().outcome().is_none();
        let buttons = ButtonRow::new([
            Button::new(msg!("try-again"))
                .icon(Icon::Again)
                .primary()
                .enabled(self.state.selected().is_some() && !is_asking),
            Button::new(msg!("review-next-mistake"))
                .icon(Icon::Next)
                .stepping()
                .enabled(next_mistake.is_some()),
            Button::new(msg!("hint")).icon(Icon::Hint).enabled(can_go_on),
            Button::new(msg!("review-best-move")).icon(Icon::Star).stepping().enabled(can_go_on),
            Button::new(msg!("review-play-on")).icon(Icon::Play).enabled(can_go_on),
            Button::new(msg!("review-close")).icon(Icon::Back),
        ]);
        let [tries, moves_on, hints, plays_best, plays_on, closes] =
            buttons.in_columns(columns).show(ui);
        // From after the mistake, the game could be lost before the player had a turn.
        if tries || plays_on && is_at_mistake {
            self.state.try_again();
        }
        if let Some(index) = next_mistake.filter(|_| moves_on) {
            self.state.select(index);
        }
        if hints || plays_best {
            self.state.ask(if hints { AnswerRequest::Show } else { AnswerRequest::Play }, values);
        }
        if plays_on {
            let game = self.state.variations().shown().clone().into();
            cx.send(Action::PlayFrom(Box::new(GameRecord {
                game,
                players: self.record.players.clone(),
            })));
            cx.send(Navigate::Page(PageName::Play));
        }
        if closes || input::key_pressed(ui, Key::Escape) {
            cx.send(Navigate::Back);
        }
    }
}
