import { regularFormsOf } from './inflection';

describe('the regular forms of a word', () => {
  it.each([
    ['walk', ['walks', 'walked', 'walking']],
    ['bake', ['bakes', 'baked', 'baking']],
    ['stop', ['stops', 'stopped', 'stopping']],
    ['carry', ['carries', 'carried', 'carrying']],
    ['wish', ['wishes']],
    ['hero', ['heroes']],
    ['agree', ['agreed', 'agreeing']],
    ['admit', ['admitted']],
    ['visit', ['visited']],
    ['quick', ['quickly']],
    ['happy', ['happily']],
    ['gentle', ['gently']],
    ['basic', ['basically']],
  ])('of %s include %j, and not the word itself', (stem, forms) => {
    const found = [...regularFormsOf([stem])];
    expect(found).toEqual(expect.arrayContaining(forms));
    expect(found).not.toContain(stem);
  });

  it('include -er and -est only as a pair', () => {
    const stems = ['fast', 'faster', 'fastest', 'teach', 'teacher', 'for', 'forest'];
    const forms = regularFormsOf(stems);
    expect(stems.filter((word) => forms.has(word))).toEqual(['faster', 'fastest']);
  });
});
