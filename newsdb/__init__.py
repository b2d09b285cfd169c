"""newsdb decides who gets which news item, and remembers it in one SQLite file."""

from newsdb.db import NewsDB
from newsdb.delivery import Delivery
from newsdb.engine import NewsSubscriptionEngine
from newsdb.errors import (
    BusyError,
    DisconnectedError,
    InvalidInputError,
    NewsDBError,
    NotFoundError,
    SchemaError,
    StorageError,
)
from newsdb.host_migrations import alembic_filter
from newsdb.model import Channel, Explanation, HistoryEntry, Item, Missed, State, StoredItem, Verdict
from newsdb.provider import NewsProvider
from newsdb.rules import Rule
from newsdb.status import Status
from newsdb.upkeep import copy

__version__ = "0.2.0"

__all__ = [
    "BusyError",
    "Channel",
    "Delivery",
    "DisconnectedError",
    "Explanation",
    "HistoryEntry",
    "InvalidInputError",
    "Item",
    "Missed",
    "NewsDB",
    "NewsDBError",
    "NewsProvider",
    "NewsSubscriptionEngine",
    "NotFoundError",
    "Rule",
    "SchemaError",
    "State",
    "Status",
    "StorageError",
    "StoredItem",
    "Verdict",
    "alembic_filter",
    "copy",
]
