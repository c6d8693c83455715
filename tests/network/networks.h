#pragma once

// Short ways to write linked paths.
#include "core/scene/edits/linking.h"
#include "tests/building/built.h"

namespace camber::test {

/// A Path3D. `rest` is more of its keys, each after a comma.
inline std::string street(const std::string& name, const std::string& points,
                          const std::string& properties = {}, const std::string& children = {},
                          const std::string& rest = {})
{
    return nodeText("Path3D", name, properties, children, R"(, "points": [)" + points + ']' + rest);
}

inline std::string numbered(std::string name, int number)
{
    return name.append(std::to_string(number));
}

inline std::string listOf(std::initializer_list<std::string> nodes)
{
    std::string text;
    for (const std::string& node : nodes)
        text.append(text.empty() ? "" : ", ").append(node);
    return text;
}

/// Links all of a scene's paths where they meet.
inline void linkAll(Scene& scene)
{
    std::vector<NodeId> paths;
    scene.forEach([&](const Node& node) {
        if (isLinkable(scene, node))
            paths.push_back(node.id);
    });
    NodeEditor editor(scene, [&](NodeId id) -> Node& { return scene.node(id); });
    linkMeetings(editor, paths);
}

inline Scene linkedScene(const std::string& nodes)
{
    Scene scene = sceneOf(nodes);
    linkAll(scene);
    return scene;
}

/// 100 m along X, with a branch from its middle 50 m along Z.
inline std::string forkOf(const std::string& followers, const std::string& branch = {},
                          const std::string& main = {})
{
    return street("Main",
                  R"({}, {"position": [50, 0, 0], "junction": 1}, {"position": [100, 0, 0]})", main,
                  followers)
           + ", "
           + street("Branch",
                    R"({"position": [50, 0, 0], "junction": 1}, {"position": [50, 0, 50]})", branch,
                    {}, R"(, "markers": [{"name": "Gate", "at": 0.5}])");
}

} // namespace camber::test
