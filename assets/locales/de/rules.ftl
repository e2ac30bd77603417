## The rule pages. A page has room for 1,700 characters. The game files' own words are in games.ftl.

rules-start-title = Ziel und Aufstellung
rules-start-mate = **Setze { PIECE($king, form: "the-object") } eines Gegners matt**: Greife so an, dass kein Ausweg bleibt.
rules-start-turns = { $sides } ziehen abwechselnd je eine Figur. Eine Figur schlägt, indem sie auf das Feld einer gegnerischen zieht.
rules-must-capture = **Wer schlagen kann, muss schlagen.** Unter mehreren Schlagzügen darfst du wählen.
rules-no-checks = **Kein Zug darf Schach bieten.**
rules-shuffle = Die Aufstellung wird für jede Partie **ausgelost**, für alle Parteien gleich. Das Bild zeigt ein Beispiel.
rules-shuffle-colours = Die { PIECE($piece, form: "many") } einer Partei stehen auf verschiedenen Farben.
rules-shuffle-order = Diese behalten ihre Reihenfolge: { $pieces }.
rules-author = Von { $author }.
rules-for-seats = Für { $sides }: { $rule }
rules-piece-title = { CAPITAL(PIECE($piece, form: "the")) }
rules-piece = Zieht, wie das Bild zeigt. Der Buchstabe ist { $letter }, und die Gangart schreibt sich `{ $moves }`.
rules-double-step = Vom Ausgangsfeld aus ist ein Doppelschritt über ein leeres Feld erlaubt.
rules-extra = Dazu kommt `{ $moves }`.
rules-extra-double-step = Dazu kommt ein Doppelschritt über ein leeres Feld.
rules-only-from = Das gilt nur von { $cells } aus.
rules-only-to = Das führt nur nach { $cells }.
rules-whose-cells = Das sind die Felder für { SIDE($side) }, und für die Gegner gelten die entsprechenden.
rules-confined = Erlaubte Ziele sind nur { $cells }.
rules-initial-moves = Die Züge mit `i` sind nur als erster Zug erlaubt.
rules-lame = Einen Sprung mit `n` versperrt eine Figur auf dem Weg, der erst gerade und dann schräg führt.
rules-ordinary-king = Hier ist das eine Figur wie jede andere: Es gibt kein Schach, und sie kann geschlagen werden.
rules-promotion-title = Umwandlung
rules-optional-promotion-title = Beförderung
rules-must-promote = Eine Figur muss umgewandelt werden, wenn ihr Zug in der Zone { $when ->
        [leaving] beginnt oder endet
       *[arriving] endet
    }.
rules-may-promote = Eine Figur darf befördert werden, wenn ihr Zug in der Zone { $when ->
        [leaving] beginnt oder endet
       *[arriving] endet
    }. Sie muss es, wenn sie sonst nie mehr ziehen könnte.
rules-becomes = { CAPITAL(PIECE($piece, form: "the")) } wird { PIECE($choice, form: "to-the") }.
rules-becomes-one-of = { CAPITAL(PIECE($piece, form: "the")) } wird wahlweise { $choices }.
rules-promotion-zone = Im Bild ist die Zone von { SIDE($side) } hervorgehoben.
rules-castling-title = Rochade
rules-castling-distances = { CAPITAL(PIECE($king, form: "the")) } zieht auf der Reihe, wie das Bild zeigt.
rules-castling = { CAPITAL(PIECE($king, form: "the")) } und { PIECE($rook, form: "a") } ziehen zugleich. { $distances } { CAPITAL(PIECE($rook, form: "the")) } kommt auf das letzte Feld, das { PIECE($king, form: "the") } überquert hat.

    Du darfst nur rochieren, wenn:
    - beide noch nicht gezogen haben;
    - auf der Reihe nichts zwischen ihnen steht;
    - { PIECE($king, form: "the") } weder auf dem Ausgangsfeld noch unterwegs noch auf dem Zielfeld angegriffen ist.
rules-castling-ways = { CAPITAL(PIECE($king, form: "the")) } und eine zweite Figur ziehen zugleich. Wo sie auch stehen, ihre Ziele sind diese.
rules-castling-way = `{ $sign }` bringt { PIECE($king, form: "the-object") } nach { $to } und { PIECE($rook, form: "the-object") } nach { $rook_to }.
rules-castling-conditions = Rochieren darfst du nur, wenn:
rules-castling-unmoved = beide noch nicht gezogen haben
rules-castling-clear = auf ihren Wegen und Zielfeldern sonst nichts steht
rules-castling-safe = { PIECE($king, form: "the") } weder auf dem Ausgangsfeld noch unterwegs noch auf dem Zielfeld angegriffen ist
rules-en-passant-title = En passant
rules-en-passant = Ein Doppelschritt schlüpft nicht an einem gegnerischen Bauern vorbei. Hätte dieser auf dem überquerten Feld schlagen können und ist es noch leer, darf er dorthin ziehen und den vorbeigezogenen Bauern schlagen. { $seats ->
        [2] Das geht nur im nächsten Zug.
       *[other] Beide Gegner dürfen das, bis der Besitzer des Bauern wieder zieht. Haben zwei Bauern dasselbe Feld überquert, wird der spätere geschlagen.
    }
