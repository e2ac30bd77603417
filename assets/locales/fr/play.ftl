## Parts of many messages

computer-with-level = **Ordinateur** (niveau { $level })
computer = **Ordinateur**
open-seat = *place libre*
your-direct-messages = tes messages privés
labelled = { $label } : { $value }
in-words-without-permission = Il me faut ici la permission **Joindre des fichiers** pour montrer cela autrement qu’en mots.
in-words-without-uploads = Discord a limité les envois de fichiers sur ce serveur, je ne peux donc montrer cela qu’en mots.
in-words-too-large = Le fichier dépasse la limite de { $mebibytes } Mio de Discord, je ne peux donc montrer cela qu’en mots.
news-without-names = Il y a du nouveau dans cette partie. `/history` donne les coups.
heading-of-game = **{ $title }** · partie { $id }
button-previous = Précédent
button-next = Suivant
numbered-page = page { $page } sur { $pages }
will-follow = C’est enregistré, je le publie dans un instant.
elsewhere = { $game } se joue dans { $link }
elsewhere-ended = { $game } est terminée.
elsewhere-left = Tu as quitté { $game }.
elsewhere-called-off = { $game } a été annulée.
elsewhere-in = -# Dans { $link }
upload-foreign-host = Ce fichier n’est pas sur les serveurs de fichiers de Discord, et je ne télécharge rien d’ailleurs.
upload-unreachable = Je n’ai pas pu récupérer ce fichier sur Discord. Envoie-le de nouveau.
thread-slow = Discord tarde à créer le fil. Je continue d’essayer, et `/games` aura le lien.
thread-not-allowed = Je ne peux pas créer de fil pour la partie ici. Dans un forum, il me faut la permission **Créer des posts**, que la modération peut accorder.
thread-needs-tag = Ce forum exige un tag sur chaque post, et je ne peux en utiliser aucun. La modération peut en ajouter un pour tout le monde.
thread-refused = Discord a refusé de créer un fil pour la partie ({ $message }). Essaie dans un salon sans partie.
numbered-game = Partie { $id }

## Invitations

lobby-seeking = { $creator } cherche une partie : **{ $title }**.
lobby-rematch = { $rivals }, { $creator } { $count ->
        [one] te
       *[other] vous
    } propose une revanche : **{ $title }**.
lobby-challenge = { $rivals }, { $creator } { $count ->
        [one] te
       *[other] vous
    } lance un défi : **{ $title }**.
lobby-accepted = ✅ Accepté. La partie a commencé.
lobby-score = Score : { $score }
lobby-open-seats = { $count } { $count ->
        [one] place libre
       *[other] places libres
    }.
lobby-expires = L’invitation expire { $when }.
lobby-alerted = -# 🔔 { $people } : l’alerte demandée pour ce jeu.
lobby-present = Déjà là : { $people }. Les camps seront tirés au sort.
button-accept = Accepter
button-join = Rejoindre
button-decline = Refuser
button-cancel = Annuler
button-rules = Règles
button-alert-next-time = M’alerter la prochaine fois
terms-set-position = depuis une position donnée
terms-layout = disposition `{ $layout }`
terms-rated = classée
terms-unrated = amicale
terms-touch-move = pièce touchée
terms-tournament = tournoi

## The board

board-their-time = Son temps s’achève { $when }.
board-their-move = { $mover } a le trait.
board-computer-thinking = L’ordinateur réfléchit pour { SIDE($side, form: "the") }…
board-choose-side = { $mover }, avec { SIDE($side, form: "the") } tu choisis ton côté : garde le plateau, ou retourne-le.
board-your-move-in-check = { $mover }, à toi de jouer avec { SIDE($side, form: "the") }, et tu es en **échec**.
board-your-move = { $mover }, à toi de jouer avec { SIDE($side, form: "the") }.
board-on-vacation = Ta pendule est arrêtée pendant tes vacances.
board-your-time = Ton temps s’achève { $when }.
button-move = Jouer
button-menu = Menu
button-keep = Garder
button-turn = Tourner
button-rematch = Revanche
button-next-level = Jouer le niveau { $level }
button-review = Analyse
button-study = Étudier
button-claim = Réclamer la victoire
result-winner = 🏆 { $player } gagne { $how }.
result-voided = -# La modération a annulé cette partie.
result-not-rated = -# Non classée, car elle s’est terminée avant que tout le monde ait joué.
result-place = { $place ->
        [1] 1er
       *[other] { $place }e
    } : { $player }
result-points = { $count } { $count ->
        [one] point
       *[other] points
    }
