### The Review page, and the values of moves. "Wins" and "ties" are said only of what is proven.

## Values

value-wins = gana
value-ties = empata
value-loses = pierde
value-at-least-tie = empata o gana
value-at-most-tie = empata o pierde
value-unknown = no se sabe
outlook-wins = Si nadie falla, gana { $winner }.
outlook-wins-in =
    { $moves ->
        [one] Si nadie falla, { $winner } gana en { NUMBER($moves) } jugada.
       *[other] Si nadie falla, { $winner } gana en { NUMBER($moves) } jugadas.
    }
outlook-wins-within = Si nadie falla, { $winner } gana en { $moves } jugadas o menos.
outlook-tie = Si nadie falla, es un empate.
outlook-safe = Si no falla, { $player } al menos empata, y quizá gana.
working = Calculando…

## The heading and the buttons

review-game-over = Aquí la partida ya terminó. Vuelve atrás para probar otra jugada.
review-first = Inicio
review-next = Siguiente
review-last = Final
review-close = Cerrar repaso
review-has-line =
    { $board ->
        [grid] { $winner } tiene tres en línea.
       *[cube] { $winner } tiene cuatro en línea.
    }
review-tie = La partida es un empate.
review-searching = Buscando errores…
review-fell-behind = Jugada { $count }: { $mover } quedó en desventaja
review-lost-lead = Jugada { $count }: { $mover } perdió la ventaja
review-no-simple-mistake = { $loser } no cometió ningún error sencillo
review-won-from-start = { $winner } podía forzar la victoria desde el principio, y la conservó en cada jugada.
review-searching-advice = Mientras tanto, puedes recorrer la partida.
review-try = Mejora la jugada { $count } de { $mover }
review-pick =
    { $board ->
        [grid] Elige una casilla. Pista muestra la respuesta.
       *[cube] Elige una celda. Pista muestra la respuesta.
    }
review-move = Jugada { $count }: { $mover } en { $place }
review-start = El inicio
review-next-mistake = Siguiente error
review-best-move = Mejor jugada
review-play-on = Jugar desde aquí
review-hint = Prueba en { $place }
review-no-mistake = Nadie se equivocó
review-no-mistake-reason = Todas las jugadas mantuvieron el empate.
review-blocks = { $mover } bloquea en { $place }
review-plays = { $mover } juega en { $place }
review-two-threats = Eso crea dos amenazas a la vez, y { $blocker } solo puede parar una.
review-threat = { $blocker } debe bloquear en { $place }.
try-checking = Comprobando esa jugada…
try-wins = Sí, eso gana
try-wins-less-directly = Eso también gana, pero con más rodeos
try-no-quick-win = Así { $other } no tiene una victoria rápida con amenazas.
try-not-best = Hay una jugada todavía mejor.
try-blocks = Sí, así bloqueas la línea
try-stops-it = Sí, eso lo impide
try-only-ties = Eso solo empata, y se puede ganar
try-holds-unproven = Eso no pierde, pero aún no está demostrado que gane
try-holds = Sí, eso no pierde
try-may-lose = Eso no gana, y quizá pierde
try-all-lose = Eso pierde, como cualquier jugada aquí
try-loses = No, eso pierde

## The list of moves

move-row = { $number }. { $mover } { $place }
move-missed-win = dejó pasar una victoria
move-missed-block = no bloqueó
move-allowed-fork = permitió una trampa
move-allowed-win = permitió una victoria forzada
move-fell-behind = quedó en desventaja
move-lost-lead = perdió la ventaja
move-chart = Quién podía ganar. La lista de jugadas dice lo mismo.
line-taken-back = deshecha
line-better = ✓ mejor: { $value }
line-loses-later = pierde más tarde

## Mistakes. $mover made the move, and $other is the opponent.

mistake-missed-win =
    { $who ->
        [you] Dejaste pasar una victoria
        [computer] La máquina dejó pasar una victoria
       *[named] { $name } dejó pasar una victoria
    }
mistake-missed-block =
    { $who ->
        [you] No bloqueaste
        [computer] La máquina no bloqueó
       *[named] { $name } no bloqueó
    }
mistake-allowed-fork =
    { $who ->
        [you] Permitiste una trampa
        [computer] La máquina permitió una trampa
       *[named] { $name } permitió una trampa
    }
mistake-allowed-win =
    { $who ->
        [you] Permitiste una victoria forzada
        [computer] La máquina permitió una victoria forzada
       *[named] { $name } permitió una victoria forzada
    }
reason-missed-block =
    { $board ->
        [grid] Jugada { $count }: { $other } ya tenía dos en esta línea.
       *[cube] Jugada { $count }: { $other } ya tenía tres en esta línea.
    }
reason-only-delays = Si nadie falla, bloquear solo habría retrasado la derrota.
reason-missed-line = Jugada { $count }: { $mover } podía completar esta línea.
reason-missed-fork = Jugada { $count }: { $mover } podía hacer dos amenazas a la vez en { $place }.
reason-missed-chain = Jugada { $count }: { $mover } podía ganar en { $moves } jugadas, con amenazas que empiezan en { $place }.
reason-allowed-fork = Jugada { $count }: ahora { $other } puede hacer dos amenazas a la vez en { $place }.
reason-allowed-win = Jugada { $count }: ahora { $other } puede ganar en { $moves } jugadas, solo con amenazas. Los números muestran cada amenaza y bloqueo.
review-pick-another =
    { $board ->
        [grid] Elige otra casilla para { $mover }, o pulsa Pista.
       *[cube] Elige otra celda para { $mover }, o pulsa Pista.
    }
