//! Builds and runs every listing in every variant, with a line added before each step that prints
//! its name and variables. What it prints must be the steps that the lessons show.

use std::collections::HashMap;
use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use fastrand::Rng;

use super::{whole_text, with_and_without};
use crate::engine::Budget;
use crate::engine::grid::{SearchMethod, SearchTree, reachable_boards};
use crate::lessons::check::{self, CheckBug, CheckResult, CheckTrace};
use crate::lessons::clicks::{self, DivideFirstBug, PenStroke};
use crate::lessons::listing::{LessonBug, Listing, ListingName, ListingStep, VariableValue};
use crate::lessons::turns::{self, TurnsBug, TurnsEnding};
use crate::lessons::{self, ProgramStep, display};
use crate::notation::{CodeLanguage, compass_enum, java_class};
use crate::rules::tests::{TIED_CUBE, position};
use crate::rules::{Board, Cube, Diagram, Place, Player, Position};

/// Each calls a listing's function for the numbers on its input.
const DRIVERS: [&str; 4] = [
    include_str!("driver.py.txt"),
    include_str!("driver.java.txt"),
    include_str!("driver.cpp.txt"),
    include_str!("driver.rs.txt"),
];

/// What is typed at the listing, and what it should print.
struct Script {
    language: CodeLanguage,
    input: String,
    expected: String,
    /// For each step, the expressions that print its variables.
    names: HashMap<&'static str, Vec<String>>,
    /// Whether anything may follow, as after C++ has used an index outside an array.
    ends_undefined: bool,
    /// In a Java listing that plays on after a board with no result, whose turn it is.
    java_player: i32,
}

impl Script {
    fn new(language: CodeLanguage) -> Script {
        Script {
            language,
            input: String::new(),
            expected: String::new(),
            names: HashMap::new(),
            ends_undefined: false,
            java_player: 1,
        }
    }

    fn give(&mut self, numbers: impl IntoIterator<Item = i32>) {
        self.input.extend(numbers.into_iter().map(|number| number.to_string() + " "));
    }

    fn give_marks<P: Position>(&mut self, position: &P) {
        self.give(P::Move::all().map(|place| number_of(position.mark_at(place))));
    }

    fn expect(&mut self, step: &ListingStep) {
        let names = step.values.iter().map(|(name, value)| expression(self.language, name, value));
        self.names.insert(step.label, names.collect());
        write!(self.expected, "@{}", step.label).unwrap();
        for (_, value) in &step.values {
            let printed = match value {
                VariableValue::Number(number) | VariableValue::Constant(_, number) => {
                    number.to_string()
                }
                VariableValue::Score(score) => score.clamp(&-2, &2).to_string(),
                VariableValue::Mark(_) => value.written_in(self.language).replace(['"', '\''], ""),
                VariableValue::Player(player) => number_of(Some(*player)).to_string(),
                VariableValue::Square(square) => square.index().to_string(),
                VariableValue::Text(text) => text.clone(),
            };
            write!(self.expected, " {printed}").unwrap();
        }
        self.expected.push('\n');
    }

    fn expect_call<M>(&mut self, call: &CheckTrace<M>) {
        (0..=call.tests_run()).for_each(|number| self.expect(&call.step(number)));
        let player = std::mem::replace(&mut self.java_player, 1);
        match (call.answer(), self.language) {
            (CheckResult::Win, CodeLanguage::Java) => {
                writeln!(self.expected, "Player {player} wins").unwrap();
            }
            (CheckResult::Tie, CodeLanguage::Java) => self.expected += "Tie\n",
            (CheckResult::NotOver, CodeLanguage::Java) => self.java_player = 3 - player,
            (CheckResult::Win, _) => self.expected += "win\n",
            (CheckResult::Tie, _) => self.expected += "tie\n",
            (CheckResult::NotOver, _) => self.expected += "none\n",
        }
    }

    fn expect_all<D>(&mut self, trace: &[ProgramStep<D>]) {
        for step in trace {
            self.expect(&step.line);
            self.expected += &step.printed;
        }
    }
}

/// What prints a variable. An enum is printed as its number.
fn expression(language: CodeLanguage, name: &str, value: &VariableValue) -> String {
    match (value, language) {
        (VariableValue::Square(_), CodeLanguage::Rust) => format!("{name}.index()"),
        (VariableValue::Square(_) | VariableValue::Player(_), _) => match language {
            CodeLanguage::Python => format!("{name}.value"),
            CodeLanguage::Java => format!("{name}.ordinal()"),
            CodeLanguage::Cpp => format!("int({name})"),
            CodeLanguage::Rust => format!("{name} as i32"),
        },
        _ => name.to_owned(),
    }
}

fn number_of(mark: Option<Player>) -> i32 {
    mark.map_or(0, |player| if player == Player::X { 1 } else { 2 })
}

