#pragma once

// The formats that hold paths, or that a scene can be written as. Open, Import, Export, drag and
// drop and the command line all go by this one table.
#include "core/formats/levels/level_format.h"

#include <QStringList>

namespace camber {

class JsonValue;

struct Format {
    /// Which options have an effect. `Points` is --open, --closed and --plane, and `Columns` is
    /// --columns and --axes, on the way in.
    enum Option : unsigned {
        Step = 1,
        Tolerance = 2,
        Axes = 4,
        Seconds = 8,
        Points = 16,
        Columns = 32,
        Terrain = 64,
        Frames = 128 ///< --camera, and with it --fps and --seconds.

    };

    std::string_view name; ///< For --format and export targets.
    std::string_view alias;
    Text label;
    Text holds;
    /// In lower case and without the dot. The first is the usual one.
    QStringList suffixes;
    QStringList readOnlySuffixes;
    unsigned options = 0;
    Importer read = nullptr;
    Exporter write = nullptr;

    /// For telling the dialects of JSON apart.
    bool (*recognises)(JsonValue root) = nullptr;
    /// Text near the start of a file, for one whose suffix says nothing.
    std::string_view signature;

    /// Set if its files are edited in place.
    const LevelFormat* level = nullptr;
};

[[nodiscard]] std::span<const Format> formats();
/// Camber's own.
[[nodiscard]] const Format& sceneFormat();

/// One that can be written, by its name or alias in any letter case; or null.
[[nodiscard]] const Format* findFormat(std::string_view name);
/// "camber, godot, …".
[[nodiscard]] std::string writtenFormatNames();
[[nodiscard]] bool hasSuffix(const QString& file, const QStringList& suffixes);
/// Going by its suffix; or null.
[[nodiscard]] const Format* formatToWrite(const QString& file);
/// Going by its suffix, and for JSON or an unknown suffix by its content.
Result<const Format*> formatToRead(const QString& file, const std::string& bytes);

} // namespace camber
