### What a student is told about their program. It speaks to somebody of fourteen, and a next step
### points the way without writing the answer.

## The frame of the feedback. In feedback-fault, $title is one of the fault-* below.

feedback-empty = Le rendu est vide.
feedback-imported = Ce résultat n’a été enregistré que sous forme de texte. Appuyez sur Sortie pour lire son bilan, ou notez de nouveau le programme pour parcourir ses défauts.
feedback-works = Ce qui marche : { $subjects }.
feedback-also = De plus, le programme { $faults }.
feedback-no-fault = Nous n’avons trouvé aucun défaut. Bravo !
feedback-fault = Le programme { $title }.
feedback-to-see = Pour le voir, tape ces réponses une par une : { $typed }
feedback-next-step = Prochaine étape : { $advice }
feedback-printed = Il a affiché :
feedback-output = Sa sortie :
feedback-pass = Aucun défaut n’a été trouvé.
feedback-unsure = Nous ne pouvons pas le dire.
feedback-out-of-reach = Pas testé en entier, ce qui ne coûte aucun point.
feedback-centre = la case du centre
points-suggested = note proposée : { $points } sur { $full }
points-given = { $points } sur { $full }
feedback-by-eye = { $thing } : { $points }
feedback-comment = Mot de ton professeur : { $comment }
points-none = aucune note n’est proposée, un enseignant doit donc le regarder
was-confined = La notation s’est faite en isolement.
was-not-confined = La notation s’est faite sans isolement.
summary-fault = { $check } : il { $title }. À taper : { $typed }
summary-unsure = { $check } : incertain. { $doubt }
result-pass = réussi
result-fail = échec
status-unsure = incertain
status-graded = évalué
status-no-game = pas de jeu
typed-enter = juste Entrée
typed-then = { $first } puis { $second }
error-at-line = Dans { $file }, ligne { $line } :
error-in-file = Dans { $file } :

## The checks. In English, check-name-* is also the name of the check in a rubric.

check-name-board = plateau
check-name-turns = tours
check-name-taken = case prise
check-name-range = limites
check-name-text = texte
check-name-lines = alignements
check-name-false-win = fausse victoire
check-name-last-move-win = dernier coup
check-name-tie = match nul
check-name-announces = résultat
check-name-stops = arrêt
subject-board = dessiner le plateau
subject-turns = alterner les tours
subject-taken = refuser une case prise
subject-range = refuser un mauvais nombre
subject-text = refuser les lettres
subject-lines = les huit alignements
subject-false-win = éviter les fausses victoires
subject-last-move-win = la victoire au dernier coup
subject-tie = les matchs nuls
subject-announces = annoncer le résultat
subject-stops = s’arrêter à la fin

## Faults. Each fault-* has the program as its subject, and the next-* after it is its next step.

