#pragma once

#include "app/files/workspace.h"

namespace camber {

/// Notices when another program changes an open scene's file. It reloads a scene that has no
/// unsaved changes, and asks about one that has.
class SceneWatcher : public QObject {
    Q_OBJECT

public:
    SceneWatcher(Workspace& workspace, QWidget* window);

private:
    void watchFiles();
    void checkFiles();
    void loaded(Tab& tab, const FileStamp& stamp, Result<OpenedScene> result);
    void reload(Tab& tab, const FileStamp& stamp, const OpenedScene& opened);

    Workspace& m_workspace;
    QWidget* m_window;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;                           ///< Waits for a program to finish writing.
    std::map<QString, FileStamp> m_dealtWith; ///< So that one change is asked about once.
};

} // namespace camber
