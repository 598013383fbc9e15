//! The files that a confined program may read: the system's, and those of its language.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The parts of a prefix, such as `/usr/local`, that hold programs and their libraries.
const PROGRAM_PARTS: [&str; 6] = ["bin", "include", "lib", "lib32", "lib64", "libexec"];
/// The further parts of a prefix that is no user's own.
#[rustfmt::skip]
const OTHER_PARTS: [&str; 13] = [
    "sbin", "share", "conf", "release", "pyvenv.cfg", "Lib", "Scripts",
    // Version managers, such as pyenv, rbenv and asdf.
    "shims", "version", "versions", "installs", "plugins", "pyenv.d",
];
const SYSTEM_PREFIXES: [&str; 5] = ["/", "/usr", "/usr/local", "/opt/homebrew", "/opt/local"];
/// The folders that package managers and macOS keep for themselves.
#[rustfmt::skip]
const SYSTEM_FOLDERS: [&str; 17] = [
    "/nix/store", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew", "/var/lib/gems",
    "/usr/local/go", "/usr/local/Cellar", "/opt/homebrew/Cellar", "/Applications",
    "/System/Library", "/System/Volumes/Preboot/Cryptexes", "/Library/Apple", "/Library/Developer",
    "/Library/Frameworks", "/Library/Java", "/var/db/dyld", "/var/db/timezone",
];
/// How the names begin of the settings in `/etc` that languages read. The rest may be private.
#[rustfmt::skip]
const SYSTEM_SETTINGS: [&str; 12] = [
    "ld.so", "ld-musl", "localtime", "timezone", "terminfo", "crypto-policies",
    "java", "python", "perl", "php", "mono", "ruby",
];
/// The settings of Node's OpenSSL, and of Apple's compiler.
const SYSTEM_FILES: [&str; 2] =
    ["/etc/ssl/openssl.cnf", "/Library/Preferences/com.apple.dt.Xcode.plist"];

#[derive(Clone, Debug)]
pub(crate) struct Sandbox {
    /// Each exists, and has no link in it.
    readable: Vec<PathBuf>,
}

impl Sandbox {
    /// One in which only the system's own programs and libraries can be read.
    pub(crate) fn new() -> Sandbox {
        let empty = Sandbox { readable: Vec::new() };
        // Windows opens its own folders to every sandbox.
        if cfg!(windows) {
            return empty;
        }
        let prefixes = SYSTEM_PREFIXES.map(|prefix| parts_of(Path::new(prefix)));
        empty
            .also_reading(env::home_dir().map(|home| home.join("Library/Java")))
            .also_reading(prefixes.concat())
            .also_reading(SYSTEM_FOLDERS.iter().chain(&SYSTEM_FILES))
            .also_reading(entries_of(Path::new("/etc"), |name| {
                SYSTEM_SETTINGS.iter().any(|start| name.starts_with(start))
            }))
    }

    /// Paths that do not exist are left out.
    pub(crate) fn also_reading(
        mut self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Sandbox {
        for path in paths.into_iter().flat_map(fs::canonicalize) {
            if !self.readable.iter().any(|folder| path.starts_with(folder)) {
                #[cfg(windows)]
                super::windows::grant_reading(&path);
                self.readable.push(path);
            }
        }
        self
    }

    pub(crate) fn readable(&self) -> &[PathBuf] {
        &self.readable
    }
}

/// A compiler or an interpreter, and what was installed with it. It may lie among the teacher's
/// own files, so only the folders that an installation has are taken, and never all around it.
pub(crate) fn installation_of(tool: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for tool in [tool.to_owned()].into_iter().chain(tool.canonicalize()) {
        let Some(folder) = tool.parent() else { continue };
        let is_in_prefix = ["bin", "shims", "Scripts"].iter().any(|name| folder.ends_with(name));
        if let Some(prefix) = folder.parent().filter(|_| is_in_prefix) {
            paths.extend(parts_of(prefix));
            paths.extend(base_python(prefix).iter().flat_map(|python| python_folders(python)));
        } else if cfg!(windows) {
            paths.extend(python_folders(folder));
        }
        paths.push(tool);
    }
    paths
}

fn parts_of(prefix: &Path) -> Vec<PathBuf> {
    // `~/.local/share` holds the user's passwords, and `/share` may be the school's drive.
    let is_users = prefix.parent().is_none()
        || prefix.ends_with(".local")
        || env::home_dir().is_some_and(|home| home == prefix);
    entries_of(prefix, |name| {
        // A compiler keeps more of its files under a name such as `x86_64-w64-mingw32`.
        let is_target = name.starts_with(&format!("{}-", env::consts::ARCH));
        PROGRAM_PARTS.contains(&name) || (!is_users && (OTHER_PARTS.contains(&name) || is_target))
    })
}

/// The folder of the Python that a virtual environment was made from.
fn base_python(prefix: &Path) -> Option<PathBuf> {
    let settings = fs::read_to_string(prefix.join("pyvenv.cfg")).ok()?;
    settings.lines().find_map(|line| line.strip_prefix("home = ")).map(PathBuf::from)
}

/// The installation of the Python in `folder`. On Windows it has that folder to itself.
fn python_folders(folder: &Path) -> Vec<PathBuf> {
    match folder.parent() {
        Some(prefix) if folder.ends_with("bin") => parts_of(prefix),
        _ if folder.join("Lib/os.py").is_file() => vec![folder.to_owned()],
        _ => Vec::new(),
    }
}

fn entries_of(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let wanted = entries.filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    wanted.map(|entry| entry.path()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tool_brings_its_libraries_and_none_of_the_files_around_it() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path().canonicalize().unwrap();
        for prefix in ["jdk", ".local"] {
            for part in ["bin", "lib", "share", "grades"] {
                fs::create_dir_all(root.join(prefix).join(part)).unwrap();
            }
        }
        let reads = |tool: &str, path: &str| {
            installation_of(&root.join(tool)).iter().any(|open| root.join(path).starts_with(open))
        };
        assert!(reads("jdk/bin/java", "jdk/lib") && reads("jdk/bin/java", "jdk/share"));
        assert!(!reads("jdk/bin/java", "jdk/grades"));
        assert!(
            reads(".local/bin/node", ".local/lib") && !reads(".local/bin/node", ".local/share")
        );
        assert!(reads("jdk/game", "jdk/game") && !reads("jdk/game", "jdk/lib"));
    }
}
