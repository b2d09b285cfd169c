"""Results, and how they are printed as Markdown."""

import os
import platform
import sqlite3
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import PackageNotFoundError, version
from typing import Literal, NamedTuple

Cell = str | float | None

_PACKAGES = "newsdb sqlalchemy psycopg simplebroker litequeue persist-queue huey redis hiredis"


class UnavailableError(Exception):
    """This machine lacks something that the benchmark needs, so it is skipped."""


@dataclass(frozen=True)
class Target:
    what: str
    measured: float
    relation: Literal["at least", "at most"]
    bound: float

    @property
    def met(self) -> bool:
        return self.measured >= self.bound if self.relation == "at least" else self.measured <= self.bound


@dataclass(frozen=True)
class Table:
    title: str
    method: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    targets: Sequence[Target] = ()
    #: For the chart: a rate for each contender, by panel title.
    panels: dict[str, dict[str, float]] = field(default_factory=dict)

    def __str__(self) -> str:
        parts = [f"### {self.title}", self.method, _markdown(self.columns, self.rows)]
        if self.targets:
            rows = [
                (t.what, t.measured, f"{t.relation} {t.bound:g}", "met" if t.met else "**missed**")
                for t in self.targets
            ]
            parts.append(_markdown(("Target", "Measured", "Bound", "Result"), rows))
        return "\n\n".join(parts)


#: A benchmark. It is told whether the run is a quick one.
Part = Callable[[bool], Iterator[Table]]


class Ratio(NamedTuple):
    """The time of a job, beside that of another in the same run."""

    job: str
    seconds: float
    baseline: str
    baseline_seconds: float
    at_most: float | None


def ratios(title: str, method: str, compared: Sequence[Ratio]) -> Table:
    rows, targets = [], []
    for job, seconds, baseline, baseline_seconds, at_most in compared:
        rows.append(
            (job, seconds * 1e6, baseline, baseline_seconds * 1e6, ratio := seconds / baseline_seconds)
        )
        if at_most is not None:
            targets.append(Target(f"{title}: {job} ÷ {baseline}", ratio, "at most", at_most))
    return Table(title, method, ("Job", "µs", "Compared with", "µs", "Ratio"), rows, targets)


def figure(value: Cell) -> str:
    """A measurement to three significant digits, and a count in full."""
    if value is None:
        return "n/a"
    if isinstance(value, str):
        return value
    if isinstance(value, int):
        return f"{value:,}"
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:#.3g}"


def _markdown(columns: Sequence[str], rows: Sequence[Sequence[Cell]]) -> str:
    rules = ["---" if isinstance(cell, str) else "---:" for cell in rows[0]]
    return "\n".join(f"| {' | '.join(map(figure, row))} |" for row in (columns, rules, *rows))


def machine() -> str:
    """The hardware and the versions that the figures belong to."""
    memory_gb = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    processor = _field(["lscpu"], "Model name:") or platform.processor() or "unnamed"
    file_system = _field(["findmnt", "--output=FSTYPE", "--target", tempfile.gettempdir()], "FSTYPE\n")
    versions = [f"Python {platform.python_version()}", f"SQLite {sqlite3.sqlite_version}"]
    for package in _PACKAGES.split():
        with suppress(PackageNotFoundError):
            versions.append(f"{package} {version(package)}")
    return (
        f"- Hardware: {os.cpu_count()} cores ({processor}, {platform.machine()}), {memory_gb:.0f} GB, "
        f"{platform.system()} {platform.release()}, {file_system or 'unknown'} file system\n"
        f"- Load average at the start: {os.getloadavg()[0]:.2f}\n"
        f"- Versions: {', '.join(versions)}"
    )


def _field(command: list[str], label: str) -> str:
    """The rest of the line after `label` in a command's output, or nothing if there is no such command."""
    try:
        output = subprocess.run(command, capture_output=True, text=True).stdout
    except OSError:
        return ""
    return output.partition(label)[2].partition("\n")[0].strip(" -")
