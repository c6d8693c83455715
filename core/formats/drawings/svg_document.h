#pragma once

#include "core/formats/common/xml.h"

#include <map>
#include <span>
#include <unordered_map>

namespace camber {

/// A drawing's elements, with the ways in which they refer to each other.
class SvgDocument {
public:
    explicit SvgDocument(const XmlElement& root);

    /// Empty for an element of another vocabulary.
    [[nodiscard]] std::string_view tagOf(const XmlElement& element) const;
    /// What the artist called it, or empty.
    [[nodiscard]] std::string nameOf(const XmlElement& element) const;
    /// Null for the root.
    [[nodiscard]] const XmlElement* parentOf(const XmlElement& element) const;
    /// The element that a link such as "#track" leads to, or null.
    [[nodiscard]] const XmlElement* linked(std::string_view link) const;
    /// The <animateMotion> elements that move an element.
    [[nodiscard]] std::span<const XmlElement* const> motionsOf(const XmlElement& element) const;

    [[nodiscard]] const std::vector<const XmlElement*>& styleSheets() const { return m_sheets; }
    [[nodiscard]] const std::vector<const XmlElement*>& shapes() const { return m_shapes; }

private:
    void index(const XmlElement& element, std::vector<const XmlElement*>& motions);

    const XmlElement& m_root;
    std::string_view m_prefix;
    std::unordered_map<std::string_view, const XmlElement*> m_byId;
    /// Each parent under its last child. Siblings are side by side in memory.
    std::map<const XmlElement*, const XmlElement*> m_parents;
    std::unordered_map<const XmlElement*, std::vector<const XmlElement*>> m_motions;
    std::vector<const XmlElement*> m_sheets;
    std::vector<const XmlElement*> m_shapes;
};

} // namespace camber
