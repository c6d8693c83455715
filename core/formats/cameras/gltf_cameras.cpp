#include "core/formats/cameras/gltf_cameras.h"

#include "core/formats/assets/asset_file.h"
#include "core/formats/assets/models/mesh_builder.h"
#include "core/formats/assets/models/model_readers.h"
#include "core/formats/cameras/flight_path.h"
#include "core/formats/cameras/gltf_channels.h"
#include "core/formats/outlines/key_fit.h"
#include "core/formats/outlines/scene_builder.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace camber {
namespace {

constexpr double angleTolerance = radians(0.03);

/// Which way a camera faces, whatever the scale of the nodes above it.
Mat3 aimOf(const Mat3& linear)
{
    const Vec3 back = linear.col(2).normalized();
    const Vec3 right = linear.col(1).cross(back).normalized();
    Mat3 basis;
    basis << right, back.cross(right), back;
    return std::abs(basis.determinant() - 1) < 1e-6 ? basis : Mat3::Identity();
}

/// Of all the angles that give `basis`, those nearest to `near`, so that keys blend the short way.
Vec3 rotationNear(const Mat3& basis, const Vec3& near)
{
    constexpr double pi = std::numbers::pi;
    const auto nearest = [](double angle, double wanted, double period) {
        return angle + period * std::round((wanted - angle) / period);
    };
    // Looking straight up or down, any roll will do, since the yaw can undo it.
    const bool vertical = std::hypot(basis(1, 0), basis(1, 1)) < angleTolerance / 10;
    const double roll =
        vertical ? near.z() : nearest(std::atan2(basis(1, 0), basis(1, 1)), near.z(), pi);
    const Mat3 unrolled = basis * basisFromRotation({0, 0, -roll});
    return {nearest(std::atan2(-unrolled(1, 2), unrolled(1, 1)), near.x(), 2 * pi),
            nearest(std::atan2(-unrolled(2, 0), unrolled(0, 0)), near.y(), 2 * pi), roll};
}

Camera cameraOf(const GltfValue& json)
{
    const GltfValue flat = json["orthographic"];
    const GltfValue lens = flat ? flat : json["perspective"];
    const auto length = [](double value) { return std::clamp(value, 1e-6, limits::coordinate); };
    Camera camera;
    if (flat) {
        camera.projection = CameraProjection::Orthogonal;
        camera.size = length(2 * std::abs(flat["ymag"].number(1)));
        camera.aspect = 2 * std::abs(flat["xmag"].number(1)) / camera.size;
    }
    camera.fov = std::clamp(lens["yfov"].number(camera.fov), 0.001, 3.14);
    camera.aspect = std::clamp(lens["aspectRatio"].number(camera.aspect), 0.01, 100.0);
    camera.nearClip = length(lens["znear"].number(camera.nearClip));
    camera.farClip = length(lens["zfar"].number(camera.farClip));
    return camera;
}

/// The animations that move one camera together. Blender writes one for each object, so those of
/// different nodes play at once; two of the same node are different takes.
struct Take {
    std::vector<const GltfChannel*> channels;
    std::set<std::ptrdiff_t> targets; ///< Nodes, and -1 for the lens.
};

/// A camera's node and those above it, playing one take.
class Shot {
public:
    /// `lineage` starts with the camera's node.
    Shot(GltfFile& file, std::span<const std::size_t> lineage, const Take& take)
    {
        std::map<std::size_t, Link*> linkOf;
        m_links.reserve(lineage.size());
        for (const std::size_t node : lineage)
            linkOf[node] = &m_links.emplace_back(Link{&file.nodes()[node]});
        for (const GltfChannel* channel : take.channels) {
            GltfSampler sampler(file, *channel);
            std::ranges::copy_if(sampler.times(), std::back_inserter(times),
                                 [](double time) { return time > 0; });
            std::ranges::sort(times);
            times.erase(std::unique(times.begin(), times.end()), times.end());
            if (channel->property == GltfChannel::Property::FieldOfView)
                fieldOfView = std::move(sampler);
            else
                linkOf[channel->target]->samplers.insert_or_assign(channel->property,
                                                                   std::move(sampler));
        }
    }

    [[nodiscard]] Transform toModel(double time) const
    {
        Transform result = Transform::Identity();
        for (const auto& [node, samplers] : m_links) {
            GltfPose pose = node->pose;
            for (const auto& [property, sampler] : samplers) {
                const Eigen::Vector4d value = sampler.valueAt(time);
                if (property == GltfChannel::Property::Rotation)
                    pose.rotation = value;
                else if (property == GltfChannel::Property::Scale)
                    pose.scale = value.head<3>();
                else
                    pose.translation = value.head<3>();
            }
            result = (samplers.empty() ? node->toParent : pose.transform()) * result;
        }
        return result;
    }

