"""Reading and writing the rule in a subscription's row, and keeping the rules that it replaces.

A *plain* rule has only topics, a least score and, for a `NewsProvider`, a rate. A row has some forty columns
for other options, and passing them is most of a statement's cost. So each statement here has two forms, of
which one names only the columns of a plain rule.
"""

import secrets
from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import Numeric, and_, case, func, select, true

from newsdb.repository import channels, topic_index
from newsdb.repository.channels import ChannelRow
from newsdb.repository.delivery import progress
from newsdb.repository.policy import allowance, filters, sentences
from newsdb.storage import tables
from newsdb.storage.given import Given, QueryForEach, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Row, greatest, insert_from, param, params_for
from newsdb.storage.tables import subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX
from newsdb.values.rules import UNSET, WEIGHTS, StoredRule

_COLUMNS = tuple(column for column in UNSET if column != "topics")
_PLAIN_COLUMNS = "min_score", "rate", "window_ms", "ranked"
_options_of = itemgetter(*(column for column in _COLUMNS if column not in _PLAIN_COLUMNS))
_NO_OPTIONS = _options_of(UNSET)


class Stored(NamedTuple):
    """A subscription as it stands."""

    key: int
    name: str
    rule: StoredRule
    entries: topic_index.Entries


def is_plain(rule: StoredRule) -> bool:
    return bool(_options_of(rule) == _NO_OPTIONS)


def find(tx: Transaction, channel: ChannelRow, names: list[str]) -> dict[str, Stored]:
    """The subscriptions that have these names."""
    form = _WHOLE if channel.traits.has_options else _PLAIN
    if not (rows := form.select.rows(tx, list(zip(names)), channel=channel.id)):
        return {}
    found, entries = {}, topic_index.entries_of(tx, [row[0] for row in rows])
    for key, name, *values in rows:
        rule = UNSET.copy()
        rule.update(zip(form.columns, values, strict=True), topics=frozenset(entries[key]))
        if rule["weighted"]:  # The column has another use too: see `_urgency_after`.
            rule["weighted"] = any(rule[each] for each in WEIGHTS) or None
        found[name] = Stored(key, name, rule, entries[key])
    return found


def create(
    tx: Transaction, channel: ChannelRow, rules: Mapping[str, StoredRule], *, plain: bool
) -> dict[int, StoredRule]:
    """Store new subscriptions, and return their rules by key. `plain` says that all of the rules are."""
    form, by_key, rows = _PLAIN if plain else _WHOLE, {}, []
    for key, (name, rule) in enumerate(rules.items(), channel.last_subscription + 1):
        by_key[key] = rule
        rows.append(((key, name, secrets.token_hex(16)), rule))
    created_at = channel.last_publish if channel.traits.callers_clock else tx.now()
    form.write(tx, form.insert, rows, channel=channel.id, created_at=created_at, last_item=channel.last_item)
    _set_last_key.send(tx, channel=channel.id, key=channel.last_subscription + len(rules))
    return by_key


def replace(
    tx: Transaction,
    channel: ChannelRow,
    former: Mapping[int, Stored],
    rules: Mapping[int, StoredRule],
    now: int,
    *,
    plain: bool,
) -> None:
    """Call this while the former topics are in the index. `plain` says that old and new rules all are."""
    form = _PLAIN if plain else _WHOLE
    # On the caller's clock, a rule takes effect and is dated at the next publish.
    changed_at, ended_at = (None, channel.last_publish) if channel.traits.callers_clock else (now, now)
    backfill_again, binding = [], []
    for key, rule in rules.items():
        if former[key].rule["skips_earlier"] and not rule["skips_earlier"]:
            backfill_again.append((key,))
        binding.append((key, filters.must_bind(former[key].rule, rule)))
    _end_binding.send(tx, backfill_again)
    form.keep.send(tx, binding, ended_at=ended_at, changed_after_item=channel.last_item)
    rows = [((key,), rule) for key, rule in rules.items()]
    form.write(tx, form.update, rows, changed_at=changed_at, changed_after_item=channel.last_item, now=now)


