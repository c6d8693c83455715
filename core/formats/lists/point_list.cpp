#include "core/formats/lists/point_list.h"

#include "core/base/text_file.h"
#include "core/formats/baked/axes.h"
#include "core/formats/common/globe.h"
#include "core/formats/lists/column_doubts.h"
#include "core/scene/nodes/node_types.h"

namespace camber {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

bool endsMeet(const std::vector<CurvePoint3D>& points)
{
    Box box;
    for (const CurvePoint3D& point : points)
        box.extend(point.position);
    const double size = box.sizes().norm();
    return points.size() > 2 && size > 0
           && (points.back().position - points.front().position).norm() <= 1e-7 * size;
}

/// Whether the gap between the ends looks like one more step of the path. It is no longer than the
/// others, and does not make the U-turn that would join a way out to a way back.
bool endsAreNeighbours(const std::vector<CurvePoint3D>& points)
{
    if (points.size() < 8)
        return false;
    std::vector<double> steps;
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        length += steps.emplace_back((points[i].position - points[i - 1].position).norm());
    const double atEnds = (steps.front() + steps.back()) / 2;
    const auto median = steps.begin() + std::ssize(steps) / 2;
    std::ranges::nth_element(steps, median);

    const Vec3 gap = points.front().position - points.back().position;
    const auto turnFrom = [&](const Vec3& step) {
        return std::atan2(step.cross(gap).norm(), step.dot(gap));
    };
    const double turn = turnFrom(points[1].position - points[0].position)
                        + turnFrom(points.back().position - points[points.size() - 2].position);
    return gap.norm() <= 1.5 * std::max(*median, atEnds) && gap.norm() < length / 5
           && turn < radians(170);
}

/// The tilts that turn a curve's own frame to the listed up vectors, without jumps.
std::vector<double> tiltsToward(const PointList& list, Curve3D curve, bool upVectors)
{
    curve.setUpVectorEnabled(upVectors);
    curve.setBakeInterval(limits::coordinate); // Only the points are looked at.
    const BakedCurve3D baked(curve);
    std::vector<double> tilts;
    double tilt = 0;
    for (int i = 0; i < curve.pointCount(); ++i) {
        const Mat3 frame =
            baked.sampleWithRotation(baked.pointOffset(i), Interpolation::Cubic, false).basis;
        const Vec3 up = list.points[i].vector(Role::UpX);
        if (!up.isZero(0)) {
            const double angle = std::atan2(up.dot(frame.col(0)), up.dot(frame.col(1)));
            tilt = angle + fullTurn * std::round((tilt - angle) / fullTurn);
        }
        tilts.push_back(std::abs(tilt) < 1e-8 ? 0 : tilt);
    }
    return tilts;
}

/// Uses whichever frame needs less tilt, which for a path that had none is the one that it had.
void bankToUpVectors(const PointList& list, Curve3D& curve)
{
    const auto total = [](const std::vector<double>& tilts) {
        double sum = 0;
        for (const double tilt : tilts)
            sum += std::abs(tilt);
        return sum;
    };
    const std::vector<double> level = tiltsToward(list, curve, false);
    const std::vector<double> carried = tiltsToward(list, curve, true);
    curve.setUpVectorEnabled(total(carried) <= total(level) + 1e-6);
    const std::vector<double>& tilts = curve.upVectorEnabled() ? carried : level;
    for (int i = 0; i < curve.pointCount(); ++i)
        curve.setPointTilt(i, tilts[i]);
    // Tilt never wraps, so a loop with a barrel roll must unwind on a segment of no length.
    const double rolls = std::round((tilts.back() - tilts.front()) / fullTurn);
    if (curve.closed() && rolls != 0) {
        CurvePoint3D seam = curve.point(0);
        seam.tilt += rolls * fullTurn;
        curve.addPoint(seam);
    }
}

/// Whether plain numbers make a speck at a place where there could be a longitude and a latitude.
bool looksLikeDegrees(const PointList& list)
{
    Eigen::AlignedBox2d box;
    for (const ListedPoint& point : list.points)
        box.extend(Vec2(point[Role::X], point[Role::Y]));
    const Vec2 centre = box.center().cwiseAbs();
    return list.coordinates.system != Coordinates::System::Globe && !list.coordinates.inMetres
           && !list.sampled && box.sizes().maxCoeff() > 0 && box.sizes().maxCoeff() < 0.2
           && centre.maxCoeff() > 5 && centre.maxCoeff() < 180 && centre.minCoeff() < 90
           && centre.minCoeff() > 0.01;
}

/// Brings a list from the axes of a map or of another program into those of the scene.
void toSceneAxes(PointList& list, ExportAxes fileAxes, int dimension)
{
    const bool onMap = list.coordinates.system != Coordinates::System::Plain;
    const bool pairs = !list.points.front().has(Role::Z);
    // A map's east, north and up are Blender's X, Y and Z.
    const Axes axes(onMap ? ExportAxes::Blender : dimension == 3 ? fileAxes : ExportAxes::Camber);
    Mat3 turn = axes.turn.transpose();
    if (dimension == 2)
        turn = Vec3(1, onMap ? -1 : 1, 0).asDiagonal();
    else if (pairs && axes.turn(1, 1) == 1)
        turn = turn * Mat3{{1, 0, 0}, {0, 0, 0}, {0, 1, 0}};
    const double unit = list.coordinates.inMetres ? 1 : axes.unit;
    for (ListedPoint& point : list.points) {
        // Adding zero leaves no negative zeros.
        for (const Role role : {Role::X, Role::InX, Role::OutX})
            point.setVector(role, (turn * point.vector(role) / unit).array() + 0.0);
        if (point.has(Role::UpZ))
            point.setVector(Role::UpX, turn * point.vector(Role::UpX));
        point[Role::Tilt] *= axes.mirrors() ? -1 : 1;
        point[Role::Width] /= unit;
        point[Role::Depth] /= unit;
    }
}

std::vector<CurvePoint3D> curvePointsOf(const PointList& list, int dimension)
{
    std::vector<CurvePoint3D> points;
    points.reserve(list.points.size());
    for (const ListedPoint& listed : list.points) {
        CurvePoint3D& point = points.emplace_back();
        point.position = listed.vector(Role::X);
        point.in = listed.vector(Role::InX);
        point.out = listed.vector(Role::OutX);
        for (const auto& [role, member] : {std::pair(Role::Tilt, &CurvePoint3D::tilt),
                                           std::pair(Role::Width, &CurvePoint3D::width),
                                           std::pair(Role::Depth, &CurvePoint3D::depth)}) {
            if (dimension == 3 && listed.has(role))
                point.*member = listed[role];
        }
    }
    return points;
}

class ListImport {
public:
    ListImport(const ImportSource& source, SceneBuilder builder)
        : m_options(source.options), m_stem(utf8FromPath(pathFromUtf8(source.file).stem())),
          m_builder(std::move(builder))
    {
    }

