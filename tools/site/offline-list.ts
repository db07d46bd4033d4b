import { createHash } from 'node:crypto';
import { basename } from 'node:path';

/** The builder's `ngsw.json`, with the finished page as its index, each file's present hash, and some left out. */
export function updateOfflineList(
  json: string,
  read: (name: string) => Uint8Array,
  leftOut: readonly string[] = [],
): string {
  const list = JSON.parse(json) as {
    hashTable: Record<string, string>;
    assetGroups?: { urls: string[] }[];
  };
  const isKept = (name: string): boolean => !leftOut.includes(basename(name));
  const hashes = Object.keys(list.hashTable)
    .filter(isKept)
    .map((name) => [name, createHash('sha1').update(read(name)).digest('hex')] as const);
  const assetGroups = list.assetGroups?.map((group) => ({
    ...group,
    urls: group.urls.filter(isKept),
  }));
  return JSON.stringify({
    ...list,
    assetGroups,
    hashTable: Object.fromEntries(hashes),
    index: './index.html',
  });
}
