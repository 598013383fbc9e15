### The Learn page. It speaks to a programmer.

## All lessons

lesson-array = Matriz
lesson-check = Comprobar
lesson-clicks = Clics
lesson-display = Imprimir
lesson-my-game = Mi partida
lesson-minimax = Minimax
lesson-needs-grid = Esta lección es para el tablero de 3×3. Tu partida de 4×4×4 se conserva.
lesson-switch = Cambiar a 3×3
lesson-turns = Turnos
lesson-square-free = La casilla { $square } está libre.
lesson-ask-free = ¿Está libre la casilla { $square }?
lesson-values = Valores
copy-code = Copiar código
copied-code = Se copió el código.
copied-lines = Se copiaron las líneas { $first } a { $last }, que están a la vista.
hide-code = Ocultar código
show-code = Ver código
hide-answers = Ocultar respuestas
reveal = Mostrar
find-a-game = Ver un caso
find-a-click = Ver un clic
with-the-bug = Con el error
right-answer = Lo correcto
lab-question = ¿Qué práctica enseñas?
lab-explanation = Sus lecciones van primero, y todo el código está en su lenguaje.
lab-button = Práctica: { $language }
lab-in-console = { $language }, en la consola
lab-with-mouse = { $language }, con el ratón
lab-this-program = { $language }, como en este programa
program-own-board = Pista y Guardar no sirven en este tablero, que es del propio programa.
program-ask-bug = ¿Qué pasa aquí, y qué debería pasar?

## Bugs

bug-none = Error: ninguno
bug-tie-first = Error: empate antes
bug-one-diagonal = Error: una diagonal
bug-blanks = Error: ganan vacías
bug-tie-first-reason = Con el tablero lleno, no se mira ninguna línea.
bug-one-diagonal-reason = Nunca se comprueba la diagonal que sube.
bug-blanks-reason = Tres casillas vacías también son iguales.
bug-divide-first = Error: divide antes
bug-divide-first-reason = Justo a la izquierda o arriba del tablero, el índice es 0, no −1.
bug-one-list = Error: una sola lista
bug-no-int = Error: falta int()
bug-one-list-reason = [[" ", " ", " "]] * 3 guarda la misma fila tres veces.
bug-no-int-reason = input() devuelve texto, aunque se escriban dígitos.
bug-minus-one = Error: índice −1
bug-overwrite = Error: sobrescribe
bug-turn-lost = Error: pierde turno
bug-minus-one-reason = Un índice negativo pasa. Solo Python lo cuenta desde el final.
bug-overwrite-reason = Nada comprueba que la casilla esté libre.
bug-turn-lost-reason = Si la casilla está ocupada, la función termina en vez de preguntar otra vez.

## Array

array-as-class = Como clase
array-as-enum = Como enum
array-question = ¿Qué guarda ahora el programa?
array-as-array = Como matriz
array-enum = Cada casilla es una variable aparte, así que ningún bucle puede recorrerlas.
array-holds = { $element } guarda { $value }
array-last-move =
    La última jugada ejecutó
    { $code }
array-elements =
    { $board ->
        [grid] Cada casilla es un elemento, y { $empty } significa vacía.
       *[cube] Cada celda es un elemento, y { $empty } significa vacía.
    }
array-row = fila { $row }

## Display

display-next-row = Fila siguiente
display-ask-mark = ¿Qué se imprime para la fila { $row }, columna { $col }?
display-ask-bar = ¿Viene ahora una barra?
display-ask-rule = ¿Viene ahora una línea de guiones?
display-mark = { $element } guarda { $value }. Se imprime esa casilla, y la línea sigue.
display-more-columns = Sigue otra columna, así que hace falta una barra.
display-last-column = Es la última columna, así que no lleva barra.
display-bar = Imprime la barra, y el bucle interior pasa a la columna siguiente.
display-new-line = El bucle interior imprimió una fila entera, así que la línea termina.
display-more-rows = Sigue otra fila, así que hace falta una línea de guiones.
display-last-row = Es la última fila, así que no lleva guiones. Los dos bucles terminaron.
display-rule = Imprime los guiones, y el bucle exterior pasa a la fila siguiente.

## Clicks

