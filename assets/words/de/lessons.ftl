### The Learn page. It speaks to a programmer.

## All lessons

lesson-array = Array
lesson-check = Prüfen
lesson-clicks = Klicks
lesson-display = Ausgabe
lesson-my-game = Meine Partie
lesson-minimax = Minimax
lesson-needs-grid = Diese Lektion ist für das 3×3-Brett. Die 4×4×4-Partie bleibt erhalten.
lesson-switch = Zu 3×3 wechseln
lesson-turns = Züge
lesson-square-free = Das Feld { $square } ist frei.
lesson-ask-free = Ist das Feld { $square } frei?
lesson-values = Werte
copy-code = Code kopieren
copied-code = Der Code wurde kopiert.
copied-lines = Die sichtbaren Zeilen { $first } bis { $last } wurden kopiert.
hide-code = Code aus
show-code = Code zeigen
hide-answers = Antworten verbergen
reveal = Auflösen
find-a-game = Beispiel
find-a-click = Beispiel
with-the-bug = Mit Fehler
right-answer = Richtig
lab-question = Welche Aufgabe stellen Sie?
lab-explanation = Die passenden Lektionen stehen vorn, und der Code ist in dieser Sprache.
lab-button = Aufgabe: { $language }
lab-in-console = { $language }, in der Konsole
lab-with-mouse = { $language }, mit der Maus
lab-this-program = { $language }, wie in diesem Programm
program-own-board = Tipp und Speichern gelten nicht für dieses Brett, es gehört dem Programm.
program-ask-bug = Was passiert hier, und was sollte passieren?

## Bugs

bug-none = Fehler: keiner
bug-tie-first = Fehler: Remis zuerst
bug-one-diagonal = Fehler: eine Diagonale
bug-blanks = Fehler: leer gewinnt
bug-tie-first-reason = Bei vollem Brett wird keine Reihe geprüft.
bug-one-diagonal-reason = Die steigende Diagonale wird nie geprüft.
bug-blanks-reason = Auch drei leere Felder sind gleich.
bug-divide-first = Fehler: teilt zuerst
bug-divide-first-reason = Knapp links oder oberhalb vom Brett ist der Index 0 und nicht −1.
bug-one-list = Fehler: eine Liste
bug-no-int = Fehler: kein int()
bug-one-list-reason = [[" ", " ", " "]] * 3 enthält dreimal dieselbe Zeile.
bug-no-int-reason = input() liefert Text, auch wenn Ziffern eingegeben werden.
bug-minus-one = Fehler: Index −1
bug-overwrite = Fehler: überschreibt
bug-turn-lost = Fehler: Zug verloren
bug-minus-one-reason = Ein negativer Index kommt durch. Nur Python zählt ihn vom Ende her.
bug-overwrite-reason = Nichts prüft, ob das Feld frei ist.
bug-turn-lost-reason = Bei einem besetzten Feld kehrt die Funktion zurück, statt erneut zu fragen.

## Array

array-as-class = Als Klasse
array-as-enum = Als enum
array-question = Was speichert das Programm jetzt?
array-as-array = Als Array
array-enum = Jedes Feld ist eine eigene Variable, also kann keine Schleife sie durchlaufen.
array-holds = { $element } enthält { $value }
array-last-move =
    Der letzte Zug war
    { $code }
array-elements =
    { $board ->
        [grid] Jedes Feld ist ein Element, und { $empty } bedeutet leer.
       *[cube] Jede Zelle ist ein Element, und { $empty } bedeutet leer.
    }
array-row = Zeile { $row }

## Display

display-next-row = Nächste Zeile
display-ask-mark = Was wird für Zeile { $row }, Spalte { $col } ausgegeben?
display-ask-bar = Kommt jetzt ein senkrechter Strich?
display-ask-rule = Kommt jetzt eine Trennlinie?
display-mark = { $element } enthält { $value }. Das Feld wird ausgegeben, und die Zeile geht weiter.
display-more-columns = Es folgt noch eine Spalte, also braucht es einen Strich.
display-last-column = Das ist die letzte Spalte, also folgt kein Strich.
display-bar = Der Strich wird ausgegeben, und die innere Schleife geht zur nächsten Spalte.
display-new-line = Die innere Schleife hat eine ganze Zeile ausgegeben, also endet die Zeile.
display-more-rows = Es folgt noch eine Zeile, also braucht es eine Trennlinie.
display-last-row = Das ist die letzte Zeile, also folgt keine Trennlinie. Beide Schleifen sind fertig.
display-rule = Die Trennlinie wird ausgegeben, und die äußere Schleife geht zur nächsten Zeile.

