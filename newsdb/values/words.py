"""What counts as the same word, for `mute`, boosts and search.

The results of `spaced` are stored, with titles and with rules, so a change to them needs a revision that
writes those again. Stories are matched by `folded` alone.
"""

import re
import unicodedata

# Thai, Lao, Tibetan, Myanmar, Khmer, the Japanese syllabaries and Han have no spaces between words. Korean
# has none between a word and its particles.
_UNSPACED = (  # It is slow to compile, so that waits for its first use.
    "[\u0e00-\u109f\u1780-\u17ff\u3005-\u31ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\U00020000-\U000323af]"
)
# Marks that writers put in or leave out as they please. The marks of other scripts spell the word.
_OPTIONAL_MARKS = re.compile(
    "[\u0300-\u036f"  # Accents, where they have not joined a letter such as the Cyrillic short i.
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"  # Hebrew points.
    "\u0640\u064b-\u0652\u0670"  # Arabic vowel signs, and the stroke that stretches a word.
    "\ufe00-\ufe0f\U000e0100-\U000e01ef]"  # Selectors of a character's shape.
)
_LATIN_WITH_MARK = re.compile(r"LATIN SMALL LETTER (?:DOTLESS )?([A-Z])(?: WITH .*)?")
_TYPED_AS = {
    **dict.fromkeys("`\u02b9\u02bb\u02bc\u02bd\u02be\u02bf\u05f3\u2018\u2019\u201a\u201b\u2032\ua78c", "'"),
    **dict.fromkeys("\u05f4\u201c\u201d\u201e\u201f", '"'),
    **dict.fromkeys("\u02d7\u2043\u2212", "-"),  # Those that Unicode does not class as dashes.
    **dict.fromkeys("\u00e6\u01e3\u01fd", "ae"),
    "\u0153": "oe",
    **dict.fromkeys("\u0450\u0451", "\u0435"),  # Cyrillic ie, with a stress mark or two dots.
    "\u045d": "\u0438",  # Cyrillic i, with a stress mark.
    **dict.fromkeys("\u0623\u0625\u0671", "\u0627"),  # Arabic alef, with a hamza or a wasla.
}
# Stands before a mark until the space between it and its letter has been taken out.
_JOIN = "\0"


class _Plain(dict[int, str]):
    """For `str.translate`: each folded character as it is typed on a keyboard that has no accents."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category, name = unicodedata.category(character), unicodedata.name(character, "")
        if character in _TYPED_AS:
            typed = _TYPED_AS[character]
        elif category == "Pd":
            typed = "-"
        elif category == "Cf" or _OPTIONAL_MARKS.match(character):  # Cf does not show, like a soft hyphen.
            typed = ""
        elif latin := _LATIN_WITH_MARK.fullmatch(name):
            typed = latin[1].lower()
        elif name.startswith("GREEK"):
            typed = unicodedata.normalize("NFD", character)[0]
        else:
            typed = character
        return self.setdefault(code, typed)


class _Spacing(dict[int, str]):
    """For `str.translate`: each character, with spaces around it if it is a word by itself."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if character.isspace() or category == "Cc":
            spaced = " "
        elif category[0] in "LMN" and not re.match(_UNSPACED, character):
            spaced = character
        elif category[0] == "M":
            spaced = f"{_JOIN}{character} "
        else:
            spaced = f" {character} "
        return self.setdefault(code, spaced)


_PLAIN, _SPACING = _Plain(), _Spacing()


def folded(text: str) -> str:
    """The text without letter case, and with one way of writing each character."""
    # Folding the Turkish capital I with a dot leaves the dot on a small i, which has one already.
    return unicodedata.normalize("NFKC", text).casefold().replace("i\u0307", "i")


def plain(text: str) -> str:
    """The text folded, without accents, and with one hyphen and one apostrophe for all that look alike.

    Marks that make another word stay: those of Hindi, Thai and Japanese, and of the Cyrillic short i.
    """
    if text.isascii():
        return text.lower().replace("`", "'")
    # Folding would make a space of an acute accent typed for an apostrophe, and letters of a trade mark sign.
    return folded(text.replace("\u00b4", "'").replace("\u2122", " \u2122 ")).translate(_PLAIN)


def spaced(text: str) -> str:
    """Each word, made plain, with one space on either side, so that a search for a part finds whole words.

    A sign such as `%` is a word of its own. So is each character, with its marks, of a script that is
    written without spaces.
    """
    apart = plain(text).translate(_SPACING).replace(f" {_JOIN}", "").replace(_JOIN, "")
    return f" {' '.join(apart.split())} "
