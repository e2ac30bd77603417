## Tournaments

tournament-title = { $game } tournament
tournament-round-robin = Round robin
tournament-all-at-once = Round robin, all games at once
tournament-swiss = Swiss
tournament-swiss-of = Swiss of { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
tournament-terms = { $format } · rated · { $clock }
tournament-takebacks = takebacks allowed
every = { $interval ->
        [month] Every month
       *[week] Every week
    }
tournament-recurs = -# { $every } at { $time }. Its points add up to a season's table.
tournament-organising = It is open. To play in it yourself, press **Join**.
# The last item of a list of people.
tournament-others = { $count ->
        [one] 1 other
       *[other] { $count } others
    }
tournament-entered = Entered ({ $count } of { $capacity }): { $count ->
        [0] nobody yet
       *[other] { $names }
    }
tournament-entries-closed = It has started, and entries are closed.
tournament-late-entries = It has started, but you can still join, and play from the next round.
tournament-is-over = It is over.
tournament-reminder = ⏰ **{ $title }** starts { $when }.
tournament-line-open = starts { $when }, { $count } entered
tournament-line-running = in round { $round }
tournament-starts-on = It starts on { $date }, { $when }, unless its organiser presses **Start** sooner.
tournament-starts = It starts { $when }, or sooner if it fills up or its organiser presses **Start**.
tournament-scored-bye = { $name } has a bye, worth 1 point
tournament-bye = { $name } has a bye
tournament-no-show = { $name } missed a game: press **Join** to play again
tournament-paired-from = You play from round { $round }.
tournament-sitting-out = You sit out round { $round }, and get no points for it. Your present game goes on.
# Between the players of a game. Keep it short: a message holds eleven games.
tournament-versus = v
tournament-not-played = not played
tournament-thread-follows = its thread will follow
tournament-every-game = **Every game** is under way
tournament-round = **Round { $round } of { $rounds }** is under way
tournament-called-off = { $why ->
        [too-few] It was called off, since it needs { $least } entrants.
        [by-organiser] Its organiser called it off.
        [by-moderator] A moderator called it off.
        [no-place] It was called off, since I can't host its games here.
       *[unknown] It was called off.
    }
tournament-games-stand = Its finished games stand.
tournament-lapsed = That is the third time running, so it no longer recurs.
tournament-no-more = It no longer recurs.
tournament-no-game-counts = It is over, with no winner, since none of its games counts.
tournament-all-withdrew = It is over, with no winner, since everyone withdrew.
tournament-won = 🏆 { $count ->
        [one] { $names } wins the tournament,
       *[other] { $names } share the tournament,
    } in a field of { $field }!
tournament-annulled = withdrew early, so their games don't count
tournament-withdrew = withdrew
tournament-tie-break = tie-break { $value }
tournament-score = **{ $points }** from { $games ->
        [one] 1 game
       *[other] { $games } games
    }
tournament-own-points = 2, 3 or 10 points for a win, 1 for a draw, −1 for a loss.
tournament-points-by-places = A point for each rival beaten, half for a tie.
tournament-swiss-ties = Then Buchholz without the lowest rival / Buchholz / Sonneborn-Berger, then wins.
tournament-ties = Then the tie-break (Sonneborn-Berger), then wins.
tournament-forfeits = F marks a forfeit.
tournament-ask-leave = Take back your entry?
tournament-ask-withdraw-swiss = Withdraw? You forfeit your present game, and are not paired again.
tournament-ask-withdraw = Withdraw? You forfeit your present games and all that are left. If you have played fewer than half, none of yours counts in the standings.
tournament-cancelled = The tournament is called off.
tournament-ask-remove = Remove { $name } from this tournament? { $stage ->
        [running] They forfeit their games, and can't enter it again.
       *[open] They can't enter it again.
    }
tournament-removed = They are out of the tournament.
button-leave-tournament = Leave
button-start-tournament = Start
button-standings = Standings
button-sit-out = Sit out the next round
button-play-after-all = Play after all
button-season = Season
season-heading = { $title }: the { $year } season
season-row = **{ $points }** from { $events ->
        [one] 1 event
       *[other] { $events } events
    }
season-method = -# The points of this year's finished events, and then their titles.
season-leaders = The season so far: { $names }
champions = Champions
champions-none = No tournament that you can see has ended yet. `/tournament open` starts one.
champion-line = { $title } · { $count ->
        [0] no winner
       *[other] 🏆 { $names }
    } · field of { $field } · { $date }
menu-crosstable = Show a crosstable
trophy-honour = { $count ->
        [one] Champion
       *[other] Joint champions
    }
trophy-result = { $game } · score { $points } · field of { $field }
digest-heading = The week in games
digest-games = { $count ->
        [0] No rated game has ended.
        [one] 1 rated game: { $most }.
       *[other] { $count } rated games. Most played: { $most }.
    }
digest-scores = Best results
digest-climbs = Biggest climbs in rating
digest-coming = Coming up
digest-best-game = ⭐ The game of the week · { $players }

## Lists of games. A $game is a title and a number, such as "Chess 12".

list-empty = You have no games here, and nobody is waiting for one. Start one with `/play`, or let `/help` show you round.
list-own = Your games
list-lobbies = Open lobbies
list-events = Tournaments
list-live = Live games
list-damaged = Game { $id } is damaged. Please tell whoever runs this bot, or call it off.
list-others-seeking = Someone is already looking for a game of **{ $title }**, on other terms than yours. Join them, or open a lobby of your own.
list-game-with = { $game } with { $names }
list-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
list-your-move = **your move**
list-their-move = their move
list-answer = **answer the challenge**
list-due = { $state }, due { $when }
list-waiting = waiting for players
list-aside = put aside: a moderator can move it
list-by-direct-message = by direct message
list-free-sides = as { $sides }
button-call-off-game = Call off game { $id }
button-join-game = Join { $game }
button-watch-game = Watch { $game }
button-open-game = Open { $game }
button-reopen-game = Reopen { $game }
button-own-lobby = Open my own

## Games by direct message

direct-started = You are playing { $rivals }.
direct-expires = expires { $when }
direct-so-far = So far you have { $rivals }.
direct-rematch-waits = Your rematch of **{ $title }** is waiting for an answer.
direct-seat-free = Your game of **{ $title }** has a seat free.
direct-give-code = Give a friend this command, which works wherever I am:
direct-seeking = You are looking for a game of **{ $title }**, anywhere. Its boards will come here.
direct-alert = 🔔 A game of **{ $title }** is open, with { $rivals }.
direct-greeting = Your games by direct message will arrive here. Rivals see only your name and your rating.
direct-blocked = Blocked. You won't meet them again by direct message, and they are not told. A game that has begun goes on, unless you resign it. `/settings` lifts your blocks.
button-play-in = Play it in { $game }
button-block = Block { $name }

## Alerts. $reach is "server" or "anywhere".

alert-on = 🔔 I'll tell you when someone seeks **{ $title }** { $reach ->
        [server] on this server
       *[anywhere] anywhere
    }. You get at most one alert an hour.
