//! The files that a teacher uploads to their course site: the gradebook and the feedback.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::folder::{FEEDBACK_FOLDER, FEEDBACK_ZIP, FeedbackToSend, GRADEBOOK_FILE, ResultsFolder};
use crate::grading::{GradeReport, Gradebook};
use crate::words::{Message, msg, verbatim};

/// What the teacher is told of an export, in sentences.
pub(crate) struct ExportNotice {
    /// What was written, and where. It names no student.
    pub(crate) summary: Vec<Message>,
    /// Who was left out, and whom the teacher should look at again.
    pub(crate) remarks: Vec<Message>,
}

pub(crate) fn export_gradebook(
    results: &mut ResultsFolder,
    gradebook: &Gradebook,
) -> io::Result<ExportNotice> {
    let class: Vec<&GradeReport> = results.reports().collect();
    let filled = gradebook.fill(&class, results.language().unwrap_or_default());
    let written = results.write_exports(&[(GRADEBOOK_FILE.into(), filled.bytes)])?;
    let saved = msg!("gradebook-saved", file = written[0].display().to_string());
    Ok(ExportNotice { summary: vec![filled.summary, saved], remarks: filled.remarks })
}

/// Writes a file named for each student, and the zip that their course site takes back.
pub(crate) fn export_feedback(results: &mut ResultsFolder) -> io::Result<ExportNotice> {
    let class: Vec<FeedbackToSend> = results.feedback().collect();
    let names_of = |is_named: fn(&FeedbackToSend) -> bool| {
        let names: Vec<_> =
            class.iter().filter(|it| is_named(it)).map(|it| verbatim(&it.report.name)).collect();
        (!names.is_empty()).then(|| Message::join(names, "; "))
    };
    let zip = zip_for_the_site(&class)?;
    let not_in_zip = names_of(|it| it.report.feedback_path().is_none()).filter(|_| zip.is_some());
    let remarks = [
        not_in_zip.map(|names| msg!("feedback-not-in-zip", names)),
        names_of(|it| it.lacks_edits).map(|names| msg!("feedback-lacks-edits", names)),
    ];
    let own_file = |it: FeedbackToSend| {
        (Path::new(FEEDBACK_FOLDER).join(format!("{}.txt", it.folder)), it.text)
    };
    let files: Vec<_> = class.into_iter().map(own_file).collect();
    results.write_exports(&files)?;
    let mut summary = vec![msg!(
        "feedback-saved",
        folder = results.path().join(FEEDBACK_FOLDER).display().to_string()
    )];
    if let Some(zip) = zip {
        let written = results.write_exports(&[(FEEDBACK_ZIP.into(), zip)])?;
        summary.insert(0, msg!("feedback-zip-saved", file = written[0].display().to_string()));
    }
    Ok(ExportNotice { summary, remarks: remarks.into_iter().flatten().collect() })
}

/// Each file has the name by which the site finds its student. `None` if no site takes any back.
fn zip_for_the_site(class: &[FeedbackToSend]) -> io::Result<Option<Vec<u8>>> {
    let files: BTreeMap<&str, &[u8]> =
        class.iter().filter_map(|it| Some((it.report.feedback_path()?, &*it.text))).collect();
    let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
    for (path, text) in &files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(text)?;
    }
    let bytes = zip.finish()?.into_inner();
    Ok((!files.is_empty()).then_some(bytes))
}