fault-other-mode = a un autre mode qui { $title }
next-after-refusal = Il marche si tous les coups sont valides. Relis ton code à partir de l’endroit où il refuse un coup. Compte-t-il cela comme un tour, ou saute-t-il une étape ?
fault-after-refusal = { $title }, après un coup refusé
fault-does-not-compile = ne compile pas
fault-never-asks = se termine sans demander de coup
next-never-asks = Quelle ligne lance le jeu ? Une fonction ne fait rien tant qu’elle n’est pas appelée.
fault-before-asking = { $deed } avant de demander quoi que ce soit
fault-missing-int = plante au premier coup, où il utilise du texte comme un nombre
next-missing-int = Ce qu’un joueur tape est toujours du texte, même un 5. Cherche où ce texte est utilisé comme un nombre.
fault-before-the-end = { $deed } avant la fin d’une partie
fault-takes-no-move = ne place aucun coup sur le plateau
next-takes-no-move = Affiche le coup juste après l’avoir lu. Est-ce du texte ou un nombre, et où est-il stocké ?
fault-no-sign-of-a-game = ne ressemble pas à un jeu
next-no-sign-of-a-game = Est-ce le bon fichier ? Si oui, commence par un plateau vide, et affiche-le.
fault-no-turn-loop = n’a pas de boucle des tours, et se termine donc trop tôt
next-no-turn-loop = Quelles étapes forment un tour ? Répète-les jusqu’à la fin de la partie.
fault-mid-game = { $deed } en pleine partie
fault-crashes-at-end = plante à la fin d’une partie
fault-shared-rows = met un seul coup dans trois cases
next-shared-rows = Regarde comment le plateau est créé. Contient-il trois lignes, ou trois fois la même ?
fault-move-not-shown = n’affiche pas tous les coups
next-move-not-shown = Cherche où le plateau est dessiné. Est-ce fait après le coup de chaque joueur ?
fault-move-misplaced = perd le coup sur une des cases
next-move-misplaced = Suis cette case de la saisie au plateau, puis du plateau à l’écran.
fault-no-grid-lines = ne trace pas de traits entre les cases
next-no-grid-lines = Dessine le plateau sur papier, caractère par caractère. Qu’y a-t-il entre deux cases, et entre deux lignes ?
fault-out-of-turn = n’alterne pas les tours
next-out-of-turn = Affiche à qui c’est le tour au début de chaque coup. Quand cela change-t-il ?
fault-no-computer-move = saute un coup de l’ordinateur
next-no-computer-move = Que fait l’ordinateur si la case qu’il choisit est prise ?
fault-blanks-win = annonce une victoire trop tôt, comme si trois cases vides étaient un alignement
next-blanks-win = Essaie ton test de victoire à la main sur un plateau vide. Que répond-il, et pourquoi ?
fault-false-win = termine la partie sans alignement sur le plateau
next-false-win = Dessine les cases de chacun de tes tests de victoire. Sont-elles toujours en ligne droite ?
fault-late-win = remarque une victoire avec un coup de retard
next-late-win = Quand tu testes la victoire, de qui regardes-tu les marques, et qui vient de jouer ?
fault-plays-on = continue après la fin de la partie
next-plays-on = Cherche où le résultat est affiché. Qu’est-ce qui arrête la boucle des tours à cet endroit ?
fault-win-called-tie = prend une victoire pour un match nul
next-win-called-tie = Cherche la ligne qui affiche chaque résultat. Quand chacune s’exécute-t-elle, au juste ?
fault-wrong-winner = annonce le mauvais gagnant
next-wrong-winner = Quel camp vient de faire l’alignement, et quel camp ton message nomme-t-il ?
fault-no-result = ne dit pas qui a gagné
next-no-result = Ta boucle s’arrête au bon moment. Que devraient alors lire les joueurs ?
fault-early-tie = termine la partie trop tôt
next-early-tie = Quand une partie est-elle vraiment nulle ? Compare avec ton test, et compte les tours de ta boucle.
fault-no-tie = n’annonce pas le match nul
next-no-tie = Comment ton programme peut-il savoir que le plateau est plein, et que doit-il faire alors ?
fault-tie-called-win = prend un match nul pour une victoire
next-tie-called-win = Une partie peut finir de deux façons. La ligne qui affiche le gagnant s’exécute-t-elle dans les deux cas ?
fault-last-move-tie = prend une victoire au dernier coup pour un match nul
next-last-move-tie = Le neuvième coup remplit le plateau, et peut aussi gagner. Lequel des deux testes-tu d’abord ?
fault-last-move-missed = ne voit pas une victoire au dernier coup
next-last-move-missed = Ton test de victoire s’exécute-t-il encore après le neuvième coup ?
fault-taken = ne gère pas une case prise
next-taken = Comment doit être une case pour qu’on y mette une marque ? Et sinon, à qui est-ce de jouer ?
fault-out-of-range = ne gère pas un nombre hors du plateau
next-out-of-range = Quels sont le plus petit et le plus grand nombre valides ? Teste les deux avant d’utiliser le coup.
fault-text = ne gère pas les lettres ou une saisie vide
next-text = Un joueur peut taper n’importe quoi. Teste la saisie avant de l’utiliser comme un coup.
fault-misses-all = ne remarque jamais de victoire
fault-sees-only = ne voit que { $lines }
fault-misses = ne voit pas { $lines }
next-one-player = Cela marche pour un joueur. Qu’est-ce qui change dans ton test pour l’autre ?
fault-for-player = { $title } pour { $player }
next-one-line = Note les trois cases de cet alignement, et compare-les avec ton test.
next-many-lines = Il y a huit façons de gagner. Liste-les sur papier, et retrouve le test de chacune dans ton code.
next-read-the-error = Lis l’erreur, puis regarde sa ligne et la précédente. Que voulais-tu écrire là ?
next-endless-loop = Une de tes boucles ne finit jamais. Qu’est-ce qui devrait changer pour l’arrêter ?

## What should have happened

rule-taken = Cette case est prise, donc il faudrait redemander à { $mover }.
rule-no-square = Ce n’est pas une case, donc il faudrait redemander à { $mover }.
rule-own-square = Chaque coup devrait apparaître sur sa propre case.
rule-grid-lines = Un plateau a des traits entre ses cases.
rule-turns = X et O jouent un coup chacun, à tour de rôle.
rule-win = { $winner } a complété { $lines }, donc { $winner } gagne.
rule-tie = Le plateau est plein et sans alignement, donc c’est match nul.
rule-goes-on = Personne n’a encore d’alignement, donc { $mover } devrait jouer.
story-deed = Le programme { $deed }.
story-false-line = Il compte { $squares } comme un alignement.
story-no-cost = Cela semble venir d’un autre défaut, et ne coûte rien de plus.

