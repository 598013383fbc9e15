### The Puzzles page and the worksheets. They speak to a child.

## The list of topics

topic-steps = { $done } de { $all }
topic-level = Nivel { $level } de { $levels }
topic-daily = Uno cada día
topic-streak-solved =
    { $days ->
        [one] ✓ { NUMBER($days) } día seguido
       *[other] ✓ { NUMBER($days) } días seguidos
    }
topic-streak =
    { $days ->
        [one] { NUMBER($days) } día seguido
       *[other] { NUMBER($days) } días seguidos
    }
topic-to-try = { $count } por hacer
topic-today = Reto de hoy
topic-own-games = De tus partidas
topic-win = Gana
topic-block = Bloquea
topic-fork = Pon una trampa
topic-stop-a-fork = Evita la trampa
topic-win-in-2 = Gana en 2
topic-win-in-3 = Gana en 3
topic-win-in-4-or-5 = Gana en 4 o 5
topic-long-chains = Cadenas largas
topic-defend = Defiende

## A puzzle. $solver is the mark of the player, and $other that of the opponent.

puzzle-start-again = Empezar de nuevo
puzzle-next-step = Siguiente paso
puzzle-next = Siguiente reto
puzzle-searching = Mirando tus partidas…
puzzle-none = Nada que repasar
puzzle-none-advice = Si en una partida dejas pasar una victoria o un bloqueo, vuelve aquí como un reto.
puzzle-origin = Fue la jugada { $count } contra { $opponent }.
puzzle-origin-with-time = Fue la jugada { $count } contra { $opponent } ({ $time }).
puzzle-hint-line = Mira la línea iluminada. Pulsa Pista otra vez para ver la jugada.
puzzle-hint-place =
    { $board ->
        [grid] Juega en la casilla que tiene un marco.
       *[cube] Juega en la celda que tiene un marco.
    }
puzzle-finish-other = Bien. La { $other } solo pudo bloquear una. Ahora completa la otra.
puzzle-moves-left = Bien. { $other } tuvo que bloquear. Te quedan { $moves } jugadas.
task-finish = Juegas con { $solver }. Completa una línea.
task-fork = Juegas con { $solver }. Pon una trampa: dos maneras de ganar, para que { $other } no pueda bloquear las dos.
task-two-threes = Juegas con { $solver }. Haz tres en dos líneas a la vez: la { $other } solo puede bloquear una.
task-chain =
    { $board ->
        [grid] Juegas con { $solver }. Haz dos en línea con cada jugada, para que { $other } no pueda elegir.
       *[cube] Juegas con { $solver }. Haz tres en línea con cada jugada, para que { $other } no pueda elegir.
    }
task-win =
    { $moves ->
        [one] { $solver } gana en { NUMBER($moves) } jugada
       *[other] { $solver } gana en { NUMBER($moves) } jugadas
    }
task-block = Juegas con { $solver }, y { $other } está a punto de completar una línea.
task-stop-fork = Juegas con { $solver }, y { $other } está a punto de poner una trampa: dos maneras de ganar.
task-stop-chain = Juegas con { $solver }, y { $other } puede ganar haciendo tres en línea con cada jugada.
task-defend = { $solver } debe parar a { $other }
solved-new-day = Ya es otro día, y hay un reto nuevo.
solved-today = Mañana habrá un reto nuevo.
solved-own-game = Así podrías haber ganado.
solved-win = La { $other } no pudo evitarlo.
solved-block = Así { $other } no puede completar la línea.
solved-late-block = Eso bloquea la línea, pero solo retrasa la derrota: { $other } aún puede forzar la victoria.
solved-defence = Ahora { $other } no puede forzar la victoria.
solved-chain-defence = Ahora { $other } no tiene ninguna cadena ganadora.
solved = ¡Muy bien!
wrong-loses-at-once = Así { $other } puede completar una línea.
wrong-allows-fork = Ahora { $other } puede completar dos líneas iluminadas, y solo puedes bloquear una.
wrong-allows-numbered-chain = La { $other } empieza una cadena que gana en { $moves } jugadas. Los números muestran el resto.
wrong-could-finish = Pero ya podías ganar en una línea iluminada.
wrong-not-finished = Eso no completa una línea, así que { $other } bloquea la iluminada.
wrong-slower = Por ahí hacen falta { $moves } jugadas, y con { $enough } es suficiente.
wrong-chain-ends = La { $other } bloquea la línea iluminada, y ahí se acaba tu cadena de amenazas.
wrong-no-threat =
    { $board ->
        [grid] No hace dos en línea, así que { $other } juega donde quiere. En las líneas iluminadas sí se podía.
       *[cube] No hace tres en línea, así que { $other } juega donde quiere. En las líneas iluminadas sí se podía.
    }
wrong-still-wins = Eso también gana, pero no como se pide
wrong-loses = Eso pierde
wrong = Ahí no

