### The Puzzles page and the worksheets. They speak to a child.

## The list of topics

topic-steps = { $done } von { $all }
topic-level = Stufe { $level } von { $levels }
topic-daily = Jeden Tag neu
topic-streak-solved =
    { $days ->
        [one] ✓ { NUMBER($days) } Tag in Folge
       *[other] ✓ { NUMBER($days) } Tage in Folge
    }
topic-streak =
    { $days ->
        [one] { NUMBER($days) } Tag in Folge
       *[other] { NUMBER($days) } Tage in Folge
    }
topic-to-try = { $count } offen
topic-today = Rätsel des Tages
topic-own-games = Deine Partien
topic-win = Gewinnen
topic-block = Blockieren
topic-fork = Gabel
topic-stop-a-fork = Gabel verhindern
topic-win-in-2 = Sieg in 2
topic-win-in-3 = Sieg in 3
topic-win-in-4-or-5 = Sieg in 4 oder 5
topic-long-chains = Lange Ketten
topic-defend = Verteidigen

## A puzzle. $solver is the mark of the player, and $other that of the opponent.

puzzle-start-again = Von vorn
puzzle-next-step = Nächster Schritt
puzzle-next = Nächstes Rätsel
puzzle-searching = Deine Partien werden durchsucht…
puzzle-none = Nichts verpasst
puzzle-none-advice = Wenn du in einer Partie einen Sieg verpasst oder nicht blockierst, kommt das hier als Rätsel wieder.
puzzle-origin = Das war Zug { $count } gegen { $opponent }.
puzzle-origin-with-time = Das war Zug { $count } gegen { $opponent } ({ $time }).
puzzle-hint-line = Sieh dir die markierte Reihe an. Noch einmal „Tipp“ zeigt den Zug.
puzzle-hint-place =
    { $board ->
        [grid] Setze auf das Feld mit dem Ring.
       *[cube] Setze auf die Zelle mit dem Ring.
    }
puzzle-finish-other = Gut. { $other } konnte nur eine Reihe blockieren. Vollende jetzt die andere.
puzzle-moves-left = Gut. { $other } musste blockieren. Du hast noch { $moves } Züge.
task-finish = Du bist { $solver }. Vollende eine Reihe.
task-fork = Du bist { $solver }. Baue eine Gabel: zwei Wege zum Sieg, die { $other } nicht beide blockieren kann.
task-two-threes = Du bist { $solver }. Mach zwei Dreier zugleich: { $other } kann nur einen blockieren.
task-chain =
    { $board ->
        [grid] Du bist { $solver }. Mach mit jedem Zug zwei in einer Reihe, damit { $other } keine Wahl hat.
       *[cube] Du bist { $solver }. Mach mit jedem Zug einen Dreier, damit { $other } keine Wahl hat.
    }
task-win =
    { $moves ->
        [one] { $solver } gewinnt in { NUMBER($moves) } Zug
       *[other] { $solver } gewinnt in { NUMBER($moves) } Zügen
    }
task-block = Du bist { $solver }, und { $other } vollendet gleich eine Reihe.
task-stop-fork = Du bist { $solver }, und { $other } baut gleich eine Gabel: zwei Wege zum Sieg.
task-stop-chain = Du bist { $solver }, und { $other } droht, mit einer Kette von Dreiern zu gewinnen.
task-defend = { $solver } muss { $other } aufhalten
solved-new-day = Ein neuer Tag ist da, mit einem neuen Rätsel.
solved-today = Morgen gibt es ein neues Rätsel.
solved-own-game = So hättest du gewinnen können.
solved-win = Das konnte { $other } nicht verhindern.
solved-block = So kann { $other } die Reihe nicht vollenden.
solved-late-block = Das blockiert die Reihe, verzögert die Niederlage aber nur: { $other } kann den Sieg noch erzwingen.
solved-defence = Jetzt kann { $other } keinen Sieg erzwingen.
solved-chain-defence = Jetzt hat { $other } keine Kette von Dreiern, die gewinnt.
solved = Gut gemacht!
wrong-loses-at-once = So kann { $other } eine Reihe vollenden.
wrong-allows-fork = Jetzt kann { $other } zwei markierte Reihen vollenden, und du kannst nur eine blockieren.
wrong-allows-numbered-chain = { $other } beginnt eine Kette, die in { $moves } Zügen gewinnt. Die Zahlen zeigen den Rest.
wrong-could-finish = Aber du hättest sofort eine markierte Reihe vollenden können.
wrong-not-finished = Das vollendet keine Reihe, also blockiert { $other } die markierte.
wrong-slower = So dauert es ab hier { $moves } Züge, und { $enough } genügen.
wrong-chain-ends = { $other } blockiert die markierte Reihe, und deine Kette von Drohungen endet dort.
wrong-no-threat =
    { $board ->
        [grid] Das ergibt keine zwei in einer Reihe, also hat { $other } freie Wahl. In den markierten Reihen wäre es gegangen.
       *[cube] Das ergibt keinen Dreier, also hat { $other } freie Wahl. In den markierten Reihen wäre es gegangen.
    }
wrong-still-wins = Das gewinnt auch, aber nicht wie verlangt
wrong-loses = Das verliert
wrong = Das ist es nicht

## How to play

