import { Rect } from '../../geometry/rect.ts';
import { RowList } from '../store/lists.ts';
import { refTo } from '../store/store.ts';
import type { Table } from '../store/table.ts';

/** The row of an entry, and the start of a node's. */
export const enum Box {
  Left,
  Top,
  Right,
  Bottom,
  /** Of its corners. A node has the least beneath it. */
  Radius,
  /** An object's id. A node has the least beneath it, so that a search can pass over those that would lose a tie. */
  Id,
  /** The row of a leaf's first entry or of an entry's next, or -1. */
  Next,
  Value,
  Size,
}

/** The rest of a node's row. */
export const enum Node {
  /** The row of the first of four, or 0 for a leaf. */
  Children = Box.Value,
  Parent,
  Depth,
  /** Of a leaf's entries. */
  Count,
  /** An entry goes to the right if its cell `Across` is above `SplitX`, and down if its top is above `SplitY`. */
  Across,
  SplitX,
  SplitY,
  Size,
}

export class RoundedBox extends Rect {
  radius = 0;
}

/** `Math.max(0, value)` with no branch, since which side of a box a point is on can't be predicted. */
export const above0 = (value: number): number => (value + Math.abs(value)) / 2;

const DEEPEST = 32;

/**
 * The broad phase of queries: a quadtree in which each node has the box around all the entries beneath it, so a search
 * passes over every node that is too far away. A full leaf is split only when a search reaches it, at the mean of its
 * entries, so the tree is as fine as a cluster needs and is not built where nobody looks.
 */
export class BoxTree {
  /** The root is at 0. */
  readonly nodes = new RowList();
  readonly entries = new RowList();

  /** With those that were dropped. */
  get count(): number {
    return (this.entries.end / Box.Size) | 0;
  }

  clear(): void {
    this.entries.end = this.nodes.end = 0;
    this.addLeaf(-1, 0);
  }

  add(box: RoundedBox, { id, index }: Table, slot: number): void {
    const row = this.entries.add(Box.Size);
    const { cells } = this.entries;
    cells[row + Box.Left] = box.left;
    cells[row + Box.Top] = box.top;
    cells[row + Box.Right] = box.right;
    cells[row + Box.Bottom] = box.bottom;
    cells[row + Box.Radius] = box.radius;
    cells[row + Box.Id] = id[slot];
    cells[row + Box.Value] = refTo(index, slot);
    const nodes = this.nodes.cells;
    let node = 0;
    for (; nodes[node + Node.Children] !== 0; node = childFor(nodes, node, cells, row)) widen(nodes, node, cells, row);
    putIn(nodes, node, cells, row);
  }

  /** The row of the node's first child, or 0 if it is a leaf of at most that many entries. It may replace `nodes.cells`. */
  open(node: number, most: number): number {
    const { cells } = this.nodes;
    if (cells[node + Node.Count] > most && cells[node + Node.Depth] < DEEPEST) this.split(node);
    return this.nodes.cells[node + Node.Children] | 0;
  }

  /** Takes an entry out of its leaf. Its `Next` stays. */
  drop(leaf: number, row: number): void {
    const nodes = this.nodes.cells;
    const entries = this.entries.cells;
    let previous = nodes[leaf + Box.Next] | 0;
    if (previous === row) nodes[leaf + Box.Next] = entries[row + Box.Next];
    else {
      while (entries[previous + Box.Next] !== row) previous = entries[previous + Box.Next] | 0;
      entries[previous + Box.Next] = entries[row + Box.Next];
    }
    if (--nodes[leaf + Node.Count] > 0) return;
    for (let node = leaf; node >= 0; node = nodes[node + Node.Parent] | 0) {
      empty(nodes, node);
      for (let i = 0; node !== leaf && i < 4; i++)
        widen(nodes, node, nodes, nodes[node + Node.Children] + i * Node.Size);
    }
  }

  private addLeaf(parent: number, depth: number): void {
    const node = this.nodes.add(Node.Size);
    const { cells } = this.nodes;
    empty(cells, node);
    cells[node + Node.Children] = cells[node + Node.Count] = 0;
    cells[node + Node.Parent] = parent;
    cells[node + Node.Depth] = depth;
  }

  private split(node: number): void {
    const children = this.nodes.end;
    for (let i = 0; i < 4; i++) this.addLeaf(node, (this.nodes.cells[node + Node.Depth] + 1) | 0);
    const nodes = this.nodes.cells;
    const entries = this.entries.cells;
    const first = nodes[node + Box.Next] | 0;
    const left = entries[first + Box.Left];
    const top = entries[first + Box.Top];
    let x = 0;
    let y = 0;
    let id = 0;
    let spread = 0;
    for (let row = first; row >= 0; row = entries[row + Box.Next] | 0) {
      x += entries[row + Box.Left];
      y += entries[row + Box.Top];
      id += entries[row + Box.Id];
      spread += Math.abs(entries[row + Box.Left] - left) + Math.abs(entries[row + Box.Top] - top);
    }
    // Those that are all at one place are parted by age.
    nodes[node + Node.Across] = spread === 0 ? Box.Id : Box.Left;
    nodes[node + Node.SplitX] = (spread === 0 ? id : x) / nodes[node + Node.Count];
    nodes[node + Node.SplitY] = y / nodes[node + Node.Count];
    nodes[node + Node.Children] = children;
    nodes[node + Node.Count] = 0;
    nodes[node + Box.Next] = -1;
    for (let row = first, next; row >= 0; row = next) {
      next = entries[row + Box.Next] | 0;
      putIn(nodes, childFor(nodes, node, entries, row), entries, row);
    }
  }
}

function empty(nodes: Float64Array, node: number): void {
  nodes[node + Box.Left] = nodes[node + Box.Top] = nodes[node + Box.Radius] = nodes[node + Box.Id] = Infinity;
  nodes[node + Box.Right] = nodes[node + Box.Bottom] = -Infinity;
  nodes[node + Box.Next] = -1;
}

function widen(nodes: Float64Array, node: number, cells: Float64Array, row: number): void {
  if (cells[row + Box.Left] < nodes[node + Box.Left]) nodes[node + Box.Left] = cells[row + Box.Left];
  if (cells[row + Box.Top] < nodes[node + Box.Top]) nodes[node + Box.Top] = cells[row + Box.Top];
  if (cells[row + Box.Right] > nodes[node + Box.Right]) nodes[node + Box.Right] = cells[row + Box.Right];
  if (cells[row + Box.Bottom] > nodes[node + Box.Bottom]) nodes[node + Box.Bottom] = cells[row + Box.Bottom];
  if (cells[row + Box.Radius] < nodes[node + Box.Radius]) nodes[node + Box.Radius] = cells[row + Box.Radius];
  if (cells[row + Box.Id] < nodes[node + Box.Id]) nodes[node + Box.Id] = cells[row + Box.Id];
}

function childFor(nodes: Float64Array, node: number, entries: Float64Array, row: number): number {
  const right = +(entries[row + (nodes[node + Node.Across] | 0)] > nodes[node + Node.SplitX]);
  const down = +(entries[row + Box.Top] > nodes[node + Node.SplitY]);
  return (nodes[node + Node.Children] | 0) + (right + 2 * down) * Node.Size;
}

function putIn(nodes: Float64Array, leaf: number, entries: Float64Array, row: number): void {
  widen(nodes, leaf, entries, row);
  entries[row + Box.Next] = nodes[leaf + Box.Next];
  nodes[leaf + Box.Next] = row;
  nodes[leaf + Node.Count]++;
}
