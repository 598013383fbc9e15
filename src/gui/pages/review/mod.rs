//! The Review page: one game, the move that decided it, and anything that is tried instead.

mod words;

use std::sync::Arc;

use egui::{Align, Align2, Key, Ui};

use crate::engine::{Searchable, Verdict, forced_block};
use crate::game::{AnyGame, Game, GameRecord};
use crate::gui::board_layout::BoardPage;
use crate::gui::context::{Command, Navigate, ViewContext};
use crate::gui::job::Job;
use crate::gui::page::{Page, min_height_with};
use crate::gui::shortcuts::{self, StepDirection};
use crate::gui::widgets::move_list::{self, MoveRow};
use crate::gui::widgets::{BoardOptions, Button, ButtonRow, ShowBoardFn, cube, grid};
use crate::gui::wording::taken;
use crate::gui::{input, layout};
use crate::play::Action;
use crate::review::{ProvenOutcome, TurningPoint, VariationKind, Variations, winning_line};
use crate::rules::{BoardKind, Diagram, IllegalMove, Player};
use crate::settings::PageName;
use crate::words::{Audience, Message, msg, verbatim};
use words::ReviewText;

pub(super) use crate::gui::evaluator::GameEvaluator;

pub(crate) fn review_page(record: GameRecord, side_lines: &[AnyGame]) -> Box<dyn Page> {
    match record.game.clone() {
        AnyGame::Grid(game) => {
            let side_lines = side_lines.iter().filter_map(AnyGame::on_grid).cloned().collect();
            Box::new(ReviewPage::new(record, Variations::new(game, side_lines), grid, |_| {
                Arc::default()
            }))
        }
        AnyGame::Cube(game) => {
            let side_lines = side_lines.iter().filter_map(AnyGame::on_cube).cloned().collect();
            let cache = |cx: &ViewContext| cx.model.computer.cube_cache.clone();
            Box::new(ReviewPage::new(record, Variations::new(game, side_lines), cube, cache))
        }
    }
}

/// The part of a wide window that the list of moves takes.
const LIST_SHARE: f32 = 0.34;

struct ReviewPage<P: Searchable> {
    record: GameRecord,
    variations: Variations<P>,
    widget: ShowBoardFn<P>,
    cache: fn(&ViewContext) -> Arc<P::Cache>,
    evaluator: GameEvaluator<P>,
    /// Whether to go to the deciding move when it is found. Any step of the user's ends that.
    awaits_turning: bool,
    /// The position in which the best move was asked for.
    asked_in: Option<P>,
    finding_win: Option<Job<Option<Vec<P::Move>>>>,
}

impl<P: Searchable> Page for ReviewPage<P>
where
    AnyGame: From<Game<P>>,
{
    fn min_height(&self, cx: &ViewContext) -> f32 {
        min_height_with(P::KIND, cx)
    }

    fn position(&mut self, _: &ViewContext) -> Diagram {
        self.variations.shown().diagram()
    }

    fn has_work(&self) -> bool {
        true
    }

    fn leave(&mut self) {
        self.evaluator.pause();
        self.finding_win = None;
    }

    fn collect_work(&mut self, cx: &mut ViewContext) {
        match Job::take_finished(&mut self.finding_win) {
            Some(Ok(Some(moves))) if self.variations.show_win(&moves).is_ok() => {}
            Some(Ok(_)) => cx.notify(msg!("review-win-too-long")),
            Some(Err(cause)) => {
                cx.report(msg!("problem-no-win", cause));
            }
            None => {}
        }
        let cache = (self.cache)(cx);
        self.evaluator.follow(cx, self.shown_position(), self.variations.played(), &cache);
        if self.awaits_turning {
            self.go_to_turning();
        }
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Ui, cx: &mut ViewContext) {
        let before = (self.variations.shown_index(), self.shown_position());
        let direction = shortcuts::step_key(ui);
        let page = self.show_controls(ui, cx, direction);
        self.show_board(page, cx);
        if before != (self.variations.shown_index(), self.shown_position()) {
            self.note_step();
            cx.clear_notice();
        }
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        match command {
            Command::Undo => self.variations.step_back(),
            Command::Redo => self.variations.step_on(),
            Command::Hint => self.asked_in = Some(self.shown_position()),
            Command::NewGame => {
                cx.send(Action::NewGame);
                cx.send(Navigate::Page(PageName::Play));
            }
            Command::CopyBoard => cx.export(
                command,
                &GameRecord { game: self.variations.shown().clone().into(), players: None },
            ),
            Command::CopyGame | Command::Save => cx.export(command, &self.record),
        }
        if matches!(command, Command::Undo | Command::Redo) {
            self.note_step();
        }
    }
}

