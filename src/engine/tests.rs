//! Tests that apply to both boards, and the games between levels that other tests share.

use fastrand::Rng;

use super::tactics::{blocks, wins};
use super::*;
use crate::players::Level;
use crate::rules::tests::position;
use crate::rules::{Board, Outcome, Player};
use crate::words::verbatim;

/// A level, or with `None` the novice, who takes a win, blocks a loss and otherwise guesses.
pub(super) type Contestant = Option<Level>;

fn choose<P: Searchable>(
    who: Contestant,
    position: &P,
    cache: &P::Cache,
    rng: &mut Rng,
) -> P::Move {
    let Some(level) = who else {
        let options = [wins(position), blocks(position), position.legal_moves()];
        return rng.choice(options.into_iter().find(|moves| !moves.is_empty()).unwrap()).unwrap();
    };
    position.choose(level, cache, &Budget::unlimited().capped(20), rng).unwrap().place
}

/// The shares of the games that `a` wins and that `b` wins, each starting half of them.
pub(super) fn contest<P: Searchable>(a: Contestant, b: Contestant, games: usize) -> [f32; 2] {
    let (mut rng, cache, mut won) = (Rng::with_seed(7), P::Cache::default(), [0.0; 2]);
    for game in 0..games {
        let side = |player| (game + usize::from(player == Player::O)) % 2;
        let mut position = P::default();
        while position.outcome().is_none() {
            let who = [a, b][side(position.to_move())];
            position.play(choose(who, &position, &cache, &mut rng)).unwrap();
        }
        if let Some(Outcome::Win(winner)) = position.outcome() {
            won[side(winner)] += 1.0 / games as f32;
        }
    }
    won
}

#[test]
fn a_hint_says_why_in_plain_words() {
    let advice = |plain| {
        let hint = hint(&position::<Board>(plain), &(), &Budget::unlimited());
        hint.map(|hint| hint.reason.about(verbatim(hint.choice.place)).to_string())
    };
    assert_eq!(advice("XX.OO....").unwrap(), "North East wins with the top row");
    assert_eq!(advice("XX..O....").unwrap(), "North East blocks the top row");
    assert!(advice("XO.XX...O").unwrap().ends_with("of 2 threats only one can be stopped"));
    assert!(advice("XO..X...O").unwrap().ends_with("makes two threats"));
    assert_eq!(advice("X........").unwrap(), "Center keeps at least a tie");
    assert_eq!(advice("XXXOO...."), None);
}
