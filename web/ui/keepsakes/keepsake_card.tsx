import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Fault, Keepsake } from "../../session/keepsakes/keepsake.ts";
import { Switch } from "../components/fields.tsx";
import { Icon } from "../components/icon.tsx";

const FAULTS: Readonly<Record<Fault, string>> = {
  unseen: "There is no clip, because this device saw no hits or points.",
  unsupported: "This browser cannot make a video. Try a recent Chrome, Safari or Firefox.",
  failed: "It could not be made. Check the Wi-Fi, and keep this page in view.",
};

const WORDS = {
  clip: { share: "Share the clip", download: "Download the clip" },
  picture: { share: "Share the picture", download: "Download the picture" },
};

interface Props {
  readonly keepsake: Keepsake;
  readonly onRemake: (withPhotos?: boolean) => void;
}

/** A clip or a picture: how far along it is, and then the thing itself and the ways to keep it. */
export function KeepsakeCard({ keepsake, onRemake }: Props): JSX.Element {
  const { kind, subject: { outcome, moments }, withPhotos } = keepsake;
  const made = keepsake.made.value;
  const fault = keepsake.fault.value;
  const clipTitle = outcome.isParty ? "The party’s highlights" : outcome.title;
  const title = kind === "clip" ? clipTitle : "The team";
  return (
    <section class="keepsake stack">
      <h3>{title}</h3>
      <div class="preview">
        {made && kind === "picture" && <img src={made.url} alt="The team, with their awards" />}
        {made && kind === "clip" && (
          <video src={made.url} aria-label={title} controls autoplay muted playsInline />
        )}
        <div class="stack" role="status">
          {fault && <p>{FAULTS[fault]}</p>}
          {!made && !fault && <Progress keepsake={keepsake} />}
          {made && <p class="for-screen-readers">It is ready.</p>}
        </div>
      </div>
      {made && <Ways key={made.url} words={WORDS[kind]} {...made} />}
      {fault === "failed" && <button type="button" onClick={() => onRemake()}>Try again</button>}
      {kind === "clip" && fault !== "unsupported" && moments.some(({ photo }) => photo) && (
        <Switch on={withPhotos} onChange={onRemake}>Put my action photos in the clip</Switch>
      )}
    </section>
  );
}

function Progress({ keepsake }: { keepsake: Keepsake }): JSX.Element {
  return (
    <>
      <p>Making it on this device…</p>
      <progress aria-label="Made so far" value={keepsake.progress.value} />
      <p class="soft small">If the next round starts, it waits for you here.</p>
    </>
  );
}

interface WaysProps {
  readonly words: (typeof WORDS)["clip"];
  readonly file: File;
  readonly url: string;
}

/** The share sheet opens only from a fresh tap, and the one that asked for the clip is too old. */
function Ways({ words, file, url }: WaysProps): JSX.Element {
  const isRefused = useSignal(false);
  const canShare = navigator.canShare?.({ files: [file] }) === true;
  function share(): void {
    navigator.share({ files: [file] }).catch(({ name }: DOMException) => {
      // The player closed the sheet, or tapped again while it was opening.
      isRefused.value = name !== "AbortError" && name !== "InvalidStateError";
    });
  }
  return (
    <div class="ways">
      {canShare && <button type="button" class="primary" onClick={share}>{words.share}</button>}
      <a class={canShare ? "button" : "button primary"} href={url} download={file.name}>
        <Icon name="save" />
        {words.download}
      </a>
      {isRefused.value && <p role="alert">The browser would not share it. Download it instead.</p>}
    </div>
  );
}
