### Opening, reading and storing files. A message that begins in lower case follows a colon.

## Opening and saving

file-open-title = Partie oder Brett öffnen
file-games-and-boards = Partien und Bretter
file-all = Alle Dateien
file-no-dialog = Dieses System hat keinen Dateidialog gezeigt. Unter Linux muss xdg-desktop-portal oder zenity installiert sein. Man kann auch eine Datei oder einen Ordner auf das Fenster ziehen und ein Brett kopieren oder einfügen.
file-failed = Das hat nicht geklappt: { $cause }.
file-not-pasted = Das lässt sich nicht einfügen: { $cause }.
file-not-opened = { $file } lässt sich nicht öffnen: { $cause }.
file-saved = Gespeichert als { $file }
file-not-saved = { $file } lässt sich nicht speichern: { $cause }.
file-pasted = Eingefügt. „Zug zurück“ führt zur vorigen Partie.
file-pasted-with-notes = Eingefügt: { $notes }.
file-opened = Geöffnet. „Zug zurück“ führt zur vorigen Partie.
file-opened-with-notes = Geöffnet: { $notes }.
input-too-large = die Eingabe überschreitet die Grenze von 1 MiB
input-line-too-long = die Zeile überschreitet die Grenze von 1 MiB

## Game files. Their keys, such as "board", are always in English.

game-file-heading = eine Partiedatei muss mit "{ $heading } 1" beginnen
game-file-version = dieses Programm liest Partiedateien der Versionen 1 und 2, nicht { $version }
game-file-no-board = die Partie muss zuerst "board: 3x3" oder "board: 4x4x4" angeben
game-file-twice = { $key } kommt zweimal vor
game-file-unknown-key = { $key } ist weder board noch x, o, first, start oder moves
game-file-first-late = first muss vor start und den Zügen stehen
game-file-not-a-mark = { $text } ist weder X noch O
game-file-start-late = start muss vor den Zügen stehen
game-file-in-start = in start: { $error }
game-file-other-board =
    { $board ->
        [grid] start ist kein 3x3-Brett
       *[cube] start ist kein 4x4x4-Brett
    }
game-file-not-a-board = { $text } ist weder 3x3 noch 4x4x4
game-file-player = ein Spieler ist human, easy, medium, hard oder best, dann ein Name; hier steht { $text }
game-file-short-move = ein Zug braucht { $axes }
game-file-illegal = { $place } lässt sich nicht spielen: { $why }
game-file-line = Zeile { $number }: { $cause }
game-file-impossible = keine Partie führt zu diesem Brett: { $reason }
coordinates-too-many = das sind zu viele Zahlen: nötig sind nur { $axes }
coordinates-out-of-range =
    { $board ->
        [grid] es gibt keine { $axis } { $typed }: die { $axis } ist 0, 1 oder 2
       *[cube] es gibt keine { $axis } { $typed }: die { $axis } ist 0, 1, 2 oder 3
    }
coordinates-not-a-number =
    { $board ->
        [grid] { $typed } ist keine Zahl: die { $axis } ist 0, 1 oder 2
       *[cube] { $typed } ist keine Zahl: die { $axis } ist 0, 1, 2 oder 3
    }

## Why a text is not a board

read-found-items =
    { $count ->
        [one] { NUMBER($count) } Element
       *[other] { NUMBER($count) } Elemente
    }
read-found-rows = { $count } Zeilen zu je { $width }
read-found-rows-with-notes = { $count } Zeilen zu je { $width } ({ $notes })
read-other-began = laut Text hat { $other } begonnen und nicht { $first }
read-too-large = der Text überschreitet die Grenze von 1 MiB
read-no-board = es wurde kein Brett gefunden: nötig sind 9 oder 64 der Zeichen X, O und . in Leserichtung
read-wrong-size = der Text hat { $found }, aber ein Brett hat 9 Felder oder 64 Zellen
read-uneven-squares =
    { $found ->
        [one] Zeile { $row } (Textzeile { $line }) hat { NUMBER($found) } Feld statt 3
       *[other] Zeile { $row } (Textzeile { $line }) hat { NUMBER($found) } Felder statt 3
    }
