//! The files of one submission: which they are, and the hashes that tell whether they have changed
//! or are the same as a classmate's.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use regex::regex;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::building::{SourceFile, SourceLanguage};
use super::lexicon::name_of;
use super::submission::{SubmissionSource, is_clutter, is_results};
use crate::notation::without_spacing;
use crate::words::msg;

pub(super) const MAX_FILES: usize = 2000;
pub(super) const MAX_BYTES: u64 = 32 << 20;

#[derive(Clone)]
pub(crate) struct SubmittedFile {
    /// Where it is now.
    pub(super) path: PathBuf,
    /// Its path among the student's files.
    pub(super) name: PathBuf,
}

#[derive(Default)]
pub(crate) struct SubmittedFiles {
    pub(super) files: Vec<SubmittedFile>,
    /// The first file is known to be the main one.
    pub(super) is_main_known: bool,
    /// A link in a student's folder could lead to anybody's file, so it is not followed.
    pub(super) has_links: bool,
}

/// What a report keeps of the files that it was made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CodeVersion {
    /// Of every file, with its name.
    pub(crate) hash: String,
    /// Of the source code alone, without its spacing and comments. `None` if there is no code.
    pub(super) code_hash: Option<String>,
    /// The name of the main file, if it was handed in by itself.
    main: Option<String>,
}

impl SubmittedFile {
    /// Where a copy of it belongs in `folder`. The folders on the way are made.
    pub(super) fn place_in(&self, folder: &Path) -> io::Result<PathBuf> {
        let place = folder.join(&self.name);
        fs::create_dir_all(parent_of(&place))?;
        Ok(place)
    }
}

impl SubmittedFiles {
    pub(crate) fn of(source: &SubmissionSource) -> io::Result<SubmittedFiles> {
        match source {
            SubmissionSource::Folder(folder) => SubmittedFiles::under(folder, folder),
            SubmissionSource::Alone(file) => SubmittedFiles::of_file(file),
            SubmissionSource::Main(file) => SubmittedFiles::with_needed_files(file),
            SubmissionSource::Unreadable(cause) => Err(io::Error::other(cause.clone())),
            SubmissionSource::Command(_) => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn of_file(file: &Path) -> io::Result<SubmittedFiles> {
        let alone = SubmittedFiles::under(file, parent_of(file))?;
        Ok(SubmittedFiles { is_main_known: true, ..alone })
    }

    /// The plain files at or under `path`, each named by its path from `root`.
    pub(super) fn under(path: &Path, root: &Path) -> io::Result<SubmittedFiles> {
        if !path.is_dir() && !fs::metadata(path)?.is_file() {
            return Err(io::Error::other(msg!("copy-not-plain")));
        }
        let mut found = SubmittedFiles::default();
        let entries = WalkDir::new(path).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.path())) {
            let entry = entry?;
            if entry.depth() > 0 && entry.file_type().is_symlink() {
                found.has_links = true;
            } else if entry.path().is_file() {
                let name = entry.path().strip_prefix(root).unwrap_or(entry.file_name().as_ref());
                found.files.push(SubmittedFile { name: name.to_owned(), path: entry.into_path() });
            }
            if found.files.len() > MAX_FILES {
                break;
            }
        }
        found.check_size()?;
        Ok(found)
    }

    pub(super) fn check_size(&self) -> io::Result<()> {
        let size = |file: &SubmittedFile| fs::metadata(&file.path).map_or(0, |facts| facts.len());
        if self.files.len() > MAX_FILES || self.files.iter().map(size).sum::<u64>() > MAX_BYTES {
            return Err(io::Error::other(msg!("copy-too-large")));
        }
        Ok(())
    }

    /// The file, and what it needs of those beside it. It may lie among all the teacher's
    /// downloads, so the rest is left, as is anything that cannot be read.
    fn with_needed_files(file: &Path) -> io::Result<SubmittedFiles> {
        let mut found = SubmittedFiles::of_file(file)?;
        let mut sources = found.sources();
        let folder = parent_of(file);
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut others: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        others.retain(|other| other.file_name() != file.file_name() && !is_clutter(other));
        others.sort();
        while let Some(index) = others.iter().position(|other| is_needed(other, &sources)) {
            let mut more = SubmittedFiles::under(&others.remove(index), folder).unwrap_or_default();
            more.files.retain(|file| {
                fs::File::open(&file.path).is_ok() && SourceFile::read(&file.path).is_ok()
            });
            sources.extend(more.sources());
            found.files.extend(more.files);
        }
        Ok(found)
    }

    /// Those that are source code and can be read.
    pub(crate) fn sources(&self) -> Vec<SourceFile> {
        SourceFile::read_all(self.files.iter().map(|file| &file.path))
    }

    pub(crate) fn copy_to(&self, folder: &Path) -> io::Result<()> {
        for file in &self.files {
            // A copy of a read-only file is to be an ordinary one.
            fs::write(file.place_in(folder)?, fs::read(&file.path)?)?;
        }
        Ok(())
    }

