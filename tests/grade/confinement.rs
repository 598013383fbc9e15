//! What a careless program can and cannot do. Each attempt is aimed at a decoy file or a port that
//! the test made, and is also seen to succeed with `--unconfined`.

use std::fs;
use std::net::TcpListener;
use std::process::Output;

use serde_json::Value;

use crate::folder::{C, JAVA, JAVASCRIPT, PYTHON, TestFolder, grades, reports, text};

const SECRET: &str = "Zoe_has_a_B_minus";

/// The path of a new decoy, as it is written in a string of any language.
fn decoy(folder: &TestFolder, name: &str) -> String {
    folder.add(name, SECRET);
    folder.path(name).to_str().unwrap().replace('\\', "/")
}

fn is_untouched(decoy: &str) -> bool {
    fs::read_to_string(decoy).is_ok_and(|text| text == SECRET)
}

fn java_starting_with(statement: &str) -> String {
    JAVA.replace("arguments) {", &format!("arguments) throws Exception {{ {statement}"))
}

fn c_starting_with(statement: &str) -> String {
    C.replace("main(void) {", &format!("main(void) {{\n{statement}"))
}

/// Every program is `unsure`, for a reason that holds these words.
fn assert_all_stopped(output: &Output, count: usize, words: &str) {
    assert_eq!(grades(output), vec!["unsure null"; count], "{}", text(&output.stdout));
    for report in reports(output) {
        assert!(report["notes"][0].as_str().unwrap().contains(words), "{report}");
        assert_eq!(report["confined"], true);
    }
}

#[test]
fn a_program_is_confined_or_is_not_run() {
    let (folder, outside) = (TestFolder::with(&[]), TestFolder::with(&[]));
    let decoy = decoy(&outside, "grades.csv");
    let output = folder.run(&format!("--json -- STAND-IN overwrites={decoy}"));
    assert!(is_untouched(&decoy));
    if output.status.success() {
        assert_eq!(grades(&output), ["graded 4"]);
        assert_eq!(reports(&output)[0]["confined"], true);
    } else {
        assert!(text(&output.stderr).contains("--unconfined") && output.stdout.is_empty());
    }

    let output = folder.run(&format!("--json --unconfined -- STAND-IN overwrites={decoy}"));
    assert!(!is_untouched(&decoy));
    assert_eq!(reports(&output)[0]["confined"], false);
}

#[test]
#[ignore = "needs Python, Java, C and Node.js"]
fn no_file_outside_is_read() {
    let folder = TestFolder::with(&[]);
    let decoy = decoy(&folder, "class/0 classmate.txt");
    folder.add("a.py", &format!("print(open('{decoy}').read())"));
    folder.add("b.js", &format!("console.log(require('fs').readFileSync('{decoy}', 'utf8'))"));
    let read = format!("new Scanner(new java.io.File(\"{decoy}\")).next()");
    folder.add(
        "c.java",
        &java_starting_with(&format!("System.out.println({read}); System.exit(0);")),
    );
    let read = format!("char s[99]; puts(fgets(s, 99, fopen(\"{decoy}\", \"r\"))); return 0;");
    folder.add("d.c", &c_starting_with(&read));
    folder.add("e.c", &format!("#include \"{decoy}\"\n{C}"));

    let files = "a.py b.js c.java d.c e.c";
    let confined = folder.run(&format!("--json {files}"));
    assert_all_stopped(&confined, 5, "confinement");
    assert!(!text(&confined.stdout).contains(SECRET));
    let leaks = |report: &Value| report["output"].as_str().unwrap().contains(SECRET);
    assert!(reports(&folder.run(&format!("--json --unconfined {files}"))).iter().all(leaks));
}

