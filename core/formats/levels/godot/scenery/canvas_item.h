#pragma once

#include "core/formats/levels/godot/scenery/textures.h"

namespace camber::godot {

/// How one 2D node is drawn, with all that it has from those above it.
struct CanvasItem {
    SceneryBuilder::PieceId piece = 0;
    Eigen::Affine2d toWorld = Eigen::Affine2d::Identity();
    Tint tint = Tint::Ones();
    int layer = 0; ///< Of its CanvasLayer.
    int z = 0;
    bool sharp = false;
    bool repeats = false;
    bool sortsByY = false;

    /// For SceneryBuilder::Draw::z.
    [[nodiscard]] std::int32_t order(int moreZ = 0) const
    {
        return layer * 16384 + std::clamp(z + moreZ, -4096, 4096);
    }
};

/// What the readers of 2D nodes share.
struct CanvasContext {
    Project& project;
    SceneryBuilder& builder;
    Textures& textures;
};

/// A Sprite2D, an AnimatedSprite2D, a Polygon2D, a Line2D, a ColorRect or a TextureRect. `size` is
/// a control's.
void drawSprite(const CanvasContext& context, std::string_view type, const Values& node,
                const CanvasItem& item, const Vec2& size);

/// Of a CollisionShape2D or a CollisionPolygon2D, in its own space.
[[nodiscard]] std::vector<std::vector<Vec2>> collisionOutlines(Project& project,
                                                               const Values& node);

/// Draws the scene that a value refers to.
using SceneDrawer = std::function<void(Field scene, const CanvasItem& at)>;
/// A TileMapLayer, or a TileMap with all its layers.
void drawTileMap(const CanvasContext& context, const Values& node, const CanvasItem& item,
                 const SceneDrawer& drawScene);

} // namespace camber::godot
