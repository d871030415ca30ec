import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** One for each format that was released, with a folder of what that commit made. */
export const RELEASES = ['63cbbfe'];

export const pathIn = (release: string, name: string) => join(import.meta.dirname, release, `${name}.gz`);

export const fileOf = (release: string, name: string) => gunzipSync(readFileSync(pathIn(release, name)));