## Clicks

clicks-off-board = Neben dem Brett
clicks-ask-square = Welches Feld liegt unter ({ $x }, { $y })?
clicks-on-square = ({ $x }, { $y }) liegt in Zeile { $row }, Spalte { $column }, also im Feld { $square }.
clicks-off = ({ $x }, { $y }) liegt neben dem Brett, also bewirkt ein Klick dort nichts.
clicks-advice = Das Brett des Programms, in Pixeln
clicks-empty = Zu Beginn werden alle neun Felder geleert.
clicks-first = X zieht zuerst.
clicks-down = Eine senkrechte Linie teilt das Brett bei x = { $x }.
clicks-across = Eine waagerechte Linie teilt das Brett bei y = { $y }.
clicks-wait = Das Programm wartet auf { $player }. Klicke aufs Brett oder knapp daneben.
clicks-press = Der Klick ist bei ({ $x }, { $y }). Zuerst wird das Feld unter diesem Punkt gesucht.
clicks-ask-inside = Liegt ({ $x }, { $y }) auf dem Brett?
clicks-inside = Der Punkt liegt auf dem Brett: x zwischen { $left } und { $right }, y zwischen { $top } und { $bottom }.
clicks-outside = { $axis } = { $point } liegt nicht zwischen { $first } und { $last }.
clicks-ask-quotient = Welchen Index ergibt { $sum }?
clicks-test-heading = { $function }: Klick auf dem Brett?
clicks-division-heading = Welches Feld? Nachkommastellen fallen weg
clicks-centre-heading = { $function }: Wo ist die Feldmitte?
clicks-quotient = { $sum } ergibt ohne Nachkommastellen { $index }.
clicks-indices-inside = Beide Indizes liegen zwischen 0 und 2.
clicks-index-outside = Ein Index liegt nicht zwischen 0 und 2.
clicks-nothing = Also bewirkt der Klick nichts.
clicks-miss = Der Klick liegt neben dem Brett, also gibt es kein Feld.
clicks-square = 3 × { $row } + { $column } ergibt { $index }, die Nummer des Feldes { $square }.
clicks-taken = Das Feld { $square } ist besetzt, also bewirkt der Klick nichts.
clicks-stored = Das Feld { $square } enthält jetzt { $player }. Gezeichnet ist noch nichts.
clicks-redraw = Die Linien und alle Zeichen werden neu gezeichnet. Wir folgen dem neuen, im Feld { $square }.
clicks-find-centre = Jetzt geht es umgekehrt, vom Feld zum Punkt.
clicks-indices = { $index } geteilt durch 3 ist { $row }, die Zeile. Der Rest, { $column }, ist die Spalte.
clicks-ask-centre = Wie groß ist { $axis } in der Mitte dieses Feldes?
clicks-centre-sum = { $axis } = { $sum } = { $centre }: der Rand, ganze Felder und ein halbes.
clicks-centre = Die Mitte ist ({ $x }, { $y }), egal wo im Feld geklickt wurde.
clicks-first-arm = Der erste Strich läuft durch die Mitte, von links oben nach rechts unten.
clicks-second-arm = Der andere Strich kreuzt ihn in der Mitte.
clicks-circle = Ein O ist ein Kreis um die Mitte.

## Turns

