//! The verdict on one board, as JSON for programs and in sentences for people.

use std::io::{self, Write};

use serde::Serialize;

use crate::engine::{Analysis, GameValue, Verdict};
use crate::notation::{ParsedBoard, counted, grid, listed, plain};
use crate::rules::{BoardKind, Diagram, Outcome, Place, Player, Position};

/// Scripts rely on these field names: add to them, but never change one.
#[derive(Serialize)]
pub(super) struct BoardReport {
    #[serde(skip)]
    diagram: Diagram,
    pub(super) board: String,
    pub(super) status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    pub(super) winner: Option<char>,
    pub(super) to_move: Option<char>,
    #[serde(skip)]
    verdict: Option<Verdict>,
    pub(super) value: Option<&'static str>,
    #[serde(flatten)]
    bounds: Option<ValueBounds>,
    pub(super) plies: Option<u8>,
    pub(super) best: Vec<usize>,
    moves: Vec<MoveReport>,
    lines: Vec<LineReport>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct MoveReport {
    #[serde(rename = "move")]
    number: usize,
    #[serde(skip)]
    verdict: Verdict,
    value: &'static str,
    #[serde(flatten)]
    bounds: Option<ValueBounds>,
    plies: Option<u8>,
    #[serde(skip)]
    name: String,
}

/// What is known about a value that is not proven.
#[derive(Serialize)]
struct ValueBounds {
    at_least: &'static str,
    at_most: &'static str,
}

impl ValueBounds {
    fn of(verdict: Verdict) -> Option<ValueBounds> {
        let at_least = word(verdict.value.at_least());
        let at_most = word(verdict.value.at_most());
        if verdict.is_proven() { None } else { Some(ValueBounds { at_least, at_most }) }
    }
}

#[derive(Serialize)]
struct LineReport {
    player: char,
    name: String,
    places: Vec<usize>,
}

impl BoardReport {
    pub(super) fn new<P: Position>(
        ParsedBoard { diagram, notes, .. }: ParsedBoard,
        analyze: impl FnOnce(&P) -> Option<Analysis<P::Move>>,
    ) -> BoardReport {
        let position = diagram.position::<P>();
        let (status, winner) = match position.map(|position| position.outcome()) {
            Err(_) => ("impossible", None),
            Ok(None) => ("playing", None),
            Ok(Some(Outcome::Tie)) => ("tied", None),
            Ok(Some(Outcome::Win(winner))) => ("won", Some(winner.letter())),
        };
        let playing = position.ok().filter(|position| position.outcome().is_none());
        let analysis = playing.as_ref().and_then(analyze);
        let verdict = analysis.as_ref().map(|analysis| analysis.verdict);
        let (best, moves) = analysis.map(|a| (a.best, a.moves)).unwrap_or_default();
        let valued = |(place, verdict): (P::Move, Verdict)| MoveReport {
            number: place.index(),
            verdict,
            value: word(verdict.value),
            bounds: ValueBounds::of(verdict),
            plies: verdict.plies,
            name: place.to_string(),
        };
        BoardReport {
            board: plain(&diagram),
            status,
            reason: position.err().map(|why| why.to_string()),
            winner,
            to_move: playing.map(|position| position.to_move().letter()),
            verdict,
            value: verdict.map(|verdict| word(verdict.value)),
            bounds: verdict.and_then(ValueBounds::of),
            plies: verdict.and_then(|verdict| verdict.plies),
            best: best.into_iter().map(Place::index).collect(),
            moves: moves.into_iter().map(valued).collect(),
            lines: complete_lines::<P>(&diagram),
            notes,
            diagram,
        }
    }

    pub(super) fn print(&self, json: bool) -> io::Result<()> {
        if json {
            return writeln!(io::stdout(), "{}", serde_json::to_string(self)?);
        }
        let mut out = io::stdout().lock();
        writeln!(out, "{}", grid(&self.diagram))?;
        for note in &self.notes {
            writeln!(out, "Note: {note}.")?;
        }
        writeln!(out, "{}", self.sentence())?;
        for line in &self.lines {
            writeln!(out, "{} has {}.", line.player, line.name)?;
        }
        let width = self.moves.iter().map(|valued| valued.name.len()).max().unwrap_or(0);
        for MoveReport { number, verdict, name, .. } in &self.moves {
            let best = if self.best.contains(number) { " (best)" } else { "" };
            writeln!(out, "  {number:>2}  {name:width$}  {verdict}{best}")?;
        }
        Ok(())
    }

    fn sentence(&self) -> String {
        if let Some(reason) = &self.reason {
            return format!("No game reaches this board: {reason}{}.", advice(&self.diagram));
        }
        let (Some(mover), Some(verdict)) = (self.to_move, self.verdict) else {
            return self.winner.map_or("Tie.".to_owned(), |winner| format!("{winner} has won."));
        };
        let bound = if self.diagram.kind() == BoardKind::Cube { "at most " } else { "" };
        let soon = self.plies.map_or(String::new(), |plies| {
            format!(" in {bound}{}, counting both sides", counted(plies, "move"))
        });
        let best = self.moves.iter().filter(|valued| self.best.contains(&valued.number));
        let best = listed(best.map(|valued| &valued.name));
        match verdict.value {
            GameValue::Win => format!("{mover} to move wins{soon}. Best: {best}."),
            GameValue::Loss => format!("{mover} to move loses against best play{soon}."),
            GameValue::Tie => format!("{mover} to move. With best play it is a tie."),
            GameValue::AtLeastTie => {
                format!("{mover} to move gets at least a tie, and may win. Safe: {best}.")
            }
            GameValue::AtMostTie => {
                format!("{mover} to move gets at most a tie, and may lose. Best guess: {best}.")
            }
            GameValue::Unknown => {
                format!(
                    "{mover} to move. Its value was not proven in the time. Best guess: {best}."
                )
            }
        }
    }
}

/// Half an answer is `unknown` here, and is told by `at_least` and `at_most`.
fn word(value: GameValue) -> &'static str {
    match value {
        GameValue::Win => "win",
        GameValue::Tie => "tie",
        GameValue::Loss => "loss",
        GameValue::AtLeastTie | GameValue::AtMostTie | GameValue::Unknown => "unknown",
    }
}

/// What to add to the reason why no game reaches a board.
pub(super) fn advice(diagram: &Diagram) -> &'static str {
    let could_be_os = diagram.first() == Player::X && diagram.needs_other_first();
    if could_be_os { ". If O began, add --first o" } else { "" }
}

fn complete_lines<P: Position>(diagram: &Diagram) -> Vec<LineReport> {
    let of = |player: Player| {
        diagram.complete_lines::<P>(player).into_iter().map(move |line| LineReport {
            player: player.letter(),
            name: line.to_string(),
            places: P::places_on(line).map(Place::index).collect(),
        })
    };
    Player::BOTH.into_iter().flat_map(of).collect()
}