read-uneven-items =
    { $found ->
        [one] Zeile { $row } (Textzeile { $line }) hat { NUMBER($found) } Element statt { $expected }
       *[other] Zeile { $row } (Textzeile { $line }) hat { NUMBER($found) } Elemente statt { $expected }
    }
read-ten-items = der Text hat zehn Elemente: Ist eines überzählig, stehen die übrigen vielleicht wie auf dem Ziffernblock; nötig sind nur die neun Felder in Leserichtung
read-several-boards = der Text hat mehrere Bretter (das zweite beginnt in Zeile { $line }): bitte nur eines auf einmal
read-not-a-mark = { $item } in { $place } ist kein Spielzeichen: erlaubt sind X, O und . für leer
read-changed = Zeile { $line } ändert womöglich das Brett: bitte nur das Brett angeben, so wie es am Ende ist
read-reordered = { $cause } in Zeile { $line } kann die Felder umordnen: bitte eine einzige Liste von Zeilen angeben
read-not-their-turn = laut Zeile { $line } ist { $mark } dran, aber { $mark } hat mehr Zeichen
read-turns-disagree = Zeile { $line } widerspricht dem Rest darin, wer dran ist
read-turn-unclear = Zeile { $line } kann bedeuten, dass O dran ist: bitte "X to move" oder "O to move" schreiben
read-beside-list = in Zeile { $list } steht eine Liste und in Zeile { $line } stehen Spielzeichen: bitte nur das Brett angeben
read-a-dictionary = ein Dictionary
read-found-thousands = Tausende von Zeichen
read-two-ways = das kann { $first } oder { $second } sein: bitte jede Brettzeile in eine Textzeile schreiben, mit einem Punkt für jede leere Stelle
read-labels-out-of-order = die Nummern sind nicht geordnet: die kleinste muss zuerst stehen
read-four-layers = es gibt vier Ebenen, aber nicht 64 Zellen
read-the-text = der Text
read-other-legend = Zeile { $number } nennt andere Zahlen als 1 für X, 2 oder -1 für O und 0 für leer
read-moves-not-board = laut Zeile { $number } sind diese Zahlen Züge und kein Brett
read-two-blanks = { $sign } in { $place } ist kein Spielzeichen und nicht das einzige Zeichen für leer: bitte einen Punkt für jede leere Stelle schreiben
read-blank-or-frame = { $sign } in { $place } kann eine leere Stelle oder ein Rahmen sein: bitte einen Punkt für jede leere Stelle schreiben
read-two-numbers-for-o = 2 und -1 kommen beide vor: bitte nur eines davon für O verwenden
read-zero-beside-blanks = 0 steht neben anderen Zeichen für leer und könnte ein Spieler sein: bitte X und O verwenden
read-zero-unclear = 0 (null) kann hier O oder leer heißen: bitte den Buchstaben O verwenden und . für leer

## How a board was read

note-many-words-skipped = Wörter in Zeile { $lines } und weiteren übersprungen
note-words-skipped = Wörter in Zeile { $lines } übersprungen
note-margins-skipped = leere Zeilen oder Spalten neben dem Brett übersprungen
note-spaces = Leerzeichen als leere Felder gelesen
note-side-by-side = die vier Blöcke nebeneinander als Ebenen 0 bis 3 gelesen
note-layer-a-row = jede Zeile mit 16 als eine Ebene gelesen
note-o-must-have-begun = O muss begonnen haben
note-o-began = laut Zeile { $line } hat O begonnen
note-read-as-empty = { $sign } als leer gelesen
note-numbers-empty = Zahlen als leere Stellen gelesen
note-minus-one = 1 als X gelesen, -1 als O, 0 als leer
note-two = 1 als X gelesen, 2 als O, 0 als leer
note-zero-as-o = 0 (null) als O gelesen
note-zero-as-empty = 0 (null) als leer gelesen
note-prompt-and-answer = die Frage in Zeile { $number } und ihre Antwort übersprungen
note-prompt = die Frage in Zeile { $number } übersprungen

