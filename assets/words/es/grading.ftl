### What a teacher reads while grading, in the window and in the terminal.

## The Grade page

grade-refused = No se ejecutó nada: { $cause }.
grade-reading = Leyendo…
grade-hide-names = Ocultar nombres
grade-progress = Listos: { $done } de { $all }
grade-welcome =
    Suelta aquí el zip de tu plataforma, o una carpeta con un archivo o una carpeta por estudiante: un tres en línea de consola en Python, Java, C, C++ o JavaScript.

    Cada programa se juega tal como está y recibe puntos sugeridos. Tú los revisas, y después rellenas tu libro de calificaciones.

    Para revisar tu propio programa, elige su archivo.
grade-choose-folder = Elegir carpeta
grade-again = Recalificar todo
grade-next = Siguiente
grade-next-to-decide = Siguiente pendiente
grade-late-work = Descarga la tarea otra vez, y elígela o suéltala aquí. Solo se ejecutan las entregas nuevas o cambiadas, y se conservan tus puntos y comentarios.
grade-export-title = Elige el archivo de calificaciones exportado de tu plataforma
grade-which-column = ¿Qué columna se rellena?
grade-which-assignment = ¿Qué tarea se califica?
grade-saved = Guardado
grade-nothing-new = Nada nuevo
grade-all-graded = Todas estas entregas ya tienen su resultado, así que no se ejecutó nada.
grade-busy = Se están calificando programas. Espera a que terminen, o pulsa antes Detener.
grade-sentence = { CAPITAL($clause) }.
grade-code-not-kept = este resultado no tiene una copia del código; elige los programas otra vez para añadirla
grade-hidden-problem = Eso no funcionó, o necesita revisión. La causa puede nombrar a alguien, así que no se muestra mientras los nombres están ocultos.
grade-hidden-remarks = Hay estudiantes que revisar. Muestra los nombres y repite esto para ver quiénes.
grade-save = Guardar resultados
grade-choose-file = Elegir un zip o un archivo
grade-choose-another = Elegir otro
grade-earlier = Clases anteriores
grade-other-classes = Otras clases
grade-fill-gradebook = Rellenar el libro
grade-save-feedback = Guardar informes
grade-add-late = Añadir entregas
grade-run-again = Repetir
grade-open-question = ¿Abrir los resultados guardados?
grade-run-anyway = Ejecutar de todos modos
grade-replaces = Se reemplazarán los resultados de la pantalla.
grade-run-count =
    { $programs ->
        [one] ¿Ejecutar { NUMBER($programs) } programa?
       *[other] ¿Ejecutar { NUMBER($programs) } programas?
    }
grade-run-one = ¿Ejecutar { $name }?
grade-not-confined = El aislamiento no funciona en este equipo.
grade-caution = Continúa solo con código que ejecutarías por tu cuenta.
grade-unknown-names = La rúbrica nombra programas que no están en la clase: { $names }.
rubric-title = Rúbrica
rubric-stored = La de antes
rubric-choose = Otra rúbrica
lab-python = Práctica de Python
lab-java = Práctica de Java
lab-mouse = Práctica con ratón
grade-skips = Se omitirán los resultados de { $names }.
grade-stores = Cada resultado se guardará en la carpeta { $folder }.
grade-language = Idioma de los informes
detail-unsure = No pudimos saberlo: { $subject }
detail-how-played = Cómo se jugó
detail-we-won = Le ganamos a su máquina
detail-typed = Se escribió: { $typed }
detail-checks = Criterios
detail-passes = ✓ { $subject }
detail-fails = ✗ { $subject }
detail-not-known = ? { $subject }

## Confinement

confinement-test-failed = Nuestro programa de prueba no funcionó.
confinement-promise = Cada programa se ejecuta aislado: recibe su propia copia de sus archivos, y no puede llegar a los tuyos ni a la red.
gap-command = El comando podría { $deeds }
gap-programs = Los programas en { $languages } podrían { $deeds }
gap-read = leer tus archivos
gap-change = cambiar o borrar tus archivos
gap-network = usar la red
gap-open = { $clause }.
gap-no-sandbox = { $clause }, porque el aislamiento no funciona: { $cause }

