#pragma once

#include "core/base/result.h"

#include <QBuffer>
#include <QXmlStreamWriter>

#include <optional>
#include <string_view>

namespace camber {

/// Names keep their prefixes, since pasted drawings often leave namespaces undeclared. All UTF-8.
struct XmlElement {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string text;
    std::vector<XmlElement> children;
    TextPlace place;
    std::uint32_t begin = 0; ///< Its bytes, with both tags, if the text is UTF-8.
    std::uint32_t end = 0;

    /// The first of that name, or null.
    [[nodiscard]] const XmlElement* child(std::string_view tag) const;
    [[nodiscard]] std::optional<std::string_view> find(std::string_view attribute) const;
    /// Empty if it is absent.
    [[nodiscard]] std::string_view get(std::string_view key) const
    {
        return find(key).value_or("");
    }
    /// The same under any prefix, such as "href" for "xlink:href".
    [[nodiscard]] std::string_view getPrefixed(std::string_view attribute) const;
};

/// The root element, without the elements named in `dropped`. It fetches nothing, and refuses
/// entities that could expand without bound.
Result<XmlElement> parseXml(const std::string& bytes,
                            std::initializer_list<std::string_view> dropped = {});

/// Qt's writer, into memory and with one element a line.
class XmlWriter : public QXmlStreamWriter {
public:
    using Attributes = std::vector<std::pair<const char*, std::string>>;

    XmlWriter();
    void open(const char* name, const Attributes& attributes = {});
    /// Closes what is open. Adds a loss if some text had characters that XML does not allow.
    [[nodiscard]] std::string finish(std::vector<Message>& losses);

private:
    QBuffer m_buffer;
};

} // namespace camber
