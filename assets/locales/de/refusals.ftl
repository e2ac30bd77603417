## Errors

button-pick-a-move = Zug auswählen
menu-which-move = Welcher Zug?
refusal-latest-board = Das aktuelle Brett: { $link }
refusal-busy = Ich habe gerade viel zu tun, und nichts wurde geändert. Bitte versuche es gleich noch einmal.
refusal-failed = Bei mir ist etwas schiefgegangen. `/board` zeigt den Stand der Partie.
refusal-damaged-game = Meine Aufzeichnung von Partie { $id } ist beschädigt, und nichts wurde geändert. Bitte sag es der Person, die diesen Bot betreibt. Wer mitspielt, kann sie über `/games` absagen, die Moderation mit `/admin end`.
refusal-damaged-tournament = Meine Aufzeichnung dieses Turniers ist beschädigt, und nichts wurde geändert. Bitte sag es der Person, die diesen Bot betreibt. Seine Partien können zu Ende gespielt werden, und die Moderation kann es mit `/tournament cancel` absagen.
refusal-damaged-game-file = Meine Kopie der Datei dieses Spiels ist beschädigt, und nichts wurde geändert. Die Moderation kann sie mit `/admin games` neu hochladen oder das Spiel zurückziehen.
refusal-database-locked = Meine Datenbank ist gesperrt
refusal-database-disk = Die Festplatte meiner Datenbank ist voll oder nicht beschreibbar
refusal-database-damaged = Meine Datenbank ist beschädigt
refusal-database-failed = Meine Datenbank hat versagt
refusal-database = Das ging nicht, und nichts wurde geändert: { $cause }. Bitte versuche es später noch einmal, oder sag es der Person, die diesen Bot betreibt.

## In a game

refusal-not-your-turn = Du bist nicht dran: { SIDE($side) } ist am Zug. Ich pinge dich, wenn es so weit ist.
refusal-touched = Es gilt „berührt, geführt“, und du hast den Bauern auf { $cell } gewählt. Diesen musst du ziehen.
refusal-too-many-offers = Du hast seit deinem letzten Zug { $most } Angebote oder Geschenke gemacht, mehr geht nicht.
refusal-time-is-up = In dieser Partie ist die Zeit abgelaufen, es geht nichts mehr. Das Ergebnis folgt.
refusal-illegal-move = Das geht in dieser Stellung nicht. `/board` zeigt den Stand der Partie.
refusal-no-time-to-give = Zeit schenken kann man nur anderen Menschen, in einer Partie mit Uhr außerhalb von Turnieren.
refusal-consequence-changed = Die Partie hat sich seit meiner Frage geändert, darum habe ich nichts getan. `/resign` zeigt dir, was es jetzt bedeuten würde.
refusal-cannot-win = Diese Partei ist ausgeschieden und kann nicht gewinnen. Wähle ein anderes Ergebnis.
refusal-not-started = Diese Partie hat noch nicht begonnen: Sie wartet auf Mitspielende. `/board` zeigt die Einladung.
refusal-put-aside = Diese Partie ruht, seit ich ihren Kanal verloren habe. `/board` setzt sie dort fort, oder die Moderation verlegt sie.
refusal-finished = Diese Partie ist vorbei. Starte mit `/play` eine neue.
refusal-lobby-closed = Diese Einladung gilt nicht mehr: Die Partie hat begonnen oder wurde abgesagt. `/play` öffnet eine neue.
refusal-already-seated = Du bist schon dabei. Es geht los, wenn die anderen da sind.
refusal-seat-taken = Der letzte freie Platz wurde gerade besetzt. Starte mit `/play` eine eigene Partie.
refusal-out-of-game = Du bist aus dieser Partie ausgeschieden, die anderen spielen sie ohne dich zu Ende.
refusal-no-hints = Tipps gibt es in ungewerteten Partien. Übe mit `/play` und `computer`, oder mit `/puzzle`.
refusal-no-plans = Pläne gibt es in Partien unter Menschen, mit einer Uhr ab einer Stunde oder ohne Uhr.
refusal-nothing-to-plan = Ein Plan beginnt in der aktuellen Stellung der Partie und enthält einen gegnerischen Zug samt deiner Antwort. Vielleicht ging die Partie inzwischen weiter: Öffne die **Studie** neu.
refusal-too-many-plans = Du hast { $most } Varianten geplant, mehr geht nicht. Unter **Pläne** kannst du eine löschen.
refusal-computer-plays-on = Der Computer spielt weiter: Remis nimmt er nur, wenn er schlechter steht oder nichts mehr geht. Du kannst mit `/resign` aufgeben oder mit `/undo` einen Zug zurücknehmen.
refusal-nothing-to-take-back = Du hast noch keinen Zug, den du zurücknehmen könntest.
refusal-already-agreed = Du hast schon zugestimmt. Jetzt fehlen noch die anderen.
refusal-other-takeback = Jemand anderes hat um eine Zugrücknahme gebeten. Antworte erst darauf.
refusal-offer-lapsed = Dieses Angebot gilt nicht mehr. Es wurde beantwortet, oder seither wurde gezogen.
refusal-cannot-claim = In einer Partie ohne Uhr können die Wartenden nach 30 Tagen ohne Zug den Sieg beanspruchen.
refusal-already-ended = Diese Partie ist schon beendet. `/admin void` nimmt sie aus der Wertung.
refusal-cannot-void = Annullieren lässt sich nur eine beendete Partie, und nur einmal. `/admin end` beendet eine laufende.
refusal-cannot-move = Verlegen lässt sich nur eine laufende oder ruhende Partie, und nur in einen Kanal ohne Partie.

