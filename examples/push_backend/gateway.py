"""Stands in for a push service. A token that begins with `dead` is one whose app has been removed."""

from typing import Literal, NamedTuple


class Push(NamedTuple):
    token: str
    title: str
    #: A phone shows only the latest push with this key, so one that is sent twice is seen once.
    collapse_key: str


class Gateway:
    def __init__(self):
        self.sent = []

    def send(self, pushes) -> list[Literal["sent", "dead", "busy"]]:
        """Answers for each push. A real one may also be too busy for some, or raise `ConnectionError`."""
        answers = ["dead" if push.token.startswith("dead") else "sent" for push in pushes]
        self.sent += [push for push, answer in zip(pushes, answers, strict=True) if answer == "sent"]
        return answers
