import type { Settings } from '../../contract/settings';
import { LIMITS } from '../../domain/limits';
import { formatPlain, parseAmount, toKobo, type Naira } from '../../domain/money';
import { mustExist } from '../../domain/mustExist';
import { holds, type Env, type Opened } from '../env';
import { nairaOf } from '../kit/typed';
import { valueAt, withValues } from '../kit/fields';
import { form } from '../kit/form';
import { screen } from '../kit/screen';
import { SETTING_FIELDS, SETTING_TABS, type SettingField, type SettingTab } from './settingFields';

export type SettingValue = string | boolean | string[];
type Values = Record<string, SettingValue>;

/** A server without the added `cooperative` has the six other tabs. */
export const tabsFor = (settings: Settings): SettingTab[] =>
  SETTING_TABS.filter((tab) => tab !== 'Cooperative' || settings.cooperative);

const fieldsOf = (settings: Settings | null | undefined): SettingField[] =>
  settings ? tabsFor(settings).flatMap((tab) => SETTING_FIELDS[tab]) : [];

function asTyped({ kind }: SettingField, stored: unknown): SettingValue {
  if (kind === 'switch' || kind === 'sms') return Boolean(stored);
  if (kind === 'repaymentOptions') return (stored ?? []) as string[];
  if (typeof stored === 'number') return kind === 'amount' ? formatPlain(toKobo(stored as Naira)) : String(stored);
  return typeof stored === 'string' ? stored : '';
}

function asSent({ kind }: SettingField, typed: SettingValue | undefined): unknown {
  if (typeof typed !== 'string') return typed;
  if (kind === 'text') return typed.trim();
  return kind === 'amount' ? nairaOf(typed) : Number(typed);
}

/** The form checks only that a number is a number. The server checks its range. */
function problemOf({ kind, label }: SettingField, typed: SettingValue | undefined): string | undefined {
  if (typeof typed !== 'string' || kind === 'text') return undefined;
  const problem =
    kind === 'amount'
      ? parseAmount(typed).problem
      : /^\s*-?\d+(\.\d+)?\s*$/.test(typed)
        ? undefined
        : 'must be a number';
  return problem && `${label} ${problem}.`;
}

/** The server cannot place these, since a blank testimonial is not sent and the next one takes its number. */
function testimonialProblem({ path, label }: SettingField, values: Values): string | undefined {
  const own = /^cooperative\.testimonials\.\d\./.exec(path)?.[0];
  const typed = (name: string): string => String(values[name]).trim();
  if (!own || !(typed(`${own}name`) || typed(`${own}text`))) return undefined;
  if (!typed(path)) return `${label} is required.`;
  return typed(path).length > LIMITS.textLength ? `${label} is too long.` : undefined;
}

const isFilled = (record: object | null): boolean => Object.values(record ?? {}).some(Boolean);

function edited(settings: Settings, values: Values): Settings {
  const changed = withValues(
    settings,
    Object.fromEntries(fieldsOf(settings).map((field) => [field.path, asSent(field, values[field.path])])),
  );
  if (!changed.cooperative) return changed;
  const { paymentAccount, testimonials } = changed.cooperative;
  const optional = {
    paymentAccount: isFilled(paymentAccount) ? paymentAccount : null,
    testimonials: testimonials.filter(isFilled),
  };
  return { ...changed, cooperative: { ...changed.cooperative, ...optional } };
}

const valuesOf = (settings: Settings | null | undefined): Values =>
  Object.fromEntries(fieldsOf(settings).map((field) => [field.path, asTyped(field, valueAt(settings, field.path))]));

const read = ({ env }: Opened, signal: AbortSignal): Promise<Settings | null> => env.api.office.settings(signal);

/** All testimonials are one section, since saving drops the blank ones and renumbers the rest. */
const sectionOf = (path: string): string => /^cooperative\.(testimonials|paymentAccount)/.exec(path)?.[0] ?? path;

export const settingsForm = form<Values, unknown, Settings | null>({
  load: { run: read, failure: 'Failed to load configuration.' },
  record: { read, sectionOf },
  initial: (_, settings) => valuesOf(settings),
  validate: ({ data, values }) =>
    Object.fromEntries(
      fieldsOf(data)
        .map(
          (field) => [field.path, problemOf(field, values[field.path]) ?? testimonialProblem(field, values)] as const,
        )
        .filter(([, problem]) => problem),
    ),
  submit: ({ env, data, values }) => env.api.office.saveSettings(edited(mustExist(data), values)),
  staysOpen: true,
  success: 'Configuration updated successfully!',
  failure: 'Failed to update configuration.',
});

export const isEditable = (env: Env): boolean => holds(env, 'configurations:update');

/** One form is saved whole, so no tab has a part of its own. */
const TABS = Object.fromEntries(SETTING_TABS.map((tab) => [tab, []])) as Record<SettingTab, []>;

export const staffConfiguration = screen({ parts: { settings: settingsForm }, tabs: TABS });

export const offersLoanKinds = ({ api }: Env): boolean => api.offers('loan-kinds');
