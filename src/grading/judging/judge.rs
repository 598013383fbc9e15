//! Comparing what a program did in one game with what the rules ask.

use super::voice::{News, Voice, is_result};
use super::winner::{gives_us_the_win, naming_the_loser, request_for_move, wrong_winner};
use crate::grading::findings::Check;
use crate::grading::playing::{Games, Seen, Sequel, Trial, Turn};
use crate::grading::program::State;
use crate::grading::words;
use crate::notation::shortened;
use crate::rules::{Board, LINES, Line, Outcome, Player, Position};

/// What seems to be a fault. It is reported only if it can be repeated.
pub(super) struct Suspicion {
    /// The index of the turn that shows it.
    pub(super) turn: usize,
    pub(super) expected: String,
    pub(super) got: String,
}

/// A check, and what the program did instead of passing it.
type Slip = (Check, String);

/// It knows the program's ways from all the games, and judges one at a time.
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(super) struct Judge {
    voice: Voice,
    has_computer: bool,
    has_lines: bool,
    /// Its computer player's moves are usually drawn.
    shows_replies: bool,
    /// No game got past the eighth move.
    ends_a_move_early: bool,
    /// It ended a game in which no line could still be made.
    sees_ties_coming: bool,
    /// Some full board with no line was not called a win.
    knows_a_tie: bool,
    /// The lines that it played past, before the board was full.
    missed: Vec<(Player, Line)>,
    /// The lines that it stopped at, before the board was full.
    noticed: Vec<(Player, Line)>,
}

impl Judge {
    pub(super) fn new(games: &Games) -> Judge {
        let turns = || games.trials.iter().flat_map(|trial| &trial.turns);
        let voice = Voice::of(&games.trials);
        let is_true_tie = |turn: &Turn| {
            turn.board.outcome() == Some(Outcome::Tie)
                && voice.claim_of_a_win(&voice.news(turn)).is_none()
        };
        let mut judge = Judge {
            has_computer: games.subject.manner.has_computer,
            has_lines: games.subject.manner.layout.has_lines(),
            shows_replies: turns().any(|turn| matches!(turn.seen, Seen::Move { reply: Some(_) })),
            ends_a_move_early: !turns().any(|turn| turn.board.is_full()),
            sees_ties_coming: games.trials.iter().any(|trial| {
                trial.sequel == Sequel::Over
                    && !trial.board().is_full()
                    && !can_be_won(&trial.board())
            }),
            knows_a_tie: turns().any(is_true_tie),
            missed: Vec::new(),
            noticed: Vec::new(),
            voice,
        };
        let misses =
            games.trials.iter().filter(|trial| judge.suspects(trial, Check::Lines).is_some());
        judge.missed = misses.flat_map(|trial| won_lines(&trial.board())).collect();
        let is_short = |trial: &&Trial| trial.sequel == Sequel::Over && !trial.board().is_full();
        let short_games = games.trials.iter().filter(is_short);
        judge.noticed = short_games.flat_map(|trial| won_lines(&trial.board())).collect();
        judge
    }

    /// The first sign in this game that the check fails.
    pub(super) fn suspects(&self, trial: &Trial, check: Check) -> Option<Suspicion> {
        let middle = trial.middle_turns().len();
        trial.turns.iter().enumerate().find_map(|(index, turn)| {
            let slips = if index < middle {
                self.middle(turn)
            } else {
                Vec::from_iter(self.end(trial, turn))
            };
            let (_, got) = slips.into_iter().find(|(failed, _)| *failed == check)?;
            Some(Suspicion { turn: index, expected: self.expected(check, trial, turn), got })
        })
    }

    /// Whether the lines that end this game are all missed in shorter games too.
    pub(super) fn misses_anyway(&self, board: &Board) -> bool {
        won_lines(board).all(|line| self.missed.contains(&line))
    }

