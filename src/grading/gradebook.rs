//! Filling one column of the gradebook that a teacher has exported from their course site.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use regex::regex;

use super::lexicon::{name_of, printable};
use super::points::Points;
use super::refusal::GradingRefusal;
use super::report::GradeReport;
use super::results::main_finding;
use super::sites::{CourseSite, GradebookLayout, MaximumPlace, SitePattern, fits};
use super::spreadsheet::Spreadsheet;
use super::student::Student;
use crate::notation::quoted;
use crate::words::{Language, Message, msg, verbatim};

/// An export in which the students and the column have been found.
pub(crate) struct Gradebook {
    sheet: Spreadsheet,
    site: &'static CourseSite,
    layout: &'static GradebookLayout,
    /// The row of each id.
    rows: HashMap<String, usize>,
    column: usize,
    /// `None` if the export does not say.
    maximum: Option<Points>,
}

pub(crate) struct FilledGradebook {
    pub(crate) bytes: Vec<u8>,
    /// What was filled in, in a sentence that names nobody.
    pub(crate) summary: Message,
    /// Who was left out, and whom the teacher should look at again.
    pub(crate) remarks: Vec<Message>,
}

impl Gradebook {
    /// `heading` is needed if several columns take grades.
    pub(crate) fn open(
        path: &Path,
        students: &[&Student],
        heading: Option<&str>,
    ) -> Result<Gradebook, GradingRefusal> {
        let open = || -> Result<Gradebook, GradingRefusal> {
            let is_of_class = |site: &&CourseSite| students.iter().any(|it| it.site == site.name);
            let mut sites = CourseSite::all().iter().filter(is_of_class);
            let (site, layout) = sites
                .find_map(|site| Some((site, site.gradebook.as_ref()?)))
                .ok_or_else(|| msg!("gradebook-no-ids"))?;
            let sheet = Spreadsheet::read(path)?;
            let ids = students.iter().filter_map(|student| id_of(student, site)).collect();
            let (id_column, rows) = rows_by_id(&sheet, site, layout, &ids)?;
            let column = column_to_fill(&sheet, layout, id_column, heading)?;
            let is_said_after = matches!(layout.maximum, MaximumPlace::Column(_));
            if fits(layout.not_points.as_ref(), sheet.heading(column + usize::from(is_said_after)))
            {
                return Err(
                    msg!("gradebook-not-points", heading = quoted(sheet.heading(column))).into()
                );
            }
            let maximum = maximum_of(&sheet, layout, column, &rows)?;
            Ok(Gradebook { sheet, site, layout, rows, column, maximum })
        };
        let about = |cause: Message| msg!("gradebook-refused", cause, file = name_of(path));
        open().map_err(|refusal| refusal.map_cause(about))
    }

    /// Comments that we write ourselves are in this language.
    pub(crate) fn fill(&self, class: &[&GradeReport], language: Language) -> FilledGradebook {
        let Gradebook { sheet, layout, column, .. } = self;
        let comment_column = column_with(sheet, layout.comment.as_ref());
        let decimal_sign = decimal_sign(sheet);
        let mut changes = BTreeMap::new();
        let (mut unmatched, mut undecided, mut kept) = (Vec::new(), Vec::new(), Vec::new());
        let (mut replaced, mut changed_code) = (Vec::new(), Vec::new());
        let rows = self.rows_of(class);
        for (report, &row) in class.iter().zip(&rows) {
            let name = verbatim(&report.name);
            let (Some(row), Some(grade)) = (row, report.grade()) else {
                if row.is_none() { &mut unmatched } else { &mut undecided }.push(name);
                continue;
            };
            let before = sheet.cell(row, *column);
            if fits(layout.keep.as_ref(), before) {
                kept.push(name);
                continue;
            }
            let grade = self.maximum.map_or(grade, |it| grade.scaled(report.max_points(), it));
            changes.insert((row, *column), grade.to_string().replace('.', decimal_sign));
            replaced.extend(number_in(before).is_some_and(|it| it != grade).then(|| name.clone()));
            changed_code.extend(report.has_changed_since_decision().then_some(name));
            if let Some(column) = comment_column
                && let Some(comment) = comment_on(report, sheet.cell(row, column), language)
            {
                changes.insert((row, column), as_html(&comment));
            }
        }

        let count = changes.keys().filter(|place| place.1 == *column).count();
        let heading = printable(sheet.heading(*column));
        let summary = if let Some(maximum) = self.maximum {
            msg!("gradebook-filled", count, heading, maximum = maximum.to_string())
        } else {
            let maximum = class.first().map_or(Points(0.0), |report| report.max_points());
            msg!("gradebook-filled-unscaled", count, heading, maximum = maximum.to_string())
        };
        let listed = |names: Vec<Message>| (!names.is_empty()).then(|| Message::join(names, "; "));
        let remarks = [
            listed(undecided).map(|names| msg!("gradebook-undecided", names)),
            listed(unmatched).map(|names| msg!("gradebook-unmatched", names)),
            listed(self.others_than(&rows)).map(|names| msg!("gradebook-no-work", names)),
            listed(kept).map(|names| msg!("gradebook-excused", names)),
            listed(replaced).map(|names| msg!("gradebook-replaced", names)),
            listed(changed_code).map(|names| msg!("gradebook-changed-code", names)),
        ];
        let remarks = remarks.into_iter().flatten().collect();
        FilledGradebook { bytes: sheet.with_changes(&changes), summary, remarks }
    }

