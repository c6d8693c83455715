#include "core/base/ascii.h"
#include "core/base/json_fields.h"
#include "core/formats/common/decoding.h"
#include "core/formats/common/globe.h"
#include "core/formats/common/json_text.h"
#include "core/formats/lists/point_list.h"
#include "core/formats/lists/point_lists.h"
#include "core/scene/values/inline_object.h"

#include <QString>

namespace camber {
namespace {

/// A kind of geometry that has coordinates.
struct GeometryType {
    std::string_view name;
    int depth; ///< How many lists there are around a position.
    bool rings = false;
    bool places = false;
};

constexpr std::array<GeometryType, 6> geometryTypes{{{"Point", 0, false, true},
                                                     {"MultiPoint", 1, false, true},
                                                     {"LineString", 1},
                                                     {"MultiLineString", 2},
                                                     {"Polygon", 2, true},
                                                     {"MultiPolygon", 3, true}}};

/// The EPSG code that files from before RFC 7946 may give, or 0.
int systemOf(JsonValue root)
{
    const auto properties = valueUnder(root.find("crs"), "properties", JsonValue::Kind::Object);
    return QString::fromStdString(textUnder(properties, "name")).section(':', -1).toInt();
}

/// Takes the altitude of a point that has none from its neighbours.
void fillAltitudes(std::vector<ListedPoint>& points)
{
    std::optional<std::size_t> known;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (!points[i].has(Role::Z))
            continue;
        const std::size_t from = known.value_or(i);
        for (std::size_t k = known ? from + 1 : 0; k < i; ++k) {
            const double part = known ? double(k - from) / double(i - from) : 0;
            points[k][Role::Z] = std::lerp(points[from][Role::Z], points[i][Role::Z], part);
        }
        known = i;
    }
    for (std::size_t k = known.value_or(points.size()) + 1; k < points.size(); ++k)
        points[k][Role::Z] = points[*known][Role::Z];
}

/// Whether one line ends on the antimeridian where the other starts, as RFC 7946 has them cut.
bool isCutAtAntimeridian(const ListedPoint& end, const ListedPoint& start)
{
    return std::abs(end[Role::X]) == 180 && start[Role::X] == -end[Role::X]
           && start[Role::Y] == end[Role::Y];
}

class GeoJsonReader {
public:
    /// Their X and Y are as the file has them.
    std::vector<PointList> lists;

    /// A collection, a feature or a geometry.
    Result<> read(JsonValue object)
    {
        CAMBER_TRY(requireObject(object, "GeoJSON"));
        const std::string type = textUnder(object, "type");
        if (type == "Feature")
            return readFeature(object);
        const auto geometry = std::ranges::find(geometryTypes, type, &GeometryType::name);
        const std::string_view key = geometry != geometryTypes.end() ? "coordinates"
                                     : type == "FeatureCollection"   ? "features"
                                     : type == "GeometryCollection"  ? "geometries"
                                                                     : "";
        if (key.empty()) {
            return object.error({CAMBER_TR("Formats", "%1 is not a type of GeoJSON object."),
                                 NameList::excerpt(type)});
        }
        const std::optional<JsonValue> content = object.find(key);
        if (!content)
            return object.error({CAMBER_TR("Formats", "This %1 has no \"%2\"."), type, key});
        if (geometry != geometryTypes.end()) {
            m_firstOfGeometry = lists.size();
            return readCoordinates(*content, *geometry, geometry->depth);
        }
        CAMBER_TRY(requireList(*content, key));
        for (const JsonValue member : *content)
            CAMBER_TRY(read(member));
        return {};
    }

private:
    Result<> readFeature(JsonValue feature)
    {
        const std::size_t first = lists.size();
        if (const std::optional<JsonValue> geometry = findGiven(feature, "geometry"))
            CAMBER_TRY(read(*geometry));
        if (lists.size() == first)
            return {};
        std::string name;
        InlineObject metadata;
        if (const auto properties = valueUnder(feature, "properties", JsonValue::Kind::Object)) {
            for (const JsonValue key : *properties) {
                const JsonValue::Kind kind = key.value().kind();
                if (kind == JsonValue::Kind::String && equalButForCase(key.string(), "name"))
                    name = key.value().string();
                else if (kind > JsonValue::Kind::Null && kind < JsonValue::Kind::Array)
                    metadata.add(key.text(), key.value().text());
            }
            name = name.empty() ? textUnder(properties, "title") : name;
        }
        name = name.empty() ? textUnder(feature, "id") : name;
        name = QString::fromStdString(name).left(200).toStdString();
        for (std::size_t i = first; i < lists.size() && !name.empty(); ++i)
            lists[i].name =
                lists.size() == first + 1 ? name : name + '#' + std::to_string(i - first + 1);
        if (!metadata.empty())
            lists[first].metadata = metadata.text();
        return {};
    }

