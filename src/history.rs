//! The games that were played. No score is stored: each is counted from these games.

use std::collections::BTreeMap;

use jiff::Timestamp;

use crate::game::{AnyGame, GameRecord};
use crate::players::{Level, Lineup, PerSeat, PlayerKind, PlayerName, Seat, SeatId, Seats};
use crate::rules::{BoardKind, Outcome};

/// Names a game for as long as it is kept, however often it is taken back or resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameId(pub(crate) u64);

impl GameId {
    /// Two windows that store in one folder must not give out the same ids. Any reader of JSON
    /// can hold a number of this size exactly.
    pub(crate) fn random() -> GameId {
        GameId(fastrand::u64(..1 << 52))
    }
}

/// What is known about a game beside its moves: who played it, and whether it scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameMeta {
    pub(crate) lineup: Lineup,
    /// Whether it scores: these players have played it from the empty board.
    pub(crate) counts: bool,
    /// Whether there was a hint, an undo or a look at the values.
    pub(crate) is_aided: bool,
}

impl GameMeta {
    pub(crate) fn fair(lineup: Lineup) -> GameMeta {
        GameMeta { lineup, counts: true, is_aided: false }
    }

    /// The level that a person beats, with no help, if a game with these players has this ending.
    /// Nobody wins against `best` on 3x3, so there a tie is enough.
    pub(crate) fn level_beaten(&self, board: BoardKind, ending: Option<Outcome>) -> Option<Level> {
        let (person, level) = self.lineup.seats.person_and_level()?;
        let is_enough = match ending? {
            Outcome::Win(winner) => self.lineup.seat_of(winner) == person,
            Outcome::Tie => board == BoardKind::Grid && level == Level::Best,
        };
        (is_enough && self.counts && !self.is_aided).then_some(level)
    }
}

/// One game of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HistoryEntry {
    pub(crate) id: GameId,
    /// Its place in the order of recording. Clocks can be wrong, so the time does not give that.
    pub(crate) number: u64,
    /// When it was recorded. Format 1 kept no times.
    pub(crate) time: Option<Timestamp>,
    pub(crate) meta: GameMeta,
    /// The other ways that it went: earlier endings, and moves that were taken back.
    pub(crate) side_lines: Vec<AnyGame>,
    /// Whether any of its endings beat the level with no help. Taking it back does not undo that.
    pub(crate) has_earned_star: bool,
    game: AnyGame,
    /// Kept beside the game, since a score looks at every entry.
    ending: Option<Outcome>,
}

impl HistoryEntry {
    pub(crate) fn new(
        id: GameId,
        number: u64,
        time: Option<Timestamp>,
        meta: GameMeta,
        game: AnyGame,
    ) -> HistoryEntry {
        let ending = game.ending();
        let has_earned_star = meta.level_beaten(game.kind(), ending).is_some();
        HistoryEntry {
            id,
            number,
            time,
            meta,
            side_lines: Vec::new(),
            has_earned_star,
            game,
            ending,
        }
    }

    pub(crate) fn game(&self) -> &AnyGame {
        &self.game
    }

    /// `None` for a game that was left unfinished.
    pub(crate) fn ending(&self) -> Option<Outcome> {
        self.ending
    }

    fn is_scored(&self) -> bool {
        self.meta.counts && self.ending.is_some()
    }

    pub(super) fn matchup(&self) -> Matchup {
        Matchup::of(self.game.kind(), &self.meta.lineup.seats)
    }

    pub(crate) fn winner(&self) -> Option<SeatId> {
        Some(self.meta.lineup.seat_of(self.ending?.winner()?))
    }

    pub(crate) fn game_record(&self) -> GameRecord {
        GameRecord { game: self.game.clone(), players: Some(self.meta.lineup.players()) }
    }

    /// Whether the game, or one of its side lines, begins with these moves.
    pub(crate) fn includes(&self, moves: &[usize]) -> bool {
        let mut lines = self.side_lines.iter().chain([&self.game]);
        lines.any(|line| line.move_numbers().starts_with(moves))
    }

    /// Adds a side line, unless the entry includes it already.
    fn add_side_line(&mut self, mut line: AnyGame) {
        let moves = line.move_numbers();
        line.go_to(moves.len());
        if self.includes(&moves) {
            return;
        }
        self.side_lines.retain(|shorter| !moves.starts_with(&shorter.move_numbers()));
        self.side_lines.push(line);
    }
}

