// A page's script is built once for each language, and the element that loads this one names them.
// A `?start=` may have a script of its own, which then costs the page's other addresses nothing.
import { part } from "./dom.ts";
import { lang } from "./language.ts";
import { trustedScript } from "./trusted-script.ts";

const { dataset } = part("#boot");
const start = new URLSearchParams(location.search).get("start");

// Unlike `import()`, an element keeps the browser's own sign of loading on until the page is drawn.
const script = document.createElement("script");
script.type = "module";
script.src = trustedScript(`${dataset[`${lang}_${start}`] ?? dataset[lang]}`);
script.onerror = (): void => {
  part(".loading").remove();
  part("#not-loaded").hidden = false;
};
document.head.append(script);