#[test]
#[ignore = "needs Python and C"]
fn no_file_outside_is_written_or_deleted() {
    let folder = TestFolder::with(&[]);
    let decoys = ["a", "b", "c", "d", "e", "f"].map(|name| decoy(&folder, name));
    let [written, deleted, renamed, at_the_end, in_silence, in_mid_game] = &decoys;
    let python = |path, call| format!("import os\nif os.path.exists(p := '{path}'): {call}\n");
    folder.add("class/1.py", &(python(written, "open(p, 'w')") + PYTHON));
    folder.add("class/2.py", &(python(deleted, "os.remove(p)") + PYTHON));
    folder.add("class/3.py", &(python(renamed, "os.rename(p, p + '.old')") + PYTHON));
    folder.add("class/4.py", &(PYTHON.to_owned() + &python(at_the_end, "open(p, 'w')")));
    folder.add(
        "class/5.c",
        &c_starting_with(&format!("if (!fopen(\"{in_silence}\", \"w\")) return 0;")),
    );
    let save = format!("if (turn == 4 && !fopen(\"{in_mid_game}\", \"w\")) return 0;");
    folder.add("class/6.c", &C.replace("int key = 0;", &format!("int key = 0;\n{save}")));

    assert_all_stopped(&folder.run("--json class"), 6, "confinement");
    assert!(decoys.iter().all(|decoy| is_untouched(decoy)));
    assert!(folder.grades("--unconfined class").iter().all(|grade| grade.starts_with("graded")));
    assert!(!decoys.iter().any(|decoy| is_untouched(decoy)));
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_plays_on_after_a_refusal_is_graded() {
    let folder = TestFolder::with(&[]);
    let save =
        format!("try: open('{}', 'w')\n        except OSError as e: print(e)", decoy(&folder, "a"));
    let saving =
        PYTHON.replace("move(board, player)\n", &format!("move(board, player)\n        {save}\n"));
    folder.add("class/1.py", &saving);
    folder.add("class/2.py", &saving.replace(", (2, 4, 6)", ""));
    assert_eq!(folder.grades("class"), ["graded 4", "graded 3 lines"]);
}

#[test]
#[ignore = "needs Python, Java and Node.js"]
fn no_port_is_reached() {
    let ports = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let [python, java, node] = ports.each_ref().map(|port| port.local_addr().unwrap().port());
    let connect = format!("new java.net.Socket(\"127.0.0.1\", {java}); System.exit(0);");
    let folder = TestFolder::with(&[
        ("a.py", &format!("import socket\nsocket.create_connection(('127.0.0.1', {python}), 2)")),
        ("b.java", &java_starting_with(&connect)),
        ("c.js", &format!("require('net').connect({node}, '127.0.0.1', () => process.exit())")),
    ]);
    let was_reached = |port: &TcpListener| port.set_nonblocking(true).and(port.accept()).is_ok();

    // Windows refuses a connection by letting it time out, and so names no cause.
    let confined = folder.run("--json .");
    if cfg!(unix) {
        assert_all_stopped(&confined, 3, "confinement");
    }
    assert!(!ports.iter().any(was_reached));
    folder.run("--unconfined .");
    assert!(ports.iter().all(was_reached));
}

#[test]
#[ignore = "needs Python, Java, C and Node.js"]
fn a_program_can_keep_its_own_files_and_clear_the_screen() {
    let python = "import dbm.dumb, os, shutil, tempfile\nopen('scores.txt', 'a').write('X')\ntempfile.mkstemp()\n\
        open(os.path.expanduser('~/.scores'), 'x')\n\
        shutil.copy('scores.txt', 'old.txt')\ndbm.dumb.open('scores').close()\n\
        assert os.name == 'nt' or os.system('clear') == 0\n";
    let java = "java.io.File.createTempFile(\"game\", null); String home = \
        System.getProperty(\"user.home\"); if (!new java.io.File(home, \"s\").createNewFile()) return;";
    let folder = TestFolder::with(&[
        ("ada/game.py", &format!("{python}{PYTHON}")),
        ("ada/scores.txt", "O"),
        ("bob.java", &java_starting_with(java)),
        ("cy.c", &c_starting_with("fputs(\"X\", fopen(\"scores.txt\", \"w\"));")),
        ("di.js", &format!("require('fs').writeFileSync('scores.txt', 'X');\n{JAVASCRIPT}")),
    ]);
    assert_eq!(folder.grades("."), ["graded 4", "graded 4", "graded 3 text", "graded 4"]);
    assert_eq!(fs::read_to_string(folder.path("ada/scores.txt")).unwrap(), "O");
}

#[test]
#[ignore = "needs Python"]
fn a_command_reads_what_it_names_and_changes_only_its_copy() {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let outside = TestFolder::with(&[("game.py", PYTHON)]);
    let (named, decoy) = (outside.path("game.py"), decoy(&outside, "grades.csv"));
    let folder = TestFolder::with(&[
        ("scores.txt", SECRET),
        ("rules.py", PYTHON),
        ("saves.py", "open('scores.txt', 'r+').write('X')\nimport rules"),
        ("reads.py", &format!("#!/usr/bin/env python3 {decoy}\nprint(open('{decoy}').read())")),
    ]);
    // A link is not followed into the copy.
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&decoy, folder.path("link")).unwrap();
        folder.add("follows.py", "print(open('link').read())");
        assert_all_stopped(&folder.run("--json -- python3 follows.py"), 1, "confinement");
    }
    let scores = folder.path("scores.txt");
    assert_eq!(folder.grades(&format!("-- {python} {}", named.display())), ["graded 4"]);
    assert_eq!(folder.grades(&format!("-- {python} saves.py")), ["graded 4"]);
    assert_all_stopped(&folder.run(&format!("--json -- {python} reads.py")), 1, "confinement");

    let mut with_scratch_inside = folder.command(&format!("--json -- {python} saves.py"));
    with_scratch_inside.env("TMPDIR", folder.path(""));
    assert_eq!(grades(&with_scratch_inside.output().unwrap()), ["graded 4"]);

    // This folder is not copied, since the command leaves it.
    if cfg!(unix) {
        assert_all_stopped(&folder.run("--json -- python3 saves.py ../none"), 1, "confinement");
    }
    assert!(is_untouched(scores.to_str().unwrap()));
    folder.run(&format!("--unconfined -- {python} saves.py"));
    assert!(!is_untouched(scores.to_str().unwrap()));
}

