#include "viewport/gl/terrain_lod.h"

#include "core/ground/height_field.h"
#include "viewport/gl/render_view.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

constexpr int patchCells = 16;
constexpr int patchSide = patchCells + 1;
/// HeightField's level of blocks that are as large as the finest patches.
constexpr int patchBlockLevel = 2;
static_assert(HeightField::blockCells << patchBlockLevel == patchCells);

constexpr double toleratedError = 1; ///< In device-independent pixels.
constexpr double smallestCell = 4;   ///< Likewise.
constexpr int patchBudget = 120;

/// The level plane that a terrain's skirt stands on.
struct Plinth {
    Vec3 up;
    double level; ///< Along `up`.

    Plinth(const HeightField& field, const Transform& placed)
    {
        const Vec3 across = placed.linear().col(0) * (field.columns() - 1);
        const Vec3 along = placed.linear().col(2) * (field.rows() - 1);
        up = along.cross(across).normalized();
        up *= up.y() < 0 ? -1 : 1;
        level = std::min(up.dot(placed * Vec3(0, field.storedMin(), 0)),
                         up.dot(placed * Vec3(0, field.storedMax(), 0)))
                - 0.008 * std::min(across.norm(), along.norm());
    }

    [[nodiscard]] Vec3 below(const Vec3& point) const
    {
        return point - up * (up.dot(point) - level);
    }

    [[nodiscard]] Box under(const Box& box) const
    {
        Transform flatten = Transform::Identity();
        flatten.linear() -= up * up.transpose();
        flatten.translation() = up * level;
        return transformedBox(box, flatten);
    }
};

Mesh::Point narrowPoint(const Vec3& point)
{
    return {static_cast<float>(point.x()), static_cast<float>(point.y()),
            static_cast<float>(point.z())};
}

} // namespace

/// The work of one call of triangulate().
class TerrainLod::View {
public:
    View(TerrainLod& lod, const Ground::Terrain& terrain, const RenderView& frame,
         TerrainTriangles& out)
        : m_lod(lod), m_field(*terrain.field), m_frame(frame), m_out(out),
          m_placed(frame.relative(terrain.gridToWorld)), m_plinth(m_field, m_placed),
          m_steps(m_placed.linear().colwise().norm())
    {
    }

    void refine()
    {
        auto& queue = m_lod.m_queue;
        queue.clear();
        consider(m_lod.root());
        while (!queue.empty()) {
            std::ranges::pop_heap(queue, {}, &std::pair<double, Patch>::first);
            const auto [error, patch] = queue.back();
            queue.pop_back();
            if (m_lod.node(patch).split)
                continue;
            if (error <= toleratedError * m_frame.scale() || m_visible >= patchBudget) {
                m_out.error = error;
                return;
            }
            split(patch);
        }
    }

    void gather(const Patch& patch)
    {
        if (!visibleBox(patch))
            return;
        if (!m_lod.node(patch).split)
            return addPatch(patch);
        const int half = patchCells << (patch.level - 1);
        const Vec3 middle =
            m_placed
            * Vec3((2 * patch.x + 1) * half, m_field.storedMin(), (2 * patch.z + 1) * half);
        const Vec3 away = m_frame.camera().orthographic() ? m_frame.camera().forward() : middle;
        const int nearest = (away.dot(m_placed.linear().col(0)) < 0 ? 1 : 0)
                            + (away.dot(m_placed.linear().col(2)) < 0 ? 2 : 0);
        for (int i = 0; i < 4; ++i)
            gather(child(patch, i ^ nearest));
    }

    static Patch child(const Patch& patch, int which)
    {
        return {patch.level - 1, 2 * patch.x + which % 2, 2 * patch.z + which / 2};
    }

private:
    static Patch parent(const Patch& patch) { return {patch.level + 1, patch.x / 2, patch.z / 2}; }

    /// Left, right, top and bottom.
    static std::array<Patch, 4> neighbours(const Patch& patch)
    {
        const auto [level, x, z] = patch;
        return {{{level, x - 1, z}, {level, x + 1, z}, {level, x, z - 1}, {level, x, z + 1}}};
    }

