## The rule pages. A page has room for 1,700 characters. The game files' own words are in games.ftl.

rules-start-title = El objetivo y el inicio
rules-start-mate = **Da mate a { PIECE($king, form: "a") } rival**: ataca esa pieza sin dejarle escapatoria.
rules-start-turns = { $sides } mueven una pieza por turno. Una pieza captura ocupando la casilla de una rival.
rules-must-capture = **Si puedes capturar, debes hacerlo.** Entre varias capturas, eliges tú.
rules-no-checks = **Ninguna jugada puede dar jaque.**
rules-shuffle = La posición inicial se **sortea** en cada partida, igual para todos los bandos. La imagen muestra un ejemplo.
rules-shuffle-colours = En cada bando, sus { PIECE($piece, form: "many") } van en colores distintos.
rules-shuffle-order = Estas piezas conservan su orden: { $pieces }.
rules-author = De { $author }.
rules-for-seats = Para { $sides }: { $rule }
rules-piece-title = { CAPITAL(PIECE($piece, form: "the")) }
rules-piece = Mueve como muestra la imagen. Su letra es { $letter }, y su movimiento se escribe `{ $moves }`.
rules-double-step = Desde su casilla inicial puede dar dos pasos, sobre una casilla vacía.
rules-extra = También tiene `{ $moves }`.
rules-extra-double-step = También puede dar dos pasos, sobre una casilla vacía.
rules-only-from = Eso solo vale desde { $cells }.
rules-only-to = Eso solo lleva a { $cells }.
rules-whose-cells = Son las casillas de { SIDE($side, form: "the") }, y cada rival tiene las equivalentes.
rules-confined = Solo puede ir a { $cells }.
rules-initial-moves = Los movimientos con `i` solo valen en su primera jugada.
rules-lame = Un salto con `n` queda bloqueado por una pieza en su camino, que va primero recto y luego en diagonal.
rules-ordinary-king = Aquí es una pieza como las demás: no hay jaque, y se puede capturar.
rules-promotion-title = La promoción
rules-optional-promotion-title = La promoción
rules-must-promote = Una pieza debe promocionar cuando su jugada { $when ->
        [leaving] empieza o termina
       *[arriving] termina
    } en la zona.
rules-may-promote = Una pieza puede promocionar cuando su jugada { $when ->
        [leaving] empieza o termina
       *[arriving] termina
    } en la zona. Debe hacerlo si ya no pudiera volver a mover.
rules-becomes = { CAPITAL(PIECE($piece, form: "the")) } se convierte en { PIECE($choice) }.
rules-becomes-one-of = { CAPITAL(PIECE($piece, form: "the")) } se convierte en { $choices }.
rules-promotion-zone = La imagen resalta la zona de promoción de { SIDE($side, form: "the") }.
rules-castling-title = El enroque
rules-castling-distances = { CAPITAL(PIECE($king, form: "the")) } va por su fila, como muestra la imagen.
rules-castling = { CAPITAL(PIECE($king, form: "the")) } y { PIECE($rook, form: "a") } mueven a la vez. { $distances } { CAPITAL(PIECE($rook, form: "the")) } va a la última casilla que cruzó { PIECE($king, form: "the") }.

    Solo puedes enrocar si:
    - ninguna de las dos piezas ha movido;
    - no hay nada entre ellas en la fila;
    - { PIECE($king, form: "the") } no está en jaque al salir, al pasar ni al llegar.
rules-castling-ways = { CAPITAL(PIECE($king, form: "the")) } y otra pieza mueven a la vez. Salgan de donde salgan, llegan así.
rules-castling-way = `{ $sign }` deja { PIECE($king, form: "the") } en { $to } y { PIECE($rook, form: "the") } en { $rook_to }.
rules-castling-conditions = Solo puedes enrocar si:
rules-castling-unmoved = ninguna de las dos piezas ha movido
rules-castling-clear = no hay nada más por donde pasan ni adonde llegan
rules-castling-safe = { PIECE($king, form: "the") } no está en jaque al salir, al pasar ni al llegar
rules-en-passant-title = La captura al paso
rules-en-passant = Un doble paso no burla a un peón rival. Si ese peón podía capturar en la casilla cruzada y esta sigue vacía, puede ir a ella y capturar al peón que pasó. { $seats ->
        [2] Solo vale en la jugada siguiente.
       *[other] Puede hacerlo cualquiera de los rivales, hasta que el dueño del peón vuelva a mover. Si dos peones cruzaron la misma casilla, se captura el último.
    }
