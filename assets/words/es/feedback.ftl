### What a student is told about their program. It speaks to somebody of fourteen, and a next step
### points the way without writing the answer.

## The frame of the feedback. In feedback-fault, $title is one of the fault-* below.

feedback-empty = La entrega está vacía.
feedback-imported = De este resultado solo se guardó el texto. Abre la pestaña Salida para leer su informe, o califica el programa otra vez para ver sus errores paso a paso.
feedback-works = Lo que funciona: { $subjects }.
feedback-also = Además, el programa { $faults }.
feedback-no-fault = No encontramos ningún error. ¡Muy bien!
feedback-fault = El programa { $title }.
feedback-to-see = Para verlo, escribe una entrada cada vez: { $typed }
feedback-next-step = Siguiente paso: { $advice }
feedback-printed = El programa mostró:
feedback-output = Su salida:
feedback-pass = No se encontró ningún error.
feedback-unsure = No podemos saberlo.
feedback-out-of-reach = No se probó del todo, y eso no quita puntos.
feedback-centre = el centro
points-suggested = { $points } de { $full } puntos sugeridos
points-given = { $points } de { $full } puntos
feedback-by-eye = { $thing }: { $points }
feedback-comment = De tu docente: { $comment }
points-none = no se sugieren puntos, así que debe revisarlo un docente
was-confined = Se calificó con aislamiento.
was-not-confined = Se calificó sin aislamiento.
summary-fault = { $check }: el programa { $title }. Escribe: { $typed }
summary-unsure = { $check }: en duda. { $doubt }
result-pass = bien
result-fail = mal
status-unsure = en duda
status-graded = calificado
status-no-game = sin juego
typed-enter = solo Enter
typed-then = { $first } y luego { $second }
error-at-line = En { $file }, línea { $line }:
error-in-file = En { $file }:

## The checks. In English, check-name-* is also the name of the check in a rubric.

check-name-board = tablero
check-name-turns = turnos
check-name-taken = ocupada
check-name-range = rango
check-name-text = texto
check-name-lines = líneas
check-name-false-win = falsa victoria
check-name-last-move-win = última jugada
check-name-tie = empate
check-name-announces = anuncio
check-name-stops = final
subject-board = dibujar el tablero
subject-turns = respetar los turnos
subject-taken = rechazar una casilla ocupada
subject-range = rechazar un número incorrecto
subject-text = rechazar letras
subject-lines = las ocho líneas
subject-false-win = no dar victorias falsas
subject-last-move-win = ganar en la última jugada
subject-tie = los empates
subject-announces = decir el resultado
subject-stops = detenerse al final

## Faults. Each fault-* has the program as its subject, and the next-* after it is its next step.

