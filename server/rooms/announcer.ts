import type { ServerMessage } from "../../shared/protocol/control/messages.ts";
import { encodeControl } from "../../shared/protocol/control/wire.ts";
import type { Client } from "./members/client.ts";
import type { RoomContext } from "./room_context.ts";
import { guestsView, roomView } from "./views.ts";

/** Keeps every page's view of a room up to date, encoding each change once. */
export class Announcer {
  #view: Uint8Array | undefined;
  #guestsView: Uint8Array | undefined;
  #raised = 0;

  constructor(private readonly context: RoomContext) {}

  /** Sends what has changed, if anything has, to each page that is reading. */
  announce(): void {
    const { context } = this;
    if (context.viewIsStale) {
      context.viewIsStale = false;
      this.#view = encodeAgain(this.#view, { type: "room", room: roomView(context) });
      const guests = guestsView(context);
      this.#guestsView = encodeAgain(this.#guestsView, { type: "guests", guests });
      for (const client of context.presence.clients) this.catchUp(client);
    }
    const { raised } = context.rounds.readiness;
    if (raised === this.#raised) return;
    this.#raised = raised;
    const message = encodeControl({ type: "raised", slots: raised });
    for (const client of context.presence.clients) {
      if (client.isReading) client.connection.send(message);
    }
  }

  /** Sends the newest view to a page that lacks it. Those that it missed no longer matter. */
  catchUp(client: Client): void {
    if (client.isReading) this.#tell(client);
  }

  /** Answers a request for seats, after the view that shows them. */
  seated(client: Client): void {
    this.announce();
    this.#tell(client);
    client.send({ type: "seated", name: client.guest!.name });
  }

  #tell(client: Client): void {
    if (this.#view && client.view !== this.#view) {
      client.view = this.#view;
      client.connection.send(this.#view);
    }
    const guests = this.#guestsView;
    if (guests && client.guestsView !== guests && this.context.host.isHeldBy(client.guest!)) {
      client.guestsView = guests;
      client.connection.send(guests);
    }
  }
}

/** Gives the old bytes if the new ones are the same, so that nobody is sent them twice. */
function encodeAgain(old: Uint8Array | undefined, message: ServerMessage): Uint8Array {
  const bytes = encodeControl(message);
  return old?.length === bytes.length && bytes.every((byte, i) => byte === old[i]) ? old : bytes;
}
