#pragma once

#include "app/workspace/background_tasks.h"
#include "undo/document.h"

namespace camber {

/// Grades a document's large terrains on another thread, one at a time. During a drag the ground
/// follows as fast as that allows.
class TerrainGrader : public QObject {
    Q_OBJECT

public:
    TerrainGrader(Document& document, BackgroundTasks& tasks);

private:
    void startNext();

    Document& m_document;
    BackgroundTasks& m_tasks;
    bool m_running = false;
};

} // namespace camber
