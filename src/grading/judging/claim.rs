//! What a program claims after a move: a win and for whom, a tie, or nothing.
//!
//! The lexicon knows the plainest words. Other lines are understood from their use: what a program
//! says only after true wins is its way to claim a win, in whatever language.

use std::collections::BTreeSet;

use super::winner::Names;
use crate::grading::learning::Manner;
use crate::grading::lexicon::{Pattern, Word, split};
use crate::grading::playing::{Trial, Turn};
use crate::grading::words::{self, calls_a_tie, calls_a_win};
use crate::rules::{Board, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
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

pub(super) struct Announcement {
    pub(super) claim: Claim,
    /// The lines that make the claim.
    pub(super) lines: Vec<String>,
    /// Whether it says anything that belongs to the end of a game, if only "Goodbye".
    pub(super) sounds_final: bool,
}

/// What one program says during a game, after a win, and after a tie.
pub(super) struct OutputProfile<'a> {
    manner: &'a Manner,
    /// The outlines of what it says before and during a game.
    usual: BTreeSet<String>,
    /// Wins on the ninth move are left out, since many programs take them for ties.
    wins: Lines,
    ties: Lines,
    /// The outlines that come with every tie, and with no win.
    signs_of_a_tie: BTreeSet<String>,
}

#[derive(Default)]
struct Lines {
    exact: BTreeSet<String>,
    outlines: BTreeSet<String>,
}

