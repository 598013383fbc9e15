//! `cargo bench --features devtools --bench speed`: the searches, storing, reading, and the work of a
//! frame in every view.

use divan::Bencher;
use divan::counter::ItemsCount;
use tictactoe::devtools::{
    BenchmarkPositions, FrameBenchmark, StorageBenchmark, VIEWS, is_a_board, prove_first_move,
};

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 20)]
fn forcing_search(bencher: Bencher) {
    const POSITIONS: usize = 20_000;
    let boards = BenchmarkPositions::random(POSITIONS);
    bencher.counter(ItemsCount::new(POSITIONS)).bench(|| boards.forcing_wins());
}

#[divan::bench(args = [1, 2], sample_count = 5)]
fn proof_of_the_first_move(threads: usize) {
    assert!(prove_first_move(threads));
}

#[divan::bench(args = [10, 10_000], sample_count = 500)]
fn storing_a_move_with_games_kept(bencher: Bencher, games: usize) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let mut storage =
        StorageBenchmark::filled(folder.path().to_owned(), games).expect("a folder to write in");
    bencher.bench_local(|| storage.store_a_move().expect("a folder to write in"));
}

#[divan::bench(args = [100_000, 1_000_000], sample_count = 10)]
fn refusing_bytes_of_spaced_quotes(bencher: Bencher, bytes: usize) {
    let text = format!("{:131}", '"').repeat(bytes / 131);
    bencher.bench(|| assert!(!is_a_board(&text)));
}

#[divan::bench(args = VIEWS, sample_count = 300)]
fn frame_at_1920x1080(bencher: Bencher, view: &str) {
    let mut frames = FrameBenchmark::open(view);
    bencher.bench_local(|| frames.draw());
}
