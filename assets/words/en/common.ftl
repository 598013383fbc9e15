### What the things of the game are called, and the pieces that other messages are built with.

## The language itself

language-name = English
thousands-separator = ,
number = { NUMBER($number) }
percent = { $number }%
list = { $first } and { $last }
as-title = { CAPITAL($words) }
in-quotes = "{ $text }"
yes = yes
no = no

## Buttons that several pages have

back = Back
close = Close
cancel = Cancel
open = Open
reset = Reset
stop = Stop
run = Run
step = Step
hint = Hint
review = Review
set-up = Set up
games = Games
try-again = Try again
how-to-play = How to play

## Places, as they stand in a sentence. A child reads square-*, and the lessons use compass-*.
## In a list of moves, short-* stands alone.

cell = layer { $layer }, row { $row }, column { $column }
cell-title = Layer { $layer }, row { $row }, column { $column }
square-top-left = top left
square-top-middle = top middle
square-top-right = top right
square-middle-left = middle left
square-middle = the middle
square-middle-right = middle right
square-bottom-left = bottom left
square-bottom-middle = bottom middle
square-bottom-right = bottom right
square = row { $row }, column { $column }
axis-layer = layer
axis-row = row
axis-column = column
short-top-left = top left
short-top-middle = top middle
short-top-right = top right
short-middle-left = middle left
short-middle = middle
short-middle-right = middle right
short-bottom-left = bottom left
short-bottom-middle = bottom middle
short-bottom-right = bottom right
compass-north-west = North West
compass-north = North
compass-north-east = North East
compass-west = West
compass-center = Center
compass-east = East
compass-south-west = South West
compass-south = South
compass-south-east = South East

## Lines, as they stand in a sentence

line-top-row = the top row
line-left-column = the left column
line-falling-diagonal = the falling diagonal
line-right-column = the right column
line-rising-diagonal = the rising diagonal
line-middle-column = the middle column
line-middle-row = the middle row
line-bottom-row = the bottom row
line-row-of-layer = row { $row } of layer { $layer }
line-column-of-layer = column { $column } of layer { $layer }
line-diagonal-of-layer = a diagonal of layer { $layer }
line-straight-down = the line straight down row { $row }, column { $column }
line-diagonal-down-row = a diagonal down row { $row } of every layer
line-diagonal-down-column = a diagonal down column { $column } of every layer
line-corner-to-corner = a diagonal from corner to corner
lines-rows = the rows
lines-columns = the columns
lines-diagonals = the diagonals

## Levels and results

level-easy = easy
level-medium = medium
level-hard = hard
level-best = best
outcome-win = { $winner } wins
outcome-tie = Tie

## Causes, which follow a colon. In system-*, $text is what the operating system said.

impossible-reason = Reason: { $reason }.
impossible-second-ahead = { $second } has more marks than { $first } ({ $more } to { $fewer }), but { $first } moves first
impossible-uneven = X has { $x } marks and O has { $o }, but turns alternate
impossible-both-won = both X and O have a line, so play went on after a win
impossible-played-on = play went on after a win by { $winner }
impossible-other-board =
    { $board ->
        [grid] it is not a 3x3 board
       *[cube] it is not a 4x4x4 board
    }
illegal-taken = it is already taken by { $owner }
illegal-game-over = the game is over
system-not-found = { $text }
system-not-allowed = { $text }
system-disk-full = { $text }
system-error = { $text }
