// A QR code, in a bundle of its own that is only loaded to show one.
import { correction, generate } from "lean-qr";

const FRAME_MS = 400;

/** @param {string} text @param {string} label */
function drawn(text, label) {
  const canvas = document.createElement("canvas");
  generate(text, { minCorrectionLevel: correction.L }).toCanvas(canvas, { off: [255, 255, 255] });
  canvas.setAttribute("part", "code");
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", label);
  return canvas;
}

/** Several texts, with spaces between them, are shown in a loop. */
class QrElement extends HTMLElement {
  static observedAttributes = ["data-text"];
  #root = this.attachShadow({ mode: "open" });
  #timer = 0;

  attributeChangedCallback() {
    const texts = (this.dataset.text ?? "").split(" ");
    /** @type {HTMLCanvasElement[]} */
    const frames = [];
    const show = (/** @type {number} */ rank) => {
      frames[rank] ??= drawn(texts[rank], this.dataset.label ?? "");
      this.#root.replaceChildren(frames[rank]);
      const next = () => this.isConnected && show((rank + 1) % texts.length);
      if (texts.length > 1) this.#timer = window.setTimeout(next, FRAME_MS);
    };
    clearTimeout(this.#timer);
    show(0);
  }
}

customElements.define("odyssey-qr", QrElement);
