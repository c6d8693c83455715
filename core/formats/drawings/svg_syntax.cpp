#include "core/formats/drawings/svg_syntax.h"

#include "core/base/ascii.h"

#include <QColor>

#include <functional>
#include <map>

namespace camber {
namespace {

Transform svgMatrix(double a, double b, double c, double d, double e, double f)
{
    Transform result = Transform::Identity();
    result.matrix().topRows<2>() << a, c, 0, e, b, d, 0, f;
    return result;
}

/// NaN for what is not a unit of length.
double userUnitsIn(const std::string& unit, const SvgMeasures& measures, SvgMeasures::Axis axis)
{
    static const std::map<std::string, double> fixed{
        {"", 1},           {"px", 1},         {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4},
        {"q", 96 / 101.6}, {"pt", 96.0 / 72}, {"pc", 16}, {"rem", 16}};
    if (const auto found = fixed.find(unit); found != fixed.end())
        return found->second;
    if (unit == "em" || unit == "ex")
        return unit == "em" ? measures.fontSize : measures.fontSize / 2;
    if (unit != "%")
        return NAN;
    if (axis == SvgMeasures::Axis::Diagonal)
        return measures.viewport.norm() / std::numbers::sqrt2 / 100;
    return measures.viewport[axis == SvgMeasures::Axis::Across ? 0 : 1] / 100;
}

/// NaN for what is not a unit of angle.
double degreesIn(const std::string& unit)
{
    static const std::map<std::string, double> units{
        {"", 1}, {"deg", 1}, {"rad", degrees(1)}, {"grad", 0.9}, {"turn", 360}};
    const auto found = units.find(unit);
    return found != units.end() ? found->second : NAN;
}

using UnitFactor = std::function<double(const std::string& unit)>;

/// A number with its unit, or a calc() of them. NaN for anything else.
double takeQuantity(NumberScanner& scanner, const UnitFactor& factorOf, int depth = 0)
{
    if (const std::optional<double> number = scanner.number())
        return *number * factorOf(lowerAscii(scanner.word()));
    const std::string function = lowerAscii(scanner.word());
    if ((function != "calc" && (depth == 0 || !function.empty())) || depth > 16
        || !scanner.take('('))
        return NAN;
    const auto next = [&] { return takeQuantity(scanner, factorOf, depth + 1); };
    double sum = 0;
    double term = next();
    while (!std::isnan(term) && !scanner.take(')')) {
        if (scanner.take('*')) {
            term *= next();
        } else if (scanner.take('/')) {
            term /= next();
        } else {
            sum += term;
            term = scanner.take('+') ? next() : scanner.take('-') ? -next() : NAN;
        }
    }
    return sum + term;
}

/// Those of CSS that reach into depth.
std::optional<Transform> spatialFunction(const std::string& name, const std::vector<double>& v)
{
    Transform result = Transform::Identity();
    if (name == "matrix3d" && v.size() == 16)
        result.matrix() = Eigen::Matrix4d(v.data()).topRows<3>();
    else if (name == "translate3d" && v.size() == 3)
        result.translate(Vec3(v.data()));
    else if (name == "scale3d" && v.size() == 3)
        result.scale(Vec3(v.data()));
    else if (name == "rotate3d" && v.size() == 4)
        result.rotate(Eigen::AngleAxisd(radians(v[3]), Vec3(v.data()).normalized()));
    else if ((name == "rotatex" || name == "rotatey" || name == "rotatez") && v.size() == 1)
        result.rotate(Eigen::AngleAxisd(radians(v[0]), Vec3::Unit(name.back() - 'x')));
    else if ((name != "translatez" && name != "scalez") || v.size() != 1)
        return std::nullopt;
    return result;
}

std::optional<Transform> transformFunction(const std::string& name, const std::vector<double>& v)
{
    if (const std::optional<Transform> spatial = spatialFunction(name, v))
        return spatial;
    const std::size_t count = v.size();
    const auto slope = [&](std::size_t i) { return i < count ? std::tan(radians(v[i])) : 0; };
    if (name == "matrix" && count == 6)
        return svgMatrix(v[0], v[1], v[2], v[3], v[4], v[5]);
    if (name == "rotate" && (count == 1 || count == 3)) {
        const Vec2 centre = count == 3 ? Vec2(v[1], v[2]) : Vec2(0, 0);
        const double cosine = std::cos(radians(v[0]));
        const double sine = std::sin(radians(v[0]));
        return shiftBy(centre) * svgMatrix(cosine, sine, -sine, cosine, 0, 0) * shiftBy(-centre);
    }
    if (count == 0 || count > (name.ends_with('x') || name.ends_with('y') ? 1 : 2))
        return std::nullopt;
    if (name == "translate" || name == "translatex")
        return shiftBy({v[0], count == 2 ? v[1] : 0});
    if (name == "translatey")
        return shiftBy({0, v[0]});
    if (name == "scale" || name == "scalex" || name == "scaley")
        return svgMatrix(name == "scaley" ? 1 : v[0], 0, 0, name == "scalex" ? 1 : v.back(), 0, 0);
    if (name == "skew" || name == "skewx")
        return svgMatrix(1, slope(1), slope(0), 1, 0, 0);
    if (name == "skewy")
        return svgMatrix(1, slope(0), 0, 1, 0, 0);
    return std::nullopt;
}

/// A name, hex digits, or "rgb(255, 50%, 0)", which Qt does not read.
QColor svgColor(std::string_view text)
{
    NumberScanner scanner(text);
    const std::string_view function = scanner.word();
    if ((function != "rgb" && function != "rgba") || !scanner.take('('))
        return QColor::fromString(QLatin1String(QByteArrayView(text)));
    std::array<int, 3> parts{};
    for (int& part : parts) {
        const std::optional<double> number = scanner.number();
        if (!number)
            return {};
        part = qRound(std::clamp(scanner.take('%') ? *number * 255 / 100 : *number, 0.0, 255.0));
        scanner.take(',');
    }
    return {parts[0], parts[1], parts[2]};
}

} // namespace

std::optional<double> SvgMeasures::length(std::string_view text, Axis axis) const
{
    NumberScanner scanner(text);
    const double value = takeQuantity(
        scanner, [&](const std::string& unit) { return userUnitsIn(unit, *this, axis); });
    return scanner.atEnd() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<Transform> SvgMeasures::transform(std::string_view text) const
{
    Transform result = Transform::Identity();
    for (NumberScanner scanner(trimmed(text) == "none" ? "" : text); !scanner.atEnd();
         scanner.take(',')) {
        std::string name = lowerAscii(scanner.word());
        if (scanner.take('3'))
            name += '3' + lowerAscii(scanner.word());
        if (!scanner.take('('))
            return std::nullopt;
        std::vector<double> arguments;
        const UnitFactor factorOf = [&](const std::string& unit) {
            if (name.starts_with("skew") || name == "rotate3d"
                || (name.starts_with("rotate") && arguments.empty()))
                return degreesIn(unit);
            if (name.starts_with("scale") && unit == "%")
                return 0.01;
            return userUnitsIn(
                unit, *this, arguments.empty() && name != "translatey" ? Axis::Across : Axis::Down);
        };
        for (; !scanner.take(')'); scanner.take(',')) {
            arguments.push_back(takeQuantity(scanner, factorOf));
            if (!std::isfinite(arguments.back()) || arguments.size() > 16)
                return std::nullopt;
        }
        const std::optional<Transform> step = transformFunction(name, arguments);
        if (!step)
            return std::nullopt;
        result = result * *step;
    }
    // Seen flat, as in a browser.
    const auto& m = result.matrix();
    return svgMatrix(m(0, 0), m(1, 0), m(0, 1), m(1, 1), m(0, 3), m(1, 3));
}

std::optional<Vec2> SvgMeasures::origin(std::string_view text) const
{
    text = trimmed(text);
    std::string_view across = takeUntil(text, cssBlanks);
    text = trimmed(text);
    // A third value is a depth.
    std::string_view down = text.empty() ? "center" : takeUntil(text, cssBlanks);
    if (across == "top" || across == "bottom" || down == "left" || down == "right")
        std::swap(across, down);
    const auto place = [&](std::string_view word, Axis axis) {
        return length(word == "left" || word == "top"       ? "0"
                      : word == "right" || word == "bottom" ? "100%"
                      : word == "center"                    ? "50%"
                                                            : word,
                      axis);
    };
    const std::optional<double> x = place(across, Axis::Across);
    const std::optional<double> y = place(down, Axis::Down);
    return x && y ? std::optional(Vec2(*x, *y)) : std::nullopt;
}

std::optional<SvgViewBox> SvgViewBox::parse(std::string_view text)
{
    NumberScanner scanner(text);
    std::array<double, 4> numbers{};
    for (double& number : numbers) {
        number = scanner.number().value_or(NAN);
        if (std::isnan(number))
            return std::nullopt;
        scanner.take(',');
    }
    if (!scanner.atEnd() || numbers[2] <= 0 || numbers[3] <= 0)
        return std::nullopt;
    return SvgViewBox{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
}

Transform SvgViewBox::fittedInto(const Vec2& viewport, std::string_view aspect) const
{
    const auto says = [&](const char* word) { return aspect.find(word) != std::string_view::npos; };
    Vec2 scale = viewport.cwiseQuotient(size);
    if (!says("none"))
        scale.setConstant(says("slice") ? scale.maxCoeff() : scale.minCoeff());
    const auto share = [&](const char* least, const char* most) {
        return says(least) ? 0 : says(most) ? 1 : 0.5;
    };
    const Vec2 align(share("xMin", "xMax"), share("YMin", "YMax"));
    const Vec2 shift =
        (viewport - size.cwiseProduct(scale)).cwiseProduct(align) - corner.cwiseProduct(scale);
    return svgMatrix(scale.x(), 0, 0, scale.y(), shift.x(), shift.y());
}

std::string_view takeUntil(std::string_view& text, std::string_view separators)
{
    std::size_t end = 0;
    char quote = 0;
    for (std::int64_t depth = 0; end < text.size(); ++end) {
        const char c = text[end];
        if (quote != 0)
            quote = c == quote ? '\0' : quote;
        else if (depth == 0 && separators.find(c) != std::string_view::npos)
            break;
        else if (c == '"' || c == '\'')
            quote = c;
        else if (c == '(' || c == '[' || c == '{')
            ++depth;
        else if (depth > 0 && (c == ')' || c == ']' || c == '}'))
            --depth;
    }
    const std::string_view piece = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return trimmed(piece);
}

std::string_view unquoted(std::string_view text)
{
    text = trimmed(text);
    const bool quoted =
        text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    return quoted ? text.substr(1, text.size() - 2) : text;
}

std::optional<std::string_view> argumentOf(std::string_view text, std::string_view function)
{
    const std::size_t open = text.find('(');
    if (open == std::string_view::npos || !equalButForCase(trimmed(text.substr(0, open)), function))
        return std::nullopt;
    std::string_view rest = trimmed(text.substr(open + 1));
    return unquoted(takeUntil(rest, ")"));
}

std::optional<double> svgAngle(std::string_view text)
{
    NumberScanner scanner(text);
    const double angle = takeQuantity(scanner, degreesIn);
    return scanner.atEnd() && std::isfinite(angle) ? std::optional(radians(angle)) : std::nullopt;
}

std::optional<Color> colorOfStroke(std::string_view stroke)
{
    const QColor color = svgColor(stroke);
    // Qt would take the alpha of eight digits from the wrong end.
    if (!color.isValid() || (stroke.size() == 9 && stroke[0] == '#') || color.value() < 96
        || color.hsvSaturation() < 32)
        return std::nullopt;
    return Color::rgb(color.rgb());
}

Transform shiftBy(const Vec2& offset)
{
    return svgMatrix(1, 0, 0, 1, offset.x(), offset.y());
}

} // namespace camber