    std::vector<double> times{0}; ///< Of every key.
    std::optional<GltfSampler> fieldOfView;

private:
    struct Link {
        const GltfNode* node;
        std::map<GltfChannel::Property, GltfSampler> samplers;
    };

    std::vector<Link> m_links;
};

class CameraImport {
public:
    explicit CameraImport(GltfFile& file) : m_file(file), m_channels(gltfChannelsOf(file))
    {
        for (const GltfChannel& channel : m_channels) {
            const bool ofLens = channel.property == GltfChannel::Property::FieldOfView;
            (ofLens ? m_byCamera : m_byNode)[channel.target].push_back(&channel);
        }
    }

    Result<LoadedScene> read(const Node& backdrop)
    {
        CAMBER_TRY_SET(const std::int64_t triangles, countGltfTriangles(m_file));
        if (triangles > 0)
            add(NodeId::Root, backdrop, backdrop.name);
        std::vector<std::size_t> lineage;
        for (const std::size_t top : m_file.tops())
            visit(top, lineage);
        if (m_file.error())
            return *m_file.error();
        if (m_builder.empty())
            return noTriangles();
        NameList others;
        for (const auto& [node, channels] : m_byNode) {
            if (node < m_file.nodes().size() && !m_carriers.contains(node))
                others.add(nameOf("nodes", node, '#' + std::to_string(node)));
        }
        if (!others.empty()) {
            m_builder.warn({CAMBER_TR("Formats", "Only cameras keep their animation. These stand "
                                                 "still: %1."),
                            others.text()});
        }
        return m_builder.finish();
    }

private:
    std::string nameOf(std::string_view table, std::size_t index, const std::string& fallback)
    {
        const std::string name = m_file.table(table)[index]["name"].text();
        return name.empty() ? fallback : name;
    }

    /// False once the file has taken too long, or has an error.
    bool spend(std::int64_t steps)
    {
        m_steps += steps;
        if (m_steps > 100'000'000)
            m_file.fail({CAMBER_TR("Formats", "The cameras' animation is too long to follow.")});
        return !m_file.error();
    }

    NodeId add(NodeId parent, Node node, const std::string& name)
    {
        ImportGroup group{.id = parent};
        node.name.clear();
        const Result<NodeId> id = m_builder.add(&group, std::move(node), name);
        if (!id)
            m_file.fail(id.error());
        return id ? *id : NodeId::Root;
    }

    /// `lineage` is the nodes above, from the top. countGltfTriangles() has bounded the tree, but
    /// for what is hidden.
    void visit(std::size_t node, std::vector<std::size_t>& lineage)
    {
        if (m_channels.empty() || lineage.size() > 1000 || !spend(1))
            return;
        lineage.push_back(node);
        const GltfValue lens = m_file.table("nodes")[node]["camera"];
        if (const std::optional<std::size_t> camera =
                lens.indexBelow(m_file.table("cameras").size())) {
            const std::vector<std::size_t> upwards(lineage.rbegin(), lineage.rend());
            m_carriers.insert(upwards.begin(), upwards.end());
            for (const Take& take : takesOf(upwards, *camera))
                addShot(upwards, *camera, take);
        }
        for (const std::size_t child : m_file.nodes()[node].children)
            visit(child, lineage);
        lineage.pop_back();
    }

    std::vector<Take> takesOf(std::span<const std::size_t> lineage, std::size_t camera)
    {
        std::map<std::size_t, Take> animations;
        const auto gather = [&](const auto& index, std::size_t key, std::ptrdiff_t target) {
            const auto found = index.find(key);
            if (!spend(1) || found == index.end() || !spend(std::ssize(found->second)))
                return;
            for (const GltfChannel* channel : found->second) {
                animations[channel->animation].channels.push_back(channel);
                animations[channel->animation].targets.insert(target);
            }
        };
        for (const std::size_t node : lineage)
            gather(m_byNode, node, static_cast<std::ptrdiff_t>(node));
        gather(m_byCamera, camera, -1);

        std::vector<Take> takes;
        for (const auto& entry : animations) {
            const Take& animation = entry.second;
            auto take = std::ranges::find_if(takes, [&](const Take& other) {
                return !spend(1) || std::ranges::none_of(animation.targets, [&](auto target) {
                    return other.targets.contains(target);
                });
            });
            if (take == takes.end())
                take = takes.emplace(take);
            std::ranges::copy(animation.channels, std::back_inserter(take->channels));
            take->targets.insert(animation.targets.begin(), animation.targets.end());
        }
        return takes;
    }

