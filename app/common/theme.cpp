#include "app/common/theme.h"

#include "core/scene/nodes/node.h"
#include "core/scene/nodes/node_types.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QSvgRenderer>

namespace camber {
namespace {

struct ThemeColor {
    const char* name;
    QRgb dark;
    QRgb light;
};

// No name is the start of another, since they are replaced as text.
constexpr std::array themeColors{
    ThemeColor{"panel", 0x23272f, 0xf4f5f7}, ThemeColor{"bar", 0x1d2128, 0xe8eaee},
    ThemeColor{"field", 0x181b21, 0xffffff}, ThemeColor{"raised", 0x2d323c, 0xfcfcfd},
    ThemeColor{"hover", 0x353b47, 0xdde1e8}, ThemeColor{"selected", 0x2c4569, 0xc9defa},
    ThemeColor{"line", 0x14161b, 0xd0d4dc},  ThemeColor{"edge", 0x3d4452, 0xbcc2cd},
    ThemeColor{"text", 0xdfe4ec, 0x1f2530},  ThemeColor{"muted", 0x9aa4b4, 0x586273},
    ThemeColor{"faint", 0x5f6877, 0x9ba3b0}, ThemeColor{"accent", 0x61a6fa, 0x2170d8},
    ThemeColor{"button", 0x2f74d0, 0x2f74d0}};

QByteArray resourceText(const QString& name)
{
    QFile file(name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class LineIcon final : public QIconEngine {
public:
    LineIcon(QString name, const QColor& color) : m_name(std::move(name)), m_color(color) {}

    [[nodiscard]] QIconEngine* clone() const override { return new LineIcon(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor color = colorFor(mode, state);
        const QString key = QString("%1 %2 %3").arg(m_name, color.name()).arg(size.width());
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn) && !size.isEmpty()) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(resourceText(":/icons/" + m_name + ".svg")
                             .replace("currentColor", color.name().toLatin1()))
                .render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    [[nodiscard]] QColor colorFor(QIcon::Mode mode, QIcon::State state) const
    {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        // A tint is kept far enough from the background to be seen, whatever a user has chosen.
        if (m_color.isValid()) {
            const bool light = palette.color(QPalette::Window).lightness() > 128;
            return QColor::fromHsl(m_color.hslHue(), m_color.hslSaturation(),
                                   light ? std::min(m_color.lightness(), 110)
                                         : std::max(m_color.lightness(), 120));
        }
        return palette.color(state == QIcon::On ? QPalette::Link : QPalette::Text);
    }

    QString m_name;
    QColor m_color;
};

/// Fusion, with no frame round a panel's close button, for which later versions of Qt shrink it.
class BaseStyle final : public QProxyStyle {
public:
    BaseStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        return hint == SH_DockWidget_ButtonsHaveFrame
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

void applyTheme(Theme theme)
{
    QString sheet = QString::fromUtf8(resourceText(":/style.qss"));
    QHash<QString, QColor> colors;
    for (const ThemeColor& color : themeColors) {
        colors[color.name] = QColor(theme == Theme::Dark ? color.dark : color.light);
        sheet.replace('@' + QString(color.name), colors[color.name].name());
    }
    QPalette palette(colors["raised"], colors["panel"]);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, colors["text"]);
        palette.setColor(QPalette::Disabled, role, colors["faint"]);
    }
    palette.setColor(QPalette::Base, colors["field"]);
    palette.setColor(QPalette::AlternateBase, colors["panel"]);
    palette.setColor(QPalette::ToolTipBase, colors["raised"]);
    palette.setColor(QPalette::PlaceholderText, colors["muted"]);
    palette.setColor(QPalette::Highlight, colors["selected"]);
    palette.setColor(QPalette::Link, colors["accent"]);

    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily("Inter"))
        font.setFamilies({"Inter"});
    font.setPixelSize(13);
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new BaseStyle);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
    // Last, since a new style brings back the desktop's own fonts for menus and lists.
    QApplication::setFont(font);
}

QIcon icon(const QString& name, const QColor& color)
{
    return QIcon(new LineIcon(name, color));
}

QIcon iconFor(const Node& node)
{
    const NodeTypeInfo& type = typeInfo(node);
    const Color color = node.as<Path>() ? node.as<Path>()->color : type.iconColor;
    return icon(node.as<Foreign>() ? "unknown" : type.icon,
                QColor(color.red, color.green, color.blue));
}

} // namespace camber