/// What the history holds beside its games. It stays small however many there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HistoryMeta {
    /// The number of the next game to be recorded.
    pub(crate) next_number: u64,
    pub(crate) score_starts: BTreeMap<Matchup, ScoreStart>,
}

/// A change that has yet to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HistoryChange {
    /// A new game, or a newer form of one that is kept already.
    Kept(Box<HistoryEntry>),
    Deleted(GameId),
    /// Everything was cleared for the next class.
    Cleared,
}

#[derive(Debug, Default)]
pub(crate) struct History {
    /// Oldest first.
    entries: Vec<HistoryEntry>,
    meta: HistoryMeta,
    changes: Vec<HistoryChange>,
    next_id: u64,
}

impl History {
    pub(crate) fn with(entries: Vec<HistoryEntry>, mut meta: HistoryMeta) -> History {
        // The metadata is stored apart from the games, and so it may be behind them.
        meta.next_number = meta.next_number.max(number_after(&entries));
        History { entries, meta, changes: Vec::new(), next_id: GameId::random().0 }
    }

    pub(crate) fn into_parts(self) -> (Vec<HistoryEntry>, HistoryMeta) {
        (self.entries, self.meta)
    }

    /// Oldest first.
    pub(crate) fn entries(&self) -> &[HistoryEntry] {
        &self.entries
    }

    pub(crate) fn meta(&self) -> &HistoryMeta {
        &self.meta
    }

    pub(crate) fn get(&self, id: GameId) -> Option<&HistoryEntry> {
        self.entries.iter().rfind(|entry| entry.id == id)
    }

    pub(crate) fn take_changes(&mut self) -> Vec<HistoryChange> {
        std::mem::take(&mut self.changes)
    }

    pub(crate) fn new_id(&mut self) -> GameId {
        self.next_id += 1;
        GameId(self.next_id)
    }

    fn new_number(&mut self) -> u64 {
        let number = self.meta.next_number;
        self.meta.next_number = number.saturating_add(1);
        number
    }

    /// Records how a game went. One that has ended before keeps that ending until it ends again.
    pub(crate) fn keep(&mut self, id: GameId, meta: &GameMeta, game: AnyGame, now: Timestamp) {
        let keeps_its_ending = |old: &HistoryEntry| {
            old.ending().is_some()
                && (game.ending().is_none() || game.move_numbers() == old.game().move_numbers())
        };
        match self.entries.iter().rposition(|entry| entry.id == id) {
            Some(index) if keeps_its_ending(&self.entries[index]) => {
                self.add_side_line(index, game);
            }
            index => {
                let entry = HistoryEntry::new(id, self.new_number(), Some(now), meta.clone(), game);
                self.add_in_place_of(index, entry);
            }
        }
    }

    /// Gives a name to the player of a game, as when a winner types theirs after the ending.
    pub(crate) fn rename(&mut self, id: GameId, seat: SeatId, player: &Seat, name: &PlayerName) {
        if let Some(entry) = self.entries.iter_mut().rfind(|entry| entry.id == id)
            && entry.meta.lineup.seats[seat] == *player
        {
            entry.meta.lineup.seats[seat].name = name.clone();
            self.changes.push(HistoryChange::Kept(Box::new(entry.clone())));
        }
    }

    fn add_side_line(&mut self, index: usize, line: AnyGame) {
        let entry = &mut self.entries[index];
        let before = entry.side_lines.clone();
        entry.add_side_line(line);
        if entry.side_lines != before {
            self.changes.push(HistoryChange::Kept(Box::new(entry.clone())));
        }
    }

    /// Adds an entry as the newest. It takes over the lines and the star of the one that it
    /// replaces.
    fn add_in_place_of(&mut self, index: Option<usize>, mut entry: HistoryEntry) {
        if let Some(index) = index {
            let old = self.entries.remove(index);
            entry.has_earned_star |= old.has_earned_star;
            for line in old.side_lines.iter().chain([old.game()]) {
                entry.add_side_line(line.clone());
            }
        }
        self.changes.push(HistoryChange::Kept(Box::new(entry.clone())));
        self.entries.push(entry);
    }

    pub(crate) fn note_help(&mut self, id: GameId) {
        if let Some(entry) = self.entries.iter_mut().rfind(|entry| entry.id == id) {
            entry.meta.is_aided = true;
            self.changes.push(HistoryChange::Kept(Box::new(entry.clone())));
        }
    }

