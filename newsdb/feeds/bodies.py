"""Reads and unpacks an answer's body. httpx would do both without a bound."""

import asyncio
import tempfile
import zlib
from contextlib import aclosing

import httpx

from newsdb.feeds.answers import Failure
from newsdb.ingest.text import MAX_DOCUMENT_BYTES, MIB

_TOO_LARGE = f"is larger than {MAX_DOCUMENT_BYTES // MIB} MiB"
_GZIP_START, _GZIP_FORMAT = b"\x1f\x8b", 16 + zlib.MAX_WBITS
_MOST_LAYERS, _MOST_MEMBERS = 4, 100_000
# zlib copies whatever follows a member, so it is given a little at a time.
_SLICE_BYTES = 4096


async def document_of(response: httpx.Response) -> bytes:
    """Raises `Failure` if it is damaged, cut short, or too large before or after unpacking."""
    if int(response.headers.get("Content-Length", 0)) > MAX_DOCUMENT_BYTES:
        raise Failure(_TOO_LARGE)
    with tempfile.SpooledTemporaryFile(MIB) as file:  # Many bodies may be on their way at once.
        async with aclosing(response.aiter_raw()) as chunks:  # type: ignore[type-var]
            async for chunk in chunks:
                if file.tell() + len(chunk) > MAX_DOCUMENT_BYTES:
                    raise Failure(_TOO_LARGE)
                file.write(chunk)
        file.seek(0)
        body = file.read()
    declared = [name.lower() for name in response.headers.get_list("Content-Encoding", split_commas=True)]
    codings = [name.removeprefix("x-") for name in declared if name in ("gzip", "x-gzip", "deflate")]
    if not codings and not body.startswith(_GZIP_START):
        return body
    return await asyncio.to_thread(_unpacked, body, codings)  # On the loop, it would use up others' time.


def _unpacked(body: bytes, codings: list[str]) -> bytes:
    """Undo the codings, last first. gzip that is not declared is known by its first bytes."""
    for _ in range(_MOST_LAYERS + 1):
        declared = codings.pop() if codings else None
        coding = "gzip" if body.startswith(_GZIP_START) else declared
        if coding is None:
            return body
        try:
            body = _without_gzip(body) if coding == "gzip" else _without_deflate(body)
        except EOFError:
            raise Failure(f"is not the {coding} data that it claims to be: it was cut short") from None
        except zlib.error:
            raise Failure(f"is not the {coding} data that it claims to be") from None
        if len(body) > MAX_DOCUMENT_BYTES:
            raise Failure(_TOO_LARGE)
    raise Failure(f"is packed more than {_MOST_LAYERS} times over")


def _without_gzip(body: bytes) -> bytes:
    """Join its members, up to just past the limit. Unlike `gzip`, this ignores other bytes after the last."""
    document, position = bytearray(), 0
    for _ in range(_MOST_MEMBERS):
        member = zlib.decompressobj(_GZIP_FORMAT)
        while not member.eof:
            if not (piece := body[position : position + _SLICE_BYTES]):
                raise EOFError
            document += member.decompress(piece, MAX_DOCUMENT_BYTES + 1 - len(document))
            if len(document) > MAX_DOCUMENT_BYTES:
                return bytes(document)
            position += len(piece) - len(member.unused_data)
        if not body.startswith(_GZIP_START, position):
            return bytes(document)
    raise Failure(f"is packed in more than {_MOST_MEMBERS:,} pieces")


def _without_deflate(body: bytes) -> bytes:
    # RFC 9110 warns that some servers leave out zlib's header, which RFC 1950 describes.
    header = int.from_bytes(body[:2])
    has_header = header % 31 == 0 and header >> 8 & 0x0F == zlib.DEFLATED
    inflater = zlib.decompressobj(zlib.MAX_WBITS if has_header else -zlib.MAX_WBITS)
    document = inflater.decompress(body, MAX_DOCUMENT_BYTES + 1)
    if not inflater.eof and len(document) <= MAX_DOCUMENT_BYTES:
        raise EOFError
    return document
