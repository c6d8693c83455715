#include "core/formats/assets/heightmaps/heightmap_geotiff.h"

#include "core/base/input_limits.h"
#include "core/formats/common/globe.h"
#include "core/formats/common/length_units.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <map>
#include <numbers>

namespace camber {
namespace {

enum class GeoKey : std::uint16_t {
    ModelType = 1024,
    Citation = 1026,
    AngularUnits = 2054,
    AngularUnitSize = 2055,
    SemiMajorAxis = 2057,
    SemiMinorAxis = 2058,
    InverseFlattening = 2059,
    ProjectedSystem = 3072,
    LinearUnits = 3076,
    LinearUnitSize = 3077,
    VerticalSystem = 4096,
    VerticalUnits = 4099,
};

std::optional<double> metresPerNamedUnit(const QString& name)
{
    static const QRegularExpression punctuation("[^a-z]");
    return metresPerUnit(name.toLower().remove(punctuation).toStdString());
}

/// GeoTIFF's directory of settings, which is packed into three TIFF tags.
class GeoKeys {
public:
    explicit GeoKeys(const TiffFields& fields)
    {
        constexpr int inDoubles = 34736;
        // After a header, each entry is a key, the tag that holds it, a count, and a value or
        // index.
        for (std::size_t i = 4; i + 3 < fields.geoKeys.size(); i += 4) {
            const auto key = static_cast<GeoKey>(fields.geoKeys[i]);
            const int location = fields.geoKeys[i + 1];
            const std::uint16_t value = fields.geoKeys[i + 3];
            if (location == 0)
                m_numbers[key] = value;
            else if (location == inDoubles && value < fields.geoDoubles.size())
                m_numbers[key] = fields.geoDoubles[value];
            else if (key == GeoKey::Citation)
                m_citation = QString::fromLatin1(fields.geoText.mid(value, fields.geoKeys[i + 2]));
        }
    }

    /// One that is given and positive.
    [[nodiscard]] std::optional<double> number(GeoKey key) const
    {
        const auto found = m_numbers.find(key);
        return found != m_numbers.end() && found->second > 0 ? std::optional(found->second)
                                                             : std::nullopt;
    }

    /// An EPSG code, or 0.
    [[nodiscard]] int code(GeoKey key) const
    {
        return static_cast<int>(std::min(number(key).value_or(0), 65535.0));
    }

    [[nodiscard]] double horizontalUnit() const
    {
        return unitOf(GeoKey::LinearUnits)
            .value_or(number(GeoKey::LinearUnitSize).value_or(citedUnit(0).value_or(1)));
    }

    [[nodiscard]] std::optional<double> verticalUnit() const
    {
        if (const std::optional<double> unit = unitOf(GeoKey::VerticalUnits))
            return unit;
        return code(GeoKey::VerticalSystem) != 0 ? std::optional(citedUnit(1).value_or(1))
                                                 : std::nullopt;
    }

    /// In radians.
    [[nodiscard]] double angularUnit() const
    {
        static const std::map<int, double> units{{9101, 1},
                                                 {9103, radians(1) / 60},
                                                 {9104, radians(1) / 3600},
                                                 {9105, std::numbers::pi / 200}};
        const auto found = units.find(code(GeoKey::AngularUnits));
        return found != units.end() ? found->second
                                    : number(GeoKey::AngularUnitSize).value_or(radians(1));
    }

    [[nodiscard]] Ellipsoid planet() const
    {
        const std::optional<double> radius = number(GeoKey::SemiMajorAxis);
        if (!radius)
            return {};
        const std::optional<double> inverse = number(GeoKey::InverseFlattening);
        return {*radius, inverse ? 1 / *inverse
                                 : 1 - number(GeoKey::SemiMinorAxis).value_or(*radius) / *radius};
    }

private:
    [[nodiscard]] std::optional<double> unitOf(GeoKey key) const
    {
        static const std::map<int, double> units{
            {9001, 1},    {9002, metresPerFoot}, {9003, metresPerSurveyFoot},
            {9036, 1000}, {9096, 0.9144},        {1025, 0.001},
            {1033, 0.01}};
        const auto found = units.find(code(key));
        return found == units.end() ? std::nullopt : std::optional(found->second);
    }

