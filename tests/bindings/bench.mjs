// Times 10,000 followers on one curve, here and in three.js: node bench.mjs, in build/bindings/web.
import { loadScene } from "camber-runtime";
import { CubicBezierCurve3, CurvePath, Vector3 } from "three";

const count = 10000;
const at = (i) => new Vector3(10 * i, 3 * Math.sin(0.7 * i), 5 * Math.cos(i));
const handle = (i) => at(i + 1).sub(at(i - 1)).divideScalar(6);
const curve = new CurvePath();
const points = [];
for (let i = 0; i < 100; ++i) {
  points.push({ position: at(i).toArray(), in: handle(i).negate().toArray(), out: handle(i).toArray() });
  if (i > 0) curve.add(new CubicBezierCurve3(at(i - 1), at(i - 1).add(handle(i - 1)), at(i).sub(handle(i)), at(i)));
}
const scene = await loadScene(JSON.stringify({ format: "camber", nodes: [{ type: "Path3D", name: "P", points }] }));
const crowd = Int32Array.from({ length: count }, () => scene.spawn(1));
crowd.forEach((node, i) => scene.set(node, "progressRatio", i / count) && scene.set(node, "speed", 7));

function ourFrame() {
  scene.advance(1 / 60);
  scene.transforms(crowd);
}

const [position, tangent] = [new Vector3(), new Vector3()];
function theirFrame(step) {
  for (let i = 0; i < count; ++i) {
    const part = (i / count + step * 1e-4) % 1;
    curve.getPointAt(part, position);
    curve.getTangentAt(part, tangent);
  }
}

// The two take turns, so that a change in the machine's load falls on both.
const steps = 400;
const rounds = Array.from({ length: steps }, (_, step) =>
  [ourFrame, theirFrame].map((frame) => {
    const start = performance.now();
    frame(step);
    return performance.now() - start;
  }),
);
const [ours, theirs] = [0, 1].map((side) => rounds.map((round) => round[side]).sort((a, b) => a - b)[steps / 2]);
console.log(`Camber ${ours.toFixed(2)} ms, three.js ${theirs.toFixed(2)} ms: ${(theirs / ours).toFixed(1)} times as fast`);
