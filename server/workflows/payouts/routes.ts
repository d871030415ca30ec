import { idParams } from '../../../src/contract/fields';
import { pageOf } from '../../../src/contract/paging';
import {
  newRun,
  payout,
  payoutAccountChange,
  payoutFailed,
  payoutPaid,
  payoutsQuery,
  run,
  runDetails,
  runRelease,
  runsQuery,
  transferLayout,
} from '../../../src/contract/payouts';
import { referenceParams } from '../../../src/contract/requests';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { sendPdf } from '../../platform/pdf/paper';
import type { WriteScope } from '../../platform/write/write';
import { layoutOf, saveLayout, scheduleOf, sendTransferFile } from './files';
import { findPayout, pageOfPayouts, presentPayout, type ListedPayout, type PayoutReply } from './queries';
import { cancelRun, createRun, getRunDetails, pageOfRuns, releaseRun } from './runs';
import { correctAccount, markFailed, payByHand } from './service';

const viewer = staffWith('withdraws:view', 'withdraws:update');
const payer = staffWith('withdraws:update');

async function changing(
  scope: WriteScope,
  reference: string,
  change: (found: ListedPayout) => Promise<void>,
): Promise<PayoutReply> {
  await change(await findPayout(scope, reference));
  return presentPayout(await findPayout(scope, reference));
}

function runRoutes(routes: Routes): void {
  const ofRun = { access: payer, params: idParams };
  routes.read(
    'GET /payout-runs/pagination',
    { summary: 'List the runs, newest first', access: viewer, query: runsQuery, reply: pageOf(run) },
    (scope, { query }) => pageOfRuns(scope, query),
  );
  routes.write(
    'POST /payout-runs',
    {
      summary: 'Put due payouts into a run',
      access: payer,
      action: 'runs.create',
      body: newRun,
      reply: run,
      status: 201,
    },
    (scope, { body }) => createRun(scope, body.references),
  );
  routes.read(
    'GET /payout-runs/:id',
    { ...ofRun, access: viewer, summary: 'A run, with its flags and the cash in the bank', reply: runDetails },
    (scope, { params }) => getRunDetails(scope, params.id),
  );
  routes.write(
    'POST /payout-runs/:id/release',
    { ...ofRun, summary: 'Release a run', action: 'runs.release', body: runRelease, reply: run },
    (scope, { params, body }) => releaseRun(scope, params.id, body?.fingerprint ?? null),
  );
  routes.write(
    'POST /payout-runs/:id/cancel',
    { ...ofRun, summary: 'Cancel a run that is not released. Its payouts stay due', action: 'runs.cancel', reply: run },
    (scope, { params }) => cancelRun(scope, params.id),
  );
  routes.read(
    'GET /payout-runs/:id/file',
    { ...ofRun, summary: "Download a released run's bulk-transfer file" },
    (scope, { params }, reply) => sendTransferFile(reply, scope, params.id),
  );
  routes.read(
    'GET /payout-runs/:id/schedule',
    { ...ofRun, access: viewer, summary: "Download a released run's schedule to sign, as a PDF" },
    async (scope, { params }, reply) => sendPdf(reply, scope, await scheduleOf(scope, params.id)),
  );
}

export function payoutRoutes(routes: Routes): void {
  const ofPayout = { access: payer, params: referenceParams, reply: payout };
  routes.read(
    'GET /payouts/pagination',
    { summary: 'List the payouts', access: viewer, query: payoutsQuery, reply: pageOf(payout) },
    (scope, { query }) => pageOfPayouts(scope, query),
  );
  routes.write(
    'POST /payouts/:reference/paid',
    { ...ofPayout, summary: 'Mark a payout as paid', action: 'payouts.pay', body: payoutPaid },
    (scope, { params, body }) => changing(scope, params.reference, (found) => payByHand(scope, found, body)),
  );
  routes.write(
    'POST /payouts/:reference/failed',
    { ...ofPayout, summary: 'Mark a payout as failed, and so due again', action: 'payouts.fail', body: payoutFailed },
    (scope, { params, body }) => changing(scope, params.reference, (found) => markFailed(scope, found, body.reason)),
  );
  routes.write(
    'PUT /payouts/:reference/account',
    {
      ...ofPayout,
      summary: 'Correct the account of a payout that is due',
      action: 'payouts.correct',
      body: payoutAccountChange,
      mayDefer: true,
    },
    (scope, { params, body }) =>
      changing(scope, params.reference, (found) => correctAccount(scope, found, body.accountInfo)),
  );
  routes.read(
    'GET /payouts/layout',
    { summary: 'The columns of the bulk-transfer file', access: viewer, reply: transferLayout },
    layoutOf,
  );
  routes.write(
    'PUT /payouts/layout',
    {
      summary: 'Set the columns of the bulk-transfer file',
      access: payer,
      action: 'payouts.setLayout',
      body: transferLayout,
      reply: transferLayout,
    },
    (scope, { body }) => saveLayout(scope, body),
  );
  runRoutes(routes);
}
