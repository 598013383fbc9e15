//! What each action does to the table.

use jiff::Timestamp;

use super::action::{Action, Refusal};
use super::contents::{Contents, Round};
use super::state::Table;
use crate::game::{AnyGame, Scoresheet};
use crate::players::{Lineup, Name, Seat, SeatId, Seats, Who};
use crate::record::{GameId, Terms};
use crate::rules::{AnyMove, BoardKind};

impl Table {
    /// `now` is the time to note in the record, if the action ends or replaces a game.
    pub(crate) fn apply(&mut self, action: Action, now: Timestamp) -> Result<(), Refusal> {
        let retires_ticket = action.retires_ticket();
        match action {
            Action::Play(_) if matches!(self.mover(), Some(Who::Computer(_))) => {
                return Err(Refusal::ComputersTurn);
            }
            Action::ComputerPlays(ticket, _) if ticket != self.ticket => {
                return Err(Refusal::Stale);
            }
            Action::Play(place) | Action::ComputerPlays(_, place) => self.place_mark(place, now)?,
            Action::NewGame => self.new_game(self.next_starter(), now),
            Action::GoFirst(seat) if seat == self.terms().lineup.x_seat => return Ok(()),
            Action::GoFirst(seat) => self.new_game(seat, now),
            Action::Undo => self.undo(now)?,
            Action::Redo => self.go_to(self.redo_target(), now),
            Action::GoTo(count) => self.go_to(count, now),
            Action::Pause => self.contents.is_paused = true,
            Action::Continue => self.continue_from_here(),
            Action::TakeHelp => self.contents.round_mut().terms.is_aided = true,
            Action::SwitchBoard(board) => self.switch_board(board),
            Action::UpdateRecord => self.update_record(now),
            Action::Open(sheet) => self.open(*sheet, now),
            Action::Resume(id) => self.resume(id, now)?,
            Action::Study(id) => self.study(id)?,
            Action::Delete(id) => self.delete(id),
            Action::Sit(seat, who) => self.sit(seat, who, now),
            Action::Challenge(opponent) => self.challenge(opponent, now),
            Action::Rename(seat, name) => self.rename(seat, &name),
            Action::Alternate(is_on) => self.contents.alternate = is_on,
            Action::ZeroScore => self.record.zero_score(self.contents.board, &self.contents.seats),
            Action::Reset => {
                self.contents = Contents::new(self.board(), Seats::default());
                self.record.clear();
            }
        }
        if retires_ticket {
            self.ticket = self.ticket.next();
        }
        Ok(())
    }

    fn place_mark(&mut self, place: AnyMove, now: Timestamp) -> Result<(), Refusal> {
        let takes_back = self.game().can_redo();
        match (&mut self.contents.round_mut().game, place) {
            (AnyGame::Grid(game), AnyMove::Square(square)) => game.add_move(square)?,
            (AnyGame::Cube(game), AnyMove::Cell(cell)) => game.add_move(cell)?,
            _ => return Err(Refusal::Stale),
        }
        self.contents.is_paused = false;
        self.contents.round_mut().terms.is_aided |= takes_back;
        self.note_players();
        if self.game().outcome().is_some() {
            self.record_game(now);
        }
        Ok(())
    }

    /// After a move: the game now belongs to those who sit at it.
    fn note_players(&mut self) {
        let seats = self.seats().clone();
        let round = self.contents.round_mut();
        for seat in SeatId::BOTH {
            if round.terms.lineup.seats[seat].who == seats[seat].who {
                continue;
            }
            // Nobody scores with another player's moves.
            round.terms.counts &= !round.has_moved(seat, round.game.cursor() - 1);
            // An ending stays with those who reached it, so this becomes another game.
            round
                .id
                .take_if(|id| self.record.get(*id).is_some_and(|entry| entry.ending().is_some()));
        }
        round.terms.lineup.seats = seats;
        round.id.get_or_insert_with(|| self.record.new_id());
    }

    fn record_game(&mut self, now: Timestamp) {
        let round = self.contents.round();
        if let Some(id) = round.id
            && round.game.length() > 0
        {
            self.record.keep(id, &round.terms, round.game.clone(), now);
        }
    }

    fn go_to(&mut self, count: usize, now: Timestamp) {
        self.contents.round_mut().game.go_to(count);
        if self.game().outcome().is_some() {
            self.record_game(now);
        }
    }

    fn continue_from_here(&mut self) {
        self.contents.is_paused = false;
        let round = self.contents.round_mut();
        round.terms.is_aided |= round.game.can_redo();
        round.game.forget_undone_moves();
    }

    fn undo(&mut self, now: Timestamp) -> Result<(), Refusal> {
        if let Some(count) = self.undo_target() {
            // A game that has ended is a fact, which looking back through it does not change.
            let round = self.contents.round_mut();
            round.terms.is_aided |= round.game.ending().is_none();
            round.game.go_to(count);
            return Ok(());
        }
        let replaced = self.contents.replaced[self.board() as usize].take();
        let round = replaced.ok_or(Refusal::NothingToUndo)?;
        self.record_game(now);
        self.bring(round);
        Ok(())
    }

