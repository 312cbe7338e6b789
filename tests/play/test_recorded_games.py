"""The engine plays as it did. These games show what has changed, and not which side is right."""

import pytest

from tests.play.recorded_games import SEEDS, played, recorded


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_that_is_reloaded_at_each_step_goes_as_recorded(seed):
    for rank, lines in enumerate(zip(played(seed), recorded()[seed], strict=True)):
        assert lines[0] == lines[1], recorded()[seed][max(rank - 3, 0) : rank]


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_it_goes_the_same_way_with_no_reload(seed):
    assert list(played(seed, is_reloaded=False)) == recorded()[seed]
