### What the things of the game are called, and the pieces that other messages are built with.

## The language itself

language-name = Français
thousands-separator = {"\u00A0"}
number = { NUMBER($number) }
percent = { $number } %
list = { $first } et { $last }
as-title = { CAPITAL($words) }
in-quotes = « { $text } »
yes = oui
no = non

## Buttons that several pages have

back = Retour
close = Fermer
cancel = Annuler
open = Ouvrir
reset = Tout effacer
stop = Arrêter
run = Lancer
step = Avancer
hint = Indice
review = Analyse
set-up = Composer
games = Parties
try-again = Réessayer
how-to-play = Comment jouer

## Places, as they stand in a sentence. A child reads square-*, and the lessons use compass-*.
## In a list of moves, short-* stands alone.

cell = l’étage { $layer }, ligne { $row }, colonne { $column }
cell-title = Étage { $layer }, ligne { $row }, colonne { $column }
square-top-left = la case en haut à gauche
square-top-middle = la case en haut au milieu
square-top-right = la case en haut à droite
square-middle-left = la case du milieu à gauche
square-middle = la case du centre
square-middle-right = la case du milieu à droite
square-bottom-left = la case en bas à gauche
square-bottom-middle = la case en bas au milieu
square-bottom-right = la case en bas à droite
square = la ligne { $row }, colonne { $column }
axis-layer = étage
axis-row = ligne
axis-column = colonne
short-top-left = haut, gauche
short-top-middle = haut, milieu
short-top-right = haut, droite
short-middle-left = milieu, gauche
short-middle = centre
short-middle-right = milieu, droite
short-bottom-left = bas, gauche
short-bottom-middle = bas, milieu
short-bottom-right = bas, droite
compass-north-west = Nord-Ouest
compass-north = Nord
compass-north-east = Nord-Est
compass-west = Ouest
compass-center = Centre
compass-east = Est
compass-south-west = Sud-Ouest
compass-south = Sud
compass-south-east = Sud-Est

## Lines, as they stand in a sentence

line-top-row = la ligne du haut
line-left-column = la colonne de gauche
line-falling-diagonal = la diagonale descendante
line-right-column = la colonne de droite
line-rising-diagonal = la diagonale montante
line-middle-column = la colonne du milieu
line-middle-row = la ligne du milieu
line-bottom-row = la ligne du bas
line-row-of-layer = la ligne { $row } de l’étage { $layer }
line-column-of-layer = la colonne { $column } de l’étage { $layer }
line-diagonal-of-layer = une diagonale de l’étage { $layer }
line-straight-down = la verticale de la ligne { $row }, colonne { $column }
line-diagonal-down-row = une diagonale par la ligne { $row } de chaque étage
line-diagonal-down-column = une diagonale par la colonne { $column } de chaque étage
line-corner-to-corner = une diagonale d’un coin à l’autre
lines-rows = les lignes
lines-columns = les colonnes
lines-diagonals = les diagonales

## Levels and results

level-easy = facile
level-medium = moyen
level-hard = difficile
level-best = expert
outcome-win = { $winner } gagne
outcome-tie = Match nul

## Causes, which follow a colon. In system-*, $text is what the operating system said.

impossible-reason = Raison : { $reason }.
impossible-second-ahead = { $second } a plus de marques que { $first } ({ $more } contre { $fewer }), mais { $first } joue en premier
impossible-uneven = X a { $x } marques et O en a { $o }, mais on joue chacun son tour
impossible-both-won = X et O ont chacun un alignement, donc on a joué après une victoire
impossible-played-on = on a joué après la victoire de { $winner }
impossible-other-board =
    { $board ->
        [grid] ce n’est pas un plateau 3x3
       *[cube] ce n’est pas un plateau 4x4x4
    }
illegal-taken = { $owner } y a déjà joué
illegal-game-over = la partie est finie
system-not-found = introuvable. Le système dit : { $text }
system-not-allowed = accès refusé. Le système dit : { $text }
system-disk-full = le disque est plein. Le système dit : { $text }
system-error = une erreur est survenue. Le système dit : { $text }