fault-other-mode = tiene otro modo que { $title }
next-after-refusal = Funciona si todas las jugadas son válidas. Lee tu código desde donde rechaza una jugada. ¿La cuenta como un turno, o se salta un paso?
fault-after-refusal = { $title }, después de rechazar una jugada
fault-does-not-compile = no compila
fault-never-asks = termina sin pedir una jugada
next-never-asks = ¿Qué línea empieza la partida? Una función no hace nada hasta que la llamas.
fault-before-asking = { $deed } antes de pedir nada
fault-missing-int = se cierra con un error en la primera jugada, donde usa un texto como número
next-missing-int = Lo que escribe un jugador siempre es texto, aunque sea un 5. Busca dónde se usa como número.
fault-before-the-end = { $deed } antes de que termine una partida
fault-takes-no-move = no pone ninguna jugada en el tablero
next-takes-no-move = Muestra la jugada justo después de leerla. ¿Es texto o un número? ¿Dónde se guarda?
fault-no-sign-of-a-game = no parece tener ningún juego
next-no-sign-of-a-game = ¿Es el archivo correcto? Si lo es, empieza con un tablero vacío y muéstralo.
fault-no-turn-loop = no tiene un bucle de turnos, así que termina demasiado pronto
next-no-turn-loop = ¿Qué pasos forman un turno? Repítelos hasta que termine la partida.
fault-mid-game = { $deed } en medio de una partida
fault-crashes-at-end = se cierra con un error al final de una partida
fault-shared-rows = pone una sola jugada en tres casillas
next-shared-rows = Mira cómo se crea el tablero. ¿Tiene tres filas, o la misma fila tres veces?
fault-move-not-shown = no muestra todas las jugadas
next-move-not-shown = Busca dónde se dibuja el tablero. ¿Se dibuja después de la jugada de cada jugador?
fault-move-misplaced = pierde la jugada de una casilla
next-move-misplaced = Sigue esta casilla desde la entrada hasta el tablero, y desde el tablero hasta la pantalla.
fault-no-grid-lines = no dibuja rayas entre las casillas
next-no-grid-lines = Dibuja el tablero en un papel, carácter por carácter. ¿Qué va entre dos casillas? ¿Y entre dos filas?
fault-out-of-turn = no respeta los turnos
next-out-of-turn = Muestra a quién le toca al principio de cada jugada. ¿Cuándo cambia?
fault-no-computer-move = se salta una jugada de la máquina
next-no-computer-move = ¿Qué hace la máquina si la casilla que elige está ocupada?
fault-blanks-win = anuncia una victoria demasiado pronto, como si tres casillas vacías fueran una línea
next-blanks-win = Prueba a mano tu comprobación de victoria con un tablero vacío. ¿Qué responde, y por qué?
fault-false-win = termina la partida sin que haya una línea en el tablero
next-false-win = Dibuja las casillas de cada una de tus comprobaciones de victoria. ¿Son todas líneas rectas?
fault-late-win = detecta la victoria una jugada tarde
next-late-win = Cuando compruebas la victoria, ¿de quién son las marcas que miras? ¿Y quién acaba de jugar?
fault-plays-on = sigue cuando la partida ya terminó
next-plays-on = Busca dónde se muestra el resultado. ¿Qué detiene ahí el bucle de turnos?
fault-win-called-tie = anuncia un empate cuando hay una victoria
next-win-called-tie = Busca la línea que muestra cada resultado. ¿Cuándo se ejecuta exactamente cada una?
fault-wrong-winner = se equivoca de ganador
next-wrong-winner = ¿Quién acaba de hacer la línea? ¿Y a quién nombra tu mensaje?
fault-no-result = no dice quién ganó
next-no-result = Tu bucle se detiene en el momento justo. ¿Qué deberían leer entonces los jugadores?
fault-early-tie = termina la partida demasiado pronto
next-early-tie = ¿Cuándo hay un empate de verdad? Compáralo con tu comprobación, y cuenta las vueltas de tu bucle.
fault-no-tie = no anuncia el empate
next-no-tie = ¿Cómo puede saber tu programa que el tablero está lleno? ¿Qué debería hacer entonces?
fault-tie-called-win = anuncia una victoria cuando hay un empate
next-tie-called-win = Una partida puede terminar de dos maneras. ¿La línea que muestra al ganador se ejecuta en las dos?
fault-last-move-tie = anuncia un empate cuando se gana en la última jugada
next-last-move-tie = La novena jugada llena el tablero, y también puede ganar. ¿Cuál de las dos cosas compruebas primero?
fault-last-move-missed = no detecta una victoria en la última jugada
next-last-move-missed = ¿Tu comprobación de victoria también se ejecuta después de la novena jugada?
fault-taken = no maneja bien una casilla ocupada
next-taken = ¿Cómo tiene que estar una casilla antes de poner una marca? Si no está así, ¿a quién le toca?
fault-out-of-range = no maneja bien un número fuera del tablero
next-out-of-range = ¿Cuál es el menor número válido? ¿Y el mayor? Comprueba los dos antes de usar la jugada.
fault-text = no maneja bien las letras o una línea vacía
next-text = Un jugador puede escribir cualquier cosa. Comprueba lo que escribió antes de usarlo como jugada.
fault-misses-all = nunca detecta una victoria
fault-sees-only = solo detecta { $lines }
fault-misses = pasa por alto { $lines }
next-one-player = Funciona con un jugador. ¿Qué hace distinto tu comprobación con el otro?
fault-for-player = { $title } cuando gana { $player }
next-one-line = Anota las tres casillas de esta línea, y compáralas con las que compruebas.
next-many-lines = Hay ocho maneras de ganar. Anótalas en un papel, y busca en tu código la comprobación de cada una.
next-read-the-error = Lee el error, y mira su línea y la anterior. ¿Qué querías hacer ahí?
next-endless-loop = Uno de tus bucles no termina nunca. ¿Qué tendría que cambiar para que se detenga?

## What should have happened