    Result<> add(PointList& list)
    {
        const bool triples = list.points.front().has(Role::Z);
        const bool onPlane = m_options.plane == ImportPlane::XZ;
        const Coordinates::System frame = list.coordinates.system;
        const int dimension = triples || onPlane || frame == Coordinates::System::Globe ? 3 : 2;
        m_planeIgnored =
            m_planeIgnored
            || (triples && onPlane && !list.onGround && frame == Coordinates::System::Plain);
        m_onGround = m_onGround || list.onGround;
        m_likeDegrees = m_likeDegrees || (m_options.columns.empty() && looksLikeDegrees(list));
        m_surveyed = m_surveyed || (frame == Coordinates::System::Survey && dimension == 3);
        if (frame == Coordinates::System::Globe)
            project(list);
        toSceneAxes(list, m_options.axes, dimension);
        if (list.isPlace)
            return addPlace(list);
        std::vector<CurvePoint3D> points = curvePointsOf(list, dimension);

        const std::string name = list.name.empty() ? m_stem : list.name;
        const bool repeats = endsMeet(points);
        const std::optional<bool> told = m_options.closed ? m_options.closed : list.closed;
        const bool closed = told ? *told : repeats || (!list.sampled && endsAreNeighbours(points));
        if (closed && !told)
            m_loops.add(name);
        if (closed && repeats) {
            points.front().in = points.back().in;
            points.pop_back();
        }
        CAMBER_TRY_SET(Node node, makePathNode(dimension, points, closed));
        Curve3D& curve = node.as<Path>()->curve;
        if (dimension == 2)
            keepAsChannels(list);
        for (const auto& [channel, values] : list.channels) {
            m_channels.add(channel);
            for (const ChannelValue& value : values)
                curve.setPointChannel(value.point, channel, value.value);
        }
        curve.setUpVectorEnabled(dimension == 3);
        if (triples && list.points.front().has(Role::UpZ))
            bankToUpVectors(list, curve);

        const std::size_t slash = list.nested ? name.rfind('/') : std::string::npos;
        // Several with no name are numbered, which is not worth a warning.
        node.name = list.name.empty() ? std::string() : name.substr(slash + 1);
        addMetadata(node, list);
        ImportGroup* group = groupAt(std::string_view(name).substr(0, slash + 1));
        CAMBER_TRY_SET(const NodeId id,
                       m_builder.add(group, std::move(node), m_stem.empty() ? "Path" : m_stem));
        m_groups.try_emplace(name + '/', ImportGroup{.id = id});
        return {};
    }