alert-off = I'll no longer tell you when someone seeks **{ $title }** { $reach ->
        [server] on this server
       *[anywhere] anywhere
    }.
button-stop-alerts = Stop these alerts
button-alert-again = Alert me again

## One's own settings, vacation and data

settings-heading = **Your settings**, on every server
settings-theme = { $theme ->
       *[classic] classic
        [colour-blind] colour-blind
    }
settings-own-side = your side at the bottom
settings-first-seat = the first seat at the bottom
settings-confirm-never = the picker plays at once
settings-confirm-usual = the picker shows a move first in rated games that give an hour or more
settings-confirm-always = the picker always shows a move first
settings-in-channel = in the game's channel
settings-off = off
settings-quiet = { $hours }. Reminders come before that.
settings-alerts = when someone seeks { $games } { $reach ->
        [server] on this server
       *[anywhere] anywhere
    }
settings-client-language = the same as your Discord
settings-footer = Each button moves its setting on to the next choice. `alert` turns a game's alerts on, or off again.
button-set-theme = Theme
button-set-facing = Facing
button-set-confirmation = Confirm
button-set-reminders = Reminders
button-set-language = Language
button-lift-blocks = Lift my { $count ->
        [one] 1 block
       *[other] { $count } blocks
    }
vacation-begun = 🌴 Enjoy your vacation. Your clocks of a day or more are paused until { $until }, until your next move, or until you use `/vacation` again. Shorter clocks keep running. You had { $days ->
        [one] 1 day
       *[other] { $days } days
    } left this year.
vacation-ended = Welcome back. Your clocks are running, and you have { $days ->
        [one] 1 day
       *[other] { $days } days
    } of vacation left this year.
data-all = This is everything that I store about you.
data-part = What I store about you fills { $count } files. This is number { $number }.
data-file = Your data, as JSON.
data-none = I store nothing about you.
data-ask-forget = **Forget you?** This can't be undone.
    - It covers **every server** that I am in, and direct messages.
    - Your live games are resigned, and your id, names, settings, alerts, blocks and places on leaderboards are erased.
    - Your rivals keep their games and ratings, against "a former player".
    - It does not cover old backups, or messages already posted in Discord. A moderator's bar or a rival's block stays, as a code that doesn't hold your id.
button-download-data = Download my data

## Puzzles

puzzle-number = puzzle { $number }
puzzle-rating = rating { $rating }
puzzle-streak = streak { $streak } (best { $best })
puzzle-task = **{ SIDE($side) } to move and win in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.**
puzzle-right = Right! { $moves }
puzzle-missed = That doesn't win in time.
puzzle-solved = 🎉 Solved! { $moves }
puzzle-shown = The win: { $moves }
puzzle-answered = `{ $tried }` is answered by `{ $reply }` · { $words }.
puzzle-ends-game = { $moves } ends the game.
puzzle-daily = Daily puzzle: { $title }
puzzle-solvers = { $count ->
        [0] Nobody has solved it yet.
       *[other] Solved by { $names }.
    } Only you see your moves.
