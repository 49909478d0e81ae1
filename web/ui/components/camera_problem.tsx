import type { JSX } from "preact";
import { writePass } from "../../net/client/pass.ts";
import type { ProblemKind } from "../../pose/problem.ts";
import { config, storage } from "../../session/page/device.ts";
import { route } from "../../session/page/navigation.ts";
import { CopyButton } from "./copy_button.tsx";

export const PROBLEMS: Record<ProblemKind, { title: string; remedy: string }> = {
  "insecure": {
    title: "The camera needs a secure link",
    remedy: "Browsers give the camera only to links that begin with https.",
  },
  "unsupported": {
    title: "Open this in your browser",
    remedy: "This app has no camera for web pages. Copy the link into Safari or Chrome.",
  },
  "denied": {
    title: "The camera is blocked",
    remedy: "Tap the icon beside this page’s address, allow the camera, then try again.",
  },
  "no-camera": {
    title: "No camera found",
    remedy: "Plug one in and try again, or use a phone as the camera.",
  },
  "camera-busy": {
    title: "Another app has the camera",
    remedy: "Stay in your call and use a phone as the camera, or close that app and try again.",
  },
  "camera-lost": {
    title: "The camera has stopped",
    remedy: "Your seat is kept. Plug the camera back in, and you are in the game again.",
  },
  "no-webgl": {
    title: "This browser’s graphics are off",
    remedy: "Finding your pose needs WebGL. Turn on graphics acceleration, or use another browser.",
  },
  "download": {
    title: "The download stopped",
    remedy: "The body tracker did not arrive. Check your Wi-Fi, then try again.",
  },
  "model": {
    title: "The body tracker does not run here",
    remedy: "Update this browser, or open the room’s link in another.",
  },
};

/** What to do about a camera that can't be had, with the link where one helps. */
export function CameraRemedy({ kind }: { kind: ProblemKind }): JSX.Element {
  const { origin } = config.sharing;
  const secureLink = origin.startsWith("https:") && origin + location.pathname + location.search;
  return (
    <>
      <p>{PROBLEMS[kind].remedy}</p>
      {kind === "insecure" && (secureLink
        ? <SecureLink link={secureLink} />
        : <p>This server has none. Ask the host to start it without --no-tls.</p>)}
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
  return <a class="button primary" href={link} onClick={open}>Open the secure link</a>;
}
