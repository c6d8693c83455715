#include "core/formats/levels/godot/reading/controls.h"

#include "core/base/input_limits.h"
#include "core/scene/values/conventions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace camber::godot {
namespace {

constexpr std::array<std::string_view, 4> sideNames{"left", "top", "right", "bottom"};

// The bits of a control's size flags.
constexpr int fillFlag = 1;
constexpr int expandFlag = 2;
constexpr int centreFlag = 4;
constexpr int endFlag = 8;

Vec2 pairOf(Fields& fields, std::string_view key, const Vec2& fallback)
{
    return Vec2(fields.numbers(key, {fallback.x(), fallback.y()}).data());
}

int sizeFlags(Fields& fields, int axis)
{
    return static_cast<int>(
        fields.number(axis == 0 ? "size_flags_horizontal" : "size_flags_vertical", fillFlag));
}

/// A control's four edges, in the order of `sideNames`. Each is its anchor's part of the parent's
/// size, plus its offset.
struct Anchoring {
    std::array<double, 4> anchors{};
    std::array<double, 4> offsets{};
    /// The part of any growth to its minimum size that goes left, and up.
    Vec2 growth = Vec2::Zero();

    void applyPreset(int preset)
    {
        // For each of Godot's presets, its four anchors in halves.
        constexpr std::array<std::string_view, 16> presets{
            "0000", "2020", "0202", "2222", "0101", "1010", "2121", "1212",
            "1111", "0002", "0020", "2022", "0222", "1012", "0121", "0022"};
        constexpr int firstWide = 9;
        if (preset < 0 || preset >= std::ssize(presets))
            return;
        for (int low = 0; low < 2; ++low) {
            const int high = low + 2;
            const double size =
                preset < firstWide ? std::max(0.0, offsets[high] - offsets[low]) : 0;
            anchors[low] = (presets[preset][low] - '0') / 2.0;
            anchors[high] = (presets[preset][high] - '0') / 2.0;
            offsets[low] = -size * anchors[low];
            offsets[high] = size * (1 - anchors[high]);
            growth[low] = (anchors[low] + anchors[high]) / 2;
        }
    }

    /// An anchor pushes the opposite one ahead of it.
    void setAnchor(int side, double anchor)
    {
        double& opposite = anchors[(side + 2) % 4];
        anchors[side] = anchor;
        opposite = side < 2 ? std::max(opposite, anchor) : std::min(opposite, anchor);
    }
};

/// Properties act in the order that they are written in, since a preset sets the others.
Anchoring readAnchoring(Fields& fields)
{
    Anchoring own;
    double mode = 0;
    for (const Section* layer : fields.layers()) {
        for (const Entry& entry : layer->properties) {
            const std::string_view key = entry.key;
            const auto number = [&] {
                const double value = toNumber(entry.value).value_or(HUGE_VAL);
                return std::abs(value) <= limits::coordinate ? value : fields.number(key, 0);
            };
            const std::string_view last = key.substr(key.find('_') + 1);
            const auto side =
                static_cast<int>(std::ranges::find(sideNames, last) - sideNames.begin());
            if (key == "layout_mode") {
                mode = number();
                own.applyPreset(mode == 0 ? 0 : -1);
            } else if (key == "anchors_preset" && (mode == 1 || mode == 3)) {
                own.applyPreset(static_cast<int>(number()));
            } else if (side < 4 && key.starts_with("anchor_")) {
                own.setAnchor(side, number());
            } else if (side < 4
                       && key.starts_with(layer->file->dialect().name("offset_", "margin_"))) {
                own.offsets[side] = number();
            } else if (key == "grow_horizontal" || key == "grow_vertical") {
                own.growth[last == "vertical" ? 1 : 0] = number() == 0   ? 1
                                                         : number() == 2 ? 0.5
                                                                         : 0;
            } else if (key == "position" || key == "size") {
                // Godot never writes these, but people and other tools do.
                const std::vector<double> pair = fields.numbers({layer, entry.value}, key, {0, 0});
                for (int low = 0; low < 2; ++low) {
                    const double size =
                        key == "size" ? pair[low] : own.offsets[low + 2] - own.offsets[low];
                    own.offsets[low] = key == "size" ? own.offsets[low] : pair[low];
                    own.offsets[low + 2] = own.offsets[low] + size;
                }
            }
        }
    }
    return own;
}

bool arrangesChildren(std::string_view type)
{
    return type.ends_with("Container") && type != "Container"
           && !type.ends_with("ViewportContainer");
}

/// Whether a control's minimum size depends on text, a picture or a theme.
bool isSizedByContent(std::string_view type, Fields& fields)
{
    if (type == "TextureRect")
        return fields.find("texture") && !fields.find("expand_mode");
    if (type == "SubViewportContainer")
        return !fields.flag("stretch", false);
    return !isOneOf(type, {"Control", "ColorRect", "Panel", "ReferenceRect", "Container"});
}

/// The axis along which a box container lines its children up, or -1 for another type.
int lineAxis(const TreeNode& node)
{
    if (node.type == "BoxContainer")
        return Fields(node.layers).flag("vertical", false) ? 1 : 0;
    return node.type == "HBoxContainer" ? 0 : node.type == "VBoxContainer" ? 1 : -1;
}

} // namespace

