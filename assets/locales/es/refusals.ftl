## Errors

button-pick-a-move = Elegir jugada
menu-which-move = ¿Qué jugada?
refusal-latest-board = El tablero actual: { $link }
refusal-busy = Estoy muy ocupado ahora mismo, y no se ha cambiado nada. Vuelve a intentarlo enseguida.
refusal-failed = Algo ha fallado por mi parte. `/board` muestra cómo va la partida.
refusal-damaged-game = Mi registro de la partida { $id } está dañado, y no se ha cambiado nada. Avisa a quien gestione este bot. Sus jugadores pueden cancelarla desde `/games`, y la moderación con `/admin end`.
refusal-damaged-tournament = Mi registro de este torneo está dañado, y no se ha cambiado nada. Avisa a quien gestione este bot. Sus partidas pueden terminarse, y la moderación puede cancelarlo con `/tournament cancel`.
refusal-damaged-game-file = Mi copia del archivo de ese juego está dañada, y no se ha cambiado nada. La moderación puede volver a subirlo o retirar el juego con `/admin games`.
refusal-database-locked = mi base de datos está bloqueada
refusal-database-disk = el disco de mi base de datos está lleno o no admite escritura
refusal-database-damaged = mi base de datos está dañada
refusal-database-failed = mi base de datos ha fallado
refusal-database = No he podido hacerlo, y no se ha cambiado nada: { $cause }. Inténtalo más tarde, o avisa a quien gestione este bot.

## In a game

refusal-not-your-turn = No te toca: es el turno de { SIDE($side, form: "the") }. Te avisaré cuando te toque.
refusal-touched = Pieza tocada, pieza movida: has elegido el peón de { $cell }, y tienes que moverlo.
refusal-too-many-offers = Has hecho { $most } ofertas o regalos desde tu última jugada, que es el límite.
refusal-time-is-up = Se ha acabado el tiempo en esta partida, así que ya no se puede hacer nada. El resultado llegará enseguida.
refusal-illegal-move = Eso no es posible en esta posición. `/board` muestra cómo va la partida.
refusal-no-time-to-give = Solo se puede dar tiempo a otras personas, en una partida con reloj que no sea de torneo.
refusal-consequence-changed = La partida ha cambiado desde que pregunté, así que no he hecho nada. Usa `/resign` otra vez para ver qué supondría ahora.
refusal-cannot-win = Ese bando está eliminado y no puede ganar. Elige otro resultado.
refusal-not-started = Esta partida no ha empezado: aún espera jugadores. `/board` muestra la invitación.
refusal-put-aside = Esta partida se aparcó cuando perdí su canal. `/board` la retoma allí, o la moderación puede trasladarla.
refusal-finished = Esa partida ha terminado. Empieza otra con `/play`.
refusal-lobby-closed = Esa invitación está cerrada: la partida ha empezado o se ha cancelado. `/play` abre otra.
refusal-already-seated = Ya estás dentro. Empieza cuando se hayan unido los demás.
refusal-seat-taken = Acaban de ocupar la última plaza. Empieza tu propia partida con `/play`.
refusal-out-of-game = Estás fuera de esta partida, así que los demás la terminan sin ti.
refusal-no-hints = Las pistas son para partidas amistosas. Practica con `/play` y `computer`, o con `/puzzle`.
refusal-no-plans = Los planes son para partidas entre personas, con un reloj de una hora o más, o sin reloj.
refusal-nothing-to-plan = Un plan parte de la posición actual de la partida, y contiene una jugada de tu rival con tu respuesta. Puede que la partida haya avanzado: vuelve a abrir **Estudiar**.
refusal-too-many-plans = Tienes { $most } líneas planeadas, que es el límite. En **Planes** puedes borrar una.
refusal-computer-plays-on = El ordenador sigue jugando: solo acepta tablas si está peor, o si la partida está muerta. Puedes abandonar con `/resign`, o deshacer una jugada con `/undo`.
refusal-nothing-to-take-back = Aún no tienes ninguna jugada que deshacer.
refusal-already-agreed = Ya has aceptado. Ahora faltan los demás.
refusal-other-takeback = Otra persona ha pedido deshacer una jugada. Responde primero a eso.
refusal-offer-lapsed = Esa oferta ya no está en pie. Se respondió, o se ha jugado desde entonces.
refusal-cannot-claim = Sin reloj, quienes esperan pueden reclamar la victoria tras 30 días sin jugadas.
refusal-already-ended = Esa partida ya ha terminado. `/admin void` la saca de las puntuaciones.
refusal-cannot-void = Solo se puede anular una partida terminada, y una sola vez. `/admin end` detiene una en curso.
refusal-cannot-move = Solo se puede trasladar una partida en curso o aparcada, y solo a un canal sin partida.

