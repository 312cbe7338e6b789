"""Give each calculator a page of its own, and a place in the navigation."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from calculators import catalog

_PAGE = """---
title: "{title}"
description: "{summary}."
hide: [toc, footer]
glossary: false
tool: true
---

# {title} <small>calculateur</small> {{ #calculateur data-toc-label="{title}" }}

{summary}.
{{ .lead }}

{{{{ calculator("{name}", "page") }}}}
"""


def on_config(config: MkDocsConfig) -> None:
    for section in config.nav or []:
        if isinstance(section, dict) and "Calculateurs" in section:
            section["Calculateurs"] += [f"calculateurs/{name}.md" for name in catalog.CALCULATORS]


def on_files(files: Files, config: MkDocsConfig) -> None:
    for name, calculator in catalog.CALCULATORS.items():
        page = _PAGE.format(name=name, title=calculator.title, summary=calculator.summary)
        files.append(File.generated(config, f"calculateurs/{name}.md", content=page))
