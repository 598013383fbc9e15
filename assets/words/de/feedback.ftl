### What a student is told about their program. It speaks to somebody of fourteen, and a next step
### points the way without writing the answer.

## The frame of the feedback. In feedback-fault, $title is one of the fault-* below.

feedback-empty = Die Abgabe ist leer.
feedback-imported = Dieses Ergebnis wurde nur als Text gespeichert. Drücken Sie „Ausgabe“, um das Feedback zu lesen, oder bewerten Sie das Programm erneut, um seine Fehler durchzugehen.
feedback-works = Das funktioniert: { $subjects }.
feedback-also = Außerdem: Es { $faults }.
feedback-no-fault = Wir haben keinen Fehler gefunden. Gut gemacht!
feedback-fault = Das Programm { $title }.
feedback-to-see = Um das zu sehen, gib nacheinander ein: { $typed }
feedback-next-step = Nächster Schritt: { $advice }
feedback-printed = Ausgegeben wurde:
feedback-output = Seine Ausgabe:
feedback-pass = Es wurde kein Fehler gefunden.
feedback-unsure = Das ließ sich nicht feststellen.
feedback-out-of-reach = Nicht vollständig geprüft, was keine Punkte kostet.
feedback-centre = die Mitte
points-suggested = Vorschlag: { $points } von { $full } Punkten
points-given = { $points } von { $full } Punkten
feedback-by-eye = { $thing }: { $points }
feedback-comment = Von deiner Lehrkraft: { $comment }
points-none = es gibt keinen Punktevorschlag, also muss eine Lehrkraft es ansehen
was-confined = Die Bewertung lief abgeschottet.
was-not-confined = Die Bewertung lief nicht abgeschottet.
summary-fault = { $check }: Es { $title }. Eingabe: { $typed }
summary-unsure = { $check }: unklar. { $doubt }
result-pass = bestanden
result-fail = Fehler
status-unsure = unklar
status-graded = bewertet
status-no-game = kein Spiel
typed-enter = nur Enter
typed-then = { $first } dann { $second }
error-at-line = In { $file }, Zeile { $line }:
error-in-file = In { $file }:

## The checks. In English, check-name-* is also the name of the check in a rubric.

check-name-board = Brett
check-name-turns = Zugfolge
check-name-taken = besetzt
check-name-range = Bereich
check-name-text = Text
check-name-lines = Reihen
check-name-false-win = falscher Sieg
check-name-last-move-win = letzter Zug
check-name-tie = Unentschieden
check-name-announces = Ergebnis
check-name-stops = Ende
subject-board = das Brett zeichnen
subject-turns = abwechselnd ziehen
subject-taken = ein besetztes Feld ablehnen
subject-range = eine falsche Zahl ablehnen
subject-text = Buchstaben ablehnen
subject-lines = alle acht Reihen
subject-false-win = keine falschen Siege
subject-last-move-win = ein Sieg im letzten Zug
subject-tie = Unentschieden
subject-announces = das Ergebnis nennen
subject-stops = am Ende aufhören

## Faults. Each fault-* has the program as its subject, and the next-* after it is its next step.

