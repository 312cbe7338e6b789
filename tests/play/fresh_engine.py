"""Which screen each stored state comes back as, in an engine that has drawn nothing yet.

It reads JSON on its input, and answers each request in a process of its own.
"""

import json
import os
import sys

from calculators import building
from calculators.building.folder import DEFAULTS, Folder
from calculators.data import pokedex
from calculators.play.studies import Runner
from calculators.rendering import templating
from calculators.rendering.view import Placement
from calculators.screens import pages
from calculators.screens.shell import state


def shown(page, kept, save, live):
    request = pages.Request(page, kept, save=save, has_changed=True, line={"state": live})
    return state.read(pages.render(request, Placement("table")).state).top.name


if __name__ == "__main__":
    building.load(Folder(DEFAULTS))
    Runner.in_background = True
    # Done once, these spare each process most of its time. They import no screen.
    pokedex.index()
    environment = templating.environment()
    for template in environment.list_templates(["html"]):
        environment.get_template(template)
    assert not [name for name in sys.modules if ".screens.online" in name]
    for name, request in json.load(sys.stdin).items():
        if child := os.fork():
            os.waitpid(child, 0)
        else:
            print(json.dumps([name, shown(*request)]), flush=True)
            os._exit(0)
