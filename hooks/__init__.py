"""MkDocs hooks: thin adapters over the plain functions that build the site."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
