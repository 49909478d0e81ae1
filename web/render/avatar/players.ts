import type { Pose } from "../../../shared/body/pose.ts";
import { hasJoint, HEAD_RADIUS, JOINT, JOINT_COUNT } from "../../../shared/body/skeleton.ts";
import { isHelped } from "../../../shared/kit/helping_hand.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { ARENA_HEIGHT, ARENA_WIDTH, laneAt, MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { isLost, playerAt } from "../../../shared/world/world.ts";
import { t } from "../../language/messages.ts";
import type { DrawnBall, DrawnBody } from "../../net/view.ts";
import type { Frame } from "../art/game_art.ts";
import { TAG_ROW_TOP } from "../art/reserved_rows.ts";
import { GOLD } from "../canvas/palette.ts";
import type { Sprite } from "../canvas/sprite.ts";
import { drawBody, drawGhost, type Look } from "./body.ts";
import type { Mood } from "./face.ts";
import type { Hints } from "./hint_card.ts";
import { nameTag, TAG_HEIGHT } from "./name_tag.ts";
import { spreadTags, type TagPlace } from "./tag_row.ts";

/** What the room says of its players, which the world does not hold. */
export interface Roster {
  /** By slot. */
  readonly names: readonly (string | undefined)[];
  readonly hints?: Hints;
  /** From 0 to 1: how long a player's hands have been up to say "ready"; 1 once they are. */
  readyProgress?(slot: number): number;
}

/** Seconds that a face shows a feeling for. */
const JOY_SECONDS = 0.6;
const WORRY_SECONDS = 0.9;
/** Units. A ball this near to a head makes it gasp. */
const KEEN_RANGE = 200;

/** Units between the row of tags and the floor, and the largest tag that fits in the row. */
const ROW_MARGIN = 10;
const MAX_TAG_SCALE = (ARENA_HEIGHT - TAG_ROW_TOP - ROW_MARGIN) / TAG_HEIGHT;
/** Units between two tags. */
const TAG_GAP = 8;
/** Even on a large screen, since it is read from further away. */
const LEAST_TAG_ZOOM = 1.2;

interface Tag extends TagPlace {
  sprite: Sprite | undefined;
  scale: number;
  /** Units: where it would be with no neighbour, and how far from there it has slid so far. */
  homeX: number;
  aside: number;
}

function createTag(): Tag {
  return {
    x: 0,
    y: 0,
    halfWidth: 0,
    halfHeight: 0,
    sprite: undefined,
    scale: 1,
    homeX: 0,
    aside: 0,
  };
}

interface Manner extends Look {
  readonly tag: Tag;
  /** Seconds left of each feeling. */
  joy: number;
  worry: number;
  /** Their points in the last frame. */
  points: number;
  /** Where the eyes are, or the middle of the hands where there is no head. */
  x: number;
  y: number;
}