rules-en-passant-from = Das gilt nur für einen Doppelschritt von { $cells }, für andere Parteien als { SIDE($side) } entsprechend.
rules-drops-title = Einsetzen
rules-drops = Eine Figur, die du schlägst, verliert ihre Beförderung und kommt in deine **Hand**. Statt zu ziehen, darfst du eine Figur aus der Hand unbefördert auf einem leeren Feld **einsetzen**. Das darf Schach bieten oder eines abwehren.
rules-drops-once = Statt zu ziehen, darfst du eine Figur aus deiner **Hand** auf einem leeren Feld **einsetzen**. Das darf Schach bieten oder eines abwehren. Geschlagene Figuren kehren nicht zurück.
rules-first-hand = Zu Beginn hast du { $pieces } in der Hand.
rules-drop-bans = Nicht einsetzen darfst du:
rules-ban-dead = eine Figur dort, wo sie nie ziehen könnte
rules-ban-zone = { PIECE($pawn, form: "a-object") } auf den im Bild hervorgehobenen Feldern
rules-ban-zone-of = { $pieces } auf den im Bild hervorgehobenen Feldern
rules-ban-cells = { PIECE($piece, form: "a-object") } auf { $cells }, für andere Parteien als { SIDE($side) } entsprechend
rules-ban-file = { PIECE($pawn, form: "a-object") } auf einer Linie, auf der du schon { PIECE($pawn, form: "a-object") } ohne Beförderung hast
rules-ban-mate = { PIECE($pawn, form: "a-object") } mit sofortigem Matt
rules-point = { $point };
rules-rulings-title = Auslegungen
rules-rulings = Wo die veröffentlichten Regeln schweigen oder uneins sind, gilt hier dies.

## How a game with kings ends

rules-end-title = Wie die Partie endet
rules-end-first-mate = Ein Matt bringt **2** Punkte, wenn der Mattgesetzte direkt nach dem Sieger zieht, **3** beim anderen Gegner und **10**, wenn beide matt sind. Jeder Verlierer erhält −1. Ein Remis bringt allen 1.

    Ist niemand matt und hat die Partei am Zug keinen erlaubten Zug, ist das **Patt**, also Remis.
rules-end-safety = Nach deinem Zug darf d{ PIECE($king, form: "a") } nie angegriffen sein.
rules-end-last-king-stalemate-loses = Sind nur noch zwei übrig, verliert, wer keinen erlaubten Zug hat, ob durch **Matt** oder durch **Patt**.
rules-end-last-king = Wer zuerst **matt** ist, scheidet aus, und der Zweite verliert. Hast du keinen erlaubten Zug und stehst nicht im Schach, ist das **Patt**, also Remis.
rules-end-duel-stalemate-loses = Hast du keinen erlaubten Zug, verlierst du, ob durch **Matt** oder durch **Patt**.
rules-end-duel = Hast du keinen erlaubten Zug, während d{ PIECE($king, form: "a") } angegriffen ist, ist das **Schachmatt**, und du verlierst. Hast du keinen, ohne im Schach zu stehen, ist das **Patt**, also Remis.
rules-end-first-loser = Wer zuerst verliert, scheidet aus, und ein Gegner übernimmt diese Figuren.
rules-fate = { $fate ->
        [win] Du **gewinnst**
        [draw] Die Partie ist **remis**
       *[loss] Du **verlierst**
    }, wenn { $event }.
rules-event-mate = du matt gesetzt wirst
rules-event-stalemate = du keinen erlaubten Zug hast, ohne im Schach zu stehen
rules-event-no-move = du keinen erlaubten Zug hast
rules-event-arrival = du mit { $pieces } { $cells } erreichst
rules-event-any-arrival = eine deiner Figuren { $cells } erreicht
rules-event-checks = du { $count }-mal Schach geboten hast
rules-event-extinction = dir nichts mehr von diesen bleibt: { $pieces }
rules-event-no-pieces = du keine Figuren mehr hast
rules-event-repetition = dein Zug dieselbe Stellung zum { $times }. Mal herbeiführt
rules-own-reply = Tust du dem Gegner mit deinem nächsten Zug dasselbe an, ist die Partie aber remis.
rules-rivals-reply = Erreicht ein Gegner mit dem nächsten Zug sein eigenes Ziel, ist die Partie aber remis.
rules-end-lone-king = Sobald jemand nur noch { PIECE($king, form: "the-object") } hat, endet die Partie remis, wenn nicht binnen **{ $rounds } weiteren Runden** ein Matt fällt.
rules-end-lone-king-and-jester = Sobald jemand nur noch { PIECE($king, form: "the-object") } hat, allein oder mit { PIECE($jester, form: "a-dative") }, endet die Partie remis, wenn nicht binnen **{ $rounds } weiteren Runden** ein Matt fällt.
rules-end-impasse = Stehen die { PIECE($king, form: "many") } alle in ihrer Beförderungszone und ist die Partei am Zug nicht im Schach, ist das eine **Impasse**. Zähle deine Figuren ohne Beförderung, auch die in der Hand: { $points }jede andere 1. Hat nur eine Partei weniger als { $needed }, verliert sie. Sonst ist es Remis.
rules-draws = Die Partie endet auch ohne Antrag remis, wenn:
rules-draw-bare-kings = jeder Partei nur noch { PIECE($king, form: "the") } bleibt
rules-draw-one-knight = daneben insgesamt nur { PIECE($piece, form: "a") } bleibt
rules-draw-like-bishops = daneben nur { PIECE($piece, form: "many") } derselben Feldfarbe bleiben
rules-draw-apart = keine Figur je auf eine gegnerische treffen kann, wie bei Läufern verschiedener Feldfarbe
rules-draw-repetition = dieselbe Stellung zum { $times }. Mal entsteht, mit derselben Partei am Zug und denselben möglichen Zügen
rules-draw-perpetual-check = { $repetition } (hat aber seit dem ersten Mal nur eine Partei mit jedem Zug Schach geboten, verliert sie)
rules-draw-no-progress = alle, die noch mitspielen, { $moves } Züge gemacht haben, ohne zu schlagen oder { PIECE($pawn, form: "a-object") } zu ziehen
rules-draw-no-capture = alle, die noch mitspielen, { $moves } Züge gemacht haben, ohne zu schlagen
rules-draw-move-limit = alle, die noch mitspielen, insgesamt { $moves } Züge gemacht haben
rules-end-otherwise = Du kannst auch aufgeben, auf Zeit verlieren oder dich mit allen auf Remis einigen.

