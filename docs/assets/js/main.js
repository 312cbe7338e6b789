import { CalculatorElement } from "./calculator.js";
import { enhanceControls } from "./controls.js";
import { enableOfflineUse } from "./offline.js";
import { enhancePopovers } from "./popovers.js";
import { isAnotherRelease, onEveryPage } from "./site.js";
import { mendTheme } from "./theme.js";

enhanceControls();
enhancePopovers();
mendTheme();
customElements.define("odyssey-calculator", CalculatorElement);
onEveryPage(() => isAnotherRelease() && location.reload());
enableOfflineUse();
