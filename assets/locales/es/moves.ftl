## Words that are read in a typed move, joined by commas. English is always read too.

typed-links = a, en, toma, captura, por, come
typed-to = a
typed-castle-short = enroque corto
typed-castle-long = enroque largo
typed-castle = enroque, enrocar
typed-keep = mantener, dejar
typed-turn = girar

## A move in words. The clauses after the first are joined to it by commas.

move-keep = Dejar el tablero como está
move-turn = Girar el tablero
move-pass = Pasar
move-place = Colocar un peón en { $to }
move-drop = Reintroducir { PIECE($piece, form: "a") } en { $to }
move-camp = El peón { $from } entra en un campamento
move-castle-short = Enroque corto, rey a { $to }
move-castle-long = Enroque largo, rey a { $to }
move-piece = { CAPITAL(PIECE($piece)) } { $from } a { $to }
move-bare-piece = { CAPITAL(PIECE($piece)) }
move-taking = captura { PIECE($piece, form: "a") }
move-taking-en-passant = captura { PIECE($piece, form: "a") } al paso
move-becoming = se convierte en { PIECE($piece) }
move-not-promoting = sin promocionar
move-with-check = con jaque
move-with-mate = con mate
move-putting-out = elimina a { SIDE($side, form: "the") }

## How a game ended: a headline, and the reason after it.

outcome-win = Victoria de { SIDE($side, form: "the") }
outcome-draw = Tablas
outcome-reason = { $reason ->
        [shared] entre los dos primeros
        [checkmate] por jaque mate
        [stalemate] por ahogado
        [bare-kings] al quedar solo los reyes
        [insufficient-material] por material insuficiente
        [repetition] por repetición
        [no-progress] tras demasiadas jugadas sin progreso
        [lone-king] al agotarse los turnos del rey solo
        [perpetual-check] por el jaque perpetuo del rival
        [impasse] por impasse
        [move-limit] al llegar al límite de jugadas
        [arrival] al llegar a la meta
        [checks] por el número de jaques
        [extinction] al capturar la última pieza decisiva
        [giveaway] al perder la última pieza decisiva
        [camps] al ocupar los dos campamentos
        [too-few] al dejar un solo peón al rival
        [line] con tres en línea
        [all-placed] con los dieciséis peones colocados
        [cornered] al colocar el último peón
        [resignation] por abandono
        [agreement] de mutuo acuerdo
        [timeout] por tiempo
        [abandonment] por incomparecencia
        [adjudication] por decisión de la moderación
        [timeout-against-bare-king] por tiempo, sin material para dar mate
       *[recorded] según la anotación
    }

## The board in words

words-move = { SIDE($side) }: { $words }.
words-to-move = Turno de { SIDE($side, form: "the") }.
words-in-check = Turno de { SIDE($side, form: "the") }, en jaque.
words-army = { SIDE($side) }: { $count } { $count ->
        [one] pieza
       *[other] piezas
    } en el tablero.
words-in-hand = { PIECE($piece) } en mano: { $count }
words-in-camp = { $count } en el campamento
words-on-colour = { $cell }, en { COLOUR($colour) }
words-no-such-cell = Este tablero no tiene ninguna casilla con ese nombre. Escribe una como { $example }.
words-occupied = { $cell }: { PIECE($piece) } de { SIDE($side, form: "the") }.
words-empty = { $cell }: vacía.
words-can-go = Puede ir a { $cells }.
words-can-come = Jugadas de { SIDE($side, form: "the") } a esa casilla: desde { $cells }.

## Why a text is not one move

