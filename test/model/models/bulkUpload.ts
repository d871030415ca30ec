import assert from 'node:assert/strict';
import { bulkUpload } from '../../../src/machines/staff/bulkUpload';
import { pageOf } from '../../../src/machines/staff/uploadPreview';
import { inOffice, secretary } from '../../support/samples';
import type { Model, Start, Step } from '../../../tools/harness/model';
import { at } from '../harness/steps';
import { skipped } from '../oracles/sheets';
import { choosingSteps } from '../steps/upload/choosing';
import { counts, fresh, onScreen, type Facts } from '../steps/upload/facts';
import { previewingSteps } from '../steps/upload/previewing';
import { submittingSteps } from '../steps/upload/submitting';

const opens = (name: string, serverChecks: boolean): Start<Facts> => ({
  name,
  input(world) {
    world.network.always('offers', () => serverChecks);
    return { env: world.env(inOffice(secretary)), subject: {} };
  },
  outcome: {
    ...fresh({ keys: 0 } as Facts),
    state: 'choosingType',
    sheet: 'repayments',
    serverChecks,
    progress: 0,
    result: 'Step 1 offers Contributions, Mandates and Repayments, but not Members.',
  },
});

const CANCELLED = {
  reading: { state: 'choosingFile.idle', result: 'Step 2 is shown again.' },
  'previewing.correcting': {
    state: 'previewing.browsing',
    typed: undefined,
    failure: undefined,
    result: 'The cell is as it was.',
  },
  'previewing.askingAboutRepeats': { state: 'previewing.browsing', result: 'The rows stay, and nothing is sent.' },
};

/** A sheet of contributions is there for its locked month alone. Everything else is tried on repayments. */
const FOR_LOCKED_MONTH =
  /^(Choose (Contributions|Repayments)|Drop a sheet|Press Book Late|Press Submit$|The server (reads|checks|saves))/;
const onlyWhereItShowsMore = (step: Step<Facts>): Step<Facts> =>
  FOR_LOCKED_MONTH.test(step.name)
    ? step
    : { ...step, worthTrying: (facts) => facts.sheet === 'repayments' && (step.worthTrying?.(facts) ?? true) };

export const model: Model<Facts> = {
  machine: bulkUpload,
  starts: [
    opens('Open Bulk Uploads as a secretary', true),
    opens('Open Bulk Uploads on a server that only parses sheets', false),
  ],
  steps: [
    ...choosingSteps,
    ...previewingSteps,
    ...submittingSteps,
    {
      name: 'Press Cancel',
      event: { type: 'cancel' },
      when: at(...Object.keys(CANCELLED)),
      outcome: ({ state }) => CANCELLED[state],
    },
    {
      name: 'Press Review Skipped Rows',
      event: { type: 'skipped.review' },
      when: (facts) => at('choosingFile', 'submitted')(facts) && skipped(facts.rows).length > 0,
      outcome: (facts) => ({
        ...(facts.state === 'submitted' && fresh(facts)),
        state: 'previewing.browsing',
        rows: skipped(facts.rows),
        failure: undefined,
        result: `Step 3 shows them alone. ${counts(skipped(facts.rows))}`,
      }),
    },
    ...Object.entries({ Back: ['choosingFile'], 'Start Over': ['previewing', 'submitted'] }).map(([name, states]) => ({
      name: `Press ${name}`,
      event: { type: 'startOver' },
      when: at(...states),
      outcome: (facts: Facts) => ({ ...fresh(facts), state: 'choosingType', result: 'Step 1 is shown.' }),
    })),
  ].map(onlyWhereItShowsMore),
  forbidden: [{ type: 'type.choose', sheet: 'members' }],
  situation: ({ state, sheet, file, rows, onlyProblems, page, typed, sent, failure, progress }) => [
    state === 'reading' ? [file, progress] : rows.length > 0 && file,
    sheet,
    rows.length,
    skipped(rows).length,
    [onlyProblems, page, typed, Boolean(failure)],
    at('submitting', 'previewing.checking')({ state }) && sent.length,
  ],
  check(snapshot, facts, { network }) {
    const { rows, onlyProblems, cell, failure, progress, file } = snapshot.context;
    assert.deepEqual(
      [rows, onlyProblems, cell?.text, failure],
      [facts.rows, facts.onlyProblems, facts.typed, facts.failure],
    );
    assert.deepEqual(pageOf(snapshot.context).rows, onScreen(facts));
    if (facts.state === 'reading') assert.deepEqual([file.name, progress], [facts.file, facts.progress]);
    assert.equal(snapshot.hasTag('writing'), at('submitting')(facts));
    assert.equal(snapshot.hasTag('slow'), facts.state === 'submitting.slow');
    const isReading = /reading|fetching|checking/.test(facts.state);
    const reads = network.waiting().filter(({ signal }) => signal);
    assert.equal(reads.length, isReading ? 1 : 0, 'A read that is left is aborted.');
  },
};
