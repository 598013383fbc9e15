//! The table: two seats, and on each board a series of games with its score.
//!
//! The window and the terminal read it freely, but change it only through [`Table::apply`].

mod seat;
mod series;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use seat::{PerSeat, SeatId, Seats};
pub(crate) use series::{AnySeries, MAX_ROUNDS, Round, Score, Series};

use crate::game::{AnyGame, Game, Scoresheet};
use crate::players::{Level, Name, Seat, Who};
use crate::rules::{AnyMove, Board, BoardKind, Cube, Diagram, IllegalMove, Player, Position};

/// Names one state of the games and seats. A computer's move lands only with the current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

/// Everything that can be done at the table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// A person's move.
    Play(AnyMove),
    ComputerPlays(Ticket, AnyMove),
    NewGame,
    Undo,
    Redo,
    /// Shows the current game after this many moves. Unlike Undo, it takes nothing back.
    GoTo(usize),
    SwitchBoard(BoardKind),
    /// Replaces the game with one that was pasted or opened.
    Open(Box<Scoresheet>),
    Sit(SeatId, Who),
    Rename(SeatId, Name),
    /// Starts a game in which this seat plays X.
    GoFirst(SeatId),
    Alternate(bool),
    Pause(bool),
    /// Clears the names, scores and games for the next class.
    Reset,
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("the game has changed since that move was chosen")]
    Stale,
    #[error("there is nothing to undo")]
    NothingToUndo,
}

/// All that is worth keeping of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contents {
    pub(crate) board: BoardKind,
    pub(crate) seats: Seats,
    /// Whether the seats take turns to start.
    pub(crate) alternate: bool,
    /// Whether the computer waits instead of moving.
    pub(crate) paused: bool,
    pub(crate) grid: Series<Board>,
    pub(crate) cube: Series<Cube>,
}

#[derive(Debug, Default)]
pub(crate) struct Table {
    contents: Contents,
    ticket: Ticket,
    /// Where the game stood before [`Action::GoTo`] began to look through it.
    bookmark: Option<usize>,
}

/// A board that has a series at the table.
pub(crate) trait AtTable: Position {
    fn game(table: &Table) -> &Game<Self>;
}

impl AtTable for Board {
    fn game(table: &Table) -> &Game<Board> {
        &table.contents.grid.current.game
    }
}

impl AtTable for Cube {
    fn game(table: &Table) -> &Game<Cube> {
        &table.contents.cube.current.game
    }
}

impl Table {
    pub(crate) fn with(contents: Contents) -> Table {
        Table { contents, ..Table::default() }
    }

    pub(crate) fn contents(&self) -> &Contents {
        &self.contents
    }

    pub(crate) fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub(crate) fn board(&self) -> BoardKind {
        self.contents.board
    }

    pub(crate) fn seat(&self, id: SeatId) -> &Seat {
        &self.contents.seats[id]
    }

    /// The series on the board that is in use.
    pub(crate) fn series(&self) -> &dyn AnySeries {
        match self.contents.board {
            BoardKind::Grid => &self.contents.grid,
            BoardKind::Cube => &self.contents.cube,
        }
    }

    pub(crate) fn seat_of(&self, player: Player) -> SeatId {
        match player {
            Player::X => self.series().x_seat(),
            Player::O => self.series().x_seat().other(),
        }
    }

    pub(crate) fn mark_of(&self, seat: SeatId) -> Player {
        if seat == self.series().x_seat() { Player::X } else { Player::O }
    }

    /// The seats in which people sit.
    pub(crate) fn people(&self) -> Vec<SeatId> {
        SeatId::BOTH.into_iter().filter(|&id| self.seat(id).who == Who::Human).collect()
    }

    /// Who is to move, or `None` when the game is over.
    pub(crate) fn mover(&self) -> Option<Who> {
        let series = self.series();
        series.outcome().is_none().then(|| self.seat(self.seat_of(series.to_move())).who)
    }

