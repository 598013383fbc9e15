//! What a program claims after a move: a win and for whom, a tie, or nothing.
//!
//! The lexicon knows the plainest words. Other lines are understood from their use: what a program
//! says only after true wins is its way to claim a win, in whatever language.

use std::collections::BTreeSet;

use crate::grading::learning::Protocol;
use crate::grading::lexicon::{self, Keyword, LexiconPattern, calls_a_tie, calls_a_win, split};
use crate::grading::playing::{GameLog, TurnLog};
use crate::rules::{Board, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ResultClaim {
    /// With the winner, if plain words say who it is.
    Win(Option<Player>),
    /// It names this player after a win, in words that may as well mean the loser.
    Names(Player),
    Tie,
    WinAndTie,
    /// It says something new, which we cannot read.
    Unclear,
    Nothing,
}

pub(super) struct ResultAnnouncement {
    pub(super) claim: ResultClaim,
    /// The lines that make the claim.
    pub(super) lines: Vec<String>,
    /// Whether it says anything that belongs to the end of a game, if only "Goodbye".
    pub(super) sounds_final: bool,
}

/// What one program says during a game, after a win, and after a tie.
pub(super) struct OutputProfile<'a> {
    protocol: &'a Protocol,
    /// The outlines of what it says before and during a game.
    usual: BTreeSet<String>,
    /// Wins on the ninth move are left out, since many programs take them for ties.
    wins: SeenLines,
    ties: SeenLines,
    /// The outlines that come with every tie, and with no win.
    signs_of_a_tie: BTreeSet<String>,
}

#[derive(Default)]
struct SeenLines {
    exact: BTreeSet<String>,
    outlines: BTreeSet<String>,
}

