## What is written on a picture of a board. Room is short: a long text is drawn smaller, and then cut.

picture-to-move = { SIDE($side) } am Zug
picture-to-choose = { SIDE($side) } wählt
picture-in-check = { SIDE($side) } steht im Schach
picture-choice = Das Brett behalten oder drehen
picture-round = Zug { $round }
picture-round-after = Zug { $round }, zuletzt { $last }
picture-hint = Tipp: { $advice }
picture-move-keep = Brett behalten
picture-move-turn = Brett drehen
picture-move-pass = Passen
picture-move-castle = Rochade { $sign }
picture-move-place = ein Bauer auf { $to }
picture-move-drop = { PIECE($piece) } auf { $to } eingesetzt
picture-move-camp = Bauer { $from } ins Lager
picture-move-quiet = { PIECE($piece) } { $from } nach { $to }
picture-move-capture = { PIECE($piece) } { $from } schlägt { $to }
picture-out = Raus
picture-checks-left = noch { $count }-mal Schach
picture-winner = Sieg
picture-draw = Remis
picture-second = Platz 2
picture-third = Platz 3
picture-hand = Hand
picture-key-colour = wie { PIECE($piece) }
picture-key-quiet = zieht
picture-key-capture = schlägt
picture-key-either = zieht oder schlägt
picture-keep = Behalten
picture-keep-detail = wie es liegt
picture-turn = Drehen
picture-turn-detail = um 180 Grad

## The same picture in words. These are joined by full stops, and so have none.

alt-clock = { SIDE($side) } hat noch { $time }
alt-star = Ein Stern markiert { $cell }
alt-check = Der König auf { $cell } steht im Schach
alt-line = Gewinnreihe: { $cells }
alt-drop = { CAPITAL(PIECE($piece, form: "the")) } wird auf { $to } eingesetzt
alt-arrow = Ein Pfeil führt von { $from } zum Ziel { $to }
alt-circle = Ein Kreis auf { $cell }
alt-camp = Lager
alt-army = { SIDE($side) }: { $pieces }
alt-pieces = { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, form: "many") }
    } { $cells }
alt-promoted-pieces = { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, form: "many") }
    } (vorher { PIECE($was) }) { $cells }
alt-inherited-pawns = { $count ->
        [one] geerbter Bauer
       *[other] geerbte Bauern
    } { $cells }
alt-hand = { SIDE($side) } hat in der Hand: { $pieces }
alt-empty-hand = { SIDE($side) } hat nichts in der Hand
alt-held = { $count } { $count ->
        [one] { PIECE($piece, form: "object") }
       *[other] { PIECE($piece, form: "many") }
    }
alt-colours = Farben ab der a-Linie: { $rows }
alt-row = Reihe { $row } { $colours }
alt-colour = { COLOUR($colour, form: "stem") }
alt-reaches = Züge: { $reaches }
alt-reach = von { $from } nach { $cells }
alt-drops = Einsetzen auf { $cells }
alt-movable = Figuren, die ziehen können: { $cells }
alt-quiet = Zieht nach { $cells }
alt-capture = Schlägt auf { $cells }
alt-either = Zieht oder schlägt auf { $cells }

## A player's ratings over time

chart-alt = Wertungen vom { $first } bis zum { $last }. { $games }
chart-alt-game = { $game }: anfangs { $first }, Bestwert { $best }, jetzt { $now }.
chart-date = { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }

## Each side's chances over a game

chances-player = { SIDE($side) }: { $name }
chances-accuracy = { $percent } Genauigkeit
chances-alt = Ein Diagramm der Chancen von { $sides } im Lauf der Partie.
chances-alt-move = Zug { $round }: { $shares }.

## A tournament's crosstable. Its words must hold sixteen rows in 1,024 characters.

crosstable-columns = { $columns ->
        [rounds] Runde
        [rivals] Gegen
       *[games] Partie
    }
crosstable-total = Pkt.
crosstable-bye = frei
crosstable-alt = Kreuztabelle.
crosstable-alt-row = { $number }. { $name }, Summe { $points }
crosstable-alt-withdrew = { $row }, Rückzug
crosstable-alt-result = { $columns ->
        [rounds] Runde
        [rivals] gegen
       *[games] Partie
    } { $number }: { $points }
crosstable-alt-bye = { $result } für ein Freilos
crosstable-alt-rivals = { $result } gegen { $rivals }
