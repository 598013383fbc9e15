//! A stand-in for a student's program, on a real terminal: `stand-in STYLE BUG [HABIT]`.

#[expect(dead_code, reason = "the grader's own tests use the other styles and bugs")]
#[path = "../../src/grading/tests/stand_in.rs"]
mod game;

use std::io::{self, Write};
use std::time::Duration;
use std::{env, fs, process, thread};

use game::{Bug, Ending, Game, Style};

const STYLES: [Style; 3] = [Style::Digits, Style::Keypad, Style::TwoPrompts];
const BUGS: [Bug; 4] = [Bug::None, Bug::MissesDiagonal, Bug::CrashesOnText, Bug::FloodsOnText];

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().collect();
    let has = |word: &str| arguments.iter().any(|argument| argument == word);
    if has("hangs") {
        return hang(has("with-a-child"));
    }
    if has("tells") {
        println!("\x1b]0;title\x07\x1b[31m{:?}", env::vars().collect::<Vec<_>>());
        return Ok(());
    }
    if let Some(decoy) = arguments.iter().find_map(|word| word.strip_prefix("overwrites=")) {
        let _ = fs::write(decoy, "changed");
    }
    let style = STYLES.into_iter().find(|style| has(&format!("{style:?}"))).unwrap_or(STYLES[0]);
    let bug = BUGS.into_iter().find(|bug| has(&format!("{bug:?}"))).unwrap_or(BUGS[0]);
    let mut game = Game::start(style, bug, 0);
    loop {
        let mut output = std::mem::take(&mut game.output);
        if has("fancy") {
            output = format!("\x1b[H\x1b[2J{}", output.replace('X', "\x1b[1;34mX\x1b[0m"));
        }
        io::stdout().write_all(output.as_bytes())?;
        io::stdout().flush()?;
        match game.ending {
            Some(Ending::Exits) => return Ok(()),
            Some(Ending::Crashes) => process::exit(1),
            Some(Ending::Floods) => loop {
                println!("Please type a number.");
            },
            Some(Ending::Hangs) => return hang(false),
            None => {}
        }
        let Some(line) = io::stdin().lines().next() else { return Ok(()) };
        game.take(line?.trim());
    }
}

/// Leaves a file at home, and never answers. Its child has the same last argument.
fn hang(starts_a_child: bool) -> io::Result<()> {
    #[cfg(unix)]
    if starts_a_child {
        use std::os::unix::process::CommandExt;
        use std::process::Command;

        // The child ignores the closing of its terminal, and leaves its parent's group if it may.
        let child = || -> io::Result<Command> {
            let mut child = Command::new("nohup");
            child.arg(env::current_exe()?).arg("hangs").args(env::args().next_back());
            Ok(child)
        };
        child()?.process_group(0).spawn().or_else(|_| child()?.spawn())?;
    }
    fs::write(env::temp_dir().join("litter"), starts_a_child.to_string())?;
    thread::sleep(Duration::from_mins(1));
    Ok(())
}
