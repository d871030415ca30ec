// A chart as SVG. ELK places the boxes and arrows.
import elk, { type ElkExtendedEdge, type ElkLabel, type ElkNode, type ELK } from 'elkjs/lib/elk.bundled.js';
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { getStateNodes } from 'xstate/graph';
import { actionName, labelOf } from '../harness/labels';
import { keyOf, nameOf, transitionsOf } from '../harness/transitions';

interface Line {
  text: string;
  style?: 'name' | 'meaning';
  /** The key of the transition that this line names. */
  key?: string;
}

/** What to mark in a drawing. Transitions are given by their keys. */
export interface Marks {
  untaken: readonly string[];
  /** For a chart that is running: its active states by name, what it last took, and a transition to point out. */
  live?: { states: readonly string[]; last: readonly string[]; chosen?: string };
}

type Words = ElkLabel & { lines: Line[] };
type Box = ElkNode & { state: AnyStateNode; words: Words; children: Box[] };
type Arrow = ElkExtendedEdge & { labels: [Words] };

export interface Layout {
  root: Box;
  arrows: Arrow[];
  width: number;
  height: number;
}

// The text is monospaced, so that its size is known without a browser.
const [LETTER, LINE, MARGIN] = [7.25, 16, 10];

const STYLE = `text{font:12px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:#44403a}
.name{font-weight:700;fill:#083527}.meaning{font-style:italic;fill:#187052}text.untaken{font-weight:700;fill:#b91c1c}
rect{fill:#eef7f2;stroke:#187052}.compound{fill:#fff;stroke:#958f83}.region{stroke-dasharray:5 4}.final{stroke-width:3}
.label{fill:#fff;stroke:none}polyline{fill:none;stroke:#5a554c}polyline.untaken{stroke:#b91c1c;stroke-width:2}`;

const LIVE_STYLE = `text.untaken{font-weight:400}polyline.untaken{stroke-width:1;stroke-dasharray:4 3}
rect.lit{fill:#fde68a;stroke:#b45309;stroke-width:2}rect.lit.compound{fill:#fffbeb;stroke-width:1}
text.last{font-weight:700;fill:#1d4ed8}polyline.last{stroke:#1d4ed8;stroke-width:3;stroke-dasharray:none}
text.chosen{font-weight:700;text-decoration:underline}`;

