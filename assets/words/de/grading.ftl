### What a teacher reads while grading, in the window and in the terminal.

## The Grade page

grade-refused = Nichts wurde ausgeführt: { $cause }.
grade-reading = Wird gelesen…
grade-hide-names = Namen verbergen
grade-progress = { $done } von { $all } fertig
grade-welcome =
    Ziehen Sie die ZIP-Datei Ihrer Lernplattform hierher, oder einen Ordner mit einer Datei oder einem Ordner pro Person: Tic-Tac-Toe für die Konsole in Python, Java, C, C++ oder JavaScript.

    Jedes Programm wird gespielt, wie es ist, und erhält einen Punktevorschlag. Sie sehen die Vorschläge durch und füllen dann Ihre Notenliste aus.

    Um ein eigenes Programm zu prüfen, wählen Sie seine Datei.
grade-choose-folder = Ordner wählen
grade-again = Alle neu bewerten
grade-next = Nächste Abgabe
grade-next-to-decide = Nächste offene
grade-late-work = Laden Sie die Aufgabe erneut herunter und wählen Sie sie aus oder ziehen Sie sie hierher. Nur neue und geänderte Abgaben werden ausgeführt, und Ihre Punkte und Kommentare bleiben.
grade-export-title = Wählen Sie den Notenexport Ihrer Lernplattform
grade-which-column = Welche Spalte soll ausgefüllt werden?
grade-which-assignment = Welche Aufgabe soll bewertet werden?
grade-saved = Gespeichert
grade-nothing-new = Nichts Neues
grade-all-graded = Alle diese Abgaben haben schon ihr Ergebnis, daher wurde nichts ausgeführt.
grade-busy = Es werden gerade Programme bewertet. Warten Sie, oder drücken Sie zuerst „Stopp“.
grade-sentence = { CAPITAL($clause) }.
grade-code-not-kept = zu diesem Ergebnis gibt es keine Kopie des Codes; wählen Sie die Programme erneut, um eine hinzuzufügen
grade-hidden-problem = Das hat nicht geklappt oder sollte geprüft werden. Die Ursache kann einen Namen enthalten und wird nicht gezeigt, solange Namen verborgen sind.
grade-hidden-remarks = Einige Abgaben sollten Sie sich ansehen. Schalten Sie „Namen verbergen“ aus und wiederholen Sie dies, um zu sehen, welche.
grade-save = Ergebnisse speichern
grade-choose-file = ZIP oder Datei wählen
grade-choose-another = Anderes wählen
grade-earlier = Frühere Klassen
grade-other-classes = Andere Klassen
grade-fill-gradebook = Notenliste ausfüllen
grade-save-feedback = Feedback speichern
grade-add-late = Nachreichungen
grade-run-again = Erneut ausführen
grade-open-question = Gespeicherte Ergebnisse öffnen?
grade-run-anyway = Trotzdem ausführen
grade-replaces = Die angezeigten Ergebnisse werden ersetzt.
grade-run-count =
    { $programs ->
        [one] { NUMBER($programs) } Programm ausführen?
       *[other] { NUMBER($programs) } Programme ausführen?
    }
grade-run-one = { $name } ausführen?
grade-not-confined = Die Abschottung greift auf diesem Computer nicht.
grade-caution = Fahren Sie nur mit Code fort, den Sie auch selbst ausführen würden.
grade-unknown-names = Im Schema genannt, aber nicht in der Klasse: { $names }.
rubric-title = Bewertungsschema
rubric-stored = Wie bisher
rubric-choose = Anderes Schema
lab-python = Python-Aufgabe
lab-java = Java-Aufgabe
lab-mouse = Maus-Aufgabe
grade-skips = Die Ergebnisse in { $names } werden übersprungen.
grade-stores = Jedes Ergebnis wird im Ordner { $folder } gespeichert.
grade-language = Sprache des Feedbacks
detail-unsure = Das blieb unklar: { $subject }
detail-how-played = So wurde es gespielt
detail-we-won = Wir haben seinen Computer geschlagen
detail-typed = Eingabe: { $typed }
detail-checks = Prüfungen
detail-passes = ✓ { $subject }
detail-fails = ✗ { $subject }
detail-not-known = ? { $subject }

