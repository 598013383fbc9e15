### The Review page, and the values of moves. "Wins" and "ties" are said only of what is proven.

## Values

value-wins = vence
value-ties = empata
value-loses = perde
value-at-least-tie = no mínimo empata
value-at-most-tie = no máximo empata
value-unknown = não se sabe
outlook-wins = Com jogo perfeito, { $winner } vence.
outlook-wins-in =
    { $moves ->
        [one] Com jogo perfeito, { $winner } vence em { NUMBER($moves) } jogada.
       *[other] Com jogo perfeito, { $winner } vence em { NUMBER($moves) } jogadas.
    }
outlook-wins-within = Com jogo perfeito, { $winner } vence em no máximo { $moves } jogadas.
outlook-tie = Com jogo perfeito dos dois lados, dá empate.
outlook-safe = Com jogo perfeito, { $player } no mínimo empata, e talvez vença.
working = Calculando…

## The heading and the buttons

review-game-over = Aqui a partida acabou. Volte para tentar outra jogada.
review-first = Início
review-next = Próxima
review-last = Fim
review-close = Fechar revisão
review-has-line =
    { $board ->
        [grid] { $winner } fez três em sequência.
       *[cube] { $winner } fez quatro em sequência.
    }
review-tie = A partida empatou.
review-searching = Procurando erros…
review-fell-behind = Jogada { $count }: { $mover } ficou em desvantagem
review-lost-lead = Jogada { $count }: { $mover } perdeu a vantagem
review-no-simple-mistake = { $loser } não cometeu nenhum erro simples
review-won-from-start = { $winner } podia forçar a vitória desde o início, e não perdeu essa vantagem em nenhuma jogada.
review-searching-advice = Enquanto isso, você pode percorrer a partida.
review-try = Jogada { $count }: ache uma melhor para { $mover }
review-pick =
    { $board ->
        [grid] Escolha uma casa. Dica mostra a resposta.
       *[cube] Escolha uma célula. Dica mostra a resposta.
    }
review-move = Jogada { $count }: { $mover } marcou { $place }
review-start = O início
review-next-mistake = Próximo erro
review-best-move = Melhor jogada
review-play-on = Jogar daqui
review-hint = Tente { $place }
review-no-mistake = Ninguém errou
review-no-mistake-reason = Todas as jogadas mantiveram o empate.
review-blocks = { $mover } bloqueia marcando { $place }
review-plays = { $mover } marca { $place }
review-two-threats = Isso cria duas ameaças de uma vez, e { $blocker } só pode impedir uma.
review-threat = { $blocker } precisa bloquear marcando { $place }.
try-checking = Verificando essa jogada…
try-wins = Sim, essa vence
try-wins-less-directly = Essa também vence, mas demora mais
try-no-quick-win = Assim { $other } fica sem vitória rápida por ameaças.
try-not-best = Existe uma jogada ainda melhor.
try-blocks = Sim, essa bloqueia
try-stops-it = Sim, essa impede
try-only-ties = Essa só empata, e dá para vencer
try-holds-unproven = Essa defende, mas ainda não está provado que vence
try-holds = Sim, essa defende
try-may-lose = Essa não vence, e talvez perca
try-all-lose = Essa perde, como todas aqui
try-loses = Não, essa perde

## The list of moves

move-row = { $number }. { $mover }: { $place }
move-missed-win = não viu a vitória
move-missed-block = não bloqueou
move-allowed-fork = permitiu ameaça dupla
move-allowed-win = permitiu vitória forçada
move-fell-behind = ficou em desvantagem
move-lost-lead = perdeu a vantagem
move-chart = Quem estava para vencer. A lista de jogadas diz o mesmo.
line-taken-back = desfeita
line-better = ✓ melhor: { $value }
line-loses-later = perde mais tarde

## Mistakes. $mover made the move, and $other is the opponent.

mistake-missed-win =
    { $who ->
        [you] Você deixou passar uma vitória
        [computer] O computador deixou passar uma vitória
       *[named] { $name } deixou passar uma vitória
    }
mistake-missed-block =
    { $who ->
        [you] Você não bloqueou
        [computer] O computador não bloqueou
       *[named] { $name } não bloqueou
    }
mistake-allowed-fork =
    { $who ->
        [you] Você permitiu uma ameaça dupla
        [computer] O computador permitiu uma ameaça dupla
       *[named] { $name } permitiu uma ameaça dupla
    }
mistake-allowed-win =
    { $who ->
        [you] Você permitiu uma vitória forçada
        [computer] O computador permitiu uma vitória forçada
       *[named] { $name } permitiu uma vitória forçada
    }
reason-missed-block =
    { $board ->
        [grid] Jogada { $count }: { $other } já tinha duas marcas nesta sequência.
       *[cube] Jogada { $count }: { $other } já tinha três marcas nesta sequência.
    }
reason-only-delays = Contra um jogo perfeito, bloquear só teria adiado a derrota.
reason-missed-line = Jogada { $count }: { $mover } podia ter completado esta sequência.
reason-missed-fork = Jogada { $count }: { $mover } podia ter criado duas ameaças de uma vez, marcando { $place }.
reason-missed-chain = Jogada { $count }: { $mover } podia ter vencido em { $moves } jogadas, com uma cadeia de ameaças, marcando primeiro { $place }.
reason-allowed-fork = Jogada { $count }: agora { $other } pode criar duas ameaças de uma vez, marcando { $place }.
reason-allowed-win = Jogada { $count }: agora { $other } pode vencer em { $moves } jogadas, só com ameaças. Os números mostram cada ameaça e cada bloqueio.
review-pick-another =
    { $board ->
        [grid] Escolha outra casa para { $mover }, ou aperte Dica.
       *[cube] Escolha outra célula para { $mover }, ou aperte Dica.
    }
