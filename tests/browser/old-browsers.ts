import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "../../scripts/web/browsers.ts";

/** What Chromium's own Content-Security-Policy and the tests themselves cannot do without. */
const KEPT = /^(trusted|Trusted|Clipboard|Symbol|URL\.parse)|checkVisibility/;

function has(feature, browser: string, version: string) {
  const reached = (release) =>
    release && release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return [feature.__compat.support[browser]]
    .flat()
    .filter(({ flags, prefix, alternative_name }) => !(flags || prefix || alternative_name))
    .some(({ version_added, version_removed }) => reached(version_added) && !reached(version_removed));
}

/** The APIs that any of the oldest browsers lacks, by MDN's data, as paths from `window`. */
export function listLackingApis(): string[] {
  const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
  const lacks = (feature) =>
    feature.__compat &&
    Object.entries(OLDEST_BROWSERS).some(([browser, version]) => !has(feature, browser, version));
  const list = (features: object, pathsOf: (name: string, member: string) => string[]) =>
    Object.entries(features).flatMap(([name, feature]) => {
      if (lacks(feature)) return [name];
      const members = Object.keys(feature).filter((member) => lacks(feature[member]));
      return members.flatMap((member) => pathsOf(name, member));
    });
  return [
    ...list(api, (name, member) => {
      if (name === "Window") return [member];
      return [
        member.endsWith("_static")
          ? `${name}.${member.replace("_static", "")}`
          : `${name}.prototype.${member}`,
      ];
    }),
    // The data does not say which of the language's own members are static.
    ...list(javascript.builtins, (name, member) => [`${name}.${member}`, `${name}.prototype.${member}`]),
  ].filter((path) => !KEPT.test(path));
}

/** Runs in a page before its scripts, so that a use of a newer API fails as it would for a player. */
export function removeApis(paths: string[]) {
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  for (const helper of Object.getOwnPropertyNames(iterators)) delete iterators[helper];
  for (const path of paths) {
    const keys = path.split(".");
    const member = keys.pop();
    delete keys.reduce((owner, key) => owner?.[key], window)?.[member];
  }
}
