// Plays a scene for ten seconds, and follows its cart: dotnet run ride.camber.json
using System;
using System.IO;
using Camber;

using var scene = new CamberScene(File.ReadAllText(args[0]));
int cart = scene.Find("Rail/Cart");
for (int frame = 1; frame <= 600; ++frame)
{
    scene.Advance(1.0 / 60);
    for (int i = 0; scene.TryGetEvent(i, out SceneEvent passed); ++i)
        Console.WriteLine($"{passed.Time,5:F2} s  reached {(passed.Name == "" ? "the end" : passed.Name)}");
    Vector at = scene.PoseOf(cart).Position;
    if (frame % 120 == 0)
        Console.WriteLine($"{scene.Time,5:F2} s  is at ({at.X:F3}, {at.Y:F3}, {at.Z:F3})");
}
