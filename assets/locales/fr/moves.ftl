## Words that are read in a typed move, joined by commas. English is always read too.

typed-links = vers, en, à, prend, sur
typed-to = vers
typed-castle-short = petit roque
typed-castle-long = grand roque
typed-castle = roque, roquer
typed-keep = garder
typed-turn = tourner

## A move in words. The clauses after the first are joined to it by commas.

move-keep = Garder le plateau tel quel
move-turn = Retourner le plateau
move-pass = Passer
move-place = Poser un pion en { $to }
move-drop = Parachuter { PIECE($piece, form: "a") } en { $to }
move-camp = Le pion { $from } entre dans un camp
move-castle-short = Petit roque, roi en { $to }
move-castle-long = Grand roque, roi en { $to }
move-piece = { CAPITAL(PIECE($piece)) } { $from } vers { $to }
move-bare-piece = { CAPITAL(PIECE($piece)) }
move-taking = prend { PIECE($piece, form: "a") }
move-taking-en-passant = prend { PIECE($piece, form: "a") } en passant
move-becoming = devient { PIECE($piece) }
move-not-promoting = sans promotion
move-with-check = avec échec
move-with-mate = et mat
move-putting-out = élimine { SIDE($side, form: "the") }

## How a game ended: a headline, and the reason after it.

outcome-win = Victoire { SIDE($side, form: "of") }
outcome-draw = Partie nulle
outcome-reason = { $reason ->
        [shared] entre les deux premiers
        [checkmate] par échec et mat
        [stalemate] par pat
        [bare-kings] faute d’autres pièces que les rois
        [insufficient-material] par manque de matériel
        [repetition] par répétition
        [no-progress] après trop de coups sans progrès
        [lone-king] au terme des tours laissés au roi seul
        [perpetual-check] pour échec perpétuel de l’adversaire
        [impasse] par impasse
        [move-limit] à la limite de coups
        [arrival] en atteignant le but
        [checks] au nombre d’échecs
        [extinction] par la prise de la dernière pièce décisive
        [giveaway] par la perte de la dernière pièce décisive
        [camps] en occupant les deux camps
        [too-few] en ne laissant qu’un pion à l’adversaire
        [line] par trois pions alignés
        [all-placed] une fois les seize pions posés
        [cornered] en posant le dernier pion
        [resignation] par abandon
        [agreement] par accord mutuel
        [timeout] au temps
        [abandonment] par forfait
        [adjudication] sur décision de la modération
        [timeout-against-bare-king] au temps, sans matériel pour mater
       *[recorded] d’après la notation
    }

## The board in words

words-move = { SIDE($side) } : { $words }.
words-to-move = Trait { SIDE($side, form: "to") }.
words-in-check = Trait { SIDE($side, form: "to") }, en échec.
words-army = { SIDE($side) } : { $count } { $count ->
        [one] pièce
       *[other] pièces
    } sur le plateau.
words-in-hand = { PIECE($piece) } en main : { $count }
words-in-camp = { $count } au camp
words-on-colour = { $cell }, sur { COLOUR($colour) }
words-no-such-cell = Ce plateau n’a pas de case de ce nom. Écris-en une comme { $example }.
words-occupied = { $cell } : { PIECE($piece) } { SIDE($side, form: "of") }.
words-empty = { $cell } : vide.
words-can-go = Cette pièce peut aller en { $cells }.
words-can-come = Coups { SIDE($side, form: "of") } vers cette case : depuis { $cells }.

## Why a text is not one move

misread-example = Écris un coup comme { $example }.
misread-too-long = C’est trop long pour un coup : la limite est de { $most } caractères.
misread-game-over = La partie est terminée.
misread-not-a-move = Ce n’est pas un coup.
misread-ambiguous = Cela correspond à plusieurs coups. Joue { $choices }.
misread-whether-to-promote = Faut-il promouvoir { PIECE($piece, form: "the") } ? Joue { $choices }.
misread-which-promotion = Que doit devenir { PIECE($piece, form: "the") } ? Joue { $choices }.
misread-move-for-piece = { $text } pour { PIECE($piece, form: "the") }
misread-foreign-letter = Dans d’autres langues, { $letter } désigne { PIECE($piece, form: "the") }, qui s’écrit { $own } ici. Joue { $choices }.
misread-no-such-cell = Il n’y a pas de case { $name } sur ce plateau.
misread-incomplete-cell = Ici, une case a trois coordonnées : { $name } peut être { $cells }.
misread-no-destination = { CAPITAL(PIECE($piece, form: "your")) } est en { $cell }. Indique aussi sa case d’arrivée.
misread-wrong-piece = La pièce en { $cell } est { PIECE($piece, form: "your") }.
misread-unreachable = Tu n’as auc{ PIECE($piece, form: "a") } qui puisse aller en { $to }.
misread-name-the-piece = Pour jouer une autre pièce, nomme-la ou donne sa case.
misread-cannot-pass = On ne peut pas passer son tour ici.
misread-not-a-promotion = Ce coup n’est pas une promotion.
misread-wrong-promotion = { CAPITAL(PIECE($piece, form: "a")) } ne peut pas devenir { PIECE($named) }. Choisis { $choices }.

