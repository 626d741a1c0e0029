// Chooses the calls of a tree to show in so many rows and columns, and places them.
import type { Path } from "../../engine/recursion.js";
import { type CallNode, type CallTrace, startsWith } from "../../timeline/calls.js";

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

export interface TreeLayout {
  /** In the order of their calls. */
  nodes: TreeNode[];
  columns: number;
  rows: number;
}

function sharedLength(one: Path, other: Path): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** The longest start of `path` that is in the tree, which leaves a program's helpers out. */
export function nearestInTree(calls: CallTrace, path: Path): Path {
  let depth = calls.outermost.length;
  if (!startsWith(path, calls.outermost)) return calls.outermost;
  while (calls.callAt(path.slice(0, depth)).inner.includes(path[depth])) depth++;
  return path.slice(0, depth);
}

/**
 * Unfolds the way down to `current`, and then what is nearest to it, while there is room. Where
 * even that way does not fit, the root's only child is the highest call on it that does.
 */
export function layOutTree(
  calls: CallTrace,
  current: Path,
  mostRows: number,
  mostColumns: number,
): TreeLayout {
  const make = (path: Path, parent?: TreeNode): TreeNode => {
    const row = parent ? parent.row + 1 : 0;
    return { path, call: calls.callAt(path), row, x: 0, children: [], parent };
  };
  const root = make(calls.outermost);
  const rootDepth = root.path.length;

  // The current call needs a row below it only if it makes calls itself.
  const wanted = calls.callAt(current).inner.length;
  let top = current.length;
  let width = Math.max(wanted, 1);
  for (; top > rootDepth; top--) {
    width += calls.callAt(current.slice(0, top - 1)).inner.length - 1;
    const height = current.length - top + 2 + (wanted ? 1 : 0) + (top > rootDepth + 1 ? 1 : 0);
    if (top < current.length && (width > mostColumns || height > mostRows)) break;
  }
  const first = top > rootDepth ? make(current.slice(0, top), root) : root;
  if (first !== root) root.children = [first];

  const distance = ({ path }: TreeNode): number =>
    startsWith(current, path) ? -1 : path.length + current.length - 2 * sharedLength(path, current);
  let columns = 1;
  for (const folded = [first]; folded.length > 0; ) {
    folded.sort((one, other) => distance(one) - distance(other));
    const node = folded.shift() as TreeNode;
    const added = node.call.inner.length - 1;
    const isOnTheWay = node.path.length < current.length && startsWith(current, node.path);
    const fits = node.row + 1 < mostRows && columns + added <= mostColumns;
    if (added < 0 || !(isOnTheWay || fits)) continue;
    columns += added;
    node.children = node.call.inner.map((place) => make([...node.path, place], node));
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
  return { nodes, columns, rows: Math.max(...nodes.map(({ row }) => row)) + 1 };
}

/** An SVG path from a node up to its parent. A node takes the top `share` of its row. */
export function edgeOf({ parent, x, row }: TreeNode, share: number): string {
  const [top, middle] = [row - 1 + share, row - (1 - share) / 2];
  return parent ? `M${parent.x} ${top}C${parent.x} ${middle} ${x} ${middle} ${x} ${row}` : "";
}
