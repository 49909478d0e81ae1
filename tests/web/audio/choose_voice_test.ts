import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { chooseVoice, type Voice } from "../../../web/audio/speech/choose_voice.ts";

const voice = (lang: string, more: Partial<Voice> = {}) => ({
  ...{ lang, voiceURI: lang, localService: true, default: false },
  ...more,
});

describe("the voice for a language", () => {
  it("is never one that works at a server, even if there is no other", () => {
    const remote = voice("es-ES", { localService: false, default: true });
    assert.equal(chooseVoice([remote, voice("en-US")], "es", ["es-ES"]), undefined);
    assert.equal(chooseVoice([remote, voice("es-US")], "es", ["es-ES"])?.lang, "es-US");
  });

  it("has the browser's accent, or else the commonest", () => {
    const voices = ["es-AR", "es-ES", "es-MX", "es-US", "zh-HK", "zh-CN"].map((tag) => voice(tag));
    assert.equal(chooseVoice(voices, "es", ["en-US", "es-MX"])?.lang, "es-MX");
    assert.equal(chooseVoice(voices, "es", ["en-US"])?.lang, "es-ES");
    assert.equal(chooseVoice(voices, "zh-Hans", ["en-US"])?.lang, "zh-CN");
  });

  it("is found under Android's way of writing tags", () => {
    const voices = [voice("zh_TW_#Hant"), voice("zh_CN_#Hans"), voice("pt_BR")];
    assert.equal(chooseVoice(voices, "zh-Hans", [])?.lang, "zh_CN_#Hans");
    assert.equal(chooseVoice(voices, "pt", [])?.lang, "pt_BR");
  });

  it("is not one of Apple's joke voices while there is a plain one", () => {
    const voices = [
      "com.apple.speech.synthesis.voice.BadNews",
      "com.apple.eloquence.en-US.Grandma",
      "Eddy (English (United States))",
      "com.apple.voice.compact.en-US.Samantha",
    ].map((voiceURI) => voice("en-US", { voiceURI, default: true }));
    assert.equal(chooseVoice(voices, "en", ["en-US"]), voices[3]);
  });
});
