#pragma once

// The structure of a scene file. What a node's properties mean is left to the property tables.
#include "core/base/json_fields.h"

#include <camber/bezier_curve.h>

#include <functional>
#include <vector>

namespace camber {

struct FileNode {
    std::string type;
    std::string name; ///< Legal, and unique among its siblings.
    int dimension = 3;
    JsonValue source;                    ///< The node's whole object.
    std::optional<JsonValue> properties; ///< An object with no key twice.
    std::vector<FileNode> children;
};

struct SceneFile {
    std::unique_ptr<const JsonDocument> document;
    std::vector<FileNode> nodes;
    std::vector<Error> warnings; ///< Nodes that had to be renamed.
};

/// Checks the format, the version, the tree, and the limits on nodes and points.
Result<SceneFile> parseSceneFile(std::string bytes);

/// Calls `otherKey` with the point's index for each key that is not part of a CurvePoint3D.
using OtherKeyHandler = std::function<void(int index, JsonValue key)>;

/// Appends a path node's "points" to `curve`. In 2D, every z is 0.
Result<> readPoints(const FileNode& node, Curve3D& curve, const OtherKeyHandler& otherKey = {});

} // namespace camber
