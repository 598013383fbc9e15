### What the things of the game are called, and the pieces that other messages are built with.

## The language itself

language-name = Deutsch
thousands-separator = .
number = { NUMBER($number) }
percent = { $number } %
list = { $first } und { $last }
as-title = { CAPITAL($words) }
in-quotes = „{ $text }“
yes = ja
no = nein

## Buttons that several pages have

back = Zurück
close = Schließen
cancel = Abbrechen
open = Öffnen
reset = Zurücksetzen
stop = Stopp
run = Starten
step = Schritt
hint = Tipp
review = Analyse
set-up = Aufbauen
games = Partien
try-again = Noch einmal
how-to-play = So geht’s

## Places, as they stand in a sentence. A child reads square-*, and the lessons use compass-*.
## In a list of moves, short-* stands alone.

cell = Ebene { $layer }, Zeile { $row }, Spalte { $column }
cell-title = Ebene { $layer }, Zeile { $row }, Spalte { $column }
square-top-left = das Feld oben links
square-top-middle = das Feld oben in der Mitte
square-top-right = das Feld oben rechts
square-middle-left = das Feld links in der Mitte
square-middle = die Mitte
square-middle-right = das Feld rechts in der Mitte
square-bottom-left = das Feld unten links
square-bottom-middle = das Feld unten in der Mitte
square-bottom-right = das Feld unten rechts
square = Zeile { $row }, Spalte { $column }
axis-layer = Ebene
axis-row = Zeile
axis-column = Spalte
short-top-left = oben links
short-top-middle = oben Mitte
short-top-right = oben rechts
short-middle-left = Mitte links
short-middle = Mitte
short-middle-right = Mitte rechts
short-bottom-left = unten links
short-bottom-middle = unten Mitte
short-bottom-right = unten rechts
compass-north-west = Nordwest
compass-north = Nord
compass-north-east = Nordost
compass-west = West
compass-center = Mitte
compass-east = Ost
compass-south-west = Südwest
compass-south = Süd
compass-south-east = Südost

## Lines, as they stand in a sentence

line-top-row = die obere Zeile
line-left-column = die linke Spalte
line-falling-diagonal = die fallende Diagonale
line-right-column = die rechte Spalte
line-rising-diagonal = die steigende Diagonale
line-middle-column = die mittlere Spalte
line-middle-row = die mittlere Zeile
line-bottom-row = die untere Zeile
line-row-of-layer = Zeile { $row } in Ebene { $layer }
line-column-of-layer = Spalte { $column } in Ebene { $layer }
line-diagonal-of-layer = eine Diagonale in Ebene { $layer }
line-straight-down = die Senkrechte durch Zeile { $row }, Spalte { $column }
line-diagonal-down-row = eine Diagonale durch Zeile { $row } aller Ebenen
line-diagonal-down-column = eine Diagonale durch Spalte { $column } aller Ebenen
line-corner-to-corner = eine Diagonale von Ecke zu Ecke
lines-rows = die Zeilen
lines-columns = die Spalten
lines-diagonals = die Diagonalen

## Levels and results

level-easy = leicht
level-medium = mittel
level-hard = schwer
level-best = Meister
outcome-win = { $winner } gewinnt
outcome-tie = Unentschieden

## Causes, which follow a colon. In system-*, $text is what the operating system said.

impossible-reason = Grund: { $reason }.
impossible-second-ahead = { $second } hat mehr Zeichen als { $first } ({ $more } zu { $fewer }), aber { $first } beginnt
impossible-uneven = X hat { $x } Zeichen und O hat { $o }, aber es wird abwechselnd gezogen
impossible-both-won = X und O haben beide eine Reihe, also wurde nach einem Sieg weitergespielt
impossible-played-on = nach dem Sieg von { $winner } wurde weitergespielt
impossible-other-board =
    { $board ->
        [grid] das ist kein 3x3-Brett
       *[cube] das ist kein 4x4x4-Brett
    }
illegal-taken = dort steht schon { $owner }
illegal-game-over = die Partie ist vorbei
system-not-found = nicht gefunden. Das System meldet: { $text }
system-not-allowed = keine Berechtigung. Das System meldet: { $text }
system-disk-full = der Datenträger ist voll. Das System meldet: { $text }
system-error = ein Fehler ist aufgetreten. Das System meldet: { $text }