fault-other-mode = hat einen weiteren Modus, und der { $title }
next-after-refusal = Es funktioniert, wenn jeder Zug gültig ist. Lies deinen Code ab der Stelle, an der er einen Zug ablehnt. Zählt er das als Zug, oder überspringt er einen Schritt?
fault-after-refusal = { $title }, wenn vorher ein Zug abgelehnt wurde
fault-does-not-compile = lässt sich nicht kompilieren
fault-never-asks = endet, ohne nach einem Zug zu fragen
next-never-asks = Welche Zeile startet das Spiel? Eine Funktion tut nichts, bis sie aufgerufen wird.
fault-before-asking = { $deed }, bevor es etwas fragt
fault-missing-int = stürzt beim ersten Zug ab, weil es Text als Zahl verwendet
next-missing-int = Was jemand eingibt, ist immer Text, sogar eine 5. Finde die Stelle, an der es als Zahl verwendet wird.
fault-before-the-end = { $deed }, bevor eine Partie vorbei ist
fault-takes-no-move = bringt keinen Zug aufs Brett
next-takes-no-move = Gib den Zug gleich nach dem Einlesen aus. Ist er Text oder eine Zahl, und wo wird er gespeichert?
fault-no-sign-of-a-game = lässt kein Spiel erkennen
next-no-sign-of-a-game = Ist das die richtige Datei? Wenn ja, beginne mit einem leeren Brett und gib es aus.
fault-no-turn-loop = hat keine Schleife für die Züge und endet daher zu früh
next-no-turn-loop = Welche Schritte ergeben einen Zug? Wiederhole sie, bis die Partie vorbei ist.
fault-mid-game = { $deed }, mitten in einer Partie
fault-crashes-at-end = stürzt am Ende einer Partie ab
fault-shared-rows = setzt einen Zug in drei Felder
next-shared-rows = Sieh dir an, wie das Brett angelegt wird. Enthält es drei Zeilen oder dreimal dieselbe?
fault-move-not-shown = zeigt nicht jeden Zug
next-move-not-shown = Finde die Stelle, an der das Brett gezeichnet wird. Geschieht das nach jedem Zug, bei beiden Spielern?
fault-move-misplaced = verliert den Zug auf einem der Felder
next-move-misplaced = Verfolge dieses Feld von der Eingabe zum Brett und vom Brett zum Bildschirm.
fault-no-grid-lines = zeichnet keine Linien zwischen den Feldern
next-no-grid-lines = Zeichne das Brett auf Papier, Zeichen für Zeichen. Was steht zwischen zwei Feldern und zwischen zwei Zeilen?
fault-out-of-turn = lässt nicht abwechselnd ziehen
next-out-of-turn = Gib vor jedem Zug aus, wer dran ist. Wann ändert sich das?
fault-no-computer-move = lässt einen Zug des Computers aus
next-no-computer-move = Was tut der Computer, wenn das gewählte Feld besetzt ist?
fault-blanks-win = meldet einen Sieg zu früh, als wären drei leere Felder eine Reihe
next-blanks-win = Spiele deine Siegprüfung von Hand mit einem leeren Brett durch. Was antwortet sie, und warum?
fault-false-win = beendet die Partie ohne eine Reihe auf dem Brett
next-false-win = Zeichne die Felder jeder deiner Siegprüfungen. Liegen sie immer auf einer Geraden?
fault-late-win = bemerkt einen Sieg einen Zug zu spät
next-late-win = Wessen Zeichen prüfst du auf einen Sieg, und wer hat gerade gezogen?
fault-plays-on = macht nach dem Ende der Partie weiter
next-plays-on = Finde die Stelle, an der das Ergebnis ausgegeben wird. Was beendet dort die Schleife der Züge?
fault-win-called-tie = meldet einen Sieg als Unentschieden
next-win-called-tie = Finde für jedes Ergebnis die Zeile, die es ausgibt. Wann genau wird jede davon ausgeführt?
fault-wrong-winner = nennt den falschen Sieger
next-wrong-winner = Welche Seite hat gerade die Reihe vollendet, und welche nennt deine Meldung?
fault-no-result = sagt nicht, wer gewonnen hat
next-no-result = Deine Schleife endet zur richtigen Zeit. Was sollten die Spieler dann lesen?
fault-early-tie = beendet die Partie zu früh
next-early-tie = Wann ist eine Partie wirklich unentschieden? Vergleiche das mit deiner Prüfung und zähle die Durchläufe deiner Schleife.
fault-no-tie = meldet kein Unentschieden
next-no-tie = Woran kann dein Programm erkennen, dass das Brett voll ist, und was sollte es dann tun?
fault-tie-called-win = meldet ein Unentschieden als Sieg
next-tie-called-win = Eine Partie kann auf zwei Arten enden. Wird die Zeile, die den Sieger ausgibt, bei beiden ausgeführt?
fault-last-move-tie = meldet einen Sieg im letzten Zug als Unentschieden
next-last-move-tie = Der neunte Zug füllt das Brett und kann zugleich gewinnen. Was davon prüfst du zuerst?
fault-last-move-missed = übersieht einen Sieg im letzten Zug
next-last-move-missed = Läuft deine Siegprüfung auch noch nach dem neunten Zug?
fault-taken = kommt mit einem besetzten Feld nicht zurecht
next-taken = Was muss für ein Feld gelten, bevor ein Zeichen hineinkommt? Wer zieht, wenn es nicht gilt?
fault-out-of-range = kommt mit einer Zahl außerhalb des Bretts nicht zurecht
next-out-of-range = Was ist die kleinste und was die größte gültige Zahl? Prüfe beide, bevor du den Zug verwendest.
fault-text = kommt mit Buchstaben oder einer leeren Zeile nicht zurecht
next-text = Man kann alles Mögliche eingeben. Prüfe die Eingabe, bevor du sie als Zug verwendest.
fault-misses-all = bemerkt nie einen Sieg
fault-sees-only = erkennt nur { $lines }
fault-misses = übersieht { $lines }
next-one-player = Für einen Spieler funktioniert es. Was macht deine Prüfung beim anderen anders?
fault-for-player = { $title }, wenn { $player } zieht
next-one-line = Schreib die drei Felder dieser Reihe auf und vergleiche sie mit deiner Prüfung dafür.
next-many-lines = Es gibt acht Wege zu gewinnen. Schreib sie auf und suche für jeden die Prüfung in deinem Code.
next-read-the-error = Lies die Fehlermeldung. Sieh dir die genannte Zeile und die davor an. Was hast du dort gemeint?
next-endless-loop = Eine deiner Schleifen endet nie. Was müsste sich ändern, damit sie aufhört?

