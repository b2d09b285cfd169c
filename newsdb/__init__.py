"""newsdb decides who gets which news item, and remembers it in one SQLite file."""

from newsdb.api.alembic_filter import alembic_filter
from newsdb.api.maintenance import copy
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
from newsdb.values.model import Channel, Explanation, HistoryEntry, Item, Missed, State, StoredItem, Verdict
from newsdb.values.rules import Rule
from newsdb.values.status import Status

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
