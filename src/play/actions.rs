//! The actions that change the state of play, what each does, and why one may be refused.

use jiff::Timestamp;

use super::state::{ActiveGame, PlaySnapshot, PlayState, Revision};
use crate::game::{AnyGame, GameRecord};
use crate::history::{GameId, GameMeta};
use crate::players::{Lineup, PlayerKind, PlayerName, Seat, SeatId, Seats};
use crate::rules::{AnyMove, BoardKind, IllegalMove, Player};

/// A change to the state of play.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// A person's move.
    Play(AnyMove),
    ComputerPlays(Revision, AnyMove),
    NewGame,
    /// Starts a game in which this seat plays X.
    GoFirst(SeatId),
    /// Takes back a move, or at the start of a game, goes back to the one that it replaced.
    Undo,
    Redo,
    /// Shows the game after this many moves.
    GoTo(usize),
    Pause,
    /// Lets the computer play on from the position on the board.
    Continue,
    /// Notes that the players were shown a hint or the values.
    TakeHelp,
    SwitchBoard(BoardKind),
    /// Replaces the game with one that was pasted or opened.
    Open(Box<GameRecord>),
    /// The same for a game that was reviewed. It goes on from its cursor, and does not score again.
    PlayFrom(Box<GameRecord>),
    /// Replaces the game with one from the history.
    Resume(GameId),
    /// Brings the history up to date with any resumed game that has gone on since.
    UpdateHistory,
    /// Notes that a game from the history is about to be reviewed.
    NoteReview(GameId),
    Delete(GameId),
    /// Puts another player in a seat. A game that is not over goes on.
    Sit(SeatId, PlayerKind),
    /// Seats this opponent against a person, for a game that will count.
    Challenge(PlayerKind),
    Rename(SeatId, PlayerName),
    Alternate(bool),
    ZeroScore,
    /// Clears the names, scores and games for the next class.
    Reset,
}

impl Action {
    /// Whether a move or a hint that is being worked out is no use after it.
    fn changes_revision(&self) -> bool {
        !matches!(
            self,
            Action::TakeHelp
                | Action::UpdateHistory
                | Action::NoteReview(_)
                | Action::Delete(_)
                | Action::Rename(..)
                | Action::Alternate(_)
                | Action::ZeroScore
        )
    }
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ActionError {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("the game has changed since that was chosen")]
    Stale,
    #[error("there is nothing to undo")]
    NothingToUndo,
}

impl PlayState {
    /// `now` is the time to note in the history, if the action ends or replaces a game.
    pub(crate) fn apply(&mut self, action: Action, now: Timestamp) -> Result<(), ActionError> {
        let changes_revision = action.changes_revision();
        match action {
            Action::Play(_) if matches!(self.mover(), Some(PlayerKind::Computer(_))) => {
                return Err(ActionError::ComputersTurn);
            }
            Action::ComputerPlays(revision, _) if revision != self.revision => {
                return Err(ActionError::Stale);
            }
            Action::Play(place) | Action::ComputerPlays(_, place) => self.place_mark(place, now)?,
            Action::NewGame => self.new_game(self.next_starter(self.seats()), now),
            Action::GoFirst(seat) if seat == self.meta().lineup.x_seat => return Ok(()),
            Action::GoFirst(seat) => self.new_game(seat, now),
            Action::Undo => self.undo(now)?,
            Action::Redo => self.go_to(self.redo_target(), now),
            Action::GoTo(count) => self.go_to(count, now),
            Action::Pause => self.snapshot.is_paused = true,
            Action::Continue => self.continue_from_here(),
            Action::TakeHelp => self.snapshot.current_mut().meta.is_aided = true,
            Action::SwitchBoard(board) => {
                self.switch_board(board);
                // Players who were chosen on the other board get a game of their own.
                if self.game().outcome().is_some() && self.meta().lineup.seats != *self.seats() {
                    self.new_game(self.next_starter(self.seats()), now);
                }
            }
            Action::UpdateHistory => self.update_history(now),
            Action::Open(record) => self.open(*record, now),
            Action::PlayFrom(record) => self.play_from(*record, now),
            Action::Resume(id) => self.resume(id, now)?,
            Action::NoteReview(id) => self.note_review(id)?,
            Action::Delete(id) => self.delete(id),
            Action::Sit(seat, who) => self.sit(seat, who, now),
            Action::Challenge(opponent) => self.challenge(opponent, now),
            Action::Rename(seat, name) => self.rename(seat, &name),
            Action::Alternate(is_on) => self.snapshot.alternate = Some(is_on),
            Action::ZeroScore => self.history.zero_score(self.snapshot.board, &self.snapshot.seats),
            Action::Reset => {
                let alternate = self.snapshot.alternate;
                self.snapshot = PlaySnapshot::new(self.board(), Seats::default());
                self.snapshot.alternate = alternate;
                self.history.clear();
            }
        }
        self.seat_those_who_finished();
        if changes_revision {
            self.revision = self.revision.next();
        }
        Ok(())
    }

