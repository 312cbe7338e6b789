"""Read generated HTML."""

import json
from functools import cached_property
from pathlib import Path
from urllib.parse import urlencode

from lxml import etree

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
HOSTILE_NAME = '<b>Ni"doran♀&'


class Markup:
    def __init__(self, html):
        self._root = etree.HTML(html or "<p>")

    @cached_property
    def elements(self):
        return [{"tag": each.tag, **each.attrib} for each in self._root.iter(etree.Element)]

    @cached_property
    def text(self):
        return " ".join(self._root.xpath("string()").split())

    def select(self, path):
        return self._root.xpath(path)

    def values(self, attribute):
        return self._root.xpath(f"//@{attribute}", smart_strings=False)

    @property
    def facts(self):
        names = self.values("data-fact")
        assert len(names) == len(set(names))
        return dict(zip(names, map(json.loads, self.values("data-value")), strict=True))

    @property
    def fields(self):
        """The fields that a browser would send."""
        return [
            [control.get("name").partition("[")[0], value]
            for control in self._root.xpath("//*[@name != '']")
            for value in _values_of(control)
        ]


def _values_of(control):
    if control.tag == "textarea":
        return [control.text or ""]
    if control.tag == "select":
        return control.xpath(".//option[@selected]/@value", smart_strings=False)
    if control.get("type") in ("radio", "checkbox") and "checked" not in control.attrib:
        return []
    return [control.attrib["value"]]


def encoded(fields):
    return urlencode([tuple(field) for field in fields])
