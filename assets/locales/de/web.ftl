## Refusals that are worded for the board

web-busy = Der Server ist gerade sehr beschäftigt. Versuch es gleich noch einmal.
web-failed = Der Server konnte das nicht ausführen und hat nichts geändert. Die Ursache steht in seinem Protokoll.
web-wrong-host = Unter diesem Namen ist das Brett nicht erreichbar. Wer es betreibt, kann ODDBOARD_WEB_URL prüfen.
web-wrong-origin = Das Brett nimmt nur Anfragen von seinen eigenen Seiten an.
web-no-such-page = Diese Seite gibt es nicht.
web-too-many-requests = Etwas langsamer, bitte. Versuch es gleich noch einmal.
web-too-slow = Die Anfrage hat zu lange gedauert. Versuch es noch einmal.
web-too-many-boards = Dieser Link ist schon { $most }-mal geöffnet. Schließ eines der Fenster.
web-too-many-moves = Das Brett folgt einer Partie höchstens { $most } Züge lang.
web-no-such-level = Die Stufe des Computers ist eine Zahl von 1 bis 8.
web-no-such-premove = Das kann nicht dein nächster Zug sein, was auch immer jetzt gespielt wird.
web-too-many-games = Du hast die Grenze dieses Servers von { $most } gleichzeitigen Partien erreicht. Beende erst eine.
web-not-here = Die Einstellungen des Servers lassen dich in diesem Kanal keine Partie mehr beginnen.
web-refusal-study-gone = Diese Studie ist nicht zu finden, oder ihr Link ist abgelaufen oder ersetzt. In Discord gibt Brett öffnen einen neuen.
web-too-many-studies = Du hast { $most } Studien oder { $mebibytes } MiB davon, mehr geht nicht. Entferne einige auf der ersten Seite.
web-study-size = { $count } { $count ->
    [one] Zug
    *[other] Züge
    }
web-copy-of = { $title }, abgewandelt
web-bad-record = Zug { $number } der Aufzeichnung, „{ $written }“, ist nicht erlaubt.
web-bad-pgn = Diese Datei lässt sich nicht öffnen: { $why }
web-refusal-no-such-game = Diese Partie ist nicht zu finden, oder ihr Link ist abgelaufen oder ersetzt. Für eine Partie in Discord bekommst du dort mit „{ button-open-board }“ einen neuen.
web-refusal-no-such-variant = Ein Spiel dieses Namens gibt es nicht.
web-refusal-id-of-hosted-game = Ein Spiel mit dieser id ist schon eingebaut. Gib der Datei einen eigenen title und eine eigene id.
web-refusal-not-playing = Du schaust dieser Partie zu und kannst deshalb nicht eingreifen.
web-refusal-moved-on = Die Partie ist seit dieser Stellung weitergegangen.
web-refusal-bad-time-control = Eine Uhr ist die Zeit pro Zug, etwa 5m, oder ein Guthaben mit Zuschlag, etwa 5+3.
web-refusal-puzzle-closed = Diese Aufgabe ist erledigt oder schon weiter.
web-refusal-no-puzzle-found = Der Computer hat in seinen letzten Partien keinen erzwungenen Gewinn gefunden. Versuch es noch einmal.
web-not-your-turn = Du bist nicht dran: { SIDE($side) } ist am Zug.
web-refusal-finished = Die Partie ist zu Ende.
web-refusal-put-aside = Die Partie ruht, seit ihr Kanal verloren ging. Nimm sie mit /board in Discord wieder auf.
web-refusal-consequence-changed = Die Partie hat sich seit der Frage geändert, deshalb ist nichts geschehen.
web-refusal-no-hints = Tipps gibt es nur in ungewerteten Partien.
web-refusal-unrecognised = Diese Anfrage ergibt hier keinen Sinn. Lade die Seite neu, und versuche es noch einmal.
web-refusal-illegal-move = Das geht in dieser Stellung nicht.
web-refusal-computer-plays-on = Der Computer spielt weiter: Er nimmt Remis nur an, wenn er schlechter steht oder nichts mehr geht.
web-refusal-lobby-closed = Dieses Angebot gilt nicht mehr.
web-refusal-rematch-begun = Die Revanche läuft schon.
web-refusal-rival-gone = Eine Revanche braucht dieselben Spieler, und einer ist nicht mehr da.
web-refusal-nothing-to-plan = Ein Plan geht von der jetzigen Stellung aus. Spiele erst einen Zug des Gegners und deine Antwort.

## A game

