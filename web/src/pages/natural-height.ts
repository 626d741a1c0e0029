import type { HanoiTower } from "../element/element.js";
import { DRIVER } from "../element/internals.js";

/** The pixels that a figure would take at its present width, if the page gave it no height. */
export function naturalHeight(tower: HanoiTower): number {
  const driver = tower[DRIVER];
  const { root } = driver.controller.figure;
  driver.flush();
  driver.viewport.want();
  root.style.flex = "none";
  driver.viewport.fit(Infinity);
  const height = Math.ceil(root.getBoundingClientRect().height);
  root.style.flex = "";
  driver.viewport.fit();
  return height;
}
