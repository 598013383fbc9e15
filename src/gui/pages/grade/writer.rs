//! The one thread that writes to the open class's folder of results, so that the window never
//! waits for a disk. It does its tasks in the order in which they were sent.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use egui::Context;

use crate::grading::{
    CheckedClass, GradeReport, Gradebook, GradingRefusal, Student, TeacherDecision,
};
use crate::gui::job::{Job, JobFailed};
use crate::storage::{ExportNotice, ResultsFolder, export_feedback, export_gradebook};
use crate::words::{Language, Message, msg};

/// `grades.csv` is written after this long with no task, and not for every key of a comment.
const PAUSE: Duration = Duration::from_secs(1);

pub(super) enum ClassEvent {
    Graded(Box<GradeReport>),
    /// Every program of a run has been graded and stored, or the run was stopped.
    Finished,
    /// The results are in another folder from now on.
    Moved {
        results: PathBuf,
        is_temporary: bool,
    },
    NotStored(Message),
    Problem(Message),
    Exported(ExportNotice),
    WhichColumn {
        export: PathBuf,
        headings: Vec<String>,
    },
}

type SendEvent<'a> = &'a (dyn Fn(ClassEvent) + Sync);
type WriterTask = Box<dyn FnOnce(&mut ResultsFolder, SendEvent) -> io::Result<()> + Send>;

/// Dropping it ends any grading, and then waits until all is written. That needs its fields to be
/// dropped in this order.
pub(super) struct ResultsWriter {
    grading: Option<Job<()>>,
    tasks: Sender<WriterTask>,
    thread: Option<Job<ClassEvent>>,
    /// The decisions that are still to be written. On a slow disk, many keys make one line.
    unwritten: Arc<Mutex<BTreeMap<String, TeacherDecision>>>,
}

impl ResultsWriter {
    pub(super) fn new(window: &Context, mut results: ResultsFolder) -> ResultsWriter {
        let (tasks, waiting) = mpsc::channel::<WriterTask>();
        let thread = Job::stream(window, move |_, send| {
            let report = |outcome: io::Result<()>| {
                if let Err(cause) = outcome {
                    send(ClassEvent::NotStored(cause.into()));
                }
            };
            while let Ok(task) = waiting.recv_timeout(PAUSE).or_else(|_| {
                report(results.write_table());
                waiting.recv()
            }) {
                report(task(&mut results, send));
            }
        });
        ResultsWriter {
            grading: None,
            tasks,
            thread: Some(thread.joined_on_drop()),
            unwritten: Arc::default(),
        }
    }

    pub(super) fn next_event(&mut self) -> Option<Result<ClassEvent, JobFailed>> {
        let failure = Job::take_next(&mut self.grading).and_then(Result::err);
        failure.map(Err).or_else(|| Job::take_next(&mut self.thread))
    }

    /// The one place in the window that grades other people's code.
    pub(super) fn grade(&mut self, window: &Context, checked: CheckedClass, language: Language) {
        send_task(&self.tasks, move |results, send| {
            if let Err(cause) = results.create() {
                // The place cannot be written. The results wait in another until the teacher saves them.
                let reports: Vec<GradeReport> = results.reports().cloned().collect();
                move_results(results, ResultsFolder::temporary()?, &reports, send)?;
                send(ClassEvent::Problem(msg!("results-not-stored", cause)));
            }
            results.begin_run(language)
        });
        let tasks = self.tasks.clone();
        let job = Job::stream(window, move |cancel, _| {
            checked.grade(&cancel, |_, work| {
                let (is_stored, until_stored) = mpsc::channel();
                send_task(&tasks, move |results, send| {
                    let report = work.report.clone();
                    let stored = results.store(work);
                    let kept = results.report(&report.name).filter(|_| stored.is_ok());
                    send(ClassEvent::Graded(Box::new(kept.cloned().unwrap_or(report))));
                    let _ = is_stored.send(());
                    stored
                });
                // Storing copies the unpacked files, which last only as long as this job.
                let _ = until_stored.recv();
            });
            send_task(&tasks, |results, send| {
                let written = results.write_table();
                results.remarks().into_iter().map(ClassEvent::Problem).for_each(send);
                send(ClassEvent::Finished);
                written
            });
        });
        self.grading = Some(job.joined_on_drop());
    }

