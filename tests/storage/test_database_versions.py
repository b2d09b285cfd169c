"""What differs between the versions of each database. `.ci/run` runs this on more than one of each."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from newsdb import Item, NewsDB, StorageError
from newsdb.storage.postgresql import database as postgresql


def test_the_views_write_a_time_of_any_year_to_the_millisecond(db, sql):
    first, last = datetime(1000, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, 23, 59, 59, 999_000, tzinfo=UTC)
    ms, chance = timedelta(milliseconds=1), Random(0)
    times = [first, last, datetime(1970, 1, 1, tzinfo=UTC) - ms]
    times += [first + chance.randrange((last - first) // ms) * ms for _ in range(500)]
    texts = [time.isoformat(timespec="milliseconds").replace("+00:00", "Z") for time in times]
    db.add_many(Item(text, [], time=time) for text, time in zip(texts, times, strict=True))
    assert sorted(sql("SELECT item, time FROM v_items")) == [(text, text) for text in sorted(texts)]


@pytest.mark.postgresql
@pytest.mark.parametrize("new_target", ["postgresql"], indirect=True)
def test_a_server_that_is_too_old_is_refused_with_both_versions(target, sql, monkeypatch):
    version = int(sql("SHOW server_version_num")[0][0]) // 10_000
    monkeypatch.setattr(postgresql, "OLDEST_VERSION", version + 1)
    with pytest.raises(
        StorageError, match=f"needs PostgreSQL {version + 1} or later.*version {version}"
    ) as refusal:
        NewsDB(target)
    assert refusal.type is StorageError  # Waiting would not help, so `listen` must not carry on.
