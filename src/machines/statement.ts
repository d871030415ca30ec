// One page for a member's own statement and for an officer's view of anyone's.
import type { OwnShare } from '../contract/distributions';
import type { Statement } from '../contract/statements';
import { addMonths } from '../domain/days';
import { mustExist } from '../domain/mustExist';
import type { PageParams } from '../domain/pages';
import { activeMember, signedIn, type Opened } from './env';
import { download } from './kit/download';
import { pickedRangeProblem, rangeOf, type PickedRange } from './kit/range';
import { report } from './kit/report';
import { resource } from './kit/resource';
import { screen } from './kit/screen';
import { receipt } from './receipt';
import { todayFor, todayInOffice } from './today';

const inPortal = ({ env }: Opened): boolean => signedIn(env).area === 'member';

/** The member whose statement it is. Undefined when an officer's page is restored in a new tab, without its params. */
export const whoseStatement = (opened: Opened<PageParams>): string | undefined =>
  inPortal(opened) ? activeMember(opened.env).membershipCode : opened.subject.membershipCode;

function lastYear(opened: Opened): PickedRange {
  const today = inPortal(opened) ? todayFor(opened.env, activeMember(opened.env)) : todayInOffice(opened.env);
  return { startDate: addMonths(today, -12), endDate: today };
}

export const statement = report<PickedRange, Statement | null, PageParams>({
  initial: lastYear,
  validate: pickedRangeProblem,
  async load(opened, range, signal) {
    const code = whoseStatement(opened);
    return code ? opened.env.api.statements.get(code, rangeOf(range), signal) : null;
  },
  failure: 'Could not load the statement.',
});

export const statementFile = download<PickedRange & { format: 'pdf' | 'xlsx' }, PageParams>({
  initial: (opened) => ({ ...lastYear(opened), format: 'pdf' }),
  validate: pickedRangeProblem,
  save: (opened, { format, ...range }, signal) =>
    opened.env.api.statements.download(mustExist(whoseStatement(opened)), { ...rangeOf(range), format }, signal),
  failure: 'Could not download the statement.',
});

export const ownShares = resource<OwnShare[], PageParams>({
  async load(opened, signal) {
    const code = whoseStatement(opened);
    return code ? opened.env.api.distributions.sharesOf(code, signal) : [];
  },
  failure: 'Could not load the profit shares.',
});

export const statementPage = screen({
  parts: { statement, file: statementFile, receipt, shares: ownShares },
  // The statement names the member, above both tabs.
  tabs: { Statement: [], 'Profit Shares': ['shares'] },
});
