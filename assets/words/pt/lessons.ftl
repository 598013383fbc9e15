### The Learn page. It speaks to a programmer.

## All lessons

lesson-array = Matriz
lesson-check = Verificar
lesson-clicks = Cliques
lesson-display = Imprimir
lesson-my-game = Minha partida
lesson-minimax = Minimax
lesson-needs-grid = Esta lição é para o tabuleiro 3×3. A sua partida de 4×4×4 fica guardada.
lesson-switch = Mudar para 3×3
lesson-turns = Turnos
lesson-square-free = A casa { $square } está livre.
lesson-ask-free = A casa { $square } está livre?
lesson-values = Valores
copy-code = Copiar código
copied-code = Código copiado.
copied-lines = Copiadas as linhas { $first } a { $last }, que estão à vista.
hide-code = Ocultar código
show-code = Ver código
hide-answers = Ocultar respostas
reveal = Revelar
find-a-game = Ver um caso
find-a-click = Ver um clique
with-the-bug = Com o erro
right-answer = O certo
lab-question = Qual prática você ensina?
lab-explanation = As lições dela vêm primeiro, e todo o código fica na linguagem dela.
lab-button = Prática: { $language }
lab-in-console = { $language }, no console
lab-with-mouse = { $language }, com o mouse
lab-this-program = { $language }, como neste programa
program-own-board = Dica e Salvar não valem neste tabuleiro, que é do próprio programa.
program-ask-bug = O que acontece aqui, e o que deveria acontecer?

## Bugs

bug-none = Erro: nenhum
bug-tie-first = Erro: empate antes
bug-one-diagonal = Erro: uma diagonal
bug-blanks = Erro: vazias vencem
bug-tie-first-reason = Com o tabuleiro cheio, nenhuma sequência é testada.
bug-one-diagonal-reason = A diagonal que sobe nunca é testada.
bug-blanks-reason = Três casas vazias também são iguais.
bug-divide-first = Erro: divide antes
bug-divide-first-reason = Logo à esquerda ou acima do tabuleiro, o índice é 0, e não −1.
bug-one-list = Erro: uma só lista
bug-no-int = Erro: falta int()
bug-one-list-reason = [[" ", " ", " "]] * 3 guarda a mesma linha três vezes.
bug-no-int-reason = input() devolve texto, mesmo quando se digitam algarismos.
bug-minus-one = Erro: índice −1
bug-overwrite = Erro: sobrescreve
bug-turn-lost = Erro: perde a vez
bug-minus-one-reason = Um índice negativo passa. Só o Python o conta a partir do fim.
bug-overwrite-reason = Nada testa se a casa está livre.
bug-turn-lost-reason = Com a casa ocupada, a função retorna em vez de perguntar de novo.

## Array

array-as-class = Como classe
array-as-enum = Como enum
array-question = O que o programa guarda agora?
array-as-array = Como matriz
array-enum = Cada casa é uma variável separada, então nenhum laço consegue percorrê-las.
array-holds = { $element } guarda { $value }
array-last-move =
    A última jogada executou
    { $code }
array-elements =
    { $board ->
        [grid] Cada casa é um elemento, e { $empty } quer dizer vazia.
       *[cube] Cada célula é um elemento, e { $empty } quer dizer vazia.
    }
array-row = linha { $row }

## Display

display-next-row = Próxima linha
display-ask-mark = O que é impresso para a linha { $row }, coluna { $col }?
display-ask-bar = Agora vem uma barra?
display-ask-rule = Agora vem uma linha de traços?
display-mark = { $element } guarda { $value }. Essa casa é impressa, e a linha continua.
display-more-columns = Vem outra coluna, então é preciso uma barra.
display-last-column = Esta é a última coluna, então não leva barra.
display-bar = Imprime a barra, e o laço interno passa à próxima coluna.
display-new-line = O laço interno imprimiu uma linha inteira, então a linha termina.
display-more-rows = Vem outra linha, então é preciso uma linha de traços.
display-last-row = Esta é a última linha, então não leva traços. Os dois laços terminaram.
display-rule = Imprime os traços, e o laço externo passa à próxima linha.

## Clicks

