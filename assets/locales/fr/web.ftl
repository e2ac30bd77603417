## Refusals that are worded for the board

web-busy = Le serveur est très occupé. Réessaie dans un instant.
web-failed = Le serveur n’a pas pu le faire, et rien n’a changé. Son journal en donne la cause.
web-wrong-host = Le plateau n’est pas servi sous ce nom. La personne qui l’héberge peut vérifier ODDBOARD_WEB_URL.
web-wrong-origin = Le plateau n’accepte que les requêtes de ses propres pages.
web-no-such-page = Cette page n’existe pas.
web-too-many-requests = Ralentis un peu, et réessaie dans un instant.
web-too-slow = La requête a pris trop de temps. Réessaie.
web-too-many-boards = Ce lien est déjà ouvert à { $most } endroits. Fermes-en un.
web-too-many-moves = Le plateau suit une partie pendant { $most } coups au plus.
web-no-such-level = Le niveau de l’ordinateur est un nombre de 1 à 8.
web-no-such-premove = Ce ne pourra pas être ton prochain coup, quoi qu’on joue maintenant.
web-too-many-games = Tu as atteint la limite de { $most } parties à la fois sur ce serveur. Termines-en une d’abord.
web-not-here = Les réglages du serveur ne te permettent plus de lancer une partie dans ce salon.
web-refusal-study-gone = Cette étude est introuvable, ou son lien a expiré ou été remplacé. Dans Discord, Ouvrir le plateau en donne un nouveau.
web-too-many-studies = Tu as { $most } études, ou { $mebibytes } Mio, ce qui est la limite. Supprimes-en sur la première page.
web-study-size = { $count } { $count ->
    [one] coup
    *[other] coups
    }
web-copy-of = { $title }, à ma façon
web-bad-record = Le coup { $number } de la liste, « { $written } », n’est pas légal.
web-bad-pgn = Impossible d’ouvrir ce fichier : { $why }
web-refusal-no-such-game = Cette partie est introuvable, ou son lien a expiré ou a été remplacé. Pour une partie sur Discord, « { button-open-board } » t’y donne un nouveau lien.
web-refusal-no-such-variant = Aucun jeu ne porte ce nom.
web-refusal-id-of-hosted-game = Un jeu intégré a déjà cet id. Donne au fichier un title et un id bien à lui.
web-refusal-not-playing = Tu regardes cette partie, tu ne peux donc pas y intervenir.
web-refusal-moved-on = La partie a avancé depuis cette position.
web-refusal-bad-time-control = Une pendule est un temps par coup, comme 5m, ou une réserve et un incrément, comme 5+3.
web-refusal-puzzle-closed = Ce problème est terminé, ou a avancé.
web-refusal-no-puzzle-found = L’ordinateur n’a trouvé aucun gain forcé dans ses dernières parties. Réessaie.
web-not-your-turn = Ce n’est pas ton tour : trait { SIDE($side, form: "to") }.
web-refusal-finished = La partie est terminée.
web-refusal-put-aside = La partie a été mise de côté à la perte de son salon. Reprends-la avec /board sur Discord.
web-refusal-consequence-changed = La partie a changé depuis la question, donc rien n’a été fait.
web-refusal-no-hints = Les indices sont réservés aux parties non classées.
web-refusal-unrecognised = Cette demande n’a pas de sens ici. Recharge la page et réessaie.
web-refusal-illegal-move = Ce n’est pas possible dans cette position.
web-refusal-computer-plays-on = L’ordinateur continue : il n’accepte la nulle que s’il est moins bien, ou si la partie est morte.
web-refusal-lobby-closed = Cette proposition n’est plus valable.
web-refusal-rematch-begun = La revanche a déjà commencé.
web-refusal-rival-gone = Une revanche demande les mêmes joueurs, et l’un d’eux n’est plus là.
web-refusal-nothing-to-plan = Un plan part de la position actuelle. Joue d’abord un coup de ton adversaire et ta réponse.

## A game

