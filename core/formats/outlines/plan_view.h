#pragma once

#include "core/formats/common/exchange.h"

namespace camber {

/// A path as a flat format sees it.
struct PlanPath {
    const Node* node = nullptr;
    /// In world space, with z = 0. A 3D path's X and Z have become X and Y.
    Curve3D curve;
    bool visible = true;
    std::vector<const Node*> groups; ///< The plain nodes above it, outermost first.
};

struct PlanView {
    std::vector<PlanPath> paths;
    std::vector<Message> losses;
};

/// What a format holds besides the shapes and names of paths.
struct PlanAbilities {
    bool followers = false;
    bool visibility = false;
    bool singlePoints = false; ///< Paths of fewer than two points.
    /// Whether it holds all of a node's metadata, given as JSON. Null if it holds none.
    bool (*metadata)(const std::string& json) = nullptr;
};

/// The paths to export, and everything else as losses.
[[nodiscard]] PlanView planViewOf(const ExportSource& source, const PlanAbilities& abilities);

/// A node's "metadata" as JSON, or empty.
[[nodiscard]] std::string metadataOf(const Node& node);

/// The box around a curve's points and handles.
[[nodiscard]] Box controlBounds(const Curve3D& curve);

} // namespace camber