rules-en-passant-from = Esto solo vale para un doble paso desde { $cells }, visto desde el lado de { SIDE($side, form: "the") }.
rules-drops-title = Reintroducir piezas
rules-drops = La pieza que capturas pierde su promoción y pasa a tu **mano**. En vez de mover, puedes **reintroducir** una pieza de tu mano, sin promocionar, en una casilla vacía. Así puedes dar jaque o taparlo.
rules-drops-once = En vez de mover, puedes **colocar** una pieza de tu **mano** en una casilla vacía. Así puedes dar jaque o taparlo. Las piezas capturadas no vuelven.
rules-first-hand = Empiezas con { $pieces } en la mano.
rules-drop-bans = No puedes reintroducir:
rules-ban-dead = una pieza donde nunca podría mover
rules-ban-zone = { PIECE($pawn, form: "a") } en las casillas que resalta la imagen
rules-ban-zone-of = { $pieces } en las casillas que resalta la imagen
rules-ban-cells = { PIECE($piece, form: "a") } en { $cells }, visto desde el lado de { SIDE($side, form: "the") }
rules-ban-file = { PIECE($pawn, form: "a") } en una columna donde ya tengas { PIECE($pawn, form: "a") } sin promocionar
rules-ban-mate = { PIECE($pawn, form: "a") } dando mate
rules-point = { $point };
rules-rulings-title = Aclaraciones
rules-rulings = Donde las reglas publicadas callan o discrepan, aquí se juega así.

## How a game with kings ends

rules-end-title = El final de la partida
rules-end-first-mate = Un mate vale **2** puntos si quien lo recibe mueve justo después del ganador, **3** si es el otro y **10** si lo reciben ambos. Cada perdedor anota −1. Las tablas dan 1 a todos.

    Si nadie está en mate y quien tiene el turno no tiene jugada legal, es **ahogado**: tablas.
rules-end-safety = Nunca puedes hacer una jugada que deje a tu { PIECE($king) } en jaque.
rules-end-last-king-stalemate-loses = Cuando quedan dos jugadores, pierde quien no tiene jugada legal, sea por **mate** o por **ahogado**.
rules-end-last-king = El primero en recibir **mate** queda eliminado, y el segundo pierde. Si no tienes jugada legal y no estás en jaque, es **ahogado**: tablas.
rules-end-duel-stalemate-loses = Si no tienes jugada legal, pierdes, sea por **mate** o por **ahogado**.
rules-end-duel = Si no tienes jugada legal y tu { PIECE($king) } está en jaque, es **jaque mate** y pierdes. Si no tienes ninguna y no hay jaque, es **ahogado**: tablas.
rules-end-first-loser = El primero en perder queda fuera, y un rival se queda con su ejército.
rules-fate = { $fate ->
        [win] **Ganas**
        [draw] Son **tablas**
       *[loss] **Pierdes**
    } cuando { $event }.
rules-event-mate = te dan jaque mate
rules-event-stalemate = no tienes jugada legal y no estás en jaque
rules-event-no-move = no tienes jugada legal
rules-event-arrival = tu { $pieces } llega a { $cells }
rules-event-any-arrival = una de tus piezas llega a { $cells }
rules-event-checks = has dado jaque { $count ->
        [1] una vez
       *[other] { $count } veces
    }
rules-event-extinction = no te queda ninguna de estas piezas: { $pieces }
rules-event-no-pieces = no te quedan piezas
rules-event-repetition = tu jugada produce la misma posición por { $times }.ª vez
rules-own-reply = Pero si tu siguiente jugada le hace lo mismo al rival, son tablas.
rules-rivals-reply = Pero si un rival logra su propia meta en la jugada siguiente, son tablas.
rules-end-lone-king = Cuando a alguien solo le queda { PIECE($king, form: "the") }, son tablas salvo que haya mate en **{ $rounds } rondas más**.
rules-end-lone-king-and-jester = Cuando a alguien solo le queda { PIECE($king, form: "the") }, con o sin { PIECE($jester) }, son tablas salvo que haya mate en **{ $rounds } rondas más**.
rules-end-impasse = Cuando cada { PIECE($king) } está en su zona de promoción y quien tiene el turno no está en jaque, hay **impasse**. Cuenta tus piezas sin su promoción, también las de la mano: { $points }cualquier otra 1. Si solo un jugador tiene menos de { $needed }, pierde. Si no, son tablas.
rules-draws = También son tablas, sin reclamarlas, cuando:
rules-draw-bare-kings = a cada bando solo le queda { PIECE($king, form: "the") }
rules-draw-one-knight = además solo queda { PIECE($piece, form: "a") } en total
rules-draw-like-bishops = además solo quedan { PIECE($piece, form: "many") } del mismo color
rules-draw-apart = ninguna pieza puede ya encontrarse con una rival, como los alfiles de distinto color
rules-draw-repetition = la misma posición se da por { $times }.ª vez, con el mismo turno y las mismas jugadas posibles
rules-draw-perpetual-check = { $repetition }, pero si solo un jugador ha dado jaque en cada jugada desde la primera vez, pierde
rules-draw-no-progress = cada jugador que sigue en juego ha hecho { $moves } jugadas sin capturar ni mover { PIECE($pawn, form: "a") }
rules-draw-no-capture = cada jugador que sigue en juego ha hecho { $moves } jugadas sin capturar
rules-draw-move-limit = cada jugador que sigue en juego ha hecho { $moves } jugadas en total
rules-end-otherwise = También puedes abandonar, perder por tiempo o hacer tablas si todos aceptan.

