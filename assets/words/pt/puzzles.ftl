### The Puzzles page and the worksheets. They speak to a child.

## The list of topics

topic-steps = { $done } de { $all }
topic-level = Nível { $level } de { $levels }
topic-daily = Um novo por dia
topic-streak-solved =
    { $days ->
        [one] ✓ { NUMBER($days) } dia seguido
       *[other] ✓ { NUMBER($days) } dias seguidos
    }
topic-streak =
    { $days ->
        [0] { NUMBER($days) } dias seguidos
        [one] { NUMBER($days) } dia seguido
       *[other] { NUMBER($days) } dias seguidos
    }
topic-to-try = { $count } para tentar
topic-today = Desafio de hoje
topic-own-games = Das suas partidas
topic-win = Vencer
topic-block = Bloquear
topic-fork = Ameaça dupla
topic-stop-a-fork = Impedir a dupla
topic-win-in-2 = Vencer em 2
topic-win-in-3 = Vencer em 3
topic-win-in-4-or-5 = Vencer em 4 ou 5
topic-long-chains = Cadeias longas
topic-defend = Defender

## A puzzle. $solver is the mark of the player, and $other that of the opponent.

puzzle-start-again = Recomeçar
puzzle-next-step = Próximo passo
puzzle-next = Próximo desafio
puzzle-searching = Olhando as suas partidas…
puzzle-none = Nenhuma vitória ou bloqueio perdido
puzzle-none-advice = Quando você deixa passar uma vitória ou um bloqueio numa partida, isso volta aqui como desafio.
puzzle-origin = Esta foi a jogada { $count } contra { $opponent }.
puzzle-origin-with-time = Esta foi a jogada { $count } contra { $opponent } ({ $time }).
puzzle-hint-line = Olhe a sequência destacada. Aperte Dica de novo para ver a jogada.
puzzle-hint-place =
    { $board ->
        [grid] Jogue na casa que tem um anel em volta.
       *[cube] Jogue na célula que tem um anel em volta.
    }
puzzle-finish-other = Boa. { $other } só pôde bloquear uma. Agora complete a outra.
puzzle-moves-left = Boa. { $other } teve que bloquear. Restam { $moves } jogadas.
task-finish = Você é { $solver }. Complete uma sequência.
task-fork = Você é { $solver }. Faça uma ameaça dupla: dois jeitos de vencer, e { $other } não consegue bloquear os dois.
task-two-threes = Você é { $solver }. Faça uma trinca em duas sequências de uma vez: { $other } só pode bloquear uma.
task-chain =
    { $board ->
        [grid] Você é { $solver }. Faça duas marcas em sequência a cada jogada, para { $other } não ter escolha.
       *[cube] Você é { $solver }. Faça uma trinca a cada jogada, para { $other } não ter escolha.
    }
task-win =
    { $moves ->
        [one] { $solver } vence em { NUMBER($moves) } jogada
       *[other] { $solver } vence em { NUMBER($moves) } jogadas
    }
task-block = Você é { $solver }, e { $other } está para completar uma sequência.
task-stop-fork = Você é { $solver }, e { $other } está para fazer uma ameaça dupla: dois jeitos de vencer.
task-stop-chain = Você é { $solver }, e { $other } pode vencer fazendo uma trinca a cada jogada.
task-defend = { $solver } precisa deter { $other }
solved-new-day = Chegou um novo dia, com um novo desafio.
solved-today = Amanhã tem um novo desafio.
solved-own-game = Essa é a vitória que você deixou passar.
solved-win = { $other } não teve como impedir.
solved-block = Isso impede { $other } de completar a sequência.
solved-late-block = Isso bloqueia a sequência. Mas só adia a derrota: { $other } ainda pode forçar a vitória.
solved-defence = Agora { $other } não pode forçar a vitória.
solved-chain-defence = Agora { $other } não tem nenhuma cadeia de trincas que vença.
solved = Muito bem!
wrong-loses-at-once = Isso deixa { $other } completar uma sequência.
wrong-allows-fork = Agora { $other } tem duas sequências destacadas para completar, e você só pode bloquear uma.
wrong-allows-numbered-chain = { $other } começa uma cadeia que vence em { $moves } jogadas. Os números mostram o resto.
wrong-could-finish = Mas você podia ter completado logo uma sequência destacada.
wrong-not-finished = Isso não completa uma sequência, então { $other } bloqueia a destacada.
wrong-slower = Desse jeito faltam { $moves } jogadas, e bastam { $enough }.
wrong-chain-ends = { $other } bloqueia a sequência destacada, e a sua cadeia de ameaças acaba aí.
wrong-no-threat =
    { $board ->
        [grid] Isso não faz duas marcas em sequência, então { $other } joga onde quiser. Nas sequências destacadas dava para fazer.
       *[cube] Isso não faz uma trinca, então { $other } joga onde quiser. Nas sequências destacadas dava para fazer.
    }
wrong-still-wins = Essa também vence, mas não como foi pedido
wrong-loses = Essa perde
wrong = Essa não

## How to play

