#include "core/formats/files/import_plan.h"

#include "core/scene/nodes/node_types.h"
#include "core/scene/references.h"
#include "core/scene/values/conventions.h"

#include <unordered_set>
#include <utility>

namespace camber {
namespace {

constexpr std::size_t mostLooseNodes = 50;

void putInGroup(Scene& scene, const std::string& name)
{
    Node group =
        typeInfo(scene.mainDimension() == 2 ? NodeType::Node2D : NodeType::Node3D).defaults;
    group.name = name;
    std::vector<NodeId> members = std::exchange(scene.node(NodeId::Root).children, {});
    const NodeId id = scene.add(NodeId::Root, std::move(group));
    for (const NodeId member : members)
        scene.node(member).parent = id;
    scene.node(id).children = std::move(members);
}

void renameClashes(Scene& scene, const Scene& host, std::vector<Error>& warnings)
{
    std::unordered_set<std::string> hosts;
    for (const NodeId id : host.root().children)
        hosts.insert(host.node(id).name);
    const auto taken = [&](const std::string& name) {
        return hosts.contains(name) || scene.find(name).has_value();
    };
    for (const NodeId id : scene.root().children) {
        const std::string name = scene.node(id).name;
        if (!hosts.contains(name))
            continue;
        int lowest = 0;
        scene.node(id).name = uniqueName(name, taken, lowest);
        warnings.push_back(
            {{CAMBER_TR("Formats", "The scene already has a \"%1\", so the new one is \"%2\"."),
              name, scene.node(id).name}});
    }
}

} // namespace

Scene fitForImport(const Scene& imported, const Scene& host, const std::string& title,
                   std::vector<Error>& warnings)
{
    Scene fitted = imported;
    if (imported.root().children.size() > mostLooseNodes)
        putInGroup(fitted, host.freeName(NodeId::Root, title));
    else
        renameClashes(fitted, host, warnings);
    NodeFinder before(imported);
    NodeFinder after(fitted);
    imported.forEach([&](const Node& node) {
        if (hasReferences(node))
            followRenames(fitted.node(node.id), before, after);
    });
    return fitted;
}

} // namespace camber
