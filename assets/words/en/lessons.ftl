### The Learn page. It speaks to a programmer.

## All lessons

lesson-array = Array
lesson-check = Check
lesson-clicks = Clicks
lesson-display = Display
lesson-my-game = My game
lesson-minimax = Minimax
lesson-needs-grid = This lesson is for the 3×3 board. Your 4×4×4 game will be kept.
lesson-switch = Switch to 3×3
lesson-turns = Turns
lesson-square-free = { $square } is free.
lesson-ask-free = Is { $square } free?
lesson-values = Values
copy-code = Copy code
copied-code = Copied the code.
copied-lines = Copied lines { $first } to { $last }, which are in view.
hide-code = Hide code
show-code = Show code
hide-answers = Hide answers
reveal = Reveal
find-a-game = Find a game
find-a-click = Find a click
with-the-bug = With the bug
right-answer = The right answer
lab-question = Which lab do you teach?
lab-explanation = Its lessons come first, and all code is in its language.
lab-button = Lab: { $language }
lab-in-console = { $language }, in the console
lab-with-mouse = { $language }, with the mouse
lab-this-program = { $language }, as in this program
program-own-board = Hint and Save are not for this board, which is the program's own.
program-ask-bug = What happens here, and what should?

## Bugs

bug-none = Bug: none
bug-tie-first = Bug: tie first
bug-one-diagonal = Bug: one diagonal
bug-blanks = Bug: blanks win
bug-tie-first-reason = On a full board, no line is ever looked at.
bug-one-diagonal-reason = The rising diagonal is never tested.
bug-blanks-reason = Three empty squares are equal too.
bug-divide-first = Bug: divides first
bug-divide-first-reason = Just left of the board or above it, the index is 0, and not −1.
bug-one-list = Bug: one list
bug-no-int = Bug: no int()
bug-one-list-reason = [[" ", " ", " "]] * 3 holds the same row three times.
bug-no-int-reason = input() returns text, even when digits are typed.
bug-minus-one = Bug: index −1
bug-overwrite = Bug: overwrites
bug-turn-lost = Bug: turn lost
bug-minus-one-reason = A negative index passes. Only Python counts it from the end.
bug-overwrite-reason = Nothing tests that the square is free.
bug-turn-lost-reason = After a taken square it returns, instead of asking again.

## Array

array-as-class = As a class
array-as-enum = As an enum
array-question = What does the program hold now?
array-as-array = As an array
array-enum = Each square is a variable of its own, so no loop can visit them.
array-holds = { $element } holds { $value }
array-last-move =
    The last move ran
    { $code }
array-elements =
    { $board ->
        [grid] Each square is one element, and { $empty } means empty.
       *[cube] Each cell is one element, and { $empty } means empty.
    }
array-row = row { $row }

## Display

display-next-row = Next row
display-ask-mark = What is printed for row { $row }, column { $col }?
display-ask-bar = Does a bar come next?
display-ask-rule = Does a line of dashes come next?
display-mark = { $element } holds { $value }. That square is printed, and the line goes on.
display-more-columns = Another column follows, so a bar is needed.
display-last-column = This is the last column, so it gets no bar.
display-bar = It prints the bar, and the inner loop goes on to the next column.
display-new-line = The inner loop has printed a whole row, so the line ends.
display-more-rows = Another row follows, so a line of dashes is needed.
display-last-row = This is the last row, so it gets no dashes. Both loops are done.
display-rule = It prints the dashes, and the outer loop goes on to the next row.

## Clicks