## The lines of a board of triangles

rules-altitudes-title = Las alturas
rules-altitudes = Una **altura** es una recta que pasa por el centro de los triángulos, perpendicular a sus lados. Cruza alternativamente un lado y un vértice.

    De cada casilla salen seis: tres por sus lados y tres por sus vértices.
rules-lanes-title = Los carriles
rules-lanes = Un **carril** es una franja de triángulos unidos lado con lado. Los pasos van en zigzag, pero la franja es recta.

    De cada casilla salen seis, por parejas: dos carriles comparten el primer paso y luego se separan.

## Naming a cell, and typing a move

rules-naming-title = El nombre de las casillas
rules-naming-algebraic = Una casilla lleva la letra de su columna, desde la izquierda de { SIDE($side, form: "the") }, y luego el número de su fila, desde su lado.
rules-naming-hexagons = El nombre de una casilla es la letra de su columna, desde la izquierda de { SIDE($side, form: "the") }, y su número en esa columna, desde el borde de ese bando. Por eso una fila se dobla en el centro, como ese borde.
rules-naming-khatt = Una casilla lleva el número de su columna, desde la izquierda de { SIDE($side, form: "the") }, y luego la letra de su fila, desde su lado.
rules-naming-shogi = Una casilla lleva el número de su columna, desde la derecha de { SIDE($side, form: "the") }, y luego la letra de su fila, desde el lado opuesto.
rules-naming-jester = No hay columna j. En el borde, las columnas van en dorado y las filas en blanco.
rules-naming-lanes = En cada casilla se cruzan tres franjas de triángulos, y su nombre las enumera. Desde el lado de { SIDE($side, form: "the") }:
    1. la **fila**: una letra, blanca en el borde;
    2. la franja que **baja** hacia la derecha: un número, dorado en el borde;
    3. la franja que **sube** hacia la derecha: un número, azul en el borde.

    Dos no bastarían, pues se cruzan en un △ y en un ▽. Puedes omitir los guiones: `{ $cell }`.
rules-naming-example = { $mark ->
        [frame] La casilla enmarcada es
       *[piece] La pieza de la imagen está en
    } `{ $cell }`. El nombre no cambia aunque se gire el tablero.
rules-moving-title = Hacer una jugada
rules-moving = Pulsa **Mover** bajo el tablero y elige con los botones, o escribe la jugada en `/move`.
rules-typing-example = Para la jugada de la imagen, escribe:
rules-typing-camps = Elige lado con `mantener` o `girar`, y entra en un campamento con `a8-camp`.
rules-typing-pawn = Una casilla de destino sola indica un peón.
rules-typing-castling = Enroca con `O-O` u `O-O-O`.
rules-typing-promotion = Para coronar, añade la letra de la nueva pieza, como `={ $letter }`.
rules-typing-optional-promotion = Termina la jugada con `+` para promocionar, o con `=` para no hacerlo.
rules-typing-drop = Para reintroducir una pieza, pon `@` entre su letra y la casilla.
rules-typing = Las mayúsculas y los espacios dan igual. Si una jugada no es legal se te dice por qué, y no pierdes nada. `/legal` muestra lo que puedes jugar.

## Katarenga, Troika and Cornered

rules-tiles = El tablero se monta de nuevo en cada partida, con cuatro losetas que se barajan, giran y voltean.
rules-katarenga = Katarenga (2017), de David Parlett, es una carrera. **Cruza el tablero con dos de tus peones y mételos en los dos campamentos del rival.**

    Cada bando tiene ocho peones, y **el color que pisa un peón decide cómo mueve**. Captura ocupando la casilla de un peón rival, y nunca cae sobre uno propio. { $ban }

    { rules-tiles }
