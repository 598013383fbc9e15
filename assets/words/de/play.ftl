### The Play page, Games and Set up. They speak to a child.

## Buttons

new-game = Neue Partie
undo = Zug zurück
redo = Zug vor
show-chain = Kette an
hide-chain = Kette aus
pause = Pause
continue = Weiter
show-threats = Drohungen zeigen
try-level = Stufe { $level }
play-a-friend = Zu zweit spielen
play-the-computer = Gegen den Computer
go-first = Ich zuerst
go-second = Ich danach

## The heading

status-you-win = Du gewinnst!
status-computer-wins = Der Computer gewinnt
status-paused = Pause
status-your-move = Du bist dran
status-computer-to-move = Der Computer ist dran
status-to-move = { $name } ist dran
game-start =
    { $board ->
        [grid] Wähle ein Feld. Drei in einer Reihe gewinnen.
       *[cube] Wähle eine Zelle. Vier in einer Reihe gewinnen.
    }
played = { $player } setzte auf { $place }
played-four = { $player } setzte auf { $place } und hat vier in einer Reihe
played-line = { $player } setzte auf { $place } und vollendete { $lines }
threat-at = { $player } droht, auf { $place } zu setzen und zu gewinnen.
threats-in = { $player } droht, an { $count } Stellen zu gewinnen.
refusal-over = Diese Partie ist vorbei. Drücke „Neue Partie“.
refusal-paused = Der Computer ist dran. Drücke „Weiter“.
refusal-computer = Der Computer ist dran.
refusal-taken =
    { $board ->
        [grid] Dieses Feld ist besetzt. Wähle ein leeres.
       *[cube] Diese Zelle ist besetzt. Wähle eine leere.
    }
new-to-the-cube = Neu bei 4×4×4? Drücke „So geht’s“.
other-level = Drücke „Computer“ für eine andere Stufe.
goes-first = Diesmal beginnt { $name }, als X.
ending-line =
    { $board ->
        [grid] Drei in einer Reihe!
       *[cube] Vier in einer Reihe!
    }
ending-no-line =
    { $board ->
        [grid] Niemand hat drei in einer Reihe.
       *[cube] Niemand hat vier in einer Reihe.
    }
ending-not-scored = Zählt nicht: Die beiden haben die Partie nicht von Anfang an hier gespielt.
ending-lost = Drücke „Analyse“, um zu sehen, warum.
ending-aided = Gut gemacht! Schaffst du es ohne Tipp und „Zug zurück“, gibt es einen Stern.
ending-tied-best = Mehr kann gegen die Stufe Meister niemand erreichen.
ending-first-win = Du hast die Stufe { $level } geschlagen und einen Stern verdient!
ending-won-again = Du hast die Stufe { $level } wieder geschlagen.

## Hints

hint-wins = { $place } vollendet { $line } und gewinnt
hint-blocks = { $place } blockiert { $line }
hint-blocks-one = { $place } blockiert { $line }, aber von { $threats } Drohungen lässt sich nur eine abwehren
hint-two-threats = { $place } schafft zwei Drohungen
hint-chain = { $place } beginnt eine Kette von Drohungen, die in { $moves } Zügen gewinnt
hint-stops-fork = { $place } verhindert, dass { $opponent } dort zwei Drohungen schafft
hint-threat-wins = { $place } schafft eine Drohung, die zum Sieg führt
hint-proven-win = { $place } führt nachweislich zum Sieg
hint-loses = { $place } ist die beste Abwehr, verliert aber gegen bestes Spiel
hint-threat-ties = { $place } schafft eine Drohung und sichert mindestens ein Unentschieden
hint-ties = { $place } sichert mindestens ein Unentschieden
hint-estimate = { $place } wirkt am stärksten, aber das ist eine Schätzung
finding-hint = Der beste Zug wird gesucht…

## Seats and levels

seat =
    { $wins ->
        [one] Seite { $player }: { $name }, { NUMBER($wins) } Sieg
       *[other] Seite { $player }: { $name }, { NUMBER($wins) } Siege
    }
seat-question = Wer spielt { $mark }?
seat-people = Eine Person oder ein Team
seat-computer-not-scored = Der Computer. Eine Partie mit Spielerwechsel zählt nicht.
seat-computer-caption = Der Computer
seat-first-caption = X beginnt. Eine Änderung startet eine neue Partie.
seat-swap = X und O tauschen
seat-person = Person
seat-type-name = Namen eingeben
seat-name = Name
seat-no-score = Noch kein Spielstand.
seat-results =
    { $won ->
        [one] Du hast { NUMBER($won) } Partie gewonnen, { $tied } unentschieden gespielt und { $lost } verloren.
       *[other] Du hast { NUMBER($won) } Partien gewonnen, { $tied } unentschieden gespielt und { $lost } verloren.
    }
seat-computer = Computer, { $level }
seat-you = Du
seat-player = Spieler { $number }
ties =
    { $count ->
        [one] { NUMBER($count) } Remis
       *[other] { NUMBER($count) } Remis
    }
easy-on-grid = Stufe leicht baut ihre Reihe und übersieht oft deine.
easy-on-cube = Stufe leicht übersieht oft Reihen durch die Ebenen.
medium-on-grid = Stufe mittel blockiert immer, tappt aber in Fallen.
medium-on-cube = Stufe mittel blockiert immer und stellt einfache Fallen.
hard-on-grid = Stufe schwer erkennt die meisten Fallen, aber nicht alle.
hard-on-cube = Stufe schwer findet Ketten von bis zu fünf Drohungen.
best-on-grid = Der Meister verliert nie. Schaffst du ein Unentschieden?
best-on-cube = Der Meister gewinnt immer, wenn er beginnt.

## Games

games-count =
    { $count ->
        [one] { NUMBER($count) } Partie
       *[other] { NUMBER($count) } Partien
    }
games-totals = Gegen den Computer: { $won } gewonnen, { $tied } unentschieden, { $lost } verloren.
games-on-board =
    { $games ->
        [one] { $board }: { NUMBER($games) } Partie
       *[other] { $board }: { NUMBER($games) } Partien
    }
games-none = Noch keine Partien. Jede Partie, die du spielst, wird hier aufbewahrt.
games-resume = Fortsetzen
games-save = Speichern
games-delete = Löschen
games-delete-warning = Die Partie und ihr Punkt sind dann weg. Das lässt sich nicht rückgängig machen.
games-delete-question = Diese Partie löschen?
games-won = { $winner } gewann
games-unfinished = Nicht beendet
games-players = X: { $x }  ·  O: { $o }
games-row = { $result }. X: { $x }. O: { $o }. { $details }
games-length =
    { $count ->
        [one] { NUMBER($count) } Zug
       *[other] { NUMBER($count) } Züge
    }
games-time =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }, { $time }
games-not-scored = zählt nicht

## Set up

set-up-no-game = Keine Partie führt zu diesem Brett, aber „Brett kopieren“ liefert es als Text.
set-up-over = Diese Partie ist vorbei: { $outcome }.
set-up-advice =
    { $board ->
        [grid] Wähle ein Feld, um { $mark } zu setzen, oder ein Zeichen, um es zu entfernen.
       *[cube] Wähle eine Zelle, um { $mark } zu setzen, oder ein Zeichen, um es zu entfernen.
    }
set-up-title = Stellung aufbauen
set-up-clear = Leeren
set-up-not-their-turn = { $mover } hat mehr Zeichen, also kann { $mover } nicht dran sein.
set-up-play = Weiterspielen
set-up-lesson = Lektion öffnen
set-up-place = { $mark } setzen
