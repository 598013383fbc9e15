### Opening, reading and storing files. A message that begins in lower case follows a colon.

## Opening and saving

file-open-title = Abrir una partida o un tablero
file-games-and-boards = Partidas y tableros
file-all = Todos los archivos
file-no-dialog = Este sistema no mostró la ventana para elegir archivos. En Linux, instala xdg-desktop-portal o zenity. También puedes arrastrar un archivo o una carpeta hasta aquí, y copiar o pegar un tablero.
file-failed = No funcionó: { $cause }.
file-not-pasted = No se puede pegar: { $cause }.
file-not-opened = No se puede abrir { $file }: { $cause }.
file-saved = Se guardó como { $file }
file-not-saved = No se puede guardar { $file }: { $cause }.
file-pasted = Partida pegada. Con Deshacer vuelves a la anterior.
file-pasted-with-notes = Pegado: { $notes }.
file-opened = Partida abierta. Con Deshacer vuelves a la anterior.
file-opened-with-notes = Abierto: { $notes }.
input-too-large = la entrada supera el límite de 1 MiB
input-line-too-long = la línea supera el límite de 1 MiB

## Game files. Their keys, such as "board", are always in English.

game-file-heading = un archivo de partida debe empezar con "{ $heading } 1"
game-file-version = este programa lee las versiones 1 y 2 de los archivos de partida, no la { $version }
game-file-no-board = la partida debe decir primero "board: 3x3" o "board: 4x4x4"
game-file-twice = { $key } aparece dos veces
game-file-unknown-key = { $key } no es board, x, o, first, start ni moves
game-file-first-late = "first" debe ir antes de "start" y de las jugadas
game-file-not-a-mark = { $text } no es X ni O
game-file-start-late = "start" debe ir antes de las jugadas
game-file-in-start = en "start", { $error }
game-file-other-board =
    { $board ->
        [grid] "start" no es un tablero de 3x3
       *[cube] "start" no es un tablero de 4x4x4
    }
game-file-not-a-board = { $text } no es 3x3 ni 4x4x4
game-file-player = un jugador es human, easy, medium, hard o best, y después un nombre; aquí dice { $text }
game-file-short-move = una jugada necesita { $axes }
game-file-illegal = no se puede jugar en { $place }: { $why }
game-file-line = línea { $number }: { $cause }
game-file-impossible = ninguna partida llega a ese tablero: { $reason }
coordinates-too-many = hay demasiados números: escribe solo { $axes }
coordinates-out-of-range =
    { $board ->
        [grid] no hay { $axis } { $typed } (la { $axis } es 0, 1 o 2)
       *[cube] no hay { $axis } { $typed } (la { $axis } es 0, 1, 2 o 3)
    }
coordinates-not-a-number =
    { $board ->
        [grid] { $typed } no es un número: la { $axis } es 0, 1 o 2
       *[cube] { $typed } no es un número: la { $axis } es 0, 1, 2 o 3
    }

## Why a text is not a board

read-found-items =
    { $count ->
        [one] { NUMBER($count) } elemento
       *[other] { NUMBER($count) } elementos
    }
read-found-rows = { $count } filas de { $width }
read-found-rows-with-notes = { $count } filas de { $width } ({ $notes })
read-other-began = según el texto empezó { $other }, y no { $first }
read-too-large = el texto supera el límite de 1 MiB
read-no-board = no se encontró ningún tablero: escribe 9 o 64 signos (X, O y .) en orden de lectura
read-wrong-size = hay { $found }, pero un tablero tiene 9 casillas o 64 celdas
read-uneven-squares =
    { $found ->
        [one] la fila { $row } (línea { $line }) tiene { NUMBER($found) } casilla, pero debería tener 3
       *[other] la fila { $row } (línea { $line }) tiene { NUMBER($found) } casillas, pero debería tener 3
    }
read-uneven-items =
    { $found ->
        [one] la fila { $row } (línea { $line }) tiene { NUMBER($found) } elemento, pero debería tener { $expected }
       *[other] la fila { $row } (línea { $line }) tiene { NUMBER($found) } elementos, pero debería tener { $expected }
    }
read-ten-items = hay diez elementos: si sobra uno, los demás podrían estar en el orden del teclado numérico, así que escribe solo las nueve casillas en orden de lectura
read-several-boards = hay varios tableros (el segundo empieza en la línea { $line }): pon solo uno cada vez
read-not-a-mark = { $item }, en { $place }, no es una marca: usa X, O y un punto para lo vacío
read-changed = la línea { $line } cambia el tablero, o podría cambiarlo: pon solo el tablero, tal como queda
read-reordered = { $cause }, en la línea { $line }, podría poner las casillas en otro orden: pon una sola lista de filas
read-not-their-turn = según la línea { $line } le toca a { $mark }, pero { $mark } tiene más marcas
read-turns-disagree = la línea { $line } dice otra cosa sobre a quién le toca
read-turn-unclear = la línea { $line } podría querer decir que le toca a O: escribe "turno de X" o "turno de O"
read-beside-list = hay una lista en la línea { $list } y marcas en la línea { $line }: pon solo el tablero
read-a-dictionary = un diccionario
read-found-thousands = miles de caracteres
read-two-ways = esto podría ser { $first } o { $second }: escribe una fila en cada línea, con un punto en cada lugar vacío
read-labels-out-of-order = las etiquetas están desordenadas: pon primero el número más bajo
read-four-layers = hay cuatro capas, pero no 64 celdas
read-the-text = el texto
read-other-legend = la línea { $number } usa números que no son 1 para X, 2 o -1 para O y 0 para vacío
read-moves-not-board = según la línea { $number }, estos números son jugadas y no un tablero
read-two-blanks = { $sign }, en { $place }, no es una marca ni el único signo para lo vacío: escribe un punto en cada lugar vacío
read-blank-or-frame = { $sign }, en { $place }, podría ser un lugar vacío o el borde de un marco: escribe un punto en cada lugar vacío
read-two-numbers-for-o = aparecen el 2 y el -1: usa solo uno de los dos para O
read-zero-beside-blanks = el 0 aparece junto a otros signos de vacío, así que podría ser un jugador: usa X y O
read-zero-unclear = aquí el 0 (cero) podría ser O o vacío: usa la letra O, y un punto para lo vacío

