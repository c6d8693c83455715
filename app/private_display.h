#pragma once

// The one place that knows about X11.
#include "core/base/result.h"

#include <QProcess>
#include <QTemporaryDir>

namespace camber {

/// False only on a system that needs a display server and has none.
[[nodiscard]] bool hasDisplay();

/// An Xvfb that only this process may use, for as long as this object lives.
class PrivateDisplay {
public:
    ~PrivateDisplay();

    /// Starts it, and points the environment at it. To be called before the QApplication is made.
    Result<> start();

private:
    QTemporaryDir m_folder;
    QProcess m_server;
};

} // namespace camber