## What the program did, with the program as the subject

deed-shared-rows = a une seule ligne qui sert pour les trois
deed-move-not-shown = n’affiche pas le coup
deed-move-misplaced = n’affiche pas le dernier coup sur sa case
deed-no-grid-lines = affiche les cases sans traits entre elles
deed-out-of-turn = laisse un camp jouer deux fois de suite, ou sur une case prise
deed-no-computer-move = ne fait pas jouer l’ordinateur
deed-no-result = termine la partie sans résultat
deed-says = dit { $quotes }
deed-says-and = dit { $quotes }, puis { $deed }
deed-asks-player = demande un coup à { $player }
deed-asks = demande un coup
deed-ends-game = termine la partie
deed-ends-game-late = accepte encore un coup avant de terminer la partie
deed-exits = se termine
deed-crashes = plante
deed-floods = affiche sans fin
deed-hangs = ne répond plus
deed-moves-for-computer = fait jouer l’ordinateur
deed-plays-last-square = joue la dernière case
deed-overwrites = écrase une marque
deed-takes-as-move = l’accepte comme un coup
deed-passes-turn = donne le tour à l’autre camp
deed-takes-no-more-moves = n’accepte plus aucun coup

## What could not be told. In doubt-*, $case is one of the untested-*.

doubt-not-repeated = Vu une seule fois, après { $typed } : il { $deed }. Cela n’a pas pu être reproduit.
doubt-lost = Nous n’avons pas pu suivre la partie après un coup invalide.
doubt-names-loser = Il nomme le perdant, avec des mots que nous ne savons pas lire : { $line }
doubt-other-fault = Un autre défaut a empêché les parties d’aller jusque-là.
doubt-computer = Dans les parties contre son ordinateur, ceci n’est pas arrivé : { $case }.
doubt-not-followed = Nous n’avons pas pu suivre toutes les parties à l’écran, et n’avons pas vu ceci : { $case }.
untested-any-win = une victoire quelconque de { $player }
untested-lines = une victoire de { $player } sur { $lines }
untested-or = { $first }, ou { $second }
untested-sets =
    { $count ->
        [one] { NUMBER($count) } groupe de trois cases
       *[other] { NUMBER($count) } groupes de trois cases
    }
untested-last-move = une victoire au neuvième coup
untested-tie = un match nul
untested-noticed-win = une victoire qu’il remarque
untested-third-move = un troisième coup

## Notes

note-played-computer = Joué contre son ordinateur.
note-played-computer-after = Joué contre son ordinateur, après avoir répondu { $answers }.
note-played-people = Joué en mode deux joueurs.
note-played-people-after = Joué en mode deux joueurs, après avoir répondu { $answers }.
note-top-left = Pour la case en haut à gauche, on tape { $typed }.
note-main-file = Le fichier exécuté est { $name }.
note-attempt = La dernière tentative a été notée : { $attempt }.
note-flush = Il compte sur un appel comme fflush(stdin) pour vider l’entrée, ce que seuls certains systèmes font. Il a été noté comme sur l’un d’eux.
note-python-2 = Il est écrit pour Python 2, et a été traduit en Python 3 pour être noté.
computer-beaten = Nous avons battu son ordinateur, ce qui ne coûte aucun point. À taper : { $typed }
computer-unbeaten =
    { $games ->
        [one] Nous n’avons pas battu son ordinateur en { NUMBER($games) } partie. Cela ne prouve pas qu’il est imbattable.
       *[other] Nous n’avons pas battu son ordinateur en { NUMBER($games) } parties. Cela ne prouve pas qu’il est imbattable.
    }
computer-unbeaten-after =
    { $games ->
        [one] Nous n’avons pas battu son ordinateur en { NUMBER($games) } partie, après avoir répondu { $answers }. Cela ne prouve pas qu’il est imbattable.
       *[other] Nous n’avons pas battu son ordinateur en { NUMBER($games) } parties, après avoir répondu { $answers }. Cela ne prouve pas qu’il est imbattable.
    }

## Why a program got no points

