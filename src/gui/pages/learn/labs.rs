//! The lab that the teacher sets. It gives the language of all code, and the lessons that come first.

use egui::Ui;

use super::lesson::Lesson;
use crate::gui::context::ViewContext;
use crate::gui::style::{BODY_TEXT, GAP, Palette};
use crate::gui::widgets::{Button, Text, dialog};
use crate::notation::CodeLanguage;
use crate::words::{Message, msg};

/// The names of a lab's lessons, in the order in which to teach them. Each lab has its own language.
fn lessons_of(lab: CodeLanguage) -> &'static [&'static str] {
    match lab {
        CodeLanguage::Python | CodeLanguage::Java => &["array", "display", "turns", "check"],
        CodeLanguage::Cpp | CodeLanguage::Rust => &["array", "clicks"],
    }
}

/// A lesson's place among the tabs. Those that the lab does not need come last.
pub(super) fn rank(lesson: &dyn Lesson, lab: CodeLanguage) -> usize {
    lessons_of(lab).iter().position(|&name| name == lesson.name()).unwrap_or(usize::MAX)
}

fn title(lab: CodeLanguage) -> Message {
    let language = lab.name();
    match lab {
        CodeLanguage::Python | CodeLanguage::Java => msg!("lab-in-console", language),
        CodeLanguage::Cpp => msg!("lab-with-mouse", language),
        CodeLanguage::Rust => msg!("lab-this-program", language),
    }
}

/// The button that opens the dialog.
pub(super) fn lab_button(lab: CodeLanguage) -> Button {
    let words = |lab: CodeLanguage| msg!("lab-button", language = lab.name());
    Button::new(words(lab)).room_for(CodeLanguage::ALL.map(words))
}

/// Returns whether the dialog is still open.
pub(super) fn ask_for_lab(lessons: &[&dyn Lesson], cx: &mut ViewContext) -> bool {
    dialog(cx.egui, "lab", msg!("lab-question"), |ui| {
        Text::new(msg!("lab-explanation"), BODY_TEXT).left().show(ui);
        for lab in CodeLanguage::ALL {
            if show_lab(ui, lab, lab == cx.model.settings.code_language, lessons) {
                cx.change_settings(|settings| settings.code_language = lab);
                ui.close();
            }
        }
    })
}

/// A button, with the titles of the lab's lessons under it. Returns whether it was pressed.
fn show_lab(ui: &mut Ui, lab: CodeLanguage, is_current: bool, lessons: &[&dyn Lesson]) -> bool {
    let button = Button::new(title(lab));
    let is_pressed = if is_current { button.primary() } else { button }.show(ui);
    let named = |&name: &&str| lessons.iter().find(|lesson| lesson.name() == name);
    let titles = lessons_of(lab).iter().filter_map(named).map(|lesson| lesson.title());
    ui.add_space(-GAP / 2.0);
    Text::small(Message::list(titles)).colour(Palette::of(ui).muted).show(ui);
    ui.add_space(GAP / 2.0);
    is_pressed
}