clicks-off-board = Fora do tabuleiro
clicks-ask-square = Qual casa está sob ({ $x }, { $y })?
clicks-on-square = ({ $x }, { $y }) está na linha { $row }, coluna { $column }: é a casa { $square }.
clicks-off = ({ $x }, { $y }) está fora do tabuleiro, então um clique ali não faz nada.
clicks-advice = O tabuleiro do programa, nos pixels dele
clicks-empty = No início, as nove casas são esvaziadas.
clicks-first = X será o primeiro a jogar.
clicks-down = Um traço vertical cruza o tabuleiro em x = { $x }.
clicks-across = Um traço horizontal cruza o tabuleiro em y = { $y }.
clicks-wait = Ele espera por { $player }. Clique no tabuleiro, ou logo ao lado.
clicks-press = O clique é em ({ $x }, { $y }). Primeiro ele precisa da casa sob esse ponto.
clicks-ask-inside = ({ $x }, { $y }) está no tabuleiro?
clicks-inside = Está no tabuleiro: x fica entre { $left } e { $right }, e y entre { $top } e { $bottom }.
clicks-outside = { $axis } = { $point } não está entre { $first } e { $last }.
clicks-ask-quotient = Que índice { $sum } dá?
clicks-test-heading = { $function }: está no tabuleiro?
clicks-division-heading = Qual casa? A parte decimal é cortada
clicks-centre-heading = { $function }: onde fica o centro?
clicks-quotient = { $sum } dá { $index }, sem a parte decimal.
clicks-indices-inside = Os dois índices estão entre 0 e 2.
clicks-index-outside = Um índice não está entre 0 e 2.
clicks-nothing = Então o clique não faz nada.
clicks-miss = O clique é fora do tabuleiro, então não há casa.
clicks-square = 3 × { $row } + { $column } dá { $index }, que é o número da casa { $square }.
clicks-taken = A casa { $square } está ocupada, então o clique não faz nada.
clicks-stored = A casa { $square } agora guarda { $player }. Nada foi desenhado ainda.
clicks-redraw = Os traços e todas as marcas são redesenhados. Seguimos a nova, na casa { $square }.
clicks-find-centre = Agora é o caminho inverso, de uma casa para um ponto.
clicks-indices = { $index } dividido por 3 dá { $row }, que é a linha. O resto, { $column }, é a coluna.
clicks-ask-centre = Quanto vale { $axis } no centro desta casa?
clicks-centre-sum = { $axis } = { $sum } = { $centre }: a borda, casas inteiras e meia casa.
clicks-centre = O centro é ({ $x }, { $y }), seja qual for o ponto da casa que foi clicado.
clicks-first-arm = O primeiro traço passa pelo centro, do alto à esquerda até embaixo à direita.
clicks-second-arm = O outro traço o cruza no centro.
clicks-circle = Um O é um círculo em volta do centro.

## Turns

turns-asked-again = { $player } tenta de novo
turns-type-here = Digite
turns-advice = Clique numa casa, ou digite uma linha e uma coluna. Depois aperte Avançar.
turns-error = Erro
turns-input = Entrada
turns-status = Vez de { $player }
turns-ask-range = Ele aceita a linha { $row } e a coluna { $column }?
turns-ask-check = O que { $function } devolve?
turns-start = O tabuleiro começa com três linhas de três casas vazias.
turns-start-one-list = Ele cria uma linha, e põe essa mesma linha três vezes no tabuleiro.
turns-display = Ele imprime o tabuleiro.
turns-move = Ele pede uma jogada a { $player }, e repete o pedido até ela ser válida.
turns-row = Ele pede uma linha, e espera você digitar.
turns-column = O texto "{ $text }" virou o número { $row }. Agora ele pede uma coluna.
turns-column-after-text = A linha ainda é o texto "{ $text }". Agora ele pede uma coluna.
turns-compares-text = "{ $text }" é texto, e ele quebra
turns-compares-numbers = Compara números
turns-not-number = "{ $text }" não vira um número inteiro, então ele pergunta de novo a { $player }.
turns-in-range = A linha { $row } e a coluna { $column } estão entre 0 e 2.
turns-not-above = Nem { $row } nem { $column } é maior que 2, então passam.
turns-out-of-range = A linha { $row }, coluna { $column } fica fora do tabuleiro.
turns-no-win = checkWin devolve false. Só agora é seguro perguntar pelo empate.
turns-taken = A casa { $square } está ocupada.
turns-refuse = Ele diz por quê, e pergunta de novo a { $player }. Ninguém perde a vez.
turns-place = Só agora { $player } vai para { $square }.
turns-check-over = { $function } devolve { $value }, então a partida acabou.
turns-check-goes-on = { $function } devolve { $value }, então a partida continua.
turns-fills-column = { $player } enche uma coluna
turns-announce = Ele diz o resultado, e para.
turns-switch = A vez passa de { $player } para { $next }.
turns-takes = { $player } ocupa { $square }
turns-turn-lost = { $player } perde a vez
turns-leaves-array = Lê fora da matriz
turns-crashes = Ele quebra
stage-start = Começar sem marcas
stage-begin = Começar um turno
stage-row = Pedir uma linha
stage-column = Pedir uma coluna
stage-range = Ambas de 0 a 2?
stage-free = A casa está livre?
stage-refuse = Se não, recusar
stage-place = Pôr a marca
stage-display = Imprimir o tabuleiro
stage-check = Verificar o fim
stage-switch = Trocar de jogador

