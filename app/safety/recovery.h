#pragma once

#include "app/workspace/workspace.h"

#include <QDir>
#include <QLockFile>

namespace camber {

struct RecoveredScene;

/// Keeps a copy of each scene that has unsaved changes, and offers those that a crash left behind.
/// Each running editor has a locked folder of its own, so none touches another's copies.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// `root` holds the folders of all of a user's editors.
    Recovery(Workspace& workspace, QWidget* window, const QString& root);
    /// Leaves copies of the scenes that are still open and unsaved.
    ~Recovery() override;

    void offerLeftovers();

private:
    struct Copy {
        QString file;
        bool stale = true;
        std::shared_ptr<const Baseline> baseline; ///< The one that is beside it.
    };

    void trackTabs();
    void writeStaleCopies();
    void recover(const QString& copy);
    void recovered(const QString& copy, RecoveredScene scene);
    void copySoon();
    [[nodiscard]] bool makeOwnFolder();

    Workspace& m_workspace;
    QWidget* m_window;
    QDir m_root;
    QString m_folder;
    QLockFile m_lock;
    std::vector<std::pair<QString, std::unique_ptr<QLockFile>>> m_leftovers;
    std::map<const Tab*, Copy> m_copies; ///< Of the tabs that have unsaved changes.
    int m_copiesMade = 0;
    bool m_failing = false;
    QTimer m_timer;
    QThreadPool m_writer; ///< One thread, so that writing and removing keep their order.
};

} // namespace camber
