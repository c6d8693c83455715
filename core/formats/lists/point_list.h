#pragma once

// What tables and JSON lists of points have in common, and how that becomes a scene.
#include "core/formats/lists/columns.h"
#include "core/formats/outlines/scene_builder.h"

#include <functional>

namespace camber {

/// A number that was not given is NaN.
class ListedPoint {
public:
    ListedPoint() { m_values.fill(NAN); }

    double& operator[](Role role) { return m_values[static_cast<std::size_t>(role)]; }
    double operator[](Role role) const { return m_values[static_cast<std::size_t>(role)]; }
    [[nodiscard]] bool has(Role role) const { return !std::isnan((*this)[role]); }
    /// The three numbers from `x` on, with 0 for those not given.
    [[nodiscard]] Vec3 vector(Role x) const;
    void setVector(Role x, const Vec3& value) { std::copy_n(value.data(), 3, &(*this)[x]); }

private:
    std::array<double, static_cast<std::size_t>(Role::PathName)> m_values;
};

struct PointList {
    std::string name;      ///< Empty for the file's own.
    bool nested = false;   ///< The name is a path of nodes, such as "Level/Rail".
    bool onGround = false; ///< It gives x and z, and no y.
    /// Taken along a curve up to its very end, so that only a repeated first point makes a loop.
    bool sampled = false;
    Coordinates coordinates;
    bool isPlace = false;       ///< It is one point, which becomes a node and not a path.
    std::optional<bool> closed; ///< If the file says.
    std::string metadata;       ///< A JSON object for its node, or empty.
    std::vector<ListedPoint> points;
    std::map<std::string, std::vector<ChannelValue>> channels;
    std::function<TextPlace()>
        place; ///< Where it starts, which takes a pass over the file to find.

    /// Or says what is wrong with the point.
    [[nodiscard]] std::optional<Message> add(ListedPoint point);
};

/// `builder` may already hold warnings. `skipped` names the columns or keys that were not used.
Result<LoadedScene> sceneFromPointLists(std::vector<PointList> lists, const NameList& skipped,
                                        const ImportSource& source, SceneBuilder builder);

} // namespace camber