## The data folder

store-too-large = { $name } wird als { $copy } aufbewahrt, denn { $cause }.
store-only-latest = Nur die neuesten Partien daraus werden aufgeführt und gezählt.
store-kept = Diese Datei wird als { $copy } aufbewahrt
store-about = { $name }: { $cause }
store-not-a-file = das ist keine gewöhnliche Datei
store-read-only = die Datei ist schreibgeschützt
store-link-loop = die Verknüpfungen führen im Kreis
store-over-limit = die Datei überschreitet die Grenze von { $limit } MiB
store-missing = { $file } fehlt.
store-unreadable = { $file } ließ sich nicht lesen: { $cause }. Die Datei bleibt, wie sie ist.
store-damaged = { $file } ist beschädigt ({ $cause }).
store-newer = { $file } stammt aus einer neueren Version des Spiels (Format { $newer }).
store-foreign = { $file } ist keine Datei dieses Spiels.
store-partly-damaged = Ein Teil von { $file } ist beschädigt. Nur dies beginnt neu: { $parts }.
store-state-older = { $state } ist älter als { $games }. Jede gespeicherte Partie ist da, aber die Namen, die Einstellungen, die Rätsel und MENACE können auf einem früheren Stand sein.
store-games-short =
    { $count ->
        [one] { $games } wurde gekürzt oder durch eine ältere Kopie ersetzt. Die Datei enthält { NUMBER($count) } Partie, vorher waren es { $before }. Diese und die laufenden Partien bleiben erhalten, aber ein Spielstand kann niedriger sein.
       *[other] { $games } wurde gekürzt oder durch eine ältere Kopie ersetzt. Die Datei enthält { NUMBER($count) } Partien, vorher waren es { $before }. Diese und die laufenden Partien bleiben erhalten, aber ein Spielstand kann niedriger sein.
    }
store-was-unreadable = die Datei ließ sich beim Start des Spiels nicht lesen
store-other-window = ein anderes Fenster des Spiels ist offen und nutzt die Daten
store-no-folder = es gibt keinen Datenordner; bitte TICTACTOE_DATA_DIR setzen
store-reset-failed = Das Zurücksetzen ist unvollständig, und Namen können noch gespeichert sein: { $cause }. Beheben Sie das und drücken Sie erneut „Zurücksetzen“.
store-cannot-save = Du kannst weiterspielen, aber das Spiel kann nicht speichern: { $cause }.
store-only-games = Deine Partien sind da, aber die Namen, die Einstellungen, die Rätsel und MENACE beginnen neu.
stored-no-id = eine Partie hat keine Kennung
store-games-taken =
    { $count ->
        [one] Etwas anderes hat { NUMBER($count) } Partie aus { $games } entfernt. Dieses Fenster hat seine Partien erneut gespeichert.
       *[other] Etwas anderes hat { NUMBER($count) } Partien aus { $games } entfernt. Dieses Fenster hat seine Partien erneut gespeichert.
    }
store-damaged-line =
    { $count ->
        [one] Zeile { $number } von { $games } ist beschädigt ({ $cause }). Insgesamt ließ sich { NUMBER($count) } Partie nicht lesen.
       *[other] Zeile { $number } von { $games } ist beschädigt ({ $cause }). Insgesamt ließen sich { NUMBER($count) } Partien nicht lesen.
    }
store-replaced = Etwas anderes hat { $state } ersetzt. Stattdessen wird der Stand dieses Fensters gespeichert.
stored-no-start = eine Partie hat kein Anfangsbrett
stored-illegal-move = Zug { $number } ist nicht erlaubt
stored-past-the-end = eine Partie steht hinter ihrem letzten Zug
stored-other-board =
    { $board ->
        [grid] sie ist nicht auf 3x3
       *[cube] sie ist nicht auf 4x4x4
    }
store-more-games = mehr
damage-all = alles
damage-game =
    { $board ->
        [grid] eine Partie auf 3x3 ({ $cause })
       *[cube] eine Partie auf 4x4x4 ({ $cause })
    }
damage-more = Weiteres