## Confinement

confinement-test-failed = Unser Testprogramm hat nicht funktioniert.
confinement-promise = Jedes Programm läuft abgeschottet: Es erhält eine Kopie seiner Dateien und erreicht weder Ihre Dateien noch das Netzwerk.
gap-command = Der Befehl könnte { $deeds }
gap-programs = Programme in { $languages } könnten { $deeds }
gap-read = Ihre Dateien lesen
gap-change = Ihre Dateien ändern oder löschen
gap-network = das Netzwerk nutzen
gap-open = { $clause }.
gap-no-sandbox = { $clause }, da die Sandbox nicht funktioniert: { $cause }

## Causes of a refusal, which follow a colon. In rubric-other, $detail is the parser's English.

class-refused = { $path } lässt sich nicht bewerten: { $cause }
class-is-results = darin liegen Ergebnisse; geben Sie die Programme selbst an
class-too-large = darin liegen mehr als die erlaubten 1.000 Abgaben
class-empty = darin liegen keine Abgaben
class-several-rubrics = darin liegen mehrere Schemata, { $names }; behalten Sie eines oder geben Sie es mit --rubric an
class-stopped = der Vorgang wurde gestoppt
download-no-file = es wurde keine Datei abgegeben; vielleicht steht auf der Lernplattform ein Text oder Link
class-no-assignment = darin gibt es keine Aufgabe namens { $name }
archive-too-large = entpackt überschreitet es die Grenze von 20.000 Dateien oder 1 GiB
archive-too-deep = eine Datei darin liegt mehr als { NUMBER($folders) } Ordner tief
archive-nested = es enthält ZIP-Dateien in ZIP-Dateien, über die Grenze von zwei hinaus
archive-escapes = der Pfad der Datei { $name } führt aus der ZIP-Datei hinaus
archive-password = die ZIP-Datei braucht ein Passwort
archive-damaged = die ZIP-Datei ist beschädigt, unvollständig oder ungewöhnlich gepackt; laden Sie sie erneut herunter oder entpacken Sie sie selbst
rubric-refused = das Schema { $path }: { $cause }
rubric-line = Zeile { $line }, `{ $quote }`: { $cause }
rubric-not-toml = Zeile { $line }, `{ $quote }`: { $cause }; schreiben Sie jede Zeile wie `{ $example }`
rubric-too-many-points = `no_game` und `empty` dürfen nicht größer sein als der erste Wert von `points`
rubric-whole-class = eine Klasse hat nur ein Bewertungsschema. Um es zu ändern, drücken Sie „Die ganze Klasse“ und dann „Alle neu bewerten“
rubric-two-groups = `{ $check }` steht in zwei Gruppen von `together`
rubric-by-eye = `by_eye` nimmt bis zu { NUMBER($things) } Einträge, jeden mit einem Namen aus 1 bis { NUMBER($letters) } Zeichen
rubric-unknown-key = es gibt keinen Schlüssel { $name }; möglich sind { $known }
rubric-unknown-check = es gibt keine Prüfung { $name }; möglich sind { $known }
rubric-other = { $detail }
rubric-bad-scale = nennen Sie die Punkte für keinen Fehler, einen Fehler und so weiter, etwa { $example }
rubric-bad-move = ein Zug hat einen Platzhalter mit neun Möglichkeiten oder zwei mit drei, etwa { $examples } oder { $last }
rubric-bad-points = Punkte sind eine Zahl von 0 bis 1000000

## Stored results

