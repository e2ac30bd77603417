## The board

study = study
study-tip = -# Only you see this. Try moves for any side, or type them with `/study move:`.
study-best-moves = the computer's best moves
button-first = First
button-last = Last
button-go-to = Go to
button-try-that = Try that
button-ask-computer = Ask the computer
button-try-a-move = Try a move
button-back-to-game = Back to the game
button-share = Share
button-play-from-here = Play from here
button-fen-and-pgn = FEN and PGN
button-flip = Flip
button-keep-as-plan = Keep as plan
study-start = The start. The game has { $count } { $count ->
        [one] move
       *[other] moves
    }.
study-move-of-game = { $styled } · { $words } · { $played } of { $length }
study-side-line = Side line: { $moves }
study-line-cut = ⚠ A side line ends early: { $why }
study-more-lines-cut = ⚠ Further omissions from the side lines: { $count }.
study-lines-too-deep = ⚠ Side lines that are nested more than { $most } deep were left out.
study-lines-too-many = ⚠ Only the first { $most } moves of the side lines were kept.
studies-deleted = Studies and shared positions deleted: { $count }. There is room for new ones now.
button-delete-oldest = Delete the oldest { $count }
button-all-side-lines = All { $count } side lines
menu-study-edit = Write in the study…
menu-study-more = More…
button-comment = Comment
button-mark = Mark the move { $mark }
button-no-mark = Take the mark away
button-promote-line = Make it the main line
button-delete-line = Delete from here
button-undo-edit = Undo the last edit
study-how-to-comment = -# `/study comment:` writes on this position, and a lone dash takes the comment away. `/study name:` names the study.
link-to-study = Open the study on the web board
link-can-study = Keep it to yourself: whoever has it can change this study, and look in the library. It expires { $when }.
button-library = Library
library = what was played here
library-none = No finished game that you can see has gone on from this position.
library-results = { $count } { $count ->
    [one] game
    *[other] games
    }: { $wins } · drawn { $drawn }
library-finished = Finished games
library-export = Finished games that you can see, among the latest { $most }: { $count }.
menu-open-game = Open a game
button-all-games = All games
button-games-as-pgn = Games as PGN
button-done = Done
study-choose-move = Choose a move to go to.

## Bringing a game in, and taking a position out

upload-too-large = A PGN file may have up to { $kibibytes } KiB. Save the games that you want in a smaller one.
upload-which-game = That file has { $count } { $count ->
        [one] game
       *[other] games
    }. Which one?
menu-uploaded-game = Choose a game
upload-no-names = No names
shared-start = **{ $name }** shares a position of **{ $title }**.
shared-line = **{ $name }** shares a position of **{ $title }**, after { $moves }.
study-play-from-here = play from here
study-against-whom = You play { SIDE($side) }, in an unrated game. Against whom?
study-fen-for-play = -# To name a rival, a side or a clock, give `/play` this `fen`: `{ $fen }`
button-level = Level { $level }
button-anyone-here = Anyone here
menu-computer = The computer
study-export-alt = The game as PGN, with its side lines.

## Conditional moves

plans = your secret plans
plans-none = You have none. In **Study**, try a move of your rival's and your answer, and press **Keep as plan**.
plans-after-own-move = Make your next move yourself. After it, I'll answer for you like this:
plans-if-followed = If your rival follows one of these lines, I'll answer for you at once:
button-delete-plan = Delete { $number }

## Reviews

review = review
review-waiting = The review will begin in a moment…
review-working = Reviewing the game…
review-progress = { $bar } move { $done } of { $total }
review-accuracy = **{ SIDE($side) }**: { $percent } accuracy
review-tally = { $count } { $verdict ->
        [blunder] { $count ->
            [one] blunder
           *[other] blunders
        }
        [mistake] { $count ->
            [one] mistake
           *[other] mistakes
        }
       *[inaccuracy] { $count ->
            [one] inaccuracy
           *[other] inaccuracies
        }
    }
review-no-turning-point = I found no move that turned the game.
review-turning-points = **Turning points**
button-show-point = Show { $number }
button-try-point = Try { $number } again
review-turning-point = turning point
review-better = Better was { $moves }.
button-retry = Try again
review-retry = try again
review-find-better = **Find a better move for { SIDE($side) }** than { $played }.
button-show-better = Show me
review-same-move = { $tried } is the move that was played.
review-best-move = 🎉 { $tried } is my choice too.
review-good-move = 🎉 { $tried } is about as good as my choice.
review-fault = { $played } is { $verdict ->
        [blunder] a blunder
        [mistake] a mistake
       *[inaccuracy] an inaccuracy
    }: { SIDE($side) }'s chances fall from { $before } to { $after }.
review-allows = It allows { $moves }.
