//! The choices that are kept from one start to the next.

use std::path::PathBuf;

use crate::notation::CodeLanguage;
use crate::words::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum PageName {
    #[default]
    Play,
    Puzzles,
    Learn,
}

/// How large the text is, beside the size that suits the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TextSize {
    percent: u16,
}

impl TextSize {
    pub(crate) const USUAL: TextSize = TextSize { percent: 100 };
    const STEPS: [u16; 6] = [80, 90, 100, 115, 130, 150];

    /// The nearest size that is on offer.
    pub(crate) fn near(percent: u16) -> TextSize {
        let nearest = Self::STEPS.into_iter().min_by_key(|step| step.abs_diff(percent));
        nearest.map_or(TextSize::USUAL, |percent| TextSize { percent })
    }

    pub(crate) fn percent(self) -> u16 {
        self.percent
    }

    /// The next size up, or this one if it is the largest.
    pub(crate) fn larger(self) -> TextSize {
        let next = Self::STEPS.into_iter().find(|&step| step > self.percent);
        next.map_or(self, |percent| TextSize { percent })
    }

    pub(crate) fn smaller(self) -> TextSize {
        let next = Self::STEPS.into_iter().rfind(|&step| step < self.percent);
        next.map_or(self, |percent| TextSize { percent })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) theme: ThemeChoice,
    pub(crate) text_size: TextSize,
    pub(crate) motion: bool,
    pub(crate) sound: bool,
    pub(crate) show_threats: bool,
    pub(crate) page: PageName,
    /// The name of the lesson that Learn shows.
    pub(crate) lesson: String,
    pub(crate) code_language: CodeLanguage,
    /// `None` until one is chosen in the menu.
    pub(crate) language: Option<Language>,
    /// The place of the window is not kept, since that screen may be gone.
    pub(crate) window_size: Option<[f32; 2]>,
    /// The folders of results that Grade showed, the latest first.
    pub(crate) recent_classes: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: ThemeChoice::System,
            text_size: TextSize::USUAL,
            motion: true,
            sound: true,
            show_threats: true,
            page: PageName::Play,
            lesson: "array".to_owned(),
            code_language: CodeLanguage::Python,
            language: None,
            window_size: None,
            recent_classes: Vec::new(),
        }
    }
}
