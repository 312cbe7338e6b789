site_name: Pokémon Odyssey
site_description: Les règles du jeu de rôle Pokémon Odyssey, avec leurs calculateurs.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
copyright: >-
  Site de fans non officiel, d’après les règles de Pokémon Odyssey.
  Pokémon est une marque de Nintendo, Creatures et Game Freak.

exclude_docs: |
  /dev/
  /theme/
  /assets/css/
  /assets/js/

not_in_nav: |
  /table/ecran.md
  /table/regles.md

watch: [tables, docs/theme]

hooks:
  - hooks/bootstrap.py
  - hooks/mkdocs_events.py

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: docs/theme
  language: fr
  font: false
  logo: assets/images/logo.svg
  favicon: assets/images/logo.svg
  features:
    - navigation.instant
    - navigation.tabs
    - navigation.footer
    - navigation.indexes
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Passer au thème sombre }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: Passer au thème clair }

extra:
  generator: false

plugins:
  - search:
      separator: "[\\s\\-’']+"

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - pymdownx.details
  - pymdownx.superfences
  - pymdownx.highlight: { use_pygments: false }
  - toc: { permalink: "#", permalink_title: Lien vers cette section, title: Sur cette page }

nav:
  - Accueil: index.md
  - Règles:
      - regles/index.md
      - Commencer ici: commencer.md
      - 1. Notations: regles/notations.md
      - 2. Amitié: regles/amitie.md
      - 3. Création: regles/creation.md
      - 4. Combat:
          - regles/combat/index.md
          - 4.1 Initiative: regles/combat/initiative.md
          - 4.2 Zones: regles/combat/zones.md
          - 4.3 Attaques: regles/combat/attaques.md
          - 4.4 Effets: regles/combat/effets.md
          - 4.5 Dégâts et soins: regles/combat/degats.md
          - 4.6 Terrain: regles/combat/terrain.md
      - 5. Capture: regles/capture.md
      - 6. Types: regles/types.md
      - 7. Environnements: regles/environnements.md
      - 8. Comportement: regles/comportement.md
      - 9. Variantes: regles/variantes.md
      - 10. Talents: regles/talents.md
      - 11. Fiches des espèces: regles/fiches.md
      - Annexes:
          - Écran du MJ: ecran.md
          - Glossaire: glossaire.md
          - Arbitrages: arbitrages.md
          - Mener une soirée: soiree.md
          - Jouer en direct: direct.md
          - Jouer avec vos règles: manuel.md
          - À propos: a-propos.md
          - Licences: licences.md
  - Pokédex: calculateurs/fiche.md
  - Calculateurs:
      - calculateurs/index.md
  - Équipe: table/equipe.md
  - Combat: table/combat.md
  - Campagne: table/campagne.md
