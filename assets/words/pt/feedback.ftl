### What a student is told about their program. It speaks to somebody of fourteen, and a next step
### points the way without writing the answer.

## The frame of the feedback. In feedback-fault, $title is one of the fault-* below.

feedback-empty = A entrega está vazia.
feedback-imported = Este resultado foi guardado só como texto. Aperte Saída para ler a devolutiva, ou corrija o programa de novo para percorrer as falhas.
feedback-works = O que funciona: { $subjects }.
feedback-also = Além disso, ele { $faults }.
feedback-no-fault = Não encontramos nenhuma falha. Muito bem!
feedback-fault = O programa { $title }.
feedback-to-see = Para ver, digite um de cada vez: { $typed }
feedback-next-step = Próximo passo: { $advice }
feedback-printed = Ele imprimiu:
feedback-output = A saída dele:
feedback-pass = Nenhuma falha foi encontrada.
feedback-unsure = Não sabemos dizer.
feedback-out-of-reach = Não foi testado por completo, o que não tira pontos.
feedback-centre = a casa do centro
points-suggested = sugestão: { $points } de { $full } pontos
points-given = { $points } de { $full } pontos
feedback-by-eye = { $thing }: { $points }
feedback-comment = Comentário de quem corrigiu: { $comment }
points-none = não há sugestão de pontos, então um professor precisa olhar
was-confined = A correção foi feita com isolamento.
was-not-confined = A correção foi feita sem isolamento.
summary-fault = { $check }: ele { $title }. Digite: { $typed }
summary-unsure = { $check }: incerto. { $doubt }
result-pass = passou
result-fail = falhou
status-unsure = incerto
status-graded = corrigido
status-no-game = sem jogo
typed-enter = só Enter
typed-then = { $first } e depois { $second }
error-at-line = Em { $file }, linha { $line }:
error-in-file = Em { $file }:

## The checks. In English, check-name-* is also the name of the check in a rubric.

check-name-board = tabuleiro
check-name-turns = turnos
check-name-taken = ocupada
check-name-range = limites
check-name-text = texto
check-name-lines = sequências
check-name-false-win = vitória falsa
check-name-last-move-win = última jogada
check-name-tie = empate
check-name-announces = resultado
check-name-stops = fim
subject-board = desenhar o tabuleiro
subject-turns = alternar os turnos
subject-taken = recusar uma casa ocupada
subject-range = recusar um número errado
subject-text = recusar letras
subject-lines = as oito sequências
subject-false-win = não dar vitórias falsas
subject-last-move-win = a vitória na última jogada
subject-tie = os empates
subject-announces = dizer o resultado
subject-stops = parar no fim

## Faults. Each fault-* has the program as its subject, and the next-* after it is its next step.