## Finding a game, and starting one

refusal-too-many-invited = { $title } es para dos, así que solo cabe un rival.
refusal-no-such-side = En este juego los bandos se llaman { $sides }. Elige uno, u omite `side`.
refusal-unrated-computer = Una partida con el ordenador no puede puntuar. Omite una cosa o la otra.
refusal-unrated-chosen-layout = Una partida con un `layout` elegido no puede puntuar. Omite una cosa o la otra.
refusal-unrated-chosen-position = Una partida desde un `fen` no puede puntuar. Omite una cosa o la otra.
refusal-unrated-chosen-side = Una partida con `side` elegido no puede puntuar, porque las Blancas pueden forzar la victoria. Omite una cosa o la otra.
refusal-bad-layout = Esa disposición no sirve: { $why }.
refusal-bad-fen = Esa posición no sirve: { $why }.
refusal-fen-and-layout = Un `fen` trae su propia disposición, así que omite `layout`.
refusal-position-over = En esa posición la partida ya ha terminado. Elige una anterior.
refusal-busy-without-thread = Este canal ya tiene una partida, y no puedo abrir un hilo para otra. { $why }
refusal-wrong-channel = En este servidor las partidas empiezan en { $channels }.
refusal-role-needed = Para jugar en este servidor hace falta el rol { $role }. Pídeselo a la moderación.
refusal-too-many-lobbies = Tienes { $most } invitaciones abiertas, que es el límite. Cancela una, o espera una respuesta.
refusal-too-many-games = Has llegado al límite de partidas simultáneas de este servidor ({ $most }). Termina una antes: `/games` las muestra.
refusal-bad-time-control = Un reloj es el tiempo por jugada, como `5m`, `12h` o `3d`, o una reserva y un incremento, como `5+3` o `3d+12h`. Va de 1 minuto a 14 días, o es `none`.
refusal-gone-back = La partida ha vuelto a antes de ese tablero, porque mis datos se restauraron de una copia. `/board` muestra cómo va.
refusal-open-lobby-in-private = Esta partida tendría su propio hilo privado, donde nadie la encontraría. Nombra a tus rivales con `opponent` y `third`, o da un nivel a `computer`.
refusal-not-your-damaged-game = Ese botón es para los jugadores de una partida dañada que no ha terminado.
refusal-moved-on = Ese tablero está desfasado: la partida ha avanzado.
refusal-no-game-here = No hay ninguna partida en este canal. Empieza una con `/play`, o busca las tuyas con `/games`.
refusal-no-such-game = No encuentro esa partida entre las que puedes ver aquí. `/games` y `/profile` muestran los números.
refusal-not-playing = No juegas en esta partida. Empieza la tuya con `/play`.
refusal-servers-only = Eso solo funciona en un servidor.
refusal-challenged-self = No puedes retarte a ti. Nombra a otra persona, o da un nivel a `computer`.
refusal-challenged-bot = Los demás bots no juegan. Para jugar conmigo, da un nivel a `computer`.
refusal-challenged-twice = Has nombrado dos veces a la misma persona. Cada plaza necesita su propio jugador.
refusal-no-seat-for-computer = Las personas nombradas ocupan todas las plazas, y no queda ninguna para el ordenador.
refusal-computer-only = Solo puedes nombrar rivales en un servidor. Desde aquí, usa `anywhere`, o `invite` para un amigo.
refusal-seats-not-open = Una partida por mensaje directo es para quien se una o tenga su código. Omite `opponent`, `third` y `computer`.
refusal-stays-on-server = Un juego propio del servidor, un `layout` o un `fen` no se juega por mensaje directo. Omite `anywhere` e `invite`.
refusal-direct-messages-closed = No puedo enviarte mensajes directos, y ahí irían los tableros. Permítelos en los ajustes de privacidad de un servidor que compartamos, y vuelve a intentarlo.
refusal-no-such-code = Ninguna partida abierta tiene ese código. Puede que haya empezado o caducado: pide uno nuevo.
refusal-which-game = Tienes varias partidas aquí. ¿A cuál te refieres? El menú bajo su tablero tiene lo demás.
refusal-no-turn-in-any-game = No te toca en ninguna de tus partidas de aquí. `/games` las muestra.
refusal-no-touch = `touch` es una opción solo de Katarenga.
refusal-barred = La moderación te ha prohibido jugar en este servidor.
refusal-invited-cannot-play = Alguien a quien has nombrado no puede jugar en este servidor. Elige a otra persona, o deja la plaza libre.
refusal-not-invited = Este reto es para otra persona. Empieza el tuyo con `/play`.
refusal-rematch-begun = La revancha ya está en marcha. `/games` tiene el enlace.
refusal-rival-gone = La revancha necesita a los mismos jugadores, y uno ya no está. `/play` empieza una partida nueva.
refusal-channel-out-of-sight = Ya no ves el canal de esta partida, así que no puedes empezar otra en él.

