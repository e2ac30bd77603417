## Tournaments

tournament-title = Torneo: { $game }
tournament-round-robin = Todos contra todos
tournament-all-at-once = Todos contra todos, todas las partidas a la vez
tournament-swiss = Sistema suizo
tournament-swiss-of = Sistema suizo a { $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    }
tournament-terms = { $format } · puntuado · { $clock }
tournament-takebacks = se permite deshacer
every = { $interval ->
        [month] Cada mes
       *[week] Cada semana
    }
tournament-recurs = -# { $every } a las { $time }. Sus puntos suman en la tabla de la temporada.
tournament-organising = Ya está abierto. Para jugar tú también, pulsa **Unirse**.
tournament-others = { $count } más
tournament-entered = Inscripciones ({ $count } de { $capacity }): { $count ->
        [0] todavía nadie
       *[other] { $names }
    }
tournament-entries-closed = Ha empezado, y las inscripciones están cerradas.
tournament-late-entries = Ha empezado, pero aún puedes unirte y jugar desde la próxima ronda.
tournament-is-over = Ha terminado.
tournament-reminder = ⏰ **{ $title }** empieza { $when }.
tournament-line-open = empieza { $when }, inscripciones: { $count }
tournament-line-running = en la ronda { $round }
tournament-starts-on = Empieza el { $date }, { $when }, salvo que quien lo organiza pulse antes **Empezar**.
tournament-starts = Empieza { $when }, o antes si se llena o quien lo organiza pulsa **Empezar**.
tournament-scored-bye = { $name } descansa y suma 1 punto
tournament-bye = { $name } descansa
tournament-no-show = { $name } no se presentó: pulsa **Unirse** para volver
tournament-paired-from = Juegas desde la ronda { $round }.
tournament-sitting-out = No juegas la ronda { $round } y no sumas puntos en ella. Tu partida actual sigue.
tournament-versus = –
tournament-not-played = no se jugó
tournament-thread-follows = su hilo llegará pronto
tournament-every-game = **Todas las partidas** están en juego
tournament-round = La **ronda { $round } de { $rounds }** está en juego
tournament-called-off = { $why ->
        [too-few] Se canceló, porque necesita { $least } participantes.
        [by-organiser] Lo canceló quien lo organiza.
        [by-moderator] Lo canceló la moderación.
        [no-place] Se canceló, porque no puedo alojar aquí sus partidas.
       *[unknown] Se canceló.
    }
tournament-games-stand = Sus partidas terminadas siguen valiendo.
tournament-lapsed = Es la tercera vez seguida, así que deja de repetirse.
tournament-no-more = Deja de repetirse.
tournament-no-game-counts = Termina sin campeón, porque no cuenta ninguna de sus partidas.
tournament-all-withdrew = Termina sin campeón, porque todo el mundo se retiró.
tournament-won = 🏆 { $count ->
        [one] ¡{ $names } gana el torneo,
       *[other] ¡{ $names } comparten el torneo,
    } entre { $field } participantes!
