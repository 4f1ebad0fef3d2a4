/** Finds the enemy that the players' side aims at. */
import { WITH_SEEKING } from '../base/features.ts';
import { Side, type KindRules } from '../compile/kind.ts';
import { Batch } from '../kernel/cells.ts';
import { Flag } from '../store/layout.ts';
import { slotOf, type Store } from '../store/store.ts';
import { isSpent } from '../store/table.ts';
import { above0, Box, BoxTree, Node, RoundedBox } from './box-tree.ts';
import type { Sighting } from './carriers.ts';
import { TableWatch } from './table-watch.ts';

/** Up to these, looking at every ship costs less than a tree. */
const enum Few {
  Ships = Batch.Targets,
  Searches = 8,
  InLeaf = 15,
}

const centre = /* @__PURE__ */ new RoundedBox();

/** Whether the players' shots can hurt it. */
export function isPrey({ side, outline, indestructible, hurtBy }: KindRules): boolean {
  return side === Side.Enemy && outline.solid && !indestructible && (hurtBy & (1 << Side.PlayerShot)) !== 0;
}

/** Whether the ship in that slot can be aimed at. If so, it sets `centre`. */
function locate(store: Store, slot: number): boolean {
  const { ships, rules } = store;
  const kind = store.kindOf(ships, slot);
  if (!isPrey(kind) || isSpent(ships, slot)) return false;
  const { centreX, centreY } = kind.outline;
  const x = (centre.left = centre.right = ships.x[slot] + (ships.flags[slot] & Flag.Mirrored ? -centreX : centreX));
  const y = (centre.top = centre.bottom = ships.y[slot] + centreY);
  return x >= 0 && x <= rules.width && y >= 0 && y <= rules.height;
}

function scan(store: Store, sighting: Sighting): boolean {
  const { x: xs, y: ys, flags, slots } = store.ships;
  const { x, y } = sighting;
  let least = Infinity;
  store.spend(slots);
  for (let slot = 0; slot < slots; slot++) {
    const { centreX, centreY } = store.kindOf(store.ships, slot).outline;
    const dx = xs[slot] + (flags[slot] & Flag.Mirrored ? -centreX : centreX) - x;
    const dy = ys[slot] + centreY - y;
    if (dx * dx + dy * dy >= least || !locate(store, slot)) continue;
    least = dx * dx + dy * dy;
    sighting.targetX = centre.left;
    sighting.targetY = centre.top;
  }
  return least < Infinity;
}

/** A tree of the enemies' centres, for a tick in which many aim. It gives the answers that `scan` does. */
class PreyIndex {
  private readonly tree = new BoxTree();
  private readonly watch = new TableWatch();
  private searches = 0;
  private steps = 0;
  /** Of the best so far: the square of its distance, and its id. */
  private least = NaN;
  private id = NaN;

  sight(store: Store, sighting: Sighting): boolean {
    const { tree, watch } = this;
    const { ships } = store;
    if (watch.isStale(store, ships) || tree.count > 2 * ships.slots) {
      watch.reset(store, ships);
      ships.indexed = true;
      tree.clear();
      this.searches = 0;
    }
    if (this.searches++ < Few.Searches) return scan(store, sighting);
    for (let slot; (slot = watch.nextChange(ships)) >= 0;) if (locate(store, slot)) tree.add(centre, ships, slot);
    for (; watch.slots < ships.slots; watch.slots++)
      if (locate(store, watch.slots)) tree.add(centre, ships, watch.slots);
    this.least = Infinity;
    this.id = this.steps = 0;
    this.visit(store, sighting, 0);
    store.spend(Math.min(ships.slots, this.steps));
    return this.least < Infinity;
  }

  private visit(store: Store, sighting: Sighting, node: number): void {
    const { tree } = this;
    const children = tree.open(node, Few.InLeaf);
    if (children === 0) return this.visitLeaf(store, sighting, node);
    const { x, y } = sighting;
    const across = tree.nodes.cells[node + Node.Across] === Box.Left ? x - tree.nodes.cells[node + Node.SplitX] : 0;
    const down = y - tree.nodes.cells[node + Node.SplitY];
    const own = +(across > 0) + 2 * +(down > 0);
    this.steps++;
    for (let i = 0; i < 4; i++) {
      const { cells } = tree.nodes;
      const child = children + (own ^ i) * Node.Size;
      const dx = above0(cells[child + Box.Left] - x) + above0(x - cells[child + Box.Right]);
      const dy = above0(cells[child + Box.Top] - y) + above0(y - cells[child + Box.Bottom]);
      const distance = dx * dx + dy * dy;
      if (distance < this.least || (distance === this.least && cells[child + Box.Id] < this.id))
        this.visit(store, sighting, child);
      // The other quarters are all beyond the lines that part them.
      if (across * across > this.least && down * down > this.least) return;
    }
  }

  private visitLeaf(store: Store, sighting: Sighting, leaf: number): void {
    const { tree } = this;
    const { x, y } = sighting;
    const { cells } = tree.entries;
    for (;;) {
      let { least, id } = this;
      let best = -1;
      for (let row = tree.nodes.cells[leaf + Box.Next] | 0; row >= 0; row = cells[row + Box.Next] | 0) {
        const dx = cells[row + Box.Left] - x;
        const dy = cells[row + Box.Top] - y;
        const distance = dx * dx + dy * dy;
        if (distance > least || (distance === least && cells[row + Box.Id] >= id)) continue;
        least = distance;
        id = cells[row + Box.Id];
        best = row;
      }
      this.steps += tree.nodes.cells[leaf + Node.Count] | 0;
      if (best < 0) return;
      const isThere = locate(store, slotOf(cells[best + Box.Value] | 0));
      if (isThere && centre.left === cells[best + Box.Left] && centre.top === cells[best + Box.Top]) {
        this.least = least;
        this.id = id;
        sighting.targetX = centre.left;
        sighting.targetY = centre.top;
        return;
      }
      // If it has only moved, it has a later entry.
      tree.drop(leaf, best);
    }
  }
}

/** Writes the centres of all the enemies that can be aimed at, oldest first, and returns their number; or -1 if it is not `scan` that picks one. */
export function listPrey(store: Store, cells: Float64Array, start: number): number {
  if (store.ships.slots > Few.Ships) return -1;
  let count = 0;
  for (let slot = 0; slot < store.ships.slots; slot++) {
    if (!locate(store, slot)) continue;
    cells[start + count * 2] = centre.left;
    cells[start + count++ * 2 + 1] = centre.top;
  }
  return count;
}

const indexes = /* @__PURE__ */ new WeakMap<Store, PreyIndex>();

/** Sets the target to the nearest enemy on the field that can be shot, the oldest on a tie, and says whether there is one. */
export function sightEnemy(store: Store, sighting: Sighting): boolean {
  if (!WITH_SEEKING || store.ships.slots <= Few.Ships) return scan(store, sighting);
  let index = indexes.get(store);
  if (index === undefined) indexes.set(store, (index = new PreyIndex()));
  return index.sight(store, sighting);
}
