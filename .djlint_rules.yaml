# djLint's rules of our own. A pattern starts at its tag, as djLint skips a match that starts inside one.
- rule:
    name: T901
    message: Line is over 120 characters.
    python_module: tests.template_lines
- rule:
    name: T902
    message: A template changes no value. Build it in Python.
    flags: re.DOTALL
    patterns:
      - '\{%[-+]?\s*set\s+_\s*='
      - '\{[{%](?:(?![%}]\}).)*?\bnamespace\s*\('
- rule:
    name: T903
    message: A template filters no list by attribute. Do it in Python.
    flags: re.DOTALL
    patterns:
      - '\{[{%](?:(?![%}]\}).)*?\b(?:select|reject)attr\b'