    /// A file that names its systems by code may leave their units out. Their names then have them:
    /// "NAD83 / California zone 3 (ftUS) + NAVD88 height (ftUS)".
    [[nodiscard]] std::optional<double> citedUnit(int part) const
    {
        return metresPerNamedUnit(
            m_citation.section(" + ", part, part).section('(', -1).section(')', 0, 0));
    }

    std::map<GeoKey, double> m_numbers;
    QString m_citation;
};

/// What GDAL has noted of the first band.
struct GdalBand {
    double scale = 1;
    double offset = 0;
    std::optional<double> unit;

    explicit GdalBand(const QByteArray& metadata)
    {
        for (QXmlStreamReader xml(metadata); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"Item"
                || xml.attributes().value("sample").toInt() != 0)
                continue;
            const QString role = xml.attributes().value("role").toString().toLower();
            const QString text = xml.readElementText();
            bool valid = false;
            const double number = text.toDouble(&valid);
            if (role == "scale" && valid)
                scale = number;
            else if (role == "offset" && valid)
                offset = number;
            else if (role == "unittype")
                unit = metresPerNamedUnit(text);
        }
    }
};

/// Where a file's samples lie on its map, in the map's own units.
struct MapGrid {
    Eigen::Matrix2d steps; ///< The steps to the next column and the next row: east, north.
    std::optional<Vec2> centre;
};

std::optional<MapGrid> mapGridOf(const TiffFields& fields)
{
    MapGrid grid;
    const std::vector<double>& tie = fields.tiePoints;
    if (const std::vector<double>& scale = fields.pixelScale; scale.size() >= 2 && scale[0] != 0) {
        grid.steps << scale[0], 0, 0, -scale[1];
        if (tie.size() >= 6) {
            grid.centre =
                Vec2(tie[3], tie[4]) + grid.steps * (fields.size / 2 - Vec2(tie[0], tie[1]));
        }
    } else if (const std::vector<double>& matrix = fields.transformation; matrix.size() == 16) {
        grid.steps << matrix[0], matrix[1], matrix[4], matrix[5];
        grid.centre = Vec2(matrix[3], matrix[7]) + grid.steps * fields.size / 2;
    } else {
        return std::nullopt;
    }
    return grid;
}

/// The metres in one of the map's units, to the east and to the north.
Vec2 metresPerMapUnit(const MapGrid& grid, const GeoKeys& keys, std::vector<Message>& notes)
{
    constexpr int geographic = 2;
    const Vec2 centre = grid.centre.value_or(Vec2::Zero());
    const int model = keys.code(GeoKey::ModelType);
    const bool looksLikeDegrees = model == 0 && grid.centre && std::abs(centre.x()) <= 360
                                  && std::abs(centre.y()) < 90 && grid.steps.norm() < 0.02;
    if (looksLikeDegrees) {
        notes.emplace_back(CAMBER_TR("Formats", "It names no coordinate system. Its pixel size is "
                                                "taken to be in degrees."));
    }
    if (model == geographic || looksLikeDegrees)
        return keys.planet().metresPerRadian(centre.y() * keys.angularUnit()) * keys.angularUnit();
    if (isWebMercator(keys.code(GeoKey::ProjectedSystem))) {
        const double latitude = fromWebMercator(centre).y();
        const Ellipsoid earth;
        return earth.metresPerRadian(latitude).cwiseProduct(Vec2(1, std::cos(latitude)))
               / earth.radius;
    }
    return Vec2::Constant(keys.horizontalUnit());
}

/// Sets the spacing, and the orientation that leaves the least to turn.
void placeOnGround(const TiffFields& fields, const GeoKeys& keys, HeightmapTags& tags)
{
    const std::optional<MapGrid> grid = mapGridOf(fields);
    if (!grid)
        return;
    const Vec2 metres = metresPerMapUnit(*grid, keys, tags.notes);
    const Eigen::Matrix2d steps = Vec2(metres.x(), -metres.y()).asDiagonal() * grid->steps;
    const Vec2 spacing = steps.colwise().norm();
    const Vec2 size = spacing.cwiseProduct(fields.size);
    if (!(spacing.array() >= limits::smallestInterval && size.array() <= limits::coordinate)
             .all()) {
        tags.notes.emplace_back(
            CAMBER_TR("Formats", "Its pixel size is out of range. Set the terrain's Size."));
        return;
    }
    tags.spacing = spacing;
    const Eigen::Matrix2d directions = steps.colwise().normalized();
    double best = -HUGE_VAL;
    for (int i = 0; i <= static_cast<int>(HeightOrientation::LeftBottom); ++i) {
        const auto orientation = static_cast<HeightOrientation>(i);
        const Eigen::Matrix2d rest = directions * turnOf(orientation).cast<double>().transpose();
        if (rest.trace() > best) {
            best = rest.trace();
            tags.orientation = orientation;
            tags.turn = std::atan2(rest(0, 1) - rest(1, 0), rest.trace()) + 0.0;
        }
    }
    if (const double skew = std::abs(directions.col(0).dot(directions.col(1))); skew > 0.002) {
        tags.notes.emplace_back(
            CAMBER_TR("Formats", "Its rows and columns are %1° off a right angle, which a terrain "
                                 "cannot be. Warp it to a square grid for a true shape."),
            std::round(std::asin(std::min(skew, 1.0)) / radians(0.1)) / 10);
    }
}

void measureHeights(const TiffFields& fields, const GeoKeys& keys, HeightmapTags& tags)
{
    GdalBand band(fields.gdalMetadata);
    const std::optional<double> vertical = keys.verticalUnit();
    // The third pixel scale means nothing without a vertical system, and writers put anything
    // there.
    if (vertical && band.scale == 1 && band.offset == 0 && fields.pixelScale.size() >= 3
        && fields.pixelScale[2] != 0 && fields.tiePoints.size() >= 6) {
        band.scale = fields.pixelScale[2];
        band.offset = fields.tiePoints[5] - fields.tiePoints[2] * band.scale;
    }
    const bool scaled = band.scale != 1 || band.offset != 0;
    if (!scaled && !band.unit && !vertical && !tags.spacing)
        return;
    double unit = band.unit.value_or(vertical.value_or(1));
    if (!band.unit && !vertical && std::abs(keys.horizontalUnit() - metresPerFoot) < 1e-3) {
        unit = keys.horizontalUnit();
        tags.notes.emplace_back(
            CAMBER_TR("Formats", "Its map is in feet, so its heights are taken to be too. If they "
                                 "are in metres, multiply Height scale by 3.28084."));
    }
    const HeightmapTags::Heights heights{band.scale * unit, band.offset * unit, scaled};
    if (std::isnormal(heights.scale) && std::isfinite(heights.offset))
        tags.heights = heights;
}

} // namespace

HeightmapTags interpretTiffFields(const TiffFields& fields)
{
    HeightmapTags tags;
    const GeoKeys keys(fields);
    placeOnGround(fields, keys, tags);
    measureHeights(fields, keys, tags);
    // These two say how to show a picture. They do not move a map's places or change its heights.
    if (!tags.spacing) {
        tags.orientation = static_cast<HeightOrientation>(std::clamp(fields.orientation, 1, 8) - 1);
    } else if (fields.orientation != 1) {
        tags.notes.emplace_back(CAMBER_TR(
            "Formats", "Its orientation is taken from its map coordinates, which overrule its "
                       "Orientation tag."));
    }
    tags.inverted = fields.whiteIsZero && !tags.heights;
    if (fields.whiteIsZero && tags.heights) {
        tags.notes.emplace_back(CAMBER_TR("Formats", "It shows zero as white. Its samples are "
                                                     "heights, so they are not inverted."));
    }
    return tags;
}

} // namespace camber
