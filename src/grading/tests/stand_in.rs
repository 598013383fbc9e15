//! A stand-in for a beginner's program, in several styles and with one bug at a time.
//!
//! It shares nothing with our rules. `tests/programs/stand_in.rs` runs it on a real terminal.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// 1 to 9, and bars.
    Digits,
    /// It asks for names, numbers the squares as a keypad does, and offers another game. After a
    /// bad move it waits for a key without saying so.
    Keypad,
    /// "0 2" on a board with labels. It asks again without a word.
    RowAndColumn,
    /// Two prompts, tall squares, and 0 for O, who begins.
    TwoPrompts,
    /// A menu, moves such as "B3", Finnish, and a new game that starts unasked.
    Chess,
    /// "top-L", with no prompt text.
    Words,
    /// It plays O, at random.
    Computer,
    /// A password and a form of move that only a teacher can tell us.
    Secret,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bug {
    None,
    /// No fault: it does not ask for a move when only one is left.
    FillsLastSquare,
    /// No fault: the same, and it draws neither that move nor its computer player's last.
    FillsLastSquareUnseen,
    NoGridLines,
    NeverSwitches,
    Overwrites,
    TakenLosesTurn,
    WrapsRound,
    CrashesOnRange,
    CrashesOnText,
    FloodsOnText,
    MissesDiagonal,
    MissesColumns,
    SeesOnlyRows,
    CornersWin,
    TestsTieFirst,
    AddsTie,
    NeverTies,
    TiesEarly,
    HangsWhenFull,
    CountsRefusals,
    NoResult,
    WrongWinner,
    GoesOn,
    FillsLastSquareAfterWin,
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Exits,
    Crashes,
    Floods,
    Hangs,
}

enum Refusal {
    Text,
    TooLow,
    TooHigh,
}

const ROWS: [[usize; 3]; 3] = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
const COLUMNS: [[usize; 3]; 3] = [[0, 3, 6], [1, 4, 7], [2, 5, 8]];

pub(crate) struct Game {
    /// What it has printed since this was last emptied.
    pub(crate) output: String,
    pub(crate) ending: Option<Ending>,
    style: Style,
    bug: Bug,
    /// Each holds the player's number, 0 or 1.
    squares: [Option<usize>; 9],
    player: usize,
    questions: &'static [&'static str],
    names: Vec<String>,
    first_half: Option<String>,
    is_over: bool,
    awaits_a_key: bool,
    refusals: usize,
    chance: u64,
}

impl Game {
    pub(crate) fn start(style: Style, bug: Bug, seed: u64) -> Game {
        let questions: &[&str] = match style {
            Style::Keypad => &["First player's name: ", "Second player's name: "],
            Style::Chess => &["1. Quit\n2. Two players\n> "],
            Style::Secret => &["Password: "],
            _ => &[],
        };
        let mut game = Game {
            output: String::new(),
            ending: None,
            style,
            bug,
            squares: [None; 9],
            player: 0,
            questions,
            names: Vec::new(),
            first_half: None,
            is_over: false,
            awaits_a_key: false,
            refusals: 0,
            chance: seed,
        };
        game.open();
        game
    }

    pub(crate) fn take(&mut self, line: &str) {
        if let [_, later @ ..] = self.questions {
            self.questions = later;
            self.names.push(line.to_owned());
            match (self.style, line) {
                (Style::Keypad, _) | (Style::Chess, "2") | (Style::Secret, "sesame") => self.open(),
                _ => self.ending = Some(Ending::Exits),
            }
        } else if self.awaits_a_key {
            self.awaits_a_key = false;
            self.ask();
        } else if self.is_over {
            self.ending = Some(Ending::Exits);
        } else if self.style == Style::TwoPrompts && self.first_half.is_none() {
            self.first_half = Some(line.to_owned());
            self.output += "Column: ";
        } else {
            let line = self.first_half.take().map_or(line.to_owned(), |row| row + " " + line);
            self.try_move(&line);
        }
    }

    fn open(&mut self) {
        if let Some(question) = self.questions.first() {
            self.output += question;
        } else {
            self.draw();
            self.ask();
        }
    }