## What should have happened

rule-taken = Dieses Feld ist besetzt, also sollte { $mover } erneut gefragt werden.
rule-no-square = Das ist kein Feld, also sollte { $mover } erneut gefragt werden.
rule-own-square = Jeder Zug sollte auf seinem eigenen Feld erscheinen.
rule-grid-lines = Ein Brett hat Linien zwischen seinen Feldern.
rule-turns = X und O machen abwechselnd je einen Zug.
rule-win = { $winner } hat { $lines }, also gewinnt { $winner }.
rule-tie = Das Brett ist voll und hat keine Reihe, also ist es unentschieden.
rule-goes-on = Noch hat niemand eine Reihe, also sollte { $mover } ziehen.
story-deed = Das Programm { $deed }.
story-false-line = Es zählt { $squares } als Reihe.
story-no-cost = Das scheint von einem anderen Fehler zu kommen und kostet nichts zusätzlich.

## What the program did, with the program as the subject

deed-shared-rows = hat eine Zeile, die für alle drei steht
deed-move-not-shown = zeigt den Zug nicht
deed-move-misplaced = zeigt den letzten Zug nicht auf seinem Feld
deed-no-grid-lines = zeigt die Felder ohne Linien dazwischen
deed-out-of-turn = lässt eine Seite zweimal hintereinander oder auf ein besetztes Feld ziehen
deed-no-computer-move = macht keinen Zug für den Computer
deed-no-result = beendet die Partie ohne Ergebnis
deed-says = sagt { $quotes }
deed-says-and = sagt { $quotes } und { $deed }
deed-asks-player = fragt { $player } nach einem Zug
deed-asks = fragt nach einem Zug
deed-ends-game = beendet die Partie
deed-ends-game-late = nimmt noch einen Zug an, bevor es die Partie beendet
deed-exits = beendet sich
deed-crashes = stürzt ab
deed-floods = gibt endlos Text aus
deed-hangs = antwortet nicht mehr
deed-moves-for-computer = lässt den Computer ziehen
deed-plays-last-square = setzt auf das letzte Feld
deed-overwrites = überschreibt ein Zeichen
deed-takes-as-move = nimmt die Eingabe als Zug an
deed-passes-turn = lässt die andere Seite ziehen
deed-takes-no-more-moves = nimmt keinen Zug mehr an

## What could not be told. In doubt-*, $case is one of the untested-*.

