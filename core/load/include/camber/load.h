#pragma once

// Everything in Camber::load: the paths of a scene file, as a game needs them.
#include <camber/curve.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace camber {

using Transform3D = Eigen::Transform<double, 3, Eigen::AffineCompact, Eigen::DontAlign>;
using Transform2D = Eigen::Transform<double, 2, Eigen::AffineCompact, Eigen::DontAlign>;

template <class Settings>
struct LoadedFollower {
    std::string node; ///< Its names from the top of the scene, such as "Rail/Cart".
    Settings settings;
    TravelSettings travel;
    FollowerState start;
    bool fixedStep = false; ///< Meant to advance in each physics step, rather than each frame.
    /// The node that it faces, or empty: from the top of the scene, or from the follower if it
    /// starts with "./" or "../". See followerPoseFacing().
    std::string lookAt;
};

template <class Curve, class Transform, class Settings>
struct LoadedPath {
    std::string node; ///< Its names from the top of the scene, such as "Mine/Rail".
    std::string type; ///< "Path3D", "River3D", "WaypointPath3D" or "Path2D".
    /// From the curve's space. A follower among the path's ancestors counts as at its start.
    Transform toWorld = Transform::Identity();
    Curve curve; ///< With its markers and channels.
    std::vector<LoadedFollower<Settings>> followers;
};

using LoadedFollower3D = LoadedFollower<FollowerSettings3D>;
using LoadedFollower2D = LoadedFollower<FollowerSettings2D>;
using LoadedPath3D = LoadedPath<Curve3D, Transform3D, FollowerSettings3D>;
using LoadedPath2D = LoadedPath<Curve2D, Transform2D, FollowerSettings2D>;

/// All text is UTF-8.
struct LoadError {
    std::string file;
    int line = 0;      ///< From 1, or 0 if the cause has no place in the file.
    int column = 0;    ///< From 1, in characters.
    std::string cause; ///< An English sentence.

    /// "file:line:column: cause", less whatever is not known.
    [[nodiscard]] std::string text() const;
};

/// The paths in tree order, or none and an error.
struct LoadedPaths {
    std::vector<LoadedPath3D> paths3D;
    std::vector<LoadedPath2D> paths2D;
    std::optional<LoadError> error;

    explicit operator bool() const { return !error; }

    /// The path with this `node`, or null.
    [[nodiscard]] const LoadedPath3D* find3D(std::string_view node) const;
    [[nodiscard]] const LoadedPath2D* find2D(std::string_view node) const;
};

/// Reads a `.camber.json` file. Bad input gives an error, never an exception. Unknown keys and node
/// types are passed over, and no script is run and no other file read.
[[nodiscard]] LoadedPaths loadPaths(const std::filesystem::path& file);
/// The same from memory. `fileName` only labels an error.
[[nodiscard]] LoadedPaths loadPathsFromText(std::string_view text, std::string_view fileName = {});

} // namespace camber
