## The rule pages. A page has room for 1,700 characters. The game files' own words are in games.ftl.

rules-start-title = The goal and the start
rules-start-mate = **Checkmate a rival { PIECE($king) }**: attack it so that it has no escape.
rules-start-turns = { $sides } move one piece each in turn. A piece captures by moving onto a rival piece.
rules-must-capture = **If you can capture, you must.** Among several captures you may choose.
rules-no-checks = **No move may give check.**
rules-shuffle = The array is **shuffled** for each game, in the same way for every side. The picture shows one deal.
rules-shuffle-colours = A side's { PIECE($piece, form: "many") } stand on different colours.
rules-shuffle-order = These keep their order: { $pieces }.
rules-author = By { $author }.
rules-for-seats = For { $sides }: { $rule }
rules-piece-title = The { PIECE($piece) }
rules-piece = Moves as the picture shows. Its letter is { $letter }, and its move is written `{ $moves }`.
rules-double-step = From where it starts it may take two steps, over an empty cell.
rules-extra = It also has `{ $moves }`.
rules-extra-double-step = It may also take two steps, over an empty cell.
rules-only-from = That is only from { $cells }.
rules-only-to = That leads only to { $cells }.
rules-whose-cells = Those are { SIDE($side) }'s cells, and each rival has their like.
rules-confined = It may go only to { $cells }.
rules-initial-moves = The moves with an `i` are open only until it has moved.
rules-lame = A leap with an `n` is blocked by a piece on its way, which goes straight first and then diagonally.
rules-ordinary-king = Here it is a piece like any other: there is no check, and it can be captured.
rules-promotion-title = Promotion
rules-optional-promotion-title = Promotion
rules-must-promote = A piece must promote when its move { $when ->
        [leaving] starts or ends
       *[arriving] ends
    } in the zone.
rules-may-promote = A piece may promote when its move { $when ->
        [leaving] starts or ends
       *[arriving] ends
    } in the zone. It must if it could never move again.
rules-becomes = The { PIECE($piece) } becomes { PIECE($choice, form: "a") }.
rules-becomes-one-of = The { PIECE($piece) } becomes { PIECE($choices, form: "a") }.
rules-promotion-zone = The picture lights the places where { SIDE($side) } promotes.
rules-castling-title = Castling
rules-castling-distances = The { PIECE($king) } goes along its row, as the picture shows.
rules-castling = The { PIECE($king) } and { PIECE($rook, form: "a") } move at once. { $distances } The { PIECE($rook) } goes to the last place that the { PIECE($king) } crossed.

    You may castle only if:
    - neither of the two has moved yet;
    - nothing stands between them on the row;
    - the { PIECE($king) } is not attacked where it starts, where it passes or where it arrives.
rules-castling-ways = The { PIECE($king) } and a partner move at once. Wherever they start, they arrive as follows.
rules-castling-way = `{ $sign }` puts the { PIECE($king) } on { $to } and the { PIECE($rook) } on { $rook_to }.
rules-castling-conditions = You may castle only if:
rules-castling-unmoved = neither of the two has moved yet
rules-castling-clear = nothing else stands where either passes or arrives
rules-castling-safe = the { PIECE($king) } is not attacked where it starts, where it passes or where it arrives
rules-en-passant-title = En passant
rules-en-passant = A double step does not slip past a rival pawn. If that pawn could have captured on the place that was crossed, and the place is still empty, it may move there and take the pawn that passed. { $seats ->
        [2] The chance lasts for one move.
       *[other] Either rival may do it, until the pawn's owner moves again. If two pawns crossed the same cell, the one that did so last is taken.
    }
