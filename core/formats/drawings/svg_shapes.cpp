#include "core/formats/drawings/svg_shapes.h"

#include "core/base/input_limits.h"
#include "core/formats/outlines/name_list.h"

#include <QPainterPath>

namespace camber {
namespace {

Vec3 lifted(const Vec2& v)
{
    return {v.x(), v.y(), 0};
}

class SvgPen {
public:
    [[nodiscard]] const Vec2& position() const { return m_position; }
    /// It already has more points than a scene holds, so that drawing on would only use memory.
    [[nodiscard]] bool full() const { return m_count > 2 * limits::points; }

    void moveTo(const Vec2& to)
    {
        m_position = m_start = to;
        m_drawing = false;
    }

    void lineTo(const Vec2& to) { curveTo(Vec2::Zero(), Vec2::Zero(), to); }

    /// `out` is relative to where the pen is, and `in` to `to`.
    void curveTo(const Vec2& out, const Vec2& in, const Vec2& to)
    {
        if (!std::exchange(m_drawing, true))
            m_subpaths.push_back({{{.position = lifted(m_position)}}});
        std::vector<CurvePoint3D>& points = m_subpaths.back().points;
        points.back().out = lifted(out);
        points.push_back({.position = lifted(to), .in = lifted(in)});
        m_position = to;
        ++m_count;
    }

    /// Finds the centre from the ends, as in the SVG specification's implementation notes.
    void arcTo(Vec2 radii, double angle, bool large, bool clockwise, const Vec2& to)
    {
        if (to == m_position)
            return;
        if (radii.x() == 0 || radii.y() == 0)
            return lineTo(to);
        // From here on the ellipse is the unit circle, and the middle of the chord the origin.
        const Eigen::Matrix2d turn = Eigen::Rotation2Dd(angle).toRotationMatrix();
        radii = radii.cwiseAbs();
        Vec2 start = (turn.transpose() * (m_position - to) / 2).cwiseQuotient(radii);
        const double growth = std::max(1.0, start.norm());
        radii *= growth;
        start /= growth;
        const double half = growth > 1 ? 1 : start.norm();
        if (!(half > 0))
            return lineTo(to);
        const double side = large == clockwise ? -1 : 1;
        const Vec2 centre =
            Vec2(start.y(), -start.x()) * (side * std::sqrt(1 - half * half) / half);
        const double minor = 2 * std::asin(half);
        const double sweep = (large ? 2 * std::numbers::pi - minor : minor) * (clockwise ? 1 : -1);
        const double first = std::atan2(start.y() - centre.y(), start.x() - centre.x());

        const Eigen::Matrix2d toUser = turn * radii.asDiagonal();
        const Vec2 middle = (m_position + to) / 2;
        // Rounded ends must not cost a half circle a third piece.
        const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / radians(91))));
        const double reach = 4.0 / 3 * std::tan(sweep / pieces / 4);
        const auto handle = [&](double at) {
            return Vec2(toUser * Vec2(-std::sin(at), std::cos(at)) * reach);
        };
        for (int i = 1; i <= pieces; ++i) {
            const double at = first + sweep * i / pieces;
            const Vec2 end = middle + toUser * (centre + Vec2(std::cos(at), std::sin(at)));
            curveTo(handle(at - sweep / pieces), -handle(at), i == pieces ? to : end);
        }
    }

    /// A last point that is the first again, but for rounding, is merged into it.
    void close()
    {
        if (m_drawing) {
            SvgOutline& outline = m_subpaths.back();
            std::vector<CurvePoint3D>& points = outline.points;
            outline.closed = true;
            Box box;
            for (const CurvePoint3D& point : points)
                box.extend(point.position);
            if (points.size() > 2 && (m_position - m_start).norm() <= 5e-5 * box.sizes().norm()) {
                points.front().in = points.back().in;
                points.pop_back();
            }
        }
        moveTo(m_start);
    }

    SvgOutlines finish(std::optional<std::string_view> unread = std::nullopt)
    {
        return {std::move(m_subpaths), unread};
    }

private:
    std::vector<SvgOutline> m_subpaths;
    Vec2 m_position = Vec2::Zero();
    Vec2 m_start = Vec2::Zero();
    bool m_drawing = false;
    int m_count = 0;
};

using PathArguments = std::array<double, 7>;

/// `command` is in capitals.
std::optional<PathArguments> readPathArguments(NumberScanner& scanner, char command)
{
    constexpr std::string_view commands = "ZHVMLTSQCA";
    constexpr std::array counts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
    const std::size_t kind = commands.find(command);
    if (kind == std::string_view::npos)
        return std::nullopt;
    PathArguments values{};
    for (int i = 0; i < counts[kind]; ++i) {
        // A flag is one digit, and needs nothing after it.
        if (command == 'A' && (i == 3 || i == 4))
            values[i] = scanner.take('0') ? 0 : scanner.take('1') ? 1 : NAN;
        else
            values[i] = scanner.number().value_or(NAN);
        if (std::isnan(values[i]))
            return std::nullopt;
        scanner.take(',');
    }
    return values;
}

