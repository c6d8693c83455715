#include "viewport/tools/common/readout.h"

#include "viewport/tools/common/tool_settings.h"

#include <QLocale>

namespace camber {

QString numberText(double value, int decimals)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const double scale = std::pow(10, decimals);
    return locale.toString(std::round(value * scale) / scale + 0.0, 'f',
                           QLocale::FloatingPointShortest);
}

QString lengthText(double length, int dimension)
{
    return dimension == 2 ? Tools::tr("%1 px").arg(numberText(length, 1))
                          : Tools::tr("%1 m").arg(numberText(length));
}

QString angleText(double angle)
{
    return Tools::tr("%1°").arg(numberText(degrees(angle), 1));
}

} // namespace camber
