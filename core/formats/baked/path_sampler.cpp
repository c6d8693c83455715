#include "core/formats/baked/path_sampler.h"

#include "core/formats/baked/scene_part.h"
#include "core/scene/edits/path_edits.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace camber {
namespace {

/// The factor by which a transform stretches every length, if there is one.
std::optional<double> evenScaleOf(const Transform& transform, int dimension)
{
    Mat3 metric = transform.linear().transpose() * transform.linear();
    if (dimension == 2)
        metric(2, 2) = metric(0, 0);
    if (!(metric(0, 0) > 0 && (metric / metric(0, 0)).isIdentity(1e-12)))
        return std::nullopt;
    return std::abs(metric(0, 0) - 1) < 1e-12 ? 1 : std::sqrt(metric(0, 0));
}

const Node* firstTraveller(const Scene& scene, const KeyedFollowers& keyed, const Node& path)
{
    for (const NodeId child : path.children) {
        if (isTraveller(scene, keyed, scene.node(child)))
            return &scene.node(child);
    }
    return nullptr;
}

/// Whether the tangent jumps at a control point, by over a tenth of a degree.
bool turnsAtPoint(const Curve3D& curve, int index)
{
    const CurvePoint3D& point = curve.point(index);
    const auto away = [&](const Vec3& own, const Vec3& theirs, const Vec3& position) {
        const Vec3 chord = position - point.position;
        return !own.isZero(0) ? own : !(chord + theirs).isZero(0) ? Vec3(chord + theirs) : chord;
    };
    const CurvePoint3D& last = curve.point(index - 1);
    const CurvePoint3D& next = curve.point((index + 1) % curve.pointCount());
    const Vec3 back = away(point.in, last.out, last.position).normalized();
    const Vec3 on = away(point.out, next.in, next.position).normalized();
    return (back + on).norm() > radians(0.1);
}

} // namespace

bool travels(const Follower& follower)
{
    return follower.speed != 0 || follower.duration > 0;
}

bool isTraveller(const Scene& scene, const KeyedFollowers& keyed, const Node& node)
{
    return scene.followsPath(node.id) && (travels(*node.as<Follower>()) || keyed.drives(node.id));
}

std::int64_t Steps::count() const
{
    if (!(length > 0))
        return 1;
    // A last step that only rounding leaves over is not one.
    const double steps = std::ceil(length / step - 1e-6);
    return 1 + static_cast<std::int64_t>(std::clamp(steps, 1.0, double(exportedSampleLimit)));
}

double Steps::at(std::int64_t index) const
{
    return index + 1 < count() ? double(index) * step : length;
}

Result<> checkExportedSamples(std::int64_t count)
{
    if (count <= exportedSampleLimit)
        return {};
    return Error{{CAMBER_TR("Export", "That would be more than the limit of %1 samples. Choose a "
                                      "longer step, or one node."),
                  exportedSampleLimit}};
}

PathSampler::PathSampler(const ExportSource& source, const Node& path, const Node* follower)
    : m_path(&path), m_follower(follower), m_curve(&source.cache.curve(path.id)),
      m_baked(&source.cache.baked(path.id)), m_toWorld(source.cache.toWorld(path.id)),
      m_axes(path.dimension() == 3 ? source.options.axes : ExportAxes::Camber)
{
    std::optional<double> scale = evenScaleOf(m_toWorld, path.dimension());
    if (scale) {
        m_steps.length = m_baked->length() * *scale;
    } else {
        Path world{.curve = *m_curve};
        transformPath(world, m_toWorld);
        world.curve.setBakeInterval(m_baked->interval() * m_toWorld.linear().norm());
        m_steps.length = m_inWorld.emplace(world.curve).length();
        scale =
            m_steps.length > 0 && m_baked->length() > 0 ? m_steps.length / m_baked->length() : 1;
    }
    m_steps.step = source.options.step > 0 ? source.options.step : m_baked->interval() * *scale;
}

std::int64_t PathSampler::stepCount() const
{
    return m_baked->sampleCount() == 0 ? 0 : m_steps.count();
}

