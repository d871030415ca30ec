import type { Configuration } from '../../../src/domain/configuration';
import { formatMoney } from '../../../src/domain/money';
import type { Fault } from '../../platform/base/refusal';
import type { Scope } from '../../platform/write/scope';
import { codeAhead, prefixProblem } from '../cooperatives/prefix';

const MOST_MONTHS = 120;

const fault = (path: string, message: string | false | undefined): Fault[] => (message ? [{ path, message }] : []);

const count = (path: string, what: string, value: number, least: number, most: number): Fault[] =>
  fault(
    path,
    !(Number.isInteger(value) && value >= least && value <= most) &&
      `${what} must be a whole number from ${least} to ${most}.`,
  );

// Limits and splits are worked out in hundredths of a percent.
const hundredths = (percent: number): number => Math.round(percent * 100);

const percentage = (path: string, what: string, value: number, most: number): Fault[] =>
  fault(
    path,
    !(value >= 0 && value <= most && hundredths(value) / 100 === value) &&
      `${what} must be from 0% to ${most.toLocaleString('en-US')}%, with at most two decimals.`,
  );

const loanFaults = ({ loanPolicy: policy }: Configuration): Fault[] => [
  ...count('tenorOfLoan', 'The tenor in months', policy.tenorOfLoan, 1, MOST_MONTHS),
  ...count(
    'eligibleContributionPeriod',
    'The months of contributions before a loan',
    policy.eligibleContributionPeriod,
    0,
    MOST_MONTHS,
  ),
  ...percentage('maxPercentSavingsLoanable', 'The maximum loanable', policy.maxPercentSavingsLoanable, 10_000),
  ...percentage(
    'fromPercentSavingsRequiresGuarantor',
    'The point above which a loan needs guarantors',
    policy.fromPercentSavingsRequiresGuarantor,
    10_000,
  ),
  ...count('noOfGuarantorRequired', 'The number of guarantors', policy.noOfGuarantorRequired, 0, 10),
  ...fault('repaymentOptions', policy.repaymentOptions.length === 0 && 'Choose at least one repayment option.'),
];

async function codeFaults({ db, cooperative }: Scope, { membershipConfig }: Configuration): Promise<Fault[]> {
  const { membershipCodePrefix: prefix, lengthOfDigitsAfterPrefix: digits } = membershipConfig;
  const present = cooperative.configuration.membershipConfig;
  const isSamePrefix = prefix === present.membershipCodePrefix;
  if (isSamePrefix && digits === present.lengthOfDigitsAfterPrefix) return [];

  const faults = [
    ...fault('membershipCodePrefix', await prefixProblem(db, prefix, cooperative.id)),
    ...count('lengthOfDigitsAfterPrefix', 'The number of digits after the prefix', digits, 1, 10),
  ];
  if (faults.length > 0) return faults;
  const taken = await codeAhead(db, cooperative.id, prefix, digits);
  return fault(
    isSamePrefix ? 'lengthOfDigitsAfterPrefix' : 'membershipCodePrefix',
    taken && `A new member would one day get the code ${taken}, which a member already has.`,
  );
}

function contributionFaults({ contributionConfig: config }: Configuration): Fault[] {
  const shares = [
    ...percentage('percentOfSavings', 'The share to savings', config.percentOfSavings, 100),
    ...percentage('percentageOfInvestment', 'The share to investment', config.percentageOfInvestment, 100),
  ];
  const total = (hundredths(config.percentOfSavings) + hundredths(config.percentageOfInvestment)) / 100;
  return [
    ...shares,
    ...fault(
      'percentageOfInvestment',
      shares.length === 0 &&
        total !== 100 &&
        `The shares to savings and investment add up to ${total}%, and must make 100%.`,
    ),
    ...count(
      'noOfContributionBeforeInvestment',
      'The number of contributions before investment',
      config.noOfContributionBeforeInvestment,
      0,
      MOST_MONTHS,
    ),
  ];
}

const mandateFaults = ({ mandateConfig: { minimumMandate, maximumMandate } }: Configuration): Fault[] => [
  ...fault('minimumMandate', minimumMandate === 0 && 'The minimum mandate must be greater than zero.'),
  ...fault(
    'minimumMandate',
    minimumMandate > maximumMandate &&
      `The minimum mandate cannot be above the maximum, ${formatMoney(maximumMandate)}.`,
  ),
];

const withdrawalFaults = ({ withdrawalPolicy: { eligibleContributionPeriod: months } }: Configuration): Fault[] =>
  count('eligibleContributionPeriod', 'The months of contributions before a withdrawal', months, 0, MOST_MONTHS);

/** Everything in a configuration that cannot work, each with the dotted path of its field. */
export async function faultsOf(scope: Scope, wanted: Configuration): Promise<Fault[]> {
  const byGroup: Partial<Record<keyof Configuration, Fault[]>> = {
    loanPolicy: loanFaults(wanted),
    membershipConfig: await codeFaults(scope, wanted),
    contributionConfig: contributionFaults(wanted),
    mandateConfig: mandateFaults(wanted),
    withdrawalPolicy: withdrawalFaults(wanted),
  };
  return Object.entries(byGroup).flatMap(([group, faults]) =>
    faults.map(({ path, message }) => ({ path: `${group}.${path}`, message })),
  );
}
