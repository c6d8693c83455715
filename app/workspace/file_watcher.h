#pragma once

#include "core/formats/levels/baseline.h"

#include <QTimer>

#include <functional>

namespace camber {

/// Says when files have changed, come or gone, once they have been left alone for a moment. It
/// polls, since the system's notices end when a folder is replaced, and network drives send none.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(std::function<QStringList()> files)
    {
        connect(&m_timer, &QTimer::timeout, this, [this, files = std::move(files)] {
            const FileStamps last = std::exchange(m_seen, stampsOf(files()));
            if (m_seen != last)
                m_pending = true;
            else if (std::exchange(m_pending, false))
                emit changed();
        });
        m_timer.start(250);
    }

    /// For a change that could not be dealt with yet.
    void remindLater() { m_pending = true; }

signals:
    /// Also when the list of files has changed.
    void changed();

private:
    QTimer m_timer;
    FileStamps m_seen;
    bool m_pending = false;
};

} // namespace camber
