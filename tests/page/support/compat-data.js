// Looks features up in MDN's compatibility data, where each has a path like "api.Element.animate".

import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest browsers that run the page. `browser-check.js` turns older ones away. */
export const OLDEST = { chrome: 85, safari: 15.4, safari_ios: 15.4, firefox: 98 };

function entryAt(path) {
  return path.split(".").reduce((entry, name) => entry?.[name], data);
}

export function isFeature(path) {
  return Boolean(entryAt(path)?.__compat);
}

/** The paths of all the features below a path, the shallowest first. */
export function featuresUnder(path) {
  const names = Object.keys(entryAt(path)).filter((name) => name !== "__compat");
  const paths = names.map((name) => `${path}.${name}`);
  return [...paths, ...paths.flatMap(featuresUnder)];
}

/** The oldest browsers that lack a feature, or have it only with a flag or under another name. */
export function browsersWithout(path) {
  const { support } = entryAt(path).__compat;
  const version = (text) => Number(String(text).replace("≤", ""));
  const lacks = ([browser, oldest]) =>
    ![support[browser]]
      .flat()
      .some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          version(version_added) <= oldest &&
          !(version(version_removed) <= oldest || flags || prefix || alternative_name),
      );
  return Object.entries(OLDEST)
    .filter(lacks)
    .map((each) => each.join(" "));
}
