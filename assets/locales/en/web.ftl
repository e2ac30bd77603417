## Refusals that are worded for the board

web-busy = The server is very busy. Try again in a moment.
web-failed = The server could not do that, and nothing was changed. Its log has the cause.
web-wrong-host = The board is not served under this name. Whoever runs it can check ODDBOARD_WEB_URL.
web-wrong-origin = The board takes requests only from its own pages.
web-no-such-page = There is no such page.
web-too-many-requests = Slow down a little, and try again in a moment.
web-too-slow = The request took too long. Try again.
web-too-many-boards = This link is open in { $most } places already. Close one of them.
web-too-many-moves = The board follows a game for at most { $most } moves.
web-no-such-level = The computer's level is a number from 1 to 8.
web-no-such-premove = That could not be your next move, whatever is played now.
web-too-many-games = You are at this server's limit of { $most } games at once. Finish one first.
web-not-here = The server's settings no longer let you start a game in that channel.
web-refusal-study-gone = This study cannot be found, or its link has expired or been replaced. In Discord, Open board gives a new one.
web-too-many-studies = You have { $most } studies, or { $mebibytes } MiB of them, which is the limit. Remove some on the first page.
web-study-size = { $count } { $count ->
    [one] move
    *[other] moves
    }
web-copy-of = My { $title }
web-bad-record = Move { $number } of the record, "{ $written }", is not legal.
web-bad-pgn = That file cannot be opened: { $why }
web-refusal-no-such-game = This game cannot be found, or its link has expired or been replaced. For a game in Discord, press Open board there for a new link.
web-refusal-no-such-variant = There is no game of that name.
web-refusal-id-of-hosted-game = A game with that id is built in. Give the file a title and an id of its own.
web-refusal-not-playing = You are watching this game, so you cannot act in it.
web-refusal-moved-on = The game has moved on since that position.
web-refusal-bad-time-control = A clock is the time for each move, like 5m, or a bank and an increment, like 5+3.
web-refusal-puzzle-closed = That puzzle is done, or has moved on.
web-refusal-no-puzzle-found = The computer found no forced win in its last few games of that. Try again.
web-not-your-turn = It isn't your turn: { SIDE($side) } is to move.
web-refusal-finished = The game is over.
web-refusal-put-aside = The game was put aside when its channel was lost. Take it up again with /board in Discord.
web-refusal-consequence-changed = The game has changed since you were asked, so nothing was done.
web-refusal-no-hints = Hints are for unrated games.
web-refusal-unrecognised = That request makes no sense here. Reload the page, and try again.
web-refusal-illegal-move = That isn't possible in this position.
web-refusal-computer-plays-on = The computer plays on: it takes a draw only when it is worse, or the game is dead.
web-refusal-lobby-closed = That offer is no longer open.
web-refusal-rematch-begun = The rematch is already under way.
web-refusal-rival-gone = A rematch needs the same players, and one of them is no longer here.
web-refusal-nothing-to-plan = A plan goes on from the game's present position. Play a move of your rival's and your answer first.

## A game

web-news = { SIDE($side) }: { $words }.
web-rated = Rated
web-casual = Casual
web-notice-called-off = The game was called off, with no result.
web-notice-aside = The game is put aside, since its channel was lost.
web-notice-voided = A moderator voided this game.
web-notice-vacation = The clock is paused for a vacation.
web-notice-outage = The clock stands still while the bot is cut off.
web-notice-untold = The clock stands still until Discord shows this turn.
web-notice-first-move = The first move takes no time from the clock.
web-taken-back = { $player } took a move back.
web-time-given = { $player } gave { $time } more.
web-vacation-begun = { $player } is now on vacation, with the clock paused.
web-computer-waits = The computer waits: its move would be advice in a rated game.
web-resigned = Resigned
web-timed-out = Out of time
web-left = Left
web-stand-in = { $why }, the computer plays
web-own-rematch = You have offered a rematch.
web-rematch-offered = { $player } offers a rematch.
web-rematch-begun = The rematch has begun.
web-rematch-declined = The rematch was declined.
web-rematch-called-off = The rematch was called off.
web-next-round = Your next game in the tournament has begun.
web-awaiting-round = The tournament goes on. Your next game will show here.
web-you-won = You won { $how }
web-computer-won = The computer won { $how }
web-own-draw-offer = You have offered a draw.
web-draw-offer = { CAPITAL($player) } offers a draw.
web-own-takeback = You have asked to take your move back.
web-takeback = { CAPITAL($player) } asks to take a move back.
web-ask-call-off = Call the game off? { SIDE($side) } has not moved yet, so nobody loses.
web-ask-stand-in = Resign as { SIDE($side) }? You are placed last, and the computer plays your seat.
web-ask-loss = Resign as { SIDE($side) }? It counts as a loss.
web-standing = { SIDE($side) } to play move { $round }
web-called-off = Called off
web-one-screen = At one screen

## Puzzles and reviews

web-puzzle-open = Find the win
web-puzzle-right = Right! Keep going
web-puzzle-missed = That doesn't win in time
web-puzzle-solved = Solved!
web-puzzle-shown = This was the win

## The page's scripts fill in the rest, so each is one line of plain words and arguments.
## Every page

page-unreachable = The server cannot be reached. Try again in a moment.
page-too-large = That is too large. The board takes up to { $kibibytes } KiB at once.
page-too-old = This browser is too old for the board. Update it, or use one from the middle of 2024 or later.
page-this-game = This game
page-all-games = All games
page-close = Close
page-cancel = { button-cancel }
page-confirm = { button-confirm }
page-rules = { button-rules }
page-study = { button-study }
page-review = { button-review }
page-game = Game
page-try-again = { button-retry }

## Settings

