### The Learn page. It speaks to a programmer.

## All lessons

lesson-array = Tableau
lesson-check = Vérifier
lesson-clicks = Clics
lesson-display = Afficher
lesson-my-game = Ma partie
lesson-minimax = Minimax
lesson-needs-grid = Cette leçon est pour le plateau 3×3. La partie en 4×4×4 sera conservée.
lesson-switch = Passer en 3×3
lesson-turns = Tours
lesson-square-free = La case { $square } est libre.
lesson-ask-free = La case { $square } est-elle libre ?
lesson-values = Valeurs
copy-code = Copier le code
copied-code = Code copié.
copied-lines = Lignes { $first } à { $last } copiées : celles qui sont visibles.
hide-code = Cacher le code
show-code = Voir le code
hide-answers = Cacher les réponses
reveal = Révéler
find-a-game = Voir un cas
find-a-click = Voir un clic
with-the-bug = Avec le bug
right-answer = Sans le bug
lab-question = Quel TP enseignez-vous ?
lab-explanation = Ses leçons viennent en premier, et tout le code est dans son langage.
lab-button = TP : { $language }
lab-in-console = { $language }, en console
lab-with-mouse = { $language }, à la souris
lab-this-program = { $language }, comme dans ce programme
program-own-board = Indice et Enregistrer ne valent pas pour ce plateau, qui est celui du programme.
program-ask-bug = Que se passe-t-il ici, et que devrait-il se passer ?

## Bugs

bug-none = Bug : aucun
bug-tie-first = Bug : nul d’abord
bug-one-diagonal = Bug : une diagonale
bug-blanks = Bug : le vide gagne
bug-tie-first-reason = Sur un plateau plein, aucun alignement n’est examiné.
bug-one-diagonal-reason = La diagonale montante n’est jamais testée.
bug-blanks-reason = Trois cases vides sont égales, elles aussi.
bug-divide-first = Bug : divise d’abord
bug-divide-first-reason = Juste à gauche ou au-dessus du plateau, l’indice vaut 0, et non −1.
bug-one-list = Bug : une seule liste
bug-no-int = Bug : pas de int()
bug-one-list-reason = [[" ", " ", " "]] * 3 contient trois fois la même ligne.
bug-no-int-reason = input() renvoie du texte, même si l’on tape des chiffres.
bug-minus-one = Bug : indice −1
bug-overwrite = Bug : écrase
bug-turn-lost = Bug : tour perdu
bug-minus-one-reason = Un indice négatif passe. Seul Python le compte depuis la fin.
bug-overwrite-reason = Rien ne teste que la case est libre.
bug-turn-lost-reason = Après une case prise, la fonction se termine au lieu de redemander.

## Array

array-as-class = En classe
array-as-enum = En enum
array-question = Que contient le programme à présent ?
array-as-array = En tableau
array-enum = Chaque case est une variable à part, donc aucune boucle ne peut les parcourir.
array-holds = { $element } contient { $value }
array-last-move =
    Le dernier coup a exécuté
    { $code }
array-elements =
    { $board ->
        [grid] Chaque case est un élément, et { $empty } veut dire vide.
       *[cube] Chaque cellule est un élément, et { $empty } veut dire vide.
    }
array-row = ligne { $row }

## Display

display-next-row = Ligne suivante
display-ask-mark = Qu’est-ce qui s’affiche pour la ligne { $row }, colonne { $col } ?
display-ask-bar = Une barre vient-elle ensuite ?
display-ask-rule = Une ligne de tirets vient-elle ensuite ?
display-mark = { $element } contient { $value }. Cette case s’affiche, et la ligne continue.
display-more-columns = Une autre colonne suit, donc il faut une barre.
display-last-column = C’est la dernière colonne, donc pas de barre.
display-bar = La barre s’affiche, et la boucle interne passe à la colonne suivante.
display-new-line = La boucle interne a affiché toute une ligne, donc on passe à la ligne.
display-more-rows = Une autre ligne suit, donc il faut une ligne de tirets.
display-last-row = C’est la dernière ligne, donc pas de tirets. Les deux boucles sont finies.
display-rule = Les tirets s’affichent, et la boucle externe passe à la ligne suivante.

## Clicks

