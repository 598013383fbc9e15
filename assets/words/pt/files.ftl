### Opening, reading and storing files. A message that begins in lower case follows a colon.

## Opening and saving

file-open-title = Abrir uma partida ou um tabuleiro
file-games-and-boards = Partidas e tabuleiros
file-all = Todos os arquivos
file-no-dialog = Este sistema não mostrou a janela de arquivos. No Linux, instale xdg-desktop-portal ou zenity. Também dá para arrastar um arquivo ou uma pasta para a janela, e copiar ou colar um tabuleiro.
file-failed = Não deu certo: { $cause }.
file-not-pasted = Não é possível colar isso: { $cause }.
file-not-opened = Não é possível abrir { $file }: { $cause }.
file-saved = Salvo como { $file }
file-not-saved = Não é possível salvar { $file }: { $cause }.
file-pasted = Colado. Desfazer volta à partida anterior.
file-pasted-with-notes = Colado: { $notes }.
file-opened = Aberto. Desfazer volta à partida anterior.
file-opened-with-notes = Aberto: { $notes }.
input-too-large = a entrada passa do limite de 1 MiB
input-line-too-long = a linha passa do limite de 1 MiB

## Game files. Their keys, such as "board", are always in English.

game-file-heading = um arquivo de partida deve começar com "{ $heading } 1"
game-file-version = este programa lê as versões 1 e 2 dos arquivos de partida, não a { $version }
game-file-no-board = a partida deve dizer primeiro "board: 3x3" ou "board: 4x4x4"
game-file-twice = { $key } aparece duas vezes
game-file-unknown-key = { $key } não é board, x, o, first, start nem moves
game-file-first-late = first deve vir antes de start e das jogadas
game-file-not-a-mark = { $text } não é X nem O
game-file-start-late = start deve vir antes das jogadas
game-file-in-start = em start, { $error }
game-file-other-board =
    { $board ->
        [grid] start não é um tabuleiro 3x3
       *[cube] start não é um tabuleiro 4x4x4
    }
game-file-not-a-board = { $text } não é 3x3 nem 4x4x4
game-file-player = um jogador é human, easy, medium, hard ou best, e depois um nome; aqui está { $text }
game-file-short-move = uma jogada precisa de { $axes }
game-file-illegal = não é possível jogar em { $place }: { $why }
game-file-line = linha { $number }: { $cause }
game-file-impossible = nenhuma partida chega a esse tabuleiro: { $reason }
coordinates-too-many = há números demais: indique só { $axes }
coordinates-out-of-range =
    { $board ->
        [grid] não existe { $axis } { $typed }: a { $axis } é 0, 1 ou 2
       *[cube] não existe { $axis } { $typed }: a { $axis } é 0, 1, 2 ou 3
    }
coordinates-not-a-number =
    { $board ->
        [grid] { $typed } não é um número: a { $axis } é 0, 1 ou 2
       *[cube] { $typed } não é um número: a { $axis } é 0, 1, 2 ou 3
    }

## Why a text is not a board

read-found-items =
    { $count ->
        [0] { NUMBER($count) } itens
        [one] { NUMBER($count) } item
       *[other] { NUMBER($count) } itens
    }
read-found-rows = { $count } linhas de { $width }
read-found-rows-with-notes = { $count } linhas de { $width } ({ $notes })
read-other-began = pelo texto, quem começou foi { $other }, e não { $first }
read-too-large = o texto passa do limite de 1 MiB
read-no-board = nenhum tabuleiro foi encontrado: escreva 9 ou 64 sinais X, O e . na ordem de leitura
read-wrong-size = há { $found }, mas um tabuleiro tem 9 casas ou 64 células
read-uneven-squares =
    { $found ->
        [0] a linha { $row } (linha { $line } do texto) tem { NUMBER($found) } casas, mas deveria ter 3
        [one] a linha { $row } (linha { $line } do texto) tem { NUMBER($found) } casa, mas deveria ter 3
       *[other] a linha { $row } (linha { $line } do texto) tem { NUMBER($found) } casas, mas deveria ter 3
    }
read-uneven-items =
    { $found ->
        [0] a linha { $row } (linha { $line } do texto) tem { NUMBER($found) } itens, mas deveria ter { $expected }
        [one] a linha { $row } (linha { $line } do texto) tem { NUMBER($found) } item, mas deveria ter { $expected }
       *[other] a linha { $row } (linha { $line } do texto) tem { NUMBER($found) } itens, mas deveria ter { $expected }
    }
read-ten-items = há dez itens: se um está sobrando, os outros podem estar na ordem do teclado numérico, então dê só as nove casas na ordem de leitura
read-several-boards = há vários tabuleiros (o segundo começa na linha { $line }): dê um de cada vez
read-not-a-mark = { $item }, que ocupa { $place }, não é uma marca: use X, O e . para vazio
read-changed = a linha { $line } muda o tabuleiro, ou pode mudar: dê só o tabuleiro, como ele fica no fim
read-reordered = { $cause } na linha { $line } pode pôr as casas em outra ordem: dê uma única lista de linhas
read-not-their-turn = pela linha { $line } é a vez de { $mark }, mas { $mark } tem mais marcas
read-turns-disagree = a linha { $line } discorda sobre de quem é a vez
read-turn-unclear = a linha { $line } pode querer dizer que é a vez de O: escreva "X to move" ou "O to move"
read-beside-list = há uma lista na linha { $list } e marcas na linha { $line }: dê só o tabuleiro
read-a-dictionary = um dicionário
read-found-thousands = milhares de caracteres
read-two-ways = isto pode ser { $first } ou { $second }: escreva cada linha do tabuleiro numa linha do texto, com um ponto em cada lugar vazio
read-labels-out-of-order = os rótulos estão fora de ordem: comece pelo menor número
read-four-layers = há quatro camadas, mas não 64 células
read-the-text = o texto
read-other-legend = a linha { $number } usa outros números que não 1 para X, 2 ou -1 para O e 0 para vazio
read-moves-not-board = pela linha { $number }, estes números são jogadas, e não um tabuleiro
read-two-blanks = { $sign }, que ocupa { $place }, não é uma marca, nem o único sinal de vazio: escreva um ponto em cada lugar vazio
read-blank-or-frame = { $sign }, que ocupa { $place }, pode ser um vazio ou a borda de uma moldura: escreva um ponto em cada lugar vazio
read-two-numbers-for-o = aparecem 2 e -1: use só um deles para O
read-zero-beside-blanks = 0 aparece ao lado de outros vazios, então pode ser um jogador: use X e O
read-zero-unclear = aqui 0 (zero) pode ser O ou vazio: use a letra O, e . para vazio

