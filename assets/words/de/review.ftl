### The Review page, and the values of moves. "Wins" and "ties" are said only of what is proven.

## Values

value-wins = gewinnt
value-ties = remis
value-loses = verliert
value-at-least-tie = mindestens remis
value-at-most-tie = höchstens remis
value-unknown = unbekannt
outlook-wins = Bei bestem Spiel gewinnt { $winner }.
outlook-wins-in =
    { $moves ->
        [one] Bei bestem Spiel gewinnt { $winner } in { NUMBER($moves) } Zug.
       *[other] Bei bestem Spiel gewinnt { $winner } in { NUMBER($moves) } Zügen.
    }
outlook-wins-within = Bei bestem Spiel gewinnt { $winner } in höchstens { $moves } Zügen.
outlook-tie = Bei bestem Spiel beider Seiten endet das unentschieden.
outlook-safe = Bei bestem Spiel erreicht { $player } mindestens ein Unentschieden und gewinnt vielleicht.
working = Wird berechnet…

## The heading and the buttons

review-game-over = Hier ist die Partie vorbei. Geh zurück und probiere einen anderen Zug.
review-first = Anfang
review-next = Weiter
review-last = Ende
review-close = Analyse schließen
review-has-line =
    { $board ->
        [grid] { $winner } hat drei in einer Reihe.
       *[cube] { $winner } hat vier in einer Reihe.
    }
review-tie = Die Partie endet unentschieden.
review-searching = Fehler werden gesucht…
review-fell-behind = Zug { $count }: { $mover } geriet in Nachteil
review-lost-lead = Zug { $count }: { $mover } verlor den Vorteil
review-no-simple-mistake = { $loser } machte keinen einfachen Fehler
review-won-from-start = { $winner } konnte den Sieg von Anfang an erzwingen und gab ihn mit keinem Zug her.
review-searching-advice = Du kannst die Partie inzwischen durchgehen.
review-try = Finde einen besseren { $count }. Zug für { $mover }
review-pick =
    { $board ->
        [grid] Wähle ein Feld. „Tipp“ zeigt die Lösung.
       *[cube] Wähle eine Zelle. „Tipp“ zeigt die Lösung.
    }
review-move = Zug { $count }: { $mover } setzte auf { $place }
review-start = Der Anfang
review-next-mistake = Nächster Fehler
review-best-move = Bester Zug
review-play-on = Ab hier spielen
review-hint = Probiere { $place }
review-no-mistake = Niemand machte einen Fehler
review-no-mistake-reason = Jeder Zug hielt das Unentschieden.
review-blocks = { $mover } blockiert { $place }
review-plays = { $mover } setzt auf { $place }
review-two-threats = Das schafft zwei Drohungen zugleich, und { $blocker } kann nur eine abwehren.
review-threat = { $blocker } muss { $place } blockieren.
try-checking = Der Zug wird geprüft…
try-wins = Ja, das gewinnt
try-wins-less-directly = Das gewinnt auch, aber weniger direkt
try-no-quick-win = So hat { $other } keinen schnellen Sieg durch Drohungen.
try-not-best = Es gibt einen noch besseren Zug.
try-blocks = Ja, das blockiert
try-stops-it = Ja, das verhindert es
try-only-ties = Nur unentschieden, dabei ist ein Sieg möglich
try-holds-unproven = Das hält, aber ein Sieg ist noch nicht bewiesen
try-holds = Ja, das hält
try-may-lose = Das gewinnt nicht und verliert vielleicht
try-all-lose = Das verliert, wie hier jeder Zug
try-loses = Nein, das verliert

## The list of moves

move-row = { $number }. { $mover } { $place }
move-missed-win = Sieg verpasst
move-missed-block = nicht blockiert
move-allowed-fork = Gabel zugelassen
move-allowed-win = Sieg zugelassen
move-fell-behind = im Nachteil
move-lost-lead = Vorteil verloren
move-chart = Wer auf Sieg stand. Die Liste der Züge sagt dasselbe.
line-taken-back = zurückgenommen
line-better = ✓ besser: { $value }
line-loses-later = verliert später

## Mistakes. $mover made the move, and $other is the opponent.

mistake-missed-win =
    { $who ->
        [you] Du hast einen Sieg verpasst
        [computer] Der Computer hat einen Sieg verpasst
       *[named] { $name } hat einen Sieg verpasst
    }
mistake-missed-block =
    { $who ->
        [you] Du hast nicht blockiert
        [computer] Der Computer hat nicht blockiert
       *[named] { $name } hat nicht blockiert
    }
mistake-allowed-fork =
    { $who ->
        [you] Du hast eine Gabel zugelassen
        [computer] Der Computer hat eine Gabel zugelassen
       *[named] { $name } hat eine Gabel zugelassen
    }
mistake-allowed-win =
    { $who ->
        [you] Du hast einen erzwungenen Sieg zugelassen
        [computer] Der Computer hat einen erzwungenen Sieg zugelassen
       *[named] { $name } hat einen erzwungenen Sieg zugelassen
    }
reason-missed-block =
    { $board ->
        [grid] Zug { $count }: { $other } hatte schon zwei in dieser Reihe.
       *[cube] Zug { $count }: { $other } hatte schon drei in dieser Reihe.
    }
reason-only-delays = Gegen bestes Spiel hätte Blockieren die Niederlage nur verzögert.
reason-missed-line = Zug { $count }: { $mover } hätte diese Reihe vollenden können.
reason-missed-fork = Zug { $count }: { $mover } hätte auf { $place } setzen und so zwei Drohungen schaffen können.
reason-missed-chain = Zug { $count }: { $mover } hätte auf { $place } setzen und mit Drohungen in { $moves } Zügen gewinnen können.
reason-allowed-fork = Zug { $count }: Jetzt kann { $other } auf { $place } setzen und so zwei Drohungen schaffen.
reason-allowed-win = Zug { $count }: Jetzt kann { $other } allein durch Drohungen in { $moves } Zügen gewinnen. Die Zahlen zeigen jede Drohung und Abwehr.
review-pick-another =
    { $board ->
        [grid] Wähle ein anderes Feld für { $mover } oder drücke „Tipp“.
       *[cube] Wähle eine andere Zelle für { $mover } oder drücke „Tipp“.
    }
