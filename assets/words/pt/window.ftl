### The parts of the window that every page has.

## The top bar and the menu

page-play = Jogar
page-puzzles = Desafios
page-learn = Aprender
menu-zero-score = Zerar o placar
menu-reset = Zerar tudo para a próxima turma
menu-leave-full-screen = Sair da tela cheia
menu-full-screen = Tela cheia
menu-save = Salvar partida
menu-copy-game = Copiar partida
menu-copy-board = Copiar tabuleiro
menu-paste = Colar tabuleiro
menu-keys = Teclas
menu-smaller = Texto menor
menu-larger = Texto maior
menu-alternate = Alternar quem começa
menu-animate = Animar marcas e vitórias
menu = Menu
menu-files = Salvar e abrir
menu-settings = Ajustes
menu-teachers = Professores
menu-sound = Som
theme-system = Tema do sistema
theme-light = Claro
theme-dark = Escuro
grade-programs = Corrigir programas
score-zeroed = O placar voltou a zero. As partidas continuam guardadas.
nothing-to-paste = Para colar um tabuleiro, primeiro copie um como texto.
copied-game = Partida copiada.
copied-board = Tabuleiro copiado.
reset-question = Apagar tudo?
reset-warning = Isto apaga os nomes, os placares, todas as partidas, as estrelas, o progresso nos Desafios, as notas que estão na tela e o que o MENACE aprendeu. Não é possível desfazer. As pastas de resultados não mudam.

## The board. A screen reader speaks place-* and cube-picture.

place-with-mark = { $place }, { $player }
place-empty = { $place }, vazia
cube-layer = Camada { $layer }
cube-picture = O cubo. Use W, A, S e D para girá-lo.
cube-straighten = Endireitar
impossible = Posição impossível

## The list of keys

key-ctrl = Ctrl
keys-full-screen-mac = Control+Cmd+F, Esc
keys-full-screen = F11 ou F5, Esc
keys-arrows = Setas
keys-arrows-effect = Andar pelo tabuleiro, ou avançar na lição
keys-enter = Enter ou Espaço
keys-enter-effect = Marcar, ou apertar um botão
keys-squares = 1 a 9
keys-squares-effect = Jogar numa casa, na ordem de leitura
keys-layers = 0 a 3
keys-layers-effect = No 4×4×4, ir para essa camada
keys-turn-effect = Girar o cubo, endireitá-lo
keys-tab = Tab
keys-tab-effect = Ir para o próximo botão
keys-new-effect = Nova partida ou próximo desafio, Dica
keys-undo = { $ctrl }+Z, { $ctrl }+Y
keys-undo-effect = Desfazer, Refazer
keys-copy = { $ctrl }+C, { $ctrl }+V
keys-copy-effect = Copiar o tabuleiro, colar um
keys-save = { $ctrl }+S, { $ctrl }+O
keys-save-effect = Salvar partida, Abrir
keys-size = { $ctrl }+mais, menos, 0
keys-size-effect = Texto maior, menor, normal
keys-step = Page Down, Page Up
keys-step-effect = Percorrer uma lição ou uma revisão
keys-ends = Home, End
keys-ends-effect = Na revisão, a primeira e a última jogada
keys-full-screen-effect = Tela cheia, fechar ou sair
keys-help-effect = Mostrar esta lista

## Problems

sorry = Desculpe
set-up-offer = Você pode pôr as marcas à mão.
problem-training = O treino parou: { $cause }.
problem-search = A busca parou: { $cause }.
problem-panic = algo deu errado dentro do jogo; os detalhes estão em crash.log, na pasta de dados
problem-no-move = O computador não conseguiu jogar: { $cause }.
problem-no-hint = Nenhuma dica foi encontrada: { $cause }.
problem-grading = A correção parou: { $cause }.
launch-no-display = Não há tela: nem DISPLAY nem WAYLAND_DISPLAY está definida.
launch-no-restart = Não foi possível reiniciar o programa: { $error }
launch-failed =
    Não foi possível abrir a janela.
    { $failures }
    Ainda dá para jogar em um terminal: tictactoe-cli play
launch-crashed =
    O jogo teve que parar: { $cause }
    Suas partidas, e o { $log } se houver, estão em { $folder }
