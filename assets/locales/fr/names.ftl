language-name = Français

## The forms of a name, as PIECE($piece, form: "a") asks for them. A name's own attribute comes first.
## $start is "vowel", "u" or "consonant", and $gender and $object are the name's attributes, if it has them.

any-piece = { $name }
    .gender = { $gender }
    .many = { $name }s
    .a = { $gender ->
        [feminine] une
       *[other] un
    } { $name }
    .the = { $start ->
        [consonant] { $gender ->
            [feminine] la { $name }
           *[other] le { $name }
        }
       *[other] l’{ $name }
    }
    .of-the = { $start ->
        [consonant] { $gender ->
            [feminine] de la { $name }
           *[other] du { $name }
        }
       *[other] de l’{ $name }
    }
    .your = { $start ->
        [consonant] { $gender ->
            [feminine] ta
           *[other] ton
        }
       *[other] ton
    } { $name }
any-side = { $name }
    .gender = { $gender }
    .the = { $gender ->
        [plural] les { $name }
       *[other] { $name }
    }
    .of = { $gender ->
        [plural] des
       *[other] de
    } { $name }
    .to = { $gender ->
        [plural] aux
       *[other] à
    } { $name }
any-colour = { $name }

## Pieces, by their English names. A .letter replaces the game file's own.

piece-king = roi
    .gender = masculine
    .letter = R
piece-queen = dame
    .gender = feminine
    .letter = D
piece-rook = tour
    .gender = feminine
    .letter = T
piece-bishop = fou
    .gender = masculine
    .letter = F
piece-knight = cavalier
    .gender = masculine
    .letter = C
piece-pawn = pion
    .gender = masculine
piece-unicorn = licorne
    .gender = feminine
    .letter = L
piece-cardinal = cardinal
    .gender = masculine
    .many = cardinaux
    .letter = A
piece-chancellor = chancelier
    .gender = masculine
    .letter = M
piece-archbishop = archevêque
    .gender = masculine
piece-jester = bouffon
    .gender = masculine
piece-gold = général d’or
    .gender = masculine
    .many = généraux d’or
piece-silver = général d’argent
    .gender = masculine
    .many = généraux d’argent
piece-lance = lance
    .gender = feminine
piece-dragon = dragon
    .gender = masculine
piece-horse = cheval-dragon
    .gender = masculine
    .many = chevaux-dragons
piece-ferz = ferz
    .gender = masculine
    .many = ferz
piece-wazir = vizir
    .gender = masculine
piece-elephant = éléphant
    .gender = masculine
piece-camel = chameau
    .gender = masculine
    .many = chameaux
piece-amazon = amazone
    .gender = feminine
piece-arch-magos = Archimagos
    .gender = masculine
    .many = Archimagos
piece-arch-magosai = Archimagosai
    .gender = feminine
piece-mountain = Montagne
    .gender = feminine
piece-spiritual-leader = Guide spirituel
    .gender = masculine
    .many = Guides spirituels
piece-warrior = Guerrier
    .gender = masculine
piece-pendragon = Pendragon
    .gender = masculine

## Sides

side-white = Blancs
    .gender = plural
side-black = Noirs
    .gender = plural
side-red = Rouges
    .gender = plural
side-yellow = Jaunes
    .gender = plural
side-blue = Bleus
    .gender = plural

## The colours of Katarenga's squares

colour-blue = bleu
    .feminine = bleue
colour-green = vert
    .feminine = verte
colour-red = rouge
    .feminine = rouge
colour-yellow = jaune
    .feminine = jaune

## Players

unnamed-player = quelqu’un
former-player = un ancien joueur
computer-at-level = Ordinateur, niveau { $level }

## Lists, shares and times

list-and = { $first } et { $last }
list-or = { $first } ou { $last }
percent = { $number } %
time-days = { $count } { $count ->
        [one] jour
       *[other] jours
    }
time-hours = { $count } { $count ->
        [one] heure
       *[other] heures
    }
time-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
time-seconds = { $count } { $count ->
        [one] seconde
       *[other] secondes
    }
time-none = aucun temps
time-from-now = dans { $time }
clock-face-days = { $days }j { $hours }h
clock-none = sans pendule
clock-per-move = { $time } par coup
clock-bank = { $time } chacun
clock-bank-and-increment = { $time } chacun, plus { $increment } par coup
