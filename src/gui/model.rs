//! The data that every page shares. Pages read it, and only the App changes it.

use std::sync::mpsc::Sender;

use egui::Context;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::computer::{Computer, EngineEvent};
use super::sounds::Sound;
use super::{style, wording};
use crate::engine::grid::Menace;
use crate::history::History;
use crate::play::{Action, PlayState};
use crate::puzzles::PuzzleProgress;
use crate::rules::Diagram;
use crate::settings::{PageName, Settings};
use crate::storage::{AppState, LoadedData, Store};
use crate::words::{Language, Message, msg};

pub(super) struct Model {
    /// The game that is being played, its players, and the games before it.
    pub(super) play: PlayState,
    pub(super) settings: Settings,
    /// The language of the window.
    pub(super) language: Language,
    pub(super) menace: Menace,
    pub(super) progress: PuzzleProgress,
    pub(super) computer: Computer,
    /// A short answer to what the user just did, which a page shows under its status.
    pub(super) notice: Option<Message>,
    /// A board that no game reaches. Some lessons can show it in place of the game.
    pub(super) inspected: Option<Diagram>,
    /// Tells the date where the player is. A test can put another function in its place.
    pub(super) calendar: fn() -> Date,
    store: Store,
    speaker: Sender<Sound>,
}

/// A change to the model that leaves the game as it is.
pub(super) enum ModelUpdate {
    Settings(Settings),
    Language(Language),
    Menace(Box<Menace>),
    Progress(PuzzleProgress),
    Notice(Option<Message>),
    FindHint,
    /// Play the hint that is being looked for, as soon as it is found.
    PlayHint,
}

impl Model {
    pub(super) fn new(
        store: Store,
        LoadedData { state, games }: LoadedData,
        seed: Option<u64>,
        language: Language,
        speaker: Sender<Sound>,
    ) -> Model {
        Model {
            play: PlayState::with(state.play, History::with(games, state.history_meta)),
            settings: state.settings,
            language,
            menace: state.menace,
            progress: state.progress,
            computer: Computer::new(seed),
            notice: None,
            inspected: None,
            calendar: || Timestamp::now().to_zoned_datetime(TimeZone::system()).date(),
            store,
            speaker,
        }
    }

    /// Changes the game and saves it. If the action is refused, the notice says why.
    pub(super) fn apply(&mut self, action: Action) {
        if matches!(action, Action::NewGame | Action::GoFirst(_) | Action::Challenge(_)) {
            self.computer.games_started += 1;
        }
        // The inspected board stays until the user turns to the game.
        if !matches!(action, Action::ComputerPlays(..) | Action::TakeHelp) {
            self.inspected = None;
        }
        let is_move = matches!(action, Action::Play(_) | Action::ComputerPlays(..));
        match self.play.apply(action, Timestamp::now()) {
            Ok(()) => {
                self.notice = None;
                self.computer.follow(&self.play);
                self.save();
                if is_move {
                    self.sound(Sound::of_last_move(&self.play, self.settings.show_threats));
                }
            }
            Err(refusal) => self.notice = wording::refusal(refusal, &self.play),
        }
    }

    pub(super) fn sound(&self, sound: Sound) {
        if self.settings.sound {
            // If nothing is listening, the game is silent.
            let _ = self.speaker.send(sound);
        }
    }

    pub(super) fn update(&mut self, ctx: &Context, update: ModelUpdate) {
        match update {
            ModelUpdate::Settings(settings) => {
                style::apply_settings(ctx, &settings);
                if settings.lesson != self.settings.lesson {
                    self.notice = None;
                }
                self.settings = settings;
                self.save();
            }
            ModelUpdate::Language(language) => {
                self.language = language;
                self.settings.language = Some(language);
                self.save();
            }
            ModelUpdate::Menace(menace) => {
                self.menace = *menace;
                self.save();
            }
            ModelUpdate::Progress(progress) => {
                self.progress = progress;
                self.save();
            }
            ModelUpdate::Notice(notice) => self.notice = notice,
            ModelUpdate::FindHint => self.computer.request_hint(ctx, &self.play),
            ModelUpdate::PlayHint => self.computer.play_hint_when_found(),
        }
    }

    /// Plays the computer's move once it is ready. Returns the problems that the user must be told.
    pub(super) fn collect_work(&mut self, ctx: &Context) -> Vec<Message> {
        let mut problems = Vec::new();
        if let Some(event) = self.computer.collect(ctx, &self.play) {
            ctx.request_repaint();
            match event {
                EngineEvent::Move(action) => self.apply(action),
                EngineEvent::NoMove(cause) => {
                    // Without the pause it would try again, and fail again, for ever.
                    self.apply(Action::Pause);
                    problems.push(msg!("problem-no-move", cause));
                }
                EngineEvent::NoHint(cause) => problems.push(msg!("problem-no-hint", cause)),
            }
        }
        problems.extend(self.store.problem());
        problems
    }

    /// Clears everything but the settings, for the next class.
    pub(super) fn reset(&mut self) {
        self.menace = Menace::default();
        self.progress = PuzzleProgress::default();
        self.settings.page = PageName::default();
        // The next class must not find the last one's grades one press away.
        self.settings.recent_classes.clear();
        self.apply(Action::Reset);
        self.computer.games_started = 0;
    }

    pub(super) fn save(&mut self) {
        let state = AppState {
            play: self.play.snapshot().clone(),
            history_meta: self.play.history().meta().clone(),
            settings: self.settings.clone(),
            menace: self.menace.clone(),
            progress: self.progress.clone(),
        };
        self.store.save(state, self.play.take_changes());
    }

    /// Waits until the last change is on the disk.
    pub(super) fn close(&mut self) {
        self.store.close();
    }
}
