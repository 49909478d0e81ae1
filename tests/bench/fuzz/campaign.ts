/** Damaged messages for every decoder and for live rooms, while honest players play. */
import { decodeRecord, RecordError } from "../../../server/store/record.ts";
import { createPose, createPoseInput } from "../../../shared/body/pose.ts";
import { GAME_IDS } from "../../../shared/games/modes.ts";
import { decodeClaim } from "../../../shared/protocol/claims.ts";
import { decodeClientMessage } from "../../../shared/protocol/control/messages.ts";
import { PROTOCOL_VERSION } from "../../../shared/protocol/control/wire.ts";
import { KIND, ProtocolError } from "../../../shared/protocol/kinds.ts";
import { decodePlay } from "../../../shared/protocol/play.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import { Predictor } from "../../../web/net/prediction/predictor.ts";
import { FakeClock } from "../../support/fake_clock.ts";
import { loadTakes, playTake } from "../../support/world/mocap.ts";
import { TEST_RELEASE, TestRoom } from "../../support/rooms/test_room.ts";
import { mutate, pick } from "./mutate.ts";
import { Vandal } from "./vandal.ts";

/** Damaged messages in each 30th of a second of play. */
const PER_FRAME = 50;
const FRAME_MS = 1000 / 30;
/** Ticks by which an honest page's world may trail the room's: two snapshots. */
const MAX_TRAIL = 4;

/** Frames for which the honest players play each game in turn. */
const FRAMES_A_GAME = 600;

export type Findings = Awaited<ReturnType<typeof runCampaign>>;

function countNonFinite(value: unknown): number {
  if (typeof value === "number") return Number.isFinite(value) ? 0 : 1;
  if (typeof value !== "object" || value === null) return 0;
  return Object.values(value).reduce((sum: number, part) => sum + countNonFinite(part), 0);
}

/**
 * One vandal is a guest in a room with two honest players, who play every game in turn, and one is the host of another room. Each
 * of their messages goes to its decoder too. Beside them, a page is fed damaged snapshots, and the
 * store's decoder damaged records.
 */
export async function runCampaign(messages: number, seed: number, onFrame = () => {}) {
  const source = { seed };
  const takes = loadTakes();
  const clock = new FakeClock();
  const shared = await TestRoom.openOn(clock, { mode: "classic", seed });
  const owned = await TestRoom.openOn(clock, { mode: "party", seed });
  const honest = [await shared.player("Ann", { host: true }), await shared.player("Bob")];
  const sockets = honest.map((page) => page.net.server);
  const vandals = [
    new Vandal(shared, source, takes[2]),
    new Vandal(owned, source, takes[3], owned.hostToken),
  ];
  const found = {
    messages: 0,
    decoded: 0,
    refused: 0,
    snapshots: 0,
    records: 0,
    crashes: [] as string[],
    nonFinite: 0,
    honestStalls: 0,
    /** Frames in which a damaged body was in the honest players' world. */
    damagedBodies: 0,
    /** Damaged claims of a hit that were well formed, and so reached a room. */
    claims: 0,
    /** Sound commands, sent between the damaged messages. */
    interruptions: 0,
    honestHits: 0,
  };

  /** Anything but a refusal with a reason is a crash. */
  const attempt = (decode: () => unknown) => {
    try {
      found.nonFinite += countNonFinite(decode());
      return true;
    } catch (error) {
      const isRefusal = error instanceof ProtocolError || error instanceof RecordError;
      if (!isRefusal) found.crashes.push((error as Error).stack ?? String(error));
      return false;
    }
  };

  // A watcher's stream, with a damaged copy of each message put in before it.
  const watcher = shared.page();
  await shared.run();
  const victim = new Predictor((bytes) => {
    // Only a keyframe lets it follow again.
    if (bytes[0] === KIND.resync) watcher.net.page.send(bytes);
  });
  const hear = watcher.predictor.receive.bind(watcher.predictor);
  watcher.predictor.receive = (message, now) => {
    hear(message, now);
    for (const bytes of [mutate(message, message, source), message]) {
      attempt(() => (victim.receive(bytes, now), victim.confirmed?.balls));
    }
    found.snapshots++;
  };

  const own = { protocol: PROTOCOL_VERSION, release: TEST_RELEASE };
  const scratch = { kind: 0, value: 0, slot: 0, input: createPoseInput() };
  const pose = createPose();
  const played = new Set<string>();
  const countHits = () => {
    const [ann, bob] = shared.room.state().players;
    found.honestHits += ann.hits + bob.hits;
  };
  for (let frame = 0; found.messages < messages && found.crashes.length === 0; frame++) {
    if (frame % FRAMES_A_GAME === 0) {
      const mode = GAME_IDS[frame / FRAMES_A_GAME % GAME_IDS.length];
      countHits();
      honest[0].command({ type: "settings", mode, hostPauses: true, hostChooses: true });
      honest[0].start();
    }
    for (const vandal of vandals) vandal.interrupt();
    found.interruptions += vandals.length;
    if (frame % 2 === 0) { for (const vandal of vandals) vandal.lookAround(); }
    // A pose waits for the next tick, so those that decode go last, where no dismissal drops them.
    const poses: (() => void)[] = [];
    for (let i = 0; i < PER_FRAME; i++, found.messages++) {
      const vandal = pick(source, vandals);
      const bytes = vandal.forge();
      const isSound = attempt(() =>
        bytes[0] === KIND.control
          ? decodeClientMessage(bytes, own)
          : bytes[0] === KIND.claim
          ? decodeClaim(bytes, 0)
          : decodePlay(bytes, 0, scratch).value
      );
      found[isSound ? "decoded" : "refused"]++;
      if (isSound && bytes[0] === KIND.claim) found.claims++;
      if (isSound && bytes[0] === KIND.pose) poses.push(() => vandal.send(bytes));
      else vandal.send(bytes);
    }
    for (const send of poses) send();
    const record = new TextEncoder().encode(owned.stored);
    attempt(() => decodeRecord(new TextDecoder().decode(mutate(record, record, source))));
    found.records++;

    for (const [lane, page] of honest.entries()) {
      playTake(takes[lane], frame / 30, laneAt(lane, 3), pose);
      page.predictor.sendPose(lane, pose, FRAME_MS, clock.now());
    }
    await clock.advance(FRAME_MS);

    const state = shared.room.state();
    found.nonFinite += countNonFinite([state, owned.room.state()]);
    const isPlaying = honest.every((page, lane) =>
      !sockets[lane].closed && state.tick - page.predictor.confirmed!.tick <= MAX_TRAIL &&
      (frame < 30 || state.players[lane].segments.length === 24)
    );
    if (state.phase === "playing") played.add(state.game);
    if (!isPlaying) found.honestStalls++;
    if (state.players.slice(2).some(({ segments }) => segments.length > 0)) found.damagedBodies++;
    // What the host's commands left in the store must still open.
    if (!attempt(() => decodeRecord(owned.stored))) found.crashes.push("Stored a damaged record");
    for (const error of [...shared.failures, ...owned.failures]) {
      found.crashes.push((error as Error).stack ?? String(error));
    }
    onFrame();
  }
  countHits();
  const dismissals = vandals[0].dismissals + vandals[1].dismissals;
  return { ...found, dismissals, gamesPlayed: played.size };
}
