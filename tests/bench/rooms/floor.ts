import { fileURLToPath } from "node:url";
import { type Contender, countDown, countUp, fillRoom, openSocket } from "./contender.ts";
import { startPeer } from "./peer_process.ts";

/** Bare sockets that carry messages of these sizes. */
export async function startFloor(bytes: { up: number; down: number }): Promise<Contender> {
  const { url, stop } = await startPeer(Deno.execPath(), [
    ...["run", "-A", "--no-check", "--config", Deno.env.get("ALOFT_TEST_CONFIG")!],
    ...[fileURLToPath(import.meta.resolve("./floor_server.ts")), `${bytes.down}`],
  ]);
  const join = async (room: string) => {
    const socket = await openSocket(`${url}/${room}`);
    socket.onmessage = ({ data }) => countDown(data);
    return {
      send(pose: Uint8Array) {
        countUp(pose);
        socket.send(pose as Uint8Array<ArrayBuffer>);
      },
      close: () => socket.close(),
    };
  };
  return {
    url,
    stop,
    pack: () => new Uint8Array(bytes.up),
    createRoom() {
      const room = crypto.randomUUID();
      return Promise.resolve(() => fillRoom(() => join(room)));
    },
    // It has no work but its messages, whose rate is checked for every server.
    verify: () => Promise.resolve(),
  };
}
