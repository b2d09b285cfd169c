"""Asks one server for one feed, as RFC 9110 says to and within limits of time and size."""

import asyncio
import gzip
import hashlib
import io
import logging
import re
import tempfile
import zlib
from contextlib import aclosing, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

import httpx

import newsdb
from newsdb.feeds import addresses
from newsdb.feeds.rows import Row, Validators
from newsdb.ingest.text import MAX_DOCUMENT_BYTES, MIB

MOST_REDIRECTS = 10
_LONGEST_RETRY_AFTER = timedelta(days=7)
_FOR_GOOD = (301, 308)
_SENDABLE = re.compile(r"[ -~]{1,1000}")
_TOO_LARGE = f"is larger than {MAX_DOCUMENT_BYTES // MIB} MiB"
_HEADERS = {
    "User-Agent": f"newsdb/{newsdb.__version__} (feed reader)",
    "Accept": "application/atom+xml, application/rss+xml, application/feed+json, */*;q=0.5",
    "Accept-Encoding": "gzip, deflate",
}


@dataclass
class Answer:
    """What came of asking. With neither an error nor a document, the feed is unchanged."""

    http_status: int | None = None
    error: str | None = None
    retry_after: timedelta | None = None
    document: bytes | None = field(default=None, repr=False)
    content_type: str = ""
    validators: Validators | None = None
    #: The last address that was asked, and the last that only permanent redirects led to.
    sender: str = field(default="", repr=False)
    moved_to: str | None = field(default=None, repr=False)


class _Failure(Exception):
    """Why there is no document, as the end of a sentence about the feed."""


def new_client() -> httpx.AsyncClient:
    """It has no limits of its own: `ask` bounds the time, and its caller the number of requests."""
    try:
        return httpx.AsyncClient(
            headers=_HEADERS, timeout=None, limits=httpx.Limits(max_keepalive_connections=20)
        )
    except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
        # httpx's own message may show a proxy's password.
        reason = "; a SOCKS proxy needs httpx[socks]" if isinstance(error, ImportError) else ""
        raise newsdb.InvalidInputError(
            f"cannot use the environment's proxy or SSL_CERT_FILE{reason}"
        ) from None


async def ask(client: httpx.AsyncClient, row: Row, timeout_s: float) -> Answer:
    """Whatever the server does, this returns within the time."""
    answer = Answer(sender=row.location, moved_to=row.moved_to)
    _secrets_in_use.set(secrets := addresses.Secrets(row.address, row.moved_to))
    try:
        # One deadline for everything, since a server that drips never lets a single read time out.
        async with asyncio.timeout(timeout_s):
            await _follow_redirects(client, row, answer)
    except _Failure as failure:
        answer.error = str(failure)
    except TimeoutError:
        answer.error = f"did not {'finish its answer' if answer.http_status else 'answer'} in {timeout_s:g} s"
    except Exception as error:  # Odd hosts and redirects also raise errors that are not httpx's own.
        what = "cannot be reached" if isinstance(error, httpx.ConnectError) else "gave no usable answer"
        answer.error = f"{what}: {secrets.removed_from(str(error)) or type(error).__name__}"
    return answer


async def _follow_redirects(client: httpx.AsyncClient, row: Row, answer: Answer) -> None:
    """httpx could follow them, but it would read each redirect's body, however long."""
    url, home, for_good = httpx.URL(row.location), httpx.URL(row.address), True
    for _ in range(MOST_REDIRECTS + 1):
        answer.sender, answer.http_status = addresses.without_login(str(url)), None
        known = row.validators
        conditions = _conditions(known) if known and known.sender == addresses.key_of(answer.sender) else {}
        login = (home.username, home.password) if home.userinfo and _is_same_site(home, url) else None
        async with client.stream("GET", url, headers=conditions, auth=login) as response:
            answer.http_status, answer.retry_after = response.status_code, _retry_after(response.headers)
            if response.next_request is None:
                if conditions and response.status_code == httpx.codes.NOT_MODIFIED:
                    await response.aread()  # It has no body. Reading that frees the connection for reuse.
                    answer.validators = known
                else:
                    await _take_document(response, known, answer)
                return
        url = response.next_request.url
        if url.scheme not in ("http", "https"):
            raise _Failure("redirects to an address that is not http or https")
        if for_good := for_good and response.status_code in _FOR_GOOD:
            answer.moved_to = addresses.checked(addresses.without_login(str(url)))
        if answer.retry_after:
            await asyncio.sleep(answer.retry_after.total_seconds())
    raise _Failure(f"redirects more than {MOST_REDIRECTS} times")


