## The board

study = Studie
study-tip = -# Nur du siehst das. Probiere Züge für jede Partei aus, oder tippe sie mit `/study move:`.
study-best-moves = die besten Züge des Computers
button-first = Anfang
button-last = Ende
button-go-to = Gehe zu
button-try-that = Ausprobieren
button-ask-computer = Computer fragen
button-try-a-move = Zug probieren
button-back-to-game = Zurück zur Partie
button-share = Teilen
button-play-from-here = Ab hier spielen
button-fen-and-pgn = FEN und PGN
button-flip = Drehen
button-keep-as-plan = Als Plan merken
study-start = Der Anfang. Die Partie hat { $count } { $count ->
        [one] Zug
       *[other] Züge
    }.
study-move-of-game = { $styled } · { $words } · { $played } von { $length }
study-side-line = Variante: { $moves }
study-line-cut = ⚠ Eine Variante endet vorzeitig: { $why }
study-more-lines-cut = ⚠ Weitere Auslassungen in den Varianten: { $count }.
study-lines-too-deep = ⚠ Varianten, die tiefer als { $most } Ebenen verschachtelt sind, wurden weggelassen.
study-lines-too-many = ⚠ Nur die ersten { $most } Züge der Varianten wurden übernommen.
studies-deleted = Gelöschte Studien und geteilte Stellungen: { $count }. Jetzt ist Platz für neue.
button-delete-oldest = Die ältesten { $count } löschen
button-all-side-lines = Alle { $count } Varianten
menu-study-edit = In die Studie schreiben …
menu-study-more = Mehr …
button-comment = Kommentar
button-mark = Zug mit { $mark } bewerten
button-no-mark = Bewertung entfernen
button-promote-line = Zur Hauptvariante machen
button-delete-line = Ab hier löschen
button-undo-edit = Letzte Änderung zurücknehmen
study-how-to-comment = -# `/study comment:` schreibt zu dieser Stellung, ein einzelner Strich löscht den Kommentar. `/study name:` benennt die Studie.
link-to-study = Die Studie auf dem Webbrett öffnen
link-can-study = Behalte den Link für dich: Wer ihn hat, kann diese Studie ändern und in die Bibliothek schauen. Er verfällt { $when }.
button-library = Bibliothek
library = was hier gespielt wurde
library-none = Keine beendete Partie, die du sehen kannst, ging von dieser Stellung aus weiter.
library-results = { $count } { $count ->
    [one] Partie
    *[other] Partien
    }: { $wins } · remis { $drawn }
library-finished = Beendete Partien
library-export = Beendete Partien unter den letzten { $most }, die du sehen kannst: { $count }.
menu-open-game = Eine Partie öffnen
button-all-games = Alle Partien
button-games-as-pgn = Partien als PGN
button-done = Fertig
study-choose-move = Wähle einen Zug, zu dem du springen willst.

## Bringing a game in, and taking a position out

upload-too-large = Eine PGN-Datei darf bis zu { $kibibytes } KiB haben. Speichere die gewünschten Partien in einer kleineren.
upload-which-game = Die Datei enthält { $count } { $count ->
        [one] Partie
       *[other] Partien
    }. Welche?
menu-uploaded-game = Partie wählen
upload-no-names = Ohne Namen
shared-start = **{ $name }** teilt eine Stellung: **{ $title }**.
shared-line = **{ $name }** teilt eine Stellung: **{ $title }**, nach { $moves }.
study-play-from-here = ab hier spielen
study-against-whom = Du spielst { SIDE($side) }, in einer ungewerteten Partie. Gegen wen?
study-fen-for-play = -# Für einen bestimmten Gegner, eine Seite oder eine Uhr gib `/play` diese `fen`: `{ $fen }`
button-level = Stufe { $level }
button-anyone-here = Irgendwer hier
menu-computer = Der Computer
study-export-alt = Die Partie als PGN, mit ihren Varianten.

## Conditional moves

plans = deine geheimen Pläne
plans-none = Du hast keine. Probiere in der **Studie** einen gegnerischen Zug und deine Antwort aus, und drücke **Als Plan merken**.
plans-after-own-move = Deinen nächsten Zug machst du selbst. Danach antworte ich so für dich:
plans-if-followed = Folgt dein Gegner einer dieser Varianten, antworte ich sofort für dich:
button-delete-plan = { $number } löschen

## Reviews

review = Analyse
review-waiting = Die Analyse beginnt gleich …
review-working = Ich analysiere die Partie …
review-progress = { $bar } Zug { $done } von { $total }
review-accuracy = **{ SIDE($side) }**: { $percent } Genauigkeit
review-tally = { $count } { $verdict ->
        [blunder] { $count ->
            [one] grober Fehler
           *[other] grobe Fehler
        }
        [mistake] { $count ->
            [one] Fehler
           *[other] Fehler
        }
       *[inaccuracy] { $count ->
            [one] Ungenauigkeit
           *[other] Ungenauigkeiten
        }
    }
review-no-turning-point = Ich habe keinen Zug gefunden, der die Partie gedreht hat.
review-turning-points = **Wendepunkte**
button-show-point = { $number } zeigen
button-try-point = { $number } neu versuchen
review-turning-point = Wendepunkt
review-better = Besser war { $moves }.
button-retry = Neu versuchen
review-retry = neuer Versuch
review-find-better = **Finde für { SIDE($side) } einen besseren Zug** als { $played }.
button-show-better = Zeig es mir
review-same-move = { $tried } ist der Zug aus der Partie.
review-best-move = 🎉 { $tried } hätte ich auch gespielt.
review-good-move = 🎉 { $tried } ist etwa so gut wie meine Wahl.
review-fault = { $played } ist { $verdict ->
        [blunder] ein grober Fehler
        [mistake] ein Fehler
       *[inaccuracy] eine Ungenauigkeit
    }: Die Chancen von { SIDE($side) } fallen von { $before } auf { $after }.
review-allows = Das erlaubt { $moves }.
