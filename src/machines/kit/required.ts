/** A problem for each labelled field that is blank. */
export const required = <Name extends string>(
  values: Record<NoInfer<Name>, string>,
  labels: Record<Name, string>,
): Partial<Record<Name, string>> =>
  Object.fromEntries(
    (Object.keys(labels) as Name[])
      .filter((name) => values[name].trim() === '')
      .map((name) => [name, `${labels[name]} is required.`]),
  ) as Partial<Record<Name, string>>;
