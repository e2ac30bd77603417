## The board

study = étude
study-tip = -# Personne d’autre ne voit ceci. Essaie des coups pour chaque camp, ou tape-les avec `/study move:`.
study-best-moves = les meilleurs coups de l’ordinateur
button-first = Début
button-last = Fin
button-go-to = Aller à
button-try-that = L’essayer
button-ask-computer = Demander à l’ordinateur
button-try-a-move = Essayer un coup
button-back-to-game = Revenir à la partie
button-share = Partager
button-play-from-here = Jouer d’ici
button-fen-and-pgn = FEN et PGN
button-flip = Retourner
button-keep-as-plan = Garder comme plan
study-start = Le début. La partie compte { $count } { $count ->
        [one] coup
       *[other] coups
    }.
study-move-of-game = { $styled } · { $words } · { $played } sur { $length }
study-side-line = Variante : { $moves }
study-line-cut = ⚠ Une variante s’arrête plus tôt : { $why }
study-more-lines-cut = ⚠ Autres omissions dans les variantes : { $count }.
study-lines-too-deep = ⚠ Les variantes imbriquées sur plus de { $most } niveaux ont été omises.
study-lines-too-many = ⚠ Seuls les { $most } premiers coups des variantes ont été gardés.
studies-deleted = Études et positions partagées supprimées : { $count }. Il y a de nouveau de la place.
button-delete-oldest = Supprimer les { $count } plus anciennes
button-all-side-lines = Les { $count } variantes
menu-study-edit = Écrire dans l’étude…
menu-study-more = Plus…
button-comment = Commentaire
button-mark = Marquer le coup { $mark }
button-no-mark = Retirer la marque
button-promote-line = En faire la ligne principale
button-delete-line = Supprimer à partir d’ici
button-undo-edit = Annuler la dernière modification
study-how-to-comment = -# `/study comment:` écrit sur cette position, et un simple tiret retire le commentaire. `/study name:` nomme l’étude.
link-to-study = Ouvrir l’étude sur le plateau web
link-can-study = Garde ce lien pour toi : quiconque l’a peut modifier cette étude et consulter la bibliothèque. Il expire { $when }.
button-library = Bibliothèque
library = ce qui a été joué ici
library-none = Aucune partie terminée que tu peux voir n’a continué depuis cette position.
library-results = { $count } { $count ->
    [one] partie
    *[other] parties
    } : { $wins } · nulles { $drawn }
library-finished = Parties terminées
library-export = Parties terminées que tu peux voir, parmi les { $most } dernières : { $count }.
menu-open-game = Ouvrir une partie
button-all-games = Toutes les parties
button-games-as-pgn = Parties en PGN
button-done = Terminé
study-choose-move = Choisis le coup où aller.

## Bringing a game in, and taking a position out

upload-too-large = Un fichier PGN peut faire jusqu’à { $kibibytes } Kio. Enregistre les parties voulues dans un plus petit.
upload-which-game = Ce fichier contient { $count } { $count ->
        [one] partie
       *[other] parties
    }. Laquelle ?
menu-uploaded-game = Choisir une partie
upload-no-names = Sans noms
shared-start = **{ $name }** partage une position : **{ $title }**.
shared-line = **{ $name }** partage une position : **{ $title }**, après { $moves }.
study-play-from-here = jouer d’ici
study-against-whom = Tu joues { SIDE($side, form: "the") }, en partie amicale. Contre qui ?
study-fen-for-play = -# Pour choisir un adversaire, un camp ou une pendule, donne à `/play` cette `fen` : `{ $fen }`
button-level = Niveau { $level }
button-anyone-here = N’importe qui ici
menu-computer = L’ordinateur
study-export-alt = La partie en PGN, avec ses variantes.

## Conditional moves

plans = tes plans secrets
plans-none = Tu n’en as pas. Dans **Étudier**, essaie un coup adverse et ta réponse, puis appuie sur **Garder comme plan**.
plans-after-own-move = Joue toi-même ton prochain coup. Ensuite, je répondrai ainsi pour toi :
plans-if-followed = Si ton adversaire suit l’une de ces variantes, je réponds aussitôt pour toi :
button-delete-plan = Supprimer { $number }

## Reviews

review = analyse
review-waiting = L’analyse va commencer…
review-working = Analyse de la partie…
review-progress = { $bar } coup { $done } sur { $total }
review-accuracy = **{ SIDE($side) }** : { $percent } de précision
review-tally = { $count } { $verdict ->
        [blunder] { $count ->
            [one] gaffe
           *[other] gaffes
        }
        [mistake] { $count ->
            [one] erreur
           *[other] erreurs
        }
       *[inaccuracy] { $count ->
            [one] imprécision
           *[other] imprécisions
        }
    }
review-no-turning-point = Je n’ai trouvé aucun coup qui ait fait basculer la partie.
review-turning-points = **Tournants**
button-show-point = Voir { $number }
button-try-point = Retenter { $number }
review-turning-point = tournant
review-better = Mieux valait { $moves }.
button-retry = Retenter
review-retry = nouvel essai
review-find-better = **Trouve pour { SIDE($side, form: "the") } un meilleur coup** que { $played }.
button-show-better = Montre-moi
review-same-move = { $tried } est le coup de la partie.
review-best-move = 🎉 { $tried } est aussi mon choix.
review-good-move = 🎉 { $tried } vaut à peu près mon choix.
review-fault = { $played } est { $verdict ->
        [blunder] une gaffe
        [mistake] une erreur
       *[inaccuracy] une imprécision
    } : les chances { SIDE($side, form: "of") } passent de { $before } à { $after }.
review-allows = Cela permet { $moves }.