rules-katarenga-ban = **Ningún jugador puede capturar en su primera jugada.** En una lectura estricta, ningún *peón* puede capturar en su primer movimiento: para jugar así, elige { $other }.
rules-katarenga-strict-ban = **Ningún peón puede capturar en su primer movimiento.** Es la única diferencia con { $other }.
rules-side-title = Elegir lado
rules-side = Las Negras miran primero el tablero y juegan `mantener` o `girar`. Mantener lo deja como salió. Girar da media vuelta a los colores bajo los peones, lo que equivale a cambiar de lado.

    Luego mueven las Blancas, y se sigue por turnos.
rules-colour-title = { CAPITAL(COLOUR($colour)) }: como { PIECE($piece, form: "a") }
rules-colour-way = { $colour ->
        [blue] una casilla en cualquier dirección
        [green] dos casillas en línea y una al lado, por encima de todo
        [red] por una fila o una columna, pero **sin pasar de la primera casilla roja** ni saltar peones
       *[yellow] en diagonal, pero **sin pasar de la primera casilla amarilla** ni saltar peones
    }
rules-colour-moves = Un peón sobre { COLOUR($colour) } mueve como { PIECE($piece, form: "a") } de ajedrez: { $way }.
rules-colour-reaches = Un peón sobre { COLOUR($colour) } tiene el alcance de { PIECE($piece, form: "a") } de ajedrez: { $way }. El siguiente peón va en una casilla vacía a su alcance.
rules-camps-title = Los campamentos
rules-camps = Un peón en la última fila puede entrar en un campamento desde cualquier casilla de ella. Eso cuesta una jugada entera, así que tu rival tiene un turno para capturarlo antes.

    Un peón en un campamento está a salvo y ya no mueve.
rules-katarenga-end = **Ganas** al ocupar los dos campamentos, o al dejar a tu rival con menos de dos peones, contando los acampados.

    Si quien tiene el turno no puede mover, o pasan 100 jugadas sin capturas ni entradas en un campamento, **gana el bando con más peones**, contando también los acampados. Si hay empate, son tablas.

    Son tablas cuando la misma posición se da por tercera vez con el mismo turno. También puedes abandonar, perder por tiempo o acordar tablas.
rules-ruling-strict = Una descripción prohíbe capturar en el primer movimiento de cada peón, y no de cada jugador. Este juego la sigue. Una posición solo se repite si siguen sin mover los mismos peones.
rules-ruling-touch = «Pieza tocada, pieza jugada» solo rige si la partida se inicia con `touch`. Entonces el peón que elijas debe mover si puede. Mirar las jugadas legales no toca nada.
rules-ruling-count = Los peones se cuentan cuando ya nadie puede llegar a los campamentos. Se entiende así cuando quien tiene el turno no puede mover, o tras 100 jugadas sin capturas ni entradas en un campamento. La elección de lado no es una de ellas.
rules-ruling-repetition = Una posición que se da por tercera vez es tablas. Cuenta la que sigue a la elección de las Negras.
rules-placing = Las Blancas colocan un peón en cualquier casilla. Después, cada cual coloca por turno uno en una casilla vacía **a la que podría ir el último peón colocado**. El color bajo ese peón decide cómo movería. Ningún peón mueve nunca, ni se captura.
rules-troika = Troika, de David Parlett, se juega en el tablero de Katarenga. **Pon tres de tus peones en línea recta.**

    { rules-placing }

    { rules-tiles }
rules-cornered = Cornered, de David Parlett, se juega en una loseta del tablero de Katarenga. **Coloca el último peón.**

    { rules-placing }

    La loseta se sortea en cada partida.
rules-take-turns = Con juego perfecto gana quien empieza, así que conviene turnarse.
rules-troika-end = **Ganas** con tres peones en una misma recta. Vale cualquier pendiente y separación, y da igual lo que haya entre ellos.

    Debes **dejar respuesta**: tu nuevo peón necesita una casilla vacía a su alcance, salvo que gane o sea el decimosexto.

    Son tablas cuando hay dieciséis peones colocados, o si quien tiene el turno no puede colocar ninguno.

    { rules-take-turns }
rules-cornered-end = Cuando el último peón no alcanza ninguna casilla vacía, **gana** quien lo colocó, y anota un punto por cada peón del tablero. Quien pierde no anota.

    Un **encuentro** va a 15 puntos. Cada partida tiene una loseta nueva, y empieza el otro jugador.

    { rules-take-turns }

## An exercise's task

exercise-place = Coloca un peón { $moves ->
        [1] en
       *[other] de modo que el siguiente pueda ir a
    } la estrella de { $cell }.