clicks-off-board = Fuera del tablero
clicks-ask-square = ¿Qué casilla hay en ({ $x }, { $y })?
clicks-on-square = ({ $x }, { $y }) está en la fila { $row }, columna { $column }: la casilla { $square }.
clicks-off = ({ $x }, { $y }) está fuera del tablero, así que un clic ahí no hace nada.
clicks-advice = El tablero del programa, en sus píxeles
clicks-empty = Al principio se vacían las nueve casillas.
clicks-first = X jugará primero.
clicks-down = Una línea vertical cruza el tablero en x = { $x }.
clicks-across = Una línea horizontal cruza el tablero en y = { $y }.
clicks-wait = Espera a { $player }. Haz clic en el tablero, o justo al lado.
clicks-press = El clic está en ({ $x }, { $y }). Primero necesita la casilla que hay bajo ese punto.
clicks-ask-inside = ¿Está ({ $x }, { $y }) en el tablero?
clicks-inside = Está en el tablero: x va de { $left } a { $right }, e y de { $top } a { $bottom }.
clicks-outside = { $axis } = { $point } no está entre { $first } y { $last }.
clicks-ask-quotient = ¿Qué índice da { $sum }?
clicks-test-heading = { $function }: ¿está en el tablero?
clicks-division-heading = ¿Qué casilla? Se quitan los decimales
clicks-centre-heading = { $function }: ¿dónde está su centro?
clicks-quotient = { $sum } es { $index } al quitarle los decimales.
clicks-indices-inside = Los dos índices están entre 0 y 2.
clicks-index-outside = Un índice no está entre 0 y 2.
clicks-nothing = Así que el clic no hace nada.
clicks-miss = El clic está fuera del tablero, así que no hay casilla.
clicks-square = 3 × { $row } + { $column } es { $index }, que es la casilla { $square }.
clicks-taken = La casilla { $square } está ocupada, así que el clic no hace nada.
clicks-stored = La casilla { $square } guarda ahora { $player }. Aún no se dibuja nada.
clicks-redraw = Se dibujan de nuevo las líneas y todas las marcas. Seguimos la nueva, en la casilla { $square }.
clicks-find-centre = Ahora va al revés, de una casilla a un punto.
clicks-indices = { $index } entre 3 es { $row }, que es la fila. El resto, { $column }, es la columna.
clicks-ask-centre = ¿Cuánto vale { $axis } en el centro de esta casilla?
clicks-centre-sum = { $axis } = { $sum } = { $centre }: el borde, casillas enteras y media casilla.
clicks-centre = El centro es ({ $x }, { $y }), sin importar en qué parte de la casilla fue el clic.
clicks-first-arm = El primer trazo pasa por el centro, de arriba a la izquierda a abajo a la derecha.
clicks-second-arm = El otro trazo lo cruza en el centro.
clicks-circle = Una O es un círculo alrededor del centro.

## Turns

turns-asked-again = { $player } vuelve a elegir
turns-type-here = Escribe
turns-advice = Haz clic en una casilla, o escribe una fila y una columna. Luego pulsa Avanzar.
turns-error = Error
turns-input = Entrada
turns-status = Turno de { $player }
turns-ask-range = ¿Acepta la fila { $row } y la columna { $column }?
turns-ask-check = ¿Qué devuelve { $function }?
turns-start = El tablero empieza con tres filas de tres casillas vacías.
turns-start-one-list = Crea una fila, y pone esa misma fila tres veces en el tablero.
turns-display = Imprime el tablero.
turns-move = Se le pide una jugada a { $player }, una y otra vez hasta que sea válida.
turns-row = Pide una fila y espera a que la escribas.
turns-column = El texto "{ $text }" pasó a ser el número { $row }. Ahora pide una columna.
turns-column-after-text = La fila sigue siendo el texto "{ $text }". Ahora pide una columna.
turns-compares-text = "{ $text }" es texto, y falla
turns-compares-numbers = Compara números
turns-not-number = "{ $text }" no se puede convertir en un número entero, así que se le pregunta otra vez a { $player }.
turns-in-range = La fila { $row } y la columna { $column } están entre 0 y 2.
turns-not-above = Ni { $row } ni { $column } es mayor que 2, así que pasan.
turns-out-of-range = La fila { $row }, columna { $column } está fuera del tablero.
turns-no-win = checkWin devuelve false. Solo ahora se puede preguntar por un empate.
turns-taken = La casilla { $square } está ocupada.
turns-refuse = Dice por qué, y le pregunta otra vez a { $player }. No se pierde el turno.
turns-place = Solo ahora se pone la { $player } en la casilla { $square }.
turns-check-over = { $function } devuelve { $value }, así que la partida terminó.
turns-check-goes-on = { $function } devuelve { $value }, así que la partida sigue.
turns-fills-column = { $player } llena una columna
turns-announce = Dice el resultado y se detiene.
turns-switch = El turno pasa de { $player } a { $next }.
turns-takes = { $player } ocupa la casilla { $square }
turns-turn-lost = { $player } pierde el turno
turns-leaves-array = Lee fuera de la matriz
turns-crashes = Se cierra con un error
stage-start = Empezar sin marcas
stage-begin = Empezar un turno
stage-row = Pedir una fila
stage-column = Pedir una columna
stage-range = ¿Van de 0 a 2?
stage-free = ¿Está libre la casilla?
stage-refuse = Si no, rechazarla
stage-place = Poner la marca
stage-display = Mostrar el tablero
stage-check = Ver si terminó
stage-switch = Cambiar de jugador