rules-en-passant-from = This holds only for a double step from { $cells }, or the like for a side other than { SIDE($side) }.
rules-drops-title = Drops
rules-drops = A piece that you capture loses any promotion, and goes to your **hand**. In place of a move, you may **drop** a piece from your hand on an empty cell, unpromoted. A drop may give check, or block one.
rules-drops-once = In place of a move, you may **drop** a piece from your **hand** on an empty cell. A drop may give check, or block one. Captured pieces do not come back.
rules-first-hand = You begin with { $pieces } in your hand.
rules-drop-bans = You may not drop:
rules-ban-dead = a piece where it could never move
rules-ban-zone = { PIECE($pawn, form: "a") } on the places that the picture lights
rules-ban-zone-of = any { $pieces } on the places that the picture lights
rules-ban-cells = { PIECE($piece, form: "a") } on { $cells }, or the like for a side other than { SIDE($side) }
rules-ban-file = { PIECE($pawn, form: "a") } on a file that holds an unpromoted one of yours
rules-ban-mate = { PIECE($pawn, form: "a") } so that it checkmates
# A point of a list that is not its last.
rules-point = { $point };
rules-rulings-title = Rulings
rules-rulings = Where the published rules are silent or disagree, this is how it is played here.

## How a game with kings ends

rules-end-title = How the game ends
rules-end-first-mate = A mate scores **2** if the mated player moves next after the winner, **3** if it is the other one, and **10** if both are mated. Each loser scores −1. A draw gives everyone 1.

    If nobody is mated and the player on move has no legal move, that is **stalemate**, a draw.
rules-end-safety = You may never make a move that leaves your own { PIECE($king) } attacked.
rules-end-last-king-stalemate-loses = Once two players remain, the one who has no legal move loses, by **checkmate** or by **stalemate** alike.
rules-end-last-king = The first player to be **checkmated** is out, and the second loses. If you have no legal move and are not in check, that is **stalemate**, a draw.
rules-end-duel-stalemate-loses = If you have no legal move you lose, by **checkmate** or by **stalemate** alike.
rules-end-duel = If you have no legal move while your { PIECE($king) } is attacked, that is **checkmate**, and you lose. If you have none and it is not attacked, that is **stalemate**, a draw.
rules-end-first-loser = The first player to lose is out, and a rival takes over that army.
rules-fate = { $fate ->
        [win] You **win**
        [draw] It is a **draw**
       *[loss] You **lose**
    } when { $event }.
rules-event-mate = you are checkmated
rules-event-stalemate = you have no legal move and are not in check
rules-event-no-move = you have no legal move
rules-event-arrival = your { $pieces } reaches { $cells }
rules-event-any-arrival = any piece of yours reaches { $cells }
rules-event-checks = you have given check { $count ->
        [1] once
       *[other] { $count } times
    }
rules-event-extinction = you have no { $pieces } left
rules-event-no-pieces = you have no pieces left
rules-event-repetition = your move brings the same position about { $times } times in all
rules-own-reply = But if your next move does the same to your rival, it is a draw.
rules-rivals-reply = But a rival who reaches their own goal with the next move draws.
rules-end-lone-king = Once anyone is down to { PIECE($king, form: "a") }, the game is drawn unless a mate comes within **{ $rounds } more rounds**.
rules-end-lone-king-and-jester = Once anyone is down to { PIECE($king, form: "a") }, or { PIECE($king, form: "a") } and one { PIECE($jester) }, the game is drawn unless a mate comes within **{ $rounds } more rounds**.
rules-end-impasse = When each { PIECE($king) } stands in its own promotion zone, and the player on move is not in check, that is an **impasse**. Count your pieces as they began, those in hand too: { $points }any other 1. If one player alone has fewer than { $needed }, that player loses. Otherwise it is a draw.
rules-draws = The game is also drawn, without a claim, when:
rules-draw-bare-kings = nothing but each side's { PIECE($king) } remains
rules-draw-one-knight = only one { PIECE($piece) } in all remains besides them
rules-draw-like-bishops = only { PIECE($piece, form: "many") } that share a colour remain besides them
rules-draw-apart = no piece can ever meet a rival's, as with bishops on different colours
rules-draw-repetition = the same position comes a { $times ->
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
        [9] ninth
       *[10] tenth
    } time, with the same player to move and the same moves open
