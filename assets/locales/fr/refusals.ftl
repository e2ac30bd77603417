## Errors

button-pick-a-move = Choisir un coup
menu-which-move = Quel coup ?
refusal-latest-board = Le plateau actuel : { $link }
refusal-busy = Je suis très occupé, et rien n’a été changé. Réessaie dans un instant.
refusal-failed = Quelque chose a mal tourné de mon côté. `/board` montre où en est la partie.
refusal-damaged-game = Mon enregistrement de la partie { $id } est endommagé, et rien n’a été changé. Préviens la personne qui gère ce bot. Ses joueurs peuvent l’annuler depuis `/games`, et la modération avec `/admin end`.
refusal-damaged-tournament = Mon enregistrement de ce tournoi est endommagé, et rien n’a été changé. Préviens la personne qui gère ce bot. Ses parties peuvent être terminées, et la modération peut l’annuler avec `/tournament cancel`.
refusal-damaged-game-file = Ma copie du fichier de ce jeu est endommagée, et rien n’a été changé. La modération peut le renvoyer ou retirer le jeu, avec `/admin games`.
refusal-database-locked = ma base de données est verrouillée
refusal-database-disk = le disque de ma base de données est plein ou inaccessible en écriture
refusal-database-damaged = ma base de données est endommagée
refusal-database-failed = ma base de données a échoué
refusal-database = Je n’ai pas pu le faire, et rien n’a été changé : { $cause }. Réessaie plus tard, ou préviens la personne qui gère ce bot.

## In a game

refusal-not-your-turn = Ce n’est pas ton tour : trait { SIDE($side, form: "to") }. Je te préviendrai le moment venu.
refusal-touched = Pièce touchée, pièce jouée : tu as choisi le pion en { $cell }, et tu dois le déplacer.
refusal-too-many-offers = Tu as fait { $most } offres ou cadeaux depuis ton dernier coup, c’est la limite.
refusal-time-is-up = Le temps est écoulé dans cette partie, on ne peut plus rien y faire. Le résultat va suivre.
refusal-illegal-move = Ce n’est pas possible dans cette position. `/board` montre où en est la partie.
refusal-no-time-to-give = On ne donne du temps qu’à d’autres personnes, dans une partie avec pendule hors tournoi.
refusal-consequence-changed = La partie a changé depuis ma question, je n’ai donc rien fait. Refais `/resign` pour voir ce que cela donnerait maintenant.
refusal-cannot-win = Ce camp est éliminé et ne peut pas gagner. Choisis un autre résultat.
refusal-not-started = Cette partie n’a pas commencé : elle attend encore des joueurs. `/board` montre l’invitation.
refusal-put-aside = Cette partie a été mise de côté quand j’ai perdu son salon. `/board` l’y reprend, ou la modération peut la déplacer.
refusal-finished = Cette partie est terminée. Lances-en une autre avec `/play`.
refusal-lobby-closed = Cette invitation est close : la partie a commencé, ou a été annulée. `/play` en ouvre une autre.
refusal-already-seated = Tu as déjà ta place. La partie commence quand les autres sont là.
refusal-seat-taken = La dernière place vient d’être prise. Lance ta propre partie avec `/play`.
refusal-out-of-game = Tu n’es plus dans cette partie, les autres la finissent sans toi.
refusal-no-hints = Les indices sont pour les parties amicales. Entraîne-toi avec `/play` et `computer`, ou avec `/puzzle`.
refusal-no-plans = Les plans sont pour les parties entre personnes, avec une pendule d’une heure ou plus, ou sans pendule.
refusal-nothing-to-plan = Un plan part de la position actuelle de la partie, et contient un coup adverse avec ta réponse. La partie a peut-être avancé : rouvre **Étudier**.
refusal-too-many-plans = Tu as prévu { $most } variantes, c’est la limite. **Plans** permet d’en supprimer une.
refusal-computer-plays-on = L’ordinateur continue : il n’accepte la nulle que s’il est moins bien, ou si la partie est morte. Tu peux abandonner avec `/resign`, ou reprendre un coup avec `/undo`.
refusal-nothing-to-take-back = Tu n’as pas encore de coup à reprendre.
refusal-already-agreed = Tu as déjà accepté. On attend les autres.
refusal-other-takeback = Quelqu’un d’autre a demandé à reprendre un coup. Réponds d’abord à cela.
refusal-offer-lapsed = Cette offre ne tient plus. Elle a reçu une réponse, ou un coup a été joué depuis.
refusal-cannot-claim = Sans pendule, ceux qui attendent peuvent réclamer la victoire après 30 jours sans coup.
refusal-already-ended = Cette partie est déjà terminée. `/admin void` la retire du classement.
refusal-cannot-void = On n’annule qu’une partie terminée, et une seule fois. `/admin end` arrête une partie en cours.
refusal-cannot-move = On ne déplace qu’une partie en cours ou mise de côté, et seulement vers un salon sans partie.