    /// A game that was left halfway gets its own players back.
    fn switch_board(&mut self, board: BoardKind) {
        if board == self.board() {
            return;
        }
        self.contents.board = board;
        if self.game().length() > 0 && self.game().ending().is_none() {
            self.contents.seats = self.terms().lineup.seats.clone();
        }
    }

    fn update_record(&mut self, now: Timestamp) {
        for round in BoardKind::BOTH.map(|board| self.contents.game_on(board)) {
            if let Some(entry) = round.id.and_then(|id| self.record.get(id))
                && entry.game().move_numbers() != round.game.move_numbers()
                && round.game.length() > 0
            {
                self.record.keep(entry.id, &round.terms, round.game.clone(), now);
            }
        }
    }

    fn next_starter(&self) -> SeatId {
        let starter = self.terms().lineup.x_seat;
        let has_had_a_turn = self.game().length() > 0;
        if self.contents.alternate && has_had_a_turn { starter.other() } else { starter }
    }

    fn new_game(&mut self, x_seat: SeatId, now: Timestamp) {
        let round = Round::empty(self.board(), Lineup { seats: self.seats().clone(), x_seat });
        // After New game is pressed twice, Undo must still lead to the game that was being played.
        if self.game().is_blank() { self.bring(round) } else { self.replace_game(round, now) }
    }

    fn open(&mut self, Scoresheet { game, players }: Scoresheet, now: Timestamp) {
        self.switch_board(game.kind());
        let mut lineup = self.lineup();
        if let Some([x, o]) = players {
            lineup.seats[lineup.x_seat] = x;
            lineup.seats[lineup.x_seat.other()] = o;
        }
        // Two people may finish a saved game, but a file proves nothing against the computer.
        let is_friends_game =
            game.starts_empty() && game.ending().is_none() && lineup.seats.people().len() == 2;
        let counts = game.is_blank() || is_friends_game;
        let terms = Terms { lineup, counts, is_aided: !game.is_blank() };
        self.replace_game(Round { id: None, terms, game }, now);
    }

    fn resume(&mut self, id: GameId, now: Timestamp) -> Result<(), Refusal> {
        let entry = self.record.get(id).ok_or(Refusal::Stale)?;
        let round = Round { id: Some(id), terms: entry.terms.clone(), game: entry.game().clone() };
        self.switch_board(round.game.kind());
        if self.contents.round().id != Some(id) {
            self.replace_game(round, now);
        }
        Ok(())
    }

    /// A review shows the best moves, so an unfinished game earns no tick after one.
    fn study(&mut self, id: GameId) -> Result<(), Refusal> {
        let entry = self.record.get(id).ok_or(Refusal::Stale)?;
        if entry.ending().is_none() {
            self.record.note_help(id);
            self.contents.change_rounds(|round| round.terms.is_aided |= round.id == Some(id));
        }
        Ok(())
    }

    /// Records the game on the board, keeps it within Undo's reach, and brings another.
    fn replace_game(&mut self, round: Round, now: Timestamp) {
        self.record_game(now);
        let mut replaced = self.contents.round().clone();
        if replaced.game.length() == 0 {
            replaced.terms.lineup = self.lineup();
        }
        self.contents.replaced[self.board() as usize] = Some(replaced);
        self.bring(round);
    }

    /// Puts a game on the board, and its players in the seats.
    fn bring(&mut self, round: Round) {
        self.contents.seats = round.terms.lineup.seats.clone();
        self.contents.is_paused = false;
        self.contents.put(round);
    }

    fn delete(&mut self, deleted: GameId) {
        self.record.delete(deleted);
        // If it is on the board too, it must not find its way back.
        self.contents.change_rounds(|round| round.id = round.id.filter(|&id| id != deleted));
    }

    fn sit(&mut self, seat: SeatId, who: Who, now: Timestamp) {
        // If only the player who leaves has moved, nothing is lost by starting again.
        let is_just_begun = self.game().starts_empty()
            && self.game().length() == 1
            && self.contents.round().has_moved(seat, 1);
        let is_between_levels = who != Who::Human && self.seats()[seat].who != Who::Human;
        if who != self.seats()[seat].who && is_just_begun && is_between_levels {
            self.new_game(self.terms().lineup.x_seat, now);
        } else if who != self.seats()[seat].who && self.game().outcome().is_some() {
            self.new_game(self.next_starter(), now);
        }
        self.contents.seats[seat].who = who;
        self.contents.is_paused = false;
    }

    fn challenge(&mut self, opponent: Who, now: Timestamp) {
        let person = self.seats().people().first().copied().unwrap_or(SeatId::Left);
        let round = self.contents.round();
        if round.has_moved(person.other(), round.game.length()) || self.seats().people().is_empty()
        {
            self.new_game(self.next_starter(), now);
        }
        self.sit(person, Who::Human, now);
        self.sit(person.other(), opponent, now);
    }

    /// The games on the table take the new name too, so that Undo does not bring the old one back.
    fn rename(&mut self, seat: SeatId, name: &Name) {
        let before = self.seats()[seat].clone();
        let after = Seat { name: name.clone(), ..before };
        self.contents.change_rounds(|round| {
            if round.terms.lineup.seats[seat] == before {
                round.terms.lineup.seats[seat] = after.clone();
            }
        });
        if let Some(id) = self.contents.round().id {
            self.record.rename(id, seat, &before, name);
        }
        self.contents.seats[seat] = after;
    }
}
