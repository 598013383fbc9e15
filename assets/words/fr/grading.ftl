### What a teacher reads while grading, in the window and in the terminal.

## The Grade page

grade-refused = Rien n’a été exécuté : { $cause }.
grade-reading = Lecture…
grade-hide-names = Masquer les noms
grade-progress = Faits : { $done } sur { $all }
grade-welcome =
    Déposez ici le zip de votre plateforme de cours, ou un dossier avec un fichier ou un dossier par élève : un morpion en console, en Python, Java, C, C++ ou JavaScript.

    Chaque programme est testé tel quel, en y jouant, et une note est proposée. Vous la vérifiez, puis vous remplissez votre carnet de notes.

    Pour tester votre propre programme, choisissez son fichier.
grade-choose-folder = Choisir un dossier
grade-again = Tout noter de nouveau
grade-next = Élève suivant
grade-next-to-decide = Suivant à noter
grade-late-work = Téléchargez de nouveau le devoir, puis choisissez-le ou déposez-le ici. Seuls les travaux nouveaux ou modifiés sont exécutés, et vos notes et commentaires sont conservés.
grade-export-title = Choisissez l’export des notes de votre plateforme de cours
grade-which-column = Quelle colonne faut-il remplir ?
grade-which-assignment = Quel devoir faut-il noter ?
grade-saved = Enregistré
grade-nothing-new = Rien de nouveau
grade-all-graded = Tous ces travaux ont déjà leur résultat, donc rien n’a été exécuté.
grade-busy = Des programmes sont en cours de notation. Attendez, ou appuyez d’abord sur Arrêter.
grade-sentence = { CAPITAL($clause) }.
grade-code-not-kept = ce résultat n’a pas de copie du code ; choisissez de nouveau les programmes pour en ajouter une
grade-hidden-problem = Cela n’a pas marché, ou demande une vérification. La cause peut nommer un élève, donc elle n’est pas affichée tant que les noms sont masqués.
grade-hidden-remarks = Certains élèves demandent une vérification. Affichez les noms et recommencez pour voir lesquels.
grade-save = Enregistrer les résultats
grade-choose-file = Choisir un zip ou un fichier
grade-choose-another = En choisir un autre
grade-earlier = Classes précédentes
grade-other-classes = Autres classes
grade-fill-gradebook = Remplir le carnet
grade-save-feedback = Exporter les bilans
grade-add-late = Ajouter des rendus
grade-run-again = Relancer
grade-open-question = Ouvrir les résultats enregistrés ?
grade-run-anyway = Lancer quand même
grade-replaces = Les résultats affichés seront remplacés.
grade-run-count =
    { $programs ->
        [one] Lancer { NUMBER($programs) } programme ?
       *[other] Lancer { NUMBER($programs) } programmes ?
    }
grade-run-one = Lancer { $name } ?
grade-not-confined = L’isolement n’est pas assuré sur cet ordinateur.
grade-caution = Ne continuez qu’avec du code que vous lanceriez vous-même.
grade-unknown-names = Le barème cite des noms absents de la classe : { $names }.
rubric-title = Barème
rubric-stored = Comme avant
rubric-choose = Autre barème
lab-python = TP Python
lab-java = TP Java
lab-mouse = TP souris
grade-skips = Les résultats dans { $names } seront ignorés.
grade-stores = Chaque résultat sera enregistré dans le dossier { $folder }.
grade-language = Langue des bilans
detail-unsure = Nous n’avons pas pu le dire : { $subject }
detail-how-played = Comment il a été joué
detail-we-won = Nous avons battu son ordinateur
detail-typed = Tapé : { $typed }
detail-checks = Tests
detail-passes = ✓ { $subject }
detail-fails = ✗ { $subject }
detail-not-known = ? { $subject }

## Confinement

confinement-test-failed = Notre programme de test n’a pas marché.
confinement-promise = Chaque programme est isolé : il reçoit une copie de ses fichiers, et n’a accès ni aux vôtres ni au réseau.
gap-command = La commande pourrait { $deeds }
gap-programs = Les programmes en { $languages } pourraient { $deeds }
gap-read = lire vos fichiers
gap-change = modifier ou supprimer vos fichiers
gap-network = utiliser le réseau
gap-open = { $clause }.
gap-no-sandbox = { $clause }, car le bac à sable ne marche pas : { $cause }

## Causes of a refusal, which follow a colon. In rubric-other, $detail is the parser's English.

