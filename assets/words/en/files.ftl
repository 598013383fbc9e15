### Opening, reading and storing files. A message that begins in lower case follows a colon.

## Opening and saving

file-open-title = Open a game or a board
file-games-and-boards = Games and boards
file-all = All files
file-no-dialog = This system showed no file dialog. On Linux, install xdg-desktop-portal or zenity. A file or a folder can also be dropped on the window, and a board copied or pasted.
file-failed = That did not work: { $cause }.
file-not-pasted = That cannot be pasted: { $cause }.
file-not-opened = { $file } cannot be opened: { $cause }.
file-saved = Saved as { $file }
file-not-saved = { $file } cannot be saved: { $cause }.
file-pasted = Pasted. Undo leads back to the game before.
file-pasted-with-notes = Pasted: { $notes }.
file-opened = Opened. Undo leads back to the game before.
file-opened-with-notes = Opened: { $notes }.
input-too-large = the input is over the limit of 1 MiB
input-line-too-long = the line is over the limit of 1 MiB

## Game files. Their keys, such as "board", are always in English.

game-file-heading = a game file must start with "{ $heading } 1"
game-file-version = this program reads versions 1 and 2 of game files, not { $version }
game-file-no-board = the game must first say "board: 3x3" or "board: 4x4x4"
game-file-twice = { $key } is given twice
game-file-unknown-key = { $key } is not board, x, o, first, start or moves
game-file-first-late = who is first must come before the start and the moves
game-file-not-a-mark = { $text } is not X or O
game-file-start-late = the start must come before the moves
game-file-in-start = in the start, { $error }
game-file-other-board =
    { $board ->
        [grid] the start is not a 3x3 board
       *[cube] the start is not a 4x4x4 board
    }
game-file-not-a-board = { $text } is not 3x3 or 4x4x4
game-file-player = a player is human, easy, medium, hard or best, then a name; found { $text }
game-file-short-move = a move needs its { $axes }
game-file-illegal = { $place } cannot be played: { $why }
game-file-line = line { $number }: { $cause }
game-file-impossible = no game reaches that board: { $reason }
coordinates-too-many = there are too many numbers: give only the { $axes }
coordinates-out-of-range =
    { $board ->
        [grid] there is no { $axis } { $typed }: the { $axis } is 0, 1 or 2
       *[cube] there is no { $axis } { $typed }: the { $axis } is 0, 1, 2 or 3
    }
coordinates-not-a-number =
    { $board ->
        [grid] { $typed } is not a number: the { $axis } is 0, 1 or 2
       *[cube] { $typed } is not a number: the { $axis } is 0, 1, 2 or 3
    }

## Why a text is not a board

read-found-items =
    { $count ->
        [one] { NUMBER($count) } item
       *[other] { NUMBER($count) } items
    }
read-found-rows = { $count } rows of { $width }
read-found-rows-with-notes = { $count } rows of { $width } ({ $notes })
read-other-began = by the text, { $other } began and not { $first }
read-too-large = the text is over the limit of 1 MiB
read-no-board = no board was found: write 9 or 64 of X, O and . in reading order
read-wrong-size = found { $found }, but a board has 9 squares or 64 cells
read-uneven-squares =
    { $found ->
        [one] row { $row } (line { $line }) has { NUMBER($found) } square, but should have 3
       *[other] row { $row } (line { $line }) has { NUMBER($found) } squares, but should have 3
    }
read-uneven-items =
    { $found ->
        [one] row { $row } (line { $line }) has { NUMBER($found) } item, but should have { $expected }
       *[other] row { $row } (line { $line }) has { NUMBER($found) } items, but should have { $expected }
    }
read-ten-items = found ten items: if one is a spare, the rest may be in keypad order, so give just the nine squares in reading order
read-several-boards = found several boards (the second starts on line { $line }): give one at a time
read-not-a-mark = { $item } at { $place } is not a mark: use X, O, and . for empty
read-changed = line { $line } changes the board, or may do: give only the board, as it ends up
read-reordered = { $cause } on line { $line } may put the squares in another order: give one list of rows
read-not-their-turn = by line { $line } it is { $mark }'s turn, but { $mark } has more marks
read-turns-disagree = line { $line } disagrees about whose turn it is
read-turn-unclear = line { $line } may mean that it is O's turn: write "X to move" or "O to move"
read-beside-list = there is a list on line { $list } and marks on line { $line }: give only the board
read-a-dictionary = a dictionary
read-found-thousands = thousands of characters
read-two-ways = this could be { $first } or { $second }: write one row a line, with a dot for each empty place
read-labels-out-of-order = the labels are out of order: list the lowest number first
read-four-layers = there are four layers, but not 64 cells
read-the-text = the text
read-other-legend = line { $number } gives other numbers than 1 for X, 2 or -1 for O and 0 for empty
read-moves-not-board = by line { $number }, these numbers are moves and not a board
read-two-blanks = { $sign } at { $place } is not a mark, and not the only kind of blank: write a dot for each empty place
read-blank-or-frame = { $sign } at { $place } could be a blank or the side of a frame: write a dot for each empty place
read-two-numbers-for-o = both 2 and -1 appear: use one of them for O
read-zero-beside-blanks = 0 appears beside other blanks, so it could be a player: use X and O
read-zero-unclear = 0 (zero) could be O or empty here: use the letter O, and . for empty

