//! The protocol of a program, which is all that we need to know to play it, and testing a guess at
//! it against sample games.

use std::collections::HashSet;

use super::form::MoveForm;
use super::layout::{BoardLayout, has_a_word, shows_new_mark};
use super::questions::{GameMode, MenuChoice};
use crate::grading::dialogue::ShownMarks;
use crate::grading::lexicon;
use crate::grading::program::{ProgramReply, RunState};
use crate::rules::{Place, Player, Square};

pub(crate) struct Protocol {
    /// The answers to its opening questions.
    pub(crate) answers: Vec<String>,
    /// What each of those questions offered.
    pub(super) questions: Vec<Vec<MenuChoice>>,
    pub(crate) form: MoveForm,
    pub(crate) layout: BoardLayout,
    /// The square of each of the form's inputs.
    pub(crate) keys: InputSquares,
    /// A square on which our move never appeared.
    pub(crate) faulty_square: Option<Square>,
    /// The mark that our first move made. Some programs draw lots for it.
    pub(crate) our_mark: Player,
    /// Whether it plays the other side itself.
    pub(crate) has_computer: bool,
    /// Whether we chose what its menu calls hard.
    pub(super) is_hard: bool,
    /// The outlines of the prompts at which it took a move.
    prompts: HashSet<String>,
    /// Those at which it took the second line of a move.
    second_prompts: HashSet<String>,
}

impl Protocol {
    pub(super) fn new(
        answers: Vec<String>,
        questions: Vec<Vec<MenuChoice>>,
        form: MoveForm,
        fit: LayoutFit,
        second_prompts: HashSet<String>,
    ) -> Protocol {
        let LayoutFit { layout, keys, prompts, our_mark, has_computer, missed, .. } = fit;
        let our_mark = our_mark.unwrap_or(Player::X);
        let faulty_square = missed.map(|input| keys[input]);
        let is_hard = answers.iter().zip(&questions).any(|(answer, choices)| {
            choices.contains(&MenuChoice {
                answer: answer.clone(),
                mode: Some(GameMode::HardComputer),
            })
        });
        Protocol {
            answers,
            questions,
            form,
            layout,
            keys,
            faulty_square,
            our_mark,
            has_computer,
            is_hard,
            prompts,
            second_prompts,
        }
    }

    pub(crate) fn input_for(&self, square: Square) -> usize {
        self.keys.iter().position(|&key| key == square).unwrap_or_default()
    }

    pub(crate) fn lines_for(&self, square: Square) -> Vec<String> {
        self.form.lines(self.input_for(square))
    }

    /// Whether these lines, which hold no board, end as they do when it asks for a move.
    pub(crate) fn asks_for_move(&self, lines: &[String]) -> bool {
        self.prompts.contains(&lexicon::outline(lexicon::prompt(lines)))
    }

    /// A program that reads no input goes on printing in the line of its prompt.
    pub(crate) fn starts_with_prompt(&self, line: &str) -> bool {
        let outline = lexicon::outline(line);
        self.prompts.iter().any(|prompt| !prompt.is_empty() && outline.starts_with(prompt))
    }

    /// Whether these lines end as they do when it has a row and asks for a column.
    pub(crate) fn asks_for_second_line(&self, lines: &[String]) -> bool {
        self.second_prompts.contains(&lexicon::outline(lexicon::prompt(lines)))
    }
}

/// The square of each of the nine inputs.
pub(super) type InputSquares = [Square; 9];

/// A guess that no sample contradicts, and what the samples show if it is right.
#[derive(Clone)]
pub(super) struct LayoutFit {
    pub(super) layout: BoardLayout,
    pub(super) keys: InputSquares,
    /// The inputs that were seen to put a mark on their square.
    pub(super) landed: HashSet<usize>,
    /// The one input that did not. More than one would mean that the guess is wrong.
    pub(super) missed: Option<usize>,
    /// The outlines of the prompts at which they were typed.
    pub(super) prompts: HashSet<String>,
    /// The mark that our first move made.
    pub(super) our_mark: Option<Player>,
    /// Whether marks appeared that we did not type.
    pub(super) has_computer: bool,
    /// Whether any game lasted long enough for a line.
    pub(super) has_long_game: bool,
    /// The squares on which the program has begun a game, without repeats in a row.
    opened_on: Vec<Square>,
    marks_read: usize,
    has_both_sides: bool,
}

