#pragma once

// What the readers of heightmaps, meshes and pictures have in common.
#include "core/base/result.h"

#include <QFile>
#include <QFileInfo>
#include <QStringList>

#include <cstdint>
#include <new>

namespace camber {

inline constexpr int imageSideLimit = 16'385;
inline constexpr std::int64_t triangleLimit = 20'000'000;

/// Opens a regular, non-empty file for reading, or says why not.
Result<> openAsset(QFile& file);

/// Refuses an image whose header shows that it is over the limit.
Result<> checkImageSize(std::int64_t width, std::int64_t height);

[[nodiscard]] std::string listSuffixes(const QStringList& suffixes);

/// Opens a file, calls `read` with it, and names the file in any error.
template <class Read>
auto readAsset(const QString& path, const Read& read)
{
    QFile file(path);
    using Outcome = decltype(read(file));
    Outcome outcome = [&]() -> Outcome {
        CAMBER_TRY(openAsset(file));
        try {
            return read(file);
        } catch (const std::bad_alloc&) {
            return Error{CAMBER_TR("Formats", "There is not enough memory to read this file.")};
        }
    }();
    if (!outcome)
        outcome.error().file = path.toStdString();
    return outcome;
}

} // namespace camber
