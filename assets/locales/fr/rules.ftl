## The rule pages. A page has room for 1,700 characters. The game files' own words are in games.ftl.

rules-start-title = Le but et le départ
rules-start-mate = **Mate { PIECE($king, form: "a") } adverse** : attaque cette pièce sans lui laisser d’issue.
rules-start-turns = { $sides } jouent une pièce à tour de rôle. Une pièce en prend une autre en allant sur sa case.
rules-must-capture = **Si tu peux prendre, tu dois prendre.** Entre plusieurs prises, tu choisis.
rules-no-checks = **Aucun coup ne peut donner échec.**
rules-shuffle = La position de départ est **tirée au sort** à chaque partie, de la même façon pour chaque camp. L’image en montre une.
rules-shuffle-colours = Les { PIECE($piece, form: "many") } d’un camp sont sur des couleurs différentes.
rules-shuffle-order = Ces pièces gardent leur ordre : { $pieces }.
rules-author = Par { $author }.
rules-for-seats = Côté { $sides } : { $rule }
rules-piece-title = { CAPITAL(PIECE($piece, form: "the")) }
rules-piece = Se déplace comme sur l’image. Sa lettre est { $letter }, et sa marche s’écrit `{ $moves }`.
rules-double-step = De sa case de départ, un double pas est permis par-dessus une case vide.
rules-extra = Il y a aussi `{ $moves }`.
rules-extra-double-step = Un double pas par-dessus une case vide est aussi permis.
rules-only-from = Cela ne vaut que depuis { $cells }.
rules-only-to = Cela ne mène qu’en { $cells }.
rules-whose-cells = Ce sont les cases { SIDE($side, form: "of") }, et chaque adversaire a les siennes.
rules-confined = Cette pièce ne peut aller qu’en { $cells }.
rules-initial-moves = Les coups marqués `i` ne sont permis qu’à son premier coup.
rules-lame = Un saut marqué `n` est bloqué par une pièce sur son chemin, qui va d’abord tout droit, puis en diagonale.
rules-ordinary-king = Ici, c’est une pièce comme une autre : il n’y a pas d’échec, et elle peut être prise.
rules-promotion-title = La promotion
rules-optional-promotion-title = La promotion
rules-must-promote = Une pièce doit être promue quand son coup { $when ->
        [leaving] commence ou finit
       *[arriving] finit
    } dans la zone.
rules-may-promote = Une pièce peut être promue quand son coup { $when ->
        [leaving] commence ou finit
       *[arriving] finit
    } dans la zone. Elle le doit si elle ne pouvait plus jamais bouger.
rules-becomes = { CAPITAL(PIECE($piece, form: "the")) } devient { PIECE($choice) }.
rules-becomes-one-of = { CAPITAL(PIECE($piece, form: "the")) } devient { $choices }.
rules-promotion-zone = L’image éclaire la zone de promotion { SIDE($side, form: "of") }.
rules-castling-title = Le roque
rules-castling-distances = { CAPITAL(PIECE($king, form: "the")) } suit sa rangée, comme sur l’image.
rules-castling = { CAPITAL(PIECE($king, form: "the")) } et { PIECE($rook, form: "a") } bougent en même temps. { $distances } { CAPITAL(PIECE($rook, form: "the")) } va sur la dernière case que { PIECE($king, form: "the") } a traversée.

    Tu ne peux roquer que si :
    - aucune des deux pièces n’a bougé ;
    - rien ne les sépare sur la rangée ;
    - { PIECE($king, form: "the") } n’est en échec ni au départ, ni en chemin, ni à l’arrivée.
rules-castling-ways = { CAPITAL(PIECE($king, form: "the")) } et une autre pièce bougent en même temps. D’où qu’elles partent, voici où elles arrivent.
rules-castling-way = `{ $sign }` met { PIECE($king, form: "the") } en { $to } et { PIECE($rook, form: "the") } en { $rook_to }.
rules-castling-conditions = Tu ne peux roquer que si :
rules-castling-unmoved = aucune des deux pièces n’a bougé
rules-castling-clear = rien d’autre n’occupe leurs chemins ni leurs cases d’arrivée
rules-castling-safe = { PIECE($king, form: "the") } n’est en échec ni au départ, ni en chemin, ni à l’arrivée
rules-en-passant-title = La prise en passant
rules-en-passant = Un double pas n’échappe pas à un pion adverse. Si ce pion pouvait prendre sur la case traversée et qu’elle est encore vide, il peut y aller et prendre le pion qui est passé. { $seats ->
        [2] Ce droit ne dure qu’un coup.
       *[other] Chaque adversaire le peut, jusqu’à ce que le camp du pion rejoue. Si deux pions ont traversé la même case, c’est le dernier qui est pris.
    }
