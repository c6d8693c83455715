// A layer over camber.h, compiled to WebAssembly. Each scene has an instance to itself, so the
// garbage collector frees it.

/**
 * @typedef {object} SceneEvent
 * @property {"finished" | "looped" | "turned" | "marker"} type
 * @property {number} node The follower.
 * @property {number} copy Which of a wave.
 * @property {number} time The scene's time, which may be within the step.
 * @property {string} name Of a marker.
 * @property {unknown} data A marker's data, or undefined.
 */

/** @type {SceneEvent["type"][]} */
const eventTypes = ["finished", "looped", "turned", "marker"];

/** @param {string} json */
const parsed = (json) => (json ? JSON.parse(json) : undefined);

/** A scene that is playing. A node is an id from `find`; with any other number, a call does nothing. */
export class CamberScene {
  #c;
  #memory;
  #scene;
  /** Room for any one call's answer. */
  #out;
  #buffer = { address: 0, size: 0 };
  #doubles = new Float64Array();

  /**
   * Use `loadScene`, unless you compile `camber.wasm` yourself.
   * @param {WebAssembly.Module} module
   * @param {string} text
   */
  static async fromModule(module, text) {
    // The module reads no file and prints nothing, so what it asks of its host can do nothing.
    const host = new Proxy({}, { get: () => () => 0 });
    return new CamberScene(await WebAssembly.instantiate(module, { env: host, wasi_snapshot_preview1: host }), text);
  }

