//! Tests of reading and writing boards and game files.

use proptest::prelude::*;

use super::*;
use crate::game::{AnyGame, Game, GameRecord};
use crate::players::{PlayerKind, PlayerName, Seat};
use crate::rules::tests::{diagram, random_moves};
use crate::rules::{Board, Cube, Diagram, Player, Position};
use crate::seeded_cases;
use crate::words::Message;

fn read(text: &str) -> String {
    read_board(text).map_or_else(|error| error.to_string(), |reading| plain(&reading.diagram))
}

#[test]
fn one_board_in_many_spellings() {
    let spellings = [
        "X.O.X.O..",
        "  x-o -x- o--\n",
        "X_O/_X_/O__",
        "X.O|.X.|O..",
        "X O X O  ",
        "\"X O X O  \"",
        "X O\n X \nO  ",
        "X   O\n  X  \nO    ",
        "X   O\n  X\nO",
        "X~O\n~X~\nO~~",
        "X # O\n# X #\nO # #",
        "X tom O\ntom X tom\nO tom tom",
        "❌⬜⭕\n⬜❌⬜\n⭕⬜⬜",
        "Х . О\n. Х .\nО . .",
        "Ｘ・Ｏ\n・Ｘ・\nＯ・・",
        "[X][ ][O]\n[ ][X][ ]\n[O][ ][ ]",
        "X,,O\r,X,\rO,,",
        "\"X\";\"\";\"O\"\n\"\";\"X\";\"\"\n\"O\";\"\";\"\"",
        "X,,O,,\n,X,,,\nO,,,,\n,,,,",
        "My board,,\n,,\nX,,O\n,X,\nO,,",
        "x,b,o,b,x,b,o,b,b,\n,,,,,,,,",
        "X vs O\nX . O\n. X .\nO . .",
        ",A,B,C\n1,X,,O\n2,,X,\n3,O,,",
        "|X| |O|\n| |X| |\n|O| | |",
        "_X_|___|_O_\n___|_X_|___\n O |   |   ",
        "╔═╦═╦═╗\n║X║ ║O║\n╠═╬═╬═╣\n║ ║X║ ║\n╠═╬═╬═╣\n║O║ ║ ║\n╚═╩═╩═╝",
        "   |   |\n X |   | O\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n O |   |\n   |   |",
        "| | a | b | c |\n|---|---|---|---|\n| 1 | X | | O |\n| 2 | | X | |\n| 3 | O | | |",
        "3 X . O\n2 . X .\n1 O . .\n  a b c",
        "  0 1 2\n0 1 0 2\n1 0 1 0\n2 2 0 0",
        "Row 0: X . O\nRow 1: . X .\nRow 2: O . .",
        "Spielfeld:\nX - O\n- X -\nO - -\nX ist dran",
        "Turn: X\nX to move\nPlayer 1\nX . O  # the top\n. X .\nO . .",
        "```\nX . O\n. X .\nO . .\n```",
        "board = X.O.X.O..",
        "X 8 O\n4 X 6\nO 2 3",
        "X 1 O 3 X 5 O 7 8",
        "102010200",
        "[[X,  , O], [ , X,  ], [O,  ,  ]]",
        "board = \"X O X O  \"",
        "Bob\n3x3\nX: Ann\nX . O\n. X .\nO . .",
        "xbo\nbxb\nobb",
        "❌⚪⭕\n⚪❌⚪\n⭕⚪⚪",
        "\u{1b}[31mX\u{1b}[0m . O\n*****\n. X .\n*****\nO . .",
        "| X _ O |\n| _ X _ |\n| O _ _ |",
        "102\n010\n200",
        "['X', 0, 'O', 0, 'X', 0, 'O', 0, 0]",
        "['X', ' ', 'O']\n[' ', 'X', ' ']\n['O', ' ', ' ']",
        "((1, 0, -1), (0, 1, 0), (-1, 0, 0))",
        "array([[ 1.,  0., -1.],\n [ 0.,  1.,  0.],\n [-1.,  0.,  0.]])",
        "B = [1 0 2; 0 1 0; 2 0 0];",
        "{\"turn\": \"X\", \"board\": [\"X O\", \" X \", \"O  \"]}",
        "let b: [[Option<P>; 3]; 3] = [[Some(P::X), None, Some(P::O)], /* mid */\n[None, Some(P::X), None], [Some(P::O), None, None]];",
        "new Mark[][] {{Mark.X, Mark.EMPTY, Mark.O}, {Mark.EMPTY, Mark.X, Mark.EMPTY}, // b\n{Mark.O, Mark.EMPTY, Mark.EMPTY}}",
        "board = [['X', '', 'O'], ['', 'X', ''], ['O', '', '']]\nplayer = 'X'\nprint(board)",
    ];
    let misread: Vec<_> = spellings
        .iter()
        .map(|text| (text, read(text)))
        .filter(|(_, board)| board != "X.O.X.O..")
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn dashes_are_an_empty_row_only_where_a_row_is_missing() {
    assert_eq!(read("XO-\n---\n--X"), "XO......X");
    assert_eq!(read("XO-\n---\n-X-\n---\n--O"), "XO..X...O");
    assert_eq!(read("---------"), ".........");
    assert_eq!(read("- - -\n-----\n- X -\n-----\n- - -"), "....X....");
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    let cases = [
        ("", "no board"),
        ("hello there", "no board"),
        ("X . O\n. X\nO . .", "row 1 (line 2) has 2 squares"),
        ("[[1,0,2],[0,1],[2,0,0]]", "row 1 (line 1) has 2 squares"),
        ("X . O\n. X Z\nO . .", "\"Z\" at row 1, column 2"),
        ("X.O\n.X.\nOQO", "\"Q\" at row 2, column 1"),
        ("1 0 2\n0 7 0\n2 0 0", "\"7\" at row 1, column 1"),
        ("X.O.X.O.", "found 8 items"),
        ("X.O.X.O...", "ten items"),
        ("X.O.X.O..\nX........", "several boards (the second starts on line 2)"),
        ("X 0 O\n. X .\n. . .", "could be O or empty"),
        ("[1, 0, None, None, 1, None, None, None, 0]", "could be a player"),
        ("X O\nO X\nX O", "could be X.OO.XX.O or XO.OX.XO."),
        ("b = [[0,0,0],[0,0,0],[0,0,0]]\nb[1][1] = 1", "line 2 changes the board"),
        ("X . O\n. foo .\nO . .", "words on line 2 skipped"),
        ("['XO', 'O', 'X', 'O', 'X', 'O', 'O', 'X', 'X']", "\"XO\" at row 0, column 0"),
        ("Bob\nXO.\n.X.", "is not a mark"),
        ("X,,,\n,O,,\n,,,\n,,,", "4 rows of 4"),
        ("Type [1,2,3,4,5,6,7,8,9]\nX O .\n. X .\n. O", "a list on line 1 and marks on line 2"),
        ("X=2\nO=1\nb=[2,1,0,0,2,0,0,0,1]", "other numbers"),
        ("{1:'X', 2:'O', 3:' '}", "a dictionary"),
    ];
    let unexplained: Vec<_> = cases
        .iter()
        .map(|(text, cause)| (text, cause, read(text)))
        .filter(|(_, cause, said)| !said.contains(**cause))
        .collect();
    assert!(unexplained.is_empty(), "{unexplained:#?}");
}

#[test]
fn a_convention_is_noted() {
    let notes =
        |text| read_board(text).unwrap().notes.iter().map(Message::to_string).collect::<Vec<_>>();
    assert_eq!(notes("120010000"), ["1 read as X, 2 as O, 0 as empty"]);
    assert_eq!(notes("X0......."), ["0 (zero) read as O"]);
    assert_eq!(notes("XO......."), [""; 0]);
}

#[test]
fn a_cube_is_read_stacked_side_by_side_or_a_layer_to_a_line() {
    let cube = format!("{:.<64}", "X.....O..........X.................O");
    let rows: Vec<&str> = (0..16).map(|row| &cube[4 * row..][..4]).collect();
    let layer = |l: usize| format!("Level {}\n{}\n", l + 1, rows[4 * l..][..4].join("\n"));
    let across = |r: usize| [0, 4, 8, 12].map(|first| rows[first + r]).join(" | ");
    assert_eq!(read(&[0, 1, 2, 3].map(layer).concat()), cube);
    assert_eq!(read(&[0, 1, 2, 3].map(across).join("\n")), cube);
    assert_eq!(read(&[0, 4, 8, 12].map(|r| rows[r..][..4].join("/")).join("\n")), cube);
    let captioned = |l: usize| format!("Layer {l}: {}\n", rows[4 * l..][..4].join(" "));
    let parted = |row: &&str, by: &str| {
        row.replace('.', " ").chars().map(String::from).collect::<Vec<_>>().join(by) + "\n"
    };
    let in_sheet =
        |l: usize| rows[4 * l..][..4].iter().map(|row| parted(row, ",")).collect::<String>();
    assert_eq!(read(&[0, 1, 2, 3].map(captioned).concat()), cube);
    assert_eq!(read(&[0, 1, 2, 3].map(in_sheet).join(",,,\n")), cube);
    assert_eq!(read(&rows.iter().map(|row| parted(row, " | ")).collect::<String>()), cube);
    for reversed in [[3, 2, 1, 0].map(layer), [3, 2, 1, 0].map(captioned)] {
        assert!(read(&format!("Move 7\n{}", reversed.concat())).contains("out of order"));
    }
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let text = "\u{feff}é\r\nb\rc\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big, b"\xe9\r\nb\rc\n"] {
        assert_eq!(input::tidy(&read_text(bytes).unwrap()), "é\nb\nc\n");
        assert_eq!(LineReader::new(bytes).map(Result::unwrap).collect::<Vec<_>>(), ["é", "b", "c"]);
    }
    assert_eq!(read_text(&little[2..]).unwrap(), text[3..]);
    let boxed = "┌─┐\n│Š│\n";
    assert_eq!(decode(&boxed.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), boxed);
}