clicks-off-board = Off the board
clicks-ask-square = Which square is under ({ $x }, { $y })?
clicks-on-square = ({ $x }, { $y }) is in row { $row }, column { $column }, which is { $square }.
clicks-off = ({ $x }, { $y }) is off the board, so a click there does nothing.
clicks-advice = The program's own board, in its pixels
clicks-empty = At the start, all nine squares are made empty.
clicks-first = X will be the first to play.
clicks-down = A grid line runs down the board at x = { $x }.
clicks-across = A grid line runs across the board at y = { $y }.
clicks-wait = It waits for { $player }. Click on the board, or just beside it.
clicks-press = The click is at ({ $x }, { $y }). First it needs the square under that point.
clicks-ask-inside = Is ({ $x }, { $y }) on the board?
clicks-inside = It is on the board: x is from { $left } to { $right }, and y from { $top } to { $bottom }.
clicks-outside = { $axis } = { $point } is not between { $first } and { $last }.
clicks-ask-quotient = What index does { $sum } give?
clicks-test-heading = { $function }: is it on the board?
clicks-division-heading = Which square? The fraction is cut off
clicks-centre-heading = { $function }: where is its centre?
clicks-quotient = { $sum } is { $index } once its fraction is cut off.
clicks-indices-inside = Both indices are from 0 to 2.
clicks-index-outside = An index is not from 0 to 2.
clicks-nothing = So the click does nothing.
clicks-miss = The click is off the board, so there is no square.
clicks-square = 3 × { $row } + { $column } is { $index }, which is the number of { $square }.
clicks-taken = { $square } is taken, so the click does nothing.
clicks-stored = { $square } now holds { $player }. Nothing is drawn yet.
clicks-redraw = The lines and every mark are drawn again. We follow the new one, on { $square }.
clicks-find-centre = Now it goes the other way, from a square to a point.
clicks-indices = { $index } divided by 3 is { $row }, which is the row. The remainder, { $column }, is the column.
clicks-ask-centre = What is { $axis } at the centre of this square?
clicks-centre-sum = { $axis } = { $sum } = { $centre }: the edge, whole squares, and half a square.
clicks-centre = The centre is ({ $x }, { $y }), wherever the click was in the square.
clicks-first-arm = The first arm runs through the centre, from top left to bottom right.
clicks-second-arm = The other arm crosses it at the centre.
clicks-circle = An O is a circle about the centre.

## Turns

turns-asked-again = { $player } is asked again
turns-type-here = Type here
turns-advice = Click a square, or type a row and a column. Then press Step.
turns-error = Error
turns-input = Input
turns-status = { $player }'s turn
turns-ask-range = Does it accept row { $row } and column { $column }?
turns-ask-check = What does { $function } return?
turns-start = The board starts as three rows of three empty squares.
turns-start-one-list = It makes one row, and puts that same row in the board three times.
turns-display = It prints the board.
turns-move = { $player } is asked for a move, again and again until it is legal.
turns-row = It asks for a row, and waits for you to type one.
turns-column = The text "{ $text }" has become the number { $row }. Now it asks for a column.
turns-column-after-text = The row is still the text "{ $text }". Now it asks for a column.
turns-compares-text = "{ $text }" is text, so it crashes
turns-compares-numbers = It compares numbers
turns-not-number = "{ $text }" cannot be turned into a whole number, so { $player } is asked again.
turns-in-range = Row { $row } and column { $column } are both from 0 to 2.
turns-not-above = Neither { $row } nor { $column } is above 2, so they pass.
turns-out-of-range = Row { $row }, column { $column } is off the board.
turns-no-win = checkWin returns false. Only now is it safe to ask about a tie.
turns-taken = { $square } is taken.
turns-refuse = It says why, and asks { $player } again. No turn is lost.
turns-place = Only now does { $player } go on { $square }.
turns-check-over = { $function } returns { $value }, so the game is over.
turns-check-goes-on = { $function } returns { $value }, so the game goes on.
turns-fills-column = { $player } fills a column
turns-announce = It says the result, and stops.
turns-switch = The turn passes from { $player } to { $next }.
turns-takes = { $player } takes { $square }
turns-turn-lost = { $player } loses the turn
turns-leaves-array = It reads outside the array
turns-crashes = It crashes
stage-start = Start with no marks
stage-begin = Begin a turn
stage-row = Ask for a row
stage-column = Ask for a column
stage-range = Are both 0 to 2?
stage-free = Is the square free?
stage-refuse = If not, refuse it
stage-place = Place the mark
stage-display = Display the board
stage-check = Check for the end
stage-switch = Switch player