    pub(super) fn stop_grading(&self) {
        if let Some(job) = &self.grading {
            job.stop();
        }
    }

    pub(super) fn decide(&self, name: &str, decision: TeacherDecision) {
        let unwritten = Arc::clone(&self.unwritten);
        unwritten.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned(), decision);
        send_task(&self.tasks, move |results, _| {
            let next = unwritten.lock().unwrap_or_else(PoisonError::into_inner).pop_first();
            let Some((name, decision)) = next else { return Ok(()) };
            results.decide(&name, decision)
        });
    }

    pub(super) fn translate(&self, language: Language) {
        send_task(&self.tasks, move |results, send| {
            if let Err(cause) = results.set_language(language) {
                send(ClassEvent::Problem(msg!("results-not-translated", cause)));
            }
            results.remarks().into_iter().map(ClassEvent::Problem).for_each(send);
            Ok(())
        });
    }

    /// The window's own reports are stored, since the folder may lack some.
    pub(super) fn save_as(&self, folder: PathBuf, reports: Vec<GradeReport>) {
        self.export(move |results, send| {
            move_results(results, ResultsFolder::open(&folder)?, &reports, send)?;
            results.remarks().into_iter().map(ClassEvent::Problem).for_each(send);
            Ok(())
        });
    }

    pub(super) fn save_feedback(&self) {
        self.export(|results, send| {
            let mut notice = export_feedback(results)?;
            let count = results.reports().filter(|report| report.grade().is_none()).count();
            notice.summary.extend((count > 0).then(|| msg!("feedback-undecided", count)));
            send(ClassEvent::Exported(notice));
            Ok(())
        });
    }

    pub(super) fn fill_gradebook(&self, export: PathBuf, heading: Option<String>) {
        self.export(move |results, send| {
            send(fill_gradebook(results, &export, heading.as_deref())?);
            Ok(())
        });
    }

    /// Unlike other tasks, one of these can fail and leave the results as safe as they were.
    fn export(
        &self,
        task: impl FnOnce(&mut ResultsFolder, SendEvent) -> io::Result<()> + Send + 'static,
    ) {
        send_task(&self.tasks, |results, send| {
            if let Err(cause) = task(results, send) {
                send(ClassEvent::Problem(msg!("results-not-written", cause)));
            }
            Ok(())
        });
    }
}

fn send_task(
    tasks: &Sender<WriterTask>,
    task: impl FnOnce(&mut ResultsFolder, SendEvent) -> io::Result<()> + Send + 'static,
) {
    // This fails only if the thread has panicked, which its job reports.
    let _ = tasks.send(Box::new(task));
}

fn move_results(
    results: &mut ResultsFolder,
    mut other: ResultsFolder,
    reports: &[GradeReport],
    send: SendEvent,
) -> io::Result<()> {
    other.take_over(results, reports)?;
    *results = other;
    send(ClassEvent::Moved {
        results: results.path().to_owned(),
        is_temporary: results.is_temporary(),
    });
    Ok(())
}

fn fill_gradebook(
    results: &mut ResultsFolder,
    export: &Path,
    heading: Option<&str>,
) -> io::Result<ClassEvent> {
    let students: Vec<&Student> = results.reports().filter_map(|it| it.student.as_ref()).collect();
    Ok(match Gradebook::open(export, &students, heading) {
        Ok(gradebook) => ClassEvent::Exported(export_gradebook(results, &gradebook)?),
        Err(GradingRefusal::Ambiguous(headings)) => {
            ClassEvent::WhichColumn { export: export.to_owned(), headings }
        }
        Err(GradingRefusal::Refused(cause)) => {
            ClassEvent::Problem(msg!("grade-sentence", clause = cause))
        }
    })
}
