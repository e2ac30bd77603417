## What is written on a picture of a board. Room is short: a long text is drawn smaller, and then cut.

picture-to-move = Turno de { SIDE($side, form: "the") }
picture-to-choose = { SIDE($side, form: "gender") ->
        [plural] Eligen
       *[other] Elige
    } { SIDE($side, form: "the") }
picture-in-check = Jaque a { SIDE($side, form: "the") }
picture-choice = Mantener el tablero o girarlo
picture-round = Jugada { $round }
picture-round-after = Jugada { $round }, tras { $last }
picture-hint = Pista: { $advice }
picture-move-keep = mantener el tablero
picture-move-turn = girar el tablero
picture-move-pass = pasar
picture-move-castle = el enroque { $sign }
picture-move-place = un peón en { $to }
picture-move-drop = reintroducir { PIECE($piece) } en { $to }
picture-move-camp = peón { $from } al campamento
picture-move-quiet = { PIECE($piece) } { $from } a { $to }
picture-move-capture = { PIECE($piece) } { $from } por { $to }
picture-out = Fuera
picture-checks-left = { $count ->
        [one] falta 1 jaque
       *[other] faltan { $count } jaques
    }
picture-winner = Victoria
picture-draw = Tablas
picture-second = 2.º
picture-third = 3.º
picture-hand = En mano
picture-key-colour = como { PIECE($piece) }
picture-key-quiet = mueve
picture-key-capture = captura
picture-key-either = mueve o captura
picture-keep = Mantener
picture-keep-detail = como está
picture-turn = Girar
picture-turn-detail = media vuelta

## The same picture in words. These are joined by full stops, and so have none.

alt-clock = Tiempo de { SIDE($side, form: "the") }: { $time }
alt-star = Una estrella marca { $cell }
alt-check = El rey de { $cell } está en jaque
alt-line = Línea ganadora: { $cells }
alt-drop = Se reintroduce { PIECE($piece, form: "the") } en { $to }
alt-arrow = Una flecha va de { $from } a { $to }
alt-circle = Un círculo en { $cell }
alt-camp = un campamento
alt-army = { SIDE($side) }: { $pieces }
alt-pieces = { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, form: "many") }
    } { $cells }
alt-promoted-pieces = { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, form: "many") }
    } (antes { PIECE($was) }) { $cells }
alt-inherited-pawns = { $count ->
        [one] peón heredado
       *[other] peones heredados
    } { $cells }
alt-hand = Mano de { SIDE($side, form: "the") }: { $pieces }
alt-empty-hand = La mano de { SIDE($side, form: "the") } está vacía
alt-held = { $count } { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, form: "many") }
    }
alt-colours = Colores desde la columna a: { $rows }
alt-row = fila { $row } { $colours }
alt-colour = { COLOUR($colour) }
alt-reaches = Jugadas: { $reaches }
alt-reach = de { $from } a { $cells }
alt-drops = Reintroducciones en { $cells }
alt-movable = Piezas que pueden mover: { $cells }
alt-quiet = Mueve a { $cells }
alt-capture = Captura en { $cells }
alt-either = Mueve o captura en { $cells }

## A player's ratings over time

chart-alt = Puntuaciones del { $first } al { $last }. { $games }
chart-alt-game = { $game }: inicial { $first }, máxima { $best }, actual { $now }.
chart-date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }

## Each side's chances over a game

chances-player = { SIDE($side) }: { $name }
chances-accuracy = precisión { $percent }
chances-alt = Un gráfico de las opciones de cada bando ({ $sides }) a lo largo de la partida.
chances-alt-move = Jugada { $round }: { $shares }.

## A tournament's crosstable. Its words must hold sixteen rows in 1,024 characters.

crosstable-columns = { $columns ->
        [rounds] Ronda
        [rivals] Contra
       *[games] Partida
    }
crosstable-total = Total
crosstable-bye = libre
crosstable-alt = Cuadro.
crosstable-alt-row = { $number }. { $name }, total { $points }
crosstable-alt-withdrew = { $row }, baja
crosstable-alt-result = { $columns ->
        [rounds] ronda
        [rivals] contra
       *[games] partida
    } { $number }: { $points }
crosstable-alt-bye = { $result } por descanso
crosstable-alt-rivals = { $result } contra { $rivals }
