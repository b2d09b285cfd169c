"""Reading the console's pages, and filling in their forms as a browser would, over plain HTTP."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

_VOID = {"meta", "link", "input", "img"}


@dataclass
class Element:
    tag: str
    attributes: dict
    children: list = field(default_factory=list)

    def all(self, tag=None, **attributes):
        for child in self.children:
            if isinstance(child, Element):
                if tag in (None, child.tag) and attributes.items() <= child.attributes.items():
                    yield child
                yield from child.all(tag, **attributes)

    @property
    def raw_text(self):
        return "".join(child if isinstance(child, str) else child.raw_text for child in self.children)

    @property
    def text(self):
        return " ".join(self.raw_text.split())


class _Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open = [Element("", {})]
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.open[-1].children.append(element := Element(tag, dict(attributes)))
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, data):
        self.open[-1].children.append(data)


def values_of(form):
    """What a browser would send of a form that nobody has touched."""
    values = {}
    for each in form.all():
        name, kind = each.attributes.get("name"), each.attributes.get("type")
        if each.tag == "textarea":
            values[name] = re.sub(r"\r\n?|\n", "\r\n", each.raw_text.removeprefix("\n"))
        elif kind == "checkbox":
            values |= {name: "on"} if "checked" in each.attributes else {}
        elif each.tag == "input" and name and kind != "file":
            value = each.attributes.get("value", "")
            values[name] = value if kind == "hidden" else re.sub("[\r\n]", "", value)
    return values


class Page:
    def __init__(self, client, response):
        self.client, self.response, self.status = client, response, response.status_code
        assert response.headers["content-type"].startswith("text/html"), response.text
        [self.root] = _Parser(response.text).open
        self.text = self.part("main").text

    def part(self, id):
        return next(self.root.all(id=id))

    def titles(self, id):
        """Those of the items that a part lists."""
        return [each.text for each in self.part(id).all() if each.tag == "h3" or _is_item_link(each)]

    def form_with(self, button):
        """The first form that has a button with this text, and the button."""
        forms = ((form, each) for form in self.root.all("form") for each in form.all("button"))
        return next((form, each) for form, each in forms if each.text == button)

    def press(self, button, files=None, **typed):
        """A value of None clears a checkbox."""
        form, pressed = self.form_with(button)
        assert typed.keys() <= {each.attributes.get("name") for each in form.all()}
        own = {pressed.attributes["name"]: ""} if "name" in pressed.attributes else {}
        values = {name: value for name, value in (values_of(form) | typed | own).items() if value is not None}
        if form.attributes.get("method") != "post":
            return visit(self.client, form.attributes["action"].partition("?")[0], **values)
        origin = {"Origin": str(self.client.base_url).rstrip("/")}
        response = self.client.post(
            form.attributes["action"], data=values, files=files, headers=origin, follow_redirects=True
        )
        return Page(self.client, response)

    def follow(self, text, inside="main"):
        return visit(
            self.client, next(a for a in self.part(inside).all("a") if text in a.text).attributes["href"]
        )

    def pages(self, id):
        """This page and the later ones of a list."""
        yield self
        for link in self.part(id).all("a", rel="next"):
            yield from visit(self.client, link.attributes["href"]).pages(id)


def _is_item_link(element):
    return element.tag == "a" and element.attributes.get("class") == "headline"


def visit(client, path, /, **query):
    return Page(client, client.get(path, params=query or None, follow_redirects=True))


def crawl(*pages):
    """Every page that links lead to from these. Of those with the same path and parameters, a few will do."""
    seen, kinds, waiting = set(), [], list(pages)
    while waiting:
        yield (page := waiting.pop())
        for link in page.root.all("a"):
            address = link.attributes["href"].partition("#")[0]
            kind = re.sub("=[^&]*", "", address)
            if (
                address.startswith("/")
                and ".atom" not in address
                and address not in seen
                and kinds.count(kind) < 6
            ):
                seen.add(address)
                kinds.append(kind)
                waiting.append(visit(page.client, address))