## Finding a game, and starting one

refusal-too-many-invited = { $title } ist für zwei, es ist also nur Platz für einen Gegner.
refusal-no-such-side = Die Seiten heißen in diesem Spiel { $sides }. Wähle eine davon, oder lass `side` weg.
refusal-unrated-computer = Eine Partie mit dem Computer wird nicht gewertet. Lass das eine oder das andere weg.
refusal-unrated-chosen-layout = Eine Partie mit eigenem `layout` wird nicht gewertet. Lass das eine oder das andere weg.
refusal-unrated-chosen-position = Eine Partie aus einer `fen` wird nicht gewertet. Lass das eine oder das andere weg.
refusal-unrated-chosen-side = Eine Partie mit gewählter `side` wird nicht gewertet, denn Weiß kann den Sieg erzwingen. Lass das eine oder das andere weg.
refusal-bad-layout = Diese Farbanordnung geht nicht: { $why }.
refusal-bad-fen = Diese Stellung geht nicht: { $why }.
refusal-fen-and-layout = Eine `fen` bringt ihre Farbanordnung mit, also lass `layout` weg.
refusal-position-over = In dieser Stellung ist die Partie schon vorbei. Wähle eine frühere.
refusal-busy-without-thread = In diesem Kanal läuft schon eine Partie, und ich kann keinen Thread für eine weitere öffnen. { $why }
refusal-wrong-channel = Auf diesem Server beginnen Partien in { $channels }.
refusal-role-needed = Zum Spielen braucht man auf diesem Server die Rolle { $role }. Frag die Moderation danach.
refusal-too-many-lobbies = Du hast { $most } offene Einladungen, mehr geht nicht. Sage eine ab, oder warte auf eine Antwort.
refusal-too-many-games = Du bist am Limit dieses Servers für gleichzeitige Partien ({ $most }). Beende erst eine: `/games` zeigt sie.
refusal-bad-time-control = Eine Uhr ist die Zeit pro Zug, etwa `5m`, `12h` oder `3d`, oder eine Bedenkzeit mit Zuschlag, etwa `5+3` oder `3d+12h`. Sie reicht von 1 Minute bis 14 Tage, oder ist `none`.
refusal-gone-back = Die Partie steht wieder vor diesem Brett, weil meine Daten aus einer Sicherung wiederhergestellt wurden. `/board` zeigt den Stand.
refusal-open-lobby-in-private = Diese Partie bekäme einen eigenen privaten Thread, in dem niemand sie fände. Nenne deine Gegner mit `opponent` und `third`, oder gib `computer` eine Stufe.
refusal-not-your-damaged-game = Dieser Knopf ist für die Mitspielenden einer beschädigten Partie, die noch nicht beendet ist.
refusal-moved-on = Dieses Brett ist veraltet: Die Partie ging weiter.
refusal-no-game-here = In diesem Kanal gibt es keine Partie. Starte eine mit `/play`, oder finde deine mit `/games`.
refusal-no-such-game = Diese Partie finde ich nicht unter denen, die du hier sehen kannst. `/games` und `/profile` zeigen die Nummern.
refusal-not-playing = Du spielst in dieser Partie nicht mit. Starte mit `/play` eine eigene.
refusal-servers-only = Das geht nur auf einem Server.
refusal-challenged-self = Du kannst dich nicht selbst herausfordern. Nenne jemand anderen, oder gib `computer` eine Stufe.
refusal-challenged-bot = Andere Bots spielen nicht. Um gegen mich zu spielen, gib `computer` eine Stufe.
refusal-challenged-twice = Du hast dieselbe Person zweimal genannt. Jeder Platz braucht eine eigene.
refusal-no-seat-for-computer = Die Genannten besetzen alle Plätze, für den Computer bleibt keiner.
refusal-computer-only = Gegner nennen kannst du nur auf einem Server. Von hier aus nimm `anywhere`, oder `invite` für jemand Bestimmtes.
refusal-seats-not-open = Eine Partie per Direktnachricht ist für alle, die beitreten oder den Code haben. Lass `opponent`, `third` und `computer` weg.
refusal-stays-on-server = Ein eigenes Spiel des Servers, ein `layout` oder eine `fen` geht nicht per Direktnachricht. Lass `anywhere` und `invite` weg.
refusal-direct-messages-closed = Ich kann dir keine Direktnachrichten schicken, und dorthin kämen die Bretter. Erlaube sie in den Privatsphäre-Einstellungen eines gemeinsamen Servers, und versuche es noch einmal.
refusal-no-such-code = Keine offene Partie hat diesen Code. Vielleicht hat sie begonnen oder ist verfallen: Bitte um einen neuen.
refusal-which-game = Du hast hier mehrere Partien. Welche meinst du? Alles Weitere steht im Menü unter ihrem Brett.
refusal-no-turn-in-any-game = Du bist in keiner deiner Partien hier am Zug. `/games` zeigt sie.
refusal-no-touch = `touch` gibt es nur bei Katarenga.
refusal-barred = Die Moderation hat dich auf diesem Server vom Spielen ausgeschlossen.
refusal-invited-cannot-play = Jemand von den Genannten darf auf diesem Server nicht spielen. Wähle jemand anderen, oder lass den Platz offen.
refusal-not-invited = Diese Herausforderung gilt jemand anderem. Starte mit `/play` eine eigene.
refusal-rematch-begun = Die Revanche läuft schon. `/games` hat den Link.
refusal-rival-gone = Eine Revanche braucht dieselben Leute, und jemand davon ist nicht mehr da. `/play` startet eine neue Partie.
refusal-channel-out-of-sight = Du siehst den Kanal dieser Partie nicht mehr, also kann dort keine neue Partie von dir beginnen.

