#include "core/base/text_file.h"
#include "core/formats/common/text_edits.h"
#include "core/formats/levels/side_file.h"
#include "core/formats/levels/tiled/tiled.h"
#include "core/formats/levels/tiled/tiled_file.h"
#include "core/formats/levels/tiled/tiled_text.h"
#include <QRegularExpression>

namespace camber {
namespace {

/// In pixels. Finer than this would only make the map larger.
constexpr double tiledTolerance = 0.1;

Vec2 roundedForTiled(const Vec2& point)
{
    return (point * 1e4).array().round() / 1e4 + 0.0;
}

bool isSameTiledPoint(const Vec2& a, const Vec2& b)
{
    return (a - b).norm() < 2e-4;
}

class TiledPatch {
public:
    TiledPatch(const ImportSource& source, std::string text)
        : m_name(source.file), m_text(std::move(text)),
          m_spelling(isTiledXml(m_text) ? tmxSpelling : tmjSpelling)
    {
    }

    Result<std::string> apply(std::span<PathChange> changes)
    {
        CAMBER_TRY(readMap());
        const auto needsTopLayer = [](const PathChange& change) {
            return change.layer == -1 && (!change.shape || change.shape->pointCount() > 0);
        };
        if (m_topLayer < 0 && std::ranges::any_of(changes, needsTopLayer))
            CAMBER_TRY(addTopLayer());
        const int firstNewId = m_nextId;
        for (PathChange& change : changes)
            CAMBER_TRY(make(change));
        std::vector<TextEdit> edits;
        for (auto& [index, objects] : m_layers) {
            const XmlElement& layer = *m_file->layers[index]->element;
            edits.push_back({layer.begin, layer.end,
                             m_spelling.withChildren(partOf(layer), "objects", objects)});
        }
        m_text = withEdits(m_text, std::move(edits));
        if (m_nextId != firstNewId)
            setInMap("nextobjectid", m_nextId);
        return std::move(m_text);
    }

private:
    Result<> readMap()
    {
        CAMBER_TRY_SET(m_file, TiledFile::read(m_text, m_name, false));
        m_objects.clear();
        m_nextId =
            static_cast<int>(std::clamp(tiledNumber(m_file->root, "nextobjectid", 1), 1.0, 1e9));
        for (int i = 0; i < std::ssize(m_file->layers); ++i) {
            const TiledLayer& layer = *m_file->layers[i];
            const bool atTop = std::ranges::any_of(m_file->map.layers, [&](const TiledLayer& each) {
                return layer.name == tiledTopLayer && &each == &layer;
            });
            if (atTop && m_topLayer < 0 && layer.element->name == "objectgroup")
                m_topLayer = i;
            for (const TiledObject& object : layer.objects) {
                m_objects[object.key] = {i, &object};
                m_nextId = std::max(m_nextId, object.id + 1);
            }
        }
        return {};
    }

    [[nodiscard]] TiledText partOf(const XmlElement& element) const
    {
        return {m_text.substr(element.begin, element.end - element.begin),
                spaceBefore(m_text, element.begin)};
    }

    void setInMap(std::string_view name, int value)
    {
        const std::size_t begin = m_file->root.begin;
        m_text = m_text.substr(0, begin)
                 + m_spelling.withField(m_text.substr(begin), name, std::to_string(value));
    }

    Result<> addTopLayer()
    {
        double id = tiledNumber(m_file->root, "nextlayerid", 1);
        for (const TiledLayer* layer : m_file->layers)
            id = std::max(id, tiledNumber(*layer->element, "id") + 1);
        const int next = static_cast<int>(std::min(id, 1e9));
        const XmlElement& root = m_file->root;
        m_text =
            withEdits(m_text, {{root.begin, root.end,
                                m_spelling.withChildren(partOf(root), "layers",
                                                        {.added = {m_spelling.newLayer(next)}})}});
        setInMap("nextlayerid", next + 1);
        return readMap();
    }

    /// Moves as little as it can: only the anchor if the whole path has moved, and otherwise only
    /// the points that have.
    [[nodiscard]] Result<TiledObject> reshaped(const PathChange& change, const TiledLayer& layer,
                                               const TiledObject* old) const
    {
        CAMBER_TRY_SET(TiledObject object,
                       tiledObjectOfPath(*change.node, *change.shape, tiledTolerance));
        const Vec2 first = object.position;
        object.position =
            old ? old->position
                : roundedForTiled(m_file->projection.inverse() * (first - layer.offset));
        const Eigen::Affine2d fromScreen = m_file->toScreen(layer, old ? *old : object).inverse();
        const std::vector<Vec2> before = old ? old->form().points : std::vector<Vec2>();
        for (Vec2& point : object.points)
            point = roundedForTiled(fromScreen * (first + point));
        if (!object.points.front().allFinite())
            return Error{{CAMBER_TR("Formats", "A map that is %1 needs the size of its tiles."),
                          quoteJson(m_file->map.orientation)}};
        const Vec2 shift = old ? Vec2(object.points.front() - before.front()) : Vec2::Zero();
        if (old && std::ranges::equal(object.points, before, [&](const Vec2& a, const Vec2& b) {
                return isSameTiledPoint(a - shift, b);
            })) {
            if (!shift.isZero(1e-4))
                object.position = roundedForTiled(old->position
                                                  + m_file->projection.linear().inverse()
                                                        * fromScreen.linear().inverse() * shift);
            object.points = before;
        }
        for (std::size_t i = 0; i < std::min(before.size(), object.points.size()); ++i) {
            if (isSameTiledPoint(object.points[i], before[i]))
                object.points[i] = before[i];
            if (Vec2& fromEnd = object.points[object.points.size() - 1 - i];
                isSameTiledPoint(fromEnd, before[before.size() - 1 - i]))
                fromEnd = before[before.size() - 1 - i];
        }
        return object;
    }

