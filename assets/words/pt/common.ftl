### What the things of the game are called, and the pieces that other messages are built with.

## The language itself

language-name = Português
thousands-separator = .
number = { NUMBER($number) }
percent = { $number }%
list = { $first } e { $last }
as-title = { CAPITAL($words) }
in-quotes = “{ $text }”
yes = sim
no = não

## Buttons that several pages have

back = Voltar
close = Fechar
cancel = Cancelar
open = Abrir
reset = Zerar
stop = Parar
run = Executar
step = Avançar
hint = Dica
review = Revisar
set-up = Montar
games = Partidas
try-again = Tentar de novo
how-to-play = Como jogar

## Places, as they stand in a sentence. A child reads square-*, and the lessons use compass-*.
## In a list of moves, short-* stands alone.

cell = a camada { $layer }, linha { $row }, coluna { $column }
cell-title = Camada { $layer }, linha { $row }, coluna { $column }
square-top-left = a casa de cima à esquerda
square-top-middle = a casa de cima no meio
square-top-right = a casa de cima à direita
square-middle-left = a casa do meio à esquerda
square-middle = a casa do centro
square-middle-right = a casa do meio à direita
square-bottom-left = a casa de baixo à esquerda
square-bottom-middle = a casa de baixo no meio
square-bottom-right = a casa de baixo à direita
square = a linha { $row }, coluna { $column }
axis-layer = camada
axis-row = linha
axis-column = coluna
short-top-left = cima, esquerda
short-top-middle = cima, meio
short-top-right = cima, direita
short-middle-left = meio, esquerda
short-middle = centro
short-middle-right = meio, direita
short-bottom-left = baixo, esquerda
short-bottom-middle = baixo, meio
short-bottom-right = baixo, direita
compass-north-west = Noroeste
compass-north = Norte
compass-north-east = Nordeste
compass-west = Oeste
compass-center = Centro
compass-east = Leste
compass-south-west = Sudoeste
compass-south = Sul
compass-south-east = Sudeste

## Lines, as they stand in a sentence

line-top-row = a linha de cima
line-left-column = a coluna da esquerda
line-falling-diagonal = a diagonal que desce
line-right-column = a coluna da direita
line-rising-diagonal = a diagonal que sobe
line-middle-column = a coluna do meio
line-middle-row = a linha do meio
line-bottom-row = a linha de baixo
line-row-of-layer = a linha { $row } da camada { $layer }
line-column-of-layer = a coluna { $column } da camada { $layer }
line-diagonal-of-layer = uma diagonal da camada { $layer }
line-straight-down = a vertical da linha { $row }, coluna { $column }
line-diagonal-down-row = uma diagonal pela linha { $row } de cada camada
line-diagonal-down-column = uma diagonal pela coluna { $column } de cada camada
line-corner-to-corner = uma diagonal de canto a canto
lines-rows = as linhas
lines-columns = as colunas
lines-diagonals = as diagonais

## Levels and results

level-easy = fácil
level-medium = médio
level-hard = difícil
level-best = mestre
outcome-win = { $winner } vence
outcome-tie = Empate

## Causes, which follow a colon. In system-*, $text is what the operating system said.

impossible-reason = Motivo: { $reason }.
impossible-second-ahead = { $second } tem mais marcas que { $first } ({ $more } a { $fewer }), mas { $first } joga primeiro
impossible-uneven = X tem { $x } marcas e O tem { $o }, mas cada um joga na sua vez
impossible-both-won = X e O têm uma sequência, então o jogo continuou depois de uma vitória
impossible-played-on = o jogo continuou depois da vitória de { $winner }
impossible-other-board =
    { $board ->
        [grid] não é um tabuleiro 3x3
       *[cube] não é um tabuleiro 4x4x4
    }
illegal-taken = já tem a marca de { $owner }
illegal-game-over = a partida acabou
system-not-found = não existe. O sistema diz: { $text }
system-not-allowed = falta permissão. O sistema diz: { $text }
system-disk-full = o disco está cheio. O sistema diz: { $text }
system-error = houve um erro. O sistema diz: { $text }
