//! A class's reports and the teacher's decisions, and the files that are made from them.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::ZonedDateTime;
use jiff::civil::DateTime;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::own_files::{FileScope, OwnFiles, versions_of};
use super::record::{RecordCursor, RecordLine, StudentFiles};
use crate::grading::{
    ClassMember, ClassToGrade, FEEDBACK_FILE, GRADES_FILE, GRADESCOPE_FILE, GradeOutcome,
    GradeReport, GradedWork, LATER_COLUMNS, RECORD_FILE, ScratchFolder, SubmissionSource,
    SubmittedFiles, TeacherDecision, csv_file, folder_name, from_gradescope, full_feedback,
    grades_heading, grades_row, gradescope, hash,
};
use crate::notation::decode;
use crate::storage::files::about;
use crate::words::{Language, Message, msg, verbatim};

const CODE_FOLDER: &str = ".handed-in";
pub(super) const FEEDBACK_FOLDER: &str = "feedback";
pub(super) const FEEDBACK_ZIP: &str = "feedback.zip";
pub(super) const GRADEBOOK_FILE: &str = "gradebook.csv";
const OUR_NAMES: [&str; 5] =
    [RECORD_FILE, GRADES_FILE, FEEDBACK_FOLDER, FEEDBACK_ZIP, GRADEBOOK_FILE];
/// `grades.csv` is written again once this part of its rows has changed. Writing it for every
/// student would take time that grows with the square of the class.
const ROWS_PER_CHANGE: usize = 16;

struct StudentResult {
    folder: String,
    report: GradeReport,
    origin: Option<String>,
    rubric: Option<String>,
    /// Of their feedback.
    language: Language,
    /// It is false for a grade that was read from the student's own files.
    is_in_record: bool,
    /// The hashes of the files that they were graded for before.
    earlier_work: Vec<String>,
    /// The date of the latest zip that had work of theirs. This work is from then, or later.
    latest_zip: Option<DateTime>,
}

impl StudentResult {
    /// Whether this is of later work than a course site's download has for the same student.
    fn is_later_than(&self, member: &ClassMember) -> bool {
        let Some((ours, theirs)) = self.report.student.as_ref().zip(member.student()) else {
            return false;
        };
        if member.files_hash() == self.report.files_hash() {
            return false;
        }
        match (ours.sequence.zip(theirs.sequence), ours.downloaded.zip(theirs.downloaded)) {
            (Some((ours, theirs)), _) if ours != theirs => ours > theirs,
            // Moodle numbers no attempts.
            (_, Some((ours, theirs))) if ours != theirs => ours > theirs,
            _ => {
                let date = theirs.downloaded.or_else(|| last_change(member.path()?));
                self.latest_zip.zip(date).is_some_and(|(ours, theirs)| ours > theirs)
                    || self.earlier_work.iter().any(|hash| member.files_hash() == Some(hash))
            }
        }
    }
}

/// The local time of the newest file. Unpacking a zip gives each file the time that it had there.
fn last_change(path: &Path) -> Option<DateTime> {
    let entries = WalkDir::new(path).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    let newest = files.filter_map(|file| file.metadata().ok()?.modified().ok()).max()?;
    Some(ZonedDateTime::try_from(newest).ok()?.datetime())
}

pub(super) struct FeedbackToSend<'a> {
    pub(super) report: &'a GradeReport,
    pub(super) folder: &'a str,
    /// The teacher's, if they wrote in the student's own file.
    pub(super) text: Vec<u8>,
    /// The teacher did write there, but the result has changed since.
    pub(super) lacks_edits: bool,
}

#[derive(Default)]
pub(crate) struct ResultsFolder {
    path: PathBuf,
    /// It holds results that have no place of their own yet.
    scratch: Option<ScratchFolder>,
    cursor: RecordCursor,
    files: OwnFiles,
    /// In the order of their names, whatever the case.
    students: BTreeMap<(String, String), StudentResult>,
    /// Their folders, in lower case.
    folders: HashSet<String>,
    /// A decision outlasts any report, even one whose line is damaged.
    decisions: HashMap<String, TeacherDecision>,
    outdated_hashes: HashSet<String>,
    /// As in the latest report.
    rubric: Option<String>,
    /// The language of the feedback, as in the latest line. `None` while there is none.
    language: Option<Language>,
    changed_rows: usize,
    /// Those whose earlier report stayed, since their program could not be played this time.
    not_replaced: BTreeSet<String>,
}

/// The copy of the files that a report was made from, in a folder of results. It reads no disk.
pub(crate) fn kept_code(results: &Path, report: &GradeReport) -> Option<SubmissionSource> {
    Some(report.code.as_ref()?.source_in(code_folder(results, report)?))
}

