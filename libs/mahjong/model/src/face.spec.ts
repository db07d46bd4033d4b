import { FACES, GROUPS, matches } from './face';

const familyOf = (face: string) => face.split('-')[0]!;

describe('the set', () => {
  it('is 144 tiles in 36 groups of four, with 42 faces', () => {
    expect(GROUPS.map(({ length }) => length)).toEqual(Array(36).fill(4));
    expect(FACES).toHaveLength(42);
  });

  it.each([
    ['dots', 9, 4],
    ['bamboo', 9, 4],
    ['characters', 9, 4],
    ['wind', 4, 4],
    ['dragon', 3, 4],
    ['flower', 4, 1],
    ['season', 4, 1],
  ])('has in its %s family %i faces, each on %i tiles', (family, faces, copies) => {
    const counts = FACES.filter((face) => familyOf(face) === family).map(
      (face) => GROUPS.flat().filter((tile) => tile === face).length,
    );
    expect(counts).toEqual(Array(faces).fill(copies));
  });
});

describe('two faces match', () => {
  it('if they are identical, both flowers or both seasons, and never otherwise', () => {
    for (const one of FACES) {
      const partners = ['flower', 'season'].includes(familyOf(one))
        ? FACES.filter((other) => familyOf(other) === familyOf(one))
        : [one];
      expect(FACES.filter((other) => matches(one, other))).toEqual(partners);
    }
  });
});