web-news = { SIDE($side) } : { $words }.
web-rated = Classée
web-casual = Amicale
web-notice-called-off = La partie a été annulée, sans résultat.
web-notice-aside = La partie est mise de côté, car son salon a disparu.
web-notice-voided = La modération a invalidé cette partie.
web-notice-vacation = La pendule est arrêtée pour des vacances.
web-notice-outage = La pendule est arrêtée tant que le bot est coupé.
web-notice-untold = La pendule attend que Discord annonce ce tour.
web-notice-first-move = Le premier coup ne prend pas de temps.
web-taken-back = { $player } a repris un coup.
web-time-given = { $player } a donné { $time } de plus.
web-vacation-begun = { $player } est en vacances, et sa pendule est arrêtée.
web-computer-waits = L’ordinateur attend : son coup serait un conseil dans une partie classée.
web-resigned = Abandon
web-timed-out = Temps écoulé
web-left = A quitté
web-stand-in = { $why }, l’ordinateur joue
web-own-rematch = Tu as proposé une revanche.
web-rematch-offered = { $player } propose une revanche.
web-rematch-begun = La revanche a commencé.
web-rematch-declined = La revanche a été refusée.
web-rematch-called-off = La revanche a été annulée.
web-next-round = Ta prochaine partie du tournoi a commencé.
web-awaiting-round = Le tournoi continue. Ta prochaine partie s’affichera ici.
web-you-won = Tu as gagné { $how }
web-computer-won = L’ordinateur a gagné { $how }
web-own-draw-offer = Tu as proposé la nulle.
web-draw-offer = { CAPITAL($player) } propose la nulle.
web-own-takeback = Tu as demandé à reprendre ton coup.
web-takeback = { CAPITAL($player) } demande à reprendre un coup.
web-ask-call-off = Annuler la partie ? Ton camp ({ SIDE($side) }) n’a pas encore joué, donc personne ne perd.
web-ask-stand-in = Abandonner ({ SIDE($side) }) ? Tu prends la dernière place, et l’ordinateur joue pour toi.
web-ask-loss = Abandonner ({ SIDE($side) }) ? Cela compte comme une défaite.
web-standing = Trait { SIDE($side, form: "to") }, coup { $round }
web-called-off = Annulée
web-one-screen = Sur un même écran

## Puzzles and reviews

web-puzzle-open = Trouve le gain
web-puzzle-right = Exact ! Continue
web-puzzle-missed = Cela ne gagne pas à temps
web-puzzle-solved = Résolu !
web-puzzle-shown = Voici le gain

## The page's scripts fill in the rest, so each is one line of plain words and arguments.
## Every page

page-unreachable = Le serveur est injoignable. Réessaie dans un instant.
page-too-large = C’est trop volumineux. Le plateau accepte au plus { $kibibytes } Kio à la fois.
page-too-old = Ce navigateur est trop ancien pour le plateau. Mets-le à jour, ou prends-en un de mi-2024 ou plus récent.
page-this-game = Ce jeu
page-all-games = Tous les jeux
page-close = Fermer
page-cancel = { button-cancel }
page-confirm = { button-confirm }
page-rules = { button-rules }
page-study = { button-study }
page-review = { button-review }
page-game = Partie
page-try-again = { button-retry }

## Settings

page-settings = { button-settings }
page-automatic = Automatique
page-language = { button-set-language }
page-language-name = { language-name }
page-scheme = Page
page-dark = Sombre
page-light = Claire
page-classic = Classique
page-colour-blind = Daltonisme
page-labels = Noms des cases
page-hidden = Masqués
page-shown = Affichés
page-sound = Son
page-on = Oui
page-off = Non
page-keys = Tab mène au plateau, les flèches le parcourent et Entrée choisit. Ailleurs, les flèches font défiler les coups. F retourne le plateau, Z zoome, et M mène au champ où taper un coup.

## The first page

page-motto = Des jeux sans foyer en ligne
page-how-to-play = Pour jouer, appuie sur « { button-open-board } » sous une partie sur Discord
page-open-file = Ouvrir un fichier
page-workshop = Atelier
page-workshop-motto = Écris un jeu et vois-le aussitôt
page-write-game = Écrire le tien
page-edit = Modifier
page-game-file = Le fichier du jeu
page-line = Ligne { $line }
page-array = Départ
page-moves-from = Touche une case pour voir les coups depuis là
page-test-balance = Tester l’équilibre
page-stop-test = Arrêter le test
page-testing = L’ordinateur joue contre lui-même…
page-save = Enregistrer
page-saved = { $title } figure maintenant parmi les jeux de la première page.
page-download = Télécharger
page-discard = Tout annuler
page-ask-discard = Abandonner ce que tu n’as pas enregistré ?
page-replace = Remplacer
page-ask-replace = Un autre jeu a déjà l’identifiant de { $title }. Le remplacer ? Pour garder les deux, change ce titre.
page-mend-first = Corrige d’abord l’erreur du fichier.
page-file-kinds = Un fichier de jeu (.toml) ajoute ton propre jeu. Une partie enregistrée (.pgn) s’ouvre pour l’étude.
page-in-play = En cours
page-choose-game = Choisis un jeu
page-from-files = Issus de fichiers de jeu
page-finished = Derniers résultats
page-show-all = Les { $count }
page-due = à jouer { $when }
page-remove = Supprimer
page-remove-named = Supprimer { $title }
page-ask-remove-game = Supprimer définitivement cette partie de { $title } ?
page-ask-remove-file = Retirer { $title } de la liste ? Tes parties restent.
page-three-players = 3 joueurs
page-play-game = Jouer à { $title }
page-puzzles = Problèmes