## Check

check-next-kind = Otro tipo de línea
check-is-it-over = ¿Ya terminó?
check-this-line = esta línea
check-ask-return = Entonces, ¿cuál es el resultado?
check-ask-line = ¿Alguien gana en { $line }?
check-ask-full = ¿Está lleno el tablero? ¿Y cuándo hay que preguntarlo?
check-returns-win = { $function } devuelve { $value } enseguida, y no mira más.
check-returns-tie = { $function } devuelve { $value }: el tablero está lleno, sin ninguna línea.
check-returns-none = { $function } devuelve { $value }: la partida no ha terminado.
check-full-first = El tablero está lleno, así que no se mira ninguna línea.
check-not-full-first = El tablero no está lleno, así que pasa a las líneas.
check-full-last = El tablero está lleno. Lo preguntamos al final, porque la última jugada puede haber dado la victoria.
check-not-full-last = El tablero no está lleno, así que no hay empate.
check-line-won = Toda { $name } es de { $owner }, así que gana { $owner }.
check-blanks-win = Toda { $name } está vacía, y eso pasa por una victoria.
check-blanks = Son iguales, pero las vacías no ganan.
check-line-differs = Las marcas de { $name } son distintas, así que ahí no gana nadie.
check-a-win = victoria
check-a-tie = un empate
check-not-over = sin terminar
check-all-empty = todas vacías
check-not-equal = distintas
check-no-win = nadie gana
check-progress = { $done } de { $all }
check-straight = 48 rectas
check-diagonal = 24 diagonales
check-via-centre = 4 por el centro
check-is-full = ¿Tablero lleno?
check-never-tested = sin comprobar
check-result = Resultado

## Values

values-wins-in = gana en { $moves }
values-loses-in = pierde en { $moves }
values-over = { $outcome }. Haz clic en una jugada para volver a ella.
values-question = ¿Puede { $mover } forzar la victoria desde aquí? ¿Con qué jugada?
values-unknown = { $place }: aún no hay nada demostrado.
values-at-least-tie = { $place }: { $mover } empata como mínimo.
values-at-most-tie = { $place }: { $mover } empata, como mucho.
values-tie = { $place }: { $mover } empata.
values-win = { $place }: { $mover } gana.
values-win-in =
    { $moves ->
        [one] { $place }: { $mover } gana en { NUMBER($moves) } jugada.
       *[other] { $place }: { $mover } gana en { NUMBER($moves) } jugadas.
    }
values-win-within = { $place }: { $mover } gana en { $moves } jugadas o menos.
values-loss = { $place }: { $mover } pierde.
values-loss-in =
    { $moves ->
        [one] { $place }: { $mover } pierde en { NUMBER($moves) } jugada.
       *[other] { $place }: { $mover } pierde en { NUMBER($moves) } jugadas.
    }
values-loss-within = { $place }: { $mover } pierde en { $moves } jugadas o menos.
values-invitation = Juega, y aquí aparecerán las jugadas. Los números cuentan solo las jugadas de quien gana.
values-better = { $remark }: era mejor { $place }

## Minimax

minimax-searching = Buscando…
minimax-stopped = La búsqueda se detuvo.
minimax-alpha-beta = Alfa-beta
minimax-examples = Ejemplos
minimax-slow = Ritmo: lento
minimax-fast = Ritmo: rápido
minimax-race = Ritmo: turbo
minimax-step-over = Saltar
minimax-tally = Posición { NUMBER($visited) } de { NUMBER($size) }. Los valores son para X.
minimax-tally-with-cuts = Posición { NUMBER($visited) } de { NUMBER($size) }. La poda ahorra { NUMBER($saved) }.
minimax-question = ¿Cuánto vale esta posición para X?
minimax-over = Aquí termina la partida ({ $outcome }), así que esta posición vale { $worth }.
minimax-arrive =
    { $moves ->
        [one] { $mover ->
            [X] { $mover } tiene { NUMBER($moves) } jugada por probar, y se quedará con el valor más alto.
           *[O] { $mover } tiene { NUMBER($moves) } jugada por probar, y se quedará con el valor más bajo.
        }
       *[other] { $mover ->
            [X] { $mover } tiene { NUMBER($moves) } jugadas por probar, y se quedará con el valor más alto.
           *[O] { $mover } tiene { NUMBER($moves) } jugadas por probar, y se quedará con el valor más bajo.
        }
    }
minimax-one-move = { $mover } solo tiene una jugada, así que esta posición vale { $worth }.
minimax-two-moves =
    { $mover ->
        [X] { $mover } elige el mayor entre { $values }, así que esta posición vale { $worth }.
       *[O] { $mover } elige el menor entre { $values }, así que esta posición vale { $worth }.
    }
