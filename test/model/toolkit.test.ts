import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { AstBuilder, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import excel from 'exceljs';
import { createMachine } from 'xstate';
import { describe, expect, it, vi } from 'vitest';
import { editsOf } from '../../tools/harness/edits';
import { stepsOf } from '../../tools/harness/paths';
import { planOf } from '../../tools/harness/plan';
import { replay } from '../../tools/harness/replay';
import { declaredBy, statesOf } from '../../tools/harness/transitions';
import { loadCharts } from '../../tools/paths/charts';
import { diagramsOf } from '../../tools/paths/diagrams';
import { FORMATS } from '../../tools/paths/formats';
import { mutate } from '../../tools/paths/mutate';
import { measure, reportOf } from '../../tools/paths/report';
import { model as decision } from './models/decision';
import { model as member } from './models/memberLifecycle';
import { model as resource } from './models/resource';

const charts = await loadCharts();
const actionsOf = (paths) =>
  paths.map((path) =>
    stepsOf(path)
      .map(({ action }) => action)
      .slice(1),
  );

describe('a plan', () => {
  const BY_WAY_OF_DEBT = [
    'Request Account Closure',
    'Confirm Closure, and keep them as a debtor',
    "The debtor's last repayment is approved",
  ];

  it('reaches every state in fewer paths, those passed through included', async () => {
    const paths = await planOf(decision, { cover: 'states' });
    const traces = await Promise.all(paths.map((path) => replay(decision, path)));
    expect(new Set(traces.flatMap(({ states }) => states.flat()))).toEqual(new Set(statesOf(decision.machine)));
    // One to each of the three ends, one through a conflict, and one through each verdict's lost reply.
    expect(paths).toHaveLength(6);
  });

  it('still takes the name that a state had in the first release', async () => {
    const [path] = await planOf(decision, { to: 'decided', cover: 'states' });
    expect(actionsOf([path])).toEqual([['Press Confirm', 'The server accepts the decision']]);
  });

  it('fails on a purpose that no path can serve', async () => {
    const purposes = { 'Come back from deletion': ['Confirm Closure, and delete the account', 'Reopen'] };
    await expect(planOf({ ...member, purposes })).rejects.toThrow('has the steps of "Come back from deletion"');
  });

  it('walks each order of states that has none twice', async () => {
    const dying = (...before: string[]) =>
      ['Settle and Pay Nominees', 'Settle and Pay Nominees, and delete the account'].map((end) => [
        ...before,
        'Record a Death',
        'Another officer confirms the death',
        end,
      ]);
    expect(actionsOf(await planOf(member, { cover: 'simple-paths' }))).toEqual([
      ['Request Account Closure', 'Confirm Closure, and delete the account'],
      ['Request Account Closure', 'Confirm Closure', 'Reopen'],
      ...dying(),
      ...dying('Suspend'),
      [...BY_WAY_OF_DEBT, 'Reopen'],
      [...BY_WAY_OF_DEBT.slice(0, 2), 'Record a Death', 'Another officer confirms the death'],
      ...dying('Request Account Closure'),
    ]);
  });

  it('arrives in a state by each step that leads there, or by the shortest way', async () => {
    const first = ['Request Account Closure', 'Confirm Closure'];
    expect(actionsOf(await planOf(member, { to: 'closed' }))).toEqual([
      first,
      BY_WAY_OF_DEBT,
      [...first, 'Reopen', 'Decline Reopening'],
    ]);
    expect(actionsOf(await planOf(member, { to: 'closed', cover: 'states' }))).toEqual([first]);
  });
});

describe('the formats', () => {
  const steps = [
    { action: 'Open it', result: 'It loads.' },
    { action: '=1+1', result: 'A | B' },
  ];
  const plan = {
    machine: 'resource',
    aim: 'take every transition',
    who: 'a member',
    states: { ready: 'It is shown.' },
    paths: [{ number: 1, title: 'Sums', steps }],
  };

  it.for([
    ['text', 'Path 1: Sums\n  1. Open it\n     → It loads.\n  2. =1+1\n     → A | B\n'],
    ['markdown', '| 1 | Open it | It loads. |\n| 2 | =1+1 | A \\| B |\n'],
    [
      'gherkin',
      '  Scenario: Path 1: Sums\n    Given I am a member\n    When I open it\n    Then it loads.\n    When I =1+1\n    Then a | B\n',
    ],
  ])('%s numbers the steps, each with its result', ([format, ending]) => {
    expect(FORMATS[format](plan).slice(-ending.length)).toBe(ending);
  });

  it('text and markdown say what each state means', () => {
    expect(FORMATS.text(plan)).toContain('\n  ready: It is shown.\n');
    expect(FORMATS.markdown(plan)).toContain('\n- `ready`: It is shown.\n');
  });

  it("gherkin reads as sentences, to Cucumber's own parser", async () => {
    const paths = (await planOf(decision)).map((path, at) => ({
      number: at + 1,
      title: path.title,
      steps: stepsOf(path),
    }));
    const parser = new Parser(new AstBuilder(() => ''), new GherkinClassicTokenMatcher());
    const { children } = parser.parse(FORMATS.gherkin({ ...plan, who: 'an officer', paths })).feature;
    expect(children.map(({ scenario }) => scenario.steps.length)).toEqual(
      paths.map((path) => 1 + 2 * path.steps.length),
    );
    expect(children[0].scenario.name).toBe('Path 1: Approve in full');
    expect(children[0].scenario.steps.map(({ keyword, text }) => keyword + text)).toEqual([
      'Given I am an officer',
      'When I open a pending request',
      'Then it is shown, with Approve and Decline.',
      'When I press Approve',
      'Then it asks for confirmation.',
      'When I press Confirm',
      'Then the button is busy, and the dialog cannot be closed.',
      'When the server accepts the decision',
      'Then the dialog closes, with the toast "Approved."',
    ]);
  });

  it('xlsx has a row for each step, and the same bytes on another day', async () => {
    const bytes = await FORMATS.xlsx(plan);
    const sheet = (await new excel.Workbook().xlsx.load(bytes)).getWorksheet('resource');
    expect(sheet.getRow(3).values.slice(1)).toEqual([1, 2, '=1+1', 'A | B']);
    vi.setSystemTime('2030-06-01');
    const later = await FORMATS.xlsx(plan).finally(() => vi.useRealTimers());
    expect(later).toEqual(bytes);
  });
});

it('the report marks a transition that no path takes, and needs no network', async () => {
  const { config, implementations } = resource.machine;
  const states = { ...config.states, ready: { on: { archive: 'failed' } } };
  const machine = createMachine({ ...config, states }, implementations);
  const chart = { name: 'resource', model: { ...resource, machine }, declared: declaredBy(machine) };
  const report = await reportOf([[chart, await measure(chart)]]);
  expect(report).toContain('resource: 4 of 5');
  expect(report.match(/<text[^>]*class="untaken">.*/g)).toEqual([expect.stringContaining('✗ archive')]);
  expect(report).not.toMatch(/src=|<link|<script|href="[^#]|url\([^#]/);
});

it('docs/statecharts.md is as `npm run paths -- --diagrams` would write it', async () => {
  for (const [file, content] of Object.entries(await diagramsOf(charts))) {
    expect((await readFile(file, 'utf8')) === content, `${file} is out of date.`).toBe(true);
  }
});

describe('wrong edits', () => {
  it('are of four kinds, and leave the real chart alone', () => {
    const edits = editsOf(decision.machine);
    expect(edits.map(({ name }) => name)).toEqual(
      expect.arrayContaining([
        'reviewing: dismiss #1, drop transition',
        'approving.sending: done: send #1, retarget to declined',
        'approving.editing: confirm #1, negate guard amountIsWrong',
        'declining.sending: entry, drop action reportStart',
      ]),
    );
    const before = JSON.stringify(decision.machine.config);
    for (const edit of edits) edit.apply(decision.machine);
    expect(JSON.stringify(decision.machine.config)).toBe(before);
  });

  it('are missed by a model that checks too little, unless listed', async () => {
    const harmless = {
      'failed: exit, drop action clearFailure': 'A reason.',
      'failed: retry #1, drop transition': 'Untrue.',
    };
    expect(await mutate(resource)).toMatchObject({ edits: 11, caught: 11, missed: [] });
    expect(await mutate({ ...resource, check: undefined, harmless })).toMatchObject({
      caught: 8,
      missed: ['loading: done: load #1, drop action showData', 'loading: error: load #1, drop action showFailure'],
      stale: ['failed: retry #1, drop transition'],
    });
  });
});

describe('the command', () => {
  const paths = (...args) => promisify(execFile)(process.execPath, ['--import', 'tsx', 'tools/paths/cli.ts', ...args]);

  it('prints a plan, the same as in any other run', async () => {
    const { stdout } = await paths('memberLifecycle', '--format', 'json');
    expect(JSON.parse(stdout).paths.map(({ steps }) => steps)).toEqual((await planOf(member)).map(stepsOf));
  });

  it.for([
    [['loans'], /no machine "loans"[^]*loanDecision/],
    [['memberLifecycle', '--to', 'gone'], /"gone"[^]*closureRequested/],
  ])('answers %o with the valid names', async ([args, says]) => {
    await expect(paths(...args)).rejects.toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(says) });
  });
});