/// The board as one layout reads it, through a sample.
struct SampleGameBoards<'a> {
    sample: &'a SampleGame,
    opening: ShownMarks,
    /// After each move: the fullest board, which is empty if only an empty one was shown.
    boards: Vec<Option<ShownMarks>>,
}

impl LayoutFit {
    /// The guess that explains the most.
    pub(super) fn best(samples: &[SampleGame]) -> Option<LayoutFit> {
        let screens: Vec<&[String]> = samples.iter().flat_map(SampleGame::screens).collect();
        let mut best: Option<LayoutFit> = None;
        for layout in BoardLayout::guesses(&screens) {
            let readings: Vec<SampleGameBoards> =
                samples.iter().map(|sample| read(&layout, sample)).collect();
            for keys in all_keys() {
                if let Some(fit) = LayoutFit::test(&layout, keys, &readings)
                    && best.as_ref().is_none_or(|best| fit.merit() > best.merit())
                {
                    best = Some(fit);
                }
            }
        }
        best.filter(|fit| !fit.landed.is_empty())
    }

    pub(super) fn is_complete(&self) -> bool {
        // A computer player that always opens on one square leaves it to be known by elimination.
        let is_opening = |input: usize| self.has_computer && self.opened_on == [self.keys[input]];
        let is_missed =
            |input| self.missed == Some(input) && self.has_both_sides && !self.has_computer;
        let is_known =
            |input| self.landed.contains(&input) || is_opening(input) || is_missed(input);
        (0..self.keys.len()).all(is_known)
    }

    pub(super) fn inputs_known(&self) -> usize {
        self.landed.len() + usize::from(self.missed.is_some())
    }

    /// A guess that needs a fault in the program to be right must explain far more.
    fn merit(&self) -> (usize, usize) {
        const BONUS: usize = 3;
        (self.landed.len() + if self.missed.is_none() { BONUS } else { 0 }, self.marks_read)
    }

    fn test(
        layout: &BoardLayout,
        keys: InputSquares,
        readings: &[SampleGameBoards],
    ) -> Option<LayoutFit> {
        let mut fit = LayoutFit {
            layout: layout.clone(),
            keys,
            landed: HashSet::new(),
            missed: None,
            prompts: HashSet::new(),
            has_long_game: false,
            our_mark: None,
            has_computer: false,
            opened_on: Vec::new(),
            marks_read: 0,
            has_both_sides: false,
        };
        let is_consistent = readings.iter().all(|reading| fit.follow(reading));
        let is_always_missed = fit.missed.is_none_or(|input| !fit.landed.contains(&input));
        (is_consistent && is_always_missed).then_some(fit)
    }

