## Parts of many messages

computer-with-level = **Computer** (Stufe { $level })
computer = **Computer**
open-seat = *freier Platz*
your-direct-messages = deinen Direktnachrichten
labelled = { $label }: { $value }
in-words-without-permission = Um das nicht nur in Worten zu zeigen, brauche ich hier die Berechtigung **Dateien anhängen**.
in-words-without-uploads = Discord hat Uploads auf diesem Server eingeschränkt, darum zeige ich das nur in Worten.
in-words-too-large = Die Datei überschreitet Discords Grenze von { $mebibytes } MiB, darum zeige ich das nur in Worten.
news-without-names = Es gibt Neues in dieser Partie. `/history` zeigt die Züge.
heading-of-game = **{ $title }** · Partie { $id }
button-previous = Vorige
button-next = Weiter
numbered-page = Seite { $page } von { $pages }
will-follow = Das ist gespeichert, und ich poste es gleich.
elsewhere = { $game } läuft in { $link }
elsewhere-ended = { $game } ist zu Ende.
elsewhere-left = Du hast { $game } verlassen.
elsewhere-called-off = { $game } wurde abgesagt.
elsewhere-in = -# In { $link }
upload-foreign-host = Diese Datei liegt nicht auf Discords eigenen Dateiservern, und von anderen lade ich nichts.
upload-unreachable = Ich konnte die Datei nicht von Discord laden. Bitte lade sie noch einmal hoch.
thread-slow = Discord braucht lange für den Thread. Ich versuche es weiter, und `/games` hat dann den Link.
thread-not-allowed = Ich darf hier keinen Thread für die Partie anlegen. In einem Forum brauche ich die Berechtigung **Beiträge erstellen**, die die Moderation erteilen kann.
thread-needs-tag = In diesem Forum braucht jeder Beitrag ein Tag, und ich darf keines verwenden. Die Moderation kann eines für alle anlegen.
thread-refused = Discord hat keinen Thread für die Partie angelegt ({ $message }). Versuche es in einem Kanal ohne Partie.
numbered-game = Partie { $id }

## Invitations

lobby-seeking = { $creator } sucht eine Partie **{ $title }**.
lobby-rematch = { $rivals }, { $creator } fordert { $count ->
        [one] dich
       *[other] euch
    } zur Revanche in **{ $title }** heraus.
lobby-challenge = { $rivals }, { $creator } fordert { $count ->
        [one] dich
       *[other] euch
    } zu einer Partie **{ $title }** heraus.
lobby-accepted = ✅ Angenommen. Die Partie hat begonnen.
lobby-score = Bisher: { $score }
lobby-open-seats = { $count } { $count ->
        [one] Platz
       *[other] Plätze
    } frei.
lobby-expires = Die Einladung verfällt { $when }.
lobby-alerted = -# 🔔 { $people }: ein Hinweis auf dieses Spiel, wie gewünscht.
lobby-present = Dabei: { $people }. Die Seiten werden ausgelost.
button-accept = Annehmen
button-join = Mitspielen
button-decline = Ablehnen
button-cancel = Abbrechen
button-rules = Regeln
button-alert-next-time = Künftig Bescheid geben
terms-set-position = aus vorgegebener Stellung
terms-layout = Farbanordnung `{ $layout }`
terms-rated = gewertet
terms-unrated = ungewertet
terms-touch-move = berührt, geführt
terms-tournament = Turnier

## The board

