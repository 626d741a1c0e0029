// The figure alone, filling the window, and the whole screen where the browser allows that.
import { currentTower, find } from "../dom.js";

export function showPresenting(): void {
  document.body.classList.toggle("presenting", currentTower().present);
}

export function listenToPresenting(onChange: () => void): void {
  function present(isOn: boolean): void {
    currentTower().present = isOn;
    showPresenting();
    onChange();
    // A refusal leaves it filling the window.
    if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    if (isOn) find("#present").blur();
    else find("#present").focus();
  }

  find("#present").onclick = () => present(true);
  find("#leave").onclick = () => present(false);
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && currentTower().present) present(false);
  });
  addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && currentTower().present) present(false);
  });
}