    /// Takes in one game. Returns false if it contradicts the guess.
    fn follow(&mut self, reading: &SampleGameBoards) -> bool {
        let mut marks = reading.opening;
        self.opened_on.extend(marks.changed_from(ShownMarks::default()));
        self.opened_on.dedup();
        let mut screen = reading.sample.opening.as_slice();
        // The moves that were typed since a board was last shown, each with the screen before it.
        let mut unseen = Vec::new();
        for (index, (input, reply)) in reading.sample.moves.iter().enumerate() {
            // What follows the end or a taken square may be the program's fault, and proves
            // nothing.
            if marks.is_finished() || marks.at(self.keys[*input]).is_some() {
                break;
            }
            unseen.push((*input, screen));
            screen = &reply.lines;
            let Some(board) = reading.boards[index] else { continue };
            let is_last = index + 1 == reading.boards.len();
            if !board.includes(marks) || (is_last && board == marks && marks.count() > 0) {
                break;
            }
            // Even a computer player that moves twice adds no more. These signs are not marks.
            if board.count() > marks.count() + 3 * unseen.len() {
                return false;
            }
            // A full board has a mark wherever we guess that several moves went.
            let is_full = board.free_squares().next().is_none();
            if is_full && unseen.len() > 1 {
                break;
            }
            // A game for two may fill the last square itself.
            let has_both_sides =
                |squares: &[Square]| squares.iter().any(|&s| board.at(s) != board.at(squares[0]));
            let added = board.changed_from(marks);
            self.has_computer |= !is_full && added.len() > unseen.len() && has_both_sides(&added);
            self.has_both_sides |= has_both_sides(&board.changed_from(ShownMarks::default()));
            for (input, screen) in unseen.drain(..) {
                let Some(mark) = board.at(self.keys[input]) else {
                    return *self.missed.get_or_insert(input) == input;
                };
                self.landed.insert(input);
                self.prompts
                    .insert(lexicon::outline(lexicon::prompt(&self.layout.other_lines(screen))));
                self.our_mark.get_or_insert(mark);
            }
            marks = board;
            self.marks_read += marks.count();
            self.has_long_game |= marks.count() >= 5;
        }
        true
    }
}

fn read<'a>(layout: &BoardLayout, sample: &'a SampleGame) -> SampleGameBoards<'a> {
    let board = |lines| {
        let boards = layout.boards(lines).into_iter().map(|(_, marks)| marks);
        boards.max_by_key(|marks| marks.count())
    };
    let boards = sample.screens().map(board).collect();
    SampleGameBoards { sample, opening: layout.opening(&sample.opening), boards }
}

/// Programs number their squares from any corner, by rows or by columns: eight ways.
fn all_keys() -> impl Iterator<Item = InputSquares> {
    (0..8).map(|way| {
        std::array::from_fn(|input| {
            let (mut row, mut column) = (input / 3, input % 3);
            if way & 1 != 0 {
                (row, column) = (column, row);
            }
            if way & 2 != 0 {
                row = 2 - row;
            }
            if way & 4 != 0 {
                column = 2 - column;
            }
            Square::from_index(3 * row + column).unwrap_or(Square::Center)
        })
    })
}

pub(super) struct SampleGame {
    /// What the program showed before our first move.
    pub(super) opening: Vec<String>,
    /// Which of the form's nine inputs was typed, and the reply.
    pub(super) moves: Vec<(usize, ProgramReply)>,
}

impl SampleGame {
    pub(super) fn screens(&self) -> impl Iterator<Item = &[String]> {
        self.moves.iter().map(|(_, reply)| reply.lines.as_slice())
    }

    /// How many moves in a row changed the marks, with the game going on.
    pub(super) fn moves_shown(&self) -> usize {
        let earlier = std::iter::once(self.opening.as_slice()).chain(self.screens());
        let replies = earlier.zip(&self.moves).map(|(before, (_, reply))| (before, reply));
        replies
            .take_while(|(before, reply)| {
                reply.state == RunState::Waiting && shows_new_mark(before, &reply.lines)
            })
            .count()
    }

    /// Whether a mark has appeared. One that we do not know shows as a change of a single sign.
    pub(super) fn may_show_a_move(&self) -> bool {
        let differ_by_one = |old: &String, new: &String| {
            let changes = old.chars().zip(new.chars()).filter(|(old, new)| old != new);
            changes.count() == 1 && !has_a_word(new)
        };
        let earlier = std::iter::once(self.opening.as_slice()).chain(self.screens());
        earlier.zip(self.screens()).any(|(before, after)| {
            let mut new_lines = after.iter().filter(|line| !before.contains(line));
            shows_new_mark(&self.opening, after)
                || new_lines.any(|new| before.iter().any(|old| differ_by_one(old, new)))
        })
    }
}
