// A finding -> its entry in a list.
import { make } from "../shared/dom.js";

/**
 * `before` and `after` are its line, on each side of the column.
 * @typedef {Record<"severity" | "code" | "file" | "message" | "hint" | "before" | "after", string> & {line: number, column: number}} Finding
 */

/** @param {Finding} finding */
export function findingItem({ severity, code, file, line, column, message, hint, before, after }) {
  const word = after.match(/^[^\s,:\]}]*/)?.[0] ?? "";
  return make(
    "li",
    { className: severity },
    make("p", { className: "place" }, make("b", { className: "severity" }, severity), ` ${file}:${line}:${column} · ${code}`),
    make("p", {}, make("b", {}, message)),
    make("pre", { hidden: !(before + after).trim() }, before.trimStart(), make("mark", {}, word), after.slice(word.length)),
    make("p", { className: "hint" }, hint),
  );
}