#[test]
fn names_in_windows_1252_keep_every_letter() {
    let names = [
        "Šárka",
        "Zoë",
        "Søren",
        "Œdipe…",
        "Åsa Þór",
        "João",
        "Muñoz",
        "Günther €",
        "Hélène",
        "Niccolò",
    ];
    for name in names {
        let text = format!("tictactoe game 1\nboard: 3x3\nX: human {name}\n");
        assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(&text).0), text);
    }
}

#[test]
fn a_game_that_o_began_is_version_2_and_any_other_is_version_1() {
    let sample = include_str!("../../tests/samples/game-2.txt");
    let open = |text: &str| BoardOrGame::read(text).unwrap().into_game_record().unwrap().0;
    assert_eq!(plain(&open(sample).game.diagram()), "O...X...O");
    assert_eq!(open(sample).to_text(), sample);
    let commented = open("tictactoe game 1  # from Ann\nboard: 3x3 # small\nmoves: # two\n1 1");
    assert!(commented.to_text().starts_with("tictactoe game 1\n"));
}

#[test]
fn endless_input_is_refused_without_reading_it_all() {
    let endless = || std::io::repeat(b'X');
    assert!(matches!(read_text(endless()), Err(InputError::TooLarge)));
    assert!(matches!(LineReader::new(endless()).next(), Some(Err(InputError::LineTooLong))));
}

