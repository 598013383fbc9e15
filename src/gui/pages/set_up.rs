//! The Set up page: any marks on either board, and whose turn it is.

use egui::{Align, Align2, Key, Ui};

use crate::game::{AnyGame, GameRecord};
use crate::gui::board_layout::BoardPage;
use crate::gui::context::{Command, Navigate, ViewContext};
use crate::gui::page::Page;
use crate::gui::platform::FileEvent;
use crate::gui::widgets::{
    BoardOptions, Button, ButtonRow, Heading, ShowBoardFn, choices, choices_grid, cube, grid,
};
use crate::gui::{input, layout};
use crate::play::Action;
use crate::rules::{Board, BoardKind, Cube, Diagram, Player, Position};
use crate::settings::PageName;
use crate::words::{Message, msg};

pub(crate) struct SetUpPage {
    marks: Diagram,
    /// The mark that a click puts down.
    brush: Player,
    /// Who moves while both have as many marks. Otherwise it is the one who has fewer.
    mover_if_level: Player,
    /// The marks before each change, for Undo.
    earlier: Vec<Diagram>,
}

impl Page for SetUpPage {
    fn board_switch(&self, _: &ViewContext) -> Option<BoardKind> {
        Some(self.marks.kind())
    }

    fn switch_board(&mut self, board: BoardKind, _: &mut ViewContext) {
        self.change(Diagram::empty(board));
    }

    fn position(&mut self, _: &ViewContext) -> Diagram {
        self.diagram()
    }

    fn has_work(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Ui, cx: &mut ViewContext) {
        let board = self.marks.kind();
        let ways_on = self.ways_on();
        let width = choices_grid(ui, &brushes())
            .width()
            .max(choices_grid(ui, &movers()).width())
            .max(ways_on.width(ui) / 4.0);
        let parts = &mut layout::side_by_side(ui);
        let has_column = board == BoardKind::Grid && layout::is_wide(ui.ctx());
        if has_column {
            layout::column(parts, "controls", (Align2::RIGHT_CENTER, width), |ui| {
                self.show_tools(ui, cx);
                self.show_ways_on(ui, &self.ways_on().in_columns(1), cx);
            });
        }
        let mut page = BoardPage::new(&mut layout::rest(parts), board);
        self.heading().or_notice(cx.notice()).show(&mut page.ui);
        if page.has_sides() && layout::is_wide(ui.ctx()) {
            page.controls((Align::LEFT, width), |ui| self.show_tools(ui, cx));
            page.controls((Align::RIGHT, width), |ui| {
                self.show_ways_on(ui, &ways_on.in_columns(1), cx);
            });
        } else if !has_column {
            layout::below(&mut page.ui, "ways on", |ui| self.show_ways_on(ui, &ways_on, cx));
            layout::below(&mut page.ui, "tools", |ui| {
                layout::centred_row(ui, "row", |ui| self.show_tools(ui, cx));
            });
        }
        match self.marks.kind() {
            BoardKind::Grid => self.show_board::<Board>(page, cx, grid),
            BoardKind::Cube => self.show_board::<Cube>(page, cx, cube),
        }
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        match (command, self.game_record()) {
            (Command::NewGame, _) => self.change(Diagram::empty(self.marks.kind())),
            (Command::Undo, _) => self.marks = self.earlier.pop().unwrap_or(self.marks.clone()),
            (Command::CopyBoard, _) => cx.copy_board(&self.diagram()),
            (_, Some(record)) => cx.export(command, &record),
            (Command::Save | Command::CopyGame, None) => {
                let notice = msg!("set-up-no-game");
                cx.notify(notice);
            }
            (_, None) => {}
        }
    }
}

impl SetUpPage {
    pub(crate) fn new(marks: Diagram) -> SetUpPage {
        SetUpPage { brush: Player::X, mover_if_level: marks.first(), marks, earlier: Vec::new() }
    }

    fn diagram(&self) -> Diagram {
        self.marks.begun_by(self.marks.ahead().unwrap_or(self.mover_if_level))
    }

