import { batch, computed, effect, signal } from "@preact/signals";
import type { Refusal, SeatRequest } from "../../shared/protocol/control/messages.ts";
import type { PlayerView, RoomView } from "../../shared/protocol/control/room_view.ts";
import { friendlyName } from "../../shared/protocol/names.ts";
import { ArtLoader } from "../games/art_loader.ts";
import { RoomClient } from "../net/client/room_client.ts";
import { connect } from "../net/transport/connect.ts";
import { Camera } from "./camera.ts";
import type { Choice } from "./choice.ts";
import { config, prefer, preferences, sound, storage } from "./page/device.ts";
import { enterFullScreen, leaveFullScreen } from "./page/full_screen.ts";
import { amendRoute, askBeforeBack, goTo } from "./page/navigation.ts";
import { pathOf, type RoomRoute } from "./page/route.ts";

/** Milliseconds. Long enough to read two lines from across a room. */
const NOTICE_MS = 6000;

/**
 * This page's stay in one room: the connection and the camera, as signals for the screens. Nothing
 * here changes from frame to frame.
 */
export class Session {
  readonly client: RoomClient;
  readonly camera: Camera;
  readonly art = new ArtLoader();

  readonly status = signal<RoomClient["status"]>("connecting");
  readonly room = signal<RoomView | undefined>(undefined);
  readonly seats = signal<readonly PlayerView[]>([]);
  readonly isHost = signal(false);
  /** Why the page was turned away. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  /** Why its last request was not granted, for a few seconds. */
  readonly notice = signal("");
  /** Past the join form. */
  readonly entered = signal(false);

  /** The art of the game on screen could not be fetched. */
  readonly lacksArt = signal(false);

  readonly isTv = signal(false);
  /** Draws no arena while it is a camera, since the TV does. */
  readonly savesBattery = signal(false);
  readonly muted = signal(false);
  readonly showsPicture = signal(false);
  readonly showsDebug = signal(false);
  readonly dialog = signal<"host" | "options" | "leave" | undefined>(undefined);
  /** The address at which the invitation says that this server is. */
  readonly origin = signal(config.sharing.origin);

  readonly cameraSeats = computed(() => this.seats.value.filter(({ input }) => input === "camera"));
  readonly handsSeat = computed(() => this.seats.value.find(({ input }) => input !== "camera"));
  readonly cameraOnly = computed(() =>
    this.savesBattery.value && this.cameraSeats.value.length > 0
  );

  #demoBegun = false;
  #lastNotice: Refusal | undefined;
  #noticeTimer: number | undefined;

  constructor(public route: RoomRoute, lifetime: AbortSignal) {
    const { code, screen = false, besideTv = false, near = false } = route;
    this.isTv.value = screen;
    this.savesBattery.value = besideTv;
    this.muted.value = besideTv || near || (preferences.value.muted && !screen);
    this.client = new RoomClient({
      code,
      screen,
      storage,
      release: config.release,
      connect: () => connect(code),
      reload: () => location.reload(),
    });
    this.camera = new Camera(this);

    const endings = [
      this.client.subscribe(() => this.#follow()),
      effect(() => void (sound.muted = this.muted.value)),
      effect(() => this.camera.follow()),
      effect(() => this.#loadArt()),
      effect(() => {
        if (!this.entered.value || this.refusal.value) return;
        return askBeforeBack(() => this.dialog.value = "leave");
      }),
    ];
    const tellHidden = (): void => this.client.setHidden(document.hidden);
    document.addEventListener("visibilitychange", tellHidden, { signal: lifetime });
    tellHidden();
    lifetime.addEventListener("abort", () => {
      for (const end of endings) end();
      clearTimeout(this.#noticeTimer);
      this.camera.stop();
      this.client.dispose();
    });
  }

  /** Takes, changes or gives back seats. Those who stay keep their names. */
  async choose({ way, name, people }: Choice): Promise<void> {
    if (way === "tv") return this.useAsTv();
    const input = way === "camera" ? "camera" : "pointer";
    const names = way === "watch" ? [] : [name];
    const taken = this.room.value?.players.map((player) => player.name) ?? [];
    while (way === "camera" && names.length < people) {
      const seated = this.seats.value[names.length];
      names.push(seated?.name ?? friendlyName(Math.random, [...taken, ...names]));
    }
    if (this.route.demo) this.#amendRoute({});
    await this.client.join(names.map((name) => ({ name, input })));
  }

  /** Changes the way of playing from inside the arena. */
  switchTo(way: Choice["way"], people = 1): void {
    const own = this.route.demo ? this.handsSeat.value : this.seats.value[0];
    void this.choose({ way, people, name: own?.name ?? ownName() });
  }

  useAsTv(): void {
    this.#amendRoute({ screen: true });
    this.isTv.value = true;
    this.muted.value = false;
    this.dialog.value = undefined;
    this.entered.value = true;
    this.client.setScreen(true);
    enterFullScreen();
  }

  /** Stays the same guest, so that a lock or a password does not shut it out. */
  stopBeingTv(): void {
    leaveFullScreen();
    this.#amendRoute({});
    this.client.setScreen(false);
    this.isTv.value = false;
  }

  toggleSound(): void {
    this.muted.value = !this.muted.value;
    if (!this.route.besideTv && !this.route.near) prefer({ muted: this.muted.value });
  }

  leave(): void {
    this.client.leave();
    leaveFullScreen();
    goTo();
  }

  /** The link to send to a friend. */
  link(): string {
    return this.origin.value + pathOf({ code: this.route.code });
  }

  /** The link in the QR code. Whoever scans a TV can see that TV, and hears any screen that they scan. */
  scanLink(): string {
    const { code } = this.route;
    return this.origin.value + pathOf({ code, besideTv: this.isTv.value, near: true });
  }

  /** Fetches the art of the game on screen and of the next, unless the page shows no arena. */
  #loadArt(): void {
    const room = this.room.value;
    if (!room || this.cameraOnly.value || this.status.value !== "connected") return;
    void this.art.load(room.game).then((loaded) => this.lacksArt.value = !loaded);
    void this.art.load(room.nextGame);
  }

  #follow(): void {
    const { client } = this;
    batch(() => {
      this.status.value = client.status;
      this.room.value = client.room;
      this.seats.value = client.seats;
      this.isHost.value = client.isHost;
      this.refusal.value = client.refusal;
      this.entered.value = client.joined;
      if (client.notice !== this.#lastNotice) this.#showNotice(client.notice);
    });
    if (this.route.demo && client.status === "connected" && !client.joined && !this.#demoBegun) {
      this.#demoBegun = true;
      void client.join(demoSeats());
    }
  }

  #showNotice(notice: Refusal | undefined): void {
    this.#lastNotice = notice;
    this.notice.value = notice?.message ?? "";
    clearTimeout(this.#noticeTimer);
    // On the join form it stays, since it is the answer to the button that was pressed.
    if (this.entered.value) this.#noticeTimer = setTimeout(() => this.notice.value = "", NOTICE_MS);
  }

  #amendRoute(way: Omit<RoomRoute, "code">): void {
    this.route = { code: this.route.code, ...way };
    amendRoute(this.route);
  }
}

function ownName(): string {
  return preferences.value.name || friendlyName(Math.random);
}

function demoSeats(): SeatRequest[] {
  return [{ name: "Demo", input: "camera" }, { name: ownName(), input: "pointer" }];
}
