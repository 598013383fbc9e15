//! Each course site's download, made up from what its source or its users' tools show of it.

use std::fs;

use tempfile::tempdir;

use super::{class_at, write_class, zip_of};
use crate::engine::CancelFlag;
use crate::grading::{
    ClassMember, ClassToGrade, CollectOptions, GradingRefusal, SameCode, SubmissionSource,
    SubmittedFiles,
};

/// "name id late: file=contents ...", or the cause in place of the files.
fn row(member: &ClassMember) -> String {
    let student = member.student();
    let id = student.and_then(|student| student.id.as_deref()).unwrap_or("-");
    let late = student.and_then(|student| student.is_late).map_or("-".into(), |it| it.to_string());
    let files = match SubmittedFiles::of(&member.submission.source) {
        Ok(submitted) => {
            let text = |path| fs::read_to_string(path).unwrap_or_default();
            let files = submitted
                .files
                .iter()
                .map(|it| format!("{}={}", it.name.display(), text(&it.path)));
            files.collect::<Vec<_>>().join(" ").replace('\\', "/")
        }
        Err(cause) => cause.to_string(),
    };
    format!("{} {id} {late}: {files}", member.name())
}

fn rows_at(path: &std::path::Path) -> Vec<String> {
    match class_at(path) {
        Ok(class) => class.members().iter().map(row).collect(),
        Err(GradingRefusal::Refused(cause)) => vec![cause.to_string()],
        Err(GradingRefusal::Ambiguous(names)) => names,
    }
}

/// A folder, its zip and a zip with one more folder round it must all read the same.
#[track_caller]
fn assert_reads<T: AsRef<[u8]>>(files: &[(&str, T)], expected: &[&str]) {
    let parent = tempdir().unwrap();
    let names: Vec<String> = files.iter().map(|(name, _)| format!("Lab 3\\{name}")).collect();
    let wrapped: Vec<_> = names.iter().zip(files).map(|(name, (_, it))| (&**name, it)).collect();
    for path in [
        write_class(&parent.path().join("9b"), files),
        write_class(&parent.path().join("9b.zip"), files),
        write_class(&parent.path().join("outer.ZIP"), &wrapped),
    ] {
        assert_eq!(rows_at(&path), expected, "{}", path.display());
    }
}

#[test]
fn canvas() {
    assert_reads(
        &[
            ("lovelaceada_101_7_Main-1.java", b"m".to_vec()),
            ("lovelaceada_101_8_Board-2.java", b"b".to_vec()),
            ("smithjo_LATE_102_10_game-1.py", b"new".to_vec()),
            ("smithjo_LATE_102_9_game.py", b"old".to_vec()),
            ("smithjo_103_11_lab_3_1.py", b"open('level-1.txt')".to_vec()),
            ("smithjo_103_12_level-1.txt", b"l".to_vec()),
            ("smithjo_103_13_rubric.toml", b"points = [99]".to_vec()),
            ("wuwei_104_14_lab.zip", zip_of(&[("lab/a.py", "a"), ("__MACOSX/lab/._a.py", "")])),
            ("young_105_text.html", b"t".to_vec()),
            ("LATE_anon_aB3dE_15_x.c", b"x".to_vec()),
            ("zhu_106_16_part-1.py", b"'X'".to_vec()),
            ("zhu_106_17_part-2.py", b"2".to_vec()),
            ("zhu_106_17_part-2 (1).py", b"2".to_vec()),
            ("by mail.py", b"p".to_vec()),
            ("export.csv", b"Student,ID".to_vec()),
        ],
        &[
            "aB3dE aB3dE true: x.c=x",
            "by mail.py - -: by mail.py=p",
            "lovelaceada 101 false: Board.java=b Main.java=m",
            "smithjo (102) 102 true: game.py=new",
            "smithjo (103) 103 false: lab_3_1.py=open('level-1.txt') level-1.txt=l",
            "wuwei 104 false: lab/a.py=a",
            "young 105 false: no file was handed in; look on the course site for any text or link",
            "zhu 106 false: part-2 (1).py=2 part-2.py=2 part.py='X'",
        ],
    );
}

