"""Sends what is due. Any number of workers may run at once, and they share only the database."""

import logging
from contextlib import suppress
from itertools import groupby

from sqlalchemy import select

from newsdb import NotFoundError

from .backend import Phone
from .gateway import Push


def send_batch(db, engine, gateway, wait="30s"):
    """Returns how many deliveries it took. Any that it leaves unanswered come back when their lease ends."""
    batch = db.receive(n=500, lease="1min", wait=wait)
    with engine.connect() as connection:
        phones = select(Phone.id, Phone.token).where(Phone.id.in_({each.subscriber for each in batch}))
        tokens = dict(connection.execute(phones).all())
    wanted = [each for each in batch if each.subscriber in tokens]  # An account may just have been deleted.
    try:
        answers = gateway.send(
            [Push(tokens[each.subscriber], each.item.title, each.item.id) for each in wanted]
        )
    except ConnectionError as error:
        logging.warning("%d pushes will be tried again: %s", len(wanted), error)
        return len(batch)
    answered = list(zip(wanted, answers, strict=True))
    db.ack_many(delivery for delivery, answer in answered if answer == "sent")
    for delivery, answer in answered:
        if answer == "dead":
            delivery.fail("the gateway does not know this token")
            with suppress(NotFoundError):
                db.update(delivery.subscriber, paused=True)  # Until the app registers again.
    return len(batch)


def send_digests(db, engine, mail, wait="30s"):
    """The same for a mail worker. `mail` takes an address and the titles of one digest."""
    batch = db.receive(n=500, via="mail", lease="5min", wait=wait)  # No digest is split between two batches.
    in_order = sorted(batch, key=lambda each: each.subscriber)
    for subscriber, deliveries in groupby(in_order, key=lambda each: each.subscriber):
        digest, phone = list(deliveries), subscriber.removeprefix("mail:")
        with engine.connect() as connection:
            email = connection.scalar(select(Phone.email).where(Phone.id == phone))
        if email:  # The account may just have been deleted.
            mail(email, [each.item.title for each in digest])
            db.ack_many(digest)
    return len(batch)
