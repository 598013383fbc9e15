//! Choosing a folder, asking before anything runs, and laying out the results.

use std::path::Path;
use std::sync::mpsc::TryRecvError;

use egui::{Context, Key, Ui, vec2};

use super::detail::{Detail, Topic};
use super::grades::Grades;
use super::worker::Worker;
use super::{feedback, output, table};
use crate::grading::{CONFINED, CheckedClass, Class, Report};
use crate::gui::dialogs::frame::confirm;
use crate::gui::input::keys;
use crate::gui::job::Failed;
use crate::gui::page::Page;
use crate::gui::scene::{Command, Request, Scene};
use crate::gui::shell::files::file_name;
use crate::gui::style::sizes::{BODY_TEXT, CONTROL, LARGE_TEXT};
use crate::gui::style::zoom::{Needs, Room};
use crate::gui::style::{Button, Palette, Text, layout, switch};
use crate::notation::{counted, listed, quoted};

static NEEDS: Needs = Needs {
    wide: Room { usual: vec2(900.0, 720.0), least: vec2(890.0, 600.0) },
    tall: Room { usual: vec2(660.0, 770.0), least: vec2(660.0, 770.0) },
    wide_from: 1.15,
};
/// The part of a wide page that the detail takes, and its height on a tall one.
const DETAIL_SHARE: f32 = 0.35;
const DETAIL_HEIGHT: f32 = 290.0;
const SWITCH_WIDTH: f32 = 150.0;
const PROGRESS_WIDTH: f32 = 170.0;
const WIDEST_BUTTONS: f32 = 860.0;
const WIDEST_WELCOME: f32 = 620.0;

const WELCOME: &str = "Choose a folder with one file or folder a student: console tic-tac-toe in \
    Python, Java, C, C++ or JavaScript.\n\nEach program is played as it is. You get suggested \
    points, and for each fault the few moves that show it.\n\nTo check your own program, choose \
    its file.";

#[derive(Default)]
pub(in crate::gui) struct Grade {
    /// A class that has not been run yet, and its title.
    offer: Option<(Offer, String)>,
    grades: Option<Grades>,
    detail: Option<Detail>,
    hides_names: bool,
}

/// The tools and the sandbox are tested first, and then the teacher is asked.
enum Offer {
    Checking(Worker<Result<CheckedClass, String>>),
    Asking(Box<CheckedClass>),
}

impl Page for Grade {
    fn needs(&self, _: &Scene) -> &'static Needs {
        &NEEDS
    }

    fn collect_work(&mut self, _: &Context, scene: &mut Scene) {
        if let Some((offer, _)) = &mut self.offer
            && let Offer::Checking(worker) = offer
        {
            match worker.try_receive() {
                Ok(Ok(checked)) => *offer = Offer::Asking(Box::new(checked)),
                Ok(Err(cause)) => self.refuse(&cause, scene),
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Disconnected) => self.refuse(&Failed.to_string(), scene),
            }
        }
        if let Some(grades) = &mut self.grades {
            grades.collect();
            // A student who checks one program has no use for a table.
            if let ([only], None) = (&grades.rows[..], &self.detail) {
                let topic = only.report.as_ref().map(Topic::first_of);
                self.detail = topic.map(|topic| Detail::with_feedback(0, topic));
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Ui, scene: &mut Scene) {
        let mut heading = layout::top(ui, CONTROL);
        let mut footer = layout::bottom(ui, CONTROL);
        self.show_heading(&mut heading, scene);
        self.show_results(ui);
        self.show_footer(&mut footer, scene);
        self.ask(ui.ctx());
    }

    fn answer(&mut self, command: Command, scene: &mut Scene) {
        if command == Command::Save
            && let Some(grades) = self.grades.as_ref().filter(|_| self.can_save())
        {
            let reports: Vec<Report> = grades.reports().cloned().collect();
            scene.requests.push(Request::SaveGrades(grades.title.clone(), reports));
        }
    }

    fn take_path(&mut self, ctx: &Context, path: &Path, _: &mut Scene) {
        let paths = [path.to_owned()];
        let worker = Worker::spawn(ctx, move |cancel, send| {
            send(Class::at(&paths, false, None).map(|class| class.check(cancel)));
        });
        self.offer = Some((Offer::Checking(worker), file_name(path)));
    }
}

impl Grade {
    #[cfg(test)]
    pub(in crate::gui) fn showing(reports: Vec<Report>) -> Grade {
        Grade { grades: Some(Grades::finished(reports)), ..Grade::default() }
    }

    #[cfg(test)]
    pub(in crate::gui) fn asking(checked: CheckedClass) -> Grade {
        Grade {
            offer: Some((Offer::Asking(Box::new(checked)), "class".to_owned())),
            ..Grade::default()
        }
    }

    fn refuse(&mut self, cause: &str, scene: &mut Scene) {
        self.offer = None;
        scene.requests.push(Request::Problem(format!("Nothing was run: {cause}.")));
    }

    fn can_save(&self) -> bool {
        let is_ready = |grades: &Grades| !grades.is_running() && grades.reports().count() > 0;
        self.grades.as_ref().is_some_and(is_ready)
    }

