import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Gives every script a new name, as a release does to those that it changes. */
export function upgrade(site) {
  const names = readdirSync(site, { recursive: true, encoding: 'utf8' });
  for (const name of names.filter((each) => /\.(js|html)$/.test(each))) {
    const text = readFileSync(join(site, name), 'utf8');
    const rename = (all) => all.replaceAll(/(-[\w-]{8})\.js\b/g, '$1.next.js');
    for (const ending of ['', '.gz', '.br']) rmSync(join(site, name + ending));
    writeFileSync(join(site, rename(name)), rename(text));
  }
}
