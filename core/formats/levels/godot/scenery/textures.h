#pragma once

#include "core/formats/levels/godot/scenery/values.h"
#include "core/formats/levels/scenery_builder.h"

namespace camber::godot {

/// What a Texture2D shows.
struct Texture2D {
    Cutting cutting;            ///< Its picture is null if it could not be read.
    Vec2 size = {32, 32};       ///< With an AtlasTexture's margins.
    Vec2 margin = Vec2::Zero(); ///< Before the cutting.
    bool sharp = false;         ///< Godot 3 has its filter here, and not on the node.

    /// A rectangle of it, in its own pixels.
    [[nodiscard]] Cutting cut(const Eigen::AlignedBox2d& part, bool isSharp,
                              bool repeats = false) const;
};

class Textures {
public:
    Textures(Project& project, SceneryBuilder& builder) : m_project(project), m_builder(builder) {}

    /// Null if the value refers to nothing.
    const Texture2D* find(Field reference);

private:
    Texture2D read(const Section& section, Field reference);

    Project& m_project;
    SceneryBuilder& m_builder;
    std::map<const Section*, Texture2D> m_known;
    int m_depth = 0;
};

/// The colour of a Gradient resource at a place from 0 to 1.
class Gradient {
public:
    explicit Gradient(const Values& resource);
    [[nodiscard]] Tint at(double place) const;

private:
    std::map<double, Tint> m_stops;
};

} // namespace camber::godot