    /// The box around a patch's surface, unless neither that nor its skirt can be seen.
    [[nodiscard]] std::optional<Box> visibleBox(const Patch& patch) const
    {
        if (!m_lod.exists(patch))
            return std::nullopt;
        const HeightRange range = m_field.range(patch.level + patchBlockLevel, patch.x, patch.z);
        if (range.empty())
            return std::nullopt;
        const int side = patchCells << patch.level;
        const Box grid(Vec3(patch.x * side, range.low, patch.z * side),
                       Vec3(std::min((patch.x + 1) * side, m_field.columns() - 1), range.high,
                            std::min((patch.z + 1) * side, m_field.rows() - 1)));
        const Box box = transformedBox(grid, m_placed);
        const bool inner = std::ranges::all_of(
            neighbours(patch), [this](const Patch& other) { return m_lod.exists(other); });
        const bool shows = m_frame.mayShow(inner ? box : box.merged(m_plinth.under(box)));
        return shows ? std::optional(box) : std::nullopt;
    }

    void consider(const Patch& patch)
    {
        const std::optional<Box> box = visibleBox(patch);
        if (!box)
            return;
        ++m_visible;
        if (patch.level == 0)
            return;
        const Node& node = m_lod.node(patch);
        const double cell = std::max(m_steps.x(), m_steps.z()) * (1 << patch.level);
        const double most = cell * toleratedError / (2 * smallestCell);
        const double error = node.ragged ? 2 * most : std::min(node.error * m_steps.y(), most);
        const double distance = std::max(box->exteriorDistance(Vec3::Zero()), 1e-9);
        m_lod.m_queue.emplace_back(error / m_frame.pixelSize(distance), patch);
        std::ranges::push_heap(m_lod.m_queue, {}, &std::pair<double, Patch>::first);
    }

    void split(const Patch& patch)
    {
        if (m_lod.node(patch).split)
            return;
        for (const Patch& other : neighbours(patch)) {
            if (m_lod.exists(other))
                split(parent(other));
        }
        m_lod.node(patch).split = true;
        m_lod.m_splits.push_back(patch);
        m_visible -= visibleBox(patch) ? 1 : 0;
        for (int which = 0; which < 4; ++which)
            consider(child(patch, which));
    }

    void addPatch(const Patch& patch)
    {
        const int stride = 1 << patch.level;
        const int left = patch.x * patchCells * stride;
        const int top = patch.z * patchCells * stride;
        const int lastX = std::min(patchCells, (m_field.columns() - 2 - left) / stride + 1);
        const int lastZ = std::min(patchCells, (m_field.rows() - 2 - top) / stride + 1);

        std::array<std::array<std::uint32_t, patchSide>, patchSide> at;
        for (int z = 0; z <= lastZ; ++z) {
            const int row = std::min(top + z * stride, m_field.rows() - 1);
            for (int x = 0; x <= lastX; ++x) {
                const int column = std::min(left + x * stride, m_field.columns() - 1);
                const Vec3 grid(column, m_field.stored(column, row), row);
                at[z][x] = static_cast<std::uint32_t>(m_out.vertices.size());
                m_out.vertices.push_back({narrowPoint(m_placed * grid), narrowPoint(grid)});
            }
        }

        const std::array<Patch, 4> around = neighbours(patch);
        for (int side = 0; side < 4; ++side) {
            const int last = side < 2 ? lastZ : lastX;
            const auto edge = [&](int i) -> std::uint32_t& {
                return side < 2 ? at[i][side == 0 ? 0 : lastX] : at[side == 2 ? 0 : lastZ][i];
            };
            if (!m_lod.exists(around[side])) {
                for (int i = 0; i < last; ++i)
                    addWall(edge(i), edge(i + 1));
            } else if (!m_lod.node(parent(around[side])).split) {
                for (int i = 1; i < last; i += 2)
                    edge(i) = edge(i - 1);
            }
        }

        for (int z = 0; z < lastZ; ++z) {
            for (int x = 0; x < lastX; ++x) {
                addTriangle(at[z][x], at[z + 1][x], at[z][x + 1]);
                addTriangle(at[z + 1][x + 1], at[z][x + 1], at[z + 1][x]);
            }
        }
    }

    [[nodiscard]] bool hasData(std::uint32_t vertex) const
    {
        return !std::isnan(m_out.vertices[vertex].grid[1]);
    }

