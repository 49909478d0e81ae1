/** All that moves to the beat behind the players. It keeps time for those who have no sound. */
import { BEAT_TICKS } from "../../../shared/games/beat/chart.ts";
import type { BeatState } from "../../../shared/games/beat/state.ts";
import { ARENA_WIDTH, laneAt } from "../../../shared/world/arena.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { roundTime } from "../../render/art/round_time.ts";
import { GOLD, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { FLOOR_Y, KEYS, SPEAKERS, wireY } from "./bandstand.ts";
import { birdSprite, OWL_SHOULDER, owlSprite } from "./birds.ts";
import { signSprite } from "./notes.ts";

const LAMPS = 24;

/** Ticks for which a bird sings its player's note, and of silence after which it nods off. */
const SONG_TICKS = 30;
const DOZE_TICKS = 420;

/** Units: where the owl sits, clear of the clock and of the first lane's bird. */
const OWL = { x: 130, y: 94 };

/** Birds of the audience, which gathers on a branch as the multiplier rises. */
const FAN_COLOURS = ["#c9b8ff", "#ffc2dd", "#b5ecff"];

export function drawBand(frame: Frame<BeatState>): void {
  const now = roundTime(frame.view);
  const beats = now / BEAT_TICKS;
  const pulse = frame.calm ? 0.5 : (1 - beats % 1) ** 2;
  drawLights(frame, Math.floor(beats), pulse);
  drawOwl(frame, beats, pulse);
  const { players } = frame.view.world;
  for (let lane = 0; lane < players.length; lane++) drawSinger(frame, lane, now, pulse);
  for (let fan = 0; fan < frame.state.multiplier - 1; fan++) {
    const x = ARENA_WIDTH - 60 - fan * 92;
    const sprite = birdSprite(FAN_COLOURS[fan])("singing");
    frame.brush.sprite(sprite, x, 50 + (fan % 2 ? pulse : 1 - pulse) * 12, 0.75);
  }
}

function drawLights({ brush, state, calm }: Frame<BeatState>, beat: number, pulse: number): void {
  const { context } = brush;
  const turn = calm ? 0 : beat;
  for (let lamp = 0; lamp < LAMPS; lamp++) {
    const x = (lamp + 0.5) / LAMPS * ARENA_WIDTH;
    const { colour } = PLAYER_STYLES[lamp % PLAYER_STYLES.length];
    const isLit = (lamp + turn) % 2 === 0;
    if (isLit && !brush.frugal) brush.glow(x, wireY(x) + 14, 46, colour, 0.3 + pulse * 0.5);
    brush.disc(x, wireY(x) + 14, 10, isLit ? colour : "#54458c");
  }
  const width = ARENA_WIDTH / KEYS;
  context.globalAlpha = 0.25 + pulse * 0.45;
  for (let key = 0; key < KEYS; key++) {
    if ((key + turn) % 4 >= state.multiplier) continue;
    context.fillStyle = PLAYER_STYLES[(key + turn) % PLAYER_STYLES.length].colour;
    context.fillRect(key * width + 3, FLOOR_Y + 54, width - 6, 41);
  }
  context.globalAlpha = 1;
  for (const { x, y } of SPEAKERS) brush.disc(x, y, 24 + pulse * 20, "#8a55e0");
}

/** The baton comes down on each beat. */
function drawOwl({ brush, view, calm }: Frame, beats: number, pulse: number): void {
  const { lives, maxLives } = view.world.round;
  const y = OWL.y + pulse * 6;
  const angle = calm ? -0.6 : 0.1 - Math.sin(beats % 1 * Math.PI) * 1.1;
  const x = OWL.x + OWL_SHOULDER.x;
  const from = y + OWL_SHOULDER.y;
  const dx = Math.cos(angle);
  const dy = Math.sin(angle);
  brush.capsule(x, from, x + dx * 125, from + dy * 125, 4, PAPER);
  brush.disc(x + dx * 125, from + dy * 125, 8, GOLD);
  brush.capsule(x, from, x + dx * 45, from + dy * 45, 16, "#7a4d33");
  brush.sprite(owlSprite(lives < maxLives / 2), OWL.x, y);
}

/** A player's bird sings what they play, and a spotlight falls on them. */
function drawSinger(frame: Frame<BeatState>, lane: number, now: number, pulse: number): void {
  const { brush, state, calm, view: { world: { players } } } = frame;
  const { context } = brush;
  const { slot } = players[lane];
  const { colour } = PLAYER_STYLES[slot];
  const { centre: x, span, width } = laneAt(lane, players.length);
  const y = wireY(x) - 48;
  const age = now - state.playedAt[slot];
  const song = Math.max(0, 1 - Math.max(age, 0) / SONG_TICKS);
  if (!brush.frugal) {
    const spread = Math.min(span, width) * 0.48;
    context.globalAlpha = calm ? 0.1 : 0.07 + song * 0.13;
    context.fillStyle = colour;
    context.beginPath();
    context.moveTo(x, y + 40);
    context.lineTo(x + spread, FLOOR_Y);
    context.lineTo(x - spread, FLOOR_Y);
    context.fill();
  }
  context.globalAlpha = song;
  if (song > 0) brush.sprite(signSprite(colour), x + 100 - song * 40, y - 50 + song * 40, 0.8);
  context.globalAlpha = 1;
  const mood = song > 0 ? "singing" : age > DOZE_TICKS ? "asleep" : "listening";
  brush.sprite(birdSprite(colour)(mood), x, y - (calm ? 0 : song * 14 - pulse * 5));
}
