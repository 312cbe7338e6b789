// Showing a stored picture, and making one from a file.
import {
  addPicture,
  dropUnusedPictures,
  pictureNews,
  readPicture,
  reportTrouble,
} from "./picture-store.js";

/** In pixels, of the longer side. @type {Record<string, number>} */
const SIZES = { portrait: 384, view: 1280 };
const QUALITY = 0.8;
const IMAGE_STYLE = "display:block;width:100%;height:100%;object-fit:inherit;border-radius:inherit";

/** Its content shows until the picture does. That is in a shadow tree, which no redraw touches. */
export class PictureElement extends HTMLElement {
  static observedAttributes = ["data-picture"];
  #root = this.attachShadow({ mode: "open" });
  #show = async () => {
    const id = this.dataset.picture ?? "";
    const src = await readPicture(id).catch(() => undefined);
    if (id !== this.dataset.picture) return;
    const image = Object.assign(new Image(), { alt: "" });
    image.style.cssText = IMAGE_STYLE;
    if (src) image.src = src;
    this.#root.replaceChildren(src ? image : document.createElement("slot"));
  };

  connectedCallback() {
    pictureNews.addEventListener("stored", this.#show);
  }

  disconnectedCallback() {
    pictureNews.removeEventListener("stored", this.#show);
  }

  attributeChangedCallback() {
    this.#root.replaceChildren(document.createElement("slot"));
    this.#show();
  }
}

/** @param {File} file @param {number} size @returns {Promise<string>} A data URL. */
async function shrunk(file, size) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, size / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const webp = canvas.toDataURL("image/webp", QUALITY);
  if (webp.startsWith("data:image/webp")) return webp;
  // Safari writes no WebP, and a JPEG would turn black wherever it is transparent.
  Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: "#fff" });
  pen.fillRect(0, 0, width, height);
  return canvas.toDataURL("image/jpeg", QUALITY);
}

/** @param {HTMLInputElement} chooser @returns {Promise<string | undefined>} The picture's id. */
export async function storeChosenPicture({ files, dataset }) {
  const file = files?.[0];
  if (!file) return undefined;
  /** @type {"size" | "kind" | "storage"} */
  let cause = "size";
  try {
    if (file.size > Number(dataset.mostBytes)) throw new RangeError("Too large");
    cause = "kind";
    const data = await shrunk(file, SIZES[dataset.size ?? ""]);
    cause = "storage";
    await dropUnusedPictures();
    return await addPicture(data);
  } catch {
    reportTrouble(cause);
    return undefined;
  }
}
