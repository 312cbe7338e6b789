import { CalculatorElement } from "./calculator.js";
import { enhanceControls } from "./controls.js";
import { enhancePopovers } from "./popovers.js";
import { mendTheme } from "./theme.js";

enhanceControls();
enhancePopovers();
mendTheme();
customElements.define("odyssey-calculator", CalculatorElement);