    [[nodiscard]] std::string updated(const PathChange& change, const TiledObject& old,
                                      const TiledObject& now) const
    {
        TiledText object = partOf(*old.element);
        const auto set = [&](bool changed, std::string_view name, const std::string& json) {
            if (changed)
                object.text = m_spelling.withField(object.text, name, json);
        };
        set(old.id == 0, "id", std::to_string(now.id));
        set(change.name, "name", quoteJson(*now.name));
        set(change.visible, "visible", *now.visible ? "true" : "false");
        set(now.position.x() != old.position.x(), "x", formatNumber(now.position.x()));
        set(now.position.y() != old.position.y(), "y", formatNumber(now.position.y()));
        set(change.metadata && now.className.value_or("") != old.text(&TiledObject::className),
            old.element->find("class") ? "class" : "type", quoteJson(now.className.value_or("")));
        if (change.metadata)
            object.text = m_spelling.withProperties(object, now);
        if (now.shape != old.form().shape || now.points != old.form().points)
            object.text = m_spelling.withShape(object, now);
        return object.text;
    }

    Result<> make(PathChange& change)
    {
        const auto [from, old] = change.key.empty()
                                     ? std::pair<int, const TiledObject*>(-1, nullptr)
                                     : m_objects.at(change.key);
        const auto replaceOld = [&, layer = from, object = old](std::string text) {
            m_layers[layer]
                .replaced[object->element->begin - m_file->layers[layer]->element->begin] =
                std::move(text);
        };
        if (!change.node || (change.shape && change.shape->pointCount() == 0)) {
            if (old)
                replaceOld("");
            change.key.clear();
            return {};
        }
        const int to = !change.layer ? from : *change.layer < 0 ? m_topLayer : *change.layer;
        TiledObject now;
        if (change.shape) {
            CAMBER_TRY_SET(now, reshaped(change, *m_file->layers[to], old));
        } else {
            Curve3D origin;
            origin.addPoint({});
            CAMBER_TRY_SET(now, tiledObjectOfPath(*change.node, origin, 0));
            now.position = old->position
                           + m_file->projection.linear().inverse()
                                 * (m_file->layers[from]->offset - m_file->layers[to]->offset);
            std::tie(now.shape, now.points) = std::tie(old->form().shape, old->form().points);
        }
        now.id = old && old->id > 0 ? old->id : m_nextId++;
        change.key = std::to_string(now.id);
        std::string text = old ? updated(change, *old, now) : m_spelling.newObject(now);
        if (old)
            replaceOld(to == from ? text : "");
        if (to != from)
            (old ? m_layers[to].movedIn : m_layers[to].added).push_back(std::move(text));
        return {};
    }

    std::string m_name;
    std::string m_text;
    const TiledSpelling& m_spelling;
    std::unique_ptr<const TiledFile> m_file;
    /// By key, each with the index of its layer.
    std::unordered_map<std::string, std::pair<int, const TiledObject*>> m_objects;
    std::map<int, ChildChanges> m_layers;
    int m_topLayer = -1;
    int m_nextId = 1;
};

Result<Exported> patchTiled(const ImportSource& source, std::span<PathChange> changes)
{
    static const QRegularExpression otherEncoding(R"(^[^>]*<\?xml[^>]*encoding\s*=\s*.(?!utf-?8))",
                                                  QRegularExpression::CaseInsensitiveOption);
    if (!checkUtf8(source.bytes) || source.bytes.find('\0') != std::string::npos
        || QString::fromStdString(source.bytes.substr(0, 200)).contains(otherEncoding))
        return Error{CAMBER_TR(
            "Formats",
            "The map is not in UTF-8, so it cannot be changed in place. Save it once in Tiled.")};
    const std::size_t mark = source.bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    CAMBER_TRY_SET(const std::string text,
                   TiledPatch(source, source.bytes.substr(mark)).apply(changes));
    return Exported{source.bytes.substr(0, mark) + text};
}

constexpr PathObjectFormat tiledObjects{readTiledPaths, patchTiled};

} // namespace

Result<LoadedScene> importTiled(const ImportSource& source)
{
    return openPathObjects(tiledObjects, source);
}

Result<Exported> updateTiled(const ExportSource& source, std::string existingBytes)
{
    return updatePathObjects(tiledObjects, source, std::move(existingBytes));
}

Result<Exported> copyTiled(Exported level, const std::string& from, const std::string& to)
{
    static const QRegularExpression link(
        R"(\s(source|template)\s*=|"(source|template|image|file)\")");
    if (folderOfFile(from) != folderOfFile(to)
        && QString::fromStdString(level.bytes).contains(link))
        return cannotLeaveFolder();
    SideFile::moveWith(level, from, to);
    return level;
}

} // namespace camber
