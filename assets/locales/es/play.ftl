## Parts of many messages

computer-with-level = **Ordenador** (nivel { $level })
computer = **Ordenador**
open-seat = *plaza libre*
your-direct-messages = tus mensajes directos
labelled = { $label }: { $value }
in-words-without-permission = Aquí necesito el permiso **Adjuntar archivos** para mostrar esto con algo más que palabras.
in-words-without-uploads = Discord ha limitado las subidas en este servidor, así que solo puedo mostrarlo con palabras.
in-words-too-large = El archivo supera el límite de { $mebibytes } MiB de Discord, así que solo puedo mostrarlo con palabras.
news-without-names = Hay novedades en esta partida. `/history` muestra las jugadas.
heading-of-game = **{ $title }** · partida { $id }
button-previous = Anterior
button-next = Siguiente
numbered-page = página { $page } de { $pages }
will-follow = Está guardado; lo publico enseguida.
elsewhere = { $game } se juega en { $link }
elsewhere-ended = { $game } ha terminado.
elsewhere-left = Has salido de { $game }.
elsewhere-called-off = { $game } se ha cancelado.
elsewhere-in = -# En { $link }
upload-foreign-host = Ese archivo no está en los servidores de archivos de Discord, y no descargo de ningún otro.
upload-unreachable = No he podido descargar ese archivo de Discord. Vuelve a subirlo.
thread-slow = Discord tarda en crear el hilo. Seguiré intentándolo, y `/games` tendrá el enlace.
thread-not-allowed = No puedo crear un hilo para la partida aquí. En un foro necesito el permiso **Crear publicaciones**, que puede dar la moderación.
thread-needs-tag = Este foro exige una etiqueta en cada publicación y no puedo usar ninguna. La moderación puede añadir una para todos.
thread-refused = Discord no ha creado un hilo para la partida ({ $message }). Prueba en un canal sin partida.
numbered-game = Partida { $id }

## Invitations

lobby-seeking = { $creator } busca una partida de **{ $title }**.
lobby-rematch = { $rivals }, { $creator } { $count ->
        [one] te
       *[other] os
    } propone la revancha de **{ $title }**.
lobby-challenge = { $rivals }, { $creator } { $count ->
        [one] te
       *[other] os
    } reta a una partida de **{ $title }**.
lobby-accepted = ✅ Aceptado. La partida ha empezado.
lobby-score = Hasta ahora: { $score }
lobby-open-seats = { $count } { $count ->
        [one] plaza libre
       *[other] plazas libres
    }.
lobby-expires = La invitación caduca { $when }.
lobby-alerted = -# 🔔 { $people }: el aviso solicitado para este juego.
lobby-present = Ya están: { $people }. Los bandos se sortearán.
button-accept = Aceptar
button-join = Unirse
button-decline = Rechazar
button-cancel = Cancelar
button-rules = Reglas
button-alert-next-time = Avisarme la próxima vez
terms-set-position = desde una posición dada
terms-layout = disposición `{ $layout }`
terms-rated = puntuada
terms-unrated = amistosa
terms-touch-move = pieza tocada
terms-tournament = torneo

## The board

board-their-time = Su tiempo se acaba { $when }.
board-their-move = Le toca a { $mover }.
board-computer-thinking = El ordenador piensa por { SIDE($side, form: "the") }…
board-choose-side = { $mover }, con { SIDE($side, form: "the") } eliges lado: mantén el tablero, o gíralo.
board-your-move-in-check = { $mover }, te toca con { SIDE($side, form: "the") }, y estás en **jaque**.
board-your-move = { $mover }, te toca con { SIDE($side, form: "the") }.
board-on-vacation = Tu reloj está parado por tus vacaciones.
board-your-time = El tiempo se acaba { $when }.
button-move = Mover
button-menu = Menú
button-keep = Mantener
button-turn = Girar
button-rematch = Revancha
button-next-level = Jugar el nivel { $level }
button-review = Análisis
button-study = Estudiar
button-claim = Reclamar la victoria
result-winner = 🏆 { $player } gana { $how }.
result-voided = -# La moderación ha anulado esta partida.
result-not-rated = -# No puntúa, porque terminó antes de que todos hubieran movido.
result-place = { $place }.º: { $player }
result-points = { $count } { $count ->
        [one] punto
       *[other] puntos
    }
