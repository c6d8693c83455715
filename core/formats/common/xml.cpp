#include "core/formats/common/xml.h"

#include "core/base/ascii.h"
#include "core/base/input_limits.h"
#include "core/base/text_file.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <bit>

namespace camber {
namespace {

constexpr int mostElements = 4'000'000;
constexpr int mostAttributes = 6'000'000;
/// The characters that entities and default attributes may add to a document.
constexpr qint64 mostExpansion = 32 << 20;

Message expandsTooFar()
{
    return CAMBER_TR("Formats", "The XML declares entities or defaults that could expand without "
                                "bound. Save it again as plain XML.");
}

/// Qt's own limit is for each reference, and counts only the text that results. So it lets through
/// both many references and a tower of empty entities.
bool isBounded(const QXmlStreamEntityDeclaration& entity, qint64 references)
{
    static const QRegularExpression nested("&(?!amp;|lt;|gt;|quot;|apos;)");
    return !entity.value().toString().contains(nested)
           && entity.value().size() * references <= mostExpansion;
}

std::string toUtf8(QStringView text)
{
    return text.toUtf8().toStdString();
}

/// Turns Qt's rising offsets, which count UTF-16, into those of UTF-8 text.
class ByteCursor {
public:
    ByteCursor(std::string_view text, std::size_t start)
        : m_text(text), m_byte(start + (text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0))
    {
    }

    /// Just past the tag that the reader has read.
    std::uint32_t after(const QXmlStreamReader& reader)
    {
        for (; m_unit < reader.characterOffset() && m_byte < m_text.size(); ++m_unit) {
            const int length =
                std::max(1, std::countl_one(static_cast<unsigned char>(m_text[m_byte])));
            m_byte += length;
            m_unit += length == 4 ? 1 : 0;
        }
        return static_cast<std::uint32_t>(m_byte);
    }

private:
    std::string_view m_text;
    std::size_t m_byte;
    qint64 m_unit = 0;
};

} // namespace

const XmlElement* XmlElement::child(std::string_view tag) const
{
    const auto found = std::ranges::find(children, tag, &XmlElement::name);
    return found == children.end() ? nullptr : &*found;
}

std::optional<std::string_view> XmlElement::find(std::string_view attribute) const
{
    for (const auto& [key, value] : attributes) {
        if (key == attribute)
            return value;
    }
    return std::nullopt;
}

std::string_view XmlElement::getPrefixed(std::string_view attribute) const
{
    for (const auto& [key, value] : attributes) {
        if (key.ends_with(attribute) && key.rfind(':') + 1 + attribute.size() == key.size())
            return value;
    }
    return {};
}

Result<XmlElement> parseXml(const std::string& bytes,
                            std::initializer_list<std::string_view> dropped)
{
    if (trimmed(bytes).empty())
        return Error{CAMBER_TR("Formats", "The file is empty.")};
    // Pasted text often has a blank line before its declaration.
    const std::size_t start = trimmed(bytes).data() - bytes.data();
    const int linesBefore = placeOf(bytes, start).line - 1;
    const auto placeIn = [&](const QXmlStreamReader& reader) {
        return TextPlace{static_cast<int>(reader.lineNumber()) + linesBefore,
                         std::max(1, static_cast<int>(reader.columnNumber()))};
    };
    // Through a device, which Qt decodes a block at a time and not all at once.
    QByteArray view =
        QByteArray::fromRawData(bytes.data() + start, qsizetype(bytes.size() - start));
    QBuffer device(&view);
    device.open(QIODevice::ReadOnly);
    QXmlStreamReader reader(&device);
    reader.setNamespaceProcessing(false);
    reader.setEntityExpansionLimit(1 << 16);
    ByteCursor cursor(bytes, start);
    XmlElement document;
    std::vector<XmlElement*> open{&document};
    qint64 room = std::ssize(bytes) + mostExpansion;
    qsizetype attributes = 0;
    int droppedDepth = 0;
    for (int elements = 0; !reader.atEnd();) {
        const TextPlace place = placeIn(reader);
        reader.readNext();
        if (reader.isDTD()) {
            const qint64 references = std::ranges::count(bytes, '&');
            for (const QXmlStreamEntityDeclaration& entity : reader.entityDeclarations()) {
                if (!isBounded(entity, references))
                    return Error{expandsTooFar(), place};
            }
        } else if (reader.isEndElement() && droppedDepth > 0) {
            --droppedDepth;
        } else if (reader.isEndElement()) {
            open.back()->end = cursor.after(reader);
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
                return Error{{CAMBER_TR("Formats", "The XML is past the limit of %1 attributes."),
                              mostAttributes},
                             place};
            XmlElement& element = open.back()->children.emplace_back();
            open.push_back(&element);
            element.name = std::move(name);
            element.place = place;
            element.begin = static_cast<std::uint32_t>(bytes.rfind('<', cursor.after(reader) - 1));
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

XmlWriter::XmlWriter()
{
    setAutoFormatting(true);
    setAutoFormattingIndent(1);
    m_buffer.open(QIODevice::WriteOnly);
    setDevice(&m_buffer);
    writeStartDocument();
}

void XmlWriter::open(const char* name, const Attributes& attributes)
{
    writeStartElement(name);
    for (const auto& [key, value] : attributes)
        writeAttribute(key, QString::fromStdString(value));
}

std::string XmlWriter::finish(std::vector<Message>& losses)
{
    writeEndDocument();
    if (hasError())
        losses.emplace_back(CAMBER_TR(
            "Formats",
            "XML cannot hold the control characters in some names, so they were left out."));
    return m_buffer.data().toStdString();
}

} // namespace camber
