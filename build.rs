//! Gives the Windows programs their icon, version details and manifest.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/icon.ico");
    println!("cargo::rerun-if-changed=packaging/windows.manifest");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("packaging/icon.ico")
        .set_manifest_file("packaging/windows.manifest")
        .set("ProductName", "Tic-tac-toe")
        .set("FileDescription", "Tic-tac-toe")
        .set("LegalCopyright", "MIT licence")
        .compile()
}
