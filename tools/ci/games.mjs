import { existsSync, readdirSync } from 'node:fs';

const libs = new URL('../../libs/', import.meta.url);

/** The name of every game: each folder of `libs` that has a model and a driver. */
export const GAMES = readdirSync(libs).filter((name) =>
  ['model', 'driver'].every((layer) => existsSync(new URL(`${name}/${layer}/project.json`, libs))),
);