exercise-star = { $moves ->
        [1] Mueve { PIECE($piece, form: "the") } a la estrella de { $cell }.
       *[other] Lleva { PIECE($piece, form: "the") } a la estrella de { $cell } en dos jugadas.
    }
exercise-castle = Enroca, hacia cualquier lado.
exercise-en-passant = Juegas con { SIDE($side, form: "the") }. Captura { PIECE($piece, form: "the") } que acaba de dar un doble paso.
exercise-promote = Convierte { PIECE($piece, form: "the") } en { PIECE($becomes) }.
exercise-take = Captura { PIECE($piece, form: "the") }.
exercise-camp = Mete un peón en un campamento.
exercise-drop = Juegas con { SIDE($side, form: "the") }. Reintroduce una pieza dando jaque.
exercise-mate = Juegas con { SIDE($side, form: "the") }. Mate en una.
exercise-win = Juegas con { SIDE($side, form: "the") }. Gana en una jugada.

## Why a move is not the answer. $right is where the right one goes.

exercise-missed-star = Eso es { $to }. La estrella está en { $right }.
exercise-no-way = Desde { $to }, { PIECE($piece, form: "the") } no llega a la estrella. Prueba a pasar por { $right }.
exercise-no-way-from-colour = Desde { $to }, casilla { COLOUR($colour, form: "feminine") } que lo hace mover como { PIECE($gait, form: "a") }, el peón no llega a la estrella. Prueba a pasar por { $right }.
exercise-not-castling = Eso solo mueve { PIECE($piece, form: "the") }. Elige { PIECE($king, form: "the") } y luego una jugada que diga enroque.
exercise-lets-pass = Así lo dejas pasar. Ve a { $right }, la casilla que cruzó.
exercise-other-promotion = Así se convierte en { PIECE($becomes) }.
exercise-no-promotion = Así sigue siendo { PIECE($piece, form: "a") }. Puede promocionar en { $right }.
exercise-not-taken = Así { PIECE($piece, form: "the") } sigue en pie. Ve de { $from } a { $right }.
exercise-no-camp = Solo un peón de la última fila puede entrar en un campamento, y es el de { $from }.
exercise-no-drop = Eso mueve una pieza del tablero. Para reintroducir, toma una de tu mano.
exercise-drop-no-check = Desde { $to }, { PIECE($piece, form: "the") } no ataca la casilla { PIECE($king, form: "of-the") }. Fíjate en { $right }.
exercise-other-end = Eso termina la partida de otro modo. { $verdict }.
exercise-no-check = Eso ni siquiera es jaque, y un mate tiene que serlo.
exercise-no-win = Eso todavía no gana.
exercise-way-out = Es jaque, pero tiene defensa.
exercise-check-answered = Es jaque, pero hay respuesta de { SIDE($side, form: "the") }: { $reply }.
exercise-answered = Eso no gana, y hay respuesta de { SIDE($side, form: "the") }: { $reply }.

## Around a rule page or an exercise in Discord

rules-heading = { $game }: { $title }
rules-footer = Reglas
menu-rule-pages = Ir a una página
button-exercise = Ejercicio
button-try-game = Probar
button-next-rule = Página siguiente
button-read-rule = Leer la regla
exercise-right = 🎉 ¡Eso es!
exercise-last = 🎉 Era el último ejercicio. Ya puedes jugar una partida.
exercise-progress = Ejercicio { $number } de { $total }
button-next-exercise = Siguiente ejercicio
exercise-halfway = Bien. Una jugada más.
exercise-wrong = No del todo. { $why }

## /help, which with every game's title and summary must fit in 2,000 characters

help-welcome = ### Te doy la bienvenida a Oddboard
    Alojo juegos de mesa sin otro hogar. Juega en minutos o en semanas: dibujo cada jugada y aviso a quien le toca.
help-start = **¿Primera vez? Empieza por { $game }**, o toca un juego abajo. No necesitas saber las reglas: **Mover** muestra lo que es legal.
help-game = **{ $game }**: { $summary }{ $count ->
        [0] {""}
       *[other] {" "}(también { $others })
    }
help-own = De este servidor
help-more = y más, abajo
help-commands = `/play` empieza una partida, `/games` encuentra las tuyas y `/rules` enseña un juego. Los botones hacen el resto.
button-all-commands = Todos los comandos
help-all-commands = - **Jugar** `/play` `/move` `/board` `/legal` `/hint` `/draw` `/undo` `/resign`
    - **Buscar** `/games` `/tournament` `/puzzle` `/rules`
    - **Repasar** `/study` `/history` `/replay` `/export` `/leaderboard` `/profile`
    - **Tú** `/settings` `/vacation` `/my-data` `/forget-me` · **Moderación** `/admin`

