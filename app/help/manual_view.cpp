#include "app/help/manual_view.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace camber {
namespace {

constexpr int pictureWidth = 760;
constexpr int pageMargin = 28;

} // namespace

ManualView::ManualView()
{
    setObjectName("manualPage");
    setAccessibleName(tr("Page"));
    setOpenExternalLinks(true);
    setFrameShape(NoFrame);
    setMinimumWidth(pictureWidth + 3 * pageMargin);
    document()->setDocumentMargin(pageMargin);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::finishPage);
}

QUrl ManualView::address(const QString& link)
{
    return QUrl("qrc:/manual/docs/").resolved(QUrl(link));
}

QString ManualView::textAt(const QUrl& address)
{
    QFile file(':' + address.path());
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll())
                                                            : QString();
}

QString ManualView::anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void ManualView::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
}

QVariant ManualView::loadResource(int type, const QUrl& name)
{
    const QUrl whole = address(name.toString());
    if (type == QTextDocument::ImageResource) {
        QImage picture(':' + whole.path());
        const double width = std::min(picture.width(), pictureWidth) * devicePixelRatio();
        picture = picture.scaledToWidth(qRound(width), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
    const QString text = textAt(whole);
    return whole.path().endsWith(".md") ? text : "```\n" + text + "```\n";
}

void ManualView::finishPage(const QUrl& page)
{
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        cursor.setPosition(block.position());
        QTextBlockFormat format = block.blockFormat();
        if (QTextTable* table = cursor.currentTable()) {
            QTextTableFormat grid = table->format();
            grid.setBorderCollapse(true);
            grid.setBorderBrush(palette().button());
            grid.setCellPadding(6);
            grid.setTopMargin(12);
            grid.setBottomMargin(12);
            // Not quite all of the width: columns round up, which would bring a scroll bar.
            grid.setWidth(QTextLength(QTextLength::PercentageLength, 99));
            table->setFormat(grid);
        } else if (format.headingLevel() > 0) {
            QTextCharFormat named;
            named.setAnchor(true);
            named.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(named);
            format.setTopMargin(24);
            format.setBottomMargin(8);
        } else if (!format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setTopMargin(block.textList() ? 4 : 12);
            format.setBottomMargin(format.topMargin());
        }
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
    }
    cursor.endEditBlock();
    scrollToAnchor(page.fragment());
}

} // namespace camber
