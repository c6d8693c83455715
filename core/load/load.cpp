#include <camber/load.h>

#include "core/base/text_file.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/text/scene_text.h"
#include "core/scene/values/conventions.h"

#include <algorithm>

namespace camber {
namespace {

Transform2D withoutZ(const Transform& transform)
{
    Transform2D flat;
    flat.linear() = transform.linear().topLeftCorner<2, 2>();
    flat.translation() = transform.translation().head<2>();
    return flat;
}

Transform transformOf(const Pose3D& pose, const Vec3& scale)
{
    return makeTransform(pose.position, pose.basis, scale);
}

Transform transformOf(const Pose2D& pose, const Vec3& scale)
{
    return makeTransform({pose.position.x(), pose.position.y(), 0},
                         basisFromRotation({0, 0, pose.rotation}), scale);
}

/// Adds the followers among a path's children to it, and puts them at their starts in `locals`.
template <class Baked, class Loaded>
void addFollowers(const Scene& scene, const Node& owner, Loaded& path,
                  std::vector<Transform>& locals)
{
    std::optional<Baked> baked;
    for (std::size_t i = 0; i < owner.children.size(); ++i) {
        const Node& child = scene.node(owner.children[i]);
        if (!scene.followsPath(child.id))
            continue;
        if (!baked)
            baked.emplace(path.curve);

        const Follower& source = *child.as<Follower>();
        auto& follower = path.followers.emplace_back();
        follower.node = path.node + "/" + child.name;
        follower.travel = source.travel();
        follower.fixedStep = source.processCallback == ProcessCallback::Physics;
        follower.lookAt = source.lookAt;
        if constexpr (std::is_same_v<Baked, BakedCurve3D>) {
            follower.settings = source.settings3D(child.rotation);
            follower.settings.restBasis = basisFromRotation(child.rotation);
        } else {
            follower.settings = source.settings2D(child.rotation);
        }
        setProgress(follower.start, *baked, follower.travel, source.progress);
        if (path.curve.pointCount() > 0)
            locals[i] = transformOf(
                followerPose(*baked, follower.start.progress, follower.settings), child.scale);
    }
}

void collectPaths(const Scene& scene, const Node& node, const Transform& toWorld,
                  LoadedPaths& loaded)
{
    std::vector<Transform> locals;
    locals.reserve(node.children.size());
    for (const NodeId child : node.children)
        locals.push_back(scene.node(child).transform());

    const std::string type(typeName(node));
    if (node.as<Path>() && node.dimension() == 3) {
        loaded.paths3D.push_back({scene.pathOf(node.id), type, toWorld, scene.curveOf(node.id)});
        addFollowers<BakedCurve3D>(scene, node, loaded.paths3D.back(), locals);
    } else if (node.as<Path>()) {
        loaded.paths2D.push_back(
            {scene.pathOf(node.id), type, withoutZ(toWorld), flatCurve(node.as<Path>()->curve)});
        addFollowers<BakedCurve2D>(scene, node, loaded.paths2D.back(), locals);
    }
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const Node& child = scene.node(node.children[i]);
        const bool inherits = node.id != NodeId::Root && child.dimension() == node.dimension();
        collectPaths(scene, child, inherits ? compose(toWorld, locals[i]) : locals[i], loaded);
    }
}

LoadedPaths pathsFromBytes(Result<std::string> bytes, std::string_view fileName)
{
    const Result<LoadedScene> read = bytes ? sceneFromText(std::move(*bytes)) : bytes.error();
    if (!read) {
        const Error& error = read.error();
        return {.error = LoadError{std::string(fileName), error.place.line, error.place.column,
                                   error.message.english()}};
    }
    LoadedPaths loaded;
    collectPaths(read->scene, read->scene.root(), Transform::Identity(), loaded);
    return loaded;
}

template <class Loaded>
const Loaded* findPathIn(const std::vector<Loaded>& paths, std::string_view node)
{
    const auto found = std::ranges::find(paths, node, &Loaded::node);
    return found != paths.end() ? &*found : nullptr;
}

} // namespace

std::string LoadError::text() const
{
    std::string text = file;
    if (line > 0) {
        text.append(file.empty() ? "" : ":").append(std::to_string(line));
        text.append(":").append(std::to_string(column));
    }
    return text.append(text.empty() ? "" : ": ").append(cause);
}

const LoadedPath3D* LoadedPaths::find3D(std::string_view node) const
{
    return findPathIn(paths3D, node);
}

const LoadedPath2D* LoadedPaths::find2D(std::string_view node) const
{
    return findPathIn(paths2D, node);
}

LoadedPaths loadPaths(const std::filesystem::path& file)
{
    return pathsFromBytes(readFileBytes(file), utf8FromPath(file));
}

LoadedPaths loadPathsFromText(std::string_view text, std::string_view fileName)
{
    return pathsFromBytes(std::string(text), fileName);
}

} // namespace camber
