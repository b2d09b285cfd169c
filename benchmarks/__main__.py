"""Run the benchmarks and print the results as Markdown. The exit status is 1 if a target is missed."""

import argparse
import resource
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import (
    blocks,
    chart,
    crowds,
    disk,
    explaining,
    feeds,
    flat,
    history,
    ingest,
    listeners,
    live,
    opening,
    options,
    postgresql,
    publish,
    receiving,
    regression,
    retention,
    round_trips,
    starting,
    stories,
    syncs,
    tastes,
    throughput,
    waking,
    why,
    writers,
)
from benchmarks.broadcast import comparison, costs, workers
from benchmarks.report import Table, UnavailableError, machine

BENCHMARKS: dict[str, Callable[[bool], Iterator[Table]]] = {
    "broadcast": comparison.run,
    "statements": comparison.statements,
    "urgent": costs.backlog,
    "takeback": costs.corrections,
    "subscribing": costs.subscribing,
    "crowdsize": costs.tenfold,
    "turns": workers.taking_turns,
    "processes": workers.processes,
    "waits": workers.waits,
    "tastes": tastes.broadcast,
    "steady": tastes.window,
    "peers": throughput.method,
    "fanout": throughput.fan_out,
    "calls": throughput.calls,
    "syncs": syncs.run,
    "waking": waking.run,
    "publish": publish.run,
    "flat": flat.at_scale,
    "tenfold": flat.tenfold,
    "bystanders": flat.bystanders,
    "writers": writers.run,
    "window": receiving.window,
    "listen": receiving.listen,
    "backlog": receiving.backlog,
    "listeners": listeners.on_sqlite,
    "newcomers": crowds.first_receive,
    "state": crowds.stored_state,
    "corrections": crowds.corrections,
    "fairness": crowds.beside_ingest,
    "bytes": crowds.bytes_written,
    "history": history.run,
    "options": options.run,
    "regression": regression.run,
    "slowdisk": disk.slow_syncs,
    "log": disk.log_size,
    "retention": retention.run,
    "why": why.run,
    "explaining": explaining.run,
    "postgresql": postgresql.run,
    "pglisteners": listeners.on_postgresql,
    "trips": round_trips.run,
    "blocks": blocks.run,
    "opening": opening.run,
    "starting": starting.run,
    "ingest": ingest.run,
    "live": live.on_sqlite,
    "pglive": live.on_postgresql,
    "feeds": feeds.run,
    "stories": stories.run,
}
# Three of the peers keep a database, with its log and index, open for each of 100 subscribers.
_OPEN_FILES = 4096


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog="benchmarks:\n" + "\n".join(f"  {name:12}{run.__doc__}" for name, run in BENCHMARKS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="the benchmarks to run (default: all)")
    parser.add_argument("--quick", action="store_true", help="use small sizes, to see that everything works")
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
    tables = []
    for name in arguments.names:
        start = time.monotonic()
        try:
            for table in BENCHMARKS[name](arguments.quick):
                tables.append(table)
                print(f"\n{table}", flush=True)
        except UnavailableError as reason:
            print(f"\nSkipped `{name}`: {reason}.", flush=True)
        print(f"({name} took {time.monotonic() - start:.0f} s)", file=sys.stderr)
    if arguments.chart:
        chart.draw(
            {title: rates for table in tables for title, rates in table.panels.items()}, arguments.chart
        )
    targets = [target for table in tables for target in table.targets]
    missed = [target for target in targets if not target.met]
    print(f"\n{len(targets) - len(missed)} of {len(targets)} targets met.")
    for target in missed:
        print(f"- Missed: {target.what}")
    return int(bool(missed))


if __name__ == "__main__":
    raise SystemExit(main())