## Where the bot cannot host a game

refusal-missing-permission = Para alojar una partida aquí me falta: { $names }. La moderación puede concederlo.
refusal-no-threads-in-direct-messages = Los mensajes directos no tienen hilos, así que solo cabe una partida a la vez.
refusal-no-threads-in-voice-chats = El chat de un canal de voz no tiene hilos, así que solo cabe una partida a la vez.
refusal-not-in-thread = No soy miembro de este hilo privado, así que no podría publicar recordatorios ni resultados. Mencióname aquí una vez para que entre, y vuelve a intentarlo.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-attach-files = Adjuntar archivos
permission-create-public-threads = Crear hilos públicos
permission-create-private-threads = Crear hilos privados
permission-send-messages-in-threads = Enviar mensajes en hilos

## Study

refusal-no-study = Aquí aún no hay nada que estudiar. Da a `/study` un `id`, un `game`, un `fen` o un `file`.
refusal-two-things-to-study = Da a `/study` una sola cosa que abrir: un `id`, un `file`, o un `game` con o sin `fen`.
refusal-study-gone = Ya no lo tengo. `/study` abre un tablero nuevo.
refusal-move-stays = Esa jugada se hizo en la partida, así que se queda.
refusal-nothing-to-undo = No hay ningún cambio que deshacer.
refusal-too-many-notes = Un comentario tiene como mucho 2000 caracteres, y todos los de un estudio 256 KiB.
refusal-study-full = Un estudio admite una partida de hasta { $most } jugadas, y otras tantas en variantes.
refusal-too-many-studies = Tienes tantos estudios y posiciones compartidas como guardo por persona: { $most }, o { $mebibytes } MiB. No borro ninguno sin tu permiso. Para hacer sitio, descarga tus datos y borra después los { $oldest } que llevas más tiempo sin usar.
refusal-too-many-legal-moves = Esa posición tiene más de { $most } jugadas legales, que es mi límite. En una partida que lo haya superado, elige tu jugada entre las sugerencias o en el selector.
refusal-bad-pgn = No puedo leer esas jugadas.
refusal-fair-play = Esa posición se parece demasiado a una partida puntuada o de torneo que sigue en curso, así que el ordenador no dice nada por ahora. Puedes probar jugadas por tu cuenta.
refusal-nothing-to-review = Un análisis es de una partida terminada, con al menos una jugada.

## Tournaments

refusal-too-few-entrants = Este torneo necesita al menos { $least } participantes.
refusal-too-many-entrants = Ese formato admite hasta { $most } participantes. El sistema suizo es el que más admite: mira `format`.
refusal-no-tournament = No hay ningún torneo en este canal. Abre uno con `/tournament open`.
refusal-tournament-here = Este canal ya tiene un torneo. `/tournament standings` lo muestra.
refusal-tournament-in-thread = Un torneo crea sus propios hilos, así que ábrelo en un canal de texto normal.
refusal-tournament-needs-clock = Un torneo necesita reloj, para que un ausente no detenga a los demás.
refusal-tournament-full = Este torneo está completo. Quedará una plaza si alguien se va antes de empezar.
refusal-not-all-at-once = Solo una liga con reloj de una hora o más puede empezar todas sus partidas a la vez.
refusal-rounds-of-swiss-only = Una liga tiene las rondas que necesita. `rounds` es para `format:swiss`.
refusal-bad-start = Un inicio es una espera como `2h`, una hora como `18:00` o `fri 18:00`, o fecha y hora como `2030-05-17 18:00`. Las horas son UTC, salvo que añadas una zona como `Europe/Madrid` o un desfase como `+2`. Debe caer en los próximos 60 días.
refusal-entries-closed = Este torneo no admite más participantes: está demasiado avanzado o se ha cancelado.
refusal-tournament-begun = El torneo ha empezado. Con `/tournament withdraw` te retiras, y pierdes tus partidas por incomparecencia.
refusal-not-entered = No participas en este torneo.
refusal-no-such-entrant = Esa persona no está en este torneo.
refusal-has-left = Has dejado este torneo y no puedes volver a entrar.
refusal-was-removed = Te han quitado de este torneo y no puedes volver a inscribirte.
refusal-already-paired = Ya estás dentro, y jugarás la próxima ronda.
refusal-no-round-left = No hay una próxima ronda que saltar.
refusal-every-needs-start = Un torneo que se repite necesita también `starts`, como `fri 19:00 Europe/Madrid`.
refusal-no-takebacks = Este torneo no permite deshacer jugadas.
refusal-not-organiser = Eso es para quien abrió el torneo, o para la moderación.