result-rating = classement { $rating } ({ $change })
rating-is-provisional = -# Un classement suivi de ? est provisoire : il repose encore sur peu de parties.
series-won = { $player } remporte le match : { $score }
series-match = Match en { $goal } points : { $score }
series-score = Série : { $score }

## What has happened

news-earlier = Avant :
news-played-by-computer = Pour { $player }, l’ordinateur a joué `{ $styled }` · { $words }
news-played-as-planned = { $player } a joué, comme prévu, `{ $styled }` · { $words }
news-played = { $player } a joué `{ $styled }` · { $words }
news-out-with-heir = { $player } n’a plus de coup et quitte la partie, et { $heir } reprend son armée.
news-out = { $player } n’a plus de coup et quitte la partie.
news-stand-in = L’ordinateur joue désormais ce camp.
news-resigned = { $player } a abandonné.
news-timed-out = { $player } a dépassé son temps.
news-taken-back = La partie revient au dernier tour de { $player }.
news-time-given = { $player } a donné { $time } de plus à { $rivals }.
news-vacation = 🌴 { $player } est en vacances, qui finissent { $until } au plus tard. Sa pendule est arrêtée d’ici là.
news-resumed = La partie continue ici, et le temps de ce coup repart de zéro.
news-computer-waits = L’ordinateur attend, car son coup ici serait un conseil pour une partie classée ou de tournoi qu’un joueur a en cours. Il jouera quand celle-ci aura pris un autre chemin ou sera finie. `/undo` permet d’essayer autre chose.
called-off-declined = { $player } a refusé le défi
called-off-cancelled = La partie a été annulée
called-off-expired = L’invitation a expiré
called-off-unbegun = La partie a été annulée avant que { $player } ait joué
called-off-moderated = La modération a mis fin à la partie
called-off = { $reason }. Rien n’est classé, et `/play` en lance une autre.

## Offers, reminders and questions

draw-declined = { $player } a refusé la nulle. La partie continue.
draw-accepted = ✅ La proposition de nulle a été acceptée.
takeback-accepted = ✅ La reprise de coup a été acceptée.
takeback-declined = { $player } a refusé la reprise de coup. La partie continue.
draw-withdrawn = { $player } a retiré sa proposition de nulle. La partie continue.
takeback-withdrawn = { $player } renonce à reprendre son coup. La partie continue.
draw-offered = { $rivals }, { $player } propose la nulle. L’offre tient jusqu’à ce que joue quelqu’un qui ne l’a pas acceptée.
takeback-asked = { $rivals }, { $player } demande à reprendre son dernier coup et ceux joués depuis. La demande tombe au prochain coup.
button-confirm = Confirmer
reminder = ⏰ { $mover }, petit rappel : c’est à toi de jouer, et ton temps s’achève { $when }.
idle-will-keep = Elle attendra.
idle-may-claim = { $rivals } : il est possible de réclamer la victoire, ou d’attendre encore.
idle = Cette partie attend { $mover } depuis 30 jours. { $advice }
reminder-direct = ⏰ Petit rappel : c’est à toi de jouer dans { $game }, et ton temps s’achève { $time }. { $place }
reminder-how-to-stop = -# `/settings` désactive ces rappels.
confirm-leaving-lobby = Cette partie n’a pas commencé. La quitter ?
confirm-calling-off = Annuler cette partie ? Tu n’as pas encore joué, donc personne ne perd.
confirm-stand-in = Abandonner ? Tu auras la dernière place, et l’ordinateur jouera ton camp pour que les autres puissent finir.
confirm-resigning = Abandonner cette partie ? Elle compte comme une défaite.

## The menu

button-hint = Indice
button-offer-draw = Proposer la nulle
button-undo = Reprendre
button-give-time = Donner { $time }
button-resign = Abandonner
button-history = Coups joués
button-words = Plateau en mots
button-settings = Réglages
button-plans = Plans
words-how-to-ask = Pour savoir ce qui occupe une case, donne `cell` à `/board`.

## The picker

