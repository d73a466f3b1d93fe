// A page's script is built once for each language, and the element that loads this one names them.
import { part } from "./dom.ts";
import { lang } from "./language.ts";
import { trustedScript } from "./trusted-script.ts";

// Unlike `import()`, an element keeps the browser's own sign of loading on until the page is drawn.
const script = document.createElement("script");
script.type = "module";
script.src = trustedScript(`${part("#boot").dataset[lang]}`);
script.onerror = (): void => {
  part(".loading").remove();
  part("#not-loaded").hidden = false;
};
document.head.append(script);
