#pragma once

// The layers and objects of a Tiled map, whichever way it is spelled.
#include "core/formats/common/xml.h"
#include "core/formats/levels/tiled/tiled_properties.h"

#include "core/scene/nodes/node.h"

namespace camber {

enum class TiledShape { Rectangle, Ellipse, Point, Text, Polyline, Polygon };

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
    int id = 0;
    std::optional<Vec2> size;
    std::uint32_t gid = 0; ///< Of its tile, with the flags for flipping.
    const XmlElement* element = nullptr;

    // Set by TiledFile.
    const TiledObject* base = nullptr; ///< Its template's.
    std::string tileSetFile;           ///< Of a template, whose `gid` counts from 1 in that file.
    std::string key;                   ///< Names a path for good. See PlainLevel.
    std::uint32_t part = 0;

    [[nodiscard]] const TiledObject& form() const { return shape || !base ? *this : *base; }
    [[nodiscard]] bool hasTile() const { return gid != 0 || (base && base->gid != 0); }
    [[nodiscard]] bool isShown() const { return visible.value_or(!base || base->isShown()); }
    /// Tiled takes an empty name or class as one that is not given.
    [[nodiscard]] std::string text(std::optional<std::string> TiledObject::* field) const
    {
        return (this->*field).value_or("").empty() && base ? base->text(field)
                                                           : (this->*field).value_or("");
    }
};

struct TiledLayer {
    std::string name;
    Vec2 offset = Vec2::Zero();
    bool visible = true;
    std::vector<TiledObject> objects;
    std::vector<TiledLayer> layers; ///< Of a group.
    const XmlElement* element = nullptr;
    std::uint32_t part =
        0; ///< Set by TiledFile, which also adds the offsets of its groups to `offset`.
};

struct TiledMap {
    std::string orientation = "orthogonal";
    Vec2 size = Vec2::Zero(); ///< In tiles.
    Vec2 tileSize = Vec2::Zero();
    std::vector<TiledLayer> layers;
    /// Of an oblique map: how far each row is shifted across, and each column down.
    Vec2 skew = Vec2::Zero();
    int nextObjectId = 1;
};

/// The layer for paths that are in no group, which makes no group when it is read.
inline constexpr std::string_view tiledTopLayer = "Paths";

/// Of layers, objects and properties, all together.
inline constexpr int tiledItemLimit = 4'000'000;
[[nodiscard]] Message tooManyTiledItems();

/// A JSON map, tile set or template, as the XML that stands for it.
Result<XmlElement> tiledElementsOfJson(const std::string& bytes, bool withTiles);
Result<TiledMap> tiledMapOf(const XmlElement& root);
Result<TiledObject> tiledObjectOf(const XmlElement& element);
/// An attribute, or `otherwise` if it is absent or makes no sense.
[[nodiscard]] double tiledNumber(const XmlElement& element, std::string_view name,
                                 double otherwise = 0);

/// The object for a path whose curve is given in the world, within a tolerance; 0 is the default.
Result<TiledObject> tiledObjectOfPath(const Node& node, const Curve3D& curve, double tolerance);

// For a map as tiled_writer.cpp makes it: orthogonal, with object layers only.
[[nodiscard]] std::string tiledMapToXml(const TiledMap& map, std::vector<Message>& losses);
[[nodiscard]] std::string tiledMapToJson(const TiledMap& map);

} // namespace camber