    void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c)
    {
        if (a == b || b == c || c == a || !hasData(a) || !hasData(b) || !hasData(c))
            return;
        for (const std::uint32_t corner : {a, b, c})
            m_out.indices.push_back(corner);
    }

    void addWall(std::uint32_t from, std::uint32_t to)
    {
        if (!hasData(from) || !hasData(to))
            return;
        const auto post = [&](std::uint32_t vertex, bool foot) {
            const Rgba earth = foot ? Rgba{74, 72, 74, 255} : Rgba{112, 104, 96, 255};
            const Mesh::Point& top = m_out.vertices[vertex].position;
            const Vec3 base = m_plinth.below(Vec3(top[0], top[1], top[2]));
            m_out.skirt.push_back({.position = foot ? narrowPoint(base) : top, .color = earth});
        };
        post(from, false);
        post(from, true);
        post(to, false);
        post(to, false);
        post(from, true);
        post(to, true);
    }

    TerrainLod& m_lod;
    const HeightField& m_field;
    const RenderView& m_frame;
    TerrainTriangles& m_out;
    Transform m_placed;
    Plinth m_plinth;
    Vec3 m_steps; ///< The world lengths of a column, a stored unit and a row.
    int m_visible = 0;
};

TerrainLod::TerrainLod(const HeightField& field)
{
    for (int level = 0; level + patchBlockLevel <= field.topLevel(); ++level) {
        const int columns = (field.columns() - 2) / (patchCells << level) + 1;
        const int rows = (field.rows() - 2) / (patchCells << level) + 1;
        // The finest patches have no error and are never split, but the nodes keep the code plain.
        m_levels.push_back({columns, rows, std::vector<Node>(columns * rows)});
    }
    measure(field);
}

bool TerrainLod::exists(const Patch& patch) const
{
    const Level& level = m_levels[patch.level];
    return patch.x >= 0 && patch.z >= 0 && patch.x < level.columns && patch.z < level.rows;
}

TerrainLod::Node& TerrainLod::node(const Patch& patch)
{
    Level& level = m_levels[patch.level];
    return level.nodes[patch.z * level.columns + patch.x];
}

void TerrainLod::invalidate(int tileColumn, int tileRow)
{
    constexpr int across = HeightField::tileCells / patchCells;
    for (int level = 1; level <= root().level; ++level) {
        for (int i = 0; i < across * across; ++i) {
            const Patch patch = {level, (tileColumn * across + i % across) >> level,
                                 (tileRow * across + i / across) >> level};
            if (exists(patch))
                node(patch).measured = false;
        }
    }
}

void TerrainLod::measurePatch(const HeightField& field, const Patch& patch)
{
    if (patch.level == 0 || node(patch).measured)
        return;
    Node result{.measured = true};
    float inherited = 0;
    for (int which = 0; which < 4; ++which) {
        if (const Patch child = View::child(patch, which); exists(child)) {
            measurePatch(field, child);
            inherited = std::max(inherited, node(child).error);
            result.ragged = result.ragged || node(child).ragged;
        }
    }

    // Compares each sample that the next level adds with the middle of the edge that it splits.
    constexpr int side = 2 * patchCells + 1;
    const int stride = 1 << (patch.level - 1);
    std::array<std::array<float, side>, side> fine;
    float own = 0;
    for (int z = 0; z < side; ++z) {
        const int row = std::min((patch.z * (side - 1) + z) * stride, field.rows() - 1);
        for (int x = 0; x < side; ++x) {
            const int column = std::min((patch.x * (side - 1) + x) * stride, field.columns() - 1);
            fine[z][x] = field.stored(column, row);
        }
    }
    for (int z = 0; z < side; ++z) {
        for (int x = 0; x < side; ++x) {
            const float ends = fine[z + z % 2][x - x % 2] + fine[z - z % 2][x + x % 2];
            const float off = std::abs(fine[z][x] - ends / 2);
            own = off > own ? off : own;
            result.ragged = result.ragged || std::isnan(off);
        }
    }
    // The two seldom peak at the same place, so their sum would be too gloomy.
    result.error = std::hypot(own, inherited);
    node(patch) = result;
}

void TerrainLod::triangulate(const Ground::Terrain& terrain, const RenderView& frame,
                             TerrainTriangles& out)
{
    out.vertices.clear();
    out.indices.clear();
    out.skirt.clear();
    out.error = 0;
    for (const Patch& patch : m_splits)
        node(patch).split = false;
    m_splits.clear();

    View view(*this, terrain, frame, out);
    view.refine();
    view.gather(root());
}

Box TerrainLod::drawnBounds(const Ground::Terrain& terrain)
{
    return terrain.bounds.merged(Plinth(*terrain.field, terrain.gridToWorld).under(terrain.bounds));
}

} // namespace camber
