import assert from 'node:assert/strict';
import { bulkUpload } from '../../../src/machines/staff/bulkUpload';
import { pageOf } from '../../../src/machines/staff/uploadPreview';
import { admin, inOffice, secretary } from '../../support/samples';
import type { Model, Start, Step } from '../../../tools/harness/model';
import { ASK, at } from '../harness/steps';
import { FOREIGN } from '../oracles/foreignSheet';
import { skipped, usable } from '../oracles/sheets';
import { choosingSteps } from '../steps/upload/choosing';
import { counts, fresh, onScreen, type Facts } from '../steps/upload/facts';
import { matchingSteps } from '../steps/upload/matching';
import { previewingSteps } from '../steps/upload/previewing';
import { remedySteps } from '../steps/upload/remedies';
import { submittingSteps } from '../steps/upload/submitting';
import { PURPOSES } from '../purposes/bulkUpload';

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

const underDualControl: Start<Facts> = {
  name: 'Open Bulk Uploads as an admin, with dual control on',
  input: (world) => ({ env: world.env(inOffice(admin)), subject: {} }),
  outcome: { ...opens('', true).outcome, dualControl: true, result: 'Step 1 offers Members too.' },
};

const isUnsaved = (facts: Facts): boolean =>
  at('reviewing.previewing', 'uploading.matching')(facts) && facts.isCorrected;

const CANCELLED = {
  'uploading.reading': { state: 'uploading.choosingFile.idle', result: 'Step 2 is shown again.' },
  'reviewing.previewing.correcting': {
    state: 'reviewing.previewing.browsing',
    typed: undefined,
    failure: undefined,
    result: 'The cell is as it was.',
  },
  'reviewing.previewing.askingAboutRepeats': {
    state: 'reviewing.previewing.browsing',
    result: 'The rows stay, and nothing is sent.',
  },
};

function leavesMatching({ rows }: Facts) {
  const closed = { shown: undefined, chosen: undefined, tried: undefined, failure: undefined };
  return usable(rows).length > 0
    ? { ...closed, state: 'reviewing.previewing.browsing', result: 'The preview is as it was.' }
    : { ...closed, state: 'uploading.choosingFile.idle', result: 'Step 2 offers a place to drop the file.' };
}

/** A sheet of contributions is there for its locked month alone. Everything else is tried on repayments. */
const FOR_LOCKED_MONTH =
  /^(Choose (Contributions|Repayments)|Drop a sheet|Press Book Late|Press Submit$|The server (reads|checks|saves))/;
/** Likewise a sheet of members, for its second officer. */
const FOR_DUAL_CONTROL = /^(Choose Members|Drop a sheet|Press Submit$|The server (reads|leaves))/;

/** The sheets for matching and for updating have steps of their own, and need few of the others. */
const FOR_MATCHING =
  /^(Press (Cancel|Submit|Start Over|Start Over, .*)$|The server (checks|saves|remembers)|The layout)/;

function showsMore(name: string, facts: Facts): boolean {
  const isUnderWay = facts.state !== 'choosingType';
  if (isUnderWay && facts.file === FOREIGN) return FOR_MATCHING.test(name);
  if (isUnderWay && facts.file?.includes('members')) return /^The server (reads|checks)/.test(name);
  if (facts.dualControl) return FOR_DUAL_CONTROL.test(name) || facts.state === 'reviewing.deferred';
  return FOR_LOCKED_MONTH.test(name) || facts.sheet === 'repayments';
}

const onlyWhereItShowsMore = (step: Step<Facts>): Step<Facts> => ({
  ...step,
  worthTrying: (facts) => showsMore(step.name, facts) && (step.worthTrying?.(facts) ?? true),
});

const isOver = at('reviewing.submitted', 'reviewing.deferred');

