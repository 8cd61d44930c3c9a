// What the server tells the page, as workflows/edit/easel.py and site.py give it.

/** @typedef {"hexes" | "hexsides" | "routes"} Layer */
/** @typedef {{id: string, name: string, layer: Layer, swatch: string, color?: string | null}} Terrain */
/** @typedef {{id: string, name: string, color: string, hexes: string[]}} Zone */
/** @typedef {{id: string, name: string, counter: string, at: Record<string, number>, spare: number}} Unit */
/** @typedef {{id: string, name: string, units: Unit[]}} Force */
/** @typedef {{id: string, name: string, is_here: boolean, forces: Force[]}} Scenario */
/** @typedef {{size: number[], digest: string, matrix: number[] | null}} Scan */
/** @typedef {import("../watch/findings.js").Finding & {hexes: string[]}} Finding */
/**
 * @typedef {object} MapState
 * @property {string} id
 * @property {string} name
 * @property {number} columns
 * @property {number} rows
 * @property {boolean} is_inherited
 * @property {import("../shared/grid.js").Geometry} geometry
 * @property {string} picture  It changes when the map must be drawn again.
 * @property {string | null} painting  The address of its own `picture`.
 * @property {Terrain[]} terrain
 * @property {Terrain[]} stock
 * @property {Record<string, string[]>} hexes
 * @property {Record<string, string[]>} hexsides
 * @property {Record<string, string>} labels
 * @property {Zone[]} zones
 * @property {Scenario[]} scenarios
 * @property {Scan | null} scan
 */
/**
 * @typedef {object} State
 * @property {number} revision
 * @property {string} title
 * @property {{id: string, name: string}[]} maps
 * @property {MapState | null} map
 * @property {boolean} is_broken  An error hides the map for now.
 * @property {boolean} is_overwritten
 * @property {string | null} undo
 * @property {string | null} redo
 */
/**
 * What the next stroke draws.
 * @typedef {{kind: Layer | "zone" | "omit" | "label" | "units", id: string, name: string, color: string}} Ink
 */

export {};