class-refused = impossible de noter { $path } : { $cause }
class-is-results = il contient des résultats ; indiquez les programmes eux-mêmes
class-too-large = il dépasse la limite de 1000 rendus
class-empty = il ne contient aucun rendu
class-several-rubrics = il contient plusieurs barèmes, { $names } ; gardez-en un, ou indiquez-le avec --rubric
class-stopped = l’opération a été arrêtée
download-no-file = aucun fichier n’a été rendu ; cherchez un texte ou un lien sur la plateforme de cours
class-no-assignment = il ne contient aucun devoir nommé { $name }
archive-too-large = une fois décompressé, il dépasse la limite de 20000 fichiers ou 1 Gio
archive-too-deep = il a un fichier à plus de { NUMBER($folders) } dossiers de profondeur
archive-nested = il contient des zips dans des zips, au-delà de la limite de deux
archive-escapes = son fichier { $name } a un chemin qui sort du zip
archive-password = le zip demande un mot de passe
archive-damaged = le zip est endommagé, incomplet ou compressé de façon inhabituelle ; téléchargez-le de nouveau, ou décompressez-le vous-même
rubric-refused = le barème { $path } : { $cause }
rubric-line = ligne { $line }, `{ $quote }` : { $cause }
rubric-not-toml = ligne { $line }, `{ $quote }` : { $cause } ; écrivez chaque ligne comme `{ $example }`
rubric-too-many-points = `no_game` et `empty` ne peuvent pas dépasser la première valeur de `points`
rubric-whole-class = une classe n’a qu’un barème. Pour le changer, appuyez sur Toute la classe, puis sur Tout noter de nouveau
rubric-two-groups = `{ $check }` est dans deux groupes de `together`
rubric-by-eye = `by_eye` accepte jusqu’à { NUMBER($things) } éléments, chacun nommé en 1 à { NUMBER($letters) } lettres
rubric-unknown-key = la clé { $name } n’existe pas ; il faut l’une de celles-ci : { $known }
rubric-unknown-check = le test { $name } n’existe pas ; il faut l’un de ceux-ci : { $known }
rubric-other = { $detail }
rubric-bad-scale = listez les points pour aucune erreur, une erreur, et ainsi de suite, comme { $example }
rubric-bad-move = un coup a un champ à neuf choix ou deux à trois choix, comme { $examples } ou { $last }
rubric-bad-points = les points sont un nombre de 0 à 1000000

## Stored results

results-not-whole = { $folder } n’est pas un dossier de résultats complet
results-not-opened = Impossible d’ouvrir { $folder } : { $cause }
results-not-stored = Impossible d’enregistrer les résultats dans leur dossier : { $cause }. À la fin de la notation, appuyez sur Enregistrer les résultats pour choisir un autre endroit.
results-not-written = Cela n’a pas pu être écrit : { $cause }.
results-save-title = Choisissez où mettre le dossier { $name }
results-alias = Programme { $number }
results-need-rubric = les résultats qui s’y trouvent sont sur { $full } points, il faut donc leur barème
results-damaged =
    { $count ->
        [one] { $record } a { NUMBER($count) } ligne endommagée. Ces notes ont été lues dans les fichiers de chaque élève, sans les détails. Notez de nouveau celles qui manquent.
       *[other] { $record } a { NUMBER($count) } lignes endommagées. Ces notes ont été lues dans les fichiers de chaque élève, sans les détails. Notez de nouveau celles qui manquent.
    }
results-not-replaced =
    { $count ->
        [one] { NUMBER($count) } programme n’a pas pu être joué cette fois. Le code n’a pas changé, donc le résultat précédent reste.
       *[other] { NUMBER($count) } programmes n’ont pas pu être joués cette fois. Le code n’a pas changé, donc les résultats précédents restent.
    }
results-later-work-stays = Un travail plus récent est enregistré pour ces élèves, et il reste : { $names }. Pour revenir au précédent, ajoutez uniquement le fichier ou le dossier de l’élève.
results-alongside =
    { $count ->
        [one] Vous avez peut-être modifié ou ouvert { NUMBER($count) } fichier des résultats, donc rien n’y a été écrasé. Les derniers résultats sont à côté, sous le nom { $names }.
       *[other] Vous avez peut-être modifié ou ouvert { NUMBER($count) } fichiers des résultats, donc rien n’y a été écrasé. Les derniers résultats sont à côté, sous le nom { $names }.
    }
