### The Puzzles page and the worksheets. They speak to a child.

## The list of topics

topic-steps = { $done } sur { $all }
topic-level = Niveau { $level } sur { $levels }
topic-daily = Nouveau chaque jour
topic-streak-solved =
    { $days ->
        [one] ✓ { NUMBER($days) } jour de suite
       *[other] ✓ { NUMBER($days) } jours de suite
    }
topic-streak =
    { $days ->
        [one] { NUMBER($days) } jour de suite
       *[other] { NUMBER($days) } jours de suite
    }
topic-to-try = { $count } à essayer
topic-today = Défi du jour
topic-own-games = De tes parties
topic-win = Gagner
topic-block = Bloquer
topic-fork = Fourchette
topic-stop-a-fork = Parer la fourchette
topic-win-in-2 = Gagner en 2
topic-win-in-3 = Gagner en 3
topic-win-in-4-or-5 = Gagner en 4 ou 5
topic-long-chains = Longues chaînes
topic-defend = Défendre

## A puzzle. $solver is the mark of the player, and $other that of the opponent.

puzzle-start-again = Recommencer
puzzle-next-step = Étape suivante
puzzle-next = Défi suivant
puzzle-searching = Examen de tes parties…
puzzle-none = Ni victoire ni blocage manqués
puzzle-none-advice = Quand tu manques une victoire ou un blocage dans une partie, la position revient ici comme défi.
puzzle-origin = C’était le coup { $count } contre { $opponent }.
puzzle-origin-with-time = C’était le coup { $count } contre { $opponent } ({ $time }).
puzzle-hint-line = Regarde l’alignement éclairé. Appuie encore sur Indice pour voir le coup.
puzzle-hint-place =
    { $board ->
        [grid] Joue sur la case entourée.
       *[cube] Joue sur la cellule entourée.
    }
puzzle-finish-other = Bien. { $other } n’a pu bloquer qu’un alignement. Finis l’autre.
puzzle-moves-left = Bien. { $other } a dû bloquer. Il te reste { $moves } coups.
task-finish = Tu joues { $solver }. Finis un alignement.
task-fork = Tu joues { $solver }. Fais une fourchette : deux façons de gagner, et { $other } n’en bloquera qu’une.
task-two-threes = Tu joues { $solver }. Fais deux trios à la fois : { $other } ne peut en bloquer qu’un.
task-chain =
    { $board ->
        [grid] Tu joues { $solver }. Aligne deux marques à chaque coup, pour que { $other } n’ait pas le choix.
       *[cube] Tu joues { $solver }. Fais un trio à chaque coup, pour que { $other } n’ait pas le choix.
    }
task-win =
    { $moves ->
        [one] { $solver } gagne en { NUMBER($moves) } coup
       *[other] { $solver } gagne en { NUMBER($moves) } coups
    }
task-block = Tu joues { $solver }, et { $other } va finir un alignement.
task-stop-fork = Tu joues { $solver }, et { $other } va faire une fourchette : deux façons de gagner.
task-stop-chain = Tu joues { $solver }, et { $other } peut gagner en faisant un trio à chaque coup.
task-defend = { $solver } doit arrêter { $other }
solved-new-day = Un nouveau jour a commencé, avec un nouveau défi.
solved-today = Il y aura un nouveau défi demain.
solved-own-game = Voilà comment tu aurais pu gagner.
solved-win = { $other } n’a pas pu l’empêcher.
solved-block = Cela empêche { $other } de finir l’alignement.
solved-late-block = Cela bloque l’alignement, mais ne fait que retarder la défaite : { $other } peut encore forcer la victoire.
solved-defence = { $other } ne peut plus forcer la victoire.
solved-chain-defence = { $other } n’a plus de chaîne de trios gagnante.
solved = Bravo !
wrong-loses-at-once = Cela laisse { $other } finir un alignement.
wrong-allows-fork = { $other } a maintenant deux alignements éclairés à finir, et tu ne peux en bloquer qu’un.
wrong-allows-numbered-chain = { $other } lance une chaîne qui gagne en { $moves } coups. Les numéros montrent la suite.
wrong-could-finish = Mais tu pouvais finir tout de suite un alignement éclairé.
wrong-not-finished = Ce coup ne finit aucun alignement, donc { $other } bloque celui qui est éclairé.
wrong-slower = Ainsi, il faut encore { $moves } coups, alors que { $enough } suffisent.
wrong-chain-ends = { $other } bloque l’alignement éclairé, et ta chaîne de menaces s’arrête là.
wrong-no-threat =
    { $board ->
        [grid] Ce coup n’aligne pas deux marques, donc { $other } joue où il veut. C’était possible sur les alignements éclairés.
       *[cube] Ce coup ne fait pas de trio, donc { $other } joue où il veut. C’était possible sur les alignements éclairés.
    }
wrong-still-wins = Ce coup gagne aussi, mais pas comme demandé
wrong-loses = Ce coup perd
wrong = Pas ce coup-là

## How to play

