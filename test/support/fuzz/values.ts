// Values for a JSON schema: mostly ones that a route would accept, so that the rest get deep enough to matter.
import fc from 'fast-check';

/** Sound values, by the name of a field or the kind of a record. */
export type Known = Record<string, unknown[]>;

const mostly = <T>(usual: fc.Arbitrary<T>, rare: fc.Arbitrary<T>, odds: number) =>
  fc.oneof({ arbitrary: usual, weight: odds }, { arbitrary: rare, weight: 1 });

const ODD_TEXT = [
  '',
  ' ',
  '\0',
  'a\0',
  '\ud800',
  '%',
  '_',
  '\\',
  "'",
  '"',
  '=1+1',
  '<b>',
  '\r\n',
  '🙂',
  'İß',
  'ẹ́',
  '__proto__',
  'constructor',
  'null',
  '-1',
  '1e21',
  'x'.repeat(2000),
  'x'.repeat(2001),
];
const ODD_NUMBERS = [
  0,
  -1,
  0.001,
  0.005,
  0.5,
  1e-7,
  61,
  2 ** 31 - 1,
  2 ** 31,
  1e11,
  1e11 + 0.01,
  2 ** 53 - 1,
  2 ** 53,
  1e21,
  1e308,
  -1e308,
];
const ODD_DAYS = [
  '31-02-2027',
  '29-02-2028',
  '00-00-0000',
  '01-01-0001',
  '01-01-0100',
  '01-01-1900',
  '31-12-2199',
  '31-12-2999',
  '31-12-9999',
  '2027-13-01',
  '2027-06-15T09:00:00Z',
];
const ODD_MONTHS = ['0000-00', '0001-01', '1900-01', '2027-13', '2199-12', '9999-12'];

const oddText = fc.oneof(fc.constantFrom(...ODD_TEXT), fc.string({ unit: 'binary' }));
const oddNumber = fc.oneof(fc.constantFrom(...ODD_NUMBERS), fc.double({ noNaN: true, noDefaultInfinity: true }));
export const anything = fc.oneof(
  oddText,
  oddNumber,
  fc.constantFrom(null, undefined, true, [], {}, [null], [[]]),
  fc.jsonValue({ maxDepth: 2 }),
);

const month = fc.integer({ min: 1, max: 9 }).map((each) => `2027-0${each}`);
const day = month.map((each) => `${each}-10`);
const word = fc.stringMatching(/^[a-z]{8}$/);

const KINDS: [RegExp, string][] = [
  [/membership|guarantor|guanrator/i, 'members'],
  [/^contributionRef/, 'contributions'],
  [/^loanRef/, 'loans'],
  [/^repayRef/, 'repayments'],
  [/^withdrawalRef/, 'withdrawals'],
  [/^transactionRef/, 'transactions'],
  [/^wallet/, 'wallets'],
  [/^(loan)?ref/i, 'references'],
  [/Url$/, 'urls'],
];

function textFor(name: string, schema, known: Known): [usual: fc.Arbitrary<unknown>, odd: fc.Arbitrary<unknown>] {
  if (/yyyy-mm-dd/.test(schema.description)) return [day, fc.constantFrom(...ODD_DAYS)];
  if (/yyyy-mm/.test(schema.description)) return [month, fc.constantFrom(...ODD_MONTHS)];
  const names = known[name] ?? known[KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? ''];
  if (names?.length) return [fc.constantFrom(...names), oddText];
  if (/email|identifier/i.test(name)) return [word.map((each) => `${each}@example.com`), oddText];
  if (/phone/i.test(name)) return [fc.constant('08031234567'), oddText];
  if (/accountNumber/.test(name)) return [fc.constant('0000014579'), oddText];
  return [word, oddText];
}

/** One value in `odds` is an odd one of the right kind, and fewer still are of any kind at all. */
export function valueOf(schema, name: string, known: Known, odds: number): fc.Arbitrary<unknown> {
  const inner = (part, key = name) => valueOf(part, key, known, odds);
  const sound = known[name]?.length ? fc.constantFrom(...known[name]) : undefined;
  function ofItsKind(): fc.Arbitrary<unknown> {
    const choices =
      schema.anyOf ?? schema.oneOf ?? (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })));
    if (choices) return fc.oneof(...choices.map((each) => inner({ description: schema.description, ...each })));
    if (schema.enum ?? 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
    switch (schema.type) {
      case 'object': {
        const fields = Object.entries(schema.properties ?? {}).map(([key, part]) => [key, inner(part, key)]);
        const some = fields.map(([key, value]) => [
          key,
          schema.required?.includes(key) ? value : fc.option(value, { nil: undefined, freq: 2 }),
        ]);
        return fc.record(Object.fromEntries(some));
      }
      case 'array': {
        const item = inner(schema.items ?? {});
        const twice = item.map((each) => [each, each]);
        return mostly(
          item.map((each) => [each]),
          fc.oneof(twice, fc.array(item, { maxLength: 4 })),
          odds / 2,
        );
      }
      case 'string':
        return mostly(...textFor(name, schema, known), odds);
      case 'integer':
        return mostly(sound ?? fc.integer({ min: 1, max: 6 }), oddNumber, odds);
      case 'number':
        return mostly(sound ?? fc.constantFrom(1, 25, 100.01, 5000, 10_000, 100_000), oddNumber, odds);
      case 'boolean':
        return fc.boolean();
      case 'null':
        return fc.constant(null);
      default:
        return anything;
    }
  }
  return mostly(ofItsKind(), anything, odds * 4);
}
