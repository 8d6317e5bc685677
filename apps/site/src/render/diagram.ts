// The geometry of <Diagram>, in percent of its width and height, so that it holds at any size.
import * as z from 'zod';
import { step, tone } from './props.ts';

const pair = z.tuple([z.number().positive(), z.number().positive()]);

export const diagramSchema = z.strictObject({
  boxes: z.array(
    z.strictObject({
      id: z.string(),
      /** Column and row, from 1. Halves lie between two cells. */
      at: pair,
      span: pair.default([1, 1]),
      label: z.string(),
      detail: z.string().optional(),
      icon: z.string().optional(),
      tone,
      step,
    }),
  ),
  arrows: z
    .array(
      z.strictObject({
        from: z.string(),
        to: z.string(),
        label: z.string().optional(),
        both: z.boolean().default(false),
        dashed: z.boolean().default(false),
        tone,
        step,
      }),
    )
    .default([]),
  groups: z.array(z.strictObject({ label: z.string(), boxes: z.array(z.string()).min(1), tone, step })).default([]),
  /** The share of a column that stays free for arrows. */
  gap: z.number().min(0.05).max(0.7).optional(),
});

export type Diagram = z.output<typeof diagramSchema>;
export type Box = Diagram['boxes'][number];
export type Group = Diagram['groups'][number];
type Arrow = Diagram['arrows'][number];
type Rect = { left: number; right: number; top: number; bottom: number };
type Point = [x: number, y: number];

const round = (value: number) => Number(value.toFixed(2));
const centre = ({ left, right, top, bottom }: Rect): Point => [(left + right) / 2, (top + bottom) / 2];

export const holds = (outer: Group, inner: Group) =>
  outer.boxes.length > inner.boxes.length && inner.boxes.every((id) => outer.boxes.includes(id));

/** Where two boxes face each other along one axis: a straight line if one's middle meets the other, else their middles. */
function facing(a: [number, number], b: [number, number]): [number, number] {
  const [small, large] = a[1] - a[0] <= b[1] - b[0] ? [a, b] : [b, a];
  const middle = (small[0] + small[1]) / 2;
  return middle > large[0] && middle < large[1] ? [middle, middle] : [(a[0] + a[1]) / 2, (b[0] + b[1]) / 2];
}

function route(a: Rect, b: Rect, lane: number) {
  const sideways = a.right < b.left || b.right < a.left;
  const axis = sideways ? 0 : 1;
  const forward = centre(a)[axis] < centre(b)[axis];
  const along = (rect: Rect): [number, number] => (sideways ? [rect.left, rect.right] : [rect.top, rect.bottom]);
  const across = (rect: Rect): [number, number] => (sideways ? [rect.top, rect.bottom] : [rect.left, rect.right]);
  const shift = lane * 0.22 * Math.min(...[a, b].map((rect) => across(rect)[1] - across(rect)[0]));
  const [acrossA, acrossB] = facing(across(a), across(b));
  const [first, last] = forward ? [along(a)[1], along(b)[0]] : [along(a)[0], along(b)[1]];
  const point = (main: number, cross: number): Point =>
    sideways ? [round(main), round(cross + shift)] : [round(cross + shift), round(main)];
  const [start, end, half] = [point(first, acrossA), point(last, acrossB), (first + last) / 2];
  const straight = acrossA === acrossB;
  const sides = sideways ? ['above', 'below'] : ['before', 'after'];
  return {
    start,
    end,
    middle: point(half, (acrossA + acrossB) / 2),
    path: `M${start}C${point(half, acrossA)} ${point(half, acrossB)} ${end}`,
    angle: axis * 90 + (forward ? 0 : 180),
    room: sideways ? round(Math.abs(last - first)) : 30,
    side: straight ? sides[lane > 0 || (!sideways && lane === 0) ? 1 : 0] : 'on',
  };
}

export function layOut({ boxes, arrows, groups, gap }: Diagram) {
  const count = (axis: 0 | 1) => Math.max(...boxes.map(({ at, span }) => at[axis] + span[axis] - 1));
  const [columns, rows] = [count(0), count(1)];
  const across = gap ?? (arrows.some(({ label }) => label) ? 0.42 : 0.26);
  const down = groups.length > 0 ? 0.36 : 0.3;
  const x = (column: number) => round((column / (columns - across)) * 100);
  const y = (row: number) => round((row / (rows - down)) * 100);
  const box = (id: string): Box => {
    const found = boxes.find((each) => each.id === id);
    if (!found) throw new Error(`<Diagram> has no box "${id}".`);
    return found;
  };
  const rect = (id: string): Rect => {
    const { at, span } = box(id);
    const [left, top] = [at[0] - 1, at[1] - 1];
    return { left: x(left), right: x(left + span[0] - across), top: y(top), bottom: y(top + span[1] - down) };
  };
  const depth = (group: Group): number => 1 + Math.max(0, ...groups.filter((each) => holds(group, each)).map(depth));
  const place = (ids: string[]) => {
    const edges = (side: keyof Rect) => ids.map((id) => rect(id)[side]);
    const [right, bottom] = [100 - Math.max(...edges('right')), 100 - Math.max(...edges('bottom'))];
    return `--t:${Math.min(...edges('top'))}%;--r:${round(right)}%;--b:${round(bottom)}%;--l:${Math.min(...edges('left'))}%`;
  };
  const lane = (arrow: Arrow) => {
    const twins = arrows.filter(({ from, to }) => [from, to].every((id) => id === arrow.from || id === arrow.to));
    return twins.indexOf(arrow) * 2 - (twins.length - 1);
  };
  return {
    rows: rows - down,
    box,
    place,
    depth,
    arrows: arrows.map((arrow) => ({
      ...arrow,
      ...route(rect(arrow.from), rect(arrow.to), lane(arrow)),
    })),
  };
}