tutorial-title = { $number }. { $title }
tutorial-grid-row-advice = Tu joues X. Trois marques alignées gagnent. Clique sur la case vide de la ligne du haut.
tutorial-grid-row-moral = X et O jouent chacun leur tour. Le premier qui aligne trois marques gagne.
tutorial-column-title = Finis la colonne
tutorial-grid-column-advice = Un alignement peut aussi aller de haut en bas.
tutorial-grid-column-moral = Il y a trois lignes et trois colonnes.
tutorial-grid-diagonal-advice = Un alignement peut aller d’un coin à l’autre.
tutorial-grid-diagonal-moral = Si le plateau est plein et que personne n’a d’alignement, c’est match nul.
tutorial-grid-block-advice = O a deux marques alignées. Prends la case vide avant O.
tutorial-grid-block-moral = Avant chaque coup, cherche deux O alignés.
tutorial-grid-fork-title = Crée deux façons de gagner
tutorial-grid-fork-advice = Trouve une case qui fait deux alignements de deux X. O ne peut en bloquer qu’un.
tutorial-grid-fork-moral = Cela s’appelle une fourchette. Maintenant, tu sais jouer.
tutorial-row-title = Finis la ligne
tutorial-row-advice = Tu joues X, et quatre marques alignées gagnent. Clique sur la cellule vide, sur le cube ou sur les étages à plat.
tutorial-row-moral = Les étages à plat et le cube sont deux images du même plateau.
tutorial-diagonal-title = Finis la diagonale
tutorial-diagonal-advice = Dans un étage, les lignes, les colonnes et les deux grandes diagonales sont des alignements.
tutorial-diagonal-moral = Passons aux alignements qui traversent les étages.
tutorial-down-title = Descends tout droit
tutorial-down-advice = La même cellule aux quatre étages est aussi un alignement.
tutorial-down-moral = Fais glisser le cube pour le tourner, et voir l’alignement à la verticale.
tutorial-stairs-title = Descends l’escalier
tutorial-stairs-advice = Cet alignement fait un pas vers la droite à chaque étage.
tutorial-stairs-moral = Un escalier peut suivre toute ligne ou colonne, dans les deux sens.
tutorial-corners-title = Va d’un coin à l’autre
tutorial-corners-advice = Cet alignement fait un pas en diagonale à chaque étage.
tutorial-corners-moral = Tu as vu toutes les sortes d’alignements. Il y en a 76 en tout.
tutorial-block-title = Bloque O
tutorial-block-advice = O a un trio : trois marques alignées. Trouve la cellule vide, et prends-la avant lui.
tutorial-block-moral = Un trio doit toujours être bloqué. Tu peux t’en servir contre O.
tutorial-fork-title = Fais deux trios à la fois
tutorial-fork-advice = Trouve la cellule où deux de tes alignements se croisent. O ne peut en bloquer qu’un.
tutorial-fork-moral = Presque toutes les parties se gagnent par deux trios à la fois.
tutorial-chain-title = Gagne par une chaîne
tutorial-chain-advice = Fais un trio, pour obliger O à bloquer. Puis sers-toi de cette marque pour faire deux trios à la fois.
tutorial-chain-moral = Tu sais jouer. Les défis ont des chaînes plus longues à trouver.

## Worksheets

worksheet-bad-moves =
    { $board ->
        [grid] en 3x3, --moves va de 1 à { $longest }
       *[cube] en 4x4x4, --moves va de 1 à { $longest }
    }
worksheet-too-few =
    { $found ->
        [one] { $moves ->
            [one] on n’a pu créer que { NUMBER($found) } victoire différente en { NUMBER($moves) } coup ; demandez-en moins avec --count
           *[other] on n’a pu créer que { NUMBER($found) } victoire différente en { NUMBER($moves) } coups ; demandez-en moins avec --count
        }
       *[other] { $moves ->
            [one] on n’a pu créer que { NUMBER($found) } victoires différentes en { NUMBER($moves) } coup ; demandez-en moins avec --count
           *[other] on n’a pu créer que { NUMBER($found) } victoires différentes en { NUMBER($moves) } coups ; demandez-en moins avec --count
        }
    }
worksheet-task =
    { $board ->
        [grid] Trouve le premier coup de chaque victoire. Jusqu’au dernier, chaque coup du gagnant aligne deux marques, pour obliger l’autre camp à bloquer.
       *[cube] Trouve le premier coup de chaque victoire. Jusqu’au dernier, chaque coup du gagnant aligne trois marques, pour obliger l’autre camp à bloquer.
    }
worksheet-counting = On compte à partir de 0, depuis le coin en haut à gauche.
worksheet-answers = Réponses
worksheet-solutions =
    { $count ->
        [one] C’est le seul bon coup :
       *[other] Chacun de ces coups est bon :
    }
worksheet-chain = Une façon de finir :
worksheet-cell = étage { $layer }, ligne { $row }, colonne { $column }
worksheet-square = ligne { $row }, colonne { $column }