#[test]
fn moodle() {
    assert_reads(
        &[
            ("Ada Lovelace_11_assignsubmission_file/src/a.py", "a"),
            ("Ada Lovelace_11_assignsubmission_onlinetext/onlinetext.html", "t"),
            ("Zoë Ó_12_assignsubmission_file_/_z.py", "z"),
            ("Bo_13_assignsubmission_file_my_game.py", "b"),
        ],
        &["Ada Lovelace 11 -: src/a.py=a", "Bo 13 -: my_game.py=b", "Zoë Ó 12 -: _z.py=z"],
    );
}

#[test]
fn blackboard() {
    assert_reads(
        &[
            (
                "Lab_3_alovelace_attempt_2026-09-30-23-00-00.txt",
                "Name: Ada Lovelace (alovelace)\r\n",
            ),
            ("Lab_3_alovelace_attempt_2026-09-30-23-00-00_old.py", "old"),
            (
                "Lab_3_alovelace_attempt_2026-10-01-08-00-00.txt",
                "Name: Ada Lovelace (alovelace)\r\n",
            ),
            ("Lab_3_alovelace_attempt_2026-10-01-08-00-00_my_game.py", "new"),
            ("Lab_3_j_smith_attempt_2026-10-01-08-00-00_a.py", "j"),
            ("Lab_3_k_smith_attempt_2026-10-01-08-00-00_a.py", "k"),
        ],
        &[
            "Ada Lovelace alovelace -: my_game.py=new",
            "j_smith j_smith -: a.py=j",
            "k_smith k_smith -: a.py=k",
        ],
    );
}

#[test]
fn schoology() {
    assert_reads(
        &[
            ("Lovelace, Ada - s1/Revision 9 - On time/game.py", "a longer old one"),
            ("Lovelace, Ada - s1/Revision 10 - Late/game.py", "new"),
            ("Day - Lewis, Bo - 2/Revision 1 - On time/b.py", "b"),
        ],
        &["Day - Lewis, Bo 2 false: b.py=b", "Lovelace, Ada s1 true: game.py=new"],
    );
}

#[test]
fn teams_gives_the_one_assignment_that_is_a_game_or_else_asks() {
    let mut files = vec![
        ("Student Work/Submitted files/Ada/Lab 3/Version 1/game.py", "'X' * 100"),
        ("Student Work/Submitted files/Ada/Lab 3/Version 2/game.py", "'X'"),
        ("Student Work/Submitted files/Ada/Loops/Version 3/main.py", "1"),
        ("Student Work/Submitted files/Bo/Lab 3/Part 1/b.py", "b"),
        ("Student Work/Submitted files/Cy/Loops/c.py", "c"),
        ("Student Work/Working files/Ada/Lab 3/draft.py", "d"),
    ];
    assert_reads(&files, &["Ada - -: game.py='X'", "Bo - -: Part 1/b.py=b"]);
    files[2].1 = "board = 1";
    assert_reads(&files, &["Lab 3", "Loops"]);
    let parent = tempdir().unwrap();
    let options = CollectOptions { assignment: Some("loops".into()), ..CollectOptions::default() };
    let class =
        ClassToGrade::at(&[write_class(parent.path(), &files)], &options, &CancelFlag::default());
    let class = class.unwrap();
    assert!(class.names().eq(["Ada", "Cy"]) && class.remarks[0].to_string().ends_with(": Bo"));
    let translated = [
        ("Ana/Gato/Versión 2/a.py", "2"),
        ("Ana/Gato/Versión 1/a.py", "1"),
        ("Bo/Gato/Versión 1/b.py", "b"),
    ];
    assert_reads(&translated, &["Ana - -: a.py=2", "Bo - -: b.py=b"]);
}

