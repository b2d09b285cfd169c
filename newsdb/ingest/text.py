"""A file or pipe as text, with a bound on every read."""

import io
import json
import os
import re
import stat
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import BinaryIO

from w3lib.encoding import html_body_declared_encoding, html_encoding, http_content_type_encoding

from newsdb.ingest import preambles
from newsdb.ingest.problems import Problem, shown
from newsdb.values.checks import MAX_DATA_BYTES, MAX_TEXT_BYTES

MIB = 2**20
MAX_FILE_BYTES = 2048 * MIB
MAX_DOCUMENT_BYTES = 32 * MIB
LINE_TOO_LONG = "a line may be at most 1 MiB"
_META_TAG = re.compile(rb"<meta", re.IGNORECASE)
_NEVER_IN_LINK = re.compile(r"[\0\t\r\n]")
_BINARY_START = re.compile(r"[^\n]{0,15}[\0-\x08]")


def tidy(text: str) -> str:
    """One spelling for text that looks the same: composed accents, single plain spaces and no NUL."""
    if len(text) <= MAX_TEXT_BYTES:  # Composing a long run of accents takes quadratic time.
        text = unicodedata.normalize("NFC", text)
    return " ".join(text.replace("\0", " ").split())


def tidy_link(link: str) -> str:
    """A link less its line breaks and outer spaces. Any other space is a part of some file's name."""
    return "".join(map(str.strip, _NEVER_IN_LINK.split(link)))


class Text:
    """Decoded input that can be looked at, then read by line or whole. Every line ends in "\\n".

    Bytes that do not fit the encoding become U+FFFD, with a note. If the user named the encoding, they
    refuse any file but an XML feed, which is not the user's to mend.
    """

    def __init__(self, file: BinaryIO, encoding: str | None, content_type: str | None = None) -> None:
        self.size = file.seek(0, os.SEEK_END)
        if self.size > MAX_FILE_BYTES:
            raise Problem(f"a file may be at most {MAX_FILE_BYTES // MIB:,} MiB; split it")
        #: What the user should know about a file that was read all the same: the first remark of each kind.
        self.notes: dict[str, str] = {}
        #: How many characters `lines` has given out.
        self.consumed = 0
        evidence = _evidence(file)
        self.encoding = encoding or self._encoding_of(evidence, content_type)
        errors = "strict" if encoding and not evidence.lstrip().startswith(b"<") else "replace"
        self._stream = io.TextIOWrapper(file, self.encoding, errors)

    def _encoding_of(self, evidence: bytes, content_type: str | None) -> str:
        if unicode := _unicode_form(evidence):
            return unicode
        # A browser obeys a <meta charset> anywhere, but here one can only be part of an article.
        evidence = _META_TAG.sub(b"", evidence.lstrip())
        if not evidence.startswith(b"<"):  # A browser also looks for a declaration only at the start.
            head = evidence[: preambles.LONGEST].decode("latin-1")
            evidence = evidence[preambles.before_xml(head, is_served=content_type is not None) :]
        declared, served = html_body_declared_encoding(evidence), http_content_type_encoding(content_type)
        # A server's charset outranks the document's, unless it is one that servers put on everything.
        if served == "utf-8" or (served == "cp1252" and declared not in (None, "utf-8")):
            content_type = served = None
        encoding = html_encoding(content_type, evidence)
        if encoding != "utf-8" and not (declared or served):
            word = _word_with(r"[^\0-\x7f]", evidence.decode(encoding, "replace"))
            self.notes["encoding"] = f"guessed {encoding}, which gives {word}; if wrong, pass --encoding"
        return encoding

    def head(self) -> str:
        """The start: enough to hold the longest record."""
        self._rewind()
        head = self._stream.read(MAX_DATA_BYTES + 1)
        if _BINARY_START.match(head):
            raise Problem("is not text; unpack it, or save it as CSV")
        return head

    def lines(self) -> Iterator[str]:
        self._rewind()
        for number, line in enumerate(iter(partial(self._stream.readline, MAX_DATA_BYTES + 1), ""), 1):
            if len(line) > MAX_DATA_BYTES:
                raise Problem(LINE_TOO_LONG, place=f"line {number}")
            self.consumed += len(line)
            if "\ufffd" in line:
                self._note_damage(line)
            yield line

    def whole(self) -> str:
        if self.size > MAX_DOCUMENT_BYTES:
            raise Problem(
                f"a feed or JSON document may be at most {MAX_DOCUMENT_BYTES // MIB} MiB; "
                "tables and JSON Lines may be larger"
            )
        self._rewind()
        if "\ufffd" in (document := self._stream.read()):
            self._note_damage(document)
        return document

    def misread(self) -> str:
        """The whole file as Windows-1252, which is what text that fails as UTF-8 is most often taken for."""
        self._stream.buffer.seek(0)
        return self._stream.buffer.read().decode("cp1252", "replace")

    def _note_damage(self, text: str) -> None:
        if "encoding" not in self.notes:
            word = _word_with("\ufffd", text)
            self.notes["encoding"] = f"{word} is damaged; if the file is not {self.encoding}, pass --encoding"

    def _rewind(self) -> None:
        self._stream.seek(0)
        if self._stream.read(1) != "\ufeff":
            self._stream.seek(0)


@contextmanager
def opened(
    source: str | os.PathLike[str] | BinaryIO, encoding: str | None, content_type: str | None = None
) -> Iterator[Text]:
    """Open a path or a stream, which is left open. Whatever is wrong with it raises `BadFileError`."""
    try:
        with ExitStack() as stack:
            file = (
                stack.enter_context(open(source, "rb")) if isinstance(source, str | os.PathLike) else source
            )
            if file is source or not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                file = stack.enter_context(_copy_of(file))
            text = Text(file, encoding, content_type)
            try:
                yield text
            except UnicodeError:
                raise Problem(f"is not all {text.encoding} text; name its encoding with --encoding") from None
    except OSError as error:
        raise Problem(error.strerror or error).in_file(name_of(source)) from None
    except Problem as problem:
        raise problem.in_file(name_of(source)) from None


def name_of(source: str | os.PathLike[str] | BinaryIO) -> str:
    return os.fspath(source) if isinstance(source, str | os.PathLike) else "standard input"


@contextmanager
def _copy_of(pipe: BinaryIO) -> Iterator[BinaryIO]:
    """A pipe can be read only once. The copy stops just past the limit, so an endless one ends too."""
    with tempfile.TemporaryFile() as copy:
        while copy.tell() <= MAX_FILE_BYTES and (block := pipe.read(MIB)):
            copy.write(block)
        yield copy


def _evidence(file: BinaryIO) -> bytes:
    """The first MiB and the next that is not ASCII, since a table may be too large to decode at once."""
    file.seek(0)
    blocks = iter(lambda: file.read(MIB) + file.readline(MIB), b"")
    return next(blocks, b"") + next((block for block in blocks if not block.isascii()), b"")


def _unicode_form(evidence: bytes) -> str | None:
    """Unicode where a browser would miss it: UTF-32, and UTF-8 that is mislabelled or has a stray byte."""
    if (form := json.detect_encoding(evidence)) != "utf-8":
        return form
    text = evidence.decode("utf-8", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return "utf-8" if beyond_ascii > 10 * text.count("\ufffd") else None


def _word_with(character: str, text: str) -> str:
    """The first word that has such a character, quoted."""
    found = re.search(character, text)
    start = found.start() if found else 0
    word = re.search(rf"\w*{character}(?:\w|{character})*", text[max(0, start - 20) : start + 20])
    return shown(word[0] if word else "")
