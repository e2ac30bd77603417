## The rule pages. A page has room for 1,700 characters. The game files' own words are in games.ftl.

rules-start-title = El objetivo y el inicio
rules-start = **Da mate a { PIECE($king, form: "a") } rival**: ataca esa pieza sin dejarle escapatoria.

    { $sides } mueven una pieza por turno. Una pieza captura ocupando la casilla de una rival.
rules-piece-title = { CAPITAL(PIECE($piece, form: "the")) }
rules-piece = Mueve como muestra la imagen. Su letra es { $letter }, y su movimiento se escribe `{ $moves }`.
rules-double-step = Desde su casilla inicial puede dar dos pasos, sobre una casilla vacía.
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
rules-en-passant-title = La captura al paso
rules-en-passant = Un doble paso no burla a un peón rival. Si ese peón podía capturar en la casilla cruzada y esta sigue vacía, puede ir a ella y capturar al peón que pasó. { $seats ->
        [2] Solo vale en la jugada siguiente.
       *[other] Puede hacerlo cualquiera de los rivales, hasta que el dueño del peón vuelva a mover. Si dos peones cruzaron la misma casilla, se captura el último.
    }
rules-drops-title = Reintroducir piezas
rules-drops = La pieza que capturas pierde su promoción y pasa a tu **mano**. En vez de mover, puedes **reintroducir** una pieza de tu mano, sin promocionar, en una casilla vacía. Así puedes dar jaque o taparlo.
rules-drop-bans = No puedes reintroducir:
rules-ban-dead = una pieza donde nunca podría mover
rules-ban-zone = { PIECE($pawn, form: "a") } en las casillas que resalta la imagen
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
rules-end-lone-king = Cuando a alguien solo le queda { PIECE($king, form: "the") }, son tablas salvo que haya mate en **{ $rounds } rondas más**.
rules-end-lone-king-and-jester = Cuando a alguien solo le queda { PIECE($king, form: "the") }, con o sin { PIECE($jester, form: "a") }, son tablas salvo que haya mate en **{ $rounds } rondas más**.
rules-end-impasse = Cuando cada { PIECE($king) } está en su zona de promoción y quien tiene el turno no está en jaque, hay **impasse**. Cuenta tus piezas sin su promoción, también las de la mano: { $points }cualquier otra 1. Si solo un jugador tiene menos de { $needed }, pierde. Si no, son tablas.
rules-draws = También son tablas, sin reclamarlas, cuando:
rules-draw-material = junto a los reyes no queda nada, o un solo caballo, o solo alfiles del mismo color
rules-draw-bare-kings = a cada bando solo le queda { PIECE($king, form: "the") }
rules-draw-repetition = la misma posición se da por { $times }.ª vez, con el mismo turno y las mismas jugadas posibles
rules-draw-perpetual-check = { $repetition }, pero si solo un jugador ha dado jaque en cada jugada desde la primera vez, pierde
rules-draw-no-progress = cada jugador que sigue en juego ha hecho { $moves } jugadas sin capturar ni mover { PIECE($pawn, form: "a") }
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
exercise-halfway = Bien. Una jugada más.
exercise-wrong = No del todo. { $why }

## /help, which with every game's title and summary must fit in 2,000 characters

help-welcome = ### Te doy la bienvenida a Oddboard
    Alojo juegos de mesa sin otro hogar. Juega en minutos o en semanas: dibujo cada jugada y aviso a quien le toca.
help-start = **¿Primera vez? Empieza por { $game }**, o toca un juego abajo. No necesitas saber las reglas: **Mover** muestra lo que es legal.
help-group = { $group ->
        [0] En casillas de colores, fáciles
        [1] En triángulos, para dos
        [2] Para tres
       *[3] En cuadrados, con rey
    }
help-game = { $game }: { $summary }
help-own = De este servidor
help-more = y más, abajo
help-commands = -# **Jugar** `/play` `/move` `/board` `/legal` `/hint` `/draw` `/undo` `/resign`
    -# **Buscar** `/games` `/tournament` `/puzzle` `/rules`
    -# **Repasar** `/study` `/history` `/replay` `/export` `/leaderboard` `/profile`
    -# **Tú** `/settings` `/vacation` `/my-data` `/forget-me` · **Moderación** `/admin`

## A game's own page

about-game = Para { $players } jugadores: { $summary }. El ordenador empieza suave.
button-about-practise = Contra el ordenador
button-about-seek = Buscar rival
button-about-rules = Reglas
button-about-puzzle = Problema
button-about-back = Volver
