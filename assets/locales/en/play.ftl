## Parts of many messages

computer-with-level = **Computer** (level { $level })
computer = **Computer**
open-seat = *open seat*
your-direct-messages = your direct messages
labelled = { $label }: { $value }
in-words-without-permission = I need the **Attach Files** permission here to show this as more than words.
in-words-without-uploads = Discord has limited uploads in this server, so I can show this only in words.
in-words-too-large = The file is over Discord's limit of { $mebibytes } MiB, so I can show this only in words.
news-without-names = There is news of this game. `/history` has the moves.
heading-of-game = **{ $title }** · game { $id }
button-previous = Previous
button-next = Next
numbered-page = page { $page } of { $pages }
will-follow = That is saved, and I'll post it in a moment.
elsewhere = { $game } is in { $link }
elsewhere-ended = { $game } has ended.
elsewhere-left = You have left { $game }.
elsewhere-called-off = { $game } was called off.
elsewhere-in = -# In { $link }
upload-foreign-host = That file isn't on one of Discord's own file hosts, and I fetch from no other.
upload-unreachable = I couldn't fetch that file from Discord. Please upload it again.
thread-slow = Discord is slow to make the thread. I'll keep trying, and `/games` will have the link.
thread-not-allowed = I may not make a thread for the game here. In a forum I need the **Create Posts** permission, which a moderator can grant.
thread-needs-tag = This forum needs a tag on every post, and has none that I may use. A moderator can add one for everyone.
thread-refused = Discord wouldn't make a thread for the game ({ $message }). Try a channel that has no game.
numbered-game = Game { $id }

## Invitations

lobby-seeking = { $creator } is looking for a game of **{ $title }**.
lobby-rematch = { $rivals }, { $creator } challenges { $count ->
        [one] you
       *[other] you both
    } to a rematch of **{ $title }**.
lobby-challenge = { $rivals }, { $creator } challenges { $count ->
        [one] you
       *[other] you both
    } to a game of **{ $title }**.
lobby-accepted = ✅ Accepted. The game has begun.
lobby-score = So far: { $score }
lobby-open-seats = { $count } { $count ->
        [one] seat
       *[other] seats
    } open.
lobby-expires = This expires { $when }.
lobby-alerted = -# 🔔 { $people }: you asked to hear of this game.
lobby-present = In so far: { $people }. Sides will be drawn.
button-accept = Accept
button-join = Join
button-decline = Decline
button-cancel = Cancel
button-rules = Rules
button-alert-next-time = Alert me next time
terms-set-position = from a set position
terms-layout = layout `{ $layout }`
terms-rated = rated
terms-unrated = unrated
terms-touch-move = touch-move
terms-tournament = tournament

## The board

board-their-time = Their time runs out { $when }.
board-their-move = { $mover } is to move.
board-computer-thinking = The computer is thinking for { SIDE($side) }…
board-choose-side = { $mover }, as { SIDE($side) } you choose a side: keep the board, or turn it round.
board-your-move-in-check = { $mover }, your move as { SIDE($side) }, and you are in **check**.
board-your-move = { $mover }, your move as { SIDE($side) }.
board-on-vacation = Your clock is paused for your vacation.
board-your-time = Time runs out { $when }.
button-move = Move
button-menu = Menu
button-keep = Keep
button-turn = Turn
button-rematch = Rematch
button-next-level = Play level { $level }
button-review = Review
button-study = Study
button-claim = Claim the game
result-winner = 🏆 { $player } wins { $how }.
result-voided = -# A moderator voided this game.
result-not-rated = -# Not rated, since it ended before everyone had moved.
result-place = { $place ->
        [1] 1st
        [2] 2nd
       *[3] 3rd
    }: { $player }
result-points = { $count } { $count ->
        [one] point
       *[other] points
    }
result-rating = rating { $rating } ({ $change })
rating-is-provisional = -# A rating with a ? is provisional: it rests on few games so far.
series-won = { $player } wins the match: { $score }
series-match = Match to { $goal }: { $score }
series-score = Series: { $score }

## What has happened

news-earlier = Earlier:
news-played-by-computer = { $player }, by the computer, played `{ $styled }` · { $words }
news-played-as-planned = { $player }, as planned, played `{ $styled }` · { $words }
news-played = { $player } played `{ $styled }` · { $words }
news-out-with-heir = { $player } has no move and is out, and { $heir } takes over the army.
news-out = { $player } has no move and is out.
news-stand-in = The computer plays that seat from here.
news-resigned = { $player } resigned.
news-timed-out = { $player } ran out of time.
news-taken-back = The game is back at the last turn of { $player }.
news-time-given = { $player } gave { $rivals } { $time } more.
news-vacation = 🌴 { $player } is on vacation, which ends { $until } at the latest. Their clock stands still until then.
news-resumed = The game goes on here, and this turn's time starts again.
news-computer-waits = The computer waits, since its move here would be advice in a rated or tournament game that a player has going. It moves once that game has gone another way or ended. `/undo` lets you try something else.
called-off-declined = { $player } declined the challenge
called-off-cancelled = The game was called off
called-off-expired = The invitation expired
called-off-unbegun = The game was called off before { $player } had moved
called-off-moderated = A moderator ended the game
called-off = { $reason }. Nothing is rated, and `/play` starts another.

## Offers, reminders and questions