## The lines of a board of triangles

rules-altitudes-title = Höhen
rules-altitudes = Eine **Höhe** ist eine Gerade durch die Mitten der Dreiecke, senkrecht zu ihren Kanten. Sie führt abwechselnd durch eine Kante und eine Ecke.

    Von jedem Feld gehen sechs aus: drei durch seine Kanten und drei durch seine Ecken.
rules-lanes-title = Bahnen
rules-lanes = Eine **Bahn** ist ein Streifen aus Dreiecken, die Kante an Kante liegen. Die Schritte gehen im Zickzack, der Streifen aber ist gerade.

    Von jedem Feld gehen sechs aus, und zwar paarweise: Je zwei Bahnen teilen den ersten Schritt und trennen sich dann.

## Naming a cell, and typing a move

rules-naming-title = Die Namen der Felder
rules-naming-algebraic = Ein Feld heißt nach dem Buchstaben seiner Linie und der Zahl seiner Reihe, aus Sicht von { SIDE($side) } von links und von unten gezählt.
rules-naming-hexagons = Ein Feld heißt nach dem Buchstaben seiner Linie, von links gesehen für { SIDE($side) }, und nach seiner Nummer auf dieser Linie, vom eigenen Rand aus. Eine Reihe knickt also in der Mitte ab, wie der Rand.
rules-naming-khatt = Ein Feld heißt nach der Zahl seiner Linie und dem Buchstaben seiner Reihe, aus Sicht von { SIDE($side) } von links und von unten gezählt.
rules-naming-shogi = Ein Feld heißt nach der Zahl seiner Linie und dem Buchstaben seiner Reihe, aus Sicht von { SIDE($side) } von rechts und von oben gezählt.
rules-naming-jester = Eine j-Linie gibt es nicht. Am Rand sind die Linien golden und die Reihen weiß beschriftet.
rules-naming-lanes = In jedem Feld kreuzen sich drei Streifen aus Dreiecken, und sein Name zählt sie auf. Aus Sicht von { SIDE($side) }:
    1. die **Reihe**: ein Buchstabe, am Rand weiß;
    2. der Streifen, der nach rechts **fällt**: eine Zahl, am Rand golden;
    3. der Streifen, der nach rechts **steigt**: eine Zahl, am Rand blau.

    Zwei genügen nicht, denn sie kreuzen sich in einem △ und einem ▽. Die Bindestriche darfst du weglassen: `{ $cell }`.
rules-naming-example = { $mark ->
        [frame] Das umrahmte Feld ist
       *[piece] Die Figur im Bild steht auf
    } `{ $cell }`. Ein Name bleibt gleich, wie das Brett auch gedreht ist.
rules-moving-title = Einen Zug machen
rules-moving = Drücke unter dem Brett auf **Ziehen** und wähle mit den Knöpfen, oder tippe den Zug in `/move` ein.
rules-typing-example = Für den Zug im Bild tippst du:
rules-typing-camps = Die Seite wählst du mit `behalten` oder `drehen`, und ins Lager ziehst du mit `a8-camp`.
rules-typing-pawn = Ein Zielfeld allein meint einen Bauern.
rules-typing-castling = Rochiere mit `O-O` oder `O-O-O`.
rules-typing-promotion = Zum Umwandeln hängst du den Buchstaben der neuen Figur an, etwa `={ $letter }`.
rules-typing-optional-promotion = Beende einen Zug mit `+`, um zu befördern, oder mit `=`, um es zu lassen.
rules-typing-drop = Zum Einsetzen schreibst du `@` zwischen den Buchstaben der Figur und das Feld.
rules-typing = Großschreibung und Leerzeichen sind egal. Ist ein Zug nicht erlaubt, erfährst du den Grund, und nichts ist verloren. `/legal` zeigt, was du spielen kannst.

## Katarenga, Troika and Cornered

