#include "core/formats/common/decoding.h"

#include "core/base/text_file.h"

#include <QStringDecoder>

namespace camber {

Result<std::string> decodeText(std::string bytes)
{
    if (QByteArrayView(bytes).isValidUtf8())
        return textWithoutMark(std::move(bytes));
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    std::string text = QString(decoder(QByteArrayView(bytes))).toStdString();
    if (decoder.hasError())
        return notUtf8(placeOf(text, text.find("\uFFFD")));
    return textWithoutMark(std::move(text));
}

Result<std::unique_ptr<const JsonDocument>> decodeJson(std::string bytes)
{
    Result<std::string> text = decodeText(std::move(bytes));
    return text ? JsonDocument::parse(std::move(*text)) : text.error();
}

} // namespace camber
