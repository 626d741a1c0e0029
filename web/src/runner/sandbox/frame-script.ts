// The script of runner.html. It only starts and terminates workers. A learner's code never runs in
// the frame itself, which could make a request by navigating.
import type { FrameOrder } from "./protocol.js";

function obey({ source, data, ports: [control, workerPort] }: MessageEvent<FrameOrder>): void {
  if (source !== parent) return;
  if (data.script === undefined) {
    control.postMessage("");
    return;
  }
  const url = URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.postMessage(null, [workerPort]);
  worker.onerror = ({ message }) => control.postMessage(message ?? "");
  control.onmessage = () => {
    worker.terminate();
    control.close();
    URL.revokeObjectURL(url);
  };
}

// Any site could frame this file without the sandbox, and so run code in the origin that serves it.
if (origin === "null") addEventListener("message", obey);
