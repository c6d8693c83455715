#include "core/formats/model_census.h"

#include "core/formats/census_parts.h"

#include <limits>

namespace camber {

Result<> checkModelTree(const std::vector<ModelNode>& nodes, const std::vector<std::size_t>& tops)
{
    constexpr std::int64_t deepest = 1000;
    constexpr std::int64_t mostRepeats = 1'000'000;
    std::vector<std::pair<std::size_t, std::int64_t>> pending;
    pending.reserve(tops.size());
    for (const std::size_t top : tops)
        pending.emplace_back(top, 1);
    std::vector<std::size_t> ancestors;
    std::vector<bool> isAncestor(nodes.size());
    std::int64_t triangles = 0;
    std::int64_t room = std::ssize(nodes) + mostRepeats;
    while (!pending.empty()) {
        const auto [index, depth] = pending.back();
        pending.pop_back();
        for (; std::ssize(ancestors) >= depth; ancestors.pop_back())
            isAncestor[ancestors.back()] = false;
        if (isAncestor[index])
            return Error{CAMBER_TR("Formats", "One of the model's nodes is inside itself.")};
        isAncestor[ancestors.emplace_back(index)] = true;
        triangles += nodes[index].triangles;
        room -= std::ssize(nodes[index].children);
        if (triangles > triangleLimit)
            return tooManyTriangles();
        if (depth > deepest)
            return Error{{CAMBER_TR("Export", "Nodes are nested more than %1 deep."), deepest}};
        if (room < 0)
            return Error{CAMBER_TR("Formats", "The model's shared nodes expand too far.")};
        for (const std::size_t child : nodes[index].children)
            pending.emplace_back(child, depth + 1);
    }
    return {};
}

Result<> censusOfObj(QFile& file)
{
    enum class Within { Indent, Keyword, Gap, Corner, Other };
    Within state = Within::Indent;
    PolygonCounter counter;
    int line = 1;
    char last = 0;
    const bool within = scanBytes(file, [&](char c) {
        if (c == '\n' || c == '\r') {
            const bool secondHalf = c == '\n' && last == '\r';
            line += secondHalf || line == std::numeric_limits<int>::max() ? 0 : 1;
            if (!secondHalf && last != '\\') {
                state = Within::Indent;
                counter.corners = 0;
            }
        } else if (c == '\0') {
            return true; // The other half of a UTF-16 unit.
        } else if (state == Within::Other || c == '#') {
            state = Within::Other;
        } else if (c == ' ' || c == '\t' || c == '\\') {
            state = state == Within::Indent ? state : Within::Gap;
        } else if (state == Within::Gap) {
            state = Within::Corner;
            counter.addCorner(false);
        } else if (state != Within::Corner) {
            state = state == Within::Indent && c == 'f' ? Within::Keyword : Within::Other;
        }
        last = c;
        return !counter.over();
    });
    return within ? Result<>() : tooManyTriangles({line});
}

Error noTriangles()
{
    return {CAMBER_TR("Formats", "The model has no triangles.")};
}

Error tooManyTriangles(Place place)
{
    return {{CAMBER_TR("Formats", "The model is over the limit of %1 triangles."), triangleLimit},
            place};
}

Error damagedModel(const char* format, const std::string& detail, Place place)
{
    return {
        {CAMBER_TR("Formats", "The file is damaged, cut short or not %1 (%2)."), format, detail},
        place};
}

} // namespace camber
