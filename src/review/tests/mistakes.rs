//! Tests of the named mistakes, against a plain search that shares only the list of lines with them.

use super::*;
use crate::players::Level;
use crate::rules::Outcome;

/// The places of the side to move, and those of the other side, one bit for each.
type Marks = (u64, u64);

struct PlainSearch {
    lines: Vec<u64>,
    places: usize,
}

impl PlainSearch {
    fn on<P: Position>() -> PlainSearch {
        let bits = |&line| P::places_on(line).map(|place| 1 << place.index()).sum::<u64>();
        PlainSearch { lines: P::LINES.iter().map(bits).collect(), places: P::KIND.place_count() }
    }

    fn each(&self, set: u64) -> impl Iterator<Item = u64> {
        (0..self.places).map(|index| 1 << index).filter(move |bit| set & bit != 0)
    }

    /// The empty places of the lines on which the side to move lacks this many marks.
    fn gaps(&self, (mine, yours): Marks, missing: u32) -> u64 {
        let open = self.lines.iter().filter(|&line| line & yours == 0).map(|line| line & !mine);
        open.filter(|gaps| gaps.count_ones() == missing).fold(0, |all, gaps| all | gaps)
    }

    /// Whether the side to move wins within `moves`, making a threat with each.
    fn wins(&self, (mine, yours): Marks, moves: usize) -> bool {
        self.gaps((mine, yours), 1) != 0
            || moves > 1
                && self.each(self.gaps((mine, yours), 2)).any(|threat| {
                    let mine = mine | threat;
                    let mut blocks = self.each(self.gaps((mine, yours), 1));
                    self.gaps((yours, mine), 1) == 0
                        && blocks.all(|block| self.wins((mine, yours | block), moves - 1))
                })
    }

    fn shortest(&self, marks: Marks) -> Option<usize> {
        (1..=6).find(|&moves| self.wins(marks, moves))
    }

    /// Whether `place` stops every win within `moves`, and does not just put it off with a threat.
    fn defends(&self, (mine, yours): Marks, place: u64, moves: usize) -> bool {
        let mine = mine | place;
        let blocks = self.gaps((mine, yours), 1);
        let holds = |block: u64| {
            let empty: Vec<u64> = self.each(!(mine | yours | block)).collect();
            empty.is_empty()
                || empty.iter().any(|&next| self.defends((mine, yours | block), next, moves))
        };
        self.lines.iter().any(|line| line & !mine == 0)
            || !self.wins((yours, mine), moves) && (moves == 1 || self.each(blocks).all(holds))
    }

    /// Each of the loser's moves in the chain is a block, and the last move wins.
    #[track_caller]
    fn confirm_chain<P: Searchable>(&self, game: &Game<P>, mistake: &Mistake<P>) {
        let is_own = matches!(mistake.kind, MistakeKind::MissedWin { .. });
        let (mut mine, mut yours) = marks(&game.positions()[mistake.index + usize::from(!is_own)]);
        for pair in mistake.chain.chunks(2) {
            let [attack, block] =
                [pair[0], pair[pair.len() - 1]].map(|place| 1_u64 << place.index());
            assert_eq!((mine | yours) & attack, 0, "{mistake:?}");
            if pair.len() == 2 {
                mine |= attack;
                assert_eq!(self.gaps((yours, mine), 1), 0, "{mistake:?}");
            }
            assert_ne!(self.gaps((mine, yours), 1) & block, 0, "{mistake:?}");
            yours |= block;
        }
        assert_eq!(mistake.chain.len() % 2, 1);
    }

    #[track_caller]
    fn confirm<P: Searchable>(&self, game: &Game<P>, mistake: &Mistake<P>) {
        let (mine, yours) = marks(&game.positions()[mistake.index]);
        let [played, better] =
            [game.moves()[mistake.index], mistake.better].map(|place| 1 << place.index());
        let allowed = self.shortest((yours, mine | played));
        let is_right = match mistake.kind {
            MistakeKind::MissedWin { moves: 1 } => {
                self.gaps((mine, yours), 1) & (played | better) == better
            }
            MistakeKind::MissedWin { moves } => {
                let mut replies = self.each(!(mine | yours | played));
                self.shortest((mine, yours)) == Some(moves)
                    && mistake.better == mistake.chain[0]
                    && (allowed.is_some()
                        || replies.any(|reply| !self.wins((mine | played, yours | reply), 6)))
            }
            MistakeKind::MissedBlock => {
                allowed == Some(1) && self.defends((mine, yours), better, 1)
            }
            MistakeKind::AllowedFork => {
                allowed == Some(2) && self.defends((mine, yours), better, 6)
            }
            MistakeKind::AllowedForcedWin { moves } => {
                allowed == Some(moves) && self.defends((mine, yours), better, 6)
            }
        };
        self.confirm_chain(game, mistake);
        assert!(
            is_right && mistake.is_avoided_by(mistake.better),
            "{mistake:?} in {:?}",
            game.moves()
        );
        assert!(!mistake.is_avoided_by(game.moves()[mistake.index]) && !mistake.lines.is_empty());
    }
}

fn marks<P: Position>(position: &P) -> Marks {
    let of = |player| {
        let held = P::Move::all().filter(|&place| position.mark_at(place) == Some(player));
        held.map(|place| 1_u64 << place.index()).sum()
    };
    (of(position.to_move()), of(position.to_move().opponent()))
}

fn kinds<P: Searchable>(moves: &[usize]) -> Vec<(usize, MistakeKind)> {
    let mistakes = mistakes_in(&game::<P>(moves), &Budget::unlimited());
    mistakes.iter().map(|mistake| (mistake.index + 1, mistake.kind)).collect()
}

