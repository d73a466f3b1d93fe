/** Strings become text nodes, so a user's words can never turn into markup. */
export type Child = Node | string | number | false | null | undefined;

type Listeners = {
  [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => void;
};

/**
 * `onclick` and the like are listeners. `style` is set property by property, which the
 * Content-Security-Policy allows. `false` and `undefined` remove an attribute, but for `aria-*`,
 * where `false` is a value.
 */
export type Attributes = Listeners & { style?: Record<string, string | number> } & Record<string, unknown>;

export function set<E extends HTMLElement | SVGElement>(element: E, attributes: Attributes): E {
  const { style = {}, ...rest } = attributes;
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, `${value}`);
  for (const [name, value] of Object.entries<unknown>(rest)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === undefined || value === null) element.removeAttribute(name);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, `${value}`);
  }
  return element;
}

/** Replaces an element's children. */
export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...(children.filter((child) => child || child === 0) as (Node | string)[]));
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(set(document.createElement(tag), attributes), ...children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/** `look` is `primary`, `quiet` or a class of the page's own. */
export function button(label: Child, onclick: () => void, look = ""): HTMLButtonElement {
  return h("button", { type: "button", class: `button ${look}`, onclick }, label);
}

/** `icon` is a class that sets `--icon`. */
export function iconButton(icon: string, label: string, onclick: () => void): HTMLButtonElement {
  return h("button", {
    type: "button",
    class: `icon-button ${icon}`,
    title: label,
    "aria-label": label,
    onclick,
  });
}

/** An element of page.html, which every page has. */
export function part(selector: string): HTMLElement {
  return document.querySelector(selector) as HTMLElement;
}
