#include "app/help/manual.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace camber {
namespace {

QString textOfResource(const QString& name)
{
    QFile file(name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll())
                                                            : QString();
}

QString htmlTitle(const QString& text)
{
    return "<p class=h1>" + text.toHtmlEscaped() + "</p>";
}

/// 0 unless it has every word. A heading counts for more than any number of mentions.
qsizetype relevance(const ManualPage& page, const ManualSection& section, const QStringList& words)
{
    qsizetype score = 0;
    for (const QString& word : words) {
        const qsizetype own =
            (section.heading.contains(word, Qt::CaseInsensitive) ? 20 : 0)
            + std::min<qsizetype>(section.text.count(word, Qt::CaseInsensitive), 8);
        const bool titled = page.title().contains(word, Qt::CaseInsensitive);
        if (own == 0 && !titled)
            return 0;
        score += own + (titled ? 2 : 0);
    }
    const QString phrase = words.join(' ');
    if (section.heading.compare(phrase, Qt::CaseInsensitive) == 0)
        score += 20;
    if (words.size() > 1 && section.text.contains(phrase, Qt::CaseInsensitive))
        score += 15;
    return score;
}

/// A line or two from around the first match, with the words picked out.
QString excerpt(const ManualSection& section, const QStringList& words)
{
    const QString text = section.text.simplified();
    QStringList patterns;
    for (const QString& word : words)
        patterns << QRegularExpression::escape(word);
    const QRegularExpression any(patterns.join('|'), QRegularExpression::CaseInsensitiveOption);
    qsizetype first = text.indexOf(words.join(' '), 0, Qt::CaseInsensitive);
    if (first < 0)
        first = text.indexOf(any);
    const qsizetype start = first > 60 ? text.lastIndexOf(' ', first - 60) + 1 : 0;
    const qsizetype end = text.indexOf(' ', start + 190);
    const QString part = text.mid(start, end < 0 ? -1 : end - start);

    QString html = start > 0 ? "… " : "";
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : any.globalMatch(part)) {
        html += part.mid(done, match.capturedStart() - done).toHtmlEscaped() + "<span class=found>"
                + match.captured().toHtmlEscaped() + "</span>";
        done = match.capturedEnd();
    }
    return html + part.mid(done).toHtmlEscaped() + (end < 0 ? "" : " …");
}

} // namespace

Manual::Manual()
{
    for (const QString& name : QDir(resourceFor(address("."))).entryList({"*.md"})) {
        m_pages.push_back(
            pageFromMarkdown(address(name), textOfResource(resourceFor(address(name)))));
    }
}

QUrl Manual::address(const QString& link)
{
    return QUrl("manual:/docs/").resolved(QUrl(link));
}

QUrl Manual::contentsAddress()
{
    return address("README.md");
}

QUrl Manual::searchAddress(const QString& words)
{
    return address("/search?" + QString::fromLatin1(QUrl::toPercentEncoding(words)));
}

QStringList Manual::wordsIn(const QUrl& address)
{
    return address.query(QUrl::FullyDecoded).simplified().split(' ', Qt::SkipEmptyParts);
}

bool Manual::isOwn(const QUrl& address)
{
    return address.scheme() == "manual";
}

bool Manual::isSearch(const QUrl& address)
{
    return address.path() == "/search";
}

bool Manual::isPicture(const QUrl& address)
{
    return address.path().endsWith(".png");
}

QString Manual::resourceFor(const QUrl& address)
{
    return ":/manual" + address.path();
}

const ManualPage* Manual::page(const QUrl& address) const
{
    const QUrl file = address.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
    const auto found = std::ranges::find(m_pages, file, &ManualPage::address);
    return found == m_pages.end() ? nullptr : &*found;
}

std::vector<Manual::Group> Manual::contents() const
{
    std::vector<Group> groups;
    for (const ManualSection& section : page(contentsAddress())->sections) {
        Group group{section.heading, {}};
        for (const QUrl& link : section.links) {
            if (const ManualPage* listed = page(link); listed && !link.hasFragment())
                group.pages.push_back(listed);
        }
        if (section.level > 1 && !group.pages.empty())
            groups.push_back(std::move(group));
    }
    return groups;
}

QList<QUrl> Manual::search(const QStringList& words) const
{
    std::vector<std::pair<qsizetype, QUrl>> hits;
    for (const ManualPage& searched : m_pages) {
        for (const ManualSection& section : searched.sections) {
            const qsizetype score = words.isEmpty() ? 0 : relevance(searched, section, words);
            if (score == 0 || searched.address == contentsAddress())
                continue;
            QUrl link = searched.address;
            link.setQuery(searchAddress(words.join(' ')).query());
            link.setFragment(section.anchor);
            hits.emplace_back(score, link);
        }
    }
    std::ranges::stable_sort(hits, std::greater(), &std::pair<qsizetype, QUrl>::first);
    QList<QUrl> links;
    for (const auto& [score, link] : hits)
        links << link;
    return links;
}

QString Manual::resultsHtml(const QStringList& words) const
{
    constexpr qsizetype mostShown = 40;
    const QList<QUrl> links = search(words);
    QString results = htmlTitle(tr("Search results"));
    if (links.isEmpty())
        results += "<p>" + tr("No page has all of those words.").toHtmlEscaped() + "</p>";
    for (const QUrl& link : links.mid(0, mostShown)) {
        const ManualPage& found = *page(link);
        const ManualSection& section =
            *std::ranges::find(found.sections, link.fragment(), &ManualSection::anchor);
        const QString place =
            section.level == 1 ? found.title() : found.title() + " › " + section.heading;
        results += "<p class=result>" + htmlLink(link, place.toHtmlEscaped()) + "</p><p>"
                   + excerpt(section, words) + "</p>";
    }
    if (links.size() > mostShown) {
        results += "<p class=muted>"
                   + tr("There are more. Add a word to narrow the search.").toHtmlEscaped()
                   + "</p>";
    }
    return results;
}

QString Manual::html(const QUrl& address) const
{
    if (const ManualPage* found = page(address))
        return found->html;
    if (isSearch(address))
        return resultsHtml(wordsIn(address));

    const QFileInfo file(resourceFor(address));
    const QString name = address.path().mid(1);
    if (file.isFile() && isPicture(address))
        return "<img src=\"" + address.toString().toHtmlEscaped() + "\">";
    if (file.isFile())
        return htmlTitle(name) + htmlCodeBlock(textOfResource(file.filePath()).trimmed());
    if (file.isDir()) {
        QString list = htmlTitle(name);
        for (const QString& entry : QDir(file.filePath()).entryList()) {
            const QUrl link = Manual::address(QDir::cleanPath(address.path() + '/' + entry));
            list += "<p>" + htmlLink(link, entry.toHtmlEscaped()) + "</p>";
        }
        return list;
    }
    return htmlTitle(name) + "<p>"
           + tr("This is part of Camber's source code, and is not installed with the program. "
                "Look for it under this name in a copy of the source.")
                 .toHtmlEscaped()
           + "</p>";
}

} // namespace camber
