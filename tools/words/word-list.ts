import { readFileSync } from 'node:fs';

/** Whether a text is made of the letters a to z alone, as every English word of the game is. */
export function isPlainWord(text: string): boolean {
  return isSpeltWith('', text);
}

/** Whether a text is made of the letters a to z and the `accented` ones alone. */
export function isSpeltWith(accented: string, text: string): boolean {
  return text !== '' && (text.match(/[^a-z]/g) ?? []).every((letter) => accented.includes(letter));
}

/** Reads words separated by white space, where `#` starts a comment. `name` is for errors. */
export function parseWordList(text: string, name: string, accented = ''): string[] {
  const letters = accented ? `a to z and ${accented}` : 'a to z';
  return text.split('\n').flatMap((line, index) => {
    const words = line.replace(/#.*/, '').match(/\S+/g) ?? [];
    const stray = words.find((word) => !isSpeltWith(accented, word));
    if (stray !== undefined) {
      throw new Error(
        `${name}, line ${index + 1}: "${stray}" must use only the letters ${letters}.`,
      );
    }
    return words;
  });
}

/** Loads one of the files in the `lists` folder, whose words may use the `accented` letters. */
export function readWordList(name: string, accented = ''): string[] {
  return parseWordList(readFileSync(`${__dirname}/lists/${name}`, 'utf8'), name, accented);
}