impl<P: Searchable> ReviewPage<P> {
    fn new(
        record: GameRecord,
        variations: Variations<P>,
        widget: ShowBoardFn<P>,
        cache: fn(&ViewContext) -> Arc<P::Cache>,
    ) -> Self {
        let evaluator = GameEvaluator::default();
        ReviewPage {
            record,
            variations,
            widget,
            cache,
            evaluator,
            awaits_turning: true,
            asked_in: None,
            finding_win: None,
        }
    }

    fn shown_position(&self) -> P {
        self.variations.shown().position()
    }

    fn turning_point(&self) -> TurningPoint {
        self.evaluator.values.turning_point(self.variations.played())
    }

    fn go_to_turning(&mut self) {
        let turning_point = self.turning_point();
        self.awaits_turning = turning_point == TurningPoint::Pending;
        if let TurningPoint::Mistake(index) | TurningPoint::Unproven(index) = turning_point {
            self.variations.go_to(0, index + 1);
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
        let shown = self.variations.shown();
        if self.is_asked() { self.evaluator.values.best_move(shown, shown.cursor()) } else { None }
    }

    /// Who is proven to win from the position on the board, if the game is not over there.
    fn winner_to_be(&self) -> Option<Player> {
        let shown = self.variations.shown();
        match self.evaluator.values.outcomes(shown)[shown.cursor()] {
            ProvenOutcome::Wins(winner) if shown.position().outcome().is_none() => Some(winner),
            _ => None,
        }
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
                self.show_moves(ui);
            });
            let mut page = BoardPage::new(&mut layout::rest(parts), P::KIND);
            self.show_heading(&mut page.ui, cx);
            layout::below(&mut page.ui, "steps", |ui| self.show_steps(ui, direction));
            return page;
        }

        let mut page = BoardPage::new(ui, P::KIND);
        self.show_heading(&mut page.ui, cx);
        let mut show_buttons = |ui: &mut Ui| {
            self.show_steps(ui, direction);
            self.show_actions(ui, cx, if is_wide { 2 } else { 4 });
        };
        if is_wide {
            page.controls((Align::LEFT, list_width), &mut show_buttons);
        } else {
            layout::below(&mut page.ui, "buttons", &mut show_buttons);
        }
        page.panel(|ui| self.show_moves(ui));
        page
    }

    /// The list of moves, over the chart of who stood to win.
    fn show_moves(&mut self, ui: &mut Ui) {
        let card = &mut layout::card(ui);
        layout::below(card, "chart", |ui| self.show_chart(ui));
        show_variations(card, &mut self.variations, &self.evaluator);
    }

    fn show_heading(&self, ui: &mut Ui, cx: &ViewContext) {
        let is_searching = self.evaluator.is_searching();
        let text = ReviewText {
            variations: &self.variations,
            values: &self.evaluator.values,
            turning_point: self.turning_point(),
            is_searching,
        };
        let mut heading = if self.awaits_turning {
            ReviewText::<P>::searching()
        } else {
            text.heading(self.shown_answer())
        };
        if self.finding_win.is_some() {
            heading.message = msg!("review-finding-win");
        } else if self.is_asked()
            && self.shown_answer().is_none()
            && self.shown_position().outcome().is_none()
        {
            let is_settled = self.evaluator.values.is_settled(&self.shown_position());
            heading.message = if is_settled { msg!("review-no-best") } else { msg!("working") };
        }
        heading.or_notice(cx.notice()).show(ui);
    }

    /// Here a chosen place means "what if?".
    fn show_board(&mut self, page: BoardPage, cx: &mut ViewContext) {
        let position = self.shown_position();
        let mut options = BoardOptions::of(self.variations.shown());
        options.previews = position.outcome().is_none();
        options.hint = self.shown_answer();
        // Threats are drawn only where they cannot give the answer away.
        options.warns =
            self.variations.shown_kind() != VariationKind::Played || options.hint.is_some();
        if matches!(self.variations.shown_kind(), VariationKind::Win { .. })
            && let Some((block, line)) = forced_block(&position)
        {
            options.lit = P::places_on(line).collect();
            options.hint = Some(block);
        }
        let Some(place) = (self.widget)(&mut page.finish(&mut options), &position, &options) else {
            return;
        };
        let notice = match self.variations.try_move(place) {
            Ok(()) => return,
            Err(IllegalMove::Taken(_)) => taken(P::KIND),
            Err(IllegalMove::GameOver) => msg!("review-game-over"),
        };
        cx.notify(notice);
    }

    fn show_steps(&mut self, ui: &mut Ui, direction: Option<StepDirection>) {
        let has_past = self.variations.shown().cursor() > 0;
        let has_future = self.variations.shown().can_redo();
        let buttons = ButtonRow::new([
            Button::new(msg!("review-first")).enabled(has_past),
            Button::new(msg!("back")).stepping().enabled(has_past),
            Button::new(msg!("review-next")).stepping().enabled(has_future),
            Button::new(msg!("review-last")).enabled(has_future),
        ]);
        let [first, back, next, last] = buttons.show(ui);
        if first || input::key_pressed(ui, Key::Home) {
            self.variations.go_to(0, 0);
        }
        if back || direction == Some(StepDirection::Back) {
            self.variations.step_back();
        }
        if next || direction == Some(StepDirection::Forward) {
            self.variations.step_on();
        }
        if last || input::key_pressed(ui, Key::End) {
            self.variations
                .go_to(self.variations.shown_index(), self.variations.shown().moves().len());
        }
    }

    fn show_actions(&mut self, ui: &mut Ui, cx: &mut ViewContext, columns: usize) {
        // The position in which a better move is to be found.
        let puzzle = match self.turning_point() {
            TurningPoint::Mistake(index) | TurningPoint::Unproven(index) => Some(index),
            _ => None,
        };
        let is_at_puzzle = self.variations.shown_kind() == VariationKind::Played
            && puzzle == Some(self.variations.shown().cursor());
        let winner = self.winner_to_be();
        let buttons = ButtonRow::new([
            Button::new(msg!("try-again")).primary().enabled(puzzle.is_some() && !is_at_puzzle),
            Button::new(msg!("hint")).enabled(self.shown_position().outcome().is_none()),
            Button::new(msg!("review-show-win")).enabled(winner.is_some()),
            Button::new(msg!("review-close")),
        ]);
        let [tries, asks, shows_win, closes] = buttons.in_columns(columns).show(ui);
        if let Some(index) = puzzle.filter(|_| tries) {
            self.variations.go_to(0, index);
            self.variations.hide_win();
        }
        if asks {
            self.asked_in = Some(self.shown_position());
        }
        if let Some(winner) = winner.filter(|_| shows_win) {
            let position = self.shown_position();
            let shown = self.variations.shown();
            // The length that is shown may be that of a quicker win than the first one found.
            let first = self.evaluator.values.best_move(shown, shown.cursor());
            let cache = (self.cache)(cx);
            self.awaits_turning = false;
            self.finding_win = Some(Job::spawn(ui.ctx(), move |budget| {
                winning_line(position, winner, first, &cache, &budget)
            }));
        }
        if closes || input::key_pressed(ui, Key::Escape) {
            cx.send(Navigate::Back);
        }
    }

    fn show_chart(&mut self, ui: &mut Ui) {
        let outcomes = self.evaluator.values.outcomes(self.variations.played());
        let shown = (self.variations.shown_kind() == VariationKind::Played)
            .then_some(self.variations.shown().cursor());
        if let Some(count) = move_list::show_outcome_chart(ui, &outcomes, shown) {
            self.variations.go_to(0, count);
        }
    }
}