    Result<> readCoordinates(JsonValue value, const GeometryType& type, int depth)
    {
        CAMBER_TRY(requireList(value, "coordinates"));
        if (value.begin() == value.end())
            return {};
        if (depth > (type.places ? 0 : 1)) {
            for (const JsonValue part : value)
                CAMBER_TRY(readCoordinates(part, type, depth - 1));
            return {};
        }
        if (std::ssize(lists) >= (type.places ? limits::points : limits::nodes))
            return value.error(tooManyPoints());
        PointList list{.sampled = true, .isPlace = type.places};
        list.place = [value] { return value.error({}).place; };
        if (type.rings)
            list.closed = true;
        if (type.places) {
            CAMBER_TRY(readPosition(value, list));
        } else {
            for (const JsonValue position : value)
                CAMBER_TRY(readPosition(position, list));
        }
        if (!type.rings && !type.places && lists.size() > m_firstOfGeometry
            && isCutAtAntimeridian(lists.back().points.back(), list.points.front())) {
            std::vector<ListedPoint>& joined = lists.back().points;
            joined.insert(joined.end(), list.points.begin() + 1, list.points.end());
        } else {
            lists.push_back(std::move(list));
        }
        return {};
    }

    /// Anything after the altitude, such as a time, is passed over.
    Result<> readPosition(JsonValue position, PointList& list)
    {
        if (++m_count > limits::points + limits::nodes)
            return position.error(tooManyPoints());
        if (position.kind() != JsonValue::Kind::Array || position.size() < 2) {
            return position.error(
                {CAMBER_TR("Formats", "A position is a longitude and a latitude, not %1."),
                 position.excerpt()});
        }
        ListedPoint& point = list.points.emplace_back();
        int axis = 0;
        for (const JsonValue part : position) {
            if (axis == 3 || (axis == 2 && part.kind() == JsonValue::Kind::Null))
                break;
            CAMBER_TRY_SET(point[static_cast<Role>(axis++)], readNumber(part, "coordinates"));
        }
        return {};
    }

    std::size_t m_firstOfGeometry = 0;
    int m_count = 0;
};

/// With nothing else in a file, its points are the stops of a route.
void joinLonePlaces(std::vector<PointList>& lists, SceneBuilder& builder)
{
    if (lists.size() < 2 || !std::ranges::all_of(lists, &PointList::isPlace))
        return;
    PointList route{.place = lists.front().place};
    for (const PointList& list : lists)
        route.points.push_back(list.points.front());
    lists = {std::move(route)};
    builder.warn(CAMBER_TR("Formats", "It holds only points, which are joined in their order."));
}

/// Says what each list's numbers are, and gives them the units that go with that.
void settleCoordinates(std::vector<PointList>& lists, int system, SceneBuilder& builder)
{
    const bool inRange = std::ranges::all_of(lists, [](const PointList& list) {
        return std::ranges::all_of(list.points, [](const ListedPoint& point) {
            return std::abs(point[Role::X]) <= 360 && std::abs(point[Role::Y]) <= 90;
        });
    });
    // Codes in these ranges are those of flat maps.
    const bool flatSystem = (system >= 2000 && system < 3800) || system >= 20000;
    const bool onGlobe = isWebMercator(system) || (inRange && !flatSystem);
    if (!onGlobe) {
        builder.warn(CAMBER_TR("Formats", "Its coordinates are not longitudes and latitudes, so "
                                          "they are read as eastings and northings in metres."));
    }
    for (PointList& list : lists) {
        fillAltitudes(list.points);
        list.coordinates = {onGlobe ? Coordinates::System::Globe : Coordinates::System::Survey,
                            true};
        for (ListedPoint& point : list.points) {
            const Vec2 given(point[Role::X], point[Role::Y]);
            const Vec2 place = isWebMercator(system) ? fromWebMercator(given)
                                                     : Vec2(given * (onGlobe ? radians(1) : 1));
            point.setVector(Role::X, {place.x(), place.y(), point.vector(Role::X).z()});
        }
    }
}

} // namespace

bool isGeoJson(JsonValue root)
{
    const std::string type = textUnder(root, "type");
    if (std::ranges::find(geometryTypes, type, &GeometryType::name) != geometryTypes.end())
        return root.find("coordinates").has_value();
    return type == "Feature" || type == "FeatureCollection" || type == "GeometryCollection";
}

Result<LoadedScene> importGeoJson(const ImportSource& source)
{
    CAMBER_TRY_SET(const auto document, decodeJson(source.bytes));
    const JsonValue root = document->root();
    GeoJsonReader reader;
    CAMBER_TRY(reader.read(root));
    if (reader.lists.empty())
        return root.error(CAMBER_TR("Formats", "It holds no lines, polygons or points."));
    SceneBuilder builder;
    joinLonePlaces(reader.lists, builder);
    settleCoordinates(reader.lists, systemOf(root), builder);
    ImportSource named{.file = source.file, .options = {.closed = source.options.closed}};
    return sceneFromPointLists(std::move(reader.lists), {}, named, std::move(builder));
}

} // namespace camber
