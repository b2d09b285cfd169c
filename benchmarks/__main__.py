"""Run the benchmarks and print the results as Markdown.

The exit status is 1 if a target is missed. A quick run judges no target, but fails if it must skip a part.
"""

import argparse
import resource
import sys
import time
from dataclasses import replace
from pathlib import Path

from benchmarks import (
    chart,
    console,
    desks,
    disk,
    feeds,
    ingest,
    listeners,
    live,
    options,
    postgresql,
    publish,
    regression,
    searching,
    sending,
    signals,
    starting,
    stories,
    throughput,
    waking,
)
from benchmarks.broadcast import comparison, costs, day, digests, holding, looking, over_http, workers
from benchmarks.report import Part, UnavailableError, figure, machine
from benchmarks.specified import comparison as specified

BENCHMARKS: dict[str, Part] = {
    "broadcast": comparison.run,
    "day": day.run,
    "unsent": holding.unsent,
    "night": holding.night,
    "digests": digests.run,
    "absence": day.absence,
    "stats": looking.stats,
    "search": searching.run,
    "tastes": costs.tastes,
    "backlog": costs.backlog,
    "corrections": costs.corrections,
    "subscribing": costs.subscribing,
    "workers": workers.teams,
    "waits": workers.waits,
    "peers": throughput.method,
    "fanout": throughput.fan_out,
    "calls": throughput.calls,
    "publish": publish.run,
    "provider": specified.provider,
    "engine": specified.engine,
    "firstcalls": specified.first_calls,
    "postgresql": postgresql.beside_sqlite,
    "blocks": postgresql.blocks,
    "waking": waking.run,
    "desks": desks.run,
    "listeners": listeners.run,
    "api": over_http.run,
    "live": live.run,
    "sending": sending.run,
    "console": console.run,
    "options": options.run,
    "slowdisk": disk.run,
    "ingest": ingest.run,
    "stories": stories.run,
    "feeds": feeds.run,
    "signals": signals.run,
    "regression": regression.run,
    "starting": starting.run,
}
# Three of the peers keep a database, with its log and index, open for each of 100 subscribers.
_OPEN_FILES = 4096


def parse_arguments() -> argparse.Namespace:
    summaries = (f"  {name:12}{str(run.__doc__).splitlines()[0]}" for name, run in BENCHMARKS.items())
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog="benchmarks:\n" + "\n".join(summaries),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="the benchmarks to run (default: all)")
    parser.add_argument(
        "--quick", action="store_true", help="check that all works, at tiny sizes; judge no speed"
    )
    parser.add_argument("--chart", type=Path, metavar="PATH", help="draw the peer comparison, as SVG or PNG")
    arguments = parser.parse_args()
    arguments.names = arguments.names or list(BENCHMARKS)
    if unknown := [name for name in arguments.names if name not in BENCHMARKS]:
        parser.error(f"no benchmark is called {unknown[0]!r}: choose from {', '.join(BENCHMARKS)}")
    if arguments.chart and not {"fanout", "calls"} & set(arguments.names):
        parser.error("--chart draws the results of fanout and calls: run at least one of them")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(_OPEN_FILES, hard)), hard))
    print(machine())
    if arguments.quick:
        print("- A quick run: the sizes are too small for the figures to count")
    tables, skipped = [], []
    for name in arguments.names:
        start = time.monotonic()
        try:
            for table in BENCHMARKS[name](arguments.quick):
                tables.append(table)
                print(f"\n{replace(table, targets=()) if arguments.quick else table}", flush=True)
        except UnavailableError as reason:
            skipped.append(name)
            print(f"\nSkipped `{name}`: {reason}.", flush=True)
        print(f"({name} took {time.monotonic() - start:.0f} s)", file=sys.stderr)
    if arguments.chart:
        chart.draw(
            {title: rates for table in tables for title, rates in table.panels.items()}, arguments.chart
        )
    if arguments.quick:
        return int(bool(skipped))
    targets = [target for table in tables for target in table.targets]
    missed = [target for target in targets if not target.met]
    print(f"\n{len(targets) - len(missed)} of {len(targets)} targets met.")
    for target in missed:
        print(f"- Missed: {target.what} is {figure(target.measured)}, not {target.relation} {target.bound:g}")
    return int(bool(missed))


if __name__ == "__main__":
    raise SystemExit(main())
