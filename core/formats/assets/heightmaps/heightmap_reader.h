#pragma once

// readHeightmap() does only what a layout says, so a saved terrain always loads the same way.
// What a file says or suggests of itself, in HeightmapTags and HeightmapGuess, is for
// setting up a new terrain.
#include "core/ground/height_field.h"
#include "core/scene/assets.h"
#include "core/scene/nodes/node.h"

#include <QStringList>

#include <optional>

namespace camber {

/// Reads stored values, with no gamma or colour profile. Thread-safe.
[[nodiscard]] Result<std::shared_ptr<const HeightField>>
readHeightmap(const QString& file, const HeightmapLayout& layout = {});

/// In lower case, without the dot.
[[nodiscard]] QStringList heightmapSuffixes();

/// Takes a step in a file's columns and rows to one along a terrain's X and Z.
[[nodiscard]] Eigen::Matrix2i turnOf(HeightOrientation orientation);

/// What a heightmap says of its own size, heights and orientation. Only a TIFF says anything.
struct HeightmapTags {
    /// metres = offset + scale × stored value
    struct Heights {
        double scale = 1;
        double offset = 0;
        /// False if nothing but the file's being a map suggests that its samples are heights.
        bool stated = false;
    };

    /// The metres from one of the file's columns to the next, and from one row to the next.
    std::optional<Vec2> spacing;
    std::optional<Heights> heights;
    HeightOrientation orientation = HeightOrientation::TopLeft;
    /// The rotation about Y that then puts north at -Z.
    double turn = 0;
    bool inverted = false;
    /// What was assumed or passed over.
    std::vector<Message> notes;
};

/// Reads no samples. A file that cannot be read says nothing. Thread-safe.
[[nodiscard]] HeightmapTags readHeightmapTags(const QString& file);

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
