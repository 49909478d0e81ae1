/** All that makes a clip or a picture. It is fetched only when somebody asks for one. */
import type { ArtLoader } from "../../games/art_loader.ts";
import { filmOf } from "../../render/keepsakes/clip.ts";
import type { Making } from "../../replay/video/film.ts";
import { chooseEncoder } from "../../replay/video/formats.ts";
import type { Fault, Keepsake } from "./keepsake.ts";

export { stillOf } from "../../render/keepsakes/team_picture.ts";

export async function makeClip(
  { subject, withPhotos }: Keepsake,
  art: ArtLoader,
  making: Making,
): Promise<Blob | Fault> {
  const encode = await chooseEncoder();
  if (!encode) return "unsupported";
  // A phone that is only a camera has fetched no art.
  const loaded = await Promise.all(subject.moments.map(({ game }) => art.load(game)));
  if (loaded.includes(false)) return "failed";
  const moments = subject.moments.map((moment) => ({
    ...moment,
    art: art.artOf(moment.game),
    photo: withPhotos ? moment.photo : undefined,
  }));
  return encode(await filmOf({ moments, outcome: subject.outcome }), making);
}
