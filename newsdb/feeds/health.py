"""When and how a feed is asked, and what each answer changes in that."""

from dataclasses import replace
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Any

from newsdb.feeds import addresses
from newsdb.feeds.answers import Answer
from newsdb.repository.feeds import Row, Validators
from newsdb.values import times

_FAILURES_BEFORE_BACKING_OFF, _FAILURES_BEFORE_DOUBTING_A_MOVE = 3, 2
_FIRST_PAUSE, _LONGEST_PAUSE = timedelta(minutes=15), timedelta(hours=6)
_LONGEST_TRUST_IN_304 = timedelta(days=1)


def is_due(row: Row, now: datetime) -> bool:
    return not row.gone and (row.retry_at is None or row.retry_at <= now)


def validators_to_use(row: Row, now: datetime, *, is_named: bool) -> Validators | None:
    """Some servers answer 304 whatever has changed, so now and then the whole document is asked for."""
    known = row.validators
    if known and (is_named or abs(now - times.to_datetime(known.received_ms)) >= _LONGEST_TRUST_IN_304):
        return replace(known, etag=None, last_modified=None)
    return known


def after_success(row: Row, answer: Answer, now: datetime) -> dict[str, Any]:
    """The changes to the row. A move is believed only here, since a hotel's login page also redirects."""
    validators = answer.validators
    if validators and answer.http_status != HTTPStatus.NOT_MODIFIED:
        validators = replace(validators, received_ms=times.time_ms("now", now))
    return {
        "validators": validators,
        "moved_to": None if answer.moved_to == addresses.without_login(row.address) else answer.moved_to,
        "doubts_move": False,
        "from_page": row.from_page or answer.from_page,
        "succeeded_at": now,
        "asked_at": now,
        "http_status": answer.http_status,
        "failures": 0,
        "error": None,
        "retry_at": None,
        "gone": False,
    }


def after_failure(row: Row, answer: Answer, error: str, now: datetime) -> dict[str, Any]:
    """The changes to the row."""
    failures, is_turned_away = row.failures + 1, answer.http_status == HTTPStatus.TOO_MANY_REQUESTS
    pause = max(_backing_off(failures), host_pause(answer) or answer.retry_after or timedelta(0))
    # A feed that is turned away keeps its place in the line. Every second time it gives that up, or one that
    # is always turned away would stand before the rest of its host for ever.
    keeps_place = is_turned_away and failures % 2 == 1
    keeps_failing = answer.http_status == HTTPStatus.GONE or failures >= _FAILURES_BEFORE_DOUBTING_A_MOVE
    return {
        # The two addresses take turns at being first, since the first may use up all the time.
        "doubts_move": keeps_failing and not (row.doubts_move or is_turned_away or _is_safer_moved(row)),
        "asked_at": row.asked_at if keeps_place else now,
        "http_status": answer.http_status,
        "failures": failures,
        "error": error,
        "retry_at": now + pause if pause else None,
        "paused_at": now,
        "gone": answer.is_gone,
    }


def host_pause(answer: Answer) -> timedelta | None:
    """How long every feed of the answer's host is to be left alone."""
    return (
        (answer.retry_after or _FIRST_PAUSE) if answer.http_status == HTTPStatus.TOO_MANY_REQUESTS else None
    )


def _backing_off(failures: int) -> timedelta:
    """How long to leave a feed alone after this many failures in a row."""
    doublings = failures - _FAILURES_BEFORE_BACKING_OFF
    return timedelta(0) if doublings < 0 else min(_FIRST_PAUSE * (1 << min(doublings, 10)), _LONGEST_PAUSE)


def _is_safer_moved(row: Row) -> bool:
    """Whether going back to the followed address would take a secret from https to http."""
    is_encrypted_now = row.address.startswith("http:") and row.location.startswith("https:")
    return is_encrypted_now and addresses.shown(row.address) != row.address
