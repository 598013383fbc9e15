//! The state of play, and what can be read from it. `actions.rs` changes it.

use crate::game::{AnyGame, GameRecord};
use crate::history::{GameId, GameMeta, History, HistoryChange, Score};
use crate::players::{Level, Lineup, PlayerKind, SeatId, Seats};
use crate::rules::BoardKind;

/// A game that is on a board now, or that Undo can bring back there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ActiveGame {
    /// `None` until a move is made here. A game that was only opened is not recorded.
    pub(crate) id: Option<GameId>,
    pub(crate) meta: GameMeta,
    pub(crate) game: AnyGame,
}

impl ActiveGame {
    pub(crate) fn empty(board: BoardKind, lineup: Lineup) -> ActiveGame {
        ActiveGame { id: None, meta: GameMeta::fair(lineup), game: AnyGame::empty(board) }
    }

    /// Whether a seat made any of the first `count` moves.
    pub(crate) fn has_moved(&self, seat: SeatId, count: usize) -> bool {
        let mark = self.meta.lineup.mark_of(seat);
        (0..count).any(|earlier| self.game.mover_after(earlier) == mark)
    }
}

/// The seats and the game on each board. It is all that must be stored for play to go on later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlaySnapshot {
    /// The board that is in use.
    pub(crate) board: BoardKind,
    pub(crate) seats: Seats,
    /// Whether the seats take turns to start, if that has been chosen. If not, two people do.
    pub(crate) alternate: Option<bool>,
    /// Whether somebody has pressed Pause.
    pub(crate) is_paused: bool,
    /// The game on each board, in the order of [`BoardKind::BOTH`].
    games: [ActiveGame; 2],
    /// For each board, the game that the present one replaced. Undo can bring it back.
    pub(crate) replaced: [Option<ActiveGame>; 2],
}

impl Default for PlaySnapshot {
    fn default() -> PlaySnapshot {
        PlaySnapshot::new(BoardKind::Grid, Seats::default())
    }
}

impl PlaySnapshot {
    /// Both boards start empty.
    pub(crate) fn new(board: BoardKind, seats: Seats) -> PlaySnapshot {
        let games = BoardKind::BOTH.map(|board| ActiveGame::empty(board, Lineup::default()));
        PlaySnapshot {
            board,
            seats,
            alternate: None,
            is_paused: false,
            games,
            replaced: [None, None],
        }
    }

    pub(crate) fn game_on(&self, board: BoardKind) -> &ActiveGame {
        &self.games[board as usize]
    }

    /// The game on the board that is in use.
    pub(crate) fn current(&self) -> &ActiveGame {
        self.game_on(self.board)
    }

    pub(super) fn current_mut(&mut self) -> &mut ActiveGame {
        &mut self.games[self.board as usize]
    }

    /// Puts a game on its own board, whichever is in use.
    pub(crate) fn put(&mut self, active: ActiveGame) {
        let board = active.game.kind();
        self.games[board as usize] = active;
    }

    /// Calls `change` with every game that is here.
    pub(crate) fn change_games(&mut self, change: impl FnMut(&mut ActiveGame)) {
        self.games.iter_mut().chain(self.replaced.iter_mut().flatten()).for_each(change);
    }
}

#[derive(Debug, Default)]
pub(crate) struct PlayState {
    pub(super) snapshot: PlaySnapshot,
    pub(super) history: History,
    pub(super) revision: Revision,
}

impl PlayState {
    pub(crate) fn with(snapshot: PlaySnapshot, history: History) -> PlayState {
        let mut play = PlayState { snapshot, history, revision: Revision::default() };
        play.seat_those_who_finished();
        play
    }

    /// The end of a game is always shown with the players who reached it.
    pub(super) fn seat_those_who_finished(&mut self) {
        if self.game().outcome().is_some() {
            self.snapshot.seats = self.meta().lineup.seats.clone();
        }
    }

    /// Whether these players take turns to go first.
    pub(crate) fn are_alternating(&self, seats: &Seats) -> bool {
        self.snapshot.alternate.unwrap_or(seats.people().len() == 2)
    }

    pub(crate) fn snapshot(&self) -> &PlaySnapshot {
        &self.snapshot
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// The changes to the history since this was last called.
    pub(crate) fn take_changes(&mut self) -> Vec<HistoryChange> {
        self.history.take_changes()
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn board(&self) -> BoardKind {
        self.snapshot.board
    }

    pub(crate) fn seats(&self) -> &Seats {
        &self.snapshot.seats
    }

    /// The game on the board that is in use.
    pub(crate) fn game(&self) -> &AnyGame {
        &self.snapshot.current().game
    }

    /// Who made its moves, and whether they had help.
    pub(crate) fn meta(&self) -> &GameMeta {
        &self.snapshot.current().meta
    }

    /// Who sits at that game now, and which of them is X.
    pub(crate) fn lineup(&self) -> Lineup {
        Lineup { seats: self.seats().clone(), x_seat: self.meta().lineup.x_seat }
    }

    pub(crate) fn score(&self) -> Score {
        self.history.score(self.board(), self.seats())
    }

    /// Who is to move, or `None` when the game is over.
    pub(crate) fn mover(&self) -> Option<PlayerKind> {
        self.game().outcome().is_none().then(|| self.mover_after(self.game().cursor()))
    }

    fn mover_after(&self, count: usize) -> PlayerKind {
        self.seats()[self.meta().lineup.seat_of(self.game().mover_after(count))].who
    }

    /// Whether the computer holds back. It must not overwrite moves that could be redone.
    pub(crate) fn computer_waits(&self) -> bool {
        self.snapshot.is_paused || self.game().can_redo()
    }

    /// The level at which the computer should be choosing a move now.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        match self.mover()? {
            PlayerKind::Computer(level) if !self.computer_waits() => Some(level),
            _ => None,
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo_target().is_some() || self.snapshot.replaced[self.board() as usize].is_some()
    }

    /// The whole game and its players, as a game file holds them.
    pub(crate) fn game_record(&self) -> GameRecord {
        let lineup =
            if self.game().ending().is_some() { self.meta().lineup.clone() } else { self.lineup() };
        GameRecord { game: self.game().clone(), players: Some(lineup.players()) }
    }

    /// Whether Undo and Redo stop after `count` moves: on a person's turn, or on every turn when
    /// two computers play.
    fn stops_at(&self, count: usize) -> bool {
        self.mover_after(count) == PlayerKind::Human || self.seats().people().is_empty()
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.game().cursor()).rfind(|&count| self.stops_at(count))
    }

    pub(super) fn redo_target(&self) -> usize {
        let end = self.game().length();
        (self.game().cursor() + 1..end).find(|&count| self.stops_at(count)).unwrap_or(end)
    }
}

/// A number that goes up whenever the games or the seats change. The computer's move carries the
/// revision that it was chosen in, and is refused if that is no longer the current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision(u64);

impl Revision {
    pub(super) fn next(self) -> Revision {
        Revision(self.0 + 1)
    }
}
