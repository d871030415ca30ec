// The building blocks of every request and reply. A schema's input side is the wire (naira, dates as sent);
// its output side is what the server works with (kobo, days). A message that starts in lower case completes a
// sentence that starts with the field's name.
import { z } from 'zod';
import { parseDay, parseMonth, type Day, type Month } from '../domain/days';
import { LIMITS } from '../domain/limits';
import { kobo, parseAmount, toNaira, type Kobo, type Naira } from '../domain/money';
import { ENDINGS } from '../domain/statuses';
import { codeKey, parsePhone } from '../domain/text';

const refuse = (context: z.core.ParsePayload, message: string): never => {
  context.issues.push({ code: 'custom', message, input: context.value });
  return z.NEVER;
};

const inNaira = z.number().describe('Naira, with at most two decimals');

// `String` would write 0.0000001 as 1e-7.
const everyDigit = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 21 });

export const amount = z.codec(
  inNaira as unknown as z.ZodType<Naira, Naira>,
  inNaira as unknown as z.ZodType<Kobo, Kobo>,
  {
    decode: (naira, context) => {
      const parsed = parseAmount(everyDigit.format(naira));
      return parsed.amount ?? refuse(context, parsed.problem);
    },
    encode: toNaira,
  },
);
export const positiveAmount = amount.refine((value) => value > 0, 'must be greater than zero');
export const amountOrZero = amount.nullish().transform((value) => value ?? kobo(0));

export const dayGiven = z
  .string()
  .describe('dd-mm-yyyy or yyyy-mm-dd')
  .transform((text, context) => parseDay(text) ?? refuse(context, 'must be a real date, written dd-mm-yyyy'));
export const monthGiven = z
  .string()
  .describe('yyyy-mm')
  .transform((text, context) => parseMonth(text) ?? refuse(context, 'must be a month, written yyyy-mm'));
export const day = z.string().describe('yyyy-mm-dd') as unknown as z.ZodType<Day, Day>;
export const month = z.string().describe('yyyy-mm') as unknown as z.ZodType<Month, Month>;
export const instant = z.string().describe('ISO 8601, in UTC');

// PostgreSQL can store neither, and no keyboard types them.
const isStorable = (value: string): boolean => !value.includes('\0') && !/\p{Surrogate}/u.test(value);

export const text = z.string().trim().max(LIMITS.textLength).refine(isStorable, 'has a character that is not text');
export const requiredText = text.min(1);
export const optionalText = text.nullish().transform((value) => value || null);
export const code = requiredText.transform(codeKey);

export const password = z.string().min(LIMITS.shortestPassword).max(LIMITS.textLength);

export const optionalEmail = optionalText.refine(
  (value) => value === null || (value.length <= 254 && z.email().safeParse(value).success),
  'must be an address such as ada@example.com',
);

export const optionalPhone = optionalText.transform((value, context) =>
  value === null ? null : (parsePhone(value) ?? refuse(context, 'must be an 11-digit number such as 08031234567')),
);

export const id = z.number().int();
export const givenId = id.min(1).max(2_147_483_647);
export const loanMonths = z.number().int().min(1).max(LIMITS.loanMonths);
export const batchId = id.nullish().describe('The upload that it came in, if any');

/** What a row of any upload may carry beside its columns. */
export const uploadFields = {
  row: z.number().int().nullish().describe('Its number in the sheet, by which a refusal names it'),
  confirmRepeat: z.boolean().nullish().describe('Saves a payment that looks like one uploaded before'),
};

export const idParams = z.object({ id: z.coerce.number().int().min(1).max(2_147_483_647) });
export const memberParams = z.object({ membershipCode: code });

/** A query string says "not given" with an empty value as often as by leaving the key out. */
export const inQuery = <T extends z.ZodType>(schema: T) =>
  z.preprocess((value) => (value === '' ? undefined : value), schema);

export const listOf = <T extends z.ZodType>(row: T) =>
  z
    .array(z.unknown())
    .min(1, 'The list is empty.')
    .max(LIMITS.rows, `A list takes at most ${LIMITS.rows.toLocaleString('en-US')} rows.`)
    .pipe(z.array(row) as z.ZodType<z.output<T>[], unknown[]>)
    .meta({ items: z.toJSONSchema(row, { io: 'input' }) });

export const endedAs = z.enum(ENDINGS).optional().describe('Only on a DECLINED record that was reversed or taken back');
