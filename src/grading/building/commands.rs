//! The commands that build and run a program in each language, and a teacher's own command.

use std::env;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use regex::{Captures, regex};

use super::source_file::{self, SourceFile, SourceLanguage};
use super::tools::{LanguageTool, find_on_path};
use super::working_copy::WorkingCopy;
use crate::engine::CancelFlag;
use crate::grading::confining::{Sandbox, installation_of};
use crate::grading::dialogue::TranscriptStep;
use crate::grading::fault::{NoGameCause, NoGameKind};
use crate::grading::lexicon::{LexiconPattern, stem_of};
use crate::grading::program::GradeError;
use crate::grading::report::GradeOutcome;
use crate::grading::running::{
    CommandLine, FinishedProcess, ScratchFolder, copy_folder, entries_to_copy, run_to_end,
    search_path,
};
use crate::grading::submitted_files::{MAX_BYTES, MAX_FILES};
use crate::words::msg;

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
const JAVA_FOLDERS: [&str; 2] = ["-Duser.home=.", "-Djava.io.tmpdir=."];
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
pub(crate) enum SourceDialect {
    AsWritten,
    /// `fflush(stdin)` discards the rest of a typed line. C leaves that to each system.
    FlushDiscards,
    Python2,
}

impl WorkingCopy {
    /// The command that runs the program which starts in `main`, or the outcome if there is none.
    pub(crate) fn build(
        &self,
        main: &SourceFile,
        tool: &LanguageTool,
        dialect: SourceDialect,
        scratch: &ScratchFolder,
        cancel: &CancelFlag,
    ) -> Result<CommandLine, GradeOutcome> {
        let folder = main.path.parent().unwrap_or(&main.path);
        let sandbox = tool.command_in(scratch).sandbox;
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
            SourceLanguage::Python => {
                if dialect == SourceDialect::Python2 {
                    self.translate_python_2(tool, folder, &built, run_tool)?;
                }
                return Ok(command(vec![tool.into(), within(folder, main)]));
            }
            SourceLanguage::JavaScript => {
                let mut words = vec![tool.into()];
                words.extend(NODE_OPTIONS.iter().map(OsString::from));
                words.push(within(folder, main));
                return Ok(command(words));
            }
            SourceLanguage::Java => java_commands(tool, main, &built),
            SourceLanguage::C | SourceLanguage::Cpp => {
                let compilers = c_compilers(tool, main.language, dialect, &product);
                (compilers.map_err(GradeError::from)?, vec![product.clone().into()])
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
                if main.language != SourceLanguage::Java {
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
            fs::set_permissions(&product, executable).map_err(GradeError::from)?;
        }
        Ok(command(words))
    }

    /// Python up to 3.12 comes with a translator. Where it fails, the files stay as they are.
    fn translate_python_2(
        &self,
        python: &Path,
        folder: &Path,
        output: &Path,
        run_tool: impl Fn(Vec<OsString>) -> Result<FinishedProcess, GradeError>,
    ) -> Result<(), GradeError> {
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
    language: SourceLanguage,
    dialect: SourceDialect,
    product: &Path,
) -> io::Result<Vec<Vec<OsString>>> {
    let (options, others) = if language == SourceLanguage::C {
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
    if dialect == SourceDialect::FlushDiscards {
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
    let stem = stem_of(&main.path);
    let mut run: Vec<OsString> = vec![java.into(), "-cp".into(), classes.into()];
    run.extend(JAVA_OPTIONS.iter().chain(&JAVA_FOLDERS).map(OsString::from));
    run.push(source_file::JavaOutline::of(&main.code).main_class(&stem).into());
    (vec![compile], run)
}

/// Of the errors of each try, those that our own choice of options and headers has least to do
/// with.
fn truest_errors(tries: &[String]) -> Option<&String> {
    let (lacking, others): (Vec<_>, Vec<_>) =
        tries.iter().partition(|output| LexiconPattern::MissingPart.is_in(output));
    let fewest = others.into_iter().min_by_key(|output| output.matches("error").count());
    match fewest {
        Some(output) if lacking.is_empty() || !LexiconPattern::UnknownName.is_in(output) => {
            Some(output)
        }
        _ => lacking.first().copied(),
    }
}

fn not_compiled(output: &str) -> GradeOutcome {
    // An older GCC remarks on our options for newer ones, which is nothing to the student.
    let lines = output.lines().filter(|line| !line.contains("command-line option"));
    let steps = vec![TranscriptStep::of_output(&lines.collect::<Vec<_>>().join("\n"))];
    GradeOutcome::NoGame(NoGameCause::new(NoGameKind::DoesNotCompile, steps))
}

/// In bytes: as much as we read of a file that a command names.
const MAX_SCRIPT: u64 = 1 << 20;

pub(crate) struct PreparedCommand {
    pub(crate) line: CommandLine,
    /// The text of the scripts that it names.
    pub(crate) scripts: Vec<String>,
}

/// Unconfined, it runs in the current folder. Confined, it runs in a copy, where it can save
/// files. If a copy would not do, it runs in the folder itself, which it can then only read.
pub(crate) fn prepare_command(
    words: &[OsString],
    is_confined: bool,
    scratch: &ScratchFolder,
) -> io::Result<PreparedCommand> {
    let folder = env::current_dir()?;
    let Ok(program) = which::which_in(&words[0], Some(search_path()), &folder) else {
        return Err(io::Error::other(msg!(
            "command-not-found",
            name = words[0].display().to_string()
        )));
    };
    let mut line = CommandLine { words: words.to_vec(), folder, sandbox: None, prints_utf8: false };
    let mut names = names_in(words);
    let scripts: Vec<String> = names.iter().filter_map(|name| text_of(name)).collect();
    if !is_confined {
        return Ok(PreparedCommand { line, scripts });
    }
    names.extend(interpreter_of(&program));

    let reaches_up = names.iter().any(|name| name.starts_with(".."));
    let is_copied = !reaches_up && !holds_home_folder(&line.folder) && can_be_copied(&line.folder);
    // Windows marks a file for good to open it, so there a copy must do where there is one.
    let opened = words.iter().map(Path::new);
    let opened = opened.filter(|path| cfg!(unix) || !is_copied || path.is_absolute());
    let opened = opened.chain(cfg!(unix).then_some(line.folder.as_path()));
    let opened = opened.filter(|path| !holds_home_folder(path));
    let mut sandbox = Sandbox::new().also_reading(opened).also_reading([scratch.root()]);
    for name in &names {
        let file = Some(line.folder.join(name)).filter(|file| file.is_file());
        let tool = file.iter().cloned().chain(find_on_path(name));
        sandbox = sandbox.also_reading(tool.flat_map(|tool| installation_of(&tool)));
    }
    line.sandbox = Some(sandbox);

    if is_copied {
        copy_folder(&line.folder, &scratch.work())?;
        line.folder = scratch.work();
    }
    if Path::new(&words[0]).file_stem().is_some_and(|tool| tool == "java") {
        line.words.splice(1..1, JAVA_FOLDERS.map(OsString::from));
    }
    Ok(PreparedCommand { line, scripts })
}

/// A new terminal starts in the home folder. Opening that would open all of the user's files.
fn holds_home_folder(folder: &Path) -> bool {
    let home = env::home_dir().and_then(|home| home.canonicalize().ok());
    home.zip(folder.canonicalize().ok()).is_some_and(|(home, folder)| home.starts_with(folder))
}

/// The words, and their parts, as in `sh -c "ruby game.rb"`, `--file=a.txt` or `-cp a.jar:b.jar`.
fn names_in(words: &[OsString]) -> Vec<PathBuf> {
    let texts = words.iter().filter_map(|word| word.to_str());
    let parts = texts.flat_map(|text| text.split([' ', '=', ':', ';', '"', '\'']));
    let mut names: Vec<PathBuf> = words.iter().map(PathBuf::from).collect();
    names.extend(parts.map(PathBuf::from));
    names.sort();
    names.dedup();
    names
}

/// The program that a script's `#!` line starts. A student wrote that line, so a file that it
/// names counts only if it can be run.
fn interpreter_of(script: &Path) -> Option<PathBuf> {
    let text = text_of(script)?;
    let mut words = text.lines().next()?.strip_prefix("#!")?.split_whitespace();
    find_on_path(Path::new(words.find(|word| !word.ends_with("/env") && !word.starts_with('-'))?))
}

/// `None` if it is no file of text.
fn text_of(file: &Path) -> Option<String> {
    fs::metadata(file).ok().filter(fs::Metadata::is_file)?;
    io::read_to_string(File::open(file).ok()?.take(MAX_SCRIPT)).ok()
}

/// Whether it holds few enough files, and none that we cannot read.
fn can_be_copied(folder: &Path) -> bool {
    let mut bytes = 0;
    entries_to_copy(folder).enumerate().all(|(count, entry)| {
        let Ok(entry) = entry else { return false };
        bytes += entry.metadata().map_or(0, |facts| facts.len());
        let kind = entry.file_type();
        let is_plain = kind.is_dir()
            || kind.is_symlink()
            || (kind.is_file() && File::open(entry.path()).is_ok());
        is_plain && count <= MAX_FILES && bytes <= MAX_BYTES
    })
}
