"""Scores as people and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Mapping

from newsdb.ingest.options import DecimalMark
from newsdb.ingest.problems import Problem, shown
from newsdb.values import checks, words
from newsdb.values.model import Score


def _number(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"\d+|[1-9]\d{{0,2}}(?:[{thousands} ']\d{{3}})+"
    return re.compile(rf"[+-]?(?:(?:{whole})(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][+-]?\d+)?", re.ASCII)


_FORMS = {"point": _number(".", ","), "comma": _number(",", ".")}
_TO_PYTHON = {"point": str.maketrans("", "", ", '"), "comma": str.maketrans(",", ".", ". '")}
_PLAIN_FRACTION = re.compile(r"-?[0-9]+\.[0-9]+")
_LONGEST = 400


class ScoreReader:
    """Reads the scores of one file, which must keep to one decimal mark.

    "4,5" and "1,234.5" show their mark. "1,234" does not, and is refused unless `mark` or an earlier score
    settles it. The same goes for "1.234" if `doubt_points`; otherwise its point is a decimal point.
    """

    def __init__(self, mark: DecimalMark | None, *, doubt_points: bool = False) -> None:
        self._mark: str | None = mark
        self._doubt_points = doubt_points

    def __call__(self, value: object) -> Score:
        if not isinstance(value, str):
            return checks.score("a score", value)
        if len(value) > _LONGEST:
            raise Problem(f"{shown(value)} is too long for a number")
        if self._mark == "point" and _PLAIN_FRACTION.fullmatch(value):  # Most scores, so it goes first.
            return checks.score("a score", float(value))
        text = value if value.isascii() else unicodedata.normalize("NFKC", value).replace("\u2212", "-")
        mark = self._mark
        if mark is None or not _FORMS[mark].fullmatch(text):
            mark = self._mark_of(text)
        plain = text.translate(_TO_PYTHON[mark])
        return checks.score("a score", int(plain) if plain.lstrip("+-").isdigit() else float(plain))

    def _mark_of(self, text: str) -> str:
        fits = [mark for mark, form in _FORMS.items() if form.fullmatch(text)]
        if not fits:
            raise Problem(f"{shown(text)} is not a number; write one such as -4.5, or leave it empty")
        if "." not in text and "," not in text:
            return "point"
        if self._mark is not None:
            raise Problem(
                f"{shown(text)} does not fit the decimal {self._mark} that this file was being read with; "
                f"pass --decimal {fits[0]} if that is its mark"
            )
        if len(fits) > 1 and ("," in text or self._doubt_points):
            raise Problem(f"{shown(text)} may be a fraction or thousands; pass --decimal point or comma")
        self._mark = fits[0]
        return self._mark


class Boosts:
    """Adds each word's amount once to the score of a text that has it, as `mute` would find it."""

    def __init__(self, amounts: Mapping[str, Score]) -> None:
        forms = {words.spaced(word): amount for word, amount in amounts.items()}
        self._amounts = {form: amount for form, amount in forms.items() if form.strip()}

    def __call__(self, score: Score, *texts: str) -> Score:
        if not self._amounts:
            return score
        return checks.score("a boosted score", score + self.earned_by(*texts))

    def earned_by(self, *texts: str) -> Score:
        text = "\n".join(map(words.spaced, texts)) if self._amounts else ""
        return sum(amount for form, amount in self._amounts.items() if form in text)