bool isControl(const TreeNode& node)
{
    if (node.type == "Control" || node.type.ends_with("Container"))
        return true;
    if (node.type == "Node" || node.type.ends_with("2D") || node.type.ends_with("3D")
        || node.type == "Spatial" || node.type == "CanvasLayer" || !node.model.empty())
        return false;
    constexpr std::array<std::string_view, 9> starts{
        "layout_mode", "anchors_preset", "custom_minimum_size", "pivot_offset", "rect_min_size",
        "rect_scale",  "rect_rotation",  "rect_pivot_offset",   "size_flags_"};
    return std::ranges::any_of(node.layers, [&](const Section* layer) {
        return std::ranges::any_of(layer->properties, [&](const Entry& entry) {
            const std::string_view key = entry.key;
            if (key.starts_with("anchor_") || key.starts_with("offset_")
                || key.starts_with("margin_"))
                return std::ranges::count(sideNames, key.substr(key.find('_') + 1)) > 0;
            return std::ranges::any_of(starts, [&](auto start) { return key.starts_with(start); });
        });
    });
}

ControlLayout::ControlLayout(const NodeTree& tree, const ConfigFile& project, double guess)
    : m_tree(tree), m_themed(!project.value("theme/custom").empty()), m_guess(guess)
{
    const bool godot3 = tree.front().layers.back()->file->dialect().godot3;
    m_window = godot3 ? Vec2(project.number("window/size/width", 1024),
                             project.number("window/size/height", 600))
                      : Vec2(project.number("window/size/viewport_width", 1152),
                             project.number("window/size/viewport_height", 648));
}

Placement ControlLayout::placementOf(int control, Fields& fields)
{
    readAnchoring(fields); // For its errors.
    const Rect rect = rectOf(control);
    double turn = 0;
    Vec2 scale = Vec2::Ones();
    if (!isArranged(control)) {
        turn = fields.number("rotation", radians(fields.number("rotation_degrees",
                                                               fields.number("rect_rotation", 0))));
        scale = pairOf(fields, "scale", pairOf(fields, "rect_scale", scale));
    }
    const Vec2 pivot = pairOf(fields, "pivot_offset", pairOf(fields, "rect_pivot_offset", {0, 0}))
                       + pairOf(fields, "pivot_offset_ratio", {0, 0}).cwiseProduct(rect.size);
    const Placement::Parts parts{{0, 0, turn}, {scale.x(), scale.y(), 1}};
    Transform matrix = makeTransform(Vec3::Zero(), basisFromRotation(parts.rotation), parts.scale);
    matrix.translation().head<2>() =
        rect.position + pivot - matrix.linear().topLeftCorner<2, 2>() * pivot;
    return {matrix, parts};
}