    /// The level at which the computer should be choosing a move now.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        match self.mover()? {
            Who::Computer(level) if !self.contents.paused => Some(level),
            _ => None,
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo_target().is_some() || self.series().games_before() > 0
    }

    /// The marks on the board that is in use.
    pub(crate) fn diagram(&self) -> Diagram {
        match self.board() {
            BoardKind::Grid => Diagram::of(&Board::game(self).position()),
            BoardKind::Cube => Diagram::of(&Cube::game(self).position()),
        }
    }

    /// The current game and its players, as a game file holds them.
    pub(crate) fn scoresheet(&self) -> Scoresheet {
        let game = match self.board() {
            BoardKind::Grid => AnyGame::Grid(Board::game(self).clone()),
            BoardKind::Cube => AnyGame::Cube(Cube::game(self).clone()),
        };
        let players = Player::BOTH.map(|player| self.seat(self.seat_of(player)).clone());
        Scoresheet { game, players: Some(players) }
    }

    pub(crate) fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let retires_ticket = !matches!(action, Action::Rename(..) | Action::Alternate(_));
        let steps_through_time = matches!(action, Action::Undo | Action::Redo | Action::GoTo(_));
        let bookmark = match action {
            Action::GoTo(_) => self.bookmark.or(Some(self.series().cursor())),
            Action::Rename(..) | Action::Alternate(_) | Action::Sit(..) | Action::Pause(_) => {
                self.bookmark
            }
            _ => None,
        };
        match action {
            Action::Play(_) if matches!(self.mover(), Some(Who::Computer(_))) => {
                return Err(Refusal::ComputersTurn);
            }
            Action::ComputerPlays(ticket, _) if ticket != self.ticket => {
                return Err(Refusal::Stale);
            }
            Action::Play(place) | Action::ComputerPlays(_, place) => self.place_mark(place)?,
            Action::NewGame => self.new_game(self.next_starter()),
            Action::GoFirst(seat) if seat == self.series().x_seat() => return Ok(()),
            Action::GoFirst(seat) => self.new_game(seat),
            Action::Undo => self.undo()?,
            Action::Redo => self.redo(),
            Action::GoTo(cursor) => self.parts().0.go_to(cursor),
            Action::SwitchBoard(board) => {
                self.end_review();
                self.contents.board = board;
                self.contents.paused = self.series().can_redo();
            }
            Action::Open(sheet) => self.open(*sheet),
            Action::Sit(seat, who) => {
                self.contents.seats[seat].who = who;
                self.contents.paused = false;
            }
            Action::Rename(seat, name) => self.contents.seats[seat].name = name,
            Action::Alternate(on) => self.contents.alternate = on,
            Action::Pause(on) => self.contents.paused = on,
            Action::Reset => {
                self.contents = Contents { board: self.board(), ..Contents::default() }
            }
        }
        if steps_through_time {
            // The computer must not overwrite moves that someone is looking back through.
            self.contents.paused = self.series().can_redo() || self.people().is_empty();
        }
        self.bookmark = bookmark;
        if retires_ticket {
            self.ticket.0 += 1;
        }
        Ok(())
    }

    fn parts(&mut self) -> (&mut dyn AnySeries, &mut Seats) {
        let Contents { board, grid, cube, seats, .. } = &mut self.contents;
        match board {
            BoardKind::Grid => (grid, seats),
            BoardKind::Cube => (cube, seats),
        }
    }

    fn place_mark(&mut self, place: AnyMove) -> Result<(), Refusal> {
        let Contents { board, grid, cube, .. } = &mut self.contents;
        match (board, place) {
            (BoardKind::Grid, AnyMove::Square(square)) => {
                grid.current.game.add_move(square)?;
                grid.later.clear();
            }
            (BoardKind::Cube, AnyMove::Cell(cell)) => {
                cube.current.game.add_move(cell)?;
                cube.later.clear();
            }
            _ => return Err(Refusal::Stale),
        }
        self.contents.paused = false;
        Ok(())
    }

    fn next_starter(&self) -> SeatId {
        let starter = self.series().x_seat();
        let has_had_a_turn = self.series().cursor() > 0;
        if self.contents.alternate && has_had_a_turn { starter.other() } else { starter }
    }

    /// A finished game that was only looked through must keep its point when it is left.
    fn end_review(&mut self) {
        if let Some(cursor) = self.bookmark.filter(|&cursor| cursor > self.series().cursor()) {
            self.parts().0.go_to(cursor);
        }
    }

    fn new_game(&mut self, x_seat: SeatId) {
        self.end_review();
        self.parts().0.new_game(x_seat);
        self.contents.paused = false;
    }

    fn open(&mut self, sheet: Scoresheet) {
        self.end_review();
        self.contents.board = sheet.game.kind();
        self.contents.paused = false;
        let x_seat = self.series().x_seat();
        let other_seats = sheet.players.map(|[x, o]| {
            let displaced = self.contents.seats.clone();
            self.contents.seats[x_seat] = x;
            self.contents.seats[x_seat.other()] = o;
            displaced
        });
        let Contents { grid, cube, .. } = &mut self.contents;
        match sheet.game {
            AnyGame::Grid(game) => grid.begin(Round { other_seats, ..Round::new(game, x_seat) }),
            AnyGame::Cube(game) => cube.begin(Round { other_seats, ..Round::new(game, x_seat) }),
        }
    }

    /// Whether Undo and Redo stop when the game has `cursor` moves: on a person's turn, or on
    /// every turn when two computers play.
    fn stops_at(&self, cursor: usize) -> bool {
        let series = self.series();
        let same_side = cursor % 2 == series.cursor() % 2;
        let player = if same_side { series.to_move() } else { series.to_move().opponent() };
        self.seat(self.seat_of(player)).who == Who::Human || self.people().is_empty()
    }

    fn undo_target(&self) -> Option<usize> {
        (0..self.series().cursor()).rev().find(|&cursor| self.stops_at(cursor))
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NothingToUndo);
        }
        let target = self.undo_target();
        let (series, seats) = self.parts();
        match target {
            Some(cursor) => series.go_to(cursor),
            None => series.previous_game(seats),
        }
        Ok(())
    }

    fn redo(&mut self) {
        let (series, seats) = self.parts();
        let first = if series.next_game(seats) { 0 } else { series.cursor() + 1 };
        let end = series.length();
        let target = (first..end).find(|&cursor| self.stops_at(cursor)).unwrap_or(end);
        self.parts().0.go_to(target);
    }
}