rules-draw-perpetual-check = { $repetition }, but if one player alone has given check with every move since the first time, that player loses
rules-draw-no-progress = every player still in the game has made { $moves } moves with no capture and no { PIECE($pawn) } move
rules-draw-no-capture = every player still in the game has made { $moves } moves with no capture
rules-draw-move-limit = every player still in the game has made { $moves } moves in all
rules-end-otherwise = You can also resign, lose on time, or draw if everyone agrees.

## The lines of a board of triangles

rules-altitudes-title = Altitudes
rules-altitudes = An **altitude** is a straight line through the middles of triangles, square to their edges. It passes through an edge and a corner by turns.

    Six lead away from every cell: three through its edges, and three through its corners.
rules-lanes-title = Lanes
rules-lanes = A **lane** is a strip of triangles joined edge to edge. Its steps zigzag, but the strip is straight.

    Six lead away from every cell. They go in pairs: two lanes share their first step, and then part.

## Naming a cell, and typing a move

rules-naming-title = Naming a { $shape ->
        [cell] cell
       *[square] square
    }
rules-naming-algebraic = A { $shape ->
        [cell] cell
       *[square] square
    }'s name is the letter of its file, from { SIDE($side) }'s left, and then the number of its row, from { SIDE($side) }'s side.
rules-naming-hexagons = A cell's name is the letter of its file, from { SIDE($side) }'s left, and then its number along that file, from { SIDE($side) }'s edge. So a row bends in the middle, as that edge does.
rules-naming-khatt = A { $shape ->
        [cell] cell
       *[square] square
    }'s name is the number of its file, from { SIDE($side) }'s left, and then the letter of its row, from { SIDE($side) }'s side.
rules-naming-shogi = A { $shape ->
        [cell] cell
       *[square] square
    }'s name is the number of its file, from { SIDE($side) }'s right, and then the letter of its rank, from the far side.
rules-naming-jester = There is no file j. On the rim, files are gold and rows are white.
rules-naming-lanes = Three strips of triangles cross in each cell, and its name lists them. As { SIDE($side) } sees the board:
    1. the **row**: a letter, white on the rim;
    2. the strip that **falls** to the right: a number, gold on the rim;
    3. the strip that **rises** to the right: a number, blue on the rim.

    Two would not be enough, as they cross in both a △ and a ▽. You may leave out the hyphens: `{ $cell }`.
rules-naming-example = { $mark ->
        [frame] The framed square is
       *[piece] The piece in the picture stands on
    } `{ $cell }`. A name stays the same whichever way the board is turned.
rules-moving-title = Making a move
rules-moving = Press **Move** under the board and choose from the buttons, or type the move into `/move`.
rules-typing-example = For the move in the picture, type:
rules-typing-camps = Choose a side with `keep` or `turn`, and enter a camp with `a8-camp`.
rules-typing-pawn = A destination alone means a pawn.
rules-typing-castling = Castle with `O-O` or `O-O-O`.
rules-typing-promotion = To promote, add the new piece's letter, as in `={ $letter }`.
rules-typing-optional-promotion = End a move with `+` to promote, or with `=` not to.
rules-typing-drop = To drop a piece, put `@` between its letter and the cell.
rules-typing = Capitals and spaces do not matter. If a move is not legal you are told why, and nothing is lost. `/legal` shows what you can play.

## Katarenga, Troika and Cornered

rules-tiles = The board is dealt anew for each game, from four tiles that are shuffled, turned and flipped.
rules-katarenga = David Parlett's Katarenga (2017) is a race. **Bring two of your pawns across the board and into the rival's two camps.**

    Each side has eight pawns, and **the colour on which a pawn stands says how it moves**. It captures by moving onto a rival pawn, and never lands on one of its own. { $ban }

    { rules-tiles }
