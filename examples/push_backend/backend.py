"""What the web application does. Each method is one request, and one commit with newsdb."""

from sqlalchemy import delete, insert
from sqlalchemy.ext.asyncio import async_sessionmaker
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    pass


class Phone(Base):
    __tablename__ = "phones"
    id: Mapped[str] = mapped_column(primary_key=True)
    token: Mapped[str]  # Its address at the gateway.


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
