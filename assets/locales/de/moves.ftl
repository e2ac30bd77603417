## Words that are read in a typed move, joined by commas. English is always read too.

typed-links = nach, auf, schlägt, schlaegt, nimmt
typed-to = nach
typed-castle-short = kurze Rochade, kleine Rochade, Rochade kurz
typed-castle-long = lange Rochade, große Rochade, grosse Rochade, Rochade lang
typed-castle = Rochade, rochieren
typed-keep = behalten, lassen
typed-turn = drehen

## A move in words. The clauses after the first are joined to it by commas.

move-keep = Das Brett lassen wie es liegt
move-turn = Das Brett umdrehen
move-pass = Passen
move-place = Einen Bauern auf { $to } setzen
move-drop = { PIECE($piece) } auf { $to } einsetzen
move-camp = Bauer { $from } zieht in ein Lager
move-castle-short = Kurze Rochade, König nach { $to }
move-castle-long = Lange Rochade, König nach { $to }
move-piece = { CAPITAL(PIECE($piece)) } { $from } nach { $to }
move-bare-piece = { CAPITAL(PIECE($piece)) }
move-taking = schlägt { PIECE($piece, form: "a-object") }
move-taking-en-passant = schlägt { PIECE($piece, form: "a-object") } en passant
move-becoming = wird { PIECE($piece, form: "to-the") }
move-not-promoting = ohne Beförderung
move-with-check = mit Schach
move-with-mate = mit Matt
move-putting-out = wirft { SIDE($side) } hinaus

## How a game ended: a headline, and the reason after it.

outcome-win = { SIDE($side) } gewinnt
outcome-draw = Remis
outcome-reason = { $reason ->
        [shared] zwischen den beiden Erstplatzierten
        [checkmate] durch Schachmatt
        [stalemate] durch Patt
        [bare-kings] mit bloßen Königen
        [insufficient-material] wegen ungenügenden Materials
        [repetition] durch Stellungswiederholung
        [no-progress] nach zu langer Zeit ohne Fortschritt
        [lone-king] nach der Frist für den einsamen König
        [perpetual-check] wegen gegnerischen Dauerschachs
        [impasse] durch Impasse
        [move-limit] am Zuglimit
        [arrival] durch Erreichen des Ziels
        [checks] durch die Zahl der Schachgebote
        [extinction] durch Schlagen der letzten entscheidenden Figur
        [giveaway] durch Abgeben der letzten entscheidenden Figur
        [camps] mit beiden Lagern besetzt
        [too-few] gegen den letzten Bauern
        [line] mit drei in einer Reihe
        [all-placed] nach allen sechzehn Bauern
        [cornered] mit dem letzten Bauern
        [resignation] durch Aufgabe
        [agreement] durch Einigung
        [timeout] auf Zeit
        [abandonment] durch Verlassen der Partie
        [adjudication] durch Entscheid der Moderation
        [timeout-against-bare-king] auf Zeit, ohne Material zum Matt
       *[recorded] laut Aufzeichnung
    }

## The board in words

words-move = { SIDE($side) }: { $words }.
words-to-move = { SIDE($side) } ist am Zug.
words-in-check = { SIDE($side) } ist am Zug und steht im Schach.
words-army = { SIDE($side) } hat { $count } { $count ->
        [one] Figur
       *[other] Figuren
    } auf dem Brett.
words-in-hand = { PIECE($piece) } in der Hand: { $count }
words-in-camp = { $count } im Lager
words-on-colour = { $cell }, auf { COLOUR($colour) }
words-no-such-cell = Dieses Brett hat kein Feld mit diesem Namen. Schreibe eines wie { $example }.
words-occupied = { $cell }: { PIECE($piece) } von { SIDE($side) }.
words-empty = { $cell }: leer.
words-can-go = Die Figur kann nach { $cells } ziehen.
words-can-come = { SIDE($side) } kann von { $cells } dorthin ziehen.

## Why a text is not one move

