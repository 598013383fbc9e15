//! What Review says about the position on the board.

use crate::engine::{GameValue, Verdict, forced_block, threat_count};
use crate::gui::widgets::Heading;
use crate::gui::wording::{Audience, goal, how_soon, outlook, place_name, unknown};
use crate::review::{KnownValues, ProvenOutcome, TurningPoint, VariationKind, Variations};
use crate::rules::{Outcome, Place, Position};

pub(crate) struct ReviewText<'a, P: Position> {
    pub(crate) variations: &'a Variations<P>,
    pub(crate) values: &'a KnownValues<P>,
    pub(crate) turning_point: TurningPoint,
    pub(crate) is_searching: bool,
}

fn name<M: Place>(place: M) -> String {
    place_name(place.into_any(), Audience::Child)
}

impl<P: Position> ReviewText<'_, P> {
    /// The verdict on the position after this many moves of the line that is shown.
    fn verdict(&self, count: usize) -> Verdict {
        self.values.verdicts(self.variations.shown())[count]
    }

    fn outlook(&self) -> String {
        let shown = self.variations.shown();
        match shown.position().outcome() {
            Some(Outcome::Win(winner)) => format!("{winner} has {}.", goal(P::KIND)),
            Some(Outcome::Tie) => "The game is a tie.".to_owned(),
            None => outlook(&shown.position(), self.verdict(shown.cursor()))
                .unwrap_or_else(|| unknown(self.is_searching).to_owned()),
        }
    }

    pub(crate) fn searching() -> Heading {
        Heading::news(
            "Looking for the move that decided it…",
            "You can step through the game meanwhile.",
        )
    }

    /// `answer` is the best move here, if it has been asked for.
    pub(crate) fn heading(&self, answer: Option<P::Move>) -> Heading {
        let shown = self.variations.shown();
        let count = shown.cursor();
        if let Some(place) = answer {
            return Heading::news(format!("Best is {}", name(place)), self.outlook());
        }
        match (self.variations.shown_kind(), self.turning_point) {
            (VariationKind::Win { .. }, _) => self.step_of_win(),
            (VariationKind::Tried, _) => self.judgement(),
            (VariationKind::Played, TurningPoint::Mistake(index)) if count == index + 1 => {
                self.mistake()
            }
            (VariationKind::Played, TurningPoint::Unproven(index)) if count == index + 1 => {
                Heading::news(
                    format!("It was decided by move {count}"),
                    format!("{} Earlier, nothing is certain.", self.outlook()),
                )
            }
            (VariationKind::Played, TurningPoint::Unproven(index)) if count == index => {
                Heading::news(
                    format!("Was there a better move {}?", count + 1),
                    "That is not known. Try any move, and it will be checked.",
                )
            }
            (VariationKind::Played, TurningPoint::Mistake(index)) if count == index => {
                Heading::news(
                    format!("Find a better move {} for {}", count + 1, shown.position().to_move()),
                    format!("Pick a {}. Hint shows the answer.", P::KIND.place_word()),
                )
            }
            (VariationKind::Played, TurningPoint::Never) if count > 0 && !shown.can_redo() => {
                self.no_mistake()
            }
            (VariationKind::Played, TurningPoint::NothingProven) if !shown.can_redo() => {
                Heading::news(
                    "The result is not proven",
                    "The search could not tell who stands to win this game.",
                )
            }
            _ => match shown.last_move() {
                Some(place) => {
                    let mover = shown.position().to_move().opponent();
                    let message = self.double_threat().unwrap_or_else(|| self.outlook());
                    Heading::news(format!("Move {count}: {mover} played {}", name(place)), message)
                }
                None => Heading::news("The start", self.outlook()),
            },
        }
    }

    /// Just after the move that decided the game.
    fn mistake(&self) -> Heading {
        let count = self.variations.shown().cursor();
        let verdict = self.verdict(count);
        let opponent = self.variations.shown().position().to_move();
        if verdict.value == GameValue::Tie {
            let message = format!(
                "{} could have won. Can you find a better move {count}?",
                opponent.opponent()
            );
            return Heading::news(format!("Move {count} missed a win"), message);
        }
        let soon = how_soon(verdict, P::KIND);
        let is_over = self
            .variations
            .played()
            .positions()
            .last()
            .is_some_and(|last| last.outcome().is_some());
        let status = if is_over {
            format!("Move {count} lost the game for {}", opponent.opponent())
        } else {
            format!("Move {count} was a mistake by {}", opponent.opponent())
        };
        Heading::news(
            status,
            format!("{opponent} can now force a win{soon}. Can you find a better move {count}?"),
        )
    }

    fn no_mistake(&self) -> Heading {
        match ProvenOutcome::of(self.verdict(0), self.variations.played().start().to_move()) {
            ProvenOutcome::Wins(winner) => Heading::news(
                format!("{winner} never let go"),
                format!(
                    "{winner} could force a win from the start, and kept that with every move."
                ),
            ),
            _ => Heading::news("Nobody made a mistake", "Every move kept the tie."),
        }
    }

    /// On a move that was tried.
    fn judgement(&self) -> Heading {
        let shown = self.variations.shown();
        let had = self.verdict(shown.cursor() - 1).value;
        let has = self.verdict(shown.cursor()).value.for_opponent();
        let status = match (had, has) {
            (_, GameValue::Unknown)
                if !self.values.is_settled(&shown.position()) && self.is_searching =>
            {
                "Checking that move…"
            }
            (_, GameValue::Unknown) => "Nothing is proven about that move",
            (_, GameValue::Win) => "Yes, that wins",
            (GameValue::Win, GameValue::Tie) => "That only ties, and there is a win",
            (GameValue::Win, GameValue::AtLeastTie) => "That holds, but is not proven to win",
            (_, GameValue::Tie | GameValue::AtLeastTie) => "Yes, that holds",
            (_, GameValue::AtMostTie) => "That does not win, and may lose",
            (GameValue::Loss, GameValue::Loss) => "That loses, as every move does here",
            (_, GameValue::Loss) => "No, that loses",
        };
        Heading::news(status, self.outlook())
    }

    /// On a move of a win that is being shown.
    fn step_of_win(&self) -> Heading {
        let shown = self.variations.shown();
        let last = shown.position().to_move().opponent();
        let played = shown.last_move().map(name).unwrap_or_default();
        let was_forced = forced_block(&shown.positions()[shown.cursor() - 1]).is_some();
        let verb = if was_forced { "blocks at" } else { "plays" };
        Heading::news(
            format!("{last} {verb} {played}"),
            self.threat().unwrap_or_else(|| self.outlook()),
        )
    }

    /// What the last move threatens, if it forces a block.
    fn threat(&self) -> Option<String> {
        let position = self.variations.shown().position();
        let blocker = position.to_move();
        let (block, _) = forced_block(&position)?;
        Some(if threat_count(&position, blocker.opponent()) > 1 {
            format!("That makes two threats at once, and {blocker} can stop only one.")
        } else {
            format!("That threatens {}, so {blocker} must block at {}.", goal(P::KIND), name(block))
        })
    }

    /// A double threat is how a game is seen to be lost, so it is pointed out.
    fn double_threat(&self) -> Option<String> {
        let position = self.variations.shown().position();
        self.threat().filter(|_| threat_count(&position, position.to_move().opponent()) > 1)
    }
}