fn code_folder(results: &Path, report: &GradeReport) -> Option<PathBuf> {
    // Whatever the record says, it must lie within ours.
    Some(results.join(CODE_FOLDER).join(folder_name(report.files_hash()?, |_| false)))
}

impl ResultsFolder {
    /// Reads what is there, if anything, and writes nothing.
    pub(crate) fn open(path: &Path) -> io::Result<ResultsFolder> {
        let mut folder = ResultsFolder { path: path.to_owned(), ..ResultsFolder::default() };
        if path.join(RECORD_FILE).exists() {
            let record = File::open(path.join(RECORD_FILE))?;
            let _ = record.lock_shared();
            folder.read_new_lines(&record)?;
        }
        folder.import_unrecorded_grades();
        // A table that is just as we would write it, now or in version 1, holds nothing of the teacher's.
        for left_out in [0, LATER_COLUMNS.len()] {
            folder.files.hashes.insert(hash(&folder.table_of_grades(left_out)?));
        }
        Ok(folder)
    }

    /// An empty one, which is removed when it is dropped.
    pub(crate) fn temporary() -> io::Result<ResultsFolder> {
        let scratch = ScratchFolder::new()?;
        Ok(ResultsFolder {
            path: scratch.work(),
            scratch: Some(scratch),
            ..ResultsFolder::default()
        })
    }