## How a board was read

note-many-words-skipped = se omitieron las palabras de las líneas { $lines }, y de otras
note-words-skipped = se omitieron palabras (línea { $lines })
note-margins-skipped = se omitieron filas o columnas vacías junto al tablero
note-spaces = los espacios se leyeron como casillas vacías
note-side-by-side = los cuatro bloques se leyeron como las capas 0 a 3, una junto a otra
note-layer-a-row = cada fila de 16 se leyó como una capa
note-o-must-have-begun = tuvo que empezar O
note-o-began = según la línea { $line }, empezó O
note-read-as-empty = { $sign } se leyó como vacío
note-numbers-empty = los números se leyeron como lugares vacíos
note-minus-one = se leyó 1 como X, -1 como O y 0 como vacío
note-two = se leyó 1 como X, 2 como O y 0 como vacío
note-zero-as-o = el 0 (cero) se leyó como O
note-zero-as-empty = el 0 (cero) se leyó como vacío
note-prompt-and-answer = se omitieron la pregunta de la línea { $number } y su respuesta
note-prompt = se omitió la pregunta de la línea { $number }

## The data folder

store-too-large = { $name } se conserva como { $copy }, porque { $cause }.
store-only-latest = Solo sus últimas partidas aparecen en la lista y cuentan en el marcador.
store-kept = Ese archivo se conserva como { $copy }
store-about = { $name }: { $cause }
store-not-a-file = no es un archivo normal
store-read-only = es de solo lectura
store-link-loop = sus enlaces forman un círculo
store-over-limit = supera el límite de { $limit } MiB
store-missing = Falta { $file }.
store-unreadable = No se pudo leer { $file }: { $cause }. Se deja como está.
store-damaged = { $file } está dañado ({ $cause }).
store-newer = { $file } es de una versión más nueva del juego (formato { $newer }).
store-foreign = { $file } no es un archivo de este juego.
store-partly-damaged = Una parte de { $file } está dañada. Solo esto empieza de cero: { $parts }.
store-state-older = { $state } es más antiguo que { $games }. Están todas las partidas guardadas, pero los nombres, los ajustes, Retos y MENACE pueden estar como estaban antes.
store-games-short =
    { $count ->
        [one] { $games } se cortó o se cambió por una copia más antigua. Tiene { NUMBER($count) } partida, y tenía { $before }. Se conservan esas partidas y la del tablero, pero algún marcador puede ser más bajo.
       *[other] { $games } se cortó o se cambió por una copia más antigua. Tiene { NUMBER($count) } partidas, y tenía { $before }. Se conservan esas partidas y la del tablero, pero algún marcador puede ser más bajo.
    }
store-was-unreadable = no se pudo leer al abrir el juego
store-other-window = hay otra ventana del juego abierta, y todavía los tiene
store-no-folder = no hay carpeta de datos; define TICTACTOE_DATA_DIR
store-reset-failed = El reinicio no se completó, y puede que los nombres sigan guardados: { $cause }. Soluciónalo, y luego pulsa Reiniciar otra vez.
store-cannot-save = Puedes seguir jugando, pero el juego no puede guardar: { $cause }.
store-only-games = Tus partidas siguen aquí, pero los nombres, los ajustes, Retos y MENACE empiezan de cero.
stored-no-id = una partida no tiene identificador
store-games-taken =
    { $count ->
        [one] Algo quitó { NUMBER($count) } partida de { $games }. Esta ventana volvió a guardar sus partidas.
       *[other] Algo quitó { NUMBER($count) } partidas de { $games }. Esta ventana volvió a guardar sus partidas.
    }
store-damaged-line =
    { $count ->
        [one] La línea { $number } de { $games } está dañada ({ $cause }). En total, no se pudo leer { NUMBER($count) } partida.
       *[other] La línea { $number } de { $games } está dañada ({ $cause }). En total, no se pudieron leer { NUMBER($count) } partidas.
    }
store-replaced = Algo reemplazó { $state }. En su lugar se guarda lo que tiene esta ventana.
stored-no-start = una partida no empieza en ningún tablero
stored-illegal-move = la jugada { $number } no está permitida
stored-past-the-end = una partida está más allá de su última jugada
stored-other-board =
    { $board ->
        [grid] no es de 3x3
       *[cube] no es de 4x4x4
    }
store-more-games = más
damage-all = todo
damage-game =
    { $board ->
        [grid] una partida de 3x3 ({ $cause })
       *[cube] una partida de 4x4x4 ({ $cause })
    }
damage-more = más
