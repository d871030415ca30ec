import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

export interface Page {
  area: 'public' | 'staff' | 'member' | 'either';
  /** That of its view's file, such as `EditUser`. */
  name: string;
  /** Its machine and its view, named from `src`. */
  modules: string[];
}

/** What every signed-in page needs, and no visitor. */
export const SIGNED_IN = ['signedInPages.ts', 'api/signedIn.ts'];

const TABLES = ['src/pages.ts', 'src/signedInPages.ts'];
const PAIR = /import\('\.\/(machines\/[\w/]+)'\),\s*import\('\.\/(views\/[\w/]+)'\)/g;
const AREAS = ['public', 'staff', 'member'] as const;

/** The pages, as the tables that load them pair their modules. A view's folder tells its area. */
export const readPages = (): Page[] =>
  TABLES.flatMap((table) => [...readFileSync(table, 'utf8').matchAll(PAIR)]).map(([, machine = '', view = '']) => ({
    area: AREAS.find((area) => view.startsWith(`views/${area}/`)) ?? 'either',
    name: basename(view),
    modules: [`${machine}.ts`, `${view}.tsx`],
  }));

export function findPage(pages: Page[], area: Page['area'], name: string): Page {
  const page = pages.find((each) => each.area === area && each.name === name);
  if (!page) throw new Error(`The build looks for the ${area} page ${name}, which no table of pages loads.`);
  return page;
}