web-news = { SIDE($side) }: { $words }.
web-rated = Gewertet
web-casual = Ungewertet
web-notice-called-off = Die Partie wurde ohne Ergebnis abgesagt.
web-notice-aside = Die Partie ruht, weil ihr Kanal verloren ging.
web-notice-voided = Die Moderation hat diese Partie annulliert.
web-notice-vacation = Die Uhr steht wegen eines Urlaubs still.
web-notice-outage = Die Uhr steht, solange der Bot getrennt ist.
web-notice-untold = Die Uhr steht, bis Discord diesen Zug anzeigt.
web-notice-first-move = Der erste Zug kostet keine Bedenkzeit.
web-taken-back = { $player } hat einen Zug zurückgenommen.
web-time-given = { $player } hat { $time } dazugegeben.
web-vacation-begun = { $player } ist jetzt im Urlaub, und die Uhr steht.
web-computer-waits = Der Computer wartet: Sein Zug wäre ein Rat in einer gewerteten Partie.
web-resigned = Aufgegeben
web-timed-out = Zeit abgelaufen
web-left = Ausgestiegen
web-stand-in = { $why }, der Computer spielt
web-own-rematch = Du hast eine Revanche angeboten.
web-rematch-offered = { $player } bietet eine Revanche an.
web-rematch-begun = Die Revanche hat begonnen.
web-rematch-declined = Die Revanche wurde abgelehnt.
web-rematch-called-off = Die Revanche wurde abgesagt.
web-next-round = Deine nächste Turnierpartie hat begonnen.
web-awaiting-round = Das Turnier geht weiter. Deine nächste Partie erscheint hier.
web-you-won = Du hast gewonnen { $how }
web-computer-won = Der Computer hat gewonnen { $how }
web-own-draw-offer = Du hast Remis angeboten.
web-draw-offer = { CAPITAL($player) } bietet Remis an.
web-own-takeback = Du hast gebeten, deinen Zug zurückzunehmen.
web-takeback = { CAPITAL($player) } möchte einen Zug zurücknehmen.
web-ask-call-off = Die Partie absagen? { SIDE($side) } hat noch nicht gezogen, also verliert niemand.
web-ask-stand-in = Für { SIDE($side) } aufgeben? Du landest auf dem letzten Platz, und der Computer spielt für dich weiter.
web-ask-loss = Für { SIDE($side) } aufgeben? Das zählt als Niederlage.
web-standing = Zug { $round }, { SIDE($side) } ist dran
web-called-off = Abgesagt
web-one-screen = An einem Bildschirm

## Puzzles and reviews

web-puzzle-open = Finde den Gewinn
web-puzzle-right = Richtig! Weiter so
web-puzzle-missed = Das gewinnt nicht rechtzeitig
web-puzzle-solved = Gelöst!
web-puzzle-shown = So ging der Gewinn

## The page's scripts fill in the rest, so each is one line of plain words and arguments.
## Every page

page-unreachable = Der Server ist nicht erreichbar. Versuch es gleich noch einmal.
page-too-large = Das ist zu groß. Das Brett nimmt höchstens { $kibibytes } KiB auf einmal.
page-too-old = Dieser Browser ist zu alt für das Brett. Aktualisiere ihn oder nimm einen ab Mitte 2024.
page-this-game = Dieses Spiel
page-all-games = Alle Spiele
page-close = Schließen
page-cancel = { button-cancel }
page-confirm = { button-confirm }
page-rules = { button-rules }
page-study = { button-study }
page-review = { button-review }
page-game = Partie
page-try-again = { button-retry }

## Settings

page-settings = { button-settings }
page-automatic = Automatisch
page-language = { button-set-language }
page-language-name = { language-name }
page-scheme = Seite
page-dark = Dunkel
page-light = Hell
page-classic = Klassisch
page-colour-blind = Farbsehschwäche
page-labels = Feldnamen
page-hidden = Verborgen
page-shown = Sichtbar
page-sound = Ton
page-on = An
page-off = Aus
page-keys = Mit Tab kommst du zum Brett, mit den Pfeiltasten von Feld zu Feld, und mit Enter wählst du. Sonst blättern die Pfeile durch die Züge. F dreht das Brett, Z zoomt, und M springt ins Eingabefeld für Züge.

## The first page

page-motto = Spiele ohne Zuhause im Netz
page-how-to-play = Zum Spielen drück in Discord unter einer Partie „{ button-open-board }“
page-open-file = Datei öffnen
page-workshop = Werkstatt
page-workshop-motto = Schreibe ein Spiel und sieh es sofort
page-write-game = Eigenes schreiben
page-edit = Ändern
page-game-file = Die Spieldatei
page-line = Zeile { $line }
page-array = Aufstellung
page-moves-from = Tippe auf ein Feld, um die Züge von dort zu sehen
page-test-balance = Balance testen
page-stop-test = Test beenden
page-testing = Der Computer spielt gegen sich selbst…
page-save = Speichern
page-saved = { $title } steht jetzt bei den Spielen auf der Startseite.
page-download = Herunterladen
page-discard = Änderungen verwerfen
page-ask-discard = Verwerfen, was du nicht gespeichert hast?
page-replace = Ersetzen
page-ask-replace = Es gibt schon ein Spiel mit der Kennung von { $title }. Ersetzen? Um beide zu behalten, ändere den Titel.
page-mend-first = Behebe zuerst den Fehler in der Datei.
page-file-kinds = Eine Spieldatei (.toml) fügt ein eigenes Spiel hinzu. Eine gespeicherte Partie (.pgn) öffnet sich als Studie.
page-in-play = Laufende Partien
page-choose-game = Wähle ein Spiel
page-from-files = Aus Spieldateien
page-finished = Letzte Ergebnisse
page-show-all = Alle { $count }
page-due = fällig { $when }
page-remove = Entfernen
page-remove-named = { $title } entfernen
page-ask-remove-game = Diese Partie { $title } endgültig entfernen?
page-ask-remove-file = { $title } aus der Liste entfernen? Deine Partien damit bleiben.
page-three-players = Zu dritt
page-play-game = { $title } spielen
page-puzzles = Aufgaben

