//! An open class on the screen: the list, and beside it the summary or one student.

use std::borrow::Cow;

use egui::{FocusDirection, Key, Modifiers, ScrollArea, Ui, vec2};

use super::class::OpenClass;
use super::decision::{self, DecisionForm};
use super::list::{ListEntry, StudentList, not_run};
use super::summary::show_summary;
use super::work_card::{WorkCard, WorkOptions, WorkTab};
use crate::gui::context::ViewContext;
use crate::gui::style::{BODY_TEXT, Palette};
use crate::gui::widgets::{Button, ButtonRow, Text};
use crate::gui::{input, layout};
use crate::words::msg;

/// The part of the page's width that the list takes, in a wide window and in a tall one.
const LIST_SHARE: f32 = 0.26;
const LIST_SHARE_IF_TALL: f32 = 0.36;
/// The part of the rest that the fault takes. Lines of code are long, so they get any more room.
const FAULT_SHARE: f32 = 0.42;
const MAX_FAULT_WIDTH: f32 = 330.0;

pub(super) struct ClassView {
    pub(super) class: OpenClass,
    list: StudentList,
    /// The student who is shown. `None` for the summary.
    chosen: Option<String>,
    /// It is made when their report is first shown, and again after a new run.
    cards: Option<(WorkCard, DecisionForm)>,
    /// The tab that the next student opens on.
    tab: WorkTab,
}

/// What a button asks of the page.
#[derive(Clone)]
pub(super) enum ClassCommand {
    FillGradebook,
    SaveFeedback,
    SaveResults,
    AddLateWork,
    OtherClasses,
    RunAgain(Option<String>),
}

impl ClassView {
    pub(super) fn new(class: OpenClass) -> ClassView {
        ClassView {
            class,
            list: StudentList::default(),
            chosen: None,
            cards: None,
            tab: WorkTab::Fault,
        }
    }

    /// Ends a program that is being tried.
    pub(super) fn close_cards(&mut self) {
        if let Some((work, _)) = self.cards.take().filter(|(work, _)| work.tab != WorkTab::TryIt) {
            self.tab = work.tab;
        }
    }

    fn index(&self) -> Option<usize> {
        self.class.index_of(self.chosen.as_ref()?)
    }

    fn choose(&mut self, ui: &Ui, index: Option<usize>) {
        self.chosen = index.map(|index| self.class.rows[index].name.clone());
        self.close_cards();
        decision::leave_fields(ui);
        ui.request_repaint();
    }

    pub(super) fn is_enlarged(&self) -> bool {
        self.cards.as_ref().is_some_and(|(work, _)| work.terminal.is_enlarged)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext) -> Option<ClassCommand> {
        if self.class.is_one_program() && self.chosen.is_none() {
            self.tab = WorkTab::Feedback;
            self.choose(ui, Some(0));
        }
        if self.is_enlarged() {
            return self.show_student(ui, cx);
        }
        self.read_keys(ui);
        let mut command = layout::below(ui, "footer", |ui| self.show_footer(ui));
        let parts = &mut layout::side_by_side(ui);
        if !self.class.is_one_program() {
            let share = if layout::is_wide(ui.ctx()) { LIST_SHARE } else { LIST_SHARE_IF_TALL };
            let size = vec2(share * parts.available_width(), parts.available_height());
            let card = &mut layout::card(&mut layout::space(parts, size));
            match self.list.show(card, &self.class, self.index()) {
                Some(ListEntry::Summary) => self.choose(ui, None),
                Some(ListEntry::Student(index)) if self.index() != Some(index) => {
                    self.choose(ui, Some(index));
                }
                Some(ListEntry::Student(_)) | None => {}
            }
        }
        let rest = &mut layout::rest(parts);
        if self.chosen.is_some() {
            command = command.or(self.show_student(rest, cx));
        } else if show_summary(&mut layout::card(rest), &mut self.class, cx) {
            command = Some(ClassCommand::RunAgain(None));
        }
        command
    }