clicks-off-board = Hors du plateau
clicks-ask-square = Quelle case est sous ({ $x }, { $y }) ?
clicks-on-square = ({ $x }, { $y }) est en ligne { $row }, colonne { $column } : c’est la case { $square }.
clicks-off = ({ $x }, { $y }) est hors du plateau, donc un clic n’y fait rien.
clicks-advice = Le plateau du programme, en pixels
clicks-empty = Au départ, les neuf cases sont vidées.
clicks-first = X jouera en premier.
clicks-down = Un trait vertical traverse le plateau en x = { $x }.
clicks-across = Un trait horizontal traverse le plateau en y = { $y }.
clicks-wait = Il attend { $player }. Cliquez sur le plateau, ou juste à côté.
clicks-press = Le clic est en ({ $x }, { $y }). Il faut d’abord la case sous ce point.
clicks-ask-inside = ({ $x }, { $y }) est-il sur le plateau ?
clicks-inside = Il est sur le plateau : x est entre { $left } et { $right }, et y entre { $top } et { $bottom }.
clicks-outside = { $axis } = { $point } n’est pas entre { $first } et { $last }.
clicks-ask-quotient = Quel indice donne { $sum } ?
clicks-test-heading = { $function } : est-il sur le plateau ?
clicks-division-heading = Quelle case ? On ôte les décimales
clicks-centre-heading = { $function } : où est son centre ?
clicks-quotient = { $sum } donne { $index }, une fois les décimales ôtées.
clicks-indices-inside = Les deux indices sont entre 0 et 2.
clicks-index-outside = Un indice n’est pas entre 0 et 2.
clicks-nothing = Le clic ne fait donc rien.
clicks-miss = Le clic est hors du plateau, donc il n’y a pas de case.
clicks-square = 3 × { $row } + { $column } donne { $index }, le numéro de la case { $square }.
clicks-taken = La case { $square } est prise, donc le clic ne fait rien.
clicks-stored = La case { $square } contient maintenant { $player }. Rien n’est encore dessiné.
clicks-redraw = Les traits et toutes les marques sont redessinés. Suivons la nouvelle, sur la case { $square }.
clicks-find-centre = On fait maintenant le chemin inverse, d’une case à un point.
clicks-indices = { $index } divisé par 3 donne { $row }, la ligne. Le reste, { $column }, est la colonne.
clicks-ask-centre = Que vaut { $axis } au centre de cette case ?
clicks-centre-sum = { $axis } = { $sum } = { $centre } : le bord, des cases entières, et une demi-case.
clicks-centre = Le centre est ({ $x }, { $y }), où que l’on ait cliqué dans la case.
clicks-first-arm = Le premier trait passe par le centre, du coin en haut à gauche au coin en bas à droite.
clicks-second-arm = L’autre trait le croise au centre.
clicks-circle = Un O est un cercle autour du centre.

## Turns

turns-asked-again = On redemande à { $player }
turns-type-here = Tapez ici
turns-advice = Cliquez sur une case, ou tapez une ligne et une colonne. Puis Avancer.
turns-error = Erreur
turns-input = Saisie
turns-status = Tour de { $player }
turns-ask-range = Accepte-t-il la ligne { $row } et la colonne { $column } ?
turns-ask-check = Que renvoie { $function } ?
turns-start = Au départ : trois lignes de trois cases vides.
turns-start-one-list = Il crée une ligne, et met cette même ligne trois fois dans le plateau.
turns-display = Il affiche le plateau.
turns-move = Il demande un coup à { $player }, encore et encore, jusqu’à obtenir un coup valide.
turns-row = Il demande une ligne, et attend que vous la tapiez.
turns-column = Le texte "{ $text }" est devenu le nombre { $row }. Il demande maintenant une colonne.
turns-column-after-text = La ligne est toujours le texte "{ $text }". Il demande maintenant une colonne.
turns-compares-text = "{ $text }" est du texte : il plante
turns-compares-numbers = Il compare des nombres
turns-not-number = "{ $text }" ne peut pas devenir un entier, donc il redemande à { $player }.
turns-in-range = La ligne { $row } et la colonne { $column } sont entre 0 et 2.
turns-not-above = Ni { $row } ni { $column } ne dépasse 2, donc ils passent.
turns-out-of-range = La ligne { $row }, colonne { $column } est hors du plateau.
turns-no-win = checkWin renvoie false. C’est seulement maintenant qu’on peut tester le nul.
turns-taken = La case { $square } est prise.
turns-refuse = Il dit pourquoi, et redemande à { $player }. Aucun tour n’est perdu.
turns-place = C’est seulement maintenant que { $player } est placé sur la case { $square }.
turns-check-over = { $function } renvoie { $value }, donc la partie est finie.
turns-check-goes-on = { $function } renvoie { $value }, donc la partie continue.
turns-fills-column = { $player } remplit une colonne
turns-announce = Il annonce le résultat, et s’arrête.
turns-switch = Le tour passe de { $player } à { $next }.
turns-takes = { $player } prend { $square }
turns-turn-lost = { $player } perd son tour
turns-leaves-array = Il lit hors du tableau
turns-crashes = Il plante
stage-start = Vider le plateau
stage-begin = Commencer un tour
stage-row = Demander une ligne
stage-column = Demander une colonne
stage-range = Toutes deux de 0 à 2 ?
stage-free = La case est libre ?
stage-refuse = Sinon, refuser
stage-place = Placer la marque
stage-display = Afficher le plateau
stage-check = Vérifier la fin
stage-switch = Changer de joueur

