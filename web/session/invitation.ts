import { type ReadonlySignal, signal } from "@preact/signals";
import { config } from "./page/device.ts";
import { pathOf } from "./page/route.ts";

/** The links that bring others to a room. */
export class Invitation {
  /** The address at which it says that this server is. */
  readonly origin = signal(config.sharing.origin);

  constructor(private readonly code: string, private readonly isTv: ReadonlySignal<boolean>) {}

  /** The link to send to a friend. */
  get link(): string {
    return this.origin.value + pathOf({ code: this.code });
  }

  /** The link in the QR code. Whoever scans a TV can see that TV, and hears any screen that they scan. */
  get scanLink(): string {
    return this.origin.value + pathOf({ code: this.code, besideTv: this.isTv.value, near: true });
  }
}
