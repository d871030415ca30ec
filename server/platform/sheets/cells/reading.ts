/** A `problem` completes a sentence that starts with the column's name. */
export type Reading = { value: string | number | null; problem?: undefined } | { problem: string };

/** What the rest of the sheet says about how to read a cell. */
export interface Conventions {
  date1904?: boolean;
  monthFirst?: boolean;
  /** The year of a cell that only names a month. */
  year?: number;
  decimalCommas?: boolean;
  /** 5.000 means five thousand: other amounts have a decimal comma, and none has a decimal point. */
  thousandsPoints?: boolean;
}
