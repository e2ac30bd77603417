## Words that are read in a typed move, joined by commas. English is always read too.

typed-links = to, takes
# The one of those that an example shows.
typed-to = to
typed-castle-short = castle short
typed-castle-long = castle long
typed-castle = castle
typed-keep = keep
typed-turn = turn

## A move in words. The clauses after the first are joined to it by commas.

move-keep = Keep the board as it lies
move-turn = Turn the board round
move-pass = Pass
move-place = Place a pawn on { $to }
move-drop = Drop { PIECE($piece, form: "a") } on { $to }
move-camp = Pawn { $from } enters a camp
move-castle-short = Castle short, king to { $to }
move-castle-long = Castle long, king to { $to }
move-piece = { CAPITAL(PIECE($piece)) } { $from } to { $to }
move-bare-piece = { CAPITAL(PIECE($piece)) }
move-taking = taking { PIECE($piece, form: "a") }
move-taking-en-passant = taking { PIECE($piece, form: "a") } en passant
move-becoming = becoming { PIECE($piece, form: "a") }
move-not-promoting = not promoting
move-with-check = with check
move-with-mate = with mate
move-putting-out = putting { SIDE($side) } out

## How a game ended: a headline, and the reason after it.

outcome-win = { SIDE($side) } wins
outcome-draw = Draw
outcome-reason = { $reason ->
        [shared] between the two in first place
        [checkmate] by checkmate
        [stalemate] by stalemate
        [bare-kings] with only kings left
        [insufficient-material] by insufficient material
        [repetition] by repetition
        [no-progress] after too long without progress
        [lone-king] after the rounds left to a lone king
        [perpetual-check] since the rival gave perpetual check
        [impasse] by impasse
        [move-limit] at the limit of moves
        [arrival] by reaching the goal
        [checks] by the count of checks
        [extinction] by taking the last piece that mattered
        [giveaway] by losing the last piece that mattered
        [camps] by filling both camps
        [too-few] by leaving the rival one pawn
        [line] with three in a line
        [all-placed] with all sixteen pawns placed
        [cornered] by placing the last pawn
        [resignation] by resignation
        [agreement] by agreement
        [timeout] on time
        [abandonment] by abandonment
        [adjudication] by a moderator's decision
        [timeout-against-bare-king] on time, with too little left to mate
       *[recorded] as recorded
    }

## The board in words

words-move = { SIDE($side) }: { $words }.
words-to-move = { SIDE($side) } to move.
words-in-check = { SIDE($side) } to move, in check.
words-army = { SIDE($side) } has { $count } { $count ->
        [one] piece
       *[other] pieces
    } on the board.
words-in-hand = { PIECE($piece) } in hand: { $count }
words-in-camp = { $count } in camp
words-on-colour = { $cell }, on { COLOUR($colour) }
words-no-such-cell = This board has no cell of that name. Write one like { $example }.
words-occupied = { $cell }: { SIDE($side) }'s { PIECE($piece) }.
words-empty = { $cell }: empty.
words-can-go = It can go to { $cells }.
words-can-come = { SIDE($side) } can move there from { $cells }.

## Why a text is not one move

misread-example = Write one like { $example }.
misread-too-long = That is too long for a move: the limit is { $most } characters.
misread-game-over = The game is over.
misread-not-a-move = That is not a move.
misread-ambiguous = That fits more than one move. Play { $choices }.
misread-whether-to-promote = Should the { PIECE($piece) } promote? Play { $choices }.
misread-which-promotion = What should the { PIECE($piece) } become? Play { $choices }.
misread-move-for-piece = { $text } for the { PIECE($piece) }
misread-foreign-letter = In some languages { $letter } is the { PIECE($piece) }, which is { $own } here. Play { $choices }.
misread-no-such-cell = There is no { $shape ->
        [cell] cell
       *[square] square
    } { $name } on this board.
misread-incomplete-cell = A cell here has three coordinates: { $name } could be { $cells }.
misread-no-destination = Your { PIECE($piece) } stands on { $cell }. To move it, say where it goes too.
misread-wrong-piece = The piece on { $cell } is your { PIECE($piece) }.
misread-unreachable = No { PIECE($piece) } of yours can go to { $to }.
misread-name-the-piece = To move another piece, name it or its cell.
misread-cannot-pass = A move cannot be passed here.
misread-not-a-promotion = That move is not a promotion.
misread-wrong-promotion = { CAPITAL(PIECE($piece, form: "a")) } cannot become { PIECE($named, form: "a") }. Choose { PIECE($choices, form: "a") }.

## Which rule a move breaks

illegal-no-piece = There is no piece on { $from }.
illegal-not-yours = The { PIECE($piece) } on { $from } is not your piece: you play { SIDE($side) }.
illegal-does-not-move-so = { CAPITAL(PIECE($piece, form: "a")) } does not move so: it cannot go from { $from } to { $to }.
illegal-pawns-are-placed = Pawns are placed here, not moved: name one square.
illegal-no-castling = There is no castling in { $game }.
illegal-no-such-move = { $game } has no such move.
illegal-own-piece = Your own piece stands on { $to }.
illegal-castling-blocked = The way is blocked: a piece stands between king and rook.
illegal-blocked = The way from { $from } to { $to } is blocked.
illegal-king-not-captured = { CAPITAL(PIECE($king, form: "a")) } is never captured.
illegal-still-in-check = You are in check, and your { PIECE($king) } would still be attacked.
illegal-king-attacked = Your { PIECE($king) } would be attacked.
illegal-exposes-king = That would let { SIDE($side) } attack { SIDE($third) }'s king, which could not answer in time.
illegal-nothing-to-capture = { CAPITAL(PIECE($piece, form: "a")) } moves that way only to capture, and { $to } is empty.
illegal-cannot-capture-so = { CAPITAL(PIECE($piece, form: "a")) } moves that way only to an empty { $shape ->
        [cell] cell
       *[square] square
    }.
