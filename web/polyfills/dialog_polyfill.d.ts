/** The package's own types describe its ES module, but are read as if they were for CommonJS. */
declare const dialogPolyfill: { registerDialog(dialog: HTMLDialogElement): void };
export default dialogPolyfill;