## How a board was read

note-many-words-skipped = words on line { $lines } and more skipped
note-words-skipped = words on line { $lines } skipped
note-margins-skipped = empty rows or columns beside the board skipped
note-spaces = spaces read as empty squares
note-side-by-side = the four blocks read as layers 0 to 3, side by side
note-layer-a-row = each row of 16 read as one layer
note-o-must-have-begun = O must have begun
note-o-began = by line { $line }, O began
note-read-as-empty = { $sign } read as empty
note-numbers-empty = numbers read as empty places
note-minus-one = 1 read as X, -1 as O, 0 as empty
note-two = 1 read as X, 2 as O, 0 as empty
note-zero-as-o = 0 (zero) read as O
note-zero-as-empty = 0 (zero) read as empty
note-prompt-and-answer = the prompt on line { $number } and its answer passed over
note-prompt = the prompt on line { $number } passed over

## The data folder

store-too-large = { $name } is kept as { $copy }, because { $cause }.
store-only-latest = Only its latest games are listed and scored.
store-kept = That file is kept as { $copy }
store-about = { $name }: { $cause }
store-not-a-file = it is not an ordinary file
store-read-only = it is read-only
store-link-loop = its links lead round in a circle
store-over-limit = it is over the limit of { $limit } MiB
store-missing = { $file } is missing.
store-unreadable = { $file } could not be read: { $cause }. It is left as it is.
store-damaged = { $file } is damaged ({ $cause }).
store-newer = { $file } comes from a newer version of the game (format { $newer }).
store-foreign = { $file } is not this game's file.
store-partly-damaged = Part of { $file } is damaged. Only this starts fresh: { $parts }.
store-state-older = { $state } is older than { $games }. Every recorded game is here, but the names, the settings, Puzzles and MENACE may be as they were earlier.
store-games-short =
    { $count ->
        [one] { $games } was cut short or replaced by an older copy. It holds { NUMBER($count) } game, and it held { $before }. Those games and any on the board are kept, but a score may be lower.
       *[other] { $games } was cut short or replaced by an older copy. It holds { NUMBER($count) } games, and it held { $before }. Those games and any on the board are kept, but a score may be lower.
    }
store-was-unreadable = it could not be read when the game started
store-other-window = another window of the game is open, and has them
store-no-folder = there is no data folder; set TICTACTOE_DATA_DIR
store-reset-failed = Reset is not complete, and names may still be stored: { $cause }. Put that right, and then press Reset again.
store-cannot-save = You can play on, but the game cannot save: { $cause }.
store-only-games = Your games are here, but the names, the settings, Puzzles and MENACE start fresh.
stored-no-id = a game has no id
store-games-taken =
    { $count ->
        [one] Something else took { NUMBER($count) } game out of { $games }. This window has stored its games again.
       *[other] Something else took { NUMBER($count) } games out of { $games }. This window has stored its games again.
    }
store-damaged-line =
    { $count ->
        [one] Line { $number } of { $games } is damaged ({ $cause }). In all, { NUMBER($count) } game could not be read.
       *[other] Line { $number } of { $games } is damaged ({ $cause }). In all, { NUMBER($count) } games could not be read.
    }
store-replaced = Something else replaced { $state }. What this window has is stored in its place.
stored-no-start = a game starts from no board
stored-illegal-move = move { $number } is illegal
stored-past-the-end = a game stands past its last move
stored-other-board =
    { $board ->
        [grid] it is not on 3x3
       *[cube] it is not on 4x4x4
    }
store-more-games = more
damage-all = all of it
damage-game =
    { $board ->
        [grid] a game on 3x3 ({ $cause })
       *[cube] a game on 4x4x4 ({ $cause })
    }
damage-more = more
