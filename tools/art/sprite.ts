/** One drawing in a sprite, which the shell's `loadSprite` brings into the page. */
export interface SpriteSymbol {
  readonly id: string;
  readonly width: number;
  readonly height: number;
  readonly body: string;
}

/** The text of an SVG file that holds the symbols and itself shows nothing. */
export function sprite(symbols: readonly SpriteSymbol[]): string {
  const lines = symbols.map(
    ({ id, width, height, body }) =>
      `<symbol id="${id}" viewBox="0 0 ${width} ${height}">${packed(body)}</symbol>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg">\n${lines.join('\n')}\n</svg>\n`;
}

/** A path needs no space before a command, nor between two numbers of which the second begins with its point. */
function packed(body: string): string {
  return body.replace(/(?<= d=")[^"]+/g, (path) =>
    path.replace(/(?<=\.\d+) (?=\.)| (?=[a-z])/gi, ''),
  );
}
