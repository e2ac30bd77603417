## Tournaments

tournament-title = Turnier: { $game }
tournament-round-robin = Rundenturnier
tournament-all-at-once = Rundenturnier, alle Partien zugleich
tournament-swiss = Schweizer System
tournament-swiss-of = Schweizer System, { $rounds ->
        [one] 1 Runde
       *[other] { $rounds } Runden
    }
tournament-terms = { $format } · gewertet · { $clock }
tournament-takebacks = Zugrücknahmen erlaubt
every = { $interval ->
        [month] Jeden Monat
       *[week] Jede Woche
    }
tournament-recurs = -# { $every } um { $time }. Die Punkte zählen für die Saisontabelle.
tournament-organising = Es ist eröffnet. Um selbst mitzuspielen, drücke **Mitspielen**.
tournament-others = { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere
    }
tournament-entered = Gemeldet ({ $count } von { $capacity }): { $count ->
        [0] noch niemand
       *[other] { $names }
    }
tournament-entries-closed = Es hat begonnen, und die Anmeldung ist geschlossen.
tournament-late-entries = Es hat begonnen, aber du kannst noch einsteigen und spielst dann ab der nächsten Runde.
tournament-is-over = Es ist zu Ende.
tournament-reminder = ⏰ **{ $title }** beginnt { $when }.
tournament-line-open = beginnt { $when }, { $count } gemeldet
tournament-line-running = in Runde { $round }
tournament-starts-on = Beginn: { $date }, { $when }, sofern die Turnierleitung nicht früher **Starten** drückt.
tournament-starts = Es beginnt { $when }, oder früher, wenn es voll ist oder die Turnierleitung **Starten** drückt.
tournament-scored-bye = { $name } hat ein Freilos und erhält 1 Punkt
tournament-bye = { $name } ist spielfrei
tournament-no-show = { $name } hat gefehlt: zum Weiterspielen **Mitspielen** drücken
tournament-paired-from = Du spielst ab Runde { $round }.
tournament-sitting-out = Du setzt Runde { $round } aus und bekommst dafür keine Punkte. Deine laufende Partie geht weiter.
tournament-versus = –
tournament-not-played = nicht gespielt
tournament-thread-follows = der Thread folgt
tournament-every-game = **Alle Partien** laufen
tournament-round = **Runde { $round } von { $rounds }** läuft
tournament-called-off = { $why ->
        [too-few] Es wurde abgesagt, da es { $least } Meldungen braucht.
        [by-organiser] Die Turnierleitung hat es abgesagt.
        [by-moderator] Die Moderation hat es abgesagt.
        [no-place] Es wurde abgesagt, da ich seine Partien hier nicht leiten kann.
       *[unknown] Es wurde abgesagt.
    }
tournament-games-stand = Die beendeten Partien zählen weiter.
tournament-lapsed = Das ist das dritte Mal in Folge, darum wiederholt es sich nicht mehr.
tournament-no-more = Es wiederholt sich nicht mehr.
tournament-no-game-counts = Es endet ohne Sieg, da keine seiner Partien zählt.
tournament-all-withdrew = Es endet ohne Sieg, da alle zurückgetreten sind.
tournament-won = 🏆 { $count ->
        [one] { $names } gewinnt das Turnier,
       *[other] { $names } teilen sich den Turniersieg,
    } in einem Feld von { $field }!