## Causes of a refusal, which follow a colon. In rubric-other, $detail is the parser's English.

class-refused = no se puede calificar { $path }: { $cause }
class-is-results = contiene resultados; indica los programas
class-too-large = supera el límite de 1000 entregas
class-empty = no contiene ninguna entrega
class-several-rubrics = contiene varias rúbricas, { $names }; deja solo una, o indícala con --rubric
class-stopped = se detuvo
download-no-file = no se entregó ningún archivo; mira en la plataforma si hay un texto o un enlace
class-no-assignment = no contiene ninguna tarea llamada { $name }
archive-too-large = supera el límite de 20 000 archivos o 1 GiB al descomprimirse
archive-too-deep = tiene un archivo a más de { NUMBER($folders) } carpetas de profundidad
archive-nested = contiene archivos zip dentro de otros, más allá del límite de dos
archive-escapes = su archivo { $name } tiene una ruta que sale del zip
archive-password = el zip necesita una contraseña
archive-damaged = el zip está dañado, incompleto o comprimido de una forma poco común; descárgalo otra vez, o descomprímelo tú
rubric-refused = la rúbrica { $path }: { $cause }
rubric-line = línea { $line }, `{ $quote }`: { $cause }
rubric-not-toml = línea { $line }, `{ $quote }`: { $cause }; escribe cada línea como `{ $example }`
rubric-too-many-points = `no_game` y `empty` no pueden ser mayores que el primer número de `points`
rubric-whole-class = una clase tiene una sola rúbrica. Para cambiarla, pulsa Toda la clase y luego Recalificar todo
rubric-two-groups = `{ $check }` está en dos grupos de `together`
rubric-by-eye = `by_eye` admite hasta { NUMBER($things) } cosas, cada una con un nombre de 1 a { NUMBER($letters) } letras
rubric-unknown-key = no existe la clave { $name }; las claves son { $known }
rubric-unknown-check = no existe la comprobación { $name }; las comprobaciones son { $known }
rubric-other = no se entiende lo que dice (el detalle, en inglés: { $detail })
rubric-bad-scale = escribe los puntos para cero errores, un error y así sucesivamente, como { $example }
rubric-bad-move = una jugada tiene un campo de nueve opciones o dos de tres, como { $examples } o { $last }
rubric-bad-points = los puntos son un número de 0 a 1 000 000

## Stored results

results-not-whole = { $folder } no es una carpeta de resultados completa
results-not-opened = no se puede abrir { $folder }: { $cause }
results-not-stored = Los resultados no se pueden guardar en su carpeta: { $cause }. Cuando termine la calificación, pulsa Guardar resultados para elegir otro lugar.
results-not-written = Eso no se pudo escribir: { $cause }.
results-save-title = Elige dónde poner la carpeta { $name }
results-alias = Programa { $number }
results-need-rubric = los resultados que hay ahí son sobre { $full } puntos, así que hace falta su rúbrica
results-damaged =
    { $count ->
        [one] { $record } tiene { NUMBER($count) } línea dañada. Esas calificaciones se leyeron de los archivos de cada estudiante, sin detalles. Califica otra vez las que falten.
       *[other] { $record } tiene { NUMBER($count) } líneas dañadas. Esas calificaciones se leyeron de los archivos de cada estudiante, sin detalles. Califica otra vez las que falten.
    }
results-not-replaced =
    { $count ->
        [one] Esta vez no se pudo jugar { NUMBER($count) } programa. El código no ha cambiado, así que se conserva el resultado anterior.
       *[other] Esta vez no se pudieron jugar { NUMBER($count) } programas. El código no ha cambiado, así que se conservan los resultados anteriores.
    }
results-later-work-stays = Hay entregas posteriores guardadas, que se conservan, de: { $names }. Para volver a la anterior, añade solo el archivo o la carpeta de esa persona.
results-alongside =
    { $count ->
        [one] Puede que hayas cambiado o abierto { NUMBER($count) } archivo de los resultados, así que no se sobrescribió nada. Los últimos resultados están al lado, como { $names }.
       *[other] Puede que hayas cambiado o abierto { NUMBER($count) } archivos de los resultados, así que no se sobrescribió nada. Los últimos resultados están al lado, como { $names }.
    }
