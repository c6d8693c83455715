#pragma once

// How a script's process tells the run what happens: a line of JSON for each event, written at
// once, so that a crash or a hang leaves all that came before it.
#include "app/qa/compare.h"

#include <QFile>
#include <QJsonObject>

namespace camber::qa {

class Journal {
public:
    struct Fault {
        /// Among the script's steps. Nothing before the first and after the last.
        std::optional<std::size_t> step;
        Failure failure;
        QString picture;
    };

    struct Contents {
        std::optional<std::size_t> lastStep;
        bool ended = false;
        std::vector<Fault> faults;
        std::vector<Comparison> comparisons;
    };

    explicit Journal(const QString& file);
    [[nodiscard]] bool isOpen() const { return m_file.isOpen(); }

    void began(std::size_t step) { write({{"event", "began"}, {"step", qint64(step)}}); }
    void failed(std::size_t step, const Failure& failure);
    /// The window at the last failure.
    void pictured(const QString& file) { write({{"event", "pictured"}, {"file", file}}); }
    void compared(const Comparison& comparison);
    void ended() { write({{"event", "ended"}}); }

    [[nodiscard]] static Contents read(const QString& file);

private:
    void write(const QJsonObject& event);

    QFile m_file;
};

} // namespace camber::qa