results-not-whole = { $folder } ist kein vollständiger Ergebnisordner
results-not-opened = { $folder } lässt sich nicht öffnen: { $cause }
results-not-stored = Die Ergebnisse lassen sich nicht in ihrem Ordner speichern: { $cause }. Drücken Sie nach der Bewertung „Ergebnisse speichern“, um einen anderen Ort zu wählen.
results-not-written = Das ließ sich nicht schreiben: { $cause }.
results-save-title = Wählen Sie den Ort für den Ordner { $name }
results-alias = Programm { $number }
results-need-rubric = die Ergebnisse dort gehen bis { $full } Punkte, daher wird ihr Schema gebraucht
results-damaged =
    { $count ->
        [one] { $record } hat { NUMBER($count) } beschädigte Zeile. Diese Bewertungen wurden ohne Einzelheiten aus den Dateien der jeweiligen Person gelesen. Bewerten Sie fehlende erneut.
       *[other] { $record } hat { NUMBER($count) } beschädigte Zeilen. Diese Bewertungen wurden ohne Einzelheiten aus den Dateien der jeweiligen Person gelesen. Bewerten Sie fehlende erneut.
    }
results-not-replaced =
    { $count ->
        [one] { NUMBER($count) } Programm ließ sich diesmal nicht spielen. Der Code ist unverändert, daher bleibt das frühere Ergebnis.
       *[other] { NUMBER($count) } Programme ließen sich diesmal nicht spielen. Der Code ist unverändert, daher bleiben die früheren Ergebnisse.
    }
results-later-work-stays = Für diese Personen ist eine spätere Abgabe gespeichert, und sie bleibt: { $names }. Um zur früheren zurückzukehren, fügen Sie nur die Datei oder den Ordner dieser Person hinzu.
results-alongside =
    { $count ->
        [one] Sie haben vielleicht { NUMBER($count) } Datei in den Ergebnissen geändert oder geöffnet, daher wurde dort nichts überschrieben. Die neuesten Ergebnisse liegen daneben, als { $names }.
       *[other] Sie haben vielleicht { NUMBER($count) } Dateien in den Ergebnissen geändert oder geöffnet, daher wurde dort nichts überschrieben. Die neuesten Ergebnisse liegen daneben, als { $names }.
    }
results-unreadable = der Ordner lässt sich nicht lesen
results-newer = { $record } darin stammt aus einer neueren Version des Spiels (Format { $newer })
results-foreign = { $record } darin beginnt nicht wie eine Aufzeichnung von Ergebnissen
results-not-translated = Nicht das ganze gespeicherte Feedback ließ sich in dieser Sprache schreiben: { $cause }. Die Bewertungen sind unverändert.

## The terminal

cli-not-confined =
    nichts wurde ausgeführt, weil die Abschottung auf diesem Computer nicht greift.
    { $gaps }
    Um trotzdem zu bewerten, fügen Sie --unconfined hinzu. Dann { $danger }
cli-stopped-and-saved =
    { $count ->
        [one] die Bewertung wurde gestoppt; { NUMBER($count) } Programm ist fertig und gespeichert
       *[other] die Bewertung wurde gestoppt; { NUMBER($count) } Programme sind fertig und gespeichert
    }
cli-stopped =
    { $count ->
        [one] die Bewertung wurde gestoppt; { NUMBER($count) } Programm ist fertig
       *[other] die Bewertung wurde gestoppt; { NUMBER($count) } Programme sind fertig
    }
cli-out-has-programs = darin liegen Programme; geben Sie einen Ordner nur für die Ergebnisse an
cli-cannot-save = die Ergebnisse lassen sich nicht in { $folder } speichern: { $cause }
cli-danger = kann ein Programm alles lesen, ändern oder senden, was auch Sie können. Bewerten Sie nur Code, den Sie auch selbst ausführen würden.
cli-unconfined = mit --unconfined { $danger }
cli-rubric = verwendet wird das Schema { $file }
cli-stored-rubric = verwendet wird das Schema der gespeicherten Ergebnisse
cli-which-assignment =
    der Download enthält mehrere Aufgaben. Fügen Sie --assignment mit einer davon hinzu:
    { $names }
