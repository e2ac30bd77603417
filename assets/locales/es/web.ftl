## Refusals that are worded for the board

web-busy = El servidor está muy ocupado. Inténtalo de nuevo en un momento.
web-failed = El servidor no ha podido hacerlo y no ha cambiado nada. La causa está en su registro.
web-wrong-host = El tablero no se sirve con este nombre. Quien lo aloja puede revisar ODDBOARD_WEB_URL.
web-wrong-origin = El tablero solo acepta peticiones de sus propias páginas.
web-no-such-page = Esa página no existe.
web-too-many-requests = Ve un poco más despacio e inténtalo de nuevo en un momento.
web-too-slow = La petición ha tardado demasiado. Inténtalo de nuevo.
web-too-many-boards = Este enlace ya está abierto en { $most } sitios. Cierra uno.
web-too-many-moves = El tablero sigue una partida durante { $most } jugadas como máximo.
web-no-such-level = El nivel del ordenador es un número del 1 al 8.
web-no-such-premove = Esa no podrá ser tu próxima jugada, se juegue lo que se juegue ahora.
web-too-many-games = Has llegado al límite de { $most } partidas a la vez en este servidor. Termina una primero.
web-not-here = Los ajustes del servidor ya no te dejan empezar una partida en ese canal.
web-refusal-study-gone = No se encuentra este estudio, o su enlace ha caducado o se ha sustituido. En Discord, Abrir tablero da uno nuevo.
web-too-many-studies = Tienes { $most } estudios, o { $mebibytes } MiB, que es el límite. Quita algunos en la primera página.
web-study-size = { $count } { $count ->
    [one] jugada
    *[other] jugadas
    }
web-copy-of = { $title }, a mi manera
web-bad-record = La jugada { $number } de la lista, «{ $written }», no es legal.
web-bad-pgn = No se puede abrir ese archivo: { $why }
web-refusal-no-such-game = No se encuentra esta partida, o su enlace ha caducado o se ha sustituido. Si es de Discord, pulsa allí «{ button-open-board }» para tener otro.
web-refusal-no-such-variant = No hay ningún juego con ese nombre.
web-refusal-id-of-hosted-game = Ya hay un juego incluido con ese id. Dale al archivo un title y un id propios.
web-refusal-not-playing = Estás viendo esta partida, así que no puedes intervenir.
web-refusal-moved-on = La partida ha avanzado desde esa posición.
web-refusal-bad-time-control = Un reloj es el tiempo por jugada, como 5m, o una reserva y un incremento, como 5+3.
web-refusal-puzzle-closed = Ese problema ha terminado o ha avanzado.
web-refusal-no-puzzle-found = El ordenador no ha encontrado una victoria forzada en sus últimas partidas. Inténtalo de nuevo.
web-not-your-turn = No te toca: es el turno de { SIDE($side, form: "the") }.
web-refusal-finished = La partida ha terminado.
web-refusal-put-aside = La partida se apartó al perderse su canal. Retómala con /board en Discord.
web-refusal-consequence-changed = La partida ha cambiado desde la pregunta, así que no se ha hecho nada.
web-refusal-no-hints = Las pistas son para partidas no puntuadas.
web-refusal-unrecognised = Esa petición no tiene sentido aquí. Recarga la página e inténtalo de nuevo.
web-refusal-illegal-move = Eso no es posible en esta posición.
web-refusal-computer-plays-on = El ordenador sigue jugando: solo acepta tablas si está peor o si la partida está muerta.
web-refusal-lobby-closed = Esa oferta ya no está en pie.
web-refusal-rematch-begun = La revancha ya ha empezado.
web-refusal-rival-gone = Una revancha necesita los mismos jugadores, y uno ya no está.
web-refusal-nothing-to-plan = Un plan parte de la posición actual. Juega primero una jugada de tu rival y tu respuesta.

## A game

