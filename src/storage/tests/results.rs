//! The folder of results.

use walkdir::WalkDir;

use super::*;
use crate::grading::tests::stand_in::{Bug, Style};
use crate::grading::tests::{report_on, store_class, write_class};
use crate::grading::{
    GradeReport, Points, PointsOutOf, SubmittedFiles, TeacherDecision, full_feedback, is_results,
};
use crate::words::{Language, Message};

/// A copy of a folder in `tests/samples`.
fn sample(name: &str) -> TempDir {
    let original = Path::new("tests/samples").join(name);
    let copy = tempdir().unwrap();
    for (file, bytes) in files_in(&original) {
        fs::create_dir_all(copy.path().join(&file).parent().unwrap()).unwrap();
        fs::write(copy.path().join(file), bytes).unwrap();
    }
    copy
}

fn files_in(folder: &Path) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let entries = WalkDir::new(folder).into_iter().map(Result::unwrap);
    let files =
        entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path);
    files
        .map(|file| (file.strip_prefix(folder).unwrap().into(), fs::read(&file).unwrap()))
        .collect()
}

fn report(name: &str, bug: Bug) -> GradeReport {
    GradeReport { name: name.to_owned(), ..report_on(Style::Digits, bug) }
}

fn store(folder: &TempDir, report: &GradeReport) -> String {
    let mut results = ResultsFolder::open(folder.path()).unwrap();
    results.store(report.clone().into()).unwrap();
    Message::join(results.remarks(), " ").to_string()
}

/// The name, the status and the points in each row.
fn rows(folder: &TempDir, file: &str) -> Vec<String> {
    let mut table = csv::Reader::from_path(folder.path().join(file)).unwrap();
    table.records().map(|row| row.unwrap().iter().take(3).collect::<Vec<_>>().join(" ")).collect()
}

const SAMPLE_ROWS: [&str; 6] = [
    "ada graded 4",
    "bob graded 3",
    "cy graded 3",
    "dee no game 1",
    "eve no game 0",
    "Zoe Z unsure ",
];

#[test]
fn both_formats_open_whole_and_take_a_late_student() {
    let late = report("dan", Bug::NeverTies);
    for name in ["results-1", "results-2"] {
        let folder = sample(name);
        let results = ResultsFolder::open(folder.path()).unwrap();
        assert_eq!(results.remarks(), []);
        for report in results.reports() {
            let feedback =
                fs::read_to_string(folder.path().join(&report.name).join("feedback.txt"));
            if name == "results-1" {
                assert_eq!(
                    full_feedback(report, Language::english()).trim_end(),
                    feedback.unwrap().trim_end()
                );
            }
        }
        let with_games = results.reports().filter(|report| !report.faults().is_empty());
        assert_eq!(with_games.count(), if name == "results-1" { 0 } else { 2 });

        assert_eq!(store(&folder, &late), "", "{name}");
        let mut expected = SAMPLE_ROWS.to_vec();
        expected.insert(3, "dan graded 3");
        assert_eq!(rows(&folder, "grades.csv"), expected);
    }
}

#[test]
fn a_class_opens_in_its_language_and_any_feedback_that_is_ours_can_change_it() {
    let feedback = |folder: &TempDir, name: &str| {
        fs::read_to_string(folder.path().join(name).join("feedback.txt")).unwrap()
    };
    let folder = sample("results-2-spanish");
    let mut results = ResultsFolder::open(folder.path()).unwrap();
    assert_eq!(results.language().map(Language::code), Some("es"));
    fs::write(folder.path().join("ada.py/feedback.txt"), "Muy bien").unwrap();
    results.set_language(Language::english()).unwrap();
    assert_eq!(feedback(&folder, "ada.py"), "Muy bien");
    assert!(feedback(&folder, "bob.c").contains("needs a C compiler"));
    let mut results = ResultsFolder::open(folder.path()).unwrap();
    results.set_language("es".parse().unwrap()).unwrap();
    assert!(feedback(&folder, "bob.c").contains("compilador de C"));
}

