## Errors

button-pick-a-move = Pick a move
menu-which-move = Which move?
refusal-latest-board = The latest board: { $link }
refusal-busy = I'm very busy just now, and nothing was changed. Please try again in a moment.
refusal-failed = Something went wrong on my side. `/board` shows how the game stands.
refusal-damaged-game = My record of game { $id } is damaged, and nothing was changed. Please tell whoever runs this bot. Its players can call it off from `/games`, and a moderator with `/admin end`.
refusal-damaged-tournament = My record of this tournament is damaged, and nothing was changed. Please tell whoever runs this bot. Its games can be finished, and a moderator can call it off with `/tournament cancel`.
refusal-damaged-game-file = My copy of that game's file is damaged, and nothing was changed. A moderator can upload it again or retire the game, with `/admin games`.
refusal-database-locked = my database is locked
refusal-database-disk = my database's disk is full or cannot be written
refusal-database-damaged = my database is damaged
refusal-database-failed = my database failed
refusal-database = I couldn't do that, and nothing was changed: { $cause }. Please try again later, or tell whoever runs this bot.

## In a game

refusal-not-your-turn = It isn't your turn: { SIDE($side) } is to move. I'll ping you when it is.
refusal-touched = Touch-move is on, and you picked the pawn on { $cell }. You must move that one.
refusal-too-many-offers = You have made { $most } offers or gifts since your last move, which is the limit.
refusal-time-is-up = Time has run out in this game, so nothing more can be done in it. The result will follow.
refusal-illegal-move = That isn't possible in this position. `/board` shows how the game stands.
refusal-no-time-to-give = Time can be given only to other people, in a game with a clock that is not part of a tournament.
refusal-consequence-changed = The game has changed since I asked, so I did nothing. Use `/resign` again to see what it would mean now.
refusal-cannot-win = That side is out of the game, so it cannot win. Choose another result.
refusal-not-started = This game hasn't started: it is still waiting for players. `/board` shows the invitation.
refusal-put-aside = This game was put aside when I lost its channel. `/board` there takes it up again, or a moderator can move it.
refusal-finished = That game is over. Start another with `/play`.
refusal-lobby-closed = That invitation is closed: the game has started, or was called off. `/play` opens a new one.
refusal-already-seated = You are already in. It starts when the others have joined.
refusal-seat-taken = The last open seat has just been taken. Start your own game with `/play`.
refusal-out-of-game = You are out of this game, so the others finish it without you.
refusal-no-hints = Hints are for unrated games. Practise with `/play` and `computer`, or with `/puzzle`.
refusal-no-plans = Plans are for games among people, with a clock of an hour or more, or none.
refusal-nothing-to-plan = A plan starts from the game's present position, and holds a move of your rival's with your answer. The game may have moved on: open **Study** again.
refusal-too-many-plans = You have { $most } lines planned, which is the limit. **Plans** can delete one.
refusal-computer-plays-on = The computer plays on: it takes a draw only when it is worse, or the game is dead. You can `/resign`, or `/undo` a move.
refusal-nothing-to-take-back = You have no move to take back yet.
refusal-already-agreed = You have already agreed. It now waits for the others.
refusal-other-takeback = Someone else has asked for a takeback. Answer that first.
refusal-offer-lapsed = That offer is no longer open. It was answered, or a move has been played since.
refusal-cannot-claim = A game with no clock can be claimed by the mover's rivals, after 30 days without a move.
refusal-already-ended = That game has already ended. `/admin void` takes it out of the ratings.
refusal-cannot-void = Only a finished game can be voided, and only once. `/admin end` stops a live one.
refusal-cannot-move = Only a live game, or one put aside, can be moved, and only to a channel with no game.

## Finding a game, and starting one

