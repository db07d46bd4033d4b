import { versionOf } from '@parlour/shared/formats';

/** The full address of a screen of this arcade, such as `mahjong/challenge`, for others to open. */
export function linkTo(path: string, parameters: Readonly<Record<string, string>>): string {
  // The version comes first, so that a link which loses its end still has it.
  const query = new URLSearchParams({ v: String(versionOf('link')), ...parameters });
  return new URL(`#/${path}?${query.toString().replaceAll('+', '%20')}`, location.href).href;
}