    pub(crate) fn is_temporary(&self) -> bool {
        self.scratch.is_some()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn reports(&self) -> impl Iterator<Item = &GradeReport> {
        self.students.values().map(|student| &student.report)
    }

    pub(crate) fn report(&self, name: &str) -> Option<&GradeReport> {
        self.students.get(&key(name)).map(|student| &student.report)
    }

    pub(crate) fn language(&self) -> Option<Language> {
        self.language
    }

    /// Gives the programs that are about to be graded the names that their students have here.
    /// Returns a sentence that names those for whom later work is stored.
    pub(crate) fn match_students_of(&self, class: &mut ClassToGrade) -> Option<Message> {
        let stored = self.students.values().map(|it| (&it.report, it.origin.as_deref()));
        class.name_as_in(&stored.collect::<Vec<_>>());
        // The first download may be graded again after a later one. The later work then stays,
        // unless this student was chosen alone.
        let is_alone = class.members().len() == 1;
        let mut names = Vec::new();
        for member in class.members_mut().iter_mut().filter(|_| !is_alone) {
            if let Some(stored) =
                self.students.get(&key(member.name())).filter(|it| it.is_later_than(member))
                && let Some(kept) = kept_code(&self.path, &stored.report)
            {
                *member = ClassMember::of_stored(&stored.report, kept);
                names.push(verbatim(member.name()));
            }
        }
        (!names.is_empty())
            .then(|| msg!("results-later-work-stays", names = Message::join(names, "; ")))
    }

    pub(crate) fn rubric_text(&self) -> Option<&str> {
        self.rubric.as_deref()
    }

    /// Gives them the rubric that was used here, unless they have one.
    pub(crate) fn lend_rubric_to(&self, class: &mut ClassToGrade) -> Result<(), Message> {
        if class.rubric_text.is_some() {
            return Ok(());
        }
        if let Some(text) = &self.rubric {
            return class.use_rubric_text(text);
        }
        let names: HashSet<&str> = class.names().collect();
        let other = self.reports().find(|report| !names.contains(&*report.name));
        match other.filter(|other| other.full_points != class.rubric.full_points()) {
            Some(other) => Err(msg!("results-need-rubric", full = other.full_points.to_string())),
            None => Ok(()),
        }
    }

    /// Comes before the first [`Self::store`] of a run.
    pub(crate) fn begin_run(&mut self, language: Language) -> io::Result<()> {
        self.not_replaced.clear();
        self.set_language(language)
    }

    /// Makes the folder and its record, so that a place that cannot be written is found early.
    pub(crate) fn create(&mut self) -> io::Result<()> {
        self.lock_record().map(drop)
    }

    /// Adds a student, or replaces the report of that name. The teacher's decision stays. After the
    /// last student, call [`Self::write_table`].
    pub(crate) fn store(&mut self, work: GradedWork) -> io::Result<()> {
        let GradedWork { mut report, source, origin, rubric_text: rubric } = work;
        let copied = self.keep_code(&report, source.as_ref());
        let mut record = self.lock_record()?;
        let earlier = self.students.get(&key(&report.name));
        let folder = match earlier {
            Some(earlier) => earlier.folder.clone(),
            None => folder_name(&report.name, |folder| self.is_taken(folder)),
        };
        // Work that came by mail, under the name of a student of the site, is that student's.
        report.student = report.student.or_else(|| earlier?.report.student.clone());
        // A missing compiler, or a busy computer, is no reason to lose points that the code has earned.
        if let Some(StudentResult { report: earlier, .. }) =
            earlier.filter(|it| it.rubric == rubric)
            && matches!(report.outcome, GradeOutcome::Unsure(_))
            && earlier.points.is_some()
            && report.files_hash().is_some_and(|hash| earlier.files_hash() == Some(hash))
        {
            self.not_replaced.insert(report.name.clone());
            report = GradeReport { student: report.student, ..earlier.clone() };
        }
        report.teacher = self.decisions.get(&report.name).cloned().unwrap_or_default();
        let line = |files, report| RecordLine::Report {
            folder: folder.clone(),
            files,
            origin,
            rubric,
            report: Box::new(report),
        };
        self.add_line(&mut record, &folder, report, line).and(copied)
    }

    /// Keeps what the teacher has decided for a student. Afterwards, call [`Self::write_table`].
    pub(crate) fn decide(&mut self, name: &str, teacher: TeacherDecision) -> io::Result<()> {
        if let Some(student) = self.students.get(&key(name)).filter(|it| !it.is_in_record) {
            let (report, rubric_text) = (student.report.clone(), self.rubric.clone());
            self.store(GradedWork { report, source: None, origin: None, rubric_text })?;
        }
        let mut record = self.lock_record()?;
        let student = self.students.get(&key(name)).ok_or(io::ErrorKind::NotFound)?;
        let (folder, report) =
            (student.folder.clone(), GradeReport { teacher, ..student.report.clone() });
        self.add_line(&mut record, &folder, report, |files, GradeReport { name, teacher, .. }| {
            RecordLine::Decision { name, teacher, files }
        })
    }

    /// Chooses the language of the feedback, and writes again any that is in another.
    pub(crate) fn set_language(&mut self, language: Language) -> io::Result<()> {
        self.create()?;
        self.language = Some(language);
        // A grade that was read from a student's files has only the words that it had there.
        let needs_writing = |student: &&StudentResult| {
            student.language != language
                && !matches!(student.report.outcome, GradeOutcome::Imported(_))
        };
        let reports = self.students.values().filter(needs_writing).map(|student| &student.report);
        let decisions: Vec<_> = reports.map(|it| (it.name.clone(), it.teacher.clone())).collect();
        // One file that cannot be written is no reason to leave the others as they are.
        let written: Vec<io::Result<()>> =
            decisions.into_iter().map(|(name, teacher)| self.decide(&name, teacher)).collect();
        written.into_iter().collect()
    }

    /// Stores these reports of another folder's, with their code and what the teacher decided.
    pub(crate) fn take_over(
        &mut self,
        from: &ResultsFolder,
        reports: &[GradeReport],
    ) -> io::Result<()> {
        self.set_language(from.language.unwrap_or_default())?;
        for report in reports {
            let source = code_folder(&from.path, report).filter(|folder| folder.is_dir());
            let source = source.and(kept_code(&from.path, report));
            let rubric_text = from.rubric.clone();
            self.store(GradedWork { report: report.clone(), source, origin: None, rubric_text })?;
            if report.teacher != TeacherDecision::default() {
                self.decide(&report.name, report.teacher.clone())?;
            }
        }
        self.write_table()
    }

    /// Brings `grades.csv` up to date.
    pub(crate) fn write_table(&mut self) -> io::Result<()> {
        if self.changed_rows == 0 {
            return Ok(());
        }
        let mut record = self.lock_record()?;
        self.write_table_in(&mut record)
    }

    /// Returns where each file was written.
    pub(super) fn write_exports(
        &mut self,
        files: &[(PathBuf, Vec<u8>)],
    ) -> io::Result<Vec<PathBuf>> {
        let mut record = self.lock_record()?;
        self.write_for_class(&mut record, files)
    }

    /// What each student is to be sent.
    pub(super) fn feedback(&self) -> impl Iterator<Item = FeedbackToSend<'_>> {
        self.students.values().map(|StudentResult { folder, report, language, .. }| {
            let mut versions: Vec<_> =
                versions_of(&self.path.join(folder).join(FEEDBACK_FILE)).collect();
            let edited = versions.pop_if(|text| !self.files.is_ours(text));
            let lacks_edits =
                edited.is_none() && versions.iter().any(|text| !self.files.is_ours(text));
            let text = edited.unwrap_or_else(|| full_feedback(report, *language).into_bytes());
            FeedbackToSend { report, folder, text, lacks_edits }
        })
    }

