"""Titles and muted phrases in one form, so that a plain search for a part finds only whole words."""

import re
import unicodedata

# Thai, Lao, Tibetan, Myanmar, Khmer, the Japanese syllabaries, and Han.
_UNSPACED = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u3005-\u30ff\u31f0-\u31ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]"
)
_SELECTORS = range(0xFE00, 0xFE10)


class _Spacing(dict[int, str]):
    """For `str.translate`: what stands for each character."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if character.isspace() or category == "Cc":
            spaced = " "
        elif category == "Cf" or code in _SELECTORS:  # These do not show, like a soft hyphen.
            spaced = ""
        else:
            spaced = (
                character if category[0] in "LMN" and not _UNSPACED.match(character) else f" {character} "
            )
        return self.setdefault(code, spaced)


_SPACING = _Spacing(
    {ord(quote): " ' " for quote in "\u2018\u2019"} | {ord(quote): ' " ' for quote in "\u201c\u201d"}
)


def folded(text: str) -> str:
    """The text without letter case, and with one way of writing each character."""
    # Folding the Turkish capital I with a dot leaves the dot on a small i, which has one already.
    return unicodedata.normalize("NFKC", text).casefold().replace("i\u0307", "i")


def spaced(text: str) -> str:
    """Each word, folded, with one space on either side.

    A sign such as `%` is a word of its own, and so is each character of a script that is written without
    spaces.
    """
    return f" {' '.join(folded(text).translate(_SPACING).split())} "
