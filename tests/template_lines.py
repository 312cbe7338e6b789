"""A djLint rule. As a pattern, it would miss the lines of comments, scripts and long tags."""

LONGEST = 120


def run(rule, html, **_):
    return [
        {
            "code": rule["name"],
            "line": f"{number}:{LONGEST}",
            "match": line[LONGEST:][:20],
            "message": rule["message"],
        }
        for number, line in enumerate(html.split("\n"), 1)
        if len(line) > LONGEST
    ]
