## Tournaments

tournament-title = Tournoi : { $game }
tournament-round-robin = Toutes rondes
tournament-all-at-once = Toutes rondes, toutes les parties à la fois
tournament-swiss = Système suisse
tournament-swiss-of = Système suisse en { $rounds ->
        [one] 1 ronde
       *[other] { $rounds } rondes
    }
tournament-terms = { $format } · classé · { $clock }
tournament-takebacks = reprises de coup permises
every = { $interval ->
        [month] Chaque mois
       *[week] Chaque semaine
    }
tournament-recurs = -# { $every } à { $time }. Ses points comptent pour le palmarès de la saison.
tournament-organising = Il est ouvert. Pour y jouer aussi, appuie sur **Rejoindre**.
tournament-others = { $count ->
        [one] 1 autre
       *[other] { $count } autres
    }
tournament-entered = Inscriptions ({ $count } sur { $capacity }) : { $count ->
        [0] personne pour l’instant
       *[other] { $names }
    }
tournament-entries-closed = Il a commencé, et les inscriptions sont closes.
tournament-late-entries = Il a commencé, mais tu peux encore le rejoindre, et jouer dès la prochaine ronde.
tournament-is-over = Il est terminé.
tournament-reminder = ⏰ **{ $title }** commence { $when }.
tournament-line-open = commence { $when }, inscriptions : { $count }
tournament-line-running = à la ronde { $round }
tournament-starts-on = Début : { $date }, { $when }, sauf si la personne qui l’organise appuie plus tôt sur **Lancer**.
tournament-starts = Il commence { $when }, ou plus tôt s’il est complet ou si la personne qui l’organise appuie sur **Lancer**.
tournament-scored-bye = { $name } ne joue pas cette ronde et marque 1 point
tournament-bye = { $name } ne joue pas cette ronde
tournament-no-show = { $name } a manqué une partie : **Rejoindre** pour rejouer
tournament-paired-from = Tu joues à partir de la ronde { $round }.
tournament-sitting-out = Tu passes la ronde { $round }, sans marquer de point. Ta partie en cours continue.
tournament-versus = –
tournament-not-played = non jouée
tournament-thread-follows = son fil suivra
tournament-every-game = **Toutes les parties** sont en cours
tournament-round = La **ronde { $round } sur { $rounds }** est en cours
tournament-called-off = { $why ->
        [too-few] Il a été annulé, car il lui faut { $least } inscriptions.
        [by-organiser] La personne qui l’organise l’a annulé.
        [by-moderator] La modération l’a annulé.
        [no-place] Il a été annulé, car je ne peux pas accueillir ses parties ici.
       *[unknown] Il a été annulé.
    }
tournament-games-stand = Ses parties terminées restent acquises.
tournament-lapsed = C’est la troisième fois de suite, il ne reviendra donc plus.
tournament-no-more = Il ne reviendra plus.
tournament-no-game-counts = Il se termine sans vainqueur, car aucune de ses parties ne compte.
tournament-all-withdrew = Il se termine sans vainqueur, car tout le monde s’est retiré.
tournament-won = 🏆 { $count ->
        [one] { $names } remporte le tournoi,
       *[other] { $names } se partagent le tournoi,
    } parmi { $field } participants !
tournament-annulled = retrait précoce, ses parties ne comptent pas
tournament-withdrew = retrait
tournament-tie-break = départage { $value }
tournament-score = **{ $points }** en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
tournament-own-points = 2, 3 ou 10 points par victoire, 1 par nulle, −1 par défaite.
tournament-points-by-places = Un point par adversaire battu, un demi en cas d’égalité.
tournament-swiss-ties = Puis Buchholz tronqué / Buchholz / Sonneborn-Berger, puis les victoires.
tournament-ties = Puis le départage (Sonneborn-Berger), puis les victoires.
tournament-forfeits = F signale un forfait.
tournament-ask-leave = Retirer ton inscription ?
tournament-ask-withdraw-swiss = Te retirer ? Tu perds ta partie en cours par forfait, et tu ne joues plus les rondes suivantes.
tournament-ask-withdraw = Te retirer ? Tu perds par forfait tes parties en cours et toutes celles qui restent. Si tu en as joué moins de la moitié, aucune ne compte dans la grille.
tournament-cancelled = Le tournoi est annulé.
tournament-ask-remove = Retirer { $name } de ce tournoi ? { $stage ->
        [running] Ses parties seront perdues par forfait, sans réinscription possible.
       *[open] Aucune réinscription ne sera possible.
    }
