language-name = English

## The forms of a name, as PIECE($piece, form: "a") asks for them. A name's own attribute comes first.
## $start is "vowel", "u" or "consonant", and $gender and $object are the name's attributes, if it has them.

any-piece = { $name }
    .a = { $start ->
        [vowel] an
       *[other] a
    } { $name }
    .many = { $name }s
any-side = { $name }
any-colour = { $name }

## Pieces, by their English names. A .letter replaces the game file's own.

piece-king = king
piece-queen = queen
piece-rook = rook
piece-bishop = bishop
piece-knight = knight
piece-pawn = pawn
piece-unicorn = unicorn
piece-cardinal = cardinal
piece-chancellor = chancellor
piece-archbishop = archbishop
piece-jester = jester
piece-gold = gold
piece-silver = silver
piece-lance = lance
piece-dragon = dragon
piece-horse = horse
piece-ferz = ferz
piece-wazir = wazir
piece-elephant = elephant
piece-camel = camel
piece-amazon = amazon
piece-arch-magos = Arch Magos
piece-arch-magosai = Arch Magosai
piece-mountain = Mountain
piece-spiritual-leader = Spiritual Leader
piece-warrior = Warrior
piece-pendragon = Pendragon

## Sides

side-white = White
side-black = Black
side-red = Red
side-yellow = Yellow
side-blue = Blue

## The colours of Katarenga's squares

colour-blue = blue
colour-green = green
colour-red = red
colour-yellow = yellow

## Players

unnamed-player = a player
former-player = a former player
computer-at-level = Computer, level { $level }

## Lists, shares and times

list-and = { $first } and { $last }
list-or = { $first } or { $last }
percent = { $number }%
time-days = { $count } { $count ->
        [one] day
       *[other] days
    }
time-hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }
time-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
time-seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }
time-none = no time
time-from-now = in { $time }
clock-face-days = { $days }d { $hours }h
clock-none = no clock
clock-per-move = { $time } a move
clock-bank = { $time } each
clock-bank-and-increment = { $time } each, plus { $increment } a move