    /// The arrows go up and down the list, and Enter goes to the next student who needs the teacher.
    fn read_keys(&mut self, ui: &Ui) {
        let is_deciding = decision::has_focus(ui);
        if !ui.is_enabled() || (ui.ctx().text_edit_focused() && !is_deciding) {
            return;
        }
        let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let index = self.index();
        let next = if is_pressed(Key::ArrowDown) {
            self.following().or(index)
        } else if is_pressed(Key::ArrowUp) {
            index.and_then(|index| index.checked_sub(1))
        } else if input::spare_enter(ui) || (is_deciding && is_pressed(Key::Enter)) {
            self.next_student()
        } else {
            return;
        };
        // egui would otherwise take an arrow key as a wish to move to another widget.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        if self.may_leave() && !self.class.is_one_program() {
            ui.memory_mut(|memory| memory.focused().map(|focused| memory.surrender_focus(focused)));
            self.choose(ui, next);
        }
    }

    /// Not while the points that were typed are no valid number, which would then go unseen.
    fn may_leave(&self) -> bool {
        let report = self.index().and_then(|index| self.class.rows[index].report());
        report.zip(self.cards.as_ref()).is_none_or(|(report, (_, form))| form.is_valid(report))
    }

    fn following(&self) -> Option<usize> {
        Some(self.index().map_or(0, |index| index + 1)).filter(|&next| next < self.class.rows.len())
    }

    /// After the last student comes the summary.
    fn next_student(&self) -> Option<usize> {
        self.class.next_to_decide(self.index()).or(self.following())
    }

    fn show_footer(&mut self, ui: &mut Ui) -> Option<ClassCommand> {
        let buttons = self.footer_buttons();
        let row = ButtonRow::new(buttons.iter().map(|(button, _)| button.clone()));
        let row = if self.class.is_one_program() { row } else { row.in_columns(buttons.len()) };
        let command = buttons[row.pressed(ui)?].1.clone();
        if command.is_none() {
            self.choose(ui, self.next_student());
        }
        command
    }

    /// Each with what it asks of the page. The one that goes to the next student asks nothing.
    fn footer_buttons(&self) -> Vec<(Button, Option<ClassCommand>)> {
        let class = &self.class;
        let button = |words, command, can_be_used: bool| {
            (Button::new(words).enabled(can_be_used && !class.is_running), Some(command))
        };
        let save = button(msg!("grade-save"), ClassCommand::SaveResults, true);
        let mut buttons = if class.is_one_program() {
            vec![
                button(msg!("grade-run-again"), ClassCommand::RunAgain(None), true),
                save,
                button(msg!("grade-choose-another"), ClassCommand::OtherClasses, true),
            ]
        } else {
            let has_undecided = class.next_to_decide(self.index()).is_some();
            let next =
                Button::either(has_undecided, msg!("grade-next-to-decide"), msg!("grade-next"));
            // What is exported goes into the folder of results, so that must have a place first.
            let fill = button(msg!("grade-fill-gradebook"), ClassCommand::FillGradebook, true);
            vec![
                if class.is_kept { fill } else { save },
                button(msg!("grade-save-feedback"), ClassCommand::SaveFeedback, class.is_kept),
                button(msg!("grade-add-late"), ClassCommand::AddLateWork, true),
                button(msg!("grade-other-classes"), ClassCommand::OtherClasses, true),
                (next.enabled(self.may_leave()), None),
            ]
        };
        buttons[0].0 = buttons[0].0.clone().primary();
        buttons
    }

    fn show_student(&mut self, ui: &mut Ui, cx: &ViewContext) -> Option<ClassCommand> {
        let index = self.index()?;
        let row = &self.class.rows[index];
        let Some(report) = row.report() else {
            Text::new(not_run(row), BODY_TEXT).fill(&mut layout::card(ui));
            self.close_cards();
            return None;
        };
        let class = &self.class;
        let (work, form) = self.cards.get_or_insert_with(|| {
            (WorkCard::new(ui, report, &class.place.results, self.tab), DecisionForm::of(report))
        });
        work.terminal.collect(ui);
        if work.terminal.is_enlarged && input::key_pressed(ui, Key::Escape) {
            work.terminal.is_enlarged = false;
        }
        let shown = if class.hides_names() {
            Cow::Owned(
                report.clone().anonymous(cx.model.language.say(&class.shown_name(&row.name))),
            )
        } else {
            Cow::Borrowed(report)
        };
        let (is_wide, has_fault) = (layout::is_wide(ui.ctx()), !report.is_by_eye_alone());
        let options = WorkOptions {
            has_fault_tab: has_fault && !is_wide,
            hides_names: class.hides_names(),
            feedback_language: class.language,
        };
        // A move that is typed just after the program has ended must not become its points.
        form.takes_shortcuts = work.tab != WorkTab::TryIt;
        decision::leave_points_on_a_letter(ui);
        let (mut decision, mut runs_again) = (None, false);
        // With no fault to show, the ticks take its place, and leave the code its height.
        let has_ticks_below = !report.by_eye.is_empty() && (has_fault || !is_wide);
        if !work.terminal.is_enlarged && !class.is_one_program() {
            let again = Button::new(msg!("grade-run-again")).enabled(!class.is_running);
            let show_form = |ui: &mut Ui| {
                let ticked = has_ticks_below
                    .then(|| ui.horizontal_wrapped(|ui| form.show_ticks(ui, report)).inner);
                form.show(ui, report, options.hides_names, |ui| runs_again = again.show(ui))
                    .or(ticked.flatten())
            };
            let frame = layout::card_frame(Palette::of(ui));
            decision = layout::below(ui, "decision", |ui| frame.show(ui, show_form).inner);
        }
        let parts = &mut layout::side_by_side(ui);
        if !work.terminal.is_enlarged && is_wide {
            let width = (FAULT_SHARE * parts.available_width()).min(MAX_FAULT_WIDTH);
            let card = &mut layout::card(&mut layout::space(parts, vec2(width, f32::INFINITY)));
            if has_fault {
                work.fault.show(card, &shown);
            } else {
                let show_ticks = |ui: &mut Ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.vertical(|ui| form.show_ticks(ui, report)).inner
                };
                let area =
                    ScrollArea::both().id_salt("ticks").min_scrolled_height(0.0).auto_shrink(false);
                decision = decision.or(area.show(card, show_ticks).inner);
            }
        }
        work.show(&mut layout::card(&mut layout::rest(parts)), report, &shown, options);
        if let Some(decision) = decision {
            self.class.decide(index, decision);
            ui.request_repaint();
        }
        runs_again.then(|| ClassCommand::RunAgain(self.chosen.clone()))
    }
}
