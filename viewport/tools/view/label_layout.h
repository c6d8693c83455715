#pragma once

#include "viewport/tools/view/draw_list.h"
#include "viewport/tools/view/projector.h"

#include <functional>
#include <vector>

namespace camber {

struct PlacedLabel {
    const DrawList::Label* label;
    PixelBox box;
    bool isFar = false; ///< It needs a line to its pixel.
};

/// Finds each label a place in the view, beside its pixel, where it covers no other label and none
/// of `taken`; and if it can, no marker. One that has no such place is left out. The labels of
/// `nearCursor` go on top, and take the place of any that they touch, so that the rest stay still
/// as the mouse moves.
[[nodiscard]] std::vector<PlacedLabel>
placeLabels(const DrawList& list, const DrawList& nearCursor, const ViewCamera& camera,
            const std::vector<PixelBox>& taken,
            const std::function<Vec2(const DrawList::Label&)>& sizeOf);

} // namespace camber
