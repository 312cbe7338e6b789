"""What keeps the package's rooms apart, beyond what import-linter sees."""

import ast
import re
import subprocess
import sys
from collections import Counter

from calculators.play import events, model
from calculators.rendering import refusals, templating
from tests.hosting import ROOT

PACKAGE = ROOT / "calculators"


def nodes(folder, kind):
    for path in folder.rglob("*.py"):
        yield from (each for each in ast.walk(ast.parse(path.read_text())) if type(each) is kind)


def test_importing_one_rule_loads_little_else():
    code = "import sys, calculators.rules.capture; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    rooms = {name.split(".")[1] for name in done.stdout.split() if name.startswith("calculators.")}
    assert (rooms, "jinja2" in done.stdout) == ({"base", "rules"}, False)


def test_no_class_name_means_two_things():
    names = Counter(each.name for each in nodes(PACKAGE, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_every_refusal_has_its_french_and_no_french_is_unused():
    calls = [each for each in nodes(PACKAGE, ast.Call) if isinstance(each.func, ast.Name)]
    reasons = {
        call.args[0].value
        for call in calls
        if call.func.id in ("RefusedError", "UnreadableError")
        and isinstance(call.args[0], ast.Constant)
    }
    reasons |= {f"limit-{call.args[1].value}" for call in calls if call.func.id == "AtMost"}
    reasons |= {f"limit-{table}" for table in model.MOST_RECORDS}
    limited = [call.args[0] for call in calls if call.func.id == "LimitError"]
    reasons |= {f"limit-{each.value}" for each in limited if isinstance(each, ast.Constant)}
    methods = [each for each in nodes(PACKAGE, ast.Call) if isinstance(each.func, ast.Attribute)]
    reasons |= {call.args[0].value for call in methods if call.func.attr == "refusing"}
    assert reasons == set(refusals.MESSAGES)


def test_every_event_has_a_sentence():
    sentence = templating.environment().get_template("events.html").module.sentence
    samples = {str: "Mot", int: 2, bool: True, list[str]: ["Mot"], dict[str, int]: {"Mot": 2}}
    for kind, fields in events.KINDS.items():
        event = {name: samples.get(events.type_of(name), [3]) for name in fields} | {"kind": kind}
        assert re.search(r"\w.*\.", sentence(event)), kind
