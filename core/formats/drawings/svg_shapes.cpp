#include "core/formats/drawings/svg_shapes.h"

#include "core/formats/outlines/name_list.h"

#include <QPainterPath>

namespace camber {

double SvgLengths::one(std::string_view name, SvgMeasures::Axis axis, double fallback)
{
    const std::string_view text = m_style[name];
    if (text.empty() || text == "auto")
        return fallback;
    const std::optional<double> value = m_measures.length(text, axis);
    if (!value && !m_fault)
        m_fault = unreadableSvgValue(name, text);
    return value.value_or(fallback);
}

Vec2 SvgLengths::pair(std::string_view across, std::string_view down, const Vec2& fallback)
{
    const double x = one(across, SvgMeasures::Axis::Across, fallback.x());
    return {x, one(down, SvgMeasures::Axis::Down, fallback.y())};
}

Message unreadableSvgValue(std::string_view name, std::string_view value)
{
    return {CAMBER_TR("Formats", "This element cannot be placed, since its \"%1\" is %2."), name,
            NameList::excerpt(value)};
}

std::string_view svgShapeName(std::string_view tag)
{
    static const std::map<std::string_view, std::string_view> names{
        {"path", "Path"}, {"rect", "Rectangle"},    {"circle", "Circle"},  {"ellipse", "Ellipse"},
        {"line", "Line"}, {"polyline", "Polyline"}, {"polygon", "Polygon"}};
    const auto found = names.find(tag);
    return found != names.end() ? found->second : std::string_view();
}

SvgOutlines svgShape(std::string_view tag, SvgLengths& lengths)
{
    if (tag == "path") {
        const std::string_view data = lengths.style()["d"];
        return svgPathData(data == "none" ? "" : argumentOf(data, "path").value_or(data));
    }
    if (tag == "polyline" || tag == "polygon")
        return svgPolyline(lengths.style()["points"], tag == "polygon");
    if (tag == "line")
        return svgLine(lengths.pair("x1", "y1"), lengths.pair("x2", "y2"));
    if (tag == "circle") {
        return svgEllipse(lengths.pair("cx", "cy"),
                          Vec2::Constant(lengths.one("r", SvgMeasures::Axis::Diagonal)));
    }
    // A radius that is not given is the same as the other.
    Vec2 radii = lengths.pair("rx", "ry", {-1, -1});
    if (radii.minCoeff() < 0)
        radii.setConstant(radii.maxCoeff());
    if (tag == "ellipse")
        return svgEllipse(lengths.pair("cx", "cy"), radii);
    return svgRectangle(lengths.pair("x", "y"), lengths.pair("width", "height"), radii);
}

Box svgBoundsOf(const SvgOutline& outline)
{
    const auto flat = [](const Vec3& v) { return QPointF(v.x(), v.y()); };
    const std::vector<CurvePoint3D>& points = outline.points;
    QPainterPath path(flat(points.front().position));
    for (std::size_t i = 1; i < points.size() + (outline.closed ? 1 : 0); ++i) {
        const CurvePoint3D& from = points[i - 1];
        const CurvePoint3D& to = points[i % points.size()];
        path.cubicTo(flat(from.position + from.out), flat(to.position + to.in), flat(to.position));
    }
    const QRectF box = path.boundingRect();
    return {Vec3(box.left(), box.top(), 0), Vec3(box.right(), box.bottom(), 0)};
}

} // namespace camber