## Finding a game, and starting one

refusal-too-many-invited = { $title } se joue à deux, il n’y a donc de place que pour un adversaire.
refusal-no-such-side = Dans ce jeu, les camps s’appellent { $sides }. Choisis-en un, ou omets `side`.
refusal-unrated-computer = Une partie contre l’ordinateur ne peut pas être classée. Omets l’un ou l’autre.
refusal-unrated-chosen-layout = Une partie avec un `layout` choisi ne peut pas être classée. Omets l’un ou l’autre.
refusal-unrated-chosen-position = Une partie depuis une `fen` ne peut pas être classée. Omets l’un ou l’autre.
refusal-unrated-chosen-side = Une partie avec un `side` choisi ne peut pas être classée, car les Blancs ont un gain forcé. Omets l’un ou l’autre.
refusal-bad-layout = Cette disposition ne convient pas : { $why }.
refusal-bad-fen = Cette position ne convient pas : { $why }.
refusal-fen-and-layout = Une `fen` a sa propre disposition, omets donc `layout`.
refusal-position-over = Dans cette position, la partie est déjà terminée. Choisis-en une antérieure.
refusal-busy-without-thread = Ce salon a déjà une partie, et je ne peux pas ouvrir de fil pour une autre. { $why }
refusal-wrong-channel = Sur ce serveur, les parties se lancent dans { $channels }.
refusal-role-needed = Il faut le rôle { $role } pour jouer sur ce serveur. Demande-le à la modération.
refusal-too-many-lobbies = Tu as { $most } invitations ouvertes, c’est la limite. Annules-en une, ou attends une réponse.
refusal-too-many-games = Tu as atteint la limite de parties simultanées de ce serveur ({ $most }). Finis-en une d’abord : `/games` les énumère.
refusal-bad-time-control = Une pendule est un temps par coup, comme `5m`, `12h` ou `3d`, ou une réserve et un incrément, comme `5+3` ou `3d+12h`. Elle va de 1 minute à 14 jours, ou vaut `none`.
refusal-gone-back = La partie est revenue avant ce plateau, car mes données ont été restaurées depuis une sauvegarde. `/board` montre où elle en est.
refusal-open-lobby-in-private = Cette partie aurait son propre fil privé, où personne ne la trouverait. Nomme tes adversaires avec `opponent` et `third`, ou donne un niveau à `computer`.
refusal-not-your-damaged-game = Ce bouton est pour les joueurs d’une partie endommagée qui n’est pas terminée.
refusal-moved-on = Ce plateau n’est plus à jour : la partie a avancé.
refusal-no-game-here = Il n’y a pas de partie dans ce salon. Lances-en une avec `/play`, ou retrouve les tiennes avec `/games`.
refusal-no-such-game = Je ne trouve pas cette partie parmi celles que tu peux voir ici. `/games` et `/profile` donnent les numéros.
refusal-not-playing = Tu ne joues pas dans cette partie. Lance la tienne avec `/play`.
refusal-servers-only = Cela ne marche que sur un serveur.
refusal-challenged-self = Tu ne peux pas te défier toi-même. Nomme quelqu’un d’autre, ou donne un niveau à `computer`.
refusal-challenged-bot = Les autres bots ne jouent pas. Pour m’affronter, donne un niveau à `computer`.
refusal-challenged-twice = Tu as nommé deux fois la même personne. Chaque place demande son propre joueur.
refusal-no-seat-for-computer = Les personnes nommées occupent toutes les places, il n’en reste pas pour l’ordinateur.
refusal-computer-only = On ne nomme des adversaires que sur un serveur. D’ici, utilise `anywhere`, ou `invite` pour un ami.
refusal-seats-not-open = Une partie par message privé est pour qui la rejoint, ou a son code. Omets `opponent`, `third` et `computer`.
refusal-stays-on-server = Un jeu propre au serveur, un `layout` ou une `fen` ne se joue pas par message privé. Omets `anywhere` et `invite`.
refusal-direct-messages-closed = Je ne peux pas t’envoyer de messages privés, or c’est là qu’iraient les plateaux. Autorise-les dans les paramètres de confidentialité d’un serveur commun, puis réessaie.
refusal-no-such-code = Aucune partie ouverte n’a ce code. Elle a pu commencer ou expirer : demandes-en un nouveau.
refusal-which-game = Tu as plusieurs parties ici. De laquelle s’agit-il ? Le menu sous son plateau offre le reste.
refusal-no-turn-in-any-game = Ce n’est ton tour dans aucune de tes parties ici. `/games` les énumère.
refusal-no-touch = `touch` n’existe que pour Katarenga.
refusal-barred = La modération t’a interdit de jouer sur ce serveur.
refusal-invited-cannot-play = Une personne nommée ne peut pas jouer sur ce serveur. Choisis quelqu’un d’autre, ou laisse la place libre.
refusal-not-invited = Ce défi s’adresse à quelqu’un d’autre. Lance le tien avec `/play`.
refusal-rematch-begun = La revanche est déjà en cours. `/games` a le lien.
refusal-rival-gone = Une revanche demande les mêmes joueurs, et l’un d’eux n’est plus là. `/play` lance une nouvelle partie.
refusal-channel-out-of-sight = Tu ne vois plus le salon de cette partie, donc aucune de tes parties ne peut y commencer.

