import { existsSync, readdirSync } from 'node:fs';

const libs = new URL('../../libs/', import.meta.url);

/** The name of every game: each folder of `libs` that has a model library. */
export const GAMES = readdirSync(libs).filter((name) =>
  existsSync(new URL(`${name}/model/project.json`, libs)),
);