#[test]
fn no_file_that_the_teacher_changed_is_overwritten() {
    let mended = report("bob", Bug::None);
    for name in ["results-1", "results-2"] {
        let folder = sample(name);
        let mut changed = Vec::new();
        for files in [["grades.csv", "bob/feedback.txt"], ["grades.new.csv", "bob/results.json"]] {
            for file in files.map(|file| folder.path().join(file)) {
                let text = fs::read_to_string(&file).unwrap().replace('3', "4") + "Well done";
                fs::write(&file, &text).unwrap();
                changed.push((file, text));
            }
            assert!(store(&folder, &mended).contains("feedback.new.txt"));
        }
        for (file, text) in changed {
            assert_eq!(fs::read_to_string(file).unwrap(), text);
        }
        assert_eq!(
            rows(&folder, "grades.new-2.csv")[..3],
            ["ada graded 4", "bob graded 4", "cy graded 3"]
        );
        assert!(!folder.path().join("bob/feedback.new-2.txt").exists());
    }
}

#[test]
fn an_old_gradebook_is_the_teachers_even_if_a_students_file_was_changed_to_match() {
    let folder = sample("results-1");
    for (file, from, to) in [
        ("grades.csv", "cy,graded,3", "cy,graded,4"),
        ("cy/results.json", "\"score\": 3", "\"score\": 4"),
    ] {
        let file = folder.path().join(file);
        fs::write(&file, fs::read_to_string(&file).unwrap().replace(from, to)).unwrap();
    }
    assert!(store(&folder, &report("zz", Bug::None)).contains("grades.new.csv"));
}

#[test]
fn every_kind_of_report_comes_back_and_two_graders_lose_nothing() {
    let folder = tempdir().unwrap();
    let mut graders = [(); 2].map(|()| ResultsFolder::open(folder.path()).unwrap());
    let reports = [
        report("a", Bug::MissesDiagonal),
        report("b", Bug::CrashesOnText),
        GradeReport { name: "c".to_owned(), ..report_on(Style::Computer, Bug::TestsTieFirst) },
        GradeReport { name: "d".to_owned(), ..report_on(Style::Secret, Bug::None) },
    ];
    graders[1].store(report("a", Bug::None).into()).unwrap();
    for (index, report) in reports.iter().enumerate() {
        graders[index % 2].store(report.clone().into()).unwrap();
    }
    assert!(ResultsFolder::open(folder.path()).unwrap().reports().eq(&reports));
    assert_eq!((rows(&folder, "grades.csv").len(), files_in(folder.path()).len()), (4, 10));
}

#[test]
fn a_record_that_is_cut_or_damaged_costs_no_grade_and_a_newer_one_is_left_alone() {
    let late = report("zz", Bug::None);
    let text = fs::read_to_string("tests/samples/results-2/record.jsonl").unwrap();
    let damaged = text.replacen("\"verdict\"", "\"verbatim\"", 1);
    for (text, remark) in [(&text[..text.len() - 20], ""), (&damaged, "1 damaged line"), ("", "")] {
        let folder = sample("results-2");
        fs::write(folder.path().join("record.jsonl"), text).unwrap();
        assert!(store(&folder, &late).contains(remark));
        let results = ResultsFolder::open(folder.path()).unwrap();
        let points: Vec<_> =
            results.reports().map(|report| report.points.map(|it| it.to_string())).collect();
        assert_eq!(points.into_iter().flatten().collect::<String>(), "433104");
    }
    let folder = folder_with(&[("record.jsonl", text.replacen(":2", ":3", 1).as_bytes())]);
    assert!(ResultsFolder::open(folder.path()).is_err_and(|why| why.to_string().contains("newer")));
}

#[test]
fn an_earlier_grade_never_comes_back_in_place_of_a_later_one() {
    let (mended, late) = (report("bob", Bug::None), report("zz", Bug::None));
    let spoilings: [fn(&str, &str) -> String; 3] = [
        |_, newer| newer.trim_end().to_owned(),
        |older, _| older.to_owned(),
        |_, newer| newer.trim_end().to_owned() + "x\n",
    ];
    for spoil in spoilings {
        let folder = sample("results-2");
        let record = folder.path().join("record.jsonl");
        let older = fs::read_to_string(&record).unwrap();
        store(&folder, &mended);
        fs::write(&record, spoil(&older, &fs::read_to_string(&record).unwrap())).unwrap();
        store(&folder, &late);
        let results = ResultsFolder::open(folder.path()).unwrap();
        assert_eq!(results.reports().nth(1).unwrap().points, mended.points);
    }
    let folder = sample("results-1");
    store(&folder, &mended);
    fs::remove_file(folder.path().join("bob/results.new.json")).unwrap();
    assert_eq!(ResultsFolder::open(folder.path()).unwrap().reports().nth(1), Some(&mended));
}

