// The way to the Python engine: the local server, or else a worker that runs the same code under Pyodide.
import { post } from "../shared/server.js";

/** @typedef {(request: import("./answers.js").Request) => Promise<import("./answers.js").Answer>} Ask */

/** @type {(engine: import("./answers.js").Contents["engine"], onFailure: (words: string) => void) => Ask} */
export function connect(engine, onFailure) {
  if (!engine) return (request) => post("ask", request);
  const pyodide = new URL(engine.pyodide, location.href).href;
  const isAFile = location.protocol === "file:";
  // A blob has the page's origin, which a copy of Pyodide beside the page needs. A page that is a file has no origin to give.
  const source = isAFile ? `data:text/javascript,${encodeURIComponent(engine.worker)}` : URL.createObjectURL(new Blob([engine.worker], { type: "text/javascript" }));
  const worker = new Worker(source, { type: "module" });
  /** @type {((reply: {answer?: string, failure?: string}) => void)[]} Replies come in the order of the requests. */
  const waiting = [];
  let trouble = "";
  /** @type {(message: unknown) => Promise<{answer?: string, failure?: string}>} */
  const send = (message) => new Promise((resolve) => (waiting.push(resolve), worker.postMessage(message)));

  /** @param {string} detail */
  function fail(detail) {
    const advice = pyodide.startsWith("file:") ? "This page was opened from a file, and needs a web host" : "Check your connection, and reload the page";
    trouble = `The game cannot start, since its engine (Pyodide) could not be loaded from ${pyodide}. ${advice}. (${detail})`;
    onFailure(trouble);
    for (const resolve of waiting.splice(0)) resolve({ failure: trouble });
  }

  worker.onmessage = ({ data }) => waiting.shift()?.(data);
  worker.onerror = (event) => fail(event.message ?? "the browser would not start a worker");
  const ready = send({ ...engine, pyodide }).then(({ failure }) => failure && !trouble && fail(failure));
  return async (request) => {
    await ready;
    const { answer, failure } = trouble ? { answer: "", failure: trouble } : await send(JSON.stringify(request));
    if (failure) throw new Error(failure);
    return JSON.parse(answer ?? "");
  };
}

let studied = "";

/**
 * Has the server study a scenario, and shows how far that has got. A release was studied beforehand.
 * @param {string} scenario
 */
export async function followStudy(scenario) {
  if (scenario === studied) return;
  studied = scenario;
  for (let share = 0; share < 1; await new Promise((resolve) => setTimeout(resolve, 400))) {
    share = await post("study", { scenario }).catch(() => 1);
    if (studied !== scenario) return;
    for (const bar of document.querySelectorAll("progress")) bar.value = share;
    for (const element of document.querySelectorAll(".study")) element.toggleAttribute("hidden", share === 1);
  }
}
