import { Client, type Room } from "@colyseus/sdk";
import { type Contender, countDown, countUp, PLAYERS } from "./contender.ts";
import { startOnNode } from "./on_node.ts";

export async function startColyseus(): Promise<Contender> {
  const { url, stop } = await startOnNode("tests/bench/rooms/colyseus_server.ts");
  const sdk = new Client(url);
  /** One client of the newest room goes on decoding, to show that the state is really synced. */
  let witness: Room | undefined;

  const adopt = (room: Room) => {
    const { ws } = room.connection.transport as unknown as { ws: WebSocket };
    const decode = ws.onmessage!;
    room.reconnection.enabled = false;
    ws.onmessage = (event) => {
      countDown(event.data);
      if (room === witness) decode.call(ws, event);
    };
    return {
      send(pose: Uint8Array) {
        countUp(pose);
        room.sendBytes(0, pose);
      },
      close: () => ws.close(),
    };
  };

  const fill = async () => {
    const first = witness = await sdk.create("arena");
    const others = await Promise.all(
      Array.from({ length: PLAYERS - 1 }, () => sdk.joinById(first.roomId)),
    );
    return [first, ...others].map(adopt);
  };

  return {
    url,
    stop,
    pack: ({ joints }) => new Uint8Array(Int16Array.from(joints, Math.round).buffer),
    createRoom: () => Promise.resolve(fill),
    verify() {
      const posed = [...witness!.state.players.values()].filter((player) => player.head_y > 0);
      if (posed.length === PLAYERS) return Promise.resolve();
      throw new Error("Cannot trust Colyseus's figures: its bodies are not all synced");
    },
  };
}
