"""A subscription's rule, checked and in the form in which it is stored."""

from dataclasses import dataclass

from newsdb import checks, times
from newsdb.errors import InvalidInputError
from newsdb.model import Score

_DAY_MS = times.UNITS_MS["d"]


@dataclass(frozen=True)
class Terms:
    """Two rules that compare equal are the same rule."""

    topics: frozenset[str]
    min_score: Score | None = None
    rate: int | None = None
    window_ms: int | None = None
    max_age_ms: int | None = None
    max_pending: int | None = None
    urgent_score: Score | None = None
    max_attempts: int | None = None
    #: `max_age_ms` with its default. None if the subscription is instant, or if `publish` gives the age.
    age_limit_ms: int | None = None

    @property
    def ranked(self) -> bool:
        return self.rate is not None or self.max_pending is not None


def parse_rule(
    topics: object,
    min_score: object,
    limit: object,
    max_age: object,
    max_pending: object,
    urgent_score: object,
    max_attempts: object,
) -> Terms:
    """Check the arguments of `NewsDB.subscribe`."""
    rate, window_ms = (None, None) if limit is None else times.rate_limit("limit", limit)
    max_age_ms = age_limit_ms = None if max_age is None else times.duration_ms("max_age", max_age)
    if window_ms is not None:
        age_limit_ms = max_age_ms or max(_DAY_MS, 2 * window_ms)
    elif urgent_score is not None:
        raise InvalidInputError('urgent_score needs a limit to pass, such as limit="5/h"')
    elif max_pending is not None and max_age is None:
        raise InvalidInputError('max_pending without limit needs a max_age, such as max_age="6h"')
    elif max_pending is None and max_age is not None:
        raise InvalidInputError('max_age is for ranked subscriptions: add limit="5/h" or max_pending=10')
    return Terms(
        topics=frozenset(checks.topics("topics", topics)),
        min_score=None if min_score is None else checks.score("min_score", min_score),
        rate=rate,
        window_ms=window_ms,
        max_age_ms=max_age_ms,
        max_pending=None if max_pending is None else checks.integer("max_pending", max_pending, least=1),
        urgent_score=None if urgent_score is None else checks.score("urgent_score", urgent_score),
        max_attempts=None if max_attempts is None else checks.integer("max_attempts", max_attempts, least=1),
        age_limit_ms=age_limit_ms,
    )