#[test]
fn a_bad_game_file_is_refused_with_its_line_and_cause() {
    let why = |body: &str| {
        BoardOrGame::read(&format!("tictactoe game 1\n{body}")).unwrap_err().to_string()
    };
    let taken = "line 5: Center cannot be played: it is already taken by X";
    assert_eq!(why("board: 3x3\n1 1 # note: best\n\n1,1"), taken);
    assert_eq!(why("board: 3x3\n1 3"), "line 3: there is no column 3: the column is 0, 1 or 2");
    assert_eq!(why("board: 4x4x4\n1 3"), "line 3: a move needs its layer, row and column");
    assert!(why("board: 3x3\nstart: XXXOO....\n2 2").ends_with("the game is over"));
    assert!(why("board: 3x3\nstart: OO.......").contains("O has more marks than X"));
    assert!(why("board: 3x3\nX: Ada").starts_with("line 3: a player is human"));
    assert!(why("1 1").contains("board: 3x3"));
    let headless = BoardOrGame::read("tic-tac-toe game\nboard: 3x3\n1 1").unwrap_err();
    assert!(headless.to_string().contains("must start with"));
    let newer = BoardOrGame::read("tictactoe game 3").unwrap_err();
    assert!(newer.to_string().contains("not 3"));
}

fn any_diagram() -> impl Strategy<Value = Diagram> {
    let plain = prop_oneof!["[XO.]{9}", "[XO.]{64}", "\\.{20}[XO.]{6}\\.{38}"];
    plain.prop_map(|plain| diagram(&plain))
}