tournament-annulled = früh zurückgetreten, die Partien zählen nicht
tournament-withdrew = zurückgetreten
tournament-tie-break = Feinwertung { $value }
tournament-score = **{ $points }** aus { $games }
tournament-own-points = 2, 3 oder 10 Punkte für einen Sieg, 1 für ein Remis, −1 für eine Niederlage.
tournament-points-by-places = Ein Punkt je geschlagenem Gegner, ein halber bei Gleichstand.
tournament-swiss-ties = Dann Buchholz mit Streichwertung / Buchholz / Sonneborn-Berger, dann Siege.
tournament-ties = Dann die Feinwertung (Sonneborn-Berger), dann Siege.
tournament-forfeits = F steht für kampflos.
tournament-ask-leave = Deine Anmeldung zurückziehen?
tournament-ask-withdraw-swiss = Zurücktreten? Du verlierst deine laufende Partie und wirst nicht mehr ausgelost.
tournament-ask-withdraw = Zurücktreten? Du verlierst deine laufenden Partien und alle übrigen kampflos. Hast du weniger als die Hälfte gespielt, zählt keine davon für die Tabelle.
tournament-cancelled = Das Turnier ist abgesagt.
tournament-ask-remove = { $name } aus diesem Turnier entfernen? { $stage ->
        [running] Die Partien gehen kampflos verloren, und eine neue Anmeldung ist nicht möglich.
       *[open] Eine neue Anmeldung ist nicht möglich.
    }
tournament-removed = Die Person ist aus dem Turnier entfernt.
button-leave-tournament = Abmelden
button-start-tournament = Starten
button-standings = Tabelle
button-sit-out = Nächste Runde aussetzen
button-play-after-all = Doch spielen
button-season = Saison
season-heading = { $title }: Saison { $year }
season-row = **{ $points }** aus { $events ->
        [one] 1 Turnier
       *[other] { $events } Turnieren
    }
season-method = -# Die Punkte aus den beendeten Turnieren dieses Jahres, dann die Titel.
season-leaders = Die Saison bisher: { $names }
champions = Turniersiege
champions-none = Noch ist kein Turnier zu Ende, das du sehen kannst. `/tournament open` eröffnet eines.
champion-line = { $title } · { $count ->
        [0] ohne Sieg
       *[other] 🏆 { $names }
    } · Feld von { $field } · { $date }
menu-crosstable = Kreuztabelle zeigen
trophy-honour = { $count ->
        [one] Turniersieg
       *[other] Geteilter Turniersieg
    }
trophy-result = { $game } · Punkte: { $points } · Feld von { $field }
digest-heading = Die Woche am Brett
digest-games = { $count ->
        [0] Keine gewertete Partie ging zu Ende.
        [one] 1 gewertete Partie: { $most }.
       *[other] { $count } gewertete Partien. Am meisten gespielt: { $most }.
    }
digest-scores = Beste Ergebnisse
digest-climbs = Größte Sprünge in der Wertung
digest-coming = Demnächst
digest-best-game = ⭐ Die Partie der Woche · { $players }

## Lists of games. A $game is a title and a number, such as "Chess 12".

