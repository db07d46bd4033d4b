import { iconSprite, pictureSprite } from './iconify';

it.each(['no-such-icon', 'constructor', ''])(
  'the unknown icon "%s" is an error that names it',
  (name) => {
    expect(() => iconSprite(['house', name])).toThrow(`lucide has no icon named "${name}"`);
  },
);

it('an unknown picture is an error that names it', () => {
  expect(() => pictureSprite({ ape: 'munky' })).toThrow(
    'fluent-emoji-flat has no icon named "munky"',
  );
});

it('an icon takes the colour of the text around it', () => {
  expect(iconSprite(['house'])).toContain('stroke="currentColor"');
});

it('an alias keeps its own id and is drawn as its parent is', () => {
  expect(iconSprite(['home'])).toBe(iconSprite(['house']).replace('id="house"', 'id="home"'));
});

it('an alias that mirrors its parent is drawn mirrored', () => {
  expect(pictureSprite({ hand: 'backhand-index-pointing-right' })).toContain(
    'matrix(-1 0 0 1 32 0)',
  );
});
