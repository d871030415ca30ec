import fc from 'fast-check';
import { SHEET_TYPES } from '../../../src/domain/sheets';
import { formOf } from '../server/client';
import { PDF, PNG } from '../server/files';
import { anything, valueOf, type Known } from './values';

const inAddress = (value: unknown) =>
  // Through a buffer, since half of a surrogate pair cannot be encoded.
  encodeURIComponent(Buffer.from(typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).toString());

const upload = fc
  .tuple(
    fc.oneof(
      fc.constantFrom(PNG, PDF, PNG.subarray(0, 9)),
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    ),
    fc.constantFrom('file', 'file', 'other'),
    // A sheet of a known type costs a thread, and the readers have a fuzz of their own.
    fc.oneof({ arbitrary: fc.constantFrom(...SHEET_TYPES), weight: 1 }, { arbitrary: fc.string(), weight: 5 }),
  )
  .map(([content, field, type]) => {
    const form = formOf(content, { field });
    form.append('type', type);
    return form;
  });

/** Requests for one operation of the OpenAPI document. */
export function callsTo(path: string, operation, known: Known, odds: number) {
  const parameters = (place: string) => {
    const those = (operation.parameters ?? []).filter((each) => each.in === place);
    const values = those.map(({ name, schema, description, required }) => {
      const value = valueOf({ description, ...schema }, name, known, odds);
      return [name, required ? value : fc.option(value, { nil: undefined, freq: 2 })];
    });
    return fc.record(Object.fromEntries(values));
  };
  const content = operation.requestBody?.content;
  const json = content?.['application/json']?.schema;
  const body = json ? valueOf(json, '', known, odds) : content ? upload : fc.constant(undefined);
  const key = fc.option(fc.stringMatching(/^[a-c]$/), { nil: undefined, freq: 2 });
  return fc
    .tuple(parameters('path'), parameters('query'), body, key, fc.nat(5), anything)
    .map(([inPath, inQuery, sent, key, caller, stray]) => {
      const query = Object.entries(inQuery).flatMap(([name, value]) =>
        value === undefined ? [] : [value].flat().map((each) => `${name}=${inAddress(each)}`),
      );
      const address = path.replace('/v1', '').replace(/{(\w+)}/g, (_, name) => inAddress(inPath[name]));
      return {
        address: `${address}?${[...query, `stray=${inAddress(stray)}`].join('&')}`,
        payload: json ? JSON.stringify(sent) : sent,
        headers: {
          ...(json && { 'content-type': 'application/json' }),
          ...(key && caller === 0 && { 'idempotency-key': key }),
        },
        caller,
      };
    });
}