export const model: Model<Facts> = {
  machine: bulkUpload,
  who: 'an officer who uploads sheets',
  purposes: PURPOSES,
  starts: [
    opens('Open Bulk Uploads as a secretary', true),
    opens('Open Bulk Uploads on a server that only parses sheets', false),
    underDualControl,
  ],
  steps: [
    ...choosingSteps,
    ...previewingSteps,
    ...submittingSteps,
    {
      name: 'Press Cancel',
      event: { type: 'cancel' },
      when: at('uploading.matching', ...Object.keys(CANCELLED)),
      outcome: (facts) => CANCELLED[facts.state] ?? leavesMatching(facts),
    },
    {
      name: 'Press Review Skipped Rows',
      event: { type: 'skipped.review' },
      when: (facts) => (at('uploading.choosingFile')(facts) || isOver(facts)) && skipped(facts.rows).length > 0,
      outcome: (facts) => ({
        ...(isOver(facts) && fresh(facts)),
        state: 'reviewing.previewing.browsing',
        rows: skipped(facts.rows),
        failure: undefined,
        result: `Step 3 shows them alone. ${counts(skipped(facts.rows))}`,
      }),
    },
    ...Object.entries({
      Back: ['uploading.choosingFile'],
      'Start Over': ['uploading.matching', 'reviewing.previewing', 'reviewing.submitted', 'reviewing.deferred'],
    }).map(([name, states]) => ({
      name: `Press ${name}`,
      event: { type: 'startOver' },
      when: (facts: Facts) => at(...states)(facts) && !isUnsaved(facts),
      outcome: (facts: Facts) => ({ ...fresh(facts), state: 'choosingType', result: 'Step 1 is shown.' }),
    })),
    {
      name: 'Press Start Over, and then Keep Editing',
      event: { type: 'startOver' },
      when: isUnsaved,
      outcome: { tells: [ASK], result: 'It asks "Discard this upload?", and then all is as it was.' },
    },
    {
      name: 'Press Start Over, and then Discard',
      event: { type: 'discard' },
      perform: ({ actor }) => ['startOver', 'discard'].forEach((type) => actor.send({ type })),
      when: isUnsaved,
      outcome: (facts) => ({
        ...fresh(facts),
        state: 'choosingType',
        tells: [ASK],
        result: 'It asks "Discard this upload?", and then step 1 is shown.',
      }),
    },
  ]
    .map(onlyWhereItShowsMore)
    .concat(matchingSteps, remedySteps),
  // A server that only parses is sent other fields, which `test/model/api` checks.
  canTake: (step) => !step.includes('cannot be asked'),
  situation: ({ state, sheet, file, rows, onlyProblems, page, typed, sent, failure, progress, ...rest }) => [
    state === 'uploading.reading' ? [file, progress] : rows.length > 0 && file,
    sheet,
    [rest.applied, rest.shown, rest.chosen, rest.tried, rest.remitted, rest.day, rest.applied && rest.isCorrected],
    rows.length,
    skipped(rows).length,
    [onlyProblems, page, typed, Boolean(failure)],
    at('reviewing.submitting', 'reviewing.previewing.checking', 'reviewing.previewing.checkingCorrection')({ state }) &&
      sent.length,
  ],
  check(snapshot, facts, { network }) {
    const { rows, onlyProblems, cell, failure, progress, file } = snapshot.context;
    assert.deepEqual(
      [rows, onlyProblems, cell?.text, failure],
      [facts.rows, facts.onlyProblems, facts.typed, facts.failure],
    );
    assert.deepEqual(pageOf(snapshot.context).rows, onScreen(facts));
    if (facts.state === 'uploading.reading') assert.deepEqual([file.name, progress], [facts.file, facts.progress]);
    if (facts.chosen) assert.deepEqual(snapshot.context.matching.mapping, facts.chosen);
    const { total, receivedOn } = snapshot.context.remittance;
    assert.deepEqual([total, receivedOn], [facts.remitted ?? '', facts.day ?? '']);
    assert.equal(snapshot.can({ type: 'discard' }), isUnsaved(facts));
    assert.equal(snapshot.hasTag('writing'), at('reviewing.submitting', 'reviewing.unsure')(facts));
    assert.equal(snapshot.hasTag('slow'), facts.state === 'reviewing.submitting.slow');
    const isReading = /\.(reading|relisting|rereading|fetching|checking|asking$)/.test(facts.state);
    const reads = network.waiting().filter(({ signal }) => signal);
    assert.equal(reads.length, isReading ? 1 : 0, 'A read that is left is aborted.');
  },
};
