//! `play`: a game in the terminal, on either board.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use jiff::Timestamp;

use super::console::{CliError, unreadable};
use crate::engine::{Budget, DEFAULT_MILLIS, Searchable, hint, rng_for};
use crate::game::AnyGame;
use crate::history::History;
use crate::notation::{InputError, LineReader, grid, parse_coordinates};
use crate::play::{Action, ActiveGame, PlaySnapshot, PlayState};
use crate::players::{Level, PlayerKind, SeatId, Seats};
use crate::rules::{Board, BoardKind, Cube, Diagram, Place, Player};
use crate::words::{Message, axis_names, place_at, verbatim};

const X_STYLE: Style = AnsiColor::BrightBlue.on_default().bold();
const O_STYLE: Style = AnsiColor::Red.on_default().bold();

pub(super) fn run(
    board: BoardKind,
    players: [PlayerKind; 2],
    first: Player,
    seed: Option<u64>,
) -> Result<(), CliError> {
    let mut snapshot = PlaySnapshot::new(board, Seats::default());
    for (seat, who) in SeatId::BOTH.into_iter().zip(players) {
        snapshot.seats[seat].who = who;
    }
    snapshot
        .put(ActiveGame { game: AnyGame::begun_by(board, first), ..snapshot.current().clone() });
    let play = PlayState::with(snapshot, History::default());
    match board {
        BoardKind::Grid => TerminalGame::<Board>::new(play, seed).run(),
        BoardKind::Cube => TerminalGame::<Cube>::new(play, seed).run(),
    }
}

struct TerminalGame<P: Searchable> {
    play: PlayState,
    cache: P::Cache,
    seed: Option<u64>,
    /// Opened at the first question, since opening waits for input.
    typed: Option<LineReader<'static>>,
    out: anstream::Stdout,
}

impl<P: Searchable> TerminalGame<P> {
    fn new(play: PlayState, seed: Option<u64>) -> Self {
        // This stream drops the colours unless it is a terminal and NO_COLOR is unset.
        let out = anstream::stdout();
        TerminalGame { play, cache: P::Cache::default(), seed, typed: None, out }
    }

    fn run(&mut self) -> Result<(), CliError> {
        if !self.play.seats().people().is_empty() {
            let axes = Message::list(axis_names(P::KIND));
            writeln!(self.out, "Type the {axes} of your move, or undo, hint or quit.")?;
        }
        loop {
            let diagram = self.play.game().diagram();
            let position: P =
                diagram.position().map_err(|why| io::Error::other(Message::from(why)))?;
            self.show(&diagram)?;
            if let Some(outcome) = position.outcome() {
                return Ok(writeln!(self.out, "{outcome}")?);
            }
            if let Some(PlayerKind::Computer(level)) = self.play.mover() {
                self.computer_moves(&position, level)?;
            } else if self.person_moves(&position)? == TurnResult::Quit {
                return Ok(writeln!(self.out, "Goodbye.")?);
            }
        }
    }

    fn show(&mut self, diagram: &Diagram) -> io::Result<()> {
        let paint = |text: String, (player, style): (Player, Style)| {
            text.replace(player.letter(), &format!("{style}{player}{style:#}"))
        };
        let text =
            [(Player::X, X_STYLE), (Player::O, O_STYLE)].into_iter().fold(grid(diagram), paint);
        writeln!(self.out, "\n{text}")
    }

    fn budget(&self) -> Budget {
        Budget::unlimited().for_move(DEFAULT_MILLIS, self.seed.is_some())
    }

    fn computer_moves(&mut self, position: &P, level: Level) -> io::Result<()> {
        let mut rng = rng_for(self.seed, (position, 0_usize));
        if let Some(choice) = position.choose(level, &self.cache, &self.budget(), &mut rng) {
            let action = Action::ComputerPlays(self.play.revision(), choice.place.into_any());
            self.play.apply(action, Timestamp::now()).map_err(io::Error::other)?;
            let place = spelled_out::<P>(choice.place);
            writeln!(self.out, "{} (computer, {level}) plays {place}.", position.to_move())?;
        }
        Ok(())
    }

