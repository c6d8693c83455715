#pragma once

#include <QWidget>

#include <functional>
#include <vector>

namespace camber {

class Actions;
class Workspace;

/// Beside the tabs: the choices that go with the tool in hand, and with Snap.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    ToolOptions(const Actions& actions, Workspace& workspace);

private:
    /// Buttons for these actions, which show while `applies` holds.
    void addButtons(const QStringList& ids, const std::function<bool()>& applies);
    void addLength(const char* id, const QString& name, const QString& tip, double& length,
                   const std::function<bool()>& applies);
    void refresh();

    const Actions& m_actions;
    Workspace& m_workspace;
    int m_dimension = 0;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace camber
