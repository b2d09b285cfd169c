"""Preparing a channel's stored items for its first rule about words and its first ranked subscription.

A channel that has neither is spared storing titles in the form that `mute` searches, and listing items by
topic. Once one is asked for, new items get it as they are added. The stored ones get it here, newest first
and a step at a time, so that other writers have their turns. The rule is stored only after the last step.
"""

from sqlalchemy import Text, select

from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow
from newsdb.repository.delivery.ranked import rankings
from newsdb.repository.items import ITEMS_PER_STEP
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import param
from newsdb.storage.tables import items
from newsdb.storage.transaction import Transaction
from newsdb.values import words


def for_words(tx: Transaction, channel: ChannelRow) -> bool:
    """Take a step if one is needed, and return whether every title is now ready."""
    if channel.words_after == channel.first_key:
        return True
    after, last = _next_step(tx, channel, channel.words_after)
    for key, title in _titles.rows(tx, after=after, last=last):
        _set_title_words.send(tx, item=key, title_words=words.spaced(title))
    _note_words.send(tx, channel=channel.id, after=after)
    return after == channel.first_key


def for_ranking(tx: Transaction, channel: ChannelRow) -> bool:
    """Take a step if one is needed, and return whether every item is now listed by topic."""
    if channel.topics_after == channel.first_key:
        return True
    after, last = _next_step(tx, channel, channel.topics_after)
    rankings.list_topics.send(tx, first=after + 1, last=last)
    _note_topics.send(tx, channel=channel.id, after=after)
    return after == channel.first_key


def _next_step(tx: Transaction, channel: ChannelRow, done_after: int | None) -> tuple[int, int]:
    """The key before the items of the next step, and the key of the last of them."""
    last = channel.last_item if done_after is None else done_after
    after = _a_step_back.value(tx, step=ITEMS_PER_STEP, after=channel.first_key, last=last)
    return after or channel.first_key, last


_in_step = items.c.id > param("after"), items.c.id <= param("last")


@Query
def _a_step_back() -> Statement:
    """The key of the item that is a step's worth before `last`, if there are so many."""
    return select(items.c.id).where(*_in_step).order_by(items.c.id.desc()).limit(1).offset(param("step"))


@Query
def _titles() -> Statement:
    """The titles of a step's items."""
    return select(items.c.id, items.c.title).where(*_in_step, items.c.title.is_not(None))


@Query
def _set_title_words() -> Statement:
    """Store one title in the form that `mute` searches."""
    return items.update().where(items.c.id == param("item")).values(title_words=param("title_words", Text))


@Query
def _note_words() -> Statement:
    """Record after which key every title is stored in that form."""
    return channels.updating().values(words_after=param("after"))


@Query
def _note_topics() -> Statement:
    """Record after which key every item is listed by topic."""
    return channels.updating().values(topics_after=param("after"))
