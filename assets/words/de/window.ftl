### The parts of the window that every page has.

## The top bar and the menu

page-play = Spielen
page-puzzles = Rätsel
page-learn = Lernen
menu-zero-score = Spielstand auf null setzen
menu-reset = Für die nächste Klasse zurücksetzen
menu-leave-full-screen = Vollbild beenden
menu-full-screen = Vollbild
menu-save = Partie speichern
menu-copy-game = Partie kopieren
menu-copy-board = Brett kopieren
menu-paste = Brett einfügen
menu-keys = Tasten
menu-smaller = Text kleiner
menu-larger = Text größer
menu-alternate = Abwechselnd beginnen
menu-animate = Zeichen und Siege animieren
menu = Menü
menu-files = Dateien
menu-settings = Einstellungen
menu-teachers = Für Lehrkräfte
menu-sound = Ton
theme-system = Wie das System
theme-light = Hell
theme-dark = Dunkel
grade-programs = Programme bewerten
score-zeroed = Der Spielstand ist wieder null. Die Partien bleiben erhalten.
nothing-to-paste = Kopiere zuerst ein Brett als Text, um es einzufügen.
copied-game = Die Partie wurde kopiert.
copied-board = Das Brett wurde kopiert.
reset-question = Alles löschen?
reset-warning = Das löscht die Namen, die Spielstände, alle Partien, die Sterne, den Fortschritt bei den Rätseln, die angezeigten Bewertungen und alles, was MENACE gelernt hat. Das lässt sich nicht rückgängig machen. Ordner mit Ergebnissen bleiben unberührt.

## The board. A screen reader speaks place-* and cube-picture.

place-with-mark = { $place }, { $player }
place-empty = { $place }, leer
cube-layer = Ebene { $layer }
cube-picture = Der Würfel. W, A, S und D drehen ihn.
cube-straighten = Ausrichten
impossible = Unmögliche Stellung

## The list of keys

key-ctrl = Strg
keys-full-screen-mac = Ctrl+Cmd+F, Esc
keys-full-screen = F11 oder F5, Esc
keys-arrows = Pfeiltasten
keys-arrows-effect = Übers Brett oder durch eine Lektion gehen
keys-enter = Enter oder Leertaste
keys-enter-effect = Zeichen setzen oder Knopf drücken
keys-squares = 1 bis 9
keys-squares-effect = Auf ein Feld setzen, in Leserichtung
keys-layers = 0 bis 3
keys-layers-effect = Bei 4×4×4 zu dieser Ebene gehen
keys-turn-effect = Würfel drehen, ausrichten
keys-tab = Tab
keys-tab-effect = Zum nächsten Knopf gehen
keys-new-effect = Neue Partie oder nächstes Rätsel, Tipp
keys-undo = { $ctrl }+Z, { $ctrl }+Y
keys-undo-effect = Zug zurück, Zug vor
keys-copy = { $ctrl }+C, { $ctrl }+V
keys-copy-effect = Brett kopieren, Brett einfügen
keys-save = { $ctrl }+S, { $ctrl }+O
keys-save-effect = Partie speichern, Öffnen
keys-size = { $ctrl }+Plus, Minus, 0
keys-size-effect = Text größer, kleiner, normal
keys-step = Bild ab, Bild auf
keys-step-effect = Durch eine Lektion oder Analyse gehen
keys-ends = Pos1, Ende
keys-ends-effect = In der Analyse: erster und letzter Zug
keys-full-screen-effect = Vollbild, schließen oder verlassen
keys-help-effect = Diese Liste zeigen

## Problems

sorry = Entschuldigung
set-up-offer = Du kannst die Zeichen auch selbst setzen.
problem-training = Das Training wurde abgebrochen: { $cause }.
problem-search = Die Suche wurde abgebrochen: { $cause }.
problem-panic = im Spiel ist etwas schiefgegangen; Näheres steht in crash.log in seinem Datenordner
problem-no-move = Der Computer konnte nicht ziehen: { $cause }.
problem-no-hint = Es wurde kein Tipp gefunden: { $cause }.
problem-grading = Die Bewertung wurde abgebrochen: { $cause }.
launch-no-display = Es gibt keine Anzeige: Weder DISPLAY noch WAYLAND_DISPLAY ist gesetzt.
launch-no-restart = Das Programm ließ sich nicht neu starten: { $error }
launch-failed =
    Das Fenster ließ sich nicht öffnen.
    { $failures }
    Im Terminal kannst du trotzdem spielen: tictactoe-cli play
launch-crashed =
    Das Spiel musste beendet werden: { $cause }
    Deine Partien und, falls vorhanden, { $log } liegen in { $folder }