results-unreadable = il est illisible
results-newer = son { $record } vient d’une version plus récente du jeu (format { $newer })
results-foreign = son { $record } ne commence pas comme un registre de résultats
results-not-translated = Les bilans enregistrés n’ont pas tous pu être écrits dans cette langue : { $cause }. Les notes n’ont pas changé.

## The terminal

cli-not-confined =
    rien n’a été exécuté, car l’isolement n’est pas assuré sur cet ordinateur.
    { $gaps }
    Pour noter quand même, ajoutez --unconfined. Dans ce cas, { $danger }
cli-stopped-and-saved =
    { $count ->
        [one] la notation a été arrêtée, avec { NUMBER($count) } programme terminé et enregistré
       *[other] la notation a été arrêtée, avec { NUMBER($count) } programmes terminés et enregistrés
    }
cli-stopped =
    { $count ->
        [one] la notation a été arrêtée, avec { NUMBER($count) } programme terminé
       *[other] la notation a été arrêtée, avec { NUMBER($count) } programmes terminés
    }
cli-out-has-programs = il contient des programmes ; indiquez un dossier réservé aux résultats
cli-cannot-save = impossible d’enregistrer les résultats dans { $folder } : { $cause }
cli-danger = un programme peut lire, modifier ou envoyer tout ce à quoi vous avez accès. Ne notez que du code que vous lanceriez vous-même.
cli-unconfined = avec --unconfined, { $danger }
cli-rubric = le barème utilisé est { $file }
cli-stored-rubric = le barème utilisé est celui des résultats enregistrés
cli-which-assignment =
    le téléchargement contient plusieurs devoirs. Ajoutez --assignment avec l’un de ceux-ci :
    { $names }
cli-which-column =
    le carnet de notes n’indique pas quelle colonne remplir. Ajoutez --column avec l’une de celles-ci :
    { $names }
cli-skips = les résultats dans { $names } sont ignorés
cli-unknown-names =
    { $count ->
        [one] le barème nomme { NUMBER($count) } programme introuvable ici, comme { $name }
       *[other] le barème nomme { NUMBER($count) } programmes introuvables ici, comme { $name }
    }

## The gradebook and the feedback. What follows gradebook-refused is its cause.

gradebook-filled =
    { $count ->
        [one] { NUMBER($count) } note a été inscrite dans { $heading }, sur { $maximum }.
       *[other] { NUMBER($count) } notes ont été inscrites dans { $heading }, sur { $maximum }.
    }
gradebook-filled-unscaled =
    { $count ->
        [one] { NUMBER($count) } note a été inscrite dans { $heading }. Le fichier ne donne pas de maximum, donc les points sont ceux du barème, sur { $maximum }.
       *[other] { NUMBER($count) } notes ont été inscrites dans { $heading }. Le fichier ne donne pas de maximum, donc les points sont ceux du barème, sur { $maximum }.
    }
gradebook-saved = Importez ce fichier sur votre plateforme de cours : { $file }
gradebook-undecided = Inchangés jusqu’à votre décision : { $names }
gradebook-unmatched = Sans ligne correspondante, donc laissés de côté : { $names }
gradebook-no-work = Dans le carnet, mais sans travail ici : { $names }
gradebook-excused = Dispensés, donc inchangés : { $names }
gradebook-replaced = Avaient une autre note, qui a été remplacée : { $names }
gradebook-changed-code = Leur code a changé après votre décision : { $names }
feedback-saved = Le bilan de chaque élève est dans ce dossier, à son nom : { $folder }
feedback-undecided =
    { $count ->
        [one] { NUMBER($count) } élève n’a pas encore de note, et son bilan le dit.
       *[other] { NUMBER($count) } élèves n’ont pas encore de note, et leur bilan le dit.
    }
