//! The commands that build and run a program in each language.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::Path;

use super::java;
use super::source_file::{Language, SourceFile};
use super::tools::Tools;
use super::work::Work;
use crate::grading::report::{Verdict, Why};
use crate::grading::running::{CommandLine, Scratch, run_to_end};
use crate::grading::together::Cancel;
use crate::grading::words::lacks_something;

/// For a quick start in little memory, with no file left in the system's temporary folder.
const JAVA_OPTIONS: [&str; 6] = [
    "-XX:-UsePerfData",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-Xmx256m",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];
/// Old textbooks teach C that new compilers refuse unless they are told otherwise.
const C_OPTIONS: [&str; 6] =
    ["-x", "c", "-std=gnu17", "-w", "-Wno-implicit-function-declaration", "-Wno-implicit-int"];
const CPP_OPTIONS: [&str; 4] = ["-x", "c++", "-std=gnu++17", "-w"];

impl Work {
    /// The command that runs the program which starts in `main`, or the verdict if there is none.
    pub(in crate::grading) fn build(
        &self,
        main: &SourceFile,
        tools: &Tools,
        scratch: &Scratch,
        cancel: &Cancel,
    ) -> Result<CommandLine, Verdict> {
        if main.opens_a_window() {
            return Err(Verdict::unsure("It opens a window. Only console programs can be played."));
        }
        let tool = tools.for_language(main.language, scratch, cancel).map_err(Verdict::unsure)?;
        let folder = main.path.parent().unwrap_or(&main.path).to_owned();
        let product = scratch.home().join("program").with_extension(EXE_EXTENSION);
        let (compiler, words) = match main.language {
            Language::Python | Language::JavaScript => {
                return Ok(CommandLine { words: vec![tool.into(), within(&folder, main)], folder });
            }
            Language::C => (c_compiler(tool, &C_OPTIONS, &product), vec![product.into()]),
            Language::Cpp => (c_compiler(tool, &CPP_OPTIONS, &product), vec![product.into()]),
            Language::Java => java_commands(tool, main, &scratch.home().join("classes")),
        };
        let compile = |files: &[&SourceFile]| {
            let mut words = compiler.clone();
            words.extend(files.iter().map(|file| within(&folder, file)));
            words.extend((main.language != Language::Java).then(|| "-lm".into()));
            let command = CommandLine { words, folder: folder.clone() };
            run_to_end(&command, scratch, cancel).map_err(Verdict::unsure)
        };
        // Alone first, since the other files may be old versions, or be included by this one.
        let mut result = compile(&[main])?;
        let all = self.with_helpers(main);
        if !result.is_success && all.len() > 1 {
            result = compile(&all)?;
        }
        if result.is_success {
            Ok(CommandLine { words, folder })
        } else {
            Err(not_compiled(&result.output))
        }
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

fn c_compiler(tool: &Path, options: &[&str], product: &Path) -> Vec<OsString> {
    let mut words = vec![tool.into(), "-o".into(), product.into()];
    words.extend(options.iter().map(OsString::from));
    words
}

/// The start of the command that compiles, and the command that runs.
fn java_commands(
    javac: &Path,
    main: &SourceFile,
    classes: &Path,
) -> (Vec<OsString>, Vec<OsString>) {
    let mut compile: Vec<OsString> = vec![javac.into(), "-d".into(), classes.into()];
    compile.extend(["-encoding", "UTF-8", "-nowarn", "-proc:none"].map(OsString::from));
    compile.extend(JAVA_OPTIONS.map(|option| format!("-J{option}").into()));

    let java = javac.with_file_name("java").with_extension(EXE_EXTENSION);
    let stem = main.path.file_stem().unwrap_or_default().to_string_lossy();
    let mut run: Vec<OsString> = vec![java.into(), "-cp".into(), classes.into()];
    run.extend(JAVA_OPTIONS.map(OsString::from));
    run.push(java::Outline::of(&main.code).main_class(&stem).into());
    (compile, run)
}

fn not_compiled(output: &str) -> Verdict {
    if lacks_something(output) {
        Verdict::Unsure(Why::new("It needs a library or a file that is not here.", output))
    } else {
        Verdict::NoGame(Why::new("It does not compile.", output))
    }
}
