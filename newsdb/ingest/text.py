"""A file or pipe as text, with a bound on every read."""

import io
import os
import stat
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import BinaryIO

import chardet

from newsdb.checks import MAX_DATA_BYTES, MAX_TEXT_BYTES
from newsdb.ingest.problems import Problem

MIB = 2**20
MAX_FILE_BYTES = 2048 * MIB
MAX_DOCUMENT_BYTES = 32 * MIB
_BLOCK_BYTES = 2**16


def tidy(text: str) -> str:
    """One spelling for text that looks the same: composed accents, single plain spaces and no NUL."""
    if len(text) <= MAX_TEXT_BYTES:  # Composing a long run of accents takes quadratic time.
        text = unicodedata.normalize("NFC", text)
    return " ".join(text.replace("\0", " ").split())


def folded(text: str) -> str:
    return tidy(text).casefold()


class Text:
    """Decoded input that can be looked at, then read by line or whole. Every line ends in "\\n"."""

    def __init__(self, file: BinaryIO, encoding: str | None) -> None:
        self.size = file.seek(0, os.SEEK_END)
        if self.size > MAX_FILE_BYTES:
            raise Problem(f"a file may be at most {MAX_FILE_BYTES // MIB:,} MiB; split it")
        self.encoding = encoding or _encoding_of(file)
        #: How many characters `lines` has given out.
        self.consumed = 0
        self._stream = io.TextIOWrapper(file, self.encoding)

    def head(self) -> str:
        """The start: enough to hold the longest record."""
        self._rewind()
        return self._stream.read(MAX_DATA_BYTES + 1)

    def lines(self) -> Iterator[str]:
        self._rewind()
        for number, line in enumerate(iter(partial(self._stream.readline, MAX_DATA_BYTES + 1), ""), 1):
            if len(line) > MAX_DATA_BYTES:
                raise Problem("a line may be at most 1 MiB", place=f"line {number}")
            self.consumed += len(line)
            yield line

    def whole(self) -> str:
        if self.size > MAX_DOCUMENT_BYTES:
            raise Problem(
                f"a feed or JSON document may be at most {MAX_DOCUMENT_BYTES // MIB} MiB; "
                "tables and JSON Lines may be larger"
            )
        self._rewind()
        return self._stream.read()

    def _rewind(self) -> None:
        self._stream.seek(0)
        if self._stream.read(1) != "\ufeff":
            self._stream.seek(0)


@contextmanager
def opened(source: str | os.PathLike[str] | BinaryIO, encoding: str | None) -> Iterator[Text]:
    """Open a path or a stream, which is left open. Failures to read or decode become Problems."""
    try:
        with ExitStack() as stack:
            if isinstance(source, str | os.PathLike):
                file: BinaryIO = stack.enter_context(open(source, "rb"))
                if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                    file = stack.enter_context(_copy_of(file))
            else:
                file = stack.enter_context(_copy_of(source))
            text = Text(file, encoding)
            try:
                yield text
            except UnicodeError:
                raise Problem(f"is not all {text.encoding} text; name its encoding with --encoding") from None
    except OSError as error:
        raise Problem(error.strerror or error) from None


@contextmanager
def _copy_of(pipe: BinaryIO) -> Iterator[BinaryIO]:
    """A pipe can be read only once. The copy stops just past the limit, so an endless one ends too."""
    with tempfile.TemporaryFile() as copy:
        while copy.tell() <= MAX_FILE_BYTES and (block := pipe.read(MIB)):
            copy.write(block)
        yield copy


def _encoding_of(file: BinaryIO) -> str:
    # chardet reads a bounded sample, and a large file may be ASCII for longer than that.
    file.seek(0)
    sample = file.read(_BLOCK_BYTES)
    if sample.isascii():
        sample += next((b for b in iter(partial(file.read, _BLOCK_BYTES), b"") if not b.isascii()), b"")
    sample += file.read(_BLOCK_BYTES)
    # HZ and UTF-7 are spelt in ASCII, so plain text can pass for them.
    found = chardet.detect(sample, prefer_superset=True, exclude_encodings=["hz", "utf-7"])
    if found["encoding"] is None:
        raise Problem(f"is not text but {found['mime_type']}; unpack it, or save it as CSV")
    return found["encoding"]