    /// Asks until the board has changed or the person quits.
    fn person_moves(&mut self, position: &P) -> Result<TurnResult, CliError> {
        let axes = P::KIND.axes();
        let mut given: Vec<usize> = Vec::new();
        loop {
            let question = format!("{} to move, {}", position.to_move(), axes[given.len()]);
            let answer = self.ask(&format!("{question} (0-{}): ", P::KIND.side() - 1))?;
            let reply = match answer.trim().to_lowercase().as_str() {
                "quit" | "q" | "exit" => return Ok(TurnResult::Quit),
                "undo" if !given.is_empty() => {
                    given.clear();
                    "Starting that move again".to_owned()
                }
                "undo" => match self.play.apply(Action::Undo, Timestamp::now()) {
                    Ok(()) => return Ok(TurnResult::Done),
                    Err(refusal) => format!("Sorry, {refusal}"),
                },
                "hint" => self.hint(position),
                "" => format!(
                    "Nothing was typed: give the {}, or undo, hint or quit",
                    axes[given.len()]
                ),
                text => match self.take_numbers(text, &mut given) {
                    Ok(true) => return Ok(TurnResult::Done),
                    Ok(false) => continue,
                    Err(cause) => format!("Sorry, {cause}"),
                },
            };
            writeln!(self.out, "{reply}.")?;
        }
    }

    /// Adds the typed numbers to those already given, and plays once there are enough.
    fn take_numbers(&mut self, text: &str, given: &mut Vec<usize>) -> Result<bool, String> {
        // A whole move on one line stands by itself, whatever came before it.
        match parse_coordinates(text, P::KIND, 0) {
            Ok(all) if all.len() == P::KIND.axes().len() => *given = all,
            _ => given
                .extend(parse_coordinates(text, P::KIND, given.len()).map_err(|e| e.to_string())?),
        }
        let is_complete = given.len() == P::KIND.axes().len();
        let Some(place) = P::Move::from_index(P::KIND.index(given)).filter(|_| is_complete) else {
            return Ok(false);
        };
        given.clear();
        let played = self.play.apply(Action::Play(place.into_any()), Timestamp::now());
        played
            .map(|()| true)
            .map_err(|why| format!("{} cannot be played: {why}", spelled_out::<P>(place)))
    }

    fn hint(&self, position: &P) -> String {
        let Some(hint) = hint(position, &self.cache, &self.budget()) else { return String::new() };
        let advice =
            format!("Hint: {}", hint.reason.about(verbatim(spelled_out::<P>(hint.choice.place))));
        let chain = hint.choice.chain.iter().zip(1..).filter(|_| hint.choice.chain.len() > 1);
        chain.fold(advice, |text, (&place, number)| {
            format!("{text}\n  {number:>2}. {}", spelled_out::<P>(place))
        })
    }

    fn ask(&mut self, question: &str) -> Result<String, CliError> {
        loop {
            write!(self.out, "{question}")?;
            self.out.flush()?;
            match self.typed.get_or_insert_with(|| LineReader::new(io::stdin())).next() {
                Some(Ok(line)) => return Ok(line),
                Some(Err(InputError::Io(cause))) => return Err(unreadable(None, &cause)),
                Some(Err(too_long)) => writeln!(self.out, "Sorry, {}.", Message::from(too_long))?,
                None => {
                    writeln!(self.out)?;
                    return Err(CliError::Input("the input ended before the game did".to_owned()));
                }
            }
        }
    }
}

#[derive(PartialEq)]
enum TurnResult {
    Done,
    Quit,
}

/// "row 1, column 2": a place in the numbers that a person would type for it.
fn spelled_out<P: Searchable>(place: P::Move) -> String {
    place_at(P::KIND, place.index()).to_string()
}
