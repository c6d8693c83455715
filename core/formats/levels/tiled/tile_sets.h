#pragma once

#include "core/formats/levels/tiled/tiled_file.h"
#include <deque>

namespace camber {

/// One tile, flipped and turned as a cell or an object asks.
struct TiledTile {
    Cutting cutting;
    Vec2 size = Vec2::Zero(); ///< As a layer draws it.
    Vec2 offset = Vec2::Zero();
    std::optional<Vec2> anchor; ///< Of an object, from (0, 0) at its top left to (1, 1).
    bool keepsShape = false;    ///< It is never stretched.
    std::uint32_t flags = 0;
    std::vector<std::vector<Vec2>> walls; ///< In the unit square.

    /// From the unit square to a box of some size whose top left is the origin.
    [[nodiscard]] Eigen::Affine2d placement(const Vec2& box, bool hexagonal) const;
};

/// A map's tile sets, and those of its templates.
class TiledTileSets {
public:
    TiledTileSets(const TiledFile& file, SceneryBuilder& builder);

    /// `setFile` is that of a template. A tile that cannot be found is a placeholder.
    [[nodiscard]] TiledTile tile(std::uint32_t gid, const std::string& setFile = {});
    /// Of an image layer, a tile set or a tile, with its transparent colour taken out; or null.
    std::shared_ptr<const Picture> pictureOf(const XmlElement& owner, const std::string& folder);

private:
    struct Set {
        const XmlElement* element = nullptr; ///< Null if it cannot be read.
        std::string folder;
        std::unordered_map<std::uint32_t, const XmlElement*> tiles;
    };

    const Set& setIn(const std::string& file);
    static Set setOf(const XmlElement& element, const std::string& folder);
    Cutting cuttingOf(const Set& set, std::uint32_t id);

    const TiledFile& m_file;
    SceneryBuilder& m_builder;
    std::deque<XmlElement> m_elements;
    std::map<std::string, Set> m_files;
    std::deque<Set> m_embedded;
    std::map<std::uint32_t, const Set*, std::greater<>> m_byFirstGid;
    std::map<const XmlElement*, std::shared_ptr<const Picture>> m_pictures;
};

/// What an object covers, in its own space. Empty for a point, a line or text.
[[nodiscard]] std::vector<Vec2> outlineOf(const TiledObject& object);

} // namespace camber
