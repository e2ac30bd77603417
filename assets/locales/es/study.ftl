## The board

study = estudio
study-tip = -# Solo tú ves esto. Prueba jugadas de cualquier bando, o escríbelas con `/study move:`.
study-best-moves = las mejores jugadas del ordenador
button-first = Inicio
button-last = Final
button-go-to = Ir a
button-try-that = Probarla
button-ask-computer = Preguntar al ordenador
button-try-a-move = Probar jugada
button-back-to-game = Volver a la partida
button-share = Compartir
button-play-from-here = Jugar desde aquí
button-fen-and-pgn = FEN y PGN
button-flip = Girar
button-keep-as-plan = Guardar como plan
study-start = El inicio. La partida tiene { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }.
study-move-of-game = { $styled } · { $words } · { $played } de { $length }
study-side-line = Variante: { $moves }
study-line-cut = ⚠ Una variante termina antes de tiempo: { $why }
study-more-lines-cut = ⚠ Otras omisiones en las variantes: { $count }.
study-lines-too-deep = ⚠ Se han omitido las variantes anidadas a más de { $most } niveles.
study-lines-too-many = ⚠ Solo se han guardado las primeras { $most } jugadas de las variantes.
studies-deleted = Estudios y posiciones compartidas borrados: { $count }. Ya hay sitio para más.
button-delete-oldest = Borrar los { $count } más antiguos
button-all-side-lines = Las { $count } variantes
menu-study-edit = Escribir en el estudio…
menu-study-more = Más…
button-comment = Comentario
button-mark = Marcar la jugada { $mark }
button-no-mark = Quitar la marca
button-promote-line = Hacerla línea principal
button-delete-line = Borrar desde aquí
button-undo-edit = Deshacer el último cambio
study-how-to-comment = -# `/study comment:` escribe en esta posición, y un guion solo quita el comentario. `/study name:` da nombre al estudio.
link-to-study = Abrir el estudio en el tablero web
link-can-study = No compartas el enlace: quien lo tenga puede cambiar este estudio y consultar la biblioteca. Caduca { $when }.
button-library = Biblioteca
library = lo que se jugó aquí
library-none = Ninguna partida terminada que puedas ver siguió desde esta posición.
library-results = { $count } { $count ->
    [one] partida
    *[other] partidas
    }: { $wins } · tablas { $drawn }
library-finished = Partidas terminadas
library-export = Partidas terminadas que puedes ver, entre las últimas { $most }: { $count }.
menu-open-game = Abrir una partida
button-all-games = Todas las partidas
button-games-as-pgn = Partidas en PGN
button-done = Listo
study-choose-move = Elige la jugada a la que ir.

## Bringing a game in, and taking a position out

upload-too-large = Un archivo PGN puede ocupar hasta { $kibibytes } KiB. Guarda las partidas que quieras en uno más pequeño.
upload-which-game = Ese archivo tiene { $count } { $count ->
        [one] partida
       *[other] partidas
    }. ¿Cuál?
menu-uploaded-game = Elegir partida
upload-no-names = Sin nombres
shared-start = **{ $name }** comparte una posición de **{ $title }**.
shared-line = **{ $name }** comparte una posición de **{ $title }**, tras { $moves }.
study-play-from-here = jugar desde aquí
study-against-whom = Juegas con { SIDE($side, form: "the") }, en una partida amistosa. ¿Contra quién?
study-fen-for-play = -# Para elegir rival, bando o reloj, da a `/play` este `fen`: `{ $fen }`
button-level = Nivel { $level }
button-anyone-here = Cualquiera de aquí
menu-computer = El ordenador
study-export-alt = La partida en PGN, con sus variantes.

## Conditional moves

plans = tus planes secretos
plans-none = No tienes ninguno. En **Estudiar**, prueba una jugada de tu rival y tu respuesta, y pulsa **Guardar como plan**.
plans-after-own-move = Haz tú la próxima jugada. Después responderé por ti así:
plans-if-followed = Si tu rival sigue una de estas líneas, respondo por ti al instante:
button-delete-plan = Borrar { $number }

## Reviews

review = análisis
review-waiting = El análisis empezará enseguida…
review-working = Analizando la partida…
review-progress = { $bar } jugada { $done } de { $total }
review-accuracy = **{ SIDE($side) }**: { $percent } de precisión
review-tally = { $count } { $verdict ->
        [blunder] { $count ->
            [one] error grave
           *[other] errores graves
        }
        [mistake] { $count ->
            [one] error
           *[other] errores
        }
       *[inaccuracy] { $count ->
            [one] imprecisión
           *[other] imprecisiones
        }
    }
review-no-turning-point = No he encontrado ninguna jugada que cambiara la partida.
review-turning-points = **Momentos clave**
button-show-point = Ver { $number }
button-try-point = Reintentar { $number }
review-turning-point = momento clave
review-better = Era mejor { $moves }.
button-retry = Reintentar
review-retry = nuevo intento
review-find-better = **Encuentra para { SIDE($side, form: "the") } una jugada mejor** que { $played }.
button-show-better = Enséñamela
review-same-move = { $tried } es la jugada de la partida.
review-best-move = 🎉 { $tried } es también mi elección.
review-good-move = 🎉 { $tried } es casi tan buena como mi elección.
review-fault = { $played } es { $verdict ->
        [blunder] un error grave
        [mistake] un error
       *[inaccuracy] una imprecisión
    }: las opciones de { SIDE($side, form: "the") } bajan del { $before } al { $after }.
review-allows = Permite { $moves }.
