#include "core/formats/drawings/svg_document.h"

#include "core/base/ascii.h"
#include "core/formats/drawings/svg_shapes.h"

namespace camber {

SvgDocument::SvgDocument(const XmlElement& root)
    : m_root(root), m_prefix(std::string_view(root.name).substr(0, root.name.rfind(':') + 1))
{
    std::vector<const XmlElement*> motions;
    index(root, motions);
    for (const XmlElement* motion : motions) {
        const std::string_view link = motion->getPrefixed("href");
        m_motions[link.empty() ? parentOf(*motion) : linked(link)].push_back(motion);
    }
}

void SvgDocument::index(const XmlElement& element, std::vector<const XmlElement*>& motions)
{
    if (const std::string_view id = element.get("id"); !id.empty())
        m_byId.emplace(id, &element);
    const std::string_view tag = tagOf(element);
    if (tag == "style")
        m_sheets.push_back(&element);
    else if (tag == "animateMotion")
        motions.push_back(&element);
    else if (!svgShapeName(tag).empty())
        m_shapes.push_back(&element);
    if (!element.children.empty())
        m_parents.emplace(&element.children.back(), &element);
    for (const XmlElement& child : element.children)
        index(child, motions);
}

std::string_view SvgDocument::tagOf(const XmlElement& element) const
{
    const std::string_view name = element.name;
    const std::string_view prefix = name.substr(0, name.rfind(':') + 1);
    return prefix.empty() || prefix == m_prefix || prefix == "svg:" ? name.substr(prefix.size())
                                                                    : std::string_view();
}

std::string SvgDocument::nameOf(const XmlElement& element) const
{
    // Editors put the name that the artist typed beside an id that had to be made legal.
    for (const std::string_view name : {element.getPrefixed("label"), element.get("data-name"),
                                        element.get("serif:id"), element.get("id")}) {
        if (!name.empty())
            return std::string(name);
    }
    if (!element.children.empty() && tagOf(element.children.front()) == "title")
        return std::string(trimmed(element.children.front().text));
    return {};
}

const XmlElement* SvgDocument::parentOf(const XmlElement& element) const
{
    return &element == &m_root ? nullptr : m_parents.lower_bound(&element)->second;
}

const XmlElement* SvgDocument::linked(std::string_view link) const
{
    link = trimmed(link);
    const auto found = link.starts_with('#') ? m_byId.find(link.substr(1)) : m_byId.end();
    return found == m_byId.end() ? nullptr : found->second;
}

std::span<const XmlElement* const> SvgDocument::motionsOf(const XmlElement& element) const
{
    const auto found = m_motions.find(&element);
    if (found == m_motions.end())
        return {};
    return found->second;
}

} // namespace camber
