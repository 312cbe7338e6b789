"""Benchmarks, run by `make bench`. Nothing here passes or fails."""

from calculators import building
from calculators.building.folder import DEFAULTS, Folder

building.load(Folder(DEFAULTS))
