//! What Review says about the position on the board.

use crate::engine::{GameValue, Verdict, forced_block, threat_count};
use crate::gui::widgets::Heading;
use crate::gui::wording::{WinLength, outlook, unknown};
use crate::review::{KnownValues, ProvenOutcome, TurningPoint, VariationKind, Variations};
use crate::rules::{Outcome, Place, Position};
use crate::words::{Audience, Message, msg, place_name};

pub(crate) struct ReviewText<'a, P: Position> {
    pub(crate) variations: &'a Variations<P>,
    pub(crate) values: &'a KnownValues<P>,
    pub(crate) turning_point: TurningPoint,
    pub(crate) is_searching: bool,
}

fn name<M: Place>(place: M) -> Message {
    place_name(place.into_any(), Audience::Child)
}

impl<P: Position> ReviewText<'_, P> {
    /// The verdict on the position after this many moves of the line that is shown.
    fn verdict(&self, count: usize) -> Verdict {
        self.values.verdicts(self.variations.shown())[count]
    }

    fn outlook(&self) -> Message {
        let shown = self.variations.shown();
        match shown.position().outcome() {
            Some(Outcome::Win(winner)) => msg!("review-has-line", winner, board = P::KIND),
            Some(Outcome::Tie) => msg!("review-tie"),
            None => outlook(&shown.position(), self.verdict(shown.cursor()))
                .unwrap_or_else(|| unknown(self.is_searching)),
        }
    }

    pub(crate) fn searching() -> Heading {
        Heading::news(msg!("review-searching"), msg!("review-searching-advice"))
    }

    /// `answer` is the best move here, if it has been asked for.
    pub(crate) fn heading(&self, answer: Option<P::Move>) -> Heading {
        let shown = self.variations.shown();
        let count = shown.cursor();
        if let Some(place) = answer {
            return Heading::news(msg!("review-best", place = name(place)), self.outlook());
        }
        match (self.variations.shown_kind(), self.turning_point) {
            (VariationKind::Win { .. }, _) => self.step_of_win(),
            (VariationKind::Tried, _) => self.judgement(),
            (VariationKind::Played, TurningPoint::Mistake(index)) if count == index + 1 => {
                self.mistake()
            }
            (VariationKind::Played, TurningPoint::Unproven(index)) if count == index + 1 => {
                Heading::news(
                    msg!("review-decided", count),
                    Message::join([self.outlook(), msg!("review-earlier-unknown")], " "),
                )
            }
            (VariationKind::Played, TurningPoint::Unproven(index)) if count == index => {
                Heading::news(
                    msg!("review-better-unknown", count = count + 1),
                    msg!("review-better-unknown-advice"),
                )
            }
            (VariationKind::Played, TurningPoint::Mistake(index)) if count == index => {
                Heading::news(
                    msg!("review-try", count = count + 1, mover = shown.position().to_move()),
                    msg!("review-pick", board = P::KIND),
                )
            }
            (VariationKind::Played, TurningPoint::Never) if count > 0 && !shown.can_redo() => {
                self.no_mistake()
            }
            (VariationKind::Played, TurningPoint::NothingProven) if !shown.can_redo() => {
                Heading::news(msg!("review-unproven"), msg!("review-unproven-reason"))
            }
            _ => match shown.last_move() {
                Some(place) => {
                    let mover = shown.position().to_move().opponent();
                    let message = self.double_threat().unwrap_or_else(|| self.outlook());
                    Heading::news(msg!("review-move", count, mover, place = name(place)), message)
                }
                None => Heading::news(msg!("review-start"), self.outlook()),
            },
        }
    }

    /// Just after the move that decided the game.
    fn mistake(&self) -> Heading {
        let count = self.variations.shown().cursor();
        let verdict = self.verdict(count);
        let opponent = self.variations.shown().position().to_move();
        let question = msg!("review-find-better", count);
        if verdict.value == GameValue::Tie {
            let message = Message::join(
                [msg!("review-could-have-won", mover = opponent.opponent()), question],
                " ",
            );
            return Heading::news(msg!("review-missed-win", count), message);
        }
        let consequence = match WinLength::of(verdict, P::KIND) {
            WinLength::Unknown => msg!("review-forced-win", opponent),
            WinLength::Exactly(moves) => msg!("review-forced-win-in", opponent, moves),
            WinLength::AtMost(moves) => msg!("review-forced-win-within", opponent, moves),
        };
        let is_over = self
            .variations
            .played()
            .positions()
            .last()
            .is_some_and(|last| last.outcome().is_some());
        let status = if is_over {
            msg!("review-lost", count, mover = opponent.opponent())
        } else {
            msg!("review-mistake", count, mover = opponent.opponent())
        };
        Heading::news(status, Message::join([consequence, question], " "))
    }

    fn no_mistake(&self) -> Heading {
        match ProvenOutcome::of(self.verdict(0), self.variations.played().start().to_move()) {
            ProvenOutcome::Wins(winner) => Heading::news(
                msg!("review-never-let-go", winner),
                msg!("review-never-let-go-reason", winner),
            ),
            _ => Heading::news(msg!("review-no-mistake"), msg!("review-no-mistake-reason")),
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
                msg!("try-checking")
            }
            (_, GameValue::Unknown) => msg!("try-unknown"),
            (_, GameValue::Win) => msg!("try-wins"),
            (GameValue::Win, GameValue::Tie) => msg!("try-only-ties"),
            (GameValue::Win, GameValue::AtLeastTie) => msg!("try-holds-unproven"),
            (_, GameValue::Tie | GameValue::AtLeastTie) => msg!("try-holds"),
            (_, GameValue::AtMostTie) => msg!("try-may-lose"),
            (GameValue::Loss, GameValue::Loss) => msg!("try-all-lose"),
            (_, GameValue::Loss) => msg!("try-loses"),
        };
        Heading::news(status, self.outlook())
    }

    /// On a move of a win that is being shown.
    fn step_of_win(&self) -> Heading {
        let shown = self.variations.shown();
        let mover = shown.position().to_move().opponent();
        let place = shown.last_move().map_or(Message::EMPTY, name);
        let was_forced = forced_block(&shown.positions()[shown.cursor() - 1]).is_some();
        let status = if was_forced {
            msg!("review-blocks", mover, place)
        } else {
            msg!("review-plays", mover, place)
        };
        Heading::news(status, self.threat().unwrap_or_else(|| self.outlook()))
    }

    /// What the last move threatens, if it forces a block.
    fn threat(&self) -> Option<Message> {
        let position = self.variations.shown().position();
        let blocker = position.to_move();
        let (block, _) = forced_block(&position)?;
        Some(if threat_count(&position, blocker.opponent()) > 1 {
            msg!("review-two-threats", blocker)
        } else {
            msg!("review-threat", blocker, board = P::KIND, place = name(block))
        })
    }

    /// A double threat is how a game is seen to be lost, so it is pointed out.
    fn double_threat(&self) -> Option<Message> {
        let position = self.variations.shown().position();
        self.threat().filter(|_| threat_count(&position, position.to_move().opponent()) > 1)
    }
}
