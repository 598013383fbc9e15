//! What differs from one computer to the next is never the student's fault.

use crate::folder::{C, PYTHON, TestFolder};

#[cfg(unix)]
#[test]
#[ignore = "needs C"]
fn runs_wait_for_each_other_when_open_files_are_few() {
    // Six programs with twelve runs each would need 288 files for their terminals alone.
    let folder = TestFolder::with(&[]);
    let correct = C.replace("&key);", "&key); while (getchar() > 10) {}");
    for student in 1..=6 {
        folder.add(&format!("{student}.c"), &correct);
    }
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -n 128 && exec \"$0\" grade --json --wait-for-silence ."]);
    let output = limited.arg(crate::folder::CLI).current_dir(folder.path("")).output().unwrap();
    assert_eq!(crate::folder::grades(&output), ["graded 4"; 6]);
}

#[test]
#[ignore = "needs Python"]
fn a_pause_is_no_fault_when_silence_is_all_that_we_have() {
    let pausing = |before: &str, after: &str| {
        assert!(PYTHON.contains(before));
        // A sleep by this name is not skipped.
        format!("from time import sleep as wait\n{}", PYTHON.replace(before, after))
    };
    let result = "print(f\"{player} wins!\"";
    let folder = TestFolder::with(&[
        ("1.py", &pausing(result, &format!("print('And now'); wait(4.5); {result}"))),
        (
            "2.py",
            &pausing(
                "        display(board)\n",
                "        if check(board): wait(4.5)\n        display(board)\n",
            ),
        ),
        (
            "3.py",
            &pausing(
                "                return\n",
                "                return\n        print('No'); wait(4.5)\n",
            ),
        ),
    ]);
    assert_eq!(folder.grades("--wait-for-silence ."), ["graded 4"; 3]);
}

#[test]
#[ignore = "needs C and C++"]
fn c_that_works_on_another_system_works_here() {
    let flushing = C.replace("&key);", "&key); fflush(stdin);");
    let old = "void f(char *s) { return 1; }\nint g(x) { return; }\nint *p = 1, (*h)(int) = f;\n";
    let folder = TestFolder::with(&[
        ("1.c", &flushing),
        ("2.cpp", &flushing.replace("stdio.h", "cstdio").replace("fflush", "std::fflush")),
        ("3.c", &flushing.replace('|', "\\263").replace("\\263\\263", "||")),
        ("4.c", &format!("{old}{flushing}")),
        ("5.c", &flushing.replace("return 0", "return -1")),
        ("6.c", &flushing.replace("return 0", "return 259")),
    ]);
    assert_eq!(folder.grades("."), ["graded 4"; 6]);
}
