"""The engine's tables of distances agree with the referee's own arithmetic."""

import pytest

from tests.play.games import tiny_book
from tests.play.ogre.referee.ground import Ground


@pytest.mark.parametrize(("columns", "rows", "high"), [(1, 2, "even"), (6, 5, "even"), (5, 6, "odd"), (99, 99, "odd")])
def test_distances_and_discs(tmp_path, columns, rows, high):
    book = tiny_book(
        tmp_path,
        f"maps: {{plain: {{name: Plain, columns: {columns}, rows: {rows}, high_columns: {high}}}}}",
        "scenarios: {empty: {name: Empty, map: plain, forces: {red: {units: {}}, blue: {units: {}}}}}",
    )
    board, ground = book.board, Ground(book.game, book.game.maps["plain"])
    for start in range(0, len(board.names), 1 + len(board.names) // 31 * 10):
        distances = [ground.distance(board.names[start], name) for name in board.names]
        assert list(board.distances[start]) == distances
        for radius in 0, 1, 3, 300:
            assert board.within(start, radius) == sum(1 << n for n, far in enumerate(distances) if far <= radius)
