### The parts of the window that every page has.

## The top bar and the menu

page-play = Play
page-puzzles = Puzzles
page-learn = Learn
menu-zero-score = Set the score to zero
menu-reset = Reset for the next class
menu-leave-full-screen = Leave full screen
menu-full-screen = Full screen
menu-save = Save game
menu-copy-game = Copy game
menu-copy-board = Copy board
menu-paste = Paste board
menu-keys = Keys
menu-smaller = Smaller text
menu-larger = Larger text
menu-alternate = Take turns to go first
menu-animate = Animate marks and wins
menu = Menu
menu-files = Save and open
menu-settings = Settings
menu-teachers = For teachers
menu-sound = Sound
theme-system = System theme
theme-light = Light
theme-dark = Dark
grade-programs = Grade programs
score-zeroed = The score is back to zero. The games are kept.
nothing-to-paste = To paste a board, first copy one as text.
copied-game = Copied the game.
copied-board = Copied the board.
reset-question = Clear everything?
reset-warning = This clears the names, the scores, all the games, the stars, the progress in Puzzles, any grades on the screen, and what MENACE has learned. It cannot be undone. Folders of results are left alone.

## The board. A screen reader speaks place-* and cube-picture.

place-with-mark = { $place }, { $player }
place-empty = { $place }, empty
cube-layer = Layer { $layer }
cube-picture = The cube. W, A, S and D turn it.
cube-straighten = Set straight
impossible = No game reaches this

## The list of keys

key-ctrl = Ctrl
keys-full-screen-mac = Control+Cmd+F, Esc
keys-full-screen = F11 or F5, Esc
keys-arrows = Arrows
keys-arrows-effect = Move about the board, or step a lesson
keys-enter = Enter or Space
keys-enter-effect = Place a mark, or press a button
keys-squares = 1 to 9
keys-squares-effect = Play a square, in reading order
keys-layers = 0 to 3
keys-layers-effect = On 4×4×4, go to that layer
keys-turn-effect = Turn the cube, set it straight
keys-tab = Tab
keys-tab-effect = Go to the next button
keys-new-effect = New game or next puzzle, Hint
keys-undo = { $ctrl }+Z, { $ctrl }+Y
keys-undo-effect = Undo, Redo
keys-copy = { $ctrl }+C, { $ctrl }+V
keys-copy-effect = Copy the board, paste a board
keys-save = { $ctrl }+S, { $ctrl }+O
keys-save-effect = Save game, Open
keys-size = { $ctrl }+plus, minus, 0
keys-size-effect = Larger, smaller, usual text
keys-step = Page Down, Page Up
keys-step-effect = Step through a lesson or a review
keys-ends = Home, End
keys-ends-effect = In a review, the first and last move
keys-full-screen-effect = Full screen, close or leave
keys-help-effect = Show this list

## Problems

sorry = Sorry
set-up-offer = You can place the marks yourself instead.
problem-training = The training stopped: { $cause }.
problem-search = The search stopped: { $cause }.
problem-panic = something went wrong inside the game; the details are in crash.log, in its data folder
problem-no-move = The computer could not move: { $cause }.
problem-no-hint = No hint was found: { $cause }.
problem-grading = Grading stopped: { $cause }.
launch-no-display = There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.
launch-no-restart = The program could not be started again: { $error }
launch-failed =
    The window could not be opened.
    { $failures }
    You can still play in a terminal: tictactoe-cli play
launch-crashed =
    The game had to stop: { $cause }
    Your games are kept, with any { $log }, in { $folder }
