import { CATALOGUE } from '@parlour/arcade/catalogue';
import { SETTINGS } from '@parlour/arcade/settings';
import { FAVOURITES } from '@parlour/mahjong/settings';
import type { BadRecord, Counts, Merged, ReadBackup } from '@parlour/shared/backup';
import { describeFault, language, languageCode, plural } from '@parlour/shared/wording';
import { WORD_LANGUAGE } from '@parlour/word-scramble/settings';

/** How many bad records a report names. The screen lists them all below it. */
const MOST_NAMED = 3;

type Store = keyof Counts;

/** What one record of each store is called. */
export const NOUNS: Record<Store, string> = {
  players: $localize`player`,
  scores: $localize`score`,
  saves: $localize`saved game`,
  givenUp: $localize`given-up daily`,
  layouts: $localize`layout`,
  lists: $localize`word list`,
  drafts: $localize`draft`,
  setAside: $localize`set-aside record`,
};

const COUNTS: Record<Store, string> = {
  players: $localize`{count, plural, one {# player} other {# players}}`,
  scores: $localize`{count, plural, one {# score} other {# scores}}`,
  saves: $localize`{count, plural, one {# saved game} other {# saved games}}`,
  givenUp: $localize`{count, plural, one {# given-up daily} other {# given-up dailies}}`,
  layouts: $localize`{count, plural, one {# layout} other {# layouts}}`,
  lists: $localize`{count, plural, one {# word list} other {# word lists}}`,
  drafts: $localize`{count, plural, one {# draft} other {# drafts}}`,
  setAside: $localize`{count, plural, one {# set-aside record} other {# set-aside records}}`,
};

/** The preferences that a player has chosen, by their keys. The others are Parlour's own notes. */
const CHOSEN: Record<string, string> = {
  ...Object.fromEntries(
    [...SETTINGS, FAVOURITES, WORD_LANGUAGE].map(({ key, noun }) => [key, noun]),
  ),
  ...Object.fromEntries(
    CATALOGUE.map(({ id, title }) => [`${id}.options`, $localize`${title}:title: options`]),
  ),
};

/** The kinds of which there are any, as a list in words: "3 scores and 1 layout". */
export function describeCounts(counts: Partial<Counts>): string {
  return listed(
    (Object.keys(COUNTS) as Store[]).flatMap((kind) => {
      const count = counts[kind];
      return count ? [plural(count, COUNTS[kind])] : [];
    }),
  );
}

/** What came of an import and what stayed, in a sentence for each thing that there is to say. */
export function describeImport(
  { added, beside, preferences }: Merged,
  { bad, corrected }: Pick<ReadBackup, 'bad' | 'corrected'>,
): string {
  const [records, twice] = [describeCounts(added), describeCounts(beside)];
  const [taken, kept] = [settingsIn(preferences.taken), settingsIn(preferences.kept)];
  const isAllKnown = !records && !taken && !kept && bad.length === 0;
  return [
    isAllKnown && $localize`There was nothing new in that backup.`,
    records && $localize`Imported ${records}:records:.`,
    !records && !taken && !isAllKnown && $localize`Nothing was added.`,
    twice && $localize`This browser had another version of ${twice}:twice:, so now it has both.`,
    taken && $localize`Settings that came: ${taken}:taken:.`,
    kept && $localize`This browser kept its own ${kept}:kept:.`,
    corrected > 0 &&
      $localize`${plural(corrected, COUNTS.scores)}:count: in the file did not match the moves, which are what counts.`,
    ...bad.slice(0, MOST_NAMED).map(describeBad),
    bad.length > MOST_NAMED && $localize`In all, ${bad.length}:count: records were set aside.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeBad({ store, place, reason }: BadRecord): string {
  return $localize`Set aside ${NOUNS[store]}:nouns: ${place}:place:, which cannot be read. ${describeFault(reason)}:fault:`;
}

function settingsIn(keys: readonly string[]): string {
  // A player's own keys end as the first release's did.
  const isAmong = (key: string): boolean => keys.some((each) => `.${each}`.endsWith(`.${key}`));
  return listed(Object.entries(CHOSEN).flatMap(([key, name]) => (isAmong(key) ? name : [])));
}

function listed(parts: readonly string[]): string {
  return new Intl.ListFormat(languageCode() === 'en' ? 'en-GB' : language()).format(parts);
}
