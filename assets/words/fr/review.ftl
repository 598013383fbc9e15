### The Review page, and the values of moves. "Wins" and "ties" are said only of what is proven.

## Values

value-wins = gagne
value-ties = fait nul
value-loses = perd
value-at-least-tie = au moins nul
value-at-most-tie = au mieux nul
value-unknown = inconnu
outlook-wins = En jouant au mieux, { $winner } gagne.
outlook-wins-in =
    { $moves ->
        [one] En jouant au mieux, { $winner } gagne en { NUMBER($moves) } coup.
       *[other] En jouant au mieux, { $winner } gagne en { NUMBER($moves) } coups.
    }
outlook-wins-within = En jouant au mieux, { $winner } gagne en { $moves } coups au plus.
outlook-tie = Si les deux jouent au mieux, c’est match nul.
outlook-safe = En jouant au mieux, { $player } fait au moins match nul, et gagne peut-être.
working = Calcul en cours…

## The heading and the buttons

review-game-over = Ici, la partie est finie. Reviens en arrière pour essayer un autre coup.
review-first = Début
review-next = Suivant
review-last = Fin
review-close = Fermer l’analyse
review-has-line =
    { $board ->
        [grid] { $winner } a aligné trois marques.
       *[cube] { $winner } a aligné quatre marques.
    }
review-tie = C’est match nul.
review-searching = Recherche des erreurs…
review-fell-behind = Coup { $count } : { $mover } a cédé l’avantage
review-lost-lead = Coup { $count } : { $mover } a perdu l’avantage
review-no-simple-mistake = { $loser } n’a fait aucune erreur simple
review-won-from-start = { $winner } pouvait forcer la victoire dès le début, et ne l’a jamais laissée échapper.
review-searching-advice = En attendant, tu peux parcourir la partie.
review-try = Coup { $count } : trouve mieux pour { $mover }
review-pick =
    { $board ->
        [grid] Choisis une case. Indice montre la réponse.
       *[cube] Choisis une cellule. Indice montre la réponse.
    }
review-move = Coup { $count } : { $mover } a joué { $place }
review-start = Le début
review-next-mistake = Erreur suivante
review-best-move = Meilleur coup
review-play-on = Jouer d’ici
review-hint = Essaie { $place }
review-no-mistake = Personne n’a fait d’erreur
review-no-mistake-reason = Chaque coup a préservé le match nul.
review-blocks = { $mover } bloque en jouant { $place }
review-plays = { $mover } joue { $place }
review-two-threats = Cela crée deux menaces à la fois, et { $blocker } ne peut en parer qu’une.
review-threat = { $blocker } doit bloquer en jouant { $place }.
try-checking = Vérification de ce coup…
try-wins = Oui, ce coup gagne
try-wins-less-directly = Ce coup gagne aussi, mais moins directement
try-no-quick-win = { $other } n’a plus de victoire rapide par menaces.
try-not-best = Il y a un coup encore meilleur.
try-blocks = Oui, ce coup bloque
try-stops-it = Oui, ce coup l’empêche
try-only-ties = Ce coup fait nul, mais on peut gagner
try-holds-unproven = Ce coup tient, mais il n’est pas encore prouvé qu’il gagne
try-holds = Oui, ce coup tient
try-may-lose = Ce coup ne gagne pas, et perd peut-être
try-all-lose = Ce coup perd, comme tous les autres ici
try-loses = Non, ce coup perd

## The list of moves

move-row = { $number }. { $mover } { $place }
move-missed-win = victoire manquée
move-missed-block = blocage manqué
move-allowed-fork = fourchette offerte
move-allowed-win = victoire offerte
move-fell-behind = désavantage
move-lost-lead = avantage perdu
move-chart = Qui pouvait gagner. La liste des coups dit la même chose.
line-taken-back = annulé
line-better = ✓ mieux : { $value }
line-loses-later = perd plus tard

## Mistakes. $mover made the move, and $other is the opponent.

mistake-missed-win =
    { $who ->
        [you] Tu as manqué une victoire
        [computer] L’ordinateur a manqué une victoire
       *[named] { $name } a manqué une victoire
    }
mistake-missed-block =
    { $who ->
        [you] Tu as oublié de bloquer
        [computer] L’ordinateur a oublié de bloquer
       *[named] { $name } a oublié de bloquer
    }
mistake-allowed-fork =
    { $who ->
        [you] Tu as offert une fourchette
        [computer] L’ordinateur a offert une fourchette
       *[named] { $name } a offert une fourchette
    }
mistake-allowed-win =
    { $who ->
        [you] Tu as offert la victoire
        [computer] L’ordinateur a offert la victoire
       *[named] { $name } a offert la victoire
    }
reason-missed-block =
    { $board ->
        [grid] Coup { $count } : { $other } avait déjà deux marques sur cet alignement.
       *[cube] Coup { $count } : { $other } avait déjà trois marques sur cet alignement.
    }
reason-only-delays = Face à un jeu parfait, bloquer n’aurait fait que retarder la défaite.
reason-missed-line = Coup { $count } : { $mover } aurait pu finir cet alignement.
reason-missed-fork = Coup { $count } : { $mover } aurait pu créer deux menaces à la fois, en jouant { $place }.
reason-missed-chain = Coup { $count } : { $mover } aurait pu gagner en { $moves } coups, par des menaces, en jouant d’abord { $place }.
reason-allowed-fork = Coup { $count } : { $other } peut maintenant créer deux menaces à la fois, en jouant { $place }.
reason-allowed-win = Coup { $count } : { $other } peut maintenant gagner en { $moves } coups, rien qu’avec des menaces. Les numéros montrent chaque menace et chaque blocage.
review-pick-another =
    { $board ->
        [grid] Choisis une autre case pour { $mover }, ou appuie sur Indice.
       *[cube] Choisis une autre cellule pour { $mover }, ou appuie sur Indice.
    }
