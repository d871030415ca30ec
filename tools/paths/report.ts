// The coverage of every chart, as one HTML file that needs no network.
import { cover, type Coverage } from '../harness/coverage';
import type { Chart } from './charts';
import { draw, escaped, LEGEND } from './drawing';

/** `failure` is the path that went wrong. What was taken before it still counts. */
export type Result = Coverage & { failure?: string };

export async function measure({ name, model, declared }: Chart): Promise<Result> {
  const taken = new Set<string>();
  try {
    return await cover(name, declared, [model], taken);
  } catch (error) {
    const failure = error instanceof Error ? error.message : String(error);
    return { machine: name, paths: 0, declared, taken: declared.filter((key) => taken.has(key)), failure };
  }
}

export const untakenOf = ({ declared, taken }: Coverage): string[] => declared.filter((key) => !taken.includes(key));

const STYLE = `body{font:15px/1.5 system-ui,sans-serif;color:#1c1a17;max-width:80rem;margin:2rem auto;padding:0 1rem}
table{border-collapse:collapse}th,td{padding:.3rem .8rem;border-bottom:1px solid #e5e1d8;text-align:right}
tr>:is(:first-child,:last-child){text-align:left}a{color:#0f5a42}.bad{color:#b91c1c;font-weight:600}
svg{display:block;margin-top:1rem;max-width:100%;height:auto}pre{white-space:pre-wrap}h2{margin-top:2.5rem}`;

function rowOf(result: Result): string {
  const { machine, declared, taken, failure } = result;
  const missing = declared.length - taken.length;
  const fault = failure ? 'A path failed' : missing > 0 && `${missing} untaken`;
  const verdict = fault ? `<td class="bad">✗ ${fault}` : '<td>Complete';
  return `<tr><td><a href="#${machine}">${machine}</a><td>${declared.length}<td>${taken.length}${verdict}`;
}

async function sectionOf({ model }: Chart, result: Result): Promise<string> {
  const untaken = untakenOf(result);
  return [
    `<h2 id="${result.machine}">${result.machine}: ${result.taken.length} of ${result.declared.length}</h2>`,
    result.failure ? `<pre class="bad">${escaped(result.failure)}</pre>` : '',
    ...untaken.map((key) => `<div class="bad">✗ ${escaped(key)}</div>`),
    await draw(model.machine, untaken),
  ].join('\n');
}

export async function reportOf(measured: [Chart, Result][]): Promise<string> {
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    `<title>Transition coverage</title><style>${STYLE}</style><main><h1>Transition coverage</h1>`,
    '<table><tr><th>Machine<th>Declared<th>Taken<th>Result',
    ...measured.map(([, result]) => rowOf(result)),
    `</table><p>A transition that no path took is red, with ✗.<p>${LEGEND}`,
    ...(await Promise.all(measured.map(([chart, result]) => sectionOf(chart, result)))),
    '</main></html>\n',
  ].join('\n');
}
