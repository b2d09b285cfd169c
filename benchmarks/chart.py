"""The peer comparison as a picture."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from benchmarks.peers import Floor, Newsdb
from benchmarks.report import figure

_COLOURS = {Newsdb.name: "#0b62c4", Floor.name: "#dde1e6"}
_PEER_COLOUR = "#98a2ae"
# With a fixed salt and no date, the same figures give the same file.
_STYLE = {"font.size": 10, "svg.hashsalt": "newsdb", "ytick.major.size": 0}


def draw(panels: Mapping[str, Mapping[str, float]], path: Path) -> None:
    """A bar for each peer in each panel, fastest first, on a linear scale from zero."""
    columns = min(2, len(panels))
    rows = -(-len(panels) // columns)
    with rc_context(_STYLE):
        picture = Figure(figsize=(4.8 * columns, 2.5 * rows + 0.3), layout="constrained")
        for place, (title, rates) in enumerate(panels.items(), 1):
            names = sorted(rates, key=rates.__getitem__)
            axes = picture.add_subplot(rows, columns, place)
            colours = [_COLOURS.get(name, _PEER_COLOUR) for name in names]
            bars = axes.barh(names, [rates[name] for name in names], height=0.7, color=colours)
            values = axes.bar_label(bars, [figure(rates[name]) for name in names], padding=4)
            for labels in (values, axes.get_yticklabels()):
                labels[names.index(Newsdb.name)].set_fontweight("bold")
            axes.set_title(title, loc="left", fontsize=11)
            axes.set(xticks=[], xlim=(0, 1.22 * max(rates.values())))
            axes.spines[:].set_visible(False)
        picture.supxlabel("Every commit synced. Longer is better.", fontsize=9, color="#57606a")
        picture.savefig(path, metadata={"Date": None})
