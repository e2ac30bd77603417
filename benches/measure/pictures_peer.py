"""Draws a game of chess with python-chess and CairoSVG, as the peer of the `pictures` section.

Takes the moves as arguments. Prints the processor seconds and the bytes of the mean picture.
"""

import sys
import time

import cairosvg  # type: ignore[import-untyped, import-not-found, unused-ignore]
import chess
import chess.svg

WIDTH = 1024


def draw(board: chess.Board) -> bytes:
    svg = chess.svg.board(
        board,
        size=WIDTH,
        orientation=board.turn,
        lastmove=board.peek() if board.move_stack else None,
        check=board.king(board.turn) if board.is_check() else None,
    )
    png: bytes = cairosvg.svg2png(bytestring=svg.encode())
    return png


def main() -> None:
    board = chess.Board()
    boards = [board.copy()]
    for move in sys.argv[1:]:
        board.push_san(move)
        boards.append(board.copy())
    draw(board)  # Warms it up.
    start = time.process_time()
    size = sum(len(draw(position)) for position in boards)
    print((time.process_time() - start) / len(boards), size / len(boards))


if __name__ == "__main__":
    main()