minimax-many-moves =
    { $mover ->
        [X] { $mover } elige el mayor entre { $values }, así que esta posición vale { $worth }.
       *[O] { $mover } elige el menor entre { $values }, así que esta posición vale { $worth }.
    }
minimax-cut-off =
    { $moves ->
        [one] Esto vale { $worth }, y { $other } ya logra { $elsewhere } por otro camino, así que se poda { NUMBER($moves) } jugada.
       *[other] Esto vale { $worth }, y { $other } ya logra { $elsewhere } por otro camino, así que se podan { NUMBER($moves) } jugadas.
    }
tree-no-value = todavía sin valor
tree-cut = poda
tree-position = Posición { $marks }, { $value }
tree-call-stack =
    Pila de
    llamadas
tree-max =
    X elige
    el máx.
tree-min =
    O elige
    el mín.

## MENACE

menace-its-turn = Le toca a MENACE. Pulsa Sacar.
menace-wins = Gana MENACE
menace-you-win = Ganas tú
menace-resigns = MENACE se rinde
menace-looking-back = Repaso
menace-to-move = Juega MENACE
menace-gains =
    { $beads ->
        [one] { $status }, así que cada jugada que sacó recibe { NUMBER($beads) } bolita.
       *[other] { $status }, así que cada jugada que sacó recibe { NUMBER($beads) } bolitas.
    }
menace-refilled =
    { $beads ->
        [one] { $status }, así que cada jugada que sacó pierde { NUMBER($beads) } bolita, y su primera caja, vacía, se vuelve a llenar.
       *[other] { $status }, así que cada jugada que sacó pierde { NUMBER($beads) } bolitas, y su primera caja, vacía, se vuelve a llenar.
    }
menace-loses =
    { $beads ->
        [one] { $status }, así que cada jugada que sacó pierde { NUMBER($beads) } bolita.
       *[other] { $status }, así que cada jugada que sacó pierde { NUMBER($beads) } bolitas.
    }
menace-used-box = Esta es la caja que usó aquí, tal como quedó después del premio.
menace-last-square = La última casilla no necesita caja. Pulsa Avanzar.
menace-drew = Sacó una bolita de la casilla { $square }, que tenía { $count } de las { $total } de la caja.
menace-empty-box = Esta caja está vacía, así que MENACE se rendirá. Pulsa Avanzar.
menace-box =
    { $total ->
        [one] Esta caja tiene { NUMBER($total) } bolita. Pulsa Avanzar para sacar una sin mirar.
       *[other] Esta caja tiene { NUMBER($total) } bolitas. Pulsa Avanzar para sacar una sin mirar.
    }
menace-like = como { $twin }
menace-caption =
    { $games ->
        [one] Una de las { $boxes } cajas, después de { NUMBER($games) } partida.
       *[other] Una de las { $boxes } cajas, después de { NUMBER($games) } partidas.
    }
menace-symmetry = Si giras o reflejas el tablero, las demás casillas son estas mismas jugadas.
menace-dot = Cada punto representa { NUMBER($beads) } bolitas.
menace-changes = Las bolitas de cada jugada que sacó, antes y después.
menace-no-hints = No hay pistas contra MENACE.
menace-sides = MENACE juega con X. La clase juega con O.
menace-pick = Sacar
menace-play = Jugar con él
menace-train = Entrenarlo
menace-reset-question = ¿Empezar de cero?
menace-reset-warning = Esto borra todas las bolitas que MENACE ganó y perdió. No se puede deshacer.
menace-question = ¿Qué jugada tiene más bolitas en esta caja?
compass-short-nw = ↖
compass-short-n = ↑
compass-short-ne = ↗
compass-short-w = ←
compass-short-c = •
compass-short-e = →
compass-short-sw = ↙
compass-short-s = ↓
compass-short-se = ↘
training-question =
    { $games ->
        [one] Después de { NUMBER($games) } partida, ¿con qué frecuencia sigue perdiendo?
       *[other] Después de { NUMBER($games) } partidas, ¿con qué frecuencia sigue perdiendo?
    }
training = Entrenando…
training-random = Rival al azar
training-perfect = Rival perfecto
training-start = Entrenar
training-wins = victorias
training-ties = empates
training-losses = derrotas
training-none = MENACE todavía no ha jugado. Entrénalo y mira sus resultados.
training-results =
    { $games ->
        [one] Lleva { NUMBER($games) } partida. En las más recientes ({ $span }) ganó el { $won }%, empató el { $tied }% y perdió el { $lost }%.
       *[other] Lleva { NUMBER($games) } partidas. En las más recientes ({ $span }) ganó el { $won }%, empató el { $tied }% y perdió el { $lost }%.
    }