tournament-removed = Cette personne ne fait plus partie du tournoi.
button-leave-tournament = Quitter
button-start-tournament = Lancer
button-standings = Grille
button-sit-out = Passer la prochaine ronde
button-play-after-all = Jouer quand même
button-season = Saison
season-heading = { $title } : saison { $year }
season-row = **{ $points }** en { $events ->
        [one] 1 tournoi
       *[other] { $events } tournois
    }
season-method = -# Les points des tournois terminés cette année, puis les titres.
season-leaders = La saison jusqu’ici : { $names }
champions = Vainqueurs
champions-none = Aucun tournoi que tu peux voir n’est encore terminé. `/tournament open` en ouvre un.
champion-line = { $title } · { $count ->
        [0] sans vainqueur
       *[other] 🏆 { $names }
    } · { $field } participants · { $date }
menu-crosstable = Voir une grille
trophy-honour = { $count ->
        [one] Vainqueur
       *[other] Vainqueurs ex æquo
    }
trophy-result = { $game } · score { $points } · { $field } participants
digest-heading = La semaine en parties
digest-games = { $count ->
        [0] Aucune partie classée ne s’est terminée.
        [one] 1 partie classée : { $most }.
       *[other] { $count } parties classées. Les plus jouées : { $most }.
    }
digest-scores = Meilleurs résultats
digest-climbs = Plus fortes progressions
digest-coming = À venir
digest-best-game = ⭐ La partie de la semaine · { $players }

## Lists of games. A $game is a title and a number, such as "Chess 12".

list-empty = Tu n’as aucune partie ici, et personne n’en attend. Lances-en une avec `/play`, ou fais le tour avec `/help`.
list-own = Tes parties
list-lobbies = Parties ouvertes
list-events = Tournois
list-live = Parties en cours
list-damaged = La partie { $id } est endommagée. Préviens la personne qui gère ce bot, ou annule-la.
list-others-seeking = Quelqu’un cherche déjà une partie de **{ $title }**, à d’autres conditions que les tiennes. Rejoins-la, ou ouvre la tienne.
list-game-with = { $game } avec { $names }
list-moves = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
list-your-move = **à toi de jouer**
list-their-move = trait adverse
list-answer = **réponds au défi**
list-due = { $state }, échéance { $when }
list-waiting = en attente d’adversaires
list-aside = mise de côté : la modération peut la déplacer
list-by-direct-message = en message privé
list-free-sides = camp libre : { $sides }
button-call-off-game = Annuler la partie { $id }
button-join-game = Rejoindre { $game }
button-watch-game = Regarder { $game }
button-open-game = Ouvrir { $game }
button-reopen-game = Rouvrir { $game }
button-own-lobby = Ouvrir la mienne

## Games by direct message

direct-started = Tu joues contre { $rivals }.
direct-expires = expire { $when }
direct-so-far = Pour l’instant, tu as { $rivals }.
direct-rematch-waits = Ta revanche de **{ $title }** attend une réponse.
direct-seat-free = Il reste une place dans ta partie de **{ $title }**.
direct-give-code = Transmets cette commande, qui marche partout où je suis :
direct-seeking = Tu cherches une partie de **{ $title }**, partout. Ses plateaux arriveront ici.
direct-alert = 🔔 Une partie de **{ $title }** est ouverte, avec { $rivals }.
direct-greeting = Tes parties en message privé arriveront ici. Tes adversaires ne voient que ton nom et ton classement.
direct-blocked = C’est fait. Tu ne rencontreras plus cette personne en message privé, et elle n’en sait rien. Une partie commencée continue, sauf si tu abandonnes. `/settings` lève tes blocages.
button-play-in = Le jouer dans { $game }
button-block = Bloquer { $name }

## Alerts. $reach is "server" or "anywhere".

alert-on = 🔔 Je te préviendrai quand quelqu’un cherchera une partie de **{ $title }** { $reach ->
        [server] sur ce serveur
       *[anywhere] où que ce soit
    }. Tu recevras au plus une alerte par heure.
alert-off = Je ne te préviendrai plus quand quelqu’un cherchera une partie de **{ $title }** { $reach ->
        [server] sur ce serveur
       *[anywhere] où que ce soit
    }.
button-stop-alerts = Arrêter ces alertes
button-alert-again = Me prévenir à nouveau

## One's own settings, vacation and data

settings-heading = **Tes réglages**, sur tous les serveurs
settings-theme = { $theme ->
       *[classic] classique
        [colour-blind] pour daltoniens
    }
