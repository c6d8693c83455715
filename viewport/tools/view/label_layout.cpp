#include "viewport/tools/view/label_layout.h"

#include <algorithm>
#include <array>

namespace camber {

namespace {

/// Which squares of the view have a marker, so that testing a box costs the same however many do.
class MarkedSquares {
public:
    MarkedSquares(const DrawList& list, const ViewCamera& camera)
        : m_count((camera.size / side).cast<int>().array() + 1), m_marked(m_count.prod())
    {
        for (const DrawList::Marker& marker : list.markers) {
            const std::optional<Vec2> pixel = camera.project(marker.position);
            const Vec2 half = Vec2::Constant(marker.size / 2);
            if (pixel && marker.size > 7 && PixelBox(Vec2::Zero(), camera.size).contains(*pixel))
                visit({*pixel - half, *pixel + half}, [this](int square) { m_marked[square] = 1; });
        }
    }

    [[nodiscard]] bool touch(const PixelBox& box) const
    {
        bool any = false;
        visit(box, [&](int square) { any = any || m_marked[square] != 0; });
        return any;
    }

private:
    static constexpr double side = 4;

    void visit(const PixelBox& box, const auto& each) const
    {
        const Eigen::Array2i low = (box.min() / side).cast<int>().array().max(0);
        const Eigen::Array2i high = (box.max() / side).cast<int>().array().min(m_count - 1);
        for (int y = low.y(); y <= high.y(); ++y) {
            for (int x = low.x(); x <= high.x(); ++x)
                each(y * m_count.x() + x);
        }
    }

    Eigen::Array2i m_count;
    std::vector<char> m_marked;
};

/// In the order in which they are tried: beside, over and under, at the corners, and further off.
constexpr std::array<std::array<double, 2>, 16> labelPlaces{{{1, 0},
                                                             {-1, 0},
                                                             {0, -1},
                                                             {0, 1},
                                                             {1, -1},
                                                             {1, 1},
                                                             {-1, -1},
                                                             {-1, 1},
                                                             {1, -2},
                                                             {-1, -2},
                                                             {1, 2},
                                                             {-1, 2},
                                                             {1, -3},
                                                             {-1, -3},
                                                             {1, 3},
                                                             {-1, 3}}};
constexpr std::size_t nearPlaces = 8;

class LabelPlacer {
public:
    LabelPlacer(const Vec2& room, std::vector<PixelBox> taken)
        : m_room(Vec2::Constant(2), Vec2(room.array() - 2)), m_taken(std::move(taken))
    {
    }

    void take(const PixelBox& box)
    {
        m_taken.emplace_back(Vec2(box.min().array() - 1), Vec2(box.max().array() + 1));
    }

    [[nodiscard]] std::optional<PlacedLabel> place(const DrawList::Label& label, const Vec2& size,
                                                   const MarkedSquares* avoided)
    {
        const bool quiet = label.style == DrawList::Label::Style::Quiet;
        if (m_room.exteriorDistance(label.pixel) > (quiet ? 0 : 30))
            return std::nullopt;
        for (std::size_t i = 0; i < (quiet ? nearPlaces : labelPlaces.size()); ++i) {
            const Vec2 way(labelPlaces[i].data());
            const double gap = label.gap * (way.prod() == 0 ? 1 : 0.7);
            const Vec2 centre = label.pixel + way.cwiseProduct(Vec2(size.array() / 2 + gap));
            const Vec2 corner = Vec2(centre - size / 2)
                                    .cwiseMin(m_room.max() - size)
                                    .cwiseMax(m_room.min())
                                    .array()
                                    .round();
            const PixelBox box(corner, corner + size);
            if (std::ranges::any_of(m_taken,
                                    [&](const PixelBox& other) { return other.intersects(box); })
                || (avoided && avoided->touch(box)))
                continue;
            take(box);
            return PlacedLabel{&label, box, i >= nearPlaces};
        }
        return std::nullopt;
    }

private:
    PixelBox m_room;
    std::vector<PixelBox> m_taken;
};

} // namespace

std::vector<PlacedLabel> placeLabels(const DrawList& list, const DrawList& nearCursor,
                                     const ViewCamera& camera, const std::vector<PixelBox>& taken,
                                     const std::function<Vec2(const DrawList::Label&)>& sizeOf)
{
    using enum DrawList::Label::Style;
    std::vector<PlacedLabel> placed;
    LabelPlacer placer(camera.size, taken);
    const std::optional<MarkedSquares> marked =
        list.labels.empty() ? std::nullopt : std::optional(MarkedSquares(list, camera));
    for (const auto style : {Letter, Plain, Quiet}) {
        for (const DrawList::Label& label : list.labels) {
            if (label.style != style)
                continue;
            const Vec2 size = sizeOf(label);
            std::optional<PlacedLabel> found;
            if (style == Letter)
                found = {&label, {label.pixel - size / 2, label.pixel + size / 2}};
            else
                found = placer.place(label, size, &*marked);
            if (style == Letter)
                placer.take(found->box);
            else if (!found && style == Plain)
                found = placer.place(label, size, nullptr);
            if (found)
                placed.push_back(*found);
        }
    }
    LabelPlacer onTop(camera.size, taken);
    for (const DrawList::Label& label : nearCursor.labels) {
        const Vec2 size = sizeOf(label);
        if (label.style == Letter) {
            placed.push_back({&label, {label.pixel - size / 2, label.pixel + size / 2}});
        } else if (const std::optional<PlacedLabel> found = onTop.place(label, size, nullptr)) {
            std::erase_if(
                placed, [&](const PlacedLabel& other) { return other.box.intersects(found->box); });
            placed.push_back(*found);
        }
    }
    return placed;
}

} // namespace camber