## Starting a game

page-against = Gegen
page-computer = Den Computer
page-friend = Jemanden hier
page-friends = Freunde hier
page-level = Stufe
page-your-side = Deine Partei
page-any-side = Egal
page-clock = Uhr
page-no-clock = Keine
page-other-clock = Oder tippen: 7+2, 30m
page-start = Starten

## Playing

page-offline = Offline. Die Verbindung wird neu aufgebaut…
page-your-move = Du bist am Zug
page-stopped = Angehalten
page-thinking = Der Computer überlegt
page-hint = { button-hint }
page-advice = Tipp: { $words }.
page-play-this = Diesen Zug spielen?
page-withdraw = Zurückziehen
page-decline = { button-decline }
page-accept = { button-accept }
page-undo = Rücknahme
page-draw = Remis
page-end-as-draw = Die Partie remis geben?
page-offer-draw = Remis anbieten?
page-claim = { button-claim }
page-resign = { button-resign }
page-new-game = Neue Partie
page-rematch = { button-rematch }
page-next-level = Stufe { $level }
page-go-there = Hingehen
page-watching = Du schaust zu
page-who-resigns = Wer gibt auf?
page-your-games = Deine Partien
page-plans = { button-plans }
page-keep-plan = { button-keep-as-plan }
page-no-plans = Spiele einen Zug des Gegners und deine Antwort, und merke sie als Plan.
page-plans-kept = Folgt dein Gegner einer Variante, antwortest du sofort:
page-days = { $days } T { $hours } Std
page-type-move = Zug eingeben
page-first = Anfangsstellung
page-previous = Voriger Zug
page-next = Nächster Zug
page-last = Letzter Zug
page-flip = Brett drehen
page-zoom = Zoom
page-empty-hand = Nichts auf der Hand

## For a screen reader

page-board = Brett
page-moves = Züge
page-camp-of = Lager von { $side }
page-nothing = nichts
page-occupant = { $piece }, { $side }
page-empty = leer
page-on-colour = Farbe { $colour }
page-selected = gewählt
page-legal = ein erlaubter Zug
page-can-go = Mögliche Ziele: { $cells }.
page-a-camp = { alt-camp }
page-choose-move = Wähle einen Zug
page-hand = { picture-hand }
page-taken = Geschlagen: { $count } × { $piece }
page-held = { $piece }, { $count } auf der Hand

## Rules, puzzles, study and review

page-the-rules = Die Regeln
page-show-me = { button-reveal-puzzle }
page-next-puzzle = { button-next-puzzle }
page-studying = Studie: Zieh für alle Parteien
page-play-on = Ausspielen
page-export = Export
page-as-fen = Diese Stellung als FEN
page-as-pgn = Die ganze Studie als PGN
page-open-fen = Die FEN aus dem Feld öffnen
page-notes = Notizen
page-comment = { button-comment }
page-mark = Bewertung
page-promote = { button-promote-line }
page-delete = { button-delete-line }
page-undo-edit = { button-undo-edit }
page-deleted = Die Variante ist gelöscht.
page-promoted = Das ist jetzt die Hauptvariante.
page-done = Fertig
page-name = Name der Studie
page-arrows = Pfeile
page-how-to-point = Ziehen gibt einen Pfeil, Tippen einen Kreis
page-green = Grün
page-red = Rot
page-yellow = Gelb
page-blue = Blau
page-more = Mehr
page-library = { button-library }
page-library-none = { library-none }
page-open-game = Partie { $id } öffnen
page-games-as-pgn = { button-games-as-pgn }
page-studies = Studien
page-ask-remove-study = Die Studie { $title } endgültig entfernen?
page-which-game = Welche Partie der Datei?
page-find-better = Finde einen besseren Zug für { $side }.
page-set-up = Stellung aufbauen
page-how-to-set-up = Ziehe Figuren hin und weg, oder tippe eine an und dann ein Feld.
page-to-move = Am Zug
page-held-pieces = Auf der Hand oder im Lager
page-clear = Leeren
page-contents = Inhalt
page-exercise = { button-exercise }
page-next-exercise = { button-next-exercise }
page-next-page = { button-next-rule }
page-previous-page = Vorige Seite
page-read-rule = { button-read-rule }
page-solved = gelöst
page-play = Spielen
page-save-pgn = PGN speichern
page-nothing-to-review = Spiel erst ein paar Züge, dann beurteilt sie der Computer.
page-reviewing = Der Computer geht die Partie durch…
page-accuracy = Genauigkeit
page-graph = Die Chancen jeder Partei, Zug für Zug
page-next-turning-point = Nächster Wendepunkt