misread-example = Schreibe einen Zug wie { $example }.
misread-too-long = Das ist zu lang für einen Zug: Erlaubt sind { $most } Zeichen.
misread-game-over = Die Partie ist vorbei.
misread-not-a-move = Das ist kein Zug.
misread-ambiguous = Das passt auf mehr als einen Zug. Spiele { $choices }.
misread-whether-to-promote = Soll { PIECE($piece, form: "the") } befördert werden? Spiele { $choices }.
misread-which-promotion = Wozu soll { PIECE($piece, form: "the") } werden? Spiele { $choices }.
misread-move-for-piece = { $text } für { PIECE($piece, form: "the-object") }
misread-foreign-letter = In manchen Sprachen steht { $letter } für { PIECE($piece, form: "the-object") }, hier aber { $own }. Spiele { $choices }.
misread-no-such-cell = Auf diesem Brett gibt es kein Feld { $name }.
misread-incomplete-cell = Ein Feld hat hier drei Koordinaten: { $name } könnte { $cells } sein.
misread-no-destination = Auf { $cell } steht d{ PIECE($piece, form: "a") }. Nenne auch das Zielfeld.
misread-wrong-piece = Auf { $cell } steht d{ PIECE($piece, form: "a") }.
misread-unreachable = Du kannst k{ PIECE($piece, form: "a-object") } nach { $to } ziehen.
misread-name-the-piece = Für eine andere Figur nenne sie oder ihr Feld.
misread-cannot-pass = Hier darf nicht gepasst werden.
misread-not-a-promotion = Dieser Zug ist keine Umwandlung.
misread-wrong-promotion = { CAPITAL(PIECE($piece, form: "a")) } kann nicht { PIECE($named, form: "to-the") } werden. Wähle { $choices }.

## Which rule a move breaks

illegal-no-piece = Auf { $from } steht keine Figur.
illegal-not-yours = { CAPITAL(PIECE($piece, form: "the")) } auf { $from } gehört dir nicht: Du spielst { SIDE($side) }.
illegal-does-not-move-so = So zieht { PIECE($piece, form: "a") } nicht: Von { $from } geht es nicht nach { $to }.
illegal-pawns-are-placed = Bauern werden hier gesetzt, nicht gezogen: Nenne ein einzelnes Feld.
illegal-no-castling = In diesem Spiel ({ $game }) gibt es keine Rochade.
illegal-no-such-move = In diesem Spiel ({ $game }) gibt es keinen solchen Zug.
illegal-own-piece = Auf { $to } steht deine eigene Figur.
illegal-castling-blocked = Der Weg ist versperrt: Zwischen König und Turm steht eine Figur.
illegal-blocked = Der Weg von { $from } nach { $to } ist versperrt.
illegal-king-not-captured = { CAPITAL(PIECE($king, form: "a")) } wird nie geschlagen.
illegal-still-in-check = Du stehst im Schach, und d{ PIECE($king, form: "a") } wäre weiter angegriffen.
illegal-king-attacked = D{ PIECE($king, form: "a") } wäre angegriffen.
illegal-exposes-king = Damit griffe { SIDE($side) } den König von { SIDE($third) } an, der nicht rechtzeitig antworten könnte.
illegal-nothing-to-capture = So zieht { PIECE($piece, form: "a") } nur zum Schlagen, und { $to } ist leer.
illegal-cannot-capture-so = So zieht { PIECE($piece, form: "a") } nur auf ein leeres Feld.
illegal-pawn-has-moved = Zwei Schritte darf { PIECE($pawn, form: "a") } nur im ersten Zug machen.
illegal-has-moved = So zieht { PIECE($piece, form: "a") } nur im ersten Zug.
illegal-not-from-there = So zieht { PIECE($piece, form: "a") } nur von bestimmten Feldern aus, und { $from } gehört nicht dazu.
illegal-not-to-there = So zieht { PIECE($piece, form: "a") } nur auf bestimmte Felder, und { $to } gehört nicht dazu.
illegal-must-capture = In diesem Spiel musst du schlagen, wenn du kannst, etwa mit { $capture }.
illegal-gives-check = Das böte Schach, und das ist in diesem Spiel verboten.
illegal-jester-captures-nothing = Ein Narr schlägt nichts: Er zieht auf ein leeres Feld.
illegal-jester-needs-two = Ein Narr braucht zwei Angreifer: Er kann nur geschlagen werden, solange beide Gegner ihn angreifen.
illegal-king-takes-jester = Ein König kann keinen Narren schlagen, denn wer ihn schlägt, verlässt ebenfalls das Brett.
illegal-castling-right-lost = Dorthin kannst du nicht rochieren: Der König oder dieser Turm hat schon gezogen.
illegal-castling-through-attack = Ein König darf nicht aus dem Schach, durch ein Schach oder ins Schach rochieren.
illegal-choose-side-first = Zuerst wählt Schwarz eine Seite: Spiele „behalten“, oder „drehen“, um das Brett umzudrehen.
illegal-side-chosen = Die Seiten sind gewählt. Ziehe einen Bauern.
illegal-first-move-capture = Im ersten eigenen Zug wird nicht geschlagen.
illegal-unmoved-pawn-capture = Im ersten Zug eines Bauern wird nicht geschlagen.
illegal-not-by-colour = Der Bauer auf { $from } steht auf { COLOUR($colour) }, zieht also wie { PIECE($piece, form: "a") } und erreicht { $to } nicht.
illegal-stops-at = Von { $from } zieht ein Bauer höchstens bis zum ersten { COLOUR($colour, form: "stem") }en Feld auf seinem Weg.
illegal-not-on-far-row = In ein Lager zieht ein Bauer nur von der letzten Reihe.
illegal-not-in-hand = Du hast k{ PIECE($piece, form: "a-object") } in der Hand.
illegal-dead-drop = { CAPITAL(PIECE($piece, form: "a")) } auf { $to } könnte nie ziehen und darf dort nicht eingesetzt werden.
illegal-no-drop-there = Auf { $to } darf in diesem Spiel k{ PIECE($piece, form: "a") } eingesetzt werden.
illegal-second-pawn-on-file = Auf der Linie von { $to } hast du schon { PIECE($pawn, form: "a-object") } ohne Beförderung.
illegal-pawn-drop-mate = { CAPITAL(PIECE($pawn, form: "a")) } darf mit Schach eingesetzt werden, aber nicht mit Matt.
illegal-drop-on-piece = Eingesetzt wird auf ein leeres Feld, und { $to } ist besetzt.
illegal-occupied = Auf { $to } steht schon ein Bauer.
illegal-leaves-no-reply = Ein Bauer auf { $to } könnte kein leeres Feld erreichen, und du musst eines übrig lassen.

