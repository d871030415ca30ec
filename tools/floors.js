// The linter's rule for the server's floors. It is plain JavaScript, since oxlint loads it as it is.
import { dirname, relative, resolve, sep } from 'node:path';

/** From the bottom up. A folder imports only from those before it, so no floor or folder can be part of a circle. */
const FLOORS = {
  platform: ['base', 'db', 'write', 'mail', 'sms', 'sheets', 'pdf', 'http', 'process', 'backup'],
  ledger: [],
  people: ['files', 'directory', 'notices', 'signIn', 'members', 'users', 'cooperatives', 'configurations'],
  requests: ['descriptors'],
  kinds: [
    'funds',
    'payout',
    'mandate',
    'wallet',
    'loan',
    'settlement',
    'loanChange',
    'withdrawal',
    'repayment',
    'contribution',
    'schedule',
    'openingBalance',
  ],
  workflows: [
    'files',
    'takingBack',
    'batches',
    'payroll',
    'imports',
    'sheets',
    'corrections',
    'months',
    'distributions',
    'investments',
    'arrears',
    'goods',
    'proposals',
    'closure',
    'bank',
    'payouts',
  ],
  reading: ['people', 'overview', 'books', 'reports', 'statements', 'search', 'audit', 'desk', 'verification'],
  app: ['routes', 'start', 'demo', 'commands'],
};

/** A file that lies in the floor itself stands above the floor's folders. */
const ORDER = Object.entries(FLOORS).flatMap(([floor, folders]) => [
  ...folders.map((each) => `${floor}/${each}`),
  floor,
]);

const SERVER = resolve(import.meta.dirname, '../server');

/**
 * The folder of a file of the server, as `ORDER` names it. Undefined for a file outside the server.
 * @type {(file: string) => string | undefined}
 */
function placeOf(file) {
  const folders = relative(SERVER, dirname(file)).split(sep);
  return folders[0] === '..' ? undefined : folders.slice(0, 2).join('/');
}

/**
 * Why `file` may not import `source`, if it may not.
 * @type {(file: string, source: string) => string | undefined}
 */
export function objectionTo(file, source) {
  const [from, to] = [placeOf(file), source.startsWith('.') ? placeOf(resolve(dirname(file), source)) : undefined];
  if (from === undefined || to === undefined) return undefined;
  const unknown = [from, to].find((place) => !ORDER.includes(place));
  if (unknown !== undefined) return `server/${unknown} has no place in tools/floors.js.`;
  return ORDER.indexOf(to) > ORDER.indexOf(from)
    ? `server/${from} cannot import server/${to}, which is above it.`
    : undefined;
}

/** @typedef {{ source?: { value?: unknown } | null }} Importing */

const downwardOnly = {
  /** @param {{ filename: string, report: (problem: { node: Importing, message: string }) => void }} context */
  create(context) {
    /** @param {Importing} node */
    function check(node) {
      const source = node.source?.value;
      const message = typeof source === 'string' && objectionTo(context.filename, source);
      if (message) context.report({ node, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'floors' }, rules: { 'downward-only': downwardOnly } };