    /// What the teacher should know about the folder, in sentences.
    pub(crate) fn remarks(&self) -> Vec<Message> {
        let (count, kept) = (self.cursor.damaged_lines, self.not_replaced.len());
        let damaged = (count > 0).then(|| msg!("results-damaged", count, record = RECORD_FILE));
        let kept = (kept > 0).then(|| msg!("results-not-replaced", count = kept));
        [damaged, self.files.remark(), kept].into_iter().flatten().collect()
    }

    /// The record, with all its lines read. Nobody else can add to it until it is dropped.
    fn lock_record(&mut self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let path = self.path.join(RECORD_FILE);
        let mut record =
            File::options().create(true).truncate(false).read(true).write(true).open(path)?;
        // Some network drives have no locks.
        let _ = record.lock();
        // Another grader's lines must not change the language of the rest of this run.
        let chosen = self.language;
        self.read_new_lines(&record)?;
        self.language = chosen.or(self.language);
        self.cursor.begin(&mut record)?;
        Ok(record)
    }

    fn read_new_lines(&mut self, record: &File) -> io::Result<()> {
        for line in self.cursor.read_new_lines(record)? {
            self.apply(line);
        }
        Ok(())
    }

    fn apply(&mut self, line: RecordLine) {
        match line {
            RecordLine::Report { folder, files, origin, rubric, report } => {
                let language = self.note(files);
                self.rubric.clone_from(&rubric);
                // Whatever the record says, a student's folder must lie within ours.
                let (folder, report) = (folder_name(&folder, |_| false), *report);
                self.insert(StudentResult {
                    folder,
                    report,
                    origin,
                    rubric,
                    language,
                    is_in_record: true,
                    earlier_work: Vec::new(),
                    latest_zip: None,
                });
            }
            RecordLine::Decision { name, teacher, files } => {
                let language = self.note(files);
                if let Some(student) = self.students.get_mut(&key(&name)) {
                    (student.report.teacher, student.language) = (teacher.clone(), language);
                }
                self.decisions.insert(name, teacher);
            }
            RecordLine::Written { written } => self.files.class_hashes.extend(written),
        }
    }

    /// Returns the language of these files.
    fn note(&mut self, StudentFiles { hashes, outdated, lang }: StudentFiles) -> Language {
        self.files.hashes.extend(hashes);
        self.outdated_hashes.extend(outdated);
        *self.language.insert(Language::preferred(lang))
    }

    fn insert(&mut self, mut student: StudentResult) {
        student.report.teacher =
            self.decisions.get(&student.report.name).cloned().unwrap_or_default();
        student.latest_zip = student.report.student.as_ref().and_then(|it| it.downloaded);
        if let Some(StudentResult { report, earlier_work, latest_zip, .. }) =
            self.students.remove(&key(&student.report.name))
        {
            student.latest_zip = student.latest_zip.max(latest_zip);
            student.earlier_work = earlier_work;
            student.earlier_work.extend(report.code.map(|code| code.hash));
        }
        self.folders.insert(student.folder.to_lowercase());
        self.students.insert(key(&student.report.name), student);
    }

    /// Adds a line about one student, and then writes their files again.
    fn add_line(
        &mut self,
        record: &mut File,
        folder: &str,
        report: GradeReport,
        line: impl FnOnce(StudentFiles, GradeReport) -> RecordLine,
    ) -> io::Result<()> {
        let language = self.language.unwrap_or_default();
        let files = [
            (Path::new(folder).join(FEEDBACK_FILE), full_feedback(&report, language).into_bytes()),
            (
                Path::new(folder).join(GRADESCOPE_FILE),
                format!("{:#}\n", gradescope(&report)).into_bytes(),
            ),
        ];
        let noted = StudentFiles {
            hashes: files.iter().map(|(_, bytes)| hash(bytes)).collect(),
            outdated: versions_of(&self.path.join(&files[1].0)).map(|json| hash(&json)).collect(),
            lang: (language != Language::english()).then(|| language.code().to_owned()),
        };
        // While we have nothing new to say, feedback that the teacher edited stays the latest.
        let earlier = self.students.get(&key(&report.name));
        let is_unchanged = earlier
            .is_some_and(|it| full_feedback(&it.report, it.language).as_bytes() == files[0].1);
        let left_out = usize::from(is_unchanged && self.is_latest_edited(folder));
        let line = line(noted, report);
        self.cursor.append(record, &line)?;
        self.apply(line);
        let written = self.write_all(&files[left_out..], FileScope::Student).map(drop);
        self.changed_rows += 1;
        if self.changed_rows * ROWS_PER_CHANGE >= self.students.len() {
            return self.write_table_in(record).and(written);
        }
        written
    }

