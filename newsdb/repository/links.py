"""The secrets that sign readers' links. A subscription has none until its link is first asked for."""

import secrets

from sqlalchemy import Text, select

from newsdb.repository import channels, subscriptions
from newsdb.repository.channels import Scope
from newsdb.storage import tables
from newsdb.storage.contact_tables import links
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import on_conflict, param, params_for, proposed
from newsdb.storage.transaction import Transaction
from newsdb.values.links import Link, LinkHolder, claimed_key, kind_of, signed


def find(tx: Transaction, scope: Scope, name: str) -> Link | None:
    _, key = subscriptions.require(tx, scope, name)
    found = _signer.rows(tx, subscription=key, channel_name=scope.name)
    return signed(key, found[0][1]) if found else None


def make(tx: Transaction, scope: Scope, name: str, *, renew: bool) -> Link:
    """The channel's lock keeps others from making a link too, or removing the subscription meanwhile."""
    channels.find(tx, scope, lock=True)
    if not renew and (link := find(tx, scope, name)):
        return link
    (_, key), secret = subscriptions.require(tx, scope, name), secrets.token_hex(32)
    _store.send(tx, subscription_id=key, secret=secret)
    return signed(key, secret)


def holder_of(tx: Transaction, scope: Scope, token: str) -> LinkHolder | None:
    if (key := claimed_key(token)) is not None:
        for name, secret in _signer.rows(tx, subscription=key, channel_name=scope.name):
            if kind := kind_of(token, signed(key, secret)):
                return LinkHolder(name, kind)
    return None


@Query
def _signer() -> Statement:
    """The name and secret of a subscription, if it is of this channel and has a link."""
    subscription, channel = tables.subscriptions, tables.channels
    rows = links.join(subscription, subscription.c.id == links.c.subscription_id).join(
        channel, channel.c.id == subscription.c.channel_id
    )
    return (
        select(subscription.c.name, links.c.secret)
        .select_from(rows)
        .where(
            links.c.subscription_id == param("subscription"), channel.c.name == param("channel_name", Text)
        )
    )


@Query
def _store() -> Statement:
    """Give a subscription a secret, in place of any that it had."""
    row = links.insert().values(params_for(links, ("subscription_id", "secret")))
    return on_conflict(row.inline(), secret=proposed("secret"))
