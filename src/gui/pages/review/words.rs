//! What Review says about the position on the board.

use crate::engine::{GameValue, Searchable, Verdict, forced_block, threat_count};
use crate::gui::widgets::Heading;
use crate::gui::wording::{PlayerTitle, about_block, outlook};
use crate::players::Lineup;
use crate::review::{
    KnownValues, Mistake, MistakeKind, ProvenOutcome, RetryStatus, ReviewState, TurningPoint,
    VariationKind,
};
use crate::rules::{Outcome, Place};
use crate::words::{Audience, Message, msg, place_name};

pub(super) struct ReviewText<'a, P: Searchable> {
    pub(super) state: &'a ReviewState<P>,
    pub(super) values: &'a KnownValues<P>,
    pub(super) lineup: &'a Lineup,
}

fn name<M: Place>(place: M) -> Message {
    place_name(place.into_any(), Audience::Child)
}

/// As it stands in the list of moves.
pub(super) fn mistake_name(kind: MistakeKind) -> Message {
    match kind {
        MistakeKind::MissedWin { .. } => msg!("move-missed-win"),
        MistakeKind::MissedBlock => msg!("move-missed-block"),
        MistakeKind::AllowedFork => msg!("move-allowed-fork"),
        MistakeKind::AllowedForcedWin { .. } => msg!("move-allowed-win"),
    }
}

