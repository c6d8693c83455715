#pragma once

#include <QToolBar>

namespace camber {

class Actions;
class Workspace;

/// The curve tool's modes and switches, the snap steps, and Simulate.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    ToolBar(const Actions& actions, Workspace& workspace);

private:
    void addSnapSteps(Workspace& workspace);
};

} // namespace camber
