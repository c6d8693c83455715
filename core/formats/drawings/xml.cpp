#include "core/formats/drawings/xml.h"

#include "core/formats/outlines/legacy_text.h"
#include "core/load/ascii.h"
#include "core/load/input_limits.h"
#include "core/load/text_file.h"

#include <QBuffer>
#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace camber {
namespace {

constexpr int mostElements = 4'000'000;
constexpr int mostAttributes = 6'000'000;
/// Qt compares each attribute of an element with all the others.
constexpr int mostOwnAttributes = 1000;
/// The characters that entities and default attributes may add to a document.
constexpr qint64 mostExpansion = 32 << 20;

Message expandsTooFar()
{
    return CAMBER_TR("Formats", "The XML declares entities or defaults that could expand without "
                                "bound. Save it again as plain XML.");
}

Message tooManyAttributes()
{
    return {
        CAMBER_TR("Formats", "The XML is past the limit of %1 attributes, or %2 in one element."),
        mostAttributes, mostOwnAttributes};
}

/// UTF-8, with the declaration blanked so that it can neither contradict that nor be misplaced.
Result<std::string> xmlText(std::string bytes)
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
    std::string text = std::move(decoded ? *decoded : *legacy);
    static const QRegularExpression declaration(R"(<\?xml\s[^>]*\?>)");
    const QRegularExpressionMatch match = declaration.match(
        QString::fromLatin1(text.data(), std::min<qsizetype>(std::ssize(text), 2000)));
    for (qsizetype i = match.capturedStart(); i < match.capturedEnd(); ++i) {
        if (static_cast<unsigned char>(text[i]) > ' ')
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

/// Where the first start tag with too many attributes is.
std::optional<std::size_t> findCrowdedTag(std::string_view text)
{
    // No value holds a "<", so only a long way between two of them needs a closer look.
    for (std::size_t start = text.find('<'); start < text.size();) {
        const std::size_t end = std::min(text.find('<', start + 1), text.size());
        int values = 0;
        const bool isLong = end - start > mostOwnAttributes;
        for (std::size_t at = start; isLong && at < end && text[at] != '>' && text[at] != '!';
             ++at) {
            if (text[at] != '"' && text[at] != '\'')
                continue;
            if (++values > mostOwnAttributes)
                return start;
            at = std::min(text.substr(0, end).find(text[at], at + 1), end);
        }
        start = end;
    }
    return std::nullopt;
}

/// In pieces, since Qt sets aside three bytes a character and a value may be most of a large file.
std::string toUtf8(QStringView text)
{
    std::string bytes;
    bytes.reserve(text.size());
    while (!text.isEmpty()) {
        qsizetype size = std::min<qsizetype>(text.size(), 1 << 16);
        size += size < text.size() && text[size].isLowSurrogate() ? 1 : 0;
        const QByteArray piece = text.first(size).toUtf8();
        bytes.append(piece.constData(), piece.size());
        text = text.sliced(size);
    }
    return bytes;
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
    const Result<std::string> text = xmlText(std::move(bytes));
    if (!text)
        return text.error();
    if (trimmed(*text).empty())
        return Error{CAMBER_TR("Formats", "The file is empty.")};
    if (text->find("<!ENTITY") != std::string::npos
        && !entitiesAreBounded(QString::fromStdString(*text)))
        return Error{expandsTooFar()};
    if (const std::optional<std::size_t> crowded = findCrowdedTag(*text))
        return Error{tooManyAttributes(), placeOf(*text, *crowded)};

    // Through a device, which Qt decodes a block at a time and not all at once.
    QByteArray view = QByteArray::fromRawData(text->data(), std::ssize(*text));
    QBuffer device(&view);
    device.open(QIODevice::ReadOnly);
    QXmlStreamReader reader(&device);
    reader.setNamespaceProcessing(false);
    reader.setEntityExpansionLimit(1 << 16);
    XmlElement document;
    std::vector<XmlElement*> open{&document};
    qint64 room = std::ssize(*text) + mostExpansion;
    qsizetype attributes = 0;
    int droppedDepth = 0;
    for (int elements = 0; !reader.atEnd();) {
        const Place place = placeIn(reader);
        reader.readNext();
        if (reader.isEndElement() && droppedDepth > 0) {
            --droppedDepth;
        } else if (reader.isEndElement()) {
            open.pop_back();
        } else if (reader.isCharacters() && !reader.isWhitespace() && droppedDepth == 0) {
            open.back()->text += toUtf8(reader.text());
        } else if (reader.isStartElement()) {
            std::string name = toUtf8(reader.qualifiedName());
            const bool kept =
                droppedDepth == 0
                && (open.size() == 1 || std::ranges::find(dropped, name) == dropped.end());
            if (std::ssize(open) + droppedDepth > limits::nesting
                || (kept && ++elements > mostElements)) {
                return Error{{CAMBER_TR("Formats", "The XML is past the limit of %1 elements, "
                                                   "nested %2 deep."),
                              mostElements, limits::nesting},
                             place};
            }
            if (!kept) {
                ++droppedDepth;
                continue;
            }
            const QXmlStreamAttributes given = reader.attributes();
            attributes += given.size();
            if (attributes > mostAttributes)
                return Error{tooManyAttributes(), place};
            XmlElement& element = open.back()->children.emplace_back();
            open.push_back(&element);
            element.name = std::move(name);
            element.place = place;
            element.attributes.reserve(given.size());
            for (const QXmlStreamAttribute& attribute : given) {
                room -= attribute.qualifiedName().size() + attribute.value().size();
                element.attributes.emplace_back(toUtf8(attribute.qualifiedName()),
                                                toUtf8(attribute.value()));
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