    fn mover(&self) -> Player {
        self.marks.ahead().map_or(self.mover_if_level, Player::opponent)
    }

    /// `None` if no game reaches the board.
    fn game_record(&self) -> Option<GameRecord> {
        Some(GameRecord { game: AnyGame::starting_at(&self.diagram()).ok()?, players: None })
    }

    fn change(&mut self, marks: Diagram) {
        self.earlier.push(std::mem::replace(&mut self.marks, marks));
    }

    fn heading(&self) -> Heading {
        let diagram = self.diagram();
        let message = match diagram.outcome() {
            Err(why) => return Heading::of_impossible(why),
            Ok(Some(outcome)) => msg!("set-up-over", outcome),
            Ok(None) => msg!("set-up-advice", board = diagram.kind(), mark = self.brush),
        };
        Heading::new(msg!("set-up-title"), message)
    }

    /// Here a chosen place means "put a mark there, or take it away".
    fn show_board<P: Position>(
        &mut self,
        page: BoardPage,
        cx: &mut ViewContext,
        widget: ShowBoardFn<P>,
    ) {
        // A widget previews the mark of the player to move.
        let board = self.marks.with_turn_of(self.brush).for_drawing();
        let mut options = BoardOptions { previews: true, ..BoardOptions::plain() };
        if let Some(place) = widget(&mut page.finish(&mut options), &board, &options) {
            let mut marks = self.marks.clone();
            marks.toggle(place, self.brush);
            self.change(marks);
            cx.clear_notice();
        }
    }

    fn show_tools(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        self.show_brush(ui);
        self.show_mover(ui, cx);
        if Button::new(msg!("set-up-clear")).show(ui) {
            self.handle_command(Command::NewGame, cx);
        }
    }

    fn show_brush(&mut self, ui: &mut Ui) {
        let by_key = [(Key::X, Player::X), (Key::O, Player::O)]
            .into_iter()
            .find_map(|(key, player)| input::key_pressed(ui, key).then_some(player));
        self.brush = choices(ui, &brushes(), self.brush).or(by_key).unwrap_or(self.brush);
    }

    fn show_mover(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        match choices(ui, &movers(), self.mover()) {
            Some(mover) if self.marks.ahead() == Some(mover) => {
                let notice = msg!("set-up-not-their-turn", mover);
                cx.notify(notice);
            }
            Some(mover) => self.mover_if_level = mover,
            None => {}
        }
    }

    fn ways_on(&self) -> ButtonRow {
        let is_a_game = self.game_record().is_some();
        ButtonRow::new([
            Button::new(msg!("set-up-play")).primary().enabled(is_a_game),
            Button::new(msg!("review")).enabled(is_a_game),
            Button::new(msg!("set-up-lesson")),
            Button::new(msg!("cancel")),
        ])
    }

    fn show_ways_on(&mut self, ui: &mut Ui, buttons: &ButtonRow, cx: &mut ViewContext) {
        let [plays, reviews, learns, cancels] = buttons.show(ui);
        if cancels || input::key_pressed(ui, Key::Escape) {
            self.earlier.clear();
            cx.send(Navigate::Back);
        }
        match self.game_record().map(Box::new) {
            Some(record) if reviews => {
                cx.send(Navigate::review(*record, Vec::new(), None));
            }
            Some(record) if plays || learns => {
                // The position is now the current game.
                self.earlier.clear();
                cx.send(Action::Open(record));
                let page = if plays { PageName::Play } else { PageName::Learn };
                cx.send(Navigate::Page(page));
            }
            None if learns => {
                cx.send(Navigate::Page(PageName::Learn));
                cx.send(FileEvent::Impossible(self.diagram()));
            }
            _ => {}
        }
    }
}

fn brushes() -> [(Player, Message); 2] {
    Player::BOTH.map(|mark| (mark, msg!("set-up-place", mark)))
}

fn movers() -> [(Player, Message); 2] {
    Player::BOTH.map(|name| (name, msg!("status-to-move", name)))
}