    fn is_latest_edited(&self, folder: &str) -> bool {
        let latest = versions_of(&self.path.join(folder).join(FEEDBACK_FILE)).last();
        latest.is_some_and(|text| !self.files.is_ours(&text))
    }

    fn write_table_in(&mut self, record: &mut File) -> io::Result<()> {
        self.write_for_class(record, &[(GRADES_FILE.into(), self.table_of_grades(0)?)])?;
        self.changed_rows = 0;
        Ok(())
    }

    /// Without this many of its last columns.
    fn table_of_grades(&self, left_out: usize) -> io::Result<Vec<u8>> {
        let rows: Vec<_> =
            [grades_heading()].into_iter().chain(self.reports().map(grades_row)).collect();
        csv_file(rows.iter().map(|row| &row[..row.len() - left_out]))
    }

    /// Notes the hashes first, so that no kill can leave a file of ours that passes for the teacher's.
    fn write_for_class(
        &mut self,
        record: &mut File,
        files: &[(PathBuf, Vec<u8>)],
    ) -> io::Result<Vec<PathBuf>> {
        let line =
            RecordLine::Written { written: files.iter().map(|(_, bytes)| hash(bytes)).collect() };
        self.cursor.append(record, &line)?;
        self.apply(line);
        self.write_all(files, FileScope::Class)
    }

    /// One that fails does not keep the others from being written. Returns where each was written.
    fn write_all(
        &mut self,
        files: &[(PathBuf, Vec<u8>)],
        scope: FileScope,
    ) -> io::Result<Vec<PathBuf>> {
        let write = |(file, bytes): &(PathBuf, Vec<u8>)| {
            let written = self.files.write(&self.path.join(file), bytes, scope);
            written.map_err(|cause| about(&file.to_string_lossy(), &cause))
        };
        files.iter().map(write).collect::<Vec<_>>().into_iter().collect()
    }

    /// Copies a student's files, so that they can be read and run when the download is gone.
    fn keep_code(&self, report: &GradeReport, source: Option<&SubmissionSource>) -> io::Result<()> {
        let folder = code_folder(&self.path, report).filter(|folder| !folder.exists());
        let Some((source, folder)) = source.zip(folder) else { return Ok(()) };
        fs::create_dir_all(self.path.join(CODE_FOLDER))?;
        // It gets its name only when it is whole.
        let copy = TempDir::new_in(self.path.join(CODE_FOLDER))?;
        SubmittedFiles::of(source)?.copy_to(copy.path())?;
        fs::rename(copy.path(), &folder).or_else(|error| folder.exists().then_some(()).ok_or(error))
    }

    /// A student's own files may hold a grade that the record lacks: in version 1, which had no
    /// record, or if the record is damaged or an older copy.
    fn import_unrecorded_grades(&mut self) {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut folders: Vec<String> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        folders.sort_unstable();
        for folder in folders {
            let latest =
                |file| versions_of(&self.path.join(&folder).join(file)).last().unwrap_or_default();
            let json = latest(GRADESCOPE_FILE);
            let is_recorded = [&self.files.hashes, &self.outdated_hashes]
                .iter()
                .any(|known| known.contains(&hash(&json)));
            if is_recorded && self.folders.contains(&folder.to_lowercase()) {
                continue;
            }
            let Some(mut report) = from_gradescope(&decode(&json), &decode(&latest(FEEDBACK_FILE)))
            else {
                continue;
            };
            let is_news = match self.students.get(&key(&report.name)) {
                Some(known) => {
                    report.student.clone_from(&known.report.student);
                    !is_recorded && known.folder == folder && known.report.points != report.points
                }
                // The line of the teacher's decision may be all that is left of this student.
                None => !is_recorded || self.decisions.contains_key(&report.name),
            };
            if is_news {
                let language = Language::english();
                self.insert(StudentResult {
                    folder,
                    report,
                    origin: None,
                    rubric: None,
                    language,
                    is_in_record: false,
                    earlier_work: Vec::new(),
                    latest_zip: None,
                });
            }
        }
    }

    /// Some systems ignore the case of a name.
    fn is_taken(&self, folder: &str) -> bool {
        let lower_case = folder.to_lowercase();
        OUR_NAMES.contains(&&*lower_case)
            || self.folders.contains(&lower_case)
            || self.path.join(folder).is_file()
    }
}

fn key(name: &str) -> (String, String) {
    (name.to_lowercase(), name.to_owned())
}
