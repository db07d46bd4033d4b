import type { TableName } from '@parlour/mahjong/model';

/** The tokens that make the felt into each table. All are dark, so that the ink on them need not change. */
export const TABLE_STYLES: Readonly<Record<TableName, string>> = {
  felt: '',
  wood: tableOf('#4a2a14', '#633a1c', '#2f1a0b', [
    'repeating-linear-gradient(#0000 0 5.4rem, #0005 0 5.5rem)',
    'repeating-linear-gradient(1deg, #0000 0 5px, #0001 7px, #0000 12px, #ffc0800d 17px)',
  ]),
  velvet: tableOf('#4d1026', '#701a38', '#300917', [
    'repeating-linear-gradient(45deg, #0000 0 3rem, #fff1 0 3.1rem)',
    'repeating-linear-gradient(-45deg, #0000 0 3rem, #fff1 0 3.1rem)',
  ]),
  stars: tableOf('#111a3d', '#22316b', '#0a0f26', [
    'radial-gradient(circle at 30% 20%, #fffa 1px, #0000 2px) 0 0 / 7.3rem 9.1rem',
    'radial-gradient(circle at 70% 60%, #fe98 1.5px, #0000 2.5px) 0 0 / 11.3rem 6.7rem',
  ]),
};

function tableOf(middle: string, light: string, dark: string, grain: readonly string[]): string {
  return `--felt: ${middle}; --felt-light: ${light}; --felt-dark: ${dark}; --felt-tint: ${light}; --grain: ${grain.join()}`;
}