## A server's own games

refusal-bad-game-file = Ese archivo de juego aún no sirve.
refusal-too-many-server-games = Este servidor tiene { $most } juegos propios, que es el límite. `/admin games` puede retirar uno.
refusal-too-many-game-files = Guardo { $most } versiones de los juegos de este servidor para sus registros, que es el límite.
refusal-no-such-variant = No conozco ese juego aquí. Elige uno de la lista, o mira `/help`.
refusal-retired = Ese juego ya no se ofrece así en este servidor. `/play` muestra los que hay.
refusal-id-of-hosted-game = Ya tengo un juego con ese id. Da a tu archivo un `title` y un `id` propios.
refusal-draft-gone = Ese archivo ya se confirmó, o se subió otro después. `/admin games` muestra lo que hay.
refusal-no-puzzle-found = No he encontrado ninguna victoria forzada en mis últimas partidas de ese juego. Vuelve a intentarlo y jugaré más.

## The rest

refusal-no-vacation-left = Has gastado los 30 días de vacaciones de este año.
refusal-no-such-ranking = Hay puntos en Jester's Game y en el ajedrez Noris, y el mes y los problemas clasifican todos los juegos juntos. Cambia `game` o `view`.
refusal-not-moderator = Eso es para quienes pueden gestionar este servidor.
refusal-puzzle-closed = Ese problema está resuelto, o ha avanzado. `/puzzle` muestra el actual.
refusal-erasure-unfinished = Tus datos están borrados, pero aún no he podido vaciar el registro de mi base de datos. Vuelve a pulsar **Confirmar** en unos minutos.
refusal-too-many-at-once = Sigo con tus últimas peticiones. Vuelve a intentarlo enseguida.
refusal-unrecognised = No reconozco eso. Repite el comando, o mira `/help`.
refusal-unknown-button = Lo siento, ese botón es de una versión anterior y ya no hace nada. `/board` muestra la partida de aquí, con botones que funcionan.
refusal-too-fast = Ve más despacio: el límite es de { $count } { $what } { $minutes ->
        [1] por minuto
        [60] por hora
       *[other] en { $minutes } minutos
    }. Vuelve a intentarlo { $when }.
limited-moves = jugadas y selecciones
limited-commands = comandos
limited-challenges = retos
limited-hints = pistas
limited-analyses = preguntas al ordenador
limited-reviews = análisis nuevos
limited-shares = publicaciones compartidas
limited-replays = animaciones
limited-uploads = subidas
limited-puzzles = problemas de los juegos de este servidor
limited-privacy = peticiones sobre tus datos
refusal-no-collection = Los juegos propios de este servidor no tienen colección de problemas. Elige otro `game`, u omítelo.
refusal-daily-needs-channel = Indica el `channel` en el que publicar el problema del día.
refusal-daily-closed = Ese problema del día está cerrado. `/puzzle` tiene más.
refusal-daily-done = Ya has resuelto este problema, o has visto su solución. `/puzzle` tiene más.
refusal-bad-quiet-hours = Las horas de silencio son dos horas y tu zona horaria, como `22-7 Europe/Madrid` o `23:00-7:30 +1`. `off` las quita.
refusal-bad-time-of-day = Indica una hora y una zona horaria, como `8:00 Europe/Madrid`. Sin zona, es UTC.
refusal-no-game-named = Elige un juego con `game`, o indica el `code` que te han pasado. `/help` muestra los juegos.
refusal-channel-not-seen = Tú y yo tenemos que poder ver ese canal.
refusal-fen-of-several-games = Esa posición podría ser de { $games }. Indica cuál con `game`.
