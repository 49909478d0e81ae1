import { batch, computed, effect, signal } from "@preact/signals";
import type { Refusal } from "../../shared/protocol/control/messages.ts";
import type { GuestsView, PlayerView, RoomView } from "../../shared/protocol/control/room_view.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import { ArtLoader } from "../games/art_loader.ts";
import { t } from "../language/messages.ts";
import { RoomClient } from "../net/client/room_client.ts";
import { connect } from "../net/transport/connect.ts";
import { Camera } from "./camera.ts";
import { type Choice, seatsFor } from "./choice.ts";
import { areDemoSeats, demoSeats } from "./demo.ts";
import { Invitation } from "./invitation.ts";
import { Keepsakes } from "./keepsakes/keepsakes.ts";
import { Notice } from "./notice.ts";
import { offeredNames, withBotsNamed } from "./words/names.ts";
import { config, prefer, preferences, sound, storage } from "./page/device.ts";
import { enterFullScreen, leaveFullScreen } from "./page/full_screen.ts";
import { amendRoute, askBeforeBack, goTo } from "./page/navigation.ts";
import type { RoomRoute } from "./page/route.ts";

/**
 * This page's stay in one room: the connection and the camera, as signals for the screens. Nothing
 * here changes from frame to frame.
 */
export class Session {
  readonly client: RoomClient;
  readonly camera: Camera;
  readonly invitation: Invitation;
  readonly keepsakes: Keepsakes;
  readonly art = new ArtLoader();
  readonly #notice = new Notice();

  readonly status = signal<RoomClient["status"]>("connecting");
  readonly #room = signal<RoomView | undefined>(undefined);
  readonly room = computed(() => this.#room.value && withBotsNamed(this.#room.value));
  readonly seats = signal<readonly PlayerView[]>([]);
  readonly guests = signal<GuestsView>({ watchers: [], screens: [], removed: [] });
  /** What the room calls this guest, once it has played or watched. */
  readonly name = signal("");
  readonly isHost = signal(false);
  /** Why the page was turned away. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly notice = this.#notice.text;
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
  readonly dialog = signal<"host" | "options" | "leave" | "camera" | undefined>(undefined);

  readonly cameraSeats = computed(() => this.seats.value.filter(({ input }) => input === "camera"));
  readonly handsSeat = computed(() => this.seats.value.find(({ input }) => input !== "camera"));
  /** The seat that fingers, mouse and keys lead just now. */
  readonly handLedSeat = computed(() => this.handsSeat.value ?? this.camera.interimSeat.value);
  readonly cameraOnly = computed(() =>
    this.savesBattery.value && this.cameraSeats.value.length > 0
  );

  #demoBegun = false;

  constructor(public route: RoomRoute, lifetime: AbortSignal) {
    const { code, screen = false, besideTv = false, near = false } = route;
    this.isTv.value = screen;
    this.savesBattery.value = besideTv;
    this.muted.value = besideTv || near || (preferences.value.muted && !screen);
    this.client = new RoomClient({
      code,
      screen,
      storage,
      offeredNames,
      release: config.release,
      connect: () => connect(code),
      reload: () => location.reload(),
    });
    this.camera = new Camera(this);
    this.invitation = new Invitation(code, this.isTv);
    this.keepsakes = new Keepsakes(this.room, this.art, lifetime);
    const cameraFault = computed(() => this.camera.problem.value?.kind);

    const endings = [
      this.client.subscribe(() => this.#follow()),
      effect(() => void (sound.muted = this.muted.value)),
      effect(() => this.camera.follow()),
      effect(() => this.camera.shareHints()),
      effect(() => this.#loadArt()),
      effect(() => {
        if (cameraFault.value) this.dialog.value = "camera";
        else if (this.dialog.peek() === "camera") this.dialog.value = undefined;
      }),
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
      this.#notice.tell("");
      this.camera.stop();
      this.client.dispose();
    });
  }

  /** Takes, changes or gives back seats. Those who stay keep their names. */
  async choose(choice: Choice): Promise<void> {
    if (choice.way === "tv") this.useAsTv();
    else await this.client.join(seatsFor(choice), choice.name);
  }

  /** Changes the way of playing from inside the arena. */
  switchTo(way: Choice["way"], people = 1): void {
    const name = this.handsSeat.value?.name ?? (this.name.value || preferences.value.name);
    void this.choose({ way, people, name });
  }

  /** Takes a name for each seat, or one for a watcher. */
  rename(names: readonly string[]): Promise<Refusal | undefined> {
    if (!this.seats.value[0]?.person) prefer({ name: cleanName(names[0]) });
    const seats = this.client.wanted.map((seat, person) => ({
      ...seat,
      name: names[person] ?? "",
    }));
    return this.client.join(seats, names[0]);
  }

  useAsTv(): void {
    this.becomeScreen();
    enterFullScreen();
  }

  /** As the TV, but in its window: a video call may be beside it. */
  becomeScreen(): void {
    this.#amendRoute({ screen: true });
    this.isTv.value = true;
    this.muted.value = false;
    this.dialog.value = undefined;
    this.client.setScreen(true);
  }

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
      if (this.route.demo) this.#followDemo();
      this.#notice.follow(client.notice, !client.joined);
      if (client.isHost !== this.isHost.value && this.entered.value) this.#followHost();
      // Or it would open again by itself, over a round.
      if (client.refusal || !client.joined) this.dialog.value = undefined;
      this.status.value = client.status;
      this.#room.value = client.room;
      this.seats.value = client.seats;
      this.guests.value = client.guests;
      this.name.value = client.name;
      this.isHost.value = client.isHost;
      this.refusal.value = client.refusal;
      this.entered.value = client.joined;
    });
  }

  /** The demo ends when its seats do. Any sooner, and the figure's seat would ask for a camera. */
  #followDemo(): void {
    const { joined, status, seats, wanted } = this.client;
    if (joined && !areDemoSeats(seats.length > 0 ? seats : wanted)) this.#amendRoute({});
    if (joined || status !== "connected" || this.#demoBegun) return;
    this.#demoBegun = true;
    void this.client.join(demoSeats(preferences.value.name));
  }

  #followHost(): void {
    if (!this.room.value) return;
    const { isHost } = this.client;
    this.#notice.tell(isHost ? t("host.gained") : t("host.lost"));
    if (this.dialog.value === "host") this.dialog.value = undefined;
  }

  #amendRoute(way: Omit<RoomRoute, "code">): void {
    this.route = { code: this.route.code, ...way };
    amendRoute(this.route);
  }
}
