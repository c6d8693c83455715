#include "core/sim/script/definitions.h"

#include "core/scene/nodes/node_types.h"
#include "core/sim/script/world.h"

#include <algorithm>
#include <set>

namespace camber {
namespace {

using script::Call;

constexpr std::string_view definitionsHead = R"(---@meta
-- Camber's Lua calls, for the Lua language server. Made by `camber lua-definitions`.

---The table that a script returns.
---@class Script
---@field node any The node that has the script.
---@field ready? fun(self: Script) Called once, after every script has loaded.
---@field update? fun(self: Script, dt: number) Called in each frame.
---@field physics_update? fun(self: Script, dt: number) Called in each fixed step.

---@class Marker
---@field name string
---@field offset number The distance along the path.
---@field wait number
---@field speed? number
---@field facing? number
---@field lookAt? string
---@field data any

---@class Route
---@field length number In the world.
---@field legs {node: Node, from: number, to: number}[]

---@class Tween
---@field stop fun() Leaves the property where it is.
---@field is_running fun(): boolean
Tween = {}

Input = {}
)";

std::vector<std::string> itemsOf(std::string_view list, int dimension)
{
    std::vector<std::string> items;
    while (!list.empty()) {
        std::string& item = items.emplace_back(list.substr(0, list.find("; ")));
        list.remove_prefix(std::min(item.size() + 2, list.size()));
        std::ranges::replace(item, '$', static_cast<char>('0' + dimension));
    }
    return items;
}

/// `owner` is what goes before a call's name, such as "Path3D:".
void defineCalls(std::string& text, std::span<const Call> calls, const std::string& owner,
                 int dimension)
{
    for (const Call& call : calls) {
        if (call.dimension != 0 && call.dimension != dimension)
            continue;
        text.append("\n---").append(call.help).append("\n");
        std::string names;
        for (const std::string& parameter : itemsOf(call.parameters, dimension)) {
            text.append("---@param ").append(parameter).append("\n");
            names.append(names.empty() ? "" : ", ")
                .append(parameter, 0, parameter.find_first_of("? "));
        }
        for (const std::string& result : itemsOf(call.results, dimension))
            text.append("---@return ").append(result).append("\n");
        text.append("function ").append(owner).append(call.name).append("(" + names + ") end\n");
    }
}

template <class Names>
std::string unionOf(const Names& names)
{
    std::string text;
    for (const std::string_view name : names)
        text.append(text.empty() ? "\"" : "|\"").append(name).append("\"");
    return text;
}

void defineField(std::string& text, std::string_view key, const Property& property)
{
    constexpr std::array<std::string_view, 10> types{"boolean",     "integer", "number", "",
                                                     "string",      "Vec2",    "Vec3",   "string",
                                                     "string|Node", "string"};
    text.append("---@field ").append(key).append(" ");
    text += property.type() == PropertyType::Choice
                ? unionOf(property.choices)
                : std::string(types[static_cast<std::size_t>(property.type())]);
    std::string help = property.tooltip.source;
    std::ranges::replace(help, '\n', ' ');
    text.append(" ").append(help).append("\n");
}

void defineVector(std::string& text, int dimension)
{
    const std::string name = dimension == 2 ? "Vec2" : "Vec3";
    const std::string numbers =
        dimension == 2 ? "x?: number, y?: number" : "x?: number, y?: number, z?: number";
    text += "\n---@class " + name + "\n---@field x number\n---@field y number\n"
            + (dimension == 3 ? "---@field z number\n" : "");
    text += "---@field new fun(" + numbers + "): " + name + '\n';
    for (const char* sum : {"add(", "sub(", "mul(number|", "div(number|"})
        text.append("---@operator ").append(sum).append(name).append("): ").append(name) += '\n';
    text += "---@operator unm: " + name + "\n---@overload fun(" + numbers + "): " + name + '\n';
    text += name + " = {}\n";
    defineCalls(text, script::vectorCalls(), name + ':', dimension);
}

void defineType(std::string& text, const NodeTypeInfo& type)
{
    const std::string name(type.name);
    const std::string vector = type.defaults.dimension() == 2 ? "Vec2" : "Vec3";
    text.append("\n---").append(type.description.source) += "\n---@class " + name + ": Node\n";
    for (const Property& property : type.properties) {
        defineField(text, property.key, property);
        if (type.type == NodeType::PathFollow2D && property.key == "rotates")
            defineField(text, "rotate", property);
        if (type.type == NodeType::PathFollow2D && property.key == "endMode")
            defineField(text, "loop", property);
    }
    text += "---@field global_position " + vector + " Its position in world space.\n";
    if (type.defaults.as<Body>() && !findProperty(type.defaults, "velocity"))
        text += "---@field velocity " + vector + " How fast it moves. It cannot be set.\n";
    text += "local " + name + " = {}\n";
    defineCalls(text, script::callsOfKind(type.defaults), name + ':', type.defaults.dimension());
}

} // namespace

std::string luaDefinitions()
{
    std::string text(definitionsHead);
    std::set<std::string_view> events;
    for (const NodeTypeInfo& type : nodeTypes()) {
        for (const script::EventName& event : script::eventsOf(type.defaults))
            events.insert(event.name);
    }
    text += "\n---@alias Event " + unionOf(events) + "\n---@alias Easing " + unionOf(easingNames)
            + '\n';
    defineCalls(text, script::globalCalls(), "", 3);
    defineVector(text, 2);
    defineVector(text, 3);
    text += "\n---@class Node\n---@field name string\n---@field type string As in a scene file.\n"
            "local Node = {}\n";
    defineCalls(text, script::nodeCalls(), "Node:", 3);
    for (const NodeTypeInfo& type : nodeTypes())
        defineType(text, type);
    return text;
}

} // namespace camber
