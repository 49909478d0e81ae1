import { createPose, createPoseInput } from "../../../shared/body/pose.ts";
import { encodeClaim } from "../../../shared/protocol/claims.ts";
import type { Connection } from "../../../shared/protocol/connection.ts";
import { encodeControl, PROTOCOL_VERSION } from "../../../shared/protocol/control/wire.ts";
import { quantise } from "../../../shared/protocol/grid.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import { random } from "../../../shared/world/random.ts";
import * as play from "../../../shared/protocol/play.ts";
import { claimOf } from "../../support/rooms/claims.ts";
import { playTake, type Take } from "../../support/world/mocap.ts";
import { TEST_RELEASE, type TestRoom } from "../../support/rooms/test_room.ts";
import { COMMANDS, KEY } from "./commands.ts";
import { mutate, pick, type Source } from "./mutate.ts";

const SIT = encodeControl({ type: "seats", seats: [{ name: "Vandal", input: "camera" }] });

const SOUND_COMMANDS = COMMANDS.map(encodeControl);

/** A guest with a seat whose messages are damaged, or out of turn. When it is put out, it comes back. */
export class Vandal {
  dismissals = 0;
  readonly #hello: Uint8Array;
  /** With every optional field. */
  readonly #fullHello: Uint8Array;
  #connection: Connection | undefined;
  #tick = 0;
  #slot = 0;
  #balls: { id: number; x: number; y: number }[] = [];

  constructor(
    private readonly test: TestRoom,
    private readonly source: Source,
    private readonly take: Take,
    hostToken?: string,
  ) {
    const version = { protocol: PROTOCOL_VERSION, release: TEST_RELEASE };
    const token = "the-token-of-the-vandal";
    const hello = { type: "hello", ...version, token, hostToken, screen: false };
    const keys = { formerToken: KEY, roleToken: KEY, seatKey: KEY };
    this.#hello = encodeControl(hello);
    this.#fullHello = encodeControl({ ...hello, ...keys, watching: false, left: false });
  }

  /** Looks up its seat, the balls and the time, so that its inputs start out as ones that could count. */
  lookAround() {
    const { seats } = this.test.room.record();
    const seat = seats.find(({ name }) => name === "Vandal");
    ({ tick: this.#tick, balls: this.#balls } = this.test.room.state());
    this.#slot = seat?.slot ?? 0;
    if (!seat) this.send(SIT);
  }

  /** A message that a page might have sent, damaged. */
  forge(): Uint8Array {
    return mutate(this.#sound(), this.#sound(), this.source);
  }

  /** A sound command at a random moment. Few get through damage whole, and none that has no fields. */
  interrupt() {
    this.send(pick(this.source, SOUND_COMMANDS));
  }

  send(message: Uint8Array) {
    if (!this.#connection) {
      const connection = this.#connect();
      // Now and then the damaged message is the first that the room hears.
      if (random(this.source) > 0.02) connection.onMessage(this.#hello);
    }
    this.#connection?.onMessage(message);
  }

  #sound(): Uint8Array {
    const { source } = this;
    const choice = random(source);
    if (choice < 0.03) return pick(source, [this.#hello, this.#fullHello]);
    if (choice < 0.3) return pick(source, SOUND_COMMANDS);
    if (choice < 0.33) return play.encodeAcknowledge(this.#tick);
    if (choice < 0.36) return play.encodePing(this.#tick);
    if (choice < 0.38) return play.encodeResync();
    if (choice < 0.5 && this.#balls.length > 0) {
      const { id, x, y } = pick(source, this.#balls);
      return encodeClaim(claimOf({ slot: this.#slot, ball: id, hitTick: this.#tick + 3, x, y }));
    }
    const pose = playTake(this.take, this.#tick / 60, laneAt(1, 3), createPose());
    const input = quantise(createPoseInput(), pose, this.#tick + 6, 2);
    return play.encodePose(this.#slot, input, this.#tick);
  }

  #connect(): Connection {
    const connection: Connection = {
      onMessage() {},
      onClose() {},
      send() {},
      close: (reason) => {
        this.dismissals++;
        if (this.#connection === connection) this.#connection = undefined;
        connection.onClose(reason);
      },
    };
    this.test.room.accept(this.#connection = connection);
    return connection;
  }
}
