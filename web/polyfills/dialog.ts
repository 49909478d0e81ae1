// @ts-types="./dialog_polyfill.d.ts"
import dialogPolyfill from "dialog-polyfill";

/** Safari before 15.4 takes `<dialog>` for an unknown element. Each becomes one as it is opened. */
export function supplyDialog(): void {
  if (typeof HTMLDialogElement !== "undefined") return;
  Object.assign(HTMLUnknownElement.prototype, {
    showModal(this: HTMLDialogElement): void {
      // The polyfill passes over an element that has the method.
      Object.assign(this, { showModal: undefined });
      dialogPolyfill.registerDialog(this);
      this.showModal();
    },
  });
}