list-empty = Du hast hier keine Partien, und niemand wartet auf eine. Beginne eine mit `/play`, oder sieh dich mit `/help` um.
list-own = Deine Partien
list-lobbies = Offene Partien
list-events = Turniere
list-live = Laufende Partien
list-damaged = Partie { $id } ist beschädigt. Sag bitte denen Bescheid, die diesen Bot betreiben, oder brich sie ab.
list-others-seeking = Jemand sucht schon eine Partie **{ $title }**, zu anderen Bedingungen als du. Spiel dort mit, oder eröffne eine eigene.
list-game-with = { $game } mit { $names }
list-moves = { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
list-your-move = **du bist am Zug**
list-their-move = die Gegenseite zieht
list-answer = **beantworte die Herausforderung**
list-due = { $state }, Frist { $when }
list-waiting = wartet auf Mitspielende
list-aside = ausgesetzt: die Moderation kann sie verlegen
list-by-direct-message = per Direktnachricht
list-free-sides = als { $sides }
button-call-off-game = Partie { $id } abbrechen
button-join-game = Mitspielen: { $game }
button-watch-game = { $game } ansehen
button-open-game = { $game } öffnen
button-reopen-game = { $game } wieder öffnen
button-own-lobby = Eigene eröffnen

## Games by direct message

direct-started = Du spielst gegen { $rivals }.
direct-expires = verfällt { $when }
direct-so-far = Bisher dabei: { $rivals }.
direct-rematch-waits = Deine Revanche in **{ $title }** wartet auf eine Antwort.
direct-seat-free = In deiner Partie **{ $title }** ist ein Platz frei.
direct-give-code = Gib diesen Befehl weiter, er funktioniert überall, wo ich bin:
direct-seeking = Du suchst überall eine Partie **{ $title }**. Ihre Bretter kommen hierher.
direct-alert = 🔔 Eine Partie **{ $title }** ist offen, mit { $rivals }.
direct-greeting = Deine Partien per Direktnachricht kommen hier an. Wer gegen dich spielt, sieht nur deinen Namen und deine Wertung.
direct-blocked = Blockiert. Ihr trefft per Direktnachricht nicht mehr aufeinander, und die Person erfährt nichts davon. Eine begonnene Partie geht weiter, sofern du nicht aufgibst. `/settings` hebt deine Blockierungen auf.
button-play-in = In { $game } ziehen
button-block = { $name } blockieren

## Alerts. $reach is "server" or "anywhere".

alert-on = 🔔 Ich sage dir Bescheid, wenn jemand { $reach ->
        [server] auf diesem Server
       *[anywhere] irgendwo
    } eine Partie **{ $title }** sucht, höchstens einmal pro Stunde.
alert-off = Ich sage dir nicht mehr Bescheid, wenn jemand { $reach ->
        [server] auf diesem Server
       *[anywhere] irgendwo
    } eine Partie **{ $title }** sucht.
button-stop-alerts = Nicht mehr melden
button-alert-again = Wieder melden

## One's own settings, vacation and data

settings-heading = **Deine Einstellungen**, auf allen Servern
settings-theme = { $theme ->
       *[classic] klassisch
        [colour-blind] für Farbenblinde
    }
settings-own-side = deine Partei unten
settings-first-seat = die erste Partei unten
settings-confirm-never = die Zugauswahl zieht sofort
settings-confirm-usual = die Zugauswahl zeigt den Zug vorher, in gewerteten Partien ab einer Stunde Bedenkzeit
settings-confirm-always = die Zugauswahl zeigt den Zug immer vorher
settings-in-channel = im Kanal der Partie
settings-off = aus
settings-quiet = { $hours }. Erinnerungen kommen davor.
settings-alerts = für { $games }, { $reach ->
        [server] auf diesem Server
       *[anywhere] überall
    }
settings-client-language = wie dein Discord
settings-footer = Jeder Knopf schaltet seine Einstellung weiter. `alert` schaltet die Meldungen zu einem Spiel ein oder wieder aus.
button-set-theme = Farben
button-set-facing = Ansicht
button-set-confirmation = Bestätigung
button-set-reminders = Erinnerungen
button-set-language = Sprache
button-lift-blocks = { $count ->
        [one] 1 Blockierung
       *[other] { $count } Blockierungen
    } aufheben
vacation-begun = 🌴 Schönen Urlaub! Deine Uhren ab einem Tag stehen still: bis { $until }, bis zu deinem nächsten Zug oder bis du wieder `/vacation` nutzt. Kürzere Uhren laufen weiter. Du hattest dieses Jahr noch { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }.
vacation-ended = Willkommen zurück. Deine Uhren laufen, und du hast dieses Jahr noch { $days ->
        [one] 1 Urlaubstag
       *[other] { $days } Urlaubstage
    }.
data-all = Das ist alles, was ich über dich speichere.
data-part = Was ich über dich speichere, füllt { $count } Dateien. Das ist Nummer { $number }.
data-file = Deine Daten als JSON.
data-none = Ich speichere nichts über dich.
data-ask-forget = **Dich vergessen?** Das lässt sich nicht rückgängig machen.
    - Es gilt für **jeden Server**, auf dem ich bin, und für Direktnachrichten.
    - Deine laufenden Partien werden aufgegeben. Deine ID, Namen, Einstellungen, Meldungen, Blockierungen und Ranglistenplätze werden gelöscht.
    - Wer gegen dich gespielt hat, behält die Partien und Wertungen, aber ohne deinen Namen.
    - Es gilt nicht für alte Sicherungen oder Nachrichten, die schon in Discord stehen. Eine Sperre der Moderation oder eine Blockierung bleibt, als Code ohne deine ID.
button-download-data = Meine Daten laden

## Puzzles

puzzle-number = Aufgabe { $number }
puzzle-rating = Wertung { $rating }
puzzle-streak = Serie { $streak } (Rekord { $best })
puzzle-task = **{ SIDE($side) } zieht und gewinnt in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }.**
puzzle-right = Richtig! { $moves }
puzzle-missed = Das gewinnt nicht rechtzeitig.
puzzle-solved = 🎉 Gelöst! { $moves }
puzzle-shown = Die Lösung: { $moves }
puzzle-answered = Auf `{ $tried }` folgt `{ $reply }` · { $words }.
puzzle-ends-game = { $moves } beendet die Partie.
puzzle-daily = Aufgabe des Tages: { $title }
puzzle-solvers = { $count ->
        [0] Noch hat sie niemand gelöst.
       *[other] Gelöst von { $names }.
    } Deine Züge siehst nur du.
