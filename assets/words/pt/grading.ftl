### What a teacher reads while grading, in the window and in the terminal.

## The Grade page

grade-refused = Nada foi executado: { $cause }.
grade-reading = Lendo…
grade-hide-names = Ocultar nomes
grade-progress = Prontos: { $done } de { $all }
grade-welcome =
    Arraste para cá o zip baixado do site do curso, ou uma pasta com um arquivo ou uma pasta por aluno: jogo da velha de console em Python, Java, C, C++ ou JavaScript.

    Cada programa é jogado como está, e recebe uma sugestão de pontos. Você confere, e depois preenche a planilha de notas.

    Para testar o seu próprio programa, escolha o arquivo dele.
grade-choose-folder = Escolher uma pasta
grade-again = Corrigir tudo de novo
grade-next = Próximo aluno
grade-next-to-decide = Próximo a decidir
grade-late-work = Baixe a tarefa de novo, e escolha o arquivo ou arraste-o para cá. Só os trabalhos novos e alterados são executados, e os seus pontos e comentários ficam.
grade-export-title = Escolha a planilha de notas exportada do site do curso
grade-which-column = Qual coluna deve ser preenchida?
grade-which-assignment = Qual tarefa deve ser corrigida?
grade-saved = Salvo
grade-nothing-new = Nada de novo
grade-all-graded = Todos estes trabalhos já têm resultado, então nada foi executado.
grade-busy = Há programas sendo corrigidos. Espere, ou aperte Parar primeiro.
grade-sentence = { CAPITAL($clause) }.
grade-code-not-kept = este resultado não tem cópia do código; escolha os programas de novo para incluir uma
grade-hidden-problem = Não deu certo, ou precisa de atenção. A causa pode citar um aluno, então não aparece enquanto os nomes estão ocultos.
grade-hidden-remarks = Alguns alunos precisam de atenção. Mostre os nomes e repita isto para ver quais.
grade-save = Salvar resultados
grade-choose-file = Escolher um zip ou arquivo
grade-choose-another = Escolher outro
grade-earlier = Turmas anteriores
grade-other-classes = Outras turmas
grade-fill-gradebook = Preencher as notas
grade-save-feedback = Salvar devolutivas
grade-add-late = Incluir atrasados
grade-run-again = Executar de novo
grade-open-question = Abrir os resultados guardados?
grade-run-anyway = Executar mesmo assim
grade-replaces = Os resultados que estão na tela serão substituídos.
grade-run-count =
    { $programs ->
        [one] Executar { NUMBER($programs) } programa?
       *[other] Executar { NUMBER($programs) } programas?
    }
grade-run-one = Executar { $name }?
grade-not-confined = O isolamento não funciona neste computador.
grade-caution = Continue só com código que você executaria por conta própria.
grade-unknown-names = A rubrica cita { $names }, que não encontramos na turma.
rubric-title = Rubrica
rubric-stored = Como antes
rubric-choose = Outra rubrica
lab-python = Prática de Python
lab-java = Prática de Java
lab-mouse = Prática com mouse
grade-skips = Os resultados em { $names } serão ignorados.
grade-stores = Cada resultado será guardado na pasta { $folder }.
grade-language = Idioma das devolutivas
detail-unsure = Não soubemos dizer: { $subject }
detail-how-played = Como foi jogado
detail-we-won = Vencemos o computador dele
detail-typed = Digitado: { $typed }
detail-checks = Testes
detail-passes = ✓ { $subject }
detail-fails = ✗ { $subject }
detail-not-known = ? { $subject }

## Confinement

confinement-test-failed = O nosso programa de teste não funcionou.
confinement-promise = Cada programa fica isolado: recebe uma cópia dos próprios arquivos, e não alcança os seus nem a rede.
gap-command = O comando poderia { $deeds }
gap-programs = Programas em { $languages } poderiam { $deeds }
gap-read = ler os seus arquivos
gap-change = alterar ou apagar os seus arquivos
gap-network = usar a rede
gap-open = { $clause }.
gap-no-sandbox = { $clause }, pois a sandbox não funciona: { $cause }

## Causes of a refusal, which follow a colon. In rubric-other, $detail is the parser's English.

