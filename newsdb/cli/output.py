"""Everything that is printed. No item's text can act as a control code or as markup.

Rich is imported where it is used, so that a command which draws nothing does not wait for it to load.
"""

import errno
import io
import json
import os
import re
import stat
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from datetime import datetime, timedelta
from itertools import chain, groupby, zip_longest
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from rich.progress import Progress

# C0 and C1 controls, line separators, the marks that reorder text, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# In a URL, in its query, or in what is left of one that a message has shortened with "...".
_PASSWORD = re.compile(
    r"(://[^:/\s]*:).*(?=@)|(password\s*=).*|((?:postgres\S{0,5}|'\w+ ?=[^']{0,12})\.\.\.)[^']*",
    re.IGNORECASE | re.DOTALL,
)
_LONGEST_CELL = 2000
_UNBOUNDED_WIDTH = 100_000


def printable(text: str) -> str:
    """The text on one line, with each control character spelled out."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\r\n" else ascii(found[0])[1:-1], text)


@contextmanager
def whole_writes() -> Iterator[None]:
    """Put a buffer on standard output if it has none, as under `PYTHONUNBUFFERED`.

    Without one, Python drops the rest of a write that the system took only a part of, and reports success.
    """
    if not isinstance(getattr(sys.stdout, "buffer", None), io.FileIO):
        yield
        return
    descriptor, encoding, errors = sys.stdout.fileno(), sys.stdout.encoding, sys.stdout.errors
    with (
        open(descriptor, "w", encoding=encoding, errors=errors, closefd=False) as buffered,
        redirect_stdout(buffered),
    ):
        yield


def write(text: str) -> None:
    """Write to standard output and flush, or raise OSError."""
    if sys.stdout is None:
        raise OSError(errno.EBADF, "standard output is closed")
    encoding = sys.stdout.encoding
    try:
        sys.stdout.write(text.encode(encoding, "backslashreplace").decode(encoding))
        sys.stdout.flush()
    except OSError:
        # Python would flush what is left at exit: a second error, or a late copy of what stays pending.
        with suppress(OSError):
            sys.stdout.close()
        raise


def sync() -> None:
    """If standard output is a file, make it as durable as the acknowledgement that comes next."""
    try:
        descriptor = sys.stdout.fileno()
    except (AttributeError, ValueError):
        return
    if stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.fsync(descriptor)


def is_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


def say(line: str = "") -> None:
    write(printable(line) + "\n")


def note(line: str) -> None:
    """A line on standard error. Errors can echo any argument, so a URL's password is hidden here."""
    if sys.stderr is not None:
        print(printable(_PASSWORD.sub(r"\1\2\3***", line)), file=sys.stderr)


def complain(message: str) -> None:
    note(f"newsdb: {message}")


def to_json(value: object) -> str:
    """One line of ASCII, so it is safe in any locale and on any terminal. Durations are in seconds."""

    def plain(other: datetime | timedelta) -> str | float:
        if isinstance(other, timedelta):
            return other.total_seconds()
        return other.isoformat(timespec="milliseconds").replace("+00:00", "Z")

    return json.dumps(value, default=plain) + "\n"


def emit(values: Iterable[object]) -> None:
    for value in values:
        write(to_json(value))


def report(as_json: bool, value: object, *lines: str) -> None:
    """One result, for a program or for a person."""
    write(to_json(value) if as_json else "".join(printable(line) + "\n" for line in lines))


class Column(NamedTuple):
    """A column of a table. By default it takes more lines rather than cut short an id that will be copied."""

    header: str
    style: str = ""
    no_wrap: bool = False
    justify: Literal["left", "right"] = "left"
    #: It is left out if all its cells are empty.
    optional: bool = False
    #: Where the width is limited, its cell goes on a line beneath the row. So a link stays in one piece.
    beneath: bool = False


def numeric(header: str) -> Column:
    return Column(header, no_wrap=True, justify="right")


def table(
    columns: Sequence[Column],
    rows: Iterable[Sequence[object]],
    *,
    header: bool = True,
    most_width: int | None = None,
) -> None:
    """Fitted to a terminal and to `most_width`. With neither, each row is one line, for grep."""
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console(width=None if is_terminal() else _UNBOUNDED_WIDTH)
    console.width = min(console.width, most_width or console.width)
    cells = [["" if cell is None else printable(str(cell)[:_LONGEST_CELL]) for cell in row] for row in rows]
    shown = [n for n, column in enumerate(columns) if not column.optional or any(row[n] for row in cells)]
    beneath = [n for n in shown if columns[n].beneath and console.width < _UNBOUNDED_WIDTH]
    beside = [n for n in shown if n not in beneath]
    grid = Table(box=SIMPLE_HEAD, show_header=header, show_edge=False, pad_edge=False, collapse_padding=True)
    for column in (columns[n] for n in beside):
        overflow: Literal["ellipsis", "fold"] = "ellipsis" if column.no_wrap else "fold"
        grid.add_column(
            column.header,
            style=column.style,
            no_wrap=column.no_wrap,
            justify=column.justify,
            overflow=overflow,
        )
    for row in cells:
        # A section ends in a blank line, which marks the place for what goes beneath its row.
        # So no run of spaces may make a blank line inside a row.
        texts = (" ".join(row[n].split()) if beneath else row[n] for n in beside)
        grid.add_row(*map(Text, texts), end_section=bool(beneath))
    with console.capture() as rendered:
        console.print(grid)
    lines = [line.rstrip() for line in rendered.get().splitlines()]
    if beneath:
        lines = _with_lines_beneath(lines, [[row[n] for n in beneath] for row in cells], console.width)
    write("".join(f"{line}\n" for line in lines))


def _with_lines_beneath(lines: list[str], texts: list[list[str]], width: int) -> list[str]:
    """The lines of a table, with each row's texts in place of the blank line that follows it."""
    wrap = textwrap.TextWrapper(width, "  ", "  ", break_long_words=False, break_on_hyphens=False).wrap
    sections = (list(section) for has_text, section in groupby(lines, bool) if has_text)
    return [
        line
        for section, own_texts in zip_longest(sections, texts, fillvalue=list[str]())
        for line in chain(section, *map(wrap, own_texts))
    ]


def progress_bar() -> "Progress":
    """Shown on standard error if that is a terminal, and gone when it is done."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    hidden = sys.stderr is None or not sys.stderr.isatty()
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True, quiet=hidden),  # Before 14.3, even a disabled bar prints a blank line.
        disable=hidden,
        transient=True,
        redirect_stdout=False,
    )
