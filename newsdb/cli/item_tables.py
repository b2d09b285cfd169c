"""The columns and cells with which the commands list items."""

from datetime import datetime

from newsdb import Item
from newsdb.cli.output import Column, numeric
from newsdb.cli.phrases import minute
from newsdb.ingest.titles import shortened
from newsdb.sending import link_of
from newsdb.values.phrases import figure

_LONGEST_FEED_NAME = 40


def item_columns(time: str = "Time (UTC)") -> list[Column]:
    """The feed and the link are shown only if some item has one."""
    first = [Column(time, style="dim", no_wrap=True), numeric("Score"), Column("Id", "cyan"), Column("Title")]
    return [*first, Column("Feed", optional=True), Column("Link", optional=True, beneath=True)]


def item_cells(item: Item, time: datetime | None = None, *, before_title: str = "") -> list[str]:
    title = before_title + (item.title or "")
    return [minute(time or item.time), figure(item.score), item.id, title, _feed_of(item), link_of(item)]


def _feed_of(item: Item) -> str:
    """The name of an entry's feed. A followed feed that has none goes by its source."""
    data = item.data if isinstance(item.data, dict) else {}
    if isinstance(name := data.get("feed"), str) and name:
        return shortened(name, _LONGEST_FEED_NAME)
    return (item.source or "") if "feed_key" in data else ""