  /**
   * @private
   * @param {WebAssembly.Instance} instance
   * @param {string} text
   */
  constructor(instance, text) {
    this.#c = /** @type {Record<string, (...values: number[]) => number>} */ (instance.exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    this.#c._initialize();
    this.#out = this.#c.malloc(264);
    const [address, size] = this.#putText(text);
    this.#scene = this.#c.camber_scene_load(address, size, this.#out);
    if (!this.#scene) {
      const [line, column] = new Int32Array(this.#memory.buffer, this.#out, 2);
      throw new SyntaxError((line ? `${line}:${column}: ` : "") + this.#textAt(this.#out + 8));
    }
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.#c.camber_scene_advance(this.#scene, seconds);
  }

  /**
   * Plays from the start up to `time`, with no events. What the game has set, moved or spawned counts
   * as having been so from the start.
   * @param {number} time
   */
  seek(time) {
    this.#c.camber_scene_seek(this.#scene, time);
  }

  get time() {
    return this.#c.camber_scene_time(this.#scene);
  }

  /**
   * What happened in the last `advance`, in order of time.
   * @returns {SceneEvent[]}
   */
  get events() {
    const events = [];
    while (this.#c.camber_scene_event(this.#scene, events.length, this.#out)) {
      const [type, node, name, data, copy] = new Uint32Array(this.#memory.buffer, this.#out + 8, 5);
      const time = this.#numbers()[this.#out / 8];
      events.push({ type: eventTypes[type], node, copy, time, name: this.#textAt(name), data: parsed(this.#textAt(data)) });
    }
    return events;
  }

  /**
   * By its names from the top of the scene, such as "Rail/Cart". -1 if there is none.
   * @param {string} path
   */
  find(path) {
    return this.#c.camber_scene_find(this.#scene, this.#putText(path)[0]);
  }

  /** The ids of the file's nodes run from 1 to this, parents first. */
  get nodeCount() {
    return this.#c.camber_scene_node_count(this.#scene);
  }

  /** @param {number} node */
  name(node) {
    return this.#textAt(this.#c.camber_scene_name(this.#scene, node));
  }

  /** @param {number} node */
  parent(node) {
    return this.#c.camber_scene_parent(this.#scene, node);
  }

  /**
   * @param {number} node
   * @returns {unknown}
   */
  metadata(node) {
    return parsed(this.#textAt(this.#c.camber_scene_metadata(this.#scene, node)));
  }

  /**
   * Of a wave's follower, or of a node that it carries: its own id, and then those of its copies.
   * @param {number} node
   */
  copies(node) {
    const length = this.#c.camber_scene_copy_count(this.#scene, node);
    return Int32Array.from({ length }, (_, index) => this.#c.camber_scene_copy(this.#scene, node, index));
  }

  /**
   * Whether the game should show it. A follower is hidden until it sets off.
   * @param {number} node
   */
  visible(node) {
    return this.#c.camber_scene_visible(this.#scene, node) !== 0;
  }

  /**
   * The world transform as 16 numbers, column by column, as three.js's `Matrix4.elements` has them.
   * @template {{[index: number]: number}} Matrix
   * @param {number} node
   * @param {Matrix} out
   */
  matrix(node, out) {
    this.#c.camber_scene_transform(this.#scene, node, this.#out);
    const numbers = this.#numbers();
    for (let i = 0; i < 16; ++i) out[i] = i % 4 < 3 ? numbers[this.#out / 8 + i - (i >> 2)] : Number(i === 15);
    return out;
  }

  /**
   * Twelve numbers for each node: the columns X, Y and Z, then the origin. They are a view of the
   * scene's own memory, and last until its next call.
   * @param {ArrayLike<number>} nodes
   */
  transforms(nodes) {
    const address = this.#reserve(100 * nodes.length);
    const ids = address + 96 * nodes.length;
    new Int32Array(this.#memory.buffer, ids, nodes.length).set(nodes);
    this.#c.camber_scene_transforms(this.#scene, ids, nodes.length, address);
    return new Float64Array(this.#memory.buffer, address, 12 * nodes.length);
  }

  /**
   * A channel's value where a follower is. `node` may also be something that it carries.
   * @param {number} node
   * @param {string} name
   */
  channel(node, name) {
    return this.#answer(this.#c.camber_scene_channel(this.#scene, node, this.#putText(name)[0], this.#out));
  }

  /**
   * Of a 3D camera, from top to bottom, in radians.
   * @param {number} camera
   */
  fieldOfView(camera) {
    return this.#answer(this.#c.camber_scene_field_of_view(this.#scene, camera, this.#out));
  }

  /**
   * The nearest place on a path.
   * @param {number} path
   * @param {number} x
   * @param {number} y
   */
  closest(path, x, y, z = 0) {
    const at = this.#out / 8;
    this.#numbers().set([x, y, z], at);
    if (!this.#c.camber_scene_closest(this.#scene, path, this.#out, this.#out + 24)) return undefined;
    const numbers = this.#numbers();
    return { x: numbers[at + 3], y: numbers[at + 4], z: numbers[at + 5], offset: numbers[at + 6] };
  }

  /**
   * The shortest way along linked paths, between the places on them that are nearest to two in the
   * world. A leg's `to` is the lower offset against its path's direction.
   * @param {ArrayLike<number>} from X, Y and, in 3D, Z.
   * @param {ArrayLike<number>} to
   * @returns {{length: number, legs: {node: number, from: number, to: number}[]} | undefined}
   */
  route(from, to) {
    this.#numbers().set([from[0], from[1], from[2] ?? 0, to[0], to[1], to[2] ?? 0], this.#out / 8);
    for (let room = 256; ; room *= 16) {
      const address = this.#c.malloc(24 * room);
      const count = this.#c.camber_scene_route(this.#scene, this.#out, this.#out + 24, this.#out + 48, address, room);
      const numbers = this.#numbers();
      const nodes = new Int32Array(this.#memory.buffer, address, 6 * room);
      const legs = Array.from({ length: Math.min(count, room) }, (_, i) => (
        { node: nodes[6 * i + 4], from: numbers[address / 8 + 3 * i], to: numbers[address / 8 + 3 * i + 1] }));
      this.#c.free(address);
      if (count <= room) return count < 0 ? undefined : { length: numbers[this.#out / 8 + 6], legs };
    }
  }

  /**
   * A property that is a number, such as "speed". A switch is 0 or 1, and a choice its index.
   * @param {number} node
   * @param {string} property
   */
  get(node, property) {
    return this.#answer(this.#c.camber_scene_get(this.#scene, node, this.#putText(property)[0], this.#out));
  }

  /**
   * @param {number} node
   * @param {string} property
   * @param {number} value
   */
  set(node, property, value) {
    return this.#c.camber_scene_set(this.#scene, node, this.#putText(property)[0], value) !== 0;
  }

  /**
   * Puts a node, such as a look target, somewhere in the world. A follower stays on its path.
   * @param {number} node
   * @param {number} x
   * @param {number} y
   */
  setPosition(node, x, y, z = 0) {
    this.#numbers().set([x, y, z], this.#out / 8);
    return this.#c.camber_scene_set_position(this.#scene, node, this.#out) !== 0;
  }

  /**
   * Adds a follower, and returns its id. Given a follower, it is one like that at its start, without
   * its children. Given a path, it stands at the start of that, with a speed of 0.
   * @param {number} node
   */
  spawn(node) {
    return this.#c.camber_scene_spawn(this.#scene, node);
  }

  /**
   * Only a follower that was spawned.
   * @param {number} follower
   */
  remove(follower) {
    return this.#c.camber_scene_remove(this.#scene, follower) !== 0;
  }

  /** All of the memory. A view of it is emptied whenever it grows. */
  #numbers() {
    if (this.#doubles.length === 0) this.#doubles = new Float64Array(this.#memory.buffer);
    return this.#doubles;
  }

  /** @param {number} given */
  #answer(given) {
    return given ? this.#numbers()[this.#out / 8] : undefined;
  }

  /** @param {number} size */
  #reserve(size) {
    if (size > this.#buffer.size) {
      this.#c.free(this.#buffer.address);
      const address = this.#c.malloc(size);
      this.#buffer = { address, size: address ? size : 0 };
      if (!address) throw new RangeError("There is not enough memory.");
    }
    return this.#buffer.address;
  }

  /** @param {string} text */
  #putText(text) {
    const bytes = new TextEncoder().encode(text + "\0");
    const address = this.#reserve(bytes.length);
    new Uint8Array(this.#memory.buffer).set(bytes, address);
    return [address, bytes.length - 1];
  }

  /** @param {number} address */
  #textAt(address) {
    const bytes = new Uint8Array(this.#memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}
