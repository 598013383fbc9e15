//! Filling in each site's export, as the site and as a spreadsheet program saves it.

use std::fs;

use crate::grading::{
    GradeOutcome, GradeReport, Gradebook, GradingRefusal, Points, PointsOutOf, Student,
};
use crate::words::{Language, Message};

/// Each student has an id, which is also their name, and suggested points out of 4.
fn class(site: &str, students: &[(&str, Option<f64>)]) -> Vec<GradeReport> {
    let report = |&(id, points): &(&str, Option<f64>)| {
        let (name, id) = (Some(id.to_owned()), Some(id.to_owned()));
        let report = GradeReport::new(name.as_ref().unwrap(), GradeOutcome::Empty, Points(4.0));
        let student = Student {
            site: site.into(),
            name,
            id,
            is_late: None,
            attempt: None,
            sequence: None,
            downloaded: None,
            feedback_path: None,
        };
        GradeReport { points: points.map(Points), student: Some(student), ..report }
    };
    students.iter().map(report).collect()
}

/// The file and all that is said of it, or the refusal.
fn fill(
    export: &[u8],
    class: &[GradeReport],
    column: Option<&str>,
) -> Result<(Vec<u8>, String), String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("export.csv"), export).unwrap();
    let students: Vec<&Student> = class.iter().filter_map(|it| it.student.as_ref()).collect();
    match Gradebook::open(&folder.path().join("export.csv"), &students, column) {
        Ok(gradebook) => {
            let filled = gradebook.fill(&Vec::from_iter(class), Language::english());
            Ok((
                filled.bytes,
                Message::join([vec![filled.summary], filled.remarks].concat(), "\n").to_string(),
            ))
        }
        Err(GradingRefusal::Refused(cause)) => Err(cause.to_string()),
        Err(GradingRefusal::Ambiguous(headings)) => Err(format!("which of {headings:?}")),
    }
}

/// `‹before›after»` marks a cell that is to change.
fn before_and_after(marked: &str) -> [String; 2] {
    let change = regex::Regex::new("‹(.*?)›(.*?)»").unwrap();
    ["$1", "$2"].map(|part| change.replace_all(marked, part).into_owned())
}

#[track_caller]
fn assert_fills(marked: &str, class: &[GradeReport], column: Option<&str>) -> String {
    let [before, after] = before_and_after(marked);
    let (bytes, said) = fill(before.as_bytes(), class, column).unwrap();
    assert_eq!(String::from_utf8(bytes).unwrap(), after);
    said
}

const CANVAS: &str = "Student,ID,SIS User ID,Section,Lab 2 (55),Tic-tac-toe (56),Current Score\r\n\
    ,,,,,Manual Posting,\r\n\
    \x20   Points Possible,,,,5.00,10.00,(read only)\r\n\
    \"Lövelace, \"\"Ada\"\"\",1,2,9B,5,‹›7.5»,80\r\n\
    Bo,2,1,9B,5,6,80\r\n\
    Cy,3,,9B,5,EX,80\r\n\
    Di,4,,9B,5,‹\"1\"›\"10\"»,80\r\n\
    Ed,5,,9B,5,,80";

fn canvas_class() -> Vec<GradeReport> {
    class(
        "Canvas",
        &[("1", Some(3.0)), ("2", None), ("3", Some(0.0)), ("4", Some(4.0)), ("9", Some(4.0))],
    )
}

#[test]
fn one_column_is_filled_and_everybody_else_is_listed() {
    let said = assert_fills(CANVAS, &canvas_class(), Some("tic-tac-toe"));
    for words in [
        "2 grades",
        "out of 10",
        "you decide: 2",
        "left out: 9",
        "work here: Ed 5",
        "alone: 3",
        "replaced: 4",
    ] {
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn the_encoding_stays() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        let [before, after] = before_and_after(CANVAS).map(|text| encode(&text));
        assert_eq!(fill(&before, &canvas_class(), Some("Tic-tac-toe (56)")).unwrap().0, after);
    }
}

#[test]
fn an_export_that_a_spreadsheet_saved_again_is_filled_too() {
    let class = class("Canvas", &[("007", Some(3.0)), ("8", Some(1.0))]);
    let export = "sep=;\nClass 9B, autumn;;\n\nStudent;ID;Lab (1)\nPoints Possible;;10\nA, a;7;‹›7,5»\n;;\nB, b;8‹›;2,5»\n";
    assert_fills(export, &class, None);
    assert_fills("Student,ID,Lab (1)\nA,7,‹›75»\nPoints Possible,,100\n", &class, None);
    let said = assert_fills("Student\tID\tLab\rA\t7.00\t‹›3»\r", &class, None);
    assert!(said.contains("no maximum"), "{said}");
}

