import { generateLayout } from '@parlour/mahjong/generator';
import { writeKMahjongg } from '@parlour/mahjong/writers';
import type { Command } from 'commander';
import type { Environment } from '../environment';
import { toSeed, toTiles } from '../flag-values';
import { printLine } from '../terminal';

interface GenerateFlags {
  readonly seed: number;
  readonly tiles: number;
  readonly tall?: true;
}

/** `parlour generate`: prints a new layout. */
export function addGenerate(program: Command, { stdout }: Environment): void {
  program
    .command('generate')
    .description('print a new Mahjong layout in the KMahjongg format')
    .requiredOption('--seed <number>', 'the same seed gives the same layout', toSeed)
    .option('--tiles <number>', 'how many tiles it has', toTiles, 144)
    .option('--tall', 'shape it for an upright screen')
    .action(async ({ seed, tiles, tall }: GenerateFlags) => {
      const layout = generateLayout(seed, tiles, tall ? 'tall' : 'wide');
      await printLine(stdout, writeKMahjongg(layout).trimEnd());
    });
}