#[test]
fn results_are_known_whatever_was_added_or_taken_away_and_a_students_own_table_is_not() {
    for name in ["results-1", "results-2"] {
        let folder = sample(name);
        assert!(
            is_results(&folder.path().join("grades.csv")) && is_results(&folder.path().join("bob"))
        );
        fs::write(folder.path().join("notes.txt"), "Ask Bob").unwrap();
        fs::rename(folder.path().join("grades.csv"), folder.path().join(".old")).unwrap();
        assert!(is_results(folder.path()));
        fs::write(folder.path().join("final.csv"), "\"name\";\"status\";\"points\";").unwrap();
        fs::write(folder.path().join("merge.py"), "print()").unwrap();
        fs::create_dir(folder.path().join("printed")).unwrap();
        assert!(is_results(folder.path()));
    }
    let student = folder_with(&[("grades.csv", b"player,wins")]);
    fs::create_dir(student.path().join("src")).unwrap();
    assert!(!is_results(student.path()));
}

fn decision(points: f64, comment: &str, report: &GradeReport) -> TeacherDecision {
    TeacherDecision {
        points: Some(PointsOutOf { points: Points(points), out_of: Points(4.0) }),
        comment: comment.to_owned(),
        code: report.files_hash().map(str::to_owned),
        ..TeacherDecision::default()
    }
}

