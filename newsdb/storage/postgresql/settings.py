"""The server's settings under which newsdb's statements run."""

import math
from collections.abc import Mapping

# The busy tables swing between empty and huge faster than statistics follow. Every query is written as
# index lookups in a fixed order, and these make the planner run it as written.
PLANNER = {
    "join_collapse_limit": "1",
    "enable_seqscan": "off",
    "enable_bitmapscan": "off",
    "enable_hashjoin": "off",
    "enable_mergejoin": "off",
    "enable_material": "off",
    "enable_memoize": "off",
    "jit": "off",
    "plan_cache_mode": "force_generic_plan",
}
_LONGEST_SILENCE_S, _PROBE_EVERY_S = 600, 2


def for_every_call(timeout_s: float) -> dict[str, object]:
    return {"lock_timeout": min(max(1, round(timeout_s * 1000)), 2**31 - 1), **PLANNER}


def for_a_lost_client(patience_s: float) -> dict[str, object]:
    """These make the server's TCP give up on a client that it has not heard from for about that long."""
    idle_s = min(math.ceil(patience_s), _LONGEST_SILENCE_S)
    return {
        "tcp_keepalives_idle": idle_s,
        "tcp_keepalives_interval": _PROBE_EVERY_S,
        "tcp_user_timeout": (idle_s + 2 * _PROBE_EVERY_S) * 1000,
    }


def setting(settings: Mapping[str, object], *, local: bool = True) -> str:
    """One statement that does a SET LOCAL of each, or a SET. None stands for the default."""
    values = {name: "NULL" if value is None else f"'{value}'" for name, value in settings.items()}
    return "SELECT " + ", ".join(f"set_config('{name}', {value}, {local})" for name, value in values.items())
