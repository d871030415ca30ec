import type { Distribution, DistributionPreview, DistributionTerms } from '../../contract/distributions';
import type { Share, Workings } from '../../contract/distributions';
import type { Page } from '../../contract/paging';
import { DEFAULT_EDUCATION_PERCENT, DEFAULT_RESERVE_PERCENT } from '../../domain/books';
import { parseMonth } from '../../domain/days';
import { mustExist } from '../../domain/mustExist';
import type { PageParams } from '../../domain/pages';
import { confirmation } from '../kit/confirmation';
import { pagedList } from '../kit/pagedList';
import { report } from '../kit/report';
import { screen } from '../kit/screen';
import { keepsBooks, reversal } from './corrections';

type TypedTerms = Record<keyof DistributionTerms, string>;

const isPercent = (typed: string): boolean => /^\d+(\.\d{1,2})?$/.test(typed.trim()) && Number(typed) <= 100;

export function termsProblem(typed: TypedTerms): string | undefined {
  const months = [typed.startMonth, typed.endMonth].filter((month) => month.trim()).map(parseMonth);
  const [start, end] = months;
  if (months.includes(undefined)) return 'Please choose a month, such as 2026-03.';
  if (start && end && start > end) return 'The first month cannot be after the last.';
  return [typed.reservePercent, typed.educationPercent].every(isPercent)
    ? undefined
    : 'A percentage is from 0 to 100, with at most two decimals.';
}

const readTerms = (typed: TypedTerms): Partial<DistributionTerms> => ({
  startMonth: parseMonth(typed.startMonth),
  endMonth: parseMonth(typed.endMonth),
  reservePercent: Number(typed.reservePercent),
  educationPercent: Number(typed.educationPercent),
});

/** With no months, the server takes all the ended months since the last distribution. */
export const distributionPreview = report<TypedTerms, DistributionPreview, PageParams>({
  initial: () => ({
    startMonth: '',
    endMonth: '',
    reservePercent: String(DEFAULT_RESERVE_PERCENT),
    educationPercent: String(DEFAULT_EDUCATION_PERCENT),
  }),
  validate: termsProblem,
  load: ({ env }, typed, signal) => env.api.distributions.preview(readTerms(typed), signal),
  failure: 'Could not work out the distribution.',
});

const termsOf = ({ startMonth, endMonth, reservePercent, educationPercent }: Workings): DistributionTerms => ({
  startMonth,
  endMonth,
  reservePercent,
  educationPercent,
});

/** Previews the typed terms. With the fingerprint, the server posts exactly what the officer was shown, or refuses. */
export const postDistribution = confirmation<TypedTerms, DistributionPreview>({
  isOffered: keepsBooks,
  load: {
    run: ({ env, subject }, signal) => env.api.distributions.preview(readTerms(subject), signal),
    failure: 'Could not work out the distribution.',
    isPreview: true,
  },
  validate: ({ data }) => ({ form: data?.obstacle ? 'This distribution cannot be posted.' : undefined }),
  submit: ({ env, data, key }) =>
    env.api.distributions.post({ ...termsOf(mustExist(data)), fingerprint: mustExist(data).fingerprint }, key),
  success: 'The distribution is posted.',
  failure: 'Could not post the distribution.',
});

export const distributionList = pagedList<Distribution, PageParams>({
  load: ({ env }, request, signal) => env.api.distributions.page(request, signal),
  failure: 'Could not load the distributions.',
});

/** Only the latest unreversed distribution can be reversed. The list is newest first. */
export const reversibleAmong = ({ data, current_page }: Page<Distribution>): Distribution | undefined =>
  current_page === 1 ? data.find(({ reversed }) => !reversed) : undefined;

export const shareList = pagedList<Share, Distribution | DistributionPreview>({
  load: ({ env, subject }, request, signal) =>
    'id' in subject
      ? env.api.distributions.sharesIn(subject.id, request, signal)
      : env.api.distributions.previewShares({ ...request, ...termsOf(subject) }, signal),
  failure: 'Could not load the shares.',
});

export const distributionDetails = screen({ parts: { shares: shareList } });

export const profitSharing = screen({
  parts: { preview: distributionPreview, list: distributionList },
  dialogs: { details: distributionDetails, post: postDistribution, reversal },
  tabs: { 'New Distribution': ['preview'], Posted: ['list'] },
});
