import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import type { Keepsake } from "../../session/keepsakes/keepsake.ts";
import { Switch } from "../components/fields.tsx";
import { Icon } from "../components/icon.tsx";

interface Props {
  readonly keepsake: Keepsake;
  readonly onRemake: (withPhotos?: boolean) => void;
}

/** A clip or a picture: how far along it is, and then the thing itself and the ways to keep it. */
export function KeepsakeCard({ keepsake, onRemake }: Props): JSX.Element {
  const { kind, subject: { outcome, moments }, withPhotos } = keepsake;
  const made = keepsake.made.value;
  const fault = keepsake.fault.value;
  const clipTitle = outcome.isParty ? t("keepsake.highlights") : outcome.title;
  const title = kind === "clip" ? clipTitle : t("keepsake.team");
  return (
    <section class="keepsake stack">
      <h3>{title}</h3>
      <div class="preview">
        {made && kind === "picture" && <img src={made.url} alt={t("keepsake.teamAlt")} />}
        {made && kind === "clip" && (
          <video src={made.url} aria-label={title} controls autoplay muted playsInline />
        )}
        <div class="stack" role="status">
          {fault && <p>{t(`keepsake.${fault}`)}</p>}
          {!made && !fault && <Progress keepsake={keepsake} />}
          {made && <p class="for-screen-readers">{t("keepsake.ready")}</p>}
        </div>
      </div>
      {made && <Ways key={made.url} kind={kind} {...made} />}
      {fault === "failed" && (
        <button type="button" onClick={() => onRemake()}>{t("page.tryAgain")}</button>
      )}
      {kind === "clip" && fault !== "unsupported" && moments.some(({ photo }) => photo) && (
        <Switch on={withPhotos} onChange={onRemake}>{t("keepsake.withPhotos")}</Switch>
      )}
    </section>
  );
}

function Progress({ keepsake }: { keepsake: Keepsake }): JSX.Element {
  return (
    <>
      <p>{t("keepsake.making")}</p>
      <progress aria-label={t("keepsake.progress")} value={keepsake.progress.value} />
      <p class="soft small">{t("keepsake.waits")}</p>
    </>
  );
}

interface WaysProps {
  readonly kind: Keepsake["kind"];
  readonly file: File;
  readonly url: string;
}

/** The share sheet opens only from a fresh tap, and the one that asked for the clip is too old. */
function Ways({ kind, file, url }: WaysProps): JSX.Element {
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
      {canShare && (
        <button type="button" class="primary" onClick={share}>{t(`keepsake.share.${kind}`)}</button>
      )}
      <a class={canShare ? "button" : "button primary"} href={url} download={file.name}>
        <Icon name="save" />
        {t(`keepsake.download.${kind}`)}
      </a>
      {isRefused.value && <p role="alert">{t("keepsake.notShared")}</p>}
    </div>
  );
}
