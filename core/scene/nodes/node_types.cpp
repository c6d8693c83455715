#include "core/scene/nodes/node_types.h"

#include "core/scene/nodes/property_access.h"
#include "core/scene/values/conventions.h"

#include <algorithm>

namespace camber {
namespace {

constexpr std::array<std::string_view, 3> visibilityNames{"AsInGame", "Hidden", "Shown"};
constexpr std::array visibilityLabels{CAMBER_TR("Property", "As in game"),
                                      CAMBER_TR("Property", "Hidden"),
                                      CAMBER_TR("Property", "Shown")};

/// What is built along a path is placed by that. A transform that a file gave it can still be
/// reached.
bool hasPlace(const Node& node)
{
    if (node.along() || node.as<ExtraMaterial>())
        return !node.transform().matrix().isIdentity(0);
    return !node.as<Animation>();
}

bool keepsItsRotation(const Node& node)
{
    const Follower* follower = node.as<Follower>();
    return follower ? !follower->facesAlongPath(node.dimension()) : hasPlace(node);
}

PropertyTable commonProperties(int dimension)
{
    const Property::Access angle{
        PropertyType::Number, [](const Node& node) { return Value(node.rotation.z()); },
        [](Node& node, const Value& value) { node.rotation.z() = std::get<double>(value); }};
    return {
        Property("position", CAMBER_TR("Property", "Position"),
                 CAMBER_TR("Property", "Where it is, relative to its parent."),
                 vectorField<&Node::position>(dimension))
            .in(Unit::Length)
            .when([](const Node& node) { return !node.as<Follower>() && hasPlace(node); }),
        Property("rotation", CAMBER_TR("Property", "Rotation"),
                 dimension == 3
                     ? CAMBER_TR("Property", "Angles about X, Y and Z, applied in YXZ order.")
                     : CAMBER_TR("Property", "The clockwise angle, relative to its parent."),
                 dimension == 3 ? field<&Node::rotation>() : angle)
            .in(Unit::Angle)
            .when(keepsItsRotation),
        Property("scale", CAMBER_TR("Property", "Scale"),
                 CAMBER_TR("Property", "Stretches it and its children along its own axes."),
                 vectorField<&Node::scale>(dimension))
            .when(hasPlace),
        Property("visible", CAMBER_TR("Property", "Visible"),
                 CAMBER_TR("Property", "Whether the game shows it and its children."),
                 field<&Node::visible>()),
        Property(
            "editorVisibility", CAMBER_TR("Property", "In editor"),
            CAMBER_TR(
                "Property",
                "What the editor hides is not drawn or snapped to. This never changes the game."),
            field<&Node::editorVisibility>())
            .oneOf(visibilityNames, visibilityLabels),
        Property(
            "locked", CAMBER_TR("Property", "Locked"),
            CAMBER_TR("Property",
                      "A locked node and its children cannot be picked or edited in the viewport."),
            field<&Node::locked>()),
        Property("script", CAMBER_TR("Property", "Script"),
                 CAMBER_TR("Property", "A Lua file that runs when you simulate or play."),
                 field<&Node::script>())};
}

std::vector<NodeTypeInfo> buildTypes()
{
    std::vector<NodeTypeInfo> types;
    const auto add = [&](std::string_view name, const NodeData& plain,
                         NodeTypeInfo (*describe)(int)) {
        const int dimension = dimensionOfType(name, 3);
        NodeTypeInfo& info = types.emplace_back(describe(dimension));
        info.type = info.defaults.type = static_cast<NodeType>(types.size() - 1);
        info.defaults.name = info.name = name;
        if (info.defaults.data.index() != plain.index())
            info.defaults.data = plain;
        info.dimension = dimension;
        info.firstCommon = info.properties.size();
        std::ranges::copy(commonProperties(dimension), std::back_inserter(info.properties));
    };
#define CAMBER_ROW(name, Data, describe) add(#name, Data(), describe);
    CAMBER_NODE_TYPES(CAMBER_ROW)
#undef CAMBER_ROW
    return types;
}

} // namespace

std::span<const NodeTypeInfo> nodeTypes()
{
    static const std::vector<NodeTypeInfo> types = buildTypes();
    return types;
}

const NodeTypeInfo& typeInfo(NodeType type)
{
    assert(type != NodeType::Foreign);
    return nodeTypes()[static_cast<std::size_t>(type)];
}

const NodeTypeInfo* findType(std::string_view name)
{
    const auto found = std::ranges::find(nodeTypes(), name, &NodeTypeInfo::name);
    return found == nodeTypes().end() ? nullptr : &*found;
}

const NodeTypeInfo& typeInfo(const Node& node)
{
    if (const Foreign* foreign = node.as<Foreign>())
        return typeInfo(foreign->dimension == 2 ? NodeType::Node2D : NodeType::Node3D);
    return typeInfo(node.type);
}

std::string_view typeName(const Node& node)
{
    const Foreign* foreign = node.as<Foreign>();
    return foreign ? foreign->type : typeInfo(node.type).name;
}

const Property* findProperty(const Node& node, std::string_view key)
{
    const PropertyTable& table = typeInfo(node).properties;
    const auto found = std::ranges::find(table, key, &Property::key);
    return found == table.end() ? nullptr : &*found;
}

} // namespace camber
