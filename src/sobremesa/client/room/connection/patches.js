// Applies the server's patches, as docs/protocol.md describes them.

/**
 * Gives what a patch makes of a value. The value itself is left as it is.
 * @param {any} held
 * @param {any} patch
 * @returns {any}
 */
export function patched(held, patch) {
  if (!isObject(patch)) return patch;
  const { $splice, $items, $drop = [], ...fields } = patch;
  if (!($splice || $items || isObject(held))) return patch;
  const result = Array.isArray(held) ? [...held] : { ...held };
  if ($splice) result.splice(...$splice);
  for (const name of $drop) delete result[name];
  const changes = $items ?? fields;
  for (const name in changes) result[name] = patched(held[name], changes[name]);
  return result;
}

/** @param {unknown} value */
function isObject(value) {
  return value instanceof Object && !Array.isArray(value);
}