    fn show_heading(&mut self, ui: &mut Ui, scene: &Scene) {
        let mut title = "Grade programs".to_owned();
        if let Some(grades) = &self.grades {
            title = format!("{title}: {}", grades.title);
            let switch_part = &mut layout::right(ui, SWITCH_WIDTH);
            self.hides_names ^= switch(switch_part, "Hide names", self.hides_names);
            let (done, all) = (grades.reports().count(), grades.rows.len());
            let progress = Text::small(format!("{done} of {all} done")).right();
            progress.colour(Palette::of(ui).muted).announce(&mut layout::right(ui, PROGRESS_WIDTH));
        }
        let is_checking = matches!(self.offer, Some((Offer::Checking(_), _)));
        match is_checking.then_some("Testing this computer…").or(scene.notice) {
            Some(notice) => Text::small(notice).left().announce(ui),
            None => drop(Text::new(title, LARGE_TEXT).bold().left().show(ui)),
        }
    }

    fn show_results(&mut self, ui: &mut Ui) {
        let Some(grades) = &self.grades else {
            let words =
                &mut layout::centred(&mut layout::card(ui), vec2(WIDEST_WELCOME, f32::INFINITY));
            Text::new(WELCOME, BODY_TEXT).left().show(words);
            return;
        };
        let side = &mut if NEEDS.is_wide(ui.ctx()) {
            layout::right(ui, (DETAIL_SHARE * ui.available_width()).floor())
        } else {
            layout::bottom(ui, DETAIL_HEIGHT)
        };
        let main = &mut layout::card(ui);
        if let Some(detail) = self.detail.as_mut().filter(|detail| detail.shows_output) {
            detail.shows_output = !keys::pressed(main, Key::Escape);
            let row = &grades.rows[detail.row];
            let text = row.report.as_ref().map(|report| detail.output(report)).unwrap_or_default();
            output::show(main, &row.masked(&text, self.hides_names), detail.topic != Topic::Notes);
        } else if let Some(detail) = self.detail.as_mut().filter(|detail| detail.shows_feedback) {
            feedback::show(main, detail, &grades.rows[detail.row], self.hides_names);
            detail.shows_feedback &= !keys::pressed(main, Key::Escape);
        } else if let Some(detail) =
            table::show(main, grades, self.detail.as_ref(), self.hides_names)
        {
            self.detail = Some(detail);
        }
        let side = &mut layout::card(side);
        if let Some(detail) = &mut self.detail {
            detail.show(side, &grades.rows[detail.row], self.hides_names);
        } else {
            let key = "Click a name for its feedback, or a ✗ for the moves that show a fault.\n\n\
                ? means that we could not tell.\n\nThe points are a suggestion.";
            Text::new(key, BODY_TEXT).colour(Palette::of(side).muted).show(side);
        }
    }

    fn show_footer(&self, ui: &mut Ui, scene: &mut Scene) {
        let buttons = &mut layout::centred(ui, vec2(WIDEST_BUTTONS, CONTROL));
        let [choose, file, save, close] = &mut layout::columns(buttons);
        let choose_button = Button::new("Choose a folder");
        let wants_folder = match &self.grades {
            None => choose_button.primary().show(choose),
            Some(grades) if grades.is_running() => {
                if Button::new("Stop").show(choose) {
                    grades.stop();
                }
                false
            }
            Some(_) => choose_button.show(choose),
        };
        if wants_folder {
            scene.requests.push(Request::AskForClass);
        }
        let is_running = self.grades.as_ref().is_some_and(Grades::is_running);
        if Button::new("Choose a file").enabled(!is_running).show(file) {
            scene.requests.push(Request::AskForProgram);
        }
        if Button::new("Save results").primary().enabled(self.can_save()).show(save) {
            scene.requests.push(Request::Command(Command::Save));
        }
        if Button::new("Close").show(close) || keys::pressed(close, Key::Escape) {
            scene.requests.push(Request::EndVisit);
        }
    }

    fn ask(&mut self, ctx: &Context) {
        let Some((Offer::Asking(checked), title)) = &self.offer else { return };
        let (class, gaps) = (&checked.class, checked.gaps());
        let question = if class.names().eq([title]) {
            format!("Run {}?", quoted(title))
        } else {
            format!("Run {} in {}?", counted(class.names().len(), "program"), quoted(title))
        };
        let yes = if gaps.is_empty() { "Run" } else { "Run anyway" };
        let Some(is_confirmed) = confirm(ctx, &question, &self.warning(class, gaps), yes) else {
            return;
        };
        if let Some((Offer::Asking(checked), title)) = self.offer.take().filter(|_| is_confirmed) {
            self.detail = None;
            self.grades = Some(Grades::start(ctx, title, *checked));
        }
    }

    fn warning(&self, class: &Class, gaps: Vec<String>) -> String {
        let mut paragraphs = gaps;
        if paragraphs.is_empty() {
            paragraphs.push(CONFINED.to_owned());
        } else {
            paragraphs.insert(0, "Confinement does not hold on this computer.".to_owned());
            paragraphs.push("Go on only with code that you would run yourself.".to_owned());
        }
        if let Some(rubric) = &class.rubric_file {
            paragraphs.push(format!("The folder's {} will be used.", file_name(rubric)));
        }
        let strangers = listed(class.strangers_in_rubric().take(3).map(|name| quoted(name)));
        if !strangers.is_empty() {
            paragraphs.push(format!("It names {strangers}, which the folder lacks."));
        }
        if self.grades.is_some() {
            paragraphs.push("The results on the screen will be replaced.".to_owned());
        }
        paragraphs.join("\n\n")
    }
}