cli-which-column =
    aus der Notenliste geht nicht hervor, welche Spalte auszufüllen ist. Fügen Sie --column mit einer davon hinzu:
    { $names }
cli-skips = die Ergebnisse in { $names } werden übersprungen
cli-unknown-names =
    { $count ->
        [one] das Schema nennt { NUMBER($count) } Programm, das hier fehlt, etwa { $name }
       *[other] das Schema nennt { NUMBER($count) } Programme, die hier fehlen, etwa { $name }
    }

## The gradebook and the feedback. What follows gradebook-refused is its cause.

gradebook-filled =
    { $count ->
        [one] { NUMBER($count) } Bewertung wurde unter { $heading } eingetragen, von höchstens { $maximum }.
       *[other] { NUMBER($count) } Bewertungen wurden unter { $heading } eingetragen, von höchstens { $maximum }.
    }
gradebook-filled-unscaled =
    { $count ->
        [one] { NUMBER($count) } Bewertung wurde unter { $heading } eingetragen. Die Datei nennt kein Maximum, daher gelten die Punkte des Schemas, von höchstens { $maximum }.
       *[other] { NUMBER($count) } Bewertungen wurden unter { $heading } eingetragen. Die Datei nennt kein Maximum, daher gelten die Punkte des Schemas, von höchstens { $maximum }.
    }
gradebook-saved = Laden Sie diese Datei auf Ihre Lernplattform hoch: { $file }
gradebook-undecided = Unverändert, bis Sie entscheiden: { $names }
gradebook-unmatched = Keiner Zeile zugeordnet und daher ausgelassen: { $names }
gradebook-no-work = In der Notenliste, aber hier ohne Abgabe: { $names }
gradebook-excused = Befreit und daher unverändert: { $names }
gradebook-replaced = Hatten eine andere Bewertung, die ersetzt wurde: { $names }
gradebook-changed-code = Der Code hat sich nach Ihrer Entscheidung geändert: { $names }
feedback-saved = Das Feedback für jede Person liegt unter ihrem Namen in diesem Ordner: { $folder }
feedback-undecided =
    { $count ->
        [one] { NUMBER($count) } Person hat noch keine Bewertung, und ihr Feedback sagt das.
       *[other] { NUMBER($count) } Personen haben noch keine Bewertung, und ihr Feedback sagt das.
    }
feedback-zip-saved = Laden Sie diese ZIP-Datei auf Ihre Lernplattform hoch: { $file }
feedback-not-in-zip = Für diese Personen hat die Plattform keine Datei, an die sich Feedback anhängen ließe, daher fehlen sie in der ZIP-Datei: { $names }
feedback-lacks-edits = Das Ergebnis hat sich geändert, nachdem Sie feedback.txt bearbeitet haben, daher fehlen Ihre Änderungen im Versand: { $names }
same-code = Gleicher Code wie { $name }
same-code-and-more = Gleicher Code wie { $name } und { NUMBER($count) } weitere
gradebook-refused = { $file } lässt sich nicht ausfüllen: { $cause }
gradebook-no-ids = diese Klasse hat keine Kennungen aus Canvas, Moodle, Blackboard oder Schoology zum Zuordnen; übertragen Sie die Punkte aus grades.csv in ihren Ergebnissen
gradebook-workbook = das ist eine Arbeitsmappe; speichern Sie sie zuerst als CSV
gradebook-not-text = das ist keine CSV-Tabelle
gradebook-nobody = sie enthält keine Kennung aus dieser Klasse; exportieren Sie die Bewertungen dieser Aufgabe aus { $site }
gradebook-two-id-columns = sowohl { $first } als auch { $second } enthalten Kennungen dieser Klasse; löschen Sie die falsche Spalte
gradebook-id-twice = zwei Zeilen haben die Kennung { $id }; löschen Sie eine
gradebook-no-column = sie hat keine Spalte für Bewertungen; legen Sie die Aufgabe auf der Plattform an und exportieren Sie erneut
gradebook-not-points = die Spalte { $heading } nimmt keine Punkte an; stellen Sie sie auf der Plattform auf Punkte um und exportieren Sie erneut
gradebook-heading-twice = mehrere Spalten heißen { $heading }: { $headings }
gradebook-unknown-heading = keine Bewertungsspalte heißt { $heading }; es gibt diese: { $headings }
gradebook-bad-maximum = ihr Maximum { $maximum } ist keine eindeutige Zahl über 0

