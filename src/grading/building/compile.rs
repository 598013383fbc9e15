//! The commands that build and run a program in each language.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use regex::{Captures, regex};

use super::java;
use super::source_file::{Language, SourceFile};
use super::tools::Tool;
use super::work::Work;
use crate::engine::CancelFlag;
use crate::grading::fault::{Breakdown, BreakdownKind};
use crate::grading::lexicon::Pattern;
use crate::grading::program::Halt;
use crate::grading::report::Verdict;
use crate::grading::running::{CommandLine, Finished, Scratch, run_to_end};
use crate::grading::talk::Step;

/// For a quick start in little memory, with no file left in the system's temporary folder.
const JAVA_OPTIONS: [&str; 6] = [
    "-XX:-UsePerfData",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-Xmx256m",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];
/// Java ignores `HOME` and `TMPDIR`. The current folder is the run's own copy.
pub(super) const JAVA_FOLDERS: [&str; 2] = ["-Duser.home=.", "-Djava.io.tmpdir=."];
/// Old textbooks teach C that new compilers refuse unless they are told otherwise.
const C_OPTIONS: [&str; 11] = [
    "-x",
    "c",
    "-std=gnu17",
    "-w",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-return-type",
    "-Wno-declaration-missing-parameter-type",
];
const CPP_OPTIONS: [&str; 4] = ["-x", "c++", "-std=gnu++17", "-w"];
/// What is added for each further try. The student's compiler may be older or newer than ours.
const OTHER_C: [&[&str]; 2] = [&[], &["-include", "stdbool.h"]];
const OTHER_CPP: [&[&str]; 2] = [
    &["-std=gnu++11", "-fpermissive", "-Wno-return-type", "-Wno-narrowing"],
    &["-std=gnu++2a", "-fpermissive", "-Wno-return-type"],
];
/// Headers of other compilers. Ours are empty, since `other_compilers.h` has what they would give.
const OTHER_HEADERS: [&str; 6] =
    ["conio.h", "windows.h", "Windows.h", "dos.h", "stdafx.h", "pch.h"];
const OTHER_COMPILERS: &str = include_str!("../../../assets/grading/other_compilers.h");
/// Without them Node looks at every folder from `C:\` down, which Windows' sandbox forbids.
const NODE_OPTIONS: [&str; 2] = ["--preserve-symlinks", "--preserve-symlinks-main"];
/// The self-test needs Windows' sockets.
const C_LIBRARIES: &[&str] = if cfg!(windows) { &["-lm", "-lws2_32"] } else { &["-lm"] };
const DISCARD_INPUT: &str = include_str!("../../../assets/grading/discard_input.h");

/// How to read code that can mean different things on different systems.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    AsWritten,
    /// `fflush(stdin)` discards the rest of a typed line. C leaves that to each system.
    FlushDiscards,
    Python2,
}

impl Work {
    /// The command that runs the program which starts in `main`, or the verdict if there is none.
    pub(crate) fn build(
        &self,
        main: &SourceFile,
        tool: &Tool,
        dialect: Dialect,
        scratch: &Scratch,
        cancel: &CancelFlag,
    ) -> Result<CommandLine, Verdict> {
        let folder = main.path.parent().unwrap_or(&main.path);
        let sandbox = tool.sandbox.clone().map(|sandbox| sandbox.also_reading([scratch.root()]));
        let prints_utf8 = self.code().any(|code| !code.is_ascii() || code.contains("\\u"));
        let command = |words| CommandLine {
            words,
            folder: folder.to_owned(),
            sandbox: sandbox.clone(),
            prints_utf8,
        };
        let (tool, built) = (&tool.path, scratch.built());
        let product = built.join("program").with_extension(EXE_EXTENSION);
        let run_tool = |words| run_to_end(&command(words), &built, None, cancel);
        let (compilers, words) = match main.language {
            Language::Python => {
                if dialect == Dialect::Python2 {
                    self.translate_python_2(tool, folder, &built, run_tool)?;
                }
                return Ok(command(vec![tool.into(), within(folder, main)]));
            }
            Language::JavaScript => {
                let mut words = vec![tool.into()];
                words.extend(NODE_OPTIONS.iter().map(OsString::from));
                words.push(within(folder, main));
                return Ok(command(words));
            }
            Language::Java => java_commands(tool, main, &built),
            Language::C | Language::Cpp => {
                let compilers = c_compilers(tool, main.language, dialect, &product);
                (compilers.map_err(Halt::from)?, vec![product.clone().into()])
            }
        };
        // Alone first, since the other files may be old versions, or be included by this one.
        let mut file_sets = vec![vec![main], self.with_helpers(main)];
        file_sets.dedup_by_key(|files| files.len());
        let mut errors = Vec::new();
        'tries: for compiler in &compilers {
            for files in &file_sets {
                let mut words = compiler.clone();
                words.extend(files.iter().map(|file| within(folder, file)));
                if main.language != Language::Java {
                    words.extend(C_LIBRARIES.iter().map(OsString::from));
                }
                let result = run_tool(words)?;
                if result.is_success {
                    errors.clear();
                    break 'tries;
                }
                errors.push(result.output);
            }
        }
        if let Some(output) = truest_errors(&errors) {
            return Err(not_compiled(output));
        }
        // A confined compiler may change no file's permissions.
        #[cfg(unix)]
        if product.is_file() {
            let executable = std::os::unix::fs::PermissionsExt::from_mode(0o700);
            fs::set_permissions(&product, executable).map_err(Halt::from)?;
        }
        Ok(command(words))
    }

    /// Python up to 3.12 comes with a translator. Where it fails, the files stay as they are.
    fn translate_python_2(
        &self,
        python: &Path,
        folder: &Path,
        output: &Path,
        run_tool: impl Fn(Vec<OsString>) -> Result<Finished, Halt>,
    ) -> Result<(), Halt> {
        for file in self.sources.iter().filter(|file| file.is_python_2()) {
            // Python 2 takes a tab for the spaces up to the next multiple of eight.
            let text = fs::read_to_string(&file.path)?;
            fs::write(
                &file.path,
                regex!(r"(?m)^(?: {0,7}\t)+")
                    .replace_all(&text, |tabs: &Captures| {
                        " ".repeat(8 * tabs[0].matches('\t').count())
                    })
                    .as_bytes(),
            )?;
            let mut words = vec![python.into()];
            words.extend(["-I", "-m", "lib2to3", "-W", "-n", "-o"].map(OsString::from));
            words.extend([output.into(), within(folder, file)]);
            let translation = output.join(file.path.file_name().unwrap_or_default());
            if run_tool(words)?.is_success && translation.is_file() {
                fs::copy(translation, &file.path)?;
            }
        }
        Ok(())
    }

    fn with_helpers<'a>(&'a self, main: &'a SourceFile) -> Vec<&'a SourceFile> {
        let is_helper = |file: &&SourceFile| {
            file.language == main.language && !file.has_main() && file.path != main.path
        };
        std::iter::once(main).chain(self.sources.iter().filter(is_helper)).collect()
    }
}

