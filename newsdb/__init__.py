"""newsdb decides who gets which news item, and remembers it in one SQLite file."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.4.0.dev0"

__all__ = [
    "Address",
    "AgeLimit",
    "Bars",
    "BusyError",
    "Cause",
    "Channel",
    "Delivery",
    "DisconnectedError",
    "Explanation",
    "Failure",
    "HistoryEntry",
    "InvalidInputError",
    "Item",
    "Link",
    "LinkHolder",
    "Lookout",
    "Loss",
    "Match",
    "Missed",
    "NewsDB",
    "NewsDBError",
    "NewsProvider",
    "NewsSubscriptionEngine",
    "NotFoundError",
    "Recipient",
    "Retry",
    "Rule",
    "SchemaError",
    "State",
    "Stats",
    "Status",
    "Step",
    "StorageError",
    "StoredItem",
    "Upcoming",
    "Verdict",
    "alembic_filter",
    "backup",
    "copy",
    "migrate",
]

# The names are imported when the first is used, so that `__main__` can prepare for the imports.
if TYPE_CHECKING:
    from newsdb.api.alembic_filter import alembic_filter
    from newsdb.api.maintenance import backup, copy, migrate
    from newsdb.api.news_db import NewsDB
    from newsdb.api.news_provider import NewsProvider
    from newsdb.api.subscription_engine import NewsSubscriptionEngine
    from newsdb.errors import (
        BusyError,
        DisconnectedError,
        InvalidInputError,
        NewsDBError,
        NotFoundError,
        SchemaError,
        StorageError,
    )
    from newsdb.receiving.delivery import Delivery
    from newsdb.receiving.lookout import Lookout
    from newsdb.values.addresses import Address
    from newsdb.values.browsing import AgeLimit, Bars, Failure, Match, Recipient
    from newsdb.values.links import Link, LinkHolder
    from newsdb.values.model import (
        Cause,
        Channel,
        Explanation,
        HistoryEntry,
        Item,
        Loss,
        Missed,
        Retry,
        State,
        StoredItem,
        Upcoming,
        Verdict,
    )
    from newsdb.values.rules import Rule
    from newsdb.values.stats import Stats, Step
    from newsdb.values.status import Status
else:
    # They are tried in this order, so that the two small classes start without the rest.
    _MODULES = (
        *("errors", "api.news_provider", "api.subscription_engine"),
        *("api.alembic_filter", "api.maintenance", "api.news_db", "receiving.delivery", "receiving.lookout"),
        *(
            "values.addresses",
            "values.links",
            "values.browsing",
            "values.model",
            "values.rules",
            "values.stats",
            "values.status",
        ),
    )

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'newsdb' has no attribute {name!r}")
        for module in _MODULES:
            found = vars(import_module(f"newsdb.{module}"))
            globals().update({each: found[each] for each in __all__ if each in found})
            if name in globals():
                break
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