## Where the bot cannot host a game

refusal-missing-permission = Pour accueillir une partie ici, il me manque : { $names }. La modération peut l’accorder.
refusal-no-threads-in-direct-messages = Les messages privés n’ont pas de fils, on n’y joue donc qu’une partie à la fois.
refusal-no-threads-in-voice-chats = Le chat d’un salon vocal n’a pas de fils, on n’y joue donc qu’une partie à la fois.
refusal-not-in-thread = Je ne suis pas membre de ce fil privé, et ne pourrais y publier ni rappels ni résultats. Mentionne-moi ici une fois pour m’y faire entrer, puis réessaie.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-attach-files = Joindre des fichiers
permission-create-public-threads = Créer des fils publics
permission-create-private-threads = Créer des fils privés
permission-send-messages-in-threads = Envoyer des messages dans les fils

## Study

refusal-no-study = Il n’y a encore rien à étudier ici. Donne à `/study` un `id`, un `game`, une `fen` ou un `file`.
refusal-two-things-to-study = Donne à `/study` une seule chose à ouvrir : un `id`, un `file`, ou un `game` avec ou sans `fen`.
refusal-study-gone = Je n’ai plus cela. `/study` ouvre un nouveau plateau.
refusal-move-stays = Ce coup a été joué dans la partie, donc il reste.
refusal-nothing-to-undo = Il n’y a aucune modification à annuler.
refusal-too-many-notes = Un commentaire compte au plus 2000 caractères, et ceux d’une étude 256 Kio en tout.
refusal-study-full = Une étude contient une partie de { $most } coups au plus, et autant en variantes.
refusal-too-many-studies = Tu as autant d’études et de positions partagées que j’en garde par personne : { $most }, ou { $mebibytes } Mio. Je n’en supprime aucune sans ton accord. Pour faire de la place, télécharge tes données, puis supprime les { $oldest } que tu n’as pas utilisées depuis le plus longtemps.
refusal-too-many-legal-moves = Cette position a plus de { $most } coups légaux, ce qui est ma limite. Dans une partie qui l’a dépassée, choisis ton coup dans les suggestions ou le sélecteur.
refusal-bad-pgn = Je n’arrive pas à lire ces coups.
refusal-fair-play = Cette position est trop proche d’une partie classée ou de tournoi encore en cours : l’ordinateur n’en dit rien pour l’instant. Tu peux essayer des coups par toi-même.
refusal-nothing-to-review = Une analyse porte sur une partie terminée, d’au moins un coup.

## Tournaments

refusal-too-few-entrants = Ce tournoi demande au moins { $least } participants.
refusal-too-many-entrants = Ce format accepte jusqu’à { $most } participants. Le système suisse en accepte le plus : vois `format`.
refusal-no-tournament = Il n’y a pas de tournoi dans ce salon. Ouvres-en un avec `/tournament open`.
refusal-tournament-here = Ce salon a déjà un tournoi. `/tournament standings` le montre.
refusal-tournament-in-thread = Un tournoi crée ses propres fils : ouvre-le dans un salon textuel ordinaire.
refusal-tournament-needs-clock = Un tournoi demande une pendule, pour qu’un absent ne bloque pas les autres.
refusal-tournament-full = Ce tournoi est complet. Une place se libère si quelqu’un part avant le début.
refusal-not-all-at-once = Seul un toutes-rondes avec une pendule d’une heure ou plus peut lancer toutes ses parties à la fois.
refusal-rounds-of-swiss-only = Un toutes-rondes a autant de rondes qu’il en faut. `rounds` est pour `format:swiss`.
refusal-bad-start = Un début est un délai comme `2h`, une heure comme `18:00` ou `fri 18:00`, ou une date et une heure comme `2030-05-17 18:00`. Les heures sont en UTC, sauf avec un fuseau comme `Europe/Paris` ou un décalage comme `+2`. Il doit tomber dans les 60 prochains jours.
refusal-entries-closed = Ce tournoi ne prend plus de participants : il est trop avancé, ou a été annulé.
refusal-tournament-begun = Le tournoi a commencé. `/tournament withdraw` t’en retire, et tes parties sont perdues par forfait.
refusal-not-entered = Tu ne participes pas à ce tournoi.
refusal-no-such-entrant = Cette personne n’est pas dans ce tournoi.
refusal-has-left = Tu as quitté ce tournoi, et tu ne peux pas y revenir.
refusal-was-removed = On t’a retiré de ce tournoi, et tu ne peux pas t’y réinscrire.
refusal-already-paired = Tu es dans le tournoi, et tu joueras la prochaine ronde.
refusal-no-round-left = Il n’y a pas de prochaine ronde à passer.
refusal-every-needs-start = Un tournoi qui revient demande aussi `starts`, par exemple `fri 19:00 Europe/Paris`.
refusal-no-takebacks = Ce tournoi ne permet pas de reprendre un coup.
refusal-not-organiser = C’est réservé à la personne qui a ouvert le tournoi, ou à la modération.

