// What lies on the table, as play/screen/scene.py and camera.py give it.

/**
 * @typedef {object} Piece
 * @property {string} name
 * @property {string} side
 * @property {string} face
 * @property {string} [hex]
 * @property {string} [carrier]
 * @property {string[]} [notes]
 * @property {string[][]} [markers]  Each one's face and name.
 * @property {boolean} [is_warned]
 * @property {boolean} [is_lost]
 */
/** @typedef {{name: string, face: string, crossed: Record<string, number>, slashed: Record<string, number>, ticked: string[], rules: string[][]}} Card */
/**
 * @typedef {object} Scene
 * @property {Record<string, Piece>} pieces
 * @property {Record<string, string[][]>} piles  The markers in each hex.
 * @property {Record<string, string>} control
 * @property {Record<string, Card>} cards
 * @property {[string, string][]} tallies
 */
/** @typedef {[text: string, dice: number[], rule: string]} Line */
/** @typedef {{title: string, clock: string, lines: Line[], strokes: string[][], changes?: Record<string, any>, is_a_bots?: boolean}} Frame */

/** @type {Scene} */
export const EMPTY = { pieces: {}, piles: {}, control: {}, cards: {}, tallies: [] };

/** @type {(scene: Scene, frame: Frame) => Scene} */
export function after(scene, { changes = {} }) {
  /** @type {Record<string, any>} */
  const next = { ...scene };
  for (const [section, changed] of Object.entries(changes)) {
    if (Array.isArray(changed)) next[section] = changed;
    else next[section] = Object.fromEntries(Object.entries({ ...next[section], ...changed }).filter(([, value]) => value !== null));
  }
  return /** @type {Scene} */ (next);
}

/** @type {(piece: Piece) => string} */
export const describe = (piece) => [piece.name, ...(piece.notes ?? []), ...(piece.markers ?? []).map(([, name]) => name)].join(", ");

/** @type {(scene: Scene, hex: string) => string[]} The pieces in a hex, and then their passengers. */
export function piecesIn({ pieces }, hex) {
  const ids = Object.keys(pieces);
  return [...ids.filter((id) => pieces[id].hex === hex), ...ids.filter((id) => pieces[pieces[id].carrier ?? ""]?.hex === hex)];
}

/** @type {(frame: Frame) => number} How long it takes to follow, in milliseconds. */
export const readingTime = ({ lines }) => Math.min(250 + lines.reduce((time, [, dice]) => time + (dice.length ? 900 : 400), 0), 4000);
