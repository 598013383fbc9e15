### The Play page, Games and Set up. They speak to a child.

## Buttons

new-game = New game
undo = Undo
redo = Redo
show-chain = Show chain
hide-chain = Hide chain
pause = Pause
continue = Continue
show-threats = Show threats
try-level = Try { $level }
play-a-friend = Play a friend
play-the-computer = Play the computer
go-first = Go first
go-second = Go second

## The heading

status-you-win = You win!
status-computer-wins = Computer wins
status-paused = Paused
status-your-move = Your move
status-computer-to-move = Computer to move
status-to-move = { $name } to move
game-start =
    { $board ->
        [grid] Pick a square. Get three in a row to win.
       *[cube] Pick a cell. Get four in a row to win.
    }
played = { $player } played { $place }
played-four = { $player } made four in a row at { $place }
played-line = { $player } played { $place } and made { $lines }
threat-at = { $player } threatens to win at { $place }.
threats-in = { $player } threatens to win in { $count } places.
refusal-over = This game is over. Press New game.
refusal-paused = It is the computer's turn. Press Continue.
refusal-computer = It is the computer's turn.
refusal-taken =
    { $board ->
        [grid] That square is taken. Pick an empty one.
       *[cube] That cell is taken. Pick an empty one.
    }
new-to-the-cube = New to 4×4×4? Press How to play.
other-level = Press Computer for another level.
goes-first = { $name } goes first this time, as X.
ending-line =
    { $board ->
        [grid] Three in a row!
       *[cube] Four in a row!
    }
ending-no-line =
    { $board ->
        [grid] Nobody has three in a row.
       *[cube] Nobody has four in a row.
    }
ending-not-scored = Not scored: these players did not play it here from the start.
ending-lost = Press Review to see why.
ending-aided = Well done! Now do it with no hint or undo, to earn a star.
ending-tied-best = Nobody can do better than that against Best.
ending-first-win = You have beaten { $level }, and earned a star!
ending-won-again = You have beaten { $level } again.

## Hints

hint-wins = { $place } wins with { $line }
hint-blocks = { $place } blocks { $line }
hint-blocks-one = { $place } blocks { $line }, but of { $threats } threats only one can be stopped
hint-two-threats = { $place } makes two threats
hint-chain = { $place } starts a chain of threats that wins in { $moves } moves
hint-stops-fork = { $place } stops { $opponent } from making two threats there
hint-threat-wins = { $place } makes a threat that leads to a win
hint-proven-win = { $place } leads to a proven win
hint-loses = { $place } puts up the best fight, but loses against best play
hint-threat-ties = { $place } makes a threat and keeps at least a tie
hint-ties = { $place } keeps at least a tie
hint-estimate = { $place } looks strongest, but that is an estimate
finding-hint = Looking for the best move…

## Seats and levels

seat =
    { $wins ->
        [one] Seat { $player }: { $name }, { NUMBER($wins) } win
       *[other] Seat { $player }: { $name }, { NUMBER($wins) } wins
    }
seat-question = Who plays { $mark }?
seat-people = A person or a team
seat-computer-not-scored = The computer. A game that changes players is not scored.
seat-computer-caption = The computer
seat-first-caption = X goes first. Changing this starts a new game.
seat-swap = Swap X and O
seat-person = Person
seat-type-name = Type a name
seat-name = Name
seat-no-score = No score yet.
seat-results =
    { $won ->
        [one] You won { NUMBER($won) } game, tied { $tied } and lost { $lost }.
       *[other] You won { NUMBER($won) } games, tied { $tied } and lost { $lost }.
    }
seat-computer = Computer, { $level }
seat-you = You
seat-player = Player { $number }
ties =
    { $count ->
        [one] { NUMBER($count) } tie
       *[other] { NUMBER($count) } ties
    }
easy-on-grid = Easy chases its own line, and often misses yours.
easy-on-cube = Easy often misses a line through the layers.
medium-on-grid = Medium always blocks, but falls for a trap.
medium-on-cube = Medium always blocks, and sets simple traps.
hard-on-grid = Hard sees most traps coming, but not all.
hard-on-cube = Hard finds chains of up to five threats.
best-on-grid = Best never loses. Can you tie?
best-on-cube = Best always wins if it goes first.

## Games

games-count =
    { $count ->
        [one] { NUMBER($count) } game
       *[other] { NUMBER($count) } games
    }
games-totals = Against the computer: { $won } won, { $tied } tied, { $lost } lost.
games-on-board =
    { $games ->
        [one] { $board }: { NUMBER($games) } game
       *[other] { $board }: { NUMBER($games) } games
    }
games-none = No games yet. Each game that you play is kept here.
games-resume = Resume
games-save = Save
games-delete = Delete
games-delete-warning = The game and its point go for good. This cannot be undone.
games-delete-question = Delete this game?
games-won = { $winner } won
games-unfinished = Unfinished
games-players = X: { $x }  ·  O: { $o }
games-row = { $result }. X: { $x }. O: { $o }. { $details }
games-length =
    { $count ->
        [one] { NUMBER($count) } move
       *[other] { NUMBER($count) } moves
    }
games-time =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year } at { $time }
games-not-scored = not scored

## Set up

set-up-no-game = No game reaches this board, but Copy board gives it as text.
set-up-over = This game is over: { $outcome }.
set-up-advice =
    { $board ->
        [grid] Pick a square to place { $mark }, or a mark to remove it.
       *[cube] Pick a cell to place { $mark }, or a mark to remove it.
    }
set-up-title = Set up a position
set-up-clear = Clear
set-up-not-their-turn = { $mover } has more marks, so it cannot be { $mover }'s turn.
set-up-play = Play on
set-up-lesson = Open a lesson
set-up-place = Place { $mark }
