### What a teacher reads while grading, in the window and in the terminal.

## The Grade page

grade-refused = Nothing was run: { $cause }.
grade-reading = Reading…
grade-hide-names = Hide names
grade-progress = { $done } of { $all } done
grade-welcome =
    Drop the zip from your course site here, or a folder with one file or folder a student: console tic-tac-toe in Python, Java, C, C++ or JavaScript.

    Each program is played as it is, and gets suggested points. You look them over, and then fill in your gradebook.

    To check your own program, choose its file.
grade-choose-folder = Choose a folder
grade-again = Grade all again
grade-next = Next student
grade-next-to-decide = Next to decide
grade-late-work = Download the assignment again, and choose it or drop it here. Only new and changed work is run, and your points and comments stay.
grade-export-title = Choose the export of grades from your course site
grade-which-column = Which column is to be filled in?
grade-which-assignment = Which assignment is to be graded?
grade-saved = Saved
grade-nothing-new = Nothing new
grade-all-graded = All of this work has its result already, so nothing was run.
grade-busy = Programs are being graded. Wait for them, or press Stop first.
grade-sentence = { CAPITAL($clause) }.
grade-code-not-kept = this result has no copy of the code; choose the programs again to add one
grade-hidden-problem = That did not work, or needs a look. The cause may name a student, so it is not shown while names are hidden.
grade-hidden-remarks = Some students need a look. Show the names and do this again to see who.
grade-save = Save results
grade-choose-file = Choose a zip or a file
grade-choose-another = Choose another
grade-earlier = Earlier classes
grade-other-classes = Other classes
grade-fill-gradebook = Fill in the gradebook
grade-save-feedback = Save feedback
grade-add-late = Add late work
grade-run-again = Run again
grade-open-question = Open the stored results?
grade-run-anyway = Run anyway
grade-replaces = The results on the screen will be replaced.
grade-run-count =
    { $programs ->
        [one] Run { NUMBER($programs) } program?
       *[other] Run { NUMBER($programs) } programs?
    }
grade-run-one = Run { $name }?
grade-not-confined = Confinement does not hold on this computer.
grade-caution = Go on only with code that you would run yourself.
grade-unknown-names = The rubric names { $names }, which the class lacks.
rubric-title = Rubric
rubric-stored = As before
rubric-choose = Another rubric
lab-python = Python lab
lab-java = Java lab
lab-mouse = Mouse lab
grade-skips = The results in { $names } will be skipped.
grade-stores = Each result will be stored in the folder { $folder }.
grade-language = Language of the feedback
detail-unsure = We could not tell: { $subject }
detail-how-played = How it was played
detail-we-won = We beat its computer player
detail-typed = Typed: { $typed }
detail-checks = Checks
detail-passes = ✓ { $subject }
detail-fails = ✗ { $subject }
detail-not-known = ? { $subject }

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
class-stopped = it was stopped
download-no-file = no file was handed in; look on the course site for any text or link
class-no-assignment = it holds no assignment called { $name }
archive-too-large = it is over the limit of 20,000 files or 1 GiB when unpacked
archive-too-deep = it has a file that lies more than { NUMBER($folders) } folders deep
archive-nested = it holds zips within zips, past the limit of two
archive-escapes = its file { $name } has a path that leads out of the zip
archive-password = the zip needs a password
archive-damaged = the zip is damaged, incomplete or packed in an unusual way; download it again, or unpack it yourself
rubric-refused = the rubric { $path }: { $cause }
rubric-line = line { $line }, `{ $quote }`: { $cause }
rubric-not-toml = line { $line }, `{ $quote }`: { $cause }; write each line like `{ $example }`
rubric-too-many-points = `no_game` and `empty` cannot be more than the first of `points`
rubric-whole-class = a class has one rubric. To change it, press The whole class, and then Grade all again
rubric-two-groups = `{ $check }` is in two groups of `together`
rubric-by-eye = `by_eye` takes up to { NUMBER($things) } things, each named in 1 to { NUMBER($letters) } letters
rubric-unknown-key = there is no key { $name }, expected one of { $known }
rubric-unknown-check = there is no check { $name }, expected one of { $known }
rubric-other = { $detail }
rubric-bad-scale = list the points for no slip, one slip and so on, such as { $example }
rubric-bad-move = a move has one field of nine choices or two of three, such as { $examples } or { $last }
rubric-bad-points = points are a number from 0 to 1,000,000

## Stored results

results-not-whole = { $folder } is not a whole folder of results
results-not-opened = { $folder } cannot be opened: { $cause }
results-not-stored = The results cannot be stored in their folder: { $cause }. When grading has ended, press Save results to choose another place.
results-not-written = That could not be written: { $cause }.
results-save-title = Choose where to put the folder { $name }
results-alias = Program { $number }
results-need-rubric = the results there are out of { $full } points, so their rubric is needed
results-damaged =
    { $count ->
        [one] { $record } has { NUMBER($count) } damaged line. Those grades were read from the students' own files, with no details. Grade any that are missing again.
       *[other] { $record } has { NUMBER($count) } damaged lines. Those grades were read from the students' own files, with no details. Grade any that are missing again.
    }
results-not-replaced =
    { $count ->
        [one] { NUMBER($count) } program could not be played this time. The code is unchanged, so the earlier result stays.
       *[other] { NUMBER($count) } programs could not be played this time. The code is unchanged, so the earlier results stay.
    }
results-later-work-stays = Later work is stored for these students, and stays: { $names }. To go back to the earlier work, add that student's file or folder alone.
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
cli-which-assignment =
    the download holds several assignments. Add --assignment with one of these:
    { $names }
