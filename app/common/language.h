#pragma once

#include <QStringList>

namespace camber {

/// The key of the user's choice for the editor: a code, or empty for the system's.
inline constexpr const char* languageSetting = "language";

/// Codes such as "de", with English first.
[[nodiscard]] QStringList availableLanguages();
/// Given no code that is available, it takes the first of the system's languages that is.
void useLanguage(const QString& wanted = {});

} // namespace camber