tutorial-title = { $number }. { $title }
tutorial-grid-row-advice = Você é X. Três em sequência vencem. Clique no espaço vazio da linha de cima.
tutorial-grid-row-moral = X e O jogam um de cada vez. Vence quem fizer três em sequência primeiro.
tutorial-column-title = Complete a coluna
tutorial-grid-column-advice = Uma sequência também pode ir de cima para baixo.
tutorial-grid-column-moral = São três linhas e três colunas.
tutorial-grid-diagonal-advice = Uma sequência pode ir de canto a canto.
tutorial-grid-diagonal-moral = Se o tabuleiro encher e ninguém tiver uma sequência, é empate: deu velha!
tutorial-grid-block-advice = O jogador O tem duas marcas em sequência. Ocupe o espaço antes dele.
tutorial-grid-block-moral = Antes de cada jogada, procure dois O em sequência.
tutorial-grid-fork-title = Crie dois jeitos de vencer
tutorial-grid-fork-advice = Ache a casa que deixa duas sequências quase completas. O adversário só pode bloquear uma.
tutorial-grid-fork-moral = Isso se chama ameaça dupla. Agora você sabe jogar.
tutorial-row-title = Complete a linha
tutorial-row-advice = Você é X, e quatro em sequência vencem. Clique no espaço vazio, no cubo ou nas camadas planas.
tutorial-row-moral = As camadas planas e o cubo são dois desenhos do mesmo tabuleiro.
tutorial-diagonal-title = Complete a diagonal
tutorial-diagonal-advice = Numa camada, valem as linhas, as colunas e as duas diagonais longas.
tutorial-diagonal-moral = Agora, as sequências que atravessam as camadas.
tutorial-down-title = Desça reto
tutorial-down-advice = A mesma célula nas quatro camadas também é uma sequência.
tutorial-down-moral = Arraste o cubo para girá-lo, e veja a sequência de pé.
tutorial-stairs-title = Desça a escada
tutorial-stairs-advice = Esta sequência dá um passo à direita em cada camada.
tutorial-stairs-moral = A escada pode seguir qualquer linha ou coluna, nos dois sentidos.
tutorial-corners-title = Vá de canto a canto
tutorial-corners-advice = Esta sequência dá um passo na diagonal em cada camada.
tutorial-corners-moral = Esses são todos os tipos de sequência. Ao todo são 76.
tutorial-block-title = Bloqueie O
tutorial-block-advice = O jogador O tem uma trinca: três em sequência. Ache o espaço e ocupe-o primeiro.
tutorial-block-moral = Uma trinca sempre precisa ser bloqueada. Você pode usar isso contra O.
tutorial-fork-title = Faça duas trincas de uma vez
tutorial-fork-advice = Ache a célula onde duas sequências suas se cruzam. O adversário só pode bloquear uma.
tutorial-fork-moral = É com duas trincas de uma vez que se vence quase toda partida.
tutorial-chain-title = Vença com uma cadeia
tutorial-chain-advice = Faça uma trinca, para o adversário ter que bloquear. Depois use essa marca para fazer duas trincas de uma vez.
tutorial-chain-moral = Você já sabe jogar. Nos desafios há cadeias mais longas para achar.

## Worksheets

worksheet-bad-moves =
    { $board ->
        [grid] no 3x3, --moves vai de 1 a { $longest }
       *[cube] no 4x4x4, --moves vai de 1 a { $longest }
    }
worksheet-too-few =
    { $found ->
        [0] { $moves ->
            [one] só foi possível criar { NUMBER($found) } vitórias diferentes em { NUMBER($moves) } jogada; peça menos com --count
           *[other] só foi possível criar { NUMBER($found) } vitórias diferentes em { NUMBER($moves) } jogadas; peça menos com --count
        }
        [one] { $moves ->
            [one] só foi possível criar { NUMBER($found) } vitória diferente em { NUMBER($moves) } jogada; peça menos com --count
           *[other] só foi possível criar { NUMBER($found) } vitória diferente em { NUMBER($moves) } jogadas; peça menos com --count
        }
       *[other] { $moves ->
            [one] só foi possível criar { NUMBER($found) } vitórias diferentes em { NUMBER($moves) } jogada; peça menos com --count
           *[other] só foi possível criar { NUMBER($found) } vitórias diferentes em { NUMBER($moves) } jogadas; peça menos com --count
        }
    }
worksheet-task =
    { $board ->
        [grid] Ache a primeira jogada de cada vitória. Até a última, cada jogada de quem vence faz duas marcas em sequência, para o outro lado ter que bloquear.
       *[cube] Ache a primeira jogada de cada vitória. Até a última, cada jogada de quem vence faz três marcas em sequência, para o outro lado ter que bloquear.
    }
worksheet-counting = A contagem começa em 0, no canto de cima à esquerda.
worksheet-answers = Respostas
worksheet-solutions =
    { $count ->
        [one] Esta é a única jogada certa:
       *[other] Qualquer uma destas está certa:
    }
worksheet-chain = Um caminho até o fim:
worksheet-cell = camada { $layer }, linha { $row }, coluna { $column }
worksheet-square = linha { $row }, coluna { $column }
