import { builtInLayouts } from '@parlour/mahjong/layouts';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parlour } from '../parlour.fixture';

const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
const stack = join(folder, 'stack');
writeFileSync(stack, '0 0 0\n0 0 1\n');
afterAll(() => rmSync(folder, { recursive: true }));

const batch = (layout: string, flags: string, isTerminal = false) =>
  parlour(['batch', '-f', layout, ...flags.split(' ')], { isTerminal });

async function winsOf(layout: string, flags: string): Promise<number> {
  return Number(/won (\d+) of/.exec((await batch(layout, flags)).out)![1]);
}

describe('parlour batch', () => {
  it('reports on stdout, and logs its progress on stderr in a few lines', async () => {
    expect(await batch('sprat', '--player solver --deal winnable -n 40')).toEqual({
      code: 0,
      out: 'Sprat: solver player, winnable deals, seed 1\nWin rate 100.00%: won 40 of 40 games, 0 unknown\n',
      errors: [
        '[#######-----------------------] 10/40\n',
        '[###############---------------] 20/40\n',
        '[######################--------] 30/40\n',
        '[##############################] 40/40\n',
      ].join(''),
    });
  });

  it('redraws its bar in place on a terminal', async () => {
    const { errors } = await batch('sprat', '--player random --deal random -n 2', true);
    expect(errors).toMatch(/^\r\[-+\] 0\/2\r\[#+-+\] 1\/2\r\[#+\] 2\/2\n$/);
  });

  it('gives the same result for the same seed, and others for others', async () => {
    const winsWith = (seed: number) =>
      winsOf('sprat', `--player random --deal random -n 200 --seed ${seed}`);
    const wins = await Promise.all([1, 2, 3, 4].map(winsWith));
    expect(await Promise.all([1, 2, 3, 4].map(winsWith))).toEqual(wins);
    expect(new Set(wins).size).toBeGreaterThan(1);
  });

  it('shows the solver to beat the greedy player, and that one to beat chance', async () => {
    const [random, greedy, solver] = await Promise.all(
      ['random', 'greedy', 'solver'].map((player) =>
        winsOf('seagull', `--player ${player} --deal random -n 300`),
      ),
    );
    expect(greedy).toBeGreaterThan(random!);
    expect(solver).toBeGreaterThan(greedy!);
    expect(solver).toBeLessThan(300);
  });

  it('fails on a shape with no winnable deal, on which every random deal is lost', async () => {
    expect(await batch(stack, '--player greedy --deal winnable -n 5')).toEqual({
      code: 1,
      out: '',
      errors: 'parlour: No deal that can be won was found for the shape of "stack".\n',
    });
    expect(await winsOf(stack, '--player greedy --deal random -n 5')).toBe(0);
  });

  it.each([
    ['--player wise --deal random -n 1', 'random, greedy, solver'],
    ['--player random --deal fair -n 1', 'random, winnable'],
    ['--player random --deal random -n 0', 'A count of games'],
    ['--player random --deal random -n 1.5', 'A count of games'],
    ['--player random --deal random -n 1 --seed x', 'A seed is'],
    ['--player random -n 1', '--deal'],
  ])('takes "%s" for wrong usage', async (flags, reason) => {
    expect(await batch('sprat', flags)).toEqual({
      code: 2,
      out: '',
      errors: expect.stringContaining(reason),
    });
  });
});

// After a change to dealing or to the greedy player, run `npx tsx tools/bench/difficulty.ts`.
it.each(['sprat', 'seagull'])('the stored win rate of %s is what a batch measures', async (id) => {
  const wins = await winsOf(id, '--player greedy --deal winnable -n 1000 --seed 1');
  expect(builtInLayouts().find((layout) => layout.id === id)!.winRate).toBe(wins / 1000);
});
