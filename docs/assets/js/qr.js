// A QR code, in a bundle of its own that is only loaded to show one.
import { correction, generate } from "lean-qr";

/** Shows its own text when there is too much to encode. */
class QrElement extends HTMLElement {
  static observedAttributes = ["data-text"];
  #root = this.attachShadow({ mode: "open" });

  attributeChangedCallback() {
    try {
      const canvas = document.createElement("canvas");
      generate(this.dataset.text ?? "", { minCorrectionLevel: correction.L }).toCanvas(canvas, {
        off: [255, 255, 255],
      });
      canvas.setAttribute("part", "code");
      canvas.setAttribute("role", "img");
      canvas.setAttribute("aria-label", this.dataset.label ?? "");
      this.#root.replaceChildren(canvas);
    } catch {
      this.#root.replaceChildren(document.createElement("slot"));
    }
  }
}

customElements.define("odyssey-qr", QrElement);