rules-en-passant-from = Cela ne vaut que pour un double pas depuis { $cells }, vu du côté { SIDE($side, form: "of") }.
rules-drops-title = Les parachutages
rules-drops = Une pièce que tu prends perd sa promotion et rejoint ta **main**. Au lieu de jouer un coup, tu peux **parachuter** une pièce de ta main, non promue, sur une case vide. Un parachutage peut donner échec ou en parer un.
rules-drops-once = Au lieu de jouer un coup, tu peux **parachuter** une pièce de ta **main** sur une case vide. Un parachutage peut donner échec ou en parer un. Les pièces prises ne reviennent pas.
rules-first-hand = Tu commences avec { $pieces } en main.
rules-drop-bans = Tu ne peux pas parachuter :
rules-ban-dead = une pièce là où elle ne pourrait jamais bouger
rules-ban-zone = { PIECE($pawn, form: "a") } sur les cases éclairées de l’image
rules-ban-zone-of = { $pieces } sur les cases éclairées de l’image
rules-ban-cells = { PIECE($piece, form: "a") } en { $cells }, vu du côté { SIDE($side, form: "of") }
rules-ban-file = { PIECE($pawn, form: "a") } sur une colonne où tu as déjà { PIECE($pawn, form: "a") } sans promotion
rules-ban-mate = { PIECE($pawn, form: "a") } pour faire mat
rules-point = { $point } ;
rules-rulings-title = Précisions
rules-rulings = Là où les règles publiées se taisent ou divergent, voici l’usage ici.

## How a game with kings ends

rules-end-title = La fin de la partie
rules-end-first-mate = Un mat vaut **2** points si le joueur maté joue juste après le vainqueur, **3** si c’est l’autre, et **10** si les deux sont mat. Chaque perdant marque −1. Une nulle donne 1 à chacun.

    Si personne n’est mat et que le joueur au trait n’a aucun coup légal, c’est **pat** : la partie est nulle.
rules-end-safety = Tu ne peux jamais jouer un coup qui laisse { PIECE($king, form: "your") } en échec.
rules-end-last-king-stalemate-loses = Quand il ne reste que deux joueurs, celui qui n’a aucun coup légal perd, par **mat** comme par **pat**.
rules-end-last-king = Le premier joueur **maté** est éliminé, et le second perd. Si tu n’as aucun coup légal sans être en échec, c’est **pat** : la partie est nulle.
rules-end-duel-stalemate-loses = Si tu n’as aucun coup légal, tu perds, par **mat** comme par **pat**.
rules-end-duel = Si tu n’as aucun coup légal alors que { PIECE($king, form: "your") } est en échec, c’est **mat** et tu perds. Si tu n’en as aucun sans être en échec, c’est **pat** : la partie est nulle.
rules-end-first-loser = Le premier à perdre est éliminé, et un adversaire reprend son armée.
rules-fate = { $fate ->
        [win] Tu **gagnes**
        [draw] La partie est **nulle**
       *[loss] Tu **perds**
    } quand { $event }.
rules-event-mate = tu es mat
rules-event-stalemate = tu n’as aucun coup légal sans être en échec
rules-event-no-move = tu n’as aucun coup légal
rules-event-arrival = une de tes pièces ({ $pieces }) atteint { $cells }
rules-event-any-arrival = une de tes pièces atteint { $cells }
rules-event-checks = tu as donné échec { $count } fois
rules-event-extinction = il ne te reste aucune de ces pièces : { $pieces }
rules-event-no-pieces = il ne te reste aucune pièce
rules-event-repetition = ton coup amène la même position pour la { $times }e fois
rules-own-reply = Mais si ton coup suivant en fait autant à l’adversaire, la partie est nulle.
rules-rivals-reply = Mais un adversaire qui atteint son propre but au coup suivant obtient la nulle.
rules-end-lone-king = Dès qu’un joueur n’a plus que { PIECE($king, form: "the") }, la partie est nulle à moins d’un mat dans les **{ $rounds } tours suivants**.
rules-end-lone-king-and-jester = Dès qu’un joueur n’a plus que { PIECE($king, form: "the") }, avec ou sans { PIECE($jester) }, la partie est nulle à moins d’un mat dans les **{ $rounds } tours suivants**.
rules-end-impasse = Quand chaque { PIECE($king) } est dans sa zone de promotion et que le joueur au trait n’est pas en échec, c’est une **impasse**. Compte tes pièces sans leur promotion, y compris celles en main : { $points }toute autre 1. Si un seul joueur a moins de { $needed }, il perd. Sinon, la partie est nulle.
rules-draws = La partie est aussi nulle, sans réclamation, quand :
rules-draw-bare-kings = il ne reste à chaque camp que { PIECE($king, form: "the") }
rules-draw-one-knight = il ne reste en plus, en tout, qu’{ PIECE($piece, form: "a") }
rules-draw-like-bishops = il ne reste en plus que des { PIECE($piece, form: "many") } de même couleur
rules-draw-apart = aucune pièce ne peut plus rencontrer celle d’un adversaire, comme des fous de couleurs opposées
rules-draw-repetition = la même position apparaît pour la { $times }e fois, avec le même joueur au trait et les mêmes coups possibles
rules-draw-perpetual-check = { $repetition }, mais si un seul joueur a donné échec à chaque coup depuis la première fois, il perd
rules-draw-no-progress = chaque joueur encore en jeu a joué { $moves } coups sans prendre ni bouger { PIECE($pawn, form: "a") }
rules-draw-no-capture = chaque joueur encore en jeu a joué { $moves } coups sans prendre
rules-draw-move-limit = chaque joueur encore en jeu a joué { $moves } coups en tout
rules-end-otherwise = Tu peux aussi abandonner, perdre au temps, ou faire nulle si tout le monde l’accepte.