const SPACING = {
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.spacing.nodeNode': '20',
  'elk.spacing.edgeNode': '14',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

export const escaped = (text: string): string => text.replaceAll(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const isAmong = (keys: readonly string[] | undefined, { key }: Line): boolean =>
  keys?.some((each) => each === key) ?? false;

function textOf(line: Line, { untaken, live }: Marks): string {
  if (isAmong(untaken, line)) return `✗ ${line.text}`;
  if (!live || !line.key) return line.text;
  return `${isAmong(live.last, line) ? '●' : '✓'} ${line.text}`;
}

/** A state's description, in lines of up to 36 characters. */
const meaningOf = ({ description = '' }: AnyStateNode): Line[] =>
  (description.match(/\S.{0,35}(?=\s|$)/g) ?? []).map((text) => ({ text, style: 'meaning' }));

const contains = (outer: AnyStateNode, inner: AnyStateNode | undefined): boolean =>
  inner !== undefined && (inner === outer || contains(outer, inner.parent));

/** A transition that stays within its own state is written in that state's box. The others are arrows. */
const staysInside = ({ source, target }: AnyTransitionDefinition): boolean => !target || contains(source, target[0]);

function lineOf(transition: AnyTransitionDefinition): Line {
  const target = staysInside(transition) && transition.target?.[0];
  const [action] = transition.target ? [] : transition.actions;
  const effect = target ? ` → ${target.key}` : action ? ` / ${actionName(action)}` : '';
  return { text: labelOf(transition) + effect, key: keyOf(transition) };
}

function graphOf(machine: AnyStateMachine, untaken: readonly string[]): { root: Box; arrows: Arrow[] } {
  const wordsOf = (lines: Line[]): Words => ({
    lines,
    text: 'lines',
    width: Math.ceil(Math.max(...lines.map((line) => textOf(line, { untaken }).length)) * LETTER),
    height: lines.length * LINE,
  });

  function boxOf(state: AnyStateNode): Box {
    const mark = state.parent?.config.initial === state.key ? '▸ ' : '';
    const inside = transitionsOf(state).filter(staysInside);
    const words = wordsOf([{ text: mark + state.key, style: 'name' }, ...meaningOf(state), ...inside.map(lineOf)]);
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

const marksOn = (lines: Line[], { untaken, live }: Marks): (string | false)[] => [
  lines.some((line) => isAmong(untaken, line)) && 'untaken',
  lines.some((line) => isAmong(live?.last, line)) && 'last',
  lines.some(({ key }) => key !== undefined && key === live?.chosen) && 'chosen',
];

const written = (lines: Line[], x: number, y: number, marks: Marks): string[] =>
  lines.map((line, at) => {
    const classes = classOf(line.style, ...marksOn([line], marks));
    const key = marks.live && line.key ? ` data-key="${escaped(line.key)}"` : '';
    return `<text x="${x}" y="${y + at * LINE + 12}"${classes}${key}>${escaped(textOf(line, marks))}</text>`;
  });

const framed = ({ x, y, width, height }: ElkLabel, classes: string): string =>
  `<rect x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}" rx="6"${classes}/>`;

function drawBox(box: Box, marks: Marks): string[] {
  const { state, words, children, x, y } = box;
  const isRegion = state.parent?.type === 'parallel';
  const isLit = marks.live?.states.includes(nameOf(state));
  return [
    framed(
      box,
      classOf(
        children.length > 0 && 'compound',
        isRegion && 'region',
        state.type === 'final' && 'final',
        isLit && 'lit',
      ),
    ),
    ...written(words.lines, round(x) + MARGIN, round(y) + MARGIN, marks),
    ...children.flatMap((child: Box) => drawBox(child, marks)),
  ];
}

function drawArrow({ sections = [], labels: [label] }: Arrow, marks: Marks): string[] {
  const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint]);
  const way = points.map(({ x, y }) => `${round(x)},${round(y)}`).join(' ');
  return [
    `<polyline points="${way}" marker-end="url(#head)"${classOf(...marksOn(label.lines, marks))}/>`,
    framed(label, classOf('label')),
    ...written(label.lines, round(label.x), round(label.y), marks),
  ];
}

/** The slow half of drawing. It leaves room for a sign before each transition in `signed`. */
export async function layOut(machine: AnyStateMachine, signed: readonly string[]): Promise<Layout> {
  const { root, arrows } = graphOf(machine, signed);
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
  return { root, arrows, width: round(width), height: round(height) };
}

/** The quick half. One layout can be painted again and again, and nothing in it moves. */
export function paint({ root, arrows, width, height }: Layout, marks: Marks): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="The ${root.state.machine.id} statechart" ${size}>`,
    `<style>${STYLE}${marks.live ? LIVE_STYLE : ''}</style>`,
    '<marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L8 4L0 8z" fill="#5a554c"/></marker>',
    ...drawBox(root, marks),
    ...arrows.flatMap((arrow) => drawArrow(arrow, marks)),
    '</svg>\n',
  ].join('\n');
}

/** `untaken` are the keys of the transitions to mark. */
export const draw = async (machine: AnyStateMachine, untaken: readonly string[] = []): Promise<string> =>
  paint(await layOut(machine, untaken), { untaken });

export const LEGEND =
  '▸ marks where a state starts, a thick border an end, and a dashed one a region that runs beside others. What a state ' +
  'means is in italics, and a guard stands in brackets. An event written inside a box does not leave that box, and what it does follows a slash.';
