#pragma once

#include "core/load/result.h"

#include <optional>
#include <string_view>

namespace camber {

/// Names keep their prefixes, since pasted drawings often leave namespaces undeclared. All UTF-8.
struct XmlElement {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string text;
    std::vector<XmlElement> children;
    Place place;

    [[nodiscard]] std::optional<std::string_view> find(std::string_view attribute) const;
    /// Empty if it is absent.
    [[nodiscard]] std::string_view get(std::string_view attribute) const;
    /// The same under any prefix, such as "href" for "xlink:href".
    [[nodiscard]] std::string_view getPrefixed(std::string_view attribute) const;
};

/// The root element, without the elements named in `dropped`. It fetches nothing, and refuses
/// entities that could expand without bound.
Result<XmlElement> parseXml(std::string bytes,
                            std::initializer_list<std::string_view> dropped = {});

/// Writes a document in UTF-8, with one element a line.
class XmlWriter {
public:
    using Attributes = std::vector<std::pair<std::string_view, std::string>>;

    void open(std::string_view name, const Attributes& attributes = {});
    void close();
    /// An element with nothing in it.
    void add(std::string_view name, const Attributes& attributes);
    /// Closes what is open. Adds a loss if some text had characters that XML does not allow.
    [[nodiscard]] std::string finish(std::vector<Message>& losses);

private:
    void start(std::string_view name, const Attributes& attributes);

    std::string m_text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    std::vector<std::string> m_open;
    bool m_replaced = false;
};

} // namespace camber