    fn place_mark(&mut self, place: AnyMove, now: Timestamp) -> Result<(), ActionError> {
        let takes_back = self.game().can_redo();
        match (&mut self.snapshot.current_mut().game, place) {
            (AnyGame::Grid(game), AnyMove::Square(square)) => game.add_move(square)?,
            (AnyGame::Cube(game), AnyMove::Cell(cell)) => game.add_move(cell)?,
            _ => return Err(ActionError::Stale),
        }
        self.snapshot.is_paused = false;
        self.snapshot.current_mut().meta.is_aided |= takes_back;
        self.note_players();
        if self.game().outcome().is_some() {
            self.record_game(now);
        }
        Ok(())
    }

    /// After a move: the game now belongs to those who sit at it.
    fn note_players(&mut self) {
        let seats = self.seats().clone();
        let active = self.snapshot.current_mut();
        for seat in SeatId::BOTH {
            if active.meta.lineup.seats[seat].who == seats[seat].who {
                continue;
            }
            // Nobody scores with another player's moves.
            active.meta.counts &= !active.has_moved(seat, active.game.cursor() - 1);
            // An ending stays with those who reached it, so this becomes another game.
            active
                .id
                .take_if(|id| self.history.get(*id).is_some_and(|entry| entry.ending().is_some()));
        }
        active.meta.lineup.seats = seats;
        active.id.get_or_insert_with(|| self.history.new_id());
    }

    fn record_game(&mut self, now: Timestamp) {
        let active = self.snapshot.current();
        if let Some(id) = active.id
            && active.game.length() > 0
        {
            self.history.keep(id, &active.meta, active.game.clone(), now);
        }
    }

    fn go_to(&mut self, count: usize, now: Timestamp) {
        self.snapshot.current_mut().game.go_to(count);
        if self.game().outcome().is_some() {
            self.record_game(now);
        }
    }

    fn continue_from_here(&mut self) {
        self.snapshot.is_paused = false;
        let active = self.snapshot.current_mut();
        active.meta.is_aided |= active.game.can_redo();
        active.game.forget_undone_moves();
    }

    fn undo(&mut self, now: Timestamp) -> Result<(), ActionError> {
        if let Some(count) = self.undo_target() {
            // A game that has ended is a fact, which looking back through it does not change.
            let active = self.snapshot.current_mut();
            active.meta.is_aided |= active.game.ending().is_none();
            active.game.go_to(count);
            return Ok(());
        }
        let replaced = self.snapshot.replaced[self.board() as usize].take();
        let active = replaced.ok_or(ActionError::NothingToUndo)?;
        self.record_game(now);
        self.put_on_board(active);
        Ok(())
    }

    /// A game that was left halfway gets its own players back.
    fn switch_board(&mut self, board: BoardKind) {
        if board == self.board() {
            return;
        }
        self.snapshot.board = board;
        if self.game().length() > 0 && self.game().ending().is_none() {
            self.snapshot.seats = self.meta().lineup.seats.clone();
        }
    }

    fn update_history(&mut self, now: Timestamp) {
        for active in BoardKind::BOTH.map(|board| self.snapshot.game_on(board)) {
            if let Some(entry) = active.id.and_then(|id| self.history.get(id))
                && entry.game().move_numbers() != active.game.move_numbers()
                && active.game.length() > 0
            {
                self.history.keep(entry.id, &active.meta, active.game.clone(), now);
            }
        }
    }

    /// The seat that plays X in a next game between `seats`.
    fn next_starter(&self, seats: &Seats) -> SeatId {
        let starter = self.meta().lineup.x_seat;
        let has_had_a_turn = self.game().length() > 0;
        let last_seats = if has_had_a_turn { &self.meta().lineup.seats } else { self.seats() };
        let was_alternating = self.are_alternating(last_seats);
        match (was_alternating, self.are_alternating(seats), seats.person_and_level()) {
            (true, true, _) if has_had_a_turn => starter.other(),
            // It may have been the turn of the friend who has left, but that is not the computer's.
            (true, false, Some((person, _))) => person,
            _ => starter,
        }
    }

    fn new_game(&mut self, x_seat: SeatId, now: Timestamp) {
        let active =
            ActiveGame::empty(self.board(), Lineup { seats: self.seats().clone(), x_seat });
        // After New game is pressed twice, Undo must still lead to the game that was being played.
        if self.game().is_blank() {
            self.put_on_board(active);
        } else {
            self.replace_game(active, now);
        }
    }

