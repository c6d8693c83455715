// Checks the calls that are particular to C#, and prints what compare.py reads.
using System;
using System.IO;
using Camber;

static void Require(bool holds, string what)
{
    if (!holds)
        throw new InvalidOperationException(what);
}

try
{
    new CamberScene("{\"format\": \"camber\",\n\"nodes\": 7}").Dispose();
    Require(false, "A damaged scene is refused.");
}
catch (FormatException error)
{
    Require(error.Message.StartsWith("2:10: ", StringComparison.Ordinal), error.Message);
}

using (var line = new CamberScene("""
    {"format": "camber", "nodes": [{"type": "Path3D", "name": "Höhe", "metadata": 3, "markers": [{"name": "gate", "at": 0.5}],
     "points": [{"channels": {"heat": 8}}, {"position": [10, 0, 0]}]}]}
    """, Axes.Unity))
{
    int path = line.Find("Höhe");
    int cart = line.Spawn(path);
    Require(line.Name(path) == "Höhe" && line.Metadata(path) == "3" && line.Parent(cart) == path, "Text is UTF-8.");
    Require(line.Set(cart, "speed", 2) && line.SetPosition(path, new Vector(-1, 5, 0)), "Changes are taken.");
    line.Seek(3);
    Pose pose = line.PoseOf(cart);
    Require(Math.Abs(pose.Position.X + 7) < 1e-6 && pose.Forward.X == -1 && pose.Right.Z == 1, "Unity's X is negated.");
    Require(line.TryGetClosest(path, new Vector(-4, 0, 0), out Vector near, out double offset)
            && Math.Abs(near.X + 4) + Math.Abs(offset - 3) < 1e-6, "Also in the closest place.");
    var legs = new Leg[2];
    Require(line.Route(new Vector(-9, 5, 0), new Vector(-3, 5, 0), legs, out double length) == 1 && legs[0].Node == path
            && Math.Abs(length - 6) + Math.Abs(legs[0].From - 8) + Math.Abs(legs[0].To - 2) < 1e-4, "And in a route.");
    long before = 0;
    for (int frame = 0; frame < 2000; ++frame)
    {
        before = frame == 1000 ? GC.GetAllocatedBytesForCurrentThread() : before;
        line.Advance(0.02);
        line.TryGetEvent(0, out _);
        Require(line.PoseOf(cart).Up.Y == 1 && line.Channel(cart, "heat") == 8 && line.Get(cart, "speed") == 2, "Values are read.");
    }
    Require(GC.GetAllocatedBytesForCurrentThread() == before, "A frame makes no garbage.");
    Require(line.Remove(cart) && line.Get(cart, "speed") == null && line.FieldOfView(cart) == null, "A bad id gives null.");
}

using var scene = new CamberScene(File.ReadAllText(args[0]));
for (int frame = 0; frame < 2400; ++frame)
{
    scene.Advance(1.0 / 60);
    for (int i = 0; scene.TryGetEvent(i, out SceneEvent each); ++i)
        Console.WriteLine($"event {each.Time} {(int)each.Type} {each.Node} {each.Copy} {each.Name}");
}
for (int node = 1; node <= scene.NodeCount; ++node)
{
    Pose pose = scene.PoseOf(node);
    static string Words(Vector v, int sign = 1) => $"{sign * v.X} {sign * v.Y} {sign * v.Z}";
    Console.WriteLine($"node {Words(pose.Right)} {Words(pose.Up)} {Words(pose.Forward, -1)} {Words(pose.Position)}");
    for (int i = 0; i < scene.CopyCount(node); ++i)
        Console.WriteLine($"copy {node} {(scene.Visible(scene.Copy(node, i)) ? 1 : 0)} {Words(scene.PoseOf(scene.Copy(node, i)).Position)}");
}
