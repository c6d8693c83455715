// A camera's lens, as Godot's properties.
#include "core/formats/levels/godot/mapping/node_settings.h"
#include "core/scene/nodes/node_types.h"

#include <cmath>

namespace camber::godot {
namespace {

struct Lens {
    double degrees;
    double nearClip;
    double farClip;
};

Lens defaultLens(Dialect dialect)
{
    return dialect.godot3 ? Lens{70, 0.05, 100} : Lens{75, 0.05, 4000};
}

/// The angle that spans `factor` times as much of the picture.
double widened(double angle, double factor)
{
    return factor == 1 ? angle : 2 * std::atan(factor * std::tan(angle / 2));
}

} // namespace

void addCameraSettings(const Node& node, const Context& context, Settings& settings)
{
    const Camera& camera = *node.as<Camera>();
    const Dialect dialect = context.dialect;
    if (node.dimension() == 2) {
        const double zoom = dialect.godot3 ? tidy(1 / camera.zoom) : camera.zoom;
        settings.push_back({"zoom", dialect.list("Vector2", {zoom, zoom}),
                            dialect.list("Vector2", {1, 1}), "zoom"});
        // Otherwise the picture stays upright as the camera turns.
        settings.push_back({dialect.name("ignore_rotation", "rotating"), boolText(dialect.godot3),
                            boolText(!dialect.godot3)});
        return;
    }
    const Lens lens = defaultLens(dialect);
    const double span = context.keepsWidth ? camera.aspect : 1;
    const double fov = tidy(degrees(widened(camera.fov, span)));
    const bool orthogonal = camera.projection == CameraProjection::Orthogonal;
    settings.push_back({"projection", orthogonal ? "1" : "0", "0", "projection"});
    settings.push_back(
        {"fov", realText(fov), realText(lens.degrees), "fov", radians(fov) == camera.fov});
    settings.push_back({"size", realText(camera.size * span), "1.0", "size", span == 1});
    settings.push_back({"near", realText(camera.nearClip), realText(lens.nearClip), "near"});
    settings.push_back({"far", realText(camera.farClip), realText(lens.farClip), "far"});
    if (!camera.shows.empty() && !dialect.godot3)
        settings.push_back({"current", "true", "false"});
}

void readCameraSettings(Fields& fields, Node& node, Context& context)
{
    // A value that Camber does not allow leaves its default.
    const auto set = [&](std::string_view key, double value) {
        std::ignore = findProperty(node, key)->set(node, value);
    };
    if (node.dimension() == 2) {
        const double zoom = fields.numbers("zoom", {1, 1})[1];
        set("zoom", context.dialect.godot3 && zoom != 0 ? tidy(1 / zoom) : zoom);
        return;
    }
    const Lens lens = defaultLens(context.dialect);
    Camera& camera = *node.as<Camera>();
    context.keepsWidth = fields.number("keep_aspect", 1) == 0;
    const double span = context.keepsWidth ? camera.aspect : 1;
    if (fields.number("projection", 0) == 1)
        camera.projection = CameraProjection::Orthogonal;
    set("fov", widened(radians(fields.number("fov", lens.degrees)), 1 / span));
    set("size", fields.number("size", 1) / span);
    set("near", fields.number("near", lens.nearClip));
    set("far", fields.number("far", lens.farClip));
}

} // namespace camber::godot
