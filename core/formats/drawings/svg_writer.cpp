#include "core/formats/common/xml.h"
#include "core/formats/drawings/svg.h"
#include "core/formats/outlines/plan_view.h"
#include "core/scene/nodes/property.h"
#include "core/scene/values/conventions.h"

namespace camber {
namespace {

std::string svgDataOf(const Curve3D& curve)
{
    const auto pair = [](const Vec3& v) {
        return ' ' + formatNumber(v.x()) + ',' + formatNumber(v.y());
    };
    std::string data = 'M' + pair(curve.point(0).position);
    for (int i = 0; i < curve.segmentCount(); ++i) {
        const CurvePoint3D& from = curve.point(i);
        const CurvePoint3D& to = curve.point((i + 1) % curve.pointCount());
        if (from.out.isZero(0) && to.in.isZero(0))
            data += " L";
        else
            data += " C" + pair(from.position + from.out) + pair(to.position + to.in);
        data += pair(to.position);
    }
    return curve.closed() ? data + " Z" : data;
}

/// Gives each element an id that is legal and free, and a label that keeps its real name.
class SvgNames {
public:
    XmlWriter::Attributes attributesFor(const std::string& name)
    {
        const auto letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
        std::string id = letter(name[0]) ? name : '_' + name;
        std::ranges::replace_if(
            id, [&](char c) { return !letter(c) && c != '-' && (c < '0' || c > '9'); }, '_');
        id = uniqueName(
            id, [&](const std::string& other) { return m_ids.contains(other); }, m_lowest);
        m_ids.insert(id);
        return {{"id", id}, {"inkscape:label", name}};
    }

private:
    std::unordered_set<std::string> m_ids;
    int m_lowest = 0;
};

} // namespace

Result<Exported> exportSvg(const ExportSource& source)
{
    PlanView view = planViewOf(source, {.visibility = true});
    Box box;
    for (const PlanPath& path : view.paths)
        box.extend(controlBounds(path.curve));
    if (box.isEmpty())
        box.extend(Vec3(0, 0, 0));
    const double margin = std::ceil(std::max(1.0, box.sizes().maxCoeff() / 50));
    const Vec3 corner = box.min().array().floor() - margin;
    const Vec3 size = box.max().array().ceil() + margin - corner.array();
    // Pixels are shown as they are, and metres enlarged to fill a window.
    const bool inPixels = std::ranges::all_of(
        view.paths, [](const PlanPath& path) { return path.node->dimension() == 2; });
    const double longest = size.head<2>().maxCoeff();
    const double shown = inPixels ? longest : 1000;
    const auto onScreen = [&](double length) {
        return formatNumber(std::round(length * shown / longest * 1000) / 1000);
    };

    XmlWriter xml;
    xml.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape"},
                     {"width", onScreen(size.x())},
                     {"height", onScreen(size.y())},
                     {"viewBox", formatNumber(corner.x()) + ' ' + formatNumber(corner.y()) + ' '
                                     + formatNumber(size.x()) + ' ' + formatNumber(size.y())}});
    SvgNames names;
    std::vector<const Node*> open;
    for (const PlanPath& path : view.paths) {
        const auto shared = std::ranges::mismatch(open, path.groups).in1 - open.begin();
        for (; std::ssize(open) > shared; open.pop_back())
            xml.writeEndElement();
        while (open.size() < path.groups.size()) {
            open.push_back(path.groups[open.size()]);
            xml.open("g", names.attributesFor(open.back()->name));
        }
        const Path& look = *path.node->as<Path>();
        XmlWriter::Attributes attributes = names.attributesFor(path.node->name);
        attributes.emplace_back("fill", "none");
        attributes.emplace_back("stroke", colorName(look.color.withAlpha(255)));
        attributes.emplace_back(
            "stroke-width",
            formatNumber(look.lineWidth > 0 ? look.lineWidth : 2 * longest / shown));
        if (!path.visible)
            attributes.emplace_back("display", "none");
        attributes.emplace_back("d", svgDataOf(path.curve));
        xml.open("path", attributes);
        xml.writeEndElement();
    }
    Exported exported{.losses = std::move(view.losses)};
    exported.bytes = xml.finish(exported.losses);
    return exported;
}

} // namespace camber
