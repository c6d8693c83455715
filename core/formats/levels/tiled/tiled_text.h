#pragma once

#include "core/formats/levels/tiled/tiled_map.h"
#include <map>

namespace camber {

/// A map, a layer or an object, as its file has it.
struct TiledText {
    std::string text;
    std::string lineStart; ///< The line break and the indentation before it.
};

struct ChildChanges {
    /// By where each starts in its parent. An empty text removes it.
    std::map<std::size_t, std::string> replaced;
    std::vector<std::string> added; ///< Not yet indented.
    std::vector<std::string> movedIn;
};

/// Changes to the text of a map, which leave the rest of it as it is.
struct TiledSpelling {
    /// `json` is a number, a string or a truth value.
    std::string (*withField)(const std::string& part, std::string_view name,
                             const std::string& json);
    std::string (*withShape)(const TiledText& object, const TiledObject& wanted);
    std::string (*withProperties)(const TiledText& object, const TiledObject& wanted);
    /// `list` is what JSON calls them.
    std::string (*withChildren)(const TiledText& parent, std::string_view list,
                                const ChildChanges& changes);
    std::string (*newObject)(const TiledObject& object);
    /// The empty layer that is named by tiledTopLayer.
    std::string (*newLayer)(int id);
};

extern const TiledSpelling tmxSpelling;
extern const TiledSpelling tmjSpelling;

} // namespace camber
