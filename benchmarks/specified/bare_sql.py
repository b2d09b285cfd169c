"""The two classes as one might write them on sqlite3 alone.

They check no arguments, serve one thread, and keep only what their answers need. Each commit is synced.
"""

import sqlite3
from collections import Counter, defaultdict
from pathlib import Path


class _OnSQLite:
    _TABLES: str

    def __init__(self, target: Path | str) -> None:
        self._db = sqlite3.connect(target, isolation_level="IMMEDIATE")
        self._db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;" + self._TABLES
        )

    def close(self) -> None:
        self._db.close()


class Engine(_OnSQLite):
    _TABLES = """
        CREATE TABLE rules (subscriber TEXT PRIMARY KEY, topic TEXT, min_urgency INT) WITHOUT ROWID;
        CREATE INDEX rules_by_topic ON rules (topic, min_urgency);
        CREATE TABLE news (arrival INTEGER PRIMARY KEY, id TEXT UNIQUE, topic TEXT, urgency INT);
        CREATE TABLE queues (subscriber TEXT, arrival INT, PRIMARY KEY (subscriber, arrival)) WITHOUT ROWID;
    """

    def register_subscriber(self, subscriber: str, topic: str, min_urgency: int) -> None:
        with self._db as db:
            db.execute("REPLACE INTO rules VALUES (?, ?, ?)", (subscriber, topic, min_urgency))

    def unregister_subscriber(self, subscriber: str) -> bool:
        with self._db as db:
            db.execute("DELETE FROM queues WHERE subscriber = ?", (subscriber,))
            return db.execute("DELETE FROM rules WHERE subscriber = ?", (subscriber,)).rowcount == 1

    def publish_item(self, id: str, topic: str, urgency: int) -> list[str]:
        with self._db as db:
            stored = db.execute("INSERT OR IGNORE INTO news VALUES (NULL, ?, ?, ?)", (id, topic, urgency))
            if stored.rowcount == 0:
                return []
            queued = db.execute(
                "INSERT INTO queues SELECT subscriber, ? FROM rules"
                " WHERE topic IN ('*', ?) AND min_urgency <= ? RETURNING subscriber",
                (stored.lastrowid, topic, urgency),
            )
            return sorted(subscriber for (subscriber,) in queued)

    def ack_delivery(self, subscriber: str, id: str) -> bool:
        sql = "DELETE FROM queues WHERE subscriber = ? AND arrival = (SELECT arrival FROM news WHERE id = ?)"
        with self._db as db:
            return db.execute(sql, (subscriber, id)).rowcount == 1

    def get_pending(self, subscriber: str) -> list[str]:
        sql = "SELECT id FROM queues CROSS JOIN news USING (arrival) WHERE subscriber = ? ORDER BY arrival"
        return [id for (id,) in self._db.execute(sql, (subscriber,))]