rule-taken = Esa casilla está ocupada, así que hay que preguntarle otra vez a { $mover }.
rule-no-square = Eso no es una casilla, así que hay que preguntarle otra vez a { $mover }.
rule-own-square = Cada jugada debe aparecer en su casilla.
rule-grid-lines = Un tablero tiene rayas entre sus casillas.
rule-turns = X y O hacen una jugada cada uno, por turnos.
rule-win = { $winner } tiene { $lines }, así que gana { $winner }.
rule-tie = El tablero está lleno y no tiene ninguna línea, así que es un empate.
rule-goes-on = Nadie tiene todavía una línea, así que le toca a { $mover }.
story-deed = El programa { $deed }.
story-false-line = El programa toma por una línea estas casillas: { $squares }.
story-no-cost = Esto parece venir de otro error, y no quita más puntos.

## What the program did, with the program as the subject

deed-shared-rows = tiene una sola fila que sirve para las tres
deed-move-not-shown = no muestra la jugada
deed-move-misplaced = no muestra la última jugada en su casilla
deed-no-grid-lines = muestra las casillas sin rayas entre ellas
deed-out-of-turn = deja que un jugador juegue dos veces seguidas, o en una casilla ocupada
deed-no-computer-move = no hace la jugada de la máquina
deed-no-result = termina la partida sin decir el resultado
deed-says = dice { $quotes }
deed-says-and = dice { $quotes }, y después { $deed }
deed-asks-player = le pide una jugada a { $player }
deed-asks = pide una jugada
deed-ends-game = termina la partida
deed-ends-game-late = acepta una jugada más antes de terminar la partida
deed-exits = se cierra
deed-crashes = se cierra con un error
deed-floods = escribe sin parar
deed-hangs = deja de responder
deed-moves-for-computer = deja jugar a la máquina
deed-plays-last-square = juega en la última casilla
deed-overwrites = escribe encima de una marca
deed-takes-as-move = lo acepta como jugada
deed-passes-turn = le pasa el turno al otro jugador
deed-takes-no-more-moves = ya no acepta más jugadas

## What could not be told. In doubt-*, $case is one of the untested-*.

doubt-not-repeated = Una vez, después de { $typed }, vimos que { $deed }. No pudimos repetirlo.
doubt-lost = No pudimos seguir la partida después de una jugada no válida.
doubt-names-loser = El programa nombra al perdedor, con palabras que no entendemos: { $line }
doubt-other-fault = Otro error impidió que las partidas llegaran hasta aquí.
doubt-computer = En las partidas contra su máquina no llegamos a ver { $case }.
doubt-not-followed = No pudimos seguir todas las partidas en su pantalla, y no vimos { $case }.
untested-any-win = ninguna victoria de { $player }
untested-lines = una victoria de { $player } en { $lines }
untested-or = { $first }, ni { $second }
untested-sets =
    { $count ->
        [one] { NUMBER($count) } grupo de tres casillas
       *[other] { NUMBER($count) } grupos de tres casillas
    }
untested-last-move = una victoria en la novena jugada
untested-tie = un empate
untested-noticed-win = una victoria que el programa detecte
untested-third-move = una tercera jugada

## Notes

note-played-computer = Jugamos contra su máquina.
note-played-computer-after = Jugamos contra su máquina, después de responder { $answers }.
note-played-people = Jugamos como dos personas.
note-played-people-after = Jugamos como dos personas, después de responder { $answers }.
note-top-left = Para la casilla de arriba a la izquierda, escribe { $typed }.
note-main-file = El archivo que se ejecutó es { $name }.
note-attempt = Se calificó el último intento: { $attempt }.
note-flush = El programa usa una llamada como fflush(stdin) para descartar la entrada, y eso solo funciona en algunos sistemas. Se calificó como en uno de ellos.
note-python-2 = Está escrito para Python 2, y se tradujo a Python 3 para calificarlo.
computer-beaten = Le ganamos a su máquina, y eso no quita puntos. Escribe: { $typed }
computer-unbeaten =
    { $games ->
        [one] No le ganamos a su máquina en { NUMBER($games) } partida. Eso no demuestra que nadie pueda.
       *[other] No le ganamos a su máquina en { NUMBER($games) } partidas. Eso no demuestra que nadie pueda.
    }
computer-unbeaten-after =
    { $games ->
        [one] No le ganamos a su máquina en { NUMBER($games) } partida, después de responder { $answers }. Eso no demuestra que nadie pueda.
       *[other] No le ganamos a su máquina en { NUMBER($games) } partidas, después de responder { $answers }. Eso no demuestra que nadie pueda.
    }

## Why a program got no points