rules-katarenga-ban = **Neither player may capture on their first move.** On a strict reading, no *pawn* may capture on its own first move: to play it so, choose { $other }.
rules-katarenga-strict-ban = **No pawn may capture on its own first move.** That alone sets this game apart from { $other }.
rules-side-title = Choosing a side
rules-side = Black looks at the board first, and plays `keep` or `turn`. To keep leaves it as it was dealt. To turn spins the colours half way round under the pawns, which is the same as changing ends.

    Then White moves, and the players take turns.
rules-colour-title = { CAPITAL(COLOUR($colour)) }: as { PIECE($piece, form: "a") }
rules-colour-way = { $colour ->
        [blue] one square in any direction
        [green] two squares one way and one to the side, over anything
        [red] along a row or a file, but **no further than the first red square**, and never over a pawn
       *[yellow] along a diagonal, but **no further than the first yellow square**, and never over a pawn
    }
rules-colour-moves = A pawn on { COLOUR($colour) } moves like a chess { PIECE($piece) }: { $way }.
rules-colour-reaches = A pawn on { COLOUR($colour) } reaches like a chess { PIECE($piece) }: { $way }. The next pawn goes on an empty square within that reach.
rules-camps-title = The camps
rules-camps = A pawn that stands on the far row may enter a camp, from any square of that row. This takes a whole move, so your rival has one turn in which to capture it first.

    A pawn in a camp is safe, and moves no more.
rules-katarenga-end = You **win** by filling both camps, or by leaving your rival fewer than two pawns, counting those in camps.

    If the player on move cannot move, or 100 moves pass with no capture and no camp entered, **the side with more pawns wins**, again counting those in camps. Equal numbers draw.

    It is a draw when the same position comes a third time with the same player to move. You can also resign, lose on time, or agree a draw.
rules-ruling-strict = One description bans a capture on the first move of each pawn, and not of each player. This game follows it. A position repeats only if the same pawns have yet to move.
rules-ruling-touch = Touch-move, a rule at the table, is off unless the game is started with `touch`. Then a pawn that you pick must be moved if it can be. Looking at the legal moves touches nothing.
rules-ruling-count = The pawns are counted when nobody can reach the camps any more. That is taken to be when the player on move cannot move, or after 100 moves with no capture and no camp entered. Black's choice of side is not one of them.
rules-ruling-repetition = A position that comes a third time is a draw. The one just after Black's choice counts.
rules-placing = White puts a pawn on any square. From then on, you each in turn put one on an empty square **to which the pawn placed last could move**. The colour under that pawn says how it would move. No pawn ever does move, and none is taken.
rules-troika = David Parlett's Troika is played on Katarenga's board. **Get three of your pawns on one straight line.**

    { rules-placing }

    { rules-tiles }
rules-cornered = David Parlett's Cornered is played on one tile of Katarenga's board. **Be the last to place a pawn.**

    { rules-placing }

    The tile is dealt anew for each game.
rules-take-turns = With perfect play the first player wins, so take turns to start.
rules-troika-end = You **win** with three pawns on one straight line. Any slope and any spacing will do, and it does not matter what lies between them.

    You must **leave a reply**: your new pawn needs an empty square to reach, unless it wins or is the sixteenth.

    It is a draw once sixteen pawns are down, or if the player on move has nowhere legal to place one.

    { rules-take-turns }
rules-cornered-end = When the newest pawn has no empty square to reach, whoever placed it **wins**, and scores a point for every pawn on the board. The loser scores nothing.

    A **match** goes to 15 points. Each game has a new tile, and the other player starts.

    { rules-take-turns }

## An exercise's task

exercise-place = Place a pawn { $moves ->
        [1] on
       *[other] so that the next one can go on
    } the star on { $cell }.
