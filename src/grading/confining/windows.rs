//! The sandbox on Windows: an `AppContainer`, inside a job that ends with the launcher.
//!
//! An `AppContainer` has no network, and can open only the files that name one of its
//! capabilities. We make up a capability for each path, and give a run only those that it needs.

use std::convert::Infallible;
use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use rappct::acl::{AccessMask, ResourcePath, grant_to_capability};
use rappct::sid::SidAndAttributes;
use rappct::{AppContainerProfile, JobLimits, LaunchOptions, SecurityCapabilities};
use sha2::{Digest, Sha256};
use win32job::{ExtendedLimitInfo, Job};

use super::launch::{LaunchRequest, MAX_FILE_SIZE, MAX_MEMORY, MAX_PROCESSES, ProcessExit};

const CONTAINER: &str = "tictactoe.grader";
const READ_AND_EXECUTE: AccessMask = AccessMask(0x0012_00A9);
const SE_GROUP_ENABLED: u32 = 4;
const WATCH_INTERVAL: Duration = Duration::from_millis(20);

/// Runs the program, and exits with the code of its [`ProcessExit`]. It returns only if that fails.
pub(super) fn start(launch: &LaunchRequest) -> Result<Infallible, Box<dyn Error>> {
    // We join the job first, so the program is in it from its start. It ends when we do.
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let job: &Job = Box::leak(Box::new(job));
    job.assign_current_process()?;
    thread::Builder::new().spawn(|| watch(job))?;
    if launch.prints_utf8 {
        let system = PathBuf::from(env::var_os("SystemRoot").unwrap_or_default());
        Command::new(system.join("System32/chcp.com"))
            .arg("65001")
            .stdout(Stdio::null())
            .status()?;
    }
    let program = which::which(&launch.words[0])?;
    let code = match &launch.readable {
        Some(readable) => run_confined(program, launch, readable)?.cast_signed(),
        None => Command::new(program).args(&launch.words[1..]).status()?.code().unwrap_or(1),
    };
    process::exit(ProcessExit::of_exit_code(code) as i32)
}

/// Windows has no limit on the size of a file, so we watch what the job writes.
fn watch(job: &Job) -> ! {
    loop {
        thread::sleep(WATCH_INTERVAL);
        let Ok(usage) = job.query_basic_and_io_accounting_info() else { continue };
        if usage.active_processes as usize > MAX_PROCESSES {
            process::exit(ProcessExit::TooManyProcesses as i32);
        }
        if usage.write_transfer_count > MAX_FILE_SIZE {
            process::exit(ProcessExit::FileTooLarge as i32);
        }
    }
}

/// Returns the program's exit code.
fn run_confined(
    exe: PathBuf,
    launch: &LaunchRequest,
    readable: &[PathBuf],
) -> Result<u32, Box<dyn Error>> {
    let home = &launch.home;
    // An AppContainer keeps its temporary files here, under what LOCALAPPDATA names.
    fs::create_dir_all(home.join("Packages").join(CONTAINER).join("AC/Temp"))?;
    grant(home, AccessMask::GENERIC_ALL)?;
    let caps = readable.iter().chain([home]).map(|path| SidAndAttributes {
        sid_sddl: capability_for(path),
        attributes: SE_GROUP_ENABLED,
    });
    let package = AppContainerProfile::ensure(CONTAINER, CONTAINER, Some(CONTAINER))?.sid;
    let security = SecurityCapabilities { package, caps: caps.collect(), lpac: false };
    let memory_bytes = Some(MAX_MEMORY as usize);
    let options = LaunchOptions {
        exe,
        cmdline: Some(launch.words.iter().map(quoted).collect::<Vec<_>>().join(" ")),
        cwd: Some(env::current_dir()?),
        join_job: Some(JobLimits { memory_bytes, ..JobLimits::default() }),
        ..LaunchOptions::default()
    };
    Ok(rappct::launch_in_container_with_io(&security, &options)?.wait(None)?)
}

/// A failure is left to the self-test. We may not change `Program Files`, but it is open already.
pub(super) fn grant_reading(path: &Path) {
    let _ = grant(path, READ_AND_EXECUTE);
}

fn grant(path: &Path, access: AccessMask) -> rappct::Result<()> {
    let kind = if path.is_dir() { ResourcePath::Directory } else { ResourcePath::File };
    grant_to_capability(kind(path.to_owned()), &capability_for(path), access)
}

/// The identifier of a capability is this prefix and any eight numbers.
fn capability_for(path: &Path) -> String {
    let digest = Sha256::digest(path.as_os_str().as_encoded_bytes());
    let numbers = digest.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes).to_string());
    format!("S-1-15-3-1024-{}", numbers.collect::<Vec<_>>().join("-"))
}

fn quoted(word: &OsString) -> String {
    shell_escape::windows::escape(word.to_string_lossy()).into_owned()
}