impl<P: Searchable> ReviewText<'_, P> {
    pub(super) fn heading(&self) -> Heading {
        if self.state.is_opening() {
            return Heading::news(msg!("review-searching"), msg!("review-searching-advice"));
        }
        let mut heading = if let Some(place) = self.state.hint() {
            Heading::news(msg!("review-hint", place = name(place)), self.aim_of_better_move(place))
        } else if let Some((index, status)) = self.state.retry(self.values) {
            self.retry(index, status)
        } else if let Some(index) = self.state.shown_move() {
            self.move_of_game(index)
        } else if self.state.variations().shown_kind() == VariationKind::Played {
            Heading::news(msg!("review-start"), self.outlook())
        } else {
            self.move_of_side_line()
        };
        if self.state.awaits_answer() {
            heading.message = msg!("working");
        }
        heading
    }

    /// The verdict on the position after this many moves of the line that is shown.
    fn verdict(&self, count: usize) -> Verdict {
        self.values.verdicts(self.state.variations().shown())[count]
    }

    fn outlook(&self) -> Message {
        let shown = self.state.variations().shown();
        match shown.position().outcome() {
            Some(Outcome::Win(winner)) => msg!("review-has-line", winner, board = P::KIND),
            Some(Outcome::Tie) => msg!("review-tie"),
            None => outlook(&shown.position(), self.verdict(shown.cursor()))
                .unwrap_or_else(|| msg!("working")),
        }
    }

    fn move_of_game(&self, index: usize) -> Heading {
        if let Some(mistake) = self.state.mistake_at(index) {
            return Heading::news(self.mistake_status(mistake), self.mistake_reason(mistake));
        }
        let game = self.state.variations().played();
        let (count, mover) = (index + 1, game.positions()[index].to_move());
        if self.values.drops(game).contains(&index) {
            let status = match self.verdict(count).value {
                GameValue::Win => msg!("review-fell-behind", count, mover),
                _ => msg!("review-lost-lead", count, mover),
            };
            return Heading::news(status, self.outlook());
        }
        // A game with no mistake to open on says so at its end.
        let sums_up = count == game.moves().len() && self.state.main_mistake().is_none();
        if sums_up && self.values.turning_point(game) == TurningPoint::Never {
            return self.no_mistake();
        }
        Heading::news(
            msg!("review-move", count, mover, place = name(game.moves()[index])),
            self.double_threat().unwrap_or_else(|| self.outlook()),
        )
    }

    fn mistake_status(&self, mistake: &Mistake<P>) -> Message {
        let (who, name) = match PlayerTitle::of(self.lineup, mistake.position.to_move()) {
            PlayerTitle::You => ("you", String::new()),
            PlayerTitle::Computer => ("computer", String::new()),
            PlayerTitle::Named(name) => ("named", name),
        };
        match mistake.kind {
            MistakeKind::MissedWin { .. } => msg!("mistake-missed-win", who, name),
            MistakeKind::MissedBlock => msg!("mistake-missed-block", who, name),
            MistakeKind::AllowedFork => msg!("mistake-allowed-fork", who, name),
            MistakeKind::AllowedForcedWin { .. } => msg!("mistake-allowed-win", who, name),
        }
    }

    fn mistake_reason(&self, mistake: &Mistake<P>) -> Message {
        let (count, mover) = (mistake.index + 1, mistake.position.to_move());
        let (other, place) = (mover.opponent(), name(mistake.chain[0]));
        match mistake.kind {
            MistakeKind::MissedWin { moves: 1 } => msg!("reason-missed-line", count, mover),
            MistakeKind::MissedWin { moves: 2 } => msg!("reason-missed-fork", count, mover, place),
            MistakeKind::MissedWin { moves } => {
                msg!("reason-missed-chain", count, mover, place, moves)
            }
            MistakeKind::MissedBlock => {
                let reason = msg!("reason-missed-block", count, other, board = P::KIND);
                let is_lost = self.verdict(mistake.index).value == GameValue::Loss;
                Message::join(
                    [reason].into_iter().chain(is_lost.then(|| msg!("reason-only-delays"))),
                    " ",
                )
            }
            MistakeKind::AllowedFork => msg!("reason-allowed-fork", count, other, place),
            MistakeKind::AllowedForcedWin { moves } => {
                msg!("reason-allowed-win", count, other, moves)
            }
        }
    }

    fn no_mistake(&self) -> Heading {
        match ProvenOutcome::of(self.verdict(0), self.state.variations().played().start().to_move())
        {
            ProvenOutcome::Wins(winner) => Heading::news(
                msg!("review-no-simple-mistake", loser = winner.opponent()),
                msg!("review-won-from-start", winner),
            ),
            _ => Heading::news(msg!("review-no-mistake"), msg!("review-no-mistake-reason")),
        }
    }

    fn retry(&self, index: usize, status: RetryStatus) -> Heading {
        let mover = self.state.variations().played().positions()[index].to_move();
        let kind = self.state.mistake_at(index).map(|mistake| mistake.kind);
        let words = match (status, kind) {
            (RetryStatus::Asking, _) => {
                return Heading::news(
                    msg!("review-try", count = index + 1, mover),
                    msg!("review-pick", board = P::KIND),
                );
            }
            (_, None) => self.value_of_try(index),
            (RetryStatus::Found, Some(MistakeKind::MissedWin { .. })) => msg!("try-wins"),
            (RetryStatus::Found, Some(MistakeKind::MissedBlock)) => msg!("try-blocks"),
            (RetryStatus::Found, Some(_)) => msg!("try-stops-it"),
            _ if self.verdict(index + 1).value == GameValue::Loss => msg!("try-wins-less-directly"),
            _ => msg!("wrong"),
        };
        if status == RetryStatus::Found {
            let shown = self.state.variations().shown();
            let drops = self.values.drops(shown);
            let better = drops.contains(&index).then(|| msg!("try-not-best"));
            let message = Message::join(
                [self.aim_of_better_move(shown.moves()[index])].into_iter().chain(better),
                " ",
            );
            Heading { winner: Some(mover), ..Heading::news(words, message) }
        } else {
            Heading::news(words, msg!("review-pick-another", mover, board = P::KIND))
        }
    }

    /// What a hint or a found move does. Against a threat it is said in the words of Puzzles, since the
    /// value of the whole game would hide that the move was right.
    fn aim_of_better_move(&self, place: P::Move) -> Message {
        let retried =
            self.state.retry(self.values).and_then(|(index, _)| self.state.mistake_at(index));
        let Some(mistake) = retried else {
            return self.outlook();
        };
        match (mistake.kind, mistake.position.after(place)) {
            (MistakeKind::MissedWin { .. }, _) | (_, Err(_)) => self.outlook(),
            (MistakeKind::MissedBlock, Ok(after)) => about_block(&after),
            (_, Ok(after)) => msg!("try-no-quick-win", other = after.to_move()),
        }
    }

    /// On a try in place of a move that only the search can judge.
    fn value_of_try(&self, index: usize) -> Message {
        let had = self.verdict(index).value;
        let has = self.verdict(index + 1).value.for_opponent();
        match (had, has) {
            (_, GameValue::Unknown) => msg!("try-checking"),
            (_, GameValue::Win) => msg!("try-wins"),
            (GameValue::Win, GameValue::Tie) => msg!("try-only-ties"),
            (GameValue::Win, GameValue::AtLeastTie) => msg!("try-holds-unproven"),
            (_, GameValue::Tie | GameValue::AtLeastTie) => msg!("try-holds"),
            (_, GameValue::AtMostTie) => msg!("try-may-lose"),
            (GameValue::Loss, GameValue::Loss) => msg!("try-all-lose"),
            (_, GameValue::Loss) => msg!("try-loses"),
        }
    }

    fn move_of_side_line(&self) -> Heading {
        let shown = self.state.variations().shown();
        let mover = shown.position().to_move().opponent();
        let place = shown.last_move().map_or(Message::EMPTY, name);
        let block = forced_block(&shown.positions()[shown.cursor() - 1]).map(|(block, _)| block);
        let status = if block == shown.last_move() {
            msg!("review-blocks", mover, place)
        } else {
            msg!("review-plays", mover, place)
        };
        Heading::news(status, Message::join(self.threat().into_iter().chain([self.outlook()]), " "))
    }

    /// What the last move threatens, if it forces a block.
    fn threat(&self) -> Option<Message> {
        let position = self.state.position();
        let blocker = position.to_move();
        let (block, _) = forced_block(&position)?;
        Some(if threat_count(&position, blocker.opponent()) > 1 {
            msg!("review-two-threats", blocker)
        } else {
            msg!("review-threat", blocker, place = name(block))
        })
    }

    /// A double threat is how a game is seen to be lost, so it is pointed out.
    fn double_threat(&self) -> Option<Message> {
        let position = self.state.position();
        self.threat().filter(|_| threat_count(&position, position.to_move().opponent()) > 1)
    }
}
