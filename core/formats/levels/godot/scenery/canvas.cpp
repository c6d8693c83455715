#include "core/formats/levels/godot/scenery/canvas_item.h"
#include "core/formats/levels/godot/scenery/readers.h"
#include "core/ground/polygon.h"
#include <deque>

namespace camber::godot {
namespace {

Eigen::Affine2d flatPart(const Transform& transform)
{
    Eigen::Affine2d flat = Eigen::Affine2d::Identity();
    flat.linear() = transform.linear().topLeftCorner<2, 2>();
    flat.translation() = transform.translation().head<2>();
    return flat;
}

class CanvasReader {
public:
    explicit CanvasReader(SceneryJob& job)
        : m_job(job), m_builder(job.builder),
          m_context{job.level.project, job.builder, job.textures}
    {
    }

    void read()
    {
        const ConfigFile settings = m_context.project.settings();
        const double filter = settings.number("textures/canvas_textures/default_texture_filter", 1);
        m_top = {.sharp = filter == 0 || filter == 3,
                 .repeats =
                     settings.number("textures/canvas_textures/default_texture_repeat", 0) != 0};
        for (m_later.push_back({0, m_top}); !m_later.empty(); m_later.pop_front())
            visit(m_job.placed, m_later.front().first, m_later.front().second, nullptr);
    }

private:
    /// A scene that tiles are instances of.
    struct TileScene {
        TileScene(NodeTree nodes, Project& project)
            : tree(std::move(nodes)), roles(findNodeRoles(tree, findLooks(tree))),
              placed(tree, roles, project)
        {
        }

        NodeTree tree;
        std::vector<NodeRole> roles;
        PlacedTree placed;
    };

    /// `cell` is null in the level itself, and otherwise says where a tile's scene goes.
    void visit(PlacedTree& placed, int index, const CanvasItem& above, const CanvasItem* cell)
    {
        const TreeNode& node = placed.tree[index];
        const NodeLook& look = placed.roles[index].look;
        if ((look.dimension == 0 && node.children.empty() && !look.adds) || (cell && !look.visible)
            || !m_builder.spend(5))
            return;
        const Values values(node.layers);
        CanvasItem item = itemOf(node, values, above);
        item.piece = cell ? cell->piece : index;
        item.toWorld = cell ? cell->toWorld * flatPart(placed.toWorld[index])
                            : flatPart(placed.toWorld[index]);

        const std::size_t first = m_builder.draws().size();
        for (const bool behind : {true, false}) {
            if (!behind && look.adds && placed.roles[index].dimension == 2)
                drawOwn(placed, index, values, item);
            for (const int child : node.children) {
                const bool isBehind =
                    Fields(placed.tree[child].layers).find("show_behind_parent").value == "true";
                // What is not under another item is drawn after all that is.
                if (isBehind == behind && placed.roles[child].detached && !cell
                    && !placed.roles[index].detached)
                    m_later.emplace_back(child, item);
                else if (isBehind == behind)
                    visit(placed, child, item, cell);
            }
        }
        const std::span<SceneryBuilder::Draw> own = std::span(m_builder.draws()).subspan(first);
        if (item.sortsByY && !above.sortsByY)
            std::ranges::stable_sort(own, {}, &SceneryBuilder::Draw::sortY);
        for (std::size_t i = 0; above.sortsByY && !item.sortsByY && i < own.size(); ++i)
            own[i].sortY = static_cast<float>(item.toWorld.translation().y());
        if (node.type.starts_with("Parallax"))
            repeat(first, values, item);
    }

    [[nodiscard]] CanvasItem itemOf(const TreeNode& node, const Values& values,
                                    const CanvasItem& above) const
    {
        if (hasNoTransform(node.type)) {
            CanvasItem fresh = m_top;
            fresh.layer = values.integer("layer",
                                         node.type == "CanvasLayer"          ? 1
                                         : node.type == "ParallaxBackground" ? -100
                                                                             : above.layer,
                                         -100'000, 100'000);
            return fresh;
        }
        CanvasItem item = above;
        item.tint *= values.color("modulate");
        item.z = std::clamp(values.integer("z_index")
                                + (values.flag("z_as_relative", true) ? above.z : 0),
                            -4096, 4096);
        if (const int filter = values.integer("texture_filter"); filter != 0)
            item.sharp = filter % 2 == 1;
        if (const int repeat = values.integer("texture_repeat"); repeat != 0)
            item.repeats = repeat > 1;
        item.sortsByY = values.flag("y_sort_enabled") || values.flag("cell_y_sort")
                        || (node.type == "YSort" && values.flag("sort_enabled", true));
        return item;
    }

