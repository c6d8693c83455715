#include "app/qa/journal.h"

#include <QJsonDocument>

namespace camber::qa {

Journal::Journal(const QString& file) : m_file(file)
{
    std::ignore = m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
}

void Journal::write(const QJsonObject& event)
{
    m_file.write(QJsonDocument(event).toJson(QJsonDocument::Compact) + '\n');
}

void Journal::failed(std::size_t step, const Failure& failure)
{
    write({{"event", "failed"},
           {"step", qint64(step)},
           {"why", failure.why},
           {"badScript", failure.badScript}});
}

void Journal::compared(const Comparison& comparison)
{
    write({{"event", "compared"},
           {"name", comparison.name},
           {"verdict", comparison.verdict},
           {"passed", comparison.passed},
           {"baseline", comparison.baseline},
           {"actual", comparison.actual},
           {"difference", comparison.difference}});
}

Journal::Contents Journal::read(const QString& file)
{
    Contents contents;
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        return contents;
    while (!input.atEnd()) {
        const QJsonObject event = QJsonDocument::fromJson(input.readLine()).object();
        const auto text = [&](const char* key) { return event.value(QString(key)).toString(); };
        const auto step = static_cast<std::size_t>(event.value("step").toInteger());
        const QString kind = text("event");
        if (kind == "began") {
            contents.lastStep = step;
        } else if (kind == "failed") {
            contents.faults.push_back({step, {text("why"), event.value("badScript").toBool()}});
        } else if (kind == "pictured" && !contents.faults.empty()) {
            contents.faults.back().picture = text("file");
        } else if (kind == "compared") {
            contents.comparisons.push_back({text("name"), text("verdict"),
                                            event.value("passed").toBool(), text("baseline"),
                                            text("actual"), text("difference")});
        } else if (kind == "ended") {
            contents.ended = true;
        }
    }
    return contents;
}

} // namespace camber::qa
