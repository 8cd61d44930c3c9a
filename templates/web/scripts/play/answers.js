// What the engine answers: see play/screen/desk.py and menu.py.

/**
 * @typedef {{ask: string} & Record<string, unknown>} Request
 * @typedef {object} Option
 * @property {string} label
 * @property {string} kind
 * @property {Request} send
 * @property {string} [hex]
 * @property {boolean} [asks]
 * @property {string[]} [path]
 * @property {string} [cost]
 * @property {string} [note]
 * @property {string} [why]
 * @property {string} [group]
 * @property {string} [heading]
 * @property {string} [page]
 */
/** @typedef {{title: string, figures: string, column?: string, chances: [string, string, number][], strokes: string[][]}} Attack */
/** @typedef {{prompt: string, held: string | null, rules: string[], ready: string[], options: Option[], attack: Attack | null, declared: string[][]}} Menu */
/** @typedef {{scenario: string, seed: number, bots: Record<string, string>}} Saved */
/**
 * @typedef {object} Position
 * @property {string} at
 * @property {Saved} saved
 * @property {import("../table/scene.js").Frame[] | null} past
 * @property {import("../table/scene.js").Frame[]} frames
 * @property {import("../table/scene.js").Scene} scene
 * @property {boolean} can_undo
 * @property {string | null} side
 * @property {string} title
 * @property {string} [prompt]  Once the game is over, when there is no menu.
 * @property {Menu | null} menu
 */
/** @typedef {Partial<Position> & {is_lost?: boolean, refused?: string, notice?: string, hint?: Option, art?: import("../table/art.js").ArtData}} Answer */
/** @typedef {{id: string, name: string, map: string, sides: string[], person: string, story: string[]}} Battle */
/**
 * What workflows/play_page/contents.py puts in the page. With no `engine`, a local server answers.
 * @typedef {object} Contents
 * @property {string} id
 * @property {string} fingerprint
 * @property {string[]} bots
 * @property {Battle[]} battles
 * @property {string | null} first
 * @property {string | null} booklet
 * @property {import("../table/art.js").ArtData} art
 * @property {{pyodide: string, worker: string, sources: Record<string, string>, battles: unknown} | null} engine
 */

export {};
