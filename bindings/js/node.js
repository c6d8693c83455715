// As web.js, for Node, whose fetch() cannot read a file.
import { readFile } from "node:fs/promises";
import { CamberScene } from "./scene.js";

export { CamberScene };

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/**
 * @param {string} text
 * @returns {Promise<CamberScene>}
 */
export async function loadScene(text) {
  compiled ??= readFile(new URL("./camber.wasm", import.meta.url)).then((bytes) => WebAssembly.compile(bytes));
  return CamberScene.fromModule(await compiled, text);
}