    void drawOwn(PlacedTree& placed, int index, const Values& values, CanvasItem item)
    {
        using enum NodeLook::Kind;
        const std::string& type = placed.tree[index].type;
        const NodeLook& look = placed.roles[index].look;
        const auto aid = [&](Canvas::Stamp stamp) {
            m_builder.drawOnce(item.piece, SceneryBuilder::Counts::Aid, std::move(stamp),
                               item.toWorld, item.order(), item.toWorld.translation().y());
        };
        item.tint *= values.color("self_modulate");
        if (look.kind == Missing) {
            aid(quadStamp({}, rectangleAt({-16, -16}, {32, 32}), Tint::Ones()));
        } else if (type.starts_with("TileMap")) {
            drawTileMap(m_context, values, item,
                        [this](Field scene, const CanvasItem& at) { drawTileScene(scene, at); });
        } else if (look.kind == Drawn) {
            drawSprite(m_context, type, values, item,
                       type.ends_with("Rect") ? placed.placer.sizeOf(index) : Vec2::Zero());
        } else {
            for (const std::vector<Vec2>& outline : collisionOutlines(m_context.project, values)) {
                if (look.isWall)
                    m_builder.placeWall(
                        item.piece, m_builder.addWall(transformedOutline(outline, item.toWorld)));
                if (look.kind == Collision)
                    aid(polygonStamp(outline, {0.2, 0.62, 0.7, 0.45}));
            }
        }
    }

    void drawTileScene(Field reference, const CanvasItem& cell)
    {
        const Section* external = reference.referenced();
        const TextResource* file = external && external->tag == "ext_resource"
                                       ? m_context.project.load(*external)
                                       : nullptr;
        const auto [known, added] = m_scenes.try_emplace(file);
        if (added && file) {
            if (Result<NodeTree> tree = buildTree(m_context.project, *file); !tree)
                m_builder.warn(tree.error());
            else if (m_builder.spend(20 * std::ssize(*tree)))
                known->second = std::make_unique<TileScene>(std::move(*tree), m_context.project);
        }
        // It is taken out meanwhile, so that a scene among its own tiles ends there.
        if (std::unique_ptr<TileScene> scene = m_depth < 4 ? std::move(known->second) : nullptr) {
            ++m_depth;
            visit(scene->placed, 0, cell, &cell);
            --m_depth;
            known->second = std::move(scene);
        }
    }

    /// Adds the copies of a parallax layer that Godot's editor shows.
    void repeat(std::size_t first, const Values& layer, const CanvasItem& item)
    {
        const Vec2 period = layer.vec2("repeat_size", layer.vec2("motion_mirroring"));
        const int times = layer.integer("repeat_times", 1, 1, 64);
        const std::vector<SceneryBuilder::Draw> once(m_builder.draws().begin()
                                                         + static_cast<std::ptrdiff_t>(first),
                                                     m_builder.draws().end());
        const int from = -times / 2;
        for (int y = period.y() == 0 ? 0 : from; y <= (period.y() == 0 ? 0 : from + times); ++y) {
            for (int x = period.x() == 0 ? 0 : from; x <= (period.x() == 0 ? 0 : from + times);
                 ++x) {
                const Vec2 shift = item.toWorld.linear() * period.cwiseProduct(Vec2(x, y));
                for (std::size_t i = 0; (x != 0 || y != 0) && i < once.size() && m_builder.spend(0);
                     ++i)
                    m_builder.draw(once[i].piece, SceneryBuilder::Counts::Aid, once[i].use.stamp,
                                   once[i].use.position.cast<double>() + shift, once[i].z);
            }
        }
    }

    SceneryJob& m_job;
    SceneryBuilder& m_builder;
    CanvasContext m_context;
    CanvasItem m_top;
    std::deque<std::pair<int, CanvasItem>> m_later; ///< Nodes, each with its parent's item.
    std::map<const TextResource*, std::unique_ptr<TileScene>> m_scenes;
    int m_depth = 0;
};

} // namespace

void readCanvas(SceneryJob& job)
{
    CanvasReader(job).read();
}

} // namespace camber::godot
