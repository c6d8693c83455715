#pragma once

#include "app/qa/session.h"
#include "app/safety/recovery.h"
#include "app/safety/scene_watcher.h"
#include "tests/app/perform.h"

#include <QDirIterator>

namespace camber::test {

/// The window with what a QA run leaves out: it watches its files, and keeps recovery copies.
struct GuardedEditor {
    explicit GuardedEditor(const QString& folder)
        : session(QDir(folder), QDir(folder)),
          recovery(workspace(), &session.window(), folder + "/recovery"),
          watcher(workspace(), &session.window())
    {
    }

    Workspace& workspace() { return session.window().workspace(); }

    /// Runs QA steps, and returns why they failed, if they did.
    QString steps(const std::string& lines)
    {
        session.settle();
        return perform(session, lines);
    }

    qa::Session session;
    Recovery recovery;
    SceneWatcher watcher;
};

inline int copiesUnder(const QString& folder)
{
    int count = 0;
    for (QDirIterator files(folder + "/recovery", {"*.camber.json"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext(); files.next())
        ++count;
    return count;
}

} // namespace camber::test