results-unreadable = no se puede leer
results-newer = su { $record } es de una versión más nueva del juego (formato { $newer })
results-foreign = su { $record } no empieza como un registro de resultados
results-not-translated = No se pudieron escribir en ese idioma todos los informes guardados: { $cause }. Las calificaciones no han cambiado.

## The terminal

cli-not-confined =
    no se ejecutó nada, porque el aislamiento no funciona en este equipo.
    { $gaps }
    Para calificar de todos modos, añade --unconfined. Entonces { $danger }
cli-stopped-and-saved =
    { $count ->
        [one] la calificación se detuvo, con { NUMBER($count) } programa terminado y guardado
       *[other] la calificación se detuvo, con { NUMBER($count) } programas terminados y guardados
    }
cli-stopped =
    { $count ->
        [one] la calificación se detuvo, con { NUMBER($count) } programa terminado
       *[other] la calificación se detuvo, con { NUMBER($count) } programas terminados
    }
cli-out-has-programs = contiene programas; indica una carpeta solo para los resultados
cli-cannot-save = no se pueden guardar los resultados en { $folder }: { $cause }
cli-danger = un programa puede leer, cambiar o enviar todo lo que tú puedes. Califica solo código que ejecutarías por tu cuenta.
cli-unconfined = con --unconfined, { $danger }
cli-rubric = se usa la rúbrica { $file }
cli-stored-rubric = se usa la rúbrica con la que se calificaron los resultados guardados
cli-which-assignment =
    la descarga contiene varias tareas. Añade --assignment con una de estas:
    { $names }
cli-which-column =
    el libro de calificaciones no indica qué columna rellenar. Añade --column con una de estas:
    { $names }
cli-skips = se omiten los resultados de { $names }
cli-unknown-names =
    { $count ->
        [one] la rúbrica nombra { NUMBER($count) } programa que no está aquí, como { $name }
       *[other] la rúbrica nombra { NUMBER($count) } programas que no están aquí, como { $name }
    }

## The gradebook and the feedback. What follows gradebook-refused is its cause.

gradebook-filled =
    { $count ->
        [one] Se puso { NUMBER($count) } calificación en { $heading }, sobre { $maximum }.
       *[other] Se pusieron { NUMBER($count) } calificaciones en { $heading }, sobre { $maximum }.
    }
gradebook-filled-unscaled =
    { $count ->
        [one] Se puso { NUMBER($count) } calificación en { $heading }. El archivo no indica un máximo, así que los puntos son los de la rúbrica, sobre { $maximum }.
       *[other] Se pusieron { NUMBER($count) } calificaciones en { $heading }. El archivo no indica un máximo, así que los puntos son los de la rúbrica, sobre { $maximum }.
    }
gradebook-saved = Sube este archivo a tu plataforma: { $file }
gradebook-undecided = Sin tocar hasta que decidas: { $names }
gradebook-unmatched = Sin una fila que les corresponda, así que quedan fuera: { $names }
gradebook-no-work = En el libro de calificaciones, pero sin entrega aquí: { $names }
gradebook-excused = Con exención, así que sin tocar: { $names }
gradebook-replaced = Tenían otra calificación, que se reemplazó: { $names }
gradebook-changed-code = Su código cambió después de tu decisión: { $names }
feedback-saved = El informe de cada estudiante está en esta carpeta, con su nombre: { $folder }
feedback-undecided =
    { $count ->
        [one] { NUMBER($count) } estudiante aún no tiene calificación, y su informe lo dice.
       *[other] { NUMBER($count) } estudiantes aún no tienen calificación, y sus informes lo dicen.
    }