def _conditions(known: Validators) -> dict[str, str]:
    both = {"If-None-Match": known.etag, "If-Modified-Since": known.last_modified}
    return {name: value for name, value in both.items() if value}


def _is_same_site(home: httpx.URL, other: httpx.URL) -> bool:
    """Whether a password for one may go to the other: they have one origin, but for a move to https."""
    schemes_fit = other.scheme == home.scheme or (other.scheme == "https" and home.port is None)
    return schemes_fit and (other.host, other.port) == (home.host, home.port)


async def _take_document(response: httpx.Response, known: Validators | None, answer: Answer) -> None:
    status, headers = response.status_code, response.headers
    if not response.is_success:
        raise _Failure(f"answered HTTP {status} {httpx.codes.get_reason_phrase(status)}".rstrip())
    if int(headers.get("Content-Length", 0)) > MAX_DOCUMENT_BYTES:
        raise _Failure(_TOO_LARGE)
    with tempfile.SpooledTemporaryFile(MIB) as body:  # Many bodies may be on their way at once.
        async with aclosing(response.aiter_raw()) as chunks:  # type: ignore[type-var]
            async for chunk in chunks:
                if body.tell() + len(chunk) > MAX_DOCUMENT_BYTES:
                    raise _Failure(_TOO_LARGE)
                body.write(chunk)
        body.seek(0)
        document = _unpacked(body.read(), headers.get("Content-Encoding", ""))
    digest = hashlib.blake2b(document, digest_size=16).hexdigest()
    etag, last_modified = (_SENDABLE.fullmatch(headers.get(name, "")) for name in ("ETag", "Last-Modified"))
    answer.validators = Validators(
        addresses.key_of(answer.sender),
        etag[0] if etag else None,
        last_modified[0] if last_modified else None,
        digest,
    )
    if not (known and known.digest == digest):
        answer.document, answer.content_type = document, headers.get("Content-Type", "")


def _unpacked(body: bytes, coding: str) -> bytes:
    """httpx would unpack without a bound, and a few kilobytes can hold gigabytes."""
    coding = coding.strip().lower()
    try:
        if coding in ("gzip", "x-gzip"):
            with gzip.open(io.BytesIO(body)) as packed:
                body = packed.read(MAX_DOCUMENT_BYTES + 1)
        elif coding == "deflate":
            # RFC 9110 warns that some servers leave out zlib's header, which RFC 1950 describes.
            header = int.from_bytes(body[:2])
            has_header = header % 31 == 0 and header >> 8 & 0x0F == zlib.DEFLATED
            inflater = zlib.decompressobj(zlib.MAX_WBITS if has_header else -zlib.MAX_WBITS)
            body = inflater.decompress(body, MAX_DOCUMENT_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise _Failure(f"is not the {coding} data that it claims to be") from None
    if len(body) > MAX_DOCUMENT_BYTES:
        raise _Failure(_TOO_LARGE)
    return body


def _retry_after(headers: httpx.Headers) -> timedelta | None:
    """It is seconds or a date. A date is measured from the server's own time, in case its clock is wrong."""
    value = headers.get("Retry-After", "").strip()
    if value.isascii() and value.isdecimal():
        return min(timedelta(seconds=int(value[:12])), _LONGEST_RETRY_AFTER)
    if until := _http_date(value):
        wait = until - (_http_date(headers.get("Date", "")) or datetime.now(UTC))
        return max(timedelta(0), min(wait, _LONGEST_RETRY_AFTER))
    return None


def _http_date(text: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        time = parsedate_to_datetime(text)
        return time.replace(tzinfo=time.tzinfo or UTC)
    return None


_secrets_in_use: ContextVar[addresses.Secrets] = ContextVar("secrets_in_use")


def _hide_secrets(record: logging.LogRecord) -> bool:
    """httpx logs every address that it asks. The application's own requests are left alone."""
    if (secrets := _secrets_in_use.get(None)) and isinstance(record.args, tuple):
        record.args = tuple(
            secrets.removed_from(addresses.shown(str(each))) if isinstance(each, httpx.URL) else each
            for each in record.args
        )
    return True


logging.getLogger("httpx").addFilter(_hide_secrets)
