#pragma once

// The scene that Godot's importer makes of a model. A level names its nodes as parents, and
// overrides their properties.
#include "core/base/space.h"

#include <map>
#include <string>
#include <vector>

namespace camber::godot {

struct ModelNode {
    Transform local = Transform::Identity();
    int source = -1;                    ///< The glTF node that it is made from, if that has a mesh.
    std::vector<std::string> materials; ///< Their names, for each primitive of that mesh.
    bool unseen = false;  ///< A hint in its name says that the mesh is not for drawing.
    bool dropped = false; ///< Or that it is not imported, nor what is below it.
    bool onBone = false;  ///< A bone attachment.
    std::map<std::string, int> children; ///< By the names that Godot gives them.
};

/// The root is first. It is alone unless the model is a glTF file that can be read.
[[nodiscard]] std::vector<ModelNode> readModelNodes(const std::string& file);

/// How a model's import settings size it.
struct ImportScale {
    Transform content = Transform::Identity(); ///< From the file's space to that of the root.
    double root = 1;                           ///< The root's own scale, unless it is overridden.
};
[[nodiscard]] ImportScale importScaleOf(const std::string& file);

} // namespace camber::godot
