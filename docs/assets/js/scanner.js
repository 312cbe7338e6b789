// Reads a QR code with the camera, in a bundle of its own that is only loaded to receive something.
import decodeQR from "qr/decode.js";

const PAUSE_MS = 100;
const EFFORT = { effort: Number.POSITIVE_INFINITY, timeLimit: 150 };
// One code of a loop, as `saves/links.py` writes it: the loop, a rank, their count, and some text.
const PIECE = /#morceau=(\w+)\.(\d{1,4})\.(\d{1,4})\.(.*)/;

/** Sends `scanned`, with the text of a code or of a whole loop. */
class ScannerElement extends HTMLElement {
  /** @type {MediaStream | undefined} */
  #stream;
  #video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  #loop = "";
  /** @type {Map<number, string>} */
  #pieces = new Map();

  connectedCallback() {
    this.onclick = () => this.#start();
    this.toggleAttribute("data-ready", true);
  }

  disconnectedCallback() {
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
    this.#stream = undefined;
    this.#video.remove();
  }

  async #start() {
    if (this.#video.isConnected) return;
    this.prepend(this.#video);
    const failure = this.querySelector(".mistake");
    try {
      const video = { facingMode: "environment", width: { ideal: 1920 } };
      this.#video.srcObject = this.#stream = await navigator.mediaDevices.getUserMedia({ video });
      await this.#video.play();
      failure?.toggleAttribute("hidden", true);
      await this.#watch();
    } catch {
      failure?.toggleAttribute("hidden", false);
    }
    this.disconnectedCallback();
  }

  /** @param {string} text @returns {string} Nothing while a loop has codes left to read. */
  #whole(text) {
    const [, loop, rank, count, piece] = text.match(PIECE) ?? [];
    if (!loop) return text;
    if (loop !== this.#loop) this.#pieces.clear();
    this.#loop = loop;
    this.#pieces.set(Number(rank), piece);
    this.#showProgress(Number(count));
    if (this.#pieces.size < Number(count)) return "";
    return Array.from({ length: Number(count) }, (_, at) => this.#pieces.get(at)).join("");
  }

  /** @param {number} count */
  #showProgress(count) {
    const line = this.querySelector(".scanner__progress");
    line?.toggleAttribute("hidden", false);
    line?.querySelector("b")?.replaceChildren(`${this.#pieces.size} / ${count}`);
    line?.querySelector("progress")?.setAttribute("value", String(this.#pieces.size / count));
  }

  async #watch() {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("2d", { willReadFrequently: true });
    while (context && this.isConnected) {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      const { videoWidth: width, videoHeight: height } = this.#video;
      Object.assign(canvas, { width, height });
      try {
        context.drawImage(this.#video, 0, 0);
        const detail = this.#whole(decodeQR(context.getImageData(0, 0, width, height), EFFORT));
        if (detail)
          return this.dispatchEvent(new CustomEvent("scanned", { bubbles: true, detail }));
      } catch {
        // No code in this frame.
      }
    }
  }
}

customElements.define("odyssey-scanner", ScannerElement);
