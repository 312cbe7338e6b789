"""Read generated HTML."""

import json
from html.parser import HTMLParser
from pathlib import Path

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
HOSTILE_NAME = '<b>Ni"doran♀&'


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements = []
        self._text = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self._text.append(data)

    @property
    def text(self):
        return " ".join("".join(self._text).split())

    def values(self, attribute):
        return [element[attribute] for element in self.elements if attribute in element]

    @property
    def facts(self):
        names = self.values("data-fact")
        assert len(names) == len(set(names))
        return dict(zip(names, map(json.loads, self.values("data-value")), strict=True))
