// Runs the games. Its first message has them compiled, or asks for that; each later one is a call.

import { compile, InputError, load } from "../duelrules.js";

/** @type {ReturnType<typeof load> | undefined} */
let games;

self.onmessage = async ({ data: { id, name, request } }) => {
  /** @type {string[]} */
  const notes = [];
  try {
    if (name === "compile") {
      self.postMessage({ id, result: await compile() });
    } else if (name === "load") {
      games = load(request);
      await games;
    } else {
      const result = (await games)?.call(name, request, {
        onNote: (note) => notes.push(note),
        onProgress: (done, total) => self.postMessage({ id, progress: done / total }),
      });
      self.postMessage({ id, result, notes });
    }
  } catch (error) {
    self.postMessage({ id, error: /** @type {Error} */ (error).message, isFault: !(error instanceof InputError) });
  }
};