exercise-star = { $moves ->
        [1] Move the { PIECE($piece) } to the star on { $cell }.
       *[other] Bring the { PIECE($piece) } to the star on { $cell } in two moves.
    }
exercise-castle = Castle, to either side.
exercise-en-passant = You are { SIDE($side) }. Take the { PIECE($piece) } that has just made a double step.
exercise-promote = Make the { PIECE($piece) } { PIECE($becomes, form: "a") }.
exercise-take = Take the { PIECE($piece) }.
exercise-camp = Bring a pawn into a camp.
exercise-drop = You are { SIDE($side) }. Drop a piece so that it gives check.
exercise-mate = You are { SIDE($side) }. Mate in one.
exercise-win = You are { SIDE($side) }. Win with one move.

## Why a move is not the answer. $right is where the right one goes.

exercise-missed-star = That is { $to }. The star is on { $right }.
exercise-no-way = From { $to } the { PIECE($piece) } cannot reach the star. Try going by way of { $right }.
exercise-no-way-from-colour = From { $to }, which is { COLOUR($colour) } and so makes it { PIECE($gait, form: "a") }, the pawn cannot reach the star. Try going by way of { $right }.
exercise-not-castling = That moves the { PIECE($piece) } alone. Choose the { PIECE($king) }, and then a move that says Castle.
exercise-lets-pass = That lets it pass. Go to { $right }, the place that it crossed.
exercise-other-promotion = That makes it { PIECE($becomes, form: "a") }.
exercise-no-promotion = That leaves it { PIECE($piece, form: "a") }. It can promote on { $right }.
exercise-not-taken = That leaves the { PIECE($piece) } standing. Go from { $from } to { $right }.
exercise-no-camp = Only a pawn on the far row can enter a camp, and that is the one on { $from }.
exercise-no-drop = That moves a piece on the board. A drop takes one from your hand.
exercise-drop-no-check = From { $to } the { PIECE($piece) } attacks no { PIECE($king) }. Look at { $right }.
exercise-other-end = That ends the game another way. { $verdict }.
exercise-no-check = That is not even check, and a mate must be.
exercise-no-win = That does not win yet.
exercise-way-out = That is check, but there is a way out of it.
exercise-check-answered = That is check, but { SIDE($side) } can answer: { $reply }.
exercise-answered = That does not win, and { SIDE($side) } can answer: { $reply }.

## Around a rule page or an exercise in Discord

rules-heading = { $game }: { $title }
rules-footer = Rules
menu-rule-pages = Go to a page
button-exercise = Exercise
button-try-game = Try it
button-next-rule = Next page
button-read-rule = Read the rule
exercise-right = 🎉 That's it!
exercise-last = 🎉 That was the last exercise. You are ready for a game.
exercise-progress = Exercise { $number } of { $total }
button-next-exercise = Next exercise
exercise-halfway = Good. One more move.
exercise-wrong = Not quite. { $why }

## /help, which with every game's title and summary must fit in 2,000 characters

help-welcome = ### Welcome to Oddboard
    I host board games that have no other home. Play in minutes or over weeks: I draw the board after every move, and ping whoever is next.
help-start = **New here? Start with { $game }**, or tap any game below. You needn't know the rules: **Move** shows what is legal.
help-game = **{ $game }**: { $summary }{ $count ->
        [0] {""}
       *[other] {" "}(also { $others })
    }
help-own = This server's own
help-more = and more, below
help-commands = `/play` starts a game, `/games` finds yours, and `/rules` teaches one. Buttons do the rest.
button-all-commands = All commands
help-all-commands = - **Play** `/play` `/move` `/board` `/legal` `/hint` `/draw` `/undo` `/resign`
    - **Find** `/games` `/tournament` `/puzzle` `/rules`
    - **Look back** `/study` `/history` `/replay` `/export` `/leaderboard` `/profile`
    - **You** `/settings` `/vacation` `/my-data` `/forget-me` · **Moderators** `/admin`

