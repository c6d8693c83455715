#pragma once

#include "core/scene/assets.h"

#include <QString>

namespace camber {

/// How a heightmap is most likely laid out, going by its tags and by which reading is smooth.
struct HeightmapGuess {
    enum class Kind { Other, Raw, Colour };

    /// Which of the layout's settings there are to choose.
    Kind kind = Kind::Other;
    HeightmapLayout layout;
    /// The terrain's rotation about Y.
    double turn = 0;
    /// What was found that the file does not state.
    std::vector<Message> notes;
    /// What may well be wrong, and so is for the user to confirm.
    std::vector<Message> doubts;
    /// Of a RAW file whose width is not known: the likeliest. It is in the layout too if it is far
    /// likelier than any other.
    int likelyColumns = 0;

    [[nodiscard]] bool needsConfirming() const { return !doubts.empty() || likelyColumns > 0; }
};

/// `rawColumns` is a RAW file's width, if that is known. A file that cannot be read gives the
/// default layout. Thread-safe.
[[nodiscard]] HeightmapGuess guessHeightmap(const QString& file, int rawColumns = 0);

} // namespace camber
