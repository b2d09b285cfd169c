"""Asks for one feed, as RFC 9110 says to and within limits of time and size."""

import asyncio
import hashlib
import re
from contextlib import aclosing, suppress
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import httpx

import newsdb
from newsdb.feeds import addresses, bodies, logs, pages
from newsdb.feeds.answers import Answer, Failure
from newsdb.feeds.route import Route
from newsdb.repository.feeds import Row, Validators

MOST_REDIRECTS = 10
_LONGEST_RETRY_AFTER = timedelta(days=7)
_FOR_GOOD = (301, 308)
_SHORTEST_MOVE = timedelta(days=1)
_SENDABLE = re.compile(r"[ -~]{1,1000}")
_HEADERS = {
    "User-Agent": f"newsdb/{newsdb.__version__} (feed reader)",
    "Accept": "application/atom+xml, application/rss+xml, application/feed+json, */*;q=0.5",
    "Accept-Encoding": "gzip, deflate",
}


def new_client() -> httpx.AsyncClient:
    """It has no limits of its own: `ask` bounds the time, and its caller the number of requests."""
    try:
        return httpx.AsyncClient(timeout=None, limits=httpx.Limits(max_keepalive_connections=20))
    except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
        # httpx's own message may show a proxy's password.
        reason = "; a SOCKS proxy needs httpx[socks]" if isinstance(error, ImportError) else ""
        raise newsdb.InvalidInputError(
            f"cannot use the environment's proxy or SSL_CERT_FILE{reason}"
        ) from None


async def ask(client: httpx.AsyncClient, row: Row, timeout_s: float, busy_hosts: set[str]) -> Answer:
    """Whatever the server does, this returns within the time. A host that answers 429 joins `busy_hosts`."""
    # One deadline for everything, since a server that drips never lets a single read time out.
    deadline = asyncio.get_running_loop().time() + timeout_s

    async def try_from(remembered: str | None) -> Answer:
        return await _Attempt(client, row, busy_hosts).run(remembered, deadline, timeout_s)

    if not (row.moved_to and row.doubts_move):
        return await try_from(row.moved_to)
    answer = await try_from(None)
    has_time = asyncio.get_running_loop().time() < deadline
    if answer.error and has_time and row.moved_to not in (answer.sender, answer.moved_to):
        return await try_from(row.moved_to)
    return answer


