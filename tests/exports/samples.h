#pragma once

#include <QByteArray>

namespace camber::test {

/// A level that Camber did not write: a path 50 long, and a node that is no path.
inline const QByteArray foreignLevel = R"([gd_scene load_steps=2 format=3]

[sub_resource type="Curve2D" id="Curve2D_a"]
_data = {
"points": PackedVector2Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 30, 40)
}
point_count = 2

[node name="Level" type="Node2D"]

[node name="Music" type="AudioStreamPlayer" parent="."]

[node name="Walk" type="Path2D" parent="."]
curve = SubResource("Curve2D_a")
)";

/// A scene with the path "Rail", 10 long, and the JSON of some export targets.
inline QByteArray railWithTargets(const QByteArray& targets)
{
    return R"({"format": "camber", "version": 1, "exports": [)" + targets + R"(], "nodes": [
        {"type": "Path3D", "name": "Rail", "points": [{"position": [1, 2, 3]}, {"position": [1, 2, 13]}],
         "children": [{"type": "PathFollow3D", "name": "Cart", "properties": {"speed": 2.5}}]}]})";
}

} // namespace camber::test
