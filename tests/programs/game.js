// A correct game in JavaScript. Node waits for input in a way that only silence reveals.
const lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
const board = [..."123456789"];
let player = "X";

function finish(result) {
  console.log(result);
  process.exit();
}

function play(answer) {
  if (/^[1-9]$/.test(answer) && board.includes(answer)) {
    board[answer - 1] = player;
    for (const start of [0, 3, 6]) console.log(board.slice(start, start + 3).join(" | "));
    const isWon = lines.some((line) => [...line].every((square) => board[square] === player));
    if (isWon) finish(`${player} wins`);
    if (!/[1-9]/.test(board.join(""))) finish("Tie");
    player = player === "X" ? "O" : "X";
  }
  terminal.question(`${player}, which square? `, play);
}

const terminal = require("node:readline").createInterface(process.stdin, process.stdout);
play("");