settings-own-side = ton camp en bas
settings-first-seat = le premier camp en bas
settings-confirm-never = le sélecteur joue aussitôt
settings-confirm-usual = le sélecteur montre d’abord le coup dans les parties classées d’une heure ou plus
settings-confirm-always = le sélecteur montre toujours le coup d’abord
settings-in-channel = dans le salon de la partie
settings-off = non
settings-quiet = { $hours }. Les rappels arrivent avant.
settings-alerts = pour { $games }, { $reach ->
        [server] sur ce serveur
       *[anywhere] partout
    }
settings-client-language = comme ton Discord
settings-footer = Chaque bouton fait passer son réglage au choix suivant. `alert` active ou désactive les alertes d’un jeu.
button-set-theme = Thème
button-set-facing = Orientation
button-set-confirmation = Confirmation
button-set-reminders = Rappels
button-set-language = Langue
button-lift-blocks = Lever { $count ->
        [one] 1 blocage
       *[other] { $count } blocages
    }
vacation-begun = 🌴 Bonnes vacances ! Tes pendules d’un jour ou plus sont arrêtées jusqu’au { $until }, jusqu’à ton prochain coup, ou jusqu’à ce que tu réutilises `/vacation`. Les plus courtes continuent de tourner. Il te restait { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } cette année.
vacation-ended = Bon retour. Tes pendules tournent, et il te reste { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } de vacances cette année.
data-all = Voici tout ce que je conserve sur toi.
data-part = Ce que je conserve sur toi remplit { $count } fichiers. Voici le numéro { $number }.
data-file = Tes données, en JSON.
data-none = Je ne conserve rien sur toi.
data-ask-forget = **T’oublier ?** C’est définitif.
    - Cela vaut pour **tous les serveurs** où je suis, et pour les messages privés.
    - Tes parties en cours sont abandonnées. Ton identifiant, tes noms, réglages, alertes, blocages et places aux palmarès sont effacés.
    - Tes adversaires gardent leurs parties et leurs classements, mais sans ton nom.
    - Cela ne vaut pas pour les anciennes sauvegardes ni pour les messages déjà publiés sur Discord. Une exclusion par la modération ou un blocage demeure, sous la forme d’un code qui ne contient pas ton identifiant.
button-download-data = Télécharger mes données

## Puzzles

puzzle-number = problème { $number }
puzzle-rating = classement { $rating }
puzzle-streak = série { $streak } (record { $best })
puzzle-task = **{ SIDE($side) } au trait : gain en { $moves ->
        [one] 1 coup
       *[other] { $moves } coups
    }.**
puzzle-right = Exact ! { $moves }
puzzle-missed = Cela ne gagne pas à temps.
puzzle-solved = 🎉 Résolu ! { $moves }
puzzle-shown = La solution : { $moves }
puzzle-answered = Sur `{ $tried }` vient `{ $reply }` · { $words }.
puzzle-ends-game = { $moves } met fin à la partie.
puzzle-daily = Problème du jour : { $title }
puzzle-solvers = { $count ->
        [0] Personne ne l’a encore résolu.
       *[other] Résolu par { $names }.
    } Tes coups ne sont visibles que par toi.
puzzle-solver-with-days = { $name } (🔥 { $days } jours)
puzzle-days = 🔥 Cela fait { $days } jours d’affilée.
button-retry-puzzle = Réessayer
button-reveal-puzzle = Voir la solution
button-next-puzzle = Problème suivant
button-solve = Résoudre
button-leaderboard = Palmarès

## Leaderboards and profiles

ranking-tally = { $wins } V { $draws } N { $losses } D
ranking-first-tries = { $solved } sur { $tried } du premier coup
ranking-heading = Palmarès : { $title }{ $reach ->
       *[server] {""}
        [anywhere] , en message privé
    }
