"""Values as words for people, in the command and the console alike."""

from newsdb.values.rules import Rule


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def figure(score: float) -> str:
    """A score without the noise of float arithmetic."""
    return str(score) if isinstance(score, int) else f"{score:.10g}"


def limits_of(rule: Rule) -> list[str]:
    """A rule gives one limit as text, and several as a list."""
    return [rule["limit"]] if isinstance(rule["limit"], str) else list(rule["limit"] or [])