class _Form:
    """The statements that name some of a rule's columns. They leave the others as they are, or unset."""

    def __init__(self, columns: tuple[str, ...]) -> None:
        self.columns = columns
        # Scores cannot travel in the rows of a `QueryForEach`, so they are ordinary parameters.
        self._scores = [name for name in columns if isinstance(subscriptions.c[name].type, Numeric)]
        self._fields = {
            name: subscriptions.c[name].type.python_type for name in columns if name not in self._scores
        }
        self._fields_of = itemgetter(*self._fields)
        self.select = for_each(name=str)(self._select)
        self.insert = for_each(subscription=int, name=str, secret=str, **self._fields)(self._insert)
        self.keep = for_each(subscription=int, binds=bool)(self._keep)
        self.update = for_each(subscription=int, **self._fields)(self._update)

    def write(
        self,
        tx: Transaction,
        statement: QueryForEach,
        rules: Sequence[tuple[Row, StoredRule]],
        **values: object,
    ) -> None:
        """Run `insert` or `update` for each rule with its first fields, once for all with the same scores."""
        groups: defaultdict[Row, list[Row]] = defaultdict(list)
        for first_fields, rule in rules:
            groups[tuple(map(rule.get, self._scores))].append(first_fields + self._fields_of(rule))
        for scores, rows in groups.items():
            values.update(zip(self._scores, scores, strict=True))
            statement.send(tx, rows, **values)

    def _rule_of(self, given: Given) -> dict[str, Expression]:
        scores = {name: param(name, Numeric).cast(Numeric) for name in self._scores}
        return {name: getattr(given, name) for name in self._fields} | scores

    def _select(self, given: Given) -> Statement:
        """The key, name and rule, but for its topics, of the subscription of each name."""
        named = (subscriptions.c.channel_id == param("channel")) & (subscriptions.c.name == given.name)
        rows = given.table.join(subscriptions, named)
        return select(*subscriptions.c["id", "name", *self.columns]).select_from(rows)

    def _insert(self, given: Given) -> Statement:
        """Create subscriptions."""
        backfills = true() if self is _PLAIN else given.skips_earlier.is_(None)
        return insert_from(
            subscriptions,
            given.table,
            id=given.subscription,
            channel_id=param("channel"),
            name=given.name,
            secret=given.secret,
            created_at=param("created_at"),
            created_after_item=param("last_item"),
            longest_window_ms=func.coalesce(given.window_ms, 0),
            **self._rule_of(given),
            **progress.at_start(
                param("last_item"), param("created_at"), ranked=given.ranked, backfills=backfills
            ),
        )

    def _keep(self, given: Given) -> Statement:
        """Copy the rules that are about to be replaced to `past_rules`."""
        row = subscriptions.c
        was_changed = row.changed_after_item.is_not(None)
        return insert_from(
            tables.past_rules,
            given.rules,
            subscription_id=row.id,
            number=row.rule_number,
            binds_to=case((given.binds, INT_MAX)),
            topics=sentences.option("topics"),
            began_at=case(
                (was_changed, func.coalesce(row.changed_at, param("ended_at"))), else_=row.created_at
            ),
            began_after_item=func.coalesce(row.changed_after_item, row.created_after_item),
            ended_at=param("ended_at"),
            ended_after_item=param("changed_after_item"),
            **{name: row[name] for name in ("channel_id", *self.columns, *allowance.URGENCY)},
        )

    def _update(self, given: Given) -> Statement:
        """Replace subscriptions' rules."""
        row, rule = subscriptions.c, self._rule_of(given)
        rule |= progress.after_plain_change(param("now")) if self is _PLAIN else _urgency_after(rule)
        changed = params_for(subscriptions, ("changed_at", "changed_after_item"))
        longest_window_ms = greatest(row.longest_window_ms, func.coalesce(given.window_ms, 0))
        each = subscriptions.update().where(row.id == given.subscription)
        return each.values(
            **rule, **changed, rule_number=row.rule_number + 1, longest_window_ms=longest_window_ms
        )


_WHOLE, _PLAIN = _Form(_COLUMNS), _Form(_PLAIN_COLUMNS)


def _urgency_after(new: Mapping[str, Expression]) -> dict[str, Expression]:
    """The columns that keep a lower `urgent_score` from the earlier items, under `backfill=False`.

    An urgent item may then score less than an ordinary one, so the subscription ranks its candidates as a
    `weighted` one does. A later change ends all that, if it comes after the earlier items have aged out.
    """
    old = subscriptions.c
    is_lower = func.coalesce(new["urgent_score"] < old.urgent_score, old.urgent_score.is_(None))
    needs_two_scores = and_(new["skips_earlier"], new["urgent_score"].is_not(None))
    is_recent = old.changed_at >= param("changed_at") - old.age_limit_ms
    has_two_scores = and_(old.urgent_after_item.is_not(None), is_recent)
    kept = case((has_two_scores, old.urgent_after_item))
    after_item = case((needs_two_scores, case((is_lower, param("changed_after_item")), else_=kept)))
    return {
        "urgent_after_item": after_item,
        "earlier_urgent_score": case((has_two_scores, old.earlier_urgent_score), else_=old.urgent_score),
        "weighted": case((after_item.is_not(None), True), else_=new["weighted"]),
    }


@for_each(subscription=int)
def _end_binding(given: Given) -> Statement:
    """Let the past rules that still bind do so no further than the rules that are about to be replaced."""
    past = tables.past_rules
    number = select(subscriptions.c.rule_number).where(subscriptions.c.id == past.c.subscription_id)
    still_binding = given.picks(past, subscription_id="subscription"), past.c.binds_to == INT_MAX
    return past.update().where(*still_binding).values(binds_to=number.scalar_subquery())


@Query
def _set_last_key() -> Statement:
    """Record the last key given to a subscription."""
    return channels.updating().values(last_subscription=param("key"))