bool ControlLayout::isArranged(int node) const
{
    // Godot 3 saves where a container has put its children.
    const TreeNode& own = m_tree[node];
    Fields fields(own.layers);
    return node > 0 && arrangesChildren(m_tree[own.parent].type) && isControl(own)
           && !own.layers.back()->file->dialect().godot3 && fields.flag("visible", true)
           && !fields.flag("top_level", false);
}

std::vector<int> ControlLayout::arrangedBy(int container) const
{
    std::vector<int> children = m_tree[container].children;
    std::erase_if(children, [&](int child) { return !isArranged(child); });
    return children;
}

double ControlLayout::themeConstant(int container, const std::string& name, double usual) const
{
    bool themed = m_themed;
    for (int node = container; node >= 0; node = m_tree[node].parent)
        themed = themed || Fields(m_tree[node].layers).find("theme");
    return Fields(m_tree[container].layers)
        .number("theme_override_constants/" + name, usual + (themed ? m_guess : 0));
}

ControlLayout::Rect ControlLayout::marginsOf(int container) const
{
    const TreeNode& own = m_tree[container];
    if (own.type == "CenterContainer")
        return {};
    // A panel's style has margins too, and the other containers are not worked out at all.
    const bool known = own.type == "MarginContainer"
                       || (own.type == "PanelContainer"
                           && !Fields(own.layers).find("theme_override_styles/panel"));
    const auto margin = [&](int side) {
        return known ? themeConstant(container, "margin_" + std::string(sideNames[side]), 0)
                     : m_guess;
    };
    return {{margin(0), margin(1)}, {margin(0) + margin(2), margin(1) + margin(3)}};
}

Vec2 ControlLayout::minimumOf(int control)
{
    if (const auto known = m_minimums.find(control); known != m_minimums.end())
        return known->second;
    const TreeNode& own = m_tree[control];
    Fields fields(own.layers);
    Vec2 least = Vec2::Zero();
    if (arrangesChildren(own.type)) {
        const int axis = lineAxis(own);
        const double gap = themeConstant(control, "separation", 4);
        double length = -gap;
        for (const int child : arrangedBy(control)) {
            least = least.cwiseMax(minimumOf(child));
            length += axis < 0 ? 0 : std::floor(minimumOf(child)[axis]) + gap;
        }
        if (axis >= 0)
            least[axis] = std::max(0.0, length);
        else
            least += marginsOf(control).size;
    } else if (isSizedByContent(own.type, fields)) {
        least.setConstant(m_guess);
    }
    return m_minimums[control] = least.cwiseMax(
               pairOf(fields, "custom_minimum_size", pairOf(fields, "rect_min_size", {0, 0})));
}

Vec2 ControlLayout::anchorArea(int control)
{
    int above = m_tree[control].parent;
    if (above >= 0 && !Fields(m_tree[control].layers).flag("top_level", false)) {
        const TreeNode& parent = m_tree[above];
        if (isControl(parent))
            return rectOf(above).size;
        if (parent.type.ends_with("Sprite2D") || parent.type == "Sprite")
            return Vec2::Constant(m_guess);
        if (parent.type.ends_with("2D") || parent.type.starts_with("TileMap")
            || parent.type == "ParallaxLayer" || parent.type == "CanvasGroup")
            return Vec2::Zero();
    }
    for (; above >= 0; above = m_tree[above].parent) {
        const TreeNode& view = m_tree[above];
        if (!view.type.ends_with("Viewport") && view.type != "Window")
            continue;
        if (above > 0 && m_tree[view.parent].type.ends_with("ViewportContainer")) {
            if (Fields holder(m_tree[view.parent].layers); holder.flag("stretch", false))
                return rectOf(view.parent).size / std::max(1.0, holder.number("stretch_shrink", 1));
        }
        Fields fields(view.layers);
        return pairOf(fields, "size", Vec2::Constant(view.type == "Window" ? 100 : 512));
    }
    return m_window;
}