## The lines of a board of triangles

rules-altitudes-title = Les hauteurs
rules-altitudes = Une **hauteur** est une droite qui passe par le milieu des triangles, perpendiculaire à leurs côtés. Elle traverse tour à tour un côté et un sommet.

    Il en part six de chaque case : trois par ses côtés et trois par ses sommets.
rules-lanes-title = Les couloirs
rules-lanes = Un **couloir** est une bande de triangles accolés par leurs côtés. Les pas zigzaguent, mais la bande est droite.

    Il en part six de chaque case, par paires : deux couloirs partagent leur premier pas, puis se séparent.

## Naming a cell, and typing a move

rules-naming-title = Le nom des cases
rules-naming-algebraic = Une case porte la lettre de sa colonne, depuis la gauche { SIDE($side, form: "of") }, puis le numéro de sa rangée, depuis le côté { SIDE($side, form: "of") }.
rules-naming-hexagons = Le nom d’une case est la lettre de sa colonne, depuis la gauche { SIDE($side, form: "of") }, puis son numéro sur cette colonne, depuis le bord de ce camp. Une rangée forme donc un coude au milieu, comme ce bord.
rules-naming-khatt = Une case porte le numéro de sa colonne, depuis la gauche { SIDE($side, form: "of") }, puis la lettre de sa rangée, depuis le côté { SIDE($side, form: "of") }.
rules-naming-shogi = Une case porte le numéro de sa colonne, depuis la droite { SIDE($side, form: "of") }, puis la lettre de sa rangée, depuis le côté opposé.
rules-naming-jester = Il n’y a pas de colonne j. Sur le bord, les colonnes sont en or et les rangées en blanc.
rules-naming-lanes = Trois bandes de triangles se croisent dans chaque case, et son nom les énumère. Vu du côté { SIDE($side, form: "of") } :
    1. la **rangée** : une lettre, en blanc sur le bord ;
    2. la bande qui **descend** vers la droite : un nombre, en or sur le bord ;
    3. la bande qui **monte** vers la droite : un nombre, en bleu sur le bord.

    Deux ne suffiraient pas, car elles se croisent dans un △ et dans un ▽. Tu peux omettre les tirets : `{ $cell }`.
rules-naming-example = { $mark ->
        [frame] La case encadrée est
       *[piece] La pièce de l’image est en
    } `{ $cell }`. Un nom ne change pas quand on tourne le plateau.
rules-moving-title = Jouer un coup
rules-moving = Appuie sur **Jouer** sous le plateau et choisis avec les boutons, ou tape le coup dans `/move`.
rules-typing-example = Pour le coup de l’image, tape :
rules-typing-camps = Choisis un côté avec `garder` ou `tourner`, et entre dans un camp avec `a8-camp`.
rules-typing-pawn = Une case d’arrivée seule désigne un pion.
rules-typing-castling = Roque avec `O-O` ou `O-O-O`.
rules-typing-promotion = Pour promouvoir, ajoute la lettre de la nouvelle pièce, comme `={ $letter }`.
rules-typing-optional-promotion = Termine un coup par `+` pour promouvoir, ou par `=` pour y renoncer.
rules-typing-drop = Pour parachuter une pièce, mets `@` entre sa lettre et la case.
rules-typing = Les majuscules et les espaces n’importent pas. Si un coup est illégal, tu apprends pourquoi, et rien n’est perdu. `/legal` montre ce que tu peux jouer.

## Katarenga, Troika and Cornered

rules-tiles = Le plateau est recomposé à chaque partie, avec quatre plaques mélangées, tournées et retournées.
rules-katarenga = Katarenga (2017), de David Parlett, est une course. **Fais traverser le plateau à deux de tes pions, jusque dans les deux camps adverses.**

    Chaque joueur a huit pions, et **la couleur sous un pion dicte sa marche**. Il prend en allant sur un pion adverse, et ne se pose jamais sur un des siens. { $ban }

    { rules-tiles }