## Where the bot cannot host a game

refusal-missing-permission = Um hier eine Partie zu leiten, fehlt mir: { $names }. Die Moderation kann das erlauben.
refusal-no-threads-in-direct-messages = Direktnachrichten haben keine Threads, dort läuft also nur eine Partie auf einmal.
refusal-no-threads-in-voice-chats = Der Chat eines Sprachkanals hat keine Threads, dort läuft also nur eine Partie auf einmal.
refusal-not-in-thread = Ich bin nicht in diesem privaten Thread und könnte dort weder Erinnerungen noch Ergebnisse posten. Erwähne mich hier einmal, dann bin ich drin, und versuche es noch einmal.
permission-view-channel = Kanal ansehen
permission-send-messages = Nachrichten senden
permission-attach-files = Dateien anhängen
permission-create-public-threads = Öffentliche Threads erstellen
permission-create-private-threads = Private Threads erstellen
permission-send-messages-in-threads = Nachrichten in Threads senden

## Study

refusal-no-study = Hier gibt es noch nichts zu studieren. Gib `/study` eine `id`, ein `game`, eine `fen` oder ein `file`.
refusal-two-things-to-study = Gib `/study` nur eines: eine `id`, ein `file`, oder ein `game` mit oder ohne `fen`.
refusal-study-gone = Das habe ich nicht mehr. `/study` öffnet ein neues Brett.
refusal-move-stays = Dieser Zug wurde in der Partie gespielt und bleibt deshalb.
refusal-nothing-to-undo = Es gibt keine Änderung zum Zurücknehmen.
refusal-too-many-notes = Ein Kommentar hat höchstens 2000 Zeichen, und alle einer Studie zusammen 256 KiB.
refusal-study-full = Eine Studie fasst eine Partie mit bis zu { $most } Zügen, und noch einmal so viele in Varianten.
refusal-too-many-studies = Du hast so viele Studien und geteilte Stellungen, wie ich für eine Person aufbewahre: { $most } oder { $mebibytes } MiB. Ohne dein Wort lösche ich keine. Um Platz zu schaffen, lade deine Daten herunter und lösche dann die { $oldest }, die du am längsten nicht benutzt hast.
refusal-too-many-legal-moves = Diese Stellung hat mehr als { $most } erlaubte Züge, und das ist meine Grenze. Ist eine Partie darüber hinausgewachsen, wähle deinen Zug aus den Vorschlägen oder der Zugauswahl.
refusal-bad-pgn = Diese Züge kann ich nicht lesen.
refusal-fair-play = Diese Stellung ist einer gewerteten Partie oder Turnierpartie zu ähnlich, die noch läuft. Darum sagt der Computer vorerst nichts dazu. Selbst Züge ausprobieren darfst du.
refusal-nothing-to-review = Analysiert wird eine beendete Partie mit mindestens einem Zug.

