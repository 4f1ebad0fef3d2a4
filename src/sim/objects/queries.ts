/** Finding objects by where their hit shapes lie: the nearest, those in an area, and the first along a ray. */
import { Corners } from '../../geometry/polygon-sweep.ts';
import { BlankShape, type PlacedShape } from '../../geometry/sweep.ts';
import { Heading } from '../../geometry/trig.ts';
import { WITH_GROUND } from '../base/features.ts';
import { LONGEST_RAY, TerrainRay } from '../ground/rays.ts';
import { RowList, type IntList } from '../store/lists.ts';
import { slotOf, type Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { isPartners } from './actor.ts';
import { above0, Box, Node } from './box-tree.ts';
import { Filter, indexOf, type GroupIndex } from './group-index.ts';
import { isAway, isHarmless, ShapeList, sweepOf } from './hit-shapes.ts';
import { isProtected } from './targets.ts';

/** A carrier for a query's question and its answer. */
export class Query extends Filter {
  x = NaN;
  y = NaN;
  /** How far to look. For a ray it is the length. */
  radius = NaN;
  /** Of a ray, and how far it reaches to each side. */
  direction = NaN;
  thickness = 0;
  /** With these, `within` looks in a rectangle about `x` and `y`, and `radius` is 0. */
  halfWidth = 0;
  halfHeight = 0;
  /** The id of an object to pass over, or 0. */
  except = 0;
  /** After `nearest` or `raycast` has found an object: how far away its hit shapes are. */
  distance = NaN;
}

/** With more entries than this, a leaf is worth splitting. */
const MOST_IN_LEAF = 7;
const MOST_IN_ROOT = 15;

const enum Ask {
  Nearest,
  Within,
  Ray,
}

/** A node that is yet to be searched: its row, and the least distance of anything in it. */
const enum Open {
  Node,
  Distance,
  Size,
}

/** Walks a group's tree, the nearest nodes first. The answer never depends on the shape of the tree. */
class Search {
  /** A reference to the best object so far, or -1. */
  best = -1;
  private bestId = 0;
  /** Nothing further away matters. */
  private limit = NaN;
  /** What the last `measure...` found; infinite for a miss. */
  private distance = NaN;
  private length = NaN;
  /** The rectangle, or the point, from which distances are taken. */
  private left = NaN;
  private top = NaN;
  private right = NaN;
  private bottom = NaN;
  private ask = Ask.Nearest;
  private readonly open = new RowList();
  private readonly heading = new Heading();
  private readonly shapes = new ShapeList();
  private readonly corners = new Corners();
  private readonly probe = new BlankShape();

  run(store: Store, query: Query, ask: Ask, into: IntList | undefined): void {
    const index = indexOf(store, query);
    const { tree, isBusy } = index;
    const { open } = this;
    if (index.seesPlayers && query.hurtBy < 0) store.dependedOnPlayer = true;
    this.begin(query, ask);
    this.openNode(query, tree.nodes.cells, 0, 0);
    while (open.end > 0) {
      open.end -= Open.Size;
      const node = open.cells[open.end + Open.Node] | 0;
      this.distance = open.cells[open.end + Open.Distance];
      if (!this.matters(tree.nodes.cells, node)) continue;
      store.workLeft--;
      const children = isBusy ? tree.open(node, node === 0 ? MOST_IN_ROOT : MOST_IN_LEAF) : 0;
      if (children === 0) this.searchLeaf(store, query, index, node, into);
      for (let i = 0, floor = open.end; children !== 0 && i < 4; i++)
        this.openNode(query, tree.nodes.cells, children + i * Node.Size, floor);
    }
    if (store.workLeft < 0) store.failOnWork('are there a great many queries among a great many objects?');
    query.distance = this.limit;
  }

  private searchLeaf(store: Store, query: Query, index: GroupIndex, leaf: number, into: IntList | undefined): void {
    const { tree } = index;
    const { cells } = tree.entries;
    for (let row = tree.nodes.cells[leaf + Box.Next] | 0; row >= 0; row = cells[row + Box.Next] | 0) {
      store.workLeft--;
      if (!this.isNear(query, cells, row)) continue;
      const ref = cells[row + Box.Value] | 0;
      if (isSpent(store.tableOf(ref), slotOf(ref))) tree.drop(leaf, row);
      else this.test(store, query, index, ref, into);
    }
  }

  /** Whether a node or an entry that is `distance` away could change the answer. */
  private matters(cells: Float64Array, row: number): boolean {
    if (this.distance !== this.limit) return this.distance < this.limit;
    return this.best < 0 || cells[row + Box.Id] < this.bestId;
  }

  private begin(query: Query, ask: Ask): void {
    const { probe, heading } = this;
    this.ask = ask;
    this.best = -1;
    this.open.end = 0;
    this.limit = this.length = Math.min(query.radius, ask === Ask.Ray ? LONGEST_RAY : Number.MAX_VALUE);
    probe.uy = probe.vx = 0;
    probe.ux = ask === Ask.Within ? query.halfWidth : 0;
    probe.vy = ask === Ask.Within ? query.halfHeight : 0;
    probe.radius = ask === Ask.Ray ? query.thickness : 0;
    this.left = query.x - probe.ux;
    this.top = query.y - probe.vy;
    this.right = query.x + probe.ux;
    this.bottom = query.y + probe.vy;
    if (ask !== Ask.Ray) return;
    heading.direction = query.direction;
    heading.toVector();
  }

  /** Adds a node to the open ones above `floor`, which are kept with the nearest last, and of those the first. */
  private openNode(query: Query, nodes: Float64Array, node: number, floor: number): void {
    if (nodes[node + Box.Left] > nodes[node + Box.Right] || !this.isNear(query, nodes, node)) return;
    let row = this.open.add(Open.Size);
    const { cells } = this.open;
    for (; row > floor && cells[row - Open.Size + Open.Distance] <= this.distance; row -= Open.Size) {
      cells[row + Open.Node] = cells[row - Open.Size + Open.Node];
      cells[row + Open.Distance] = cells[row - Open.Size + Open.Distance];
    }
    cells[row + Open.Node] = node;
    cells[row + Open.Distance] = this.distance;
  }

  /** Sets `distance` to the least that anything in a node or an entry can have, and says whether that `matters`. */
  private isNear(query: Query, cells: Float64Array, row: number): boolean {
    if (this.ask === Ask.Ray) this.measureAlongRay(query, cells, row);
    else {
      const radius = cells[row + Box.Radius];
      const dx =
        above0(cells[row + Box.Left] + radius - this.right) + above0(this.left + radius - cells[row + Box.Right]);
      const dy =
        above0(cells[row + Box.Top] + radius - this.bottom) + above0(this.top + radius - cells[row + Box.Bottom]);
      const reach = this.limit + radius;
      if (dx * dx + dy * dy > reach * reach) return false;
      this.distance = above0(Math.sqrt(dx * dx + dy * dy) - radius);
    }
    return this.matters(cells, row);
  }

  private measureAlongRay({ x, y }: Query, cells: Float64Array, row: number): void {
    const { probe, heading } = this;
    let enter = 0;
    let exit = Infinity;
    for (let axis = 0; axis < 2; axis++) {
      const low = cells[row + Box.Left + axis] - probe.radius - (axis === 0 ? x : y);
      const high = cells[row + Box.Right + axis] + probe.radius - (axis === 0 ? x : y);
      const step = axis === 0 ? heading.x : heading.y;
      if (step !== 0) {
        enter = Math.max(enter, (step > 0 ? low : high) / step);
        exit = Math.min(exit, (step > 0 ? high : low) / step);
      } else if (low > 0 || high < 0) exit = -1;
    }
    this.distance = enter <= exit ? enter : Infinity;
  }

  private measureShape(store: Store, query: Query, shape: PlacedShape): void {
    const { probe, corners, heading, length } = this;
    const isRay = this.ask === Ask.Ray;
    if (!isRay && probe.ux === 0 && probe.vy === 0) {
      corners.x = query.x - shape.x;
      corners.y = query.y - shape.y;
      corners.measure(shape);
      this.distance = corners.distance;
      return;
    }
    const sweep = sweepOf(probe.radius === 0 || store.rules.touching);
    sweep.x0 = query.x - shape.x;
    sweep.y0 = query.y - shape.y;
    sweep.x1 = sweep.x0 + (isRay ? heading.x * length : 0);
    sweep.y1 = sweep.y0 + (isRay ? heading.y * length : 0);
    this.distance = !sweep.shapes(shape, probe) ? Infinity : isRay ? sweep.time * length : 0;
  }

  /** A ray meets only what could be hit. The other queries also find a warning, and by its sprite what has no shapes. */
  private canFind(store: Store, query: Query, table: Table, slot: number): boolean {
    if (isSpent(table, slot) || table.id[slot] === query.except || isPartners(store, table, slot)) return false;
    if (this.ask !== Ask.Ray) return !isAway(store, table, slot);
    const player = query.hurtBy < 0 ? undefined : store.playerOf(table, slot);
    if (player !== undefined && isProtected(store, player)) return false;
    return store.kindOf(table, slot).outline.solid && !isHarmless(store, table, slot);
  }

  private test(store: Store, query: Query, index: GroupIndex, ref: number, into: IntList | undefined): void {
    const table = store.tableOf(ref);
    const slot = slotOf(ref);
    if (!index.has(table, slot) || !this.canFind(store, query, table, slot)) return;
    const { items, length } = this.shapes.pose(store, table, slot).place(store, table, slot);
    store.workLeft -= length * 3;
    for (let i = 0; i < length; i++) {
      this.measureShape(store, query, items[i]);
      if (!(this.distance <= this.limit)) continue;
      if (into !== undefined) return into.push(ref);
      if (this.best >= 0 && this.distance === this.limit && this.bestId < table.id[slot]) continue;
      this.best = ref;
      this.bestId = table.id[slot];
      this.limit = this.distance;
    }
  }
}

const search = /* @__PURE__ */ new Search();

/** A reference to the object whose hit shapes are nearest, the oldest on a tie, or -1. */
export function nearest(store: Store, query: Query): number {
  search.run(store, query, Ask.Nearest, undefined);
  return search.best;
}

/** A reference to the first object that the ray meets, the oldest on a tie, or -1. It passes through the ground. */
export function firstOnRay(store: Store, query: Query): number {
  search.run(store, query, Ask.Ray, undefined);
  return search.best;
}

const ray = /* @__PURE__ */ new TerrainRay();

/** The same for a ray that ends at solid ground. */
export function raycast(store: Store, query: Query): number {
  if (WITH_GROUND && store.ground !== undefined) {
    ray.x = query.x;
    ray.y = query.y;
    ray.direction = query.direction;
    ray.length = query.radius;
    if (ray.cast(store)) query.radius = ray.distance;
  }
  return firstOnRay(store, query);
}

function isOlder(store: Store, a: number, b: number): boolean {
  return store.tableOf(a).id[slotOf(a)] < store.tableOf(b).id[slotOf(b)];
}

/** A heap sort, since the built-in sort allocates. */
function sortByAge(store: Store, { items, length }: IntList): void {
  for (let start = length >> 1, end = length; end > 1;) {
    const ref = start > 0 ? items[--start] : items[--end];
    if (end < length) items[end] = items[0];
    let hole = start;
    for (let child = hole * 2 + 1; child < end; hole = child, child = hole * 2 + 1) {
      if (child + 1 < end && isOlder(store, items[child], items[child + 1])) child++;
      if (!isOlder(store, ref, items[child])) break;
      items[hole] = items[child];
    }
    items[hole] = ref;
  }
  store.workLeft -= length * (32 - Math.clz32(length));
}

/** Fills the list with references to the objects whose hit shapes reach into the area, oldest first. */
export function within(store: Store, query: Query, into: IntList): void {
  into.length = 0;
  search.run(store, query, Ask.Within, into);
  sortByAge(store, into);
  const { items, length } = into;
  into.length = 0;
  for (let i = 0; i < length; i++) if (i === 0 || items[i] !== items[into.length - 1]) items[into.length++] = items[i];
}
