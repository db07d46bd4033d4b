/** One way to add a prefix or a suffix. */
interface Affix {
  readonly isPrefix: boolean;
  /** Whether a prefix and a suffix may go on one word, which both must permit. */
  readonly combines: boolean;
  readonly strip: string;
  readonly add: string;
  /** The flags of the suffixes that may follow this one. */
  readonly next: string;
  readonly condition: RegExp;
}

type Affixes = ReadonlyMap<string, readonly Affix[]>;

/**
 * Every word of a Hunspell dictionary, with up to two suffixes and a prefix, some more than once.
 * It reads only `PFX` and `SFX` rules with one-character flags, as the Spanish dictionary has.
 */
export function expandHunspell(aff: string, dic: string): string[] {
  const affixes = parseAffixes(aff);
  const [, ...lines] = dic.trim().split('\n');
  return lines.flatMap((line) => {
    const [stem = '', flags = ''] = line.trim().split('/');
    return formsOf(stem, flags, affixes);
  });
}

function parseAffixes(aff: string): Affixes {
  const affixes = new Map<string, Affix[]>();
  let combines = false;
  for (const line of aff.split('\n').filter((text) => /^[PS]FX /.test(text))) {
    const [kind, flag = '', strip = '', addition = '', pattern = '.'] = line.trim().split(/\s+/);
    const rules = affixes.get(flag);
    if (rules === undefined) {
      // A flag's first line is its header, whose third field is Y or N.
      combines = strip === 'Y';
      affixes.set(flag, []);
      continue;
    }
    const isPrefix = kind === 'PFX';
    const [add = '', next = ''] = addition.split('/');
    const condition = new RegExp(isPrefix ? `^${pattern}` : `${pattern}$`);
    rules.push({ isPrefix, combines, strip: textOf(strip), add: textOf(add), next, condition });
  }
  return affixes;
}

/** Hunspell writes 0 for no letters. */
function textOf(field: string): string {
  return field === '0' ? '' : field;
}

function formsOf(stem: string, flags: string, affixes: Affixes): string[] {
  const fitting = (word: string, names: string): Affix[] =>
    names.split('').flatMap((flag) => affixes.get(flag)?.filter((rule) => fits(word, rule)) ?? []);
  const rules = fitting(stem, flags);
  const prefixes = rules.filter((rule) => rule.isPrefix);

  const forms = [stem, ...prefixes.map((prefix) => attach(stem, prefix))];
  for (const suffix of rules.filter((rule) => !rule.isPrefix)) {
    const form = attach(stem, suffix);
    const suffixed = [form, ...fitting(form, suffix.next).map((second) => attach(form, second))];
    forms.push(...suffixed);
    for (const prefix of prefixes.filter(({ combines }) => combines && suffix.combines)) {
      forms.push(...suffixed.map((word) => attach(word, prefix)));
    }
  }
  return forms;
}

function fits(word: string, { isPrefix, strip, condition }: Affix): boolean {
  return (isPrefix ? word.startsWith(strip) : word.endsWith(strip)) && condition.test(word);
}

function attach(word: string, { isPrefix, strip, add }: Affix): string {
  return isPrefix
    ? add + word.slice(strip.length)
    : word.slice(0, word.length - strip.length) + add;
}
