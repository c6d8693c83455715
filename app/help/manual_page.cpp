#include "app/help/manual_page.h"

#include <QHash>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

namespace camber {
namespace {

/// Qt reads Markdown, but gives it no anchors and takes no style sheet for it. So what Qt has read
/// is written out again as HTML.
class PageWriter {
public:
    explicit PageWriter(const QUrl& address) : m_page{address, {}, {ManualSection()}} {}

    ManualPage write(const QTextDocument& document)
    {
        for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
            if (const auto* table = qobject_cast<const QTextTable*>(part.currentFrame()))
                writeTable(*table);
            else
                writeBlock(part.currentBlock());
        }
        endCode();
        return std::move(m_page);
    }

private:
    void writeBlock(const QTextBlock& block)
    {
        const QTextBlockFormat format = block.blockFormat();
        if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            const QString language = format.stringProperty(QTextFormat::BlockCodeLanguage);
            if (std::exchange(m_language, language) != language)
                endCode();
            m_code << block.text();
            return;
        }
        endCode();
        if (block.text().isEmpty())
            return;
        if (format.headingLevel() > 0)
            writeHeading(block.text(), format.headingLevel());
        else if (block.textList())
            writeItem(block, *block.textList());
        else if (block.text() == QChar(QChar::ObjectReplacementCharacter))
            m_page.html += "<p class=picture>" + spans(block) + "</p>";
        else
            m_page.html += (format.indent() > 0 ? "<p class=more>" : "<p>") + spans(block) + "</p>";
    }

    void writeHeading(const QString& text, int level)
    {
        static const QRegularExpression punctuation(R"([^\w\- ])",
                                                    QRegularExpression::UseUnicodePropertiesOption);
        QString anchor = text.toLower().remove(punctuation).replace(' ', '-');
        if (const int earlier = m_anchors[anchor]++; earlier > 0)
            anchor += '-' + QString::number(earlier);
        if (m_page.html.isEmpty())
            m_page.sections.clear();
        m_page.sections.push_back({level, text, anchor});
        m_page.html += QString("<p class=h%1><a name=\"%2\">%3</a></p>")
                           .arg(QString::number(std::min(level, 3)), anchor, text.toHtmlEscaped());
    }

    /// As a table of one row, so that the numbers run on past a picture or code within the list.
    void writeItem(const QTextBlock& block, const QTextList& list)
    {
        const bool numbered = list.format().style() == QTextListFormat::ListDecimal;
        m_page.html += QString("<table class=item><tr><td class=bullet align=right width=%1>%2</td>"
                               "<td class=entry>%3</td></tr></table>")
                           .arg(QString::number(26 * list.format().indent()),
                                numbered ? list.itemText(block) : QString("•"), spans(block));
    }

    void writeTable(const QTextTable& table)
    {
        endCode();
        m_page.html += "<table class=grid width=100% cellspacing=0>";
        for (int row = 0; row < table.rows(); ++row) {
            QString cells;
            bool blank = true;
            for (int column = 0; column < table.columns(); ++column) {
                // Qt merges an empty cell into the one before it.
                const QTextTableCell cell = table.cellAt(row, column);
                QString html;
                for (auto part = cell.begin(); cell.column() == column && !part.atEnd(); ++part)
                    html += spans(part.currentBlock());
                blank = blank && html.isEmpty();
                cells += (row == 0 ? "<td class=head>" : "<td class=cell>") + html + "</td>";
            }
            if (!blank)
                m_page.html += "<tr>" + cells + "</tr>";
        }
        m_page.html += "</table>";
    }

    void endCode()
    {
        if (m_code.isEmpty())
            return;
        const QString code = std::exchange(m_code, {}).join('\n');
        m_page.sections.back().text += code + '\n';
        m_page.html += htmlCodeBlock(code);
    }

    QString spans(const QTextBlock& block)
    {
        QString html;
        for (auto part = block.begin(); !part.atEnd(); ++part)
            html += span(part.fragment().text(), part.fragment().charFormat());
        m_page.sections.back().text +=
            block.text().remove(QChar::ObjectReplacementCharacter) + '\n';
        return html;
    }

    QString span(const QString& text, const QTextCharFormat& format)
    {
        if (format.isImageFormat()) {
            const QUrl picture = noteLink(format.toImageFormat().name());
            const QString caption =
                format.stringProperty(QTextFormat::ImageAltText).toHtmlEscaped();
            return htmlLink(picture, QString("<img src=\"%1\" alt=\"%2\">")
                                         .arg(picture.toString().toHtmlEscaped(), caption))
                   + "</p><p class=caption>" + caption;
        }
        QString html = text.toHtmlEscaped();
        if (format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies))
            html = "<span class=literal>" + html + "</span>";
        if (format.fontWeight() > QFont::Normal)
            html = "<span class=strong>" + html + "</span>";
        if (format.fontItalic())
            html = "<i>" + html + "</i>";
        return format.anchorHref().isEmpty() ? html : htmlLink(noteLink(format.anchorHref()), html);
    }

    QUrl noteLink(const QString& link)
    {
        return m_page.sections.back().links.emplace_back(m_page.address.resolved(QUrl(link)));
    }

    ManualPage m_page;
    QHash<QString, int> m_anchors;
    QStringList m_code;
    QString m_language;
};

} // namespace

ManualPage pageFromMarkdown(const QUrl& address, QString markdown)
{
    static const QRegularExpression comment("^<!--.*-->", QRegularExpression::MultilineOption);
    QTextDocument document;
    document.setMarkdown(markdown.remove(comment),
                         {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    return PageWriter(address).write(document);
}

QString htmlLink(const QUrl& address, const QString& html)
{
    return "<a href=\"" + address.toString(QUrl::FullyEncoded).toHtmlEscaped() + "\">" + html
           + "</a>";
}

QString htmlCodeBlock(const QString& code)
{
    return "<table class=listing width=100% cellspacing=0><tr><td class=code><pre>"
           + code.toHtmlEscaped() + "</pre></td></tr></table>";
}

} // namespace camber
