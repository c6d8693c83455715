#pragma once

// Short ways to write the scenes that tests need.
#include "core/ground/height_field.h"
#include "core/scene/assets.h"
#include "core/scene/text/scene_text.h"

#include <QtGlobal>

namespace camber::test {

/// A scene file around the JSON of its top-level nodes.
inline std::string sceneText(const std::string& nodes)
{
    return R"({"format": "camber", "version": 1, "nodes": [)" + nodes + "]}";
}

inline Scene sceneOf(const std::string& nodes)
{
    Result<LoadedScene> loaded = sceneFromText(sceneText(nodes));
    if (!loaded)
        qFatal("The test's scene is wrong: %s", loaded.error().message.english().c_str());
    return std::move(loaded->scene);
}

inline NodeId idOf(const Scene& scene, std::string_view path)
{
    return scene.find(path).value();
}

/// What stands in for a Terrain3D with no file: `height(x, z)` in metres, over x and z from -50
/// to 50. Use it with terrainNode.
template <class Height>
Assets groundOf(const Height& height)
{
    std::vector<float> samples;
    for (int row = 0; row <= 100; ++row) {
        for (int column = 0; column <= 100; ++column)
            samples.push_back(static_cast<float>(height(column - 50.0, row - 50.0)));
    }
    return {
        {AssetKey{.seed = Terrain{}.seed},
         {.heights = std::make_shared<HeightField>(101, 101, std::span<const float>(samples))}}};
}

inline const std::string terrainNode =
    R"({"type": "Terrain3D", "name": "Ground", "properties": {"size": [100, 100], "heightScale": 1}})";

} // namespace camber::test