    /// The row of each student. Two students who would share one have none.
    fn rows_of(&self, class: &[&GradeReport]) -> Vec<Option<usize>> {
        let Gradebook { sheet, layout, site, .. } = self;
        // A group's work has the group's id, which may also be the id of some student.
        let group_column = column_with(sheet, layout.group.as_ref());
        let groups: HashSet<&str> =
            sheet.rows().filter_map(|row| Some(sheet.cell(row, group_column?))).collect();
        let row_of = |report: &&GradeReport| {
            let student = report.student.as_ref()?;
            let is_a_group = student.name.as_deref().is_some_and(|name| groups.contains(name));
            self.rows.get(&id_of(student, site).filter(|_| !is_a_group)?).copied()
        };
        let rows: Vec<Option<usize>> = class.iter().map(row_of).collect();
        let mut claims = vec![0; sheet.rows().end];
        for &row in rows.iter().flatten() {
            claims[row] += 1;
        }
        rows.into_iter().map(|row| row.filter(|&row| claims[row] == 1)).collect()
    }

    /// The students in the other rows. Every site has a name or an id in its first two columns.
    fn others_than(&self, rows: &[Option<usize>]) -> Vec<Message> {
        let taken: HashSet<&usize> = rows.iter().flatten().collect();
        let mut others: Vec<usize> =
            self.rows.values().filter(|it| !taken.contains(it)).copied().collect();
        others.sort_unstable();
        let name = |row| printable(&[0, 1].map(|column| self.sheet.cell(row, column)).join(" "));
        others.into_iter().map(|row| verbatim(name(row))).collect()
    }
}

fn id_of(student: &Student, site: &CourseSite) -> Option<String> {
    student.id.as_deref().filter(|_| student.site == site.name).map(comparable)
}

/// A spreadsheet program takes an id for a number, and saves `0042` as `42` or `42.00`.
fn comparable(id: &str) -> String {
    regex!(r"^0*(\d+)(?:[.,]0{1,2})?$").replace(id, "$1").to_lowercase()
}

fn column_with(sheet: &Spreadsheet, heading: Option<&SitePattern>) -> Option<usize> {
    sheet.columns().find(|&column| fits(heading, sheet.heading(column)))
}

/// The one column that holds ids of the class, and the row of each id in it.
fn rows_by_id(
    sheet: &Spreadsheet,
    site: &CourseSite,
    layout: &GradebookLayout,
    class_ids: &HashSet<String>,
) -> Result<(usize, HashMap<String, usize>), Message> {
    let id_at = |row, column| {
        let cell = Some(sheet.cell(row, column)).filter(|cell| !cell.is_empty())?;
        match &layout.id_in_cell {
            Some(pattern) => Some(comparable(&pattern.0.captures(cell)?[1])),
            None => Some(comparable(cell)),
        }
    };
    let is_for_ids = |&column: &usize| match &layout.id {
        Some(heading) => heading.0.is_match(sheet.heading(column)),
        None => column == 0,
    };
    let has_a_student = |&column: &usize| {
        sheet.rows().filter_map(|row| id_at(row, column)).any(|id| class_ids.contains(&id))
    };
    let columns: Vec<usize> = sheet.columns().filter(is_for_ids).filter(has_a_student).collect();
    let column = match columns[..] {
        [only] => only,
        [] => return Err(msg!("gradebook-nobody", site = &site.name)),
        [first, second, ..] => {
            let [first, second] = [first, second].map(|column| quoted(sheet.heading(column)));
            return Err(msg!("gradebook-two-id-columns", first, second));
        }
    };
    let mut rows = HashMap::new();
    for (row, id) in sheet.rows().filter_map(|row| Some((row, id_at(row, column)?))) {
        if rows.insert(id.clone(), row).is_some() && class_ids.contains(&id) {
            return Err(msg!("gradebook-id-twice", id = quoted(&id)));
        }
    }
    Ok((column, rows))
}