std::vector<Milestone> PathSampler::milestones() const
{
    std::vector<Milestone> places;
    const std::int64_t steps = stepCount();
    for (std::int64_t i = 0; i + 1 < steps; ++i) {
        const double distance = m_steps.at(i);
        places.push_back({m_inWorld
                              ? m_baked->offsetAtParameter(m_inWorld->parameterAtOffset(distance))
                              : distance * (m_baked->length() / m_steps.length),
                          distance});
    }
    places.push_back({m_baked->length(), m_steps.length});

    std::vector<Milestone> extras;
    for (int i = 1; steps > 1 && i < m_curve->segmentCount(); ++i) {
        if (turnsAtPoint(*m_curve, i))
            extras.push_back({m_baked->pointOffset(i)});
    }
    for (int i = 0; steps > 1 && i < std::ssize(m_curve->markers()); ++i) {
        const Marker& marker = m_curve->markers()[i];
        extras.push_back({m_baked->markerOffset(i), 0, marker.wait,
                          marker.wait > 0 || marker.speed.has_value()});
    }
    std::ranges::stable_sort(extras, {}, &Milestone::offset);

    // A step that only rounding keeps from a corner or a marker moves onto it.
    const double slack = 1e-9 * m_baked->length();
    std::vector<Milestone> merged;
    auto step = places.begin();
    for (Milestone extra : extras) {
        for (; step != places.end() && step->offset <= extra.offset + slack; ++step)
            merged.push_back(*step);
        Milestone& last = merged.back();
        if (extra.offset - last.offset > slack) {
            extra.distance = worldDistance(extra.offset);
            merged.push_back(extra);
        } else if (extra.sampled) {
            last = {extra.offset, last.distance, last.wait + extra.wait};
        }
    }
    merged.insert(merged.end(), step, places.end());
    return merged;
}

void PathSampler::layOut(const KeyedFollowers& keyed, std::int64_t mostSamples)
{
    if (stepCount() == 0)
        return;
    const std::vector<Milestone> places = milestones();
    if (m_follower && keyed.drives(m_follower->id)) {
        m_timetable = keyedTimetable(
            places, keyed.trip(*m_follower, *m_baked, exportedSampleLimit),
            [this](double offset) { return worldDistance(offset); }, mostSamples);
    } else {
        const TravelSettings travel = m_follower
                                          ? m_follower->as<Follower>()->travel()
                                          : TravelSettings{.speed = 1, .endMode = EndMode::Stop};
        m_timetable = plannedTimetable(places, SpeedPlan(*m_baked, travel), travel.speed < 0);
    }
    for (int i = 0; i < std::ssize(m_curve->markers()); ++i) {
        const double offset = m_baked->markerOffset(i) - 2e-9 * m_baked->length();
        const auto place = std::ranges::lower_bound(places, offset, {}, &Milestone::offset);
        m_markerTimes.push_back(m_timetable.arrivals[place - places.begin()]);
    }
}

PathSample PathSampler::sample(std::int64_t index) const
{
    const Passing& passing = m_timetable.rows[index];
    PathSample sample = placeAt(passing);
    if (m_baked->closed() && passing.offset == m_baked->length()) {
        const PathSample first = placeAt({});
        sample.position = first.position;
        sample.forward = first.forward;
        sample.up = first.up;
    }
    return sample;
}

PathSample PathSampler::sampleAtMarker(int index) const
{
    const double offset = m_baked->markerOffset(index);
    return placeAt(
        {offset, worldDistance(offset), m_markerTimes.empty() ? 0 : m_markerTimes[index]});
}

double PathSampler::distanceAt(double offset) const
{
    return worldDistance(offset) * m_axes.unit;
}

double PathSampler::worldDistance(double offset) const
{
    if (m_inWorld)
        return m_inWorld->offsetAtParameter(m_baked->parameterAtOffset(offset));
    return offset > 0 ? offset * (m_steps.length / m_baked->length()) : 0;
}