puzzle-solver-with-days = { $name } (🔥 { $days } days)
puzzle-days = 🔥 That makes { $days } days in a row.
button-retry-puzzle = Try again
button-reveal-puzzle = Show me
button-next-puzzle = Next puzzle
button-solve = Solve
button-leaderboard = Leaderboard

## Leaderboards and profiles

# Wins, draws and losses.
ranking-tally = { $wins } W { $draws } D { $losses } L
ranking-first-tries = { $solved } of { $tried } at the first try
ranking-heading = Leaderboard: { $title }{ $reach ->
       *[server] {""}
        [anywhere] , by direct message
    }
ranking-of-points = { $game } points
ranking-of-puzzles = Puzzles
ranking-of-all = All games
ranking-of-month = This month
ranking-by-rating = The number in bold is the rating less its uncertainty, so steady play beats one lucky win. A ? marks a rating that rests on few games.
ranking-by-points = 2, 3 or 10 for a win, 1 for a draw, −1 for a loss.
ranking-by-puzzles = The number in bold is the highest rating that a solution has brought, less its uncertainty. So a try never costs a place.
ranking-by-gain = Rating gained above 1500, over all games. Trying a new one never costs a place.
ranking-by-month = Rating gained over all games since the month began, in UTC.
ranking-no-solvers = Nobody is here yet. Solve a `/puzzle`, and the top place is yours.
ranking-empty = Nobody is here yet. Finish a rated game with someone, and the top place is yours: `/play` starts one.
button-ranking-points = Points
button-ranking-all-time = All time
button-ranking-ratings = Ratings
profile-none-own = You haven't finished a game here yet. `/play` starts one.
profile-none = They haven't finished a game here yet. `/play` starts one.
profile-titles = 🏆 Won: { $titles }
profile-title = { $title } (field of { $field })
shared-by = -# Shared by { $name }
# The last item of a list of tournaments.
profile-more-titles = { $count } more
profile-overall = Overall: **{ $score }**
profile-rank = rank { $rank }
profile-streak = Streak: { $count } { $result ->
        [won] won
        [drawn] drawn
       *[lost] lost
    } in a row
profile-against-you = Against you: { $tally }
profile-best-level = Best computer level beaten: { $level }
profile-recent = Recent games
profile-game = Game { $id } · { $title } · { $result ->
        [won] won
        [drawn] drawn
       *[lost] lost
    } { $when }

## A server's settings

admin-heading = This server's settings
admin-channels = games start in { $count ->
        [0] any channel
       *[other] { $channels }
    }
admin-role = `role` needed to play: { $role }
admin-no-role = none
admin-no-channel = no channel
admin-threads-always = for every game
admin-threads-when-busy = when a channel is busy
admin-cap = { $games ->
        [one] 1 game
       *[other] { $games } games
    } for each person
admin-daily = { $channel }, from { $game }, next { $when }
# It follows "from".
admin-each-game = each game in turn
admin-stranded = **Put aside, or in a channel where I can't post.** `/admin move` brings one to the channel in which you use it.
hello = ### Hello, I'm Oddboard
    I host board games that have no other home, in minutes or over weeks. Anyone can start one with `/play`, and a moderator can choose my channels and my language.
button-start-here = Show me the games
button-set-up = Set up
set-up-games = Games
set-up-results = Results
set-up-puzzle = Daily puzzle
set-up-digest = Weekly digest
set-up-any-channel = any channel
set-up-how = The buttons turn these on or off in { $channel }, and choose the language that everyone here sees.
menu-other-channel = Set up another channel

## What moderators have done. Each "did-" message is the $action of one of these two.

admin-done = Done: you { $action }.
admin-log-entry = { $when } { $name } { $action }
admin-log-empty = No moderator has done anything here yet.
did-bar = barred { $target }
did-unbar = lifted the bar on { $target }
did-call-off = ended game { $id } with no result
did-draw = ended game { $id } as a draw
did-award = ended game { $id } as a win for { SIDE($side) }
did-void = voided game { $id }
did-move = moved game { $id } to { $channel }
did-cancel-tournament = called off the tournament in { $channel }
did-set-daily = set the daily puzzle's channel to { $channel }
did-stop-daily = stopped the daily puzzle
did-add-game = added the game `{ $id }`
did-update-game = updated the game `{ $id }`
did-retire-game = retired the game `{ $id }`
did-add-channel = added { $channel } as a channel for games
did-remove-channel = removed { $channel } as a channel for games
did-set-role = set the role needed to play to { $role }
did-set-clock = set the default clock to { $clock }
did-always-threads = gave every new game a thread of its own
did-threads-when-busy = set new games to get a thread only when their channel is busy
did-set-cap = set the cap on games for each person to { $cap }
did-set-lobby-role = set the role that is pinged for new lobbies to { $role }
did-set-results = set the results channel to { $channel }
did-stop-results = stopped the posting of results
did-set-digest = set the weekly digest's channel to { $channel }
did-stop-digest = stopped the weekly digest
did-remove-entrant = removed { $target } from the tournament in { $channel }
did-set-language = set this server's language to { $name }
