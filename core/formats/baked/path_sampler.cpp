#include "core/formats/baked/path_sampler.h"

#include "core/formats/baked/scene_part.h"
#include "core/scene/path_edits.h"

#include <cmath>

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

bool isTraveller(const Scene& scene, const Node& node)
{
    return scene.followsPath(node.id) && travels(*node.as<Follower>());
}

const Node* firstTraveller(const Scene& scene, const Node& path)
{
    for (const NodeId child : path.children) {
        if (isTraveller(scene, scene.node(child)))
            return &scene.node(child);
    }
    return nullptr;
}

} // namespace

bool travels(const Follower& follower)
{
    return follower.speed != 0 || follower.duration > 0;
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
    : m_path(&path), m_follower(follower), m_baked(&source.cache.baked(path.id)),
      m_toWorld(source.cache.toWorld(path.id)),
      m_axes(path.dimension() == 3 ? source.options.axes : ExportAxes::Camber),
      m_plan(*m_baked, follower ? follower->as<Follower>()->travel()
                                : TravelSettings{.speed = 1, .endMode = EndMode::Stop})
{
    std::optional<double> scale = evenScaleOf(m_toWorld, path.dimension());
    if (scale) {
        m_steps.length = m_baked->length() * *scale;
    } else {
        Path world{.curve = source.cache.curve(path.id)};
        transformPath(world, m_toWorld);
        world.curve.setBakeInterval(m_baked->interval() * m_toWorld.linear().norm());
        m_steps.length = m_inWorld.emplace(world.curve).length();
        scale =
            m_steps.length > 0 && m_baked->length() > 0 ? m_steps.length / m_baked->length() : 1;
    }
    m_steps.step = source.options.step > 0 ? source.options.step : m_baked->interval() * *scale;
}

std::int64_t PathSampler::count() const
{
    return m_baked->sampleCount() == 0 ? 0 : m_steps.count();
}

PathSample PathSampler::sample(std::int64_t index) const
{
    if (index + 1 < count()) {
        const double distance = m_steps.at(index);
        return placeAt(m_inWorld
                           ? m_baked->offsetAtParameter(m_inWorld->parameterAtOffset(distance))
                           : distance * (m_baked->length() / m_steps.length),
                       distance);
    }
    PathSample last = placeAt(m_baked->length(), m_steps.length);
    if (m_baked->closed()) {
        const PathSample first = placeAt(0, 0);
        last.position = first.position;
        last.forward = first.forward;
        last.up = first.up;
    }
    return last;
}

PathSample PathSampler::sampleAtOffset(double offset) const
{
    if (m_inWorld)
        return placeAt(offset, m_inWorld->offsetAtParameter(m_baked->parameterAtOffset(offset)));
    return placeAt(offset, offset > 0 ? offset * (m_steps.length / m_baked->length()) : 0);
}

PathSample PathSampler::placeAt(double offset, double distance) const
{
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
            .distance = distance * unit,
            .time = m_plan.timeAt(offset),
            .speed = m_plan.speedAt(offset) * along.norm() * unit,
            .position = m_axes.turn * (m_toWorld * pose.position) * unit,
            .forward = m_axes.turn * forward,
            .up = m_axes.turn * up,
            .width = m_baked->sampleWidth(offset) * (linear * pose.basis.col(0)).norm() * unit,
            .depth = m_baked->sampleDepth(offset) * linear.col(1).norm() * unit};
}

Result<std::vector<PathSampler>> samplersFor(const ExportSource& source,
                                             std::vector<Message>& losses)
{
    const Scene& scene = source.scene;
    const Node& top = scene.node(source.options.node);
    const std::vector<const Node*> nodes = nodesWithin(scene, top.id);
    std::vector<PathSampler> samplers;
    if (top.id != NodeId::Root && scene.followsPath(top.id))
        samplers.emplace_back(source, scene.node(top.parent),
                              isTraveller(scene, top) ? &top : nullptr);
    for (const Node* node : nodes) {
        if (node->as<Path>())
            samplers.emplace_back(source, *node, firstTraveller(scene, *node));
    }
    if (samplers.empty())
        return Error{CAMBER_TR("Export", "There is no path to export.")};
    std::int64_t count = 0;
    for (const PathSampler& sampler : samplers)
        count += sampler.count();
    if (const Result<> within = checkExportedSamples(count); !within)
        return within.error();

    listLoss(losses,
             CAMBER_TR("Export",
                       "Each path has the timing of its first moving follower, and not of "
                       "%1. Export one of those as the node to get its timing."),
             scene, nodes, [&](const Node& node) {
                 return &node != &top && isTraveller(scene, node)
                        && firstTraveller(scene, scene.node(node.parent)) != &node;
             });
    listLoss(losses, CAMBER_TR("Export", "Only paths and their timing are kept. Left out: %1."),
             scene, nodes, [&](const Node& node) {
                 return !node.as<Path>() && node.type != NodeType::Node3D
                        && node.type != NodeType::Node2D && !isTraveller(scene, node);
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
