"""Text that no chat service takes for a mention, a link in disguise or formatting.

Apprise passes these on to many services even as "text", and the services agree on no way to escape them: a
backslash that hides a sign in one is shown in the next. Breaking up the markup works for them all.
"""

import re
from urllib.parse import quote

_ZERO_WIDTH_SPACE = "\u200b"
# The places within markup where a character that does not show will break it.
_JOINTS = re.compile(
    r"""
      (?<=[@<])(?=\S)                    # @everyone, <@17>, <!channel>, <https://link|label>, <b>
    | (?<=\])(?=\s*[(\[:])               # [label](link), [label][reference]
    | (?<=\|)(?=\|) | (?<=\$)(?=\$)      # ||spoiler||, $$formula$$
    | (?<=\\)(?=\W)                      # an escape, whose backslash would vanish
    | (?<=&)(?=\#?\w+;)                  # &lt;
    | (?<=:)(?=[a-z_+-][\w+-]*:)         # :emoji:
    | ^(?=[-+>\#/!]|\d+[.)]\s)           # a list, quotation, heading or command
    """,
    re.VERBOSE,
)
# Emphasis and code survive anything that does not show, so their signs give way to ones that look the same.
_LOOK_ALIKES = {"*": "\u2217", "_": "\u02cd", "~": "\u223c", "`": "\u02cb"}
_EMPHASIS = re.compile(r"[*~`]|(?<![^\W_])_|_(?![^\W_])")
# Some sites do not find a profile under %40, so only an @ that could call a whole room is encoded.
_MARKUP_IN_LINK = re.compile(
    r"[<>`|\\]|(?<=\])[(\[]|@(?=\*|_\*|(?:everyone|here)\b|(?:channel|all|room)\b(?![.-]\w))", re.IGNORECASE
)


def text(line: str) -> str:
    """The line, which looks as it did. One with nothing like markup in it is unchanged."""
    return _EMPHASIS.sub(lambda sign: _LOOK_ALIKES[sign[0]], _JOINTS.sub(_ZERO_WIDTH_SPACE, line))


def link(address: str) -> str:
    """The same address, with any markup in it percent-encoded."""
    return _MARKUP_IN_LINK.sub(lambda sign: quote(sign[0]), address)