feedback-zip-saved = Importez ce zip sur votre plateforme de cours : { $file }
feedback-not-in-zip = La plateforme n’a pas de fichier auquel joindre leur bilan, donc le zip omet : { $names }
feedback-lacks-edits = Le résultat a changé après que vous avez modifié leur feedback.txt, donc vos modifications ne sont pas dans l’envoi : { $names }
same-code = Même code que { $name }
same-code-and-more = Même code que { $name } et { NUMBER($count) } de plus
gradebook-refused = impossible de remplir { $file } : { $cause }
gradebook-no-ids = cette classe n’a pas d’identifiants Canvas, Moodle, Blackboard ou Schoology à rapprocher ; saisissez les notes d’après grades.csv, dans ses résultats
gradebook-workbook = c’est un classeur ; enregistrez-le d’abord en CSV
gradebook-not-text = ce n’est pas un tableau en CSV
gradebook-nobody = il n’a l’identifiant de personne dans cette classe ; exportez les notes de ce devoir depuis { $site }
gradebook-two-id-columns = { $first } et { $second } contiennent toutes deux des identifiants de cette classe ; supprimez la mauvaise colonne
gradebook-id-twice = deux lignes ont l’identifiant { $id } ; supprimez-en une
gradebook-no-column = il n’a pas de colonne de notes ; créez le devoir sur la plateforme, et exportez de nouveau
gradebook-not-points = la colonne { $heading } n’accepte pas de points ; réglez-la sur la plateforme pour afficher un score, et exportez de nouveau
gradebook-heading-twice = plusieurs colonnes s’appellent { $heading } : { $headings }
gradebook-unknown-heading = aucune colonne de notes ne s’appelle { $heading } ; il a celles-ci : { $headings }
gradebook-bad-maximum = son maximum de { $maximum } n’est pas clairement un nombre supérieur à 0

## The question before a run

grade-runs-nothing = Avec ce barème, aucun programme n’est exécuté. Vous notez chacun en le lisant.
grade-assignment = Le téléchargement contient plusieurs devoirs. Celui-ci est noté : { $name }.
grade-without-assignment = Ces élèves n’ont rien rendu pour ce devoir : { $names }
grade-added = Nouveaux dans cette classe : { $names }.
grade-by-reading = Noter en lisant le code ?
grade-changed = Code modifié depuis la notation : { $names }.
grade-more-names = { NUMBER($count) } de plus

## The list, and the summary

grade-summary = Toute la classe
grade-decided = Notés : { $done } sur { $all }.
grade-kept = Tout est enregistré.
grade-not-kept = Non enregistré.
list-row = { $name } : points { $points }. { $remarks }
list-row-without-points = { $name } : { $remarks }
list-waiting = En attente
list-not-run = Non exécuté
list-late = En retard
list-needs-you = À noter
list-your-points = Votre note
list-code-changed = Code modifié depuis votre note
summary-faults = Les défauts les plus fréquents
summary-no-faults = Aucun test n’a échoué.
summary-no-game =
    { $count ->
        [one] { NUMBER($count) } programme ne permet pas de jouer une partie.
       *[other] { NUMBER($count) } programmes ne permettent pas de jouer une partie.
    }
summary-fault-count =
    { $count ->
        [one] { NUMBER($count) } programme échoue au test « { $subject } »
       *[other] { NUMBER($count) } programmes échouent au test « { $subject } »
    }
summary-lesson = Leçon : { $title }
summary-unbeaten = Ordinateurs que nous n’avons pas battus
summary-same-code = Le même code
summary-same-code-note = Dans chaque groupe, seuls les espaces et les commentaires diffèrent. Cela ne coûte aucun point.
summary-keys = ↑ et ↓ parcourent la classe, et Entrée passe au prochain élève à noter. Tapez un nombre pour la note, et C pour un commentaire.

## One student's work, and the teacher's decision

work-fault = Défaut
work-code = Code
work-output = Sortie
work-try-it = Essayer
work-feedback = Bilan
work-hidden = Le code et la sortie peuvent nommer leur auteur, donc ils ne sont pas affichés tant que les noms sont masqués.
work-no-output = La sortie est conservée pour chaque défaut. Appuyez sur Essayer pour voir le programme tourner.
try-not-started = Le programme tourne en isolement. Il peut afficher le nom de son auteur.
try-starting = Rien n’a encore été affiché.
try-input = Tapez, puis Entrée
try-start = Lancer
try-restart = Relancer
try-enlarge = Agrandir
try-ended = Le programme est terminé.
try-floods = Le programme affichait sans fin, donc il a été arrêté.
try-no-code = Il n’y a pas ici de code dans un langage que nous connaissons.
decision-points = Points
decision-comment = Commentaire
decision-no-suggestion = Sur { $full }. Aucune proposition
decision-bad-points = Tapez un nombre de 0 à { $full }
decision-by-eye = { $thing } ({ $points })
decision-total = Total : { $points }
decision-all = Tout
decision-none = Rien
