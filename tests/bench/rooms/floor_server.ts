/** The least that any server of this game must do: take poses and send snapshots, 30 a second. */
import { POSES_PER_SECOND } from "./contender.ts";
import { metricsText } from "./peer_metrics.ts";

const [snapshotBytes, port] = Deno.args.map(Number);
const rooms = new Map<string, Set<WebSocket>>();
const snapshot = new Uint8Array(snapshotBytes);

// Deno's own sockets, which cost a little less than `ws`.
Deno.serve({ hostname: "127.0.0.1", port, onListen() {} }, (request) => {
  const { pathname } = new URL(request.url);
  if (pathname === "/metrics") return new Response(metricsText());
  const { socket, response } = Deno.upgradeWebSocket(request);
  const room = rooms.get(pathname) ?? new Set();
  rooms.set(pathname, room);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => room.add(socket);
  socket.onmessage = () => {};
  socket.onclose = () => room.delete(socket) && room.size === 0 && rooms.delete(pathname);
  return response;
});

let due = performance.now();
(function broadcast() {
  for (const room of rooms.values()) {
    for (const socket of room) if (socket.readyState === WebSocket.OPEN) socket.send(snapshot);
  }
  due += 1000 / POSES_PER_SECOND;
  setTimeout(broadcast, Math.max(0, Math.ceil(due - performance.now())));
})();