misread-example = Escribe una jugada como { $example }.
misread-too-long = Es demasiado largo para una jugada: el límite es de { $most } caracteres.
misread-game-over = La partida ha terminado.
misread-not-a-move = Eso no es una jugada.
misread-ambiguous = Eso encaja con más de una jugada. Juega { $choices }.
misread-whether-to-promote = ¿Quieres promocionar { PIECE($piece, form: "the") }? Juega { $choices }.
misread-which-promotion = ¿En qué se convierte { PIECE($piece, form: "the") }? Juega { $choices }.
misread-move-for-piece = { $text } para { PIECE($piece, form: "the") }
misread-foreign-letter = En otros idiomas, { $letter } es { PIECE($piece, form: "the") }, que aquí se escribe { $own }. Juega { $choices }.
misread-no-such-cell = No hay ninguna casilla { $name } en este tablero.
misread-incomplete-cell = Aquí una casilla tiene tres coordenadas: { $name } podría ser { $cells }.
misread-no-destination = Tu { PIECE($piece) } está en { $cell }. Indica también adónde va.
misread-wrong-piece = La pieza de { $cell } es tu { PIECE($piece) }.
misread-unreachable = No tienes { PIECE($piece, form: "a") } que pueda ir a { $to }.
misread-name-the-piece = Para mover otra pieza, nómbrala o indica su casilla.
misread-cannot-pass = Aquí no se puede pasar.
misread-not-a-promotion = Esa jugada no es una promoción.
misread-wrong-promotion = { CAPITAL(PIECE($piece, form: "a")) } no puede convertirse en { PIECE($named) }. Elige { $choices }.

## Which rule a move breaks

illegal-no-piece = No hay ninguna pieza en { $from }.
illegal-not-yours = { CAPITAL(PIECE($piece, form: "the")) } de { $from } no te pertenece: juegas con { SIDE($side, form: "the") }.
illegal-does-not-move-so = { CAPITAL(PIECE($piece, form: "a")) } no se mueve así: no puede ir de { $from } a { $to }.
illegal-pawns-are-placed = Aquí los peones se colocan, no se mueven: indica una sola casilla.
illegal-no-castling = En este juego ({ $game }) no hay enroque.
illegal-no-such-move = En este juego ({ $game }) no existe esa jugada.
illegal-own-piece = En { $to } hay una pieza tuya.
illegal-castling-blocked = El camino está bloqueado: hay una pieza entre el rey y la torre.
illegal-blocked = El camino de { $from } a { $to } está bloqueado.
illegal-king-not-captured = Nunca se captura { PIECE($king, form: "a") }.
illegal-still-in-check = Estás en jaque, y tu { PIECE($king) } seguiría bajo ataque.
illegal-king-attacked = Tu { PIECE($king) } quedaría en jaque.
illegal-exposes-king = Eso permitiría a { SIDE($side, form: "the") } atacar al rey de { SIDE($third, form: "the") }, que no podría responder a tiempo.
illegal-nothing-to-capture = { CAPITAL(PIECE($piece, form: "a")) } solo se mueve así para capturar, y { $to } está vacía.
illegal-cannot-capture-so = { CAPITAL(PIECE($piece, form: "a")) } solo se mueve así a una casilla vacía.
illegal-pawn-has-moved = { CAPITAL(PIECE($pawn, form: "a")) } solo puede avanzar dos casillas en su primera jugada.
illegal-has-moved = { CAPITAL(PIECE($piece, form: "a")) } solo mueve así en su primera jugada.
illegal-not-from-there = { CAPITAL(PIECE($piece, form: "a")) } solo mueve así desde ciertas casillas, y { $from } no es una de ellas.
illegal-not-to-there = { CAPITAL(PIECE($piece, form: "a")) } solo mueve así a ciertas casillas, y { $to } no es una de ellas.
illegal-must-capture = En este juego debes capturar si puedes, por ejemplo con { $capture }.
illegal-gives-check = Eso daría jaque, y este juego lo prohíbe.
illegal-jester-captures-nothing = Un bufón no captura nada: se mueve a una casilla vacía.
illegal-jester-needs-two = Un bufón necesita dos atacantes: solo se captura mientras lo atacan sus dos rivales.
illegal-king-takes-jester = Un rey no puede capturar un bufón, porque quien lo captura también sale del tablero.
illegal-castling-right-lost = No puedes enrocar por ese lado: el rey o esa torre ya se ha movido.
illegal-castling-through-attack = El rey no puede enrocar desde, a través de ni hacia una casilla atacada.
illegal-choose-side-first = Primero las Negras eligen lado: juega «mantener», o «girar» para dar la vuelta al tablero.
illegal-side-chosen = Los lados ya están elegidos. Mueve un peón.
illegal-first-move-capture = No se captura en la primera jugada de cada jugador.
illegal-unmoved-pawn-capture = Un peón no captura en su primera jugada.
illegal-not-by-colour = El peón de { $from } está en { COLOUR($colour) }, así que se mueve como { PIECE($piece, form: "a") } y no llega a { $to }.
illegal-stops-at = Desde { $from }, un peón no pasa de la primera casilla { COLOUR($colour, form: "feminine") } de su camino.
illegal-not-on-far-row = Un peón solo entra en un campamento desde la última fila.
illegal-not-in-hand = No tienes { PIECE($piece, form: "a") } en mano.
illegal-dead-drop = { CAPITAL(PIECE($piece, form: "a")) } en { $to } nunca podría moverse, así que no se puede reintroducir ahí.
illegal-no-drop-there = En este juego no se puede reintroducir { PIECE($piece, form: "a") } en { $to }.
illegal-second-pawn-on-file = Ya tienes { PIECE($pawn, form: "a") } sin promocionar en la columna de { $to }.
illegal-pawn-drop-mate = Se puede reintroducir { PIECE($pawn, form: "a") } dando jaque, pero no dando mate.
illegal-drop-on-piece = Una pieza se reintroduce en una casilla vacía, y { $to } está ocupada.
illegal-occupied = Ya hay un peón en { $to }.
illegal-leaves-no-reply = Un peón en { $to } no alcanzaría ninguna casilla vacía, y debes dejar una.

