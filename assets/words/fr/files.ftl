### Opening, reading and storing files. A message that begins in lower case follows a colon.

## Opening and saving

file-open-title = Ouvrir une partie ou un plateau
file-games-and-boards = Parties et plateaux
file-all = Tous les fichiers
file-no-dialog = Ce système n’a pas affiché de sélecteur de fichiers. Sous Linux, il faut installer xdg-desktop-portal ou zenity. On peut aussi déposer un fichier ou un dossier sur la fenêtre, et copier ou coller un plateau.
file-failed = Cela n’a pas marché : { $cause }.
file-not-pasted = Impossible de coller cela : { $cause }.
file-not-opened = Impossible d’ouvrir { $file } : { $cause }.
file-saved = Enregistré sous { $file }
file-not-saved = Impossible d’enregistrer { $file } : { $cause }.
file-pasted = Collé. Annuler ramène à la partie précédente.
file-pasted-with-notes = Collé : { $notes }.
file-opened = Ouvert. Annuler ramène à la partie précédente.
file-opened-with-notes = Ouvert : { $notes }.
input-too-large = l’entrée dépasse la limite de 1 Mio
input-line-too-long = la ligne dépasse la limite de 1 Mio

## Game files. Their keys, such as "board", are always in English.

game-file-heading = un fichier de partie doit commencer par "{ $heading } 1"
game-file-version = ce programme lit les versions 1 et 2 des fichiers de partie, pas { $version }
game-file-no-board = la partie doit d’abord indiquer "board: 3x3" ou "board: 4x4x4"
game-file-twice = { $key } apparaît deux fois
game-file-unknown-key = { $key } n’est ni board, ni x, o, first, start ou moves
game-file-first-late = first doit précéder start et les coups
game-file-not-a-mark = { $text } n’est ni X ni O
game-file-start-late = start doit précéder les coups
game-file-in-start = dans start, { $error }
game-file-other-board =
    { $board ->
        [grid] start n’est pas un plateau 3x3
       *[cube] start n’est pas un plateau 4x4x4
    }
game-file-not-a-board = { $text } n’est ni 3x3 ni 4x4x4
game-file-player = un joueur est human, easy, medium, hard ou best, puis un nom ; on trouve { $text }
game-file-short-move = un coup doit indiquer { $axes }
game-file-illegal = impossible de jouer { $place } : { $why }
game-file-line = ligne { $number } : { $cause }
game-file-impossible = aucune partie n’arrive à ce plateau : { $reason }
coordinates-too-many = il y a trop de nombres : il faut seulement { $axes }
coordinates-out-of-range =
    { $board ->
        [grid] { $axis } { $typed } n’existe pas : il faut 0, 1 ou 2
       *[cube] { $axis } { $typed } n’existe pas : il faut 0, 1, 2 ou 3
    }
coordinates-not-a-number =
    { $board ->
        [grid] { $typed } n’est pas un nombre : pour « { $axis } », il faut 0, 1 ou 2
       *[cube] { $typed } n’est pas un nombre : pour « { $axis } », il faut 0, 1, 2 ou 3
    }

## Why a text is not a board

read-found-items =
    { $count ->
        [one] { NUMBER($count) } élément
       *[other] { NUMBER($count) } éléments
    }
read-found-rows = { $count } lignes de { $width }
read-found-rows-with-notes = { $count } lignes de { $width } ({ $notes })
read-other-began = d’après le texte, { $other } a commencé, et non { $first }
read-too-large = le texte dépasse la limite de 1 Mio
read-no-board = aucun plateau trouvé : il faut 9 ou 64 signes X, O et . dans l’ordre de lecture
read-wrong-size = on trouve { $found }, mais un plateau a 9 cases ou 64 cellules
read-uneven-squares =
    { $found ->
        [one] la ligne { $row } (ligne { $line } du texte) a { NUMBER($found) } case au lieu de 3
       *[other] la ligne { $row } (ligne { $line } du texte) a { NUMBER($found) } cases au lieu de 3
    }
read-uneven-items =
    { $found ->
        [one] la ligne { $row } (ligne { $line } du texte) a { NUMBER($found) } élément au lieu de { $expected }
       *[other] la ligne { $row } (ligne { $line } du texte) a { NUMBER($found) } éléments au lieu de { $expected }
    }
read-ten-items = on trouve dix éléments : si l’un est en trop, les autres suivent peut-être l’ordre du pavé numérique ; il faut seulement les neuf cases, dans l’ordre de lecture
read-several-boards = on trouve plusieurs plateaux (le deuxième commence ligne { $line }) : il en faut un seul à la fois
read-not-a-mark = { $item }, à { $place }, n’est pas une marque : il faut X, O, ou . pour vide
read-changed = la ligne { $line } modifie peut-être le plateau : il faut seulement le plateau, tel qu’il est à la fin
read-reordered = { $cause }, ligne { $line }, peut changer l’ordre des cases : il faut une seule liste de lignes
read-not-their-turn = d’après la ligne { $line }, c’est à { $mark } de jouer, mais { $mark } a plus de marques
read-turns-disagree = la ligne { $line } contredit le reste sur qui doit jouer
read-turn-unclear = la ligne { $line } veut peut-être dire que c’est à O de jouer : il faut écrire "X to move" ou "O to move"
read-beside-list = il y a une liste ligne { $list } et des marques ligne { $line } : il faut seulement le plateau
read-a-dictionary = un dictionnaire
read-found-thousands = des milliers de caractères
read-two-ways = cela peut être { $first } ou { $second } : il faut une ligne du plateau par ligne de texte, avec un point pour chaque place vide
read-labels-out-of-order = les numéros sont dans le désordre : le plus petit doit venir en premier
read-four-layers = il y a quatre étages, mais pas 64 cellules
read-the-text = le texte
read-other-legend = la ligne { $number } donne d’autres nombres que 1 pour X, 2 ou -1 pour O et 0 pour vide
read-moves-not-board = d’après la ligne { $number }, ces nombres sont des coups, et non un plateau
read-two-blanks = { $sign }, à { $place }, n’est ni une marque ni le seul signe de vide : il faut un point pour chaque place vide
read-blank-or-frame = { $sign }, à { $place }, peut être un vide ou le bord d’un cadre : il faut un point pour chaque place vide
read-two-numbers-for-o = 2 et -1 apparaissent tous les deux : il n’en faut qu’un pour O
read-zero-beside-blanks = 0 apparaît à côté d’autres vides, donc c’est peut-être un joueur : il faut X et O
read-zero-unclear = ici, 0 (zéro) peut être O ou un vide : il faut la lettre O, et . pour vide

