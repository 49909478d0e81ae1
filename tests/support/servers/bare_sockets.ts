import { connect, type Socket } from "node:net";

/** Connections to a test's own server that say `request`, if anything, and never read. */
export function bareSockets(port: number, count: number, request?: string) {
  const sockets: Socket[] = Array.from({ length: count }, () => {
    const socket = connect({ host: "127.0.0.1", port }).on("error", () => {}).pause();
    if (request) socket.write(request);
    return socket;
  });
  return { [Symbol.dispose]: () => sockets.forEach((socket) => socket.destroy()) };
}