impl<'a> OutputProfile<'a> {
    pub(super) fn of(logs: &[GameLog], protocol: &'a Protocol) -> OutputProfile<'a> {
        let mut usual = BTreeSet::new();
        for log in logs {
            usual.extend(log.opening.iter().map(|line| outline_or_name(line)));
            for turn in log.middle_turns() {
                let is_early = is_too_early_for_a_line(&turn.board);
                let is_usual = |line: &&String| {
                    is_early
                        || lexicon::denies_a_win(line)
                        || !(calls_a_win(line) || calls_a_tie(line))
                };
                usual.extend(turn.text.iter().filter(is_usual).map(|line| outline_or_name(line)));
            }
        }
        let endings = |is_wanted: fn(&GameLog) -> bool| -> Vec<Vec<&str>> {
            let wanted = logs.iter().filter(|log| log.was_followed() && is_wanted(log));
            wanted.filter_map(|log| Some(new_lines(log.turns.last()?, &usual))).collect()
        };
        let is_early_win =
            |log: &GameLog| log.board().outcome().is_some() && !log.board().is_full();
        let wins = SeenLines::of(&endings(is_early_win));
        let mut ties = endings(GameLog::is_tie);
        let all_ties = SeenLines::of(&ties);
        // A tie that it took for a win shows nothing of how it calls a tie.
        ties.retain(|lines| !lines.iter().all(|&line| wins.exact.contains(line)));
        let signs =
            ties.into_iter().map(|lines| &SeenLines::of(&[lines]).outlines - &wins.outlines);
        let signs_of_a_tie = signs.reduce(|all, signs| &all & &signs).unwrap_or_default();
        OutputProfile { protocol, usual, wins, ties: all_ties, signs_of_a_tie }
    }

    /// `goes_on` is whether both the rules and the program go on after this turn.
    pub(super) fn read(&self, log: &GameLog, turn: &TurnLog, goes_on: bool) -> ResultAnnouncement {
        let mut news = new_lines(turn, &self.usual);
        let is_known = |line: &str| self.wins.has_outline(line) || self.ties.has_outline(line);
        if goes_on {
            // A remark such as "You could win now" is no result.
            news.retain(|line| is_known(line));
        }
        let names = PlayerNames::new(log, self.protocol, &self.wins.exact);
        let wins: Vec<&str> = news.iter().copied().filter(|l| self.is_win(l, &names)).collect();
        let ties: Vec<&str> =
            news.iter().copied().filter(|l| self.is_tie(l, &news, &names)).collect();

        let (claim, lines) = self.claim_in(&wins, &ties, &names).unwrap_or_else(|| {
            match news.iter().find(|line| self.is_unexplained(line)) {
                Some(line) => (ResultClaim::Unclear, vec![*line]),
                None => (ResultClaim::Nothing, Vec::new()),
            }
        });
        let is_result = !matches!(claim, ResultClaim::Unclear | ResultClaim::Nothing);
        ResultAnnouncement {
            claim,
            lines: lines.into_iter().map(str::to_owned).collect(),
            sounds_final: is_result || news.iter().any(|l| is_known(l) || lexicon::is_farewell(l)),
        }
    }

    /// The claim of the lines that were read as a win, and of those that were read as a tie.
    fn claim_in<'l>(
        &self,
        wins: &[&'l str],
        ties: &[&'l str],
        names: &PlayerNames,
    ) -> Option<(ResultClaim, Vec<&'l str>)> {
        let Some(&first_tie) = ties.first() else {
            return (!wins.is_empty()).then(|| claim_of_a_win(wins, names));
        };
        // It seems to say both, so each is believed only if it is how it calls a true win or tie.
        let sure_win = wins.iter().copied().find(|line| {
            (calls_a_win(line) && names.has_subject(line)) || !self.ties.has_outline(line)
        });
        let sure_tie = ties.iter().copied().find(|&line| {
            let may_be_its_tie = self.ties.exact.is_empty() && !self.wins.has_outline(line);
            (self.ties.exact.contains(line) || may_be_its_tie) && !Keyword::BoardFull.is_in(line)
        });
        Some(match (sure_win, sure_tie) {
            (Some(win), Some(tie)) => (ResultClaim::WinAndTie, vec![win, tie]),
            (Some(_), None) => claim_of_a_win(wins, names),
            (None, _) => (ResultClaim::Tie, vec![sure_tie.unwrap_or(first_tie)]),
        })
    }

    /// Whether it has any words for a win.
    pub(super) fn announces_wins(&self) -> bool {
        let is_own = |line: &String| !self.ties.exact.contains(line) && !is_mere_farewell(line);
        self.wins.exact.iter().any(|line| calls_a_win(line) || is_own(line))
    }

    /// A line with a word for a win is one, unless the program uses it to call a tie. Any other
    /// line is one if the program says it after wins and not after ties.
    fn is_win(&self, line: &str, names: &PlayerNames) -> bool {
        let is_said_at_wins = self.wins.exact.contains(line);
        if calls_a_win(line) {
            // What it says at ties may be its way to write one, as with "The winner is -".
            let is_as_at_wins =
                is_said_at_wins || (names.has_subject(line) && self.wins.has_outline(line));
            let swaps_results = self.wins.exact.iter().all(|line| !calls_a_win(line))
                && self.wins.exact.iter().any(|line| calls_a_tie(line));
            return !self.ties.has_outline(line)
                || is_as_at_wins
                || swaps_results
                || names.by_role(line).is_some();
        }
        let is_named = names.in_line(line).is_some();
        let is_kept_for_wins = (self.wins.has_outline(line) && !self.ties.has_outline(line))
            || (is_said_at_wins && (is_named || !self.ties.exact.contains(line)));
        is_kept_for_wins && !self.is_plain_tie(line, names) && !is_mere_farewell(line)
    }

    /// `news` is all that was said with this line.
    fn is_tie(&self, line: &str, news: &[&str], names: &PlayerNames) -> bool {
        let is_said = |sign: &String| news.iter().any(|line| outline_or_name(line) == *sign);
        let is_sign = self.signs_of_a_tie.contains(&outline_or_name(line))
            && self.signs_of_a_tie.iter().all(is_said)
            && !calls_a_win(line);
        self.is_plain_tie(line, names) || is_sign
    }

    /// "I draw a line: X is the champion" has the word, but its ties have other words.
    fn is_plain_tie(&self, line: &str, names: &PlayerNames) -> bool {
        let has_other_words = self.ties.exact.iter().any(|line| calls_a_tie(line));
        let is_for_wins =
            names.in_line(line).is_some() || (has_other_words && self.wins.has_outline(line));
        calls_a_tie(line) && (self.ties.has_outline(line) || !is_for_wins)
    }

    /// Whether it may be a result. What follows wins and ties alike is none.
    fn is_unexplained(&self, line: &str) -> bool {
        let (at_wins, at_ties) = (self.wins.exact.contains(line), self.ties.exact.contains(line));
        if is_mere_farewell(line) { at_ties && !at_wins } else { !(at_wins && at_ties) }
    }
}

fn claim_of_a_win<'a>(lines: &[&'a str], names: &PlayerNames) -> (ResultClaim, Vec<&'a str>) {
    let plain: Vec<&str> = lines.iter().copied().filter(|line| calls_a_win(line)).collect();
    match (&plain[..], names.winner(&plain), names.winner(lines)) {
        (_, Some((winner, line)), _) => (ResultClaim::Win(Some(winner)), vec![line]),
        ([], _, Some((player, line))) => (ResultClaim::Names(player), vec![line]),
        _ => (ResultClaim::Win(None), Vec::from_iter(plain.first().or(lines.first()).copied())),
    }
}

impl SeenLines {
    fn of(endings: &[Vec<&str>]) -> SeenLines {
        let lines = || endings.iter().flatten().copied();
        SeenLines {
            exact: lines().map(str::to_owned).collect(),
            outlines: lines().map(outline_or_name).collect(),
        }
    }

