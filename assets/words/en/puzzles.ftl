### The Puzzles page and the worksheets. They speak to a child.

## The list of topics

topic-steps = { $done } of { $all }
topic-level = Level { $level } of { $levels }
topic-daily = New every day
topic-streak-solved =
    { $days ->
        [one] ✓ { NUMBER($days) } day in a row
       *[other] ✓ { NUMBER($days) } days in a row
    }
topic-streak =
    { $days ->
        [one] { NUMBER($days) } day in a row
       *[other] { NUMBER($days) } days in a row
    }
topic-to-try = { $count } to try
topic-today = Today's puzzle
topic-own-games = From your games
topic-win = Win
topic-block = Block
topic-fork = Fork
topic-stop-a-fork = Stop a fork
topic-win-in-2 = Win in 2
topic-win-in-3 = Win in 3
topic-win-in-4-or-5 = Win in 4 or 5
topic-long-chains = Long chains
topic-defend = Defend

## A puzzle. $solver is the mark of the player, and $other that of the opponent.

puzzle-start-again = Start again
puzzle-next-step = Next step
puzzle-next = Next puzzle
puzzle-searching = Looking through your games…
puzzle-none = No missed wins or blocks
puzzle-none-advice = When you miss a win or a block in a game, it comes back here as a puzzle.
puzzle-origin = This was move { $count } against { $opponent }.
puzzle-origin-with-time = This was move { $count } against { $opponent } ({ $time }).
puzzle-hint-line = Look at the lit line. Press Hint again for the move.
puzzle-hint-place =
    { $board ->
        [grid] Play on the square with the ring round it.
       *[cube] Play on the cell with the ring round it.
    }
puzzle-finish-other = Good. { $other } could block only one. Now finish the other.
puzzle-moves-left = Good. { $other } had to block. You have { $moves } moves left.
task-finish = You are { $solver }. Finish a line.
task-fork = You are { $solver }. Make a fork: two ways to win, so that { $other } cannot block both.
task-two-threes = You are { $solver }. Make a three on two lines at once: { $other } can block only one.
task-chain =
    { $board ->
        [grid] You are { $solver }. Make two in a row with every move, so that { $other } has no choice.
       *[cube] You are { $solver }. Make a three with every move, so that { $other } has no choice.
    }
task-win =
    { $moves ->
        [one] { $solver } wins in { NUMBER($moves) } move
       *[other] { $solver } wins in { NUMBER($moves) } moves
    }
task-block = You are { $solver }, and { $other } is about to finish a line.
task-stop-fork = You are { $solver }, and { $other } is about to make a fork: two ways to win.
task-stop-chain = You are { $solver }, and { $other } can win by making a three with every move.
task-defend = { $solver } must stop { $other }
solved-new-day = A new day has come, with a new puzzle.
solved-today = There is a new puzzle tomorrow.
solved-own-game = That is the win you could have played.
solved-win = { $other } could not stop that.
solved-block = That stops { $other } from finishing the line.
solved-late-block = That blocks the line. But it only delays the loss: { $other } can still force a win.
solved-defence = Now { $other } cannot force a win.
solved-chain-defence = Now { $other } has no winning chain of threes.
solved = Well done!
wrong-loses-at-once = That lets { $other } finish a line.
wrong-allows-fork = Now { $other } has two lit lines to finish, and you can block only one.
wrong-allows-numbered-chain = { $other } starts a chain that wins in { $moves } moves. The numbers show the rest.
wrong-could-finish = But you could have finished a lit line at once.
wrong-not-finished = That does not finish a line, so { $other } blocks the lit one.
wrong-slower = That way takes { $moves } moves from here, and { $enough } are enough.
wrong-chain-ends = { $other } blocks the lit line, and your chain of threats ends there.
wrong-no-threat =
    { $board ->
        [grid] It does not make two in a row, so { $other } gets a free move. The lit lines could have made one.
       *[cube] It does not make a three, so { $other } gets a free move. The lit lines could have made one.
    }