    /// `None` if a copy of the files could not stand for them.
    pub(super) fn version(&self) -> Option<CodeVersion> {
        let mut file_hashes = BTreeSet::new();
        for file in &self.files {
            let name = file.name.to_string_lossy().replace('\\', "/");
            file_hashes.insert(hash(&fs::read(&file.path).ok()?) + &name);
        }
        let sources = self.sources().into_iter();
        let mut code: BTreeSet<String> =
            sources.map(|file| without_spacing(&file.text, file.language.syntax())).collect();
        code.remove("");
        if self.has_links && code.is_empty() {
            return None;
        }
        let hash_of = |parts: BTreeSet<String>| hash(Vec::from_iter(parts).join("\0").as_bytes());
        let main = self.files.first().filter(|_| self.is_main_known);
        Some(CodeVersion {
            hash: hash_of(file_hashes),
            code_hash: (!code.is_empty()).then(|| hash_of(code)),
            main: main.map(|file| file.name.to_string_lossy().into_owned()),
        })
    }
}

/// Whether the program that has these sources needs a file or a folder that lies beside it.
/// A program could print what it is given, so a word that merely matches the name is not enough.
fn is_needed(other: &Path, sources: &[SourceFile]) -> bool {
    // `import scores` cannot mean scores.xlsx.
    let is_module_for = |source: &SourceFile| {
        SourceLanguage::of(other) == Some(source.language)
            || regex!(r"\.(pyc|json)$").is_match(&name_of(other))
            || other.is_dir()
    };
    let is_imported = sources.iter().any(|source| is_module_for(source) && source.imports(other));
    may_be_linked(other, sources)
        || ((is_imported || is_data(other, sources)) && !is_results(other))
}

/// Whether the sources may open this file, or a file in this folder.
fn is_data(other: &Path, sources: &[SourceFile]) -> bool {
    let is_quoted = |path: &Path| sources.iter().any(|source| source.quotes(path));
    if !is_quoted(other) {
        return false;
    }
    let inside = SubmittedFiles::under(other, other).unwrap_or_default();
    // A classmate's game is no file to open and read.
    let holds_a_game = inside.sources().iter().any(|file| file.has_main() && file.shows_a_game());
    !holds_a_game && inside.files.iter().any(|file| is_quoted(&file.path))
}

/// In C and Java, the file that defines something need not be named by the one that uses it.
fn may_be_linked(other: &Path, sources: &[SourceFile]) -> bool {
    let language = sources.first().map(|main| main.language);
    let helper = || {
        let file = (SourceLanguage::of(other) == language).then(|| SourceFile::read(other))?;
        file.ok().flatten().filter(|file| !file.has_main())
    };
    let is_lacking = |class: &str| {
        sources.iter().any(|source| source.has_identifier(class))
            && !sources.iter().flat_map(SourceFile::java_classes).any(|own| own == class)
    };
    match language {
        Some(SourceLanguage::C | SourceLanguage::Cpp) => {
            regex!(r"(?i)\.h(pp)?$").is_match(&name_of(other)) || helper().is_some()
        }
        Some(SourceLanguage::Java) => {
            // Without a capital letter the name may be that of a variable, as in board.java.
            let name = name_of(other);
            let class = regex!(r"^([A-Z]\w*)\.(java|class)$").captures(&name);
            class.is_some_and(|class| is_lacking(&class[1]))
                || helper().is_some_and(|file| file.java_classes().any(is_lacking))
        }
        _ => false,
    }
}

pub(super) fn parent_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The first 128 bits of the SHA-256, in hexadecimal.
pub(crate) fn hash(bytes: &[u8]) -> String {
    let digest = Sha256::digest(bytes);
    digest.iter().take(16).map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().concat()
}

impl CodeVersion {
    /// The submission, given a folder that holds a copy of its files.
    pub(crate) fn source_in(&self, folder: PathBuf) -> SubmissionSource {
        match self.main.as_ref().and_then(|main| Path::new(main).file_name()) {
            Some(main) => SubmissionSource::Main(folder.join(main)),
            None => SubmissionSource::Folder(folder),
        }
    }
}

/// Who handed in the same code, apart from spacing and comments.
#[derive(Default)]
pub(crate) struct SameCode(BTreeMap<String, BTreeSet<String>>);

impl SameCode {
    /// Of two items with one name, the later holds.
    pub(crate) fn among<'a>(
        class: impl IntoIterator<Item = (&'a str, Option<&'a CodeVersion>)>,
    ) -> SameCode {
        let mut groups = SameCode::default();
        for (name, version) in class.into_iter().collect::<BTreeMap<_, _>>() {
            if let Some(hash) = version.and_then(|version| version.code_hash.clone()) {
                groups.0.entry(hash).or_default().insert(name.to_owned());
            }
        }
        groups
    }

    /// The names of the others whose code is the same as this student's.
    pub(crate) fn others(&self, name: &str, version: Option<&CodeVersion>) -> Vec<&str> {
        let group = version.and_then(|version| self.0.get(version.code_hash.as_ref()?));
        group.into_iter().flatten().map(String::as_str).filter(|&other| other != name).collect()
    }

    pub(crate) fn groups(&self) -> impl Iterator<Item = &BTreeSet<String>> {
        self.0.values().filter(|names| names.len() > 1)
    }
}
