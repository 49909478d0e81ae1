import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import type { Keepsakes } from "../../session/keepsakes/keepsakes.ts";
import { Dialog } from "../components/dialog.tsx";
import { Icon } from "../components/icon.tsx";
import { KeepsakeCard } from "./keepsake_card.tsx";

/** Whether there are results to make a clip of, or clips to go back to. */
export function offersClip({ subject, all }: Keepsakes): boolean {
  return subject.value !== undefined || all.value.some(({ fault }) => !fault.value);
}

/** For between rounds. Its dialog goes when the next round begins, and the clips stay. */
export function SaveClip({ keepsakes }: { keepsakes: Keepsakes }): JSX.Element {
  const isOpen = useSignal(false);
  const all = keepsakes.all.value;
  function open(): void {
    keepsakes.ask();
    isOpen.value = true;
  }
  return (
    <>
      <button type="button" class="save-clip" onClick={open}>
        <Icon name="save" />
        {keepsakes.subject.value ? t("keepsake.save") : t("keepsake.yours")}
      </button>
      {isOpen.value && (
        <Dialog
          title={t("keepsake.title")}
          wide={all.length > 1}
          onClose={() => isOpen.value = false}
        >
          <div class="columns">
            {all.map((keepsake, index) => (
              <KeepsakeCard
                key={index}
                keepsake={keepsake}
                onRemake={(withPhotos) => keepsakes.remake(keepsake, withPhotos)}
              />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