rules-katarenga-ban = **Aucun joueur ne peut prendre à son premier coup.** Selon une lecture stricte, aucun *pion* ne peut prendre à son premier coup : pour jouer ainsi, choisis { $other }.
rules-katarenga-strict-ban = **Aucun pion ne peut prendre à son premier coup.** C’est la seule différence avec { $other }.
rules-side-title = Le choix du côté
rules-side = Les Noirs examinent d’abord le plateau, et jouent `garder` ou `tourner`. Garder le laisse tel quel. Tourner fait pivoter les couleurs d’un demi-tour sous les pions, ce qui revient à changer de côté.

    Puis les Blancs jouent, et chacun à son tour.
rules-colour-title = { CAPITAL(COLOUR($colour)) } : comme { PIECE($piece, form: "a") }
rules-colour-way = { $colour ->
        [blue] une case dans n’importe quelle direction
        [green] deux cases tout droit et une de côté, par-dessus tout
        [red] sur une rangée ou une colonne, mais **sans dépasser la première case rouge** ni sauter de pion
       *[yellow] en diagonale, mais **sans dépasser la première case jaune** ni sauter de pion
    }
rules-colour-moves = Un pion sur le { COLOUR($colour) } se déplace comme { PIECE($piece, form: "a") } aux échecs : { $way }.
rules-colour-reaches = Un pion sur le { COLOUR($colour) } a la portée d’{ PIECE($piece, form: "a") } aux échecs : { $way }. Le pion suivant se pose sur une case vide à cette portée.
rules-camps-title = Les camps
rules-camps = Un pion sur la dernière rangée peut entrer dans un camp, depuis n’importe quelle case de celle-ci. Cela prend un coup entier : ton adversaire a donc un tour pour le prendre avant.

    Un pion dans un camp est à l’abri, et ne bouge plus.
rules-katarenga-end = Tu **gagnes** en occupant les deux camps, ou en laissant à ton adversaire moins de deux pions, ceux des camps compris.

    Si le joueur au trait ne peut pas jouer, ou après 100 coups sans prise ni entrée dans un camp, **celui qui a le plus de pions gagne**, toujours en comptant ceux des camps. À égalité, la partie est nulle.

    Elle est nulle aussi quand la même position apparaît une troisième fois avec le même joueur au trait. Tu peux enfin abandonner, perdre au temps ou convenir de la nulle.
rules-ruling-strict = Une description interdit la prise au premier coup de chaque pion, et non de chaque joueur. Ce jeu la suit. Une position ne se répète que si les mêmes pions n’ont pas encore bougé.
rules-ruling-touch = « Pièce touchée, pièce jouée » ne vaut que si la partie est lancée avec `touch`. Un pion choisi doit alors être joué s’il le peut. Consulter les coups légaux ne touche rien.
rules-ruling-count = On compte les pions quand plus personne ne peut atteindre les camps. C’est réputé être le cas quand le joueur au trait ne peut pas jouer, ou après 100 coups sans prise ni entrée dans un camp. Le choix du côté n’en fait pas partie.
rules-ruling-repetition = Une position qui apparaît une troisième fois donne la nulle. Celle qui suit le choix des Noirs compte.
rules-placing = Les Blancs posent un pion sur une case quelconque. Ensuite, chacun à son tour en pose un sur une case vide **où pourrait aller le dernier pion posé**. La couleur sous ce pion dicte sa marche. Aucun pion ne bouge jamais, et aucun n’est pris.
rules-troika = Troika, de David Parlett, se joue sur le plateau de Katarenga. **Aligne trois de tes pions.**

    { rules-placing }

    { rules-tiles }
rules-cornered = Cornered, de David Parlett, se joue sur une plaque du plateau de Katarenga. **Pose le dernier pion.**

    { rules-placing }

    La plaque est tirée au sort à chaque partie.
rules-take-turns = En jeu parfait, le premier joueur gagne : commencez donc à tour de rôle.
rules-troika-end = Tu **gagnes** avec trois pions sur une même droite. La pente et l’écart sont libres, et peu importe ce qui les sépare.

    Tu dois **laisser une réponse** : ton nouveau pion doit atteindre une case vide, sauf s’il gagne ou s’il est le seizième.

    La partie est nulle quand seize pions sont posés, ou si le joueur au trait ne peut en poser nulle part.

    { rules-take-turns }
rules-cornered-end = Quand le dernier pion n’atteint aucune case vide, celui qui l’a posé **gagne**, et marque un point par pion sur le plateau. Le perdant ne marque rien.

    Un **match** se joue en 15 points. Chaque partie a une nouvelle plaque, et l’autre joueur commence.

    { rules-take-turns }

