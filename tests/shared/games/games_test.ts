/** What every scored game in the registry must do. Each round stops as soon as it has shown it. */
import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { GAMES } from "../../../shared/games/registry.ts";
import { setPlayers } from "../../../shared/world/world.ts";
import { assertPlain } from "../../support/world/plain_data.ts";
import { openRound, playRound } from "../../support/world/play_round.ts";
import { WAYS } from "../../support/players/styles.ts";

const LINE_UPS = [[0], [0, 1, 2, 3, 4, 5, 6, 7], [], [5, 2]];
const DIFFICULTIES = ["cant-lose", "easy", "normal", "hard"] as const;

const camera = () => "slow" as const;
const hasEarned = ({ players }) => players.some(({ points }) => points > 0);
const progressOf = ({ score, lives, maxLives, level }) => ({ score, lives, maxLives, level });

for (const { id: game, name } of GAMES.filter(({ scored }) => scored)) {
  describe(`${name}, as every game`, () => {
    it("plays on, with distinct ids and plain state, as players come and go", () => {
      const { world, ended } = playRound({
        game,
        seconds: 24,
        difficulty: "cant-lose",
        onTick(world) {
          if (world.tick % 60 !== 0) return;
          const slots = LINE_UPS[Math.floor(world.tick / 360) % LINE_UPS.length];
          setPlayers(world, slots.map((slot) => ({ slot, input: "bot" })));
          const ids = [...world.balls, ...world.colliders].map(({ id }) => id);
          assert.equal(new Set(ids).size, ids.length);
          assertPlain([world.state, world.balls], "world");
        },
      });
      assert.ok(ended && world.round.score > 0);
    });

    it("can be played alone seated, by touch, by mouse and by keys", () => {
      for (const style of WAYS) {
        const { world } = playRound({ game, style, camera, seconds: 30, onTick: hasEarned });
        assert.ok(hasEarned(world), `nothing was earned (${style})`);
      }
    });

    it("can be played by 1 and by 8 on every difficulty, with a slow camera", () => {
      for (const difficulty of DIFFICULTIES) {
        for (const players of [1, 8]) {
          const options = { game, players, difficulty, camera, seconds: 30, onTick: hasEarned };
          assert.ok(hasEarned(playRound(options).world), `${players} on ${difficulty}`);
        }
      }
    });

    it("can be played with one arm and the helping hand", () => {
      const options = { game, camera, helped: true, seconds: 30, onTick: hasEarned };
      assert.ok(hasEarned(playRound({ ...options, style: "one-armed" }).world));
    });

    it("counts the misses of someone who does nothing", () => {
      const hasMissed = ({ players }) => players[0].counts.misses >= 2;
      assert.ok(hasMissed(playRound({ game, style: "still", onTick: hasMissed }).world));
    });

    it("is ended only by the clock when the team can't lose", () => {
      const { seconds, ended } = playRound({ game, style: "still", difficulty: "cant-lose" });
      assert.deepEqual([seconds, ended], [75, true]);
    });

    it("takes a round up again after a restart with its progress, and can be played on", () => {
      const { round } = playRound({
        game,
        players: 2,
        onTick: (world) => world.round.elapsed > 1000 && hasEarned(world),
      }).world;
      if (round.maxLives > 1) round.lives = round.maxLives - 1;
      const again = { game, players: 2, seed: 2, round };
      assert.deepEqual(progressOf(openRound(again).round), progressOf(round));
      assert.ok(hasEarned(playRound({ ...again, onTick: hasEarned }).world));
    });
  });
}
