## What is written on a picture of a board. Room is short: a long text is drawn smaller, and then cut.

picture-to-move = { SIDE($side) } to move
picture-to-choose = { SIDE($side) } to choose
picture-in-check = { SIDE($side) } is in check
picture-choice = Keep the board, or turn it round
picture-round = Move { $round }
picture-round-after = Move { $round }, after { $last }
picture-hint = Hint: { $advice }
picture-move-keep = keeping the board
picture-move-turn = turning the board
picture-move-pass = a pass
picture-move-castle = castling { $sign }
picture-move-place = a pawn on { $to }
picture-move-drop = { PIECE($piece) } dropped on { $to }
picture-move-camp = pawn { $from } to camp
picture-move-quiet = { PIECE($piece) } { $from } to { $to }
picture-move-capture = { PIECE($piece) } { $from } takes { $to }
picture-out = Out
picture-checks-left = { $count } { $count ->
        [one] check
       *[other] checks
    } to go
picture-winner = Winner
picture-draw = Draw
picture-second = 2nd
picture-third = 3rd
picture-hand = In hand
picture-key-colour = as { PIECE($piece, form: "a") }
picture-key-quiet = moves
picture-key-capture = captures
picture-key-either = moves or captures
picture-keep = Keep
picture-keep-detail = as it lies
picture-turn = Turn
picture-turn-detail = by half a turn

## The same picture in words. These are joined by full stops, and so have none.

alt-clock = { SIDE($side) } has { $time } left
alt-star = A star marks { $cell }
alt-check = The king on { $cell } is in check
alt-line = Winning line: { $cells }
alt-drop = The { PIECE($piece) } is dropped on { $to }
alt-arrow = An arrow leads from { $from } to { $to }
alt-circle = A circle on { $cell }
# It stands where the name of a cell would.
alt-camp = a camp
alt-army = { SIDE($side) }: { $pieces }
alt-pieces = { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, form: "many") }
    } { $cells }
alt-promoted-pieces = { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, form: "many") }
    } (promoted { PIECE($was) }) { $cells }
alt-inherited-pawns = { $count ->
        [one] inherited pawn
       *[other] inherited pawns
    } { $cells }
alt-hand = { SIDE($side) } has in hand: { $pieces }
alt-empty-hand = { SIDE($side) } has nothing in hand
alt-held = { $count } { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, form: "many") }
    }
alt-colours = Colours from file a: { $rows }
alt-row = row { $row } { $colours }
alt-colour = { COLOUR($colour) }
alt-reaches = Moves: { $reaches }
alt-reach = from { $from } to { $cells }
alt-drops = Drops on { $cells }
alt-movable = Pieces that can move: { $cells }
alt-quiet = Moves to { $cells }
alt-capture = Captures on { $cells }
alt-either = Moves to or captures on { $cells }

## A player's ratings over time

chart-alt = Ratings from { $first } to { $last }. { $games }
chart-alt-game = { $game }: first { $first }, best { $best }, now { $now }.
chart-date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## Each side's chances over a game

chances-player = { SIDE($side) }: { $name }
chances-accuracy = { $percent } accuracy
chances-alt = A graph of the chances of { $sides } over the game.
chances-alt-move = Move { $round }: { $shares }.

## A tournament's crosstable. Its words must hold sixteen rows in 1,024 characters.

crosstable-columns = { $columns ->
        [rounds] Round
        [rivals] Against
       *[games] Game
    }
crosstable-total = Total
crosstable-bye = bye
crosstable-alt = Crosstable.
crosstable-alt-row = { $number }. { $name }, total { $points }
crosstable-alt-withdrew = { $row }, withdrew
crosstable-alt-result = { $columns ->
        [rounds] round
        [rivals] against
       *[games] game
    } { $number }: { $points }
crosstable-alt-bye = { $result } for a bye
crosstable-alt-rivals = { $result } against { $rivals }