/// It starts with `./`, so that no name can pass for an option.
fn within(folder: &Path, file: &SourceFile) -> OsString {
    Path::new(".").join(file.path.strip_prefix(folder).unwrap_or(&file.path)).into()
}

/// The start of each command that may compile C or C++, the strictest first.
fn c_compilers(
    tool: &Path,
    language: Language,
    dialect: Dialect,
    product: &Path,
) -> io::Result<Vec<Vec<OsString>>> {
    let (options, others) = if language == Language::C {
        (&C_OPTIONS[..], OTHER_C)
    } else {
        (&CPP_OPTIONS[..], OTHER_CPP)
    };
    let include = |name: &str, text: &str| {
        let path = product.with_file_name(name);
        fs::write(&path, text).map(|()| [OsString::from("-include"), path.into()])
    };
    let mut usual = vec![tool.into(), "-o".into(), product.into()];
    usual.extend(options.iter().map(OsString::from));
    if dialect == Dialect::FlushDiscards {
        usual.extend(include("discard_input.h", DISCARD_INPUT)?);
    }
    let mut forgiving = usual.clone();
    forgiving.extend(include("other_compilers.h", OTHER_COMPILERS)?);
    forgiving.extend(["-idirafter".into(), product.with_file_name("").into()]);
    for name in OTHER_HEADERS {
        fs::write(product.with_file_name(name), "")?;
    }
    let with = |options: &[&str]| {
        forgiving.iter().cloned().chain(options.iter().map(OsString::from)).collect()
    };
    Ok(std::iter::once(usual).chain(others.map(with)).collect())
}

/// The start of the command that compiles, and the command that runs.
fn java_commands(
    javac: &Path,
    main: &SourceFile,
    classes: &Path,
) -> (Vec<Vec<OsString>>, Vec<OsString>) {
    let mut compile: Vec<OsString> = vec![javac.into(), "-d".into(), classes.into()];
    compile.extend(["-encoding", "UTF-8", "-nowarn", "-proc:none"].map(OsString::from));
    compile.extend(JAVA_OPTIONS.map(|option| format!("-J{option}").into()));

    let java = javac.with_file_name("java").with_extension(EXE_EXTENSION);
    let stem = main.path.file_stem().unwrap_or_default().to_string_lossy();
    let mut run: Vec<OsString> = vec![java.into(), "-cp".into(), classes.into()];
    run.extend(JAVA_OPTIONS.iter().chain(&JAVA_FOLDERS).map(OsString::from));
    run.push(java::Outline::of(&main.code).main_class(&stem).into());
    (vec![compile], run)
}

/// Of the errors of each try, those that our own choice of options and headers has least to do with.
fn truest_errors(tries: &[String]) -> Option<&String> {
    let (lacking, others): (Vec<_>, Vec<_>) =
        tries.iter().partition(|output| Pattern::MissingPart.is_in(output));
    let fewest = others.into_iter().min_by_key(|output| output.matches("error").count());
    match fewest {
        Some(output) if lacking.is_empty() || !Pattern::UnknownName.is_in(output) => Some(output),
        _ => lacking.first().copied(),
    }
}

fn not_compiled(output: &str) -> Verdict {
    // An older GCC remarks on our options for newer ones, which is nothing to the student.
    let lines = output.lines().filter(|line| !line.contains("command-line option"));
    let steps = vec![Step::of_output(&lines.collect::<Vec<_>>().join("\n"))];
    Verdict::NoGame(Breakdown::new(BreakdownKind::DoesNotCompile, steps))
}
