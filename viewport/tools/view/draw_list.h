#pragma once

#include "core/base/space.h"
#include "core/scene/values/color.h"
#include "viewport/tools/view/palette.h"

#include <QString>

#include "core/ground/canvas.h"
#include "core/ground/mesh.h"
#include "core/meshing/copies.h"
#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace camber {

/// What happens to the part of a line or marker that is behind the ground or a solid.
enum class Occlusion {
    Hidden, ///< Not drawn.
    Faint,  ///< Shows through, dimmed.
    OnTop,  ///< Drawn as if nothing were in front.
};

/// Everything that a view shows apart from the ground and the grid, in world space, with sizes in
/// device-independent pixels. Refilled for each frame; clear() keeps the memory.
struct DrawList {
    struct Line {
        Vec3 from;
        Vec3 to;
        Color color;
        float width = 1;
        Occlusion occlusion = Occlusion::Hidden;
        bool edged = false; ///< With a dark edge outside its width, which shows on any background.
    };

    enum class Glyph { Square, Diamond, Dot, Ring, Cross, Arrow };

    /// Keeps its size on screen. Drawn after the lines, in order.
    struct Marker {
        Vec3 position;
        Glyph glyph = Glyph::Square;
        float size = 10; ///< From side to side.
        Color fill;
        Color outline = {0, 0, 0, 0};
        Occlusion occlusion = Occlusion::OnTop;
        Vec2 direction = Vec2::UnitX(); ///< Where an Arrow points, on screen.
    };

    /// Unlit, two-sided and blended, as for water and the gizmo's planes. Drawn before the lines.
    struct Triangle {
        Vec3 a;
        Vec3 b;
        Vec3 c;
        Color color;
        Occlusion occlusion = Occlusion::Hidden;
    };

    /// Lit and opaque.
    struct Solid {
        std::shared_ptr<const Mesh> mesh;
        Transform toWorld = Transform::Identity();
        std::optional<Color> color; ///< In place of the mesh's own materials.
        bool dimmed = false;
        /// If set, it is drawn at each of these that is of its variant, by toWorld * copy * toCopy.
        std::shared_ptr<const std::vector<PlacedCopy>> copies;
        int variant = 0;
        Transform toCopy = Transform::Identity();
        Box around; ///< Those copies, before `toWorld`.

        [[nodiscard]] Box bounds() const
        {
            return transformedBox(copies ? around : mesh->bounds(), toWorld);
        }
    };

    /// Fills the square from -0.5 to 0.5 in XY, with its top row at y = -0.5. Drawn in order,
    /// before the grid and the triangles.
    struct Image {
        std::shared_ptr<const Picture> picture;
        Transform toWorld = Transform::Identity();
        double opacity = 1;
        CanvasRun run; ///< Drawn in place of a picture, at its own size. For 2D views.
        bool dimmed = false;
        bool isLevel = false;
    };

    /// Plain text on a plate, right of `pixel` if there is room. See label_layout.h.
    struct Label {
        enum class Style {
            Plain,
            Quiet,  ///< Small and faint, and the first to be left out.
            Letter, ///< Dark, bold and centred, to sit on a marker.
        };

        Vec2 pixel;
        QString text;
        Style style = Style::Plain;
        double gap = 6; ///< Between `pixel` and the plate.
    };

    std::vector<Line> lines;
    std::vector<Marker> markers;
    std::vector<Triangle> triangles;
    std::vector<Solid> solids;
    std::vector<Image> images;
    /// Drawn after the triangles instead, and never kept between frames.
    std::vector<Image> sprites;
    std::vector<Label> labels;
    /// If set, the grid is of these cells: it takes a unit cube to one of them.
    std::optional<Transform> cells;
    bool gridOnTop = false; ///< Of the ground.

    /// If set, it is another object whenever the list or its view is different, so that a renderer
    /// can keep what it made of the list.
    std::shared_ptr<const void> identity;

    /// A marker with the dark edge that handles have.
    void mark(const Vec3& position, Glyph glyph, float size, Color fill,
              Occlusion occlusion = Occlusion::OnTop)
    {
        markers.push_back({position, glyph, size, fill, palette::edge, occlusion});
    }

    /// A translucent quadrilateral with an outline, on top of everything.
    void addPane(const std::array<Vec3, 4>& corners, Color color, std::uint8_t fillAlpha,
                 float width)
    {
        constexpr Occlusion top = Occlusion::OnTop;
        for (const int side : {1, 3})
            triangles.push_back(
                {corners[0], corners[side], corners[2], color.withAlpha(fillAlpha), top});
        for (int side = 0; side < 4; ++side)
            lines.push_back({corners[side], corners[(side + 1) % 4], color, width, top});
    }

    void clear()
    {
        identity.reset();
        lines.clear();
        markers.clear();
        triangles.clear();
        solids.clear();
        images.clear();
        sprites.clear();
        labels.clear();
        cells.reset();
        gridOnTop = false;
    }
};

} // namespace camber