rules-tiles = Das Brett wird für jede Partie neu aus vier Platten gelegt, die gemischt, gedreht und gewendet werden.
rules-katarenga = David Parletts Katarenga (2017) ist ein Wettlauf. **Bringe zwei deiner Bauern über das Brett in die beiden gegnerischen Lager.**

    Jede Partei hat acht Bauern, und **die Farbe, auf der ein Bauer steht, bestimmt seine Gangart**. Er schlägt, indem er auf einen gegnerischen Bauern zieht, und landet nie auf einem eigenen. { $ban }

    { rules-tiles }
rules-katarenga-ban = **Niemand darf im eigenen ersten Zug schlagen.** Streng gelesen darf kein *Bauer* in seinem ersten Zug schlagen: Wer so spielen will, wählt { $other }.
rules-katarenga-strict-ban = **Kein Bauer darf in seinem ersten Zug schlagen.** Nur darin unterscheidet sich dieses Spiel von { $other }.
rules-side-title = Die Seitenwahl
rules-side = Zuerst sieht sich Schwarz das Brett an und spielt `behalten` oder `drehen`. Beim Behalten bleibt es, wie es gelegt wurde. Beim Drehen machen die Farben unter den Bauern eine halbe Drehung, was einem Seitenwechsel gleichkommt.

    Dann zieht Weiß, und es geht abwechselnd weiter.
rules-colour-title = { COLOUR($colour) }: wie { PIECE($piece, form: "a") }
rules-colour-way = { $colour ->
        [blue] ein Feld in jede Richtung
        [green] zwei Felder geradeaus und eines zur Seite, über alles hinweg
        [red] auf einer Reihe oder Linie, aber **höchstens bis zum ersten roten Feld** und nie über einen Bauern
       *[yellow] auf einer Diagonale, aber **höchstens bis zum ersten gelben Feld** und nie über einen Bauern
    }
rules-colour-moves = Ein Bauer auf { COLOUR($colour) } zieht wie { PIECE($piece, form: "a") } im Schach: { $way }.
rules-colour-reaches = Ein Bauer auf { COLOUR($colour) } reicht so weit wie { PIECE($piece, form: "a") } im Schach: { $way }. Der nächste Bauer kommt auf ein leeres Feld in dieser Reichweite.
rules-camps-title = Die Lager
rules-camps = Ein Bauer auf der letzten Reihe darf von jedem ihrer Felder in ein Lager ziehen. Das kostet einen ganzen Zug, dein Gegner hat also einen Zug Zeit, ihn vorher zu schlagen.

    Im Lager ist ein Bauer sicher und zieht nicht mehr.
rules-katarenga-end = Du **gewinnst**, wenn du beide Lager besetzt oder dein Gegner weniger als zwei Bauern hat, die in Lagern mitgezählt.

    Kann die Partei am Zug nicht ziehen, oder vergehen 100 Züge ohne Schlagen und ohne Einzug in ein Lager, **gewinnt, wer mehr Bauern hat**, wieder samt denen in Lagern. Gleichstand ist Remis.

    Remis ist es auch, wenn dieselbe Stellung mit derselben Partei am Zug zum dritten Mal entsteht. Du kannst außerdem aufgeben, auf Zeit verlieren oder ein Remis vereinbaren.
rules-ruling-strict = Eine Beschreibung verbietet das Schlagen im ersten Zug jedes Bauern, nicht jeder Partei. Dieses Spiel folgt ihr. Eine Stellung wiederholt sich nur, wenn dieselben Bauern noch nicht gezogen haben.
rules-ruling-touch = „Berührt, geführt“ gilt nur, wenn die Partie mit `touch` begonnen wird. Dann muss ein gewählter Bauer ziehen, wenn er kann. Wer sich die erlaubten Züge ansieht, berührt nichts.
rules-ruling-count = Die Bauern werden gezählt, wenn niemand mehr die Lager erreichen kann. Das gilt als gegeben, wenn die Partei am Zug nicht ziehen kann, oder nach 100 Zügen ohne Schlagen und ohne Einzug in ein Lager. Die Seitenwahl zählt dabei nicht mit.
rules-ruling-repetition = Entsteht eine Stellung zum dritten Mal, ist es Remis. Die direkt nach der Seitenwahl zählt mit.
rules-placing = Weiß setzt einen Bauern auf ein beliebiges Feld. Danach setzt ihr abwechselnd einen auf ein leeres Feld, **auf das der zuletzt gesetzte Bauer ziehen könnte**. Die Farbe unter diesem Bauern bestimmt seine Gangart. Gezogen oder geschlagen wird nie.
rules-troika = David Parletts Troika wird auf dem Katarenga-Brett gespielt. **Bringe drei deiner Bauern auf eine Gerade.**

    { rules-placing }

    { rules-tiles }
rules-cornered = David Parletts Cornered wird auf einer Platte des Katarenga-Bretts gespielt. **Setze den letzten Bauern.**

    { rules-placing }

    Die Platte wird für jede Partie neu ausgelost.
rules-take-turns = Bei perfektem Spiel gewinnt, wer anfängt. Wechselt euch also damit ab.
rules-troika-end = Du **gewinnst** mit drei Bauern auf einer Geraden. Neigung und Abstände sind beliebig, und was dazwischen liegt, ist egal.

    Du musst **eine Antwort lassen**: Dein neuer Bauer braucht ein leeres Feld in Reichweite, außer er gewinnt oder ist der sechzehnte.

    Remis ist es, wenn sechzehn Bauern stehen oder die Partei am Zug nirgends setzen darf.

    { rules-take-turns }
