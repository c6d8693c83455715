#pragma once

#include "core/formats/levels/scenery_builder.h"
#include "core/scene/text/scene_text.h"

namespace camber {

/// The layers of a 2D level, and its named places, as a tree. Each part is a piece of the level's
/// Scenery and a backdrop in its scene.
class LevelParts {
public:
    using Id = SceneryBuilder::PieceId;
    static constexpr Id whole = 0;

    /// Past the limit of parts, these give `parent`.
    Id addLayer(Id parent, std::string_view name, bool visible);
    Id addPlace(Id parent, std::string_view name, bool visible, const Vec2& position);
    /// Whether neither it nor a part above it is hidden.
    [[nodiscard]] bool isShown(Id id) const { return m_parts[id].shown; }

    /// Its pieces then have the parts' ids.
    void addPiecesTo(SceneryBuilder& builder) const;
    /// `name` is that of the topmost.
    void addBackdropsTo(LoadedScene& loaded, const std::string& file, std::string_view name) const;

private:
    struct Part {
        std::string path;
        Id parent = SceneryBuilder::nothing;
        bool visible = true;
        bool shown = true;
        std::optional<Vec2> place;
    };

    std::vector<Part> m_parts{{"."}};
    /// Each path, with the lowest number that a namesake may be given.
    std::unordered_map<std::string, int> m_taken;
    int m_places = 0;
};

/// Whether a layer's name, or a value's, says that it cannot be walked through.
[[nodiscard]] bool isWallName(std::string_view name);

} // namespace camber
