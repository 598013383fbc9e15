//! Whom a program names: as the winner, or as the player to move.

use std::collections::BTreeSet;

use super::voice::News;
use crate::grading::playing::{Trial, Turn};
use crate::grading::words::{self, says};
use crate::rules::Player;

/// The line that gives the game to the loser, unless any line may give it to the winner.
pub(super) fn wrong_winner<'a>(
    trial: &Trial,
    news: &News<'a>,
    winner: Player,
    has_computer: bool,
) -> Option<&'a str> {
    if has_computer {
        let person = news.find(words::says_the_person_won);
        let computer = news.find(words::says_the_computer_won);
        let we_won = trial.turns.first().and_then(mover) == Some(winner);
        match (person, computer) {
            (Some(line), None) => return Some(line).filter(|_| !we_won),
            (None, Some(line)) => return Some(line).filter(|_| we_won),
            _ => {}
        }
    }
    naming_the_loser(trial, news.0.iter().copied().filter(|line| words::calls_a_win(line)), winner)
}

/// The one of these lines that names the loser, if nobody else is named and it speaks of no loss.
pub(super) fn naming_the_loser<'a>(
    trial: &Trial,
    lines: impl Iterator<Item = &'a str>,
    winner: Player,
) -> Option<&'a str> {
    let named: Vec<_> =
        lines.flat_map(|line| names_in(line).map(move |name| (line, name))).collect();
    // With two names or more, it may be a score board, or say who beat whom.
    let [(line, name)] = &named[..] else { return None };
    let is_loser = names_of(trial, winner.opponent()).contains(name)
        && !names_of(trial, winner).contains(name);
    let tells_of_a_loss =
        says!(line, r"\b(loo?se[sr]?|lost|sorry|beat\w*|defeated|luck|against|over)\b");
    (is_loser && !tells_of_a_loss).then_some(*line)
}

/// Whether a line says that our move in this turn has won.
pub(super) fn gives_us_the_win(turn: &Turn, line: &str) -> bool {
    let names_us = names_in(line).any(|name| Player::named(&name) == mover(turn));
    words::says_the_person_won(line) || (words::calls_a_win(line) && names_us)
}

/// "asks X for a move", if its prompt names one mark.
pub(super) fn request_for_move(turn: &Turn) -> String {
    let names = names_in(words::prompt(&turn.text));
    match names.filter_map(|name| Player::named(&name)).collect::<Vec<_>>()[..] {
        [player] => format!("asks {player} for a move"),
        _ => "asks for a move".to_owned(),
    }
}

fn mover(turn: &Turn) -> Option<Player> {
    turn.board.mark_at(turn.square)
}

fn names_in(line: &str) -> impl Iterator<Item = String> + use<> {
    let mut names = Vec::new();
    let mut follows_player = false;
    for word in words::split(line) {
        // "Player 1" is a name, and "1 point" is none.
        let is_number = says!(&word, r"^([0-9]+|one|two)$");
        let is_name = words::may_name_a_player(&word) && (follows_player || !is_number);
        follows_player =
            says!(&word, r"^(p|player|user|spieler|joueur|j[uo]gador|giocatore|gracz)$");
        if is_name {
            names.push(word);
        }
    }
    names.into_iter()
}

/// A player's mark, and the names that are said before all their moves and not all the other's.
fn names_of(trial: &Trial, player: Player) -> BTreeSet<String> {
    let always_said_to = |player| {
        let texts =
            std::iter::once(&trial.opening).chain(trial.turns.iter().map(|turn| &turn.text));
        let texts = texts.zip(&trial.turns).filter(|(_, turn)| mover(turn) == Some(player));
        let names = texts.map(|(text, _)| names_in(words::prompt(text)).collect::<BTreeSet<_>>());
        names.reduce(|all, names| &all & &names)
    };
    let mut names = match (always_said_to(player), always_said_to(player.opponent())) {
        (Some(own), Some(others)) => &own - &others,
        _ => BTreeSet::new(),
    };
    names.insert(player.to_string().to_lowercase());
    names
}
