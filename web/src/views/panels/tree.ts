import type { Path } from "../../engine/recursion.js";
import { disksText } from "../../i18n/sentences.js";
import type { Session } from "../../session/session.js";
import { pathBelow } from "../../timeline/stepping.js";
import { button } from "../../ui/buttons.js";
import { div, focusedIn, resize, setText, setVariable, span, svg } from "../../ui/dom.js";
import type { Context, Panel } from "../view.js";
import { argumentsOf, tint, whyNoCalls } from "./calls.js";
import { layOutTree, type TreeNode } from "./tree-layout.js";

const MOST_ROWS = 6;

function progressOf(path: Path, { frame: { trace } }: Session): "done" | "open" | "future" {
  if (!trace || trace.event === "start") return "future";
  const { stack } = trace;
  for (const [depth, { step }] of stack.entries()) {
    if (depth === path.length) return "open";
    if (Number(path[depth]) !== step) return Number(path[depth]) < step ? "done" : "future";
  }
  return "done";
}

export function createTree(context: Context): Panel {
  const { say, numbers, settings } = context;
  const depth = settings.mode === "write" ? 5 : settings.disks + 1 - settings.base;
  const rows = settings.scheme === "split" ? MOST_ROWS : Math.min(Math.max(depth, 2), MOST_ROWS);
  const edges = {
    future: svg("path", { class: "future" }),
    done: svg("path", {}),
    open: svg("path", { class: "open" }),
  };
  const lines = svg(
    "svg",
    { preserveAspectRatio: "none", "aria-hidden": "true" },
    ...Object.values(edges),
  );
  const buttons = div("");
  const root = div("tree", lines, buttons);
  setVariable(root, "rows", rows);
  let nodes: TreeNode[] = [];

  const buttonOf = (node?: TreeNode) =>
    buttons.children[nodes.indexOf(node as TreeNode)] as HTMLElement | undefined;
  const focusedNode = (): TreeNode | undefined =>
    nodes[[...buttons.children].indexOf(focusedIn(buttons) as Element)];

  root.onkeydown = (event) => {
    const node = focusedNode();
    if (!node || !event.key.startsWith("Arrow") || event.altKey) return;
    const row = nodes.filter((each) => each.row === node.row);
    const at = row.indexOf(node);
    const next = { Up: node.parent, Down: node.children[0], Left: row[at - 1], Right: row[at + 1] };
    buttonOf(next[event.key.slice(5) as keyof typeof next])?.focus();
    event.preventDefault();
  };

  function makeButton(at: number): HTMLElement {
    const go = (): void => {
      const { session } = context;
      const cursor = session?.timeline.recursion?.locate(nodes[at].path, false);
      if (cursor) session?.jump(cursor, "user");
    };
    return button(go, span("swatch"), span("way"), span("aside"));
  }

  return {
    root,
    excuse: (session) => whyNoCalls(context, session),
    render(session) {
      const { recursion } = session.timeline;
      if (!recursion) return;
      const stack = session.frame.trace?.stack ?? [];
      const current = pathBelow(stack.slice(0, -1));
      const longestName = Math.min(Math.max(...context.names.map((name) => name.length)), 6);
      const room = Math.floor(root.clientWidth / (56 + 15 * longestName));
      const focused = focusedNode()?.path;
      const layout = layOutTree(recursion, current, rows, room);
      nodes = layout.nodes;

      const drawn = { future: "", done: "", open: "" };
      for (const [at, made] of resize(buttons, nodes.length, makeButton).entries()) {
        const { path, call, row, x, children, parent } = nodes[at];
        const progress = progressOf(path, session);
        const { n, from, to } = argumentsOf(context, call);
        const count = BigInt(call.moves);
        const moves = (amount: string | bigint) => say("move-count", { count, amount });
        const between = (children[0]?.path.length ?? 0) - path.length - 1;
        const isFolded = children.length === 0 && call.inner.length > 0;
        made.className = `node ${progress} ${between > 0 ? "between" : ""}`;
        made.tabIndex = path === current ? 0 : -1;
        made.setAttribute("aria-current", path === current && stack.length > 0 ? "step" : "false");
        const disks = disksText(say, call.disks, call.parked);
        made.title = say("call-label", {
          disks,
          from,
          to,
          moves: moves(count),
          state: say(`call-${progress}`),
          depth: path.length + 1,
        });
        tint(made, call, session);
        setVariable(made, "x", x / layout.columns);
        setVariable(made, "row", row);
        setText(made.children[0], n);
        setText(made.children[1], `${from}→${to}`);
        setText(
          made.children[2],
          between > 0
            ? say("calls-between", { count: between })
            : isFolded
              ? moves(numbers.brief(count))
              : "",
        );
        if (parent)
          drawn[progress] +=
            `M${parent.x} ${row - 0.4}C${parent.x} ${row - 0.2} ${x} ${row - 0.2} ${x} ${row}`;
      }
      lines.setAttribute("viewBox", `0 0 ${layout.columns} ${rows}`);
      for (const kind of ["future", "done", "open"] as const)
        edges[kind].setAttribute("d", drawn[kind]);
      setVariable(root, "columns", layout.columns);

      if (focused === undefined) return;
      const find = (path: Path) => nodes.find((node) => node.path === path);
      buttonOf(find(focused) ?? find(current))?.focus({ preventScroll: true });
    },
  };
}