## The question before a run

grade-runs-nothing = Mit diesem Schema wird kein Programm ausgeführt. Sie bewerten jedes durch Lesen.
grade-assignment = Der Download enthält mehrere Aufgaben. Bewertet wird diese: { $name }.
grade-without-assignment = Diese Personen haben darin nichts abgegeben: { $names }
grade-added = Neu in dieser Klasse: { $names }.
grade-by-reading = Durch Lesen des Codes bewerten?
grade-changed = Der Code von { $names } hat sich seit der Bewertung geändert.
grade-more-names = { NUMBER($count) } weitere

## The list, and the summary

grade-summary = Die ganze Klasse
grade-decided = { $done } von { $all } bewertet.
grade-kept = Alles gespeichert.
grade-not-kept = Nicht gespeichert.
list-row = { $name }: Punkte { $points }. { $remarks }
list-row-without-points = { $name }: { $remarks }
list-waiting = Wartet
list-not-run = Nicht ausgeführt
list-late = Verspätet
list-needs-you = Zu entscheiden
list-your-points = Ihre Punkte
list-code-changed = Code seit Ihrer Bewertung geändert
summary-faults = Die häufigsten Fehler
summary-no-faults = Keine Prüfung ist fehlgeschlagen.
summary-no-game =
    { $count ->
        [one] { NUMBER($count) } Programm kommt nicht bis zu einer Partie.
       *[other] { NUMBER($count) } Programme kommen nicht bis zu einer Partie.
    }
summary-fault-count =
    { $count ->
        [one] { NUMBER($count) } Programm hat einen Fehler bei: { $subject }
       *[other] { NUMBER($count) } Programme haben einen Fehler bei: { $subject }
    }
summary-lesson = Lektion: { $title }
summary-unbeaten = Computer, die wir nicht geschlagen haben
summary-same-code = Gleicher Code
summary-same-code-note = In jeder Gruppe unterscheiden sich nur Leerraum und Kommentare. Das kostet keine Punkte.
summary-keys = Mit ↑ und ↓ blättern Sie durch die Klasse, mit Enter zur nächsten offenen Abgabe. Tippen Sie eine Zahl für die Punkte und C für einen Kommentar.

## One student's work, and the teacher's decision

work-fault = Fehler
work-code = Code
work-output = Ausgabe
work-try-it = Testen
work-feedback = Feedback
work-hidden = Code und Ausgabe können einen Namen enthalten und werden nicht gezeigt, solange Namen verborgen sind.
work-no-output = Die Ausgabe wird für jeden Fehler aufbewahrt. Drücken Sie „Testen“, um das Programm laufen zu sehen.
try-not-started = Das Programm läuft abgeschottet. Es kann den Namen der Person ausgeben, die es schrieb.
try-starting = Noch wurde nichts ausgegeben.
try-input = Eingabe, dann Enter
try-start = Starten
try-restart = Neu starten
try-enlarge = Vergrößern
try-ended = Das Programm ist beendet.
try-floods = Das Programm gab endlos Text aus und wurde daher gestoppt.
try-no-code = Hier gibt es keinen Code in einer Sprache, die wir kennen.
decision-points = Punkte
decision-comment = Kommentar
decision-no-suggestion = Max. { $full }, kein Vorschlag
decision-bad-points = Geben Sie eine Zahl von 0 bis { $full } ein
decision-by-eye = { $thing } ({ $points })
decision-total = Summe: { $points }
decision-all = Alle
decision-none = Keine
