// Checks the calls that are particular to JavaScript, and prints what compare.py reads.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { loadScene } from "camber-runtime";

await assert.rejects(loadScene('{"format": "camber",\n"nodes": 7}'), /^SyntaxError: 2:10: .*nodes/);
await assert.rejects(loadScene("[".repeat(100000)), SyntaxError);
const line = await loadScene(JSON.stringify({ format: "camber", nodes: [{
  type: "Path3D", name: "Höhe", metadata: { hp: 3 }, markers: [{ name: "gate", at: 0.5, data: [1] }],
  points: [{ channels: { heat: 8 } }, { position: [10, 0, 0] }] }] }));
const path = line.find("Höhe");
// Enough of them that the memory grows.
const crowd = Array.from({ length: 40000 }, () => line.spawn(path));
assert(line.set(crowd[0], "speed", 2) && line.setPosition(path, 0, 5) && line.remove(crowd[1]));
line.advance(3);
assert.deepEqual([line.events[0].data, line.metadata(path), line.name(path)], [[1], { hp: 3 }, "Höhe"]);
assert.deepEqual([line.channel(crowd[0], "heat"), line.get(crowd[1], "speed"), line.fieldOfView(path)], [8, undefined, undefined]);
assert.deepEqual([...line.transforms(crowd).subarray(9, 12)].map(Math.round), [6, 5, 0]);
assert.deepEqual(Object.values(line.closest(path, 7, 0)).map(Math.round), [7, 5, 0, 7]);
const route = line.route([9, 5], [2, 5]);
assert.deepEqual([route.length, ...Object.values(route.legs[0])].map(Math.round), [7, path, 9, 2]);

const scene = await loadScene(await readFile(process.argv[2], "utf8"));
const types = ["finished", "looped", "turned", "marker"];
for (let frame = 0; frame < 2400; ++frame) {
  scene.advance(1 / 60);
  for (const { time, type, node, copy, name } of scene.events) console.log(`event ${time} ${types.indexOf(type)} ${node} ${copy} ${name}`);
}
for (let node = 1; node <= scene.nodeCount; ++node) {
  console.log("node", scene.transforms([node]).join(" "));
  for (const copy of scene.copies(node)) console.log("copy", node, Number(scene.visible(copy)), scene.transforms([copy]).subarray(9).join(" "));
}
