// Adds what the page uses and the oldest browsers that run it lack (N46).

if (!Array.prototype.at) {
  Object.defineProperty(Array.prototype, "at", {
    /** @this {unknown[]} */
    value(/** @type {number} */ index) {
      return this[index < 0 ? this.length + index : index];
    },
  });
}
