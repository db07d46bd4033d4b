import { readFileSync } from 'node:fs';

/** Whether a text is made of the letters a to z alone, as every word of the game is. */
export function isPlainWord(text: string): boolean {
  return /^[a-z]+$/.test(text);
}

/** Reads words separated by white space, where `#` starts a comment. `name` is for errors. */
export function parseWordList(text: string, name: string): string[] {
  return text.split('\n').flatMap((line, index) => {
    const words = line.replace(/#.*/, '').match(/\S+/g) ?? [];
    const stray = words.find((word) => !isPlainWord(word));
    if (stray !== undefined) {
      throw new Error(`${name}, line ${index + 1}: "${stray}" must use only the letters a to z.`);
    }
    return words;
  });
}

/** Loads one of the files in the `lists` folder. */
export function readWordList(name: string): string[] {
  return parseWordList(readFileSync(`${__dirname}/lists/${name}`, 'utf8'), name);
}