    LoadedScene finish(const NameList& skipped)
    {
        m_builder.warnOf(m_loops,
                         CAMBER_TR("Formats",
                                   "Read as a closed loop, since it ends where it starts: %1. "
                                   "To overrule that, turn Closed off or use --open."));
        m_builder.warnOf(m_channels, CAMBER_TR("Formats", "Kept as channels: %1."));
        m_builder.warnOf(skipped, CAMBER_TR("Formats", "Not used: %1."));
        if (m_onGround)
            m_builder.warn(CAMBER_TR("Formats", "There is an x and a z but no y, so y is 0."));
        if (m_planeIgnored) {
            m_builder.warn(CAMBER_TR("Formats",
                                     "The points have three coordinates, so they are not "
                                     "laid on a plane."));
        }
        if (m_likeDegrees)
            m_builder.warn(doubts::likeDegrees);
        if (m_surveyed) {
            m_builder.warn(CAMBER_TR("Formats", "Read as a map: easting is +X, northing is -Z, and "
                                                "elevation is +Y."));
        }
        if (m_map)
            describeProjection();
        m_builder.fitBakeIntervals();
        LoadedScene loaded = m_builder.finish();
        if (m_map)
            loaded.scene.node(NodeId::Root).as<SceneSettings>()->mapOrigin = m_origin;
        return loaded;
    }

private:
    /// From longitudes and latitudes to metres, on one map around the file's first point.
    void project(PointList& list)
    {
        for (ListedPoint& point : list.points) {
            if (!m_map) {
                m_origin = m_options.mapOrigin.value_or(
                    Vec2(degrees(point[Role::X]), degrees(point[Role::Y])));
                m_map.emplace(radians(m_origin.x()), radians(m_origin.y()));
            }
            const Vec2 place = m_map->project(point[Role::X], point[Role::Y]);
            m_reach = std::max(m_reach, place.norm());
            point[Role::X] = place.x();
            point[Role::Y] = place.y();
        }
    }

    void describeProjection()
    {
        const auto rounded = [](double angle) { return std::round(angle * 1e7) / 1e7; };
        m_builder.warn({CAMBER_TR("Formats", "Degrees became metres from the origin, at "
                                             "latitude %1 and longitude %2. East is +X, and north "
                                             "is -Z."),
                        rounded(m_origin.y()), rounded(m_origin.x())});
        // From here on, lengths across the line of sight grow by more than a thousandth.
        if (m_reach > 500'000) {
            m_builder.warn({CAMBER_TR("Formats", "It reaches %1 km from there. No flat map keeps "
                                                 "all lengths true over such a distance."),
                            std::lround(m_reach / 1000)});
        }
    }

    static void addMetadata(Node& node, PointList& list)
    {
        if (!list.metadata.empty())
            node.otherKeys.push_back({"metadata", std::move(list.metadata)});
    }

