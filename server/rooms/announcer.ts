import { encodeControl } from "../../shared/protocol/control/wire.ts";
import type { Visitor } from "./members/client.ts";
import type { Gathering } from "./room_context.ts";
import { roomView } from "./views.ts";

/** Keeps every page's view of a room up to date, encoding each change once. */
export class Announcer {
  #view: Uint8Array | undefined;
  #raised = 0;

  constructor(private readonly gathering: Gathering) {}

  /** Sends what has changed, if anything has, to each page that is reading. */
  announce(): void {
    const { gathering } = this;
    if (gathering.viewIsStale) {
      gathering.viewIsStale = false;
      this.#encodeView();
      for (const visitor of gathering.guests.visitors) this.catchUp(visitor);
    }
    const { raised } = gathering.rounds.readiness;
    if (raised === this.#raised) return;
    this.#raised = raised;
    const message = encodeControl({ type: "raised", slots: raised });
    for (const visitor of gathering.guests.visitors) {
      if (visitor.isReading) visitor.connection.send(message);
    }
  }

  /** Sends the newest view to a page that lacks it. Those that it missed no longer matter. */
  catchUp(visitor: Visitor): void {
    if (visitor.isReading) this.#tell(visitor);
  }

  /** Answers a request for seats, after the view that shows them. */
  seated(visitor: Visitor): void {
    this.announce();
    this.#tell(visitor);
    visitor.send({ type: "seated" });
  }

  #tell(visitor: Visitor): void {
    if (!this.#view || visitor.view === this.#view) return;
    visitor.view = this.#view;
    visitor.connection.send(this.#view);
  }

  /** Keeps the old bytes if the new ones are the same, so that nobody is sent them twice. */
  #encodeView(): void {
    const old = this.#view;
    const view = encodeControl({ type: "room", room: roomView(this.gathering) });
    if (old?.length !== view.length || view.some((byte, i) => byte !== old[i])) this.#view = view;
  }
}