class Provider(_OnSQLite):
    """A publish numbers the window afresh, and each subscriber with allowance reads the top of its topics.

    A subscription cannot be changed, and every item is taken to be new.
    """

    _TABLES = """
        CREATE TABLE news (id INTEGER PRIMARY KEY, time INT, interest INT);
        CREATE INDEX news_by_time ON news (time);
        CREATE TABLE news_topics (id INT, topic TEXT, PRIMARY KEY (id, topic)) WITHOUT ROWID;
        CREATE TABLE rules (subscriber INTEGER PRIMARY KEY, min_interest INT, rate INT, ready_at INT);
        CREATE TABLE rule_topics (subscriber INT, topic TEXT, PRIMARY KEY (subscriber, topic)) WITHOUT ROWID;
        CREATE TABLE sent (id INT, subscriber INT, time INT, PRIMARY KEY (id, subscriber)) WITHOUT ROWID;
        CREATE TABLE spent (subscriber INT, time INT, n INT, PRIMARY KEY (subscriber, time)) WITHOUT ROWID;
        CREATE TEMP TABLE places (place INTEGER PRIMARY KEY, id INT, interest INT);
        CREATE TEMP TABLE topic_places (
            topic TEXT, interest INT, place INT, id INT, PRIMARY KEY (topic, interest DESC, place)
        ) WITHOUT ROWID;
    """
    _NUMBER_THE_WINDOW = (
        "DELETE FROM places",
        "DELETE FROM topic_places",
        "INSERT INTO places SELECT row_number() OVER (ORDER BY interest DESC, time, id DESC), id, interest"
        " FROM news WHERE time BETWEEN :now - :max_age AND :now",
        "INSERT INTO topic_places SELECT topic, interest, place, id"
        " FROM places CROSS JOIN news_topics USING (id)",
    )
    _TOPS = " UNION ALL ".join(
        f"""SELECT DISTINCT ready.subscriber, allowance, places.place, places.id
        FROM ready CROSS JOIN rule_topics AS wanted USING (subscriber) CROSS JOIN places
        WHERE allowance {band} AND places.place IN (
            SELECT place FROM topic_places AS top
            WHERE top.topic = wanted.topic AND top.interest >= min_interest
                AND NOT EXISTS (SELECT 1 FROM sent WHERE id = top.id AND subscriber = ready.subscriber)
            ORDER BY top.interest DESC, place LIMIT {length})"""
        for band, length in (("= 1", 1), ("= 2", 2), ("> 2", ":top_rate"))
    )
    _WINNERS = f"""
        WITH ready AS MATERIALIZED (
            SELECT subscriber, min_interest, rate - (
                SELECT total(n) FROM spent WHERE subscriber = rules.subscriber AND time > :now - 1000
            ) AS allowance
            FROM rules WHERE ready_at <= :now)
        SELECT id, subscriber, :now
        FROM (SELECT *, row_number() OVER (PARTITION BY subscriber ORDER BY place) AS rank FROM ({_TOPS}))
        WHERE rank <= allowance ORDER BY id, subscriber
    """
    _REST = """
        UPDATE rules SET ready_at = (SELECT min(time) + 1000 FROM spent WHERE subscriber = ?1)
        WHERE subscriber = ?1 AND rate <= (SELECT sum(n) FROM spent WHERE subscriber = ?1)
    """
    _top_rate = 0

    def add_subscription(self, subscriber: int, min_interest: int, rate: int, topics: list[str]) -> bool:
        self._top_rate = max(self._top_rate, rate)
        with self._db as db:
            db.execute("INSERT INTO rules VALUES (?, ?, ?, 0)", (subscriber, min_interest, rate))
            db.executemany("INSERT INTO rule_topics VALUES (?, ?)", [(subscriber, each) for each in topics])
        return True

    def news_received(self, id: int, time: int, interest: int, topics: list[str]) -> bool:
        with self._db as db:
            db.execute("INSERT INTO news VALUES (?, ?, ?)", (id, time, interest))
            db.executemany("INSERT INTO news_topics VALUES (?, ?)", [(id, each) for each in topics])
        return True

    def publish(self, now: int, max_age: int) -> dict[int, list[int]]:
        values = {"now": now, "max_age": max_age, "top_rate": self._top_rate}
        with self._db as db:
            for statement in self._NUMBER_THE_WINDOW:
                db.execute(statement, values)
            winners = db.execute(self._WINNERS, values).fetchall()
            counts = Counter(subscriber for _, subscriber, _ in winners)
            db.executemany("INSERT INTO sent VALUES (?, ?, ?)", winners)
            db.executemany(
                "DELETE FROM spent WHERE subscriber = ? AND time <= ?",
                [(each, now - 1000) for each in counts],
            )
            db.executemany(
                "INSERT INTO spent VALUES (?, ?, ?)", [(each, now, n) for each, n in counts.items()]
            )
            db.executemany(self._REST, zip(counts))
        result = defaultdict(list)
        for id, subscriber, _ in winners:
            result[id].append(subscriber)
        return dict(result)
