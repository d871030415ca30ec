// Finds what a program written against one OpenAPI document would trip over in a later one.

type Direction = 'request' | 'reply';

const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];

/** The schemas of one type each that a schema allows. */
const choicesOf = (schema) =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema.type].flat().map((type) => ({ ...schema, type }));

const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);

function inFields(before, after, direction: Direction, place: string): string[] {
  const [wasRequired, isRequired] = [before.required ?? [], after.required ?? []];
  const changed =
    direction === 'request'
      ? isRequired.filter((name) => !wasRequired.includes(name)).map((name) => `${place}.${name} is newly required`)
      : wasRequired.filter((name) => !isRequired.includes(name)).map((name) => `${place}.${name} may be missing`);
  const inside = Object.entries(before.properties ?? {}).flatMap(([name, schema]) =>
    after.properties?.[name]
      ? inSchema(schema, after.properties[name], direction, `${place}.${name}`)
      : `${place}.${name} is lost`,
  );
  return [...changed, ...inside];
}

function inOneType(before, after, direction: Direction, place: string): string[] {
  const [sent, understood] = direction === 'request' ? [before, after] : [after, before];
  const known = valuesOf(understood);
  const strange = known ? (valuesOf(sent) ?? ['anything']).filter((value) => !known.includes(value)) : [];
  const tighter = [
    ...LOWER_BOUNDS.filter((bound) => after[bound] > (before[bound] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((bound) => after[bound] < (before[bound] ?? Infinity)),
  ];
  return [
    ...strange.map((value) => `${place} ${direction === 'request' ? 'no longer takes' : 'may now be'} ${value}`),
    ...(direction === 'request' ? tighter.map((bound) => `${place} has a ${bound} of ${after[bound]}`) : []),
    ...inFields(before, after, direction, place),
    ...(before.items ? inSchema(before.items, after.items ?? {}, direction, `${place}[]`) : []),
  ];
}

/** A request must still take each type that it took, and a reply may have no type that it did not have. */
function inSchema(before, after, direction: Direction, place: string): string[] {
  const [sent, understood] = direction === 'request' ? [before, after] : [after, before];
  return choicesOf(sent).flatMap((choice) => {
    const outcomes = choicesOf(understood)
      .filter(({ type }) => type === choice.type || type === undefined)
      .map((other) =>
        direction === 'request'
          ? inOneType(choice, other, direction, place)
          : inOneType(other, choice, direction, place),
      );
    return outcomes.toSorted((a, b) => a.length - b.length)[0] ?? `${place} has changed its type`;
  });
}

/** Everything that a caller sends, as one schema. */
function requestOf({ parameters = [], requestBody }) {
  const parts = [
    ...parameters.map((each) => ({ ...each, name: `${each.in} ${each.name}` })),
    ...Object.entries(requestBody?.content ?? {}).map(([name, body]) => ({
      ...requestBody,
      ...(body as object),
      name,
    })),
  ];
  return {
    type: 'object',
    properties: Object.fromEntries(parts.map(({ name, schema }) => [name, schema])),
    required: parts.filter(({ required }) => required).map(({ name }) => name),
  };
}

function inRoute(before, after, route: string): string[] {
  if (!after) return [`${route} is lost`];
  const bodyOf = (reply) => reply.content?.['application/json']?.schema ?? {};
  const replies = Object.entries(before.responses).flatMap(([status, reply]) =>
    after.responses[status]
      ? inSchema(bodyOf(reply), bodyOf(after.responses[status]), 'reply', `${route} ${status}`)
      : `${route} no longer answers ${status}`,
  );
  return [...inSchema(requestOf(before), requestOf(after), 'request', route), ...replies];
}

export const breaksBetween = (before, after): string[] =>
  Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods as object).flatMap(([method, route]) =>
      inRoute(route, after.paths[path]?.[method], `${method.toUpperCase()} ${path}`),
    ),
  );