tutorial-title = { $number }. { $title }
tutorial-grid-row-advice = Du bist X. Drei in einer Reihe gewinnen. Klicke auf die Lücke in der oberen Zeile.
tutorial-grid-row-moral = X und O ziehen abwechselnd. Wer zuerst drei in einer Reihe hat, gewinnt.
tutorial-column-title = Vollende die Spalte
tutorial-grid-column-advice = Eine Reihe kann auch nach unten gehen.
tutorial-grid-column-moral = Es gibt drei Zeilen und drei Spalten.
tutorial-grid-diagonal-advice = Eine Reihe kann von Ecke zu Ecke gehen.
tutorial-grid-diagonal-moral = Ist das Brett voll und hat niemand eine Reihe, heißt das Unentschieden oder Remis.
tutorial-grid-block-advice = O hat zwei in einer Reihe. Nimm die Lücke, bevor O es tut.
tutorial-grid-block-moral = Suche vor jedem Zug nach zwei O in einer Reihe.
tutorial-grid-fork-title = Schaffe zwei Wege zum Sieg
tutorial-grid-fork-advice = Finde ein Feld, das dir zweimal zwei in einer Reihe gibt. O kann nur eine blockieren.
tutorial-grid-fork-moral = Das nennt man Gabel oder Zwickmühle. Jetzt weißt du, wie es geht.
tutorial-row-title = Vollende die Zeile
tutorial-row-advice = Du bist X, und vier in einer Reihe gewinnen. Klicke auf die Lücke, im Würfel oder in den flachen Ebenen.
tutorial-row-moral = Die flachen Ebenen und der Würfel sind zwei Bilder desselben Bretts.
tutorial-diagonal-title = Vollende die Diagonale
tutorial-diagonal-advice = In einer Ebene zählen Zeilen, Spalten und die zwei langen Diagonalen als Reihen.
tutorial-diagonal-moral = Jetzt zu den Reihen, die durch die Ebenen laufen.
tutorial-down-title = Geh senkrecht nach unten
tutorial-down-advice = Dieselbe Zelle in allen vier Ebenen ist auch eine Reihe.
tutorial-down-moral = Dreh den Würfel mit der Maus: Die Reihe steht aufrecht.
tutorial-stairs-title = Geh die Treppe hinab
tutorial-stairs-advice = Diese Reihe geht in jeder Ebene einen Schritt nach rechts.
tutorial-stairs-moral = Treppen gibt es entlang jeder Zeile und Spalte, in beide Richtungen.
tutorial-corners-title = Geh von Ecke zu Ecke
tutorial-corners-advice = Diese Reihe geht in jeder Ebene einen Schritt diagonal.
tutorial-corners-moral = Das sind alle Arten von Reihen. Insgesamt gibt es 76.
tutorial-block-title = Blockiere O
tutorial-block-advice = O hat einen Dreier: drei in einer Reihe. Finde die Lücke und nimm sie zuerst.
tutorial-block-moral = Ein Dreier muss immer blockiert werden. Das kannst du gegen O nutzen.
tutorial-fork-title = Mach zwei Dreier zugleich
tutorial-fork-advice = Finde die Zelle, in der sich zwei deiner Reihen kreuzen. O kann nur eine blockieren.
tutorial-fork-moral = Mit zwei Dreiern zugleich wird fast jede Partie gewonnen.
tutorial-chain-title = Gewinne mit einer Kette
tutorial-chain-advice = Mach einen Dreier, damit O blockieren muss. Nutze dieses Zeichen dann für zwei Dreier zugleich.
tutorial-chain-moral = Jetzt weißt du, wie es geht. In den Rätseln warten längere Ketten.

## Worksheets

worksheet-bad-moves =
    { $board ->
        [grid] bei 3x3 geht --moves von 1 bis { $longest }
       *[cube] bei 4x4x4 geht --moves von 1 bis { $longest }
    }
worksheet-too-few =
    { $found ->
        [one] { $moves ->
            [one] es ließ sich nur { NUMBER($found) } Sieg in { NUMBER($moves) } Zug erzeugen; verlangen Sie mit --count weniger
           *[other] es ließ sich nur { NUMBER($found) } Sieg in { NUMBER($moves) } Zügen erzeugen; verlangen Sie mit --count weniger
        }
       *[other] { $moves ->
            [one] es ließen sich nur { NUMBER($found) } verschiedene Siege in { NUMBER($moves) } Zug erzeugen; verlangen Sie mit --count weniger
           *[other] es ließen sich nur { NUMBER($found) } verschiedene Siege in { NUMBER($moves) } Zügen erzeugen; verlangen Sie mit --count weniger
        }
    }
worksheet-task =
    { $board ->
        [grid] Finde den ersten Zug jedes Sieges. Bis zum letzten Zug macht die siegende Seite jedes Mal zwei in einer Reihe, sodass die andere blockieren muss.
       *[cube] Finde den ersten Zug jedes Sieges. Bis zum letzten Zug macht die siegende Seite jedes Mal drei in einer Reihe, sodass die andere blockieren muss.
    }
worksheet-counting = Gezählt wird ab 0, von oben links.
worksheet-answers = Lösungen
worksheet-solutions =
    { $count ->
        [one] Das ist der einzige richtige Zug:
       *[other] Jeder dieser Züge ist richtig:
    }
worksheet-chain = Ein Weg bis zum Ende:
worksheet-cell = Ebene { $layer }, Zeile { $row }, Spalte { $column }
worksheet-square = Zeile { $row }, Spalte { $column }