class-refused = não é possível corrigir { $path }: { $cause }
class-is-results = contém resultados; indique os próprios programas
class-too-large = passa do limite de 1.000 entregas
class-empty = não contém entregas
class-several-rubrics = contém várias rubricas, { $names }; deixe só uma, ou indique-a com --rubric
class-stopped = foi interrompido
download-no-file = nenhum arquivo foi entregue; veja no site do curso se há algum texto ou link
class-no-assignment = não contém uma tarefa chamada { $name }
archive-too-large = descompactado, passa do limite de 20.000 arquivos ou 1 GiB
archive-too-deep = tem um arquivo a mais de { NUMBER($folders) } pastas de profundidade
archive-nested = contém zips dentro de zips, além do limite de dois
archive-escapes = o arquivo { $name } tem um caminho que sai do zip
archive-password = o zip precisa de senha
archive-damaged = o zip está danificado, incompleto ou compactado de um jeito incomum; baixe-o de novo, ou descompacte-o você
rubric-refused = a rubrica { $path }: { $cause }
rubric-line = linha { $line }, `{ $quote }`: { $cause }
rubric-not-toml = linha { $line }, `{ $quote }`: { $cause }; escreva cada linha como `{ $example }`
rubric-too-many-points = `no_game` e `empty` não podem ser maiores que o primeiro valor de `points`
rubric-whole-class = uma turma tem uma só rubrica. Para trocá-la, aperte A turma toda e depois Corrigir tudo de novo
rubric-two-groups = `{ $check }` está em dois grupos de `together`
rubric-by-eye = `by_eye` aceita até { NUMBER($things) } itens, cada um com um nome de 1 a { NUMBER($letters) } letras
rubric-unknown-key = não existe a chave { $name }; use uma destas: { $known }
rubric-unknown-check = não existe o teste { $name }; use um destes: { $known }
rubric-other = { $detail }
rubric-bad-scale = liste os pontos para nenhum deslize, um deslize e assim por diante, como { $example }
rubric-bad-move = uma jogada tem um campo de nove opções ou dois de três, como { $examples } ou { $last }
rubric-bad-points = os pontos são um número de 0 a 1000000

## Stored results

results-not-whole = { $folder } não é uma pasta de resultados completa
results-not-opened = Não é possível abrir { $folder }: { $cause }
results-not-stored = Não é possível guardar os resultados na pasta deles: { $cause }. Quando a correção terminar, aperte Salvar resultados para escolher outro lugar.
results-not-written = Não foi possível gravar isso: { $cause }.
results-save-title = Escolha onde pôr a pasta { $name }
results-alias = Programa { $number }
results-need-rubric = os resultados de lá valem { $full } pontos, então a rubrica deles é necessária
results-damaged =
    { $count ->
        [one] { $record } tem { NUMBER($count) } linha danificada. Essas notas foram lidas dos arquivos de cada aluno, sem detalhes. Corrija de novo as que faltarem.
       *[other] { $record } tem { NUMBER($count) } linhas danificadas. Essas notas foram lidas dos arquivos de cada aluno, sem detalhes. Corrija de novo as que faltarem.
    }
results-not-replaced =
    { $count ->
        [one] Desta vez não foi possível jogar { NUMBER($count) } programa. O código não mudou, então fica o resultado anterior.
       *[other] Desta vez não foi possível jogar { NUMBER($count) } programas. O código não mudou, então ficam os resultados anteriores.
    }
results-later-work-stays = Estes alunos têm um trabalho mais recente guardado, que fica: { $names }. Para voltar ao anterior, inclua só o arquivo ou a pasta desse aluno.
results-alongside =
    { $count ->
        [one] Você pode ter alterado ou aberto { NUMBER($count) } arquivo dos resultados, então nada ali foi sobrescrito. Os resultados mais novos estão ao lado, como { $names }.
       *[other] Você pode ter alterado ou aberto { NUMBER($count) } arquivos dos resultados, então nada ali foi sobrescrito. Os resultados mais novos estão ao lado, como { $names }.
    }
results-unreadable = não é possível lê-la
results-newer = o { $record } dela vem de uma versão mais nova do jogo (formato { $newer })
results-foreign = o { $record } dela não começa como um registro de resultados
results-not-translated = Nem todas as devolutivas guardadas puderam ser escritas nesse idioma: { $cause }. As notas continuam iguais.

