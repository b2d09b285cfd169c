"""The words that mean little in a title, and those that can reverse it. All but negations are English."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


FILLERS = _words(
    """a about after again against all also amid an and any are as at be because been before being between but
    by can could did do does during for from had has have he her here him his how i if in into is it its just
    me might my of on or our over say says said she should so some than that the their them then there these
    they this those through to too us very via vs was we were what when where which while who why will with
    would you your"""
)

#: These have content, but turn up in titles on any subject. A few hundred titles are too few to show that.
EVERYDAY = _words(
    """add age app art ask back bad best better big body book break bring build business buy call care case
    change check child city code come community company cost country data day design early easy end episode
    event every everything face fact family fast feature find fix food free friend full fun future game get
    give go good great group guide hand hard head health help history home hour house idea important inside
    issue job keep kid kind know large last late learn leave lesson let life like line list little live local
    long look love made make man many matter mean meet member men mind model money month more most move much
    music name need new news next night note now number off old online only open other out own part people
    place plan play point post power problem project public put question read real really reason release
    report review right run same school see service set share short show side simple small special start state
    stay step still stop story study support system take talk team tell test thing think time tip today tool
    top try turn update use user version video want watch water way web week weekly woman women word work
    world write year young"""
)

NEGATIONS = _words(
    """no not never neither nor none nobody nothing without cannot deny denies denied refuse refuses refused
    reject rejects rejected fail fails failed unlikely false
    nicht kein keine keinen nie pas ne jamais non nunca não niet geen inte ikke не нет"""
)
#: These negate from inside a run of Chinese or Japanese.
UNSPACED_NEGATIONS = ("不", "未", "没", "沒", "否", "ない", "ず", "ません")

UP = _words(
    """up rise rises rising rose risen gain gains gained jump jumps jumped climb climbs climbed surge surges
    surged soar soars soared rally rallies rallied rebound rebounds advance advances high higher highs highest
    raise raises raised hike hikes increase increases increased grow grows grew boost boosts lift lifts beat
    beats above strong stronger strengthens upgrade upgrades upgraded widens win wins won ▲ ↑"""
)
DOWN = _words(
    """down fall falls falling fell fallen drop drops dropped slip slips slipped slide slides slid sink sinks
    sank plunge plunges plunged tumble tumbles tumbled slump slumps slumped dip dips dipped decline declines
    declined retreat retreats low lower lows lowest lowers cut cuts decrease decreases decreased shrink
    shrinks shrank miss misses missed below weak weaker weakens downgrade downgrades downgraded narrows lose
    loses lost loss losses ▼ ↓"""
)

_COUNTS = "one two three four five six seven eight nine ten eleven twelve"
_RANKS = "first second third fourth fifth sixth seventh eighth ninth tenth"
#: Each spelling of a small number, and its digits.
NUMBERS = {word: str(n) for words in (_COUNTS, _RANKS) for n, word in enumerate(words.split(), 1)}

_MONTHS = "january february march april may june july august september october november december"
#: Each spelling of a month, and its full name.
MONTHS = {word: month for month in _MONTHS.split() for word in (month, month[:3])} | {"sept": "september"}
WEEKDAYS = _words("monday tuesday wednesday thursday friday saturday sunday")
