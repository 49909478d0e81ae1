import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import { writePass } from "../../net/client/pass.ts";
import type { ProblemKind } from "../../pose/problem.ts";
import { config, storage } from "../../session/page/device.ts";
import { route } from "../../session/page/navigation.ts";
import { CopyButton } from "./copy_button.tsx";

/** What to do about a camera that can't be had, with the link where one helps. */
export function CameraRemedy({ kind }: { kind: ProblemKind }): JSX.Element {
  const { origin } = config.sharing;
  const secureLink = origin.startsWith("https:") && origin + location.pathname + location.search;
  return (
    <>
      <p>{t(`problem.${kind}.remedy`)}</p>
      {kind === "insecure" &&
        (secureLink ? <SecureLink link={secureLink} /> : <p>{t("problem.insecure.none")}</p>)}
      {kind === "unsupported" && (
        <>
          <p class="address" translate={false}>{location.href}</p>
          <CopyButton link={location.href} />
        </>
      )}
    </>
  );
}

/** The pass is added only on a click, so that a link which is copied gives nobody this seat. */
function SecureLink({ link }: { link: string }): JSX.Element {
  function open(event: Event): void {
    event.preventDefault();
    location.assign(link + writePass(storage, route.value!.code));
  }
  return <a class="button primary" href={link} onClick={open}>{t("problem.insecure.open")}</a>;
}
