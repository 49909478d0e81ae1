/** Of all that the page supplies, Firefox was last to get the first, and the others the second. */
export function needsPolyfills(): boolean {
  return !("Segmenter" in Intl && "toWellFormed" in String.prototype);
}