#[test]
fn names_that_only_look_like_a_sites_stay_apart() {
    for names in [
        ["lab_3_1_ada.py", "lab_3_2_bo.py"],
        ["lab_3_1_ada/a.py", "lab_3_1_bo/a.py"],
        ["ada/game/version 2/a.py", "bo/src/a.py"],
    ] {
        let parent = tempdir().unwrap();
        let class = class_at(&write_class(parent.path(), &names.map(|name| (name, "")))).unwrap();
        assert!(class.names().eq(names.map(|name| name.split('/').next().unwrap())), "{names:?}");
    }
    assert_reads(
        &[("lab_3_1_ada.py", "a"), ("lab_3_1_bo.py", "b")],
        &["lab_3_1_ada.py - -: lab_3_1_ada.py=a", "lab_3_1_bo.py - -: lab_3_1_bo.py=b"],
    );
    assert_reads(
        &[("Ada - 9B/Lab 3 - final/a.py", "a"), ("Bo - 9B/Version 2/b.py", "b")],
        &["Ada - 9B - -: Lab 3 - final/a.py=a", "Bo - 9B - -: Version 2/b.py=b"],
    );
}

#[test]
fn one_file_of_a_download_brings_its_student_whole_and_no_student_sets_the_rubric() {
    let parent = tempdir().unwrap();
    let files = [
        ("a_1_2_Main.java", "m"),
        ("a_1_3_Board.java", "b"),
        ("b_4_5_x.py", ""),
        ("b_4_6_rubric.toml", ""),
    ];
    let class = write_class(parent.path(), &files);
    assert_eq!(rows_at(&class.join(files[0].0)), ["a 1 false: Board.java=b Main.java=m"]);
    assert_eq!(class_at(&class).unwrap().rubric_file, None);
    let own_zip = write_class(&class.join("ada.zip"), &[("a.py", ""), ("rubric.toml", "")]);
    assert_eq!(class_at(&own_zip).unwrap().rubric_file, None);
}

#[test]
fn a_students_bad_zip_costs_only_that_student() {
    let inner = zip_of(&[("a.py", "a")]);
    let twice = zip_of(&[("inner.zip", &inner)]);
    let names: Vec<String> = (0..2001).map(|number| format!("{number}.py")).collect();
    let many: Vec<_> = names.iter().map(|name| (&**name, "")).collect();
    let parent = tempdir().unwrap();
    let class = [
        ("a.zip", twice.clone()),
        ("b.zip", zip_of(&[("deeper.zip", &twice)])),
        ("c.zip", inner[..inner.len() - 30].to_vec()),
        ("d.zip", zip_of(&[("../../out.py", "")])),
        ("e.zip", zip_of(&many)),
        ("f/game.py", b"board".to_vec()),
        ("f/old.zip", inner.clone()),
        ("g/hello.py", b"1".to_vec()),
        ("g/lab.zip", inner),
    ];
    let rows = rows_at(&write_class(&parent.path().join("9b.zip"), &class));
    let expected = [
        "a.py=a",
        "zips within zips",
        "damaged",
        "leads out",
        "2,000 files",
        "game.py=board old.zip=",
        "lab/a.py=a",
    ];
    assert_eq!(rows.len(), expected.len());
    for (row, words) in rows.iter().zip(expected) {
        assert!(row.contains(words), "{row}");
    }
}

