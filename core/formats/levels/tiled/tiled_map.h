#pragma once

// As much of a Tiled map as bears on paths, whichever way it is spelled.
#include "core/formats/common/xml.h"
#include "core/formats/levels/tiled/tiled_properties.h"

#include <camber/geometry.h>

namespace camber {

enum class TiledShape { Other, Polyline, Polygon };

/// What is not given comes from the object's template, if it has one.
struct TiledObject {
    std::optional<std::string> name;
    std::optional<std::string> className;
    Vec2 position = Vec2::Zero();
    std::optional<double> rotation; ///< Degrees clockwise, about `position`.
    std::optional<bool> visible;
    std::optional<TiledShape> shape;
    std::vector<Vec2> points; ///< Relative to `position`.
    TiledProperties properties;
    std::string templateFile;
};

struct TiledLayer {
    std::string name;
    Vec2 offset = Vec2::Zero();
    bool visible = true;
    std::vector<TiledObject> objects;
    std::vector<TiledLayer> layers; ///< Of a group.
    bool holdsPictures = false;     ///< A tile or image layer.
};

struct TiledMap {
    std::string orientation = "orthogonal";
    Vec2 size = Vec2::Zero(); ///< In tiles.
    Vec2 tileSize = Vec2::Zero();
    std::vector<TiledLayer> layers;
    /// Of an oblique map: how far each row is shifted across, and each column down.
    Vec2 skew = Vec2::Zero();
};

/// The layer for paths that are in no group, which makes no group when it is read.
inline constexpr std::string_view tiledTopLayer = "Paths";

/// Of layers, objects and properties, all together.
inline constexpr int tiledItemLimit = 4'000'000;
[[nodiscard]] Message tooManyTiledItems();

/// A JSON map or template, as the XML that stands for it.
Result<XmlElement> tiledElementsOfJson(const std::string& bytes);
Result<TiledMap> tiledMapOf(const XmlElement& root);
Result<TiledObject> tiledTemplateOf(const XmlElement& root);

// For a map as tiled_writer.cpp makes it: orthogonal, with object layers only.
[[nodiscard]] std::string tiledMapToXml(const TiledMap& map, std::vector<Message>& losses);
[[nodiscard]] std::string tiledMapToJson(const TiledMap& map);

} // namespace camber