turns-asked-again = { $player } wird neu gefragt
turns-type-here = Eingabe
turns-advice = Wähle ein Feld oder gib Zeile und Spalte ein. Dann „Schritt“.
turns-error = Fehler
turns-input = Eingabe
turns-status = { $player } ist dran
turns-ask-range = Werden Zeile { $row } und Spalte { $column } angenommen?
turns-ask-check = Was gibt { $function } zurück?
turns-start = Am Anfang hat das Brett drei Zeilen mit je drei leeren Feldern.
turns-start-one-list = Es legt eine Zeile an und setzt dieselbe dreimal ins Brett.
turns-display = Es gibt das Brett aus.
turns-move = { $player } wird nach einem Zug gefragt, so oft, bis er gültig ist.
turns-row = Es fragt nach einer Zeile und wartet auf die Eingabe.
turns-column = Aus dem Text "{ $text }" wurde die Zahl { $row }. Jetzt fragt es nach einer Spalte.
turns-column-after-text = Die Zeile ist noch der Text "{ $text }". Jetzt fragt es nach einer Spalte.
turns-compares-text = "{ $text }" ist Text: Es stürzt ab
turns-compares-numbers = Es vergleicht Zahlen
turns-not-number = "{ $text }" lässt sich nicht in eine ganze Zahl umwandeln, also wird { $player } neu gefragt.
turns-in-range = Zeile { $row } und Spalte { $column } liegen beide zwischen 0 und 2.
turns-not-above = Weder { $row } noch { $column } ist größer als 2, also kommen sie durch.
turns-out-of-range = Zeile { $row }, Spalte { $column } liegt außerhalb des Bretts.
turns-no-win = checkWin gibt false zurück. Erst jetzt darf man nach einem Remis fragen.
turns-taken = Das Feld { $square } ist besetzt.
turns-refuse = Es nennt den Grund und fragt { $player } neu. Kein Zug geht verloren.
turns-place = Erst jetzt kommt { $player } in { $square }.
turns-check-over = { $function } gibt { $value } zurück, also ist die Partie vorbei.
turns-check-goes-on = { $function } gibt { $value } zurück, also geht die Partie weiter.
turns-fills-column = { $player } füllt eine Spalte
turns-announce = Es nennt das Ergebnis und endet.
turns-switch = Nach { $player } ist { $next } dran.
turns-takes = { $player } nimmt { $square }
turns-turn-lost = { $player } verliert den Zug
turns-leaves-array = Es liest außerhalb des Arrays
turns-crashes = Es stürzt ab
stage-start = Leer beginnen
stage-begin = Einen Zug beginnen
stage-row = Zeile erfragen
stage-column = Spalte erfragen
stage-range = Beide von 0 bis 2?
stage-free = Ist das Feld frei?
stage-refuse = Sonst ablehnen
stage-place = Zeichen setzen
stage-display = Brett ausgeben
stage-check = Auf das Ende prüfen
stage-switch = Spieler wechseln

## Check

check-next-kind = Nächste Art
check-is-it-over = Ist es vorbei?
check-this-line = diese Reihe
check-ask-return = Was ist also das Ergebnis?
check-ask-line = Bringt { $line } jemandem den Sieg?
check-ask-full = Ist das Brett voll, und wann sollten wir das fragen?
check-returns-win = { $function } gibt sofort { $value } zurück und sucht nicht weiter.
check-returns-tie = { $function } gibt { $value } zurück: Das Brett ist voll, ohne Reihe.
check-returns-none = { $function } gibt { $value } zurück: Die Partie ist nicht vorbei.
check-full-first = Das Brett ist voll, also wird keine Reihe geprüft.
check-not-full-first = Das Brett ist nicht voll, also geht es mit den Reihen weiter.
check-full-last = Das Brett ist voll. Das fragen wir zuletzt, denn der letzte Zug hätte gewinnen können.
check-not-full-last = Das Brett ist nicht voll, also ist es kein Remis.
check-line-won = { CAPITAL($name) } enthält nur { $owner }, also hat { $owner } gewonnen.
check-blanks-win = { CAPITAL($name) } ist leer, und das gilt als Sieg.
check-blanks = Alle drei sind gleich, aber leere Felder sind kein Sieg.
check-line-differs = { CAPITAL($name) } hat verschiedene Werte, also gewinnt dort niemand.
check-a-win = Sieg
check-a-tie = Remis
check-not-over = nicht vorbei
check-all-empty = alle leer
check-not-equal = ungleich
check-no-win = kein Sieg
check-progress = { $done } von { $all }
check-straight = 48 gerade
check-diagonal = 24 diagonale
check-via-centre = 4 durch die Mitte
check-is-full = Ist das Brett voll?
check-never-tested = nie geprüft
check-result = Ergebnis

