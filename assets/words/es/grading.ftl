### What a teacher reads while grading, in the window and in the terminal.

## The Grade page

grade-opened = Se abrió { $folder }. No se ejecutó nada.
grade-refused = No se ejecutó nada: { $cause }.
grade-title = Calificar programas: { $name }
grade-testing = Probando este equipo…
grade-hide-names = Ocultar nombres
grade-progress = Listos: { $done } de { $all }
grade-welcome =
    Elige una carpeta con un archivo o una carpeta por estudiante: un tres en línea de consola en Python, Java, C, C++ o JavaScript.

    Cada programa se juega tal como está. Verás los puntos sugeridos y, para cada error, las pocas jugadas que lo muestran. Los resultados se guardan junto a la carpeta: elígela otra vez para verlos.

    Para revisar tu propio programa, elige su archivo.
grade-hidden-output = Un programa puede mostrar el nombre de su autor, así que su salida no se ve mientras los nombres están ocultos.
grade-key =
    Haz clic en un nombre para ver sus comentarios, o en una ✗ para ver las jugadas que muestran un error.

    El signo ? indica que no pudimos saberlo.

    Los puntos son una sugerencia.
grade-choose-folder = Elegir carpeta
grade-again = Recalificar
grade-save = Guardar resultados
grade-choose-file = Elegir archivo
grade-folder-title = Elige la carpeta con los programas de la clase
grade-file-title = Elige el archivo de tu programa
grade-open-question = ¿Abrir los resultados guardados?
grade-run-anyway = Ejecutar de todos modos
grade-replaces = Se reemplazarán los resultados de la pantalla.
grade-run-count =
    { $programs ->
        [one] ¿Ejecutar { NUMBER($programs) } programa?
       *[other] ¿Ejecutar { NUMBER($programs) } programas?
    }
grade-run-one = ¿Ejecutar { $name }?
grade-run-folder =
    { $programs ->
        [one] ¿Ejecutar { NUMBER($programs) } programa de { $folder }?
       *[other] ¿Ejecutar { NUMBER($programs) } programas de { $folder }?
    }
grade-not-confined = El aislamiento no funciona en este equipo.
grade-caution = Continúa solo con código que ejecutarías por tu cuenta.
grade-folder-rubric = Se usará el archivo { $file } de la carpeta.
grade-stored-rubric = Se usará la rúbrica de los resultados guardados.
grade-unknown-names = La rúbrica nombra programas que no están en la carpeta: { $names }.
grade-skips = Se omitirán los resultados de { $names }.
grade-stores = Cada resultado se guardará en la carpeta { $folder }.
grade-language = Idioma de los comentarios
grade-feedback-language = Idioma de los comentarios: { $language }.
table-points = puntos
table-waiting = en espera
table-not-run = sin ejecutar
table-row = { $name }: { $status }, puntos: { $points }
table-empty = vacío
table-fails = falla
table-cell = { $name }, { $check }: { $result }
detail-feedback = Comentarios
detail-table = Tabla
detail-output = Ver salida
detail-our-win = Nuestra victoria
detail-fault = El error
detail-fault-title = El programa { $title }
detail-unsure = { $name }: "{ $check }" está en duda
detail-we-won = Le ganamos a su máquina
detail-typed = Se escribió: { $typed }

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
rubric-refused = la rúbrica { $path }: { $cause }
rubric-line = línea { $line }, `{ $quote }`: { $cause }
rubric-not-toml = línea { $line }, `{ $quote }`: { $cause }; escribe cada línea como `{ $example }`
rubric-too-many-points = `no_game` y `empty` no pueden ser mayores que el primer número de `points`
rubric-two-groups = `{ $check }` está en dos grupos de `together`
rubric-unknown-key = no existe la clave { $name }; las claves son { $known }
rubric-unknown-check = no existe la comprobación { $name }; las comprobaciones son { $known }
rubric-other = no se entiende lo que dice (el detalle, en inglés: { $detail })
rubric-bad-scale = escribe los puntos para cero errores, un error y así sucesivamente, como { $example }
rubric-bad-move = una jugada tiene un campo de nueve opciones o dos de tres, como { $examples } o { $last }
rubric-bad-points = los puntos son un número de 0 a 1 000 000

## Stored results

results-not-whole = { $folder } no es una carpeta de resultados completa
results-not-opened = no se puede abrir { $folder }: { $cause }
results-not-stored = Los resultados no se pueden guardar junto a los programas: { $cause }. Cuando termine la calificación, pulsa Guardar resultados para elegir otro lugar.
results-save-title = Elige dónde poner la carpeta { $name }
results-hidden-cause = la causa no se muestra mientras los nombres están ocultos
results-alias = Programa { $number }
results-need-rubric = los resultados que hay ahí son sobre { $full } puntos, así que hace falta su rúbrica
results-damaged =
    { $count ->
        [one] { $record } tiene { NUMBER($count) } línea dañada. Esas calificaciones se leyeron de los archivos de cada estudiante, sin detalles. Califica otra vez las que falten.
       *[other] { $record } tiene { NUMBER($count) } líneas dañadas. Esas calificaciones se leyeron de los archivos de cada estudiante, sin detalles. Califica otra vez las que falten.
    }
results-alongside =
    { $count ->
        [one] Puede que hayas cambiado o abierto { NUMBER($count) } archivo de los resultados, así que no se sobrescribió nada. Los últimos resultados están al lado, como { $names }.
       *[other] Puede que hayas cambiado o abierto { NUMBER($count) } archivos de los resultados, así que no se sobrescribió nada. Los últimos resultados están al lado, como { $names }.
    }
results-unreadable = no se puede leer
results-newer = su { $record } es de una versión más nueva del juego (formato { $newer })
results-foreign = su { $record } no empieza como un registro de resultados
results-not-translated = No se pudieron escribir en ese idioma todos los comentarios guardados: { $cause }. Las calificaciones no han cambiado.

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
cli-skips = se omiten los resultados de { $names }
cli-unknown-names =
    { $count ->
        [one] la rúbrica nombra { NUMBER($count) } programa que no está aquí, como { $name }
       *[other] la rúbrica nombra { NUMBER($count) } programas que no están aquí, como { $name }
    }