web-news = { SIDE($side) }: { $words }.
web-rated = Puntuada
web-casual = Amistosa
web-notice-called-off = La partida se ha anulado, sin resultado.
web-notice-aside = La partida está apartada, porque se perdió su canal.
web-notice-voided = La moderación ha invalidado esta partida.
web-notice-vacation = El reloj está parado por vacaciones.
web-notice-outage = El reloj está parado mientras el bot siga desconectado.
web-notice-untold = El reloj espera a que Discord anuncie este turno.
web-notice-first-move = La primera jugada no gasta tiempo.
web-taken-back = { $player } ha deshecho una jugada.
web-time-given = { $player } ha dado { $time } más.
web-vacation-begun = { $player } está de vacaciones, con el reloj parado.
web-computer-waits = El ordenador espera: su jugada sería un consejo en una partida puntuada.
web-resigned = Abandonó
web-timed-out = Sin tiempo
web-left = Se fue
web-stand-in = { $why }, juega el ordenador
web-own-rematch = Has ofrecido la revancha.
web-rematch-offered = { $player } ofrece la revancha.
web-rematch-begun = La revancha ha empezado.
web-rematch-declined = La revancha ha sido rechazada.
web-rematch-called-off = La revancha se ha cancelado.
web-next-round = Tu siguiente partida del torneo ha empezado.
web-awaiting-round = El torneo sigue. Tu siguiente partida aparecerá aquí.
web-you-won = Has ganado { $how }
web-computer-won = Ha ganado el ordenador { $how }
web-own-draw-offer = Has ofrecido tablas.
web-draw-offer = { CAPITAL($player) } ofrece tablas.
web-own-takeback = Has pedido deshacer tu jugada.
web-takeback = { CAPITAL($player) } pide deshacer una jugada.
web-ask-call-off = ¿Anular la partida? Tu bando ({ SIDE($side) }) aún no ha movido, así que nadie pierde.
web-ask-stand-in = ¿Abandonar ({ SIDE($side) })? Quedas en último lugar, y el ordenador juega por ti.
web-ask-loss = ¿Abandonar ({ SIDE($side) })? Cuenta como derrota.
web-standing = Turno de { SIDE($side, form: "the") }, jugada { $round }
web-called-off = Anulada
web-one-screen = En una misma pantalla

## Puzzles and reviews

web-puzzle-open = Encuentra la victoria
web-puzzle-right = ¡Bien! Sigue
web-puzzle-missed = Eso no gana a tiempo
web-puzzle-solved = ¡Resuelto!
web-puzzle-shown = Esta era la victoria

## The page's scripts fill in the rest, so each is one line of plain words and arguments.
## Every page

page-unreachable = No se puede contactar con el servidor. Inténtalo de nuevo en un momento.
page-too-large = Es demasiado grande. El tablero admite hasta { $kibibytes } KiB de una vez.
page-too-old = Este navegador es demasiado antiguo para el tablero. Actualízalo o usa uno de mediados de 2024 o posterior.
page-this-game = Este juego
page-all-games = Todos los juegos
page-close = Cerrar
page-cancel = { button-cancel }
page-confirm = { button-confirm }
page-rules = { button-rules }
page-study = { button-study }
page-review = { button-review }
page-game = Partida
page-try-again = { button-retry }

## Settings

page-settings = { button-settings }
page-automatic = Automático
page-language = { button-set-language }
page-language-name = { language-name }
page-scheme = Página
page-dark = Oscura
page-light = Clara
page-classic = Clásico
page-colour-blind = Daltonismo
page-labels = Nombres de las casillas
page-hidden = Ocultos
page-shown = Visibles
page-sound = Sonido
page-on = Sí
page-off = No
page-keys = Tab lleva al tablero, las flechas lo recorren e Intro elige. Fuera de él, las flechas recorren las jugadas. F gira el tablero, Z amplía y M lleva al cuadro para escribir una jugada.

## The first page

page-motto = Juegos sin hogar en la red
page-how-to-play = Para jugar, pulsa «{ button-open-board }» bajo una partida en Discord
page-open-file = Abrir archivo
page-workshop = Taller
page-workshop-motto = Escribe un juego y míralo al instante
page-write-game = Escribe el tuyo
page-edit = Editar
page-game-file = El archivo del juego
page-line = Línea { $line }
page-array = Inicio
page-moves-from = Toca una casilla para ver las jugadas desde ahí
page-test-balance = Probar el equilibrio
page-stop-test = Parar la prueba
page-testing = El ordenador juega contra sí mismo…
page-save = Guardar
page-saved = { $title } ya está entre los juegos de la primera página.
page-download = Descargar
page-discard = Descartar cambios
page-ask-discard = ¿Descartar lo que no has guardado?
page-replace = Reemplazar
page-ask-replace = Ya hay otro juego con el identificador de { $title }. ¿Reemplazarlo? Para conservar los dos, cambia este título.
page-mend-first = Corrige primero el error del archivo.
page-file-kinds = Un archivo de juego (.toml) añade un juego tuyo. Una partida guardada (.pgn) se abre para estudiarla.
page-in-play = En juego
page-choose-game = Elige un juego
page-from-files = De archivos de juego
page-finished = Últimos resultados
page-show-all = Las { $count }
page-due = vence { $when }
page-remove = Quitar
page-remove-named = Quitar { $title }
page-ask-remove-game = ¿Quitar para siempre esta partida de { $title }?
page-ask-remove-file = ¿Quitar { $title } de la lista? Tus partidas se conservan.
page-three-players = 3 jugadores
page-play-game = Jugar a { $title }
page-puzzles = Problemas

