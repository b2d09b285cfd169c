"""A message fits its service, and what is acknowledged has arrived whole."""

import html
import random
import re

import pytest

from newsdb import Item
from tests.sending.services import DISCORD, MATTERMOST, NTFY, PUSHOVER, TELEGRAM, WEBHOOK

ALPHABETS = ["abcdefgh", "абвгдежз", "港口渡轮恢复", "\U0001f6a2\U0001f30a", "<>&\"'*_:.-#@"]


def units(text):
    return len(text.encode("utf-16-le")) // 2


def on_discord(sent):
    return sent["content"], units(sent["content"]) <= 2000


def in_embed(sent):
    [embed] = sent["embeds"]
    return embed["description"], units(embed["title"]) <= 256 and units(embed["description"]) <= 4096


def on_ntfy(sent):
    return sent["message"], len(sent["message"].encode()) < 4096


def on_pushover(sent):
    return html.unescape(sent["message"]), len(sent["message"]) <= 1024 and len(sent["title"]) <= 250


def on_telegram(sent):
    text = html.unescape(re.sub("</?b>", "", sent["text"]))
    return text, units(text) <= 4096


#: For each address, what gives the text of a request and whether the service would take it.
SERVICES = {
    "discord": (DISCORD, on_discord),
    "discord embed": (f"{DISCORD}?format=markdown", in_embed),
    "mattermost": (MATTERMOST, lambda sent: (sent["text"], len(sent["text"]) <= 4000)),
    "ntfy": (NTFY, on_ntfy),
    "ntfy, told to cut": (f"{NTFY}?overflow=truncate", on_ntfy),
    "pushover": (PUSHOVER, on_pushover),
    "pushover html": (f"{PUSHOVER}?format=html", on_pushover),
    "telegram": (TELEGRAM, on_telegram),
}


def stories(count, seed=0):
    chance = random.Random(seed)

    def text(most_words):
        letters = chance.choice(ALPHABETS)
        return " ".join("".join(chance.choices(letters, k=6)) for _ in range(chance.randint(1, most_words)))

    for n in range(count):
        link = f"https://news.example/{'a' * chance.choice([5, 50, 500])}/{n}/end"
        data = {"title": text(chance.choice([8, 8, 200])), "summary": text(50), "feed": text(9), "url": link}
        yield Item(f"story-{n}", [], data=data)


@pytest.mark.parametrize(("url", "read"), SERVICES.values(), ids=SERVICES)
def test_every_message_fits_and_every_link_arrives_once(db, send, transport, url, read):
    items = list(stories(100))
    for batch in [*([item] for item in items[:10]), items[10:12], items[12:25], items[25:]]:
        db.add_many(batch)
        assert send(url) == []
    texts, taken = zip(*map(read, transport.sent), strict=True)
    assert all(taken)
    assert re.findall(r"https://\S+?/end", "\n".join(texts)) == [item.data["url"] for item in items]
    assert db.status("reader")[0].delivered == len(items)


def add_ferries(db, count):
    data = (
        {"title": f"Ferry {n} {'sails ' * 10}", "url": f"https://news.example/{n}/"} for n in range(count)
    )
    db.add_many(Item(str(n), [], data=each) for n, each in enumerate(data))


def test_parts_are_full_and_numbered(db, send, transport):
    add_ferries(db, 50)
    send(DISCORD)
    texts = [sent["content"] for sent in transport.sent]
    assert [text.splitlines()[0][-5:] for text in texts] == ["(1/3)", "(2/3)", "(3/3)"]
    assert min(map(len, texts[:2])) > 1880


def test_only_the_part_that_was_refused_is_sent_again(db, send, transport):
    add_ferries(db, 50)
    transport.answer = lambda: (500 if len(transport.sent) == 2 else 200, {}, b"{}")
    [complaint] = send(DISCORD)
    assert "HTTP 500" in complaint
    db.release("reader")
    assert send(DISCORD) == []
    links = [re.findall(r"https://\S+", sent["content"]) for sent in transport.sent]
    assert (len(links), links[3]) == (4, links[1])
    assert db.status("reader")[0].delivered == 50


def test_each_of_several_services_gets_the_same_parts_in_its_own_form(db, send, transport):
    add_ferries(db, 50)
    send(f"{DISCORD},{WEBHOOK}?format=html")
    assert [sent["message"][:9] for sent in transport.sent[1::2]] == ["<!DOCTYPE"] * 3


def test_a_service_that_shows_two_lines_gets_one_item_at_a_time(db, send, transport):
    add_ferries(db, 3)
    send("kodi://localhost")
    assert [sent["params"]["message"] for sent in transport.sent] == [
        f"https://news.example/{n}/" for n in range(3)
    ]


def test_a_title_that_is_cut_is_whole_in_the_body(db, send, transport):
    title = ("The harbour wall was mended. " * 15).strip()
    db.add("a", [], data={"title": title, "feed": "Harbour", "url": "https://news.example/"})
    send(PUSHOVER)
    [sent] = transport.sent
    assert sent["title"].endswith("... \u2014 Harbour")
    assert sent["message"] == f"{title} \u2014 Harbour\nhttps://news.example/"


def test_a_link_that_no_message_can_hold_is_left_out_and_the_reader_is_told(db, send, transport):
    db.add("a", [], data={"title": "Ferry resumes", "url": f"https://news.example/{'a' * 1100}"})
    send(PUSHOVER)
    assert [sent["message"] for sent in transport.sent] == ["Ferry resumes (link too long to send)"]


@pytest.mark.parametrize("letters", ALPHABETS)
@pytest.mark.parametrize("count", [1, 2])
def test_a_subject_fits_a_line_of_mail(db, send, mail, letters, count):
    title = (letters * 200)[:400]
    db.add_many(Item(str(n), [], data={"title": title, "feed": letters * 30}) for n in range(count))
    assert send(mail.url()) == []
    [taken] = mail.mails
    assert taken["Subject"].startswith(title[:20])
    assert title in taken.get_body(("plain",)).get_content()


def test_a_mail_with_no_link_has_a_subject(db, send, mail):
    db.add("a", [], data={"title": "Disk is nearly full"})
    send(mail.url())
    assert [(each["Subject"], each.get_content().strip()) for each in mail.mails] == [
        ("Disk is nearly full",) * 2
    ]


def test_a_long_digest_is_one_mail(db, send, mail):
    add_ferries(db, 200)
    send(mail.url())
    [taken] = mail.mails
    assert taken.get_body(("html",)).get_content().count("<a href") == 200


def test_entries_stay_apart_where_blank_lines_are_dropped(db, send, transport):
    db.add_many([Item("One", []), Item("Two", [])])
    send(TELEGRAM)
    assert transport.sent[0]["text"].splitlines()[1:] == ["One", "\u2014" * 3, "Two"]
