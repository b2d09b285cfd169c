"""What the web application does. Each method is one request, and one commit with newsdb."""

import asyncio

from sqlalchemy import delete, insert, update
from sqlalchemy.ext.asyncio import async_sessionmaker
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from newsdb import Item


class Base(DeclarativeBase):
    pass


class Phone(Base):
    __tablename__ = "phones"
    id: Mapped[str] = mapped_column(primary_key=True)
    token: Mapped[str]  # Its address at the gateway.
    email: Mapped[str | None]  # Where its reader wants the digest, if anywhere.


class Article(Base):
    __tablename__ = "articles"
    id: Mapped[str] = mapped_column(primary_key=True)
    title: Mapped[str]


def rule_for(reader):
    return {
        "topics": reader["topics"],
        "limit": ["5/d", "2/h"],
        "pace": True,  # Keeps a part of the limit for the great story that may yet come.
        "quiet": f"22:00-07:00 {reader['zone']}",
        "urgent_score": 9,  # This passes the limits and the quiet hours,
        "backfill": False,  # but wakes nobody with a story from before they joined.
        "max_age": "12h",
        "max_attempts": 3,
    }


def digest_of(phone):
    """The subscriber that gets the morning digest of a phone's reader."""
    return f"mail:{phone}"


def digest_rule_for(reader):
    return {
        "topics": reader["topics"],
        "limit": "10/d",
        "digest": f"07:00 {reader['zone']}",
        "via": "mail",  # The push workers never meet it.
        "unless_sent_to": reader["id"],
        "max_age": "36h",
    }


class Backend:
    def __init__(self, engine, db):
        self.transaction, self.db = async_sessionmaker(engine).begin, db

    async def import_readers(self, readers):
        """Each reader has an `id`, a `token`, `topics` and a time `zone`."""
        rules = {reader["id"]: rule_for(reader) for reader in readers}
        async with self.transaction() as session:
            await session.execute(
                insert(Phone), [{"id": each["id"], "token": each["token"]} for each in readers]
            )
            await session.run_sync(lambda s: self.db.using(s).subscribe_many(rules))

    async def want_digest(self, reader, email):
        async with self.transaction() as session:
            await session.execute(update(Phone).where(Phone.id == reader["id"]).values(email=email))
            rule = digest_rule_for(reader)
            await session.run_sync(lambda s: self.db.using(s).subscribe(digest_of(reader["id"]), **rule))

    async def set_paused(self, phone, paused):
        """Its topics and weights are kept. What is published meanwhile is never pushed."""
        async with self.transaction() as session:
            await session.run_sync(lambda s: self.db.using(s).update(phone, paused=paused))

    async def preview(self, id, title, topic, score):
        """Whom the article would reach. This needs no transaction, and one would keep writers waiting."""
        return await asyncio.to_thread(self.db.preview, Item(id, [topic], score, data={"title": title}))

    async def publish(self, id, title, topic, score):
        async with self.transaction() as session:
            await session.execute(insert(Article).values(id=id, title=title))
            await session.run_sync(
                lambda s: self.db.using(s).add(id, [topic], score=score, data={"title": title})
            )

    async def less_of(self, phone, topic):
        async with self.transaction() as session:
            await session.run_sync(lambda s: self.db.using(s).weigh(phone, topic_weights={topic: -3}))

    async def reach(self, article):
        async with self.transaction() as session:
            return await session.run_sync(lambda s: self.db.using(s).reach(article))

    async def delete_account(self, phone):
        async with self.transaction() as session:
            await session.execute(delete(Phone).where(Phone.id == phone))
            await session.run_sync(lambda s: self.db.using(s).unsubscribe(phone))
            await session.run_sync(lambda s: self.db.using(s).unsubscribe(digest_of(phone)))
