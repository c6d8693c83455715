#include <camber/load.h>

#include "core/load/conventions.h"
#include "core/load/path_nodes.h"
#include "core/load/text_file.h"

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
template <class Baked, class Path>
void addFollowers(const PathNode& owner, Path& path, std::vector<Transform>& locals)
{
    std::optional<Baked> baked;
    for (std::size_t i = 0; i < owner.children.size(); ++i) {
        const PathNode& child = owner.children[i];
        if (!child.follower || child.source->dimension != owner.source->dimension)
            continue;
        if (!baked)
            baked.emplace(path.curve);

        const FollowerFields& fields = *child.follower;
        auto& follower = path.followers.emplace_back();
        follower.node = path.node + "/" + child.source->name;
        follower.travel = fields.travel;
        follower.fixedStep = fields.fixedStep;
        follower.lookAt = fields.lookAt;
        if constexpr (std::is_same_v<Baked, BakedCurve3D>) {
            follower.settings = fields.settings3D;
            follower.settings.restBasis = basisFromRotation(child.rotation);
        } else {
            follower.settings = fields.settings2D;
            follower.settings.restRotation = child.rotation.z();
        }
        setProgress(follower.start, *baked, follower.travel,
                    fields.progressRatio ? *fields.progressRatio * baked->length()
                                         : fields.progress);
        if (path.curve.pointCount() > 0)
            locals[i] = transformOf(
                followerPose(*baked, follower.start.progress, follower.settings), child.scale);
    }
}

/// `name` is the node's from the top; it is lent to the children and comes back as it was.
void collectPaths(const PathNode& node, const Transform& toWorld, std::string& name,
                  LoadedPaths& loaded)
{
    std::vector<Transform> locals;
    locals.reserve(node.children.size());
    for (const PathNode& child : node.children)
        locals.push_back(
            makeTransform(child.position, basisFromRotation(child.rotation), child.scale));

    const int dimension = node.source ? node.source->dimension : 0;
    if (node.curve && dimension == 3) {
        loaded.paths3D.push_back({name, node.source->type, toWorld, *node.curve});
        addFollowers<BakedCurve3D>(node, loaded.paths3D.back(), locals);
    } else if (node.curve) {
        loaded.paths2D.push_back(
            {name, node.source->type, withoutZ(toWorld), flatCurve(*node.curve)});
        addFollowers<BakedCurve2D>(node, loaded.paths2D.back(), locals);
    }

    const std::size_t ownLength = name.size();
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const PathNode& child = node.children[i];
        name.append(ownLength > 0 ? "/" : "").append(child.source->name);
        collectPaths(child, child.source->dimension == dimension ? toWorld * locals[i] : locals[i],
                     name, loaded);
        name.resize(ownLength);
    }
}

LoadedPaths pathsFromBytes(Result<std::string> bytes, std::string_view fileName)
{
    const auto refusal = [&](const Error& error) {
        return LoadedPaths{.error = LoadError{std::string(fileName), error.place.line,
                                              error.place.column, error.message.english()}};
    };
    if (!bytes)
        return refusal(bytes.error());
    const Result<SceneFile> file = parseSceneFile(std::move(*bytes));
    if (!file)
        return refusal(file.error());
    Result<std::vector<PathNode>> nodes = readPathNodes(file->nodes);
    if (!nodes)
        return refusal(nodes.error());

    LoadedPaths loaded;
    std::string name;
    collectPaths({.children = std::move(*nodes)}, Transform::Identity(), name, loaded);
    return loaded;
}

template <class Path>
const Path* findPathIn(const std::vector<Path>& paths, std::string_view node)
{
    const auto found = std::ranges::find(paths, node, &Path::node);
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
