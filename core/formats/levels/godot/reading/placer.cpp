#include "core/formats/levels/godot/reading/placer.h"

#include <algorithm>
#include <cmath>

namespace camber::godot {
namespace {

Placement canvasLayerPlacement(Fields& fields)
{
    Placement own = readPlacement(fields, 2);
    if (!fields.find("transform"))
        own.matrix.translation().head<2>() = Vec2(fields.numbers("offset", {0, 0}).data());
    const double scale = fields.flag("follow_viewport_enabled", false)
                             ? fields.number("follow_viewport_scale", 1)
                             : 1;
    if (scale != 1)
        own = {Transform(Eigen::Scaling(scale, scale, 1.0) * own.matrix)};
    return own;
}

} // namespace

bool hasNoTransform(std::string_view type)
{
    return type.starts_with("NavigationAgent")
           || isOneOf(type,
                      {"Node", "Timer", "Tween", "AnimationPlayer", "AnimationTree", "HTTPRequest",
                       "Viewport", "SubViewport", "Window", "CanvasLayer", "ResourcePreloader",
                       "ParallaxBackground", "WorldEnvironment", "AudioStreamPlayer",
                       "MultiplayerSpawner", "MultiplayerSynchronizer", "ShaderGlobalsOverride"});
}

bool placesItself(const TreeNode& node)
{
    return hasNoTransform(node.type) || node.type == "Parallax2D" || node.type == "BoneAttachment3D"
           || node.onBone || isControl(node);
}

Placement Placer::placementOf(int source, Fields& fields, int dimension, bool quietly)
{
    const TreeNode& node = m_tree[source];
    if (node.type == "CanvasLayer" || node.type == "ParallaxBackground")
        return canvasLayerPlacement(fields);
    // A "position" or a "scale" on these is a window's, or a script's.
    if (hasNoTransform(node.type))
        return {};
    if (node.type == "Parallax2D")
        return parallaxPlacement(fields);
    if (dimension == 2 && isControl(node))
        return quietly ? layout(false).placementOf(source, fields)
                       : controlPlacement(source, fields);
    if (node.type == "ParallaxLayer" && !quietly)
        warnOfScrolling(node);
    if (node.unknown && !quietly && !fields.find("transform")) {
        m_project.warn(
            {CAMBER_TR("Godot", "Camber cannot find \"%1\" within \"%2\", so it and what "
                                "is under it may be elsewhere in Godot."),
             node.name, m_tree[node.parent].name});
    }
    return readPlacement(fields, dimension);
}

ControlLayout& Placer::layout(bool guessing)
{
    // About the size of a short word.
    constexpr double guess = 24;
    std::optional<ControlLayout>& made = m_layouts[guessing ? 1 : 0];
    return made ? *made : made.emplace(m_tree, m_project.settings(), guessing ? guess : 0);
}

Placement Placer::controlPlacement(int source, Fields& fields)
{
    Placement own = layout(false).placementOf(source, fields);
    if (!samePosition(own.matrix, layout(true).placementOf(source, fields).matrix)) {
        m_project.warn(
            *m_tree[source].layers.back(),
            {CAMBER_TR("Godot", "The layout of \"%1\" depends on text, pictures, a theme "
                                "or a container that Camber does not measure, so it "
                                "may be elsewhere in Godot."),
             m_tree[source].name});
    }
    return own;
}

Placement Placer::parallaxPlacement(Fields& fields)
{
    constexpr double noLimit = 1e7;
    Placement own = readPlacement(fields, 2);
    for (int axis = 0; axis < 2; ++axis) {
        const auto read = [&](std::string_view key, double fallback) {
            return fields.numbers(key, {fallback, fallback})[axis];
        };
        const double screen = read("screen_offset", 0);
        const double first = read("limit_begin", -noLimit);
        const double last = read("limit_end", noLimit) - layout(false).window()[axis];
        const double view = first <= last ? std::clamp(screen, first, last) : screen;
        double shift = read("scroll_offset", 0) - view * read("scroll_scale", 1);
        if (const double period = read("repeat_size", 0) * read("scale", 1); period != 0)
            shift -= period * std::ceil(shift / period);
        own.matrix.translation()[axis] =
            shift + (fields.flag("follow_viewport", true) ? screen : 0);
    }
    return own;
}

void Placer::warnOfScrolling(const TreeNode& layer)
{
    const auto isSet = [](const TreeNode& node, std::string_view key) {
        return Fields(node.layers).numbers(key, {0, 0}) != std::vector<double>{0, 0};
    };
    if (layer.parent >= 0
        && (isSet(layer, "motion_offset") || isSet(m_tree[layer.parent], "scroll_base_offset")
            || isSet(m_tree[layer.parent], "scroll_offset"))) {
        m_project.warn(
            *layer.layers.back(),
            {CAMBER_TR("Godot", "The parallax layer \"%1\" is shown where Godot's editor "
                                "has it. In the game, a camera adds its offsets."),
             layer.name});
    }
}

} // namespace camber::godot
