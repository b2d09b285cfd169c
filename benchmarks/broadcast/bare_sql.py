"""The job in set-based SQL, with nothing else: no retries, expiry, embargoes, zones or second worker."""

import json
import re
import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import psycopg

from benchmarks.broadcast.job import (
    BATCH,
    DAY_MS,
    LEASE_MS,
    PER_DAY,
    QUIET_HOURS,
    TOPIC,
    Push,
    Reader,
    Report,
)

_TABLES = [
    "reader (id integer PRIMARY KEY, name text UNIQUE, topic text, per_day integer, quiet_from integer,"
    " muted text, once_a_story boolean)",
    "report (id integer PRIMARY KEY, name text UNIQUE, topic text, score integer, added_at bigint,"
    " story text, title text, data text)",
    "sent (reader integer, report integer, sent_at bigint, story text, PRIMARY KEY (reader, report))",
    "lease (reader integer, report integer, ends_at bigint, PRIMARY KEY (reader, report))",
]
_CHOOSE = f"""
WITH awake AS MATERIALIZED (
    SELECT id, topic, muted, once_a_story,
        per_day - (SELECT count(*) FROM sent WHERE reader = reader.id AND sent_at > :now - {DAY_MS}) AS room
    FROM reader
    WHERE id >= :start AND id < :start + {BATCH}
        AND (quiet_from IS NULL OR mod(:hour + 24 - quiet_from, 24) >= {QUIET_HOURS})
), ranking AS (
    SELECT awake.id AS reader, report.id AS report, story, room,
        row_number() OVER (PARTITION BY awake.id ORDER BY score DESC, report.id DESC) AS rank
    FROM awake CROSS JOIN report
    WHERE room > 0 AND report.topic = awake.topic AND added_at > :now - {2 * DAY_MS}
        AND (muted IS NULL OR replace(title, ' ' || muted || ' ', '') = title)
        AND 0 = (
            SELECT count(*) FROM sent
            WHERE sent.reader = awake.id
                AND (sent.report = report.id OR once_a_story AND sent.story = report.story)
        )
)
INSERT INTO sent SELECT reader, report, :now, story FROM ranking WHERE rank <= room
RETURNING reader, report
"""
# The pairs of reader and report in a parameter, as SQLite and as PostgreSQL read them.
_PAIRS = {
    True: "SELECT value ->> 0 AS reader, value ->> 1 AS report FROM json_each(:pairs)",
    False: "SELECT CAST(value -> 0 AS integer) AS reader, CAST(value -> 1 AS integer) AS report"
    " FROM jsonb_array_elements(:pairs)",
}
_LEASE = f"""
INSERT INTO lease SELECT reader, report, :now + {LEASE_MS} FROM ({{pairs}}) AS chosen
RETURNING (SELECT name FROM reader WHERE id = lease.reader),
    (SELECT name FROM report WHERE id = lease.report), (SELECT data FROM report WHERE id = lease.report)
"""
_ACKNOWLEDGE = "DELETE FROM lease WHERE (reader, report) IN ({pairs})"


class BareSql:
    def __init__(self, target: Path | str) -> None:
        self._is_sqlite = isinstance(target, Path)
        self._connection: Any = (sqlite3.connect if self._is_sqlite else psycopg.connect)(target)
        self._readers = self._reports = 0
        if self._is_sqlite:
            settings = "PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL"
        else:
            settings = "SET jit = off", "SET enable_seqscan = off"
        for setting in settings:
            self._run(setting)
        for table in _TABLES:
            is_clustered = self._is_sqlite and "PRIMARY KEY (" in table
            self._run(f"CREATE TABLE {table}{' WITHOUT ROWID' if is_clustered else ''}")
        self._connection.commit()

    def _run(self, sql: str, **values: Any) -> Any:
        sql = sql.format(pairs=_PAIRS[self._is_sqlite])
        return self._connection.execute(sql if self._is_sqlite else re.sub(r":(\w+)", r"%(\1)s", sql), values)

    def _store(self, table: str, rows: Sequence[tuple[Any, ...]]) -> None:
        places = ", ".join("?" if self._is_sqlite else "%s" for _ in rows[0])
        self._connection.cursor().executemany(f"INSERT INTO {table} VALUES ({places})", rows)
        self._connection.commit()

    def subscribe(self, crowd: Sequence[Reader]) -> None:
        self._readers = len(crowd)
        self._store("reader", [(n, name, TOPIC, PER_DAY, *rule) for n, (name, *rule) in enumerate(crowd)])

    def send(self, report: Report) -> list[Push]:
        self._reports += 1
        now, pushes = time.time_ns() // 10**6, []
        text = report.story, f" {report.title} ", json.dumps(report.data())
        self._store("report", [(self._reports, report.id, TOPIC, report.score, now, *text)])
        for start in range(0, self._readers, BATCH):
            pairs = json.dumps(
                self._run(_CHOOSE, start=start, now=now, hour=time.gmtime().tm_hour).fetchall()
            )
            leased = self._run(_LEASE, pairs=pairs, now=now).fetchall()
            self._connection.commit()
            pushes += [Push(reader, id, json.loads(data)["title"]) for reader, id, data in leased]
            self._run(_ACKNOWLEDGE, pairs=pairs)
            self._connection.commit()
        return pushes

    def unacknowledged(self) -> int:
        return self._run("SELECT count(*) FROM lease").fetchone()[0]

    def close(self) -> None:
        self._connection.close()