## Tournaments

refusal-too-few-entrants = Dieses Turnier braucht mindestens { $least } Teilnehmende.
refusal-too-many-entrants = Dieser Modus fasst bis zu { $most } Teilnehmende. Am meisten fasst das Schweizer System: siehe `format`.
refusal-no-tournament = In diesem Kanal gibt es kein Turnier. Eröffne eines mit `/tournament open`.
refusal-tournament-here = In diesem Kanal gibt es schon ein Turnier. `/tournament standings` zeigt es.
refusal-tournament-in-thread = Ein Turnier legt eigene Threads an, also eröffne es in einem gewöhnlichen Textkanal.
refusal-tournament-needs-clock = Ein Turnier braucht eine Uhr, damit eine abwesende Person nicht alle aufhält.
refusal-tournament-full = Dieses Turnier ist voll. Ein Platz wird frei, wenn jemand vor dem Start aussteigt.
refusal-not-all-at-once = Nur ein Rundenturnier mit einer Uhr ab einer Stunde kann alle Partien zugleich starten.
refusal-rounds-of-swiss-only = Ein Rundenturnier hat so viele Runden wie nötig. `rounds` ist für `format:swiss`.
refusal-bad-start = Ein Start ist eine Wartezeit wie `2h`, eine Uhrzeit wie `18:00` oder `fri 18:00`, oder Datum und Uhrzeit wie `2030-05-17 18:00`. Es gilt UTC, außer du fügst eine Zone wie `Europe/Berlin` oder einen Versatz wie `+2` an. Er muss in den nächsten 60 Tagen liegen.
refusal-entries-closed = Dieses Turnier nimmt niemanden mehr auf: Es ist zu weit fortgeschritten oder wurde abgesagt.
refusal-tournament-begun = Das Turnier hat begonnen. Mit `/tournament withdraw` trittst du zurück und verlierst deine Partien kampflos.
refusal-not-entered = Du nimmst an diesem Turnier nicht teil.
refusal-no-such-entrant = Diese Person ist nicht in diesem Turnier.
refusal-has-left = Du bist aus diesem Turnier ausgeschieden und kannst nicht wieder einsteigen.
refusal-was-removed = Du wurdest aus diesem Turnier entfernt und kannst dich nicht wieder anmelden.
refusal-already-paired = Du bist dabei und spielst in der nächsten Runde.
refusal-no-round-left = Es gibt keine nächste Runde zum Aussetzen.
refusal-every-needs-start = Ein wiederkehrendes Turnier braucht auch `starts`, etwa `fri 19:00 Europe/Berlin`.
refusal-no-takebacks = Dieses Turnier erlaubt keine Zugrücknahmen.
refusal-not-organiser = Das darf nur, wer das Turnier eröffnet hat, oder die Moderation.

## A server's own games

