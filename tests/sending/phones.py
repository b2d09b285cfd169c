"""Addresses on the loopback server, and what has reached them."""

import json
from collections import Counter


def give_address(db, server, name, page=None, **rule):
    """Subscribe a name, with an address at that path. It takes everything, unless `page` answers."""
    db.subscribe(name, ["*"], **rule)
    url = server.handle_with(f"/{name}", page or (lambda handler: handler.reply(200)))
    db.set_address(name, url.replace("http", "json") + "?rto=60&+X-Key=hush-hush")


def titles(server, name):
    """Of the messages that an address has been offered, in order."""
    return [json.loads(each.body)["title"] for each in list(server.requests) if each.path == f"/{name}"]


def messages(server):
    """How often each address has been offered each title."""
    return Counter((each.path[1:], json.loads(each.body)["title"]) for each in list(server.requests))


def add_stories(db, *names, score=0):
    for name in names:
        db.add(name, ["news"], score=score, data={"title": name, "url": f"https://pebble.example/{name}"})
