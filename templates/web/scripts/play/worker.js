// Runs the engine under Pyodide. The first message sets it up, and each later one is a request. It imports no module of ours.

/** @type {(request: string) => string} */
let answer;

/** @param {{pyodide: string, sources: Record<string, string>, battles: unknown}} engine */
async function load({ pyodide: indexURL, sources, battles }) {
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const python = await loadPyodide({ indexURL });
  for (const [path, source] of Object.entries(sources)) {
    python.FS.mkdirTree(`/engine/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/engine/${path}`, source);
  }
  python.globals.set("battles", JSON.stringify(battles));
  answer = python.runPython(`
import json, sys
sys.path.insert(0, "/engine")
from generator.play.screen.desk import Desk
desk = Desk(json.loads(battles))
lambda request: json.dumps(desk.answer(json.loads(request)))
`);
}

self.onmessage = async ({ data }) => {
  try {
    self.postMessage({ answer: typeof data === "string" ? answer(data) : await load(data) });
  } catch (problem) {
    self.postMessage({ failure: String(problem).trim().split("\n").at(-1) });
  }
};
