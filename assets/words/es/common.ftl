### What the things of the game are called, and the pieces that other messages are built with.

## The language itself

language-name = Español
thousands-separator = {"\u00A0"}
number = { NUMBER($number) }
percent = { $number }%
list = { $first } y { $last }
as-title = { CAPITAL($words) }
in-quotes = "{ $text }"
yes = sí
no = no

## Buttons that several pages have

back = Atrás
close = Cerrar
cancel = Cancelar
open = Abrir
reset = Reiniciar
stop = Detener
run = Ejecutar
step = Avanzar
hint = Pista
review = Repasar
set-up = Preparar tablero
games = Partidas
try-again = Reintentar
how-to-play = Cómo se juega

## Places, as they stand in a sentence. A child reads square-*, and the lessons use compass-*.
## In a list of moves, short-* stands alone.

cell = la capa { $layer }, fila { $row }, columna { $column }
cell-title = Capa { $layer }, fila { $row }, columna { $column }
square-top-left = la casilla de arriba a la izquierda
square-top-middle = la casilla de arriba al centro
square-top-right = la casilla de arriba a la derecha
square-middle-left = la casilla del medio a la izquierda
square-middle = el centro
square-middle-right = la casilla del medio a la derecha
square-bottom-left = la casilla de abajo a la izquierda
square-bottom-middle = la casilla de abajo al centro
square-bottom-right = la casilla de abajo a la derecha
square = la fila { $row }, columna { $column }
axis-layer = capa
axis-row = fila
axis-column = columna
short-top-left = arriba, izquierda
short-top-middle = arriba, centro
short-top-right = arriba, derecha
short-middle-left = medio, izquierda
short-middle = centro
short-middle-right = medio, derecha
short-bottom-left = abajo, izquierda
short-bottom-middle = abajo, centro
short-bottom-right = abajo, derecha
compass-north-west = Noroeste
compass-north = Norte
compass-north-east = Noreste
compass-west = Oeste
compass-center = Centro
compass-east = Este
compass-south-west = Suroeste
compass-south = Sur
compass-south-east = Sureste

## Lines, as they stand in a sentence

line-top-row = la fila de arriba
line-left-column = la columna izquierda
line-falling-diagonal = la diagonal que baja
line-right-column = la columna derecha
line-rising-diagonal = la diagonal que sube
line-middle-column = la columna del medio
line-middle-row = la fila del medio
line-bottom-row = la fila de abajo
line-row-of-layer = la fila { $row } de la capa { $layer }
line-column-of-layer = la columna { $column } de la capa { $layer }
line-diagonal-of-layer = una diagonal de la capa { $layer }
line-straight-down = la línea vertical de la fila { $row }, columna { $column }
line-diagonal-down-row = una diagonal que baja por la fila { $row } de cada capa
line-diagonal-down-column = una diagonal que baja por la columna { $column } de cada capa
line-corner-to-corner = una diagonal de esquina a esquina
lines-rows = las filas
lines-columns = las columnas
lines-diagonals = las diagonales

## Levels and results

level-easy = fácil
level-medium = medio
level-hard = difícil
level-best = máximo
outcome-win = Gana { $winner }
outcome-tie = Empate

## Causes, which follow a colon. In system-*, $text is what the operating system said.

impossible-reason = Motivo: { $reason }.
impossible-second-ahead = { $second } tiene más marcas que { $first } ({ $more } contra { $fewer }), pero empieza { $first }
impossible-uneven = las marcas son { $x } de X y { $o } de O, pero se juega por turnos
impossible-both-won = X y O tienen una línea, así que se siguió jugando después de una victoria
impossible-played-on = se siguió jugando después de que ganara { $winner }
impossible-other-board =
    { $board ->
        [grid] no es un tablero de 3x3
       *[cube] no es un tablero de 4x4x4
    }
illegal-taken = ya la ocupa { $owner }
illegal-game-over = la partida ya terminó
system-not-found = no existe. El sistema dice: { $text }
system-not-allowed = no hay permiso. El sistema dice: { $text }
system-disk-full = el disco está lleno. El sistema dice: { $text }
system-error = hubo un error. El sistema dice: { $text }