unsure-files-changed = Ses fichiers ont changé après le début de la notation. Il faut le noter de nouveau.
unsure-no-code = Il ne contient ni Python, ni Java, C, C++ ou JavaScript. Les liens, et les archives autres que zip, ne sont pas ouverts. Pour un autre langage, il faut donner sa commande : tictactoe-cli grade -- COMMANDE
unsure-by-eye = Ce TP se note en lisant le code, donc le programme n’a pas été exécuté.
unsure-panic = Une erreur s’est produite dans le correcteur. L’élève n’y est pour rien.
unsure-file-limit = Il a été arrêté à la limite de 64 Mio par fichier.
unsure-process-limit = Il a été arrêté à la limite de 128 processus et threads.
unsure-memory-limit = Il a été arrêté à la limite de 1 Gio de mémoire.
unsure-aborted = Cet ordinateur n’a pas pu le lancer, ou le garder en marche.
unsure-no-scratch = Aucun dossier temporaire n’a été créé : { $cause }.
unsure-unreadable = Il n’a pas pu être lu : { $cause }.
unsure-confined-command = (Sans --unconfined, une commande ne peut lire que ce qu’elle nomme et le dossier courant, sauf si c’est le dossier personnel, et ne peut pas exécuter un programme qu’elle vient de compiler.)
unsure-missing-parts = Certains de ses fichiers manquent peut-être. Il faut les mettre tous dans un dossier à part, et noter ce dossier.
unsure-many-files = Il a beaucoup de fichiers, et nous n’avons pas trouvé le principal. Il faut le désigner pour le noter.
unsure-window = Il ouvre une fenêtre. Seuls les programmes en console peuvent être joués.
unsure-python-2 = Il est écrit pour Python 2. Cet ordinateur a Python 3, et n’a pas pu le traduire fidèlement.
unsure-notebook = Exécutées de haut en bas, ses cellules ne forment pas un jeu qui marche. Il leur faut peut-être un autre ordre.
unsure-never-asks = Il ne demande jamais de saisie.
unsure-cube = Cela semble être un jeu 4x4x4, qui est laissé à l’enseignant.
unsure-colours = Les deux camps semblent avoir la même marque. Seule leur couleur diffère peut-être.
unsure-no-protocol = Nous n’avons pas trouvé comment faire apparaître un coup sur son plateau. Les premières réponses et la forme d’un coup peuvent être données dans un barème.
unsure-stopped = La notation a été arrêtée.
unsure-too-slow = Il était trop lent pour être noté dans le temps imparti.
unsure-cannot-start = Il n’a pas pu être lancé : { $cause }
unsure-pause = Il a fait une pause là où nous pensions qu’il attendait une saisie.
unsure-confinement = Il a été arrêté par l’isolement, qui n’autorise que ses propres fichiers, sans réseau : { $line }
unsure-refused = Cet ordinateur lui a refusé un fichier ou le réseau : { $line }
unsure-limit = Il a atteint une limite de mémoire, de fichiers ou de processus : { $line }
unsure-newer-python = Il lui faut peut-être un Python plus récent que celui de cet ordinateur.
unsure-maybe-confinement = Il a peut-être été arrêté par l’isolement, à cette ligne : { $line }
unsure-library = Il lui faut une bibliothèque ou un fichier qui n’est pas là : { $line }
unsure-newer-java = Il lui faut un Java plus récent que celui de cet ordinateur.
unsure-newer-compiler = Il lui faut un compilateur plus récent que celui de cet ordinateur.
unsure-ended-early = Il s’est terminé avant de demander quoi que ce soit. L’isolement ou une limite en est peut-être la cause.
unsure-hidden = La raison peut nommer l’élève. Décochez Masquer les noms pour la lire.
tool-missing = Il faut à cet ordinateur { $title } qui marche dans un environnement minimal. Recherché : { $names }.
tool-python = un Python 3
tool-node = un Node.js
tool-java = un JDK Java
tool-c = un compilateur C
tool-cpp = un compilateur C++
copy-bad-notebook = le notebook { $name } est endommagé
copy-not-plain = ce n’est pas un fichier ordinaire
copy-too-large = il dépasse la limite de 2000 fichiers ou 32 Mio
command-not-found = aucun programme { $name } n’a été trouvé.
needs-launcher = la notation a besoin de tictactoe-cli.exe dans le même dossier que le jeu
needs-windows-10 = la notation a besoin de Windows 10, version 1809, ou plus récent

## The main finding, in a row of the class and as a comment in the gradebook

finding-no-fault = Aucun défaut trouvé
finding-unbeaten = Aucun défaut trouvé, et son ordinateur n’a pas été battu
finding-empty = Ne contient pas de code
finding-by-eye = Noté à la lecture
finding-window = Ouvre une fenêtre
finding-not-played = N’a pas pu être joué
finding-doubt = Un test est incertain