#[test]
fn moodle_takes_comments_which_stay_text_and_a_group_is_no_student() {
    let mut class = class(
        "Moodle",
        &[("11", Some(1.0)), ("12", Some(0.0)), ("13", Some(0.0)), ("14", Some(4.0))],
    );
    class[0].teacher.points = Some(PointsOutOf { points: Points(5.0), out_of: Points(8.0) });
    class[0].teacher.comment = "=a<b, \"c\"".into();
    class[3].student.as_mut().unwrap().name = Some("Reds".into());
    let rows = "\nTeilnehmer/in11,A,Reds,‹›\"12,5\"»,\"20,00\",‹old›\"&#61;a&#60;b, \"\"c\"\"\"»\n\
        Teilnehmer/in12,B,,‹›0»,\"20,00\",‹›Holds no code»\n\
        Teilnehmer/in13,C,,‹›0»,\"20,00\",mine\n\
        Teilnehmer/in14,D,,,\"20,00\",\n";
    assert_fills(
        &format!("ID,Name,Gruppe,Bewertung,Bestwertung,Feedback als Kommentar{rows}"),
        &class,
        None,
    );
    // In a language that we do not know, the teacher names the column.
    let dutch = "Identificatie,Naam,Cijfer,Hoogste cijfer\nDeelnemer 11,A,‹›6.25»,10.00\n";
    assert_fills(dutch, &class, Some("Cijfer"));
    assert!(
        fill(before_and_after(dutch)[0].as_bytes(), &class, None)
            .unwrap_err()
            .starts_with("which of")
    );
}

#[test]
fn blackboard_and_schoology_have_the_maximum_in_the_heading() {
    assert_fills(
        "\"Last Name\"\t\"Username\"\t\"Total [Total Pts: up to 70 Score] |1\"\t\"Lab [Total Pts: 20 Score] |2\"\n\
         \"L\"\t\"ALovelace\"\t\"3\"\t\"‹Needs Grading›15»\"\n",
        &class("Blackboard", &[("alovelace", Some(3.0))]),
        None,
    );
    assert_fills(
        "First Name,Last Name,Unique User ID,Lab (Max Points: 8)\nAda,L,s1,‹›6»\n",
        &class("Schoology", &[("s1", Some(3.0))]),
        None,
    );
}

#[test]
fn nothing_is_guessed() {
    let class = class("Canvas", &[("1", Some(3.0))]);
    for (export, column, refusal) in [
        ("Student,ID,A (1),B (2),Final Grade\nAda,1,,,", None, r#"which of ["A (1)", "B (2)"]"#),
        ("Student,ID,A (1),A (2)\nAda,1,,", Some("A"), "several columns"),
        ("Student,ID,A (1)\nAda,1,", Some("ID"), "it has these: A (1)"),
        ("Student,ID,A (1)\nAda,1,\nAda,01,", None, "two rows have the id \"1\""),
        ("Student,ID,SIS User ID,A (1)\nAda,2,1,", None, "no id of anybody"),
        ("Student,ID,A (1)\nPoints Possible,,1.000\nAda,1,", None, "not a clear number"),
        ("Student,ID,A (1)\nPoints Possible,,0.00\nAda,1,", None, "not a clear number"),
        ("Student,ID,A (1)\nPoints Possible,,n/a\nAda,1,", None, "not a clear number"),
        ("Student,ID\nAda,1", None, "no column for grades"),
        ("PK\x03\x04", None, "save it as CSV"),
        ("", None, "not a table"),
    ] {
        let said = fill(export.as_bytes(), &class, column).unwrap_err();
        assert!(said.contains(refusal), "{said}");
    }
    assert!(
        fill(b"a,b", &self::class("Teams", &[("1", None)]), None)
            .unwrap_err()
            .contains("grades.csv")
    );
}

#[test]
fn a_column_that_cannot_be_filled_does_not_leave_another_as_the_only_one() {
    let blackboard =
        "Last Name,Username,Quiz [Total Pts: 9 Score] |1,Lab [Total Pts: 9 Percentage] |2\nL,a,9,";
    let schoology = "First Name,Unique User ID,Quiz,Section 3 Lab\nL,a,9,";
    for (site, export) in [("Blackboard", blackboard), ("Schoology", schoology)] {
        let said = fill(export.as_bytes(), &class(site, &[("a", Some(1.0))]), None).unwrap_err();
        assert!(said.starts_with("which of"), "{said}");
    }
    let said = fill(blackboard.as_bytes(), &class("Blackboard", &[("a", Some(1.0))]), Some("Lab"));
    let on_a_scale = b"Identifier,Grade,Scale\nParticipant 1,,Not yet";
    for said in [said, fill(on_a_scale, &class("Moodle", &[("1", Some(1.0))]), None)] {
        assert!(said.unwrap_err().contains("takes no points"));
    }
}
