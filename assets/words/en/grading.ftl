### What a teacher reads while grading, in the window and in the terminal.

## The Grade page

grade-opened = Opened { $folder }. Nothing was run.
grade-refused = Nothing was run: { $cause }.
grade-title = Grade programs: { $name }
grade-testing = Testing this computer…
grade-hide-names = Hide names
grade-progress = { $done } of { $all } done
grade-welcome =
    Choose a folder with one file or folder a student: console tic-tac-toe in Python, Java, C, C++ or JavaScript.

    Each program is played as it is. You get suggested points, and for each fault the few moves that show it. The results are stored beside the folder: choose it again to see them.

    To check your own program, choose its file.
grade-hidden-output = A program may print its author's name, so its output is not shown while names are hidden.
grade-key =
    Click a name for its feedback, or a ✗ for the moves that show a fault.

    ? means that we could not tell.

    The points are a suggestion.
grade-choose-folder = Choose a folder
grade-again = Grade again
grade-save = Save results
grade-choose-file = Choose a file
grade-folder-title = Choose the folder with the class's programs
grade-file-title = Choose the file with your program
grade-open-question = Open the stored results?
grade-run-anyway = Run anyway
grade-replaces = The results on the screen will be replaced.
grade-run-count =
    { $programs ->
        [one] Run { NUMBER($programs) } program?
       *[other] Run { NUMBER($programs) } programs?
    }
grade-run-one = Run { $name }?
grade-run-folder =
    { $programs ->
        [one] Run { NUMBER($programs) } program in { $folder }?
       *[other] Run { NUMBER($programs) } programs in { $folder }?
    }
grade-not-confined = Confinement does not hold on this computer.
grade-caution = Go on only with code that you would run yourself.
grade-folder-rubric = The folder's { $file } will be used.
grade-stored-rubric = The rubric of the stored results will be used.
grade-unknown-names = It names { $names }, which the folder lacks.
grade-skips = The results in { $names } will be skipped.
grade-stores = Each result will be stored in the folder { $folder }.
grade-language = Language of the feedback
grade-feedback-language = Language of the feedback: { $language }.
table-points = points
table-waiting = waiting
table-not-run = not run
table-row = { $name }: { $status }, points { $points }
table-empty = empty
table-fails = fails
table-cell = { $name }, { $check }: { $result }
detail-feedback = Feedback
detail-table = Table
detail-output = Output
detail-our-win = Our win
detail-fault = The fault
detail-fault-title = It { $title }
detail-unsure = { $name }: { $check } is unsure
detail-we-won = We beat its computer player
detail-typed = Typed: { $typed }

## Confinement

confinement-test-failed = Our test program did not work.
confinement-promise = Each program is confined: it gets its own copy of its files, and can reach neither yours nor the network.
gap-command = The command could { $deeds }
gap-programs = { $languages } programs could { $deeds }
gap-read = read your files
gap-change = change or delete your files
gap-network = use the network
gap-open = { $clause }.
gap-no-sandbox = { $clause }, since the sandbox does not work: { $cause }

## Causes of a refusal, which follow a colon. In rubric-other, $detail is the parser's English.

class-refused = cannot grade { $path }: { $cause }
class-is-results = it holds results; name the programs themselves
class-too-large = it holds more than the limit of 1,000 submissions
class-empty = it holds no submissions
class-several-rubrics = it holds several rubrics, { $names }; keep one, or name it with --rubric
rubric-refused = the rubric { $path }: { $cause }
rubric-line = line { $line }, `{ $quote }`: { $cause }
rubric-not-toml = line { $line }, `{ $quote }`: { $cause }; write each line like `{ $example }`
rubric-too-many-points = `no_game` and `empty` cannot be more than the first of `points`
rubric-two-groups = `{ $check }` is in two groups of `together`
rubric-unknown-key = there is no key { $name }, expected one of { $known }
rubric-unknown-check = there is no check { $name }, expected one of { $known }
rubric-other = { $detail }
rubric-bad-scale = list the points for no slip, one slip and so on, such as { $example }
rubric-bad-move = a move has one field of nine choices or two of three, such as { $examples } or { $last }
rubric-bad-points = points are a number from 0 to 1,000,000

## Stored results

results-not-whole = { $folder } is not a whole folder of results
results-not-opened = { $folder } cannot be opened: { $cause }
results-not-stored = The results cannot be stored beside the programs: { $cause }. When grading has ended, press Save results to choose another place.
results-save-title = Choose where to put the folder { $name }
results-hidden-cause = the cause is not shown while names are hidden
results-alias = Program { $number }
results-need-rubric = the results there are out of { $full } points, so their rubric is needed
results-damaged =
    { $count ->
        [one] { $record } has { NUMBER($count) } damaged line. Those grades were read from the students' own files, with no details. Grade any that are missing again.
       *[other] { $record } has { NUMBER($count) } damaged lines. Those grades were read from the students' own files, with no details. Grade any that are missing again.
    }
results-alongside =
    { $count ->
        [one] You may have changed or opened { NUMBER($count) } file in the results, so nothing there was overwritten. The latest results are alongside, as { $names }.
       *[other] You may have changed or opened { NUMBER($count) } files in the results, so nothing there was overwritten. The latest results are alongside, as { $names }.
    }
results-unreadable = it cannot be read
results-newer = its { $record } comes from a newer version of the game (format { $newer })
results-foreign = its { $record } does not begin as a record of results does
results-not-translated = Not all of the stored feedback could be written in that language: { $cause }. The grades are as they were.

## The terminal

cli-not-confined =
    nothing was run, because confinement does not hold on this computer.
    { $gaps }
    To grade anyway, add --unconfined. Then { $danger }
cli-stopped-and-saved =
    { $count ->
        [one] grading was stopped, with { NUMBER($count) } program finished and saved
       *[other] grading was stopped, with { NUMBER($count) } programs finished and saved
    }
cli-stopped =
    { $count ->
        [one] grading was stopped, with { NUMBER($count) } program finished
       *[other] grading was stopped, with { NUMBER($count) } programs finished
    }
cli-out-has-programs = it holds programs; name a folder for the results alone
cli-cannot-save = cannot save the results in { $folder }: { $cause }
cli-danger = a program can read, change or send anything that you can. Grade only code that you would run yourself.
cli-unconfined = with --unconfined, { $danger }
cli-rubric = using the rubric { $file }
cli-stored-rubric = using the rubric that the stored results were graded with
cli-skips = skipping the results in { $names }
cli-unknown-names =
    { $count ->
        [one] the rubric names { NUMBER($count) } program not found here, such as { $name }
       *[other] the rubric names { NUMBER($count) } programs not found here, such as { $name }
    }