doubt-not-repeated = Einmal geschah nach { $typed } dies: Es { $deed }. Das ließ sich nicht wiederholen.
doubt-lost = Nach einem ungültigen Zug konnten wir der Partie nicht folgen.
doubt-names-loser = Es nennt den Verlierer, mit Worten, die wir nicht lesen können: { $line }
doubt-other-fault = Wegen eines anderen Fehlers kamen die Partien nicht so weit.
doubt-computer = In den Partien gegen seinen Computer kam dies nicht vor: { $case }.
doubt-not-followed = Wir konnten nicht jeder Partie auf dem Bildschirm folgen und haben dies nicht gesehen: { $case }.
untested-any-win = irgendein Sieg von { $player }
untested-lines = ein Sieg von { $player } durch { $lines }
untested-or = { $first } oder { $second }
untested-sets =
    { $count ->
        [one] { NUMBER($count) } Gruppe aus drei Feldern
       *[other] { NUMBER($count) } Gruppen aus drei Feldern
    }
untested-last-move = ein Sieg im neunten Zug
untested-tie = ein Unentschieden
untested-noticed-win = ein Sieg, den es bemerkt
untested-third-move = ein dritter Zug

## Notes

note-played-computer = Gegen seinen Computer gespielt.
note-played-computer-after = Gegen seinen Computer gespielt, nach der Eingabe { $answers }.
note-played-people = Zu zweit gespielt.
note-played-people-after = Zu zweit gespielt, nach der Eingabe { $answers }.
note-top-left = Die Eingabe für das Feld oben links ist { $typed }.
note-main-file = Ausgeführt wurde die Datei { $name }.
note-attempt = Bewertet wurde der letzte Versuch: { $attempt }.
note-flush = Es verlässt sich darauf, dass ein Aufruf wie fflush(stdin) Eingaben verwirft, was nur manche Systeme tun. Es wurde wie auf einem solchen bewertet.
note-python-2 = Es ist für Python 2 geschrieben und wurde zum Bewerten nach Python 3 übersetzt.
computer-beaten = Wir haben seinen Computer geschlagen, was keine Punkte kostet. Eingabe: { $typed }
computer-unbeaten =
    { $games ->
        [one] Wir haben seinen Computer in { NUMBER($games) } Partie nicht geschlagen. Das beweist nicht, dass es niemand kann.
       *[other] Wir haben seinen Computer in { NUMBER($games) } Partien nicht geschlagen. Das beweist nicht, dass es niemand kann.
    }
computer-unbeaten-after =
    { $games ->
        [one] Wir haben seinen Computer nach der Eingabe { $answers } in { NUMBER($games) } Partie nicht geschlagen. Das beweist nicht, dass es niemand kann.
       *[other] Wir haben seinen Computer nach der Eingabe { $answers } in { NUMBER($games) } Partien nicht geschlagen. Das beweist nicht, dass es niemand kann.
    }

## Why a program got no points

