import { Suspense, use, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { layOut, paint, type Layout } from '../../paths/drawing';
import type { Chart } from '../charts/catalogue';
import { titleOf } from '../charts/wording';
import type { Shown } from '../state/focus';
import { Pane, type InChart } from './Pane';

type Props = InChart & { fits: boolean };

const layouts = new Map<Chart, Promise<Layout>>();

/** Once for each chart, with room for a sign before every transition, so that nothing moves as they are taken. */
function layoutOf(chart: Chart): Promise<Layout> {
  const layout = layouts.get(chart) ?? layOut(chart.machine, [...chart.transitions.keys()]);
  layouts.set(chart, layout);
  return layout;
}

/** Brings it to the middle if it is out of sight. `scrollIntoView` would move a narrow window off the app as well. */
function reveal(pane: HTMLElement | null, selector: string): void {
  const box = pane?.querySelector(selector)?.getBoundingClientRect();
  if (!pane || !box) return;
  const view = pane.getBoundingClientRect();
  if (box.left >= view.left && box.right <= view.right && box.top >= view.top && box.bottom <= view.bottom) return;
  pane.scrollBy(
    (box.left + box.right - view.left - view.right) / 2,
    (box.top + box.bottom - view.top - view.bottom) / 2,
  );
}

function Painted({ chart, shown: { actor }, taken, chosen, fits, send }: Props): ReactNode {
  const pane = useRef<HTMLDivElement>(null);
  const svg = paint(use(layoutOf(chart)), {
    untaken: [...chart.transitions.keys()].filter((key) => !taken.includes(key)),
    live: { states: actor?.states ?? [], last: actor?.last ?? [], chosen: chosen ?? undefined },
  });
  // React replaces the whole drawing for each new object, even one with the same text.
  const html = useMemo(() => ({ __html: svg }), [svg]);
  const place = actor?.leaves.join();
  useLayoutEffect(() => reveal(pane.current, '.lit:not(.compound)'), [chart, place, fits]);
  useLayoutEffect(() => reveal(pane.current, 'text.chosen'), [chart, chosen]);
  return (
    <div
      ref={pane}
      // The list of transitions offers the same choice to the keyboard.
      role="presentation"
      className={fits ? 'drawing fits' : 'drawing'}
      onClick={({ target }) => {
        const key = target instanceof SVGElement && target.dataset.key;
        if (key) send({ type: 'transition.choose', key });
      }}
      // oxlint-disable-next-line react/no-danger -- It holds only a chart's own names, which `paint` escapes.
      dangerouslySetInnerHTML={html}
    />
  );
}

function captionOf({ chart, actor, isRunning }: Shown): string {
  if (!actor) return `${chart}, which no actor is running`;
  const name = actor.name === chart ? chart : `${actor.name} (${chart})`;
  return `${name} ${isRunning ? 'is' : 'has stopped'} in ${actor.leaves.join(', ')}`;
}

/** In words too, since in a large chart it may be out of sight. */
const lastOf = ({ chart, shown }: Props): string =>
  [...chart.transitions].flatMap(([key, each]) => (shown.actor?.last.includes(key) ? [titleOf(each)] : [])).join(', ');

export function Drawing(props: Props): ReactNode {
  const fit = (
    <button aria-pressed={props.fits} onClick={() => props.send({ type: 'fit.toggle' })}>
      Fit
    </button>
  );
  return (
    <Pane name="Chart" note={captionOf(props.shown)} tools={fit}>
      <Suspense fallback={<p className="drawing note">Drawing…</p>}>
        <Painted {...props} />
      </Suspense>
      <footer>
        <span className="swatch">present state</span>
        <span>✓ taken</span>
        <span className="red">✗ not yet taken</span>
        <span className="blue">● last: {lastOf(props) || 'none'}</span>
      </footer>
    </Pane>
  );
}