## A game's own page

about-game = For { $players } players: { $summary }. The computer starts gently.
button-about-practise = Play the computer
button-about-seek = Find a rival
button-about-puzzle = Puzzle

## What is wrong with a game file, and how to mend it. Each is a clause, with no capital and no full stop.

fault-too-large = the file is larger than { $kibibytes } KiB
mend-too-large = shorten its prose, or inherit from another game
fault-no-parent = there is no such game to inherit from
mend-no-parent = name one of { $games }
fault-id = this cannot be an id
mend-id = use small letters from a to z, digits and hyphens
fault-line = this cannot be a title or a summary
mend-line = write some words, on one line
fault-seat-name = this cannot be a seat's name
mend-seat-name = give each seat one word of its own, in letters from a to z, that is not a PGN tag such as `round`
fault-piece-name = this cannot be a piece's name
mend-piece-name = use letters, spaces and hyphens
fault-too-long = this goes beyond the limit of { $most } characters
mend-too-long = shorten it; all the rulings count together
fault-range = the number is out of range
mend-range = choose one from { $least } to { $most }
fault-seat-count = a game has two seats or three
mend-seat-count = write `seats = ["white", "black"]`, or add a third name
fault-needs-seats = this is only for games with { $seats } seats
mend-needs-seats = set it to `false`, or change `seats`
fault-asymmetric = the board does not look the same from every seat
mend-asymmetric = { $fit ->
        [three] for three seats, draw triangles or hexagons that fit themselves after a third of a turn
        [turned] it fits itself after half a turn, so add `turned = true` under [board]
        [mirrored] its top half mirrors its bottom half, so set `turned = false` under [board]
       *[none] make its top half mirror its bottom half; triangles need an even number of rows for that
    }
fault-row-length = row { $row } of the board has { $cells } cells, but the array gives it { $found }
mend-row-length = write a letter or a dot for each cell; the array's last line is row 1
fault-deep-array = the array has more rows than the board
mend-deep-array = give the first seat's array alone, in fewer rows: the others' follow from it
fault-armies-meet = two armies would both stand on { $cell }
fault-no-piece = the game has no piece with the letter { $letter }
mend-no-piece = use the capital letter of a piece, or add a table such as [pieces.X] with its name and moves
fault-king-count = the array has { $kings } kings
mend-king-count = give it one K at most, or set `ordinary = true` under [pieces.K]
fault-no-such-seat = the game has no such seat
mend-no-such-seat = use a name from `seats`, which are white and black unless the file says otherwise
fault-hand = this cannot be a hand
mend-hand = add a [drops] table, leave out the king, and keep the game to 192 pieces in all
fault-large-shuffle = at most { $most } cells can be shuffled
mend-large-shuffle = name a smaller zone, such as "row 1"
fault-shuffle-colours = these pieces cannot all stand on different colours
mend-shuffle-colours = name each kind once, only where the zone has a colour for each of its pieces, and not in `order` too
fault-shuffle-order = the order does not match the pieces in the zone
mend-shuffle-order = give a letter for every piece of the kinds that you name, as in "R K R"
fault-piece-letter = a piece's key is one capital letter
mend-piece-letter = write it as [pieces.X]; K is the king, and P the pawn
fault-many-pieces = a game has at most { $most } kinds of piece and further pages, together
mend-many-pieces = remove some
fault-many-directions = the piece has more than { $most } directions
mend-many-directions = give it fewer moves
fault-pawn-slides = the pawn, P, takes single steps
mend-pawn-slides = set `double-step = true` under [pawns] for its first move, or give the piece another letter
fault-jester-captures = a jester captures nothing
mend-jester-captures = put `m` before each of its moves
fault-wrong-jester = only one kind can be the jester, and neither the king nor the pawn
mend-wrong-jester = remove this line
fault-wrong-promotion = that promotion is not possible
mend-wrong-promotion = the king does not promote; list each other piece's choices once, without K, P or itself
fault-promotion-with-drops = with drops, only the pawn has a choice of promotion, and no piece promotes twice
mend-promotion-with-drops = name one piece that does not itself promote
fault-needs-promotion-zone = this needs a promotion zone
mend-needs-promotion-zone = add a [promotion] table, with `zone = "last row"` or the like
fault-zone = this is not a zone
mend-zone = write "last row", "last 3 rows", "row 8", "rows 4-8", "rival back rows", or the names of cells
fault-no-cell = the board has no cell { $name }
mend-no-cell = `oddboard show FILE` prints the board, once this line is gone
fault-no-rook = to castle, the king's row must run unbroken to a piece { $letter } on that side
mend-no-rook = change the array, name another piece as `rook`, or put `castling = false` at the top of the file
fault-castling-cells = the two cannot arrive there
mend-castling-cells = name two different cells of the king's own row, within any `to` zones of the two, or set `castling = false`
fault-initial-partner = a piece that castles cannot also have moves with `i`
mend-initial-partner = remove those moves, or castle with another piece
fault-many-endings = a game has at most { $most } endings
fault-ending-keys = this ending's keys do not fit its event
mend-ending-keys = arrival needs `zone`; `pieces` is for arrival and extinction, `count` for check and repetition, and `reply` for arrival, check and extinction
fault-ends-at-once = this ending has already happened at the start
mend-ends-at-once = name a zone in which no such piece starts, or pieces that the seat has; each seat counts rows from its own side
fault-needs-winner = a game for three must say who wins
mend-needs-winner = add `winner = "last-king"` or `winner = "first-mate"` under [end]
fault-stalemate-in-first-mate = where the first mate wins, stalemate is a draw
mend-stalemate-in-first-mate = set `stalemate-loses = false`
fault-needs-repetition = perpetual check is judged when a position repeats
mend-needs-repetition = add `repetition = 4` under [end]
fault-endless = the game might never end, since { $why ->
        [drops] captured pieces come back
        [pawns] a pawn can step sideways or back, which counts as progress
       *[unlimited] nothing limits its length
    }