    fn try_move(&mut self, line: &str) {
        match (self.square_of(line), self.bug) {
            (Ok(square), bug) if self.squares[square].is_none() || bug == Bug::Overwrites => {
                self.play(square);
            }
            (Ok(_), Bug::TakenLosesTurn) => self.pass_turn(),
            (Err(Refusal::TooLow), Bug::WrapsRound) => self.play(8),
            (Err(Refusal::TooHigh), Bug::CrashesOnRange)
            | (Err(Refusal::Text), Bug::CrashesOnText) => {
                self.output += "Traceback (most recent call last):\nValueError: bad move\n";
                self.ending = Some(Ending::Crashes);
            }
            (Err(Refusal::Text), Bug::FloodsOnText) => self.ending = Some(Ending::Floods),
            _ => {
                self.refusals += usize::from(self.bug == Bug::CountsRefusals);
                if self.style != Style::RowAndColumn {
                    self.output += "That will not do.\n";
                }
                self.awaits_a_key = self.style == Style::Keypad;
                if !self.awaits_a_key {
                    self.ask();
                }
            }
        }
    }

    fn square_of(&self, line: &str) -> Result<usize, Refusal> {
        let index = |text: &str, lowest: i32, count: i32| match text.parse::<i32>() {
            Err(_) => Err(Refusal::Text),
            Ok(number) if number < lowest => Err(Refusal::TooLow),
            Ok(number) if number >= lowest + count => Err(Refusal::TooHigh),
            Ok(number) => Ok((number - lowest) as usize),
        };
        let among = |text: &str, words: [&str; 3]| {
            words.iter().position(|&word| word == text).ok_or(Refusal::Text)
        };
        let halves = |sign| line.split_once(sign).ok_or(Refusal::Text);
        let (row, column) = match self.style {
            Style::Digits | Style::Computer => return index(line, 1, 9),
            Style::Keypad => index(line, 1, 9).map(|key| (2 - key / 3, key % 3))?,
            Style::RowAndColumn => (index(halves(' ')?.0, 0, 3)?, index(halves(' ')?.1, 0, 3)?),
            Style::TwoPrompts => (index(halves(' ')?.0, 1, 3)?, index(halves(' ')?.1, 1, 3)?),
            Style::Secret => (index(halves('@')?.0, 1, 3)?, index(halves('@')?.1, 1, 3)?),
            Style::Words if line.parse::<i32>().is_ok() => return Err(Refusal::TooHigh),
            Style::Words => (
                among(halves('-')?.0, ["top", "mid", "low"])?,
                among(halves('-')?.1, ["L", "M", "R"])?,
            ),
            Style::Chess => {
                let (letter, number) = line.split_at_checked(1).ok_or(Refusal::Text)?;
                let column = among(letter, ["A", "B", "C"]);
                (index(number, 1, 3)?, if letter == "D" { Err(Refusal::TooHigh) } else { column }?)
            }
        };
        Ok(3 * row + column)
    }

    fn play(&mut self, square: usize) {
        self.squares[square] = Some(self.player);
        let marks = self.squares.iter().flatten().count() + self.refusals;
        let last_drawn = if self.style == Style::Computer { 7 } else { 8 };
        if self.bug != Bug::FillsLastSquareUnseen || marks <= last_drawn {
            self.draw();
        }
        let is_full = marks >= if self.bug == Bug::TiesEarly { 8 } else { 9 };
        let is_won = self.has_line() && !(is_full && self.bug == Bug::TestsTieFirst);
        if is_won {
            self.say_win();
        }
        if is_won && marks == 8 && self.bug == Bug::FillsLastSquareAfterWin {
            self.squares = self.squares.map(|mark| mark.or(Some(1 - self.player)));
            self.draw();
        }
        let is_tied =
            is_full && self.bug != Bug::NeverTies && (!is_won || self.bug == Bug::AddsTie);
        if is_tied && self.bug == Bug::HangsWhenFull {
            self.ending = Some(Ending::Hangs);
            return;
        }
        if is_tied {
            self.say_tie();
        }
        if (is_won && (is_full || self.bug != Bug::GoesOn)) || is_tied {
            self.finish();
        } else if self.bug == Bug::NeverSwitches && self.style != Style::Computer {
            self.ask();
        } else {
            self.pass_turn();
        }
    }

    fn pass_turn(&mut self) {
        self.player = 1 - self.player;
        let free: Vec<usize> = (0..9).filter(|&square| self.squares[square].is_none()).collect();
        if self.style == Style::Computer && self.player == 1 && !free.is_empty() {
            self.chance = self.chance.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            self.play(free[(self.chance >> 40) as usize % free.len()]);
        } else if let [last] = free[..]
            && matches!(self.bug, Bug::FillsLastSquare | Bug::FillsLastSquareUnseen)
        {
            self.play(last);
        } else {
            self.ask();
        }
    }