unsure-files-changed = Seine Dateien haben sich nach Beginn der Bewertung geändert. Es muss erneut bewertet werden.
unsure-no-code = Es enthält kein Python, Java, C, C++ oder JavaScript. Links und andere Archive als ZIP werden nicht geöffnet. Für eine andere Sprache lässt sich ihr Befehl angeben: tictactoe-cli grade -- BEFEHL
unsure-by-eye = Diese Aufgabe wird durch Lesen des Codes bewertet, daher wurde das Programm nicht ausgeführt.
unsure-panic = Im Bewertungsprogramm ist etwas schiefgegangen. Das liegt nicht an der Abgabe.
unsure-file-limit = Es wurde an der Grenze von 64 MiB für eine Datei gestoppt.
unsure-process-limit = Es wurde an der Grenze von 128 Prozessen und Threads gestoppt.
unsure-memory-limit = Es wurde an der Grenze von 1 GiB Arbeitsspeicher gestoppt.
unsure-aborted = Dieser Computer konnte es nicht starten oder nicht am Laufen halten.
unsure-no-scratch = Es wurde kein temporärer Ordner angelegt: { $cause }.
unsure-unreadable = Es ließ sich nicht lesen: { $cause }.
unsure-confined-command = (Ohne --unconfined kann ein Befehl nur lesen, was er nennt, und den aktuellen Ordner, außer es ist der persönliche Ordner. Er kann kein Programm ausführen, das er gerade kompiliert hat.)
unsure-missing-parts = Vielleicht fehlen einige seiner Dateien. Sie müssen alle in einen eigenen Ordner, der dann bewertet wird.
unsure-many-files = Es hat viele Dateien, und wir haben keine Hauptdatei gefunden. Zum Bewerten muss sie angegeben werden.
unsure-window = Es öffnet ein Fenster. Nur Konsolenprogramme können gespielt werden.
unsure-python-2 = Es ist für Python 2 geschrieben. Dieser Computer hat Python 3 und konnte es nicht getreu übersetzen.
unsure-notebook = Von oben nach unten ausgeführt ergeben seine Zellen kein funktionierendes Spiel. Vielleicht brauchen sie eine andere Reihenfolge.
unsure-never-asks = Es fragt nie nach einer Eingabe.
unsure-cube = Es scheint ein 4x4x4-Spiel zu sein, das der Lehrkraft überlassen bleibt.
unsure-colours = Beide Seiten scheinen dasselbe Zeichen zu haben. Vielleicht unterscheiden sie sich nur in der Farbe.
unsure-no-protocol = Wir haben keinen Weg gefunden, einen Zug auf sein Brett zu bringen. Die ersten Antworten und die Form eines Zuges lassen sich in einem Bewertungsschema angeben.
unsure-stopped = Die Bewertung wurde gestoppt.
unsure-too-slow = Es war zu langsam, um in der erlaubten Zeit bewertet zu werden.
unsure-cannot-start = Es ließ sich nicht starten: { $cause }
unsure-pause = Es machte eine Pause, wo wir dachten, es warte auf eine Eingabe.
unsure-confinement = Es wurde von der Abschottung gestoppt, die nur seine eigenen Dateien und kein Netzwerk erlaubt: { $line }
unsure-refused = Dieser Computer hat ihm eine Datei oder das Netzwerk verweigert: { $line }
unsure-limit = Es stieß an eine Grenze für Speicher, Dateien oder Prozesse: { $line }
unsure-newer-python = Es braucht vielleicht ein neueres Python, als dieser Computer hat.
unsure-maybe-confinement = Es wurde vielleicht von der Abschottung gestoppt, in dieser Zeile: { $line }
unsure-library = Es braucht eine Bibliothek oder eine Datei, die hier fehlt: { $line }
unsure-newer-java = Es braucht ein neueres Java, als dieser Computer hat.
unsure-newer-compiler = Es braucht einen neueren Compiler, als dieser Computer hat.
unsure-ended-early = Es endete, bevor es etwas fragte. Die Abschottung oder eine Grenze kann die Ursache sein.
unsure-hidden = Der Grund kann einen Namen enthalten. Schalten Sie „Namen verbergen“ aus, um ihn zu lesen.
tool-missing = Dieser Computer braucht { $title }, lauffähig in einer leeren Umgebung. Gesucht wurde: { $names }.
tool-python = ein Python 3
tool-node = ein Node.js
tool-java = ein Java-JDK
tool-c = einen C-Compiler
tool-cpp = einen C++-Compiler
copy-bad-notebook = das Notebook { $name } ist beschädigt
copy-not-plain = das ist keine gewöhnliche Datei
copy-too-large = es überschreitet die Grenze von 2.000 Dateien oder 32 MiB
command-not-found = es wurde kein Programm { $name } gefunden.
needs-launcher = zum Bewerten muss tictactoe-cli.exe im selben Ordner wie das Spiel liegen
needs-windows-10 = zum Bewerten ist Windows 10, Version 1809, oder neuer nötig

## The main finding, in a row of the class and as a comment in the gradebook

finding-no-fault = Kein Fehler gefunden
finding-unbeaten = Kein Fehler gefunden, und sein Computer wurde nicht geschlagen
finding-empty = Enthält keinen Code
finding-by-eye = Durch Lesen bewertet
finding-window = Öffnet ein Fenster
finding-not-played = Ließ sich nicht spielen
finding-doubt = Eine Prüfung ist unklar
