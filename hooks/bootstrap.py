"""Make this project's packages importable by the other hooks, from any working folder.

MkDocs restores `sys.path` after loading each hook, but imported packages stay.
"""

import sys
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
import_module("calculators")
import_module("hooks")
