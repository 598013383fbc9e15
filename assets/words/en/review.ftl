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
working = Working it out…

## The heading and the buttons

review-game-over = The game is over here. Go back to try another move.
review-first = First
review-next = Next
review-last = Last
review-close = Close review
review-has-line =
    { $board ->
        [grid] { $winner } has three in a row.
       *[cube] { $winner } has four in a row.
    }
review-tie = The game is a tie.
review-searching = Looking for mistakes…
review-fell-behind = Move { $count }: { $mover } fell behind
review-lost-lead = Move { $count }: { $mover } lost the lead
review-no-simple-mistake = { $loser } made no simple mistake
review-won-from-start = { $winner } could force a win from the start, and kept that with every move.
review-searching-advice = You can step through the game meanwhile.
review-try = Find a better move { $count } for { $mover }
review-pick =
    { $board ->
        [grid] Pick a square. Hint shows the answer.
       *[cube] Pick a cell. Hint shows the answer.
    }
review-move = Move { $count }: { $mover } played { $place }
review-start = The start
review-next-mistake = Next mistake
review-best-move = Best move
review-play-on = Play from here
review-hint = Try { $place }
review-no-mistake = Nobody made a mistake
review-no-mistake-reason = Every move kept the tie.
review-blocks = { $mover } blocks at { $place }
review-plays = { $mover } plays { $place }
review-two-threats = That makes two threats at once, and { $blocker } can stop only one.
review-threat = { $blocker } must block at { $place }.
try-checking = Checking that move…
try-wins = Yes, that wins
try-wins-less-directly = That wins too, but less directly
try-no-quick-win = That leaves { $other } no quick win by threats.
try-not-best = There is an even better move.
try-blocks = Yes, that blocks it
try-stops-it = Yes, that stops it
try-only-ties = That only ties, and there is a win
try-holds-unproven = That holds, but is not yet proven to win
try-holds = Yes, that holds
try-may-lose = That does not win, and may lose
try-all-lose = That loses, as every move does here
try-loses = No, that loses

## The list of moves

move-row = { $number }. { $mover } { $place }
move-missed-win = missed a win
move-missed-block = missed a block
move-allowed-fork = allowed a fork
move-allowed-win = allowed a forced win
move-fell-behind = fell behind
move-lost-lead = lost the lead
move-chart = Who stood to win. The list of moves says the same.
line-taken-back = taken back
line-better = ✓ better: { $value }
line-loses-later = loses later

## Mistakes. $mover made the move, and $other is the opponent.

mistake-missed-win =
    { $who ->
        [you] You missed a win
        [computer] The computer missed a win
       *[named] { $name } missed a win
    }
mistake-missed-block =
    { $who ->
        [you] You missed a block
        [computer] The computer missed a block
       *[named] { $name } missed a block
    }
mistake-allowed-fork =
    { $who ->
        [you] You allowed a fork
        [computer] The computer allowed a fork
       *[named] { $name } allowed a fork
    }
mistake-allowed-win =
    { $who ->
        [you] You allowed a forced win
        [computer] The computer allowed a forced win
       *[named] { $name } allowed a forced win
    }
reason-missed-block =
    { $board ->
        [grid] Move { $count }: { $other } already had two in this line.
       *[cube] Move { $count }: { $other } already had three in this line.
    }
reason-only-delays = Against best play, a block would only have delayed the loss.
reason-missed-line = Move { $count }: { $mover } could have finished this line.
reason-missed-fork = Move { $count }: { $mover } could have made two threats at once, at { $place }.
reason-missed-chain = Move { $count }: { $mover } could have won in { $moves } moves, by threats that start at { $place }.
reason-allowed-fork = Move { $count }: now { $other } can make two threats at once, at { $place }.
reason-allowed-win = Move { $count }: now { $other } can win in { $moves } moves, by threats alone. The numbers show each threat and block.
review-pick-another =
    { $board ->
        [grid] Pick another square for { $mover }, or press Hint.
       *[cube] Pick another cell for { $mover }, or press Hint.
    }
