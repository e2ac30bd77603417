language-name = Deutsch

## The forms of a name, as PIECE($piece, form: "a") asks for them. A name's own attribute comes first.
## $start is "vowel", "u" or "consonant", and $gender and $object are the name's attributes, if it has them.

any-piece = { $name }
    .gender = { $gender }
    .many = { $name }
    .object = { $object }
    .a = { $gender ->
        [feminine] eine
       *[other] ein
    } { $name }
    .a-object = { $gender ->
        [feminine] eine
        [neuter] ein
       *[other] einen
    } { $object }
    .a-dative = { $gender ->
        [feminine] einer
       *[other] einem
    } { $object }
    .the = { $gender ->
        [feminine] die
        [neuter] das
       *[other] der
    } { $name }
    .the-object = { $gender ->
        [feminine] die
        [neuter] das
       *[other] den
    } { $object }
    .the-dative = { $gender ->
        [feminine] der
       *[other] dem
    } { $object }
    .to-the = { $gender ->
        [feminine] zur
       *[other] zum
    } { $object }
any-side = { $name }
any-colour = { $name }

## Pieces, by their English names. A .letter replaces the game file's own.

piece-king = König
    .gender = masculine
    .many = Könige
    .letter = K
piece-queen = Dame
    .gender = feminine
    .many = Damen
    .letter = D
piece-rook = Turm
    .gender = masculine
    .many = Türme
    .letter = T
piece-bishop = Läufer
    .gender = masculine
    .letter = L
piece-knight = Springer
    .gender = masculine
    .letter = S
piece-pawn = Bauer
    .gender = masculine
    .many = Bauern
    .object = Bauern
piece-unicorn = Einhorn
    .gender = neuter
    .many = Einhörner
    .letter = E
piece-cardinal = Kardinal
    .gender = masculine
    .many = Kardinäle
piece-chancellor = Kanzler
    .gender = masculine
piece-archbishop = Erzbischof
    .gender = masculine
    .many = Erzbischöfe
piece-jester = Narr
    .gender = masculine
    .many = Narren
    .object = Narren
piece-gold = Goldgeneral
    .gender = masculine
    .many = Goldgeneräle
piece-silver = Silbergeneral
    .gender = masculine
    .many = Silbergeneräle
piece-lance = Lanze
    .gender = feminine
    .many = Lanzen
piece-dragon = Drache
    .gender = masculine
    .many = Drachen
    .object = Drachen
piece-horse = Drachenpferd
    .gender = neuter
    .many = Drachenpferde
piece-ferz = Fers
    .gender = masculine
piece-wazir = Wesir
    .gender = masculine
    .many = Wesire
piece-elephant = Elefant
    .gender = masculine
    .many = Elefanten
    .object = Elefanten
piece-camel = Kamel
    .gender = neuter
    .many = Kamele
piece-amazon = Amazone
    .gender = feminine
    .many = Amazonen
piece-arch-magos = Erzmagos
    .gender = masculine
piece-arch-magosai = Erzmagosai
    .gender = feminine
piece-mountain = Berg
    .gender = masculine
    .many = Berge
piece-spiritual-leader = Seelenhirte
    .gender = masculine
    .many = Seelenhirten
    .object = Seelenhirten
piece-warrior = Krieger
    .gender = masculine
piece-pendragon = Pendragon
    .gender = masculine
    .many = Pendragons

## Sides

side-white = Weiß
side-black = Schwarz
side-red = Rot
side-yellow = Gelb
side-blue = Blau

## The colours of Katarenga's squares

colour-blue = Blau
    .stem = blau
colour-green = Grün
    .stem = grün
colour-red = Rot
    .stem = rot
colour-yellow = Gelb
    .stem = gelb

## Players

unnamed-player = jemand
former-player = ein früherer Spieler
computer-at-level = Computer, Stufe { $level }

## Lists, shares and times

list-and = { $first } und { $last }
list-or = { $first } oder { $last }
percent = { $number } %
time-days = { $count } { $count ->
        [one] Tag
       *[other] Tage
    }
time-hours = { $count } { $count ->
        [one] Stunde
       *[other] Stunden
    }
time-minutes = { $count } { $count ->
        [one] Minute
       *[other] Minuten
    }
time-seconds = { $count } { $count ->
        [one] Sekunde
       *[other] Sekunden
    }
time-none = keine Zeit
time-from-now = in { $time }
clock-face-days = { $days }T { $hours }h
clock-none = ohne Uhr
clock-per-move = { $time } pro Zug
clock-bank = je { $time }
clock-bank-and-increment = je { $time }, plus { $increment } pro Zug
