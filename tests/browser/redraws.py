"""After every redraw, each control must show what its HTML says."""

_PREFIX = "Differs from its HTML: "
_CHECK = """
document.addEventListener("drawn", ({ target }) => {
  const controls = (form) => [...form.querySelectorAll("input, select, textarea")];
  const state = (each) => JSON.stringify([each.value, each.checked]);
  const form = target.querySelector("form");
  // A textarea's first line break is written once, and parsing drops it.
  const html = form.outerHTML.replace(/<textarea[^>]*>\\n/g, "$&\\n");
  const fresh = controls(new DOMParser().parseFromString(html, "text/html"));
  controls(form).forEach((live, at) => {
    if (live.closest("[data-keep]") || state(live) === state(fresh[at])) return;
    console.warn(`PREFIX${live.name} is ${state(live)}, not ${state(fresh[at])}`);
  });
}, true);
""".replace("PREFIX", _PREFIX)


def watch(context):
    """A list that gets a line for each control at fault, in any tab of this browser context."""
    faults = []
    context.add_init_script(_CHECK)
    context.on("console", lambda line: line.text.startswith(_PREFIX) and faults.append(line.text))
    return faults