ControlLayout::Rect ControlLayout::rectOf(int control)
{
    if (!m_rects.contains(control) && isArranged(control))
        arrange(m_tree[control].parent);
    if (const auto known = m_rects.find(control); known != m_rects.end())
        return known->second;
    Fields fields(m_tree[control].layers);
    const Anchoring own = readAnchoring(fields);
    const Vec2 area = anchorArea(control);
    const Vec2 low = Vec2(own.offsets.data()) + Vec2(own.anchors.data()).cwiseProduct(area);
    const Vec2 high = Vec2(&own.offsets[2]) + Vec2(&own.anchors[2]).cwiseProduct(area);
    const Vec2 lacking = (minimumOf(control) - (high - low)).cwiseMax(0.0);
    return m_rects[control] = {low - own.growth.cwiseProduct(lacking), high - low + lacking};
}

void ControlLayout::arrange(int container)
{
    const TreeNode& own = m_tree[container];
    const Vec2 size = rectOf(container).size;
    if (const int axis = lineAxis(own); axis >= 0)
        return arrangeInLine(container, axis, size.array().floor());
    const Rect margins = marginsOf(container);
    const Vec2 around = Fields(own.layers).flag("use_top_left", false) ? Vec2(0, 0) : size;
    for (const int child : arrangedBy(container)) {
        const Vec2 least = minimumOf(child);
        fit(child, own.type == "CenterContainer"
                       ? Rect{((around - least) / 2).array().floor(), least}
                       : Rect{margins.position, size - margins.size});
    }
}

void ControlLayout::arrangeInLine(int container, int axis, const Vec2& size)
{
    struct Cell {
        int child;
        double length;
        double ratio; ///< Its share of the free space, if it expands.
    };
    const double gap = themeConstant(container, "separation", 4);
    std::vector<Cell> cells;
    double spare = size[axis] + gap;
    for (const int child : arrangedBy(container)) {
        Fields fields(m_tree[child].layers);
        const bool expands = (sizeFlags(fields, axis) & expandFlag) != 0;
        cells.push_back({child, std::floor(minimumOf(child)[axis]),
                         expands ? fields.number("size_flags_stretch_ratio", 1) : 0});
        spare -= cells.back().length + gap;
    }
    spare = std::max(0.0, spare);

    // Those whose share would be under their minimum keep that, and the rest share what is left.
    std::vector<Cell*> growing;
    double room = spare;
    double ratios = 0;
    for (Cell& cell : cells) {
        if (cell.ratio > 0) {
            growing.push_back(&cell);
            room += cell.length;
            ratios += cell.ratio;
        }
    }
    std::ranges::sort(growing, std::greater(),
                      [](const Cell* cell) { return cell->length / cell->ratio; });
    for (Cell* cell : growing) {
        if (room * cell->ratio >= cell->length * ratios)
            break;
        room -= cell->length;
        ratios -= std::exchange(cell->ratio, 0);
    }
    const double alignment = Fields(m_tree[container].layers).number("alignment", 0);
    double at = growing.empty() ? spare * alignment / 2 : 0;
    for (const Cell& cell : cells) {
        const double end = at + (cell.ratio > 0 ? room * cell.ratio / ratios : cell.length);
        // Edges are at whole pixels.
        Rect place{Vec2::Zero(), size};
        place.position[axis] = std::floor(at + 1e-6);
        place.size[axis] = std::floor(end + 1e-6) - place.position[axis];
        fit(cell.child, place);
        at = end + gap;
    }
}

void ControlLayout::fit(int child, Rect room)
{
    Fields fields(m_tree[child].layers);
    const Vec2 least = minimumOf(child);
    for (int axis = 0; axis < 2; ++axis) {
        const int flags = sizeFlags(fields, axis);
        if ((flags & fillFlag) != 0)
            continue;
        const double spare = room.size[axis] - least[axis];
        room.position[axis] += (flags & endFlag) != 0      ? spare
                               : (flags & centreFlag) != 0 ? std::floor(spare / 2)
                                                           : 0;
        room.size[axis] = least[axis];
    }
    m_rects[child] = room;
}

} // namespace camber::godot
