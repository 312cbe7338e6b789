"""Touches that carry their own times: no test waits between two, and no busy machine parts them."""

import time

DELIBERATE = 0.5
"""In seconds, and longer than the page's guard against double taps."""

# Where to touch an element, once it is enabled, still and uncovered. Null if it is not yet.
_AIM = """async (element) => {
    const frame = () => new Promise(requestAnimationFrame);
    const centre = () => {
        const box = [...element.getClientRects()].find((each) => each.width && each.height);
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    const isHit = ({ x, y }) => {
        const hit = document.elementFromPoint(x, y);
        return element.contains(hit) || hit?.closest("label")?.control === element;
    };
    for (const block of [null, "center", "end", "start"]) {
        if (block) element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
        const before = centre();
        await frame();
        const point = centre();
        if (!point || element.disabled) return null;
        if (!isHit(point)) continue;
        const isSliding = document.getAnimations().some(({ effect, playState }) =>
            playState === "running" && effect.target.contains(element));
        return !isSliding && point.x === before?.x && point.y === before.y ? point : null;
    }
    return null;
}"""


class Thumb:
    def __init__(self, page):
        self._input = page.context.new_cdp_session(page)
        self._clock = 0

    def aim(self, element):
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline:
            if point := element.evaluate(_AIM):
                return point
        raise TimeoutError(f"{element} stays hidden, covered or disabled")

    def touch(self, point, after=None):
        """So many seconds after the last touch, or else too late to be half of a double tap."""
        if after is None:
            self._clock = max(self._clock, time.time()) + DELIBERATE
        else:
            self._clock += after
        for kind, points in [
            ("touchStart", [{"x": point["x"], "y": point["y"]}]),
            ("touchEnd", []),
        ]:
            event = {"type": kind, "touchPoints": points, "timestamp": self._clock}
            self._input.send("Input.dispatchTouchEvent", event)