refusal-too-many-invited = { $title } is for two players, so it has room for one opponent only.
refusal-no-such-side = The sides in this game are { $sides }. Choose one of them, or leave `side` out.
refusal-unrated-computer = A game can't be rated with the computer. Leave out one or the other.
refusal-unrated-chosen-layout = A game can't be rated on a chosen `layout`. Leave out one or the other.
refusal-unrated-chosen-position = A game can't be rated from a `fen`. Leave out one or the other.
refusal-unrated-chosen-side = A game can't be rated with a chosen `side`, since White can force a win. Leave out one or the other.
refusal-bad-layout = That layout won't do: { $why }.
refusal-bad-fen = That position won't do: { $why }.
refusal-fen-and-layout = A `fen` has its own layout, so leave `layout` out.
refusal-position-over = The game is already over in that position. Choose an earlier one.
refusal-busy-without-thread = This channel already has a game, and I can't open a thread for another. { $why }
refusal-wrong-channel = On this server, games start in { $channels }.
refusal-role-needed = Playing on this server takes the { $role } role. Ask a moderator for it.
refusal-too-many-lobbies = You have { $most } invitations open, which is the limit. Cancel one, or wait for an answer.
refusal-too-many-games = You are at this server's limit of { $most } games at once. Finish one first: `/games` lists them.
refusal-bad-time-control = A clock is the time for each move, like `5m`, `12h` or `3d`, or a bank and an increment, like `5+3` or `3d+12h`. It runs from 1 minute to 14 days, or is `none`.
refusal-gone-back = The game has gone back to before that board, since my records were restored from a backup. `/board` shows how it stands.
refusal-open-lobby-in-private = This game would get a private thread of its own, in which nobody could find it to join. Name your rivals with `opponent` and `third`, or give `computer` a level.
refusal-not-your-damaged-game = That button is for the players of a game that is damaged and has not ended.
refusal-moved-on = That board is out of date: the game has moved on.
refusal-no-game-here = There is no game in this channel. Start one with `/play`, or find yours with `/games`.
refusal-no-such-game = I can't find that game among those that you can see here. `/games` and `/profile` show ids.
refusal-not-playing = You are not playing in this game. Start your own with `/play`.
refusal-servers-only = That works only in a server.
refusal-challenged-self = You can't challenge yourself. Name someone else, or give `computer` a level.
refusal-challenged-bot = Other bots don't play. To play me, give `computer` a level.
refusal-challenged-twice = You named the same person twice. Each seat needs a player of its own.
refusal-no-seat-for-computer = Every seat is taken by the people you named, so none is left for the computer.
refusal-computer-only = You can name rivals only in a server. From here, use `anywhere`, or `invite` for a friend.
refusal-seats-not-open = A game by direct message is for whoever joins it, or has its code. Leave out `opponent`, `third` and `computer`.
refusal-stays-on-server = A server's own game, a `layout` or a `fen` can't be played by direct message. Leave out `anywhere` and `invite`.
refusal-direct-messages-closed = I can't send you direct messages, and that is where the boards would go. Allow them in the privacy settings of a server that we share, and try again.
refusal-no-such-code = No open game has that code. It may have started or expired: ask your friend for a new one.
refusal-which-game = You have several games here. Which one do you mean? The menu under its board has the rest.
refusal-no-turn-in-any-game = It isn't your turn in any of your games here. `/games` lists them.
refusal-no-touch = `touch` is an option of Katarenga only.
refusal-barred = The moderators have barred you from playing on this server.
refusal-invited-cannot-play = Someone you named can't play on this server. Choose someone else, or leave the seat open.
refusal-not-invited = This challenge is for someone else. Start your own with `/play`.
refusal-rematch-begun = The rematch is already under way. `/games` has the link.
refusal-rival-gone = A rematch needs the same players, and one of them is no longer here. `/play` starts a new game.
refusal-channel-out-of-sight = You can no longer see this game's channel, so no new game of yours can start there.

## Where the bot cannot host a game

refusal-missing-permission = To host a game here I need permission to { $names }. A moderator can grant that.
refusal-no-threads-in-direct-messages = A direct message has no threads, so it holds one game at a time.
refusal-no-threads-in-voice-chats = A voice channel's chat has no threads, so it holds one game at a time.
refusal-not-in-thread = I'm not a member of this private thread, so I couldn't post reminders or results in it. Mention me here once, which lets me in, and then try again.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-create-public-threads = Create Public Threads
permission-create-private-threads = Create Private Threads
permission-send-messages-in-threads = Send Messages in Threads

## Study

refusal-no-study = There is nothing to study here yet. Give `/study` an `id`, a `game`, a `fen` or a `file`.
refusal-two-things-to-study = Give `/study` one thing to open: an `id`, a `file`, or a `game` with or without a `fen`.
refusal-study-gone = I no longer have that. `/study` opens a new board.
refusal-move-stays = That move was played in the game, so it stays.
refusal-nothing-to-undo = There is no edit to undo.
refusal-too-many-notes = A comment has at most 2,000 characters, and all of a study's together 256 KiB.
refusal-study-full = A study holds a game of up to { $most } moves, and as many again in side lines.
refusal-too-many-studies = You have as many studies and shared positions as I keep for one person: { $most }, or { $mebibytes } MiB. I delete none without your word. To make room, download your data, and then delete the { $oldest } that you used longest ago.
refusal-too-many-legal-moves = That position has more than { $most } legal moves, which is my limit. In a game that has grown past it, choose your move from the suggestions or the picker.
refusal-bad-pgn = I can't read those moves.
refusal-fair-play = That position is too near to a rated or tournament game that is still going on, so the computer says nothing about it for now. You may try moves by yourself.
refusal-nothing-to-review = A review is of a game that has ended, and has at least one move.

## Tournaments