fault-other-mode = tem outro modo que { $title }
next-after-refusal = Ele funciona quando todas as jogadas são válidas. Leia o código a partir do ponto em que recusa uma jogada. Ele conta isso como um turno, ou pula um passo?
fault-after-refusal = { $title }, depois de uma jogada recusada
fault-does-not-compile = não compila
fault-never-asks = termina sem pedir uma jogada
next-never-asks = Qual linha começa o jogo? Uma função não faz nada até ser chamada.
fault-before-asking = { $deed } antes de pedir qualquer coisa
fault-missing-int = quebra na primeira jogada, onde usa um texto como número
next-missing-int = O que o jogador digita é sempre texto, mesmo um 5. Ache onde isso é usado como número.
fault-before-the-end = { $deed } antes do fim da partida
fault-takes-no-move = não põe nenhuma jogada no tabuleiro
next-takes-no-move = Imprima a jogada logo depois de lê-la. Ela é texto ou número, e onde é guardada?
fault-no-sign-of-a-game = não mostra sinal de um jogo
next-no-sign-of-a-game = Este é o arquivo certo? Se for, comece com um tabuleiro vazio e imprima-o.
fault-no-turn-loop = não tem um laço de turnos, e por isso termina cedo demais
next-no-turn-loop = Quais passos formam um turno? Repita-os até a partida acabar.
fault-mid-game = { $deed } no meio da partida
fault-crashes-at-end = quebra no fim da partida
fault-shared-rows = põe uma jogada em três casas
next-shared-rows = Veja como o tabuleiro é criado. Ele tem três linhas, ou a mesma linha três vezes?
fault-move-not-shown = não mostra todas as jogadas
next-move-not-shown = Ache onde o tabuleiro é desenhado. Isso acontece depois da jogada de cada jogador?
fault-move-misplaced = perde a jogada em uma das casas
next-move-misplaced = Siga esta casa da entrada até o tabuleiro, e do tabuleiro até a tela.
fault-no-grid-lines = não desenha traços entre as casas
next-no-grid-lines = Desenhe o tabuleiro no papel, caractere por caractere. O que fica entre duas casas, e entre duas linhas?
fault-out-of-turn = não alterna os turnos
next-out-of-turn = Imprima de quem é a vez no começo de cada jogada. Quando isso muda?
fault-no-computer-move = pula uma jogada do computador
next-no-computer-move = O que o computador faz se a casa que escolheu está ocupada?
fault-blanks-win = declara vitória cedo demais, como se três casas vazias fossem uma sequência
next-blanks-win = Faça à mão o seu teste de vitória com um tabuleiro vazio. O que ele responde, e por quê?
fault-false-win = termina a partida sem nenhuma sequência no tabuleiro
next-false-win = Desenhe as casas de cada um dos seus testes de vitória. Todos formam uma reta?
fault-late-win = só vê a vitória uma jogada depois
next-late-win = Ao testar a vitória, você olha as marcas de quem, e quem acabou de jogar?
fault-plays-on = continua depois que a partida acaba
next-plays-on = Ache onde o resultado é impresso. O que faz o laço de turnos parar ali?
fault-win-called-tie = chama uma vitória de empate
next-win-called-tie = Ache a linha que imprime cada resultado. Quando, exatamente, cada uma é executada?
fault-wrong-winner = anuncia o vencedor errado
next-wrong-winner = Qual lado acabou de fazer a sequência, e qual lado a sua mensagem anuncia?
fault-no-result = não diz quem venceu
next-no-result = O seu laço para na hora certa. O que os jogadores deveriam ler nesse momento?
fault-early-tie = termina a partida cedo demais
next-early-tie = Quando uma partida é mesmo um empate? Compare isso com o seu teste, e conte as voltas do laço.
fault-no-tie = não declara empate
next-no-tie = Como o seu programa pode saber que o tabuleiro está cheio, e o que deve fazer então?
fault-tie-called-win = chama um empate de vitória
next-tie-called-win = Uma partida pode acabar de dois jeitos. A linha que imprime o vencedor é executada nos dois?
fault-last-move-tie = chama de empate uma vitória na última jogada
next-last-move-tie = A nona jogada enche o tabuleiro, e também pode vencer. Qual das duas coisas você testa primeiro?
fault-last-move-missed = não vê uma vitória na última jogada
next-last-move-missed = O seu teste de vitória ainda é executado depois da nona jogada?
fault-taken = não trata uma casa ocupada
next-taken = Como uma casa precisa estar para receber uma marca? Se não estiver assim, quem joga?
fault-out-of-range = não trata um número fora do tabuleiro
next-out-of-range = Quais são o menor e o maior número válidos? Teste os dois antes de usar a jogada.
fault-text = não trata letras ou entrada vazia
next-text = O jogador pode digitar qualquer coisa. Teste o que foi digitado antes de usar como jogada.
fault-misses-all = nunca percebe uma vitória
fault-sees-only = só vê { $lines }
fault-misses = não vê { $lines }
next-one-player = Funciona para um dos jogadores. O que o seu teste faz de diferente para o outro?
fault-for-player = { $title } para { $player }
next-one-line = Anote as três casas desta sequência, e compare com o seu teste para ela.
next-many-lines = Há oito jeitos de vencer. Liste-os no papel, e ache no código o teste de cada um.
next-read-the-error = Leia o erro, e olhe a linha dele e a anterior. O que você quis dizer ali?
next-endless-loop = Um dos seus laços nunca termina. O que teria que mudar para ele parar?

## What should have happened

rule-taken = Essa casa está ocupada, então { $mover } deveria jogar de novo.
rule-no-square = Isso não é uma casa, então { $mover } deveria jogar de novo.
rule-own-square = Cada jogada deveria aparecer na sua própria casa.
rule-grid-lines = Um tabuleiro tem traços entre as casas.
rule-turns = X e O fazem uma jogada cada, um de cada vez.
rule-win = { $winner } tem { $lines }, então { $winner } vence.
rule-tie = O tabuleiro está cheio e sem sequência, então é empate.
rule-goes-on = Ninguém tem uma sequência ainda, então { $mover } deveria jogar.
story-deed = O programa { $deed }.
story-false-line = Ele conta como sequência: { $squares }.
story-no-cost = Isto parece vir de outra falha, e não tira mais pontos.

