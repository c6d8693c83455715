#pragma once

#include "core/scene/scene.h"

namespace camber {

/// What a level had for one of its paths, when the side file was written. See path_objects.h.
struct ObjectRecord {
    std::string key;
    std::string parent; ///< Its path in the scene.
    std::string name;
    bool visible = true;
    bool closed = false;
    std::string metadata;
    std::vector<Vec2> points;

    /// `node` is in `plain`.
    static ObjectRecord of(const std::string& key, const Scene& plain, const Node& node);
    /// The one that a node from a side file carries.
    static std::optional<ObjectRecord> carriedBy(const Node& node);
    void attachTo(Node& node) const;
    static void detachFrom(Node& node);

    /// Whether the points differ by no more than Tiled's rounding, to six digits.
    [[nodiscard]] bool hasPoints(const std::vector<Vec2>& others) const;
    /// Gives `node` whatever has changed from this record to `plain`, the level's path now.
    void adoptChanges(Node& node, const Transform& parentToWorld, const Node& plain) const;
};

} // namespace camber