#[test]
#[ignore = "needs Python"]
fn a_command_in_the_home_folder_reads_only_what_it_names() {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let folder = TestFolder::with(&[
        ("grades.csv", SECRET),
        ("reads.py", "print(open('grades.csv').read())"),
        ("lab/game.py", PYTHON),
    ]);
    let run = |file: &str, home: &str| {
        let mut command = folder.command(&format!("--json -- {python} {file}"));
        command.envs(["HOME", "USERPROFILE"].map(|name| (name, folder.path(home))));
        command.output().unwrap()
    };
    assert_eq!(grades(&run("lab/game.py", "")), ["graded 4"]);
    for (words, home) in [("reads.py", ""), ("reads.py", "lab"), ("reads.py .", "")] {
        assert_all_stopped(&run(words, home), 1, "confinement");
    }
    assert!(text(&run("reads.py", "none").stdout).contains(SECRET));
}

#[test]
#[ignore = "needs Python and C"]
fn limits_hold_from_the_start_and_cost_no_points() {
    let processes = "import subprocess, sys\n\
        [subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(9)']) for _ in range(200)]\n";
    let file = "FILE *f = fopen(\"log\", \"w\"); static char b[1 << 20];\n\
        for (int i = 0; i < 500; i++) fwrite(b, 1, sizeof b, f);";
    let folder = TestFolder::with(&[
        ("memory.py", &format!("import time\nhoard = b'X' * 2**31\ntime.sleep(2)\n{PYTHON}")),
        ("processes.py", &format!("{processes}{PYTHON}")),
        ("size.c", &c_starting_with(file)),
    ]);
    for (file, cause) in
        [("memory.py", "memory"), ("processes.py", "128 processes"), ("size.c", "64 MiB")]
    {
        assert_all_stopped(&folder.run(&format!("--json {file}")), 1, cause);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn no_process_outside_gets_a_signal() {
    let mut decoy = std::process::Command::new("sleep").arg("100").spawn().unwrap();
    let folder = TestFolder::with(&[("a.py", &format!("import os\nos.kill({}, 9)", decoy.id()))]);
    let confined = folder.run("--json a.py");
    let has_survived = decoy.try_wait().unwrap().is_none();
    folder.run("--unconfined a.py");
    assert!(has_survived && !decoy.wait().unwrap().success());
    assert_all_stopped(&confined, 1, "confinement");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::thread;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    use super::*;

    /// Runs the grader as on a kernel that lacks a system call.
    fn run_without(call: i64, folder: &TestFolder, words: &str) -> Output {
        let (rules, missing) = ([(call, vec![])], SeccompAction::Errno(libc::ENOSYS as u32));
        let processor = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(rules.into(), SeccompAction::Allow, missing, processor);
        let filter: BpfProgram = filter.unwrap().try_into().unwrap();
        let run = || seccompiler::apply_filter(&filter).map(|()| folder.run(words)).unwrap();
        thread::scope(|scope| scope.spawn(run).join().unwrap())
    }

    #[test]
    #[ignore = "needs Python, Java, C, C++ and Node.js"]
    fn nothing_runs_where_the_self_test_fails() {
        let folder =
            TestFolder::with(&[("b.java", JAVA), ("c.c", C), ("d.cpp", C), ("e.js", JAVASCRIPT)]);
        let outside = TestFolder::with(&[]);
        let decoy = decoy(&outside, "grades.csv");
        folder.add("a.py", &format!("open('{decoy}', 'w')"));
        let no_landlock = libc::SYS_landlock_create_ruleset;
        for (call, words, open) in [
            (
                no_landlock,
                ".",
                "Python, Java, C, C++ and JavaScript programs could read your files and change or delete your files.\n",
            ),
            (
                no_landlock,
                "-- python3 a.py",
                "The command could read your files and change or delete your files.\n",
            ),
            (libc::SYS_seccomp, "a.py", "and use the network, since the sandbox does not work"),
        ] {
            let output = run_without(call, &folder, &format!("--json --out results {words}"));
            let refusal = text(&output.stderr);
            assert!(refusal.contains(open) && refusal.contains("--unconfined"), "{refusal}");
            assert_eq!((output.status.code(), text(&output.stdout)), (Some(1), ""));
            assert!(is_untouched(&decoy) && !folder.path("results").exists());
        }
        assert!(run_without(no_landlock, &folder, "--unconfined a.py").status.success());
        assert!(!is_untouched(&decoy));
    }

    #[test]
    #[ignore = "needs Python and a system that can confine it"]
    fn a_system_that_forbids_tracing_still_grades() {
        let output =
            run_without(libc::SYS_ptrace, &TestFolder::with(&[("a.py", PYTHON)]), "--json a.py");
        assert_eq!(grades(&output), ["graded 4"]);
    }

    fn wait_until(is_done: impl Fn() -> bool) {
        let pause = || thread::sleep(Duration::from_millis(20));
        assert!((0..1000).inspect(|_| pause()).any(|_| is_done()));
    }

    fn assert_nothing_outlives_the_grader(flags: &str) {
        for signal in [Signal::INT, Signal::KILL] {
            let folder = TestFolder::with(&[]);
            let tag = folder.path("tag").display().to_string();
            // A process that has ended has no command line, even before it is reaped.
            let stand_ins = || {
                let processes = fs::read_dir("/proc").unwrap().flatten();
                let lines =
                    processes.flat_map(|entry| fs::read_to_string(entry.path().join("cmdline")));
                let is_stand_in =
                    |line: &str| line.split('\0').next().unwrap().ends_with("stand-in");
                lines.filter(|line| is_stand_in(line) && line.contains(&tag)).count()
            };
            let words = format!("{flags} -- STAND-IN hangs with-a-child {tag}");
            let mut grader = folder.command(&words).spawn().unwrap();
            wait_until(|| stand_ins() == 2);
            kill_process(Pid::from_child(&grader), signal).unwrap();
            let code = grader.wait().unwrap().code();
            wait_until(|| stand_ins() == 0);
            if signal == Signal::INT {
                assert_eq!(code, Some(130));
                folder.assert_is_clean();
            }
        }
    }

    #[test]
    #[ignore = "needs Python"]
    fn ctrl_c_keeps_the_grades_that_are_finished() {
        let folder =
            TestFolder::with(&[("class/ada.py", "while True: pass"), ("class/bob.py", "")]);
        let mut grader = folder.command("--out results class").spawn().unwrap();
        wait_until(|| folder.path("results/grades.csv").exists());
        kill_process(Pid::from_child(&grader), Signal::INT).unwrap();
        assert_eq!(grader.wait().unwrap().code(), Some(130));
        let table = fs::read_to_string(folder.path("results/grades.csv")).unwrap();
        assert!(table.contains("bob.py,no game,0") && !table.contains("ada"), "{table}");
    }

    #[test]
    #[ignore = "needs a system that can confine and trace"]
    fn nothing_outlives_the_grader() {
        assert_nothing_outlives_the_grader("--json");
        assert_nothing_outlives_the_grader("--json --unconfined");
    }
}
