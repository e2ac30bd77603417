language-name = Español

## The forms of a name, as PIECE($piece, form: "a") asks for them. A name's own attribute comes first.
## $start is "vowel", "u" or "consonant", and $gender and $object are the name's attributes, if it has them.

any-piece = { $name }
    .gender = { $gender }
    .many = { $name }s
    .a = { $gender ->
        [feminine] una
       *[other] un
    } { $name }
    .the = { $gender ->
        [feminine] la
       *[other] el
    } { $name }
    .of-the = { $gender ->
        [feminine] de la
       *[other] del
    } { $name }
any-side = { $name }
    .gender = { $gender }
    .the = { $gender ->
        [plural] las { $name }
       *[other] { $name }
    }
any-colour = { $name }

## Pieces, by their English names. A .letter replaces the game file's own.

piece-king = rey
    .gender = masculine
    .many = reyes
    .letter = R
piece-queen = dama
    .gender = feminine
    .letter = D
piece-rook = torre
    .gender = feminine
    .letter = T
piece-bishop = alfil
    .gender = masculine
    .many = alfiles
    .letter = A
piece-knight = caballo
    .gender = masculine
    .letter = C
piece-pawn = peón
    .gender = masculine
    .many = peones
piece-unicorn = unicornio
    .gender = masculine
piece-cardinal = cardenal
    .gender = masculine
    .many = cardenales
    .letter = E
piece-chancellor = canciller
    .gender = masculine
    .many = cancilleres
    .letter = M
piece-archbishop = arzobispo
    .gender = masculine
    .letter = Z
piece-jester = bufón
    .gender = masculine
    .many = bufones
piece-gold = general de oro
    .gender = masculine
    .many = generales de oro
piece-silver = general de plata
    .gender = masculine
    .many = generales de plata
piece-lance = lanza
    .gender = feminine
piece-dragon = dragón
    .gender = masculine
    .many = dragones
piece-horse = caballo dragón
    .gender = masculine
    .many = caballos dragón
piece-ferz = alferza
    .gender = masculine
piece-wazir = visir
    .gender = masculine
    .many = visires
piece-elephant = elefante
    .gender = masculine
piece-camel = camello
    .gender = masculine
piece-amazon = amazona
    .gender = feminine
piece-arch-magos = Archimagos
    .gender = masculine
    .many = Archimagos
piece-arch-magosai = Archimagosai
    .gender = feminine
piece-mountain = Montaña
    .gender = feminine
piece-spiritual-leader = Guía espiritual
    .gender = masculine
    .many = Guías espirituales
piece-warrior = Guerrero
    .gender = masculine
piece-pendragon = Pendragón
    .gender = masculine
    .many = Pendragones

## Sides

side-white = Blancas
    .gender = plural
side-black = Negras
    .gender = plural
side-red = Rojas
    .gender = plural
side-yellow = Amarillas
    .gender = plural
side-blue = Azules
    .gender = plural

## The colours of Katarenga's squares

colour-blue = azul
    .feminine = azul
colour-green = verde
    .feminine = verde
colour-red = rojo
    .feminine = roja
colour-yellow = amarillo
    .feminine = amarilla

## Players

unnamed-player = alguien
former-player = un antiguo jugador
computer-at-level = Ordenador, nivel { $level }

## Lists, shares and times

list-and = { $first } y { $last }
list-or = { $first } o { $last }
percent = { $number } %
time-days = { $count } { $count ->
        [one] día
       *[other] días
    }
time-hours = { $count } { $count ->
        [one] hora
       *[other] horas
    }
time-minutes = { $count } { $count ->
        [one] minuto
       *[other] minutos
    }
time-seconds = { $count } { $count ->
        [one] segundo
       *[other] segundos
    }
time-none = nada de tiempo
time-from-now = dentro de { $time }
clock-face-days = { $days }d { $hours }h
clock-none = sin reloj
clock-per-move = { $time } por jugada
clock-bank = { $time } cada uno
clock-bank-and-increment = { $time } cada uno, más { $increment } por jugada
