// Flies the Valley example's camera. The meshes come from its glTF export, and the motion from its scene file.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { loadScene } from "camber-runtime";

const motion = await loadScene(await (await fetch("valley.camber.json")).text());
const eye = motion.find("Rail/Cart/Eye");

const world = new THREE.Scene();
world.background = new THREE.Color("#9cc4e8");
world.add((await new GLTFLoader().loadAsync("valley.glb")).scene, new THREE.HemisphereLight("#dfeaff", "#404030", 1.2));
world.add(new THREE.DirectionalLight("#fff2dd", 2.5).translateX(1));
// The export has the path's own line too, and a cart that stands still.
world.getObjectByName("Rail").material.visible = false;
world.getObjectByName("Cart").visible = false;

const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector("canvas"), antialias: true });
const camera = new THREE.PerspectiveCamera();
camera.matrixAutoUpdate = false;
let before;
renderer.setAnimationLoop((now) => {
  motion.advance((now - (before ?? now)) / 1000);
  before = now;
  motion.matrix(eye, camera.matrix.elements);
  camera.fov = THREE.MathUtils.radToDeg(motion.fieldOfView(eye));
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld(true);
  renderer.setSize(innerWidth, innerHeight, false);
  renderer.render(world, camera);
});
