### The parts of the window that every page has.

## The top bar and the menu

page-play = Jouer
page-puzzles = Défis
page-learn = Leçons
menu-zero-score = Remettre le score à zéro
menu-reset = Tout effacer pour la classe suivante
menu-leave-full-screen = Quitter le plein écran
menu-full-screen = Plein écran
menu-save = Enregistrer la partie
menu-copy-game = Copier la partie
menu-copy-board = Copier le plateau
menu-paste = Coller un plateau
menu-keys = Touches
menu-smaller = Texte plus petit
menu-larger = Texte plus grand
menu-alternate = Commencer à tour de rôle
menu-animate = Animer les marques et les victoires
menu = Menu
menu-files = Fichiers
menu-settings = Réglages
menu-teachers = Enseignants
menu-sound = Son
theme-system = Thème du système
theme-light = Clair
theme-dark = Sombre
grade-programs = Noter des programmes
score-zeroed = Le score est remis à zéro. Les parties sont conservées.
nothing-to-paste = Pour coller un plateau, copie-le d’abord sous forme de texte.
copied-game = Partie copiée.
copied-board = Plateau copié.
reset-question = Tout effacer ?
reset-warning = Cela efface les noms, les scores, toutes les parties, les étoiles, la progression dans les Défis, les notes affichées et ce que MENACE a appris. C’est définitif. Les dossiers de résultats restent intacts.

## The board. A screen reader speaks place-* and cube-picture.

place-with-mark = { $place }, { $player }
place-empty = { $place }, vide
cube-layer = Étage { $layer }
cube-picture = Le cube. W, A, S et D le font tourner.
cube-straighten = Redresser
impossible = Position impossible

## The list of keys

key-ctrl = Ctrl
keys-full-screen-mac = Contrôle+Cmd+F, Échap
keys-full-screen = F11 ou F5, Échap
keys-arrows = Flèches
keys-arrows-effect = Parcourir le plateau ou une leçon
keys-enter = Entrée ou Espace
keys-enter-effect = Jouer, ou appuyer sur un bouton
keys-squares = 1 à 9
keys-squares-effect = Jouer une case, dans l’ordre de lecture
keys-layers = 0 à 3
keys-layers-effect = En 4×4×4, aller à cet étage
keys-turn-effect = Tourner le cube, le redresser
keys-tab = Tab
keys-tab-effect = Aller au bouton suivant
keys-new-effect = Nouvelle partie ou défi suivant, Indice
keys-undo = { $ctrl }+Z, { $ctrl }+Y
keys-undo-effect = Annuler, Rétablir
keys-copy = { $ctrl }+C, { $ctrl }+V
keys-copy-effect = Copier le plateau, en coller un
keys-save = { $ctrl }+S, { $ctrl }+O
keys-save-effect = Enregistrer la partie, Ouvrir
keys-size = { $ctrl }+plus, moins, 0
keys-size-effect = Texte plus grand, plus petit, normal
keys-step = Page suiv., Page préc.
keys-step-effect = Parcourir une leçon ou une analyse
keys-ends = Début, Fin
keys-ends-effect = Dans l’analyse, premier et dernier coup
keys-full-screen-effect = Plein écran, fermer ou quitter
keys-help-effect = Afficher cette liste

## Problems

sorry = Désolé
set-up-offer = Tu peux placer les marques toi-même.
problem-training = L’entraînement s’est arrêté : { $cause }.
problem-search = La recherche s’est arrêtée : { $cause }.
problem-panic = une erreur s’est produite dans le jeu ; les détails sont dans crash.log, dans son dossier de données
problem-no-move = L’ordinateur n’a pas pu jouer : { $cause }.
problem-no-hint = Aucun indice n’a été trouvé : { $cause }.
problem-grading = La notation s’est arrêtée : { $cause }.
launch-no-display = Il n’y a pas d’affichage : ni DISPLAY ni WAYLAND_DISPLAY n’est défini.
launch-no-restart = Le programme n’a pas pu être relancé : { $error }
launch-failed =
    La fenêtre n’a pas pu s’ouvrir.
    { $failures }
    On peut quand même jouer dans un terminal : tictactoe-cli play
launch-crashed =
    Le jeu a dû s’arrêter : { $cause }
    Tes parties, et { $log } s’il existe, sont dans { $folder }