refusal-bad-game-file = Diese Spieldatei stimmt noch nicht.
refusal-too-many-server-games = Dieser Server hat { $most } eigene Spiele, mehr geht nicht. `/admin games` kann eines einstellen.
refusal-too-many-game-files = Ich bewahre { $most } Fassungen der Spiele dieses Servers für ihre Partien auf, mehr geht nicht.
refusal-no-such-variant = Dieses Spiel kenne ich hier nicht. Wähle eines aus der Liste, oder sieh in `/help` nach.
refusal-retired = Dieses Spiel gibt es so auf diesem Server nicht mehr. `/play` nennt die verfügbaren.
refusal-id-of-hosted-game = Ein Spiel mit dieser ID habe ich schon. Gib deiner Datei einen eigenen `title` und eine eigene `id`.
refusal-draft-gone = Diese Datei ist schon bestätigt, oder danach wurde eine andere hochgeladen. `/admin games` zeigt den Stand.
refusal-no-puzzle-found = In meinen letzten Partien davon fand ich keinen erzwungenen Sieg. Versuche es noch einmal, dann spiele ich weitere.

## The rest

refusal-no-vacation-left = Du hast alle 30 Urlaubstage dieses Jahres verbraucht.
refusal-no-such-ranking = Punkte gibt es in Jester's Game und Noris-Schach, und Monat und Aufgaben werten alle Spiele zusammen. Ändere `game` oder `view`.
refusal-not-moderator = Das ist für Leute, die diesen Server verwalten dürfen.
refusal-puzzle-closed = Diese Aufgabe ist erledigt oder schon weiter. `/puzzle` zeigt deine aktuelle.
refusal-erasure-unfinished = Du bist vergessen, aber das Protokoll meiner Datenbank konnte ich noch nicht leeren. Drücke in ein paar Minuten noch einmal **Bestätigen**.
refusal-too-many-at-once = Ich arbeite noch an deinen letzten Anfragen. Versuche es gleich noch einmal.
refusal-unrecognised = Das kenne ich nicht. Versuche den Befehl noch einmal, oder sieh in `/help` nach.
refusal-unknown-button = Entschuldigung, dieser Knopf stammt aus einer früheren Version von mir und tut nichts mehr. `/board` zeigt die Partie hier, mit Knöpfen, die funktionieren.
refusal-too-fast = Etwas langsamer, bitte: Erlaubt sind { $count } { $what } { $minutes ->
        [1] pro Minute
        [60] pro Stunde
       *[other] in { $minutes } Minuten
    }. Versuche es { $when } wieder.
limited-moves = Züge und Auswahlen
limited-commands = Befehle
limited-challenges = Herausforderungen
limited-hints = Tipps
limited-analyses = Fragen an den Computer
limited-reviews = neue Analysen
limited-shares = geteilte Beiträge
limited-replays = Animationen
limited-uploads = Uploads
limited-puzzles = Aufgaben aus Spielen dieses Servers
limited-privacy = Anfragen zu deinen Daten
refusal-no-collection = Die eigenen Spiele dieses Servers haben keine Aufgabensammlung. Wähle ein anderes `game`, oder lass es weg.
refusal-daily-needs-channel = Nenne den `channel`, in dem die Tagesaufgabe erscheinen soll.
refusal-daily-closed = Diese Tagesaufgabe ist geschlossen. `/puzzle` hat weitere.
refusal-daily-done = Du hast diese Aufgabe schon gelöst oder ihre Lösung gesehen. `/puzzle` hat weitere.
refusal-bad-quiet-hours = Ruhezeiten sind zwei Uhrzeiten und deine Zeitzone, etwa `22-7 Europe/Berlin` oder `23:00-7:30 +1`. `off` beendet sie.
refusal-bad-time-of-day = Nenne eine Uhrzeit und eine Zeitzone, etwa `8:00 Europe/Berlin`. Ohne Zone gilt UTC.
refusal-no-game-named = Wähle mit `game` ein Spiel, oder gib den `code` an, den du bekommen hast. `/help` zeigt die Spiele.
refusal-channel-not-seen = Diesen Kanal müssen wir beide sehen können.
refusal-fen-of-several-games = Diese Stellung könnte zu { $games } gehören. Sag mit `game`, wozu.