cli-which-column =
    the gradebook does not show which column to fill in. Add --column with one of these:
    { $names }
cli-skips = skipping the results in { $names }
cli-unknown-names =
    { $count ->
        [one] the rubric names { NUMBER($count) } program not found here, such as { $name }
       *[other] the rubric names { NUMBER($count) } programs not found here, such as { $name }
    }

## The gradebook and the feedback. What follows gradebook-refused is its cause.

gradebook-filled =
    { $count ->
        [one] { NUMBER($count) } grade was filled in under { $heading }, out of { $maximum }.
       *[other] { NUMBER($count) } grades were filled in under { $heading }, out of { $maximum }.
    }
gradebook-filled-unscaled =
    { $count ->
        [one] { NUMBER($count) } grade was filled in under { $heading }. The file gives no maximum, so the points are the rubric's, out of { $maximum }.
       *[other] { NUMBER($count) } grades were filled in under { $heading }. The file gives no maximum, so the points are the rubric's, out of { $maximum }.
    }
gradebook-saved = Upload this file to your course site: { $file }
gradebook-undecided = Left alone until you decide: { $names }
gradebook-unmatched = Not matched to a row, so left out: { $names }
gradebook-no-work = In the gradebook, with no work here: { $names }
gradebook-excused = Excused, so left alone: { $names }
gradebook-replaced = Had another grade, which was replaced: { $names }
gradebook-changed-code = Their code changed after you decided: { $names }
feedback-saved = Each student's feedback is in this folder, under their name: { $folder }
feedback-undecided =
    { $count ->
        [one] { NUMBER($count) } student has no grade yet, and their feedback says so.
       *[other] { NUMBER($count) } students have no grade yet, and their feedback says so.
    }
feedback-zip-saved = Upload this zip to your course site: { $file }
feedback-not-in-zip = The site has no file to attach their feedback to, so the zip leaves out: { $names }
feedback-lacks-edits = The result changed after you edited their feedback.txt, so your edits are not in what is sent: { $names }
same-code = Same code as { $name }
same-code-and-more = Same code as { $name } and { NUMBER($count) } more
gradebook-refused = cannot fill in { $file }: { $cause }
gradebook-no-ids = this class has no ids from Canvas, Moodle, Blackboard or Schoology to match by; type the grades from grades.csv in its results
gradebook-workbook = it is a workbook; save it as CSV first
gradebook-not-text = it is not a table in CSV
gradebook-nobody = it has no id of anybody in this class; export the grades of this assignment from { $site }
gradebook-two-id-columns = both { $first } and { $second } hold ids of this class; delete the wrong column
gradebook-id-twice = two rows have the id { $id }; delete one
gradebook-no-column = it has no column for grades; make the assignment on the site, and export again
gradebook-not-points = the column { $heading } takes no points; set it to show a score on the site, and export again
gradebook-heading-twice = several columns are called { $heading }: { $headings }
gradebook-unknown-heading = no column for grades is called { $heading }; it has these: { $headings }
gradebook-bad-maximum = its maximum of { $maximum } is not a clear number above 0

## The question before a run

grade-runs-nothing = With this rubric no program is run. You grade each by reading it.
grade-assignment = The download holds several assignments. This one is graded: { $name }.
grade-without-assignment = These students have nothing in it: { $names }
grade-added = New in this class: { $names }.
grade-by-reading = Grade by reading the code?
grade-changed = The code of { $names } has changed since it was graded.
grade-more-names = { NUMBER($count) } more

## The list, and the summary

grade-summary = The whole class
grade-decided = { $done } of { $all } graded.
grade-kept = All is kept.
grade-not-kept = Not saved.
list-row = { $name }: points { $points }. { $remarks }
list-row-without-points = { $name }: { $remarks }
list-waiting = Waiting
list-not-run = Not run
list-late = Late
list-needs-you = Needs you
list-your-points = Your points
list-code-changed = Code changed since you graded it
summary-faults = The commonest faults
summary-no-faults = No check has failed.
summary-no-game =
    { $count ->
        [one] { NUMBER($count) } program does not get as far as a game.
       *[other] { NUMBER($count) } programs do not get as far as a game.
    }
summary-fault-count =
    { $count ->
        [one] { NUMBER($count) } program has a fault in: { $subject }
       *[other] { NUMBER($count) } programs have a fault in: { $subject }
    }
summary-lesson = Lesson: { $title }
summary-unbeaten = Computer players that we did not beat
summary-same-code = The same code
summary-same-code-note = Each group differs only in spacing and comments. That costs no points.
summary-keys = ↑ and ↓ go through the class, and Enter to the next student who needs you. Type a number for the points, and C for a comment.

## One student's work, and the teacher's decision

work-fault = Fault
work-code = Code
work-output = Output
work-try-it = Try it
work-feedback = Feedback
work-hidden = Code and output may name their author, so they are not shown while names are hidden.
work-no-output = Output is kept for each fault. Press Try it to see the program run.
try-not-started = The program runs confined. It may print its author's name.
try-starting = Nothing has been printed yet.
try-input = Type, and press Enter
try-start = Start
try-restart = Start again
try-enlarge = Enlarge
try-ended = The program has ended.
try-floods = The program printed without end, so it was stopped.
try-no-code = There is no code here in a language that we know.
decision-points = Points
decision-comment = Comment
decision-no-suggestion = Out of { $full }. None suggested
decision-bad-points = Type a number from 0 to { $full }
decision-by-eye = { $thing } ({ $points })
decision-total = In all: { $points }
decision-all = All
decision-none = None