## How to play

tutorial-title = { $number }. { $title }
tutorial-grid-row-advice = Juegas con X. Se gana con tres en línea. Haz clic en el hueco de la fila de arriba.
tutorial-grid-row-moral = X y O juegan por turnos. Gana quien primero hace tres en línea.
tutorial-column-title = Completa la columna
tutorial-grid-column-advice = Una línea también puede ir hacia abajo.
tutorial-grid-column-moral = Hay tres filas y tres columnas.
tutorial-grid-diagonal-advice = Una línea puede ir de esquina a esquina.
tutorial-grid-diagonal-moral = Si el tablero se llena y nadie tiene una línea, es un empate.
tutorial-grid-block-advice = Tu rival, O, tiene dos en línea. Ocupa el hueco antes.
tutorial-grid-block-moral = Antes de cada jugada, mira si tu rival tiene dos en línea.
tutorial-grid-fork-title = Crea dos maneras de ganar
tutorial-grid-fork-advice = Busca una casilla que te dé dos en línea dos veces. Tu rival solo puede bloquear una.
tutorial-grid-fork-moral = Eso se llama poner una trampa. Ya sabes jugar.
tutorial-row-title = Completa la fila
tutorial-row-advice = Juegas con X, y se gana con cuatro en línea. Haz clic en el hueco, en el cubo o en las capas planas.
tutorial-row-moral = Las capas planas y el cubo son dos dibujos del mismo tablero.
tutorial-diagonal-title = Completa la diagonal
tutorial-diagonal-advice = En una capa, las filas, las columnas y las dos diagonales largas son líneas.
tutorial-diagonal-moral = Ahora, las líneas que atraviesan las capas.
tutorial-down-title = Baja en línea recta
tutorial-down-advice = La misma celda en las cuatro capas también es una línea.
tutorial-down-moral = Arrastra el cubo para girarlo, y verás la línea de pie.
tutorial-stairs-title = Baja la escalera
tutorial-stairs-advice = Esta línea da un paso a la derecha en cada capa.
tutorial-stairs-moral = Una escalera puede ir por cualquier fila o columna, en los dos sentidos.
tutorial-corners-title = Ve de esquina a esquina
tutorial-corners-advice = Esta línea da un paso en diagonal en cada capa.
tutorial-corners-moral = Ya conoces todos los tipos de línea. En total hay 76 líneas.
tutorial-block-title = Bloquea a O
tutorial-block-advice = Tu rival, O, tiene tres en línea. Busca el hueco y ocúpalo antes.
tutorial-block-moral = Tres en línea siempre obligan a bloquear. Puedes usar eso contra O.
tutorial-fork-title = Haz dos amenazas a la vez
tutorial-fork-advice = Busca la celda donde se cruzan dos de tus líneas. Tu rival solo puede bloquear una.
tutorial-fork-moral = Casi todas las partidas se ganan con dos amenazas a la vez.
tutorial-chain-title = Gana con una cadena
tutorial-chain-advice = Haz tres en línea para que O tenga que bloquear. Luego usa esa marca para hacer dos amenazas a la vez.
tutorial-chain-moral = Ya sabes jugar. En los retos hay cadenas más largas.

## Worksheets

worksheet-bad-moves =
    { $board ->
        [grid] en 3x3, --moves va de 1 a { $longest }
       *[cube] en 4x4x4, --moves va de 1 a { $longest }
    }
worksheet-too-few =
    { $found ->
        [one] { $moves ->
            [one] solo salió { NUMBER($found) } victoria distinta en { NUMBER($moves) } jugada; pide menos con --count
           *[other] solo salió { NUMBER($found) } victoria distinta en { NUMBER($moves) } jugadas; pide menos con --count
        }
       *[other] { $moves ->
            [one] solo salieron { NUMBER($found) } victorias distintas en { NUMBER($moves) } jugada; pide menos con --count
           *[other] solo salieron { NUMBER($found) } victorias distintas en { NUMBER($moves) } jugadas; pide menos con --count
        }
    }
worksheet-task =
    { $board ->
        [grid] Encuentra la primera jugada de cada victoria. Hasta la última, cada jugada de quien gana hace dos en línea, así que el rival tiene que bloquear.
       *[cube] Encuentra la primera jugada de cada victoria. Hasta la última, cada jugada de quien gana hace tres en línea, así que el rival tiene que bloquear.
    }
worksheet-counting = Se cuenta desde 0, empezando arriba a la izquierda.
worksheet-answers = Respuestas
worksheet-solutions =
    { $count ->
        [one] La única jugada que vale es esta:
       *[other] Vale cualquiera de estas:
    }
worksheet-chain = Una manera de llegar al final:
worksheet-cell = capa { $layer }, fila { $row }, columna { $column }
worksheet-square = fila { $row }, columna { $column }
