#include "core/formats/drawings/xml.h"

#include "core/formats/outlines/legacy_text.h"
#include "core/load/input_limits.h"
#include "core/load/text_file.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace camber {
namespace {

constexpr int mostElements = 4'000'000;
/// The characters that entities and default attributes may add to a document.
constexpr qint64 mostExpansion = 32 << 20;

Message expandsTooFar()
{
    return CAMBER_TR("Formats", "The XML declares entities or defaults that could expand without "
                                "bound. Save it again as plain XML.");
}

/// Decoded, with the declaration blanked so that it can neither contradict that nor be misplaced.
Result<QString> xmlText(std::string bytes)
{
    static const QRegularExpression declared(R"(^\s*<\?xml\s[^>]*encoding\s*=\s*["']([\w.-]+))");
    const QString encoding =
        declared.match(QString::fromStdString(bytes.substr(0, 200))).captured(1);
    std::optional<std::string> legacy;
    if (!encoding.isEmpty() && !encoding.startsWith("utf", Qt::CaseInsensitive))
        legacy = decodeLegacyText(bytes, encoding.toStdString());
    // Valid UTF-8 is far likelier to be mislabelled than to be an accident.
    Result<std::string> decoded = decodeText(std::move(bytes));
    if (!decoded && !legacy)
        return decoded.error();
    QString text = QString::fromStdString(decoded ? *decoded : *legacy);
    static const QRegularExpression declaration(R"(<\?xml\s[^>]*\?>)");
    const QRegularExpressionMatch match = declaration.match(text.left(2000));
    for (qsizetype i = match.capturedStart(); i < match.capturedEnd(); ++i) {
        if (!text[i].isSpace())
            text[i] = ' ';
    }
    return text;
}

/// Qt's own limit is for each reference, and counts only the text that results. So it lets through
/// both many references and a tower of empty entities.
bool entitiesAreBounded(const QString& text)
{
    static const QRegularExpression declaration(
        R"re(<!ENTITY\s+([^\s%"']+)\s+(?:"([^"]*)"|'([^']*)'|SYSTEM|PUBLIC))re");
    static const QRegularExpression reference("&([^&;]*);?");
    static const QRegularExpression ampersand("^#(0*38|x0*26)$");
    QHash<QString, qint64> sizes{{"amp", 1}, {"lt", 1}, {"gt", 1}, {"quot", 1}, {"apos", 1}};
    qint64 longest = 0;
    for (qsizetype at = 0; (at = text.indexOf("<!ENTITY", at)) >= 0; ++at) {
        const QRegularExpressionMatch match =
            declaration.match(text.mid(at, 1 << 16), 0, QRegularExpression::NormalMatch,
                              QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch() || sizes.contains(match.captured(1)) || sizes.size() > 10'000)
            return false;
        const QString value = match.captured(2) + match.captured(3);
        qint64 size = value.size() + 1;
        for (const QRegularExpressionMatch& inner : reference.globalMatch(value)) {
            const QString name = inner.captured(1);
            if (name.startsWith('#') ? ampersand.match(name).hasMatch() : !sizes.contains(name))
                return false;
            size += sizes.value(name);
        }
        if (size > 1 << 16)
            return false;
        sizes.insert(match.captured(1), size);
        longest = std::max(longest, size);
    }
    return longest * text.count('&') <= mostExpansion;
}

Place placeIn(const QXmlStreamReader& reader)
{
    return {static_cast<int>(reader.lineNumber()),
            std::max(1, static_cast<int>(reader.columnNumber()))};
}

} // namespace

std::optional<std::string_view> XmlElement::find(std::string_view attribute) const
{
    for (const auto& [key, value] : attributes) {
        if (key == attribute)
            return value;
    }
    return std::nullopt;
}

std::string_view XmlElement::get(std::string_view attribute) const
{
    return find(attribute).value_or("");
}

std::string_view XmlElement::getPrefixed(std::string_view attribute) const
{
    for (const auto& [key, value] : attributes) {
        if (key.ends_with(attribute) && key.rfind(':') + 1 + attribute.size() == key.size())
            return value;
    }
    return {};
}

Result<XmlElement> parseXml(std::string bytes, std::initializer_list<std::string_view> dropped)
{
    const Result<QString> text = xmlText(std::move(bytes));
    if (!text)
        return text.error();
    if (text->trimmed().isEmpty())
        return Error{CAMBER_TR("Formats", "The file is empty.")};
    if (!entitiesAreBounded(*text))
        return Error{expandsTooFar()};

    QXmlStreamReader reader(*text);
    reader.setNamespaceProcessing(false);
    reader.setEntityExpansionLimit(1 << 16);
    XmlElement document;
    std::vector<XmlElement*> open{&document};
    qint64 room = text->size() + mostExpansion;
    for (int elements = 0; !reader.atEnd();) {
        const Place place = placeIn(reader);
        reader.readNext();
        if (reader.isEndElement()) {
            open.pop_back();
        } else if (reader.isCharacters() && !reader.isWhitespace()) {
            open.back()->text += reader.text().toString().toStdString();
        } else if (reader.isStartElement()) {
            std::string name = reader.qualifiedName().toString().toStdString();
            if (open.size() > 1 && std::ranges::find(dropped, name) != dropped.end()) {
                reader.skipCurrentElement();
                continue;
            }
            if (std::ssize(open) > limits::nesting || ++elements > mostElements) {
                return Error{{CAMBER_TR("Formats", "The XML is past the limit of %1 elements, "
                                                   "nested %2 deep."),
                              mostElements, limits::nesting},
                             place};
            }
            XmlElement& element = open.back()->children.emplace_back();
            open.push_back(&element);
            element.name = std::move(name);
            element.place = place;
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                room -= attribute.qualifiedName().size() + attribute.value().size();
                element.attributes.emplace_back(attribute.qualifiedName().toString().toStdString(),
                                                attribute.value().toString().toStdString());
            }
            if (room < 0)
                return Error{expandsTooFar(), place};
        }
    }
    if (reader.hasError() || document.children.empty()) {
        return Error{{CAMBER_TR("Formats", "This is not well-formed XML: %1"),
                      reader.errorString().toStdString()},
                     placeIn(reader)};
    }
    return std::move(document.children.front());
}

void XmlWriter::start(std::string_view name, const Attributes& attributes)
{
    m_text.append(m_open.size(), ' ').append("<").append(name);
    for (const auto& [key, value] : attributes) {
        QString text = QString::fromStdString(value).toHtmlEscaped();
        text.replace('\n', "&#10;").replace('\r', "&#13;").replace('\t', "&#9;");
        for (QChar& c : text) {
            if (c.unicode() < 0x20 || c.unicode() >= 0xFFFE) {
                c = QChar::ReplacementCharacter;
                m_replaced = true;
            }
        }
        m_text.append(" ").append(key).append("=\"").append(text.toStdString()).append("\"");
    }
}

void XmlWriter::open(std::string_view name, const Attributes& attributes)
{
    start(name, attributes);
    m_text += ">\n";
    m_open.emplace_back(name);
}

void XmlWriter::close()
{
    m_text.append(m_open.size() - 1, ' ').append("</").append(m_open.back()).append(">\n");
    m_open.pop_back();
}

void XmlWriter::add(std::string_view name, const Attributes& attributes)
{
    start(name, attributes);
    m_text += "/>\n";
}

std::string XmlWriter::finish(std::vector<Message>& losses)
{
    while (!m_open.empty())
        close();
    if (m_replaced) {
        losses.emplace_back(CAMBER_TR("Formats", "XML cannot hold the control characters in some "
                                                 "names, so they were replaced."));
    }
    return std::move(m_text);
}

} // namespace camber
