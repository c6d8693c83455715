#pragma once

#include <QTextBrowser>
#include <QTextObjectInterface>

namespace camber {

/// Draws a document's pictures no wider than its text. Qt's own way needs their sizes beforehand,
/// and shrinks them coarsely.
class FittedPictures : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    using QObject::QObject;

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;
};

/// Shows the manual's HTML in the theme's colours, as a column that is easy to read.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// `wide` lets it fill the view.
    void showHtml(const QString& html, bool wide);
    void markWords(const QStringList& words);
    /// If none of the marked words is then in view, it goes on to the first of them.
    void scrollToSection(const QString& anchor);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumn();

    bool m_wide = false;
};

} // namespace camber