## Values

values-wins-in = Sieg in { $moves }
values-loses-in = verliert in { $moves }
values-over = { $outcome }. Ein Klick auf einen Zug führt dorthin zurück.
values-question = Kann { $mover } von hier den Sieg erzwingen, und mit welchem Zug?
values-unknown = { $place }: Noch ist nichts bewiesen.
values-at-least-tie = { $place } bringt { $mover } mindestens ein Remis.
values-at-most-tie = { $place } bringt { $mover } höchstens ein Remis.
values-tie = { $place } bringt { $mover } ein Remis.
values-win = { $place } gewinnt für { $mover }.
values-win-in =
    { $moves ->
        [one] { $place } gewinnt für { $mover } in { NUMBER($moves) } Zug.
       *[other] { $place } gewinnt für { $mover } in { NUMBER($moves) } Zügen.
    }
values-win-within = { $place } gewinnt für { $mover } in höchstens { $moves } Zügen.
values-loss = { $place } verliert für { $mover }.
values-loss-in =
    { $moves ->
        [one] { $place } verliert für { $mover } in { NUMBER($moves) } Zug.
       *[other] { $place } verliert für { $mover } in { NUMBER($moves) } Zügen.
    }
values-loss-within = { $place } verliert für { $mover } in höchstens { $moves } Zügen.
values-invitation = Spiele, dann erscheinen hier die Züge. Die Zahlen zählen nur die Züge des Siegers.
values-better = { $remark }: { $place } war besser

## Minimax

minimax-searching = Suche läuft…
minimax-stopped = Die Suche wurde abgebrochen.
minimax-alpha-beta = Alpha-Beta
minimax-examples = Beispiele
minimax-slow = Tempo: ruhig
minimax-fast = Tempo: schnell
minimax-race = Tempo: rasend
minimax-step-over = Überspringen
minimax-tally = Stellung { NUMBER($visited) } von { NUMBER($size) }. Werte aus Sicht von X.
minimax-tally-with-cuts = Stellung { NUMBER($visited) } von { NUMBER($size) }. Die Schnitte sparen { NUMBER($saved) }.
minimax-question = Was ist diese Stellung für X wert?
minimax-over = Hier ist die Partie vorbei ({ $outcome }), also hat die Stellung den Wert { $worth }.
minimax-arrive =
    { $moves ->
        [one] { $mover ->
            [X] { $mover } hat { NUMBER($moves) } Zug zu probieren und behält den größten Wert.
           *[O] { $mover } hat { NUMBER($moves) } Zug zu probieren und behält den kleinsten Wert.
        }
       *[other] { $mover ->
            [X] { $mover } hat { NUMBER($moves) } Züge zu probieren und behält den größten Wert.
           *[O] { $mover } hat { NUMBER($moves) } Züge zu probieren und behält den kleinsten Wert.
        }
    }
minimax-one-move = { $mover } hat nur einen Zug, also hat die Stellung den Wert { $worth }.
minimax-two-moves =
    { $mover ->
        [X] { $mover } wählt von { $values } das Größere, also hat die Stellung den Wert { $worth }.
       *[O] { $mover } wählt von { $values } das Kleinere, also hat die Stellung den Wert { $worth }.
    }
minimax-many-moves =
    { $mover ->
        [X] { $mover } wählt von { $values } das Größte, also hat die Stellung den Wert { $worth }.
       *[O] { $mover } wählt von { $values } das Kleinste, also hat die Stellung den Wert { $worth }.
    }
minimax-cut-off =
    { $moves ->
        [one] Der Wert ist { $worth }, und { $other } erreicht anderswo schon { $elsewhere }, also entfällt { NUMBER($moves) } Zug.
       *[other] Der Wert ist { $worth }, und { $other } erreicht anderswo schon { $elsewhere }, also entfallen { NUMBER($moves) } Züge.
    }
tree-no-value = noch ohne Wert
tree-cut = Schnitt
tree-position = Stellung { $marks }, { $value }
tree-call-stack =
    Aufruf-
    stapel