draw-declined = { $player } declined the draw. The game goes on.
draw-accepted = ✅ The offer of a draw was accepted.
takeback-accepted = ✅ The takeback was accepted.
takeback-declined = { $player } declined the takeback. The game goes on.
draw-withdrawn = { $player } withdrew the draw. The game goes on.
takeback-withdrawn = { $player } withdrew the takeback. The game goes on.
draw-offered = { $rivals }, { $player } offers a draw. It stands until someone who hasn't accepted it moves.
takeback-asked = { $rivals }, { $player } asks to take back their last move, and any played since. The request lapses with the next move.
button-confirm = Confirm
reminder = ⏰ { $mover }, a reminder: it's your move, and time runs out { $when }.
idle-will-keep = It will keep.
idle-may-claim = { $rivals } may claim it, or keep waiting.
idle = This game has waited 30 days for { $mover }. { $advice }
reminder-direct = ⏰ A reminder: it's your move in { $game }, and time runs out { $time }. { $place }
reminder-how-to-stop = -# `/settings` turns these off.
confirm-leaving-lobby = This game hasn't started. Step out of it?
confirm-calling-off = Call this game off? You haven't moved yet, so nobody loses.
confirm-stand-in = Resign? You'll be placed last, and the computer will play your seat so that the others can finish.
confirm-resigning = Resign this game? It counts as a loss.

## The menu

button-hint = Hint
button-offer-draw = Offer a draw
button-undo = Undo
button-give-time = Give { $time }
button-resign = Resign
button-history = Moves so far
button-words = Board in words
button-settings = Settings
button-plans = Plans
words-how-to-ask = To ask what stands on one cell, give `/board` a `cell`.

## The picker

picker-piece-on = { CAPITAL(PIECE($piece)) } { $cell }
button-drop = Drop { PIECE($piece, form: "a") }
button-another-move = Another move
picker-touch-move = Choose a pawn. Touch-move is on, so you must then move it.
picker-piece-or-drop = Choose a piece by its number, or drop one from your hand.
picker-piece = Choose a piece by its number.
menu-piece = Choose a piece
picker-where = { $piece }: choose where it goes.
picker-where-to-drop = Choose where to drop the { PIECE($piece) }.
picker-where-to-place = Choose a square for your pawn.
picker-side = Choose your side of the board.
button-more-cells = More cells
button-back = Back
menu-where = Choose where
button-stay = Stay { PIECE($piece, form: "a") }
picker-promotion = What should the { PIECE($piece) } become on { $cell }?
picker-confirm = `{ $styled }` · { $words }. Play it?
picker-how-to-skip = -# To move without this step, turn `confirm` off in `/settings`.
picker-camp = Enter a camp
picker-castle = Castle to { $cell }
picker-capture = { $cell }, taking the { PIECE($piece) }

## Advice

legal-no-such-piece = { SIDE($side) } has no such piece that can move. Give its cell or its name, or leave `piece` out.
legal-and-more = { $moves } and { $count } more
legal-yours = Your moves: { $listed }
legal-theirs = It is { SIDE($side) }'s turn. Their moves: { $listed }
computer-will-ping = The computer is thinking. I'll ping you when it has moved.
hint = I would play `{ $styled }` · { $words }.
button-play-it = Play it

## Records

record-voided = A moderator voided the game.
record-put-aside = The game is put aside.
record-called-off = The game was called off, with no result.
export-alt = Moves: { $record }
replay-alt = An animation of { $count } { $count ->
        [one] move
       *[other] moves
    } of { $title }. { $status }

## The way to the web board

button-open-board = Open board
link-to-play = Open the board to play as { SIDE($side) }
link-to-watch = Open the board to watch
link-can-move = Keep it to yourself: whoever has it can move for you, in all your games. It expires { $when }.
link-can-see = Keep it to yourself: whoever has it can see this game. It expires { $when }.
link-renewal = Pressing **Open board** again gives you a new link, and ends this one.

## A server's own games

own-game-retired = - { $title } (retired)
own-games-none = This server has no games of its own yet.
own-games-heading = **This server's own games**
own-games-how-to-add = -# To add one, give `/admin games` a `file` of up to { $kibibytes } KiB, or an `example`. A file with the id of one of these updates it. There is room for { $max_server_games }.
menu-download-game = Download a game's file
menu-retire-game = Retire a game
own-game-confirm-update = **Confirm** updates this server's game. Games that have begun keep their rules.
own-game-confirm-adding = **Confirm** adds this game to this server.
own-game-updated = **{ $title }** is updated.
own-game-added = **{ $title }** is added.
own-game-where = Everyone here finds it in `/play`, `/rules` and `/help`.
button-try-own-game = Try it
own-game-file = The file of **{ $title }**. Change it and upload it again to update the game.
own-game-file-alt = A game file, in TOML.
own-game-confirm-retiring = Retire **{ $title }**? No new game of it will start. Its live games go on, and its records stay. If it was never played its file is deleted, so download that first.
own-game-too-large = A game file has at most { $kibibytes } KiB. Shorten its prose, or inherit from another game.

## Small answers

unreadable-interaction = Discord sent me that in a form that I can't read. Please tell whoever runs this bot.
not-a-member = I'm not a member of this server, so I can't host games here. A moderator can [invite me](<{ $link }>).
damaged-game-called-off = Game { $id } is called off with no result, and its channel is free.
withdrawn-from-tournament = You have withdrawn from the tournament.
forgotten = Done. Your id and your names are gone from my database. Thank you for playing.
dismissed = Nothing was changed.
suggestion-touched = You must move the pawn that you picked.
suggestion-round = move { $round }
suggestion-game = { $id } · { $title } against { $rivals } · { $state }
suggestion-no-result = No result
suggestion-draw = A draw