feedback-zip-saved = Sube este zip a tu plataforma: { $file }
feedback-not-in-zip = La plataforma no tiene un archivo al que adjuntar su informe, así que el zip no incluye a: { $names }
feedback-lacks-edits = El resultado cambió después de que editaras su feedback.txt, así que tus cambios no están en lo que se envía: { $names }
same-code = Mismo código que { $name }
same-code-and-more = Mismo código que { $name } y { NUMBER($count) } más
gradebook-refused = no se puede rellenar { $file }: { $cause }
gradebook-no-ids = esta clase no tiene identificadores de Canvas, Moodle, Blackboard ni Schoology; copia las calificaciones de grades.csv, en sus resultados
gradebook-workbook = es un libro de hoja de cálculo; guárdalo primero como CSV
gradebook-not-text = no es una tabla en CSV
gradebook-nobody = no tiene el identificador de nadie de esta clase; exporta de { $site } las calificaciones de esta tarea
gradebook-two-id-columns = tanto { $first } como { $second } tienen identificadores de esta clase; borra la columna que sobre
gradebook-id-twice = dos filas tienen el identificador { $id }; borra una
gradebook-no-column = no tiene ninguna columna de calificaciones; crea la tarea en la plataforma y exporta otra vez
gradebook-not-points = la columna { $heading } no admite puntos; haz que muestre una puntuación en la plataforma y exporta otra vez
gradebook-heading-twice = varias columnas se llaman { $heading }: { $headings }
gradebook-unknown-heading = ninguna columna de calificaciones se llama { $heading }; tiene estas: { $headings }
gradebook-bad-maximum = su máximo, { $maximum }, no es un número claro y mayor que 0

## The question before a run

grade-runs-nothing = Con esta rúbrica no se ejecuta ningún programa. Los calificas leyéndolos.
grade-assignment = La descarga contiene varias tareas. Se califica esta: { $name }.
grade-without-assignment = No tienen nada en ella: { $names }
grade-added = Se añaden a esta clase: { $names }.
grade-by-reading = ¿Calificar leyendo el código?
grade-changed = El código de { $names } cambió desde que se calificó.
grade-more-names = { NUMBER($count) } más

## The list, and the summary

grade-summary = Toda la clase
grade-decided = Con calificación: { $done } de { $all }.
grade-kept = Todo está guardado.
grade-not-kept = Sin guardar.
list-row = { $name }: puntos: { $points }. { $remarks }
list-row-without-points = { $name }: { $remarks }
list-waiting = En espera
list-not-run = Sin ejecutar
list-late = Con retraso
list-needs-you = Pendiente
list-your-points = Tus puntos
list-code-changed = El código cambió después de tu decisión
summary-faults = Los errores más comunes
summary-no-faults = No ha fallado ninguna comprobación.
summary-no-game =
    { $count ->
        [one] { NUMBER($count) } programa no llega a ser un juego.
       *[other] { NUMBER($count) } programas no llegan a ser un juego.
    }
summary-fault-count =
    { $count ->
        [one] { NUMBER($count) } programa falla en: { $subject }
       *[other] { NUMBER($count) } programas fallan en: { $subject }
    }
summary-lesson = Lección: { $title }
summary-unbeaten = Máquinas a las que no ganamos
summary-same-code = El mismo código
summary-same-code-note = En cada grupo solo cambian los espacios y los comentarios. Eso no quita puntos.
summary-keys = ↑ y ↓ recorren la clase, y Enter va a la siguiente persona pendiente. Escribe un número para los puntos, y C para un comentario.

## One student's work, and the teacher's decision

work-fault = Error
work-code = Código
work-output = Salida
work-try-it = Probar
work-feedback = Informe
work-hidden = El código y la salida pueden nombrar a su autor, así que no se ven mientras los nombres están ocultos.
work-no-output = La salida se guarda para cada error. Pulsa Probar para ver el programa en marcha.
try-not-started = El programa se ejecuta aislado. Puede mostrar el nombre de su autor.
try-starting = Todavía no ha mostrado nada.
try-input = Escribe y pulsa Enter
try-start = Empezar
try-restart = Reiniciar
try-enlarge = Ampliar
try-ended = El programa terminó.
try-floods = El programa escribía sin parar, así que se detuvo.
try-no-code = Aquí no hay código en un lenguaje que conozcamos.
decision-points = Puntos
decision-comment = Comentario
decision-no-suggestion = Sobre { $full }. Sin sugerencia
decision-bad-points = Escribe un número de 0 a { $full }
decision-by-eye = { $thing } ({ $points })
decision-total = En total: { $points }
decision-all = Todo
decision-none = Nada
