### The parts of the window that every page has.

## The top bar and the menu

page-play = Jugar
page-puzzles = Retos
page-learn = Aprender
menu-zero-score = Poner el marcador en cero
menu-reset = Reiniciar para otra clase
menu-leave-full-screen = Salir de pantalla completa
menu-full-screen = Pantalla completa
menu-save = Guardar partida
menu-copy-game = Copiar partida
menu-copy-board = Copiar tablero
menu-paste = Pegar tablero
menu-keys = Teclas
menu-smaller = Letra más pequeña
menu-larger = Letra más grande
menu-alternate = Turnarse para empezar
menu-animate = Animar las marcas y las victorias
menu = Menú
menu-files = Guardar y abrir
menu-settings = Ajustes
menu-teachers = Para docentes
menu-sound = Sonido
theme-system = Tema del sistema
theme-light = Claro
theme-dark = Oscuro
grade-programs = Calificar programas
score-zeroed = El marcador vuelve a cero. Las partidas se conservan.
nothing-to-paste = Para pegar un tablero, primero copia uno como texto.
copied-game = Se copió la partida.
copied-board = Se copió el tablero.
reset-question = ¿Borrar todo?
reset-warning = Esto borra los nombres, los marcadores, todas las partidas, los niveles superados, el progreso en Retos, las calificaciones de la pantalla y lo que aprendió MENACE. No se puede deshacer. Las carpetas de resultados no se tocan.

## The board. A screen reader speaks place-* and cube-picture.

place-with-mark = { $place }, { $player }
place-empty = { $place }, vacía
cube-layer = Capa { $layer }
cube-picture = El cubo. Se gira con W, A, S y D.
cube-straighten = Enderezar
impossible = Ninguna partida llega aquí

## The list of keys

key-ctrl = Ctrl
keys-full-screen-mac = Control+Cmd+F, Esc
keys-full-screen = F11 o F5, Esc
keys-arrows = Flechas
keys-arrows-effect = Moverse por el tablero o por una lección
keys-enter = Enter o Espacio
keys-enter-effect = Poner una marca o pulsar un botón
keys-squares = 1 a 9
keys-squares-effect = Jugar una casilla, en orden de lectura
keys-layers = 0 a 3
keys-layers-effect = En 4×4×4, ir a esa capa
keys-turn-effect = Girar el cubo, enderezarlo
keys-tab = Tab
keys-tab-effect = Ir al siguiente botón
keys-new-effect = Nueva partida o reto, Pista
keys-undo = { $ctrl }+Z, { $ctrl }+Y
keys-undo-effect = Deshacer, Rehacer
keys-copy = { $ctrl }+C, { $ctrl }+V
keys-copy-effect = Copiar el tablero, pegar un tablero
keys-save = { $ctrl }+S, { $ctrl }+O
keys-save-effect = Guardar partida, Abrir
keys-size = { $ctrl }+más, menos, 0
keys-size-effect = Letra más grande, más pequeña, normal
keys-step = Av Pág, Re Pág
keys-step-effect = Recorrer una lección o un repaso
keys-ends = Inicio, Fin
keys-ends-effect = En un repaso, primera y última jugada
keys-full-screen-effect = Pantalla completa, cerrar o salir
keys-help-effect = Mostrar esta lista

## Problems

sorry = Lo sentimos
set-up-offer = También puedes poner tú las marcas.
problem-training = El entrenamiento se detuvo: { $cause }.
problem-search = La búsqueda se detuvo: { $cause }.
problem-panic = algo falló dentro del juego; los detalles están en crash.log, en su carpeta de datos
problem-no-move = La máquina no pudo jugar: { $cause }.
problem-no-hint = No se encontró ninguna pista: { $cause }.
problem-grading = La calificación se detuvo: { $cause }.
launch-no-display = No hay pantalla: no están definidas ni DISPLAY ni WAYLAND_DISPLAY.
launch-no-restart = No se pudo iniciar el programa otra vez: { $error }
launch-failed =
    No se pudo abrir la ventana.
    { $failures }
    Todavía puedes jugar en una terminal: tictactoe-cli play
launch-crashed =
    El juego tuvo que cerrarse: { $cause }
    Tus partidas se conservan, junto con { $log } si lo hay, en { $folder }