class _Attempt:
    """One try at a feed, through any redirects and at most one web page."""

    def __init__(self, client: httpx.AsyncClient, row: Row, busy_hosts: set[str]) -> None:
        self._client, self._row, self._busy_hosts = client, row, busy_hosts
        self._secrets = addresses.Secrets(row.address, row.moved_to)
        self._answer = Answer()

    async def run(self, remembered: str | None, deadline: float, timeout_s: float) -> Answer:
        answer = self._answer
        logs.secrets_in_use.set(self._secrets)
        try:
            async with asyncio.timeout_at(deadline):
                await self._follow(await self._route_from(remembered))
        except Failure as failure:
            answer.error = str(failure)
        except TimeoutError:
            what = "finish its answer" if answer.http_status else "answer"
            answer.error = f"did not {what} in {timeout_s:g} s"
        except Exception as error:  # Odd hosts and redirects also raise errors that are not httpx's own.
            what = "cannot be reached" if isinstance(error, httpx.ConnectError) else "gave no usable answer"
            answer.error = f"{what}: {self._secrets.removed_from(str(error)) or type(error).__name__}"
        answer.time_left_s = deadline - asyncio.get_running_loop().time()
        # While a move is not yet in doubt, the followed address may still have the feed.
        answer.is_gone &= remembered is None or self._row.doubts_move
        return answer

    async def _route_from(self, remembered: str | None) -> Route:
        """Start at the remembered address if a redirect there would be remembered today."""
        if remembered:
            route = Route(self._row.address)
            with suppress(Failure):
                await route.step(httpx.URL(remembered), "has moved to", for_good=True)
                if route.is_lasting:
                    return route
        return Route(self._row.address)

    async def _follow(self, route: Route) -> None:
        """httpx could follow redirects, but it would go anywhere, and read each one's body, however long."""
        answer = self._answer
        for _ in range(MOST_REDIRECTS + 1):
            answer.sender, answer.moved_to = addresses.without_login(str(route.url)), route.moved_to
            answer.http_status = answer.retry_after = None
            if addresses.host_of(answer.sender) in self._busy_hosts:
                answer.is_put_off = True
                return
            response, document = await self._get(route)
            if response.next_request:
                await route.step(response.next_request.url, "redirects to", for_good=_is_for_good(response))
                if answer.retry_after:
                    await asyncio.sleep(answer.retry_after.total_seconds())
            elif document is None:
                answer.validators = self._row.validators
                return
            elif named := await self._feed_named_in(document, route.url):
                await route.step(named, "is a web page that names", for_good=True)
                answer.from_page = True
            else:
                self._take(document, response.headers)
                return
        raise Failure(f"redirects more than {MOST_REDIRECTS} times")

    async def _get(self, route: Route) -> tuple[httpx.Response, bytes | None]:
        """One request. A redirect and a 304 have no document, and any other status but 2xx is a failure."""
        answer, conditions = self._answer, self._conditions()
        # A request that the client built would carry the cookies that it has had from every feed.
        request = httpx.Request("GET", route.url, headers=_HEADERS | conditions, cookies=route.cookies)
        async with aclosing(await self._client.send(request, auth=route.login, stream=True)) as response:
            status = answer.http_status = response.status_code
            answer.retry_after = _retry_after(response.headers)
            route.cookies.extract_cookies(response)
            if response.is_success:
                return response, await bodies.document_of(response)
            if conditions and status == HTTPStatus.NOT_MODIFIED:
                await response.aread()  # It has no body. Reading that frees the connection for reuse.
            elif not response.next_request:
                if status == HTTPStatus.TOO_MANY_REQUESTS:
                    self._busy_hosts.add(addresses.host_of(answer.sender))
                answer.is_gone = status == HTTPStatus.GONE and route.is_lasting and not answer.from_page
                raise Failure(f"answered HTTP {status} {httpx.codes.get_reason_phrase(status)}".rstrip())
        return response, None

    def _conditions(self) -> dict[str, str]:
        known = self._row.validators
        if known is None or known.sender != addresses.key_of(self._answer.sender):
            return {}
        both = {"If-None-Match": known.etag, "If-Modified-Since": known.last_modified}
        return {name: value for name, value in both.items() if value}

    async def _feed_named_in(self, document: bytes, sender: httpx.URL) -> httpx.URL | None:
        """Only a followed page is believed. One that takes a feed's place may well name some other feed."""
        if not pages.may_be_page(document):
            return None
        named = await asyncio.to_thread(pages.feed_named_in, document, sender)
        was_a_feed = self._row.succeeded_at and not self._row.from_page
        if named and (was_a_feed or self._answer.from_page):
            raise Failure(f"is a web page, which names the feed {self._secrets.shown(str(named))}")
        return named

    def _take(self, document: bytes, headers: httpx.Headers) -> None:
        answer, known = self._answer, self._row.validators
        digest = hashlib.blake2b(document, digest_size=16).hexdigest()
        etag, modified = (_sendable(headers.get(name, "")) for name in ("ETag", "Last-Modified"))
        answer.validators = Validators(addresses.key_of(answer.sender), etag, modified, digest)
        if not (known and known.digest == digest):
            answer.document, answer.content_type = document, headers.get("Content-Type", "")


def _sendable(header: str) -> str | None:
    return header if _SENDABLE.fullmatch(header) else None


def _is_for_good(redirect: httpx.Response) -> bool:
    """A permanent redirect may still say that it is not to be kept, or only briefly (RFC 9111)."""
    control = redirect.headers.get("Cache-Control", "").lower()
    if redirect.status_code not in _FOR_GOOD or "no-store" in control or "no-cache" in control:
        return False
    if max_age := re.search(r'max-age="?([0-9]{1,12})', control):
        return timedelta(seconds=int(max_age[1])) > _SHORTEST_MOVE
    if "Expires" in redirect.headers:
        return (_time_until("Expires", redirect.headers) or timedelta(0)) > _SHORTEST_MOVE
    return True


def _retry_after(headers: httpx.Headers) -> timedelta | None:
    """It is seconds or a date."""
    value = headers.get("Retry-After", "").strip()
    is_seconds = value.isascii() and value.isdecimal()
    wait = timedelta(seconds=int(value[:12])) if is_seconds else _time_until("Retry-After", headers)
    return None if wait is None else max(timedelta(0), min(wait, _LONGEST_RETRY_AFTER))


def _time_until(name: str, headers: httpx.Headers) -> timedelta | None:
    """A header's date is measured from the server's own time, in case its clock is wrong."""
    until = _http_date(headers.get(name, ""))
    return until - (_http_date(headers.get("Date", "")) or datetime.now(UTC)) if until else None


def _http_date(text: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        time = parsedate_to_datetime(text)
        return time.replace(tzinfo=time.tzinfo or UTC)
    return None