tree-max =
    X nimmt
    das Max.
tree-min =
    O nimmt
    das Min.

## MENACE

menace-its-turn = MENACE ist dran. Drücke „Ziehen“.
menace-wins = MENACE gewinnt
menace-you-win = Du gewinnst
menace-resigns = MENACE gibt auf
menace-looking-back = Rückblick
menace-to-move = MENACE ist dran
menace-gains =
    { $beads ->
        [one] { $status }, also bekommt jeder gezogene Zug { NUMBER($beads) } Perle dazu.
       *[other] { $status }, also bekommt jeder gezogene Zug { NUMBER($beads) } Perlen dazu.
    }
menace-refilled =
    { $beads ->
        [one] { $status }, also verliert jeder gezogene Zug { NUMBER($beads) } Perle, und die leere erste Schachtel wird neu gefüllt.
       *[other] { $status }, also verliert jeder gezogene Zug { NUMBER($beads) } Perlen, und die leere erste Schachtel wird neu gefüllt.
    }
menace-loses =
    { $beads ->
        [one] { $status }, also verliert jeder gezogene Zug { NUMBER($beads) } Perle.
       *[other] { $status }, also verliert jeder gezogene Zug { NUMBER($beads) } Perlen.
    }
menace-used-box = Diese Schachtel hat es hier benutzt. So ist sie nach der Belohnung.
menace-last-square = Das letzte Feld braucht keine Schachtel. Drücke „Schritt“.
menace-drew = Es zog eine Perle für { $square }. Anteil dieses Zuges in der Schachtel: { $count } von { $total }.
menace-empty-box = Diese Schachtel ist leer, also gibt MENACE auf. Drücke „Schritt“.
menace-box =
    { $total ->
        [one] In dieser Schachtel liegt { NUMBER($total) } Perle. Drücke „Schritt“, um blind eine zu ziehen.
       *[other] In dieser Schachtel liegen { NUMBER($total) } Perlen. Drücke „Schritt“, um blind eine zu ziehen.
    }
menace-like = wie { $twin }
menace-caption =
    { $games ->
        [one] Eine von { $boxes } Schachteln, nach { NUMBER($games) } Partie.
       *[other] Eine von { $boxes } Schachteln, nach { NUMBER($games) } Partien.
    }
menace-symmetry = Die anderen Felder sind dieselben Züge, nur gedreht oder gespiegelt.
menace-dot = Ein Punkt steht für { NUMBER($beads) } Perlen.
menace-changes = Die Perlen für jeden gezogenen Zug, vorher und nachher.
menace-no-hints = Gegen MENACE gibt es keine Tipps.
menace-sides = MENACE spielt X. Die Klasse spielt O.
menace-pick = Ziehen
menace-play = Antreten
menace-train = Training
menace-reset-question = Neu anfangen?
menace-reset-warning = Das löscht alle Perlen, die MENACE gewonnen und verloren hat. Das lässt sich nicht rückgängig machen.
menace-question = Welcher Zug hat in dieser Schachtel die meisten Perlen?
compass-short-nw = NW
compass-short-n = N
compass-short-ne = NO
compass-short-w = W
compass-short-c = M
compass-short-e = O
compass-short-sw = SW
compass-short-s = S
compass-short-se = SO
training-question =
    { $games ->
        [one] Wie oft verliert es nach { NUMBER($games) } Partie noch?
       *[other] Wie oft verliert es nach { NUMBER($games) } Partien noch?
    }
training = Training läuft…
training-random = O zufällig
training-perfect = O perfekt
training-start = Trainieren
training-wins = Siege
training-ties = Remis
training-losses = Niederlagen
training-none = MENACE hat noch nicht gespielt. Trainiere es und sieh dir die Ergebnisse an.
training-results =
    { $games ->
        [one] Nach { NUMBER($games) } Partie: { $won } % Siege, { $tied } % Remis und { $lost } % Niederlagen in den letzten { $span }.
       *[other] Nach { NUMBER($games) } Partien: { $won } % Siege, { $tied } % Remis und { $lost } % Niederlagen in den letzten { $span }.
    }