## An exercise's task

exercise-place = Pose un pion { $moves ->
        [1] sur
       *[other] pour que le suivant puisse aller sur
    } l’étoile en { $cell }.
exercise-star = { $moves ->
        [1] Joue { PIECE($piece, form: "the") } sur l’étoile en { $cell }.
       *[other] Amène { PIECE($piece, form: "the") } sur l’étoile en { $cell } en deux coups.
    }
exercise-castle = Roque, d’un côté ou de l’autre.
exercise-en-passant = Tu joues { SIDE($side, form: "the") }. Prends { PIECE($piece, form: "the") } qui vient de faire un double pas.
exercise-promote = Fais { PIECE($piece, form: "of-the") } { PIECE($becomes, form: "a") }.
exercise-take = Prends { PIECE($piece, form: "the") }.
exercise-camp = Fais entrer un pion dans un camp.
exercise-drop = Tu joues { SIDE($side, form: "the") }. Parachute une pièce en donnant échec.
exercise-mate = Tu joues { SIDE($side, form: "the") }. Mat en un coup.
exercise-win = Tu joues { SIDE($side, form: "the") }. Gagne en un coup.

## Why a move is not the answer. $right is where the right one goes.

exercise-missed-star = Ça, c’est { $to }. L’étoile est en { $right }.
exercise-no-way = Depuis { $to }, { PIECE($piece, form: "the") } n’atteint pas l’étoile. Essaie de passer par { $right }.
exercise-no-way-from-colour = Depuis { $to }, case { COLOUR($colour, form: "feminine") } qui en fait { PIECE($gait, form: "a") }, le pion n’atteint pas l’étoile. Essaie de passer par { $right }.
exercise-not-castling = Cela ne déplace que { PIECE($piece, form: "the") }. Choisis { PIECE($king, form: "the") }, puis un coup qui s’appelle roque.
exercise-lets-pass = Tu le laisses passer. Va en { $right }, la case qu’il a traversée.
exercise-other-promotion = Cela en fait { PIECE($becomes, form: "a") }.
exercise-no-promotion = Cela reste { PIECE($piece, form: "a") }. La promotion est possible en { $right }.
exercise-not-taken = Cela laisse { PIECE($piece, form: "the") } en place. Va de { $from } à { $right }.
exercise-no-camp = Seul un pion de la dernière rangée peut entrer dans un camp : c’est celui en { $from }.
exercise-no-drop = Cela déplace une pièce du plateau. Un parachutage en prend une dans ta main.
exercise-drop-no-check = Depuis { $to }, { PIECE($piece, form: "the") } n’attaque pas { PIECE($king, form: "the") }. Regarde { $right }.
exercise-other-end = Cela termine la partie autrement. { $verdict }.
exercise-no-check = Ce n’est même pas un échec, et un mat doit en être un.
exercise-no-win = Cela ne gagne pas encore.
exercise-way-out = C’est un échec, mais il y a une parade.
exercise-check-answered = C’est un échec, mais il reste une réponse { SIDE($side, form: "to") } : { $reply }.
exercise-answered = Cela ne gagne pas, et il reste une réponse { SIDE($side, form: "to") } : { $reply }.

## Around a rule page or an exercise in Discord

rules-heading = { $game } : { $title }
rules-footer = Règles
menu-rule-pages = Aller à une page
button-exercise = Exercice
button-try-game = Essayer
button-next-rule = Page suivante
button-read-rule = Lire la règle
exercise-right = 🎉 C’est ça !
exercise-last = 🎉 C’était le dernier exercice. À toi de jouer une partie.
exercise-progress = Exercice { $number } sur { $total }
button-next-exercise = Exercice suivant
exercise-halfway = Bien. Encore un coup.
exercise-wrong = Pas tout à fait. { $why }

## /help, which with every game's title and summary must fit in 2,000 characters

help-welcome = ### Bienvenue sur Oddboard
    J’héberge des jeux introuvables ailleurs. Joue en minutes ou en semaines : je dessine chaque coup et préviens qui a le trait.
help-start = **Tu débutes ? Essaie { $game }**, ou touche un jeu ci-dessous. Inutile de savoir les règles : **Jouer** montre les coups permis.
help-game = **{ $game }** : { $summary }{ $count ->
        [0] {""}
       *[other] {" "}(aussi { $others })
    }
help-own = Propres à ce serveur
help-more = et d’autres, ci-dessous
help-commands = `/play` lance une partie, `/games` retrouve les tiennes, et `/rules` enseigne un jeu. Les boutons font le reste.
button-all-commands = Toutes les commandes
help-all-commands = - **Jouer** `/play` `/move` `/board` `/legal` `/hint` `/draw` `/undo` `/resign`
    - **Trouver** `/games` `/tournament` `/puzzle` `/rules`
    - **Revoir** `/study` `/history` `/replay` `/export` `/leaderboard` `/profile`
    - **Toi** `/settings` `/vacation` `/my-data` `/forget-me` · **Modération** `/admin`