## What the program did, with the program as the subject

deed-shared-rows = tem uma só linha no lugar das três
deed-move-not-shown = não mostra a jogada
deed-move-misplaced = não mostra a última jogada na casa dela
deed-no-grid-lines = mostra as casas sem traços entre elas
deed-out-of-turn = deixa um lado jogar duas vezes seguidas, ou numa casa ocupada
deed-no-computer-move = não faz a jogada do computador
deed-no-result = termina a partida sem um resultado
deed-says = diz { $quotes }
deed-says-and = diz { $quotes }, e depois { $deed }
deed-asks-player = pede uma jogada a { $player }
deed-asks = pede uma jogada
deed-ends-game = termina a partida
deed-ends-game-late = aceita mais uma jogada antes de terminar a partida
deed-exits = encerra
deed-crashes = quebra
deed-floods = imprime sem parar
deed-hangs = para de responder
deed-moves-for-computer = deixa o computador jogar
deed-plays-last-square = joga na última casa
deed-overwrites = escreve por cima de uma marca
deed-takes-as-move = aceita isso como jogada
deed-passes-turn = passa a vez para o outro lado
deed-takes-no-more-moves = não aceita mais nenhuma jogada

## What could not be told. In doubt-*, $case is one of the untested-*.

doubt-not-repeated = Uma vez, depois de { $typed }, aconteceu isto: ele { $deed }. Não foi possível repetir.
doubt-lost = Não conseguimos acompanhar a partida depois de uma jogada inválida.
doubt-names-loser = Ele cita quem perdeu, com palavras que não sabemos ler: { $line }
doubt-other-fault = Outra falha impediu as partidas de chegarem até aqui.
doubt-computer = Nas partidas contra o computador dele, não vimos { $case }.
doubt-not-followed = Não conseguimos acompanhar todas as partidas na tela dele, e não vimos { $case }.
untested-any-win = uma vitória qualquer de { $player }
untested-lines = uma vitória de { $player } com { $lines }
untested-or = { $first }, ou { $second }
untested-sets =
    { $count ->
        [one] { NUMBER($count) } grupo de três casas
       *[other] { NUMBER($count) } grupos de três casas
    }
untested-last-move = uma vitória na nona jogada
untested-tie = um empate
untested-noticed-win = uma vitória que ele perceba
untested-third-move = uma terceira jogada

## Notes

note-played-computer = Jogado contra o computador dele.
note-played-computer-after = Jogado contra o computador dele, depois de responder { $answers }.
note-played-people = Jogado no modo de dois jogadores.
note-played-people-after = Jogado no modo de dois jogadores, depois de responder { $answers }.
note-top-left = Para a casa de cima à esquerda, digite { $typed }.
note-main-file = O arquivo executado foi { $name }.
note-attempt = Foi corrigida a última tentativa: { $attempt }.
note-flush = Ele conta com uma chamada como fflush(stdin) para descartar a entrada, o que só alguns sistemas fazem. Foi corrigido como em um desses.
note-python-2 = Ele foi escrito para Python 2, e foi traduzido para Python 3 para a correção.
computer-beaten = Vencemos o computador dele, o que não tira pontos. Digite: { $typed }
computer-unbeaten =
    { $games ->
        [one] Não vencemos o computador dele em { NUMBER($games) } partida. Isso não prova que ninguém consiga.
       *[other] Não vencemos o computador dele em { NUMBER($games) } partidas. Isso não prova que ninguém consiga.
    }
computer-unbeaten-after =
    { $games ->
        [one] Não vencemos o computador dele em { NUMBER($games) } partida, depois de responder { $answers }. Isso não prova que ninguém consiga.
       *[other] Não vencemos o computador dele em { NUMBER($games) } partidas, depois de responder { $answers }. Isso não prova que ninguém consiga.
    }

## Why a program got no points

