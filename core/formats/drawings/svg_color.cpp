#include "core/formats/drawings/svg_color.h"

#include "core/formats/drawings/svg_syntax.h"

#include <QColor>

namespace camber {
namespace {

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

std::optional<Color> colorOfStroke(std::string_view stroke)
{
    const QColor color = svgColor(stroke);
    // Qt would take the alpha of eight digits from the wrong end.
    if (!color.isValid() || (stroke.size() == 9 && stroke[0] == '#') || color.value() < 96
        || color.hsvSaturation() < 32)
        return std::nullopt;
    return Color::rgb(color.rgb());
}

} // namespace camber