tournament-annulled = se retiró pronto, sus partidas no cuentan
tournament-withdrew = se retiró
tournament-tie-break = desempate { $value }
tournament-score = **{ $points }** en { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
tournament-own-points = 2, 3 o 10 puntos por victoria, 1 por tablas, −1 por derrota.
tournament-points-by-places = Un punto por rival superado, medio por empate.
tournament-swiss-ties = Luego Buchholz sin el peor rival / Buchholz / Sonneborn-Berger, y luego las victorias.
tournament-ties = Luego el desempate (Sonneborn-Berger), y luego las victorias.
tournament-forfeits = F marca una incomparecencia.
tournament-ask-leave = ¿Retirar tu inscripción?
tournament-ask-withdraw-swiss = ¿Retirarte? Pierdes tu partida actual y no se te vuelve a emparejar.
tournament-ask-withdraw = ¿Retirarte? Pierdes tus partidas actuales y todas las que quedan. Si has jugado menos de la mitad, ninguna cuenta en la tabla.
tournament-cancelled = El torneo queda cancelado.
tournament-ask-remove = ¿Quitar a { $name } de este torneo? { $stage ->
        [running] Pierde sus partidas y no puede volver a inscribirse.
       *[open] No podrá volver a inscribirse.
    }
tournament-removed = Esa persona queda fuera del torneo.
button-leave-tournament = Salir
button-start-tournament = Empezar
button-standings = Tabla
button-sit-out = Saltar la próxima ronda
button-play-after-all = Jugar igualmente
button-season = Temporada
season-heading = { $title }: temporada { $year }
season-row = **{ $points }** en { $events ->
        [one] 1 torneo
       *[other] { $events } torneos
    }
season-method = -# Los puntos de los torneos terminados este año, y luego los títulos.
season-leaders = La temporada hasta ahora: { $names }
champions = Campeones
champions-none = Aún no ha terminado ningún torneo que puedas ver. `/tournament open` abre uno.
champion-line = { $title } · { $count ->
        [0] sin campeón
       *[other] 🏆 { $names }
    } · { $field } participantes · { $date }
menu-crosstable = Ver un cuadro
trophy-honour = { $count ->
        [one] Primer puesto
       *[other] Primer puesto compartido
    }
trophy-result = { $game } · puntos: { $points } · { $field } participantes
digest-heading = La semana en partidas
digest-games = { $count ->
        [0] No ha terminado ninguna partida puntuada.
        [one] 1 partida puntuada: { $most }.
       *[other] { $count } partidas puntuadas. Lo más jugado: { $most }.
    }
digest-scores = Mejores resultados
digest-climbs = Mayores subidas de puntuación
digest-coming = Lo que viene
digest-best-game = ⭐ La partida de la semana · { $players }

## Lists of games. A $game is a title and a number, such as "Chess 12".

list-empty = No tienes partidas aquí, y nadie está esperando una. Empieza una con `/play`, o date una vuelta con `/help`.
list-own = Tus partidas
list-lobbies = Partidas abiertas
list-events = Torneos
list-live = Partidas en juego
list-damaged = La partida { $id } está dañada. Avisa a quien administra este bot, o cancélala.
list-others-seeking = Alguien ya busca una partida de **{ $title }**, con otras condiciones que las tuyas. Únete, o abre la tuya.
list-game-with = { $game } con { $names }
list-moves = { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
list-your-move = **te toca**
list-their-move = turno rival
list-answer = **responde al reto**
list-due = { $state }, vence { $when }
list-waiting = esperando rivales
list-aside = apartada: la moderación puede trasladarla
list-by-direct-message = por mensaje directo
list-free-sides = con { $sides }
button-call-off-game = Cancelar la partida { $id }
button-join-game = Unirse a { $game }
button-watch-game = Ver { $game }
button-open-game = Abrir { $game }
button-reopen-game = Reabrir { $game }
button-own-lobby = Abrir la mía

## Games by direct message

direct-started = Juegas contra { $rivals }.
direct-expires = caduca { $when }
direct-so-far = De momento tienes a { $rivals }.
direct-rematch-waits = Tu revancha de **{ $title }** espera respuesta.
direct-seat-free = Tu partida de **{ $title }** tiene una plaza libre.
direct-give-code = Pásale a alguien este comando, que funciona dondequiera que yo esté:
direct-seeking = Buscas una partida de **{ $title }**, en cualquier parte. Sus tableros llegarán aquí.
direct-alert = 🔔 Hay una partida abierta de **{ $title }**, con { $rivals }.
direct-greeting = Tus partidas por mensaje directo llegarán aquí. Tus rivales solo ven tu nombre y tu puntuación.
direct-blocked = Hecho. No volverás a cruzarte con esa persona por mensaje directo, y no se le avisa. Una partida empezada sigue, salvo que abandones. `/settings` quita tus bloqueos.
button-play-in = Jugarla en { $game }
button-block = Bloquear a { $name }

## Alerts. $reach is "server" or "anywhere".

alert-on = 🔔 Te avisaré cuando alguien busque una partida de **{ $title }** { $reach ->
        [server] en este servidor
       *[anywhere] en cualquier parte
    }. Recibirás como mucho un aviso por hora.
alert-off = Ya no te avisaré cuando alguien busque una partida de **{ $title }** { $reach ->
        [server] en este servidor
       *[anywhere] en cualquier parte
    }.
button-stop-alerts = Dejar de avisarme
button-alert-again = Volver a avisarme

## One's own settings, vacation and data

settings-heading = **Tus ajustes**, en todos los servidores
settings-theme = { $theme ->
       *[classic] clásico
        [colour-blind] para daltónicos
    }
settings-own-side = tu bando abajo
settings-first-seat = el primer bando abajo
settings-confirm-never = el selector juega al instante
settings-confirm-usual = el selector muestra antes la jugada en partidas puntuadas de una hora o más
settings-confirm-always = el selector siempre muestra antes la jugada
settings-in-channel = en el canal de la partida
settings-off = no
settings-quiet = { $hours }. Los recordatorios llegan antes.
settings-alerts = de { $games }, { $reach ->
        [server] en este servidor
       *[anywhere] en cualquier parte
    }
settings-client-language = el de tu Discord
settings-footer = Cada botón pasa su ajuste a la siguiente opción. `alert` activa o desactiva los avisos de un juego.
button-set-theme = Tema
button-set-facing = Orientación
button-set-confirmation = Confirmación
button-set-reminders = Recordatorios
button-set-language = Idioma
button-lift-blocks = Quitar { $count ->
        [one] 1 bloqueo
       *[other] { $count } bloqueos
    }
vacation-begun = 🌴 ¡Felices vacaciones! Tus relojes de un día o más quedan parados hasta el { $until }, hasta tu próxima jugada o hasta que vuelvas a usar `/vacation`. Los más cortos siguen corriendo. Este año te { $days ->
        [one] quedaba 1 día
       *[other] quedaban { $days } días
    }.
vacation-ended = Hola de nuevo. Tus relojes corren, y este año te { $days ->
        [one] queda 1 día
       *[other] quedan { $days } días
    } de vacaciones.
data-all = Esto es todo lo que guardo sobre ti.
data-part = Lo que guardo sobre ti ocupa { $count } archivos. Este es el número { $number }.
data-file = Tus datos, en JSON.
data-none = No guardo nada sobre ti.
data-ask-forget = **¿Te olvido?** No se puede deshacer.
    - Abarca **todos los servidores** en los que estoy, y los mensajes directos.
    - Se abandonan tus partidas en juego, y se borran tu id, nombres, ajustes, avisos, bloqueos y puestos en las clasificaciones.
    - Tus rivales conservan sus partidas y puntuaciones, pero sin tu nombre.
    - No abarca las copias de seguridad antiguas ni los mensajes ya publicados en Discord. Un veto de la moderación o un bloqueo se mantiene, como un código que no contiene tu id.
button-download-data = Descargar mis datos

## Puzzles

puzzle-number = problema { $number }
puzzle-rating = puntuación { $rating }
puzzle-streak = racha { $streak } (récord { $best })
puzzle-task = **Turno de { SIDE($side, form: "the") }: victoria en { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }.**
puzzle-right = ¡Correcto! { $moves }
puzzle-missed = Eso no gana a tiempo.
puzzle-solved = 🎉 ¡Resuelto! { $moves }
puzzle-shown = La solución: { $moves }
puzzle-answered = A `{ $tried }` sigue `{ $reply }` · { $words }.
puzzle-ends-game = { $moves } termina la partida.
puzzle-daily = Problema del día: { $title }
puzzle-solvers = { $count ->
        [0] Nadie lo ha resuelto aún.
       *[other] Resuelto por { $names }.
    } Solo tú ves tus jugadas.
puzzle-solver-with-days = { $name } (🔥 { $days } días)
puzzle-days = 🔥 Ya son { $days } días seguidos.
button-retry-puzzle = Otra vez
button-reveal-puzzle = Ver la solución
button-next-puzzle = Siguiente problema
button-solve = Resolver
button-leaderboard = Clasificación

## Leaderboards and profiles

ranking-tally = { $wins } V { $draws } T { $losses } D
ranking-first-tries = { $solved } de { $tried } al primer intento
ranking-heading = Clasificación: { $title }{ $reach ->
       *[server] {""}
        [anywhere] , por mensaje directo
    }
ranking-of-points = { $game }, por puntos
ranking-of-puzzles = Problemas
ranking-of-all = Todos los juegos
ranking-of-month = Este mes
ranking-by-rating = El número en negrita es la puntuación menos su incertidumbre: la constancia vale más que una victoria afortunada. Un ? señala una puntuación basada en pocas partidas.
ranking-by-points = 2, 3 o 10 por victoria, 1 por tablas, −1 por derrota.
ranking-by-puzzles = El número en negrita es la mayor puntuación lograda con una solución, menos su incertidumbre. Así, intentarlo nunca cuesta un puesto.
ranking-by-gain = Puntuación ganada por encima de 1500, en todos los juegos. Probar uno nuevo nunca cuesta un puesto.
ranking-by-month = Puntuación ganada en todos los juegos desde que empezó el mes (UTC).
ranking-no-solvers = Aquí aún no hay nadie. Resuelve un problema con `/puzzle`, y el primer puesto es tuyo.
ranking-empty = Aquí aún no hay nadie. Termina una partida puntuada, y el primer puesto es tuyo: `/play` empieza una.
button-ranking-points = Puntos
button-ranking-all-time = Desde siempre
button-ranking-ratings = Puntuaciones
profile-none-own = Aún no has terminado ninguna partida aquí. `/play` empieza una.
profile-none = Esa persona aún no ha terminado ninguna partida aquí. `/play` empieza una.
profile-titles = 🏆 Títulos: { $titles }
profile-title = { $title } ({ $field } participantes)
shared-by = -# Compartido por { $name }
profile-more-titles = { $count } más
profile-overall = En total: **{ $score }**
profile-rank = puesto { $rank }
profile-streak = { $result ->
        [won] Victorias
        [drawn] Tablas
       *[lost] Derrotas
    } seguidas: { $count }
profile-against-you = Contra ti: { $tally }
profile-best-level = Mejor nivel del ordenador vencido: { $level }
profile-recent = Partidas recientes
profile-game = Partida { $id } · { $title } · { $result ->
        [won] ganada
        [drawn] tablas
       *[lost] perdida
    } { $when }

## A server's settings

admin-heading = Ajustes de este servidor
admin-channels = las partidas empiezan en { $count ->
        [0] cualquier canal
       *[other] { $channels }
    }
admin-role = `role` necesario para jugar: { $role }
admin-no-role = ninguno
admin-no-channel = ningún canal
admin-threads-always = para cada partida
admin-threads-when-busy = cuando un canal está ocupado
admin-cap = { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    } por persona
admin-daily = { $channel }, de { $game }, el próximo { $when }
admin-each-game = cada juego por turnos
admin-stranded = **Apartadas, o en un canal donde no puedo escribir.** `/admin move` trae una al canal en el que lo uses.
hello = ### Hola, soy Oddboard
    Alojo juegos de tablero que no tienen otra casa, en minutos o durante semanas. Cualquiera puede empezar una partida con `/play`, y la moderación puede elegir mis canales y mi idioma.
button-start-here = Ver los juegos
button-set-up = Configurar
set-up-games = Partidas
set-up-results = Resultados
set-up-puzzle = Problema del día
set-up-digest = Resumen semanal
set-up-any-channel = cualquier canal
set-up-how = Los botones los activan o desactivan en { $channel }, y eligen el idioma que todos ven aquí.
menu-other-channel = Configurar otro canal

## What moderators have done. Each "did-" message is the $action of one of these two.

admin-done = Hecho: has { $action }.
admin-log-entry = { $when }: { $name } ha { $action }
admin-log-empty = La moderación aún no ha hecho nada aquí.
did-bar = vetado a { $target }
did-unbar = levantado el veto a { $target }
did-call-off = terminado la partida { $id } sin resultado
did-draw = terminado la partida { $id } en tablas
did-award = terminado la partida { $id } con victoria para { SIDE($side, form: "the") }
did-void = anulado la partida { $id }
did-move = trasladado la partida { $id } a { $channel }
did-cancel-tournament = cancelado el torneo de { $channel }
did-set-daily = elegido { $channel } para el problema del día
did-stop-daily = detenido el problema del día
did-add-game = añadido el juego `{ $id }`
did-update-game = actualizado el juego `{ $id }`
did-retire-game = retirado el juego `{ $id }`
did-add-channel = añadido { $channel } a los canales de juego
did-remove-channel = quitado { $channel } de los canales de juego
did-set-role = cambiado el rol necesario para jugar a { $role }
did-set-clock = cambiado el reloj por defecto: { $clock }
did-always-threads = dado a cada partida nueva su propio hilo
did-threads-when-busy = reservado los hilos para las partidas nuevas cuyo canal esté ocupado
did-set-cap = fijado en { $cap } el máximo de partidas por persona
did-set-lobby-role = cambiado el rol al que se avisa de las partidas abiertas a { $role }
did-set-results = elegido { $channel } para los resultados
did-stop-results = detenido la publicación de resultados
did-set-digest = elegido { $channel } para el resumen semanal
did-stop-digest = detenido el resumen semanal
did-remove-entrant = quitado a { $target } del torneo de { $channel }
did-set-language = cambiado el idioma de este servidor a { $name }