fn printing(language: CodeLanguage, label: &str, names: &[String]) -> String {
    let each = |before: &str, after: &str| {
        names.iter().flat_map(|name| [before, name, after]).collect::<String>()
    };
    match language {
        CodeLanguage::Python => format!("print('@{label}'{})", each(", ", "")),
        CodeLanguage::Java => {
            format!("System.out.println(\"@{label}\"{});", each(" + \" \" + ", ""))
        }
        CodeLanguage::Cpp => {
            format!("std::cout << \"@{label}\"{} << std::endl;", each(" << ' ' << ", ""))
        }
        CodeLanguage::Rust => {
            format!("println!(\"@{label}{}\"{});", " {}".repeat(names.len()), each(", ", ""))
        }
    }
}

/// Runs each script, and insists that together they reach every step.
fn assert_runs(topic: ListingName, variant: Option<&str>, driver: &str, scripts: &[Script]) {
    let language = scripts[0].language;
    let names: HashMap<_, _> = scripts.iter().flat_map(|script| script.names.clone()).collect();
    let mut program =
        String::from(if language == CodeLanguage::Cpp { "#include <iostream>\n" } else { "" });
    for line in Listing::of(topic, language, variant).lines {
        if let Some(label) = line.step {
            let indentation = &line.code[..line.code.len() - line.code.trim_start().len()];
            // These two bugs end the program in its first move.
            let ends_early =
                [TurnsBug::OneList, TurnsBug::NoInt].iter().any(|bug| variant == Some(bug.tag()));
            assert!(ends_early || names.contains_key(label), "{label} is never reached");
            let names = names.get(label).map_or(&[][..], Vec::as_slice);
            writeln!(program, "{indentation}{}", printing(language, label, names)).unwrap();
        }
        writeln!(program, "{}", line.code).unwrap();
    }
    let is_whole_program = matches!(topic, ListingName::Turns | ListingName::Clicks);
    if !is_whole_program {
        program += &whole_text(&Listing::read(DRIVERS[language as usize], language, Some(driver)));
    }
    let folder = tempfile::tempdir().unwrap();
    let mut command = build(
        language,
        &program,
        if is_whole_program { "Tictactoe" } else { "Driver" },
        folder.path(),
    );
    for script in scripts {
        let input = folder.path().join("input");
        fs::write(&input, &script.input).unwrap();
        let output = command.stdin(File::open(input).unwrap()).output().unwrap();
        let output = String::from_utf8_lossy(&output.stdout);
        let difference = output.lines().zip(script.expected.lines()).find(|(a, b)| a != b);
        let is_right = output == script.expected
            || script.ends_undefined && output.starts_with(&script.expected);
        assert!(is_right, "{topic:?} {language:?} {variant:?}: {difference:?}");
    }
}

/// Returns the command that runs it.
fn build(language: CodeLanguage, program: &str, java_class: &str, folder: &Path) -> Command {
    let (file, compile, run) = match language {
        CodeLanguage::Python => ("main.py", None, "python3 main.py".to_owned()),
        CodeLanguage::Java => {
            ("Tictactoe.java", Some("javac Tictactoe.java"), format!("java {java_class}"))
        }
        CodeLanguage::Cpp => ("main.cpp", Some("g++ -Wall -Werror main.cpp"), "./a.out".to_owned()),
        CodeLanguage::Rust => {
            ("main.rs", Some("rustc --edition 2024 -D warnings main.rs"), "./main".to_owned())
        }
    };
    fs::write(folder.join(file), program).unwrap();
    let command = |line: &str| {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(folder);
        command
    };
    assert!(compile.is_none_or(|line| command(line).status().unwrap().success()), "{program}");
    command(&run)
}

#[test]
#[ignore = "needs Python, Java and C++"]
fn check_takes_the_steps_shown_on_every_reachable_board() {
    for language in CodeLanguage::ALL {
        for bug in with_and_without::<CheckBug>(language) {
            let mut script = Script::new(language);
            for board in reachable_boards() {
                script.give_marks(&board);
                script.expect_call(&check::on_grid(&board, bug));
            }
            assert_runs(ListingName::Check, bug.map(LessonBug::tag), "check", &[script]);
        }
    }
}

#[test]
#[ignore = "needs Python, Java and C++"]
fn the_check_of_the_cube_takes_the_steps_shown() {
    let lines = crate::rules::CUBE_LINES
        .map(|line| Cube::for_drawing(Player::X, |cell| line.contains(cell).then_some(Player::O)));
    let tie: Cube = position(TIED_CUBE);
    for language in CodeLanguage::ALL {
        let mut script = Script::new(language);
        for cube in lines.iter().chain([&Cube::default(), &tie]) {
            script.give_marks(cube);
            script.expect_call(&check::on_cube(cube));
        }
        assert_runs(ListingName::CubeCheck, None, "cube", &[script]);
    }
}

#[test]
#[ignore = "needs Python, Java and C++"]
fn display_takes_the_steps_shown_and_prints_what_the_console_shows() {
    for language in CodeLanguage::ALL {
        let mut script = Script::new(language);
        for board in reachable_boards().step_by(37) {
            script.give_marks(&board);
            script.expect_all(&display::run(&board, language));
        }
        assert_runs(ListingName::Display, None, "display", &[script]);
    }
}

