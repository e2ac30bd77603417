## What is written on a picture of a board. Room is short: a long text is drawn smaller, and then cut.

picture-to-move = Trait { SIDE($side, form: "to") }
picture-to-choose = { CAPITAL(SIDE($side, form: "to")) } de choisir
picture-in-check = Échec { SIDE($side, form: "to") }
picture-choice = Garder le plateau ou le tourner
picture-round = Coup { $round }
picture-round-after = Coup { $round }, après { $last }
picture-hint = Indice : { $advice }
picture-move-keep = le maintien du plateau
picture-move-turn = la rotation du plateau
picture-move-pass = un tour passé
picture-move-castle = le roque { $sign }
picture-move-place = un pion en { $to }
picture-move-drop = parachutage { PIECE($piece, form: "of-the") } en { $to }
picture-move-camp = pion { $from } au camp
picture-move-quiet = { PIECE($piece) } { $from } en { $to }
picture-move-capture = { PIECE($piece) } { $from } prend { $to }
picture-out = Hors jeu
picture-checks-left = encore { $count } { $count ->
        [one] échec
       *[other] échecs
    }
picture-winner = Victoire
picture-draw = Nulle
picture-second = 2e
picture-third = 3e
picture-hand = En main
picture-key-colour = en { PIECE($piece) }
picture-key-quiet = se déplace
picture-key-capture = prend
picture-key-either = se déplace ou prend
picture-keep = Garder
picture-keep-detail = tel quel
picture-turn = Tourner
picture-turn-detail = d’un demi-tour

## The same picture in words. These are joined by full stops, and so have none.

alt-clock = Il reste { $time } { SIDE($side, form: "to") }
alt-star = Une étoile marque { $cell }
alt-check = Le roi en { $cell } est en échec
alt-line = Alignement gagnant : { $cells }
alt-drop = Parachutage { PIECE($piece, form: "of-the") } en { $to }
alt-arrow = Une flèche va de { $from } à { $to }
alt-circle = Un cercle sur { $cell }
alt-camp = un camp
alt-army = { SIDE($side) } : { $pieces }
alt-pieces = { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, form: "many") }
    } { $cells }
alt-promoted-pieces = { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, form: "many") }
    } (ex-{ PIECE($was) }) { $cells }
alt-inherited-pawns = { $count ->
        [one] pion hérité
       *[other] pions hérités
    } { $cells }
alt-hand = Main { SIDE($side, form: "of") } : { $pieces }
alt-empty-hand = La main { SIDE($side, form: "of") } est vide
alt-held = { $count } { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, form: "many") }
    }
alt-colours = Couleurs depuis la colonne a : { $rows }
alt-row = rangée { $row } { $colours }
alt-colour = { COLOUR($colour) }
alt-reaches = Coups : { $reaches }
alt-reach = de { $from } vers { $cells }
alt-drops = Parachutages en { $cells }
alt-movable = Pièces qui peuvent jouer : { $cells }
alt-quiet = Va vers { $cells }
alt-capture = Prend en { $cells }
alt-either = Va ou prend en { $cells }

## A player's ratings over time

chart-alt = Classements du { $first } au { $last }. { $games }
chart-alt-game = { $game } : { $first } au début, { $best } au mieux, { $now } à présent.
chart-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }

## Each side's chances over a game

chances-player = { SIDE($side) } : { $name }
chances-accuracy = précision { $percent }
chances-alt = Un graphique des chances de chaque camp ({ $sides }) au fil de la partie.
chances-alt-move = Coup { $round } : { $shares }.

## A tournament's crosstable. Its words must hold sixteen rows in 1,024 characters.

crosstable-columns = { $columns ->
        [rounds] Ronde
        [rivals] Contre
       *[games] Partie
    }
crosstable-total = Total
crosstable-bye = exempt
crosstable-alt = Grille.
crosstable-alt-row = { $number }. { $name }, total { $points }
crosstable-alt-withdrew = { $row }, forfait
crosstable-alt-result = { $columns ->
        [rounds] ronde
        [rivals] contre
       *[games] partie
    } { $number } : { $points }
crosstable-alt-bye = { $result } par exemption
crosstable-alt-rivals = { $result } contre { $rivals }
