#!/usr/bin/env bash
# Measures the 4x4x4 engine beside the independent `qubic` referee, which is not in this project.
# Usage: scripts/referee.sh QUBIC [CHECK...]   With no CHECK it runs them all, for about 25 minutes.
set -euo pipefail
qubic=$(realpath "$1")
shift
cd "$(dirname "$0")/.."
cargo build --release --no-default-features --features devtools
built=${CARGO_TARGET_DIR:-target}/release
cli=$built/tictactoe-cli
seed=${SEED:-1}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
dots=$(printf '.%.0s' {1..64})
four_line=.X${dots:2}
TIMEFORMAT='%R s, and %U s of processor time'

values() { grep -o '^{"board":"[XO.]*","status":"playing",[^[]*' | grep -o '"value":"[a-z]*"' | sort | uniq -c; }
boards() { cut -c1-64; }

check_book() {
  echo "$dots" | "$qubic" verify "$cli" move
  for cell in 0 {2..63}; do echo "${four_line:0:cell}O${four_line:cell+1}"; done | "$qubic" verify "$cli" move
}

check_forcing() {
  "$qubic" corpus 200000 "$seed" >"$scratch/corpus"
  for _ in 1 2 3 4 5; do
    echo "referee: $("$qubic" bench <"$scratch/corpus")   ours: $("$built/devtools" forcing <"$scratch/corpus")"
  done
  "$qubic" puzzles 500 8 "$seed" | "$qubic" convert "$cli" move
  sed -n '1,2000{/ 0$/!p}' "$scratch/corpus" | boards | "$cli" analyze --each-line --json | values
}

check_deep() { "$qubic" deep 200 5000 "$seed" | boards | "$cli" analyze --each-line --json | values; }

check_levels() {
  for _ in {1..100}; do echo "$dots"; done >"$scratch/empty"
  for pair in "medium easy" "hard medium" "best hard"; do
    echo -n "$pair: "
    "$qubic" match "$cli move --millis 20 --level ${pair% *}" "$cli move --millis 20 --level ${pair#* }" <"$scratch/empty"
  done
}

check_match() { "$qubic" openings 100 "$seed" | "$qubic" match "$cli move --millis 200" "$qubic strong 200"; }

check_solve() {
  for _ in 1 2 3; do time "$cli" solve --json <<<"$dots" | values; done
  time "$qubic" solve "$scratch/strategy" 2>/dev/null
  for _ in 1 2 3; do time "$cli" solve --json <<<"$four_line" | values; done
  time "$qubic" solve "$scratch/strategy" "$four_line" 2>/dev/null
}

checks=("$@")
[ $# -gt 0 ] || checks=(book forcing deep levels match solve)
for check in "${checks[@]}"; do
  echo "== $check"
  "check_$check"
done
