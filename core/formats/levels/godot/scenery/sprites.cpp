#include "core/formats/levels/godot/scenery/canvas_item.h"
#include "core/ground/polygon.h"
#include <numeric>

namespace camber::godot {
namespace {

using Counts = SceneryBuilder::Counts;

/// A part of a texture, over the rectangle that `placement` takes the unit square to.
Canvas::Stamp textureStamp(const Texture2D& texture, const Eigen::AlignedBox2d& part,
                           const Eigen::Affine2d& placement, const CanvasItem& item)
{
    Eigen::AlignedBox2d filled = part;
    if (texture.size != texture.cutting.source.sizes())
        filled.clamp({texture.margin, Vec2(texture.margin + texture.cutting.source.sizes())});
    const Eigen::Affine2d within =
        rectangleAt((filled.min() - part.min()).cwiseQuotient(part.sizes()),
                    filled.sizes().cwiseQuotient(part.sizes()));
    return quadStamp(texture.cut(filled, item.sharp, item.repeats), placement * within, item.tint);
}

Eigen::Affine2d flipOf(const Values& node)
{
    return flipOfSquare(node.flag("flip_h"), node.flag("flip_v"));
}

Field currentFrame(Project& project, const Values& node)
{
    const Values frames(project, node["sprite_frames"] ? node["sprite_frames"] : node["frames"]);
    const std::string wanted = node["animation"] ? node.text("animation") : "default";
    std::string_view chosen;
    for (const std::string_view animation : elementsOf(frames["animations"].value)) {
        if (chosen.empty() || toId(memberOf(animation, "name")) == wanted)
            chosen = animation;
    }
    const std::vector<std::string_view> list = elementsOf(memberOf(chosen, "frames"));
    if (list.empty())
        return {};
    const std::string_view frame =
        list[node.integer("frame", 0, 0, static_cast<int>(list.size()) - 1)];
    return {frames.section(), frame.starts_with('{') ? memberOf(frame, "texture") : frame};
}

Canvas::Stamp spriteStamp(const Texture2D& texture, const Values& node, const CanvasItem& item,
                          bool isSheet)
{
    Eigen::AlignedBox2d part(Vec2::Zero(), texture.size);
    if (isSheet) {
        part = node.flag("region_enabled") ? node.rectangle("region_rect") : part;
        const int columns = node.integer("hframes", 1, 1);
        const int frame = node.integer("frame", 0, 0);
        const int row = frame / columns;
        const Vec2 size =
            texture.cutting.picture
                ? part.sizes().cwiseQuotient(Vec2(columns, node.integer("vframes", 1, 1)))
                : texture.size;
        const Vec2 corner = part.min() + size.cwiseProduct(Vec2(frame % columns, row));
        part = {corner, Vec2(corner + size)};
    }
    const Vec2 corner =
        node.vec2("offset") - part.sizes() * (node.flag("centered", true) ? 0.5 : 0);
    return textureStamp(texture, part, rectangleAt(corner, part.sizes()) * flipOf(node), item);
}

Canvas::Stamp textureRectStamp(const Texture2D& texture, const Values& node, CanvasItem item,
                               Vec2 size)
{
    enum Stretch { Scale, Tile, Keep, KeepCentred, Fit, FitCentred, Cover };
    // Godot 3 has one more mode before these, which scales too.
    const int stretch = std::max(0, node.integer("stretch_mode") - (node.isGodot3() ? 1 : 0));
    if (node.integer("expand_mode") == 0 && !node.flag("expand"))
        size = size.cwiseMax(texture.size);
    Eigen::AlignedBox2d part(Vec2::Zero(), stretch == Tile ? size : texture.size);
    const Vec2 scales = size.cwiseQuotient(texture.size);
    Vec2 drawn = size;
    if (stretch == Cover)
        part = {Vec2((texture.size - size / scales.maxCoeff()) / 2),
                Vec2((texture.size + size / scales.maxCoeff()) / 2)};
    else if (stretch >= Keep)
        drawn = texture.size * (stretch >= Fit ? scales.minCoeff() : 1);
    item.repeats = stretch == Tile;
    const Vec2 corner =
        (size - drawn) * (stretch == KeepCentred || stretch == FitCentred ? 0.5 : 0);
    return textureStamp(texture, part, rectangleAt(corner, drawn) * flipOf(node), item);
}

/// Keeps the corners.
void putTexture(Canvas::Stamp& stamp, const Cutting& cutting)
{
    std::vector<Canvas::Corner> corners = std::move(stamp.corners);
    stamp = blankStamp(cutting);
    stamp.corners = std::move(corners);
}

Canvas::Stamp polygon2dStamp(const Texture2D* texture, const Values& node, const CanvasItem& item)
{
    const std::vector<Vec2> points =
        transformedOutline(node.points("polygon"), rectangleAt(node.vec2("offset"), {1, 1}));
    const std::vector<Vec2> uvs = node.points("uv");
    const std::vector<double> colors = node.numbers("vertex_colors");
    const Eigen::Affine2d toTexels = rectangleAt({0, 0}, node.vec2("texture_scale", {1, 1}))
                                     * Eigen::Translation2d(node.vec2("texture_offset"))
                                     * Eigen::Rotation2Dd(node.number("texture_rotation"));
    std::vector<std::vector<std::size_t>> faces;
    for (const std::string_view listed : elementsOf(node["polygons"].value)) {
        faces.emplace_back();
        for (const double index : toNumbers(listed).value_or(std::vector<double>())) {
            if (bitsOf(index) < points.size())
                faces.back().push_back(bitsOf(index));
        }
    }
    if (faces.empty()) {
        faces.emplace_back(std::max<std::ptrdiff_t>(
            0, std::ssize(points) - node.integer("internal_vertex_count", 0, 0)));
        std::iota(faces[0].begin(), faces[0].end(), 0);
    }
    Canvas::Stamp stamp =
        texture ? blankStamp(texture->cut({Vec2::Zero(), texture->size}, item.sharp, item.repeats))
                : polygonStamp({}, item.tint);
    const Tint plain = node.color("color");
    for (const std::vector<std::size_t>& face : faces) {
        std::vector<Vec2> outline(face.size());
        std::ranges::transform(face, outline.begin(), [&](std::size_t i) { return points[i]; });
        for (const std::array<int, 3>& triangle : triangulate(outline)) {
            for (const int corner : triangle) {
                const std::size_t i = face[corner];
                const Vec2 texel = toTexels * (uvs.size() == points.size() ? uvs : points)[i];
                stamp.corners.push_back(
                    {points[i].cast<float>(), texel.cast<float>(),
                     rgbaOfTint(
                         item.tint
                         * (colors.size() == 4 * points.size() ? Tint(&colors[4 * i]) : plain))});
            }
        }
    }
    return stamp;
}

Canvas::Stamp line2dStamp(Project& project, const Texture2D* texture, const Values& node,
                          const CanvasItem& item)
{
    enum TextureMode { None, Tile, Stretch };
    const double width = node.number("width", 10);
    const Tint usual = node.isGodot3() ? Tint(0.4, 0.5, 1, 1) : Tint::Ones();
    Canvas::Stamp stamp = lineStamp(node.points("points"), node.flag("closed"), width,
                                    item.tint * node.color("default_color", usual));
    const double length = stamp.corners.empty() ? 1 : stamp.corners.back().texel.x();
    const Values resource(project, node["gradient"]);
    const Gradient gradient(resource);
    const int mode = node.integer("texture_mode");
    for (Canvas::Corner& corner : stamp.corners) {
        const double along = corner.texel.x();
        if (resource.section())
            corner.color = rgbaOfTint(item.tint * gradient.at(along / length));
        if (texture) {
            corner.texel = Vec2(mode == Tile      ? along / width * texture->size.y()
                                : mode == Stretch ? along / length * texture->size.x()
                                                  : 0,
                                corner.texel.y() * texture->size.y())
                               .cast<float>();
        }
    }
    if (texture)
        putTexture(stamp, texture->cut({Vec2::Zero(), texture->size}, item.sharp, mode == Tile));
    return stamp;
}

std::vector<Vec2> segmentOutline(const Vec2& from, const Vec2& to)
{
    const Vec2 aside = Vec2(from.y() - to.y(), to.x() - from.x()).normalized() / 4;
    return {from - aside, to - aside, to + aside, from + aside};
}

} // namespace

void drawSprite(const CanvasContext& context, std::string_view type, const Values& node,
                const CanvasItem& item, const Vec2& size)
{
    const bool animated = type.starts_with("Animated");
    const Texture2D* texture =
        context.textures.find(animated ? currentFrame(context.project, node) : node["texture"]);
    const auto draw = [&](Counts counts, Canvas::Stamp stamp) {
        context.builder.drawOnce(item.piece, counts, std::move(stamp), item.toWorld, item.order(),
                                 item.toWorld.translation().y());
    };
    if (type == "ColorRect")
        draw(Counts::Shape,
             polygonStamp(rectangleOutline({0, 0}, size), item.tint * node.color("color")));
    else if (type == "Polygon2D")
        draw(Counts::Shape, polygon2dStamp(texture, node, item));
    else if (type == "Line2D")
        draw(Counts::Shape, line2dStamp(context.project, texture, node, item));
    else if (texture)
        draw(Counts::Sprite, type == "TextureRect" ? textureRectStamp(*texture, node, item, size)
                                                   : spriteStamp(*texture, node, item, !animated));
}

std::vector<std::vector<Vec2>> collisionOutlines(Project& project, const Values& node)
{
    const Values shape(project, node["shape"]);
    const std::string type = shape.type();
    const double radius = shape.number("radius", 10);
    std::vector<Vec2> ends = shape.points("segments");
    if (const std::vector<Vec2> polygon = node.points("polygon"); node.integer("build_mode") == 1) {
        for (std::size_t i = 0; i < polygon.size(); ++i)
            ends.insert(ends.end(), {polygon[i], polygon[(i + 1) % polygon.size()]});
    } else if (!polygon.empty() || type == "ConvexPolygonShape2D") {
        return {polygon.empty() ? shape.points("points") : polygon};
    } else if (type == "RectangleShape2D") {
        const Vec2 half = shape.vec2("extents", shape.vec2("size", {20, 20}) / 2);
        return {rectangleOutline(-half, half)};
    } else if (type == "CircleShape2D" || type == "CapsuleShape2D") {
        std::vector<Vec2> outline = ellipseOutline({0, 0}, {radius, radius});
        const double shaft = type == "CircleShape2D" ? 0
                             : shape.isGodot3()      ? shape.number("height", 20) / 2
                                                     : shape.number("height", 30) / 2 - radius;
        for (std::size_t i = 0; i < outline.size(); ++i)
            outline[i].y() += 2 * i < outline.size() ? shaft : -shaft;
        return {outline};
    } else if (type == "SegmentShape2D") {
        ends = {shape.vec2("a"), shape.vec2("b", {0, 10})};
    }
    std::vector<std::vector<Vec2>> outlines;
    for (std::size_t i = 1; i < ends.size(); i += 2)
        outlines.push_back(segmentOutline(ends[i - 1], ends[i]));
    return outlines;
}

} // namespace camber::godot
