// The board and the call tree as pictures for print, on a white ground whatever the theme.
import { measure, placesOf } from "../../board/geometry.js";
import { type Palette, paint, paletteOf, rampColour } from "../../board/paint.js";
import { sceneOf } from "../../board/scene.js";
import { DRIVER } from "../../element/internals.js";
import { shadeOf } from "../../panels/calls.js";
import { edgeOf } from "../../panels/tree/layout.js";
import { labelsOf, nodeWidth, treeAt } from "../../panels/tree/nodes.js";
import { html } from "../../ui/dom.js";
import type { Context } from "../../views/view.js";
import { currentTower } from "../dom.js";

/** About 300 dots an inch, at the size that it has on a screen. */
const SCALE = 3;
const MARGIN = 16;

/** In CSS pixels. */
interface Drawing {
  width: number;
  height: number;
  draw(pen: CanvasRenderingContext2D): void;
}

function drawBoard(context: Context<string>, palette: Palette): Drawing {
  const scene = sceneOf(context);
  const { stacks, badges, disks } = scene;
  const width = Math.max(200 * stacks.length, 800);
  const geometry = measure(width, disks > 12 ? 480 : 300, stacks.length, disks);
  function draw(pen: CanvasRenderingContext2D): void {
    paint(pen, geometry, palette, scene, placesOf(stacks, geometry), context.numeral);
    pen.globalAlpha = 1;
    pen.fillStyle = palette.ink;
    pen.font = `600 18px ${palette.font}`;
    for (const [peg, name] of context.names.entries()) {
      const label = badges[peg] ? `${name} (${badges[peg].text})` : name;
      pen.fillText(label, geometry.pegX(peg), geometry.height + 20, geometry.column);
    }
  }
  return { width, height: geometry.height + 32, draw };
}

/** It unfolds further than a screen has room for. */
function drawTree(context: Context<string>, palette: Palette): Drawing {
  const [mostRows, mostColumns] = [7, 32];
  const [rowHeight, nodeHeight] = [64, 28];
  const { nodes, rows, columns } = treeAt(context, mostRows, mostColumns);
  const column = 16 * (nodeWidth(context) + 0.5);
  function draw(pen: CanvasRenderingContext2D): void {
    const edges = new Path2D();
    const path = nodes.map((node) => edgeOf(node, nodeHeight / rowHeight)).join("");
    edges.addPath(new Path2D(path), { a: column, d: rowHeight });
    pen.strokeStyle = "#777";
    pen.stroke(edges);
    pen.font = `600 15px ${palette.font}`;
    pen.textAlign = "center";
    for (const { call, x, row } of nodes) {
      const share = shadeOf(call, context);
      const [middle, top] = [x * column, row * rowHeight];
      pen.fillStyle = share === undefined ? "#ddd" : rampColour(pen, palette.ramp, share);
      pen.beginPath();
      pen.roundRect(middle - column / 2 + 4, top, column - 8, nodeHeight, 8);
      pen.fill();
      pen.fillStyle = palette.label;
      pen.fillText(labelsOf(call, context).join("  "), middle, top + 19, column - 12);
    }
  }
  return { width: columns * column, height: (rows - 1) * rowHeight + nodeHeight, draw };
}

export type Subject = "board" | "tree";

export const canPicture = (subject: Subject): boolean =>
  subject === "board" ||
  currentTower()[DRIVER].controller.context.session.timeline.calls !== undefined;

/** A PNG of what the page's figure shows. */
export function picture(subject: Subject): Promise<Blob | null> {
  const tower = currentTower();
  const colours = paletteOf(tower.shadowRoot?.querySelector("canvas") as Element);
  const drawer = subject === "board" ? drawBoard : drawTree;
  const { width, height, draw } = drawer(tower[DRIVER].controller.context, {
    ...colours,
    ink: "#000",
  });
  const canvas = html("canvas");
  canvas.width = (width + 2 * MARGIN) * SCALE;
  canvas.height = (height + 2 * MARGIN) * SCALE;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(SCALE, 0, 0, SCALE, MARGIN * SCALE, MARGIN * SCALE);
  draw(pen);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