fn random_game<P: Position>(seed: u64) -> Game<P> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let moves = random_moves::<P>(rng.usize(..40), &mut rng);
    let (set_up, played) = moves.split_at(rng.usize(..=moves.len()) / 2);
    let empty = P::begun_by(Player::BOTH[rng.usize(..2)]);
    let mut game = Game::starting_at(set_up.iter().fold(empty, |p, &m| p.after(m).unwrap()));
    for &place in played {
        game.add_move(place).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn whatever_we_print_reads_back(board in any_diagram()) {
        let code = CodeLanguage::ALL.map(|language| language.listing(&board).text());
        for text in [plain(&board), grid(&board)].iter().chain(&code) {
            prop_assert_eq!(read(text), plain(&board), "{}", text);
        }
    }

    #[test]
    fn no_text_panics_the_reader(text in "\\PC{0,60}|[-XO012 .,;|_+=:/#*\\[\\](){}\"'é❌\t\n]{0,90}") {
        let said = read(&text);
        prop_assert!(!said.is_empty() && !said.contains(char::is_control));
        let as_game = BoardOrGame::read(&format!("tictactoe game 1\nboard: 3x3\n{text}"));
        prop_assert!(as_game.map_or_else(|cause| cause.to_string().starts_with("line "), |read| matches!(read, BoardOrGame::Game(_))));
    }

    #[test]
    fn a_game_file_reads_back_however_it_was_saved(seed: u64, on_cube: bool, typed in "(?s).{0,50}") {
        let game = if on_cube {
            AnyGame::Cube(random_game::<Cube>(seed))
        } else {
            AnyGame::Grid(random_game::<Board>(seed))
        };
        let who = fastrand::Rng::with_seed(seed).choice(PlayerKind::ALL.into_iter().collect::<Vec<_>>()).unwrap();
        let players = [Seat { who, name: PlayerName::new(&typed) }, Seat::default()];
        let record = GameRecord { game, players: Some(players) };
        let reopen = |text: &str| BoardOrGame::read(text).unwrap().into_game_record().unwrap().0;
        let text = record.to_text();
        prop_assert_eq!(&reopen(&text), &record);
        prop_assert_eq!(&reopen(&format!("\u{feff} {}", text.replace('\n', " \r\n\r\n\t"))), &record);
        prop_assert_eq!(reopen(&text.to_ascii_uppercase()).game, record.game);
    }
}

#[test]
fn a_move_is_an_assignment_in_each_language() {
    let lines =
        CodeLanguage::ALL.map(|l| l.assignment(crate::rules::BoardKind::Grid, 5, Player::O));
    let expected =
        ["board[1][2] = \"O\"", "board[1][2] = 2;", "board[1][2] = 2;", "board[1][2] = 'O';"];
    assert_eq!(lines, expected);
}
