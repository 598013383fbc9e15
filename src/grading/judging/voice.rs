//! How one program talks. What it says only at the end of a game is its news, and the news of one
//! ending is compared with that of another.

use std::collections::BTreeSet;

use crate::grading::playing::{Sequel, Trial, Turn};
use crate::grading::words;
use crate::rules::{Board, Outcome};

type Outlines = BTreeSet<String>;

#[derive(Default)]
pub(super) struct Voice {
    /// What it says before and during a game.
    usual: Outlines,
    /// The news of its wins before the ninth move, and of its ties.
    wins: Outlines,
    ties: Outlines,
    /// The same, letter for letter. A name or a sign may be all that tells the two apart.
    exact_wins: BTreeSet<String>,
    exact_ties: BTreeSet<String>,
    /// The news that comes with every tie.
    every_tie: Option<Outlines>,
}

/// The lines of one reply that the program does not usually say.
pub(super) struct News<'a>(pub(super) Vec<&'a str>);

impl Voice {
    pub(super) fn of(trials: &[Trial]) -> Voice {
        let mut voice = Voice::default();
        for trial in trials {
            voice.usual.extend(trial.opening.iter().map(|line| outline(line)));
            for turn in trial.middle_turns() {
                let is_early = is_too_early_for_a_line(&turn.board);
                let lines = turn.text.iter().filter(|line| is_early || !is_result(line));
                voice.usual.extend(lines.map(|line| outline(line)));
            }
        }
        for trial in trials.iter().filter(|trial| trial.sequel != Sequel::Unclear) {
            let Some(turn) = trial.turns.last() else { continue };
            let lines = voice.news(turn);
            let news = lines.outlines();
            let exact = lines.0.into_iter().map(str::to_owned);
            match turn.board.outcome() {
                Some(Outcome::Win(_)) if !turn.board.is_full() => {
                    voice.wins.extend(news);
                    voice.exact_wins.extend(exact);
                }
                Some(Outcome::Tie) => {
                    voice.exact_ties.extend(exact);
                    let so_far = voice.every_tie.as_ref().unwrap_or(&news);
                    voice.every_tie = Some(so_far & &news);
                    voice.ties.extend(news);
                }
                _ => {}
            }
        }
        voice
    }

    pub(super) fn news<'a>(&self, turn: &'a Turn) -> News<'a> {
        let lines =
            turn.text.iter().map(|line| line.trim()).take_while(|line| !words::is_error(line));
        News(
            lines.filter(|line| !line.is_empty() && !self.usual.contains(&outline(line))).collect(),
        )
    }

    /// Whether a win is ever followed by more than a farewell.
    pub(super) fn announces_wins(&self) -> bool {
        self.wins.iter().any(|outline| !words::is_farewell(outline))
    }

    /// Whether it says something here that it says at the end of a game.
    pub(super) fn sounds_like_an_end(&self, news: &News) -> bool {
        news.0.iter().any(|line| {
            let is_known = self.wins.contains(&outline(line)) || self.ties.contains(&outline(line));
            is_known || is_result(line) || words::is_farewell(line)
        })
    }

    /// The line in which it claims a win, in words that it uses for true wins.
    pub(super) fn claim_of_a_win<'a>(&self, news: &News<'a>) -> Option<&'a str> {
        news.find(|line| words::calls_a_win(line) && self.wins.contains(&outline(line)))
    }

    /// The line in which it claims a tie: in plain words, or by saying all that marks its ties.
    pub(super) fn claim_of_a_tie<'a>(&self, news: &News<'a>) -> Option<&'a str> {
        let is_telling = |line: &&String| !self.wins.contains(*line) && !words::is_farewell(line);
        let marks_of_a_tie: Outlines =
            self.every_tie.iter().flatten().filter(is_telling).cloned().collect();
        let says_all = !self.wins.is_empty() && marks_of_a_tie.is_subset(&news.outlines());
        let is_for_ties_only = |line: &str| {
            let is_for_ties = self.every_tie.is_none() || self.ties.contains(&outline(line));
            is_for_ties && !self.wins.contains(&outline(line))
        };
        news.find(|line| words::calls_a_tie(line) && is_for_ties_only(line))
            .or_else(|| news.find(|line| says_all && marks_of_a_tie.contains(&outline(line))))
    }

    /// Whether all that it says here, it also says after ties.
    pub(super) fn is_all_said_of_ties(&self, news: &News) -> bool {
        news.0.iter().all(|&line| self.exact_ties.contains(line))
    }

    /// Whether it gives a result here, in nothing but the words that it uses for true wins.
    pub(super) fn is_all_said_of_wins(&self, news: &News) -> bool {
        news.result().is_some()
            && self.claim_of_a_tie(news).is_none()
            && news.outlines().is_subset(&self.wins)
    }

    /// Whether it says something here that it does not say after a win.
    pub(super) fn has_own_words_for_a_tie(&self, news: &News) -> bool {
        news.0.iter().any(|&line| !self.exact_wins.contains(line))
    }

    /// The line in which it calls a tie, if it says all that it says of ties after wins too.
    pub(super) fn tie_that_always_follows<'a>(&self, news: &News<'a>) -> Option<&'a str> {
        let line = news.find(|line| words::calls_a_tie(line) && self.exact_ties.contains(line));
        if self.exact_ties.is_subset(&self.exact_wins) { line } else { None }
    }

    /// Whether its wins have words that its ties lack.
    pub(super) fn tells_wins_from_ties(&self) -> bool {
        !self.wins.is_subset(&self.ties)
    }
}

impl<'a> News<'a> {
    pub(super) fn find(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
        self.0.iter().copied().find(|line| is_wanted(line))
    }

    /// The line that best stands for a result. "Game over" alone is none.
    pub(super) fn result(&self) -> Option<&'a str> {
        self.find(is_result).or_else(|| self.find(|line| !is_mere_farewell(line)))
    }

    fn outlines(&self) -> Outlines {
        self.0.iter().map(|line| outline(line)).collect()
    }
}

/// Nobody can have a line before the fifth mark.
pub(super) fn is_too_early_for_a_line(board: &Board) -> bool {
    board.empty_count() > 4
}

pub(super) fn is_result(line: &str) -> bool {
    words::calls_a_win(line) || words::calls_a_tie(line)
}

fn is_mere_farewell(line: &str) -> bool {
    let names_a_side = words::split(line).iter().any(|word| words::may_name_a_player(word));
    words::is_farewell(line) && (!names_a_side || words::offers_another_game(line))
}

/// Unlike [`words::outline`], it tells a blank line from one that holds only a name.
fn outline(line: &str) -> String {
    let outline = words::outline(line);
    if outline.is_empty() && !line.trim().is_empty() { "name".to_owned() } else { outline }
}