result-rating = puntuación { $rating } ({ $change })
rating-is-provisional = -# Una puntuación con ? es provisional: aún se basa en pocas partidas.
series-won = { $player } gana el encuentro: { $score }
series-match = Encuentro a { $goal }: { $score }
series-score = Serie: { $score }

## What has happened

news-earlier = Antes:
news-played-by-computer = Por { $player }, el ordenador ha jugado `{ $styled }` · { $words }
news-played-as-planned = { $player } ha jugado, según su plan, `{ $styled }` · { $words }
news-played = { $player } ha jugado `{ $styled }` · { $words }
news-out-with-heir = { $player } no tiene jugadas y queda fuera, y { $heir } se queda con su ejército.
news-out = { $player } no tiene jugadas y queda fuera.
news-stand-in = Desde ahora el ordenador juega ese bando.
news-resigned = { $player } ha abandonado.
news-timed-out = A { $player } se le ha acabado el tiempo.
news-taken-back = La partida vuelve al último turno de { $player }.
news-time-given = { $player } ha dado { $time } más a { $rivals }.
news-vacation = 🌴 { $player } está de vacaciones, que terminan { $until } como muy tarde. Hasta entonces su reloj está parado.
news-resumed = La partida sigue aquí, y el tiempo de este turno empieza de nuevo.
news-computer-waits = El ordenador espera, porque su jugada aquí sería un consejo para una partida puntuada o de torneo que un jugador tiene en curso. Moverá cuando esa partida tome otro camino o termine. Con `/undo` puedes probar otra cosa.
called-off-declined = { $player } ha rechazado el reto
called-off-cancelled = La partida se ha cancelado
called-off-expired = La invitación ha caducado
called-off-unbegun = La partida se canceló antes de que { $player } moviera
called-off-moderated = La moderación ha terminado la partida
called-off = { $reason }. Nada puntúa, y `/play` empieza otra.

## Offers, reminders and questions

draw-declined = { $player } ha rechazado las tablas. La partida sigue.
draw-accepted = ✅ La oferta de tablas se aceptó.
takeback-accepted = ✅ Se aceptó deshacer la jugada.
takeback-declined = { $player } ha rechazado deshacer la jugada. La partida sigue.
draw-withdrawn = { $player } ha retirado su oferta de tablas. La partida sigue.
takeback-withdrawn = { $player } ya no pide deshacer la jugada. La partida sigue.
draw-offered = { $rivals }, { $player } ofrece tablas. La oferta sigue en pie hasta que mueva alguien que no la haya aceptado.
takeback-asked = { $rivals }, { $player } pide deshacer su última jugada y las posteriores. La petición caduca con la próxima jugada.
button-confirm = Confirmar
reminder = ⏰ { $mover }, un recordatorio: te toca, y el tiempo se acaba { $when }.
idle-will-keep = Seguirá esperando.
idle-may-claim = { $rivals }: se puede reclamar la victoria, o seguir esperando.
idle = Esta partida lleva 30 días esperando a { $mover }. { $advice }
reminder-direct = ⏰ Un recordatorio: te toca en { $game }, y el tiempo se acaba { $time }. { $place }
reminder-how-to-stop = -# `/settings` desactiva estos avisos.
confirm-leaving-lobby = Esta partida no ha empezado. ¿Salir de ella?
confirm-calling-off = ¿Cancelar esta partida? Aún no has movido, así que nadie pierde.
confirm-stand-in = ¿Abandonar? Quedarás en último lugar, y el ordenador jugará tu bando para que los demás puedan terminar.
confirm-resigning = ¿Abandonar esta partida? Cuenta como derrota.

## The menu

button-hint = Pista
button-offer-draw = Ofrecer tablas
button-undo = Deshacer
button-give-time = Dar { $time }
button-resign = Abandonar
button-history = Jugadas
button-words = Tablero en palabras
button-settings = Ajustes
button-plans = Planes
words-how-to-ask = Para saber qué hay en una casilla, usa `/board` con `cell`.

## The picker

