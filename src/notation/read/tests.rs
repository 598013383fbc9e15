//! Tests that a text is read as its own board or refused, whatever stands round it.

use fastrand::Rng;

use super::read_board;
use crate::notation::write::{grid_with_first, plain};
use crate::rules::Player;
use crate::rules::tests::diagram;

fn read(text: &str) -> Result<String, String> {
    read_board(text).map(|reading| plain(&reading.diagram)).map_err(|error| error.to_string())
}

/// How a program prints its board.
#[derive(Debug)]
struct Style {
    marks: [&'static str; 2],
    blank: &'static str,
    between: &'static str,
    sides: (&'static str, &'static str),
    ruling: &'static str,
    is_labelled: bool,
    /// An editor has cut the spaces from the ends of the lines.
    is_trimmed: bool,
    prefix: &'static str,
    remark: &'static str,
    above: &'static str,
    below: &'static str,
}

impl Style {
    fn common(rng: &mut Rng) -> Style {
        let pick = |rng: &mut Rng, list: &[&'static str]| list[rng.usize(..list.len())];
        let between = pick(rng, &[" ", " | ", "|"]);
        let has_bars = between != " ";
        let is_framed = has_bars && rng.bool();
        Style {
            marks: ["X", "O"],
            blank: pick(rng, if has_bars { &[" ", "."] } else { &[".", "-", "_"] }),
            between,
            sides: if is_framed { ("| ", " |") } else { (" ", " ") },
            ruling: if has_bars { pick(rng, &["", "---+---+---", "-----------"]) } else { "" },
            is_labelled: false,
            is_trimmed: false,
            prefix: pick(rng, &["", "", "  ", "> ", "# "]),
            remark: pick(rng, &["", "", "  <- look here"]),
            above: pick(rng, &["", "Current board:\n"]),
            below: pick(
                rng,
                &["", "Enter move (1-9): ", "Pick a row (0, 1, 2): 1", "Which square?\n7"],
            ),
        }
    }

    fn any(rng: &mut Rng) -> Style {
        let pick = |rng: &mut Rng, list: &[&'static str]| list[rng.usize(..list.len())];
        let sides = [
            ("", ""),
            ("", ""),
            ("|", "|"),
            ("| ", " |"),
            ("", " |"),
            ("| ", ""),
            ("[", "]"),
            ("*", "*"),
            ("* ", " *"),
            ("# ", " #"),
            ("", r" \\"),
            ("", r" \\ \hline"),
            ("\"", "\","),
            ("$", "$"),
        ];
        let marks = [
            ["X", "O"],
            ["X", "O"],
            ["x", "o"],
            [":x:", ":o:"],
            ["$X$", "$O$"],
            ["**X**", "**O**"],
        ];
        let marks = marks[rng.usize(..marks.len())];
        let between = ["", " ", "  ", "   ", "|", " | ", " || ", ",", ", ", "\t", " & "];
        let between = pick(rng, &between);
        Style {
            marks,
            blank: match marks[0] {
                ":x:" => pick(rng, &[":white_large_square:", ":blank:", ":heavy_minus_sign:"]),
                // Bold marks among stars would be ambiguous to a person too.
                "**X**" => pick(rng, &[" ", "."]),
                _ if !between.is_empty() && rng.u8(..5) == 0 => pick(rng, &["empty", "vacant"]),
                _ => pick(rng, &[" ", " ", " ", ".", "-", "_", "*"]),
            },
            between,
            sides: sides[rng.usize(..sides.len())],
            ruling: pick(
                rng,
                &[
                    "",
                    "",
                    "-+-+-",
                    "+-------+",
                    "=====",
                    "---",
                    "- - -",
                    "|---|---|---|",
                    "*********",
                    r"\hline",
                ],
            ),
            is_labelled: rng.u8(..4) == 0,
            is_trimmed: rng.bool(),
            prefix: pick(rng, &["", "", "", " ", "  ", "    ", "> ", "# ", "// ", "\t"]),
            remark: pick(rng, &["", "", "  <- look here", "   look here", "  # look here"]),
            ..Style::common(rng)
        }
    }

    fn print(&self, board: &str, rng: &mut Rng) -> String {
        let remarked = rng.usize(..3);
        let mut lines = Vec::new();
        let side = if board.len() == 9 { 3 } else { 4 };
        for (index, squares) in board.as_bytes().chunks(side).enumerate() {
            let row = index % side;
            if side == 4 && row == 0 {
                lines.push(format!("\nLayer {}", index / side));
            }
            let spelling = |square: &u8| match square {
                b'X' => self.marks[0],
                b'O' => self.marks[1],
                _ => self.blank,
            };
            let squares: Vec<&str> = squares.iter().map(spelling).collect();
            let label = if self.is_labelled { format!("{} ", row + 1) } else { String::new() };
            let remark = if row == remarked { self.remark } else { "" };
            let (left, right) = self.sides;
            lines.push(format!("{label}{left}{}{right}{remark}", squares.join(self.between)));
            if row + 1 < side && !self.ruling.is_empty() {
                lines.push(self.ruling.to_owned());
            }
        }
        let text = format!("{}{}\n{}", self.above, lines.join("\n"), self.below);
        let end = |line: String| if self.is_trimmed { line.trim_end().to_owned() } else { line };
        text.lines().map(|line| end(format!("{}{line}", self.prefix)) + "\n").collect()
    }
}

fn random_board(rng: &mut Rng) -> String {
    let mut squares = vec![b'.'; if rng.u8(..8) == 0 { 64 } else { 9 }];
    for (index, square) in squares.iter_mut().enumerate().take(rng.usize(1..=9)) {
        *square = b"XO"[index % 2];
    }
    rng.shuffle(&mut squares);
    squares.into_iter().map(char::from).collect()
}

#[test]
#[ignore = "a long sweep"]
fn a_board_in_any_layout_reads_as_itself_or_is_refused() {
    let rng = &mut Rng::with_seed(4);
    let mut misread = Vec::new();
    for _ in 0..10_000 {
        let board = random_board(rng);
        let text = Style::any(rng).print(&board, rng);
        misread.extend(read(&text).ok().filter(|read| *read != board).map(|read| (text, read)));
    }
    assert!(misread.is_empty(), "{}: {:?}", misread.len(), &misread[..misread.len().min(12)]);
}

#[test]
fn a_board_in_a_common_layout_is_never_refused() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..2000 {
        let board = random_board(rng);
        let text = Style::common(rng).print(&board, rng);
        assert_eq!(read(&text), Ok(board), "\n{text}");
    }
}

#[test]
fn where_blanks_are_spaces_a_mark_is_placed_by_its_column() {
    let texts = [
        "+-------+\n|     O |\n| X     |\n|     X |\n+-------+",
        "|  O|\n|X  |\n|  X|",
        "   a  b  c\n1        O\n2  X\n3        X",
        "| | | |\n|-|-|-|\n| | |O|\n|X| | |\n| | |X|",
        "*********\n*     O *\n* X     *\n*     X *\n*********",
        "/*\n *   |   | O\n * X |   |\n *   |   | X\n */",
        "'''\n | |O\nX| | \n | |X\n'''",
        "\"__O|X__|__X\",",
        "=> ..ox....x",
        ">>>|1|2|O|\n|X|5|6|\n|7|8|X|",
        r#"want = "[ ][ ][O]\n[X][ ][ ]\n[ ][ ][X]\n";"#,
        "[[Nothing, Nothing, Just O], [Just X, Nothing, Nothing], [Nothing, Nothing, Just X]]",
        "b = ['  O', 'X  ', '  X']\nprint(minimax(b, 'O', 3))",
        "    O\nX \0 \0\n\0 \0 X",
    ];
    for text in texts {
        assert_eq!(read(text).as_deref(), Ok("..OX....X"), "\n{text}");
    }
}

#[test]
fn what_could_change_the_meaning_of_a_board_makes_a_refusal() {
    let layers = [3, 2, 1, 0].map(|layer| format!("// z {layer} level\n{}", "....\n".repeat(4)));
    let output = "X..\n...\n...\nMove (1-9): 5\nX..\n.O.\n...\nMove (1-9): ";
    let cases = [
        ("// 1 is O\n[1,2,0,0,0,0,0,0,0]", "other numbers"),
        ("b = [0,0,0,0,0,0,0,0,0]\nmake_move(b, 4)", "line 2 changes the board"),
        ("X, O = 2, 1\nb = [2,1,0,0,0,0,0,0,0]", "other numbers"),
        ("XO.\n...\n...\nboard[2][0] = 'X'", "line 4 changes the board"),
        ("# 0=empty 1=O 2=X\n[1,2,0,0,0,0,0,0,0]", "other numbers"),
        ("b = [1,2,0,0,0,0,0,0,0]\nb[4] += 1", "line 2 changes the board"),
        ("XO.\n...\n...\nThen X plays 7", "line 4 changes the board"),
        ("moves = [[0,0,0],[1,0,1],[0,2,2]]", "moves and not a board"),
        ("[null,0,null,null,null,null,null,null,null]", "could be a player"),
        ("X........\nX to move", "X has more marks"),
        ("XO.......\nO to move\nTurn: X", "disagree"),
        ("XO.......\nO on vuorossa", "line 2 may mean that it is O"),
        ("X..   XO.\n...   ...\n...   ...", "several boards"),
        ("  X\n   O\n  X", "this could be"),
        ("X & O & \\\\\nO & X & \\\\\nX & O & \\\\", "the side of a frame"),
        ("O|?| \n |X| \n | |X", "not the only kind of blank"),
        ("matrix(c(1,2,0,0,1,0,0,0,0), nrow=3)", "another order"),
        ("np.column_stack([[1,2,0],[0,1,0],[0,0,0]])", "another order"),
        ("low = [1,2,0]\nmid = [0,0,0]\ntop = [0,0,0]", "another order"),
        ("row1 = 'XO.'\nrow2 = '...'\nrow3 = '...'\nshow(row3, row2, row1)", "another order"),
        ("X........\nComputer chose 7", "line 2 changes the board"),
        ("Computer chose 1\nXO.......", "line 1 may mean that it is O's turn"),
        ("XO.......\nPlayer 2's turn", "line 2 may mean that it is O's turn"),
        ("X........\nComputer chose 7. Your move:", "line 2 changes the board"),
        ("X........\nThe computer takes the centre", "line 2 changes the board"),
        ("Ann: X\nBob: O\nXO.......\nBob's turn", "line 4 may mean that it is O's turn"),
        ("X........\nComputer chose 7, your turn", "line 2 changes the board"),
        ("X........\nMove 2: O plays 7", "line 2 changes the board"),
        ("X........\nX played 1, O played 9", "line 2 changes the board"),
        ("b = [[1,2,0],[0,0,0],[0,0,0]]\nb = b.T", "line 2 changes the board"),
        ("col1 = [1,2,0]\ncol2 = [0,0,0]\ncol3 = [0,0,0]", "another order"),
        ("Row 3: X O .\nRow 2: . X .\nRow 1: . . O", "out of order"),
        ("columns = [[1,2,0],[0,0,0],[0,0,0]]", "another order"),
        ("XO.......\nX went second", "line 2 may mean that it is O's turn"),
        ("XO.......\nOver to player two", "line 2 may mean that it is O's turn"),
        ("XO.......\nBob to move", "line 2 may mean that it is O's turn"),
        (r#"{"board": [1,2,0,0,0,0,0,0,0], "turn": 2}"#, "may mean that it is O's turn"),
        (&layers.concat(), "out of order"),
        (output, "several boards (the second starts on line 5)"),
    ];
    for (text, cause) in cases {
        assert!(read(text).is_err_and(|said| said.contains(cause)), "{text}: {:?}", read(text));
    }
}

#[test]
fn a_ruling_among_rows_of_strange_words_is_no_empty_board() {
    assert!(read("| :void: | :x: | :void: |\n|---|---|---|\n| :o: | :void: | :void: |").is_err());
}

#[test]
fn a_text_that_says_whose_turn_it_is_is_obeyed() {
    let cases = [
        ("XO.......\nO to move", Player::O),
        ("XO.......\nJuega O", Player::O),
        ("O's turn\nXO.\n...\n...", Player::O),
        ("XO.\n...\n...\nPlayer O, enter a square (1-9): ", Player::O),
        (r#"{"turn": "O", "board": ["XO.", "...", "..."]}"#, Player::O),
        ("OO..X....  # X to move", Player::O),
        (r#"{"board": ["XO.", "...", "..."], "xIsNext": false}"#, Player::O),
        ("XO.......\nX played 1. Your move, O.", Player::O),
        ("XO.......\nX just moved", Player::O),
        ("XO.......\nPlayer O, choose 1-9:", Player::O),
        ("XO.......\nX played last", Player::O),
        ("XO.......\nScore: X 2 - O 1", Player::X),
        ("XO.......\nYou are O. Your move:", Player::O),
        ("Computer chose 2\nXO.......\nYour move:", Player::X),
        ("X........\nPlayer 2's turn", Player::X),
        ("XO.......\nNoughts to play", Player::O),
        ("XO.......\nO to move, X just played", Player::O),
        ("XO.......\nPlayer O, enter x and y:", Player::O),
        ("Board after move 2 (O to go):\nXO.......", Player::O),
        ("Board after move 2 (X to go):\nXO.......", Player::X),
        ("XO.......\nX to move. Can O still win?", Player::X),
        ("X........\nO to move", Player::X),
        ("X........\nYou are X. Enter your move:", Player::X),
        ("XO.......\nO made the first mistake", Player::X),
        ("# empty=0 X=1 O=2\nYour board:\n1 2 0\n\n0 0 0\n\n0 0 0", Player::X),
        ("O's turn\nEnter move: 2\nXO.......", Player::X),
        ("Player O, enter a square: 2\nXO.\n...\n...", Player::X),
        ("O played 2\nXO.\n...\n...", Player::X),
    ];
    for (text, first) in cases {
        assert_eq!(read_board(text).map(|reading| reading.diagram.first()), Ok(first), "{text}");
    }
    let won = diagram("XXXOO.O..").begun_by(Player::O);
    assert_eq!(read_board(&grid_with_first(&won)).unwrap().diagram, won);
}

#[test]
fn the_plain_form_is_read_the_same_as_by_the_search_for_any_form() {
    let mut rng = fastrand::Rng::with_seed(1);
    for letters in ["X", "O", ".", "XO", "X.", "O.", "XO.", "XO......"].repeat(10) {
        for places in [9, 64] {
            let letter = |_| char::from(letters.as_bytes()[rng.usize(..letters.len())]);
            let text: String = (0..places).map(letter).collect();
            assert_eq!(read_board(&text), super::read_lines(&[(1, &text)]), "{text}");
        }
    }
}

#[test]
fn layers_that_are_numbered_in_words_must_count_upwards() {
    let layer = "\n....\n....\n....\n....\n";
    for mut titles in [
        ["Layer I", "Layer II", "Layer III", "Layer IV"],
        ["Layer F", "Layer G", "Layer H", "Layer I"],
        ["Level zero", "Level one", "Level two", "Level three"],
        ["First layer", "second layer", "third layer", "fourth layer"],
        ["primera capa", "segunda capa", "tercera capa", "cuarta capa"],
    ] {
        assert!(read(&(titles.join(layer) + layer)).is_ok(), "{titles:?}");
        titles.swap(1, 2);
        let refusal = read(&(titles.join(layer) + layer)).unwrap_err();
        assert!(refusal.contains("out of order"), "{titles:?}");
    }
}
