#pragma once

// Whose the file is that an export would replace.
#include <QString>

namespace camber {

enum class Author {
    Camber, ///< Or there is nothing there.
    Other,
    /// Another program's level, model or drawing, which holds more than an export's paths.
    OtherWithMore
};

/// Most of Camber's files are known by their content. The rest are known by rememberWritten().
[[nodiscard]] Author authorOf(const QString& file);

/// Notes in the user's data folder that Camber wrote a file as it is now, if the file does not show
/// it.
void rememberWritten(const QString& file);

} // namespace camber