## A game's own page

about-game = Para { $players } jugadores: { $summary }. El ordenador empieza suave.
button-about-practise = Contra el ordenador
button-about-seek = Buscar rival
button-about-puzzle = Problema

## What is wrong with a game file, and how to mend it. Each is a clause, with no capital and no full stop.

fault-too-large = el archivo supera los { $kibibytes } KiB
mend-too-large = acorta sus textos, o hereda de otro juego
fault-no-parent = no existe ese juego del que heredar
mend-no-parent = indica { $games }
fault-id = esto no puede ser un identificador
mend-id = usa minúsculas de la a a la z, cifras y guiones
fault-line = esto no puede ser un título ni un resumen
mend-line = escribe unas palabras, en una línea
fault-seat-name = esto no puede ser el nombre de un bando
mend-seat-name = da a cada bando una palabra propia, con letras de la a a la z, que no sea una etiqueta PGN como `round`
fault-piece-name = esto no puede ser el nombre de una pieza
mend-piece-name = usa letras, espacios y guiones
fault-too-long = esto supera el límite de { $most } caracteres
mend-too-long = acórtalo; todas las aclaraciones cuentan juntas
fault-range = el número está fuera de rango
mend-range = elige uno de { $least } a { $most }
fault-seat-count = un juego tiene dos o tres bandos
mend-seat-count = escribe `seats = ["white", "black"]`, o añade un tercer nombre
fault-needs-seats = esto es solo para juegos de { $seats } bandos
mend-needs-seats = ponlo a `false`, o cambia `seats`
fault-asymmetric = el tablero no se ve igual desde cada bando
mend-asymmetric = { $fit ->
        [three] para tres bandos, dibuja triángulos o hexágonos que coincidan tras un tercio de vuelta
        [turned] coincide tras media vuelta, así que añade `turned = true` bajo [board]
        [mirrored] su mitad superior refleja la inferior, así que pon `turned = false` bajo [board]
       *[none] haz que su mitad superior refleje la inferior; con triángulos hace falta un número par de filas
    }
