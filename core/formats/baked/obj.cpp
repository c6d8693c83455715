#include "core/formats/baked/baked.h"
#include "core/formats/baked/export_mesh.h"
#include "core/formats/baked/path_sampler.h"
#include "core/formats/baked/scene_part.h"

#include <algorithm>

namespace camber {
namespace {

/// OBJ has no quoting: a name ends at white space or "#", and a backslash joins the next line on.
std::string objName(std::string name)
{
    std::ranges::replace_if(
        name, [](unsigned char c) { return c <= ' ' || c == '#' || c == '\\' || c == 0x7f; }, '_');
    return name;
}

template <class Vector>
void appendObjVectors(std::string& text, const char* keyword, const std::vector<Vector>& vectors)
{
    for (const Vector& vector : vectors) {
        text += keyword;
        for (const double value : vector)
            text.append(" ").append(sampledNumber(value));
        text += '\n';
    }
}

} // namespace

Result<Exported> exportObj(const ExportSource& source)
{
    const std::vector<const Node*> nodes = nodesWithin(source.scene, source.options.node);
    const Axes axes(source.options.axes);
    Exported exported;
    std::string& text = exported.bytes;
    text = "# River ribbons from Camber, with the axes of ";
    text.append(axesNames[static_cast<std::size_t>(source.options.axes)]).append("\n");
    const auto hasMesh = [&](const Node& node) {
        return hasExportMesh(source.cache.geometry(node.id));
    };
    std::size_t first = 1;
    for (const Node* node : nodes) {
        if (!hasMesh(*node))
            continue;
        const ExportMesh mesh = exportMesh(source.cache.geometry(node->id),
                                           axes.transform() * source.cache.toWorld(node->id));
        text.append("o ").append(objName(source.scene.pathOf(node->id))).append("\n");
        appendObjVectors(text, "v", mesh.positions);
        appendObjVectors(text, "vt", mesh.uvs);
        appendObjVectors(text, "vn", mesh.normals);
        for (const auto& triangle : mesh.triangles) {
            text += 'f';
            for (const std::uint32_t corner : triangle) {
                const std::string index = std::to_string(first + corner);
                text.append(" ").append(index).append("/").append(index).append("/").append(index);
            }
            text += '\n';
        }
        first += mesh.positions.size();
        CAMBER_TRY(checkExportedSamples(std::int64_t(first)));
    }
    if (first == 1)
        return Error{CAMBER_TR("Export", "OBJ holds the water of rivers, and there is no river.")};
    listLoss(exported.losses,
             CAMBER_TR("Export", "OBJ holds only the water of rivers. Left out: %1."), source.scene,
             nodes,
             [&](const Node& node) { return !hasMesh(node) && node.type != NodeType::Node3D; });
    return exported;
}

} // namespace camber