## Why a layout, a FEN or a saved game cannot be used. Each is a clause, with no capital and no full stop.

layout-not-wanted = dieses Spiel hat keine Farbanordnung, die gibt es nur bei Katarenga, Troika und Cornered
layout-needed = dieses Spiel braucht eine Farbanordnung
layout-shape = die Farbanordnung hat hier { $size } Reihen aus { $size } Buchstaben, von oben und durch / getrennt, mit B für Blau, G für Grün, R für Rot und Y für Gelb
layout-letter = { $letter } in der Anordnung ist keine Farbe, erlaubt sind B, G, R und Y
fen-piece = { $letter } in der FEN ist keine Figur dieses Spiels
fen-fields = die Angaben der FEN passen nicht zu diesem Spiel, ein Muster liefert eine Studie oder `oddboard show GAME --json`
fen-shape = eine FEN braucht jede Reihe des Bretts, von oben und durch / getrennt, mit einer Figur oder Lücke für jedes Feld
fen-turn = am Zug ist in einer FEN w oder b, zu dritt die Nummer einer Partei, die noch spielt
fen-castling = die Rochaderechte einer FEN sind - oder eine Auswahl aus KQkq
fen-chess960 = die Rochaderechte sind die von Chess960: Öffne die Stellung im Spiel chess960 oder setze - an ihre Stelle
fen-en-passant = kein Bauer kann das En-passant-Feld der FEN gerade überschritten haben
fen-count = die Zähler einer FEN müssen ganze Zahlen unter 65536 sein
fen-kings = jede Partei, die mit einem König beginnt, braucht genau einen, und die anderen haben keinen
fen-pawn = ein Bauer steht auf der ersten oder letzten Reihe oder sonst wo, wo keiner stehen kann
fen-check = die Partei, die gerade gezogen hat, steht im Schach
fen-pawns = keine Partie führt zu diesen Bauern: Prüfe ihre Anzahl und wer am Zug ist
fen-hand = eine Hand hält eine Figur, die sie nicht halten kann, oder zu viele
fen-layout = die FEN dieses Spiels beginnt mit der Farbanordnung, also Reihen aus B, G, R und Y, durch / getrennt
pgn-too-large = die Datei ist größer als { $mebibytes } MiB
pgn-too-many-tags = die Partie hat mehr als { $most } Tags
pgn-too-many-moves = die Partie hat mehr als { $most } Züge
pgn-too-many-legal-moves = eine Stellung hat mehr als { $most } erlaubte Züge
pgn-empty = die Datei enthält keine Partie
pgn-no-such-game = die Datei enthält nur { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
pgn-not-appendable = sie ist kein PGN oder endet in einem Kommentar, wähle eine andere Datei
pgn-not-utf8 = sie ist nicht in UTF-8, und neu geschrieben könnte sich ihr Rest ändern, speichere sie als UTF-8 oder wähle eine andere Datei
pgn-tag = Zeile { $line }: ein Tag sieht so aus: [Name "Wert"]
pgn-unclosed-comment = Zeile { $line }: ein Kommentar wird nie geschlossen
pgn-unclosed-variation = Zeile { $line }: eine Variante wird nie geschlossen
pgn-variant = das Spiel { $name } gibt es hier nicht, `oddboard games` nennt alle
pgn-revision = die Partie folgt der Fassung { $revision } ihrer Regeln, die diese Version nicht kennt
pgn-game-file = die mitgelieferten Regeln sind beschädigt: { $fault }
pgn-move = Zug { $round }, { $text } von { SIDE($side) }: { $why }
pgn-numbers = das Tag { $tag } braucht eine Zahl für jede Partei, in Zugreihenfolge
