### What a student is told about their program. It speaks to somebody of fourteen, and a next step
### points the way without writing the answer.

## The frame of the feedback. In feedback-fault, $title is one of the fault-* below.

feedback-empty = The submission is empty.
feedback-imported = This result was stored as text alone. Press Output to read its feedback, or grade the program again to step through its faults.
feedback-works = What works: { $subjects }.
feedback-also = It also { $faults }.
feedback-no-fault = We found no fault. Well done!
feedback-fault = It { $title }.
feedback-to-see = To see it, type one at a time: { $typed }
feedback-next-step = Next step: { $advice }
feedback-printed = It printed:
feedback-output = Its output:
feedback-pass = No fault was found.
feedback-unsure = We cannot tell.
feedback-out-of-reach = Not tested in full, which costs nothing.
feedback-centre = the centre
points-suggested = { $points } of { $full } points suggested
points-given = { $points } of { $full } points
feedback-by-eye = { $thing }: { $points }
feedback-comment = From your teacher: { $comment }
points-none = no points are suggested, so a teacher must look at it
was-confined = Grading was confined.
was-not-confined = Grading was not confined.
summary-fault = { $check }: it { $title }. Type: { $typed }
summary-unsure = { $check }: unsure. { $doubt }
result-pass = pass
result-fail = fail
status-unsure = unsure
status-graded = graded
status-no-game = no game
typed-enter = just Enter
typed-then = { $first } then { $second }
error-at-line = In { $file }, line { $line }:
error-in-file = In { $file }:

## The checks. In English, check-name-* is also the name of the check in a rubric.

check-name-board = board
check-name-turns = turns
check-name-taken = taken
check-name-range = range
check-name-text = text
check-name-lines = lines
check-name-false-win = false-win
check-name-last-move-win = last-move-win
check-name-tie = tie
check-name-announces = announces
check-name-stops = stops
subject-board = drawing the board
subject-turns = taking turns
subject-taken = refusing a taken square
subject-range = refusing a wrong number
subject-text = refusing letters
subject-lines = all eight lines
subject-false-win = no false wins
subject-last-move-win = a win on the last move
subject-tie = ties
subject-announces = saying the result
subject-stops = stopping at the end

## Faults. Each fault-* has the program as its subject, and the next-* after it is its next step.

fault-other-mode = has another mode that { $title }
next-after-refusal = It works if every move is good. Read your code from where it refuses a move. Does it count that as a turn, or skip a step?
fault-after-refusal = { $title }, after a refused move
fault-does-not-compile = does not compile
fault-never-asks = ends without asking for a move
next-never-asks = Which line starts the game? A function does nothing until it is called.
fault-before-asking = { $deed } before it asks for anything
fault-missing-int = crashes at the first move, where it uses text as a number
next-missing-int = What a player types is always text, even a 5. Find where it is used as a number.
fault-before-the-end = { $deed } before a game is over
fault-takes-no-move = puts no move on the board
next-takes-no-move = Print the move right after you read it. Is it text or a number, and where is it stored?
fault-no-sign-of-a-game = shows no sign of a game
next-no-sign-of-a-game = Is this the right file? If so, start with an empty board, and print it.
fault-no-turn-loop = has no loop of turns, and so ends too soon
next-no-turn-loop = Which steps make one turn? Repeat them until the game is over.
fault-mid-game = { $deed } in the middle of a game
fault-crashes-at-end = crashes at the end of a game
fault-shared-rows = puts one move into three squares
next-shared-rows = Look at how the board is made. Does it hold three rows, or the same row three times?
fault-move-not-shown = does not show every move
next-move-not-shown = Find where the board is drawn. Does that happen after the move of each player?
fault-move-misplaced = loses a move on one square
next-move-misplaced = Follow this square from the input to the board, and from the board to the screen.
fault-no-grid-lines = draws no lines between the squares
next-no-grid-lines = Sketch the board on paper, character by character. What goes between two squares, and two rows?
fault-out-of-turn = does not take turns
next-out-of-turn = Print whose turn it is at the start of each move. When does that change?
fault-no-computer-move = leaves out a move of the computer
next-no-computer-move = What does the computer do if the square that it picks is taken?
fault-blanks-win = calls a win too soon, as if three empty squares were a line
next-blanks-win = Try your test for a win on an empty board, by hand. What does it answer, and why?
fault-false-win = ends the game with no line on the board
next-false-win = Draw the squares of each of your tests for a win. Is each of them a straight line?
fault-late-win = notices a win one move late
next-late-win = When you test for a win, whose marks do you look at, and who has just moved?
fault-plays-on = goes on after the game is over
next-plays-on = Find where the result is printed. What makes the loop of turns stop there?
fault-win-called-tie = calls a win a tie
next-win-called-tie = Find the line that prints each result. When exactly does each of them run?
fault-wrong-winner = names the wrong winner
next-wrong-winner = Which side has just made the line, and which side does your message name?
fault-no-result = does not say who won
next-no-result = Your loop stops at the right time. What should the players read then?
fault-early-tie = ends the game too early
next-early-tie = When is a game really a tie? Compare that with your test, and count the turns of your loop.
fault-no-tie = does not call a tie
next-no-tie = How can your program tell that the board is full, and what should it do then?
fault-tie-called-win = calls a tie a win
next-tie-called-win = A game can end in two ways. Does the line that prints the winner run for both?
fault-last-move-tie = calls a win on the last move a tie
next-last-move-tie = The ninth move fills the board, and can also win. Which of the two do you test first?
fault-last-move-missed = misses a win on the last move
next-last-move-missed = Does your test for a win still run after the ninth move?
fault-taken = does not handle a taken square
next-taken = What must be true of a square before a mark goes there? Who moves if it is not?
fault-out-of-range = does not handle a number outside the board
next-out-of-range = What are the lowest and the highest good number? Test both before you use the move.
fault-text = does not handle letters or an empty line
next-text = A player can type anything. Test what was typed before you use it as a move.
fault-misses-all = never notices a win
fault-sees-only = sees only { $lines }
fault-misses = misses { $lines }
next-one-player = It works for one player. What does your test do differently for the other?
fault-for-player = { $title } for { $player }
next-one-line = Write down the three squares of this line, and compare them with your test for it.
next-many-lines = There are eight ways to win. List them on paper, and find the test for each in your code.
next-read-the-error = Read the error, and look at its line and the one before. What did you mean there?
next-endless-loop = One of your loops never ends. What would have to change to stop it?

