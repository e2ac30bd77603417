// The shapes that the server sends, as `src/web/views` defines them. Only the type checker reads this file.

/** @typedef {[number, number]} Point */
/** @typedef {{svg: string, view_box: [number, number, number, number]}} Drawing */
/** @typedef {{name: string, label: string, corners: string, centre: Point}} Cell */

/**
 * @typedef {object} Geometry
 * @property {number} side
 * @property {Cell[]} cells
 * @property {Point[][]} camps
 * @property {number} camp_radius
 * @property {string[]} armies
 * @property {string} quiet
 * @property {string} capture
 * @property {string} advice
 */

/** @typedef {{id: string, title: string, summary: string, seats: string[], has_drops: boolean, is_hosted: boolean}} Variant */
/** @typedef {{variant: Variant, geometry: Geometry, facing: number, theme: string, layout: string | null, array: string | null}} BoardView */
/** @typedef {{move: string, from: string | null, to: string | null, partner?: string, choice?: {words: string, picture: Drawing | null}}} Move */
/** @typedef {{move: string, text: string, seat: number, round: number}} Ply */
/** @typedef {{source: string, name: string, icon: string, count: number}} Pile */
/** @typedef {Record<string, {seat: number, name: string}>} Pieces */

/**
 * @typedef {object} Position
 * @property {Drawing} drawing
 * @property {Pieces} pieces
 * @property {Record<string, string>} colours
 * @property {{emblem: string, note: string, has_won: boolean, captures: Pile[], hand: Pile[]}[]} seats
 * @property {number | null} turn
 * @property {Move[]} legal
 * @property {Move[][]} [premoves]
 * @property {Ply[]} line
 * @property {string} headline
 * @property {string} detail
 * @property {string[]} news
 * @property {string} fen
 */

/** @typedef {{game?: number, study?: number, variant?: string, fen?: string | null, layout?: string | null, moves?: string[]}} Source */
/** @typedef {{board: BoardView, position: Position, is_local: boolean}} Answer */

/** @typedef {{pen: string, from: string, to: string}} Pointer */
/** @typedef {{before: string, comment: string, mark: string | null, millis_left: number | null, pointers: Pointer[], is_played: boolean}} Note */
/** @typedef {Note & {parent: number, ply: Ply | null, is_current: boolean}} StepView */
/** @typedef {{comment: string} | {mark: string} | {pointers: Pointer[]} | {name: string} | "promote" | "delete" | "undo"} Edit */

/**
 * @typedef {object} StudyView
 * @property {number} id
 * @property {string} name
 * @property {string[]} names
 * @property {string} about
 * @property {number} facing
 * @property {StepView[]} steps
 * @property {boolean} can_undo
 * @property {boolean} has_library
 * @property {string[]} omissions
 */

/** @typedef {{move: Move, text: string, results: string, games: number, wins: number[], latest: number | null}} LibraryMove */
/** @typedef {{seat: number, name: string, icon: string}} Kind */

/**
 * @typedef {object} SketchView
 * @property {BoardView} board
 * @property {Drawing} drawing
 * @property {Kind[]} kinds
 * @property {{pieces: [string, number][], held: number[], turn: number}} sketch
 * @property {boolean} can_hold
 * @property {boolean} has_turn
 * @property {string | null} fen
 * @property {string | null} problem
 */

/** @typedef {Answer & {title: string, task: string, attempt: [string, string] | null, progress: string, next: number | null}} Exercise */

/**
 * @typedef {object} Player
 * @property {string | null} name
 * @property {number | null} [level]
 * @property {number | null} [millis_left]
 * @property {boolean} [is_running]
 * @property {string | null} [rating]
 * @property {string | null} [departure]
 */

/**
 * @typedef {object} Powers
 * @property {boolean} undo
 * @property {boolean} draw
 * @property {boolean | null} hint Null in a game that has none.
 * @property {boolean} claim
 * @property {boolean} premove
 * @property {[seconds: number, label: string] | null} gift
 * @property {{seat: number, told: string, question: string}[]} resign
 * @property {Plan[] | null} plans
 * @property {boolean} confirms
 * @property {boolean} touch
 */

/**
 * @typedef {object} TableView
 * @property {number} serial
 * @property {boolean} is_live
 * @property {boolean} is_local
 * @property {boolean} is_fast
 * @property {boolean} is_watching
 * @property {boolean} leads_on
 * @property {boolean} can_review
 * @property {string[]} news
 * @property {{words: string | null, step: NextStep | null, next_level: number | null}} sequel
 * @property {string} terms
 * @property {string | null} notice
 * @property {Player[]} players
 * @property {number | null} seat
 * @property {{id: number, words: string, is_agreed: boolean}[]} offers
 * @property {Powers | null} can
 */

/** @typedef {{line: string[], text: string}} Plan */
/** @typedef {{kind: "offer" | "answer" | "wait" | "rematch" | "round", game?: number}} NextStep */
/** @typedef {{table: TableView, board?: BoardView, position?: Position}} Frame */

/**
 * @typedef {object} Puzzle
 * @property {BoardView} board
 * @property {Position} position
 * @property {Position | null} refutation
 * @property {string | null} why
 * @property {object} progress
 * @property {number} start
 * @property {number} serial
 * @property {boolean} is_open
 * @property {string} attempt
 * @property {string} headline
 * @property {string} task
 * @property {string} score
 */

/** @typedef {{verdict: string, better: Move | null, headline: string, detail: string}} Fault */
/** @typedef {{line: string[], chances: number[][], faults: (Fault | null)[], accuracy: (string | null)[], turning_points: number[]}} Review */
/**
 * @typedef {object} GameEntry
 * @property {number} id
 * @property {string} title
 * @property {string} rivals
 * @property {string} standing
 * @property {boolean} is_own_turn
 * @property {number | null} ended_at
 * @property {number | null} deadline
 * @property {Drawing | null} picture
 */
/** @typedef {{is_local: boolean, variants: (Variant & {picture: Drawing, is_own: boolean})[], games: GameEntry[], studies: {id: number, title: string, size: string}[]}} Catalogue */
/** @typedef {{variant: Variant, contents: [string, boolean][], number: number, page: {title: string, text: string, picture: Drawing | null, alt: string | null}}} Rules */

/** @typedef {{line: number | null, span: [number, number], fault: string, mend: string}} FileFault */
/** @typedef {{seat?: number, piece?: string | null, cell?: string | null, zone?: number | null}} Focus */
/**
 * @typedef {object} Draft
 * @property {Variant} variant
 * @property {Geometry} geometry
 * @property {Drawing} drawing
 * @property {string} alt
 * @property {{letter: string, name: string, icon: string}[]} kinds
 * @property {string[]} zones
 * @property {number} seat
 * @property {string | null} piece
 * @property {string | null} cell
 * @property {string[]} facts
 * @property {string[]} warnings
 * @property {boolean} replaces
 */

export {};
