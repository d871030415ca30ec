/** For a value that the code has already made sure of, such as a row that it has just read. */
export function mustExist<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new Error('A value that had been checked is missing.');
  return value;
}
