import { CalculatorElement } from "./calculator.js";
import { enhanceControls } from "./controls.js";
import { mendTheme } from "./theme.js";

enhanceControls();
mendTheme();
customElements.define("odyssey-calculator", CalculatorElement);