fault-row-length = la fila { $row } del tablero tiene { $cells } casillas, pero la posición inicial le da { $found }
mend-row-length = escribe una letra o un punto por casilla; la última línea es la fila 1
fault-deep-array = la posición inicial tiene más filas que el tablero
mend-deep-array = da solo la del primer bando, en menos filas: las demás se deducen de ella
fault-armies-meet = dos ejércitos ocuparían { $cell }
fault-no-piece = el juego no tiene ninguna pieza con la letra { $letter }
mend-no-piece = usa la mayúscula de una pieza, o añade una tabla como [pieces.X] con `name` y `moves`
fault-king-count = la posición inicial tiene { $kings } reyes
mend-king-count = ponle como mucho una K, o escribe `ordinary = true` en [pieces.K]
fault-no-such-seat = el juego no tiene ese bando
mend-no-such-seat = usa un nombre de `seats`, que son white y black si el archivo no dice otra cosa
fault-hand = esto no puede ser una mano
mend-hand = añade una tabla [drops], quita el rey, y no pases de 192 piezas en total
fault-large-shuffle = como mucho se pueden sortear { $most } casillas
mend-large-shuffle = indica una zona menor, como "row 1"
fault-shuffle-colours = estas piezas no pueden ir todas en colores distintos
mend-shuffle-colours = nombra cada tipo una vez, solo si la zona tiene un color para cada pieza, y no también en `order`
fault-shuffle-order = el orden no coincide con las piezas de la zona
mend-shuffle-order = pon una letra por cada pieza de los tipos que nombras, como en "R K R"
fault-piece-letter = la clave de una pieza es una sola mayúscula
mend-piece-letter = escribe [pieces.X]; K es el rey, y P el peón
fault-many-pieces = un juego tiene como mucho { $most } tipos de pieza y páginas adicionales en total
mend-many-pieces = quita algunos
fault-many-directions = la pieza tiene más de { $most } direcciones
mend-many-directions = dale menos movimientos
fault-pawn-slides = el peón, P, da pasos sueltos
mend-pawn-slides = pon `double-step = true` bajo [pawns] para su primer movimiento, o da otra letra a la pieza
fault-jester-captures = un bufón no captura nada
mend-jester-captures = pon `m` delante de cada uno de sus movimientos
fault-wrong-jester = solo un tipo de pieza puede ser el bufón, y no el rey ni el peón
mend-wrong-jester = quita esta línea
fault-wrong-promotion = esa promoción no es posible
mend-wrong-promotion = el rey no promociona; para las demás piezas, cita cada opción una vez, sin K, P ni ella misma
fault-promotion-with-drops = con reintroducciones, solo el peón elige su promoción, y ninguna pieza promociona dos veces
mend-promotion-with-drops = indica una sola pieza, que no promocione a su vez
fault-needs-promotion-zone = esto necesita una zona de promoción
mend-needs-promotion-zone = añade una tabla [promotion], con `zone = "last row"` o similar
fault-zone = esto no es una zona
mend-zone = escribe "last row", "last 3 rows", "row 8", "rows 4-8", "rival back rows" o nombres de casillas
fault-no-cell = el tablero no tiene la casilla { $name }
mend-no-cell = `oddboard show FILE` muestra el tablero, una vez quitada esta línea
fault-no-rook = para enrocar, la fila del rey debe llegar sin cortes a una pieza { $letter } por ese lado
mend-no-rook = cambia la posición inicial, indica otra pieza como `rook`, o pon `castling = false` al principio del archivo
fault-castling-cells = las dos piezas no pueden llegar ahí
mend-castling-cells = indica dos casillas distintas de la fila del rey, dentro de sus zonas `to`, o pon `castling = false`
fault-initial-partner = una pieza que enroca no puede tener además movimientos con `i`
mend-initial-partner = quita esos movimientos, o enroca con otra pieza
fault-many-endings = un juego tiene como mucho { $most } finales
fault-ending-keys = las claves de este final no encajan con su suceso
mend-ending-keys = arrival necesita `zone`; `pieces` vale para arrival y extinction, `count` para check y repetition, y `reply` para arrival, check y extinction
fault-ends-at-once = este final ya se cumple al empezar
mend-ends-at-once = indica una zona en la que no empiece ninguna de esas piezas, o piezas que el bando tenga; cada bando cuenta las filas desde su lado
fault-needs-winner = un juego para tres debe decir quién gana
mend-needs-winner = añade `winner = "last-king"` o `winner = "first-mate"` bajo [end]
fault-stalemate-in-first-mate = donde gana el primer mate, el ahogado es tablas
mend-stalemate-in-first-mate = pon `stalemate-loses = false`
fault-needs-repetition = el jaque perpetuo se juzga cuando se repite una posición
mend-needs-repetition = añade `repetition = 4` bajo [end]
fault-endless = la partida podría no acabar nunca, pues { $why ->
        [drops] las piezas capturadas vuelven
        [pawns] un peón puede ir de lado o retroceder, lo que cuenta como progreso
       *[unlimited] nada limita su duración
    }