## What should have happened

rule-taken = That square is taken, so { $mover } should be asked again.
rule-no-square = That is no square, so { $mover } should be asked again.
rule-own-square = Each move should appear on its own square.
rule-grid-lines = A board has lines between its squares.
rule-turns = X and O make one move each, in turn.
rule-win = { $winner } has { $lines }, so { $winner } wins.
rule-tie = The board is full and has no line, so it is a tie.
rule-goes-on = Nobody has a line yet, so { $mover } should move.
story-deed = The program { $deed }.
story-false-line = It counts { $squares } as a line.
story-no-cost = This seems to come from another fault, and costs nothing more.

## What the program did, with the program as the subject

deed-shared-rows = has one row that stands for all three
deed-move-not-shown = does not show the move
deed-move-misplaced = does not show the last move on its square
deed-no-grid-lines = shows the squares with no lines between them
deed-out-of-turn = lets one side move twice in a row, or on a taken square
deed-no-computer-move = makes no move for its computer player
deed-no-result = ends the game without a result
deed-says = says { $quotes }
deed-says-and = says { $quotes }, and then { $deed }
deed-asks-player = asks { $player } for a move
deed-asks = asks for a move
deed-ends-game = ends the game
deed-ends-game-late = takes one more move before it ends the game
deed-exits = exits
deed-crashes = crashes
deed-floods = prints without end
deed-hangs = stops answering
deed-moves-for-computer = lets its computer player move
deed-plays-last-square = plays the last square
deed-overwrites = writes over a mark
deed-takes-as-move = takes it as a move
deed-passes-turn = gives the turn to the other side
deed-takes-no-more-moves = never takes another move

## What could not be told. In doubt-*, $case is one of the untested-*.

doubt-not-repeated = Once, after { $typed }, it { $deed }. That could not be repeated.
doubt-lost = We could not follow the game after a bad move.
doubt-names-loser = It names the loser, in words that we cannot read: { $line }
doubt-other-fault = Another fault kept the games from getting this far.
doubt-computer = The games against its computer player did not reach { $case }.
doubt-not-followed = We could not follow every game on its screen, and did not see { $case }.
untested-any-win = any win for { $player }
untested-lines = a win for { $player } on { $lines }
untested-or = { $first }, or { $second }
untested-sets =
    { $count ->
        [one] { NUMBER($count) } set of three squares
       *[other] { NUMBER($count) } sets of three squares
    }
untested-last-move = a win on the ninth move
untested-tie = a tie
untested-noticed-win = a win that it notices
untested-third-move = a third move

## Notes