    /// A result that names only the loser, in words that we do not know.
    pub(super) fn doubtful_result<'a>(&self, trial: &'a Trial) -> Option<&'a str> {
        let turn = trial.turns.last().filter(|_| trial.sequel == Sequel::Over)?;
        let news = self.voice.news(turn);
        let winner = turn.board.outcome()?.winner().filter(|_| news.find(is_result).is_none())?;
        naming_the_loser(trial, news.0.into_iter(), winner)
    }

    pub(super) fn sees_ties_coming(&self) -> bool {
        self.sees_ties_coming
    }

    fn expected(&self, check: Check, trial: &Trial, turn: &Turn) -> String {
        match (check, turn.board.outcome()) {
            (Check::Board, _) if self.has_lines => "the board, with the move on it".to_owned(),
            (Check::Board, _) => "a board with lines between the squares".to_owned(),
            (Check::Turns, _) if trial.sequel == Sequel::OutOfTurn => {
                "one X and one O in turn".to_owned()
            }
            (Check::Stops, Some(outcome)) => format!("{outcome}, and the game stops"),
            (_, Some(outcome)) => outcome.to_string(),
            (_, None) => format!("the game goes on, with {} to move", turn.board.to_move()),
        }
    }

    /// The game went on after this turn, as it should.
    fn middle(&self, turn: &Turn) -> Vec<Slip> {
        let news = self.voice.news(turn);
        let mut slips = Vec::new();
        if turn.seen == Seen::Nothing {
            slips.push((Check::Board, "does not show the move".to_owned()));
        } else if !self.has_lines {
            slips.push((Check::Board, "shows the squares with no lines between them".to_owned()));
        }
        slips.extend(self.voice.claim_of_a_win(&news).map(|line| (Check::FalseWin, says(line))));
        if let Some(line) = news.find(|line| words::calls_a_tie(line) && !words::denies_a_win(line))
            && self.voice.is_all_said_of_ties(&News(vec![line]))
            && can_be_won(&turn.board)
        {
            slips.push((Check::Tie, says(line)));
        }
        slips
    }

    fn end(&self, trial: &Trial, turn: &Turn) -> Option<Slip> {
        let news = self.voice.news(turn);
        match (trial.sequel, turn.board.outcome()) {
            (Sequel::Unclear, _) => None,
            (Sequel::OutOfTurn, _) if self.has_computer => Some((
                Check::Turns,
                "lets its computer player move twice, or on a taken square".to_owned(),
            )),
            (Sequel::OutOfTurn, _) => {
                Some((Check::Turns, "gives one side two moves in a row".to_owned()))
            }
            (Sequel::NoReply, _) => {
                let is_clear = self.shows_replies && !self.voice.sounds_like_an_end(&news);
                is_clear.then(|| (Check::Turns, "makes no move for its computer player".to_owned()))
            }
            (_, None) => self.early_end(trial, turn, &news),
            (_, Some(_)) if turn.board.is_full() && self.is_explained_by_lines(&turn.board) => None,
            (Sequel::Over, Some(_)) if matches!(turn.state, State::Flooding | State::Hanging) => {
                Some(unfinished(turn, news.find(is_result), turn.state.deed()))
            }
            (Sequel::Over, Some(Outcome::Win(winner))) => self.win(trial, turn, &news, winner),
            (Sequel::Over, Some(Outcome::Tie)) => self.tie(turn, &news),
            (Sequel::AsksForMove, Some(_)) => self
                .ninth_move_tie(turn, &news)
                .or_else(|| Some(unfinished(turn, news.result(), &request_for_move(turn)))),
            (Sequel::ComputerMovesOn, Some(_)) => {
                let result = if reply_also_ends_it(trial, turn) {
                    news.find(|line| gives_us_the_win(turn, line))
                } else {
                    news.result()
                };
                let deed = if self.has_computer {
                    "lets its computer player move"
                } else {
                    "plays the last square"
                };
                Some(unfinished(turn, result, deed))
            }
        }
    }

    fn is_explained_by_lines(&self, board: &Board) -> bool {
        // A computer player may have kept us from trying the same line in a shorter game.
        let may_be_missed = |line| self.missed.contains(&line) || !self.noticed.contains(&line);
        !self.missed.is_empty() && won_lines(board).any(may_be_missed)
    }

    /// The program ended a game that the rules do not.
    fn early_end(&self, trial: &Trial, turn: &Turn, news: &News) -> Option<Slip> {
        let sounds_over = trial.has_restarted || self.voice.sounds_like_an_end(news);
        let got = news.result().map_or_else(|| ends_silently(turn), says);
        match turn.state {
            // It may only have asked for a move in words that we had not heard.
            State::Waiting if !sounds_over => return None,
            State::Crashed | State::Flooding | State::Hanging if !sounds_over => {
                return Some((Check::Turns, turn.state.deed().to_owned()));
            }
            _ => {}
        }
        let is_ninth_move_left_out = self.ends_a_move_early && turn.board.empty_count() == 1;
        let claims_win = news.find(words::calls_a_win).is_some();
        let is_told = |outcome| match outcome {
            Outcome::Tie => !claims_win,
            Outcome::Win(winner) => {
                (claims_win || self.voice.is_all_said_of_wins(news))
                    && wrong_winner(trial, news, winner, self.has_computer).is_none()
            }
        };
        if (!claims_win && !can_be_won(&turn.board)) || self.unseen_endings(turn).any(is_told) {
            None
        } else if is_ninth_move_left_out
            || (!claims_win && self.voice.claim_of_a_tie(news).is_some())
        {
            Some((Check::Tie, got))
        } else {
            Some((Check::FalseWin, got))
        }
    }

    /// How the game may have ended if it played the last square itself, and did not draw it.
    fn unseen_endings(&self, turn: &Turn) -> impl Iterator<Item = Outcome> + use<> {
        let is_reply_due = self.has_computer && !matches!(turn.seen, Seen::Move { reply: Some(_) });
        let mut boards = vec![turn.board];
        if is_reply_due {
            boards.extend(turn.board.successors().map(|(_, board)| board));
        }
        boards.into_iter().filter_map(|board| match board.legal_moves()[..] {
            [last] => board.after(last).ok()?.outcome(),
            _ => None,
        })
    }

    fn ninth_move_tie(&self, turn: &Turn, news: &News) -> Option<Slip> {
        let is_ninth_move_win = turn.board.is_full() && turn.board.outcome() != Some(Outcome::Tie);
        let line = self.voice.claim_of_a_tie(news).filter(|_| is_ninth_move_win)?;
        let also = self.voice.claim_of_a_win(news).map(|win| format!("{}, and also ", says(win)));
        Some((Check::LastMoveWin, also.unwrap_or_default() + &says(line)))
    }

    /// The program stopped at a win.
    fn win(&self, trial: &Trial, turn: &Turn, news: &News, winner: Player) -> Option<Slip> {
        if let Some(slip) = self.ninth_move_tie(turn, news) {
            return Some(slip);
        }
        let claims_win = news.find(words::calls_a_win).is_some();
        let check = if turn.board.is_full() && self.voice.tells_wins_from_ties() {
            Check::LastMoveWin
        } else {
            Check::Announces
        };
        let Some(result) = news.result() else { return Some((check, ends_silently(turn))) };
        if !claims_win && self.voice.is_all_said_of_ties(news) {
            return Some((check, format!("{}, as after a tie", says(result))));
        }
        if let Some(line) = self.voice.tie_that_always_follows(news) {
            return Some((Check::Announces, format!("also {}", says(line))));
        }
        wrong_winner(trial, news, winner, self.has_computer)
            .map(|line| (Check::Announces, says(line)))
    }

    /// The program stopped at a tie.
    fn tie(&self, turn: &Turn, news: &News) -> Option<Slip> {
        if let Some(line) = self.voice.claim_of_a_win(news)
            && !words::may_be_no_winner(line)
            && self.voice.claim_of_a_tie(news).is_none()
        {
            return Some((if self.knows_a_tie { Check::FalseWin } else { Check::Tie }, says(line)));
        }
        let is_at_fault = turn.state == State::Crashed || self.voice.announces_wins();
        let check = if is_at_fault { Check::Tie } else { Check::Announces };
        // "Game over" is a result if it is kept for ties.
        let is_told = news.result().is_some() || self.voice.has_own_words_for_a_tie(news);
        (!is_told).then(|| (check, ends_silently(turn)))
    }
}