## How a board was read

note-many-words-skipped = palavras ignoradas na linha { $lines } e em outras
note-words-skipped = palavras ignoradas na linha { $lines }
note-margins-skipped = linhas ou colunas vazias ao lado do tabuleiro ignoradas
note-spaces = espaços lidos como casas vazias
note-side-by-side = os quatro blocos lidos como as camadas 0 a 3, lado a lado
note-layer-a-row = cada linha de 16 lida como uma camada
note-o-must-have-begun = só O pode ter começado
note-o-began = pela linha { $line }, O começou
note-read-as-empty = { $sign } lido como vazio
note-numbers-empty = números lidos como lugares vazios
note-minus-one = 1 lido como X, -1 como O, 0 como vazio
note-two = 1 lido como X, 2 como O, 0 como vazio
note-zero-as-o = 0 (zero) lido como O
note-zero-as-empty = 0 (zero) lido como vazio
note-prompt-and-answer = a pergunta da linha { $number } e sua resposta ignoradas
note-prompt = a pergunta da linha { $number } ignorada

## The data folder

store-too-large = { $name } foi guardado como { $copy }, porque { $cause }.
store-only-latest = Só as partidas mais recentes dele aparecem na lista e no placar.
store-kept = Esse arquivo foi guardado como { $copy }
store-about = { $name }: { $cause }
store-not-a-file = não é um arquivo comum
store-read-only = é somente leitura
store-link-loop = os links dele formam um ciclo
store-over-limit = passa do limite de { $limit } MiB
store-missing = { $file } não foi encontrado.
store-unreadable = Não foi possível ler { $file }: { $cause }. Ele fica como está.
store-damaged = { $file } está danificado ({ $cause }).
store-newer = { $file } vem de uma versão mais nova do jogo (formato { $newer }).
store-foreign = { $file } não é um arquivo deste jogo.
store-partly-damaged = Parte de { $file } está danificada. Só isto recomeça do zero: { $parts }.
store-state-older = { $state } é mais antigo que { $games }. Todas as partidas gravadas estão aqui, mas os nomes, os ajustes, os Desafios e o MENACE podem estar como antes.
store-games-short =
    { $count ->
        [0] { $games } foi cortado ou trocado por uma cópia mais antiga. Ele tem { NUMBER($count) } partidas, e tinha { $before }. Essas e as que estão no tabuleiro ficam guardadas, mas um placar pode estar menor.
        [one] { $games } foi cortado ou trocado por uma cópia mais antiga. Ele tem { NUMBER($count) } partida, e tinha { $before }. Essas e as que estão no tabuleiro ficam guardadas, mas um placar pode estar menor.
       *[other] { $games } foi cortado ou trocado por uma cópia mais antiga. Ele tem { NUMBER($count) } partidas, e tinha { $before }. Essas e as que estão no tabuleiro ficam guardadas, mas um placar pode estar menor.
    }
store-was-unreadable = não foi possível lê-lo quando o jogo abriu
store-other-window = outra janela do jogo está aberta e usa os dados
store-no-folder = não há pasta de dados; defina TICTACTOE_DATA_DIR
store-reset-failed = Nem tudo foi apagado, e ainda pode haver nomes guardados: { $cause }. Resolva isso e aperte Zerar de novo.
store-cannot-save = Você pode continuar jogando, mas o jogo não consegue salvar: { $cause }.
store-only-games = Suas partidas estão aqui, mas os nomes, os ajustes, os Desafios e o MENACE recomeçam do zero.
stored-no-id = uma partida não tem identificador
store-games-taken =
    { $count ->
        [one] Outra coisa tirou { NUMBER($count) } partida de { $games }. Esta janela guardou as partidas dela de novo.
       *[other] Outra coisa tirou { NUMBER($count) } partidas de { $games }. Esta janela guardou as partidas dela de novo.
    }
store-damaged-line =
    { $count ->
        [one] A linha { $number } de { $games } está danificada ({ $cause }). Ao todo, não foi possível ler { NUMBER($count) } partida.
       *[other] A linha { $number } de { $games } está danificada ({ $cause }). Ao todo, não foi possível ler { NUMBER($count) } partidas.
    }
store-replaced = Outra coisa substituiu { $state }. O que esta janela tem foi guardado no lugar.
stored-no-start = uma partida não tem tabuleiro inicial
stored-illegal-move = a jogada { $number } é inválida
stored-past-the-end = uma partida está além da última jogada
stored-other-board =
    { $board ->
        [grid] não é no 3x3
       *[cube] não é no 4x4x4
    }
store-more-games = mais
damage-all = tudo
damage-game =
    { $board ->
        [grid] uma partida no 3x3 ({ $cause })
       *[cube] uma partida no 4x4x4 ({ $cause })
    }
damage-more = mais coisas
