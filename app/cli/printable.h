#pragma once

#include <QString>

namespace camber {

/// Without the characters that would steer a terminal or be illegal in XML, even escaped.
/// Line feeds and tabs stay.
[[nodiscard]] inline QString printableText(QString text)
{
    for (QChar& each : text) {
        const bool control = each.category() == QChar::Other_Control;
        if ((control && each != '\n' && each != '\t') || each.unicode() >= 0xfffe)
            each = QChar::ReplacementCharacter;
    }
    return text;
}

/// The same, and without those two.
[[nodiscard]] inline QString printableLine(const QString& text)
{
    const QChar mark = QChar::ReplacementCharacter;
    return printableText(text).replace('\n', mark).replace('\t', mark);
}

} // namespace camber