## Starting a game

page-against = Contra
page-computer = El ordenador
page-friend = Alguien aquí
page-friends = Amigos aquí
page-level = Nivel
page-your-side = Tu bando
page-any-side = Al azar
page-clock = Reloj
page-no-clock = Ninguno
page-other-clock = O escríbelo: 7+2, 30m
page-start = Empezar

## Playing

page-offline = Sin conexión. Intentando conectar de nuevo…
page-your-move = Te toca
page-stopped = Detenida
page-thinking = El ordenador está pensando
page-hint = { button-hint }
page-advice = Pista: { $words }.
page-play-this = ¿Hacer esta jugada?
page-withdraw = Retirar
page-decline = { button-decline }
page-accept = { button-accept }
page-undo = Deshacer
page-draw = Tablas
page-end-as-draw = ¿Terminar la partida en tablas?
page-offer-draw = ¿Ofrecer tablas?
page-claim = { button-claim }
page-resign = { button-resign }
page-new-game = Nueva partida
page-rematch = { button-rematch }
page-next-level = Nivel { $level }
page-go-there = Ir
page-watching = Estás mirando
page-who-resigns = ¿Quién abandona?
page-your-games = Tus partidas
page-plans = { button-plans }
page-keep-plan = { button-keep-as-plan }
page-no-plans = Juega una jugada de tu rival y tu respuesta, y guárdalas como plan.
page-plans-kept = Si tu rival sigue una línea, respondes al instante:
page-days = { $days } d { $hours } h
page-type-move = Escribe una jugada
page-first = Posición inicial
page-previous = Jugada anterior
page-next = Jugada siguiente
page-last = Última jugada
page-flip = Girar el tablero
page-zoom = Ampliar
page-empty-hand = Nada en mano

## For a screen reader

page-board = Tablero
page-moves = Jugadas
page-camp-of = Campamento: { $side }
page-nothing = nada
page-occupant = { $piece }, { $side }
page-empty = vacía
page-on-colour = color { $colour }
page-selected = seleccionada
page-legal = una jugada legal
page-can-go = Puede ir a { $cells }.
page-a-camp = { alt-camp }
page-choose-move = Elige una jugada
page-hand = { picture-hand }
page-taken = Capturas: { $count } × { $piece }
page-held = { $piece }, { $count } en mano

## Rules, puzzles, study and review

page-the-rules = Las reglas
page-show-me = { button-reveal-puzzle }
page-next-puzzle = { button-next-puzzle }
page-studying = Estudio: mueve por cada bando
page-play-on = Seguir
page-export = Exportar
page-as-fen = Esta posición, en FEN
page-as-pgn = Todo el estudio, en PGN
page-open-fen = Abrir el FEN de ese campo
page-notes = Notas
page-comment = { button-comment }
page-mark = Marca
page-promote = { button-promote-line }
page-delete = { button-delete-line }
page-undo-edit = { button-undo-edit }
page-deleted = La línea se ha borrado.
page-promoted = Esta es ahora la línea principal.
page-done = Listo
page-name = Nombre del estudio
page-arrows = Flechas
page-how-to-point = Arrastra para una flecha, toca para un círculo
page-green = Verde
page-red = Rojo
page-yellow = Amarillo
page-blue = Azul
page-more = Más
page-library = { button-library }
page-library-none = { library-none }
page-open-game = Abrir la partida { $id }
page-games-as-pgn = { button-games-as-pgn }
page-studies = Estudios
page-ask-remove-study = ¿Quitar para siempre el estudio { $title }?
page-which-game = ¿Qué partida del archivo?
page-find-better = Busca una jugada mejor ({ $side }).
page-set-up = Colocar una posición
page-how-to-set-up = Arrastra las piezas, o toca una y luego una casilla.
page-to-move = Juega
page-held-pieces = En mano, o en el campamento
page-clear = Vaciar
page-contents = Índice
page-exercise = { button-exercise }
page-next-exercise = { button-next-exercise }
page-next-page = { button-next-rule }
page-previous-page = Página anterior
page-read-rule = { button-read-rule }
page-solved = resuelto
page-play = Jugar
page-save-pgn = Guardar el PGN
page-nothing-to-review = Haz primero unas jugadas, y el ordenador las valorará.
page-reviewing = El ordenador está repasando la partida…
page-accuracy = Precisión
page-graph = Las opciones de cada bando, jugada a jugada
page-next-turning-point = Siguiente momento clave