## Check

check-next-kind = Next kind of line
check-is-it-over = Is it over?
check-this-line = this line
check-ask-return = So what is the result?
check-ask-line = Does anybody win on { $line }?
check-ask-full = Is the board full, and when should we ask that?
check-returns-win = { $function } returns { $value } at once, and looks no further.
check-returns-tie = { $function } returns { $value }: the board is full, with no line.
check-returns-none = { $function } returns { $value }: the game is not over.
check-full-first = The board is full, so no line is ever looked at.
check-not-full-first = The board is not full, so it goes on to the lines.
check-full-last = The board is full. We ask this last, since the last move could have won.
check-not-full-last = The board is not full, so it is no tie.
check-line-won = All of { $name } holds { $owner }, so { $owner } has won.
check-blanks-win = All of { $name } is empty, and that passes for a win.
check-blanks = They are equal, but blanks are no win.
check-line-differs = The marks on { $name } differ, so nobody wins there.
check-a-win = a win
check-a-tie = a tie
check-not-over = not over
check-all-empty = all empty
check-not-equal = not equal
check-no-win = no win
check-progress = { $done } of { $all }
check-straight = 48 straight
check-diagonal = 24 diagonal
check-via-centre = 4 via the centre
check-is-full = Is the board full?
check-never-tested = never tested
check-result = Result

## Values

values-wins-in = wins in { $moves }
values-loses-in = loses in { $moves }
values-over = { $outcome }. Click a move to go back to it.
values-question = Can { $mover } force a win from here, and with which move?
values-unknown = Nothing is proven about { $place } yet.
values-at-least-tie = { $place } is at least a tie for { $mover }.
values-at-most-tie = { $place } is at most a tie for { $mover }.
values-tie = { $place } ties for { $mover }.
values-win = { $place } wins for { $mover }.
values-win-in =
    { $moves ->
        [one] { $place } wins in { NUMBER($moves) } move for { $mover }.
       *[other] { $place } wins in { NUMBER($moves) } moves for { $mover }.
    }
values-win-within = { $place } wins in at most { $moves } moves for { $mover }.
values-loss = { $place } loses for { $mover }.
values-loss-in =
    { $moves ->
        [one] { $place } loses in { NUMBER($moves) } move for { $mover }.
       *[other] { $place } loses in { NUMBER($moves) } moves for { $mover }.
    }
values-loss-within = { $place } loses in at most { $moves } moves for { $mover }.
values-invitation = Play, and the moves are listed here. A number counts the winner's own moves.
values-better = { $remark }: { $place } was better

## Minimax

minimax-searching = Searching…
minimax-stopped = The search stopped.
minimax-alpha-beta = Alpha-beta
minimax-examples = Examples
minimax-slow = Speed: Slow
minimax-fast = Speed: Fast
minimax-race = Speed: Race
minimax-step-over = Step over
minimax-tally = Position { NUMBER($visited) } of { NUMBER($size) }. Values are from X's side.
minimax-tally-with-cuts = Position { NUMBER($visited) } of { NUMBER($size) }. The cuts save { NUMBER($saved) }.
minimax-question = What is this position worth to X?
minimax-over = The game is over here ({ $outcome }), so this position is worth { $worth }.
minimax-arrive =
    { $moves ->
        [one] { $mover ->
            [X] { $mover } has { NUMBER($moves) } move to try, and will keep the largest value.
           *[O] { $mover } has { NUMBER($moves) } move to try, and will keep the smallest value.
        }
       *[other] { $mover ->
            [X] { $mover } has { NUMBER($moves) } moves to try, and will keep the largest value.
           *[O] { $mover } has { NUMBER($moves) } moves to try, and will keep the smallest value.
        }
    }
minimax-one-move = { $mover } has only one move, so this position is worth { $worth }.
minimax-two-moves =
    { $mover ->
        [X] { $mover } picks the larger of { $values }, so this position is worth { $worth }.
       *[O] { $mover } picks the smaller of { $values }, so this position is worth { $worth }.
    }