rules-cornered-end = Erreicht der neueste Bauer kein leeres Feld, **gewinnt**, wer ihn gesetzt hat, und erhält einen Punkt für jeden Bauern auf dem Brett. Der Verlierer geht leer aus.

    Ein **Match** geht bis 15 Punkte. Jede Partie hat eine neue Platte, und der andere fängt an.

    { rules-take-turns }

## An exercise's task

exercise-place = Setze einen Bauern { $moves ->
        [1] auf den Stern auf { $cell }
       *[other] so, dass der nächste auf den Stern auf { $cell } kann
    }.
exercise-star = { $moves ->
        [1] Ziehe { PIECE($piece, form: "the-object") } zum Stern auf { $cell }.
       *[other] Bringe { PIECE($piece, form: "the-object") } in zwei Zügen zum Stern auf { $cell }.
    }
exercise-castle = Rochiere, kurz oder lang.
exercise-en-passant = Du spielst { SIDE($side) }. Schlage { PIECE($piece, form: "the-object") } nach dem Doppelschritt.
exercise-promote = Mache { PIECE($piece, form: "the-object") } { PIECE($becomes, form: "to-the") }.
exercise-take = Schlage { PIECE($piece, form: "the-object") }.
exercise-camp = Bringe einen Bauern in ein Lager.
exercise-drop = Du spielst { SIDE($side) }. Setze eine Figur mit Schach ein.
exercise-mate = Du spielst { SIDE($side) }. Matt in einem Zug.
exercise-win = Du spielst { SIDE($side) }. Gewinne mit einem Zug.

## Why a move is not the answer. $right is where the right one goes.

exercise-missed-star = Das ist { $to }. Der Stern ist auf { $right }.
exercise-no-way = Von { $to } erreicht { PIECE($piece, form: "the") } den Stern nicht. Versuche es über { $right }.
exercise-no-way-from-colour = { $to } ist { COLOUR($colour, form: "stem") }, dort zieht der Bauer also wie { PIECE($gait, form: "a") } und erreicht den Stern nicht. Versuche es über { $right }.
exercise-not-castling = Damit zieht nur { PIECE($piece, form: "the") }. Wähle { PIECE($king, form: "the-object") } und dann einen Zug, der Rochade heißt.
exercise-lets-pass = So kommt er vorbei. Ziehe nach { $right }, auf das Feld, das er überquert hat.
exercise-other-promotion = So entsteht { PIECE($becomes, form: "a") }.
exercise-no-promotion = So bleibt es { PIECE($piece, form: "a") }. Umwandeln kannst du auf { $right }.
exercise-not-taken = So bleibt { PIECE($piece, form: "the") } stehen. Ziehe von { $from } nach { $right }.
exercise-no-camp = In ein Lager kommt nur ein Bauer auf der letzten Reihe, und das ist der auf { $from }.
exercise-no-drop = Das zieht eine Figur auf dem Brett. Eingesetzt wird eine aus deiner Hand.
exercise-drop-no-check = Von { $to } greift { PIECE($piece, form: "the") } k{ PIECE($king, form: "a-object") } an. Sieh dir { $right } an.
exercise-other-end = Damit endet die Partie anders. { $verdict }.
exercise-no-check = Das ist nicht einmal Schach, und ohne Schach kein Matt.
exercise-no-win = Das gewinnt noch nicht.
exercise-way-out = Das ist Schach, aber es gibt einen Ausweg.
exercise-check-answered = Das ist Schach, aber { SIDE($side) } kann antworten: { $reply }.
exercise-answered = Das gewinnt nicht, und { SIDE($side) } kann antworten: { $reply }.

## Around a rule page or an exercise in Discord

rules-heading = { $game }: { $title }
rules-footer = Regeln
menu-rule-pages = Zu einer Seite springen
button-exercise = Übung
button-try-game = Ausprobieren
button-next-rule = Nächste Seite
button-read-rule = Regel lesen
exercise-right = 🎉 Genau so!
exercise-last = 🎉 Das war die letzte Übung. Du bist bereit für eine Partie.
exercise-progress = Übung { $number } von { $total }
button-next-exercise = Nächste Übung
exercise-halfway = Gut. Noch ein Zug.
exercise-wrong = Nicht ganz. { $why }

## /help, which with every game's title and summary must fit in 2,000 characters

help-welcome = ### Willkommen bei Oddboard
    Hier gibt es Brettspiele, die es sonst nirgends gibt, für Minuten oder Wochen. Ich zeige jeden Zug und pinge, wer dran ist.
help-start = **Neu hier? Beginne mit { $game }** oder tippe unten auf ein Spiel. Regeln musst du nicht kennen: **Ziehen** zeigt, was geht.
help-game = **{ $game }**: { $summary }{ $count ->
        [0] {""}
       *[other] {" "}(auch { $others })
    }