page-settings = { button-settings }
page-automatic = Automatic
page-language = { button-set-language }
page-language-name = { language-name }
page-scheme = Page
page-dark = Dark
page-light = Light
page-classic = Classic
page-colour-blind = Colour-blind
page-labels = Names on cells
page-hidden = Hidden
page-shown = Shown
page-sound = Sound
page-on = On
page-off = Off
page-keys = Tab to the board, go about it with the arrow keys, and choose with Enter. Elsewhere the arrows step through the moves. F turns the board, Z zooms, and M goes to the box for typing a move.

## The first page

page-motto = Games with no home online
page-how-to-play = To play, press Open board under a game in Discord
page-open-file = Open a file
page-workshop = Workshop
page-workshop-motto = Write a game, and see it at once
page-write-game = Write your own
page-edit = Edit
page-game-file = The game file
page-line = Line { $line }
page-array = Start
page-moves-from = Tap a cell to see a piece's moves from it
page-test-balance = Test its balance
page-stop-test = Stop the test
page-testing = The computer is playing itself…
page-save = Save
page-saved = { $title } is now among the games on the first page.
page-download = Download
page-discard = Discard changes
page-ask-discard = Throw away what you have not saved?
page-replace = Replace
page-ask-replace = There is another game with the id of { $title }. Replace it? To keep both, change this one's title.
page-mend-first = Mend the file's fault first.
page-file-kinds = A game file (.toml) adds a game of your own. A saved game (.pgn) opens for study.
page-in-play = In play
page-choose-game = Choose a game
page-from-files = From game files
page-finished = Last results
page-show-all = All { $count }
page-due = due { $when }
page-remove = Remove
page-remove-named = Remove { $title }
page-ask-remove-game = Remove this game of { $title } for good?
page-ask-remove-file = Remove { $title } from the list? The games that you played of it stay.
page-three-players = 3 players
page-play-game = Play { $title }
page-puzzles = Puzzles

## Starting a game

page-against = Against
page-computer = The computer
page-friend = A friend here
page-friends = Friends here
page-level = Level
page-your-side = Your side
page-any-side = Any
page-clock = Clock
page-no-clock = None
page-other-clock = Or type one: 7+2, 30m
page-start = Start

## Playing

page-offline = Offline. Trying to connect again…
page-your-move = Your move
page-stopped = Stopped
page-thinking = The computer is thinking
page-hint = { button-hint }
page-advice = Hint: { $words }.
page-play-this = Play this move?
page-withdraw = Withdraw
page-decline = { button-decline }
page-accept = { button-accept }
page-undo = Undo
page-draw = Draw
page-end-as-draw = End the game as a draw?
page-offer-draw = Offer a draw?
page-claim = { button-claim }
page-resign = { button-resign }
page-new-game = New game
page-rematch = { button-rematch }
page-next-level = Level { $level }
page-go-there = Go there
page-watching = You are watching
page-who-resigns = Who resigns?
page-your-games = Your games
page-plans = { button-plans }
page-keep-plan = { button-keep-as-plan }
page-no-plans = Play a move of your rival's and your answer, and keep them as a plan.
page-plans-kept = If your rival follows a line, you answer at once:
page-days = { $days }d { $hours }h
page-type-move = Type a move
page-first = First position
page-previous = Previous move
page-next = Next move
page-last = Last move
page-flip = Turn the board
page-zoom = Zoom
page-empty-hand = Nothing in hand

## For a screen reader

page-board = Board
page-moves = Moves
page-camp-of = { $side }'s camp
page-nothing = nothing
page-occupant = { $side } { $piece }
page-empty = empty
page-on-colour = on { $colour }
page-selected = selected
page-legal = a legal move
page-can-go = It can go to { $cells }.
page-a-camp = { alt-camp }
page-choose-move = Choose a move
page-hand = { picture-hand }
page-taken = { $count } { $piece } taken
page-held = { $piece }, { $count } in hand

## Rules, puzzles, study and review

page-the-rules = The rules
page-show-me = { button-reveal-puzzle }
page-next-puzzle = { button-next-puzzle }
page-studying = Study: move for every side
page-play-on = Play on
page-export = Export
page-as-fen = This position, as FEN
page-as-pgn = The whole study, as PGN
page-open-fen = Open the FEN in that box
page-notes = Notes
page-comment = { button-comment }
page-mark = Mark
page-promote = { button-promote-line }
page-delete = { button-delete-line }
page-undo-edit = { button-undo-edit }
page-deleted = The line is deleted.
page-promoted = This is now the main line.
page-done = Done
page-name = The study's name
page-arrows = Arrows
page-how-to-point = Drag for an arrow, or tap for a circle
page-green = Green
page-red = Red
page-yellow = Yellow
page-blue = Blue
page-more = More
page-library = { button-library }
page-library-none = { library-none }
page-open-game = Open game { $id }
page-games-as-pgn = { button-games-as-pgn }
page-studies = Studies
page-ask-remove-study = Remove the study { $title } for good?
page-which-game = Which game of the file?
page-find-better = Find a better move for { $side }.
page-set-up = Set up a position
page-how-to-set-up = Drag pieces on and off, or tap one and then a cell.
page-to-move = To move
page-held-pieces = In hand, or in camp
page-clear = Clear
page-contents = Contents
page-exercise = { button-exercise }
page-next-exercise = { button-next-exercise }
page-next-page = { button-next-rule }
page-previous-page = Previous page
page-read-rule = { button-read-rule }
page-solved = solved
page-play = Play
page-save-pgn = Save the PGN
page-nothing-to-review = Play some moves first, and the computer will judge them.
page-reviewing = The computer is going through the game…
page-accuracy = Accuracy
page-graph = Each side's chances, move by move
page-next-turning-point = Next turning point
