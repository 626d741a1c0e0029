// Chooses the calls of a tree to show in so many rows and columns, and places them.
import type { CallNode, Path, Recursion } from "../../engine/recursion.js";

export interface TreeNode {
  path: Path;
  call: CallNode;
  row: number;
  /** The middle of it, in columns. */
  x: number;
  /** Empty where it is folded. */
  children: TreeNode[];
  parent?: TreeNode;
}

function sharedLength(one: Path, other: Path): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/**
 * Unfolds the way down to `current`, and then what is nearest to it, while there is room. Where
 * even that way does not fit, the root's only child is the highest call on it that does. The
 * nodes come in the order of their calls.
 */
export function layOutTree(recursion: Recursion, current: Path, rows: number, room: number) {
  const make = (path: Path, parent?: TreeNode): TreeNode => {
    const row = parent ? parent.row + 1 : 0;
    return { path, call: recursion.callAt(path), row, x: 0, children: [], parent };
  };
  const root = make("");

  // The current call needs a row below it only if it makes calls itself.
  const wanted = recursion.callAt(current).inner.length;
  let top = current.length;
  let width = Math.max(wanted, 1);
  for (; top > 0; top--) {
    width += recursion.callAt(current.slice(0, top - 1)).inner.length - 1;
    const height = current.length - top + 2 + (wanted ? 1 : 0) + (top > 1 ? 1 : 0);
    if (top < current.length && (width > room || height > rows)) break;
  }
  const first = top > 0 ? make(current.slice(0, top), root) : root;
  if (first !== root) root.children = [first];

  const distance = ({ path }: TreeNode): number =>
    current.startsWith(path) ? -1 : path.length + current.length - 2 * sharedLength(path, current);
  let columns = 1;
  for (const folded = [first]; folded.length > 0; ) {
    folded.sort((one, other) => distance(one) - distance(other));
    const node = folded.shift() as TreeNode;
    const added = node.call.inner.length - 1;
    const isOnTheWay = node.path !== current && current.startsWith(node.path);
    if (added < 0 || (!isOnTheWay && (node.row + 1 >= rows || columns + added > room))) continue;
    columns += added;
    node.children = node.call.inner.map((place) => make(node.path + place, node));
    folded.push(...node.children);
  }

  const nodes: TreeNode[] = [];
  let leaves = 0;
  const place = (node: TreeNode): number => {
    nodes.push(node);
    const below = node.children.map(place);
    node.x = below.length > 0 ? (below[0] + below[below.length - 1]) / 2 : leaves++ + 0.5;
    return node.x;
  };
  place(root);
  return { nodes, columns };
}