illegal-pawn-has-moved = Only { PIECE($pawn, form: "a") } that has never moved may take two steps.
illegal-has-moved = Only { PIECE($piece, form: "a") } that has never moved has that move.
illegal-not-from-there = { CAPITAL(PIECE($piece, form: "a")) } has that move only from certain places, and { $from } is not one.
illegal-not-to-there = { CAPITAL(PIECE($piece, form: "a")) } has that move only to certain places, and { $to } is not one.
illegal-must-capture = In this game you must capture when you can, as with { $capture }.
illegal-gives-check = That would give check, which this game forbids.
illegal-jester-captures-nothing = A jester captures nothing: it moves to an empty { $shape ->
        [cell] cell
       *[square] square
    }.
illegal-jester-needs-two = A jester needs two attackers: it can be taken only while both of its rivals attack it.
illegal-king-takes-jester = A king cannot take a jester, since the taker leaves the board too.
illegal-castling-right-lost = You cannot castle that way: the king or that rook has moved.
illegal-castling-through-attack = A king cannot castle from, over or onto an attacked { $shape ->
        [cell] cell
       *[square] square
    }.
illegal-choose-side-first = Black first chooses a side: play keep, or turn to turn the board.
illegal-side-chosen = The sides have been chosen. Move a pawn.
illegal-first-move-capture = There is no capture on a player's first move.
illegal-unmoved-pawn-capture = There is no capture on a pawn's first move.
illegal-not-by-colour = The pawn on { $from } stands on { COLOUR($colour) }, so it moves as { PIECE($piece, form: "a") } and cannot reach { $to }.
illegal-stops-at = From { $from } a pawn goes no further than the first { COLOUR($colour) } square on its way.
illegal-not-on-far-row = A pawn enters a camp only from the far row.
illegal-not-in-hand = You have no { PIECE($piece) } in your hand.
illegal-dead-drop = { CAPITAL(PIECE($piece, form: "a")) } on { $to } could never move, so it cannot be dropped there.
illegal-no-drop-there = { CAPITAL(PIECE($piece, form: "a")) } cannot be dropped on { $to } in this game.
illegal-second-pawn-on-file = You have an unpromoted { PIECE($pawn) } on the file of { $to } already.
illegal-pawn-drop-mate = { CAPITAL(PIECE($pawn, form: "a")) } may be dropped with check, but not with checkmate.
illegal-drop-on-piece = A piece is dropped on an empty { $shape ->
        [cell] cell
       *[square] square
    }, and { $to } is not.
illegal-occupied = There is a pawn on { $to } already.
illegal-leaves-no-reply = A pawn on { $to } would have no empty square to reach, and you must leave one.

## Why a layout, a FEN or a saved game cannot be used. Each is a clause, with no capital and no full stop.

layout-not-wanted = this game has no layout: only Katarenga, Troika and Cornered do
layout-needed = this game needs a layout
layout-shape = this game's layout is { $size } rows of { $size } letters, from the top, joined by /, where B is blue, G green, R red and Y yellow
layout-letter = { $letter } in the layout is not a colour: use B, G, R and Y
fen-piece = { $letter } in the FEN is not a piece of this game
fen-fields = the FEN's fields are not this game's: a study, or `oddboard show GAME --json`, gives one to follow
fen-shape = a FEN needs each row of the board from the top, joined by /, with a piece or a gap for every cell
fen-turn = the side to move in a FEN is w or b, or among three the number of a seat that is in play
fen-castling = castling in a FEN is - or some of KQkq
fen-chess960 = the rights to castle are those of Chess960: open it as the game chess960, or put - in their place
fen-en-passant = no pawn can just have passed the FEN's en passant square
fen-count = the counts in a FEN must be whole numbers below 65536
fen-kings = each side that begins with a king needs exactly one, and no other side has any
fen-pawn = a pawn stands on the first or last row, or elsewhere where none can
fen-check = the side that has just moved is in check
fen-pawns = no game leads to these pawns: check their numbers, and whose turn it is
fen-hand = a hand holds a piece that it cannot, or too many
fen-layout = this game's FEN begins with its layout: rows of B, G, R and Y, joined by /
pgn-too-large = the file is larger than { $mebibytes } MiB
pgn-too-many-tags = the game has more than { $most } tags
pgn-too-many-moves = the game has more than { $most } moves
pgn-too-many-legal-moves = a position has more than { $most } legal moves
pgn-empty = the file holds no game
pgn-no-such-game = the file holds only { $count } { $count ->
        [one] game
       *[other] games
    }
pgn-not-appendable = it is not PGN, or it ends inside a comment; choose another file
pgn-not-utf8 = it is not in UTF-8, so writing it again might change the rest of it; save it as UTF-8, or choose another file
pgn-tag = line { $line }: a tag should look like [Name "value"]
pgn-unclosed-comment = line { $line }: a comment is opened and never closed
pgn-unclosed-variation = line { $line }: a variation is opened and never closed
pgn-variant = the variant { $name } is not hosted here; `oddboard games` lists those that are
pgn-revision = the game was played by revision { $revision } of its rules, which this version does not know
pgn-game-file = the rules that it carries are damaged: { $fault }
pgn-move = move { $round }, { SIDE($side) }'s { $text }: { $why }
pgn-numbers = the { $tag } tag needs a number for each seat, in the order of play