note-played-computer = Played against its computer player.
note-played-computer-after = Played against its computer player, after answering { $answers }.
note-played-people = Played as two people.
note-played-people-after = Played as two people, after answering { $answers }.
note-top-left = For the top left square, type { $typed }.
note-main-file = The file that was run is { $name }.
note-attempt = The last attempt was graded: { $attempt }.
note-flush = It relies on a call such as fflush(stdin) to discard input, which only some systems do. It was graded as on one that does.
note-python-2 = It is written for Python 2, and was translated to Python 3 to be graded.
computer-beaten = We beat its computer player, which costs no points. Type: { $typed }
computer-unbeaten =
    { $games ->
        [one] We did not beat its computer player in { NUMBER($games) } game. That does not prove that nobody can.
       *[other] We did not beat its computer player in { NUMBER($games) } games. That does not prove that nobody can.
    }
computer-unbeaten-after =
    { $games ->
        [one] We did not beat its computer player in { NUMBER($games) } game, after answering { $answers }. That does not prove that nobody can.
       *[other] We did not beat its computer player in { NUMBER($games) } games, after answering { $answers }. That does not prove that nobody can.
    }

## Why a program got no points

unsure-files-changed = Its files changed after grading began. Grade it again.
unsure-no-code = It holds no Python, Java, C, C++ or JavaScript. Links, and archives other than zips, are not opened. For another language, give its command: tictactoe-cli grade -- COMMAND
unsure-by-eye = This lab is graded by reading the code, so the program was not run.
unsure-panic = Something went wrong inside the grader. That is not the student's fault.
unsure-file-limit = It was stopped at the limit of 64 MiB for a file.
unsure-process-limit = It was stopped at the limit of 128 processes and threads.
unsure-memory-limit = It was stopped at the limit of 1 GiB of memory.
unsure-aborted = This computer could not start it, or could not keep it running.
unsure-no-scratch = No scratch folder was made: { $cause }.
unsure-unreadable = It could not be read: { $cause }.
unsure-confined-command = (Without --unconfined, a command can read only what it names and the current folder, unless that is your home folder, and cannot run a program that it has just compiled.)
unsure-missing-parts = Some of its files may not have come with it. Put them all in a folder of their own, and grade that.
unsure-many-files = It has many files, and we found no main one. Name it to grade it.
unsure-window = It opens a window. Only console programs can be played.
unsure-python-2 = It is written for Python 2. This computer has Python 3, and could not translate it faithfully.
unsure-notebook = Its cells hold no working game when they are run from top to bottom. They may need another order.
unsure-never-asks = It never asks for input.
unsure-cube = It seems to be a 4x4x4 game, which is left to the teacher.
unsure-colours = Both sides seem to have the same mark. They may differ only in colour.
unsure-no-protocol = We found no way to make a move appear on its board. The opening answers and the form of a move can be given in a rubric.
unsure-stopped = Grading was stopped.
unsure-too-slow = It was too slow to be graded in the time allowed.
unsure-cannot-start = It could not be started: { $cause }
unsure-pause = It paused where we took it to wait for input.
unsure-confinement = It was stopped by confinement, which allows only its own files and no network: { $line }
unsure-refused = This computer refused it a file or the network: { $line }
unsure-limit = It ran into a limit on memory, files or processes: { $line }
unsure-newer-python = It may need a newer Python than this computer has.
unsure-maybe-confinement = It may have been stopped by confinement, at this line: { $line }
unsure-library = It needs a library or a file that is not here: { $line }
unsure-newer-java = It needs a newer Java than this computer has.
unsure-newer-compiler = It needs a newer compiler than this computer has.
unsure-ended-early = It ended before it asked for anything. Confinement or a limit may be the cause.
unsure-hidden = The reason may name the student. Turn off Hide names to read it.
tool-missing = This computer needs { $title } that works in a bare environment. Looked for: { $names }.
tool-python = a Python 3
tool-node = a Node.js
tool-java = a Java JDK
tool-c = a C compiler
tool-cpp = a C++ compiler
copy-bad-notebook = the notebook { $name } is damaged
copy-not-plain = it is not a plain file
copy-too-large = it is over the limit of 2,000 files or 32 MiB
command-not-found = no program { $name } was found.
needs-launcher = grading needs tictactoe-cli.exe in the same folder as the game
needs-windows-10 = grading needs Windows 10, version 1809, or later

## The main finding, in a row of the class and as a comment in the gradebook

finding-no-fault = No fault found
finding-unbeaten = No fault found, and its computer was not beaten
finding-empty = Holds no code
finding-by-eye = Graded by reading
finding-window = Opens a window
finding-not-played = Could not be played
finding-doubt = A check is unsure
