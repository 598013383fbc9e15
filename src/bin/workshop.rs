//! Tools for working on the project, such as the builder of the opening book.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    tictactoe::workshop::run()
}