/// A press on a row shows the position after its move.
fn show_variations<P: Searchable>(
    ui: &mut Ui,
    variations: &mut Variations<P>,
    evaluator: &GameEvaluator<P>,
) {
    let played = variations.played();
    let verdicts = evaluator.values.verdicts(played);
    let mut rows = Vec::new();
    // For each row, its line and the number of moves up to it.
    let mut targets = Vec::new();
    for index in 0..=played.moves().len() {
        if index < played.moves().len() {
            let mut row = MoveRow::of(ui, played, index, Audience::Child);
            row.judge(ui, verdicts[index], verdicts[index + 1]);
            if verdicts[index + 1] == Verdict::UNKNOWN && evaluator.is_searching() {
                row.remark = Some(verbatim('…'));
            }
            rows.push(row);
            targets.push((0, index + 1));
        }
        for (number, (kind, line)) in variations.all().iter().enumerate() {
            if *kind == VariationKind::Played || variations.branch_point(number) != index {
                continue;
            }
            for later in index..line.moves().len() {
                let remark = label(*kind);
                rows.push(MoveRow {
                    remark,
                    is_side_line: true,
                    ..MoveRow::of(ui, line, later, Audience::Child)
                });
                targets.push((number, later + 1));
            }
        }
    }
    let shown = (variations.shown_index(), variations.shown().cursor());
    if let Some(row) =
        move_list::show_move_list(ui, &rows, targets.iter().position(|&target| target == shown))
    {
        let (line, count) = targets[row];
        variations.go_to(line, count);
    }
}

fn label(line: VariationKind) -> Option<Message> {
    match line {
        VariationKind::Played => None,
        VariationKind::TakenBack => Some(msg!("line-taken-back")),
        VariationKind::Tried => Some(msg!("line-tried")),
        VariationKind::Win { .. } => Some(msg!("line-best-play")),
    }
}