unsure-files-changed = Os arquivos dele mudaram depois que a correção começou. Corrija de novo.
unsure-no-code = Não contém Python, Java, C, C++ nem JavaScript. Links, e arquivos compactados que não sejam zip, não são abertos. Para outra linguagem, informe o comando: tictactoe-cli grade -- COMANDO
unsure-by-eye = Esta prática é corrigida lendo o código, então o programa não foi executado.
unsure-panic = Algo deu errado dentro do corretor. A culpa não é de quem entregou.
unsure-file-limit = Ele foi interrompido no limite de 64 MiB por arquivo.
unsure-process-limit = Ele foi interrompido no limite de 128 processos e threads.
unsure-memory-limit = Ele foi interrompido no limite de 1 GiB de memória.
unsure-aborted = Este computador não conseguiu iniciá-lo, ou mantê-lo em execução.
unsure-no-scratch = Não foi criada a pasta temporária: { $cause }.
unsure-unreadable = Não foi possível lê-lo: { $cause }.
unsure-confined-command = (Sem --unconfined, um comando só pode ler o que ele cita e a pasta atual, a menos que seja a sua pasta pessoal, e não pode executar um programa que acabou de compilar.)
unsure-missing-parts = Talvez faltem alguns dos arquivos dele. Ponha todos em uma pasta só para eles e corrija essa pasta.
unsure-many-files = Ele tem muitos arquivos, e não achamos o principal. Indique qual é para corrigi-lo.
unsure-window = Ele abre uma janela. Só dá para jogar programas de console.
unsure-python-2 = Ele foi escrito para Python 2. Este computador tem Python 3, e não conseguiu traduzi-lo fielmente.
unsure-notebook = As células dele não formam um jogo que funcione quando executadas de cima para baixo. Talvez precisem de outra ordem.
unsure-never-asks = Ele nunca pede uma entrada.
unsure-cube = Parece ser um jogo 4x4x4, que fica para o professor.
unsure-colours = Os dois lados parecem ter a mesma marca. Talvez só a cor seja diferente.
unsure-no-protocol = Não achamos um jeito de fazer uma jogada aparecer no tabuleiro dele. As respostas iniciais e o formato da jogada podem ser dados em uma rubrica.
unsure-stopped = A correção foi interrompida.
unsure-too-slow = Ele foi lento demais para ser corrigido no tempo permitido.
unsure-cannot-start = Não foi possível iniciá-lo: { $cause }
unsure-pause = Ele fez uma pausa onde achamos que esperava uma entrada.
unsure-confinement = Ele foi interrompido pelo isolamento, que só permite os próprios arquivos e nenhuma rede: { $line }
unsure-refused = Este computador negou a ele um arquivo ou a rede: { $line }
unsure-limit = Ele atingiu um limite de memória, de arquivos ou de processos: { $line }
unsure-newer-python = Talvez ele precise de um Python mais novo que o deste computador.
unsure-maybe-confinement = Talvez ele tenha sido interrompido pelo isolamento, nesta linha: { $line }
unsure-library = Ele precisa de uma biblioteca ou de um arquivo que não está aqui: { $line }
unsure-newer-java = Ele precisa de um Java mais novo que o deste computador.
unsure-newer-compiler = Ele precisa de um compilador mais novo que o deste computador.
unsure-ended-early = Ele terminou antes de pedir qualquer coisa. A causa pode ser o isolamento ou um limite.
unsure-hidden = O motivo pode citar o aluno. Desmarque Ocultar nomes para lê-lo.
tool-missing = Este computador precisa de { $title } que funcione em um ambiente mínimo. Procuramos: { $names }.
tool-python = um Python 3
tool-node = um Node.js
tool-java = um JDK do Java
tool-c = um compilador de C
tool-cpp = um compilador de C++
copy-bad-notebook = o notebook { $name } está danificado
copy-not-plain = não é um arquivo comum
copy-too-large = passa do limite de 2.000 arquivos ou 32 MiB
command-not-found = nenhum programa { $name } foi encontrado.
needs-launcher = a correção precisa de tictactoe-cli.exe na mesma pasta do jogo
needs-windows-10 = a correção precisa do Windows 10, versão 1809, ou mais novo

## The main finding, in a row of the class and as a comment in the gradebook

finding-no-fault = Nenhuma falha encontrada
finding-unbeaten = Nenhuma falha encontrada, e o computador dele não foi vencido
finding-empty = Não contém código
finding-by-eye = Corrigido por leitura
finding-window = Abre uma janela
finding-not-played = Não foi possível jogar
finding-doubt = Um teste é incerto