SvgOutlines svgPolyline(std::string_view points, bool closed)
{
    SvgPen pen;
    std::optional<std::string_view> unread;
    bool first = true;
    for (NumberScanner scanner(points); !scanner.atEnd() && !pen.full() && !unread;) {
        const std::string_view rest = scanner.rest();
        const std::optional<PathArguments> v = readPathArguments(scanner, 'L');
        if (!v)
            unread = rest;
        else if (std::exchange(first, false))
            pen.moveTo({(*v)[0], (*v)[1]});
        else
            pen.lineTo({(*v)[0], (*v)[1]});
    }
    if (closed)
        pen.close();
    return pen.finish(unread);
}

SvgOutlines svgLine(const Vec2& from, const Vec2& to)
{
    SvgPen pen;
    pen.moveTo(from);
    pen.lineTo(to);
    return pen.finish();
}

/// Clockwise from the top left. An empty one has no outline.
SvgOutlines svgRectangle(const Vec2& corner, const Vec2& size, const Vec2& rounding)
{
    if (size.minCoeff() <= 0)
        return {};
    const Vec2 radii = rounding.minCoeff() > 0 ? Vec2(rounding.cwiseMin(size / 2)) : Vec2(0, 0);
    const double x = radii.x();
    const double y = radii.y();
    const double width = size.x();
    const double height = size.y();
    // Where each side ends, and then its corner.
    const std::array<Vec2, 8> stops{Vec2(width - x, 0),
                                    Vec2(width, y),
                                    Vec2(width, height - y),
                                    Vec2(width - x, height),
                                    Vec2(x, height),
                                    Vec2(0, height - y),
                                    Vec2(0, y),
                                    Vec2(x, 0)};
    SvgPen pen;
    pen.moveTo(corner + stops.back());
    for (int i = 0; i < 8; i += 2) {
        if (corner + stops[i] != pen.position())
            pen.lineTo(corner + stops[i]);
        pen.arcTo(radii, 0, false, true, corner + stops[i + 1]);
    }
    pen.close();
    return pen.finish();
}

/// Clockwise from the right. An empty one has no outline.
SvgOutlines svgEllipse(const Vec2& centre, const Vec2& radii)
{
    if (radii.minCoeff() <= 0)
        return {};
    const Vec2 across(radii.x(), 0);
    const Vec2 down(0, radii.y());
    SvgPen pen;
    pen.moveTo(centre + across);
    for (const Vec2& offset : {down, Vec2(-across), Vec2(-down), across})
        pen.arcTo(radii, 0, false, true, centre + offset);
    pen.close();
    return pen.finish();
}

} // namespace

SvgOutlines svgPathData(std::string_view data)
{
    SvgPen pen;
    char previous = 0;
    bool relative = false;
    Vec2 lastControl = Vec2::Zero(); // Relative to the pen.
    for (NumberScanner scanner(data); !scanner.atEnd() && !pen.full();) {
        const std::string_view rest = scanner.rest();
        char command = previous == 'M' ? 'L' : previous == 'Z' ? '?' : previous;
        if (const char letter = scanner.peek(); letter >= 'A' && scanner.take(letter)) {
            relative = letter >= 'a';
            command = relative ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
        const std::optional<PathArguments> read = readPathArguments(scanner, command);
        if (!read || (previous == 0 && command != 'M'))
            return pen.finish(rest);
        const PathArguments& v = *read;
        const Vec2 from = pen.position();
        const Vec2 base = relative ? from : Vec2(0, 0);
        const auto point = [&](int i) { return Vec2(base + Vec2(v[i], v[i + 1])); };
        const auto mirrored = [&](char one, char other) {
            return previous == one || previous == other ? Vec2(-lastControl) : Vec2(0, 0);
        };
        if (command == 'M') {
            pen.moveTo(point(0));
        } else if (command == 'L') {
            pen.lineTo(point(0));
        } else if (command == 'H') {
            pen.lineTo({base.x() + v[0], from.y()});
        } else if (command == 'V') {
            pen.lineTo({from.x(), base.y() + v[0]});
        } else if (command == 'C' || command == 'S') {
            const int second = command == 'C' ? 2 : 0;
            const Vec2 out = command == 'C' ? Vec2(point(0) - from) : mirrored('C', 'S');
            lastControl = point(second) - point(second + 2);
            pen.curveTo(out, lastControl, point(second + 2));
        } else if (command == 'Q' || command == 'T') {
            const Vec2 control = command == 'Q' ? point(0) : Vec2(from + mirrored('Q', 'T'));
            const Vec2 to = point(command == 'Q' ? 2 : 0);
            lastControl = control - to;
            pen.curveTo((control - from) * 2 / 3, lastControl * 2 / 3, to);
        } else if (command == 'A') {
            pen.arcTo({v[0], v[1]}, radians(v[2]), v[3] != 0, v[4] != 0, point(5));
        } else {
            pen.close();
        }
        previous = command;
    }
    return pen.finish();
}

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