## How a board was read

note-many-words-skipped = mots ignorés ligne { $lines } et ailleurs
note-words-skipped = mots ignorés ligne { $lines }
note-margins-skipped = lignes ou colonnes vides autour du plateau ignorées
note-spaces = espaces lus comme des cases vides
note-side-by-side = les quatre blocs lus comme les étages 0 à 3, côte à côte
note-layer-a-row = chaque ligne de 16 lue comme un étage
note-o-must-have-begun = O a forcément commencé
note-o-began = d’après la ligne { $line }, O a commencé
note-read-as-empty = { $sign } lu comme vide
note-numbers-empty = nombres lus comme des places vides
note-minus-one = 1 lu comme X, -1 comme O, 0 comme vide
note-two = 1 lu comme X, 2 comme O, 0 comme vide
note-zero-as-o = 0 (zéro) lu comme O
note-zero-as-empty = 0 (zéro) lu comme vide
note-prompt-and-answer = la question de la ligne { $number } et sa réponse ignorées
note-prompt = la question de la ligne { $number } ignorée

## The data folder

store-too-large = { $name } est conservé sous le nom { $copy }, car { $cause }.
store-only-latest = Seules ses dernières parties sont listées et comptées.
store-kept = Ce fichier est conservé sous le nom { $copy }
store-about = { $name } : { $cause }
store-not-a-file = ce n’est pas un fichier ordinaire
store-read-only = il est en lecture seule
store-link-loop = ses liens tournent en rond
store-over-limit = il dépasse la limite de { $limit } Mio
store-missing = { $file } est introuvable.
store-unreadable = Impossible de lire { $file } : { $cause }. Il est laissé tel quel.
store-damaged = { $file } est endommagé ({ $cause }).
store-newer = { $file } vient d’une version plus récente du jeu (format { $newer }).
store-foreign = { $file } n’est pas un fichier de ce jeu.
store-partly-damaged = Une partie de { $file } est endommagée. Seul ceci repart de zéro : { $parts }.
store-state-older = { $state } est plus ancien que { $games }. Toutes les parties enregistrées sont là, mais les noms, les réglages, les Défis et MENACE sont peut-être revenus en arrière.
store-games-short =
    { $count ->
        [one] { $games } a été tronqué ou remplacé par une copie plus ancienne. Il contient { NUMBER($count) } partie, contre { $before } avant. Ces parties et celles en cours sont conservées, mais un score peut avoir baissé.
       *[other] { $games } a été tronqué ou remplacé par une copie plus ancienne. Il contient { NUMBER($count) } parties, contre { $before } avant. Ces parties et celles en cours sont conservées, mais un score peut avoir baissé.
    }
store-was-unreadable = il était illisible au lancement du jeu
store-other-window = une autre fenêtre du jeu est ouverte et utilise les données
store-no-folder = il n’y a pas de dossier de données ; il faut définir TICTACTOE_DATA_DIR
store-reset-failed = Tout n’a pas été effacé, et des noms sont peut-être encore enregistrés : { $cause }. Corrigez cela, puis appuyez de nouveau sur Tout effacer.
store-cannot-save = Tu peux continuer à jouer, mais le jeu ne peut rien enregistrer : { $cause }.
store-only-games = Tes parties sont là, mais les noms, les réglages, les Défis et MENACE repartent de zéro.
stored-no-id = une partie n’a pas d’identifiant
store-games-taken =
    { $count ->
        [one] Autre chose a retiré { NUMBER($count) } partie de { $games }. Cette fenêtre a enregistré ses parties de nouveau.
       *[other] Autre chose a retiré { NUMBER($count) } parties de { $games }. Cette fenêtre a enregistré ses parties de nouveau.
    }
store-damaged-line =
    { $count ->
        [one] La ligne { $number } de { $games } est endommagée ({ $cause }). En tout, { NUMBER($count) } partie est illisible.
       *[other] La ligne { $number } de { $games } est endommagée ({ $cause }). En tout, { NUMBER($count) } parties sont illisibles.
    }
store-replaced = Autre chose a remplacé { $state }. Le contenu de cette fenêtre est enregistré à sa place.
stored-no-start = une partie n’a pas de plateau de départ
stored-illegal-move = le coup { $number } est illégal
stored-past-the-end = une partie se trouve après son dernier coup
stored-other-board =
    { $board ->
        [grid] elle n’est pas en 3x3
       *[cube] elle n’est pas en 4x4x4
    }
store-more-games = davantage
damage-all = tout
damage-game =
    { $board ->
        [grid] une partie en 3x3 ({ $cause })
       *[cube] une partie en 4x4x4 ({ $cause })
    }
damage-more = d’autres choses
