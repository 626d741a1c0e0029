// The worker that traces JavaScript. It serves one run, as a program may change anything in it.
import { traceJavaScript } from "../../javascript/index.js";
import type { RunRequest, Write } from "../../tracer.js";
import { serve } from "./serve.js";

// The tracer records these itself.
addEventListener("unhandledrejection", (event) => event.preventDefault());

serve(async (_: unknown, write: Write) => async (request: RunRequest) => {
  await traceJavaScript(request, write, (expression) => new Function(`return ${expression}`)());
  return false;
});
