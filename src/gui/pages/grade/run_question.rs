//! The question before anything is run: which programs, how they are confined, and by which rubric.

use std::path::PathBuf;

use egui::{Context, Ui};

use super::request::{PlannedRun, own_rubric_of};
use super::terminal::gap_warning;
use crate::grading::{ClassToGrade, Lab, confinement_promise};
use crate::gui::platform::files::file_name;
use crate::gui::style::{BODY_TEXT, GAP, Palette};
use crate::gui::widgets::{Button, ButtonRow, Text, choices, dialog};
use crate::notation::{quoted, shortened};
use crate::words::{Message, msg, verbatim};

/// The most names in one sentence.
const MAX_NAMES: usize = 3;
const MAX_FILE_NAME: usize = 24;

pub(super) struct RunQuestion {
    pub(super) run: PlannedRun,
    /// What else the teacher should know, such as where the results will go.
    remarks: Vec<Message>,
    /// What is wrong with the rubric's file that was last chosen.
    rubric_problem: Option<Message>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RunAnswer {
    Run,
    Cancel,
    ChooseRubric,
}

impl RunQuestion {
    pub(super) fn new(run: PlannedRun, remarks: Vec<Message>) -> RunQuestion {
        RunQuestion { run, remarks, rubric_problem: None }
    }

    /// A bad file leaves the question as it was, so that the teacher can choose again.
    pub(super) fn use_rubric_file(&mut self, file: PathBuf) {
        let class = &mut self.run.checked.class;
        self.rubric_problem = if self.run.is_whole_class {
            class.use_rubric_file(file).err()
        } else {
            Some(msg!("rubric-whole-class"))
        };
        if self.rubric_problem.is_none() {
            self.run.own_rubric = own_rubric_of(class);
        }
    }

    /// `None` while there is no answer.
    pub(super) fn ask(&mut self, ctx: &Context, hides_names: bool) -> Option<RunAnswer> {
        let mut answer = None;
        let is_open = dialog(ctx, "run", self.title(hides_names), |ui| {
            let gaps = self.run.checked.gaps();
            let is_confined = gaps.is_empty();
            let safety = match &self.run.checked.class.rubric {
                rubric if !rubric.plays_programs() => msg!("grade-runs-nothing"),
                _ if is_confined => confinement_promise(),
                _ => gap_warning(gaps),
            };
            let remarks = if hides_names { Vec::new() } else { self.remarks_with_names() };
            let paragraphs = [vec![safety], remarks, self.remarks.clone()].concat();
            Text::new(Message::join(paragraphs, "\n\n"), BODY_TEXT).left().show(ui);
            if self.run.is_whole_class {
                self.show_rubrics(ui);
            }
            if let Some(cause) = self.rubric_problem.clone() {
                let problem = if hides_names {
                    msg!("grade-hidden-problem")
                } else {
                    msg!("grade-refused", cause)
                };
                Text::new(problem, BODY_TEXT).colour(Palette::of(ui).bad).left().announce(ui);
            }
            ui.add_space(GAP);
            let mut buttons = vec![(RunAnswer::Cancel, Button::new(msg!("cancel")))];
            buttons.extend(
                self.run
                    .is_whole_class
                    .then(|| (RunAnswer::ChooseRubric, Button::new(msg!("rubric-choose")))),
            );
            let run = match (self.class().rubric.plays_programs(), is_confined) {
                (false, _) => msg!("open"),
                (true, true) => msg!("run"),
                (true, false) => msg!("grade-run-anyway"),
            };
            buttons.push((RunAnswer::Run, Button::new(run).primary()));
            let (answers, buttons): (Vec<_>, Vec<_>) = buttons.into_iter().unzip();
            answer = ButtonRow::new(buttons).pressed(ui).map(|index| answers[index]);
        });
        answer.or((!is_open).then_some(RunAnswer::Cancel))
    }

    fn class(&self) -> &ClassToGrade {
        &self.run.checked.class
    }

    fn title(&self, hides_names: bool) -> Message {
        match self.class().members() {
            _ if !self.class().rubric.plays_programs() => msg!("grade-by-reading"),
            [only] if !hides_names => msg!("grade-run-one", name = quoted(only.name())),
            members => msg!("grade-run-count", programs = members.len()),
        }
    }

    fn remarks_with_names(&self) -> Vec<Message> {
        let class = self.class();
        let some_of = |names: &mut dyn Iterator<Item = &String>| {
            let mut listed: Vec<Message> =
                names.take(MAX_NAMES).map(|name| verbatim(quoted(name))).collect();
            let count = names.count();
            listed.extend((count > 0).then(|| msg!("grade-more-names", count)));
            (!listed.is_empty()).then(|| Message::list(listed))
        };
        let remarks = [
            some_of(&mut self.run.added.iter()).map(|names| msg!("grade-added", names)),
            some_of(&mut self.run.changed.iter()).map(|names| msg!("grade-changed", names)),
            some_of(&mut class.unknown_names_in_rubric())
                .map(|names| msg!("grade-unknown-names", names)),
            some_of(&mut class.skipped.iter()).map(|names| msg!("grade-skips", names)),
        ];
        class.remarks.iter().cloned().chain(remarks.into_iter().flatten()).collect()
    }

    fn show_rubrics(&mut self, ui: &mut Ui) {
        let PlannedRun { checked, own_rubric, .. } = &mut self.run;
        let class = &mut checked.class;
        let own_name = class.rubric_file.as_deref().map_or(msg!("rubric-stored"), |file| {
            verbatim(shortened(&file_name(file), MAX_FILE_NAME))
        });
        let mut options = vec![
            (Some(Lab::Python), msg!("lab-python")),
            (Some(Lab::Java), msg!("lab-java")),
            (Some(Lab::Mouse), msg!("lab-mouse")),
        ];
        options.extend(own_rubric.is_some().then_some((None, own_name)));
        Text::new(msg!("rubric-title"), BODY_TEXT).bold().left().show(ui);
        if let Some(lab) =
            choices(ui, &options, class.rubric_text.as_deref().and_then(Lab::with_rubric))
            && let Some(text) = lab.map(Lab::rubric_text).or(own_rubric.as_deref())
        {
            // Each of these texts has been read before, so none is refused.
            let _ = class.use_rubric_text(text);
            self.rubric_problem = None;
        }
    }
}