## Check

check-next-kind = Type suivant
check-is-it-over = Est-ce fini ?
check-this-line = cet alignement
check-ask-return = Quel est donc le résultat ?
check-ask-line = Quelqu’un gagne-t-il sur { $line } ?
check-ask-full = Le plateau est-il plein, et quand faut-il le demander ?
check-returns-win = { $function } renvoie { $value } aussitôt, sans chercher plus loin.
check-returns-tie = { $function } renvoie { $value } : le plateau est plein, sans alignement.
check-returns-none = { $function } renvoie { $value } : la partie n’est pas finie.
check-full-first = Le plateau est plein, donc aucun alignement n’est examiné.
check-not-full-first = Le plateau n’est pas plein, donc on passe aux alignements.
check-full-last = Le plateau est plein. On le demande en dernier, car le dernier coup aurait pu gagner.
check-not-full-last = Le plateau n’est pas plein, donc ce n’est pas match nul.
check-line-won = { CAPITAL($name) } ne contient que des { $owner }, donc { $owner } a gagné.
check-blanks-win = { CAPITAL($name) } est vide, et cela passe pour une victoire.
check-blanks = Les cases sont égales, mais le vide ne gagne pas.
check-line-differs = { CAPITAL($name) } a des valeurs différentes, donc personne n’y gagne.
check-a-win = victoire
check-a-tie = match nul
check-not-over = pas fini
check-all-empty = tout vide
check-not-equal = différentes
check-no-win = sans victoire
check-progress = { $done } sur { $all }
check-straight = 48 droits
check-diagonal = 24 diagonaux
check-via-centre = 4 par le centre
check-is-full = Plateau plein ?
check-never-tested = jamais testé
check-result = Résultat

## Values

values-wins-in = gagne en { $moves }
values-loses-in = perd en { $moves }
values-over = { $outcome }. Cliquez sur un coup pour y revenir.
values-question = { $mover } peut-il forcer la victoire d’ici, et avec quel coup ?
values-unknown = { $place } : rien n’est encore prouvé.
values-at-least-tie = { $place } donne au moins le nul à { $mover }.
values-at-most-tie = { $place } donne au mieux le nul à { $mover }.
values-tie = { $place } donne le nul à { $mover }.
values-win = { $place } gagne pour { $mover }.
values-win-in =
    { $moves ->
        [one] { $place } gagne en { NUMBER($moves) } coup pour { $mover }.
       *[other] { $place } gagne en { NUMBER($moves) } coups pour { $mover }.
    }
values-win-within = { $place } gagne en { $moves } coups au plus pour { $mover }.
values-loss = { $place } fait perdre { $mover }.
values-loss-in =
    { $moves ->
        [one] { $place } fait perdre { $mover } en { NUMBER($moves) } coup.
       *[other] { $place } fait perdre { $mover } en { NUMBER($moves) } coups.
    }
values-loss-within = { $place } fait perdre { $mover } en { $moves } coups au plus.
values-invitation = Jouez, et les coups s’affichent ici. Les nombres ne comptent que les coups du gagnant.
values-better = { $remark } : { $place } valait mieux

## Minimax

minimax-searching = Recherche…
minimax-stopped = La recherche s’est arrêtée.
minimax-alpha-beta = Alpha-bêta
minimax-examples = Exemples
minimax-slow = Vitesse : lente
minimax-fast = Vitesse : vive
minimax-race = Vitesse : max
minimax-step-over = Sauter
minimax-tally = Position { NUMBER($visited) } sur { NUMBER($size) }. Valeurs vues du côté de X.
minimax-tally-with-cuts = Position { NUMBER($visited) } sur { NUMBER($size) }. Les coupures en évitent { NUMBER($saved) }.
minimax-question = Que vaut cette position pour X ?
minimax-over = Ici, la partie est finie ({ $outcome }), donc cette position vaut { $worth }.
minimax-arrive =
    { $moves ->
        [one] { $mover ->
            [X] { $mover } a { NUMBER($moves) } coup à essayer, et gardera la plus grande valeur.
           *[O] { $mover } a { NUMBER($moves) } coup à essayer, et gardera la plus petite valeur.
        }
       *[other] { $mover ->
            [X] { $mover } a { NUMBER($moves) } coups à essayer, et gardera la plus grande valeur.
           *[O] { $mover } a { NUMBER($moves) } coups à essayer, et gardera la plus petite valeur.
        }
    }