    fn open(&mut self, GameRecord { game, players }: GameRecord, now: Timestamp) {
        self.switch_board(game.kind());
        let mut lineup = self.lineup();
        if let Some([x, o]) = players {
            // Two friends keep their seats, and with those their scores, whoever plays X.
            if x != o && lineup.players() == [o.clone(), x.clone()] {
                lineup.x_seat = lineup.x_seat.other();
            }
            lineup.seats[lineup.x_seat] = x;
            lineup.seats[lineup.x_seat.other()] = o;
        }
        // Two people may finish a saved game, but a file proves nothing against the computer.
        let is_friends_game =
            game.starts_empty() && game.ending().is_none() && lineup.seats.people().len() == 2;
        let counts = game.is_blank() || is_friends_game;
        let meta = GameMeta { lineup, counts, is_aided: !game.is_blank() };
        self.replace_game(ActiveGame { id: None, meta, game }, now);
    }

    fn play_from(&mut self, mut record: GameRecord, now: Timestamp) {
        record.game.forget_undone_moves();
        // In a puzzle the person made the first move, whichever mark that was.
        if record.players.is_none()
            && let Some((person, _)) = self.seats().person_and_level()
        {
            let x_seat =
                if record.game.mover_after(0) == Player::X { person } else { person.other() };
            record.players = Some(Lineup { seats: self.seats().clone(), x_seat }.players());
        }
        self.open(record, now);
        let active = self.snapshot.current_mut();
        active.meta.counts = active.game.is_blank();
    }

    fn resume(&mut self, id: GameId, now: Timestamp) -> Result<(), ActionError> {
        let entry = self.history.get(id).ok_or(ActionError::Stale)?;
        let active =
            ActiveGame { id: Some(id), meta: entry.meta.clone(), game: entry.game().clone() };
        self.switch_board(active.game.kind());
        if self.snapshot.current().id != Some(id) {
            self.replace_game(active, now);
        }
        Ok(())
    }

    /// A review shows the best moves, so an unfinished game earns no star after one.
    fn note_review(&mut self, id: GameId) -> Result<(), ActionError> {
        let entry = self.history.get(id).ok_or(ActionError::Stale)?;
        if entry.ending().is_none() {
            self.history.note_help(id);
            self.snapshot.change_games(|active| active.meta.is_aided |= active.id == Some(id));
        }
        Ok(())
    }

    /// Records the game on the board, keeps it within Undo's reach, and brings another.
    fn replace_game(&mut self, active: ActiveGame, now: Timestamp) {
        self.record_game(now);
        let mut replaced = self.snapshot.current().clone();
        if replaced.game.length() == 0 {
            replaced.meta.lineup = self.lineup();
        }
        self.snapshot.replaced[self.board() as usize] = Some(replaced);
        self.put_on_board(active);
    }

    /// Puts a game on the board, and its players in the seats.
    fn put_on_board(&mut self, active: ActiveGame) {
        self.snapshot.seats = active.meta.lineup.seats.clone();
        self.snapshot.is_paused = false;
        self.snapshot.put(active);
    }

    fn delete(&mut self, deleted: GameId) {
        self.history.delete(deleted);
        // If it is on the board too, it must not find its way back.
        self.snapshot.change_games(|active| active.id = active.id.filter(|&id| id != deleted));
    }

    fn sit(&mut self, seat: SeatId, who: PlayerKind, now: Timestamp) {
        let mut seats = self.seats().clone();
        let leaver = std::mem::replace(&mut seats[seat].who, who);
        // If only the level that leaves has moved, nothing is lost by starting again.
        let is_just_begun = self.game().starts_empty()
            && self.game().length() == 1
            && self.snapshot.current().has_moved(seat, 1);
        let is_between_levels = who != PlayerKind::Human && leaver != PlayerKind::Human;
        if who != leaver && is_just_begun && is_between_levels {
            self.new_game(self.meta().lineup.x_seat, now);
        } else if who != leaver && self.game().outcome().is_some() {
            self.new_game(self.next_starter(&seats), now);
        }
        self.snapshot.seats = seats;
        self.snapshot.is_paused = false;
    }

    fn challenge(&mut self, opponent: PlayerKind, now: Timestamp) {
        let person = self.seats().people().first().copied().unwrap_or(SeatId::Left);
        let mut seats = self.seats().clone();
        (seats[person].who, seats[person.other()].who) = (PlayerKind::Human, opponent);
        let active = self.snapshot.current();
        if active.has_moved(person.other(), active.game.length())
            || active.game.is_blank()
            || self.seats().people().is_empty()
        {
            self.new_game(self.next_starter(&seats), now);
        }
        self.sit(person, PlayerKind::Human, now);
        self.sit(person.other(), opponent, now);
    }

    /// The games on the boards take the new name too, so that Undo does not bring the old one back.
    fn rename(&mut self, seat: SeatId, name: &PlayerName) {
        let before = self.seats()[seat].clone();
        let after = Seat { name: name.clone(), ..before };
        self.snapshot.change_games(|active| {
            if active.meta.lineup.seats[seat] == before {
                active.meta.lineup.seats[seat] = after.clone();
            }
        });
        if let Some(id) = self.snapshot.current().id {
            self.history.rename(id, seat, &before, name);
        }
        self.snapshot.seats[seat] = after;
    }
}
