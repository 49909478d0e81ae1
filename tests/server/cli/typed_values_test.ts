import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "@std/testing/bdd";
import { readSettings } from "../../../server/cli/settings.ts";

const HOME = "/home/ann";

describe("a setting as it is typed where no shell tidies it", () => {
  it("is the same with quotes, spaces or a carriage return around it", () => {
    const clean = {
      ALOFT_DATA_DIR: "/srv/my rooms",
      ALOFT_PORT: "81",
      ALOFT_REDIS: "redis://db",
      ALOFT_HOST: "",
    };
    for (const [open, close] of [['"', '"'], ["'", "'"], [' "', '"\r'], [" ", "\r"]]) {
      const typed = Object.entries(clean).map(([name, value]) => [name, open + value + close]);
      assert.deepEqual(readSettings([], Object.fromEntries(typed)), readSettings([], clean));
    }
  });

  it("has the home folder for ~, in every path", () => {
    const { dataDir, cert, key, model } = readSettings(["--cert=~/a.pem", "--model", "'~/m'"], {
      HOME,
      ALOFT_DATA_DIR: "~",
    });
    assert.deepEqual(
      [dataDir, cert, key, model],
      ["", "a.pem", "a.pem", "m"].map((name) => join(HOME, name)),
    );
  });

  it("is refused, and makes no oddly named folder, if it needed a shell", () => {
    for (const path of ["~bo/x", "$HOME/x", "%APPDATA%\\x", '"/srv/x', 'C:\\x"', '""']) {
      assert.throws(
        () => readSettings(["--data-dir", path], { HOME }),
        /written out in full/,
        path,
      );
    }
    assert.throws(() => readSettings(["--data-dir", "~/x"], {}), /no ~/);
  });

  it("is a Redis URL only if its password is encoded, and no part of one is ever shown", () => {
    const encoded = "rediss://me:77%2F%23%25zq@db:6379/2";
    assert.equal(readSettings(["--redis", encoded], {}).redis, encoded);
    for (const password of ["77/zq", "77#zq", "77?zq", "77%zq", "zq/77", "zq@x/77"]) {
      for (const url of [`redis://:${password}@db`, `redis://me:${password}@db:6379`]) {
        assert.throws(() => readSettings(["--redis", url], {}), /percent-encoded/, url);
        for (
          const args of [["--redis", url], [url], [`--reddis=${url}`], ["--advertise-url", url]]
        ) {
          assert.throws(
            () => readSettings(args, {}),
            ({ message }: Error) => !/77|zq/.test(message),
          );
        }
      }
    }
  });
});
