import assert from 'node:assert/strict';
import { drafts } from '../../../src/machines/kit/drafts';
import { form } from '../../../src/machines/kit/form';
import type { FormConfig } from '../../../src/machines/kit/formSetup';
import { ada, aFile, inPortal, OFFLINE, refusal, UNREACHABLE } from '../../support/samples';
import type { World } from '../../../tools/harness/world';
import type { Model, Outcome } from '../../../tools/harness/model';
import { ASK, at, DEFERRAL, failure, RELOAD, reply, toast, wait, WRITE } from '../harness/steps';
import { CHECK_FIRST, isUnsure, lostReplySteps, NOT_SAVED, NOT_SURE } from '../steps/lostReply';

interface Facts {
  state: string;
  name: string;
  file: 'none' | 'chosen' | 'uploaded';
  problems: { name?: string; attachment?: string; form?: string };
  progress: number;
  staysOpen?: true;
  isPreview?: true;
  isVisitor?: true;
  editsRecord?: true;
  keepsDrafts?: true;
  /** The server has said so, and the reply is being fetched. */
  isFoundSaved?: boolean;
  /** It was closed, and its draft stays. */
  leftDraft?: boolean;
  /** The name has been typed in since the form was filled. */
  typed?: boolean;
  /** How many idempotency keys it has had. */
  keys: number;
  /** The name in what was last loaded. */
  loaded?: string;
  /** How many times it has been saved. */
  saves: number;
}

const [LOAD, UPLOAD, SEND] = ['members.get', 'uploads.image', 'mandates.create'];
const teller = aFile('teller.png');
const URL = '/v1/files/teller';
const NO_NAME = 'Name is required.';
const NO_DATA = 'Could not load member details.';
const UNFIT = 'The file must be a PNG, JPEG or WebP picture, or a PDF.';
const CLASH = {
  name: 'This was meanwhile changed to “Ngozi”. Save again to replace that.',
  form: 'Nothing was saved, because these details were changed after you opened them.',
};
const LEAVE = { type: 'navigate', route: { page: 'mandates' } } as const;

const config: FormConfig<{ name: string }, unknown, { firstName: string }, unknown> = {
  initial: (_, member) => ({ name: member?.firstName ?? '' }),
  validate: ({ values }) => (values.name ? {} : { name: NO_NAME }),
  submit: ({ env, values, attachment, key }) => env.api.mandates.create([values.name, attachment?.url] as never, key),
  afterwards: () => LEAVE,
  success: 'Saved.',
  failure: 'An error occurred.',
};

const load = { run: ({ env }, signal) => env.api.members.get('COOP0001', signal), failure: NO_DATA };
const input = (world: World) => ({ env: world.env(inPortal(ada)) });
const blank = { name: '', file: 'none', problems: {}, progress: 0, saves: 0, keys: 1 } as const;
const loads = { state: 'loading', requests: [[LOAD, 'COOP0001']], result: 'It loads.' } satisfies Outcome<Facts>;

const kept = drafts('mandate');
const PENDING = 'MND1-000001, also for ₦5,000.00, is still waiting for a decision.';

const done = (id: string, firstName: string) => ({ type: `xstate.done.actor.${id}`, output: { data: { firstName } } });
const isUnsaved = ({ state, isVisitor, file, name, loaded = '' }: Facts): boolean =>
  state.startsWith('editing') && !isVisitor && (file !== 'none' || name !== loaded);

const uploads: Outcome<Facts> = {
  state: 'submitting.uploading.waiting',
  requests: [[UPLOAD, 'teller.png']],
  progress: 0,
  result: 'The file goes up, and the form cannot be changed or closed.',
};

const sends = ({ name, keys }: Facts, file: Facts['file']): Outcome<Facts> => ({
  state: 'submitting.sending.waiting',
  file,
  requests: [[SEND, [name, file === 'uploaded' ? URL : null], `key-${keys}`]],
  result: 'The button is busy, and the form cannot be changed or closed.',
});

/** Once the file is up, a form that edits a record reads it again. Any other is sent. */
const proceeds = (facts: Facts, file: Facts['file']): Outcome<Facts> =>
  facts.editsRecord
    ? {
        ...loads,
        state: 'submitting.rereading.waiting',
        file,
        result: 'The button is busy while the record is read again.',
      }
    : sends(facts, file);

const refused = (problems: Facts['problems'], ...tells: unknown[]): Outcome<Facts> => ({
  state: 'editing.filling',
  isFoundSaved: false,
  problems,
  tells: [WRITE.failed, ...tells],
  result: `"${Object.values(problems).join()}" is shown, with everything typed.`,
});