minimax-many-moves =
    { $mover ->
        [X] { $mover } picks the largest of { $values }, so this position is worth { $worth }.
       *[O] { $mover } picks the smallest of { $values }, so this position is worth { $worth }.
    }
minimax-cut-off =
    { $moves ->
        [one] This is worth { $worth }, and { $other } can already get { $elsewhere } elsewhere, so { NUMBER($moves) } move can be cut off.
       *[other] This is worth { $worth }, and { $other } can already get { $elsewhere } elsewhere, so { NUMBER($moves) } moves can be cut off.
    }
tree-no-value = not valued yet
tree-cut = cut
tree-position = Position { $marks }, { $value }
tree-call-stack =
    Call
    stack
tree-max =
    X takes
    the max
tree-min =
    O takes
    the min

## MENACE

menace-its-turn = It is MENACE's turn. Press Pick.
menace-wins = MENACE wins
menace-you-win = You win
menace-resigns = MENACE resigns
menace-looking-back = Looking back
menace-to-move = MENACE to move
menace-gains =
    { $beads ->
        [one] { $status }, so each move that it drew gains { NUMBER($beads) } bead.
       *[other] { $status }, so each move that it drew gains { NUMBER($beads) } beads.
    }
menace-refilled =
    { $beads ->
        [one] { $status }, so each move that it drew loses { NUMBER($beads) } bead, and its empty first box is refilled.
       *[other] { $status }, so each move that it drew loses { NUMBER($beads) } beads, and its empty first box is refilled.
    }
menace-loses =
    { $beads ->
        [one] { $status }, so each move that it drew loses { NUMBER($beads) } bead.
       *[other] { $status }, so each move that it drew loses { NUMBER($beads) } beads.
    }
menace-used-box = This is the box that it used here, as it is after the reward.
menace-last-square = The last square needs no box. Press Step.
menace-drew = It drew a bead for { $square }, which had { $count } of the { $total } in the box.
menace-empty-box = This box is empty, so MENACE will resign. Press Step.
menace-box =
    { $total ->
        [one] This box holds { NUMBER($total) } bead. Press Step to draw one without looking.
       *[other] This box holds { NUMBER($total) } beads. Press Step to draw one without looking.
    }
menace-like = like { $twin }
menace-caption =
    { $games ->
        [one] One of { $boxes } boxes, after { NUMBER($games) } game.
       *[other] One of { $boxes } boxes, after { NUMBER($games) } games.
    }
menace-symmetry = Turn or mirror the board, and the other squares are these same moves.
menace-dot = A dot is { NUMBER($beads) } beads.
menace-changes = The beads for each move that it drew, before and after.
menace-no-hints = There are no hints against MENACE.
menace-sides = MENACE plays X. The class plays O.
menace-pick = Pick
menace-play = Play it
menace-train = Train it
menace-reset-question = Start afresh?
menace-reset-warning = This clears all the beads that MENACE has won and lost. It cannot be undone.
menace-question = Which move has the most beads in this box?
compass-short-nw = NW
compass-short-n = N
compass-short-ne = NE
compass-short-w = W
compass-short-c = C
compass-short-e = E
compass-short-sw = SW
compass-short-s = S
compass-short-se = SE
training-question =
    { $games ->
        [one] After { NUMBER($games) } game, how often does it still lose?
       *[other] After { NUMBER($games) } games, how often does it still lose?
    }
training = Training…
training-random = Random O
training-perfect = Perfect O
training-start = Train
training-wins = wins
training-ties = ties
training-losses = losses
training-none = MENACE has not played yet. Train it, and watch its results.
training-results =
    { $games ->
        [one] After { NUMBER($games) } game, it won { $won }%, tied { $tied }% and lost { $lost }% of the last { $span }.
       *[other] After { NUMBER($games) } games, it won { $won }%, tied { $tied }% and lost { $lost }% of the last { $span }.
    }
