### The Review page, and the values of moves. "Wins" and "ties" are said only of what is proven.

## Values

value-wins = wins
value-ties = ties
value-loses = loses
value-at-least-tie = at least a tie
value-at-most-tie = at most a tie
value-unknown = unknown
outlook-wins = With best play, { $winner } wins.
outlook-wins-in =
    { $moves ->
        [one] With best play, { $winner } wins in { NUMBER($moves) } move.
       *[other] With best play, { $winner } wins in { NUMBER($moves) } moves.
    }
outlook-wins-within = With best play, { $winner } wins in at most { $moves } moves.
outlook-tie = With best play on both sides, this is a tie.
outlook-safe = With best play, { $player } gets at least a tie, and may win.
outlook-unknown = The value is unknown: the search found no proof.
working = Working it out…

## The heading and the buttons

review-win-too-long = The win is proven, but too long to work out here.
review-finding-win = Working out the win…
review-no-best = No move is proven to be best here.
review-game-over = The game is over here. Go back to try another move.
review-first = First
review-next = Next
review-last = Last
review-show-win = Show the win
review-close = Close review
review-has-line =
    { $board ->
        [grid] { $winner } has three in a row.
       *[cube] { $winner } has four in a row.
    }
review-tie = The game is a tie.
review-searching = Looking for the move that decided it…
review-searching-advice = You can step through the game meanwhile.
review-best = Best is { $place }
review-decided = It was decided by move { $count }
review-earlier-unknown = Earlier, nothing is certain.
review-better-unknown = Was there a better move { $count }?
review-better-unknown-advice = That is not known. Try any move, and it will be checked.
review-try = Find a better move { $count } for { $mover }
review-pick =
    { $board ->
        [grid] Pick a square. Hint shows the answer.
       *[cube] Pick a cell. Hint shows the answer.
    }
review-unproven = The result is not proven
review-unproven-reason = The search could not tell who stands to win this game.
review-move = Move { $count }: { $mover } played { $place }
review-start = The start
review-find-better = Can you find a better move { $count }?
review-could-have-won = { $mover } could have won.
review-missed-win = Move { $count } missed a win
review-forced-win = { $opponent } can now force a win.
review-forced-win-in =
    { $moves ->
        [one] { $opponent } can now force a win in { NUMBER($moves) } move.
       *[other] { $opponent } can now force a win in { NUMBER($moves) } moves.
    }
review-forced-win-within = { $opponent } can now force a win in at most { $moves } moves.
review-lost = Move { $count } lost the game for { $mover }
review-mistake = Move { $count } was a mistake by { $mover }
review-never-let-go = { $winner } never let go
review-never-let-go-reason = { $winner } could force a win from the start, and kept that with every move.
review-no-mistake = Nobody made a mistake
review-no-mistake-reason = Every move kept the tie.
review-blocks = { $mover } blocks at { $place }
review-plays = { $mover } plays { $place }
review-two-threats = That makes two threats at once, and { $blocker } can stop only one.
review-threat =
    { $board ->
        [grid] That threatens three in a row, so { $blocker } must block at { $place }.
       *[cube] That threatens four in a row, so { $blocker } must block at { $place }.
    }
try-checking = Checking that move…
try-unknown = Nothing is proven about that move
try-wins = Yes, that wins
try-only-ties = That only ties, and there is a win
try-holds-unproven = That holds, but is not proven to win
try-holds = Yes, that holds
try-may-lose = That does not win, and may lose
try-all-lose = That loses, as every move does here
try-loses = No, that loses

## The list of moves

move-row = { $number }. { $mover } { $place }
move-lost-it = lost it
move-missed-win = missed a win
move-chart = Who stood to win. The list of moves says the same.
line-taken-back = taken back
line-tried = your try
line-best-play = best play