## Starting a game

page-against = Contre
page-computer = L’ordinateur
page-friend = Quelqu’un ici
page-friends = Des amis ici
page-level = Niveau
page-your-side = Ton camp
page-any-side = Au hasard
page-clock = Pendule
page-no-clock = Aucune
page-other-clock = Ou à saisir : 7+2, 30m
page-start = Commencer

## Playing

page-offline = Hors ligne. Nouvelle tentative de connexion…
page-your-move = À toi de jouer
page-stopped = Arrêtée
page-thinking = L’ordinateur réfléchit
page-hint = { button-hint }
page-advice = Indice : { $words }.
page-play-this = Jouer ce coup ?
page-withdraw = Retirer
page-decline = { button-decline }
page-accept = { button-accept }
page-undo = Reprendre
page-draw = Nulle
page-end-as-draw = Conclure la partie par la nulle ?
page-offer-draw = Proposer la nulle ?
page-claim = { button-claim }
page-resign = { button-resign }
page-new-game = Nouvelle partie
page-rematch = { button-rematch }
page-next-level = Niveau { $level }
page-go-there = Y aller
page-watching = Tu regardes
page-who-resigns = Qui abandonne ?
page-your-games = Tes parties
page-plans = { button-plans }
page-keep-plan = { button-keep-as-plan }
page-no-plans = Joue un coup de ton adversaire et ta réponse, puis garde-les comme plan.
page-plans-kept = Si ton adversaire suit une ligne, tu réponds aussitôt :
page-days = { $days } j { $hours } h
page-type-move = Tape un coup
page-first = Position initiale
page-previous = Coup précédent
page-next = Coup suivant
page-last = Dernier coup
page-flip = Retourner le plateau
page-zoom = Zoom
page-empty-hand = Rien en main

## For a screen reader

page-board = Plateau
page-moves = Coups
page-camp-of = Camp : { $side }
page-nothing = rien
page-occupant = { $piece }, { $side }
page-empty = vide
page-on-colour = couleur { $colour }
page-selected = sélectionnée
page-legal = un coup légal
page-can-go = Destinations possibles : { $cells }.
page-a-camp = { alt-camp }
page-choose-move = Choisis un coup
page-hand = { picture-hand }
page-taken = Prises : { $count } × { $piece }
page-held = { $piece }, { $count } en main

## Rules, puzzles, study and review

page-the-rules = Les règles
page-show-me = { button-reveal-puzzle }
page-next-puzzle = { button-next-puzzle }
page-studying = Étude : joue pour chaque camp
page-play-on = Continuer
page-export = Exporter
page-as-fen = Cette position, en FEN
page-as-pgn = Toute l’étude, en PGN
page-open-fen = Ouvrir le FEN de ce champ
page-notes = Notes
page-comment = { button-comment }
page-mark = Marque
page-promote = { button-promote-line }
page-delete = { button-delete-line }
page-undo-edit = { button-undo-edit }
page-deleted = La ligne est supprimée.
page-promoted = C’est maintenant la ligne principale.
page-done = Terminé
page-name = Nom de l’étude
page-arrows = Flèches
page-how-to-point = Glisse pour une flèche, touche pour un cercle
page-green = Vert
page-red = Rouge
page-yellow = Jaune
page-blue = Bleu
page-more = Plus
page-library = { button-library }
page-library-none = { library-none }
page-open-game = Ouvrir la partie { $id }
page-games-as-pgn = { button-games-as-pgn }
page-studies = Études
page-ask-remove-study = Supprimer définitivement l’étude { $title } ?
page-which-game = Quelle partie du fichier ?
page-find-better = Trouve un meilleur coup ({ $side }).
page-set-up = Créer une position
page-how-to-set-up = Fais glisser les pièces, ou touches-en une puis une case.
page-to-move = Au trait
page-held-pieces = En main, ou au camp
page-clear = Vider
page-contents = Sommaire
page-exercise = { button-exercise }
page-next-exercise = { button-next-exercise }
page-next-page = { button-next-rule }
page-previous-page = Page précédente
page-read-rule = { button-read-rule }
page-solved = résolu
page-play = Jouer
page-save-pgn = Enregistrer le PGN
page-nothing-to-review = Joue d’abord quelques coups, et l’ordinateur les jugera.
page-reviewing = L’ordinateur parcourt la partie…
page-accuracy = Précision
page-graph = Les chances de chaque camp, coup par coup
page-next-turning-point = Tournant suivant