    pub(crate) fn delete(&mut self, id: GameId) {
        self.entries.retain(|entry| entry.id != id);
        self.changes.push(HistoryChange::Deleted(id));
    }

    pub(crate) fn clear(&mut self) {
        self.entries.clear();
        self.meta.score_starts.clear();
        self.changes.push(HistoryChange::Cleared);
    }

    /// The score of these players on this board, with the wins in the order of `seats`.
    pub(crate) fn score(&self, board: BoardKind, seats: &Seats) -> Score {
        let matchup = Matchup::of(board, seats);
        let start = self.meta.score_starts.get(&matchup).copied().unwrap_or_default();
        let mut score = start.balance;
        for entry in &self.entries {
            let its_seats = &entry.meta.lineup.seats;
            if !entry.is_scored() || entry.number < start.since || entry.matchup() != matchup {
                continue;
            }
            let count = match entry.winner() {
                Some(seat) if is_reversed(its_seats) => &mut score.wins[seat.other()],
                Some(seat) => &mut score.wins[seat],
                None => &mut score.ties,
            };
            *count = count.saturating_add(1);
        }
        score.turned_for(seats)
    }

    pub(crate) fn totals(&self, board: BoardKind) -> Totals {
        let mut totals = Totals::default();
        for entry in self.entries.iter().filter(|entry| entry.game.kind() == board) {
            totals.games += 1;
            if entry.is_scored()
                && let Some((person, _)) = entry.meta.lineup.seats.person_and_level()
            {
                match entry.winner() {
                    Some(winner) if winner == person => totals.won += 1,
                    Some(_) => totals.lost += 1,
                    None => totals.tied += 1,
                }
            }
        }
        totals
    }

    /// Starts the count for these players again. Their games stay.
    pub(crate) fn zero_score(&mut self, board: BoardKind, seats: &Seats) {
        let start = ScoreStart { since: self.meta.next_number, balance: Score::default() };
        self.meta.score_starts.insert(Matchup::of(board, seats), start);
    }

    /// How often a person has beaten a level with no help.
    pub(crate) fn times_beaten(&self, board: BoardKind, level: Level) -> usize {
        let matchup = Matchup { board, players: [PlayerKind::Human, PlayerKind::Computer(level)] };
        self.entries
            .iter()
            .filter(|entry| entry.has_earned_star && entry.matchup() == matchup)
            .count()
    }

    pub(crate) fn is_beaten(&self, board: BoardKind, level: Level) -> bool {
        self.times_beaten(board, level) > 0
    }

    /// The level above the strongest that has been beaten.
    pub(crate) fn level_to_try(&self, board: BoardKind) -> Level {
        match Level::ALL.into_iter().rfind(|&level| self.is_beaten(board, level)) {
            Some(beaten) => beaten.next().unwrap_or(beaten),
            None => Level::Easy,
        }
    }
}

/// The first number that is later than those of all these games.
pub(crate) fn number_after(entries: &[HistoryEntry]) -> u64 {
    entries.iter().map(|entry| entry.number.saturating_add(1)).max().unwrap_or(0)
}

/// How many games one board has had, and how those against the computer ended for the person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub(crate) games: usize,
    pub(crate) won: usize,
    pub(crate) tied: usize,
    pub(crate) lost: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) wins: PerSeat<u32>,
    pub(crate) ties: u32,
}

impl Score {
    /// Turns a score between the order of these seats and the order of their [`Matchup`].
    pub(crate) fn turned_for(mut self, seats: &Seats) -> Score {
        if is_reversed(seats) {
            self.wins.0.reverse();
        }
        self
    }
}

/// Two players on one board. Names are no part of it, and neither is the side that the computer
/// sits on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Matchup {
    pub(crate) board: BoardKind,
    /// A person comes before a level, and a weaker level before a stronger.
    pub(crate) players: [PlayerKind; 2],
}

impl Matchup {
    pub(crate) fn of(board: BoardKind, seats: &Seats) -> Matchup {
        let mut players = seats.0.each_ref().map(|seat| seat.who);
        players.sort_unstable();
        Matchup { board, players }
    }
}

fn is_reversed(seats: &Seats) -> bool {
    let [left, right] = &seats.0;
    left.who > right.who
}

/// Where the count for a matchup starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ScoreStart {
    /// The number of the first entry that counts.
    pub(crate) since: u64,
    /// Points from games that format 1 no longer held.
    pub(crate) balance: Score,
}