puzzle-solver-with-days = { $name } (🔥 { $days } Tage)
puzzle-days = 🔥 Das sind { $days } Tage in Folge.
button-retry-puzzle = Noch einmal
button-reveal-puzzle = Lösung zeigen
button-next-puzzle = Nächste Aufgabe
button-solve = Lösen
button-leaderboard = Rangliste

## Leaderboards and profiles

ranking-tally = { $wins } S { $draws } R { $losses } N
ranking-first-tries = { $solved } von { $tried } im ersten Versuch
ranking-heading = Rangliste: { $title }{ $reach ->
       *[server] {""}
        [anywhere] , per Direktnachricht
    }
ranking-of-points = { $game }, nach Punkten
ranking-of-puzzles = Aufgaben
ranking-of-all = Alle Spiele
ranking-of-month = Dieser Monat
ranking-by-rating = Die fette Zahl ist die Wertung abzüglich ihrer Unsicherheit: Beständigkeit schlägt einen Glückssieg. Ein ? markiert eine Wertung aus wenigen Partien.
ranking-by-points = 2, 3 oder 10 für einen Sieg, 1 für ein Remis, −1 für eine Niederlage.
ranking-by-puzzles = Die fette Zahl ist die höchste Wertung nach einer Lösung, abzüglich ihrer Unsicherheit. Ein Versuch kostet also nie einen Platz.
ranking-by-gain = Wertung über 1500, summiert über alle Spiele. Ein neues auszuprobieren kostet nie einen Platz.
ranking-by-month = Zuwachs an Wertung in allen Spielen seit Monatsbeginn (UTC).
ranking-no-solvers = Hier steht noch niemand. Löse eine Aufgabe mit `/puzzle`, und der erste Platz gehört dir.
ranking-empty = Hier steht noch niemand. Beende eine gewertete Partie, und der erste Platz gehört dir: `/play` beginnt eine.
button-ranking-points = Punkte
button-ranking-all-time = Insgesamt
button-ranking-ratings = Wertungen
profile-none-own = Du hast hier noch keine Partie beendet. `/play` beginnt eine.
profile-none = Diese Person hat hier noch keine Partie beendet. `/play` beginnt eine.
profile-titles = 🏆 Gewonnen: { $titles }
profile-title = { $title } (Feld von { $field })
shared-by = -# Geteilt von { $name }
profile-more-titles = { $count ->
        [one] ein weiteres
       *[other] { $count } weitere
    }
profile-overall = Gesamt: **{ $score }**
profile-rank = Platz { $rank }
profile-streak = Serie: { $count }-mal in Folge { $result ->
        [won] gewonnen
        [drawn] remis
       *[lost] verloren
    }
