// A page's script is built once for each language, and the element that loads this one names them.
import { part } from "./dom.ts";
import { lang } from "./language.ts";

declare const trustedTypes: {
  createPolicy<Policy>(name: string, policy: Policy): Policy;
};

// Where the browser enforces Trusted Types, a script's address has to come from a policy.
const rules = { createScriptURL: (address: string): string => address };
const policy = "trustedTypes" in window ? trustedTypes.createPolicy("boot", rules) : rules;

// Unlike `import()`, an element keeps the browser's own sign of loading on until the page is drawn.
const script = document.createElement("script");
script.type = "module";
script.src = policy.createScriptURL(`${part("#boot").dataset[lang]}`);
script.onerror = (): void => {
  part(".loading").remove();
  part("#not-loaded").hidden = false;
};
document.head.append(script);
