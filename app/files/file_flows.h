#pragma once

#include "app/files/workspace.h"

class QSettings;

namespace camber {

/// Opening, importing, saving and closing, with the questions that they raise.
class FileFlows : public QObject {
    Q_OBJECT

public:
    FileFlows(Workspace& workspace, QSettings& settings, QWidget* window);

    void newScene(int dimension);
    /// A scene gets a tab of its own; so does a heightmap, a mesh or a picture, in a new scene.
    void open(const QString& file);
    /// Adds a heightmap, a mesh or a picture to the current scene, and opens anything else.
    void drop(const QString& file);
    void chooseAndOpen();
    /// With no type, any of those that show a file.
    void chooseAndImport(std::optional<NodeType> type);
    /// Asks where a node's file is now, and points every node that used the old name at it.
    void locateFile(NodeId id);

    /// Calls `then` only once the scene is safely on disk.
    void save(Tab& tab, const std::function<void()>& then = {});
    void saveAs(Tab& tab, const std::function<void()>& then = {});
    /// Asks nothing and shows nothing.
    Result<> saveTo(Tab& tab, const QString& file);

    /// Calls `then` unless the user cancels.
    void close(Tab& tab, const std::function<void()>& then = {});
    void closeAll(const std::function<void()>& then);

    [[nodiscard]] QStringList recentFiles() const;

signals:
    void recentFilesChanged();

private:
    void opened(const QString& file, Result<OpenedScene> result);
    void importNode(Node node);
    void saveOrReport(Tab& tab, const QString& file, const std::function<void()>& then);
    /// Also makes it the most recent file.
    void markSaved(Tab& tab, const QString& file);
    [[nodiscard]] QString startFolder() const;

    Workspace& m_workspace;
    QSettings& m_settings;
    QWidget* m_window;
};

} // namespace camber
