"""Subscribers' addresses.

While a subscription has one, its rule's `via` is `notify`, so that every query which goes by the label needs
to know nothing of addresses. The label that it was given is kept beside the address until that is cleared.
"""

from collections.abc import Mapping

from sqlalchemy import select

from newsdb.repository import channels
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import progress
from newsdb.storage.contact_tables import addresses
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import on_conflict, param, params_for, proposed
from newsdb.storage.tables import subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values import rule_warnings
from newsdb.values.addresses import LABEL
from newsdb.values.rules import StoredRule, via_key


def urls_of(tx: Transaction, scope: Scope, names: list[str]) -> dict[str, str]:
    """The address of each of these subscribers that has one."""
    if (channel := channels.find(tx, scope, any_owner=True)) is None:
        return {}
    return {name: url for name, url in _urls.rows(tx, [(name,) for name in set(names)], channel=channel.id)}


def put_labels_aside(tx: Transaction, rules: Mapping[int, StoredRule]) -> set[int]:
    """Of subscriptions that are being given other labels than `notify`, the keys of those with an address."""
    with_address = {key for (key,) in _among.rows(tx, [(key,) for key in rules])}
    labels = [(key, rules[key]["via"]) for key in sorted(with_address)]
    _set_own_label.send(tx, labels)
    if given := [via for _, via in labels if via is not None]:
        rule_warnings.warn("via", given[0], "takes effect only when the subscriber's address is cleared")
    return with_address


def labelled(rule: StoredRule, via: str | None = LABEL) -> StoredRule:
    return rule | {"via": via, "via_key": via_key(via)}


@Query
def store() -> Statement:
    """Give a subscription an address. If it had one, the label that was put aside then stays."""
    row = addresses.insert().values(params_for(addresses, ("subscription_id", "url", "own_via")))
    return on_conflict(row.inline(), url=proposed("url"))


@Query
def clear() -> Statement:
    """Drop a subscription's address, and give the label that was put aside."""
    its_own = addresses.c.subscription_id == param("subscription")
    return addresses.delete().where(its_own).returning(addresses.c.own_via)


@Query
def wake() -> Statement:
    """Make a subscription worth serving. A sender has passed it over if it had the label and no address."""
    return progress.rescheduling(progress.AT_ONCE, channels.IN_SCOPE)


@for_each(name=str)
def _urls(given: Given) -> Statement:
    """The name and address of the subscription of each name, if it has an address."""
    named = (subscriptions.c.channel_id == param("channel")) & (subscriptions.c.name == given.name)
    rows = given.table.join(subscriptions, named).join(
        addresses, addresses.c.subscription_id == subscriptions.c.id
    )
    return select(subscriptions.c.name, addresses.c.url).select_from(rows)


@for_each(subscription=int)
def _among(given: Given) -> Statement:
    """Those of the keys that have an address."""
    rows = given.table.join(addresses, addresses.c.subscription_id == given.subscription)
    return select(addresses.c.subscription_id).select_from(rows)


@for_each(subscription=int, via=str)
def _set_own_label(given: Given) -> Statement:
    """Replace the labels that are put aside."""
    return (
        addresses.update().where(addresses.c.subscription_id == given.subscription).values(own_via=given.via)
    )
