//! The questions of the Grade page, and the welcome that it shows before a class is open.

use std::path::PathBuf;

use egui::{Context, ScrollArea, Ui};

use super::class::OpenClass;
use super::request::{ClassAction, ClassRequest, title_of};
use super::run_question::{RunAnswer, RunQuestion};
use crate::grading::CheckedClass;
use crate::gui::context::{Navigate, ViewContext};
use crate::gui::layout;
use crate::gui::platform::files::file_name;
use crate::gui::style::{BODY_TEXT, GAP, Palette};
use crate::gui::widgets::{Button, ButtonRow, Text, confirm, dialog};
use crate::words::{Message, msg, verbatim};

const MAX_WELCOME_WIDTH: f32 = 680.0;

pub(super) enum GradeDialog {
    /// With the class to show in place of the open one, if it is another.
    Run(Box<RunQuestion>, Option<Box<OpenClass>>),
    Replace(Box<OpenClass>),
    OtherClasses,
    LateWork,
    WhichAssignment(Box<ClassRequest>, Vec<String>),
    WhichColumn(PathBuf, Vec<String>),
    Tell {
        title: Message,
        words: Message,
    },
}

/// What a path was chosen for.
#[derive(Clone, Copy)]
pub(super) enum PathUse {
    Class,
    LateWork,
    Rubric,
    Gradebook,
    Results,
}

pub(super) enum DialogAnswer {
    /// These two open a dialog of the system's, with this title.
    AskForFile(PathUse, Message),
    AskForFolder(PathUse, Message),
    Request(Box<ClassRequest>),
    Show(Box<OpenClass>),
    Run(Box<CheckedClass>, Option<Box<OpenClass>>),
    FillColumn(PathBuf, String),
}

impl GradeDialog {
    /// Returns the dialog if it is still open, and what the teacher answered.
    pub(super) fn show(
        self,
        class: Option<&OpenClass>,
        cx: &ViewContext,
    ) -> (Option<GradeDialog>, Option<DialogAnswer>) {
        let ctx = cx.egui;
        let mut answer = None;
        let is_open = match self {
            GradeDialog::Run(mut question, other) => {
                return match question.ask(ctx, class.is_some_and(OpenClass::hides_names)) {
                    Some(RunAnswer::Run) => {
                        (None, Some(DialogAnswer::Run(Box::new(question.run.checked), other)))
                    }
                    Some(RunAnswer::Cancel) => (None, None),
                    stays_open => {
                        let ask = DialogAnswer::AskForFile(PathUse::Rubric, msg!("rubric-choose"));
                        (Some(GradeDialog::Run(question, other)), stays_open.map(|_| ask))
                    }
                };
            }
            GradeDialog::Replace(other) => {
                return match confirm(
                    ctx,
                    msg!("grade-open-question"),
                    msg!("grade-replaces"),
                    msg!("open"),
                ) {
                    Some(is_confirmed) => (None, is_confirmed.then(|| DialogAnswer::Show(other))),
                    None => (Some(GradeDialog::Replace(other)), None),
                };
            }
            GradeDialog::OtherClasses => {
                dialog(ctx, "classes", msg!("grade-other-classes"), |ui| {
                    answer = show_classes(ui, class, cx);
                    if matches!(answer, Some(DialogAnswer::Request(_))) {
                        ui.close();
                    }
                })
            }
            GradeDialog::LateWork => dialog(ctx, "late work", msg!("grade-add-late"), |ui| {
                paragraph(ui, msg!("grade-late-work"));
                answer = show_choosers(ui, PathUse::LateWork);
            }),
            GradeDialog::WhichAssignment(ref request, ref names) => {
                ask_which(ctx, msg!("grade-which-assignment"), names, |name| {
                    let mut request = request.clone();
                    request.options.assignment = Some(name);
                    answer = Some(DialogAnswer::Request(request));
                })
            }
            GradeDialog::WhichColumn(ref export, ref headings) => {
                ask_which(ctx, msg!("grade-which-column"), headings, |heading| {
                    answer = Some(DialogAnswer::FillColumn(export.clone(), heading));
                })
            }
            GradeDialog::Tell { ref title, ref words } => {
                dialog(ctx, "told", title.clone(), |ui| paragraph(ui, words.clone()))
            }
        };
        (is_open.then_some(self), answer)
    }
}

pub(super) fn show_welcome(ui: &mut Ui, cx: &mut ViewContext) -> Option<DialogAnswer> {
    if layout::below(ui, "footer", |ui| ButtonRow::new([Button::new(msg!("close"))]).pressed(ui))
        .is_some()
    {
        cx.send(Navigate::Back);
    }
    let place = &mut layout::narrowed(&mut layout::card(ui), MAX_WELCOME_WIDTH);
    let show = |ui: &mut Ui| {
        paragraph(ui, msg!("grade-welcome"));
        show_classes(ui, None, cx)
    };
    ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .content_margin(GAP / 2.0)
        .show(place, show)
        .inner
}

fn paragraph(ui: &mut Ui, words: Message) {
    Text::new(words, BODY_TEXT).left().show(ui);
    ui.add_space(GAP);
}

/// The ways to choose a new class, and a button for each earlier one but that which is open.
fn show_classes(ui: &mut Ui, open: Option<&OpenClass>, cx: &ViewContext) -> Option<DialogAnswer> {
    let answer = show_choosers(ui, PathUse::Class);
    let is_other = |results: &&PathBuf| open.is_none_or(|class| class.place.results != **results);
    let earlier: Vec<&PathBuf> = cx.model.settings.recent_classes.iter().filter(is_other).collect();
    if earlier.is_empty() {
        return answer;
    }
    ui.add_space(GAP);
    Text::small(msg!("grade-earlier")).colour(Palette::of(ui).muted).left().show(ui);
    let name = |results: &&PathBuf| {
        format!("{} ({})", title_of(results), file_name(results.parent().unwrap_or(results)))
    };
    let pressed = pressed_name(ui, &earlier.iter().map(name).collect::<Vec<_>>());
    let open =
        |index: usize| ClassAction::Open { path: earlier[index].clone(), earlier: Vec::new() };
    answer.or(pressed.map(|index| DialogAnswer::Request(Box::new(open(index).into()))))
}

fn show_choosers(ui: &mut Ui, purpose: PathUse) -> Option<DialogAnswer> {
    let (file, folder) = (msg!("grade-choose-file"), msg!("grade-choose-folder"));
    let buttons = [Button::new(file.clone()).primary(), Button::new(folder.clone())];
    Some(match ButtonRow::new(buttons).in_columns(2).pressed(ui)? {
        0 => DialogAnswer::AskForFile(purpose, file),
        _ => DialogAnswer::AskForFolder(purpose, folder),
    })
}

/// Returns whether the dialog is still open. `take` gets the name that was pressed.
fn ask_which(
    ctx: &Context,
    question: Message,
    names: &[String],
    take: impl FnOnce(String),
) -> bool {
    dialog(ctx, "which", question, |ui| {
        if let Some(index) = pressed_name(ui, names) {
            take(names[index].clone());
            ui.close();
        }
    })
}

/// A button for each of a user's own names, one below another.
fn pressed_name(ui: &mut Ui, names: &[String]) -> Option<usize> {
    let buttons = names.iter().map(|name| Button::new(verbatim(name)));
    ButtonRow::new(buttons).in_columns(1).pressed(ui)
}
