// A chart as SVG. ELK places the boxes and arrows.
import elk, { type ElkExtendedEdge, type ElkLabel, type ElkNode, type ELK } from 'elkjs/lib/elk.bundled.js';
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { getStateNodes } from 'xstate/graph';
import { labelOf } from '../harness/labels';
import { keyOf, transitionsOf } from '../harness/transitions';

interface Line {
  text: string;
  style?: 'name' | 'untaken';
}

type Words = ElkLabel & { lines: Line[] };
type Box = ElkNode & { state: AnyStateNode; words: Words; children: Box[] };
type Arrow = ElkExtendedEdge & { labels: [Words] };

// The text is monospaced, so that its size is known without a browser.
const [LETTER, LINE, MARGIN] = [7.25, 16, 10];

const STYLE = `text{font:12px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:#44403a}
.name{font-weight:700;fill:#083527}text.untaken{font-weight:700;fill:#b91c1c}
rect{fill:#eef7f2;stroke:#187052}.compound{fill:#fff;stroke:#958f83}.region{stroke-dasharray:5 4}.final{stroke-width:3}
.label{fill:#fff;stroke:none}polyline{fill:none;stroke:#5a554c}polyline.untaken{stroke:#b91c1c;stroke-width:2}`;

const SPACING = {
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.spacing.nodeNode': '20',
  'elk.spacing.edgeNode': '14',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

export const escaped = (text: string): string => text.replaceAll(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const wordsOf = (lines: Line[]): Words => ({
  lines,
  text: 'lines',
  width: Math.ceil(Math.max(...lines.map(({ text }) => text.length)) * LETTER),
  height: lines.length * LINE,
});

const contains = (outer: AnyStateNode, inner: AnyStateNode | undefined): boolean =>
  inner !== undefined && (inner === outer || contains(outer, inner.parent));

/** A transition that stays within its own state is written in that state's box. The others are arrows. */
const staysInside = ({ source, target }: AnyTransitionDefinition): boolean => !target || contains(source, target[0]);

function graphOf(machine: AnyStateMachine, untaken: readonly string[]): { root: Box; arrows: Arrow[] } {
  function lineOf(transition: AnyTransitionDefinition): Line {
    const target = staysInside(transition) && transition.target?.[0];
    const text = labelOf(transition) + (target ? ` → ${target.key}` : '');
    return untaken.includes(keyOf(transition)) ? { text: `✗ ${text}`, style: 'untaken' } : { text };
  }

  function boxOf(state: AnyStateNode): Box {
    const mark = state.parent?.config.initial === state.key ? '▸ ' : '';
    const inside = transitionsOf(state).filter(staysInside);
    const words = wordsOf([{ text: mark + state.key, style: 'name' }, ...inside.map(lineOf)]);
    const [width, height] = [(words.width ?? 0) + 2 * MARGIN, (words.height ?? 0) + 2 * MARGIN];
    const children = Object.values(state.states).map(boxOf);
    const layoutOptions = {
      ...SPACING,
      'elk.padding': `[top=${height},left=14,bottom=14,right=14]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // ELK lays out downwards by turning the graph, and turns a parent's minimum size with it.
      'elk.nodeSize.minimum': children.length > 0 ? `(${height},${width})` : `(${width},${height})`,
    };
    return { id: state.id, state, words, width, height, children, layoutOptions };
  }

  const between = new Map<string, AnyTransitionDefinition[]>();
  for (const each of getStateNodes(machine.root).flatMap(transitionsOf)) {
    const ends = `${each.source.id} ${each.target?.[0]?.id}`;
    if (!staysInside(each)) between.set(ends, [...(between.get(ends) ?? []), each]);
  }
  const arrows = [...between].map(([ends, transitions]): Arrow => {
    const [source = '', target = ''] = ends.split(' ');
    const label = { ...wordsOf(transitions.map(lineOf)), layoutOptions: { 'elk.edgeLabels.inline': 'true' } };
    return { id: ends, sources: [source], targets: [target], labels: [label] };
  });
  return { root: boxOf(machine.root), arrows };
}

const round = (value = 0): number => Math.round(value);
const classOf = (...names: (string | false | undefined)[]): string =>
  names.some(Boolean) ? ` class="${names.filter(Boolean).join(' ')}"` : '';

const written = (lines: Line[], x: number, y: number): string[] =>
  lines.map(
    ({ text, style }, at) => `<text x="${x}" y="${y + at * LINE + 12}"${classOf(style)}>${escaped(text)}</text>`,
  );

const framed = ({ x, y, width, height }: ElkLabel, classes: string): string =>
  `<rect x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}" rx="6"${classes}/>`;

function drawBox(box: Box): string[] {
  const { state, words, children, x, y } = box;
  const isRegion = state.parent?.type === 'parallel';
  return [
    framed(box, classOf(children.length > 0 && 'compound', isRegion && 'region', state.type === 'final' && 'final')),
    ...written(words.lines, round(x) + MARGIN, round(y) + MARGIN),
    ...children.flatMap(drawBox),
  ];
}

function drawArrow({ sections = [], labels: [label] }: Arrow): string[] {
  const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint]);
  const way = points.map(({ x, y }) => `${round(x)},${round(y)}`).join(' ');
  const isUntaken = label.lines.some(({ style }) => style === 'untaken');
  return [
    `<polyline points="${way}" marker-end="url(#head)"${classOf(isUntaken && 'untaken')}/>`,
    framed(label, classOf('label')),
    ...written(label.lines, round(label.x), round(label.y)),
  ];
}

/** `untaken` are the keys of the transitions to mark. */
export async function draw(machine: AnyStateMachine, untaken: readonly string[] = []): Promise<string> {
  const { root, arrows } = graphOf(machine, untaken);
  const layoutOptions = {
    ...SPACING,
    'elk.direction': 'DOWN',
    'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
    'elk.json.shapeCoords': 'ROOT',
    'elk.json.edgeCoords': 'ROOT',
    'elk.padding': '[top=2,left=2,bottom=2,right=2]',
  };
  const layout = new (elk as unknown as new () => ELK)();
  const { width, height } = await layout.layout<ElkNode>({
    id: 'page',
    layoutOptions,
    children: [root],
    edges: arrows,
  });
  const size = `width="${round(width)}" height="${round(height)}" viewBox="0 0 ${round(width)} ${round(height)}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="The ${machine.id} statechart" ${size}>`,
    `<style>${STYLE}</style>`,
    '<marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L8 4L0 8z" fill="#5a554c"/></marker>',
    ...drawBox(root),
    ...arrows.flatMap(drawArrow),
    '</svg>\n',
  ].join('\n');
}

export const LEGEND =
  '▸ marks where a state starts, a thick border an end, and a dashed one a region that runs beside others. A guard ' +
  'stands in brackets. An event written inside a box does not leave that box.';
