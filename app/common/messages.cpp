#include "app/common/messages.h"

#include "core/analysis/problems.h"

#include <QDir>

namespace camber {

QString translated(const Text& text)
{
    return QCoreApplication::translate(text.context, text.source);
}

QString translated(const Message& message)
{
    return QString::fromStdString(message.fill(translated(message.text).toStdString()));
}

QString describe(const Error& error)
{
    QStringList place;
    if (!error.file.empty())
        place << QDir::toNativeSeparators(QString::fromStdString(error.file));
    if (error.place.line > 0)
        place << QString::number(error.place.line);
    if (error.place.column > 0)
        place << QString::number(error.place.column);
    return (place.isEmpty() ? QString() : place.join(':') + ": ") + translated(error.message);
}

QString describe(const Problem& problem)
{
    const QString text = translated(problem.message);
    return problem.cause ? text + ' ' + describe(*problem.cause) : text;
}

QString plainTooltip(const QString& text)
{
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

} // namespace camber