PathSample PathSampler::placeAt(const Passing& passing) const
{
    const double offset = passing.offset;
    const Pose3D pose = m_baked->sampleWithRotation(offset);
    const Mat3 linear = m_toWorld.linear();
    const Vec3 along = linear * m_baked->sampleTangent(offset);
    const Vec3 forward = along.normalized();
    const Vec3 above = linear * pose.basis.col(1);
    // In 2D, with Y down, up is to the left of travel.
    const Vec3 up = m_path->dimension() == 2
                        ? Vec3(forward.y(), -forward.x(), 0)
                        : Vec3((above - forward * forward.dot(above)).normalized());
    const double unit = m_axes.unit;
    return {.offset = offset,
            .distance = passing.distance * unit,
            .time = passing.time,
            .speed = passing.speed * along.norm() * unit,
            .position = m_axes.turn * (m_toWorld * pose.position) * unit,
            .forward = m_axes.turn * forward,
            .up = m_axes.turn * up,
            .width = m_baked->sampleWidth(offset) * (linear * pose.basis.col(0)).norm() * unit,
            .depth = m_baked->sampleDepth(offset) * linear.col(1).norm() * unit};
}

Result<std::vector<PathSampler>> samplersFor(const ExportSource& source,
                                             std::vector<Message>& losses, bool listsFollowers)
{
    const Scene& scene = source.scene;
    const Node& top = scene.node(source.options.node);
    std::vector<const Node*> nodes = nodesWithin(scene, top.id);
    std::erase_if(nodes,
                  [&](const Node* node) { return node != &top && scene.isTemplate(node->id); });
    const KeyedFollowers keyed(scene);
    std::vector<PathSampler> samplers;
    if (top.as<Repeat>() && scene.pathAlong(top.id))
        samplers.emplace_back(source, scene.node(top.parent), nullptr);
    else if (top.id != NodeId::Root && scene.followsPath(top.id))
        samplers.emplace_back(source, scene.node(top.parent),
                              isTraveller(scene, keyed, top) ? &top : nullptr);
    for (const Node* node : nodes) {
        if (node->as<Path>())
            samplers.emplace_back(source, *node, firstTraveller(scene, keyed, *node));
    }
    if (samplers.empty())
        return Error{CAMBER_TR("Export", "There is no path to export.")};
    std::int64_t count = 0;
    for (const PathSampler& sampler : samplers)
        count += sampler.stepCount();
    std::unordered_set<NodeId> partial;
    for (PathSampler& sampler : samplers) {
        if (count > exportedSampleLimit)
            break;
        count -= sampler.stepCount();
        sampler.layOut(keyed, exportedSampleLimit - count);
        count += sampler.count();
        if (sampler.leavesOutPlaces())
            partial.insert(sampler.path().id);
    }
    CAMBER_TRY(checkExportedSamples(count));

    listLoss(losses,
             CAMBER_TR("Export", "The samples go to and fro as the keys do, and so cover only a "
                                 "part of %1."),
             scene, nodes, [&](const Node& node) { return partial.contains(node.id); });
    listLoss(losses,
             CAMBER_TR("Export",
                       "Each path has the timing of its first moving follower, and not of "
                       "%1. Export one of those as the node to get its timing."),
             scene, nodes, [&](const Node& node) {
                 return !listsFollowers && &node != &top && isTraveller(scene, keyed, node)
                        && firstTraveller(scene, keyed, scene.node(node.parent)) != &node;
             });
    listLoss(losses,
             CAMBER_TR("Export",
                       "Only paths, their timing and the places of copies are kept. Left out: %1."),
             scene, nodes, [&](const Node& node) {
                 return node.id != source.options.camera && !node.as<Path>() && !node.as<Repeat>()
                        && node.type != NodeType::Node3D && node.type != NodeType::Node2D
                        && !isTraveller(scene, keyed, node)
                        && !(listsFollowers && scene.followsPath(node.id));
             });
    listLoss(losses,
             CAMBER_TR("Export",
                       "These choose at junctions, but are timed as if they stayed on their "
                       "own path. Put them on a route to export the whole way: %1."),
             scene, nodes, [&](const Node& node) {
                 return scene.followsPath(node.id)
                        && node.as<Follower>()->atJunctions != AtJunctions::Stay;
             });
    listLoss(losses, CAMBER_TR("Export", "The axes of 2D paths are not converted: %1."), scene,
             nodes, [&](const Node& node) {
                 return source.options.axes != ExportAxes::Camber && node.type == NodeType::Path2D;
             });
    return samplers;
}

std::string sampledNumber(double value)
{
    if (!std::isfinite(value))
        return "0";
    return formatNumber((std::abs(value) < 1e6 ? std::round(value * 1e9) / 1e9 : value) + 0.0);
}

} // namespace camber