## Check

check-next-kind = Próximo tipo
check-is-it-over = Acabou?
check-this-line = esta sequência
check-ask-return = Então, qual é o resultado?
check-ask-line = Alguém vence com { $line }?
check-ask-full = O tabuleiro está cheio? E quando devemos perguntar isso?
check-returns-win = { $function } devolve { $value } na hora, e não olha mais nada.
check-returns-tie = { $function } devolve { $value }: o tabuleiro está cheio, sem sequência.
check-returns-none = { $function } devolve { $value }: a partida não acabou.
check-full-first = O tabuleiro está cheio, então nenhuma sequência é testada.
check-not-full-first = O tabuleiro não está cheio, então ele passa às sequências.
check-full-last = O tabuleiro está cheio. Perguntamos isso por último, pois a última jogada podia ter vencido.
check-not-full-last = O tabuleiro não está cheio, então não é empate.
check-line-won = { CAPITAL($name) } só tem { $owner }, então { $owner } venceu.
check-blanks-win = { CAPITAL($name) } está vazia, e isso passa por vitória.
check-blanks = São iguais, mas casas vazias não são vitória.
check-line-differs = { CAPITAL($name) } tem valores diferentes, então ninguém vence ali.
check-a-win = vitória
check-a-tie = empate
check-not-over = não acabou
check-all-empty = vazias
check-not-equal = diferentes
check-no-win = sem vitória
check-progress = { $done } de { $all }
check-straight = 48 retas
check-diagonal = 24 diagonais
check-via-centre = 4 pelo centro
check-is-full = Está cheio?
check-never-tested = não testada
check-result = Resultado

## Values

values-wins-in = vence em { $moves }
values-loses-in = perde em { $moves }
values-over = { $outcome }. Clique numa jogada para voltar a ela.
values-question = { $mover } consegue forçar a vitória daqui, e com qual jogada?
values-unknown = { $place }: ainda não há nada provado.
values-at-least-tie = { $place } no mínimo empata para { $mover }.
values-at-most-tie = { $place } no máximo empata para { $mover }.
values-tie = { $place } empata para { $mover }.
values-win = { $place } vence para { $mover }.
values-win-in =
    { $moves ->
        [one] { $place } vence em { NUMBER($moves) } jogada para { $mover }.
       *[other] { $place } vence em { NUMBER($moves) } jogadas para { $mover }.
    }
values-win-within = { $place } vence em no máximo { $moves } jogadas para { $mover }.
values-loss = { $place } faz { $mover } perder.
values-loss-in =
    { $moves ->
        [one] { $place } faz { $mover } perder em { NUMBER($moves) } jogada.
       *[other] { $place } faz { $mover } perder em { NUMBER($moves) } jogadas.
    }
values-loss-within = { $place } faz { $mover } perder em no máximo { $moves } jogadas.
values-invitation = Jogue, e as jogadas aparecem aqui. O número conta só as jogadas de quem vence.
values-better = { $remark }: { $place } era melhor

## Minimax

minimax-searching = Buscando…
minimax-stopped = A busca parou.
minimax-alpha-beta = Alfa-beta
minimax-examples = Exemplos
minimax-slow = Ritmo: lento
minimax-fast = Ritmo: rápido
minimax-race = Ritmo: máximo
minimax-step-over = Pular
minimax-tally = Posição { NUMBER($visited) } de { NUMBER($size) }. Os valores são para X.
minimax-tally-with-cuts = Posição { NUMBER($visited) } de { NUMBER($size) }. As podas poupam { NUMBER($saved) }.
minimax-question = Quanto vale esta posição para X?
minimax-over = Aqui a partida acabou ({ $outcome }), então esta posição vale { $worth }.
minimax-arrive =
    { $moves ->
        [one] { $mover ->
            [X] { $mover } tem { NUMBER($moves) } jogada para tentar, e fica com o maior valor.
           *[O] { $mover } tem { NUMBER($moves) } jogada para tentar, e fica com o menor valor.
        }
       *[other] { $mover ->
            [X] { $mover } tem { NUMBER($moves) } jogadas para tentar, e fica com o maior valor.
           *[O] { $mover } tem { NUMBER($moves) } jogadas para tentar, e fica com o menor valor.
        }
    }
minimax-one-move = { $mover } só tem uma jogada, então esta posição vale { $worth }.
minimax-two-moves =
    { $mover ->
        [X] { $mover } escolhe o maior entre { $values }, então esta posição vale { $worth }.
       *[O] { $mover } escolhe o menor entre { $values }, então esta posição vale { $worth }.
    }