    Result<> addPlace(PointList& list)
    {
        Node node = typeInfo(NodeType::Node3D).defaults;
        node.name = list.name;
        node.position = list.points.front().vector(Role::X);
        addMetadata(node, list);
        CAMBER_TRY(m_builder.add(nullptr, std::move(node), "Point"));
        return {};
    }

    /// What only a 3D point has a field for.
    static void keepAsChannels(PointList& list)
    {
        for (const auto& [role, name] :
             {std::pair(Role::Tilt, "tilt"), std::pair(Role::Width, "width"),
              std::pair(Role::Depth, "depth")}) {
            for (int i = 0; i < std::ssize(list.points); ++i) {
                if (list.points[i].has(role))
                    list.channels[name].push_back({i, list.points[i][role]});
            }
        }
    }

    /// `path` is empty, or ends with a slash.
    ImportGroup* groupAt(std::string_view path)
    {
        ImportGroup* group = nullptr;
        std::size_t start = 0;
        for (int depth = 0; start < path.size() && depth < limits::nodeDepth; ++depth) {
            const std::size_t end = path.find('/', start);
            const ImportGroup inner{group, std::string(path.substr(start, end - start))};
            group =
                &m_groups.try_emplace(std::string(path.substr(0, end + 1)), inner).first->second;
            start = end + 1;
        }
        return group;
    }

    ImportOptions m_options;
    std::string m_stem;
    SceneBuilder m_builder;
    std::unordered_map<std::string, ImportGroup> m_groups;
    NameList m_loops;
    NameList m_channels;
    std::optional<LocalMap> m_map;
    Vec2 m_origin = Vec2::Zero(); ///< The longitude and latitude of the map's origin, in degrees.
    double m_reach = 0;           ///< The furthest that a point is from it.
    bool m_surveyed = false;
    bool m_likeDegrees = false;
    bool m_onGround = false;
    bool m_planeIgnored = false;
};

} // namespace

Vec3 ListedPoint::vector(Role x) const
{
    const Vec3 given(&m_values[static_cast<std::size_t>(x)]);
    return given.array().isNaN().select(0.0, given.array());
}

std::optional<Message> PointList::add(ListedPoint point)
{
    if (onGround && !point.has(Role::Y))
        point[Role::Y] = 0;
    const bool needsZ = onGround || (points.empty() ? point : points.front()).has(Role::Z);
    if (!point.has(Role::X) || !point.has(Role::Y) || (needsZ && !point.has(Role::Z))) {
        static constexpr std::array<std::array<std::string_view, 3>, 3> names{
            {{"x", "y", "z"},
             {"easting", "northing", "elevation"},
             {"longitude", "latitude", "elevation"}}};
        const std::size_t axis = !point.has(Role::X) ? 0 : point.has(Role::Y) ? 2 : 1;
        return Message{CAMBER_TR("Formats", "This point has no value for %1."),
                       names[static_cast<std::size_t>(coordinates.system)][axis]};
    }
    if (coordinates.system == Coordinates::System::Globe
        && (std::abs(point[Role::X]) > fullTurn || std::abs(point[Role::Y]) > fullTurn / 4)) {
        return CAMBER_TR("Formats", "A latitude lies within ±90°, and a longitude within ±360°. "
                                    "Check that they are in degrees, and not swapped.");
    }
    if (!needsZ && point.has(Role::Z))
        return CAMBER_TR("Formats", "This point has a value for z, but the first has none.");
    if (needsZ && (point[Role::Width] < 0 || point[Role::Depth] < 0))
        return CAMBER_TR("Formats", "A width or depth must not be negative.");
    points.push_back(point);
    return std::nullopt;
}

Result<LoadedScene> sceneFromPointLists(std::vector<PointList> lists, const NameList& skipped,
                                        const ImportSource& source, SceneBuilder builder)
{
    ListImport scene(source, std::move(builder));
    for (PointList& list : lists) {
        if (const Result<> added = scene.add(list); !added)
            return Error{added.error().message, list.place ? list.place() : TextPlace()};
    }
    return scene.finish(skipped);
}

} // namespace camber