wrong-still-wins = That wins too, but not as asked
wrong-loses = That loses
wrong = Not that one

## How to play

tutorial-title = { $number }. { $title }
tutorial-grid-row-advice = You are X. Three in a line wins. Click the gap in the top row.
tutorial-grid-row-moral = X and O take turns. The first to get three in a line wins.
tutorial-column-title = Finish the column
tutorial-grid-column-advice = A line can go down too.
tutorial-grid-column-moral = There are three rows and three columns.
tutorial-grid-diagonal-advice = A line can go from corner to corner.
tutorial-grid-diagonal-moral = If the board fills up and nobody has a line, it is a tie.
tutorial-grid-block-advice = O has two in a line. Take the gap before O does.
tutorial-grid-block-moral = Before each move, look for two O's in a line.
tutorial-grid-fork-title = Make two ways to win
tutorial-grid-fork-advice = Find a square that gives you two in a line twice. O can block only one.
tutorial-grid-fork-moral = That is called a fork. Now you know how to play.
tutorial-row-title = Finish the row
tutorial-row-advice = You are X, and four in a line wins. Click the gap, on the cube or on the flat layers.
tutorial-row-moral = The flat layers and the cube are two pictures of the same board.
tutorial-diagonal-title = Finish the diagonal
tutorial-diagonal-advice = Within a layer, rows, columns and the two long diagonals are lines.
tutorial-diagonal-moral = Now for the lines that run through the layers.
tutorial-down-title = Go straight down
tutorial-down-advice = The same cell in all four layers is a line too.
tutorial-down-moral = Drag the cube to turn it, and see the line stand up.
tutorial-stairs-title = Go down the stairs
tutorial-stairs-advice = This line takes one step to the right in each layer.
tutorial-stairs-moral = Stairs can run along any row or column, in either direction.
tutorial-corners-title = Go from corner to corner
tutorial-corners-advice = This line takes one step along a diagonal in each layer.
tutorial-corners-moral = That is every kind of line. There are 76 lines in all.
tutorial-block-title = Block O
tutorial-block-advice = O has three in a line. Find the gap, and take it first.
tutorial-block-moral = A three must always be blocked. You can use that against O.
tutorial-fork-title = Make two threes at once
tutorial-fork-advice = Find the cell where two of your lines cross. O can block only one.
tutorial-fork-moral = Two threes at once is how nearly every game is won.
tutorial-chain-title = Win by a chain
tutorial-chain-advice = Make a three, so that O must block. Then use that mark to make two threes at once.
tutorial-chain-moral = You know how to play. The puzzles have longer chains to find.

## Worksheets

worksheet-bad-moves =
    { $board ->
        [grid] on 3x3, --moves is from 1 to { $longest }
       *[cube] on 4x4x4, --moves is from 1 to { $longest }
    }
worksheet-too-few =
    { $found ->
        [one] { $moves ->
            [one] only { NUMBER($found) } different win in { NUMBER($moves) } move could be made; ask for fewer with --count
           *[other] only { NUMBER($found) } different win in { NUMBER($moves) } moves could be made; ask for fewer with --count
        }
       *[other] { $moves ->
            [one] only { NUMBER($found) } different wins in { NUMBER($moves) } move could be made; ask for fewer with --count
           *[other] only { NUMBER($found) } different wins in { NUMBER($moves) } moves could be made; ask for fewer with --count
        }
    }
worksheet-task =
    { $board ->
        [grid] Find the first move of each win. Until the last move, each of the winner's moves makes two in a line, so that the other side has to block.
       *[cube] Find the first move of each win. Until the last move, each of the winner's moves makes three in a line, so that the other side has to block.
    }
worksheet-counting = Counting starts at 0, from the top left.
worksheet-answers = Answers
worksheet-solutions =
    { $count ->
        [one] This is the only right move:
       *[other] Any of these is right:
    }
worksheet-chain = One way to the end:
worksheet-cell = layer { $layer }, row { $row }, column { $column }
worksheet-square = row { $row }, column { $column }