minimax-one-move = { $mover } n’a qu’un coup, donc cette position vaut { $worth }.
minimax-two-moves =
    { $mover ->
        [X] { $mover } prend le maximum de { $values }, donc cette position vaut { $worth }.
       *[O] { $mover } prend le minimum de { $values }, donc cette position vaut { $worth }.
    }
minimax-many-moves =
    { $mover ->
        [X] { $mover } prend le maximum de { $values }, donc cette position vaut { $worth }.
       *[O] { $mover } prend le minimum de { $values }, donc cette position vaut { $worth }.
    }
minimax-cut-off =
    { $moves ->
        [one] Cela vaut { $worth }, et { $other } obtient déjà { $elsewhere } ailleurs, donc on peut couper { NUMBER($moves) } coup.
       *[other] Cela vaut { $worth }, et { $other } obtient déjà { $elsewhere } ailleurs, donc on peut couper { NUMBER($moves) } coups.
    }
tree-no-value = pas encore évaluée
tree-cut = coupé
tree-position = Position { $marks }, { $value }
tree-call-stack =
    Pile
    d’appels
tree-max =
    X prend
    le max
tree-min =
    O prend
    le min

## MENACE

menace-its-turn = C’est à MENACE. Appuyez sur Tirer.
menace-wins = MENACE gagne
menace-you-win = Vous gagnez
menace-resigns = MENACE abandonne
menace-looking-back = Retour en arrière
menace-to-move = À MENACE de jouer
menace-gains =
    { $beads ->
        [one] { $status }, donc chaque coup tiré gagne { NUMBER($beads) } perle.
       *[other] { $status }, donc chaque coup tiré gagne { NUMBER($beads) } perles.
    }
menace-refilled =
    { $beads ->
        [one] { $status }, donc chaque coup tiré perd { NUMBER($beads) } perle, et sa première boîte, vide, est rechargée.
       *[other] { $status }, donc chaque coup tiré perd { NUMBER($beads) } perles, et sa première boîte, vide, est rechargée.
    }
menace-loses =
    { $beads ->
        [one] { $status }, donc chaque coup tiré perd { NUMBER($beads) } perle.
       *[other] { $status }, donc chaque coup tiré perd { NUMBER($beads) } perles.
    }
menace-used-box = Voici la boîte qu’il a utilisée ici, telle qu’elle est après la récompense.
menace-last-square = La dernière case n’a pas besoin de boîte. Appuyez sur Avancer.
menace-drew = Il a tiré une perle de la case { $square }, qui en avait { $count } sur les { $total } de la boîte.
menace-empty-box = Cette boîte est vide, donc MENACE va abandonner. Appuyez sur Avancer.
menace-box =
    { $total ->
        [one] Cette boîte contient { NUMBER($total) } perle. Appuyez sur Avancer pour en tirer une sans regarder.
       *[other] Cette boîte contient { NUMBER($total) } perles. Appuyez sur Avancer pour en tirer une sans regarder.
    }
menace-like = = { $twin }
menace-caption =
    { $games ->
        [one] Une des { $boxes } boîtes, après { NUMBER($games) } partie.
       *[other] Une des { $boxes } boîtes, après { NUMBER($games) } parties.
    }
menace-symmetry = Par rotation ou symétrie du plateau, les autres cases reviennent aux mêmes coups.
menace-dot = Un point vaut { NUMBER($beads) } perles.
menace-changes = Les perles de chaque coup tiré, avant et après.
menace-no-hints = Il n’y a pas d’indice contre MENACE.
menace-sides = MENACE joue X. La classe joue O.
menace-pick = Tirer
menace-play = L’affronter
menace-train = Entraînement
menace-reset-question = Repartir de zéro ?
menace-reset-warning = Cela efface toutes les perles que MENACE a gagnées et perdues. C’est définitif.
menace-question = Quel coup a le plus de perles dans cette boîte ?
compass-short-nw = NO
compass-short-n = N
compass-short-ne = NE
compass-short-w = Ouest
compass-short-c = C
compass-short-e = E
compass-short-sw = SO
compass-short-s = S
compass-short-se = SE
training-question =
    { $games ->
        [one] Après { NUMBER($games) } partie, à quelle fréquence perd-il encore ?
       *[other] Après { NUMBER($games) } parties, à quelle fréquence perd-il encore ?
    }
training = Entraînement…
training-random = O au hasard
training-perfect = O parfait
training-start = Entraîner
training-wins = victoires
training-ties = nuls
training-losses = défaites
training-none = MENACE n’a pas encore joué. Entraînez-le, et observez ses résultats.
training-results =
    { $games ->
        [one] Après { NUMBER($games) } partie : { $won } % de victoires, { $tied } % de nuls et { $lost } % de défaites sur les { $span } dernières.
       *[other] Après { NUMBER($games) } parties : { $won } % de victoires, { $tied } % de nuls et { $lost } % de défaites sur les { $span } dernières.
    }
