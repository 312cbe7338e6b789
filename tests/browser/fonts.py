"""The site uses the system's font: try it in the usual ones, whichever this machine prefers."""

import pytest

# Each with its Debian package. DejaVu is the widest, Noto the tallest, and Roboto is Android's.
FONTS = {
    "DejaVu Sans": "fonts-dejavu-core",
    "Noto Sans": "fonts-noto-core",
    "Roboto": "fonts-roboto-unhinted",
}
_USE = """async (font) => {
    for (const name of ["--md-text-font-family", "--display"])
        document.body.style.setProperty(name, `"${font}"`);
    const pen = document.createElement("canvas").getContext("2d");
    const width = (family) => ((pen.font = `20px ${family}`), pen.measureText("Pokémon").width);
    return width(`"${font}", monospace`) !== width("monospace");
}"""
# Text that is cut, that breaks inside a word, that leaves its button, or that runs over other text.
_TEXT_FAULTS = """() => {
    const faults = new Set(), lines = [];
    const pen = document.createElement("canvas").getContext("2d");
    const article = document.querySelector("article");
    const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
    const inkOf = (node, box) => {
        const style = getComputedStyle(node.parentElement);
        pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
        const size = pen.measureText(node.data), base = box.top + size.fontBoundingBoxAscent;
        const top = base - size.actualBoundingBoxAscent;
        const bottom = base + size.actualBoundingBoxDescent;
        return { left: box.left, right: box.right, top, bottom };
    };
    const follow = (node, line) => {
        let layer = null;
        for (let frame = node.parentElement; frame !== article; frame = frame.parentElement) {
            const style = getComputedStyle(frame), box = frame.getBoundingClientRect();
            if (style.clipPath !== "none" || style.writingMode !== "horizontal-tb") return;
            if (/inline$|contents/.test(style.display)) continue;
            const below = line.bottom - box.bottom;
            const tall = Math.max(box.top - line.top, below) > 0.5;
            const wide = Math.max(box.left - line.left, line.right - box.right) > 1;
            const holds = (overflow) => /hidden|clip/.test(overflow) || frame.matches("button");
            if (style.webkitLineClamp !== "none" && line.top >= box.bottom) return;
            if (style.textOverflow === "ellipsis") line.right = Math.min(line.right, box.right);
            else if (wide && holds(style.overflowX)) faults.add(`too wide: ${line.text}`);
            if (tall && holds(style.overflowY)) faults.add(`too tall: ${line.text}`);
            if (/sticky|fixed/.test(style.position) || style.overflowY === "auto") layer ??= frame;
            if (style.overflowY === "auto") break;
        }
        lines.push({ ...line, node, layer });
    };
    while (walker.nextNode()) {
        const node = walker.currentNode, text = node.data.trim().slice(0, 40), range = new Range();
        if (!text || !node.parentElement.checkVisibility({ visibilityProperty: true })) continue;
        range.selectNode(node);
        for (const box of range.getClientRects())
            if (box.width > 1) follow(node, { ...inkOf(node, box), text });
        if (range.getClientRects().length < 2) continue;
        // A word longer than any species' name may have to break.
        for (const word of node.data.matchAll(/(?<![\\p{L}\\d])\\p{L}{2,12}(?![\\p{L}\\d])/gu)) {
            range.setStart(node, word.index), range.setEnd(node, word.index + word[0].length);
            const parts = [...range.getClientRects()].filter((box) => box.width > 1);
            if (new Set(parts.map((box) => box.top)).size > 1) faults.add(`broken: ${word[0]}`);
        }
    }
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
    for (const [at, a] of lines.entries())
        for (const b of lines.slice(0, at))
            if (a.node !== b.node && a.layer === b.layer
                && shared(a, b, "left", "right") > 2 && shared(a, b, "top", "bottom") > 2)
                faults.add(`overlap: ${b.text} / ${a.text}`);
    return [...faults];
}"""


def use(phone, font):
    """Until the next full page load."""
    if not phone.page.evaluate(_USE, font):
        pytest.skip(f"{font} is not installed. On Debian: apt install {FONTS[font]}")


def text_faults(phone):
    found = phone.page.evaluate(_TEXT_FAULTS)
    return [*found, "scrolls sideways"] if phone.scrolls_sideways() else found