refusal-too-few-entrants = This tournament needs at least { $least } entrants.
refusal-too-many-entrants = That format takes up to { $most } entrants. A Swiss takes the most: see `format`.
refusal-no-tournament = There is no tournament in this channel. Open one with `/tournament open`.
refusal-tournament-here = This channel already has a tournament. `/tournament standings` shows it.
refusal-tournament-in-thread = A tournament makes threads of its own, so open it in an ordinary text channel.
refusal-tournament-needs-clock = A tournament needs a clock, so that one absent player can't hold up the rest.
refusal-tournament-full = This tournament is full. A place comes free if someone leaves before it starts.
refusal-not-all-at-once = Only a round robin with a clock of an hour or more can start all its games at once.
refusal-rounds-of-swiss-only = A round robin has as many rounds as it needs. `rounds` is for `format:swiss`.
refusal-bad-start = A start is a wait like `2h`, a time like `18:00` or `fri 18:00`, or a date and a time like `2030-05-17 18:00`. Times are in UTC, unless you add a zone like `Europe/Berlin` or an offset like `+2`. It must be within the next 60 days.
refusal-entries-closed = This tournament takes no more entrants: it is too far along, or was called off.
refusal-tournament-begun = The tournament has started. `/tournament withdraw` leaves it, and forfeits your games.
refusal-not-entered = You are not in this tournament.
refusal-no-such-entrant = They are not in this tournament.
refusal-has-left = You have left this tournament, and can't enter it again.
refusal-was-removed = You were removed from this tournament, and can't enter it again.
refusal-already-paired = You are in, and will be paired in the next round.
refusal-no-round-left = There is no next round to sit out.
refusal-every-needs-start = A tournament that recurs needs `starts` too, such as `fri 19:00 Europe/Berlin`.
refusal-no-takebacks = This tournament allows no takebacks.
refusal-not-organiser = That is for whoever opened the tournament, or a moderator.

## A server's own games

refusal-bad-game-file = That game file won't do yet.
refusal-too-many-server-games = This server has { $most } games of its own, which is the limit. `/admin games` can retire one.
refusal-too-many-game-files = I keep { $most } versions of this server's games for their records, which is the limit.
refusal-no-such-variant = I don't know that game here. Pick one from the list, or see `/help`.
refusal-retired = That game is no longer offered on this server as it was. `/play` lists those that are.
refusal-id-of-hosted-game = I host a game with that id already. Give your file a `title` and an `id` of its own.
refusal-draft-gone = That file has been confirmed already, or another was uploaded after it. `/admin games` shows what is there.
refusal-no-puzzle-found = I found no forced win in my last few games of that. Try again, and I'll play some more.

## The rest

refusal-no-vacation-left = You have used all 30 days of vacation for this year.
refusal-no-such-ranking = Points are kept in Jester's Game and Noris Chess, and the month and puzzles rank all games together. Change `game` or `view`.
refusal-not-moderator = That is for people who may manage this server.
refusal-puzzle-closed = That puzzle is done, or has moved on. `/puzzle` shows your present one.
refusal-erasure-unfinished = You are forgotten, but I couldn't yet wipe my database's log. Press **Confirm** again in a few minutes.
refusal-too-many-at-once = I'm still working on your last few requests. Try again in a moment.
refusal-unrecognised = I don't recognise that. Try the command again, or see `/help`.
refusal-unknown-button = Sorry, that button is from an earlier version of me, and does nothing now. `/board` shows the game here, with buttons that work.
refusal-too-fast = Slow down a little: the limit is { $count } { $what } { $minutes ->
        [1] a minute
        [60] an hour
       *[other] in { $minutes } minutes
    }. Try again { $when }.
limited-moves = moves and picks
limited-commands = commands
limited-challenges = challenges
limited-hints = hints
limited-analyses = questions to the computer
limited-reviews = new reviews
limited-shares = shares
limited-replays = replays
limited-uploads = uploads
limited-puzzles = puzzles of this server's own games
limited-privacy = requests about your data
refusal-no-collection = This server's own games have no collection of puzzles. Choose another `game`, or leave it out.
refusal-daily-needs-channel = Give the `channel` in which the daily puzzle is to be posted.
refusal-daily-closed = That daily puzzle is closed. `/puzzle` has others.
refusal-daily-done = You have already solved this puzzle, or seen its solution. `/puzzle` has others.
refusal-bad-quiet-hours = Quiet hours are two times and your time zone, like `22-7 Europe/Berlin` or `11pm to 7:30am -5`. `off` ends them.
refusal-bad-time-of-day = Give a time of day and a time zone, like `8:00 Europe/Berlin`. Without a zone it is in UTC.
refusal-no-game-named = Choose a `game` to play, or give the `code` that a friend sent you. `/help` shows the games.
refusal-channel-not-seen = You and I must both be able to see that channel.
refusal-fen-of-several-games = That position could be of { $games }. Say which with `game`.