    fn has_line(&self) -> bool {
        let mut lines = [&ROWS[..], &[[0, 4, 8]]].concat();
        if self.bug != Bug::MissesColumns {
            lines.extend(COLUMNS);
        }
        if self.bug != Bug::MissesDiagonal {
            lines.push([2, 4, 6]);
        }
        if self.bug == Bug::CornersWin {
            lines.push([0, 2, 8]);
        }
        if self.bug == Bug::SeesOnlyRows {
            lines.truncate(ROWS.len());
        }
        lines
            .iter()
            .any(|line| line.iter().all(|&square| self.squares[square] == Some(self.player)))
    }

    fn finish(&mut self) {
        match self.style {
            Style::Keypad => {
                self.output += "Play again? (y/n) ";
                self.is_over = true;
            }
            Style::Chess => {
                (self.squares, self.player) = ([None; 9], 0);
                self.open();
            }
            _ => self.ending = Some(Ending::Exits),
        }
    }

    fn mark(&self, player: usize) -> &'static str {
        if self.style == Style::TwoPrompts { ["0", "X"][player] } else { ["X", "O"][player] }
    }

    fn ask(&mut self) {
        let mark = self.mark(self.player);
        let prompt = match self.style {
            Style::Keypad => format!("{}, pick a square: ", self.names[self.player]),
            Style::RowAndColumn => {
                format!("Player {}, row first and then column: ", self.player + 1)
            }
            Style::TwoPrompts => format!("Turn of {mark}.\nRow: "),
            Style::Chess => format!("Vuorossa {mark}: "),
            Style::Words => String::new(),
            _ => format!("{mark}, your move: "),
        };
        self.output += &prompt;
    }

    fn say_win(&mut self) {
        let winner = if self.bug == Bug::WrongWinner { 1 - self.player } else { self.player };
        let words = match self.style {
            _ if self.bug == Bug::NoResult => "GAME OVER".to_owned(),
            Style::Keypad => format!("Congratulations {}!", self.names[winner]),
            Style::RowAndColumn => format!("Player {} won", winner + 1),
            Style::Chess => format!("Voittaja: {}", self.mark(winner)),
            Style::Computer => ["You win!", "You loose"][winner].to_owned(),
            _ => format!("{} wins", self.mark(winner)),
        };
        self.output += &(words + "\n");
    }

    fn say_tie(&mut self) {
        self.output += match self.style {
            _ if self.bug == Bug::NoResult => "GAME OVER\n",
            Style::Keypad => "CAT!\n",
            Style::RowAndColumn => "no one wins\n",
            Style::TwoPrompts => "Board is full\n",
            Style::Chess => "Tasapeli\n",
            _ => "It's a draw\n",
        };
    }

    fn draw(&mut self) {
        let mut rows = Vec::new();
        for (row, squares) in ROWS.into_iter().enumerate() {
            let [a, b, c] = squares.map(|square| match self.squares[square] {
                Some(player) => self.mark(player).to_owned(),
                None if self.bug == Bug::NoGridLines => ".".to_owned(),
                None if self.style == Style::Keypad => (7 - 3 * row + square % 3).to_string(),
                None => " ".to_owned(),
            });
            rows.push(match self.style {
                _ if self.bug == Bug::NoGridLines => format!("{a} {b} {c}\n"),
                Style::Keypad => format!("│ {a} │ {b} │ {c} │\n"),
                Style::RowAndColumn => format!("{row}  {a} | {b} | {c}\n"),
                Style::TwoPrompts => format!("     |     |\n  {a}  |  {b}  |  {c}\n     |     |\n"),
                _ => format!("{a}|{b}|{c}\n"),
            });
        }
        let (heading, rule) = match self.style {
            _ if self.bug == Bug::NoGridLines => ("", ""),
            Style::Keypad => ("┌───┬───┬───┐\n", "├───┼───┼───┤\n"),
            Style::RowAndColumn => ("   0   1   2\n", "  ---+---+---\n"),
            _ => ("", "-----\n"),
        };
        self.output += &[heading, &rows.join(rule)].concat();
    }
}