## The terminal

cli-not-confined =
    nada foi executado, porque o isolamento não funciona neste computador.
    { $gaps }
    Para corrigir mesmo assim, acrescente --unconfined. Nesse caso, { $danger }
cli-stopped-and-saved =
    { $count ->
        [0] a correção foi interrompida, com { NUMBER($count) } programas concluídos e salvos
        [one] a correção foi interrompida, com { NUMBER($count) } programa concluído e salvo
       *[other] a correção foi interrompida, com { NUMBER($count) } programas concluídos e salvos
    }
cli-stopped =
    { $count ->
        [0] a correção foi interrompida, com { NUMBER($count) } programas concluídos
        [one] a correção foi interrompida, com { NUMBER($count) } programa concluído
       *[other] a correção foi interrompida, com { NUMBER($count) } programas concluídos
    }
cli-out-has-programs = contém programas; indique uma pasta só para os resultados
cli-cannot-save = não é possível salvar os resultados em { $folder }: { $cause }
cli-danger = um programa pode ler, alterar ou enviar tudo o que você pode. Corrija só código que você executaria por conta própria.
cli-unconfined = com --unconfined, { $danger }
cli-rubric = usando a rubrica { $file }
cli-stored-rubric = usando a rubrica com que os resultados guardados foram corrigidos
cli-which-assignment =
    o download contém várias tarefas. Acrescente --assignment com uma destas:
    { $names }
cli-which-column =
    a planilha de notas não mostra qual coluna preencher. Acrescente --column com uma destas:
    { $names }
cli-skips = ignorando os resultados em { $names }
cli-unknown-names =
    { $count ->
        [one] a rubrica cita { NUMBER($count) } programa que não está aqui, como { $name }
       *[other] a rubrica cita { NUMBER($count) } programas que não estão aqui, como { $name }
    }

## The gradebook and the feedback. What follows gradebook-refused is its cause.

gradebook-filled =
    { $count ->
        [0] { NUMBER($count) } notas foram preenchidas em { $heading }, valendo { $maximum }.
        [one] { NUMBER($count) } nota foi preenchida em { $heading }, valendo { $maximum }.
       *[other] { NUMBER($count) } notas foram preenchidas em { $heading }, valendo { $maximum }.
    }
gradebook-filled-unscaled =
    { $count ->
        [0] { NUMBER($count) } notas foram preenchidas em { $heading }. O arquivo não dá um máximo, então os pontos são os da rubrica, valendo { $maximum }.
        [one] { NUMBER($count) } nota foi preenchida em { $heading }. O arquivo não dá um máximo, então os pontos são os da rubrica, valendo { $maximum }.
       *[other] { NUMBER($count) } notas foram preenchidas em { $heading }. O arquivo não dá um máximo, então os pontos são os da rubrica, valendo { $maximum }.
    }
gradebook-saved = Envie este arquivo ao site do curso: { $file }
gradebook-undecided = Ficam sem mudança até você decidir: { $names }
gradebook-unmatched = Sem linha correspondente, então ficaram de fora: { $names }
gradebook-no-work = Estão na planilha, mas sem trabalho aqui: { $names }
gradebook-excused = Dispensados, então ficam sem mudança: { $names }
gradebook-replaced = Tinham outra nota, que foi substituída: { $names }
gradebook-changed-code = O código mudou depois que você decidiu: { $names }
feedback-saved = A devolutiva de cada aluno está nesta pasta, com o nome dele: { $folder }
feedback-undecided =
    { $count ->
        [one] { NUMBER($count) } aluno ainda não tem nota, e a devolutiva diz isso.
       *[other] { NUMBER($count) } alunos ainda não têm nota, e a devolutiva diz isso.
    }
