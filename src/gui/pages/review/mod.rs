//! The Review page: one game, the move that decided it, and anything that is tried instead.

mod words;

use std::sync::Arc;

use egui::{Key, Ui, vec2};

use crate::engine::{Searchable, Verdict, forced_block};
use crate::game::{AnyGame, Game, GameRecord};
use crate::gui::context::{Command, Navigate, ViewContext};
use crate::gui::input;
use crate::gui::job::Job;
use crate::gui::layout::{self, PageSize, SizeHints};
use crate::gui::page::Page;
use crate::gui::shortcuts::{self, StepDirection};
use crate::gui::style::CONTROL;
use crate::gui::widgets::move_list::{self, MoveRow};
use crate::gui::widgets::{BoardOptions, Button, HEADING_HEIGHT, ShowBoardFn, cube, grid};
use crate::gui::wording::{Audience, taken};
use crate::play::Action;
use crate::review::{ProvenOutcome, TurningPoint, VariationKind, Variations, winning_line};
use crate::rules::{BoardKind, Diagram, IllegalMove, Player};
use crate::settings::PageName;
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
    fn size_hints(&self, _: &ViewContext) -> &'static SizeHints {
        &SIZE_HINTS
    }

    fn board(&self, _: &ViewContext) -> BoardKind {
        P::KIND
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
            Some(Ok(_)) => cx.notify("The win is proven, but too long to work out here."),
            Some(Err(cause)) => {
                cx.report(format!("The win cannot be shown: {cause}."));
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
        let mut parts = ReviewLayout::new(ui);
        let direction = shortcuts::step_key(ui);
        self.show_heading(&mut parts.heading, cx);
        self.show_board(&mut parts.board, cx);
        self.show_steps(&mut parts.steps, direction);
        self.show_actions(&mut parts.actions, cx);
        self.show_strip(&mut parts.strip);
        show_variations(&mut parts.list, &mut self.variations, &self.evaluator);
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
            "Working out the win…".clone_into(&mut heading.message);
        } else if self.is_asked()
            && self.shown_answer().is_none()
            && self.shown_position().outcome().is_none()
        {
            let is_settled = self.evaluator.values.is_settled(&self.shown_position());
            let words =
                if is_settled { "No move is proven to be best here." } else { "Working it out…" };
            words.clone_into(&mut heading.message);
        }
        heading.or_notice(cx.notice()).show(ui);
    }

    /// Here a chosen place means "what if?".
    fn show_board(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let position = self.shown_position();
        let mut options = BoardOptions::of(self.variations.shown());
        options.previews = position.outcome().is_none();
        options.layers_in_line = cx.model.settings.layers_in_line;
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
        let Some(place) = (self.widget)(ui, &position, &options) else { return };
        let notice = match self.variations.try_move(place) {
            Ok(()) => return,
            Err(IllegalMove::Taken(_)) => taken(P::KIND),
            Err(IllegalMove::GameOver) => {
                "The game is over here. Go back to try another move.".to_owned()
            }
        };
        cx.notify(notice);
    }

    fn show_steps(
        &mut self,
        [first, back, next, last]: &mut [Ui; 4],
        direction: Option<StepDirection>,
    ) {
        let has_past = self.variations.shown().cursor() > 0;
        let has_future = self.variations.shown().can_redo();
        if Button::new("First").enabled(has_past).show(first)
            || input::key_pressed(first, Key::Home)
        {
            self.variations.go_to(0, 0);
        }
        if Button::new("Back").stepping().enabled(has_past).show(back)
            || direction == Some(StepDirection::Back)
        {
            self.variations.step_back();
        }
        if Button::new("Next").stepping().enabled(has_future).show(next)
            || direction == Some(StepDirection::Forward)
        {
            self.variations.step_on();
        }
        if Button::new("Last").enabled(has_future).show(last) || input::key_pressed(last, Key::End)
        {
            self.variations
                .go_to(self.variations.shown_index(), self.variations.shown().moves().len());
        }
    }

    fn show_actions(&mut self, [again, win, close]: &mut [Ui; 3], cx: &mut ViewContext) {
        // The position in which a better move is to be found.
        let puzzle = match self.turning_point() {
            TurningPoint::Mistake(index) | TurningPoint::Unproven(index) => Some(index),
            _ => None,
        };
        let is_at_puzzle = self.variations.shown_kind() == VariationKind::Played
            && puzzle == Some(self.variations.shown().cursor());
        if is_at_puzzle {
            if Button::new("Hint").show(again) {
                self.asked_in = Some(self.shown_position());
            }
        } else if Button::new("Try again").primary().enabled(puzzle.is_some()).show(again)
            && let Some(index) = puzzle
        {
            self.variations.go_to(0, index);
            self.variations.hide_win();
        }

        let winner = self.winner_to_be();
        if Button::new("Show the win").enabled(winner.is_some()).show(win)
            && let Some(winner) = winner
        {
            let position = self.shown_position();
            let shown = self.variations.shown();
            // The length that is shown may be that of a quicker win than the first one found.
            let first = self.evaluator.values.best_move(shown, shown.cursor());
            let cache = (self.cache)(cx);
            self.awaits_turning = false;
            self.finding_win = Some(Job::spawn(win.ctx(), move |budget| {
                winning_line(position, winner, first, &cache, &budget)
            }));
        }
        if Button::new("Close review").show(close) || input::key_pressed(close, Key::Escape) {
            cx.send(Navigate::Back);
        }
    }

    fn show_strip(&mut self, ui: &mut Ui) {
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
                "…".clone_into(&mut row.remark);
            }
            rows.push(row);
            targets.push((0, index + 1));
        }
        for (number, (kind, line)) in variations.all().iter().enumerate() {
            if *kind == VariationKind::Played || variations.branch_point(number) != index {
                continue;
            }
            for later in index..line.moves().len() {
                let remark = label(*kind).to_owned();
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

fn label(line: VariationKind) -> &'static str {
    match line {
        VariationKind::Played => "",
        VariationKind::TakenBack => "taken back",
        VariationKind::Tried => "your try",
        VariationKind::Win { .. } => "best play",
    }
}

pub(crate) static SIZE_HINTS: SizeHints = SizeHints {
    wide: PageSize { usual: vec2(900.0, 720.0), least: vec2(860.0, 580.0) },
    tall: PageSize { usual: vec2(640.0, 900.0), least: vec2(600.0, 840.0) },
    wide_from: 1.1,
};

const LIST_WIDTH: f32 = 350.0;
const LOW_LIST_HEIGHT: f32 = 140.0;
const STEPS_WIDTH: f32 = 520.0;

pub(crate) struct ReviewLayout {
    pub(crate) heading: Ui,
    pub(crate) board: Ui,
    pub(crate) strip: Ui,
    /// First, Back, Next and Last.
    pub(crate) steps: [Ui; 4],
    pub(crate) list: Ui,
    /// Try again, Show the win, and the way out.
    pub(crate) actions: [Ui; 3],
}

impl ReviewLayout {
    pub(crate) fn new(ui: &mut Ui) -> ReviewLayout {
        let (list, actions) = if SIZE_HINTS.is_wide(ui.ctx()) {
            let column = &mut layout::right(ui, LIST_WIDTH);
            let close = layout::bottom(column, CONTROL);
            let [again, win] = layout::columns(&mut layout::bottom(column, CONTROL));
            (layout::card(column), [again, win, close])
        } else {
            let actions = layout::columns(&mut layout::bottom(ui, CONTROL));
            (layout::card(&mut layout::bottom(ui, LOW_LIST_HEIGHT)), actions)
        };
        let heading = layout::top(ui, HEADING_HEIGHT);
        let steps = layout::columns(&mut layout::centred(
            &mut layout::bottom(ui, CONTROL),
            vec2(STEPS_WIDTH, CONTROL),
        ));
        let strip = layout::bottom(ui, move_list::CHART_HEIGHT);
        ReviewLayout { heading, board: layout::rest(ui), strip, steps, list, actions }
    }
}