## A game's own page

about-game = Pour { $players } joueurs : { $summary }. L’ordinateur commence en douceur.
button-about-practise = Contre l’ordinateur
button-about-seek = Trouver un adversaire
button-about-puzzle = Problème

## What is wrong with a game file, and how to mend it. Each is a clause, with no capital and no full stop.

fault-too-large = le fichier dépasse { $kibibytes } Kio
mend-too-large = raccourcis ses textes, ou hérite d’un autre jeu
fault-no-parent = il n’y a pas de tel jeu dont hériter
mend-no-parent = indique { $games }
fault-id = ceci ne peut pas être un identifiant
mend-id = utilise des minuscules de a à z, des chiffres et des tirets
fault-line = ceci ne peut être ni un titre ni un résumé
mend-line = écris quelques mots, sur une ligne
fault-seat-name = ceci ne peut pas être le nom d’un camp
mend-seat-name = donne à chaque camp son propre mot, en lettres de a à z, qui ne soit pas une balise PGN comme `round`
fault-piece-name = ceci ne peut pas être le nom d’une pièce
mend-piece-name = utilise des lettres, des espaces et des tirets
fault-too-long = ceci dépasse la limite de { $most } caractères
mend-too-long = raccourcis-le ; toutes les précisions comptent ensemble
fault-range = le nombre est hors limites
mend-range = choisis-en un de { $least } à { $most }
fault-seat-count = un jeu a deux ou trois camps
mend-seat-count = écris `seats = ["white", "black"]`, ou ajoute un troisième nom
fault-needs-seats = ceci ne vaut que pour les jeux à { $seats } camps
mend-needs-seats = mets-le à `false`, ou change `seats`
fault-asymmetric = le plateau n’est pas le même vu de chaque camp
mend-asymmetric = { $fit ->
        [three] pour trois camps, dessine des triangles ou des hexagones qui se superposent après un tiers de tour
        [turned] il se superpose après un demi-tour, ajoute donc `turned = true` sous [board]
        [mirrored] sa moitié haute reflète sa moitié basse, mets donc `turned = false` sous [board]
       *[none] fais que sa moitié haute reflète sa moitié basse ; avec des triangles, il faut un nombre pair de rangées
    }