## A server's own games

refusal-bad-game-file = Ce fichier de jeu ne convient pas encore.
refusal-too-many-server-games = Ce serveur a { $most } jeux à lui, c’est la limite. `/admin games` peut en retirer un.
refusal-too-many-game-files = Je garde { $most } versions des jeux de ce serveur pour leurs archives, c’est la limite.
refusal-no-such-variant = Je ne connais pas ce jeu ici. Choisis-en un dans la liste, ou vois `/help`.
refusal-retired = Ce jeu n’est plus proposé tel quel sur ce serveur. `/play` énumère ceux qui le sont.
refusal-id-of-hosted-game = J’ai déjà un jeu avec cet identifiant. Donne à ton fichier son propre `title` et son propre `id`.
refusal-draft-gone = Ce fichier est déjà confirmé, ou un autre a été envoyé depuis. `/admin games` montre ce qu’il y a.
refusal-no-puzzle-found = Je n’ai trouvé aucun gain forcé dans mes dernières parties de ce jeu. Réessaie, et j’en jouerai d’autres.

## The rest

refusal-no-vacation-left = Tu as utilisé tes 30 jours de vacances de cette année.
refusal-no-such-ranking = On compte des points à Jester's Game et aux échecs Noris, et le mois comme les problèmes classent tous les jeux ensemble. Change `game` ou `view`.
refusal-not-moderator = C’est réservé à ceux qui peuvent gérer ce serveur.
refusal-puzzle-closed = Ce problème est fini, ou a avancé. `/puzzle` montre le tien.
refusal-erasure-unfinished = Tes données sont effacées, mais je n’ai pas encore pu vider le journal de ma base. Appuie de nouveau sur **Confirmer** dans quelques minutes.
refusal-too-many-at-once = Je traite encore tes dernières demandes. Réessaie dans un instant.
refusal-unrecognised = Je ne reconnais pas cela. Refais la commande, ou vois `/help`.
refusal-unknown-button = Désolé, ce bouton vient d’une de mes anciennes versions et ne fait plus rien. `/board` affiche la partie ici, avec des boutons qui marchent.
refusal-too-fast = Doucement : la limite est de { $count } { $what } { $minutes ->
        [1] par minute
        [60] par heure
       *[other] en { $minutes } minutes
    }. Réessaie { $when }.
limited-moves = coups et choix
limited-commands = commandes
limited-challenges = défis
limited-hints = indices
limited-analyses = questions à l’ordinateur
limited-reviews = nouvelles analyses
limited-shares = partages
limited-replays = animations
limited-uploads = envois de fichiers
limited-puzzles = problèmes des jeux de ce serveur
limited-privacy = demandes sur tes données
refusal-no-collection = Les jeux propres à ce serveur n’ont pas de recueil de problèmes. Choisis un autre `game`, ou omets-le.
refusal-daily-needs-channel = Indique le `channel` où publier le problème du jour.
refusal-daily-closed = Ce problème du jour est clos. `/puzzle` en a d’autres.
refusal-daily-done = Tu as déjà résolu ce problème, ou vu sa solution. `/puzzle` en a d’autres.
refusal-bad-quiet-hours = Les heures calmes sont deux heures et ton fuseau, comme `22-7 Europe/Paris` ou `23:00-7:30 +1`. `off` y met fin.
refusal-bad-time-of-day = Donne une heure et un fuseau, comme `8:00 Europe/Paris`. Sans fuseau, elle est en UTC.
refusal-no-game-named = Choisis un jeu avec `game`, ou donne le `code` que tu as reçu. `/help` montre les jeux.
refusal-channel-not-seen = Il faut que toi et moi puissions voir ce salon.
refusal-fen-of-several-games = Cette position peut venir de { $games }. Précise avec `game`.
