import { CalculatorElement } from "./calculator.js";
import { enhanceControls } from "./controls.js";
import { enhanceDice } from "./dice.js";
import { engine } from "./engine.js";
import { followLiveTable } from "./live.js";
import { onEveryPage, parsed, postponeSearchIndex } from "./material.js";
import { searchNames } from "./names.js";
import { enableOfflineUse } from "./offline.js";
import { enablePassages } from "./passages.js";
import { enablePeeking } from "./peek.js";
import { PictureElement } from "./pictures.js";
import { describePlatform } from "./platform.js";
import { enhancePopovers } from "./popovers.js";
import { offerToResume } from "./resume.js";
import { followRole } from "./role.js";
import { readSave } from "./save.js";
import { isAnotherRelease, pageTool } from "./site.js";
import { StepsElement } from "./steps.js";
import { TableElement } from "./table.js";
import { guardAgainstDoubleTaps } from "./taps.js";
import { mendTheme } from "./theme.js";

function start() {
  guardAgainstDoubleTaps();
  enhanceControls();
  enhanceDice();
  enhancePopovers();
  enablePeeking();
  enablePassages();
  mendTheme();
  searchNames();
  offerToResume();
  customElements.define("odyssey-picture", PictureElement);
  customElements.define("odyssey-steps", StepsElement);
  customElements.define("odyssey-calculator", CalculatorElement);
  customElements.define("odyssey-table", TableElement);
  onEveryPage(() => isAnotherRelease() && location.reload());
  followLiveTable();
  enableOfflineUse();
}

// This script runs before the style sheets, so that Python starts while the page is being drawn.
// A saved game's last screen comes first, though: `material.js` then wakes the engine.
const tool = pageTool();
if (tool && !(tool === "table" && readSave())) engine.wake();
describePlatform();
followRole();
postponeSearchIndex();
parsed.then(start);
