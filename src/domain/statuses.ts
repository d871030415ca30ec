export const VERDICTS = ['APPROVED', 'DECLINED'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const REQUEST_STATUSES = ['PENDING', ...VERDICTS] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export const LOAN_STATUSES = [...REQUEST_STATUSES, 'CLOSED'] as const;
export type LoanStatus = (typeof LOAN_STATUSES)[number];

/** The lifecycle event, and the word on the button, for each verdict. */
export const VERB = { APPROVED: 'approve', DECLINED: 'decline' } as const;

export const INVESTMENT_STATUSES = ['APPROVED', 'ONGOING', 'COMPLETED'] as const;

/** How a request can end without being declined by an officer. Its status is DECLINED all the same. */
export const ENDINGS = ['REVERSED', 'TAKEN_BACK'] as const;
export type Ending = (typeof ENDINGS)[number];
export const isEnding = (state: string): state is Ending => ENDINGS.some((ending) => ending === state);
