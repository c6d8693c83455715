#pragma once

#include <QStringList>
#include <QUrl>

#include <vector>

namespace camber {

/// A heading, and all that follows it up to the next one.
struct ManualSection {
    int level = 1;
    QString heading;
    QString anchor; ///< As code hosts make it from the heading, so that one link serves both.
    QString text;
    /// What its links and pictures refer to.
    QList<QUrl> links;
};

struct ManualPage {
    QUrl address;
    QString html;
    /// Never empty. The first is headed by the page's title.
    std::vector<ManualSection> sections;

    [[nodiscard]] const QString& title() const { return sections.front().heading; }
};

/// Relative links are resolved against `address`.
[[nodiscard]] ManualPage pageFromMarkdown(const QUrl& address, QString markdown);

[[nodiscard]] QString htmlLink(const QUrl& address, const QString& html);
[[nodiscard]] QString htmlCodeBlock(const QString& code);

} // namespace camber
