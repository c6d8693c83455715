#pragma once

// A scene to and from the text of a scene file. `folder` is the absolute folder, in UTF-8, that
// file names in the text are relative to; with none, they stay as they are.
#include "core/base/file_names.h"
#include "core/scene/scene.h"

namespace camber {

struct LoadedScene {
    Scene scene;
    std::vector<Error> warnings;
    /// The other files that its nodes were read from, or would be if they existed. Absolute.
    std::vector<std::string> sources;
    /// Of a level: the nodes that stand for its own, which Camber shows but does not write.
    std::vector<NodeId> scenery;
};

Result<LoadedScene> sceneFromText(std::string bytes, const std::string& folder = {});

/// The same scene always gives the same bytes, with one point a line.
[[nodiscard]] std::string sceneToText(const Scene& scene, const std::string& folder = {});

/// The first top-level node, as JSON on one line.
[[nodiscard]] std::string firstNodeToText(const Scene& scene, const std::string& folder = {});

// The clipboard, recovery copies and a level's metadata are scene text with a few keys added. Their
// readers take those off with these, so that a node in the editor has none.
/// The key's JSON.
std::optional<std::string> takeKey(Node& node, std::string_view key);
/// Nothing unless it is a string.
std::optional<std::string> takeStringKey(Node& node, std::string_view key);

} // namespace camber
