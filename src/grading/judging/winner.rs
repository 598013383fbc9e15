//! Whom a line of a program's output names.

use std::collections::BTreeSet;

use crate::grading::learning::Manner;
use crate::grading::lexicon::{Word, split};
use crate::grading::playing::{Trial, Turn};
use crate::grading::words;
use crate::rules::Player;

/// What the two players are called in one game.
pub(super) struct Names<'a> {
    trial: &'a Trial,
    manner: &'a Manner,
    /// What the program has said after its wins, in all games.
    win_lines: &'a BTreeSet<String>,
}

impl<'a> Names<'a> {
    pub(super) fn new(
        trial: &'a Trial,
        manner: &'a Manner,
        win_lines: &'a BTreeSet<String>,
    ) -> Names<'a> {
        Names { trial, manner, win_lines }
    }

    /// The player to whom these words of a win seem to give the game, and the line that does. With
    /// both players named, it may be a score board, or say who beat whom.
    pub(super) fn winner<'l>(&self, lines: &[&'l str]) -> Option<(Player, &'l str)> {
        let mut named = lines.iter().filter_map(|&line| Some((self.in_line(line)?, line)));
        let (first, line) = named.next()?;
        let is_direct = self.by_role(line).is_some() || !Word::Loss.is_in(line);
        (is_direct && named.all(|(other, _)| other == first)).then_some((first, line))
    }

    /// Whether it speaks of a player, if only of "Player 0".
    pub(super) fn has_subject(&self, line: &str) -> bool {
        Word::Player.is_in(line) || self.in_line(line).is_some()
    }

    /// The one player whom a line names.
    pub(super) fn in_line(&self, line: &str) -> Option<Player> {
        self.by_role(line).or_else(|| {
            let [name] = &self.names_in(line)[..] else { return None };
            let has_name = |player: &Player| self.names_of(*player).contains(name);
            match Player::BOTH.into_iter().filter(has_name).collect::<Vec<_>>()[..] {
                [player] => Some(player),
                _ => None,
            }
        })
    }

    /// The winner by "You win" or "You lose", in a game against its computer player.
    pub(super) fn by_role(&self, line: &str) -> Option<Player> {
        let us = self.trial.turns.first().and_then(Turn::mover)?;
        if !self.manner.has_computer || line.contains('?') || Word::Condition.is_in(line) {
            return None;
        }
        match (Word::PersonWins.is_in(line), Word::ComputerWins.is_in(line)) {
            (true, false) => Some(us),
            (false, true) => Some(us.opponent()),
            _ => None,
        }
    }

    fn names_in(&self, line: &str) -> Vec<String> {
        let words = split(line);
        let is_name = |&index: &usize| {
            let follows_player = index > 0 && Word::Player.is_in(&words[index - 1]);
            match words[index].as_str() {
                // "Player 1" is a name, and "1 point" is none.
                word if words::is_number(word) => follows_player,
                // In Portuguese "o" means "the", so a sentence may start with it.
                "o" => {
                    let is_subject = Word::NoughtWins.is_in(&words[index..].join(" "));
                    follows_player
                        || is_subject
                        || index + 1 == words.len()
                        || self.has_x_at(&words, index)
                }
                word => words::may_name_a_player(word),
            }
        };
        (0..words.len()).filter(is_name).map(|index| words[index].clone()).collect()
    }

    /// Whether it says the same after another win, with X in the place of this word.
    fn has_x_at(&self, words: &[String], index: usize) -> bool {
        let mut with_x = words.to_vec();
        "x".clone_into(&mut with_x[index]);
        self.win_lines.iter().any(|line| split(line) == with_x)
    }

    /// A player's mark, and the names that are said before all their moves and not all the other's.
    fn names_of(&self, player: Player) -> BTreeSet<String> {
        let Trial { opening, turns, .. } = self.trial;
        let always_said_to = |player| {
            let texts = std::iter::once(opening).chain(turns.iter().map(|turn| &turn.text));
            let texts = texts.zip(turns).filter(|(_, turn)| turn.mover() == Some(player));
            let names = texts.map(|(text, _)| self.names_in(words::prompt(text)));
            names.map(BTreeSet::from_iter).reduce(|all, names| &all & &names)
        };
        let mut names = match (always_said_to(player), always_said_to(player.opponent())) {
            (Some(own), Some(others)) => &own - &others,
            _ => BTreeSet::new(),
        };
        // A mark that is a digit need not be that player's number.
        let symbol = self.manner.layout.symbol(player);
        names.extend(symbol.is_alphabetic().then(|| symbol.to_lowercase().collect()));
        names
    }
}

/// The player whom a prompt asks, if it names one mark.
pub(super) fn player_asked(turn: &Turn) -> Option<Player> {
    let words = split(words::prompt(&turn.text));
    match words.iter().filter_map(|word| Player::named(word)).collect::<Vec<_>>()[..] {
        [player] => Some(player),
        _ => None,
    }
}