help-own = Von diesem Server
help-more = und mehr, unten
help-commands = `/play` beginnt eine Partie, `/games` findet deine, und `/rules` erklärt ein Spiel. Den Rest erledigen Knöpfe.
button-all-commands = Alle Befehle
help-all-commands = - **Spielen** `/play` `/move` `/board` `/legal` `/hint` `/draw` `/undo` `/resign`
    - **Finden** `/games` `/tournament` `/puzzle` `/rules`
    - **Rückblick** `/study` `/history` `/replay` `/export` `/leaderboard` `/profile`
    - **Du** `/settings` `/vacation` `/my-data` `/forget-me` · **Moderation** `/admin`

## A game's own page

about-game = Für { $players } Personen: { $summary }. Der Computer fängt sanft an.
button-about-practise = Gegen den Computer
button-about-seek = Gegner suchen
button-about-puzzle = Aufgabe

## What is wrong with a game file, and how to mend it. Each is a clause, with no capital and no full stop.

fault-too-large = die Datei ist größer als { $kibibytes } KiB
mend-too-large = kürze ihre Texte, oder erbe von einem anderen Spiel
fault-no-parent = von einem solchen Spiel lässt sich nicht erben
mend-no-parent = nenne { $games }
fault-id = das kann keine Kennung sein
mend-id = verwende Kleinbuchstaben von a bis z, Ziffern und Bindestriche
fault-line = das kann kein Titel und keine Kurzbeschreibung sein
mend-line = schreibe ein paar Wörter, in einer Zeile
fault-seat-name = so kann keine Partei heißen
mend-seat-name = gib jeder Partei ein eigenes Wort aus den Buchstaben a bis z, das kein PGN-Tag wie `round` ist
fault-piece-name = so kann keine Figur heißen
mend-piece-name = verwende Buchstaben, Leerzeichen und Bindestriche
fault-too-long = das überschreitet die Grenze von { $most } Zeichen
mend-too-long = kürze es; alle Auslegungen zählen zusammen
fault-range = die Zahl liegt außerhalb des Bereichs
mend-range = wähle eine von { $least } bis { $most }
fault-seat-count = ein Spiel hat zwei oder drei Parteien
mend-seat-count = schreibe `seats = ["white", "black"]`, oder ergänze einen dritten Namen
fault-needs-seats = das gilt nur für Spiele mit { $seats } Parteien
mend-needs-seats = setze es auf `false`, oder ändere `seats`
fault-asymmetric = das Brett sieht nicht von jedem Platz gleich aus
mend-asymmetric = { $fit ->
        [three] zeichne für drei Parteien Dreiecke oder Sechsecke, die sich nach einer Dritteldrehung decken
        [turned] es deckt sich nach einer halben Drehung, ergänze also `turned = true` unter [board]
        [mirrored] seine obere Hälfte spiegelt die untere, setze also `turned = false` unter [board]
       *[none] lass die obere Hälfte die untere spiegeln; Dreiecke brauchen dafür eine gerade Zahl von Reihen
    }
