// @begin
struct Game {
    marks: [Option<Player>; 9],
    current_player: Player,
}

fn initialize() -> Game {
    let marks = [None; 9]; // @step empty
    Game { marks, current_player: Player::X } // @step first
}

const SIZE: f32 = 100.0;
const BOARD: Rect = Rect {
    min: pos2(50.0, 80.0),
    max: pos2(350.0, 380.0),
};

// This is the window's own, from geometry.rs. // @unless divide-first
fn point_to_square(board: Rect, point: Pos2)
    -> Option<Square> {
    if !is_inside(board, point) { // @step test @unless divide-first
        return None; // @step miss @unless divide-first
    } // @unless divide-first
    let offset = point - board.min;
    let size = square_size(board);
    let column = (offset.x / size.x) as usize; // @step column
    let row = (offset.y / size.y) as usize; // @step row
    // @if divide-first: if column > 2 || row > 2 { // @step test-indices
    // @if divide-first:     return None; // @step miss
    // @if divide-first: }
    // Rounding can give 3 just inside the far edge. // @unless divide-first
    Square::at(row.min(2), column.min(2)) // @step square
}

// This is the window's own, from geometry.rs.
fn square_to_point(board: Rect, square: Square)
    -> Pos2 {
    let row = square.row() as f32; // @step indices
    let column = square.column() as f32;
    let size = square_size(board);
    let x = board.left() + (column + 0.5) * size.x; // @step centre-x
    let y = board.top() + (row + 0.5) * size.y; // @step centre-y
    pos2(x, y) // @step centre
}

fn mouse_pressed(game: &mut Game, point: Pos2) {
    let found = point_to_square(BOARD, point); // @step press
    let Some(square) = found else {
        return; // @step ignore
    };
    let player = game.current_player;
    if game.marks[square.index()].is_none() { // @step free
        game.marks[square.index()] = Some(player); // @step place
        game.current_player = player.opponent(); // @step switch
    }
}

fn draw_player(square: Square, player: Player) {
    let c = square_to_point(BOARD, square); // @step find-centre
    let r = SIZE / 4.0;
    if player == Player::X {
        line(c.x - r, c.y - r, c.x + r, c.y + r); // @step first-arm
        line(c.x - r, c.y + r, c.x + r, c.y - r); // @step second-arm
    } else {
        circle(c.x, c.y, r); // @step circle
    }
}

fn draw(game: &Game) {
    for i in [1.0, 2.0] {
        let x = BOARD.left() + i * SIZE;
        let y = BOARD.top() + i * SIZE;
        line(x, BOARD.top(), x, BOARD.bottom()); // @step down
        line(BOARD.left(), y, BOARD.right(), y); // @step across
    }
    for square in Square::all() {
        let mark = game.marks[square.index()];
        if let Some(player) = mark {
            draw_player(square, player); // @step mark
        }
    }
}

// Your graphics library runs a loop like this.
fn main() {
    let mut game = initialize();
    loop {
        draw(&game);
        mouse_pressed(&mut game, next_click()); // @step wait
    }
}
// @end

// The rest stands for egui and for our other files, so that this one builds alone.
#[derive(Clone, Copy, PartialEq)]
enum Player { X = 1, O = 2 }

impl Player {
    fn opponent(self) -> Player { if self == Player::X { Player::O } else { Player::X } }
}

#[derive(Clone, Copy)]
struct Square(usize);

impl Square {
    fn all() -> impl Iterator<Item = Square> { (0..9).map(Square) }
    fn at(row: usize, column: usize) -> Option<Square> { Some(Square(3 * row + column)) }
    fn index(self) -> usize { self.0 }
    fn row(self) -> usize { self.0 / 3 }
    fn column(self) -> usize { self.0 % 3 }
}

#[derive(Clone, Copy)]
struct Pos2 { x: f32, y: f32 }

const fn pos2(x: f32, y: f32) -> Pos2 { Pos2 { x, y } }

impl std::ops::Sub for Pos2 {
    type Output = Pos2;
    fn sub(self, other: Pos2) -> Pos2 { pos2(self.x - other.x, self.y - other.y) }
}

#[derive(Clone, Copy)]
struct Rect { min: Pos2, max: Pos2 }

impl Rect {
    fn left(self) -> f32 { self.min.x }
    fn right(self) -> f32 { self.max.x }
    fn top(self) -> f32 { self.min.y }
    fn bottom(self) -> f32 { self.max.y }
}

fn square_size(_: Rect) -> Pos2 { pos2(SIZE, SIZE) }

// @if divide-first: #[expect(dead_code)]
fn is_inside(rect: Rect, point: Pos2) -> bool {
    (rect.left()..rect.right()).contains(&point.x) && (rect.top()..rect.bottom()).contains(&point.y)
}

fn line(x1: f32, y1: f32, x2: f32, y2: f32) { println!("line {x1} {y1} {x2} {y2}"); }

fn circle(x: f32, y: f32, radius: f32) { println!("circle {x} {y} {radius}"); }

fn next_click() -> Pos2 {
    let line = std::io::stdin().lines().next().and_then(Result::ok).expect("a click is typed");
    let numbers: Vec<f32> = line.split(' ').flat_map(str::parse).collect();
    pos2(numbers[0], numbers[1])
}
