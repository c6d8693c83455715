#pragma once

#include "app/help/manual_page.h"

#include <QCoreApplication>

namespace camber {

/// The pages of docs/, which are built into the program. An address is a file's path in the source
/// tree, so that relative links work as they do there: manual:/docs/checks.md#banking.
class Manual {
    Q_DECLARE_TR_FUNCTIONS(camber::Manual)

public:
    struct Group {
        QString heading;
        std::vector<const ManualPage*> pages;
    };

    Manual();

    /// `link` is as a page would write it.
    [[nodiscard]] static QUrl address(const QString& link);
    [[nodiscard]] static QUrl contentsAddress();
    [[nodiscard]] static QUrl searchAddress(const QString& words);
    /// What a search looks for, or what a link from its results should mark.
    [[nodiscard]] static QStringList wordsIn(const QUrl& address);
    [[nodiscard]] static bool isOwn(const QUrl& address);
    [[nodiscard]] static bool isSearch(const QUrl& address);
    [[nodiscard]] static bool isPicture(const QUrl& address);
    [[nodiscard]] static QString resourceFor(const QUrl& address);

    [[nodiscard]] const std::vector<ManualPage>& pages() const { return m_pages; }
    /// Null if the address is not in a page.
    [[nodiscard]] const ManualPage* page(const QUrl& address) const;
    /// The pages as docs/README.md lists them.
    [[nodiscard]] std::vector<Group> contents() const;
    /// The sections that have all the words, the best first.
    [[nodiscard]] QList<QUrl> search(const QStringList& words) const;
    /// A page, the results of a search, or a picture, file or folder that a page links to.
    [[nodiscard]] QString html(const QUrl& address) const;

private:
    [[nodiscard]] QString resultsHtml(const QStringList& words) const;

    std::vector<ManualPage> m_pages;
};

} // namespace camber