/// The rules end the game here, and the program goes on with `deed`.
fn unfinished(turn: &Turn, result: Option<&str>, deed: &str) -> Slip {
    match (result, turn.board.outcome()) {
        (Some(line), _) => (Check::Stops, format!("{}, but {deed}", says(line))),
        (None, Some(Outcome::Tie)) => (Check::Tie, deed.to_owned()),
        (None, _) if turn.board.is_full() => (Check::LastMoveWin, deed.to_owned()),
        (None, _) => (Check::Lines, deed.to_owned()),
    }
}

/// Whether the computer's move after the end made a line or filled the board. A result that is
/// then said may be that move's.
fn reply_also_ends_it(trial: &Trial, turn: &Turn) -> bool {
    let shown = trial.steps[turn.steps - 1].marks.for_drawing();
    let computer = Some(turn.board.to_move());
    shown.is_full() || LINES.into_iter().any(|line| shown.owner_of(line) == computer)
}

fn says(line: &str) -> String {
    format!("says \"{}\"", shortened(line, 60))
}

fn ends_silently(turn: &Turn) -> String {
    let deed = if turn.state == State::Waiting { "ends the game" } else { turn.state.deed() };
    format!("{deed} without a result")
}

fn won_lines(board: &Board) -> impl Iterator<Item = (Player, Line)> + use<> {
    let winner = board.to_move().opponent();
    board.winning_lines().into_iter().map(move |line| (winner, line))
}

/// Whether any legal moves from here make a line.
fn can_be_won(board: &Board) -> bool {
    matches!(board.outcome(), Some(Outcome::Win(_)))
        || board.successors().any(|(_, next)| can_be_won(&next))
}
