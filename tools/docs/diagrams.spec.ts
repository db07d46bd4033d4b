import { faultsOf, leftOut } from './diagrams';

const GAME = 'libs/rock-paper-scissors';

const faultsIn = (type: string, lines: string) =>
  faultsOf(`${type}\n${lines.replaceAll('; ', '\n')}`, GAME);

describe('the check of a class diagram', () => {
  it.each([
    ['a class that is not declared', 'class Referee', 'not declared'],
    ['a class of another game', 'class Square', 'not declared'],
    ['an interface drawn as a type', 'class Tally {; <<type>>; }', 'declared as something else'],
    ['a member of another class', 'class Tally {; showdowns; }', 'no such member'],
    ['a member of the wrong type', 'class Match {; setup: Variant; }', 'no such member'],
    ['a wrong parameter', 'class MatchFormat {; describe(size); }', 'no such member'],
    ['a function of another file', 'class m["match.ts"] {; beats(); }', 'no such member'],
    ['a false inheritance', 'Match <|-- MatchState', 'no such inheritance'],
    ['an arrow that points the wrong way', 'Match --> MatchState', 'no such use'],
    ['an arrow with the wrong member', 'Match --> Showdown : setup', 'no such use'],
    ['a line that it cannot read', 'Match o--o Tally', 'cannot read'],
  ])('refuses %s', (_, lines, fault) => {
    expect(faultsIn('classDiagram', lines)).toEqual([expect.stringContaining(fault)]);
  });

  it('names the classes and interfaces that have no box, exported or not', () => {
    const missing = leftOut(['classDiagram\n  class Tally {\n  }'], GAME);
    expect(missing).toEqual(expect.arrayContaining(['Variant', 'Hands', 'KeptEnvelopes', 'Kept']));
    expect(missing).not.toContain('Tally');
  });
});

describe('the check of a sequence diagram', () => {
  const parties = 'participant C as RockPaperScissorsController; participant M as match.ts';

  it.each([
    ['a participant that is not declared', 'participant R as Referee', 'not declared'],
    ['a call that the receiver lacks', 'C->>M: throw(pick)', 'no such member'],
    ['a call to nobody', 'C->>X: seal()', 'no such member'],
    ['an output that the sender lacks', 'C-)M: thrown', 'no such member'],
    ['an action that its group lacks', 'C-)M: CountActions.moved', 'no such member'],
    ['an action that is not heard', 'C-)M: CountActions.throwPressed', 'not their action'],
    ['a reply that the sender never gives', 'M-->>C: Habit', 'no such reply'],
  ])('refuses %s', (_, line, fault) => {
    expect(faultsIn('sequenceDiagram', `${parties}; ${line}`)).toEqual([
      expect.stringContaining(fault),
    ]);
  });
});

describe('the check of a library graph', () => {
  it.each([
    ['a library that does not exist', 'a["shared/lost"]', 'no such project'],
    ['an import that is never made', 'm["GAME/model"]; v["GAME/view"]; m --> v', 'no import'],
  ])('refuses %s', (_, lines, fault) => {
    expect(faultsIn('flowchart TD', lines)).toEqual([expect.stringContaining(fault)]);
  });
});

describe('a kind of diagram that has no check', () => {
  it('is refused', () => {
    expect(faultsIn('pie', '"a": 1')).toEqual(['There is no check for "pie".']);
  });
});
