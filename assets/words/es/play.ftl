### The Play page, Games and Set up. They speak to a child.

## Buttons

new-game = Nueva partida
undo = Deshacer
redo = Rehacer
show-chain = Ver cadena
hide-chain = Ocultarla
pause = Pausa
continue = Seguir
show-threats = Ver amenazas
try-level = Probar { $level }
play-a-friend = Dos jugadores
play-the-computer = Contra la máquina
go-first = Empiezo yo
go-second = Voy después

## The heading

status-you-win = ¡Ganaste!
status-computer-wins = Gana la máquina
status-paused = En pausa
status-your-move = Te toca
status-computer-to-move = Juega la máquina
status-to-move = Juega { $name }
game-start =
    { $board ->
        [grid] Elige una casilla. Haz tres en línea para ganar.
       *[cube] Elige una celda. Haz cuatro en línea para ganar.
    }
played = { $player } jugó en { $place }
played-four = { $player } hizo cuatro en línea en { $place }
played-line = { $player } jugó en { $place } y completó { $lines }
threat-at = { $player } amenaza con ganar en { $place }.
threats-in = { $player } amenaza con ganar en { $count } lugares.
refusal-over = Esta partida terminó. Pulsa Nueva partida.
refusal-paused = Le toca a la máquina. Pulsa Seguir.
refusal-computer = Le toca a la máquina.
refusal-taken =
    { $board ->
        [grid] Esa casilla está ocupada. Elige una vacía.
       *[cube] Esa celda está ocupada. Elige una vacía.
    }
new-to-the-cube = ¿Primera vez en 4×4×4? Pulsa Cómo se juega.
other-level = Pulsa Máquina para cambiar de nivel.
goes-first = Esta vez empieza { $name }, con X.
ending-line =
    { $board ->
        [grid] ¡Tres en línea!
       *[cube] ¡Cuatro en línea!
    }
ending-no-line =
    { $board ->
        [grid] Nadie tiene tres en línea.
       *[cube] Nadie tiene cuatro en línea.
    }
ending-not-scored = No cuenta: estos jugadores no la jugaron aquí desde el principio.
ending-lost = Pulsa Repasar para ver por qué.
ending-aided = ¡Muy bien! Ahora hazlo sin pistas y sin deshacer, para ganar una estrella.
ending-tied-best = Nadie puede hacerlo mejor contra el nivel Máximo.
ending-first-win = ¡Le ganaste al nivel { $level }! Ya tienes su estrella.
ending-won-again = Le ganaste otra vez al nivel { $level }.

## Hints

hint-wins = Jugar en { $place } gana con { $line }
hint-blocks = Jugar en { $place } bloquea { $line }
hint-blocks-one = Jugar en { $place } bloquea { $line }, pero de { $threats } amenazas solo se puede parar una
hint-two-threats = Jugar en { $place } crea dos amenazas
hint-chain = Jugar en { $place } empieza una cadena de amenazas que gana en { $moves } jugadas
hint-stops-fork = Jugar en { $place } impide que { $opponent } cree ahí dos amenazas
hint-threat-wins = Jugar en { $place } crea una amenaza que lleva a la victoria
hint-proven-win = Jugar en { $place } asegura la victoria
hint-loses = Jugar en { $place } es lo que más resiste, pero pierde si el rival no falla
hint-threat-ties = Jugar en { $place } crea una amenaza y asegura al menos el empate
hint-ties = Jugar en { $place } asegura al menos el empate
hint-estimate = Jugar en { $place } parece lo mejor, pero no es seguro
finding-hint = Buscando la mejor jugada…

## Seats and levels

seat =
    { $wins ->
        [one] Con { $player }: { $name }, { NUMBER($wins) } victoria
       *[other] Con { $player }: { $name }, { NUMBER($wins) } victorias
    }
seat-question = ¿Quién juega con { $mark }?
seat-people = Una persona o un equipo
seat-computer-not-scored = La máquina. Si cambia un jugador, la partida no cuenta.
seat-computer-caption = La máquina
seat-first-caption = Empieza X. Si cambias esto, empieza otra partida.
seat-swap = Cambiar X por O
seat-person = Persona
seat-type-name = Escribe un nombre
seat-name = Nombre
seat-no-score = Todavía no hay resultados.
seat-results =
    { $won ->
        [one] Ganaste { NUMBER($won) } partida, empataste { $tied } y perdiste { $lost }.
       *[other] Ganaste { NUMBER($won) } partidas, empataste { $tied } y perdiste { $lost }.
    }
seat-computer = Máquina, { $level }
seat-you = Tú
seat-player = Jugador { $number }
ties =
    { $count ->
        [one] { NUMBER($count) } empate
       *[other] { NUMBER($count) } empates
    }
easy-on-grid = El nivel Fácil busca su línea, y muchas veces no ve la tuya.
easy-on-cube = El nivel Fácil muchas veces no ve las líneas entre capas.
medium-on-grid = El nivel Medio siempre bloquea, pero cae en las trampas.
medium-on-cube = El nivel Medio siempre bloquea, y pone trampas sencillas.
hard-on-grid = El nivel Difícil ve venir casi todas las trampas.
hard-on-cube = El nivel Difícil encuentra cadenas de hasta cinco amenazas.
best-on-grid = El nivel Máximo nunca pierde. ¿Puedes empatar?
best-on-cube = El nivel Máximo siempre gana si empieza.

## Games

games-count =
    { $count ->
        [one] { NUMBER($count) } partida
       *[other] { NUMBER($count) } partidas
    }
games-totals = Contra la máquina ganaste { $won }, empataste { $tied } y perdiste { $lost }.
games-on-board =
    { $games ->
        [one] { $board }: { NUMBER($games) } partida
       *[other] { $board }: { NUMBER($games) } partidas
    }
games-none = Todavía no hay partidas. Cada partida que juegues se guardará aquí.
games-resume = Retomar
games-save = Guardar
games-delete = Borrar
games-delete-warning = La partida y su punto se borran para siempre. No se puede deshacer.
games-delete-question = ¿Borrar esta partida?
games-won = Ganó { $winner }
games-unfinished = Sin terminar
games-players = X: { $x }  ·  O: { $o }
games-row = { $result }. X: { $x }. O: { $o }. { $details }
games-length =
    { $count ->
        [one] { NUMBER($count) } jugada
       *[other] { NUMBER($count) } jugadas
    }
games-time =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }, { $time }
games-not-scored = no cuenta

## Set up

set-up-no-game = Ninguna partida llega a este tablero, pero Copiar tablero lo da como texto.
set-up-over = Esta partida ya terminó. { $outcome }.
set-up-advice =
    { $board ->
        [grid] Elige una casilla para poner una { $mark }, o una marca para quitarla.
       *[cube] Elige una celda para poner una { $mark }, o una marca para quitarla.
    }
set-up-title = Prepara una posición
set-up-clear = Vaciar
set-up-not-their-turn = { $mover } tiene más marcas, así que no le puede tocar a { $mover }.
set-up-play = Jugar desde aquí
set-up-lesson = Abrir una lección
set-up-place = Poner { $mark }
