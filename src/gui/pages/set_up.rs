//! The Set up page: any marks on either board, and whose turn it is.

use egui::{Key, Ui, vec2};

use crate::game::{AnyGame, GameRecord};
use crate::gui::context::{Command, Navigate, Subpage, ViewContext};
use crate::gui::input;
use crate::gui::layout::{self, PageSize, SizeHints};
use crate::gui::page::Page;
use crate::gui::platform::FileEvent;
use crate::gui::style::{CONTROL, GAP};
use crate::gui::widgets::{
    BoardOptions, Button, HEADING_HEIGHT, Heading, choices, choices_width, cube, grid,
};
use crate::play::Action;
use crate::rules::{Board, BoardKind, Cube, Diagram, Player, Position};
use crate::settings::PageName;

static SIZE_HINTS: SizeHints = SizeHints {
    wide: PageSize { usual: vec2(900.0, 720.0), least: vec2(860.0, 580.0) },
    tall: PageSize { usual: vec2(640.0, 860.0), least: vec2(600.0, 760.0) },
    wide_from: 1.1,
};

const COLUMN_WIDTH: f32 = 260.0;
const BRUSHES: [(Player, &str); 2] = [(Player::X, "Place X"), (Player::O, "Place O")];
const MOVERS: [(Player, &str); 2] = [(Player::X, "X to move"), (Player::O, "O to move")];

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
    fn size_hints(&self, _: &ViewContext) -> &'static SizeHints {
        &SIZE_HINTS
    }

    fn board(&self, _: &ViewContext) -> BoardKind {
        self.marks.kind()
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
        let [brush, mover, clear, play, review, lesson, close] = &mut control_places(ui);
        self.heading().or_notice(cx.notice()).show(&mut layout::top(ui, HEADING_HEIGHT));
        let board = &mut layout::rest(ui);
        match self.marks.kind() {
            BoardKind::Grid => self.show_board::<Board>(board, cx, grid),
            BoardKind::Cube => self.show_board::<Cube>(board, cx, cube),
        }
        self.show_brush(brush);
        self.show_mover(mover, cx);
        if Button::new("Clear").show(clear) {
            self.handle_command(Command::NewGame, cx);
        }
        self.show_ways_on([play, review, lesson], cx);
        if Button::new("Cancel").show(close) || input::key_pressed(close, Key::Escape) {
            self.earlier.clear();
            cx.send(Navigate::Back);
        }
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        match (command, self.game_record()) {
            (Command::NewGame, _) => self.change(Diagram::empty(self.marks.kind())),
            (Command::Undo, _) => self.marks = self.earlier.pop().unwrap_or(self.marks.clone()),
            (Command::CopyBoard, _) => cx.copy_board(&self.diagram()),
            (_, Some(record)) => cx.export(command, &record),
            (Command::Save | Command::CopyGame, None) => {
                let notice = "No game reaches this board, but Copy board gives it as text.";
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
        let place = diagram.kind().place_word();
        let message = match diagram.outcome() {
            Err(why) => return Heading::of_impossible(why),
            Ok(Some(outcome)) => format!("This game is over: {outcome}."),
            Ok(None) => format!("Pick a {place} to place {}, or a mark to remove it.", self.brush),
        };
        Heading::new("Set up a position", message)
    }

    /// Here a chosen place means "put a mark there, or take it away".
    fn show_board<P: Position>(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        widget: impl Fn(&mut Ui, &P, &BoardOptions<P::Move>) -> Option<P::Move>,
    ) {
        // A widget previews the mark of the player to move.
        let board = self.marks.with_turn_of(self.brush).for_drawing();
        if let Some(place) =
            widget(ui, &board, &BoardOptions { previews: true, ..BoardOptions::plain() })
        {
            let mut marks = self.marks.clone();
            marks.toggle(place, self.brush);
            self.change(marks);
            cx.clear_notice();
        }
    }

    fn show_brush(&mut self, ui: &mut Ui) {
        let by_key = [(Key::X, Player::X), (Key::O, Player::O)]
            .into_iter()
            .find_map(|(key, player)| input::key_pressed(ui, key).then_some(player));
        self.brush = centred_choices(ui, &BRUSHES, self.brush).or(by_key).unwrap_or(self.brush);
    }

    fn show_mover(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        match centred_choices(ui, &MOVERS, self.mover()) {
            Some(mover) if self.marks.ahead() == Some(mover) => {
                let notice = format!("{mover} has more marks, so it cannot be {mover}'s turn.");
                cx.notify(notice);
            }
            Some(mover) => self.mover_if_level = mover,
            None => {}
        }
    }

    fn show_ways_on(&mut self, [play, review, lesson]: [&mut Ui; 3], cx: &mut ViewContext) {
        let record = self.game_record().map(Box::new);
        let plays = Button::new("Play on").primary().enabled(record.is_some()).show(play);
        let reviews = Button::new("Review").enabled(record.is_some()).show(review);
        let learns = Button::new("Open a lesson").show(lesson);
        match record {
            Some(record) if reviews => {
                cx.send(Navigate::Subpage(Subpage::Review(record, Vec::new())));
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

fn centred_choices(ui: &mut Ui, options: &[(Player, &str)], current: Player) -> Option<Player> {
    choices(&mut layout::centred(ui, vec2(choices_width(ui, options), CONTROL)), options, current)
}

/// Takes the places for the controls: a column beside the board, or two rows below it.
fn control_places(ui: &mut Ui) -> [Ui; 7] {
    if SIZE_HINTS.is_wide(ui.ctx()) {
        let size = vec2(COLUMN_WIDTH, 7.0 * (CONTROL + GAP));
        let column = &mut layout::centred(&mut layout::right(ui, COLUMN_WIDTH), size);
        return std::array::from_fn(|_| layout::top(column, CONTROL));
    }
    let [play, review, lesson, close] = layout::columns(&mut layout::bottom(ui, CONTROL));
    let row = &mut layout::bottom(ui, CONTROL);
    let brush = layout::left(row, choices_width(ui, &BRUSHES));
    let mover = layout::left(row, choices_width(ui, &MOVERS));
    [brush, mover, layout::rest(row), play, review, lesson, close]
}