fault-row-length = la rangée { $row } du plateau a { $cells } cases, mais la position de départ lui en donne { $found }
mend-row-length = écris une lettre ou un point par case ; la dernière ligne est la rangée 1
fault-deep-array = la position de départ a plus de rangées que le plateau
mend-deep-array = ne donne que celle du premier camp, en moins de rangées : les autres en découlent
fault-armies-meet = deux armées occuperaient { $cell }
fault-no-piece = le jeu n’a pas de pièce de lettre { $letter }
mend-no-piece = utilise la majuscule d’une pièce, ou ajoute une table comme [pieces.X] avec `name` et `moves`
fault-king-count = le nombre de rois au départ est { $kings }
mend-king-count = donne-lui au plus un K, ou mets `ordinary = true` sous [pieces.K]
fault-no-such-seat = le jeu n’a pas de camp de ce nom
mend-no-such-seat = utilise un nom de `seats`, soit white et black si le fichier n’en dit rien
fault-hand = ceci ne peut pas être une main
mend-hand = ajoute une table [drops], retire le roi, et ne dépasse pas 192 pièces en tout
fault-large-shuffle = au plus { $most } cases peuvent être tirées au sort
mend-large-shuffle = indique une zone plus petite, comme "row 1"
fault-shuffle-colours = ces pièces ne peuvent pas toutes être sur des couleurs différentes
mend-shuffle-colours = nomme chaque sorte une fois, seulement si la zone a une couleur pour chacune de ses pièces, et pas aussi dans `order`
fault-shuffle-order = l’ordre ne correspond pas aux pièces de la zone
mend-shuffle-order = donne une lettre pour chaque pièce des sortes nommées, comme dans "R K R"
fault-piece-letter = la clé d’une pièce est une seule majuscule
mend-piece-letter = écris [pieces.X] ; K est le roi, et P le pion
fault-many-pieces = un jeu a au plus { $most } sortes de pièces et pages supplémentaires en tout
mend-many-pieces = retires-en
fault-many-directions = la pièce a plus de { $most } directions
mend-many-directions = donne-lui moins de coups
fault-pawn-slides = le pion, P, avance pas à pas
mend-pawn-slides = mets `double-step = true` sous [pawns] pour son premier coup, ou donne une autre lettre à la pièce
fault-jester-captures = un bouffon ne prend rien
mend-jester-captures = mets `m` devant chacun de ses coups
fault-wrong-jester = une seule sorte de pièce peut être le bouffon, et ni le roi ni le pion
mend-wrong-jester = retire cette ligne
fault-wrong-promotion = cette promotion est impossible
mend-wrong-promotion = le roi n’est pas promu ; pour les autres pièces, cite chaque choix une fois, sans K, P ni elle-même
fault-promotion-with-drops = avec parachutages, seul le pion a le choix de sa promotion, et aucune pièce n’est promue deux fois
mend-promotion-with-drops = indique une seule pièce, qui n’ait pas elle-même de promotion
fault-needs-promotion-zone = il faut pour cela une zone de promotion
mend-needs-promotion-zone = ajoute une table [promotion], avec par exemple `zone = "last row"`
fault-zone = ceci n’est pas une zone
mend-zone = écris "last row", "last 3 rows", "row 8", "rows 4-8", "rival back rows", ou des noms de cases
fault-no-cell = le plateau n’a pas de case { $name }
mend-no-cell = `oddboard show FILE` affiche le plateau, une fois cette ligne retirée
fault-no-rook = pour roquer, la rangée du roi doit mener sans interruption à une pièce { $letter } de ce côté
mend-no-rook = change la position de départ, désigne une autre pièce comme `rook`, ou mets `castling = false` en tête du fichier
fault-castling-cells = les deux pièces ne peuvent pas arriver là
mend-castling-cells = indique deux cases différentes de la rangée du roi, dans leurs zones `to`, ou mets `castling = false`
fault-initial-partner = une pièce qui roque ne peut pas avoir aussi des coups avec `i`
mend-initial-partner = retire ces coups, ou roque avec une autre pièce
fault-many-endings = un jeu a au plus { $most } fins
fault-ending-keys = les clés de cette fin ne vont pas avec son événement
mend-ending-keys = arrival demande `zone` ; `pieces` vaut pour arrival et extinction, `count` pour check et repetition, et `reply` pour arrival, check et extinction
fault-ends-at-once = cette fin est déjà arrivée au départ
mend-ends-at-once = indique une zone où aucune de ces pièces ne commence, ou des pièces que le camp possède ; chaque camp compte les rangées depuis son côté
fault-needs-winner = un jeu à trois doit dire qui gagne
mend-needs-winner = ajoute `winner = "last-king"` ou `winner = "first-mate"` sous [end]
fault-stalemate-in-first-mate = là où le premier mat gagne, le pat donne la nulle
mend-stalemate-in-first-mate = mets `stalemate-loses = false`
fault-needs-repetition = l’échec perpétuel se juge quand une position se répète
mend-needs-repetition = ajoute `repetition = 4` sous [end]
fault-endless = la partie pourrait ne jamais finir, car { $why ->
        [drops] les pièces prises reviennent
        [pawns] un pion peut aller de côté ou reculer, ce qui compte comme un progrès
       *[unlimited] rien ne limite sa durée
    }
