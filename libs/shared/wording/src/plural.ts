const FORM = /(=\d+|[a-z]+) \{([^{}]*)\}/g;

let rules: Intl.PluralRules | undefined;

/** The language of the messages, as a tag for `Intl`. */
export function language(): string {
  return $localize.locale ?? 'en';
}

/** That language's bare code, such as `es`. */
export function languageCode(): string {
  return language().replace(/-.*/, '');
}

/**
 * The form of an ICU message that suits a count, with the count in place of `#`. A translation may
 * have as many forms as its language needs. Keep players' own text out of the message.
 * @example plural(2, $localize`{count, plural, one {# point} other {# points}}`)
 */
export function plural(count: number, message: string): string {
  const forms = new Map(Array.from(message.matchAll(FORM), ([, name, form]) => [name, form]));
  const category = (rules ??= new Intl.PluralRules(language())).select(count);
  const form = forms.get(`=${count}`) ?? forms.get(category) ?? forms.get('other') ?? message;
  return form.replaceAll('#', String(count));
}