mend-endless = add { $limits } under [end]
fault-starts-in-check = the kings are in check at the start
mend-starts-in-check = put a piece in the way, or move the armies apart
fault-over-at-start = the game is over before its first move
mend-over-at-start = give the array a piece besides the king, and room to move
fault-diagram = these are not a diagram's pieces
mend-diagram = write "white: Ke1 Ra1; black: Ke8", with one piece on a cell and at most one king for a seat
fault-diagram-move = that move is not legal in the diagram
mend-diagram-move = write one of the first seat's moves, as in `e2-e4`
fault-unknown-key = `{ $key }` has no meaning here
mend-unknown-key = use { $keys }
mend-near-key = did you mean `{ $key }`?
mend-top-key = move this line above the first [table]
fault-missing-key = `{ $key }` is missing
mend-missing-key = add it, or inherit it from another game
mend-type = text stands in "quotes", but numbers, true and false do not
fault-toml = this is not TOML: { $message }
mend-toml = write each key once, as `key = "text"`, with straight quotes, and three of them around several lines
mend-backticks = remove the lines of backticks, which only mark code in a message
mend-hard-space = the line has a no-break space, so type its spaces again
mend-inherited = this comes from the inherited game, so state it anew in your file: { $mend }
fault-symbol = this is not a cell
mend-symbol = draw a square as `#`, a triangle as `^` or `v`, a hexagon as `o`, and no cell as a space
fault-no-cells = the outline has no cells
fault-mixed-shapes = the outline has cells of different shapes
mend-mixed-shapes = use `#` alone, `o` alone, or `^` and `v` alone
fault-wrong-way-up = this triangle points the wrong way
mend-wrong-way-up = `^` and `v` take turns along each row and down each column, so turn it over or shift its row by a space
fault-overlap = this hexagon overlaps another
mend-overlap = leave a space between the hexagons of a line, and shift each line by one against the next
fault-many-cells = the board has { $cells } cells
mend-many-cells = draw at most { $most }
fault-too-wide = the board is too wide or too long
mend-too-wide = keep to { $most } cells each way
fault-in-parts = the board falls into parts
mend-in-parts = join them edge to edge, and leave no spaces between the cells of a row
fault-lanes-on-squares = only triangles have lanes to be named by
mend-lanes-on-squares = set `names = "chess"` under [board]
fault-same-name = two cells would both be named { $name }
fault-moves-length = a piece's moves take from 1 to 100 characters
mend-moves-length = write them as in `WfF` on squares, or `A L2` on triangles
fault-square-atom = no move on squares has this letter
fault-hexagon-atom = no move on hexagons has this letter
mend-square-atom = use K, Q, R, B, N, W, F, D, A, H, C, Z or G
fault-triangle-atom = no move on triangles has this letter
mend-triangle-atom = use A (altitude), L (lane), S (same colour), E (edge), C (corner), N (knight), I or O (its inner or outer ring)
fault-prefix = no prefix has this letter
mend-prefix = moves are capitals, and the prefixes are m, c, i, n, f, b, l, r, v, s and h
fault-unfinished = these prefixes stand before no move
mend-unfinished = follow them with a capital, with no space between
fault-too-far = the move cannot go so far
mend-too-far = give from 1 to { $most } steps; a ring on triangles, and a leap with `n`, is leapt once
fault-no-direction = the move has no direction of that kind
mend-no-direction = remove a prefix