ranking-of-points = { $game }, aux points
ranking-of-puzzles = Problèmes
ranking-of-all = Tous les jeux
ranking-of-month = Ce mois-ci
ranking-by-rating = Le nombre en gras est le classement moins son incertitude : la régularité l’emporte sur un coup de chance. Un ? signale un classement fondé sur peu de parties.
ranking-by-points = 2, 3 ou 10 par victoire, 1 par nulle, −1 par défaite.
ranking-by-puzzles = Le nombre en gras est le meilleur classement atteint par une solution, moins son incertitude. Essayer ne coûte donc jamais de place.
ranking-by-gain = Classement gagné au-dessus de 1500, tous jeux confondus. En essayer un nouveau ne coûte jamais de place.
ranking-by-month = Classement gagné dans tous les jeux depuis le début du mois (UTC).
ranking-no-solvers = Il n’y a encore personne. Résous un problème avec `/puzzle`, et la première place est à toi.
ranking-empty = Il n’y a encore personne. Termine une partie classée, et la première place est à toi : `/play` en lance une.
button-ranking-points = Points
button-ranking-all-time = Depuis toujours
button-ranking-ratings = Classements
profile-none-own = Tu n’as encore terminé aucune partie ici. `/play` en lance une.
profile-none = Cette personne n’a encore terminé aucune partie ici. `/play` en lance une.
profile-titles = 🏆 Titres : { $titles }
profile-title = { $title } ({ $field } participants)
shared-by = -# Partagé par { $name }
profile-more-titles = { $count } de plus
profile-overall = Au total : **{ $score }**
profile-rank = rang { $rank }
profile-streak = { $result ->
        [won] Victoires
        [drawn] Nulles
       *[lost] Défaites
    } d’affilée : { $count }
profile-against-you = Contre toi : { $tally }
profile-best-level = Meilleur niveau de l’ordinateur battu : { $level }
profile-recent = Parties récentes
profile-game = Partie { $id } · { $title } · { $result ->
        [won] gagnée
        [drawn] nulle
       *[lost] perdue
    } { $when }

## A server's settings

admin-heading = Réglages de ce serveur
admin-channels = les parties commencent dans { $count ->
        [0] n’importe quel salon
       *[other] { $channels }
    }
admin-role = `role` requis pour jouer : { $role }
admin-no-role = aucun
admin-no-channel = aucun salon
admin-threads-always = pour chaque partie
admin-threads-when-busy = quand un salon est occupé
admin-cap = { $games ->
        [one] 1 partie
       *[other] { $games } parties
    } par personne
admin-daily = { $channel }, tiré de { $game }, le prochain { $when }
admin-each-game = chaque jeu à tour de rôle
admin-stranded = **Mises de côté, ou dans un salon où je ne peux pas écrire.** `/admin move` en amène une dans le salon où tu l’utilises.
hello = ### Bonjour, je suis Oddboard
    J’accueille des jeux de plateau qui n’ont pas d’autre maison, en quelques minutes ou sur des semaines. Tout le monde peut lancer une partie avec `/play`, et la modération peut choisir mes salons et ma langue.
button-start-here = Voir les jeux
button-set-up = Configurer
set-up-games = Parties
set-up-results = Résultats
set-up-puzzle = Problème du jour
set-up-digest = Résumé de la semaine
set-up-any-channel = tous les salons
set-up-how = Les boutons les activent ou les désactivent dans { $channel }, et choisissent la langue que tout le monde voit ici.
menu-other-channel = Configurer un autre salon

## What moderators have done. Each "did-" message is the $action of one of these two.

admin-done = C’est fait : tu as { $action }.
admin-log-entry = { $when } : { $name } a { $action }
admin-log-empty = La modération n’a encore rien fait ici.
did-bar = exclu { $target }
did-unbar = levé l’exclusion de { $target }
did-call-off = mis fin à la partie { $id } sans résultat
did-draw = déclaré nulle la partie { $id }
did-award = déclaré la partie { $id } gagnée pour { SIDE($side, form: "the") }
did-void = invalidé la partie { $id }
did-move = déplacé la partie { $id } vers { $channel }
did-cancel-tournament = annulé le tournoi de { $channel }
did-set-daily = choisi { $channel } pour le problème du jour
did-stop-daily = arrêté le problème du jour
did-add-game = ajouté le jeu `{ $id }`
did-update-game = mis à jour le jeu `{ $id }`
did-retire-game = retiré le jeu `{ $id }`
did-add-channel = ajouté { $channel } aux salons de jeu
did-remove-channel = retiré { $channel } des salons de jeu
did-set-role = changé le rôle requis pour jouer : { $role }
did-set-clock = changé la cadence par défaut : { $clock }
did-always-threads = donné son propre fil à chaque nouvelle partie
did-threads-when-busy = réservé les fils aux nouvelles parties dont le salon est occupé
did-set-cap = fixé à { $cap } le nombre maximal de parties par personne
did-set-lobby-role = changé le rôle mentionné pour les nouvelles parties ouvertes : { $role }
did-set-results = choisi { $channel } pour les résultats
did-stop-results = arrêté la publication des résultats
did-set-digest = choisi { $channel } pour le résumé de la semaine
did-stop-digest = arrêté le résumé de la semaine
did-remove-entrant = retiré { $target } du tournoi de { $channel }
did-set-language = changé la langue de ce serveur : { $name }
