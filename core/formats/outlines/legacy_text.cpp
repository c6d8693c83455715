#include "core/formats/outlines/legacy_text.h"

#include <QStringDecoder>

namespace camber {

std::optional<std::string> decodeLegacyText(std::string_view bytes, const std::string& encoding)
{
    QStringDecoder decoder(encoding.c_str());
    // A Qt without ICU has only Latin-1, which differs from this in little but punctuation.
    if (!decoder.isValid() && qstricmp(encoding.c_str(), "windows-1252") == 0)
        decoder = QStringDecoder(QStringDecoder::Latin1);
    if (!decoder.isValid() || bytes.find('\0') != std::string_view::npos)
        return std::nullopt;
    const QString text = decoder(QByteArrayView(bytes));
    if (decoder.hasError())
        return std::nullopt;
    return text.toStdString();
}

} // namespace camber