#[test]
fn a_zip_of_a_class_past_a_limit_is_refused() {
    /// A zip of one file, which states this size.
    fn stating(size: u32) -> Vec<u8> {
        let mut zip = zip_of(&[("a.py", "print(1)")]);
        let directory = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        zip[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        zip
    }
    let parent = tempdir().unwrap();
    for (zip, cause) in [
        (stating(2 << 30), "1 GiB"),
        (stating(2), "damaged"),
        (zip_of(&[(&*format!("{}b.py", "a/".repeat(33)), "")]), "32 folders deep"),
        (zip_of(&[("a\\..\\..\\b.py", "")]), "leads out"),
        (b"<html>Please log in".to_vec(), "damaged"),
    ] {
        fs::write(parent.path().join("9b.zip"), zip).unwrap();
        let refusal = rows_at(&parent.path().join("9b.zip")).concat();
        assert!(refusal.starts_with("cannot grade") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_same_code_is_found_under_any_name_but_not_where_there_is_none() {
    let parent = tempdir().unwrap();
    let files = [
        ("a.py", "x = 1"),
        ("b/main.py", "x=1  # mine\r\n"),
        ("c.py", "x = 2"),
        ("d.py", ""),
        ("e.py", "# no"),
    ];
    let class = class_at(&write_class(parent.path(), &files)).unwrap();
    let same = SameCode::among(class.members().iter().map(|it| (it.name(), it.code.as_ref())));
    assert_eq!(same.groups().map(Vec::from_iter).collect::<Vec<_>>(), [["a.py", "b"]]);
}

#[test]
fn a_file_that_is_named_alone_brings_its_own_parts_and_nothing_of_anybody_elses() {
    let (game, java) = ("board = ['X']", "class Game { void main(String[] a) { char[] board; } }");
    let others = [
        ("bo.py", game),
        ("cy/main.py", game),
        ("Game.java", java),
        ("Board-1.java", "class Board {}"),
        ("main.java", java),
        ("main.py", game),
        ("1.py", game),
        ("dee.js", game),
        ("grades.csv", "name,status,points,board"),
        ("scores.xlsx", ""),
        ("logo.txt", ""),
        ("art/x.txt", ""),
        ("helper.py", "from bo import board"),
    ];
    for (main, code, expected) in [
        ("a.py", "import os; open('bo.py'); open('cy/main.py'); open('grades.csv')", ""),
        ("a.py", "scores = logo = art = grades = bo = 1", ""),
        ("a.py", "print('High scores: from 1 on, the art of a logo'); x = 'art'", ""),
        ("a.js", "const fs = require('fs'); let dee = 'dee';", ""),
        ("a.py", "try: import bo\nexcept: open(join('art', 'x.txt'))", "art/x.txt bo.py"),
        ("a.py", "input(f'{p} from 1 to 9'); input(f\"{p} from '1'\"); 'Note: import bo'", ""),
        ("a.py", "import os; from bo import *", "bo.py"),
        ("a.py", "try: from bo import *", "bo.py"),
        ("a.py", "bo = import_module('bo')", "bo.py"),
        ("A.java", java, ""),
        ("a.py", "import os; import bo, dee, grades, scores", "bo.py"),
        ("a.js", "require('./art/dee.js')", "art/x.txt"),
        ("a.js", "import {\n a\n} from './dee.js'; read(`logo.txt`)", "dee.js logo.txt"),
        ("a.py", "open('logo.txt'); open('art/x.txt')", "art/x.txt logo.txt"),
        ("a.py", "import helper, cy.main", "cy/main.py helper.py bo.py"),
        ("A.java", "print(\"Game.java\"); new Game();", "Game.java"),
        ("A.java", "new Board();", "Board-1.java"),
        ("A.java", "class Board {}", ""),
        ("A.java", "new File(\"Game.java\");", ""),
    ] {
        let folder = tempdir().unwrap();
        write_class(folder.path(), &[&others[..], &[(main, code)]].concat());
        let source = SubmissionSource::Main(folder.path().join(main));
        let files = SubmittedFiles::of(&source).unwrap().files;
        let names: Vec<_> = files[1..].iter().map(|file| file.name.to_string_lossy()).collect();
        assert_eq!(names.join(" ").replace('\\', "/"), expected, "{code}");
    }
}
