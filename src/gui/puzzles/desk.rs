//! The puzzle that is being worked on, on one board: setting it, counting it and moving on.

use egui::Context;
use fastrand::Rng;
use jiff::civil::Date;

use super::own_games::OwnGames;
use crate::engine::Searchable;
use crate::gui::model::Update;
use crate::gui::play::wording::taken;
use crate::gui::scene::Scene;
use crate::puzzles::{Attempt, Ending, Progress, Stage, Topic, make, of_the_day, tutorial};

/// Long enough to see whose move was whose.
const REPLY_SECONDS: f64 = 0.5;

pub(super) struct Desk<P: Searchable> {
    /// `None` until the page is first shown on this board.
    pub(super) topic: Option<Topic>,
    /// `None` if the topic has no puzzle to set.
    pub(super) attempt: Option<Attempt<P>>,
    pub(super) own_games: OwnGames<P>,
    /// A puzzle counts once, however often it is started again.
    is_counted: bool,
    /// The puzzles that were open in other topics, each with whether it has been counted.
    set_aside: Vec<(Topic, Attempt<P>, bool)>,
    reply_time: Option<f64>,
    /// The date when the page was last shown on this board.
    last_seen: Option<Date>,
    rng: Rng,
}

impl<P: Searchable> Desk<P> {
    pub(super) fn new(own_games: OwnGames<P>, rng: Rng) -> Self {
        Desk {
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

    pub(super) fn collect_work(&mut self, scene: &mut Scene) {
        self.own_games.follow(scene);
        // Another page may have asked for a topic, as How to play does.
        if self.topic.is_some()
            && let Some(topic) = scene.model.progress.topics[P::KIND as usize]
        {
            self.switch_to(topic, scene);
        }
        let today = scene.today();
        let is_new_day = self.last_seen.replace(today) != Some(today);
        match self.topic {
            None => self.open(Topic::first(P::KIND, &scene.model.progress, today), scene),
            Some(Topic::OwnGames) if self.attempt.is_none() => self.set(&scene.model.progress),
            // A puzzle that is under way when the day changes stays until the player leaves it.
            Some(Topic::Day(_)) if is_new_day && !self.is_under_way() => {
                self.open(Topic::Day(today), scene);
            }
            Some(_) => {}
        }
        self.reply_when_due(scene.egui);
    }

    fn is_under_way(&self) -> bool {
        let is_begun = |at: &Attempt<P>| at.game().cursor() > 0 || at.ending().is_some();
        self.attempt.as_ref().is_some_and(is_begun) && !self.is_counted
    }

    fn reply_when_due(&mut self, ctx: &Context) {
        let waiting = self.attempt.as_mut().filter(|at| matches!(at.stage(), Stage::Replying));
        let Some(attempt) = waiting else {
            self.reply_time = None;
            return;
        };
        let now = ctx.input(|input| input.time);
        let due = *self.reply_time.get_or_insert(now + REPLY_SECONDS);
        if now >= due {
            attempt.show_reply();
            self.reply_time = None;
        } else {
            ctx.request_repaint_after_secs((due - now) as f32);
        }
    }

    /// Goes to a topic of the list. The present puzzle is kept as it is, for a return.
    pub(super) fn switch_to(&mut self, topic: Topic, scene: &mut Scene) {
        if self.topic.is_some_and(|open| open.is_listed_with(topic)) {
            return;
        }
        if let Some((open, attempt)) = self.topic.zip(self.attempt.take()) {
            self.set_aside.push((open, attempt, self.is_counted));
        }
        self.open(topic, scene);
    }

    /// Ends the present puzzle, and takes up one from `topic`.
    fn open(&mut self, topic: Topic, scene: &mut Scene) {
        let mut progress = self.count(scene);
        let index = self.set_aside.iter().position(|(kept, ..)| kept.is_listed_with(topic));
        match index.map(|index| self.set_aside.remove(index)) {
            // Yesterday's puzzle of the day is not brought back.
            Some((kept, attempt, is_counted))
                if kept == topic || !matches!(kept, Topic::Day(_)) =>
            {
                (self.topic, self.attempt, self.is_counted) =
                    (Some(kept), Some(attempt), is_counted);
            }
            _ => {
                self.topic = Some(topic);
                self.set(&progress);
            }
        }
        progress.topics[P::KIND as usize] = self.topic;
        scene.send(Update::Progress(progress));
        scene.clear_notice();
    }

    pub(super) fn next(&mut self, scene: &mut Scene) {
        if let Some(topic) = self.topic
            && self.can_move_on(&scene.model.progress)
        {
            self.open(topic.next(P::KIND, &scene.model.progress, scene.today()), scene);
        }
    }

    /// A step of the tutorial has to be done once, and any other puzzle can be left.
    pub(super) fn can_move_on(&self, progress: &Progress) -> bool {
        match self.topic {
            Some(Topic::Tutorial(step)) => step < progress.tutorial_steps,
            _ => self.attempt.is_some(),
        }
    }

    fn set(&mut self, progress: &Progress) {
        let puzzle = match self.topic {
            Some(Topic::Tutorial(step)) => tutorial::STEPS[step].puzzle(),
            Some(Topic::Day(day)) => of_the_day(day),
            Some(Topic::Practice(kind)) => {
                make(&kind.recipe(progress.of(kind).step), &mut self.rng)
            }
            Some(Topic::OwnGames) => {
                self.own_games.after(self.attempt.as_ref().map(Attempt::puzzle), progress)
            }
            None => None,
        };
        self.attempt = puzzle.map(Attempt::new);
        self.is_counted = false;
    }

    /// Here a chosen place means "this is my answer", and once the puzzle is solved, "go on".
    pub(super) fn choose(&mut self, place: P::Move, scene: &mut Scene) {
        let Some(attempt) = &mut self.attempt else { return };
        scene.clear_notice();
        match attempt.stage() {
            Stage::Solved => return self.next(scene),
            Stage::Missed(_) => attempt.take_back(),
            Stage::Solving | Stage::Replying => {}
        }
        if attempt.play(place).is_err() {
            scene.notify(taken(P::KIND));
        } else if let Stage::Solved = attempt.stage() {
            self.count(scene);
        }
    }

    /// Asks for the present puzzle to be counted. Returns the progress as it will then be.
    fn count(&mut self, scene: &mut Scene) -> Progress {
        let mut progress = scene.model.progress.clone();
        let (Some(topic), Some(attempt)) = (self.topic, &self.attempt) else { return progress };
        let Some(ending) = attempt.ending() else { return progress };
        if self.is_counted {
            return progress;
        }
        match topic {
            Topic::Practice(kind) => progress.note(kind, ending),
            _ if ending == Ending::GivenUp => {}
            Topic::Tutorial(step) => {
                progress.tutorial_steps = progress.tutorial_steps.max(step + 1);
            }
            Topic::Day(day) => progress.note_day(day, scene.today()),
            Topic::OwnGames => progress.note_found(&attempt.puzzle().position),
        }
        self.is_counted = true;
        scene.send(Update::Progress(progress.clone()));
        progress
    }
}
