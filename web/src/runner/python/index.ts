// The Python tracer, as text for any interpreter from 3.9 on.
import hanoi_console from "./hanoi_console.py";
import hanoi_syntax from "./hanoi_syntax.py";
import hanoi_tracer from "./hanoi_tracer.py";
import hanoi_values from "./hanoi_values.py";

/** Each comes after those that it imports. None loads `typing`, which takes as long as five runs. */
export const PYTHON_MODULES = { hanoi_console, hanoi_syntax, hanoi_values, hanoi_tracer };

/**
 * Python that defines `trace(request, write)`, where `request` is a `TracerOrder` as JSON text and
 * `write` is a `Write`. Run it once in an interpreter, and then call `trace` for each run.
 */
export const PYTHON_TRACER = `
import sys, types
for name, text in ${JSON.stringify(Object.entries(PYTHON_MODULES))}:
    sys.modules[name] = types.ModuleType(name)
    exec(compile(text, name, "exec"), vars(sys.modules[name]))
from hanoi_tracer import trace
`;
