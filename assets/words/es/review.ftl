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
outlook-unknown = No se sabe el valor: la búsqueda no pudo demostrar nada.
working = Calculando…

## The heading and the buttons

review-win-too-long = La victoria está demostrada, pero es demasiado larga para calcularla aquí.
review-finding-win = Calculando la victoria…
review-no-best = Aquí no está demostrado qué jugada es la mejor.
review-game-over = Aquí la partida ya terminó. Vuelve atrás para probar otra jugada.
review-first = Inicio
review-next = Siguiente
review-last = Final
review-show-win = Ver la victoria
review-close = Cerrar repaso
review-has-line =
    { $board ->
        [grid] { $winner } tiene tres en línea.
       *[cube] { $winner } tiene cuatro en línea.
    }
review-tie = La partida es un empate.
review-searching = Buscando la jugada decisiva…
review-searching-advice = Mientras tanto, puedes recorrer la partida.
review-best = Lo mejor es { $place }
review-decided = En la jugada { $count } ya estaba decidida
review-earlier-unknown = Antes de eso, no hay nada seguro.
review-better-unknown = ¿Se podía mejorar la jugada { $count }?
review-better-unknown-advice = No se sabe. Prueba cualquier jugada y la comprobaremos.
review-try = Mejora la jugada { $count } de { $mover }
review-pick =
    { $board ->
        [grid] Elige una casilla. Pista muestra la respuesta.
       *[cube] Elige una celda. Pista muestra la respuesta.
    }
review-unproven = El resultado no está demostrado
review-unproven-reason = La búsqueda no pudo saber quién puede ganar esta partida.
review-move = Jugada { $count }: { $mover } en { $place }
review-start = El inicio
review-find-better = ¿Puedes mejorar la jugada { $count }?
review-could-have-won = { $mover } podía ganar.
review-missed-win = La jugada { $count } dejó escapar la victoria
review-forced-win = Ahora { $opponent } puede forzar la victoria.
review-forced-win-in =
    { $moves ->
        [one] Ahora { $opponent } puede forzar la victoria en { NUMBER($moves) } jugada.
       *[other] Ahora { $opponent } puede forzar la victoria en { NUMBER($moves) } jugadas.
    }
review-forced-win-within = Ahora { $opponent } puede forzar la victoria en { $moves } jugadas o menos.
review-lost = { $mover } perdió por la jugada { $count }
review-mistake = La jugada { $count } fue un error de { $mover }
review-never-let-go = { $winner } no soltó la ventaja
review-never-let-go-reason = { $winner } podía forzar la victoria desde el principio, y no falló en ninguna jugada.
review-no-mistake = Nadie se equivocó
review-no-mistake-reason = Todas las jugadas mantuvieron el empate.
review-blocks = { $mover } bloquea en { $place }
review-plays = { $mover } juega en { $place }
review-two-threats = Eso crea dos amenazas a la vez, y { $blocker } solo puede parar una.
review-threat =
    { $board ->
        [grid] Eso amenaza con hacer tres en línea, así que { $blocker } debe bloquear en { $place }.
       *[cube] Eso amenaza con hacer cuatro en línea, así que { $blocker } debe bloquear en { $place }.
    }
try-checking = Comprobando esa jugada…
try-unknown = No hay nada demostrado sobre esa jugada
try-wins = Sí, eso gana
try-only-ties = Eso solo empata, y se puede ganar
try-holds-unproven = Eso no pierde, pero no está demostrado que gane
try-holds = Sí, eso no pierde
try-may-lose = Eso no gana, y quizá pierde
try-all-lose = Eso pierde, como cualquier jugada aquí
try-loses = No, eso pierde

## The list of moves

move-row = { $number }. { $mover } { $place }
move-lost-it = aquí perdió
move-missed-win = podía ganar
move-chart = Quién podía ganar. La lista de jugadas dice lo mismo.
line-taken-back = deshecha
line-tried = tu intento
line-best-play = lo mejor
