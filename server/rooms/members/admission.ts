/** Who may come in. */
import type { Hello, Refusal } from "../../../shared/protocol/control/messages.ts";
import type { GuestRecord, RoomRecord } from "../../store/record.ts";
import type { Client } from "./client.ts";
import { isCrowded } from "./crowd.ts";
import type { GuestList } from "./guest_list.ts";
import type { HostRole } from "./host_role.ts";
import type { Password } from "./password.ts";
import type { Presence } from "./presence.ts";
import { refusal } from "./refusals.ts";
import { findOffer, offerSeats } from "./seat_offer.ts";
import type { Seating } from "./seating.ts";
import { hashToken } from "./secrets.ts";

export interface Admission {
  readonly record: RoomRecord;
  readonly guests: GuestList;
  readonly presence: Presence;
  readonly seating: Seating;
  readonly password: Password;
  readonly host: HostRole;
}

/** Who a hello says that it is from. */
interface Claim {
  readonly tokenHash: string;
  readonly known: GuestRecord | undefined;
  /** Another guest that the same browser has been. */
  readonly former: GuestRecord | undefined;
  readonly isFounder: boolean;
  /** It has the link with which the host moves their role. */
  readonly isHeir: boolean;
  /** The page whose seats it has the key to. */
  readonly giver: Client | undefined;
}

export interface Answers {
  /** `isNews` says that the record has changed. */
  admit(guest: GuestRecord, isNews: boolean): void;
  /** Tells a page that its seats have gone to the one that said hello. */
  unseat(client: Client): void;
  /** Turns away the page that said hello, or one that it replaces. */
  dismiss(client: Client, refusal: Refusal): void;
}

/** Answers at once, unless there is a password to check. */
export async function answerHello(
  admission: Admission,
  client: Client,
  hello: Hello,
  answer: Answers,
): Promise<void> {
  const { record, guests, presence } = admission;
  let claim = claimOf(admission, client, hello);
  let refused = obstacle(admission, client, claim);
  if (!refused && record.passwordHash !== null && isStranger(claim)) {
    refused = await admission.password.check(client, hello.password);
    // The room may have been locked, or have filled, while the password was being checked.
    claim = claimOf(admission, client, hello);
    refused ??= obstacle(admission, client, claim);
  }
  if (!client.open) return;
  if (refused) return answer.dismiss(client, refused);

  const { known, former, isFounder } = claim;
  const guest = known ?? guests.add(claim.tokenHash);
  const isNews = !known || former !== undefined || (isFounder && !known.founder) || claim.isHeir;
  guest.founder ||= isFounder;
  if (claim.isHeir) admission.host.giveRoomTo(guest);
  const replaced = presence.clientsOf(former?.id ?? null);
  if (former) guests.merge(guest, former);
  const giver = claim.giver?.guest === guest || claim.giver?.guest === former
    ? undefined
    : claim.giver;
  if (giver) {
    admission.seating.handOver(giver.guest!, guest);
    offerSeats(giver, null);
  }
  answer.admit(guest, isNews || giver !== undefined);
  if (giver) answer.unseat(giver);
  for (const page of replaced) answer.dismiss(page, refusal("replaced"));
}

/** Whether a bearer of this token may read the room's state. */
export function mayRead({ record, guests }: Admission, token: string | undefined): boolean {
  if (record.passwordHash === null) return true;
  if (token === undefined) return false;
  const hash = hashToken(token);
  const guest = guests.find(hash);
  return hash === record.hostTokenHash ||
    (guest !== undefined && (guests.hasSeat(guest.id) || guest.id === record.host));
}

function claimOf(
  { record, guests, presence, host }: Admission,
  { heardAt }: Client,
  hello: Hello,
): Claim {
  const { token, formerToken, hostToken, roleToken, seatKey, screen } = hello;
  const isHeir = roleToken !== undefined && host.isOffered(hashToken(roleToken), heardAt);
  const tokenHash = hashToken(token);
  const hasFormer = formerToken !== undefined && formerToken !== token;
  return {
    tokenHash,
    known: guests.find(tokenHash),
    former: hasFormer ? guests.find(hashToken(formerToken)) : undefined,
    isHeir,
    isFounder: isHeir || !record.handedOver && hostToken !== undefined &&
        hashToken(hostToken) === record.hostTokenHash,
    giver: screen ? undefined : findOffer(presence, seatKey),
  };
}

function isStranger({ known, former, isFounder, giver }: Claim): boolean {
  return !known && !former && !isFounder && !giver;
}

function obstacle(admission: Admission, { role }: Client, claim: Claim): Refusal | undefined {
  const { record, guests, presence, seating } = admission;
  if (guests.isBanned(claim.tokenHash)) return refusal("removed");
  if (record.settings.locked && isStranger(claim)) return refusal("locked");
  const hasPlace = [claim.known, claim.former].some((guest) =>
    guest && (guests.hasSeat(guest.id) || guest.id === record.host ||
      presence.clientsOf(guest.id, role).length > 0)
  );
  // The maker of a room is let into a crowd once, not once for every token that they make up.
  const isMissed = claim.isFounder && !presence.clients.some((client) => client.guest?.founder);
  const mayEnter = hasPlace || claim.giver || isMissed || seating.free > 0 || !isCrowded(admission);
  return mayEnter ? undefined : refusal("crowded");
}