    void addShot(std::span<const std::size_t> lineage, std::size_t cameraIndex, const Take& take)
    {
        for (const GltfChannel* channel : take.channels)
            spend(channel->sampler["input"].in("accessors")["count"].natural());
        if (m_file.error())
            return;
        const Shot shot(m_file, lineage, take);
        // After an error it stands still, which ends every search at once.
        const auto toModel = [&](double time) {
            return spend(std::ssize(lineage)) ? shot.toModel(time) : Transform::Identity();
        };
        const auto positionAt = [&](double time) { return Vec3(toModel(time).translation()); };

        // A millimetre; less for a small flight, and more where single precision is coarser.
        Box box;
        for (const double time : shot.times)
            box.extend(positionAt(time)).extend(positionAt(time / 2));
        const double tolerance =
            std::max(std::clamp(box.sizes().norm() * 1e-3, 1e-5, 1e-3), box.center().norm() * 1e-7);
        const FlightPath flight(positionAt, shot.times, tolerance / 4);

        std::vector<TrackKey> aim = fitKeys(
            {[&](double time, const Vec3& near) {
                 return rotationNear(aimOf(toModel(time).linear()), near);
             },
             angleTolerance, false,
             [](const Vec3& a, const Vec3& b) {
                 return (basisFromRotation(a) - basisFromRotation(b)).norm() / std::numbers::sqrt2;
             }},
            shot.times);
        const GltfValue& lens = m_file.table("cameras")[cameraIndex];
        Node camera = typeInfo(NodeType::Camera3D).defaults;
        camera.data = cameraOf(lens);
        camera.rotation = std::get<Vec3>(aim.front().value);
        std::vector<TrackKey> zoom;
        if (shot.fieldOfView && !m_file.error()) {
            const auto fovAt = [&](double time, const Vec3&) {
                const double fov = spend(1) ? shot.fieldOfView->valueAt(time).x() : 0;
                return Vec3(std::clamp(fov, 0.001, 3.14), 0, 0);
            };
            zoom = fitKeys({fovAt, angleTolerance}, shot.times);
            camera.as<Camera>()->fov = std::get<double>(zoom.front().value);
        }
        Result<Node> path = makePathNode(3, flight.points(), false);
        if (!path)
            m_file.fail(path.error());
        const bool flies = flight.points().size() > 1;
        if (m_file.error() || (!flies && aim.size() < 2 && zoom.size() < 2))
            return;

        const std::string name = nameOf("nodes", lineage.front(), "Camera");
        Node animation = typeInfo(NodeType::Animation).defaults;
        const auto addTrack = [&](NodeId id, const char* property, std::vector<TrackKey> keys) {
            if (keys.size() > 1 && spend(25 * std::ssize(keys)))
                animation.as<Animation>()->tracks.push_back(
                    {m_builder.pathOf(id), property, std::move(keys)});
        };
        NodeId carrier = NodeId::Root;
        if (flies) {
            Curve3D& curve = path->as<Path>()->curve;
            curve.setBakeInterval(intervalFor(curve));
            const BakedCurve3D baked = coarseBake(curve);
            Node follower = typeInfo(NodeType::PathFollow3D).defaults;
            follower.as<Follower>()->endMode = EndMode::Stop;
            follower.as<Follower>()->rotationMode = RotationMode::None;
            carrier = add(add(NodeId::Root, std::move(*path), name + "Path"), std::move(follower),
                          "Follower");
            const auto progressAt = [&](double time, const Vec3&) {
                return Vec3(spend(1) ? flight.offsetAt(baked, time) : 0, 0, 0);
            };
            addTrack(carrier, "progress", fitKeys({progressAt, tolerance}, flight.times()));
        } else {
            camera.position = flight.points().front().position;
        }
        const NodeId id = add(carrier, std::move(camera), name);
        addTrack(id, "rotation", std::move(aim));
        addTrack(id, "fov", std::move(zoom));
        add(NodeId::Root, std::move(animation),
            nameOf("animations", take.channels.front()->animation, "Animation"));
    }

    GltfFile& m_file;
    std::vector<GltfChannel> m_channels;
    std::map<std::size_t, std::vector<const GltfChannel*>> m_byNode;
    std::map<std::size_t, std::vector<const GltfChannel*>> m_byCamera;
    std::set<std::size_t> m_carriers; ///< The cameras' nodes, and those above them.
    SceneBuilder m_builder;
    std::int64_t m_steps = 0;
};

} // namespace

Result<LoadedScene> importGltfModel(const QString& file, const Node& backdrop)
{
    return readAsset(file, [&](QFile& opened) {
        GltfFile gltf(opened);
        return CameraImport(gltf).read(backdrop);
    });
}

} // namespace camber
