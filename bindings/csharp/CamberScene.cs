using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Camber
{
    /// <summary>
    /// A scene that is playing. A node is an id from Find; with any other number, a call does nothing.
    /// Once each name has been used, a frame makes no garbage. Use a scene on one thread at a time.
    /// </summary>
    public sealed class CamberScene : IDisposable
    {
        private readonly Native.Handle scene;
        private readonly double signOfX;
        private readonly double[] numbers = new double[12];
        private readonly Dictionary<string, byte[]> encoded = new Dictionary<string, byte[]>();
        private readonly Dictionary<long, string> decoded = new Dictionary<long, string>();

        /// <summary>Reads the text of a .camber.json file.</summary>
        /// <exception cref="FormatException">It is damaged. The message gives the line.</exception>
        public CamberScene(string json, Axes axes = Axes.Camber)
        {
            signOfX = axes == Axes.Unity ? -1 : 1;
            byte[] text = Encoding.UTF8.GetBytes(json);
            var error = new byte[264];
            scene = Native.camber_scene_load(text, (UIntPtr)text.Length, error);
            if (!scene.IsInvalid)
                return;
            int line = BitConverter.ToInt32(error, 0);
            string cause = Encoding.UTF8.GetString(error, 8, Array.IndexOf(error, (byte)0, 8) - 8);
            throw new FormatException(line > 0 ? $"{line}:{BitConverter.ToInt32(error, 4)}: {cause}" : cause);
        }

        public void Dispose() => scene.Dispose();

        public void Advance(double seconds) => Native.camber_scene_advance(scene, seconds);

        /// <summary>
        /// Plays from the start up to a time, with no events. What the game has set, moved or spawned
        /// counts as having been so from the start.
        /// </summary>
        public void Seek(double time) => Native.camber_scene_seek(scene, time);

        public double Time => Native.camber_scene_time(scene);

        /// <summary>One event of the last Advance, from 0 and in order of time. False past the last.</summary>
        public bool TryGetEvent(int index, out SceneEvent found)
        {
            bool exists = Native.camber_scene_event(scene, index, out Native.Event raw) != 0;
            found = exists ? new SceneEvent((SceneEventType)raw.Type, raw.Node, raw.Time, Decode(raw.Name), Decode(raw.Data), raw.Copy) : default;
            return exists;
        }

        /// <summary>By its names from the top of the scene, such as "Rail/Cart". -1 if there is none.</summary>
        public int Find(string path) => Native.camber_scene_find(scene, Encode(path));

        /// <summary>The ids of the file's nodes run from 1 to this, parents first.</summary>
        public int NodeCount => Native.camber_scene_node_count(scene);

        public string Name(int node) => Decode(Native.camber_scene_name(scene, node));

        public int Parent(int node) => Native.camber_scene_parent(scene, node);

        /// <summary>The JSON under the node's "metadata" key.</summary>
        public string Metadata(int node) => Decode(Native.camber_scene_metadata(scene, node));

        /// <summary>Of a wave's follower, or of a node that it carries: how many there are. Otherwise 1.</summary>
        public int CopyCount(int node) => Native.camber_scene_copy_count(scene, node);

        /// <summary>The id of one of those. Number 0 is the node itself.</summary>
        public int Copy(int node, int index) => Native.camber_scene_copy(scene, node, index);

        /// <summary>Whether the game should show it. A follower is hidden until it sets off.</summary>
        public bool Visible(int node) => Native.camber_scene_visible(scene, node) != 0;

        public Pose PoseOf(int node)
        {
            Native.camber_scene_transform(scene, node, numbers);
            return new Pose(Column(3, 1), Column(0, 1), Column(1, 1), Column(2, -1));
        }

        /// <summary>A channel's value where a follower is. The node may also be something that it carries.</summary>
        public double? Channel(int node, string name) =>
            Native.camber_scene_channel(scene, node, Encode(name), out double value) != 0 ? value : (double?)null;

        /// <summary>Of a 3D camera, from top to bottom, in radians.</summary>
        public double? FieldOfView(int camera) =>
            Native.camber_scene_field_of_view(scene, camera, out double value) != 0 ? value : (double?)null;

        /// <summary>The nearest place on a path, and its offset along that path.</summary>
        public bool TryGetClosest(int path, Vector world, out Vector position, out double offset)
        {
            world = Mirrored(world);
            bool exists = Native.camber_scene_closest(scene, path, ref world, numbers) != 0;
            position = exists ? Column(0, 1) : default;
            offset = exists ? numbers[3] : 0;
            return exists;
        }

        /// <summary>
        /// The shortest way along linked paths, between the places on them that are nearest to two in the
        /// world. Returns how many legs it has, or -1 if there is none, and fills in as many as fit.
        /// </summary>
        public int Route(Vector from, Vector to, Leg[] legs, out double length)
        {
            from = Mirrored(from);
            to = Mirrored(to);
            return Native.camber_scene_route(scene, ref from, ref to, out length, legs, legs.Length);
        }

        /// <summary>A property that is a number, such as "speed". A switch is 0 or 1, and a choice its index.</summary>
        public double? Get(int node, string property) =>
            Native.camber_scene_get(scene, node, Encode(property), out double value) != 0 ? value : (double?)null;

        public bool Set(int node, string property, double value) =>
            Native.camber_scene_set(scene, node, Encode(property), value) != 0;

        /// <summary>Puts a node, such as a look target, somewhere in the world. A follower stays on its path.</summary>
        public bool SetPosition(int node, Vector world)
        {
            world = Mirrored(world);
            return Native.camber_scene_set_position(scene, node, ref world) != 0;
        }

        /// <summary>
        /// Adds a follower, and returns its id. Given a follower, it is one like that at its start, without
        /// its children. Given a path, it stands at the start of that, with a speed of 0.
        /// </summary>
        public int Spawn(int node) => Native.camber_scene_spawn(scene, node);

        /// <summary>Only a follower that was spawned.</summary>
        public bool Remove(int follower) => Native.camber_scene_remove(scene, follower) != 0;

        private Vector Mirrored(Vector place) => new Vector(signOfX * place.X, place.Y, place.Z);

        private Vector Column(int index, double sign) =>
            Mirrored(new Vector(sign * numbers[3 * index], sign * numbers[3 * index + 1], sign * numbers[3 * index + 2]));

        private byte[] Encode(string text)
        {
            if (!encoded.TryGetValue(text, out byte[] bytes))
                encoded[text] = bytes = Encoding.UTF8.GetBytes(text + "\0");
            return bytes;
        }

        // The library's text never moves or changes, so its address stands for it.
        private string Decode(IntPtr address)
        {
            if (decoded.TryGetValue(address.ToInt64(), out string text))
                return text;
            var bytes = new List<byte>();
            while (Marshal.ReadByte(address, bytes.Count) != 0)
                bytes.Add(Marshal.ReadByte(address, bytes.Count));
            return decoded[address.ToInt64()] = Encoding.UTF8.GetString(bytes.ToArray());
        }
    }
}
