"""SIGKILL at random points of the script, judged by the reference models."""

import time
from itertools import islice
from random import Random

import pytest

from tests.safety.running import sizes, tell
from tests.safety.script import Cast, dump, steps
from tests.support import is_postgresql


def play_from(target, durability, first):
    with Cast.on(target, durability=durability) as cast:
        for step in islice(steps(), first, None):
            tell((step.number, time.monotonic()))
            cast.play(step)


def kill_repeatedly(start, target, durability, kills, random):
    """Returns how many of the calls that were cut off had not taken effect."""
    model, script, absent = Cast.of_models(), steps(), 0
    step = next(script)
    for _ in range(kills):
        child = start(play_from, target, durability, step.number)
        heard = [child.hear() for _ in range(random.randint(2, 12))]
        time.sleep(random.uniform(0, heard[-1][1] - heard[-2][1]))
        begun, _ = [*heard, *child.kill()][-1]
        while step.number < begun:
            model.play(step)
            step = next(script)
        with Cast.on(target) as survivor:
            survivor.move_to(step)
            model.move_to(step)
            wait_for_locks(survivor, target)
            if (found := survivor.observe()) == model.observe():
                absent += 1  # The next writer makes the call again.
            else:
                model.play(step)
                assert found == model.observe(), f"killed in {step}"
                step = next(script)
        dump(target)
    return absent


def wait_for_locks(cast, target):
    """A server may still be finishing the dead client's commit."""
    if is_postgresql(target):
        with cast.db.transaction() as connection:
            connection.exec_driver_sql(
                "LOCK TABLE newsdb.newsdb_channels, newsdb.subscriptions IN EXCLUSIVE MODE"
            )


@pytest.mark.parametrize("durability", ["full", "process"])
@pytest.mark.parametrize("size", sizes((1, 5), soak=(4, 20)))
def test_a_killed_writer_leaves_what_the_model_has_with_or_without_its_last_call(
    start, new_target, durability, size
):
    random, (databases, kills) = Random(durability), size
    absent = sum(kill_repeatedly(start, new_target(), durability, kills, random) for _ in range(databases))
    print(f"{kills * databases} kills, after {absent} of which the last call had left no trace")
