#pragma once

#include "core/ground/ground.h"
#include "viewport/tools/painting/scene_painter.h"
#include "viewport/tools/view/draw_list.h"

namespace camber {

/// All that one picture needs.
struct ViewContents {
    ViewCamera camera;
    int dimension = 3;
    Ground ground;
    DrawList list;
    DrawList nearCursor; ///< What changes as the mouse hovers, which is cheap to redo alone.
    bool grid = true;

    /// Refills it with the scene alone, keeping the memory.
    void paint(const ShownScene& shown, const ViewCamera& view, const PaintOptions& options)
    {
        camera = view;
        dimension = options.dimension;
        ground.clear();
        if (dimension == 3)
            ground = shown.cache.carvedGround();
        list.clear();
        nearCursor.clear();
        paintScene(list, shown, camera, options);
        // Ground is its own floor, and a grid at zero would cut through it. Tiles are their own
        // grid.
        const bool tiled = !list.images.empty() && list.images.front().isLevel;
        const auto isBuilt = [&](const Ground::Backdrop& each) {
            return shown.cache.geometry(NodeId{each.owner}).isBuilt;
        };
        grid = ground.terrains().empty() && std::ranges::all_of(ground.backdrops(), isBuilt)
               && !tiled && options.thinPaths && (options.marks || dimension == 3);
    }
};

} // namespace camber
