### The Play page, Games and Set up. They speak to a child.

## Buttons

new-game = Nova partida
undo = Desfazer
redo = Refazer
show-chain = Cadeia
hide-chain = Ocultar
pause = Pausar
continue = Continuar
show-threats = Mostrar ameaças
try-level = Tentar o { $level }
play-a-friend = Jogar a dois
play-the-computer = Contra o computador
go-first = Eu começo
go-second = Jogo depois

## The heading

status-you-win = Você venceu!
status-computer-wins = O computador vence
status-paused = Em pausa
status-your-move = Sua vez
status-computer-to-move = Vez do computador
status-to-move = Vez de { $name }
game-start =
    { $board ->
        [grid] Escolha uma casa. Faça três em sequência para vencer.
       *[cube] Escolha uma célula. Faça quatro em sequência para vencer.
    }
played = { $player } marcou { $place }
played-four = { $player } fez quatro em sequência marcando { $place }
played-line = { $player } marcou { $place } e completou { $lines }
threat-at = { $player } ameaça vencer marcando { $place }.
threats-in = { $player } ameaça vencer em { $count } lugares.
refusal-over = Esta partida acabou. Aperte Nova partida.
refusal-paused = É a vez do computador. Aperte Continuar.
refusal-computer = É a vez do computador.
refusal-taken =
    { $board ->
        [grid] Essa casa está ocupada. Escolha uma vazia.
       *[cube] Essa célula está ocupada. Escolha uma vazia.
    }
new-to-the-cube = Primeira vez no 4×4×4? Aperte Como jogar.
other-level = Aperte Máquina para mudar de nível.
goes-first = Desta vez { $name } começa, como X.
ending-line =
    { $board ->
        [grid] Três em sequência!
       *[cube] Quatro em sequência!
    }
ending-no-line =
    { $board ->
        [grid] Ninguém fez três em sequência.
       *[cube] Ninguém fez quatro em sequência.
    }
ending-not-scored = Não conta no placar: estes jogadores não a jogaram aqui desde o início.
ending-lost = Aperte Revisar para ver por quê.
ending-aided = Muito bem! Agora repita sem dica e sem desfazer, para ganhar uma estrela.
ending-tied-best = Ninguém consegue mais do que isso contra o Mestre.
ending-first-win = Você venceu o nível { $level } e ganhou uma estrela!
ending-won-again = Você venceu o nível { $level } de novo.

## Hints

hint-wins = { $place } vence com { $line }
hint-blocks = { $place } bloqueia { $line }
hint-blocks-one = { $place } bloqueia { $line }, mas só dá para impedir uma das { $threats } ameaças
hint-two-threats = { $place } cria duas ameaças
hint-chain = { $place } começa uma cadeia de ameaças que vence em { $moves } jogadas
hint-stops-fork = { $place } impede que { $opponent } crie duas ameaças ali
hint-threat-wins = { $place } cria uma ameaça que leva à vitória
hint-proven-win = { $place } leva a uma vitória comprovada
hint-loses = { $place } resiste melhor, mas perde contra um jogo perfeito
hint-threat-ties = { $place } cria uma ameaça e garante pelo menos o empate
hint-ties = { $place } garante pelo menos o empate
hint-estimate = { $place } parece a melhor, mas é uma estimativa
finding-hint = Procurando a melhor jogada…

## Seats and levels

seat =
    { $wins ->
        [0] Lado { $player }: { $name }, { NUMBER($wins) } vitórias
        [one] Lado { $player }: { $name }, { NUMBER($wins) } vitória
       *[other] Lado { $player }: { $name }, { NUMBER($wins) } vitórias
    }
seat-question = Quem joga com { $mark }?
seat-people = Uma pessoa ou uma equipe
seat-computer-not-scored = O computador. Uma partida que troca de jogador não conta no placar.
seat-computer-caption = O computador
seat-first-caption = X começa. Mudar isto inicia uma nova partida.
seat-swap = Trocar X e O
seat-person = Pessoa
seat-type-name = Digite um nome
seat-name = Nome
seat-no-score = Ainda não há placar.
seat-results =
    { $won ->
        [0] Você venceu { NUMBER($won) } partidas, empatou { $tied } e perdeu { $lost }.
        [one] Você venceu { NUMBER($won) } partida, empatou { $tied } e perdeu { $lost }.
       *[other] Você venceu { NUMBER($won) } partidas, empatou { $tied } e perdeu { $lost }.
    }
seat-computer = Máquina, { $level }
seat-you = Você
seat-player = Jogador { $number }
ties =
    { $count ->
        [0] { NUMBER($count) } empates
        [one] { NUMBER($count) } empate
       *[other] { NUMBER($count) } empates
    }
easy-on-grid = O Fácil só cuida da própria sequência, e muitas vezes não vê a sua.
easy-on-cube = O Fácil muitas vezes não vê uma sequência entre as camadas.
medium-on-grid = O Médio sempre bloqueia, mas cai em armadilhas.
medium-on-cube = O Médio sempre bloqueia, e cria armadilhas simples.
hard-on-grid = O Difícil percebe a maioria das armadilhas, mas não todas.
hard-on-cube = O Difícil encontra cadeias de até cinco ameaças.
best-on-grid = O Mestre nunca perde. Você consegue empatar?
best-on-cube = O Mestre sempre vence quando começa.

## Games

games-count =
    { $count ->
        [0] { NUMBER($count) } partidas
        [one] { NUMBER($count) } partida
       *[other] { NUMBER($count) } partidas
    }
games-totals = Contra o computador: vitórias { $won }, empates { $tied }, derrotas { $lost }.
games-on-board =
    { $games ->
        [0] { $board }: { NUMBER($games) } partidas
        [one] { $board }: { NUMBER($games) } partida
       *[other] { $board }: { NUMBER($games) } partidas
    }
games-none = Ainda não há partidas. Cada partida que você joga fica guardada aqui.
games-resume = Retomar
games-save = Salvar
games-delete = Apagar
games-delete-warning = A partida e o ponto dela somem para sempre. Não é possível desfazer.
games-delete-question = Apagar esta partida?
games-won = { $winner } venceu
games-unfinished = Inacabada
games-players = X: { $x }  ·  O: { $o }
games-row = { $result }. X: { $x }. O: { $o }. { $details }
games-length =
    { $count ->
        [0] { NUMBER($count) } jogadas
        [one] { NUMBER($count) } jogada
       *[other] { NUMBER($count) } jogadas
    }
games-time =
    { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] mai.
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } { $year }, { $time }
games-not-scored = não conta no placar

## Set up

set-up-no-game = Nenhuma partida chega a este tabuleiro, mas você pode usar Copiar tabuleiro para tê-lo em texto.
set-up-over = Esta partida acabou: { $outcome }.
set-up-advice =
    { $board ->
        [grid] Escolha uma casa para pôr { $mark }, ou uma marca para tirá-la.
       *[cube] Escolha uma célula para pôr { $mark }, ou uma marca para tirá-la.
    }
set-up-title = Montar uma posição
set-up-clear = Limpar
set-up-not-their-turn = { $mover } tem mais marcas, então não pode ser a vez de { $mover }.
set-up-play = Jogar daqui
set-up-lesson = Abrir uma lição
set-up-place = Pôr { $mark }