feedback-zip-saved = Envie este zip ao site do curso: { $file }
feedback-not-in-zip = O site não tem um arquivo ao qual anexar a devolutiva deles, então o zip deixa de fora: { $names }
feedback-lacks-edits = O resultado mudou depois que você editou o feedback.txt deles, então as suas edições não estão no que é enviado: { $names }
same-code = Mesmo código que { $name }
same-code-and-more = Mesmo código que { $name } e mais { NUMBER($count) }
gradebook-refused = não é possível preencher { $file }: { $cause }
gradebook-no-ids = esta turma não tem identificadores do Canvas, Moodle, Blackboard ou Schoology para comparar; digite as notas a partir do grades.csv dos resultados
gradebook-workbook = é uma pasta de trabalho; salve-a primeiro como CSV
gradebook-not-text = não é uma tabela em CSV
gradebook-nobody = não tem o identificador de ninguém desta turma; exporte as notas desta tarefa do { $site }
gradebook-two-id-columns = tanto { $first } quanto { $second } têm identificadores desta turma; apague a coluna errada
gradebook-id-twice = duas linhas têm o identificador { $id }; apague uma
gradebook-no-column = não tem coluna para notas; crie a tarefa no site do curso e exporte de novo
gradebook-not-points = a coluna { $heading } não aceita pontos; configure-a no site do curso para mostrar a pontuação e exporte de novo
gradebook-heading-twice = várias colunas se chamam { $heading }: { $headings }
gradebook-unknown-heading = nenhuma coluna de notas se chama { $heading }; há estas: { $headings }
gradebook-bad-maximum = o máximo de { $maximum } não é claramente um número maior que 0

## The question before a run

grade-runs-nothing = Com esta rubrica nenhum programa é executado. Você corrige cada um lendo o código.
grade-assignment = O download contém várias tarefas. Esta é a corrigida: { $name }.
grade-without-assignment = Estes alunos não têm nada nela: { $names }
grade-added = Novos nesta turma: { $names }.
grade-by-reading = Corrigir lendo o código?
grade-changed = O código de { $names } mudou desde a correção.
grade-more-names = mais { NUMBER($count) }

## The list, and the summary

grade-summary = A turma toda
grade-decided = Com nota: { $done } de { $all }.
grade-kept = Tudo está salvo.
grade-not-kept = Não está salvo.
list-row = { $name }: pontos { $points }. { $remarks }
list-row-without-points = { $name }: { $remarks }
list-waiting = Aguardando
list-not-run = Não executado
list-late = Atrasado
list-needs-you = Precisa de você
list-your-points = Sua nota
list-code-changed = O código mudou desde a sua nota
summary-faults = As falhas mais comuns
summary-no-faults = Nenhum teste falhou.
summary-no-game =
    { $count ->
        [one] { NUMBER($count) } programa não chega a ser um jogo.
       *[other] { NUMBER($count) } programas não chegam a ser um jogo.
    }
summary-fault-count =
    { $count ->
        [one] { NUMBER($count) } programa tem falha em: { $subject }
       *[other] { NUMBER($count) } programas têm falha em: { $subject }
    }
summary-lesson = Lição: { $title }
summary-unbeaten = Computadores que não vencemos
summary-same-code = O mesmo código
summary-same-code-note = Em cada grupo, só mudam os espaços e os comentários. Isso não tira pontos.
summary-keys = ↑ e ↓ percorrem a turma, e Enter vai ao próximo aluno que precisa de você. Digite um número para os pontos, e C para um comentário.

## One student's work, and the teacher's decision

work-fault = Falha
work-code = Código
work-output = Saída
work-try-it = Testar
work-feedback = Devolutiva
work-hidden = O código e a saída podem citar o autor, então não aparecem enquanto os nomes estão ocultos.
work-no-output = A saída é guardada para cada falha. Aperte Testar para ver o programa rodar.
try-not-started = O programa roda isolado. Ele pode imprimir o nome do autor.
try-starting = Nada foi impresso ainda.
try-input = Digite e aperte Enter
try-start = Iniciar
try-restart = Reiniciar
try-enlarge = Ampliar
try-ended = O programa terminou.
try-floods = O programa imprimia sem parar, então foi interrompido.
try-no-code = Não há aqui código em uma linguagem que conheçamos.
decision-points = Pontos
decision-comment = Comentário
decision-no-suggestion = De { $full }. Sem sugestão
decision-bad-points = Digite um número de 0 a { $full }
decision-by-eye = { $thing } ({ $points })
decision-total = Total: { $points }
decision-all = Todos
decision-none = Nenhum
