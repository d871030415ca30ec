/** A `problem` completes a sentence that starts with the column's name. */
export type Reading = { value: string | number | null; problem?: undefined } | { problem: string };

/** What the rest of the sheet says about how to read a cell. */
export interface Conventions {
  date1904?: boolean;
  /** The column's heading says so. */
  monthFirst?: boolean;
  decimalCommas?: boolean;
  /** Other amounts show a decimal comma, and none a decimal point. */
  thousandsPoints?: boolean;
}