profile-against-you = Gegen dich: { $tally }
profile-best-level = Höchste besiegte Computerstufe: { $level }
profile-recent = Letzte Partien
profile-game = Partie { $id } · { $title } · { $when } { $result ->
        [won] gewonnen
        [drawn] remis
       *[lost] verloren
    }

## A server's settings

admin-heading = Einstellungen dieses Servers
admin-channels = Partien beginnen in { $count ->
        [0] jedem Kanal
       *[other] { $channels }
    }
admin-role = `role`, die zum Spielen nötig ist: { $role }
admin-no-role = keine
admin-no-channel = kein Kanal
admin-threads-always = für jede Partie
admin-threads-when-busy = wenn ein Kanal belegt ist
admin-cap = { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    } pro Person
admin-daily = { $channel }, aus { $game }, die nächste { $when }
admin-each-game = jedem Spiel reihum
admin-stranded = **Ausgesetzt, oder in einem Kanal, in dem ich nicht schreiben kann.** `/admin move` holt eine Partie in den Kanal, in dem du den Befehl nutzt.
hello = ### Hallo, ich bin Oddboard
    Ich leite Brettspiele, die sonst kein Zuhause haben, in Minuten oder über Wochen. Mit `/play` können alle eine Partie beginnen, und die Moderation kann meine Kanäle und meine Sprache wählen.
button-start-here = Spiele ansehen
button-set-up = Einrichten
set-up-games = Partien
set-up-results = Ergebnisse
set-up-puzzle = Aufgabe des Tages
set-up-digest = Wochenrückblick
set-up-any-channel = jeder Kanal
set-up-how = Die Knöpfe schalten das in { $channel } ein oder aus und wählen die Sprache, die hier alle sehen.
menu-other-channel = Anderen Kanal einrichten

## What moderators have done. Each "did-" message is the $action of one of these two.

admin-done = Erledigt: Du hast { $action }.
admin-log-entry = { $when }: { $name } hat { $action }
admin-log-empty = Die Moderation hat hier noch nichts getan.
did-bar = { $target } gesperrt
did-unbar = die Sperre von { $target } aufgehoben
did-call-off = Partie { $id } ohne Ergebnis beendet
did-draw = Partie { $id } als Remis beendet
did-award = Partie { $id } als Sieg für { SIDE($side) } beendet
did-void = Partie { $id } annulliert
did-move = Partie { $id } nach { $channel } verlegt
did-cancel-tournament = das Turnier in { $channel } abgesagt
did-set-daily = { $channel } als Kanal für die Aufgabe des Tages festgelegt
did-stop-daily = die Aufgabe des Tages abgestellt
did-add-game = das Spiel `{ $id }` hinzugefügt
did-update-game = das Spiel `{ $id }` aktualisiert
did-retire-game = das Spiel `{ $id }` zurückgezogen
did-add-channel = { $channel } als Kanal für Partien hinzugefügt
did-remove-channel = { $channel } als Kanal für Partien entfernt
did-set-role = die zum Spielen nötige Rolle auf { $role } gesetzt
did-set-clock = die übliche Bedenkzeit geändert: { $clock }
did-always-threads = jeder neuen Partie einen eigenen Thread gegeben
did-threads-when-busy = festgelegt, dass neue Partien nur bei belegtem Kanal einen Thread bekommen
did-set-cap = die Höchstzahl der Partien pro Person auf { $cap } gesetzt
did-set-lobby-role = die Rolle, die bei neuen offenen Partien erwähnt wird, auf { $role } gesetzt
did-set-results = { $channel } als Ergebniskanal festgelegt
did-stop-results = das Posten von Ergebnissen abgestellt
did-set-digest = { $channel } für den Wochenrückblick festgelegt
did-stop-digest = den Wochenrückblick beendet
did-remove-entrant = { $target } aus dem Turnier in { $channel } entfernt
did-set-language = die Sprache dieses Servers auf { $name } gestellt