picker-piece-on = { CAPITAL(PIECE($piece)) } { $cell }
button-drop = Parachuter { PIECE($piece, form: "a") }
button-another-move = Autre coup
picker-touch-move = Choisis un pion. Pièce touchée, pièce jouée : tu devras le déplacer.
picker-piece-or-drop = Choisis une pièce par son numéro, ou parachutes-en une de ta main.
picker-piece = Choisis une pièce par son numéro.
menu-piece = Choisir une pièce
picker-where = { $piece } : choisis sa destination.
picker-where-to-drop = Choisis où parachuter { PIECE($piece, form: "the") }.
picker-where-to-place = Choisis une case pour ton pion.
picker-side = Choisis ton côté du plateau.
button-more-cells = Autres cases
button-back = Retour
menu-where = Choisir la case
button-stay = Rester { PIECE($piece) }
picker-promotion = Que doit devenir { PIECE($piece, form: "the") } en { $cell } ?
picker-confirm = `{ $styled }` · { $words }. Jouer ce coup ?
picker-how-to-skip = -# Pour jouer sans cette étape, désactive `confirm` dans `/settings`.
picker-camp = Entrer au camp
picker-castle = Roque en { $cell }
picker-capture = { $cell }, prend { PIECE($piece, form: "the") }

## Advice

legal-no-such-piece = Aucune pièce { SIDE($side, form: "of") } de ce genre ne peut bouger. Donne sa case ou son nom, ou omets `piece`.
legal-and-more = { $moves } et { $count } de plus
legal-yours = Tes coups : { $listed }
legal-theirs = Trait { SIDE($side, form: "to") }. Coups possibles : { $listed }
computer-will-ping = L’ordinateur réfléchit. Je te préviens dès qu’il a joué.
hint = Je jouerais `{ $styled }` · { $words }.
button-play-it = Le jouer

## Records

record-voided = La modération a annulé la partie.
record-put-aside = La partie est mise de côté.
record-called-off = La partie a été annulée, sans résultat.
export-alt = Coups : { $record }
replay-alt = { $title } : une animation de { $count } { $count ->
        [one] coup
       *[other] coups
    }. { $status }

## The way to the web board

button-open-board = Ouvrir le plateau
link-to-play = Ouvrir le plateau pour jouer { SIDE($side, form: "the") }
link-to-watch = Ouvrir le plateau pour regarder
link-can-move = Garde ce lien pour toi : quiconque l’a peut jouer à ta place, dans toutes tes parties. Il expire { $when }.
link-can-see = Garde ce lien pour toi : quiconque l’a peut voir cette partie. Il expire { $when }.
link-renewal = Appuyer de nouveau sur **Ouvrir le plateau** donne un nouveau lien et met fin à celui-ci.

## A server's own games

own-game-retired = - { $title } (retiré)
own-games-none = Ce serveur n’a pas encore ses propres jeux.
own-games-heading = **Les jeux de ce serveur**
own-games-how-to-add = -# Pour en ajouter un, donne à `/admin games` un `file` de { $kibibytes } Kio au plus, ou un `example`. Un fichier portant l’identifiant de l’un d’eux le met à jour. Il y a de la place pour { $max_server_games }.
menu-download-game = Télécharger le fichier d’un jeu
menu-retire-game = Retirer un jeu
own-game-confirm-update = **Confirmer** met à jour le jeu de ce serveur. Les parties commencées gardent leurs règles.
own-game-confirm-adding = **Confirmer** ajoute ce jeu au serveur.
own-game-updated = **{ $title }** est à jour.
own-game-added = **{ $title }** est ajouté.
own-game-where = Tout le monde ici le trouve dans `/play`, `/rules` et `/help`.
button-try-own-game = Essayer
own-game-file = Le fichier de **{ $title }**. Modifie-le et renvoie-le pour mettre le jeu à jour.
own-game-file-alt = Un fichier de jeu, en TOML.
own-game-confirm-retiring = Retirer **{ $title }** ? Aucune nouvelle partie ne commencera. Celles en cours continuent, et les archives restent. S’il n’a jamais été joué, son fichier est supprimé : télécharge-le d’abord.
own-game-too-large = Un fichier de jeu fait au plus { $kibibytes } Kio. Raccourcis ses textes, ou hérite d’un autre jeu.

## Small answers

unreadable-interaction = Discord m’a envoyé cela sous une forme illisible pour moi. Préviens la personne qui gère ce bot.
not-a-member = Je ne suis pas membre de ce serveur, je ne peux donc pas y accueillir de parties. La modération peut [m’inviter](<{ $link }>).
damaged-game-called-off = La partie { $id } est annulée sans résultat, et son salon est libre.
withdrawn-from-tournament = Tu as quitté le tournoi.
forgotten = C’est fait. Ton identifiant et tes noms ont disparu de ma base de données. Merci d’avoir joué.
dismissed = Rien n’a été changé.
suggestion-touched = Tu dois jouer le pion que tu as choisi.
suggestion-round = coup { $round }
suggestion-game = { $id } · { $title } contre { $rivals } · { $state }
suggestion-no-result = Sans résultat
suggestion-draw = Partie nulle