mend-endless = añade { $limits } bajo [end]
fault-starts-in-check = los reyes están en jaque al empezar
mend-starts-in-check = interpón una pieza, o separa los ejércitos
fault-over-at-start = la partida termina antes de su primera jugada
mend-over-at-start = añade una pieza además del rey, y sitio para mover
fault-diagram = estas no son las piezas de un diagrama
mend-diagram = escribe "white: Ke1 Ra1; black: Ke8", con una pieza por casilla y como mucho un rey por bando
fault-diagram-move = esa jugada no es legal en el diagrama
mend-diagram-move = escribe una jugada del primer bando, como `e2-e4`
fault-unknown-key = `{ $key }` no significa nada aquí
mend-unknown-key = usa { $keys }
mend-near-key = ¿querías decir `{ $key }`?
mend-top-key = pon esta línea antes de la primera [tabla]
fault-missing-key = falta `{ $key }`
mend-missing-key = añádelo, o herédalo de otro juego
mend-type = el texto va entre "comillas", pero no los números, true ni false
fault-toml = esto no es TOML: { $message }
mend-toml = escribe cada clave una vez, como `key = "text"`, con comillas rectas, triples si abarcan varias líneas
mend-backticks = quita las líneas de acentos graves, que solo marcan código en un mensaje
mend-hard-space = la línea tiene un espacio duro, así que vuelve a teclear sus espacios
mend-inherited = esto viene del juego heredado, así que vuelve a definirlo en tu archivo: { $mend }
fault-symbol = esto no es una casilla
mend-symbol = dibuja un cuadrado con `#`, un triángulo con `^` o `v`, un hexágono con `o`, y un hueco con un espacio
fault-no-cells = el contorno no tiene casillas
fault-mixed-shapes = el contorno tiene casillas de formas distintas
mend-mixed-shapes = usa solo `#`, solo `o`, o solo `^` y `v`
fault-wrong-way-up = este triángulo apunta al revés
mend-wrong-way-up = `^` y `v` se alternan en cada fila y columna, así que dale la vuelta o desplaza su fila un espacio
fault-overlap = este hexágono se solapa con otro
mend-overlap = deja un espacio entre los hexágonos de una línea, y desplaza cada línea uno respecto a la siguiente
fault-many-cells = el tablero tiene { $cells } casillas
mend-many-cells = dibuja como mucho { $most }
fault-too-wide = el tablero es demasiado ancho o largo
mend-too-wide = no pases de { $most } casillas en cada sentido
fault-in-parts = el tablero queda dividido en partes
mend-in-parts = únelas lado con lado, sin espacios entre las casillas de una fila
fault-lanes-on-squares = solo los triángulos se nombran por sus franjas
mend-lanes-on-squares = pon `names = "chess"` bajo [board]
fault-same-name = dos casillas se llamarían { $name }
fault-moves-length = los movimientos de una pieza ocupan de 1 a 100 caracteres
mend-moves-length = escríbelos como `WfF` en cuadrados, o `A L2` en triángulos
fault-square-atom = ningún movimiento en cuadrados tiene esta letra
fault-hexagon-atom = ningún movimiento en hexágonos tiene esta letra
mend-square-atom = usa K, Q, R, B, N, W, F, D, A, H, C, Z o G
fault-triangle-atom = ningún movimiento en triángulos tiene esta letra
mend-triangle-atom = usa A (altura), L (carril), S (mismo color), E (lado), C (vértice), N (caballo), I u O (su anillo interior o exterior)
fault-prefix = ningún prefijo tiene esta letra
mend-prefix = los movimientos son mayúsculas, y los prefijos son m, c, i, n, f, b, l, r, v, s y h
fault-unfinished = estos prefijos no preceden a ningún movimiento
mend-unfinished = añádeles una mayúscula, sin espacio en medio
fault-too-far = el movimiento no puede llegar tan lejos
mend-too-far = indica de 1 a { $most } pasos; un anillo en triángulos, o un salto con `n`, se da una sola vez
fault-no-direction = el movimiento no tiene ninguna dirección de ese tipo
mend-no-direction = quita un prefijo
fault-file-name = tu archivo

## What the writer of a sound game file is told of it

check-sound = { $game } es válido: { $seats } bandos, { $cells } { $tiling ->
        [triangles] triángulos
        [hexagons] hexágonos
       *[squares] cuadrados
    }. Tipos de pieza: { $kinds }. Jugadas al empezar: { $moves }.
check-worths = Por sus movimientos, las piezas valen más o menos estos peones: { $pieces }.
check-burdens = Ninguna pieza tiene valor, porque se gana perdiéndolas.
check-inherited = Heredado de { $parent }: { $keys }.
check-removed = Desactivado: { $keys }.
check-material = Con `insufficient-material`, son tablas cuando:
check-material-off = `insufficient-material` está desactivado, porque solo se sabe qué no puede ganar con las piezas, el tablero y los finales del ajedrez. Ponlo a `false` en [end].
check-absent = { CAPITAL(PIECE($piece, form: "the")) } ({ $letter }) nunca se usa: ni al empezar, ni en la mano, ni por promoción.
check-no-effect = `{ $key }` no tiene efecto, porque las demás reglas nunca dejan que se aplique.
check-no-art = No hay ninguna imagen llamada { $art }, así que { $letter } se dibuja como ficha. Las imágenes son { $names }.
check-played = Partidas del ordenador contra sí mismo, en el nivel { $level }: { $games }.
check-score = { $name }: { $score } ± { $margin } de los puntos. Victorias: { $wins }.
check-wins = { $name }, victorias: { $wins }.
check-too-few = Son muy pocas para juzgar: hacen falta al menos { $fewest } partidas.
check-favours = El juego favorece a { SIDE($side, form: "the") }, más de lo que explica el azar.
check-handicaps = El juego perjudica a { SIDE($side, form: "the") }, más de lo que explica el azar.
check-unsettled = Ningún bando destaca con claridad, pero tan pocas partidas pueden ocultar una ventaja real. Con más se vería.
check-even = Los bandos están más o menos igualados.
check-length = Duración: de { $shortest } a { $longest } jugadas por bando, normalmente { $median }.
check-endings = Finales: { $endings }.
check-idle = Piezas que nunca movieron en estas partidas: { $pieces }.
check-unfinished = Partidas abandonadas por largas: { $games }. Un `move-limit` menor en [end] acortaría el juego.
