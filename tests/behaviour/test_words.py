"""`mute`, boosts and search agree on what the same word is."""

import pytest

from newsdb.ingest.scores import Boosts

SAME = [
    ("expedition", "Une expédition polaire"),
    ("expédition", "UNE EXPEDITION POLAIRE"),
    ("café", "The cafe\u0301 shuts"),
    ("lodz", "Trams return to Łódź"),
    ("tromso", "Snow in Tromsø"),
    ("coeur", "Au cœur du port"),
    ("diyarbak\u0131r", "DİYARBAKIR"),
    ("εκλογές", "ΕΚΛΟΓΕΣ"),
    ("елка", "Ёлка"),
    ("замки", "за\u0301мки"),
    ("שלום", "שָׁלוֹם"),
    ("احمد", "أَحْمَد"),
    *[("covid-19", f"Covid{hyphen}19 wanes") for hyphen in "\u2010\u2011\u2012\u2013\u2212\uff0d"],
    *[("o'neill", f"O{apostrophe}Neill wins") for apostrophe in "\u2019\u2018\u02bc\u00b4`\u2032"],
    ("o\u2019neill", "O'Neill wins"),
    ("ferry", "Fer\u00adry\u2122 for sale"),
    ("काम", "आज काम बंद"),
    ("หมู", "ราคาหมูแพง"),
    ("ガス", "ｶﾞｽ料金"),
    ("비트코인", "비트코인이 올랐다"),
]
OTHER = [
    ("कम", "आज काम बंद"),
    ("ปา", "ไฟป่า"),
    ("カス", "ガス料金"),
    ("かき", "かぎ"),
    ("мои", "мой дом"),
    ("\u0456", "\u0457"),
    ("=", "1 ≠ 2"),
]
PARTS = [("art", "Earth"), ("caf", "Café"), ("कम", "कमी"), ("หมู", "หมู่บ้าน")]


@pytest.mark.parametrize(("word", "title"), SAME + OTHER + PARTS)
def test_a_word_is_muted_boosted_and_found_alike(db, word, title):
    is_same = (word, title) in SAME
    db.subscribe("reader", topics=["*"], mute=[word])
    db.add("1", topics=["town"], score=1, data={"title": title})
    assert len(db.receive("reader")) == (not is_same)
    assert Boosts({word: 2})(1, title) == (3 if is_same else 1)
    assert len(db.search(word)) == ((word, title) not in OTHER)


def test_two_spellings_of_a_word_earn_one_boost():
    assert Boosts({"cafe": 2, "café": 2})(0, "Café shuts") == 2


def test_a_boosted_phrase_does_not_run_from_one_text_into_the_next():
    assert Boosts({"noon ferry": 2, "\u00ad": 1})(0, "At noon", "Ferry", "") == 0
