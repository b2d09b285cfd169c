"""The engine's budgets of work, made so small that a few subscribers and items cross every one."""

from newsdb.repository import preparing
from newsdb.repository.delivery import round_robin, shares
from newsdb.repository.delivery.ranked import filling, renewing, short_list, sleeping, top

TINY = {
    preparing: {"ITEMS_PER_STEP": 20},
    filling: {"ITEMS_PER_STEP": 20},
    shares: {"ENTRIES_PER_TRANSACTION": 10, "FREE_ENTRIES": 0, "FIRST_GROUP": 1},
    round_robin: {"FEW": 3, "MOST_PASSED_OVER": 2},
    short_list: {"SPARE": 1, "WEIGHED_PER_STEP": 7},
    top: {"MOST_ENTRIES": 5, "MOST_WEIGHED_ENTRIES": 9},
    renewing: {"FIRST_DEPTH": 1},
    sleeping: {"EMBARGOES_LOOKED_AT": 1},
}


def shrink(monkeypatch):
    for module, values in TINY.items():
        for name, value in values.items():
            monkeypatch.setattr(module, name, value)
