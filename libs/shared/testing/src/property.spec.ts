import { forAll, sampleOf, seeds } from './property';

describe('a property', () => {
  it('is tried on the same cases in every run', () => {
    const tried: number[] = [];
    forAll(seeds, (seed) => void tried.push(seed));
    expect(tried).toHaveLength(100);
    expect(tried).toEqual(sampleOf(seeds));
  });

  it('fails with the smallest case that breaks it', () => {
    const belowThousand = (seed: number) => expect(seed).toBeLessThan(1000);
    expect(() => forAll(seeds, belowThousand)).toThrow('Counterexample: [1000]');
  });
});
