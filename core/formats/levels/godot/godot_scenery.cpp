#include "core/formats/levels/godot/godot.h"
#include "core/formats/levels/godot/scenery/readers.h"
#include <ranges>

namespace camber {

Result<std::shared_ptr<const Scenery>> readGodotScenery(const ImportSource& source,
                                                        const std::stop_token& stop)
{
    using namespace godot;
    CAMBER_TRY_SET(Level level, readLevel(source.bytes, source.file));
    std::ignore = level.project.takeWarnings(); // Opening the level gives these.
    SceneryBuilder builder(stop);
    SceneryJob job{
        level, {level.tree, level.roles, level.project}, builder, {level.project, builder}};

    // A piece is where Camber has its node, which may differ from Godot by a residual.
    std::vector<Transform> frames = job.placed.toWorld;
    for (const Link& link : std::views::reverse(level.links)) {
        if (link.source >= 0)
            frames[link.source] = job.placed.toWorld[link.source] * inverseOf(link.residual);
    }
    if (level.keptRoot == NodeId::Root && !frames.empty())
        frames[0].setIdentity();
    for (int i = 0; i < std::ssize(level.tree); ++i) {
        const TreeNode& node = level.tree[i];
        const NodeLook& look = level.roles[i].look;
        builder.addPiece(
            piecePathOf(level.tree, i),
            {.parent = static_cast<SceneryBuilder::PieceId>(node.parent),
             .toWorld = frames[i],
             .visible = Values(node.layers).flag("visible", true),
             .isPlace = look.isPlace,
             .distant = node.type == "CanvasLayer" || node.type.starts_with("Parallax")});
        if (look.kind == NodeLook::Kind::NotShown && look.visible)
            builder.skip(node.type);
    }
    if (!level.tree.empty()) {
        readCanvas(job);
        readSolids(job);
    }
    for (Error& warning : level.project.takeWarnings())
        builder.warn(std::move(warning));
    for (const std::string& file : level.project.sources())
        builder.addSource(file);
    return builder.finish();
}

} // namespace camber
