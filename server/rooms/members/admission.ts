/** Who may come in. */
import type { Hello, Refusal } from "../../../shared/protocol/control/messages.ts";
import type { GuestRecord, RoomRecord } from "../../store/record.ts";
import type { Client } from "./client.ts";
import type { GuestList } from "./guest_list.ts";
import type { Password } from "./password.ts";
import { refusal } from "./refusals.ts";
import type { Seating } from "./seating.ts";
import { hashToken } from "./secrets.ts";

export interface Admission {
  readonly record: RoomRecord;
  readonly guests: GuestList;
  readonly seating: Seating;
  readonly password: Password;
}

/**
 * Calls one of the two answers: at once, unless there is a password to check. `isNews` says that
 * the record has changed.
 */
export async function answerHello(
  admission: Admission,
  client: Client,
  hello: Hello,
  answer: { admit(guest: GuestRecord, isNews: boolean): void; refuse(refusal: Refusal): void },
): Promise<void> {
  const { record, guests } = admission;
  const tokenHash = hashToken(hello.token);
  const isFounder = !record.handedOver && hello.hostToken !== undefined &&
    hashToken(hello.hostToken) === record.hostTokenHash;

  let refused = obstacle(admission, tokenHash, isFounder);
  if (!refused && record.passwordHash !== null && !isFounder && !guests.find(tokenHash)) {
    // The room may have been locked, or have filled, while the password was being checked.
    refused = await admission.password.check(client, hello.password) ??
      obstacle(admission, tokenHash, isFounder);
  }
  if (!client.open) return;
  if (refused) return answer.refuse(refused);
  const known = guests.find(tokenHash);
  const guest = known ?? guests.add(tokenHash);
  const isNews = !known || (isFounder && !known.founder);
  guest.founder ||= isFounder;
  answer.admit(guest, isNews);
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

function obstacle(
  { record, guests, seating }: Admission,
  hash: string,
  isFounder: boolean,
): Refusal | undefined {
  if (record.bans.includes(hash)) return refusal("removed");
  const known = guests.find(hash);
  if (record.settings.locked && !known && !isFounder) return refusal("locked");
  const hasPlace = known !== undefined &&
    (guests.hasSeat(known.id) || known.id === record.host || guests.clientOf(known.id));
  // The maker of a room is let into a crowd once, not once for every token that they make up.
  const isMissed = isFounder && !guests.clients.some((client) => client.guest?.founder);
  const mayEnter = hasPlace || isMissed || seating.free > 0 || !guests.isCrowded;
  return mayEnter ? undefined : refusal("crowded");
}