## Which rule a move breaks

illegal-no-piece = Il n’y a pas de pièce en { $from }.
illegal-not-yours = { CAPITAL(PIECE($piece, form: "the")) } en { $from } n’est pas à toi : tu joues { SIDE($side, form: "the") }.
illegal-does-not-move-so = { CAPITAL(PIECE($piece, form: "a")) } ne se déplace pas ainsi : impossible d’aller de { $from } à { $to }.
illegal-pawns-are-placed = Ici, les pions se posent et ne bougent pas : donne une seule case.
illegal-no-castling = Il n’y a pas de roque dans ce jeu ({ $game }).
illegal-no-such-move = Ce coup n’existe pas dans ce jeu ({ $game }).
illegal-own-piece = Une de tes pièces est en { $to }.
illegal-castling-blocked = La voie est bloquée : une pièce se trouve entre le roi et la tour.
illegal-blocked = La voie de { $from } à { $to } est bloquée.
illegal-king-not-captured = On ne prend jamais { PIECE($king, form: "a") }.
illegal-still-in-check = Tu es en échec, et { PIECE($king, form: "your") } le resterait.
illegal-king-attacked = { CAPITAL(PIECE($king, form: "your")) } serait en échec.
illegal-exposes-king = Cela permettrait { SIDE($side, form: "to") } d’attaquer le roi { SIDE($third, form: "of") }, qui ne pourrait pas répondre à temps.
illegal-nothing-to-capture = { CAPITAL(PIECE($piece, form: "a")) } ne se déplace ainsi que pour prendre, et { $to } est vide.
illegal-cannot-capture-so = { CAPITAL(PIECE($piece, form: "a")) } ne se déplace ainsi que vers une case vide.
illegal-pawn-has-moved = { CAPITAL(PIECE($pawn, form: "a")) } ne peut avancer de deux cases qu’à son premier coup.
illegal-has-moved = { CAPITAL(PIECE($piece, form: "a")) } ne se déplace ainsi qu’à son premier coup.
illegal-not-from-there = { CAPITAL(PIECE($piece, form: "a")) } ne se déplace ainsi que depuis certaines cases, et { $from } n’en est pas.
illegal-not-to-there = { CAPITAL(PIECE($piece, form: "a")) } ne se déplace ainsi que vers certaines cases, et { $to } n’en est pas.
illegal-must-capture = Dans ce jeu, tu dois prendre quand tu le peux, par exemple avec { $capture }.
illegal-gives-check = Ce coup donnerait échec, ce que ce jeu interdit.
illegal-jester-captures-nothing = Un bouffon ne prend rien : il va sur une case vide.
illegal-jester-needs-two = Il faut deux attaquants pour un bouffon : on ne le prend que si ses deux adversaires l’attaquent.
illegal-king-takes-jester = Un roi ne peut pas prendre un bouffon, car la pièce qui prend quitte aussi le plateau.
illegal-castling-right-lost = Tu ne peux pas roquer de ce côté : le roi ou cette tour a déjà bougé.
illegal-castling-through-attack = Le roi ne peut pas roquer depuis, à travers ou vers une case attaquée.
illegal-choose-side-first = Les Noirs choisissent d’abord un côté : joue « garder », ou « tourner » pour retourner le plateau.
illegal-side-chosen = Les côtés sont choisis. Déplace un pion.
illegal-first-move-capture = On ne prend pas à son premier coup.
illegal-unmoved-pawn-capture = Un pion ne prend pas à son premier coup.
illegal-not-by-colour = Le pion en { $from } est sur du { COLOUR($colour) } : il se déplace comme { PIECE($piece, form: "a") } et n’atteint pas { $to }.
illegal-stops-at = Depuis { $from }, un pion ne dépasse pas la première case { COLOUR($colour, form: "feminine") } sur son chemin.
illegal-not-on-far-row = Un pion n’entre dans un camp que depuis la dernière rangée.
illegal-not-in-hand = Tu n’as auc{ PIECE($piece, form: "a") } en main.
illegal-dead-drop = { CAPITAL(PIECE($piece, form: "a")) } en { $to } ne pourrait plus bouger : ce parachutage est interdit.
illegal-no-drop-there = Dans ce jeu, on ne parachute pas { PIECE($piece, form: "a") } en { $to }.
illegal-second-pawn-on-file = Tu as déjà { PIECE($pawn, form: "a") } sans promotion sur la colonne de { $to }.
illegal-pawn-drop-mate = On peut parachuter { PIECE($pawn, form: "a") } avec échec, mais pas avec mat.
illegal-drop-on-piece = On parachute sur une case vide, et { $to } est occupée.
illegal-occupied = Il y a déjà un pion en { $to }.
illegal-leaves-no-reply = Un pion en { $to } n’atteindrait aucune case vide, et tu dois en laisser une.

