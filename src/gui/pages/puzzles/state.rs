//! The puzzle that is open on one board: choosing it, counting it and moving on to the next.

use fastrand::Rng;
use jiff::civil::Date;

use super::own_games::OwnPuzzleSearch;
use crate::engine::Searchable;
use crate::gui::context::ViewContext;
use crate::gui::model::ModelUpdate;
use crate::gui::sounds::Sound;
use crate::gui::wording::taken;
use crate::puzzles::{
    AttemptResult, AttemptStatus, PuzzleAttempt, PuzzleProgress, PuzzleTopic, make, of_the_day,
    tutorial,
};

/// Long enough to see whose move was whose.
const REPLY_SECONDS: f64 = 0.5;

pub(super) struct PuzzleState<P: Searchable> {
    /// `None` until the page is first shown on this board.
    pub(super) topic: Option<PuzzleTopic>,
    /// `None` if the topic has no puzzle to set.
    pub(super) attempt: Option<PuzzleAttempt<P>>,
    pub(super) own_games: OwnPuzzleSearch<P>,
    /// A puzzle counts once, however often it is started again.
    is_counted: bool,
    /// The puzzles that were open in other topics, each with whether it has been counted.
    set_aside: Vec<(PuzzleTopic, PuzzleAttempt<P>, bool)>,
    reply_time: Option<f64>,
    /// The date when the page was last shown on this board.
    last_seen: Option<Date>,
    rng: Rng,
}

impl<P: Searchable> PuzzleState<P> {
    pub(super) fn new(own_games: OwnPuzzleSearch<P>, rng: Rng) -> Self {
        PuzzleState {
            topic: None,
            attempt: None,
            own_games,
            is_counted: false,
            set_aside: Vec::new(),
            reply_time: None,
            last_seen: None,
            rng,
        }
    }

    pub(super) fn collect_work(&mut self, cx: &mut ViewContext) {
        self.own_games.follow(cx);
        // Another page may have asked for a topic, as How to play does.
        if self.topic.is_some()
            && let Some(topic) = cx.model.progress.topics[P::KIND as usize]
        {
            self.switch_to(topic, cx);
        }
        let today = cx.today();
        let is_new_day = self.last_seen.replace(today) != Some(today);
        match self.topic {
            None => self.open(PuzzleTopic::first(P::KIND, &cx.model.progress, today), cx),
            Some(PuzzleTopic::OwnGames) if self.attempt.is_none() => {
                self.choose_puzzle(&cx.model.progress);
            }
            // A puzzle that is under way when the day changes stays until the player leaves it.
            Some(PuzzleTopic::Day(_)) if is_new_day && !self.is_under_way() => {
                self.open(PuzzleTopic::Day(today), cx);
            }
            Some(_) => {}
        }
        self.reply_when_due(cx);
    }

    fn is_under_way(&self) -> bool {
        let is_begun = |at: &PuzzleAttempt<P>| at.game().cursor() > 0 || at.ending().is_some();
        self.attempt.as_ref().is_some_and(is_begun) && !self.is_counted
    }

    fn reply_when_due(&mut self, cx: &mut ViewContext) {
        let waiting =
            self.attempt.as_mut().filter(|at| matches!(at.status(), AttemptStatus::Replying));
        let Some(attempt) = waiting else {
            self.reply_time = None;
            return;
        };
        let now = cx.egui.input(|input| input.time);
        let due = *self.reply_time.get_or_insert(now + REPLY_SECONDS);
        if now >= due {
            attempt.show_reply();
            cx.send(Sound::Move);
            self.reply_time = None;
        } else {
            cx.egui.request_repaint_after_secs((due - now) as f32);
        }
    }

    /// Goes to a topic of the list. The present puzzle is kept as it is, for a return.
    pub(super) fn switch_to(&mut self, topic: PuzzleTopic, cx: &mut ViewContext) {
        if self.topic.is_some_and(|open| open.is_listed_with(topic)) {
            return;
        }
        if let Some((open, attempt)) = self.topic.zip(self.attempt.take()) {
            self.set_aside.push((open, attempt, self.is_counted));
        }
        self.open(topic, cx);
    }

