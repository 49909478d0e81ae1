import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { packagesOf } from "./install.ts";

describe("the packages to install", () => {
  it("have ffprobe as a part of ffmpeg, under whatever name that has", () => {
    assert.deepEqual(packagesOf(["ffmpeg", "ffprobe", "nginx"], {}), ["ffmpeg", "nginx"]);
    const renamed = { ffmpeg: "ffmpeg-free" };
    assert.deepEqual(packagesOf(["ffprobe"], { renamed }), ["ffmpeg-free"]);
  });
});