/** Draws everybody, and gives their faces something to feel. */
export class Players {
  readonly #manners = Array.from({ length: MAX_PLAYERS }, (_, slot): Manner => (
    {
      slot,
      tag: createTag(),
      mine: false,
      flash: 0,
      mood: "content",
      gazeX: 0,
      gazeY: 0,
      joy: 0,
      worry: 0,
      points: Infinity,
      x: 0,
      y: 0,
    }
  ));

  readonly #tags: Tag[] = [];
  /** The share of their way that eyes and tags go in this frame. */
  #easing = 1;

  cheer(slot: number): void {
    this.#manners[slot].joy = JOY_SECONDS;
    this.#manners[slot].flash = 1;
  }

  worry(): void {
    for (const manner of this.#manners) manner.worry = WORRY_SECONDS;
  }

  lookOf(slot: number): Look {
    return this.#manners[slot];
  }

  /** Moves eyes and feelings on by `seconds`. */
  advance(frame: Frame, seconds: number): void {
    this.#easing = Math.min(1, seconds * 12);
    for (const body of frame.view.bodies) {
      const manner = this.#manners[body.slot];
      manner.mine = body.mine;
      manner.helped = isHelped(frame.view.world, body.slot);
      const points = playerAt(frame.view.world, body.slot)?.points ?? 0;
      manner.joy = points > manner.points ? JOY_SECONDS : manner.joy - seconds;
      manner.points = points;
      manner.worry -= seconds;
      manner.flash = Math.max(0, manner.flash - seconds * 4);
      if (body.pose.seen === 0) continue;
      locate(manner, body.pose);
      const distance = watchNearest(manner, frame.view.balls, this.#easing);
      manner.mood = moodOf(manner, distance, frame);
    }
  }

  /** Bare hands go over whole bodies, and this device's own players over everybody. */
  drawBodies({ brush, view, seconds, calm }: Frame, opacity: number): void {
    for (let layer = 0; layer < 3; layer++) {
      for (let lane = 0; lane < view.bodies.length; lane++) {
        const { slot, mine, pose } = view.bodies[lane];
        const isSmall = !hasJoint(pose.seen, JOINT.spine_shoulder);
        if (pose.seen === 0 || layer !== (mine ? 2 : isSmall ? 1 : 0)) continue;
        if (opacity < 1) drawGhost(brush, pose, this.lookOf(slot), opacity);
        else drawBody(brush, pose, this.lookOf(slot), calm ? 0 : seconds);
      }
    }
  }

  drawNames(frame: Frame, roster: Roster): void {
    const { bodies } = frame.view;
    const tags = this.#tags;
    tags.length = bodies.length;
    for (let lane = 0; lane < bodies.length; lane++) {
      tags[lane] = this.#placeTag(frame, bodies[lane], lane, roster);
    }
    spreadTags(tags);
    for (const body of bodies) this.#drawName(frame, body, roster);
  }

  /** In the lobby a tag follows its body. In a game it lies out of the way, at the foot of its lane. */
  #placeTag({ view, zoom }: Frame, body: DrawnBody, lane: number, roster: Roster): Tag {
    const { slot, mine, pose } = body;
    const { tag, x, y } = this.#manners[slot];
    const sprite = tag.sprite = nameTag(slot, roster.names[slot] ?? "", mine);
    const wanted = clamp(zoom, LEAST_TAG_ZOOM, MAX_TAG_SCALE);
    tag.scale = Math.min(wanted, ARENA_WIDTH / view.bodies.length / (sprite.width + TAG_GAP));
    tag.halfWidth = (sprite.width + TAG_GAP) / 2 * tag.scale;
    const half = tag.halfHeight = TAG_HEIGHT / 2 * tag.scale;
    const beside = hasJoint(pose.seen, JOINT.head) ? y - HEAD_RADIUS - 16 - half : y + 66 + half;
    // Someone who is out of the picture keeps their place, faintly.
    const follows = pose.seen !== 0 && view.world.phase === "lobby";
    const floor = ARENA_HEIGHT - ROW_MARGIN - half;
    tag.x = tag.homeX = follows ? x : laneAt(lane, view.bodies.length).centre;
    tag.y = follows ? clamp(beside, half, floor) : floor;
    return tag;
  }

  #drawName({ brush }: Frame, { slot, pose }: DrawnBody, roster: Roster): void {
    const manner = this.#manners[slot];
    const { tag } = manner;
    const { y, scale, halfWidth, halfHeight: half } = tag;
    tag.aside += (tag.x - tag.homeX - tag.aside) * this.#easing;
    const x = clamp(tag.homeX + tag.aside, halfWidth, ARENA_WIDTH - halfWidth);
    brush.context.globalAlpha = pose.seen === 0 ? 0.6 : 1;
    brush.sprite(tag.sprite!, x, y, scale);
    brush.context.globalAlpha = 1;

    const ready = roster.readyProgress?.(slot) ?? 0;
    if (ready >= 1) brush.text(t("cue.ready"), x, y - half - 32 * scale, 36 * scale, GOLD);
    else if (ready > 0) {
      brush.ring(manner.x, manner.y, HEAD_RADIUS + 16, 18, GOLD, ready);
    }
  }
}

function locate(manner: Manner, { joints, seen }: Pose): void {
  const mask = hasJoint(seen, JOINT.head) ? 1 << JOINT.head : seen;
  let count = manner.x = manner.y = 0;
  for (let joint = 0; joint < JOINT_COUNT; joint++) {
    if (!hasJoint(mask, joint)) continue;
    count++;
    manner.x += (joints[joint * 2] - manner.x) / count;
    manner.y += (joints[joint * 2 + 1] - manner.y) / count;
  }
}

/** Turns the eyes `share` of the way to the nearest ball, and gives its distance. */
function watchNearest(manner: Manner, balls: readonly DrawnBall[], share: number): number {
  let nearest = Infinity, towardsX = 0, towardsY = 0;
  for (let i = 0; i < balls.length; i++) {
    const ball = balls[i];
    const dx = ball.x - manner.x;
    const dy = ball.y - manner.y;
    const distance = Math.sqrt(dx * dx + dy * dy) + 1;
    if (distance >= nearest) continue;
    nearest = distance;
    towardsX = dx / distance;
    towardsY = dy / distance;
  }
  manner.gazeX += (towardsX - manner.gazeX) * share;
  manner.gazeY += (towardsY - manner.gazeY) * share;
  return nearest;
}

function moodOf({ slot, joy, worry }: Manner, distance: number, { view, seconds }: Frame): Mood {
  if (view.world.phase === "paused") return "asleep";
  if (view.world.phase === "results") return isLost(view.world.round) ? "content" : "joy";
  if (joy > 0) return "joy";
  if (worry > 0) return "worry";
  if (distance < KEEN_RANGE) return "keen";
  return (seconds + slot * 1.3 + 1) % (3.1 + slot * 0.2) < 0.12 ? "blink" : "content";
}