unsure-files-changed = Sus archivos cambiaron después de empezar la calificación. Califícalo otra vez.
unsure-no-code = No contiene Python, Java, C, C++ ni JavaScript. No se abren enlaces, ni archivos comprimidos que no sean zip. Para otro lenguaje, indica su comando: tictactoe-cli grade -- COMANDO
unsure-by-eye = Esta práctica se califica leyendo el código, así que el programa no se ejecutó.
unsure-panic = Algo falló dentro del calificador. No es culpa de quien hizo el programa.
unsure-file-limit = Se detuvo al llegar al límite de 64 MiB para un archivo.
unsure-process-limit = Se detuvo al llegar al límite de 128 procesos e hilos.
unsure-memory-limit = Se detuvo al llegar al límite de 1 GiB de memoria.
unsure-aborted = Este equipo no pudo iniciarlo, o no pudo mantenerlo en marcha.
unsure-no-scratch = No se pudo crear una carpeta temporal: { $cause }.
unsure-unreadable = No se pudo leer: { $cause }.
unsure-confined-command = (Sin --unconfined, un comando solo puede leer lo que nombra y la carpeta actual, salvo que sea tu carpeta personal, y no puede ejecutar un programa que acaba de compilar.)
unsure-missing-parts = Puede que falten algunos de sus archivos. Ponlos todos en una carpeta aparte y califica esa carpeta.
unsure-many-files = El programa tiene muchos archivos, y no encontramos el principal. Indica cuál es para calificarlo.
unsure-window = El programa abre una ventana. Solo podemos jugar con programas de consola.
unsure-python-2 = Está escrito para Python 2. Este equipo tiene Python 3, y no pudo traducirlo fielmente.
unsure-notebook = Sus celdas no forman un juego que funcione al ejecutarlas de arriba abajo. Quizá necesitan otro orden.
unsure-never-asks = El programa nunca pide que se escriba nada.
unsure-cube = Parece un juego de 4x4x4, y eso lo revisa el docente.
unsure-colours = Los dos jugadores parecen tener la misma marca. Quizá solo cambia el color.
unsure-no-protocol = No encontramos cómo hacer que aparezca una jugada en su tablero. Las primeras respuestas y la forma de una jugada se pueden indicar en una rúbrica.
unsure-stopped = La calificación se detuvo.
unsure-too-slow = Fue demasiado lento para calificarlo en el tiempo permitido.
unsure-cannot-start = No se pudo iniciar: { $cause }
unsure-pause = Hizo una pausa donde creímos que esperaba una entrada.
unsure-confinement = Lo detuvo el aislamiento, que solo le deja usar sus propios archivos, sin red: { $line }
unsure-refused = Este equipo le negó un archivo o la red: { $line }
unsure-limit = Llegó a un límite de memoria, de archivos o de procesos: { $line }
unsure-newer-python = Quizá necesita un Python más nuevo que el de este equipo.
unsure-maybe-confinement = Quizá lo detuvo el aislamiento, en esta línea: { $line }
unsure-library = El programa necesita una biblioteca o un archivo que no está aquí: { $line }
unsure-newer-java = El programa necesita un Java más nuevo que el de este equipo.
unsure-newer-compiler = El programa necesita un compilador más nuevo que el de este equipo.
unsure-ended-early = Terminó antes de pedir nada. La causa puede ser el aislamiento o un límite.
unsure-hidden = El motivo podría decir de quién es el programa. Desactiva Ocultar nombres para leerlo.
tool-missing = Este equipo necesita { $title } que funcione en un entorno vacío. Se buscó: { $names }.
tool-python = un Python 3
tool-node = un Node.js
tool-java = un JDK de Java
tool-c = un compilador de C
tool-cpp = un compilador de C++
copy-bad-notebook = el cuaderno { $name } está dañado
copy-not-plain = no es un archivo normal
copy-too-large = supera el límite de 2000 archivos o 32 MiB
command-not-found = no se encontró el programa { $name }.
needs-launcher = para calificar hace falta tictactoe-cli.exe en la misma carpeta que el juego
needs-windows-10 = para calificar hace falta Windows 10, versión 1809, o posterior

## The main finding, in a row of the class and as a comment in the gradebook

finding-no-fault = No se encontró ningún error
finding-unbeaten = No se encontró ningún error, y no le ganamos a su máquina
finding-empty = No contiene código
finding-by-eye = Se califica leyendo
finding-window = Abre una ventana
finding-not-played = No se pudo jugar
finding-doubt = Una comprobación está en duda
