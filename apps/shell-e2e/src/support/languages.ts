// Lets a test, and the games' drivers, use the arcade in another language by its English words.
import type { Driver, Sight, Step } from '@parlour/shared/driver';
import { tellBrowser } from './browser';

interface Unit {
  readonly source: string;
  readonly target: string;
}

/** Small words of English that are no words of Spanish or French. */
const ENGLISH =
  /(?<!\p{L})(?:the|and|you|your|with|of|is|to|left|games?|wins?|tiles?|play|guest)(?!\p{L})/iu;
const SPOKEN = ['aria-label', 'aria-description', 'title', 'placeholder'];

let units: readonly Unit[] = [];

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Gives the browser a language. The pseudo-language is served in place of Spanish. */
export function speak(language: string): void {
  const folder = String(Cypress.env('languages'));
  cy.readFile<Unit[]>(`${folder}/${language}.json`).then((read) => (units = read));
  // The catalogue that an earlier test left in the cache would be taken for this one's.
  tellBrowser('Network.clearBrowserCache');
  if (language === 'pseudo') {
    cy.readFile<string>(`${folder}/pseudo.js`).then((body) =>
      cy.intercept('**/languages/es.js', { body, headers: { 'content-type': 'text/javascript' } }),
    );
  }
  cy.on('window:before:load', ({ navigator }) => {
    Object.defineProperty(navigator, 'languages', {
      value: [language === 'pseudo' ? 'es' : language],
    });
  });
}

function translationsOf(english: string): string[] {
  const found = units
    .filter(({ source }) => tidy(source) === english)
    .map(({ target }) => target.trim());
  if (found.length === 0) throw new Error(`The catalogue has no "${english}".`);
  return found;
}

/** Matches a message as the language has it. */
export function said(english: string | RegExp): RegExp {
  return new RegExp(
    `^(?:${translationsOf(String(english)).map(Cypress._.escapeRegExp).join('|').replaceAll('\u00a0', '\\s')})$`,
  );
}

/** A driver that reads and presses in the language, and takes its words from the folder with this name. */
export function translated(driver: Driver, words: string): Driver {
  const englishOf = new Map<string, string>();
  const field =
    units.find(({ source }) => source.startsWith('Field. Monkey'))?.target.split('.')[0] ?? '';
  const selector = (english: string): string =>
    english
      .replace('^="Field."', `^="${field}."`)
      .replace(/\[aria-label="([^"]+)"\]/g, (_, label: string) => {
        for (const each of translationsOf(label)) englishOf.set(each, label);
        return `[aria-label="${translationsOf(label)[0] ?? ''}"]`;
      });
  const groupOf = (label: string): string | undefined =>
    units.find(({ source, target }) => target === label && / (flower|season)$/.test(source))
      ?.source;
  const inEnglish = (sight: Sight): Sight =>
    sight.map(({ label, text }) => ({
      text,
      label: englishOf.get(label) ?? groupOf(label) ?? label.replace(`${field}.`, 'Field.'),
    }));
  return {
    ...driver,
    shows: selector(driver.shows),
    reads: selector(driver.reads ?? driver.shows),
    nextMove: async (sight, load) =>
      stepsOf(
        await driver.nextMove(inEnglish(sight), (path) =>
          load(path.replace('words/', `words/${words}/`)),
        ),
      ).map((step) => ('pick' in step ? { ...step, pick: selector(step.pick) } : step)),
    movesLeft: (sight) => driver.movesLeft(inEnglish(sight)),
  };
}

/** Some steps, with the names of their controls translated. */
export function stepsOf(steps: readonly Step[] = []): Step[] {
  return steps.map((step) => {
    if ('press' in step) return { ...step, name: said(step.name) };
    return 'fill' in step ? { ...step, fill: said(step.fill) } : step;
  });
}

/** Expects nothing that is shown or spoken to be a message in English, or to have its small words. */
export function expectNoEnglish(): void {
  const targets = new Set(units.map(({ target }) => tidy(target)));
  const sources = new Set(
    units.map(({ source }) => tidy(source)).filter((source) => !targets.has(source)),
  );
  cy.document().should((page) => {
    const texts = [...page.querySelectorAll('title, pl-app *')]
      .filter((element) => !element.closest('pl-poster, pl-app [lang=en]'))
      .flatMap((element) => [
        ...SPOKEN.map((name) => element.getAttribute(name) ?? ''),
        ...[...element.childNodes].map((node) =>
          node.nodeType === Node.TEXT_NODE ? (node.textContent ?? '') : '',
        ),
      ])
      .map(tidy);
    expect(texts.filter((text) => sources.has(text) || ENGLISH.test(text)).join(' | ')).to.equal(
      '',
    );
  });
}