mend-endless = ajoute { $limits } sous [end]
fault-starts-in-check = les rois sont en échec au départ
mend-starts-in-check = interpose une pièce, ou éloigne les armées
fault-over-at-start = la partie est finie avant son premier coup
mend-over-at-start = ajoute une pièce en plus du roi, et de la place pour jouer
fault-diagram = ce ne sont pas les pièces d’un diagramme
mend-diagram = écris "white: Ke1 Ra1; black: Ke8", avec une pièce par case et au plus un roi par camp
fault-diagram-move = ce coup est illégal dans le diagramme
mend-diagram-move = écris un coup du premier camp, comme `e2-e4`
fault-unknown-key = `{ $key }` n’a pas de sens ici
mend-unknown-key = utilise { $keys }
mend-near-key = voulais-tu dire `{ $key }` ?
mend-top-key = place cette ligne avant la première [table]
fault-missing-key = il manque `{ $key }`
mend-missing-key = ajoute-le, ou hérite-le d’un autre jeu
mend-type = un texte va entre "guillemets", mais pas les nombres, true ni false
fault-toml = ce n’est pas du TOML : { $message }
mend-toml = écris chaque clé une fois, comme `key = "text"`, avec des guillemets droits, triplés autour de plusieurs lignes
mend-backticks = retire les lignes d’accents graves, qui ne marquent le code que dans un message
mend-hard-space = la ligne contient une espace insécable, retape donc ses espaces
mend-inherited = ceci vient du jeu hérité, redéfinis-le donc dans ton fichier : { $mend }
fault-symbol = ceci n’est pas une case
mend-symbol = dessine un carré par `#`, un triangle par `^` ou `v`, un hexagone par `o`, et un vide par une espace
fault-no-cells = le contour n’a aucune case
fault-mixed-shapes = le contour a des cases de formes différentes
mend-mixed-shapes = utilise seulement `#`, seulement `o`, ou seulement `^` et `v`
fault-wrong-way-up = ce triangle pointe dans le mauvais sens
mend-wrong-way-up = `^` et `v` alternent dans chaque ligne et chaque colonne, retourne-le donc ou décale sa ligne d’une espace
fault-overlap = cet hexagone en chevauche un autre
mend-overlap = laisse une espace entre les hexagones d’une ligne, et décale chaque ligne d’un cran par rapport à la suivante
fault-many-cells = le plateau a { $cells } cases
mend-many-cells = dessines-en au plus { $most }
fault-too-wide = le plateau est trop large ou trop long
mend-too-wide = tiens-t’en à { $most } cases dans chaque sens
fault-in-parts = le plateau est en plusieurs morceaux
mend-in-parts = joins-les par un côté, sans espace entre les cases d’une rangée
fault-lanes-on-squares = seuls les triangles se nomment par leurs bandes
mend-lanes-on-squares = mets `names = "chess"` sous [board]
fault-same-name = deux cases s’appelleraient { $name }
fault-moves-length = les coups d’une pièce tiennent en 1 à 100 caractères
mend-moves-length = écris-les comme `WfF` sur des carrés, ou `A L2` sur des triangles
fault-square-atom = aucun coup sur des carrés n’a cette lettre
fault-hexagon-atom = aucun coup sur les hexagones n’a cette lettre
mend-square-atom = utilise K, Q, R, B, N, W, F, D, A, H, C, Z ou G
fault-triangle-atom = aucun coup sur des triangles n’a cette lettre
mend-triangle-atom = utilise A (hauteur), L (couloir), S (même couleur), E (côté), C (sommet), N (cavalier), I ou O (son anneau intérieur ou extérieur)
fault-prefix = aucun préfixe n’a cette lettre
mend-prefix = les coups sont des majuscules, et les préfixes sont m, c, i, n, f, b, l, r, v, s et h
fault-unfinished = ces préfixes ne précèdent aucun coup
mend-unfinished = fais-les suivre d’une majuscule, sans espace
fault-too-far = le coup ne peut pas aller si loin
mend-too-far = donne de 1 à { $most } pas ; un anneau sur les triangles, ou un saut avec `n`, ne se fait qu’une fois
fault-no-direction = le coup n’a aucune direction de ce genre
mend-no-direction = retire un préfixe
fault-file-name = ton fichier

## What the writer of a sound game file is told of it

check-sound = { $game } est valable : { $seats } camps, { $cells } { $tiling ->
        [triangles] triangles
        [hexagons] hexagones
       *[squares] carrés
    }. Sortes de pièces : { $kinds }. Coups au départ : { $moves }.
check-worths = D’après leur marche, les pièces valent à peu près ce nombre de pions : { $pieces }.
check-burdens = Aucune pièce n’a de valeur, puisqu’on gagne en les perdant.
check-inherited = Hérité de { $parent } : { $keys }.
check-removed = Désactivé : { $keys }.
check-material = Avec `insufficient-material`, la partie est nulle quand :
check-material-off = `insufficient-material` est désactivé, car ce qui ne peut pas gagner n’est connu que pour les pièces, le plateau et les fins des échecs. Mets-le à `false` sous [end].
check-absent = { CAPITAL(PIECE($piece, form: "the")) } ({ $letter }) ne sert jamais : ni au départ, ni en main, ni par promotion.
check-no-effect = `{ $key }` est sans effet, car les autres règles ne le laissent jamais s’appliquer.
check-no-art = Aucune image ne s’appelle { $art }, donc { $letter } est dessiné comme un jeton. Les images sont { $names }.
check-played = Parties de l’ordinateur contre lui-même, au niveau { $level } : { $games }.
check-score = { $name } : { $score } ± { $margin } des points. Victoires : { $wins }.
check-wins = { $name }, victoires : { $wins }.
check-too-few = C’est trop peu pour juger : il faut au moins { $fewest } parties.
check-favours = Le jeu avantage { SIDE($side, form: "the") }, plus que le hasard ne l’explique.
check-handicaps = Le jeu désavantage { SIDE($side, form: "the") }, plus que le hasard ne l’explique.
check-unsettled = Aucun camp ne domine nettement, mais si peu de parties peuvent cacher un vrai avantage. Il en faut davantage.
check-even = Les camps sont à peu près à égalité.
check-length = Durée : de { $shortest } à { $longest } coups chacun, en général { $median }.
check-endings = Fins : { $endings }.
check-idle = Pièces jamais jouées dans ces parties : { $pieces }.
check-unfinished = Parties abandonnées car trop longues : { $games }. Un `move-limit` plus bas sous [end] raccourcirait le jeu.