fn column_to_fill(
    sheet: &Spreadsheet,
    layout: &GradebookLayout,
    id_column: usize,
    wanted: Option<&str>,
) -> Result<usize, GradingRefusal> {
    let can_be_filled = |&column: &usize| {
        let heading = sheet.heading(column);
        column != id_column && !heading.is_empty() && !fits(layout.not_grade.as_ref(), heading)
    };
    let columns_that = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
        sheet.columns().filter(can_be_filled).filter(|&it| test(sheet.heading(it))).collect()
    };
    let first_found = |tries: Vec<Vec<usize>>| tries.into_iter().find(|found| !found.is_empty());
    let headings = |columns: &[usize]| -> Vec<String> {
        columns.iter().map(|&column| printable(sheet.heading(column))).collect()
    };
    let for_grades = layout.grade.iter().map(|it| columns_that(&|heading| it.0.is_match(heading)));
    let for_grades = first_found(for_grades.collect());
    let offered = headings(&for_grades.clone().unwrap_or_else(|| columns_that(&|_| true)));
    let Some(wanted) = wanted.map(str::trim) else {
        return match for_grades.as_deref() {
            Some(&[only]) => Ok(only),
            _ if offered.is_empty() => Err(msg!("gradebook-no-column").into()),
            _ => Err(GradingRefusal::Ambiguous(offered)),
        };
    };
    // A site adds its own number or the maximum, as in `Lab 3 (1234)`.
    let title = |heading: &str| regex!(r" *(\([^(]*\)|\[.*)$").replace(heading, "").to_lowercase();
    let found = first_found(vec![
        columns_that(&|heading| printable(heading) == wanted),
        columns_that(&|heading| {
            [heading.to_lowercase(), title(heading)].contains(&wanted.to_lowercase())
        }),
    ]);
    let heading = quoted(wanted);
    match found.as_deref() {
        Some(&[only]) => Ok(only),
        Some(several) => {
            let headings = Message::join(headings(several).iter().map(verbatim), "; ");
            Err(msg!("gradebook-heading-twice", heading, headings).into())
        }
        None => {
            let headings = Message::join(offered.iter().map(verbatim), "; ");
            Err(msg!("gradebook-unknown-heading", heading, headings).into())
        }
    }
}

fn maximum_of(
    sheet: &Spreadsheet,
    layout: &GradebookLayout,
    column: usize,
    rows: &HashMap<String, usize>,
) -> Result<Option<Points>, Message> {
    let first_student = rows.values().copied().min().unwrap_or(1);
    let text = match &layout.maximum {
        MaximumPlace::Row(label) => {
            // In a language that we do not know, it is the row with a label above the students.
            let by_place = || (1..first_student).rfind(|&row| !sheet.cell(row, 0).is_empty());
            let row =
                sheet.rows().find(|&row| label.0.is_match(sheet.cell(row, 0))).or_else(by_place);
            row.map(|row| sheet.cell(row, column)).filter(|cell| !cell.is_empty())
        }
        MaximumPlace::Column(heading) => {
            // In a language that we do not know, it still comes after the grades.
            let column = column_with(sheet, Some(heading)).unwrap_or(column + 1);
            Some(sheet.cell(first_student, column)).filter(|cell| number_in(cell).is_some())
        }
        MaximumPlace::Heading(pattern) => {
            pattern.0.captures(sheet.heading(column)).and_then(|it| Some(it.get(1)?.as_str()))
        }
    };
    let Some(text) = text else { return Ok(None) };
    // 1,000 is a thousand in some countries, and one in others.
    let is_clear = !regex!(r"^\d{1,3}[.,]\d{3}$").is_match(text);
    let maximum = number_in(text).filter(|maximum| is_clear && maximum.0 > 0.0);
    maximum.map(Some).ok_or_else(|| msg!("gradebook-bad-maximum", maximum = quoted(text)))
}

fn number_in(cell: &str) -> Option<Points> {
    cell.parse().ok()
}

/// The one that the file's own numbers have. If they are all whole, the separator tells.
fn decimal_sign(sheet: &Spreadsheet) -> &'static str {
    let mut cells = sheet.rows().flat_map(|row| sheet.columns().map(move |it| sheet.cell(row, it)));
    let fraction = cells.find(|cell| regex!(r"^\d+[.,]\d{1,2}$").is_match(cell));
    if fraction.map_or(sheet.separator == ';', |number| number.contains(',')) { "," } else { "." }
}

/// The teacher's comment. Ours never replaces one, nor explains points that the teacher set.
fn comment_on(report: &GradeReport, before: &str, language: Language) -> Option<String> {
    match report.teacher.comment.trim() {
        "" if before.is_empty() && report.teacher_points().is_none() => {
            Some(language.say(&main_finding(report)))
        }
        "" => None,
        comment => Some(comment.to_owned()),
    }
}

/// The site shows it as it was typed, and no spreadsheet takes it for a formula.
fn as_html(comment: &str) -> String {
    let by_number = |sign: &regex::Captures| format!("&#{};", sign[0].as_bytes()[0]);
    regex!(r"^[=+@-]|[&<>]").replace_all(comment, by_number).into_owned()
}