    /// Ends the present puzzle, and takes up one from `topic`.
    fn open(&mut self, topic: PuzzleTopic, cx: &mut ViewContext) {
        let mut progress = self.count(cx);
        let index = self.set_aside.iter().position(|(kept, ..)| kept.is_listed_with(topic));
        match index.map(|index| self.set_aside.remove(index)) {
            // Yesterday's puzzle of the day is not brought back.
            Some((kept, attempt, is_counted))
                if kept == topic || !matches!(kept, PuzzleTopic::Day(_)) =>
            {
                (self.topic, self.attempt, self.is_counted) =
                    (Some(kept), Some(attempt), is_counted);
            }
            _ => {
                self.topic = Some(topic);
                self.choose_puzzle(&progress);
            }
        }
        progress.topics[P::KIND as usize] = self.topic;
        cx.send(ModelUpdate::Progress(progress));
        cx.clear_notice();
    }

    pub(super) fn next(&mut self, cx: &mut ViewContext) {
        if let Some(topic) = self.topic
            && self.can_move_on(&cx.model.progress)
        {
            self.open(topic.next(P::KIND, &cx.model.progress, cx.today()), cx);
        }
    }

    /// Goes back a step of the tutorial.
    pub(super) fn back(&mut self, cx: &mut ViewContext) {
        if let Some(PuzzleTopic::Tutorial(step @ 1..)) = self.topic {
            self.open(PuzzleTopic::Tutorial(step - 1), cx);
        }
    }

    /// A step of the tutorial has to be done once, and any other puzzle can be left.
    pub(super) fn can_move_on(&self, progress: &PuzzleProgress) -> bool {
        match self.topic {
            Some(PuzzleTopic::Tutorial(step)) => step < progress.tutorial_steps[P::KIND as usize],
            _ => self.attempt.is_some(),
        }
    }

    fn choose_puzzle(&mut self, progress: &PuzzleProgress) {
        let puzzle = match self.topic {
            Some(PuzzleTopic::Tutorial(step)) => tutorial::steps(P::KIND)[step].puzzle(),
            Some(PuzzleTopic::Day(day)) => of_the_day(day),
            Some(PuzzleTopic::Practice(kind)) => {
                make(&kind.spec(progress.of(kind).step), &mut self.rng)
            }
            Some(PuzzleTopic::OwnGames) => {
                self.own_games.after(self.attempt.as_ref().map(PuzzleAttempt::puzzle), progress)
            }
            None => None,
        };
        self.attempt = puzzle.map(PuzzleAttempt::new);
        self.is_counted = false;
    }

    /// Here a chosen place means "this is my answer", and once the puzzle is solved, "go on".
    pub(super) fn choose(&mut self, place: P::Move, cx: &mut ViewContext) {
        let Some(attempt) = &mut self.attempt else { return };
        cx.clear_notice();
        match attempt.status() {
            AttemptStatus::Solved => return self.next(cx),
            AttemptStatus::Missed(_) => attempt.take_back(),
            AttemptStatus::Replying => return,
            AttemptStatus::Solving => {}
        }
        if attempt.play(place).is_err() {
            cx.notify(taken(P::KIND));
        } else if let AttemptStatus::Solved = attempt.status() {
            self.count(cx);
            cx.send(Sound::Solved);
        } else {
            cx.send(Sound::Move);
        }
    }

    /// Asks for the present puzzle to be counted. Returns the progress as it will then be.
    fn count(&mut self, cx: &mut ViewContext) -> PuzzleProgress {
        let mut progress = cx.model.progress.clone();
        let (Some(topic), Some(attempt)) = (self.topic, &self.attempt) else { return progress };
        let Some(ending) = attempt.ending() else { return progress };
        if self.is_counted {
            return progress;
        }
        match topic {
            PuzzleTopic::Practice(kind) => progress.note(kind, ending),
            _ if ending == AttemptResult::GivenUp => {}
            PuzzleTopic::Tutorial(step) => {
                let done = &mut progress.tutorial_steps[P::KIND as usize];
                *done = (step + 1).max(*done);
            }
            PuzzleTopic::Day(day) => progress.note_day(P::KIND, day, cx.today()),
            PuzzleTopic::OwnGames => progress.note_found(&attempt.puzzle().position),
        }
        self.is_counted = true;
        cx.send(ModelUpdate::Progress(progress.clone()));
        progress
    }
}
