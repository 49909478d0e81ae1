import process from "node:process";
import { Counter, Gauge, Histogram, Registry } from "prom-client";

/** Everything that `/metrics` shows. */
export const registry: Registry = new Registry();
const registers = [registry];

/** Seconds. From a cheap tick, through one whole tick (1/60), to a stall. */
const TICK_BUCKETS = [0.0001, 0.0005, 0.001, 0.002, 0.004, 0.008, 1 / 60, 0.05, 0.25, 1];

/** Bytes since the last scrape. Plain numbers, because every message adds to them. */
export const traffic = { received: 0, sent: 0 };

export const metrics = {
  rooms: new Gauge({ name: "aloft_rooms", help: "Rooms that this server owns.", registers }),
  players: new Gauge({ name: "aloft_players", help: "Players in those rooms.", registers }),
  connections: new Gauge({
    name: "aloft_connections",
    help: "Open connections to those rooms.",
    labelNames: ["transport"],
    registers,
  }),
  relayedConnections: new Gauge({
    name: "aloft_relayed_connections",
    help: "Open connections that this server passes on to other servers' rooms.",
    registers,
  }),
  relayedUploads: new Counter({
    name: "aloft_relayed_uploads_total",
    help: "Requests that it has passed on for pages without WebSocket.",
    registers,
  }),
  tickSeconds: new Histogram({
    name: "aloft_tick_seconds",
    help: "Time taken to step every room once.",
    buckets: TICK_BUCKETS,
    registers,
  }),
  tickLatenessSeconds: new Histogram({
    name: "aloft_tick_lateness_seconds",
    help: "How long after its time a tick began.",
    buckets: TICK_BUCKETS,
    registers,
  }),
  /** `reason` is a fixed snake_case name, never a user's text. */
  refusals: new Counter({
    name: "aloft_refusals_total",
    help: "Requests, connections and messages refused.",
    labelNames: ["reason"],
    registers,
  }),
  storeErrors: new Counter({
    name: "aloft_store_errors_total",
    help: "Reads and writes of the room store that failed.",
    registers,
  }),
};

new Counter({
  name: "aloft_bytes_total",
  help: "Bytes of game messages.",
  labelNames: ["direction"],
  registers,
  collect(): void {
    this.inc({ direction: "received" }, traffic.received);
    this.inc({ direction: "sent" }, traffic.sent);
    traffic.received = traffic.sent = 0;
  },
});

new Gauge({
  name: "process_resident_memory_bytes",
  help: "Resident memory.",
  registers,
  collect(): void {
    this.set(Deno.memoryUsage().rss);
  },
});

new Gauge({
  name: "aloft_heap_used_bytes",
  help: "JavaScript heap in use, garbage included.",
  registers,
  collect(): void {
    this.set(Deno.memoryUsage().heapUsed);
  },
});

new Counter({
  name: "process_cpu_seconds_total",
  help: "User and system CPU time.",
  registers,
  collect(): void {
    const { user, system } = process.cpuUsage();
    this.reset();
    this.inc((user + system) / 1e6);
  },
});
