import { CamberScene } from "./scene.js";

export { CamberScene };

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/**
 * Reads the text of a `.camber.json` file. A damaged one throws a SyntaxError that gives the line.
 * @param {string} text
 * @returns {Promise<CamberScene>}
 */
export async function loadScene(text) {
  compiled ??= fetch(new URL("./camber.wasm", import.meta.url))
    .then((response) => response.arrayBuffer())
    .then(WebAssembly.compile);
  return CamberScene.fromModule(await compiled, text);
}