impl<'a> OutputProfile<'a> {
    pub(super) fn of(trials: &[Trial], manner: &'a Manner) -> OutputProfile<'a> {
        let mut usual = BTreeSet::new();
        for trial in trials {
            usual.extend(trial.opening.iter().map(|line| outline_or_name(line)));
            for turn in trial.middle_turns() {
                let is_early = is_too_early_for_a_line(&turn.board);
                let is_usual = |line: &&String| {
                    is_early
                        || words::denies_a_win(line)
                        || !(calls_a_win(line) || calls_a_tie(line))
                };
                usual.extend(turn.text.iter().filter(is_usual).map(|line| outline_or_name(line)));
            }
        }
        let endings = |is_wanted: fn(&Trial) -> bool| -> Vec<Vec<&str>> {
            let wanted = trials.iter().filter(|trial| trial.was_followed() && is_wanted(trial));
            wanted.filter_map(|trial| Some(new_lines(trial.turns.last()?, &usual))).collect()
        };
        let is_early_win =
            |trial: &Trial| trial.board().outcome().is_some() && !trial.board().is_full();
        let wins = Lines::of(&endings(is_early_win));
        let mut ties = endings(Trial::is_tie);
        let all_ties = Lines::of(&ties);
        // A tie that it took for a win shows nothing of how it calls a tie.
        ties.retain(|lines| !lines.iter().all(|&line| wins.exact.contains(line)));
        let signs = ties.into_iter().map(|lines| &Lines::of(&[lines]).outlines - &wins.outlines);
        let signs_of_a_tie = signs.reduce(|all, signs| &all & &signs).unwrap_or_default();
        OutputProfile { manner, usual, wins, ties: all_ties, signs_of_a_tie }
    }

    /// `goes_on` is whether both the rules and the program go on after this turn.
    pub(super) fn read(&self, trial: &Trial, turn: &Turn, goes_on: bool) -> Announcement {
        let mut news = new_lines(turn, &self.usual);
        let is_known = |line: &str| self.wins.has_outline(line) || self.ties.has_outline(line);
        if goes_on {
            // A remark such as "You could win now" is no result.
            news.retain(|line| is_known(line));
        }
        let names = Names::new(trial, self.manner, &self.wins.exact);
        let wins: Vec<&str> = news.iter().copied().filter(|l| self.is_win(l, &names)).collect();
        let ties: Vec<&str> =
            news.iter().copied().filter(|l| self.is_tie(l, &news, &names)).collect();

        let (claim, lines) = self.claim_in(&wins, &ties, &names).unwrap_or_else(|| {
            match news.iter().find(|line| self.is_unexplained(line)) {
                Some(line) => (Claim::Unclear, vec![*line]),
                None => (Claim::Nothing, Vec::new()),
            }
        });
        let is_result = !matches!(claim, Claim::Unclear | Claim::Nothing);
        Announcement {
            claim,
            lines: lines.into_iter().map(str::to_owned).collect(),
            sounds_final: is_result || news.iter().any(|l| is_known(l) || words::is_farewell(l)),
        }
    }

    /// The claim of the lines that were read as a win, and of those that were read as a tie.
    fn claim_in<'l>(
        &self,
        wins: &[&'l str],
        ties: &[&'l str],
        names: &Names,
    ) -> Option<(Claim, Vec<&'l str>)> {
        let Some(&first_tie) = ties.first() else {
            return (!wins.is_empty()).then(|| claim_of_a_win(wins, names));
        };
        // It seems to say both, so each is believed only if it is how it calls a true win or tie.
        let sure_win = wins.iter().copied().find(|line| {
            (calls_a_win(line) && names.has_subject(line)) || !self.ties.has_outline(line)
        });
        let sure_tie = ties.iter().copied().find(|&line| {
            let may_be_its_tie = self.ties.exact.is_empty() && !self.wins.has_outline(line);
            (self.ties.exact.contains(line) || may_be_its_tie) && !Word::BoardFull.is_in(line)
        });
        Some(match (sure_win, sure_tie) {
            (Some(win), Some(tie)) => (Claim::WinAndTie, vec![win, tie]),
            (Some(_), None) => claim_of_a_win(wins, names),
            (None, _) => (Claim::Tie, vec![sure_tie.unwrap_or(first_tie)]),
        })
    }

    /// Whether it has any words for a win.
    pub(super) fn announces_wins(&self) -> bool {
        let is_own = |line: &String| !self.ties.exact.contains(line) && !is_mere_farewell(line);
        self.wins.exact.iter().any(|line| calls_a_win(line) || is_own(line))
    }

    fn is_win(&self, line: &str, names: &Names) -> bool {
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
    fn is_tie(&self, line: &str, news: &[&str], names: &Names) -> bool {
        let is_said = |sign: &String| news.iter().any(|line| outline_or_name(line) == *sign);
        let is_sign = self.signs_of_a_tie.contains(&outline_or_name(line))
            && self.signs_of_a_tie.iter().all(is_said)
            && !calls_a_win(line);
        self.is_plain_tie(line, names) || is_sign
    }

    /// "I draw a line: X is the champion" has the word, but its ties have other words.
    fn is_plain_tie(&self, line: &str, names: &Names) -> bool {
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

fn claim_of_a_win<'a>(lines: &[&'a str], names: &Names) -> (Claim, Vec<&'a str>) {
    let plain: Vec<&str> = lines.iter().copied().filter(|line| calls_a_win(line)).collect();
    match (&plain[..], names.winner(&plain), names.winner(lines)) {
        (_, Some((winner, line)), _) => (Claim::Win(Some(winner)), vec![line]),
        ([], _, Some((player, line))) => (Claim::Names(player), vec![line]),
        _ => (Claim::Win(None), Vec::from_iter(plain.first().or(lines.first()).copied())),
    }
}

impl Lines {
    fn of(endings: &[Vec<&str>]) -> Lines {
        let lines = || endings.iter().flatten().copied();
        Lines {
            exact: lines().map(str::to_owned).collect(),
            outlines: lines().map(outline_or_name).collect(),
        }
    }

    fn has_outline(&self, line: &str) -> bool {
        self.outlines.contains(&outline_or_name(line))
    }
}

/// The lines of a turn that the program does not usually say, up to any error message.
fn new_lines<'a>(turn: &'a Turn, usual: &BTreeSet<String>) -> Vec<&'a str> {
    let lines = turn.text.iter().map(|line| line.trim());
    let own_lines = lines.take_while(|line| !Pattern::Error.is_in(line));
    own_lines.filter(|line| !line.is_empty() && !usual.contains(&outline_or_name(line))).collect()
}

/// Nobody can have a line before the fifth mark.
pub(super) fn is_too_early_for_a_line(board: &Board) -> bool {
    board.empty_count() > 4
}

/// "Game over", but not "Game over: X".
fn is_mere_farewell(line: &str) -> bool {
    let names_a_side = split(line).iter().any(|word| words::may_name_a_player(word));
    words::is_farewell(line) && (!names_a_side || words::offers_another_game(line))
}

/// Unlike [`words::outline`], it tells a blank line from one that holds only a name.
fn outline_or_name(line: &str) -> String {
    let outline = words::outline(line);
    if outline.is_empty() && !line.trim().is_empty() { "name".to_owned() } else { outline }
}
