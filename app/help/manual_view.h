#pragma once

#include <QTextBrowser>

namespace camber {

/// Shows the Markdown pages of docs/, which are built into the program. An address is a file's path
/// in the source tree, so that relative links work as they do there.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// `link` is as a page would write it.
    [[nodiscard]] static QUrl address(const QString& link);
    [[nodiscard]] static QString textAt(const QUrl& address);
    /// As code hosts make it from a heading, so that one link serves both.
    [[nodiscard]] static QString anchorOf(const QString& heading);

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& name) override;

private:
    /// Adds what Qt's Markdown lacks: anchors, and room around headings and cells.
    void finishPage(const QUrl& page);
};

} // namespace camber
