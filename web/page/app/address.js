// Addresses. All is in the fragment, which no server is sent:
//
//   #/GAME/table/CODE   #/GAME/duel/CODE   #/GAME/combat/CODE   #/GAME/rules/ID   #/GAME/rules?q=WORDS   #/GAME/files
//
// A code is JSON, deflated with its checksum, in URL-safe base 64. People keep links, so each format stays readable.

/** @import { Json, Visit } from "./types.js" */

const format = 1;
const mostBytes = 16 << 20; // as for a file

/**
 * @param {Visit} visit
 * @returns {Json | null | undefined}
 */
function contentOf({ screen, work, moment }) {
  const { grid, ...table } = work;
  if (screen === "table") return table;
  if (screen === "combat") return { options: work.options, grid };
  return screen === "duel" ? moment?.shared : null;
}

/** @param {Visit} visit */
export async function addressOf(visit) {
  const start = `#/${visit.game.name}/${visit.screen}`;
  if (visit.rule) return `${start}/${encodeURIComponent(visit.rule)}`;
  if (visit.query) return `${start}?${new URLSearchParams({ q: visit.query })}`;
  const content = contentOf(visit);
  return content ? `${start}/${await encode({ format, ...content })}` : start;
}

/** @param {string} fragment */
export function partsOf(fragment) {
  const [path, ...search] = fragment.replace(/^#\/?/, "").split("?");
  const [game, screen, ...rest] = path.replace(/[).,;!]+$/, "").split("/"); // as a sentence may leave after a link
  return { game, screen, rest: rest.join("/"), query: new URLSearchParams(search.join("?")).get("q") ?? undefined };
}

/** @param {Json} content */
async function encode(content) {
  const deflated = new Blob([JSON.stringify(content)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Returns the part of a player's work that a code holds. The games check the cards and the position.
 * @param {string} code
 * @returns {Promise<Json>}
 */
export async function decode(code) {
  const { format: itsFormat, ...content } = await inflate(code).catch((error) => {
    throw error instanceof RangeError ? error : new Error("it is cut short or damaged; ask for the whole of it");
  });
  if (itsFormat > format) throw new Error("it is from a newer version of this page");
  if (itsFormat !== format) throw new Error("it was not made by this page");
  for (const [key, value] of Object.entries(content)) {
    if (!Object.hasOwn(checks, key) || !checks[key](value)) throw new Error(`its "${key}" cannot be read`);
  }
  return content;
}

/** @param {string} code */
async function inflate(code) {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > mostBytes) throw new RangeError("it holds more than 16 MiB");
    chunks.push(read.value);
  }
  return { ...JSON.parse(await new Blob(chunks).text()) };
}

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {Check} */
const isTexts = (value) => Array.isArray(value) && value.every((text) => typeof text === "string");
/** @type {Check} */
const isCards = (value) => Array.isArray(value) && value.every((card) => typeof card?.name === "string");
/** @type {Check} */
const isList = (value) => typeof value?.name === "string" && isObject(value.data);

/** @type {Record<string, Check>} */
const checks = {
  options: isObject,
  position: isObject,
  cards: isCards,
  only: (value) => typeof value === "boolean",
  lists: (value) => isObject(value) && Object.values(value).every(isList),
  line: isTexts,
  ask: (value) => ["lethal", "best"].includes(value?.kind),
  grid: (value) => isTexts(value?.attackers) && isTexts(value.targets) && isCards(value.cards),
};