## Why a layout, a FEN or a saved game cannot be used. Each is a clause, with no capital and no full stop.

layout-not-wanted = este juego no tiene disposición: solo la tienen Katarenga, Troika y Cornered
layout-needed = este juego necesita una disposición
layout-shape = la disposición de este juego son { $size } filas de { $size } letras, desde arriba y separadas por /, con B para azul, G para verde, R para rojo e Y para amarillo
layout-letter = { $letter } no es un color en la disposición: usa B, G, R e Y
fen-piece = { $letter } en el FEN no es una pieza de este juego
fen-fields = los campos del FEN no son los de este juego: un estudio, o `oddboard show GAME --json`, da un modelo
fen-shape = un FEN necesita cada fila desde arriba, separadas por /, con una pieza o un hueco por casilla
fen-turn = en un FEN el turno es w o b, o entre tres el número de un bando que sigue en juego
fen-castling = en un FEN el enroque es - o algunas letras de KQkq
fen-chess960 = los derechos de enroque son los de Chess960: abre la posición en el juego chess960, o pon - en su lugar
fen-en-passant = ningún peón puede acabar de cruzar la casilla de captura al paso del FEN
fen-count = los contadores de un FEN deben ser enteros menores que 65536
fen-kings = cada bando que empieza con rey necesita exactamente uno, y los demás ninguno
fen-pawn = hay un peón en la primera o la última fila, o en otro lugar imposible
fen-check = el bando que acaba de mover está en jaque
fen-pawns = ninguna partida lleva a estos peones: comprueba cuántos son y a quién le toca
fen-hand = una mano tiene una pieza imposible, o demasiadas
fen-layout = el FEN de este juego empieza por su disposición: filas de B, G, R e Y, separadas por /
pgn-too-large = el archivo ocupa más de { $mebibytes } MiB
pgn-too-many-tags = la partida tiene más de { $most } etiquetas
pgn-too-many-moves = la partida tiene más de { $most } jugadas
pgn-too-many-legal-moves = una posición tiene más de { $most } jugadas legales
pgn-empty = el archivo no contiene ninguna partida
pgn-no-such-game = el archivo solo contiene { $count } { $count ->
        [one] partida
       *[other] partidas
    }
pgn-not-appendable = no es PGN, o termina dentro de un comentario; elige otro archivo
pgn-not-utf8 = no está en UTF-8, y al reescribirlo podría cambiar el resto; guárdalo en UTF-8 o elige otro archivo
pgn-tag = línea { $line }: una etiqueta se escribe [Nombre "valor"]
pgn-unclosed-comment = línea { $line }: un comentario nunca se cierra
pgn-unclosed-variation = línea { $line }: una variante nunca se cierra
pgn-variant = el juego { $name } no está disponible aquí; `oddboard games` los enumera
pgn-revision = la partida sigue la revisión { $revision } de sus reglas, que esta versión no conoce
pgn-game-file = las reglas que incluye están dañadas: { $fault }
pgn-move = jugada { $round }, { $text } de { SIDE($side, form: "the") }: { $why }
pgn-numbers = la etiqueta { $tag } necesita un número por bando, en el orden de juego
