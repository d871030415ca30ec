// Someone else's server of the base API: a gateway to ours that knows none of our added routes, headers or fields.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const ROUTES = {
  GET: `users/pagination users/verified/false users/* auth/verify/email/* roles permissions configurations
    members/pagination members/details/* members/* mandates/pagination/* schedules/member/*
    contributions/pagination contributions/pagination/member/* outstandcontributions/pagination/member/*
    loans loans/pagination loans/pagination/member/* loans/member/*/outstanding loans/*
    loanrepayments/pagination loanrepayments/loan/* withdrawals/pagination withdrawals/pagination/member/*
    wallets/pagination wallets/member/* wallets/*/transactions/pagination investments/pagination
    requests/pagination reports/summary/* reports/financial reports/download templates/*`,
  POST: `auth/login auth/register auth/register/bulk auth/password/request/email auth/password/reset
    users/roles users/roles/remove users/permissions users/permissions/remove
    members/*/suspend members/*/unsuspend members/closure/request members/closure/confirm
    members/reopen/request members/reopen/confirm mandates mandates/bulk mandates/*/approve schedules/member
    contributions contributions/status loans/request loans/status
    loanrepayments/submit loanrepayments/submit/bulk loanrepayments/status withdrawals/request withdrawals/status
    wallets wallets/credit wallets/debit wallets/transaction/process investments uploads/image uploads/sheet`,
  PUT: 'members/* users/*/profile mandates/* schedules/* configurations/*',
  DELETE: 'schedules/*',
};

const QUERY = ['page', 'per_page', 'sort', 'search', 'startDate', 'endDate', 'type'];

const FIELDS = new Set(
  `data message token user total last_page id firstName lastName username emailAddress email phoneNumber imageUrl
  active createdAt roles name permissions description enabled members configuration emailVerificationCode
  membershipCode joinDate suspended closureStatus approvedMembership hasOutstandingLoan canInvest savingsBalance
  investmentBalance clearedBalance unClearedBalance profitBalance cooperative mandates nextOfKin nextOfKinTwo
  relationship accountInfo bankName accountName accountNumber accountType modeOfContribution modeType
  amount startDate status discontinuedDate mandateConfig minimumMandate maximumMandate isMultiple
  loanPolicy tenorOfLoan maxPercentSavingsLoanable fromPercentSavingsRequiresGuarantor noOfGuarantorRequired
  repaymentOptions eligibleContributionPeriod withdrawalPolicy withdrawalNotMoreThanSavings
  membershipConfig membershipCodePrefix lengthOfDigitsAfterPrefix confirmationMailAfterApproval
  isMandatoryFieldsRequired contributionConfig percentageOfInvestment percentOfSavings
  noOfContributionBeforeInvestment sendSmsAfterApproval sendSmsForOutstanding
  loanDefaulter hasWarningLetter canDeductFromGuarantor
  loanReferenceNumber requestAmount approvedLoanAmount requestDate installmentAmount repaymentOption requestStatus
  processingComment request comment loanRequester outstandingLoanBalance
  referenceNumber paymentAmount transactionDate loanBalance repaymentStatus evidenceOfPaymentUrl
  memberId contributionDate amountContributed amountSaved amountInvested fundSavings refund contributionStatus
  evidenceOfPaymentImageUrl scheduledForDate voluntaryAmount fundSavingsAmount savingsAmount numberOfRepayment
  withdrawalReferenceNumber approvedWithdrawalAmount withdrawalRequester
  walletID purpose balance expectedEndDate entryType transactionStatus performedBy profit date expirationDate
  requestBy priority requestedDate totalAmount totalCount totalUsers totalActive totalMembers
  contributionSummary approvedContributionSummary pendingContributionSummary loanSummary approvedLoanSummary
  loanRepaymentSummary approvedLoanRepaymentSummary pendingLoanRepaymentSummary userSummary memberSummary
  trialBalance totalMemberSavings totalMemberInvestments totalMemberProfits totalOutstandingLoans
  cashFlow month totalIn totalOut memberGrowth newMembers`.split(/\s+/),
);

const CORS = {
  'access-control-allow-origin': '*',
  'access-control-allow-methods': '*',
  'access-control-allow-headers': 'authorization, content-type',
};

const isBase = (method, { pathname, searchParams }) =>
  [...searchParams.keys()].every((name) => QUERY.includes(name)) &&
  ROUTES[method].split(/\s+/).some((route) => new RegExp(`^/v1/${route.replaceAll('*', '[^/]+')}$`).test(pathname));

const baseFieldsOf = (json) =>
  JSON.stringify(JSON.parse(json), function (name, value) {
    return name === '' || Array.isArray(this) || FIELDS.has(name) ? value : undefined;
  });

export async function startBaseServer(behind) {
  const unknown = new Set();
  async function answer(request, response) {
    const { method } = request;
    const url = new URL(request.url, behind.url);
    if (method === 'OPTIONS') return response.writeHead(204, CORS).end();
    if (!isBase(method, url)) {
      unknown.add(`${method} ${request.url}`);
      return response.writeHead(404, CORS).end();
    }
    const headers = Object.entries(request.headers).filter(([name]) => /^(authorization|content-type)$/.test(name));
    const reply = await fetch(url, { method, headers, body: method === 'GET' ? undefined : await buffer(request) });
    const type = reply.headers.get('content-type');
    const body = Buffer.from(await reply.arrayBuffer());
    return response
      .writeHead(reply.status, { ...CORS, 'content-type': type })
      .end(type.includes('json') ? baseFieldsOf(body) : body);
  }
  const server = createServer((request, response) => void answer(request, response).catch(() => response.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    unknown,
    close: () => server.close().closeAllConnections(),
  };
}