# What an uploaded file is called, above the line that is quoted from it.
fault-file-name = your file

## What the writer of a sound game file is told of it

check-sound = { $game } is sound: { $seats } seats, { $cells } { $tiling ->
        [triangles] triangles
        [hexagons] hexagons
       *[squares] squares
    }, { $kinds } { $kinds ->
        [one] kind
       *[other] kinds
    } of piece, and { $moves } { $moves ->
        [one] move
       *[other] moves
    } to begin with.
check-worths = By their moves, the pieces are worth about this many pawns: { $pieces }.
check-burdens = No piece is worth having, since the game is won by losing them.
check-inherited = Inherited from { $parent }: { $keys }.
check-removed = Switched off: { $keys }.
check-material = With `insufficient-material`, the game is drawn when:
check-material-off = `insufficient-material` is switched off, since what cannot win is known only for chess's own pieces, board and endings. Set it to `false` under [end] to say so.
check-absent = The { PIECE($piece) } ({ $letter }) is never used: it is in no array or hand, and nothing promotes to it.
check-no-effect = `{ $key }` has no effect, since the game's other rules never let it apply.
check-no-art = There is no picture called { $art }, so { $letter } is drawn as a token. The pictures are { $names }.
check-played = The computer played { $games } { $games ->
        [one] game
       *[other] games
    } against itself, at level { $level }.
check-score = { $name } scored { $score } ± { $margin }, with { $wins } { $wins ->
        [one] win
       *[other] wins
    }.
check-wins = { $name } had { $wins } { $wins ->
        [one] win
       *[other] wins
    }.
check-too-few = That is too few to judge by: a score needs { $fewest } games at least.
check-favours = The game favours { SIDE($side) }, by more than chance would explain.
check-handicaps = The game is against { SIDE($side) }, by more than chance would explain.
check-unsettled = No seat is clearly ahead, but so few games could hide a real lead. More would tell.
check-even = The seats are about even.
check-length = Length: from { $shortest } to { $longest } moves each, and typically { $median }.
check-endings = Endings: { $endings }.
check-idle = Never moved in these games: { $pieces }.
check-unfinished = It gave up { $games } { $games ->
        [one] game
       *[other] games
    } as too long. A lower `move-limit` under [end] would make the game shorter.