#[test]
#[ignore = "needs Python, Java and C++"]
fn turns_takes_the_steps_shown_for_good_and_bad_input() {
    let games = [
        "1 1 0 0 2 2 0 2 0 1 2 1 2 0 1 0 1 2",
        "0 0 1 0 0 1 1 1 0 2",
        "abc +1 1.5 - --1 é 1x 3 0 0 99999999 002 -0 2 0 _1 1_ 0_1 1 2",
        "0 -1 -3 0 0 2",
        "-4 0",
        "1 -9",
    ];
    for language in CodeLanguage::ALL {
        for bug in with_and_without::<TurnsBug>(language) {
            let script_of = |game: &str| {
                let typed: Vec<String> = game.split(' ').map(str::to_owned).collect();
                let mut script = Script { input: typed.join("\n") + "\n", ..Script::new(language) };
                let trace = turns::run(&typed, bug, language);
                script.expect_all(&trace);
                let has_failed =
                    matches!(trace.last().unwrap().detail.ending, Some(TurnsEnding::Error(_)));
                script.ends_undefined = has_failed && language == CodeLanguage::Cpp;
                script
            };
            assert_runs(ListingName::Turns, bug.map(LessonBug::tag), "", &games.map(script_of));
        }
    }
}

#[test]
#[ignore = "needs Python, Java and C++"]
fn clicks_takes_the_steps_shown_and_draws_the_strokes_shown() {
    for language in CodeLanguage::ALL {
        for bug in with_and_without::<DivideFirstBug>(language) {
            let script_of = |seed| {
                let (mut script, mut rng) = (Script::new(language), Rng::with_seed(seed));
                // Each is on a line of the grid, or a pixel before it, or some way from it.
                let mut near =
                    |edge| edge + clicks::SIZE * rng.i32(0..=3) + [-40, -1, 0, 30][rng.usize(..4)];
                let inputs = [(); 60].map(|()| [near(clicks::LEFT), near(clicks::TOP)]);
                for [x, y] in inputs {
                    writeln!(script.input, "{x} {y}").unwrap();
                }
                for step in clicks::run(&inputs, bug, language) {
                    script.expect(&step.line);
                    match step.detail.strokes.last() {
                        Some(PenStroke::Line([x, y], [to_x, to_y])) => {
                            writeln!(script.expected, "line {x} {y} {to_x} {to_y}").unwrap();
                        }
                        Some(PenStroke::Circle { centre: [x, y], radius }) => {
                            writeln!(script.expected, "circle {x} {y} {radius}").unwrap();
                        }
                        None => {}
                    }
                }
                script
            };
            assert_runs(
                ListingName::Clicks,
                bug.map(LessonBug::tag),
                "",
                &[1, 2, 3].map(script_of),
            );
        }
    }
}

#[test]
#[ignore = "needs Python, Java and C++"]
fn minimax_takes_the_steps_of_our_own_search() {
    let boards: Vec<Board> =
        reachable_boards().filter(|board| board.empty_count() <= 6).step_by(37).collect();
    for language in CodeLanguage::ALL {
        for method in [SearchMethod::Minimax, SearchMethod::AlphaBeta] {
            let mut script = Script::new(language);
            for board in &boards {
                script.give_marks(board);
                script.give([number_of(Some(board.to_move()))]);
                let tree = SearchTree::record(board, method, &Budget::unlimited()).unwrap();
                for at in std::iter::successors(Some(tree.entering(SearchTree::ROOT)), |&at| {
                    tree.next(at)
                }) {
                    if at == tree.entering(at.node())
                        && let Some(call) = lessons::minimax_call(&tree, at.node())
                    {
                        script.expect(&call);
                    }
                    script.expect(&lessons::minimax_step(&tree, method, at));
                }
                writeln!(script.expected, "{}", tree.score(SearchTree::ROOT)).unwrap();
            }
            let variant = lessons::minimax_variant(method);
            assert_runs(ListingName::Minimax, variant, variant.unwrap_or("minimax"), &[script]);
        }
    }
}

#[test]
#[ignore = "needs Java and C++"]
fn the_class_and_the_enum_hold_the_board() {
    let diagram =
        Diagram::new("XO...X..O".chars().map(|c| Player::named(&c.to_string())).collect()).unwrap();
    let java = java_class(&diagram).text().replace("private", "")
        + "class Driver { public static void main(String[] a) {
            for (int[] row : new Tictactoe().board) for (int mark : row) System.out.print(mark); } }";
    let cpp = format!(
        "#include <iostream>\n{}int main() {{ for (Player mark : {{north_west, north, north_east, west,
            center, east, south_west, south, south_east}}) std::cout << int(mark); }}",
        compass_enum(&diagram).text()
    );
    for (language, program) in [(CodeLanguage::Java, java), (CodeLanguage::Cpp, cpp)] {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(
            build(language, &program, "Driver", folder.path()).output().unwrap().stdout,
            b"120001002"
        );
    }
}