fault-row-length = Reihe { $row } des Bretts hat { $cells } Felder, die Aufstellung gibt ihr aber { $found }
mend-row-length = schreibe für jedes Feld einen Buchstaben oder Punkt; die letzte Zeile ist Reihe 1
fault-deep-array = die Aufstellung hat mehr Reihen als das Brett
mend-deep-array = gib nur die Aufstellung der ersten Partei an, in weniger Reihen: die anderen folgen daraus
fault-armies-meet = zwei Armeen stünden zugleich auf { $cell }
fault-no-piece = das Spiel hat keine Figur mit dem Buchstaben { $letter }
mend-no-piece = verwende den Großbuchstaben einer Figur, oder ergänze eine Tabelle wie [pieces.X] mit `name` und `moves`
fault-king-count = die Aufstellung hat { $kings } Könige
mend-king-count = gib ihr höchstens ein K oder setze `ordinary = true` unter [pieces.K]
fault-no-such-seat = das Spiel hat keine solche Partei
mend-no-such-seat = verwende einen Namen aus `seats`; ohne Angabe sind das white und black
fault-hand = das kann keine Hand sein
mend-hand = füge eine Tabelle [drops] hinzu, lass den König weg und bleib bei insgesamt 192 Figuren
fault-large-shuffle = höchstens { $most } Felder lassen sich auslosen
mend-large-shuffle = nenne eine kleinere Zone, etwa "row 1"
fault-shuffle-colours = diese Figuren können nicht alle auf verschiedenen Farben stehen
mend-shuffle-colours = nenne jede Art einmal, nur wenn die Zone für jede ihrer Figuren eine Farbe hat, und nicht zugleich in `order`
fault-shuffle-order = die Reihenfolge passt nicht zu den Figuren in der Zone
mend-shuffle-order = gib für jede Figur der genannten Arten einen Buchstaben an, wie in "R K R"
fault-piece-letter = der Schlüssel einer Figur ist ein Großbuchstabe
mend-piece-letter = schreibe [pieces.X]; K ist der König und P der Bauer
fault-many-pieces = ein Spiel hat zusammen höchstens { $most } Figurenarten und weitere Seiten
mend-many-pieces = entferne einige
fault-many-directions = die Figur hat mehr als { $most } Richtungen
mend-many-directions = gib ihr weniger Züge
fault-pawn-slides = der Bauer, P, macht einzelne Schritte
mend-pawn-slides = setze für seinen ersten Zug `double-step = true` unter [pawns], oder gib der Figur einen anderen Buchstaben
fault-jester-captures = ein Narr schlägt nichts
mend-jester-captures = setze `m` vor jeden seiner Züge
fault-wrong-jester = nur eine Figurenart kann der Narr sein, und weder König noch Bauer
mend-wrong-jester = entferne diese Zeile
fault-wrong-promotion = diese Umwandlung ist nicht möglich
mend-wrong-promotion = der König wird nicht umgewandelt; nenne bei anderen Figuren jede Wahl einmal, ohne K, P und sie selbst
fault-promotion-with-drops = mit Einsetzen hat nur der Bauer bei der Umwandlung eine Wahl, und keine Figur wird zweimal umgewandelt
mend-promotion-with-drops = nenne eine Figur, die selbst nicht umgewandelt wird
fault-needs-promotion-zone = das braucht eine Umwandlungszone
mend-needs-promotion-zone = ergänze eine Tabelle [promotion], etwa mit `zone = "last row"`
fault-zone = das ist keine Zone
mend-zone = schreibe "last row", "last 3 rows", "row 8", "rows 4-8", "rival back rows" oder Namen von Feldern
fault-no-cell = das Brett hat kein Feld { $name }
mend-no-cell = `oddboard show FILE` zeigt das Brett, sobald diese Zeile weg ist
fault-no-rook = für die Rochade muss die Reihe des Königs auf dieser Seite ohne Lücke bis zu einer Figur { $letter } reichen
mend-no-rook = ändere die Aufstellung, nenne eine andere Figur als `rook`, oder setze `castling = false` an den Anfang der Datei
fault-castling-cells = dort können die beiden nicht ankommen
mend-castling-cells = nenne zwei verschiedene Felder in der Reihe des Königs, innerhalb ihrer `to`-Zonen, oder setze `castling = false`
fault-initial-partner = eine Figur, die rochiert, kann nicht auch Züge mit `i` haben
mend-initial-partner = entferne diese Züge oder rochiere mit einer anderen Figur
fault-many-endings = ein Spiel hat höchstens { $most } Enden
fault-ending-keys = die Schlüssel dieses Endes passen nicht zu seinem Ereignis
mend-ending-keys = arrival braucht `zone`; `pieces` gilt für arrival und extinction, `count` für check und repetition, `reply` für arrival, check und extinction
fault-ends-at-once = dieses Ende ist schon zu Beginn eingetreten
mend-ends-at-once = nenne eine Zone, in der keine solche Figur beginnt, oder Figuren, die die Partei hat; jede Partei zählt die Reihen von ihrer Seite
fault-needs-winner = ein Spiel zu dritt muss sagen, wer gewinnt
mend-needs-winner = ergänze `winner = "last-king"` oder `winner = "first-mate"` unter [end]
fault-stalemate-in-first-mate = wo das erste Matt gewinnt, ist Patt Remis
mend-stalemate-in-first-mate = setze `stalemate-loses = false`
fault-needs-repetition = Dauerschach wird bei einer Stellungswiederholung beurteilt
mend-needs-repetition = ergänze `repetition = 4` unter [end]
fault-endless = die Partie endet womöglich nie, denn { $why ->
        [drops] geschlagene Figuren kehren zurück
        [pawns] ein Bauer kann seitwärts oder zurück ziehen, was als Fortschritt zählt
       *[unlimited] nichts begrenzt ihre Länge
    }
