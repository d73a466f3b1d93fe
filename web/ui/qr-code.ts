import { encode } from "uqr";
import { svg } from "./dom.ts";

/** The blank margin, in modules, that the QR standard asks for. */
const QUIET_ZONE = 4;

export function qrCode(link: string, label: string): SVGElement {
  const { data, size } = encode(link, { border: QUIET_ZONE });
  const modules = data.flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    { class: "qr", role: "img", "aria-label": label, viewBox: `0 0 ${size} ${size}` },
    svg("path", { d: modules.join("") }),
  );
}
