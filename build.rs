//! Gives the Windows programs their icon, version details and manifest, and has Cargo watch the
//! catalogues.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo cannot tell by itself that a language or a file was added.
    println!("cargo::rerun-if-changed=assets/words");
    println!("cargo::rerun-if-changed=packaging/icon.ico");
    println!("cargo::rerun-if-changed=packaging/windows.manifest");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    if cfg!(target_os = "linux") {
        alias_libraries()?;
    }
    winresource::WindowsResource::new()
        .set_icon("packaging/icon.ico")
        .set_manifest_file("packaging/windows.manifest")
        .set("ProductName", "Tic-tac-toe")
        .set("FileDescription", "Tic-tac-toe")
        .set("LegalCopyright", "MIT licence")
        .compile()
}

/// The crate `rappct` spells these with a capital, and on Linux `MinGW` has them only in lower case.
fn alias_libraries() -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for name in ["Advapi32", "Kernel32", "Userenv"] {
        let linker_script = format!("INPUT(-l{})", name.to_lowercase());
        fs::write(folder.join(format!("lib{name}.a")), linker_script)?;
    }
    println!("cargo::rustc-link-search={}", folder.display());
    Ok(())
}
