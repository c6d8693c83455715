#include "core/formats/levels/level_parts.h"
#include "core/formats/levels/level_format.h"
#include "core/scene/values/conventions.h"
#include <QRegularExpression>

namespace camber {

LevelParts::Id LevelParts::addLayer(Id parent, std::string_view name, bool visible)
{
    constexpr std::size_t mostParts = 10'000;
    constexpr int deepest = 32;
    const std::string above = parent == whole ? "" : m_parts[parent].path + '/';
    if (m_parts.size() >= mostParts || std::ranges::count(above, '/') >= deepest
        || above.size() > 4096)
        return parent;
    std::string path = above + legalName(name);
    if (const auto namesake = m_taken.find(path); namesake != m_taken.end())
        path = uniqueName(
            path, [this](const std::string& other) { return m_taken.contains(other); },
            namesake->second);
    m_taken.emplace(path, 0);
    m_parts.push_back({std::move(path), parent, visible, visible && isShown(parent)});
    return static_cast<Id>(m_parts.size() - 1);
}

LevelParts::Id LevelParts::addPlace(Id parent, std::string_view name, bool visible,
                                    const Vec2& position)
{
    constexpr int mostPlaces = 1000;
    const bool inRange = (position.array().abs() <= limits::coordinate).all();
    const Id id = inRange && ++m_places <= mostPlaces ? addLayer(parent, name, visible) : parent;
    if (id != parent)
        m_parts[id].place = position;
    return id;
}

void LevelParts::addPiecesTo(SceneryBuilder& builder) const
{
    for (const Part& part : m_parts) {
        const Vec2 place = part.place.value_or(Vec2::Zero());
        builder.addPiece(part.path,
                         {part.parent, Transform(Eigen::Translation3d(place.x(), place.y(), 0)),
                          part.visible, part.place.has_value()});
    }
}

void LevelParts::addBackdropsTo(LoadedScene& loaded, const std::string& file,
                                std::string_view name) const
{
    std::vector<NodeId> ids;
    for (const Part& part : m_parts) {
        Node node = levelBackdrop(2, file, part.path);
        node.name = ids.empty() ? loaded.scene.freeName(NodeId::Root, name)
                                : part.path.substr(part.path.rfind('/') + 1);
        node.position.head<2>() = part.place.value_or(Vec2::Zero());
        node.visible = part.visible;
        ids.push_back(ids.empty() ? loaded.scene.add(NodeId::Root, std::move(node), 0)
                                  : loaded.scene.add(ids[part.parent], std::move(node)));
    }
    loaded.scenery.insert(loaded.scenery.end(), ids.begin(), ids.end());
}

bool isWallName(std::string_view name)
{
    static const QRegularExpression words(
        R"(^(collisions?|colliders?|collides|walls?|solids?|obstacles?|blocked)([ _-]?(layer|\d+))?$)",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromUtf8(name).contains(words);
}

} // namespace camber
