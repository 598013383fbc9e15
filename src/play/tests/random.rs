//! Random actions, with an audit that no game is lost and that the score is right.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::*;

/// One of everything that can happen at a table. `old` is a revision from some time ago.
pub(crate) fn random_action(play: &PlayState, old: Revision, rng: &mut Rng) -> Action {
    let seat = SeatId::BOTH[rng.usize(..2)];
    let place = match play.board() {
        BoardKind::Grid => square(rng.usize(..9)),
        // A few cells only, so that games on the cube come to an end too.
        BoardKind::Cube => {
            Cell::from_index(rng.usize(..4) + 16 * rng.usize(..3)).unwrap().into_any()
        }
    };
    let id = rng.choice(play.history().entries()).map_or(GameId(0), |entry| entry.id);
    let who = rng.choice([PlayerKind::Human, PlayerKind::Human, EASY]).unwrap();
    match rng.u32(..1000) {
        0..340 => Action::Play(place),
        340..650 => Action::ComputerPlays(play.revision(), place),
        650..670 => Action::ComputerPlays(old, place),
        670..760 => Action::Undo,
        760..820 => Action::Redo,
        820..835 => Action::GoTo(rng.usize(..12)),
        835..870 => Action::NewGame,
        870..890 => Action::SwitchBoard(BoardKind::BOTH[rng.usize(..2)]),
        890..902 => Action::Sit(seat, who),
        902..910 => Action::Challenge(who),
        910..918 => Action::GoFirst(seat),
        918..926 => Action::Alternate(rng.bool()),
        926..930 => Action::Pause,
        930..938 => Action::Continue,
        938..940 => Action::TakeHelp,
        940..942 => Action::UpdateHistory,
        942..946 => Action::NoteReview(id),
        946..966 => Action::Resume(id),
        966..974 => Action::Delete(id),
        974..977 => Action::ZeroScore,
        977..985 => Action::Rename(
            seat,
            PlayerName::new(["", "Zoë", "\"a\"\n\\b\u{1b}[0m"][rng.usize(..3)]),
        ),
        985..988 => Action::PlayFrom(Box::new(play.game_record())),
        988..992 => open("XO..X...O"),
        992..999 => open("tictactoe game 1\nboard: 4x4x4\nO: best\n0 0 0"),
        _ if rng.u32(..4) == 0 => Action::Reset,
        _ => Action::Undo,
    }
}

/// A second set of books, kept by watching the state of play from outside.
#[derive(Default)]
struct Audit {
    /// Every ending that each game has had on the board.
    endings: BTreeMap<GameId, Vec<Vec<usize>>>,
    /// For each game that scores: its board, who sat left and right, and the winner's seat.
    points: BTreeMap<GameId, (BoardKind, [PlayerKind; 2], Option<usize>)>,
    /// What a store would hold that was told of nothing but the changes.
    stored: BTreeMap<GameId, HistoryEntry>,
}

impl Audit {
    fn watch(&mut self, play: &mut PlayState, action: &Action) {
        let here = play.seats().0.each_ref().map(|seat| seat.who);
        match action {
            Action::Reset => {
                self.endings.clear();
                self.points.clear();
            }
            Action::Delete(id) => {
                self.endings.remove(id);
                self.points.remove(id);
            }
            Action::ZeroScore => self.points.retain(|_, &mut (board, [left, right], _)| {
                board != play.board() || ![[left, right], [right, left]].contains(&here)
            }),
            Action::Play(_) | Action::ComputerPlays(..) => self.note_ending(play, here),
            _ => {}
        }
        for change in play.take_changes() {
            match change {
                HistoryChange::Kept(entry) => self.stored.extend([(entry.id, *entry)]),
                HistoryChange::Deleted(id) => drop(self.stored.remove(&id)),
                HistoryChange::Cleared => self.stored.clear(),
            }
        }
    }

    fn note_ending(&mut self, play: &PlayState, here: [PlayerKind; 2]) {
        let (Some(id), Some(outcome)) = (play.snapshot().current().id, play.game().outcome())
        else {
            return;
        };
        let endings = self.endings.entry(id).or_default();
        if endings.last() == Some(&play.game().move_numbers()) {
            return;
        }
        endings.push(play.game().move_numbers());
        self.points.remove(&id);
        if play.meta().counts {
            assert!(play.game().starts_empty());
            let winner = outcome.winner().map(|winner| play.lineup().seat_of(winner) as usize);
            self.points.insert(id, (play.board(), here, winner));
        }
    }

    fn recount(&self, play: &PlayState) -> [u32; 3] {
        let here = play.seats().0.each_ref().map(|seat| seat.who);
        let mut count = [0; 3];
        for &(_, [left, right], winner) in
            self.points.values().filter(|point| point.0 == play.board())
        {
            if [left, right] == here {
                count[winner.unwrap_or(2)] += 1;
            } else if [right, left] == here {
                count[winner.map_or(2, |seat| 1 - seat)] += 1;
            }
        }
        count
    }

    fn check_games(&self, play: &PlayState) {
        for (id, endings) in &self.endings {
            let entry = play.history().get(*id).expect("a finished game left the record");
            assert_eq!(Some(&entry.game().move_numbers()), endings.last());
            let lines: Vec<&AnyGame> = entry.side_lines.iter().chain([entry.game()]).collect();
            for ending in endings {
                assert!(
                    lines.iter().any(|line| line.move_numbers() == *ending),
                    "an ending was lost"
                );
            }
        }
        assert_eq!(self.stored.len(), play.history().entries().len());
        assert!(play.history().entries().iter().all(|entry| self.stored[&entry.id] == *entry));
    }
}

#[test]
fn a_hundred_thousand_random_actions_lose_no_finished_game_and_keep_the_score_right() {
    let mut play = PlayState::default();
    let mut rng = Rng::with_seed(11);
    let mut audit = Audit::default();
    let mut old = Revision::default();
    let mut most_points = 0;
    for _ in 0..100_000 {
        let action = random_action(&play, old, &mut rng);
        let before = play.snapshot().clone();
        let revision = play.revision();
        let result = play.apply(action.clone(), NOW);
        if matches!(action, Action::ComputerPlays(asked, _) if asked != revision) {
            assert_eq!(result, Err(ActionError::Stale));
        }
        if result.is_ok() {
            audit.watch(&mut play, &action);
            audit.check_games(&play);
        } else {
            assert_eq!(*play.snapshot(), before, "{action:?} was refused, but changed something");
        }
        assert_eq!(score(&play), audit.recount(&play), "after {action:?}");
        let is_over = play.game().outcome().is_some();
        assert!(
            !is_over || play.lineup() == play.meta().lineup,
            "{action:?} gave the ending to others"
        );
        most_points = most_points.max(audit.points.len());
        if rng.u32(..5) == 0 {
            old = revision;
        }
    }
    assert!(most_points > 10, "only {most_points} games were ever scored at once");
}
