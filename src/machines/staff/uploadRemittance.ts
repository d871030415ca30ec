// What the officer knows of the money behind a sheet, and how the rows compare with that and with the sheet's totals.
import type { SheetRow } from '../../contract/sheets';
import { parseDay, toDayFirst } from '../../domain/days';
import { parseAmount, ZERO } from '../../domain/money';
import { isUsable, totalOf } from '../../domain/preview';
import { isRemitted } from '../../domain/sheets';
import { differencesFrom, differenceText } from '../../domain/totals';
import { todayInOffice } from '../today';
import type { Upload } from './uploadPreview';

export interface Remittance {
  /** Both as typed. */
  total: string;
  receivedOn: string;
  /** The batch is payroll's return of the sheets that are out for its months. */
  isReturn: boolean;
}

export const NO_REMITTANCE: Remittance = { total: '', receivedOn: '', isReturn: true };

export const takesRemittance = ({ env, type }: Upload): boolean => isRemitted(type) && env.api.offers('payroll');

export function problemOfDay({ env }: Upload, receivedOn: string): string | undefined {
  const day = parseDay(receivedOn);
  if (!day) return receivedOn ? 'Day Received must be a real date.' : undefined;
  return day > todayInOffice(env) ? 'The money cannot have come after today.' : undefined;
}

export function problemOfTotal({ remittance: { total } }: Upload): string | undefined {
  const { problem } = parseAmount(total);
  return total.trim() && problem ? `Remittance Total ${problem}.` : undefined;
}

/** The rows as the server is sent them. */
export function withRemittance(upload: Upload): SheetRow[] {
  const { sent, remittance } = upload;
  const day = problemOfDay(upload, remittance.receivedOn) ? undefined : parseDay(remittance.receivedOn);
  return sent.map(({ receivedOn: _r, ...row }) => ({
    ...row,
    ...(day && { receivedOn: toDayFirst(day) }),
    ...(!remittance.isReturn && { isReturn: false }),
  }));
}

export function differencesOf({ rows, totals, remittance }: Upload): string[] {
  const [{ amount: typed }, recorded] = [parseAmount(remittance.total), totalOf(rows.filter(isUsable)) ?? ZERO];
  const ofRemittance =
    typed === undefined || typed === recorded ? [] : [differenceText('The remittance', typed, recorded)];
  return [...ofRemittance, ...differencesFrom(totals, rows)];
}
