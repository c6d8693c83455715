#include "app/help/manual_view.h"

#include "app/help/manual.h"

#include <QApplication>
#include <QFontDatabase>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>
#include <QScrollBar>
#include <QTextFrame>

#include <algorithm>
#include <optional>

namespace camber {
namespace {

constexpr int columnWidth = 800;
constexpr int leastMargin = 28;

QString pictureFile(const QTextFormat& format)
{
    return Manual::resourceFor(QUrl(format.toImageFormat().name()));
}

QString pageStyle()
{
    const QPalette colors = QApplication::palette();
    const QString fixed = QFontDatabase::hasFamily("DejaVu Sans Mono")
                              ? "DejaVu Sans Mono"
                              : QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    return QString(R"(
        p { margin-top: 0; margin-bottom: 10px; line-height: 125%; }
        a[href] { color: @link; text-decoration: none; }
        .h1 { font-size: 28px; font-weight: 600; margin-bottom: 12px; }
        .h2 { font-size: 20px; font-weight: 600; margin-top: 26px; margin-bottom: 6px; }
        .h3 { font-size: 16px; font-weight: 600; margin-top: 18px; margin-bottom: 4px; }
        .result { font-size: 15px; font-weight: 600; margin-top: 16px; margin-bottom: 0; }
        .picture { line-height: 100%; margin-top: 12px; margin-bottom: 2px; }
        .caption { color: @muted; font-size: 12px; line-height: 170%; }
        .more { margin-left: 26px; }
        .muted { color: @muted; }
        .strong { font-weight: 600; }
        .found { background-color: @mark; }
        .literal { font-family: '@fixed'; font-size: 13px; background-color: @shade; }
        .item { margin-bottom: 2px; }
        .bullet { color: @muted; padding-right: 6px; line-height: 125%; }
        .entry { line-height: 125%; }
        .grid { border-collapse: collapse; margin-top: 4px; margin-bottom: 16px; }
        .head { padding: 7px 10px; background-color: @shade; font-weight: 600; }
        .cell { padding: 7px 10px; border-bottom: 1px solid @rule; }
        .listing { margin-top: 4px; margin-bottom: 14px; }
        .code { padding: 12px 14px; background-color: @shade; }
        pre { font-family: '@fixed'; font-size: 12px; margin: 0; white-space: pre-wrap; line-height: 120%; }
        )")
        .replace("@link", colors.link().color().name())
        .replace("@muted", colors.placeholderText().color().name())
        .replace("@mark", colors.highlight().color().name())
        .replace("@shade", colors.window().color().name())
        .replace("@rule", colors.window().color().lightness() > 128
                              ? colors.window().color().darker(112).name()
                              : colors.button().color().name())
        .replace("@fixed", fixed);
}

} // namespace

QSizeF FittedPictures::intrinsicSize(QTextDocument* document, int, const QTextFormat& format)
{
    const QTextFrameFormat frame = document->rootFrame()->frameFormat();
    const double room =
        std::max(document->textWidth() - frame.leftMargin() - frame.rightMargin(), 64.0);
    const QSizeF size = QImageReader(pictureFile(format)).size();
    return size.width() > room ? size * (room / size.width()) : size;
}

void FittedPictures::drawObject(QPainter* painter, const QRectF& rect, QTextDocument*, int,
                                const QTextFormat& format)
{
    const QRect place = rect.toRect();
    const QSize pixels = place.size() * painter->device()->devicePixelRatio();
    const QString key = pictureFile(format) + QString::number(pixels.width());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap::fromImage(
            QImage(pictureFile(format))
                .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QPixmapCache::insert(key, picture);
    }
    painter->drawPixmap(place, picture);
    painter->save();
    painter->setPen(QColor(128, 136, 150, 90));
    painter->drawRect(place.adjusted(0, 0, -1, -1));
    painter->restore();
}

ManualView::ManualView()
{
    setObjectName("manualPage");
    setAccessibleName(tr("Page"));
    setOpenLinks(false);
    setFrameShape(NoFrame);
    setWordWrapMode(QTextOption::WordWrap);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->documentLayout()->registerHandler(QTextFormat::ImageObject,
                                                  new FittedPictures(this));
}

void ManualView::showHtml(const QString& html, bool wide)
{
    m_wide = wide;
    setExtraSelections({});
    document()->setDefaultStyleSheet(pageStyle());
    setHtml(html);
    fitColumn();
}

void ManualView::markWords(const QStringList& words)
{
    QTextCharFormat marked;
    marked.setBackground(QApplication::palette().highlight());
    QList<ExtraSelection> marks;
    for (const QString& word : words) {
        for (QTextCursor found = document()->find(word); !found.isNull();
             found = document()->find(word, found))
            marks.append({found, marked});
    }
    setExtraSelections(marks);
}

void ManualView::scrollToSection(const QString& anchor)
{
    verticalScrollBar()->setValue(0);
    scrollToAnchor(anchor);
    if (verticalScrollBar()->value() < verticalScrollBar()->maximum())
        verticalScrollBar()->setValue(verticalScrollBar()->value() - leastMargin);
    std::optional<int> nearest;
    for (const ExtraSelection& mark : extraSelections()) {
        if (const int top = cursorRect(mark.cursor).top(); top >= 0)
            nearest = std::min(top, nearest.value_or(top));
    }
    if (nearest && *nearest > viewport()->height() - 40)
        verticalScrollBar()->setValue(verticalScrollBar()->value() + *nearest - height() / 3);
}

void ManualView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitColumn();
}

void ManualView::fitColumn()
{
    const int margin =
        m_wide ? leastMargin / 2 : std::max(leastMargin, (viewport()->width() - columnWidth) / 2);
    QTextFrameFormat frame = document()->rootFrame()->frameFormat();
    frame.setMargin(leastMargin);
    frame.setLeftMargin(margin);
    frame.setRightMargin(margin);
    document()->rootFrame()->setFrameFormat(frame);
    // Qt lays a long page out bit by bit. Asking its size finishes that, so that it can be
    // scrolled.
    emit document() -> documentLayout()->documentSizeChanged(document()->size());
    // A table's columns may be rounded up into the margin, which is nothing to scroll for.
    setHorizontalScrollBarPolicy(horizontalScrollBar()->maximum() < margin ? Qt::ScrollBarAlwaysOff
                                                                           : Qt::ScrollBarAlwaysOn);
}

} // namespace camber
