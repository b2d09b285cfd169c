"""The server's settings under which newsdb's statements run."""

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


def for_every_call(timeout_s: float) -> dict[str, object]:
    return {"lock_timeout": min(max(1, round(timeout_s * 1000)), 2**31 - 1), **PLANNER}


def setting(settings: Mapping[str, object]) -> str:
    """One statement that does a SET LOCAL of each. None stands for the default."""
    values = {name: "NULL" if value is None else f"'{value}'" for name, value in settings.items()}
    return "SELECT " + ", ".join(f"set_config('{name}', {value}, true)" for name, value in values.items())