picker-piece-on = { CAPITAL(PIECE($piece)) } { $cell }
button-drop = Reintroducir { PIECE($piece) }
button-another-move = Otra jugada
picker-touch-move = Elige un peón. Pieza tocada, pieza movida: tendrás que moverlo.
picker-piece-or-drop = Elige una pieza por su número, o reintroduce una de tu mano.
picker-piece = Elige una pieza por su número.
menu-piece = Elegir pieza
picker-where = { $piece }: elige adónde va.
picker-where-to-drop = Elige dónde reintroducir { PIECE($piece, form: "the") }.
picker-where-to-place = Elige una casilla para tu peón.
picker-side = Elige tu lado del tablero.
button-more-cells = Más casillas
button-back = Volver
menu-where = Elegir casilla
button-stay = Seguir como { PIECE($piece) }
picker-promotion = ¿En qué se convierte { PIECE($piece, form: "the") } en { $cell }?
picker-confirm = `{ $styled }` · { $words }. ¿La juegas?
picker-how-to-skip = -# Para mover sin este paso, desactiva `confirm` en `/settings`.
picker-camp = Al campamento
picker-castle = Enroque a { $cell }
picker-capture = { $cell }, captura { PIECE($piece, form: "the") }

## Advice

legal-no-such-piece = Ninguna pieza así de { SIDE($side, form: "the") } puede moverse. Indica su casilla o su nombre, u omite `piece`.
legal-and-more = { $moves } y { $count } más
legal-yours = Tus jugadas: { $listed }
legal-theirs = Turno de { SIDE($side, form: "the") }. Jugadas posibles: { $listed }
computer-will-ping = El ordenador está pensando. Te aviso cuando haya movido.
hint = Yo jugaría `{ $styled }` · { $words }.
button-play-it = Jugarla

## Records

record-voided = La moderación ha anulado la partida.
record-put-aside = La partida está aparcada.
record-called-off = La partida se canceló, sin resultado.
export-alt = Jugadas: { $record }
replay-alt = { $title }: una animación de { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }. { $status }

## The way to the web board

button-open-board = Abrir tablero
link-to-play = Abrir el tablero para jugar con { SIDE($side, form: "the") }
link-to-watch = Abrir el tablero para mirar
link-can-move = No compartas el enlace: quien lo tenga puede mover por ti en todas tus partidas. Caduca { $when }.
link-can-see = No compartas el enlace: quien lo tenga puede ver esta partida. Caduca { $when }.
link-renewal = Si vuelves a pulsar **Abrir tablero**, recibes un enlace nuevo y este deja de valer.

## A server's own games

own-game-retired = - { $title } (retirado)
own-games-none = Este servidor aún no tiene juegos propios.
own-games-heading = **Los juegos propios de este servidor**
own-games-how-to-add = -# Para añadir uno, da a `/admin games` un `file` de hasta { $kibibytes } KiB, o un `example`. Un archivo con el id de uno de ellos lo actualiza. Caben { $max_server_games }.
menu-download-game = Descargar el archivo de un juego
menu-retire-game = Retirar un juego
own-game-confirm-update = **Confirmar** actualiza el juego de este servidor. Las partidas empezadas conservan sus reglas.
own-game-confirm-adding = **Confirmar** añade este juego al servidor.
own-game-updated = **{ $title }** está actualizado.
own-game-added = **{ $title }** se ha añadido.
own-game-where = Aquí todos lo encuentran en `/play`, `/rules` y `/help`.
button-try-own-game = Probar
own-game-file = El archivo de **{ $title }**. Cámbialo y vuelve a subirlo para actualizar el juego.
own-game-file-alt = Un archivo de juego, en TOML.
own-game-confirm-retiring = ¿Retirar **{ $title }**? No empezarán partidas nuevas. Las que están en curso siguen, y los registros se conservan. Si nunca se jugó, su archivo se borra, así que descárgalo antes.
own-game-too-large = Un archivo de juego ocupa como mucho { $kibibytes } KiB. Acorta sus textos, o hereda de otro juego.

## Small answers

unreadable-interaction = Discord me lo ha enviado de una forma que no sé leer. Avisa a quien gestione este bot.
not-a-member = No soy miembro de este servidor, así que no puedo alojar partidas aquí. La moderación puede [invitarme](<{ $link }>).
damaged-game-called-off = La partida { $id } se cancela sin resultado, y su canal queda libre.
withdrawn-from-tournament = Te has retirado del torneo.
forgotten = Hecho. Tu id y tus nombres ya no están en mi base de datos. Gracias por jugar.
dismissed = No se ha cambiado nada.
suggestion-touched = Tienes que mover el peón que has elegido.
suggestion-round = jugada { $round }
suggestion-game = { $id } · { $title } contra { $rivals } · { $state }
suggestion-no-result = Sin resultado
suggestion-draw = Tablas
