using System.Runtime.InteropServices;

namespace Camber
{
    /// <summary>The axes in which places are given and taken.</summary>
    public enum Axes
    {
        /// <summary>Right-handed, with Y up.</summary>
        Camber,
        /// <summary>Left-handed: X is negated, as in Camber's exports for Unity.</summary>
        Unity
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Vector
    {
        public Vector(double x, double y, double z) { X = x; Y = y; Z = z; }

        public double X { get; }
        public double Y { get; }
        public double Z { get; }
    }

    /// <summary>Where a node is in the world. The directions are as long as its scale.</summary>
    public readonly struct Pose
    {
        public Pose(Vector position, Vector right, Vector up, Vector forward)
        {
            Position = position;
            Right = right;
            Up = up;
            Forward = forward;
        }

        public Vector Position { get; }
        public Vector Right { get; }
        public Vector Up { get; }
        /// <summary>The way that a 3D follower travels, and a camera looks.</summary>
        public Vector Forward { get; }
    }

    /// <summary>A stretch of one path, between offsets along it. To is the lower against its direction.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Leg
    {
        public double From { get; }
        public double To { get; }
        public int Node { get; }
    }

    public enum SceneEventType { Finished, Looped, Turned, Marker }

    public readonly struct SceneEvent
    {
        public SceneEvent(SceneEventType type, int node, double time, string name, string data, int copy)
        {
            Type = type;
            Node = node;
            Time = time;
            Name = name;
            Data = data;
            Copy = copy;
        }

        public SceneEventType Type { get; }
        /// <summary>The follower.</summary>
        public int Node { get; }
        /// <summary>The scene's time, which may be within the step.</summary>
        public double Time { get; }
        /// <summary>Of a marker.</summary>
        public string Name { get; }
        /// <summary>A marker's JSON, or empty.</summary>
        public string Data { get; }
        /// <summary>Which of a wave.</summary>
        public int Copy { get; }
    }
}
