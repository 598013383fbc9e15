//! Builds and runs every listing in every variant, with a line added before each step that prints
//! its name and variables. What it prints must be the steps that the lessons show.

use std::collections::HashMap;
use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use fastrand::Rng;

use crate::engine::Budget;
use crate::engine::grid::{SearchMethod, SearchTree, reachable_boards};
use crate::lessons;
use crate::lessons::check::{self, CheckBug, CheckResult, CheckTrace};
use crate::lessons::clicks::{Click, DivideFirstBug};
use crate::lessons::listing::{LessonBug, Listing, ListingName, ListingStep, VariableValue};
use crate::lessons::turns::{self, TurnsBug};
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
    /// The variables of each step.
    names: HashMap<&'static str, Vec<&'static str>>,
}

impl Script {
    fn new(language: CodeLanguage) -> Script {
        Script { language, input: String::new(), expected: String::new(), names: HashMap::new() }
    }

    fn give(&mut self, numbers: impl IntoIterator<Item = i32>) {
        self.input.extend(numbers.into_iter().map(|number| number.to_string() + " "));
    }

    fn give_marks<P: Position>(&mut self, position: &P) {
        self.give(P::Move::all().map(|place| number_of(position.mark_at(place))));
    }

    fn expect(&mut self, step: &ListingStep) {
        self.names.insert(step.label, step.values.iter().map(|&(name, _)| name).collect());
        write!(self.expected, "@{}", step.label).unwrap();
        for (_, value) in &step.values {
            let printed = match value {
                VariableValue::Number(number) | VariableValue::Constant(_, number) => {
                    number.to_string()
                }
                VariableValue::Score(score) => score.clamp(&-2, &2).to_string(),
                VariableValue::Mark(_) => value.written_in(self.language).replace(['"', '\''], ""),
                VariableValue::Text(text) => text.clone(),
            };
            write!(self.expected, " {printed}").unwrap();
        }
        self.expected.push('\n');
    }

    fn expect_call<M>(&mut self, call: &CheckTrace<M>) {
        (0..=call.tests_run()).for_each(|number| self.expect(&call.step(number)));
        self.expected += match call.answer() {
            CheckResult::Win => "win\n",
            CheckResult::Tie => "tie\n",
            CheckResult::NotOver => "none\n",
        };
    }
}

fn number_of(mark: Option<Player>) -> i32 {
    mark.map_or(0, |player| if player == Player::X { 1 } else { 2 })
}

fn with_and_without<B: LessonBug>() -> impl Iterator<Item = Option<B>> {
    std::iter::once(None).chain(B::ALL.iter().copied().map(Some))
}

fn printing(language: CodeLanguage, label: &str, names: &[&str]) -> String {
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
        CodeLanguage::Rust => format!("println!(\"@{label}{}\");", each(" {", "}")),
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
            let names = names.get(label).unwrap_or_else(|| panic!("{label} is never reached"));
            writeln!(program, "{indentation}{}", printing(language, label, names)).unwrap();
        }
        writeln!(program, "{}", line.code).unwrap();
    }
    if topic != ListingName::Turns {
        program += &Listing::read(DRIVERS[language as usize], language, Some(driver)).text();
    }
    let folder = tempfile::tempdir().unwrap();
    let mut command = build(language, &program, driver, folder.path());
    for script in scripts {
        let input = folder.path().join("input");
        fs::write(&input, &script.input).unwrap();
        let output = command.stdin(File::open(input).unwrap()).output().unwrap();
        let output = String::from_utf8(output.stdout).unwrap();
        let difference = output.lines().zip(script.expected.lines()).find(|(a, b)| a != b);
        assert!(output == script.expected, "{topic:?} {language:?} {variant:?}: {difference:?}");
    }
}

/// Returns the command that runs it.
fn build(language: CodeLanguage, program: &str, name: &str, folder: &Path) -> Command {
    let java_class = if name == "turns" { "Turns" } else { "Driver" };
    let (file, compile, run) = match language {
        CodeLanguage::Python => ("main.py", None, "python3 main.py".to_owned()),
        CodeLanguage::Java => {
            ("Board.java", Some("javac Board.java"), format!("java {java_class}"))
        }
        // An index outside an array must stop it, and not be left to chance.
        CodeLanguage::Cpp => (
            "main.cpp",
            Some("g++ -Wall -Werror -fsanitize=bounds -fsanitize-undefined-trap-on-error main.cpp"),
            "./a.out".to_owned(),
        ),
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
        for bug in with_and_without::<CheckBug>() {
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
fn turns_takes_the_steps_shown_for_good_and_bad_input() {
    let games = [
        "5,1,9,3,2,8,7,4,6",
        "1,4,2,5,3",
        "abc,,+5,1.5,٣,-,10,007,7,1,7,2,123456789",
        "0,0,-2",
        "-1",
        "-9",
    ];
    for language in CodeLanguage::ALL {
        for bug in with_and_without::<TurnsBug>() {
            let script_of = |game: &str| {
                let typed: Vec<String> = game.split(',').map(str::to_owned).collect();
                let mut script = Script { input: typed.join("\n") + "\n", ..Script::new(language) };
                for entry in turns::run(&typed, bug, language) {
                    script.expect(&entry.step);
                    script.expected += &entry.printed;
                }
                script
            };
            assert_runs(
                ListingName::Turns,
                bug.map(LessonBug::tag),
                "turns",
                &games.map(script_of),
            );
        }
    }
}

#[test]
#[ignore = "needs Python, Java and C++"]
fn clicks_takes_the_steps_shown_and_draws_about_the_centre() {
    let boards: Vec<Board> = reachable_boards().filter(|board| board.outcome().is_none()).collect();
    for language in CodeLanguage::ALL {
        for bug in with_and_without::<DivideFirstBug>() {
            let (mut script, mut rng) = (Script::new(language), Rng::with_seed(1));
            for _ in 0..2000 {
                let click = Click {
                    x: rng.i32(0..70),
                    y: rng.i32(0..70),
                    left: 20,
                    top: 25,
                    size: rng.i32(8..12),
                };
                let board = rng.choice(&boards).unwrap();
                script.give_marks(board);
                script.give([
                    number_of(Some(board.to_move())),
                    click.left,
                    click.top,
                    click.size,
                    click.x,
                    click.y,
                ]);
                let (cx, cy) = (
                    20 + click.column() * click.size + click.size / 2,
                    25 + click.row() * click.size + click.size / 2,
                );
                let r = click.size / 4;
                for entry in click.run(board, bug) {
                    script.expect(&entry.step);
                    let drawn = match entry.step.label {
                        "first-arm" => {
                            format!("line {} {} {} {}\n", cx - r, cy - r, cx + r, cy + r)
                        }
                        "second-arm" => {
                            format!("line {} {} {} {}\n", cx - r, cy + r, cx + r, cy - r)
                        }
                        "circle" => format!("circle {cx} {cy} {r}\n"),
                        _ => String::new(),
                    };
                    script.expected += &drawn;
                }
            }
            assert_runs(ListingName::Clicks, bug.map(LessonBug::tag), "clicks", &[script]);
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
            for (int[] row : new Board().board) for (int mark : row) System.out.print(mark); } }";
    let cpp = format!(
        "#include <iostream>\n{}int main() {{ std::cout << northWest << north << northEast << west
            << center << east << southWest << south << southEast; }}",
        compass_enum(&diagram).text()
    );
    for (language, program) in [(CodeLanguage::Java, java), (CodeLanguage::Cpp, cpp)] {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(
            build(language, &program, "", folder.path()).output().unwrap().stdout,
            b"120001002"
        );
    }
}