const TWO_MISTAKES: [usize; 6] = [4, 1, 7, 0, 8, 2];

#[test]
fn each_kind_is_named_for_either_side() {
    use MistakeKind::*;
    assert_eq!(
        kinds::<Board>(&TWO_MISTAKES),
        [(2, AllowedForcedWin { moves: 3 }), (3, MissedWin { moves: 3 }), (5, MissedBlock)]
    );
    assert_eq!(kinds::<Board>(&[0, 4, 8, 2, 6, 3, 7]), [(4, AllowedFork)]);
    assert_eq!(kinds::<Board>(&[0, 4, 8, 1, 7, 6, 2, 5, 3]), []);
    assert_eq!(kinds::<Cube>(&[0, 21, 3, 26, 1, 37, 2]), [(6, MissedBlock)]);
}

#[test]
fn on_3x3_a_move_is_named_exactly_if_it_gives_up_a_forcing_win_or_a_defence() {
    let plain = PlainSearch::on::<Board>();
    for position in grid::reachable_boards() {
        let Some(analysis) = grid::analysis(&position) else { continue };
        let (mine, yours) = marks(&position);
        for place in position.legal_moves() {
            let mut game = Game::starting_at(position);
            game.add_move(place).unwrap();
            let value = analysis.verdict_on(place).value;
            let Some(mistake) = mistakes_in(&game, &Budget::unlimited()).pop() else {
                let is_over = game.position().outcome().is_some();
                let allows_win = !is_over && plain.wins((yours, mine | 1 << place.index()), 5);
                assert!(
                    !allows_win || analysis.verdict.value == GameValue::Loss,
                    "{place} in {position:?}"
                );
                assert!(
                    !plain.wins((mine, yours), 5) || value == GameValue::Win,
                    "{place} in {position:?}"
                );
                continue;
            };
            plain.confirm(&game, &mistake);
            for other in
                position.legal_moves().into_iter().filter(|&other| mistake.is_avoided_by(other))
            {
                let loses = analysis.verdict_on(other).value == GameValue::Loss;
                assert!(
                    !loses || analysis.verdict.value == GameValue::Loss,
                    "{other} in {position:?}"
                );
            }
        }
    }
}

/// A game on the cube between the computer and a player who blocks with this chance. Otherwise that
/// player moves as `easy` does, or anywhere.
fn careless_game(careless: Player, attention: f32, opponent: Level, rng: &mut Rng) -> Game<Cube> {
    let mut game = Game::<Cube>::default();
    let (cache, budget) = (<Cube as Searchable>::Cache::default(), Budget::unlimited().capped(50));
    while game.position().outcome().is_none() {
        let position = game.position();
        let place = match crate::engine::forced_block(&position) {
            _ if position.to_move() != careless => {
                position.choose(opponent, &cache, &budget, rng).unwrap().place
            }
            Some((block, _)) if rng.f32() < attention => block,
            _ if rng.bool() => position.choose(Level::Easy, &cache, &budget, rng).unwrap().place,
            _ => rng.choice(position.legal_moves()).unwrap(),
        };
        game.add_move(place).unwrap();
    }
    game
}

#[test]
fn on_the_cube_a_careless_loser_is_shown_a_mistake_that_a_plain_search_confirms() {
    let (plain, rng) = (PlainSearch::on::<Cube>(), &mut Rng::with_seed(29));
    let (mut lost, mut named, mut confirmed) = (0, 0, 0);
    while lost < 200 {
        let careless = Player::BOTH[lost % 2];
        let opponent = [Level::Medium, Level::Hard, Level::Best][lost % 3];
        let game = careless_game(careless, [0.0, 0.25, 0.5, 0.75, 1.0][lost % 5], opponent, rng);
        if game.position().outcome() != Some(Outcome::Win(careless.opponent())) {
            continue;
        }
        lost += 1;
        let state = opened(&game, &KnownValues::default());
        let shown = state.shown_move().and_then(|index| state.mistake_at(index));
        named += usize::from(shown.is_some_and(|mistake| mistake.position.to_move() == careless));
        for mistake in (0..game.moves().len()).filter_map(|index| state.mistake_at(index)) {
            plain.confirm(&game, mistake);
            confirmed += 1;
        }
    }
    println!("{named} of {lost} open on a named mistake; {confirmed} mistakes are confirmed");
    assert!(named >= 190, "{named}");
}

#[test]
fn a_retry_stays_with_the_selected_mistake_and_its_side_until_a_better_move_is_found() {
    let game = game::<Board>(&TWO_MISTAKES);
    let values = &valued(&game, 0);
    let mut state = opened(&game, values);
    assert_eq!(state.shown_move(), Some(4));
    let visited = [(); 3].map(|()| {
        state.select(state.next_mistake(values).unwrap());
        state.shown_move().unwrap()
    });
    assert_eq!(visited, [1, 2, 4]);

    state.go_to(0, 2);
    state.follow(values);
    state.try_again();
    assert_eq!(state.retry(values), Some((1, RetryStatus::Asking)));
    for (square, status) in [
        (Square::West, RetryStatus::NotFound),
        (Square::North, RetryStatus::NotFound),
        (Square::SouthEast, RetryStatus::Found),
    ] {
        state.choose(square, values).unwrap();
        assert!(state.choose(Square::Center, values).is_err());
        assert_eq!(state.retry(values), Some((1, status)));
        assert_eq!(state.variations().shown().played(), [Square::Center, square]);
    }
    state.choose(Square::NorthWest, values).unwrap();
    assert_eq!(
        (state.retry(values), state.position().mark_at(Square::NorthWest)),
        (None, Some(Player::X))
    );
}
