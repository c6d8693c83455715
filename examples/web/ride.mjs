// Plays a scene for ten seconds, and follows its cart: node ride.mjs ride.camber.json
import { readFile } from "node:fs/promises";
import { loadScene } from "camber-runtime";

const scene = await loadScene(await readFile(process.argv[2], "utf8"));
const cart = scene.find("Rail/Cart");
const matrix = new Float64Array(16);
const when = (time) => `${time.toFixed(2).padStart(5)} s `;
for (let frame = 1; frame <= 600; ++frame) {
  scene.advance(1 / 60);
  for (const event of scene.events) console.log(when(event.time), "reached", event.name || "the end");
  const at = [...scene.matrix(cart, matrix).subarray(12, 15)];
  if (frame % 120 === 0) console.log(when(scene.time), `is at (${at.map((x) => x.toFixed(3)).join(", ")})`);
}