/** A draft that could not be shown has not been discarded. */
const closes = (facts: Facts) => ({ state: 'closed', leftDraft: at('loading', 'unavailable')(facts) });

export const model: Model<Facts> = {
  machine: form(config),
  starts: [
    {
      name: 'Open a blank form',
      input,
      outcome: { ...blank, state: 'editing.filling', result: 'Its fields are empty.' },
    },
    {
      name: "Open a visitor's form",
      input: (world) => ({ env: world.env() }),
      outcome: { ...blank, isVisitor: true, state: 'editing.filling', result: 'Its fields are empty.' },
    },
    {
      name: 'Open a form that loads its choices',
      machine: form({ ...config, load }),
      input,
      outcome: { ...blank, ...loads },
    },
    {
      name: 'Open a form that edits a record, and stays open',
      machine: form({ ...config, load, record: { read: load.run }, staysOpen: true }),
      input,
      outcome: { ...blank, ...loads, editsRecord: true, staysOpen: true },
    },
    {
      name: 'Open a form that confirms a preview',
      machine: form({ ...config, load: { ...load, isPreview: true } }),
      input,
      outcome: { ...blank, ...loads, isPreview: true },
    },
    {
      name: 'Open a money form',
      machine: form({ ...config, drafts: kept }),
      input,
      outcome: { ...blank, keepsDrafts: true, state: 'editing.filling', result: 'Its fields are empty.' },
    },
    {
      name: 'Open a money form that loads, after a reload',
      machine: form({ ...config, load, drafts: kept }),
      input(world) {
        const entered = { name: 'Bisi', removedByAnUpgrade: 'yes' };
        kept.keep(input(world), { key: 'key-7', entered, files: [{ file: teller, url: URL }] });
        return input(world);
      },
      outcome: { ...blank, ...loads, keepsDrafts: true, name: 'Bisi', typed: true, file: 'uploaded', keys: 7 },
    },
  ],
  steps: [
    {
      name: 'The record arrives',
      ...reply('load', LOAD, { firstName: 'Ada' }),
      event: done('load', 'Ada'),
      when: at('loading'),
      outcome: ({ typed, name }) => ({
        state: 'editing.filling',
        name: typed ? name : 'Ada',
        loaded: 'Ada',
        result: 'The fields hold its values, but for anything typed.',
      }),
    },
    {
      name: 'The record fails to load',
      ...failure('load', LOAD, OFFLINE),
      when: at('loading'),
      outcome: { state: 'unavailable', result: `"${NO_DATA}" is shown, with Retry.` },
    },
    { name: 'The network returns', event: RELOAD, when: at('unavailable'), outcome: loads },
    {
      name: 'Type a name',
      event: { type: 'change', values: { name: 'Bisi' } },
      when: at('editing'),
      outcome: ({ problems: { attachment } }) => ({
        state: 'editing.filling',
        name: 'Bisi',
        typed: true,
        problems: { attachment },
        result: 'Its message goes, and so does the one above the buttons.',
      }),
    },
    ...[teller, null].map((file) => ({
      name: file ? 'Attach a picture' : 'Remove the file',
      event: { type: 'attach', file },
      when: at('editing'),
      outcome: ({ problems }: Facts): Outcome<Facts> => ({
        file: file ? 'chosen' : 'none',
        problems: { ...problems, attachment: undefined },
        result: 'No message stands beside the file, and nothing is sent.',
      }),
    })),
    {
      name: 'Attach a spreadsheet',
      event: { type: 'attach', file: aFile('accounts.csv', 'text/csv') },
      when: at('editing'),
      outcome: ({ problems }) => ({ problems: { ...problems, attachment: UNFIT }, result: `"${UNFIT}" is shown.` }),
    },
    {
      name: 'Submit',
      event: { type: 'submit' },
      when: at('editing.filling'),
      outcome: (facts) =>
        facts.name
          ? {
              ...(facts.file === 'chosen' ? uploads : proceeds(facts, facts.file)),
              problems: {},
              tells: [WRITE.started],
            }
          : { problems: { name: NO_NAME }, result: `"${NO_NAME}" is shown, and nothing is sent.` },
    },
    {
      name: 'The server finds an equal request pending',
      ...failure('send', SEND, refusal(409, PENDING, 'Refuse-Repeat')),
      when: at('submitting.sending'),
      worthTrying: ({ keepsDrafts }) => keepsDrafts === true,
      outcome: { ...refused({ form: PENDING }, RELOAD), state: 'editing.askingAboutRepeat' },
    },
    {
      name: 'Press Send Another',
      event: { type: 'submit' },
      when: at('editing.askingAboutRepeat'),
      outcome(facts) {
        const sent = facts.file === 'chosen' ? uploads : sends(facts, facts.file);
        const requests = [['writes.allowRepeat', `key-${facts.keys}`], ...sent.requests];
        return { ...sent, requests, problems: {}, tells: [WRITE.started] };
      },
    },
    {
      name: 'Half of the file goes up',
      event: { type: 'upload.progress', fraction: 0.5 },
      perform: ({ world }) => world.network.latest(UPLOAD).onProgress?.(0.5),
      when: at('submitting.uploading'),
      outcome: { state: 'submitting.uploading.waiting', progress: 0.5, result: 'The bar is at 50%.' },
    },
    {
      name: 'The file arrives',
      ...reply('upload', UPLOAD, URL),
      when: at('submitting.uploading'),
      outcome: (facts) => proceeds(facts, 'uploaded'),
    },
    {
      name: 'The record is still as it was',
      event: ({ loaded }) => done('reread', loaded),
      perform: ({ world }, { loaded }) => world.network.answer(LOAD, { firstName: loaded }),
      when: at('submitting.rereading'),
      outcome: (facts) => sends(facts, facts.file),
    },
    {
      name: 'The record has meanwhile been renamed Ngozi',
      ...reply('reread', LOAD, { firstName: 'Ngozi' }),
      event: done('reread', 'Ngozi'),
      when: at('submitting.rereading'),
      worthTrying: ({ loaded }) => loaded === 'Ada',
      outcome(facts) {
        const moved = { loaded: 'Ngozi', keys: facts.keys + 1 };
        if (facts.typed) return { ...moved, ...refused(CLASH, RELOAD) };
        return { ...moved, name: 'Ngozi', ...sends({ ...facts, ...moved, name: 'Ngozi' }, facts.file) };
      },
    },
    {
      name: 'The record cannot be read again',
      ...failure('reread', LOAD, OFFLINE),
      when: at('submitting.rereading'),
      outcome: refused({ form: UNREACHABLE }, RELOAD),
    },
    {
      name: 'The upload fails',
      ...failure('upload', UPLOAD, OFFLINE),
      when: at('submitting.uploading'),
      outcome: refused({ attachment: 'Image failed to upload. Please try again.' }, RELOAD),
    },
    ...['uploading', 'rereading', 'sending'].map((stage) => ({
      name: `Wait 30 seconds while ${stage}`,
      ...wait(30_000, 'patience', `form.submitting.${stage}.waiting`),
      when: at(`submitting.${stage}.waiting`),
      outcome: { state: `submitting.${stage}.slow`, result: 'Retry is offered.' },
    })),
    {
      name: 'Press Retry',
      event: { type: 'retry' },
      when: at('unavailable', 'submitting.uploading.slow', 'submitting.rereading.slow', 'submitting.sending.slow'),
      outcome(facts) {
        if (facts.state === 'unavailable') return loads;
        if (facts.state === 'submitting.rereading.slow') return proceeds(facts, facts.file);
        return facts.file === 'chosen' ? uploads : sends(facts, facts.file);
      },
    },
    {
      name: 'The server accepts the form',
      ...reply('send', SEND, 'the record'),
      when: at('submitting.sending'),
      outcome: ({ staysOpen, saves, keys }) => ({
        state: 'submitted',
        saves: saves + 1,
        keys: staysOpen ? keys + 1 : keys,
        tells: [toast('success', 'Saved.'), WRITE.succeeded, LEAVE],
        result: 'A toast says so, and the form closes.',
        ...(staysOpen && {
          ...loads,
          typed: false,
          file: 'none',
          result: 'A toast says so, and the form loads what the server holds.',
        }),
      }),
    },
    {
      name: 'The server leaves it for a second officer',
      ...failure('send', SEND, DEFERRAL.error),
      when: at('submitting.sending'),
      outcome: ({ staysOpen, saves, keys }) => ({
        state: 'deferred',
        tells: DEFERRAL.tells,
        result: 'A toast says that it waits, and the form closes.',
        ...(staysOpen && {
          ...loads,
          saves: saves + 1,
          keys: keys + 1,
          typed: false,
          file: 'none',
          result: 'A toast says that it waits, and the form loads what the server still holds.',
        }),
      }),
    },
    ...lostReplySteps<Facts>({
      chart: 'form',
      call: SEND,
      when: at('submitting.sending'),
      worthTrying: ({ isVisitor, isPreview, saves }) => !isVisitor && !isPreview && saves === 0,
      state: 'submitting.unsure',
      key: ({ keys }) => `key-${keys}`,
      saved: (facts) => ({ ...sends(facts, facts.file), isFoundSaved: true }),
      notSaved: refused({ form: NOT_SAVED }),
      postponed: ({ keepsDrafts }) =>
        keepsDrafts
          ? { state: 'closed', leftDraft: true, result: 'The form closes, and its draft stays.' }
          : refused({ form: `${NOT_SURE} If you send it again as it is, it is recorded only once.` }),
    }),
    {
      name: 'A server that cannot be asked gives no reply',
      ...failure('send', SEND, OFFLINE),
      when: at('submitting.sending'),
      outcome: ({ isVisitor }) => refused({ form: isVisitor ? UNREACHABLE : CHECK_FIRST }, RELOAD),
    },
    {
      name: 'The server breaks down',
      ...failure('send', SEND, refusal(500, 'Something went wrong.')),
      when: at('submitting.sending'),
      outcome: refused({ form: 'Something went wrong.' }, RELOAD),
    },
    {
      name: 'The server refuses a field',
      ...failure('send', SEND, refusal(400, 'Name is too long.', 'name')),
      when: at('submitting.sending'),
      outcome: refused({ name: 'Name is too long.' }),
    },
    {
      name: 'Someone else has changed the record',
      ...failure('send', SEND, refusal(409, 'This mandate has been decided.', 'status')),
      when: at('submitting.sending'),
      outcome: ({ isPreview }) => ({
        ...refused({ form: 'This mandate has been decided.' }, RELOAD),
        ...(isPreview && loads),
      }),
    },
    {
      name: 'Press Cancel',
      event: { type: 'close' },
      when: at('loading', 'unavailable', 'editing'),
      outcome: (facts) => ({ ...closes(facts), result: 'The form closes, and nothing is sent.' }),
    },
    {
      name: 'Press Escape',
      event: { type: 'dismiss' },
      when: at('loading', 'unavailable', 'editing'),
      outcome: (facts) =>
        isUnsaved(facts)
          ? { tells: [ASK], result: 'It asks "Discard your changes?"' }
          : { ...closes(facts), result: 'The form closes without a question.' },
    },
    {
      name: 'Leave, and press Discard',
      event: { type: 'discard' },
      when: isUnsaved,
      outcome: { state: 'closed', result: 'The form closes, and nothing is sent.' },
    },
  ],
  formerStates: { reloading: ['loading'] },
  situation: ({ state, name, file, problems, progress, saves, editsRecord, typed, loaded }) => [
    typed && loaded !== undefined,
    editsRecord && loaded,
    saves > 0,
    Boolean(name),
    file,
    [problems.name, problems.attachment, problems.form].findIndex(Boolean),
    state.includes('uploading') && progress,
  ],
  check(snapshot, facts) {
    const { values, attachment, problems, progress, loadFailure, result } = snapshot.context;
    assert.equal(snapshot.context.data?.firstName, facts.loaded);
    assert.deepEqual(values, { name: facts.name });
    assert.equal(attachment?.file, facts.file === 'none' ? undefined : teller);
    assert.equal(attachment?.url, facts.file === 'uploaded' ? URL : undefined);
    for (const field of ['name', 'attachment', 'form'] as const) assert.equal(problems[field], facts.problems[field]);
    if (at('submitting.uploading')(facts)) assert.equal(progress, facts.progress);
    if (facts.state === 'unavailable') assert.equal(loadFailure.message, NO_DATA);
    if (facts.state === 'submitted') assert.equal(result, 'the record');
    assert.equal(snapshot.hasTag('writing'), at('submitting')(facts));
    const hasEnded = facts.isFoundSaved || (at('submitted', 'deferred', 'closed')(facts) && !facts.leftDraft);
    const draft = {
      key: `key-${facts.keys}`,
      name: facts.typed ? facts.name : undefined,
      files: attachment ? [{ url: undefined, ...attachment }] : [],
    };
    const { entered, ...stored } = (facts.keepsDrafts && kept.recall(snapshot.context)) || {};
    assert.deepEqual(
      entered && { ...stored, name: entered['name'] },
      facts.keepsDrafts && !hasEnded ? draft : undefined,
    );
    assert.equal(snapshot.hasTag('unsure'), isUnsure(facts));
    assert.equal(snapshot.hasTag('slow'), facts.state.endsWith('slow'));
  },
};
