### The Play page, Games and Set up. They speak to a child.

## Buttons

new-game = Nouvelle partie
undo = Annuler
redo = Rétablir
show-chain = La chaîne
hide-chain = Cacher
pause = Pause
continue = Continuer
show-threats = Voir les menaces
try-level = Essayer { $level }
play-a-friend = Jouer à deux
play-the-computer = Contre l’ordinateur
go-first = En premier
go-second = En second

## The heading

status-you-win = Tu as gagné !
status-computer-wins = L’ordinateur gagne
status-paused = En pause
status-your-move = À toi de jouer
status-computer-to-move = À l’ordinateur
status-to-move = À { $name } de jouer
game-start =
    { $board ->
        [grid] Choisis une case. Aligne trois marques pour gagner.
       *[cube] Choisis une cellule. Aligne quatre marques pour gagner.
    }
played = { $player } a joué { $place }
played-four = { $player } en a aligné quatre en jouant { $place }
played-line = { $player } a joué { $place } et complété { $lines }
threat-at = { $player } menace de gagner en jouant { $place }.
threats-in = { $player } menace de gagner à { $count } endroits.
refusal-over = Cette partie est finie. Appuie sur Nouvelle partie.
refusal-paused = C’est à l’ordinateur. Appuie sur Continuer.
refusal-computer = C’est à l’ordinateur de jouer.
refusal-taken =
    { $board ->
        [grid] Cette case est prise. Choisis-en une vide.
       *[cube] Cette cellule est prise. Choisis-en une vide.
    }
new-to-the-cube = Tu découvres le 4×4×4 ? Appuie sur Comment jouer.
other-level = Appuie sur Ordinateur pour changer de niveau.
goes-first = Cette fois, { $name } commence, avec X.
ending-line =
    { $board ->
        [grid] Trois marques alignées !
       *[cube] Quatre marques alignées !
    }
ending-no-line =
    { $board ->
        [grid] Personne n’a aligné trois marques.
       *[cube] Personne n’a aligné quatre marques.
    }
ending-not-scored = Hors score : ces joueurs n’ont pas joué toute la partie ici.
ending-lost = Appuie sur Analyse pour voir pourquoi.
ending-aided = Bravo ! Gagne sans indice et sans annuler pour avoir une étoile.
ending-tied-best = Personne ne peut faire mieux contre Expert.
ending-first-win = Tu as battu le niveau { $level }, et gagné une étoile !
ending-won-again = Tu as encore battu le niveau { $level }.

## Hints

hint-wins = { $place } gagne avec { $line }
hint-blocks = { $place } bloque { $line }
hint-blocks-one = { $place } bloque { $line }, mais on ne peut parer qu’une menace sur { $threats }
hint-two-threats = { $place } crée deux menaces
hint-chain = { $place } lance une chaîne de menaces qui gagne en { $moves } coups
hint-stops-fork = { $place } empêche { $opponent } d’y créer deux menaces
hint-threat-wins = { $place } crée une menace qui mène à la victoire
hint-proven-win = { $place } mène à une victoire prouvée
hint-loses = { $place } résiste le mieux, mais perd face à un jeu parfait
hint-threat-ties = { $place } crée une menace et assure au moins le nul
hint-ties = { $place } assure au moins le nul
hint-estimate = { $place } semble le meilleur coup, mais c’est une estimation
finding-hint = Recherche du meilleur coup…

## Seats and levels

seat =
    { $wins ->
        [one] Camp { $player } : { $name }, { NUMBER($wins) } victoire
       *[other] Camp { $player } : { $name }, { NUMBER($wins) } victoires
    }
seat-question = Qui joue { $mark } ?
seat-people = Une personne ou une équipe
seat-computer-not-scored = L’ordinateur. Une partie qui change de joueur ne compte pas.
seat-computer-caption = L’ordinateur
seat-first-caption = X commence. Changer cela lance une nouvelle partie.
seat-swap = Échanger X et O
seat-person = Humain
seat-type-name = Écris un nom
seat-name = Nom
seat-no-score = Pas encore de score.
seat-results =
    { $won ->
        [one] Tu as gagné { NUMBER($won) } partie. Nuls : { $tied }. Défaites : { $lost }.
       *[other] Tu as gagné { NUMBER($won) } parties. Nuls : { $tied }. Défaites : { $lost }.
    }
seat-computer = Ordinateur, { $level }
seat-you = Toi
seat-player = Joueur { $number }
ties =
    { $count ->
        [one] { NUMBER($count) } nul
       *[other] { NUMBER($count) } nuls
    }
easy-on-grid = Facile poursuit son alignement, et rate souvent le tien.
easy-on-cube = Facile rate souvent un alignement à travers les étages.
medium-on-grid = Moyen bloque toujours, mais tombe dans les pièges.
medium-on-cube = Moyen bloque toujours, et tend des pièges simples.
hard-on-grid = Difficile voit venir la plupart des pièges, mais pas tous.
hard-on-cube = Difficile trouve des chaînes de cinq menaces au plus.
best-on-grid = Expert ne perd jamais. Peux-tu faire match nul ?
best-on-cube = Expert gagne toujours s’il commence.

## Games

games-count =
    { $count ->
        [one] { NUMBER($count) } partie
       *[other] { NUMBER($count) } parties
    }
games-totals = Contre l’ordinateur : victoires { $won }, nuls { $tied }, défaites { $lost }.
games-on-board =
    { $games ->
        [one] { $board } : { NUMBER($games) } partie
       *[other] { $board } : { NUMBER($games) } parties
    }
games-none = Pas encore de partie. Chaque partie que tu joues est gardée ici.
games-resume = Reprendre
games-save = Enregistrer
games-delete = Supprimer
games-delete-warning = La partie et son point disparaissent pour de bon. C’est définitif.
games-delete-question = Supprimer cette partie ?
games-won = { $winner } a gagné
games-unfinished = Inachevée
games-players = X : { $x }  ·  O : { $o }
games-row = { $result }. X : { $x }. O : { $o }. { $details }
games-length =
    { $count ->
        [one] { NUMBER($count) } coup
       *[other] { NUMBER($count) } coups
    }
games-time =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year } à { $time }
games-not-scored = hors score

## Set up

set-up-no-game = Aucune partie n’arrive à ce plateau, mais Copier le plateau le donne en texte.
set-up-over = Cette partie est finie : { $outcome }.
set-up-advice =
    { $board ->
        [grid] Choisis une case pour placer { $mark }, ou une marque pour l’enlever.
       *[cube] Choisis une cellule pour placer { $mark }, ou une marque pour l’enlever.
    }
set-up-title = Composer une position
set-up-clear = Vider
set-up-not-their-turn = { $mover } a plus de marques, donc ce n’est pas à { $mover } de jouer.
set-up-play = Jouer d’ici
set-up-lesson = Ouvrir une leçon
set-up-place = Placer { $mark }