mend-endless = ergänze { $limits } unter [end]
fault-starts-in-check = die Könige stehen zu Beginn im Schach
mend-starts-in-check = stelle eine Figur dazwischen, oder rücke die Armeen auseinander
fault-over-at-start = die Partie ist vor dem ersten Zug vorbei
mend-over-at-start = gib der Aufstellung eine Figur neben dem König, und Platz zum Ziehen
fault-diagram = das sind nicht die Figuren eines Diagramms
mend-diagram = schreibe "white: Ke1 Ra1; black: Ke8", mit einer Figur je Feld und höchstens einem König je Partei
fault-diagram-move = dieser Zug ist im Diagramm nicht erlaubt
mend-diagram-move = schreibe einen Zug der ersten Partei, wie `e2-e4`
fault-unknown-key = `{ $key }` bedeutet hier nichts
mend-unknown-key = verwende { $keys }
mend-near-key = meintest du `{ $key }`?
mend-top-key = verschiebe diese Zeile vor die erste [Tabelle]
fault-missing-key = `{ $key }` fehlt
mend-missing-key = ergänze es, oder erbe es von einem anderen Spiel
mend-type = Text steht in "Anführungszeichen", Zahlen, true und false aber nicht
fault-toml = das ist kein TOML: { $message }
mend-toml = schreibe jeden Schlüssel einmal, als `key = "text"`, mit geraden Anführungszeichen, und dreien um mehrere Zeilen
mend-backticks = entferne die Zeilen aus Backticks, die nur in einer Nachricht Code markieren
mend-hard-space = die Zeile hat ein geschütztes Leerzeichen, tippe ihre Leerzeichen also neu
mend-inherited = das stammt aus dem geerbten Spiel, gib es also in deiner Datei neu an: { $mend }
fault-symbol = das ist kein Feld
mend-symbol = zeichne ein Quadrat als `#`, ein Dreieck als `^` oder `v`, ein Sechseck als `o` und kein Feld als Leerzeichen
fault-no-cells = der Umriss hat keine Felder
fault-mixed-shapes = der Umriss hat Felder verschiedener Form
mend-mixed-shapes = verwende nur `#`, nur `o` oder nur `^` und `v`
fault-wrong-way-up = dieses Dreieck zeigt in die falsche Richtung
mend-wrong-way-up = `^` und `v` wechseln sich in jeder Zeile und Spalte ab, drehe es also um oder verschiebe seine Zeile um ein Leerzeichen
fault-overlap = dieses Sechseck überlappt ein anderes
mend-overlap = lass zwischen den Sechsecken einer Zeile ein Leerzeichen und versetze jede Zeile um eines gegen die nächste
fault-many-cells = das Brett hat { $cells } Felder
mend-many-cells = zeichne höchstens { $most }
fault-too-wide = das Brett ist zu breit oder zu lang
mend-too-wide = bleibe bei { $most } Feldern je Richtung
fault-in-parts = das Brett zerfällt in Teile
mend-in-parts = verbinde sie Kante an Kante, und lass keine Leerzeichen zwischen den Feldern einer Reihe
fault-lanes-on-squares = nur Dreiecke lassen sich nach Bahnen benennen
mend-lanes-on-squares = setze `names = "chess"` unter [board]
fault-same-name = zwei Felder hießen beide { $name }
fault-moves-length = die Züge einer Figur haben 1 bis 100 Zeichen
mend-moves-length = schreibe sie wie `WfF` auf Quadraten oder `A L2` auf Dreiecken
fault-square-atom = kein Zug auf Quadraten hat diesen Buchstaben
fault-hexagon-atom = kein Zug auf Sechsecken hat diesen Buchstaben
mend-square-atom = verwende K, Q, R, B, N, W, F, D, A, H, C, Z oder G
fault-triangle-atom = kein Zug auf Dreiecken hat diesen Buchstaben
mend-triangle-atom = verwende A (Höhe), L (Bahn), S (gleiche Farbe), E (Kante), C (Ecke), N (Springer), I oder O (sein innerer oder äußerer Ring)
fault-prefix = kein Präfix hat diesen Buchstaben
mend-prefix = Züge sind Großbuchstaben, und die Präfixe sind m, c, i, n, f, b, l, r, v, s und h
fault-unfinished = diese Präfixe stehen vor keinem Zug
mend-unfinished = lass ihnen ohne Leerzeichen einen Großbuchstaben folgen
fault-too-far = so weit kann der Zug nicht gehen
mend-too-far = gib 1 bis { $most } Schritte an; ein Ring auf Dreiecken und ein Sprung mit `n` werden nur einmal gesprungen
fault-no-direction = der Zug hat keine solche Richtung
mend-no-direction = entferne ein Präfix
fault-file-name = deine Datei

## What the writer of a sound game file is told of it

check-sound = { $game } ist in Ordnung: { $seats } Parteien, { $cells } { $tiling ->
        [triangles] Dreiecke
        [hexagons] Sechsecke
       *[squares] Quadrate
    }. Figurenarten: { $kinds }. Züge zu Beginn: { $moves }.
check-worths = Nach ihren Zügen sind die Figuren etwa so viele Bauern wert: { $pieces }.
check-burdens = Keine Figur ist etwas wert, denn es gewinnt, wer sie verliert.
check-inherited = Von { $parent } geerbt: { $keys }.
check-removed = Abgeschaltet: { $keys }.
check-material = Mit `insufficient-material` endet die Partie remis, wenn:
check-material-off = `insufficient-material` ist abgeschaltet, denn was nicht gewinnen kann, ist nur für Figuren, Brett und Enden des Schachs bekannt. Setze es unter [end] auf `false`.
check-absent = { CAPITAL(PIECE($piece, form: "the")) } ({ $letter }) kommt nie vor: in keiner Aufstellung, in keiner Hand und durch keine Umwandlung.
check-no-effect = `{ $key }` bewirkt nichts, denn die übrigen Regeln lassen es nie dazu kommen.
check-no-art = Es gibt kein Bild namens { $art }, also wird { $letter } als Spielstein gezeichnet. Die Bilder heißen { $names }.
check-played = Partien des Computers gegen sich selbst, auf Stufe { $level }: { $games }.
check-score = { $name }: { $score } ± { $margin } der Punkte. Siege: { $wins }.
check-wins = Siege für { $name }: { $wins }.
check-too-few = Das sind zu wenige für ein Urteil: Es braucht mindestens { $fewest } Partien.
check-favours = Das Spiel begünstigt { SIDE($side) }, mehr als der Zufall erklärt.
check-handicaps = Das Spiel benachteiligt { SIDE($side) }, mehr als der Zufall erklärt.
check-unsettled = Keine Partei liegt klar vorn, doch so wenige Partien können einen Vorteil verbergen. Mehr würden ihn zeigen.
check-even = Die Parteien sind etwa gleich stark.
check-length = Länge: { $shortest } bis { $longest } Züge je Partei, meist um { $median }.
check-endings = Enden: { $endings }.
check-idle = In diesen Partien nie gezogen: { $pieces }.
check-unfinished = Als zu lang abgebrochen: { $games }. Ein kleineres `move-limit` unter [end] macht das Spiel kürzer.