#[test]
fn a_decision_outlasts_a_regrade_and_an_older_download_replaces_nothing() {
    let (downloads, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let first = write_class(
        &downloads.path().join("1.zip"),
        &[("ada_1_2_a.py", "old"), ("bo_3_4_b.py", "b")],
    );
    let second = write_class(
        &downloads.path().join("2.zip"),
        &[("adanew_LATE_1_5_a-1.py", "new"), ("bo_6_7_b.py", "c")],
    );
    let reopened = || ResultsFolder::open(folder.path()).unwrap();
    let grade = |path: &Path| {
        store_class(&mut reopened(), path, &[report("", Bug::NeverTies)]);
        reopened().report("ada").unwrap().clone()
    };
    let ada = grade(&first);
    reopened().decide("ada", decision(1.5, "See me", &ada)).unwrap();
    assert!(!grade(&first).needs_teacher());
    for download in [&second, &first] {
        let ada = grade(download);
        assert_eq!((ada.grade(), &*ada.teacher.comment), (Some(Points(1.5)), "See me"));
        assert!(ada.has_changed_since_decision() && ada.student.unwrap().is_late == Some(true));
    }
    assert!(reopened().reports().map(|report| &report.name).eq(["ada", "bo", "bo (6)"]));
}

#[test]
fn points_stay_if_the_same_code_cannot_be_played_again() {
    let (class, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let mut results = ResultsFolder::open(folder.path()).unwrap();
    let (played, unsure) = (report("", Bug::None), report_on(Style::Secret, Bug::None));
    for (code, report, points) in
        [("1", &played, Some(Points(4.0))), ("1", &unsure, Some(Points(4.0))), ("2", &unsure, None)]
    {
        store_class(
            &mut results,
            &write_class(class.path(), &[("a.py", code)]),
            std::slice::from_ref(report),
        );
        assert_eq!(results.report("a.py").unwrap().points, points);
    }
}

#[test]
fn a_decision_is_kept_in_every_format_and_when_its_report_is_damaged() {
    for name in ["results-1", "results-2"] {
        let folder = sample(name);
        let mut results = ResultsFolder::open(folder.path()).unwrap();
        results.decide("bob", decision(2.0, "Why?", results.report("bob").unwrap())).unwrap();
        let record = folder.path().join("record.jsonl");
        for verdict in ["verdict", "verbatim"] {
            fs::write(&record, fs::read_to_string(&record).unwrap().replace("verdict", verdict))
                .unwrap();
            let bob = ResultsFolder::open(folder.path()).unwrap().report("bob").unwrap().clone();
            assert_eq!((bob.points, bob.grade()), (Some(Points(3.0)), Some(Points(2.0))));
            let feedback = full_feedback(&bob, Language::english());
            assert!(
                feedback.starts_with("bob: graded, 2 of 4 points\n\nFrom your teacher: Why?"),
                "{feedback}"
            );
        }
    }
}

#[test]
fn feedback_goes_back_under_the_sites_names_and_holds_nothing_of_a_classmate() {
    for (files, expected) in [
        (
            ["ada_1_2_a.py", "zed_LATE_3_4_b.py"],
            ["ada_1_2_feedback.txt", "zed_LATE_3_4_feedback.txt"],
        ),
        (
            ["ada_1_assignsubmission_file/a.py", "zed_3_assignsubmission_file_/b.py"],
            [
                "ada_1_assignsubmission_file/feedback.txt",
                "zed_3_assignsubmission_file_/feedback.txt",
            ],
        ),
    ] {
        let (class, folder) = (tempdir().unwrap(), tempdir().unwrap());
        let mut results = ResultsFolder::open(folder.path()).unwrap();
        store_class(
            &mut results,
            &write_class(class.path(), &files.map(|file| (file, "same"))),
            &[report("", Bug::NeverTies)],
        );
        fs::write(folder.path().join("zed/feedback.txt"), "In my own words").unwrap();
        store_class(&mut results, class.path(), &[report("", Bug::NeverTies)]);
        assert_eq!(export_feedback(&mut results).unwrap().remarks, []);
        let mut zip =
            zip::ZipArchive::new(fs::File::open(folder.path().join("feedback.zip")).unwrap())
                .unwrap();
        let [ada, zed] =
            expected.map(|name| std::io::read_to_string(zip.by_name(name).unwrap()).unwrap());
        assert!(zip.len() == 2 && ada.starts_with("ada: graded") && !ada.contains("zed"));
        assert_eq!(zed, "In my own words");
        assert_eq!(fs::read_to_string(folder.path().join("feedback/ada.txt")).unwrap(), ada);
        store_class(&mut results, class.path(), &[report("", Bug::None)]);
        assert!(export_feedback(&mut results).unwrap().remarks[0].to_string().ends_with(": zed"));
    }
}

#[test]
fn the_table_is_not_written_for_every_student_of_a_large_class() {
    const STUDENTS: usize = 100;
    let (folder, report) = (tempdir().unwrap(), report_on(Style::Secret, Bug::None));
    let mut results = ResultsFolder::open(folder.path()).unwrap();
    for number in 0..STUDENTS {
        results.store(GradeReport { name: number.to_string(), ..report.clone() }.into()).unwrap();
    }
    results.write_table().unwrap();
    let record = fs::read_to_string(folder.path().join("record.jsonl")).unwrap();
    assert!(record.matches("{\"written\"").count() < STUDENTS / 2);
    assert_eq!(rows(&folder, "grades.csv").len(), STUDENTS);
}

#[test]
fn the_sample_from_a_course_site_opens_with_its_students_decisions_and_code() {
    let results = ResultsFolder::open(Path::new("tests/samples/results-2-canvas")).unwrap();
    let ada = results.report("ada").unwrap();
    assert_eq!((ada.grade(), ada.max_points()), (Some(Points(3.5)), Points(5.0)));
    assert_eq!(
        (&*ada.teacher.comment, ada.feedback_path()),
        ("See me", Some("ada_LATE_101_7_feedback.txt"))
    );
    let code = SubmittedFiles::of(&kept_code(results.path(), ada).unwrap()).unwrap();
    assert_eq!(code.sources()[0].text, "import turtle\n");
    assert_eq!(results.remarks(), []);
}

#[test]
fn the_sample_from_moodle_opens_with_the_date_of_its_download() {
    let results = ResultsFolder::open(Path::new("tests/samples/results-2-moodle")).unwrap();
    let ada = results.report("Ada").unwrap().student.as_ref().unwrap();
    assert_eq!(ada.downloaded, Some(jiff::civil::date(2026, 9, 2).at(8, 0, 0, 0)));
    assert_eq!(results.remarks(), []);
}

#[test]
fn the_latest_work_holds_in_whatever_order_the_downloads_are_graded() {
    let schoology = [
        "A - 1/Revision 1 - On time/a.py",
        "A - 1/Revision 2 - Late/a.py",
        "B - 2/Revision 1 - Late/b.py",
    ];
    let moodle = [
        "A_1_assignsubmission_file/a.py",
        "A_1_assignsubmission_file/a.py",
        "B_2_assignsubmission_file/b.py",
    ];
    for ([old, new, other], order) in
        [(schoology, [1, 0, 1]), (schoology, [1, 1, 0]), (moodle, [0, 1, 0])]
    {
        let (downloads, folder) = (tempdir().unwrap(), tempdir().unwrap());
        let mut results = ResultsFolder::open(folder.path()).unwrap();
        let mut code_after = |name: &str, files: &[(&str, &str)]| {
            store_class(
                &mut results,
                &write_class(&downloads.path().join(name), files),
                &[report("", Bug::None)],
            );
            let ada = results.report("A").unwrap();
            assert_eq!(ada.student.as_ref().unwrap().id.as_deref(), Some("1"));
            SubmittedFiles::of(&kept_code(folder.path(), ada).unwrap())
                .unwrap()
                .sources()
                .remove(0)
                .text
        };
        let versions = order.map(|index| {
            code_after("9b.zip", &[[(old, "old"), (new, "new")][index], (other, "b")])
        });
        assert_eq!(versions[2], "new");
        assert_eq!(code_after("alone.zip", &[(old, "old")]), "old");
        assert_eq!(code_after("mail", &[("A/a.py", "mailed")]), "mailed");
    }
}

#[test]
fn an_earlier_zip_from_moodle_replaces_no_later_work_even_if_it_was_never_graded() {
    let (downloads, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let path = downloads.path().join("9b.zip");
    let code_after = |day: u8, code: &str| {
        // There is no day 0, so that zip has no dates.
        let time = zip::DateTime::from_date_and_time(2026, 9, day, 8, 0, 0).unwrap_or_default();
        let options = zip::write::SimpleFileOptions::default().last_modified_time(time);
        let mut zip = zip::ZipWriter::new(fs::File::create(&path).unwrap());
        for student in ["A_1", "B_2"] {
            zip.start_file(format!("{student}_assignsubmission_file/a.py"), options).unwrap();
            std::io::Write::write_all(&mut zip, code.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
        let mut results = ResultsFolder::open(folder.path()).unwrap();
        store_class(&mut results, &path, &[report("", Bug::None)]);
        let kept = kept_code(folder.path(), results.report("A").unwrap()).unwrap();
        SubmittedFiles::of(&kept).unwrap().sources().remove(0).text
    };
    let kept = [(2, "second"), (0, "second"), (1, "first"), (3, "third"), (4, "second")]
        .map(|(day, code)| code_after(day, code));
    assert_eq!(kept, ["second", "second", "second", "third", "second"]);

    let files = ["A_1", "B_2"].map(|student| format!("{student}_assignsubmission_file/a.py"));
    let unpacked =
        write_class(&downloads.path().join("9b"), &files.each_ref().map(|file| (&**file, "old")));
    let file = fs::File::options().write(true).open(unpacked.join(&files[0])).unwrap();
    file.set_modified("2026-08-01T08:00Z".parse::<jiff::Timestamp>().unwrap().try_into().unwrap())
        .unwrap();
    let mut class = crate::grading::tests::class_at(&unpacked).unwrap();
    let remark = ResultsFolder::open(folder.path()).unwrap().match_students_of(&mut class);
    assert!(remark.unwrap().to_string().contains("stays: A."));

    // Work that was unpacked has no date, so a later zip may still hold what it replaced.
    for code in ["fifth", "sixth"] {
        write_class(&unpacked, &files.each_ref().map(|file| (&**file, code)));
        let mut results = ResultsFolder::open(folder.path()).unwrap();
        store_class(&mut results, &unpacked, &[report("", Bug::None)]);
    }
    assert_eq!([code_after(1, "first"), code_after(5, "fifth")], ["sixth"; 2]);
}
