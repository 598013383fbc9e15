//! The choices that are kept from one start to the next.

use serde::{Deserialize, Serialize};

use crate::notation::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lesson {
    #[default]
    Array,
    Clicks,
    Check,
    Values,
    Minimax,
    Menace,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) theme: ThemeChoice,
    pub(crate) motion: bool,
    pub(crate) show_threats: bool,
    /// Whether Learn is open, and not Play.
    pub(crate) learning: bool,
    pub(crate) lesson: Lesson,
    pub(crate) language: Language,
    /// The place of the window is not kept, since that screen may be gone.
    pub(crate) window_size: Option<[f32; 2]>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: ThemeChoice::System,
            motion: true,
            show_threats: true,
            learning: false,
            lesson: Lesson::Array,
            language: Language::Python,
            window_size: None,
        }
    }
}

impl Settings {
    pub(crate) fn open_lesson(&self) -> Option<Lesson> {
        self.learning.then_some(self.lesson)
    }
}
