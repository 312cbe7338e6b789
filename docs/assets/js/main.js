import { CalculatorElement } from "./calculator.js";
import { enhanceControls } from "./controls.js";
import { engine } from "./engine.js";
import { onEveryPage, parsed, postponeSearchIndex } from "./material.js";
import { enableOfflineUse } from "./offline.js";
import { enhancePopovers } from "./popovers.js";
import { isAnotherRelease } from "./site.js";
import { TableElement } from "./table.js";
import { mendTheme } from "./theme.js";

function start() {
  enhanceControls();
  enhancePopovers();
  mendTheme();
  customElements.define("odyssey-calculator", CalculatorElement);
  customElements.define("odyssey-table", TableElement);
  onEveryPage(() => isAnotherRelease() && location.reload());
  enableOfflineUse();
}

// This script runs before the style sheets, so that Python starts while the page is being drawn.
if (document.querySelector("meta[name=odyssey-tool]")) engine.wake();
postponeSearchIndex();
parsed.then(start);
