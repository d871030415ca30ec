// Apart from `typed.ts`, so that a visitor's forms do not load dayjs.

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

export interface NewPassword {
  newPassword: string;
  confirmPassword: string;
}

export const newPasswordProblems = (values: NewPassword): Partial<NewPassword> => ({
  ...required(values, { newPassword: 'New Password' }),
  ...(values.newPassword !== values.confirmPassword && { confirmPassword: 'Passwords do not match.' }),
});