board-their-time = Die Zeit läuft { $when } ab.
board-their-move = { $mover } ist am Zug.
board-computer-thinking = Der Computer überlegt für { SIDE($side) } …
board-choose-side = { $mover }, mit { SIDE($side) } wählst du die Seite: Behalte das Brett so, oder drehe es um.
board-your-move-in-check = { $mover }, du bist mit { SIDE($side) } am Zug und stehst im **Schach**.
board-your-move = { $mover }, du bist mit { SIDE($side) } am Zug.
board-on-vacation = Deine Uhr steht während deines Urlaubs.
board-your-time = Die Zeit läuft { $when } ab.
button-move = Ziehen
button-menu = Menü
button-keep = Behalten
button-turn = Drehen
button-rematch = Revanche
button-next-level = Gegen Stufe { $level }
button-review = Analyse
button-study = Studie
button-claim = Sieg beanspruchen
result-winner = 🏆 { $player } gewinnt { $how }.
result-voided = -# Die Moderation hat diese Partie annulliert.
result-not-rated = -# Nicht gewertet, da die Partie endete, bevor alle gezogen hatten.
result-place = { $place }. Platz: { $player }
result-points = { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
result-rating = Wertung { $rating } ({ $change })
rating-is-provisional = -# Eine Wertung mit ? ist vorläufig: Sie beruht noch auf wenigen Partien.
series-won = { $player } gewinnt das Match: { $score }
series-match = Match bis { $goal }: { $score }
series-score = Serie: { $score }

## What has happened

news-earlier = Davor:
news-played-by-computer = Für { $player } zog der Computer `{ $styled }` · { $words }
news-played-as-planned = { $player } zog wie geplant `{ $styled }` · { $words }
news-played = { $player } zog `{ $styled }` · { $words }
news-out-with-heir = { $player } hat keinen Zug mehr und scheidet aus, und { $heir } übernimmt das Heer.
news-out = { $player } hat keinen Zug mehr und scheidet aus.
news-stand-in = Ab jetzt spielt der Computer diese Partei.
news-resigned = { $player } hat aufgegeben.
news-timed-out = { $player } hat die Zeit überschritten.
news-taken-back = Die Partie steht wieder vor dem letzten Zug von { $player }.
news-time-given = { $player } hat { $rivals } { $time } geschenkt.
news-vacation = 🌴 { $player } ist im Urlaub, der spätestens { $until } endet. Bis dahin steht die Uhr.
news-resumed = Die Partie geht hier weiter, und die Zeit für diesen Zug beginnt von vorn.
news-computer-waits = Der Computer wartet, denn sein Zug hier wäre ein Rat für eine laufende gewertete Partie oder Turnierpartie einer Person am Brett. Er zieht, sobald jene Partie anders weitergeht oder endet. Mit `/undo` kannst du etwas anderes versuchen.
called-off-declined = { $player } hat die Herausforderung abgelehnt
called-off-cancelled = Die Partie wurde abgesagt
called-off-expired = Die Einladung ist verfallen
called-off-unbegun = Die Partie wurde abgesagt, bevor { $player } gezogen hatte
called-off-moderated = Die Moderation hat die Partie beendet
called-off = { $reason }. Nichts wird gewertet, und `/play` startet eine neue.

## Offers, reminders and questions

draw-declined = { $player } hat das Remis abgelehnt. Die Partie geht weiter.
draw-accepted = ✅ Das Remisangebot wurde angenommen.
takeback-accepted = ✅ Die Zugrücknahme wurde angenommen.
takeback-declined = { $player } hat die Zugrücknahme abgelehnt. Die Partie geht weiter.
draw-withdrawn = { $player } hat das Remisangebot zurückgezogen. Die Partie geht weiter.
takeback-withdrawn = { $player } verzichtet auf die Zugrücknahme. Die Partie geht weiter.
draw-offered = { $rivals }, { $player } bietet Remis an. Das Angebot gilt, bis jemand zieht, der es nicht angenommen hat.
takeback-asked = { $rivals }, { $player } möchte den letzten eigenen Zug und alle späteren zurücknehmen. Die Bitte verfällt mit dem nächsten Zug.
button-confirm = Bestätigen
reminder = ⏰ { $mover }, zur Erinnerung: Du bist am Zug, und die Zeit läuft { $when } ab.
idle-will-keep = Sie wartet weiter.
idle-may-claim = { $rivals }: Der Sieg lässt sich nun beanspruchen, oder es wird weiter gewartet.
idle = Diese Partie wartet seit 30 Tagen auf { $mover }. { $advice }
reminder-direct = ⏰ Zur Erinnerung: Du bist in { $game } am Zug, und die Zeit läuft { $time } ab. { $place }
reminder-how-to-stop = -# `/settings` schaltet das ab.
confirm-leaving-lobby = Diese Partie hat noch nicht begonnen. Aussteigen?
confirm-calling-off = Diese Partie absagen? Du hast noch nicht gezogen, also verliert niemand.
confirm-stand-in = Aufgeben? Du landest auf dem letzten Platz, und der Computer übernimmt deine Partei, damit die anderen zu Ende spielen können.
confirm-resigning = Diese Partie aufgeben? Sie zählt als Niederlage.

## The menu

button-hint = Tipp
button-offer-draw = Remis anbieten
button-undo = Zug zurück
button-give-time = { $time } schenken
button-resign = Aufgeben
button-history = Bisherige Züge
button-words = Brett in Worten
button-settings = Einstellungen
button-plans = Pläne
words-how-to-ask = Was auf einem Feld steht, sagt `/board` mit `cell`.

## The picker

picker-piece-on = { CAPITAL(PIECE($piece)) } { $cell }
button-drop = { PIECE($piece) } einsetzen
button-another-move = Anderer Zug
picker-touch-move = Wähle einen Bauern. Es gilt „berührt, geführt“: Du musst ihn dann ziehen.
picker-piece-or-drop = Wähle eine Figur nach ihrer Nummer, oder setze eine aus der Hand ein.
picker-piece = Wähle eine Figur nach ihrer Nummer.
menu-piece = Figur wählen
picker-where = { $piece }: Wähle das Ziel.
picker-where-to-drop = Wähle, wo du { PIECE($piece, form: "the-object") } einsetzt.
picker-where-to-place = Wähle ein Feld für deinen Bauern.
picker-side = Wähle deine Seite des Bretts.
button-more-cells = Weitere Felder
button-back = Zurück
menu-where = Ziel wählen
button-stay = { PIECE($piece) } bleiben
picker-promotion = Wozu soll { PIECE($piece, form: "the") } auf { $cell } werden?
picker-confirm = `{ $styled }` · { $words }. Ziehen?
picker-how-to-skip = -# Ohne diesen Schritt ziehst du, wenn du `confirm` in `/settings` abschaltest.
picker-camp = Ins Lager
picker-castle = Rochade nach { $cell }
picker-capture = { $cell }, schlägt { PIECE($piece, form: "the-object") }

## Advice

legal-no-such-piece = { SIDE($side) } hat keine solche Figur, die ziehen kann. Nenne ihr Feld oder ihren Namen, oder lass `piece` weg.
legal-and-more = { $moves } und { $count } weitere
legal-yours = Deine Züge: { $listed }
legal-theirs = { SIDE($side) } ist am Zug. Mögliche Züge: { $listed }
computer-will-ping = Der Computer überlegt. Ich pinge dich, wenn er gezogen hat.
hint = Ich würde `{ $styled }` spielen · { $words }.
button-play-it = So ziehen

## Records

record-voided = Die Moderation hat die Partie annulliert.
record-put-aside = Die Partie ruht.
record-called-off = Die Partie wurde ohne Ergebnis abgesagt.
export-alt = Züge: { $record }
replay-alt = { $title }: eine Animation von { $count } { $count ->
        [one] Zug
       *[other] Zügen
    }. { $status }

## The way to the web board

button-open-board = Brett öffnen
link-to-play = Brett öffnen und mit { SIDE($side) } spielen
link-to-watch = Brett öffnen und zuschauen
link-can-move = Behalte den Link für dich: Wer ihn hat, kann in all deinen Partien für dich ziehen. Er verfällt { $when }.
link-can-see = Behalte den Link für dich: Wer ihn hat, kann diese Partie sehen. Er verfällt { $when }.
link-renewal = Ein neuer Druck auf **Brett öffnen** gibt dir einen neuen Link und beendet diesen.

## A server's own games

own-game-retired = - { $title } (eingestellt)
own-games-none = Dieser Server hat noch keine eigenen Spiele.
own-games-heading = **Die eigenen Spiele dieses Servers**
own-games-how-to-add = -# Für ein neues gib `/admin games` ein `file` mit bis zu { $kibibytes } KiB oder ein `example`. Eine Datei mit der ID eines dieser Spiele aktualisiert es. Platz ist für { $max_server_games }.
menu-download-game = Datei eines Spiels herunterladen
menu-retire-game = Ein Spiel einstellen
own-game-confirm-update = **Bestätigen** aktualisiert das Spiel dieses Servers. Begonnene Partien behalten ihre Regeln.
own-game-confirm-adding = **Bestätigen** fügt dieses Spiel dem Server hinzu.
own-game-updated = **{ $title }** ist aktualisiert.
own-game-added = **{ $title }** ist hinzugefügt.
own-game-where = Alle hier finden es in `/play`, `/rules` und `/help`.
button-try-own-game = Ausprobieren
own-game-file = Die Datei von **{ $title }**. Ändere sie und lade sie wieder hoch, um das Spiel zu aktualisieren.
own-game-file-alt = Eine Spieldatei in TOML.
own-game-confirm-retiring = **{ $title }** einstellen? Neue Partien beginnen dann nicht mehr. Laufende gehen weiter, und die Aufzeichnungen bleiben. Wurde es nie gespielt, wird seine Datei gelöscht, also lade sie vorher herunter.
own-game-too-large = Eine Spieldatei hat höchstens { $kibibytes } KiB. Kürze ihre Texte, oder erbe von einem anderen Spiel.

## Small answers

unreadable-interaction = Discord hat mir das in einer Form geschickt, die ich nicht lesen kann. Bitte sag es der Person, die diesen Bot betreibt.
not-a-member = Ich bin kein Mitglied dieses Servers und kann hier keine Partien leiten. Die Moderation kann [mich einladen](<{ $link }>).
damaged-game-called-off = Partie { $id } ist ohne Ergebnis abgesagt, und ihr Kanal ist frei.
withdrawn-from-tournament = Du bist vom Turnier zurückgetreten.
forgotten = Erledigt. Deine ID und deine Namen sind aus meiner Datenbank gelöscht. Danke fürs Mitspielen.
dismissed = Nichts wurde geändert.
suggestion-touched = Du musst den gewählten Bauern ziehen.
suggestion-round = Zug { $round }
suggestion-game = { $id } · { $title } gegen { $rivals } · { $state }
suggestion-no-result = Kein Ergebnis
suggestion-draw = Remis
