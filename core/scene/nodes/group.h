#pragma once

#include "core/scene/values/value.h"

#include <map>

namespace camber {

// The nodes that only hold others.

struct Group {
    bool operator==(const Group&) const = default;
};

/// A file that is written whenever the scene is saved.
struct ExportTarget {
    std::string file;
    std::string format;
    /// By the names of `camber convert`'s options, with values as they are typed there.
    std::map<std::string, std::string> options;
    OtherKeys otherKeys;

    bool operator==(const ExportTarget&) const = default;
};

/// What the root node holds, so that changing it is an Edit like any other.
struct SceneSettings {
    std::vector<ExportTarget> exports;
    /// The longitude and latitude, in degrees, that imported maps have at the origin.
    std::optional<Vec2> mapOrigin;

    bool operator==(const SceneSettings&) const = default;
};

/// A type from a game or a later Camber.
struct Foreign {
    std::string type;
    int dimension = 3;

    bool operator==(const Foreign&) const = default;
};

} // namespace camber