minimax-many-moves =
    { $mover ->
        [X] { $mover } escolhe o maior entre { $values }, então esta posição vale { $worth }.
       *[O] { $mover } escolhe o menor entre { $values }, então esta posição vale { $worth }.
    }
minimax-cut-off =
    { $moves ->
        [one] Isto vale { $worth }, e { $other } já consegue { $elsewhere } em outro ramo, então dá para podar { NUMBER($moves) } jogada.
       *[other] Isto vale { $worth }, e { $other } já consegue { $elsewhere } em outro ramo, então dá para podar { NUMBER($moves) } jogadas.
    }
tree-no-value = ainda sem valor
tree-cut = poda
tree-position = Posição { $marks }, { $value }
tree-call-stack =
    Pilha de
    chamadas
tree-max =
    X pega
    o máx.
tree-min =
    O pega
    o mín.

## MENACE

menace-its-turn = É a vez do MENACE. Aperte Sortear.
menace-wins = O MENACE vence
menace-you-win = Você vence
menace-resigns = O MENACE desiste
menace-looking-back = Revendo
menace-to-move = Vez do MENACE
menace-gains =
    { $beads ->
        [one] { $status }, então cada jogada sorteada ganha { NUMBER($beads) } miçanga.
       *[other] { $status }, então cada jogada sorteada ganha { NUMBER($beads) } miçangas.
    }
menace-refilled =
    { $beads ->
        [one] { $status }, então cada jogada sorteada perde { NUMBER($beads) } miçanga, e a primeira caixa, vazia, é reabastecida.
       *[other] { $status }, então cada jogada sorteada perde { NUMBER($beads) } miçangas, e a primeira caixa, vazia, é reabastecida.
    }
menace-loses =
    { $beads ->
        [one] { $status }, então cada jogada sorteada perde { NUMBER($beads) } miçanga.
       *[other] { $status }, então cada jogada sorteada perde { NUMBER($beads) } miçangas.
    }
menace-used-box = Esta é a caixa que ele usou aqui, como ficou depois da recompensa.
menace-last-square = A última casa não precisa de caixa. Aperte Avançar.
menace-drew = Ele sorteou uma miçanga da casa { $square }, que tinha { $count } das { $total } da caixa.
menace-empty-box = Esta caixa está vazia, então o MENACE vai desistir. Aperte Avançar.
menace-box =
    { $total ->
        [one] Esta caixa tem { NUMBER($total) } miçanga. Aperte Avançar para tirar uma sem olhar.
       *[other] Esta caixa tem { NUMBER($total) } miçangas. Aperte Avançar para tirar uma sem olhar.
    }
menace-like = como { $twin }
menace-caption =
    { $games ->
        [0] Uma das { $boxes } caixas, depois de { NUMBER($games) } partidas.
        [one] Uma das { $boxes } caixas, depois de { NUMBER($games) } partida.
       *[other] Uma das { $boxes } caixas, depois de { NUMBER($games) } partidas.
    }
menace-symmetry = Girando ou espelhando o tabuleiro, as outras casas são estas mesmas jogadas.
menace-dot = Um ponto vale { NUMBER($beads) } miçangas.
menace-changes = As miçangas de cada jogada sorteada, antes e depois.
menace-no-hints = Não há dicas contra o MENACE.
menace-sides = O MENACE joga com X. A turma joga com O.
menace-pick = Sortear
menace-play = Enfrentar
menace-train = Treino
menace-reset-question = Recomeçar do zero?
menace-reset-warning = Isto apaga todas as miçangas que o MENACE ganhou e perdeu. Não é possível desfazer.
menace-question = Qual jogada tem mais miçangas nesta caixa?
compass-short-nw = NO
compass-short-n = N
compass-short-ne = NE
compass-short-w = O
compass-short-c = C
compass-short-e = L
compass-short-sw = SO
compass-short-s = S
compass-short-se = SE
training-question =
    { $games ->
        [0] Depois de { NUMBER($games) } partidas, com que frequência ele ainda perde?
        [one] Depois de { NUMBER($games) } partida, com que frequência ele ainda perde?
       *[other] Depois de { NUMBER($games) } partidas, com que frequência ele ainda perde?
    }
training = Treinando…
training-random = O aleatório
training-perfect = O perfeito
training-start = Treinar
training-wins = vitórias
training-ties = empates
training-losses = derrotas
training-none = O MENACE ainda não jogou. Treine-o, e veja os resultados.
training-results =
    { $games ->
        [one] Depois de { NUMBER($games) } partida, venceu { $won }%, empatou { $tied }% e perdeu { $lost }% das últimas { $span }.
       *[other] Depois de { NUMBER($games) } partidas, venceu { $won }%, empatou { $tied }% e perdeu { $lost }% das últimas { $span }.
    }
