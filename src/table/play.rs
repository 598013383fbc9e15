//! The table itself: what can be read from it, and what each action does.

use jiff::Timestamp;

use super::{Action, Contents, Refusal, Round, Ticket};
use crate::game::{AnyGame, EitherGame, Game, Scoresheet};
use crate::players::{Level, Lineup, Name, Seat, SeatId, Seats, Who};
use crate::record::{Change, GameId, Record, Score, Terms};
use crate::rules::{AnyMove, Board, BoardKind, Cube, Position};

#[derive(Debug, Default)]
pub(crate) struct Table {
    contents: Contents,
    record: Record,
    ticket: Ticket,
}

/// A board that has a game at the table.
pub(crate) trait AtTable: Position {
    fn game(table: &Table) -> &Game<Self>;
}

impl AtTable for Board {
    fn game(table: &Table) -> &Game<Board> {
        &table.contents.grid.game
    }
}

impl AtTable for Cube {
    fn game(table: &Table) -> &Game<Cube> {
        &table.contents.cube.game
    }
}

impl Table {
    pub(crate) fn with(contents: Contents, record: Record) -> Table {
        Table { contents, record, ticket: Ticket::default() }
    }

    pub(crate) fn contents(&self) -> &Contents {
        &self.contents
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// The changes to the record since this was last called.
    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        self.record.take_changes()
    }

    pub(crate) fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub(crate) fn board(&self) -> BoardKind {
        self.contents.board
    }

    pub(crate) fn seats(&self) -> &Seats {
        &self.contents.seats
    }

    /// The game on the board that is in use.
    pub(crate) fn game(&self) -> &dyn EitherGame {
        &self.contents.round().game
    }

    /// The terms on which its moves were made.
    pub(crate) fn terms(&self) -> &Terms {
        &self.contents.round().terms
    }

    /// Who sits at that game now, and which of them is X.
    pub(crate) fn lineup(&self) -> Lineup {
        Lineup { seats: self.seats().clone(), x_seat: self.terms().lineup.x_seat }
    }

    pub(crate) fn score(&self) -> Score {
        self.record.score(self.board(), self.seats())
    }

    /// Who is to move, or `None` when the game is over.
    pub(crate) fn mover(&self) -> Option<Who> {
        self.game().outcome().is_none().then(|| self.mover_after(self.game().cursor()))
    }

    fn mover_after(&self, count: usize) -> Who {
        self.seats()[self.terms().lineup.seat_of(self.game().mover_after(count))].who
    }

    /// Whether the computer holds back. It must not overwrite moves that could be redone.
    pub(crate) fn computer_waits(&self) -> bool {
        self.contents.is_paused || self.game().can_redo()
    }

    /// The level at which the computer should be choosing a move now.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        match self.mover()? {
            Who::Computer(level) if !self.computer_waits() => Some(level),
            _ => None,
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo_target().is_some() || self.contents.replaced[self.board() as usize].is_some()
    }

    /// The whole game and its players, as a game file holds them.
    pub(crate) fn scoresheet(&self) -> Scoresheet {
        let lineup = if self.game().ending().is_some() {
            self.terms().lineup.clone()
        } else {
            self.lineup()
        };
        Scoresheet { game: self.game().to_any(), players: Some(lineup.players()) }
    }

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
            Action::SwitchBoard(board) => self.contents.board = board,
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
                self.contents = Contents { board: self.board(), ..Contents::default() };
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
        match (self.board(), place) {
            (BoardKind::Grid, AnyMove::Square(square)) => {
                self.contents.grid.game.add_move(square)?;
            }
            (BoardKind::Cube, AnyMove::Cell(cell)) => self.contents.cube.game.add_move(cell)?,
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
            self.record.keep(id, &round.terms, round.game.to_any(), now);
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

    /// Whether Undo and Redo stop after `count` moves: on a person's turn, or on every turn when
    /// two computers play.
    fn stops_at(&self, count: usize) -> bool {
        self.mover_after(count) == Who::Human || self.seats().people().is_empty()
    }

    fn undo_target(&self) -> Option<usize> {
        (0..self.game().cursor()).rfind(|&count| self.stops_at(count))
    }

    fn redo_target(&self) -> usize {
        let end = self.game().length();
        (self.game().cursor() + 1..end).find(|&count| self.stops_at(count)).unwrap_or(end)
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

    fn next_starter(&self) -> SeatId {
        let starter = self.terms().lineup.x_seat;
        let has_had_a_turn = self.game().length() > 0;
        if self.contents.alternate && has_had_a_turn { starter.other() } else { starter }
    }

    fn new_game(&mut self, x_seat: SeatId, now: Timestamp) {
        let terms = Terms::fair(Lineup { seats: self.seats().clone(), x_seat });
        let round = Round { id: None, terms, game: AnyGame::empty(self.board()) };
        // A second New game must not push the first one's victim out of Undo's reach.
        if self.game().is_blank() { self.bring(round) } else { self.replace_game(round, now) }
    }

    fn open(&mut self, Scoresheet { game, players }: Scoresheet, now: Timestamp) {
        self.contents.board = game.kind();
        let mut lineup = self.lineup();
        // Moves by unknown players are nobody's to score with against the computer.
        let has_known_players = players.is_some() || lineup.seats.people().len() == 2;
        if let Some([x, o]) = players {
            lineup.seats[lineup.x_seat] = x;
            lineup.seats[lineup.x_seat.other()] = o;
        }
        let counts =
            game.is_blank() || game.starts_empty() && game.ending().is_none() && has_known_players;
        let terms = Terms { lineup, counts, is_aided: !game.is_blank() };
        self.replace_game(Round { id: None, terms, game }, now);
    }

    fn resume(&mut self, id: GameId, now: Timestamp) -> Result<(), Refusal> {
        let entry = self.record.get(id).ok_or(Refusal::Stale)?;
        let round = Round { id: Some(id), terms: entry.terms.clone(), game: entry.game().clone() };
        self.contents.board = round.game.kind();
        if self.contents.round().id != Some(id) {
            self.replace_game(round, now);
        }
        Ok(())
    }

    /// A review shows the best moves, so an unfinished game earns no tick after one.
    fn study(&mut self, id: GameId) -> Result<(), Refusal> {
        let entry = self.record.get(id).ok_or(Refusal::Stale)?;
        self.contents.board = entry.game().kind();
        if entry.ending().is_none() {
            self.record.note_help(id);
            for (_, terms) in
                self.contents.all_terms().into_iter().filter(|(other, _)| **other == Some(id))
            {
                terms.is_aided = true;
            }
        }
        Ok(())
    }

    /// Records the game on the board, keeps it within Undo's reach, and brings another.
    fn replace_game(&mut self, round: Round, now: Timestamp) {
        self.record_game(now);
        let mut replaced = self.contents.round().to_any();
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
        for (id, _) in self.contents.all_terms() {
            id.take_if(|id| *id == deleted);
        }
    }

    fn sit(&mut self, seat: SeatId, who: Who, now: Timestamp) {
        if who != self.seats()[seat].who && self.game().outcome().is_some() {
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
        for (_, terms) in self.contents.all_terms() {
            if terms.lineup.seats[seat] == before {
                terms.lineup.seats[seat] = after.clone();
            }
        }
        self.contents.seats[seat] = after;
    }
}