    fn has_outline(&self, line: &str) -> bool {
        self.outlines.contains(&outline_or_name(line))
    }
}

/// The lines of a turn that the program does not usually say, up to any error message.
fn new_lines<'a>(turn: &'a TurnLog, usual: &BTreeSet<String>) -> Vec<&'a str> {
    let lines = turn.text.iter().map(|line| line.trim());
    let own_lines = lines.take_while(|line| !LexiconPattern::Error.is_in(line));
    own_lines.filter(|line| !line.is_empty() && !usual.contains(&outline_or_name(line))).collect()
}

/// Nobody can have a line before the fifth mark.
pub(super) fn is_too_early_for_a_line(board: &Board) -> bool {
    board.empty_count() > 4
}

/// "Game over", but not "Game over: X".
fn is_mere_farewell(line: &str) -> bool {
    let names_a_side = split(line).iter().any(|word| lexicon::may_name_a_player(word));
    lexicon::is_farewell(line) && (!names_a_side || lexicon::offers_another_game(line))
}

/// Unlike [`lexicon::outline`], it tells a blank line from one that holds only a name.
fn outline_or_name(line: &str) -> String {
    let outline = lexicon::outline(line);
    if outline.is_empty() && !line.trim().is_empty() { "name".to_owned() } else { outline }
}

/// What the two players are called in one game.
pub(super) struct PlayerNames<'a> {
    log: &'a GameLog,
    protocol: &'a Protocol,
    /// What the program has said after its wins, in all games.
    win_lines: &'a BTreeSet<String>,
}

impl<'a> PlayerNames<'a> {
    pub(super) fn new(
        log: &'a GameLog,
        protocol: &'a Protocol,
        win_lines: &'a BTreeSet<String>,
    ) -> PlayerNames<'a> {
        PlayerNames { log, protocol, win_lines }
    }

    /// The player to whom these words of a win seem to give the game, and the line that does. With
    /// both players named, it may be a score board, or say who beat whom.
    pub(super) fn winner<'l>(&self, lines: &[&'l str]) -> Option<(Player, &'l str)> {
        let mut named = lines.iter().filter_map(|&line| Some((self.in_line(line)?, line)));
        let (first, line) = named.next()?;
        let is_direct = self.by_role(line).is_some() || !Keyword::Loss.is_in(line);
        (is_direct && named.all(|(other, _)| other == first)).then_some((first, line))
    }

    /// Whether it speaks of a player, if only of "Player 0".
    fn has_subject(&self, line: &str) -> bool {
        Keyword::Player.is_in(line) || self.in_line(line).is_some()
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
    fn by_role(&self, line: &str) -> Option<Player> {
        let us = self.log.turns.first().and_then(TurnLog::mover)?;
        if !self.protocol.has_computer || line.contains('?') || Keyword::Condition.is_in(line) {
            return None;
        }
        match (Keyword::PersonWins.is_in(line), Keyword::ComputerWins.is_in(line)) {
            (true, false) => Some(us),
            (false, true) => Some(us.opponent()),
            _ => None,
        }
    }

    fn names_in(&self, line: &str) -> Vec<String> {
        let words = split(line);
        let is_name = |&index: &usize| {
            let follows_player = index > 0 && Keyword::Player.is_in(&words[index - 1]);
            match words[index].as_str() {
                // "Player 1" is a name, and "1 point" is none.
                word if lexicon::is_number(word) => follows_player,
                // In Portuguese "o" means "the", so a sentence may start with it.
                "o" => {
                    let is_subject = Keyword::NoughtWins.is_in(&words[index..].join(" "));
                    follows_player
                        || is_subject
                        || index + 1 == words.len()
                        || self.has_x_at(&words, index)
                }
                word => lexicon::may_name_a_player(word),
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
        let GameLog { opening, turns, .. } = self.log;
        let always_said_to = |player| {
            let texts = std::iter::once(opening).chain(turns.iter().map(|turn| &turn.text));
            let texts = texts.zip(turns).filter(|(_, turn)| turn.mover() == Some(player));
            let names = texts.map(|(text, _)| self.names_in(lexicon::prompt(text)));
            names.map(BTreeSet::from_iter).reduce(|all, names| &all & &names)
        };
        let mut names = match (always_said_to(player), always_said_to(player.opponent())) {
            (Some(own), Some(others)) => &own - &others,
            _ => BTreeSet::new(),
        };
        // A mark that is a digit need not be that player's number.
        let symbol = self.protocol.layout.symbol(player);
        names.extend(symbol.is_alphabetic().then(|| symbol.to_lowercase().collect()));
        names
    }
}

/// The player whom a prompt asks, if it names one mark.
pub(super) fn player_asked(turn: &TurnLog) -> Option<Player> {
    let words = split(lexicon::prompt(&turn.text));
    match words.iter().filter_map(|word| Player::named(word)).collect::<Vec<_>>()[..] {
        [player] => Some(player),
        _ => None,
    }
}
