"""What a rule would have delivered from past items. `newsdb replay` and the console's "What if" share this.

`past` gathers the items, `simulation` runs them through the engine in a throwaway database, and `scoring`
says how well the rule did. Nothing is printed, and no stored database is changed.
"""

from newsdb.replay.past import Arrival, Past, arrivals_of, from_stored
from newsdb.replay.scoring import Band, Best, bands, best_of, timeline
from newsdb.replay.simulation import Outcome, simulate

__all__ = [
    "Arrival",
    "Band",
    "Best",
    "Outcome",
    "Past",
    "arrivals_of",
    "bands",
    "best_of",
    "from_stored",
    "simulate",
    "timeline",
]