## Why a layout, a FEN or a saved game cannot be used. Each is a clause, with no capital and no full stop.

layout-not-wanted = ce jeu n’a pas de disposition : seuls Katarenga, Troika et Cornered en ont une
layout-needed = ce jeu demande une disposition
layout-shape = la disposition de ce jeu compte { $size } rangées de { $size } lettres, depuis le haut et séparées par /, avec B pour bleu, G pour vert, R pour rouge et Y pour jaune
layout-letter = { $letter } n’est pas une couleur dans la disposition : utilise B, G, R et Y
fen-piece = { $letter } dans la FEN n’est pas une pièce de ce jeu
fen-fields = les champs de la FEN ne sont pas ceux de ce jeu : une étude, ou `oddboard show GAME --json`, en donne un modèle
fen-shape = une FEN donne chaque rangée depuis le haut, séparées par /, avec une pièce ou un vide pour chaque case
fen-turn = dans une FEN, le trait est w ou b, ou à trois le numéro d’un camp encore en jeu
fen-castling = dans une FEN, le roque s’écrit - ou avec des lettres de KQkq
fen-chess960 = les droits de roque sont ceux du Chess960 : ouvre la position dans le jeu chess960, ou mets - à leur place
fen-en-passant = aucun pion ne peut avoir franchi à l’instant la case de prise en passant de la FEN
fen-count = les compteurs d’une FEN doivent être des entiers inférieurs à 65536
fen-kings = chaque camp qui commence avec un roi doit en avoir exactement un, et les autres aucun
fen-pawn = un pion se trouve sur la première ou la dernière rangée, ou à un autre endroit impossible
fen-check = le camp qui vient de jouer est en échec
fen-pawns = aucune partie ne mène à ces pions : vérifie leur nombre, et à qui est le trait
fen-hand = une main contient une pièce impossible, ou trop de pièces
fen-layout = la FEN de ce jeu commence par sa disposition : des rangées de B, G, R et Y, séparées par /
pgn-too-large = le fichier dépasse { $mebibytes } Mio
pgn-too-many-tags = la partie a plus de { $most } balises
pgn-too-many-moves = la partie a plus de { $most } coups
pgn-too-many-legal-moves = une position a plus de { $most } coups légaux
pgn-empty = le fichier ne contient aucune partie
pgn-no-such-game = le fichier ne contient que { $count } { $count ->
        [one] partie
       *[other] parties
    }
pgn-not-appendable = ce n’est pas du PGN, ou il se termine dans un commentaire ; choisis un autre fichier
pgn-not-utf8 = il n’est pas en UTF-8, et le réécrire pourrait en changer le reste ; enregistre-le en UTF-8 ou choisis un autre fichier
pgn-tag = ligne { $line } : un en-tête s’écrit [Nom "valeur"]
pgn-unclosed-comment = ligne { $line } : un commentaire n’est jamais refermé
pgn-unclosed-variation = ligne { $line } : une variante n’est jamais refermée
pgn-variant = le jeu { $name } n’est pas proposé ici ; `oddboard games` les énumère
pgn-revision = la partie suit la révision { $revision } de ses règles, que cette version ne connaît pas
pgn-game-file = les règles qu’elle contient sont endommagées : { $fault }
pgn-move = coup { $round }, { $text } { SIDE($side, form: "of") } : { $why }
pgn-numbers = l’en-tête { $tag } demande un nombre par camp, dans l’ordre du jeu
