#pragma once

#include "app/workspace/file_watcher.h"
#include "app/workspace/workspace.h"

namespace camber {

/// Notices when another program changes or deletes the files of an open scene, and brings the
/// changes in. It asks only if they clash with the user's unsaved ones.
class SceneWatcher : public QObject {
    Q_OBJECT

public:
    SceneWatcher(Workspace& workspace, QWidget* window);

private:
    void checkFiles();
    void loaded(Tab& tab, Result<Baseline> now);
    /// Makes the document the merged scene, which still has changes to save.
    void takeIn(Tab& tab, CaughtUp caught);
    void reload(Tab& tab, CaughtUp caught);

    Workspace& m_workspace;
    QWidget* m_window;
    FileWatcher m_watcher;
    std::map<QString, FileStamps> m_dealtWith; ///< So that one change is asked about once.
};

} // namespace camber
