#pragma once

#include "app/exchange/export_flows.h"

namespace camber {

struct PreparedSave;

/// Opening, importing, saving and closing, with the questions that they raise.
class FileFlows : public QObject {
    Q_OBJECT

public:
    FileFlows(Workspace& workspace, QSettings& settings, QWidget* window);

    void newScene(int dimension) { m_workspace.add({}).view.setDimension(dimension); }
    /// Any file gets a tab of its own. Only a scene or a level is saved back to it.
    void open(const QString& file, const ImportOptions& options = {});
    /// Opens a scene or a level, and adds anything else to the current scene.
    void drop(const QString& file) { bringIn(file, true); }
    /// Adds what any file holds to the current scene, as one undo step.
    void importFile(const QString& file) { bringIn(file, false); }
    /// Puts a model, a picture or a Godot scene on a follower. Any other file is as good as
    /// dropped.
    void carry(NodeId follower, const QString& file);
    void chooseAndCarry(NodeId follower);
    void chooseAndOpen();
    /// Lists the levels in and below a folder, to choose from.
    void openFolder(const QString& folder);
    void chooseAndOpenFolder();
    /// With no type, any file that Camber reads.
    void chooseAndImport(std::optional<NodeType> type);
    /// Asks where a node's file is now, and points every node that used the old name at it.
    void locateFile(NodeId id);

    /// Calls `then` only once the scene is safely on disk.
    void save(Tab& tab, const std::function<void()>& then = {});
    void saveAs(Tab& tab, const std::function<void()>& then = {});
    /// Has written the file when it returns. It refuses where save() would ask.
    Result<> saveTo(Tab& tab, const QString& file);

    /// Calls `then` unless the user cancels.
    void close(Tab& tab, const std::function<void()>& then = {});
    /// Asks about every scene with changes. None is discarded unless all are answered for.
    void closeAll(const std::function<void()>& then) { closeAllOnceAsked({}, then); }

    [[nodiscard]] QStringList recentFiles() const;
    [[nodiscard]] ExportFlows& exports() { return m_exports; }

signals:
    void recentFilesChanged();

private:
    void askToSave(Tab& tab, const std::function<void()>& saved,
                   const std::function<void()>& discarded);
    void closeAllOnceAsked(const QList<QPointer<Document>>& discarded,
                           const std::function<void()>& then);
    void opened(const QString& file, Result<OpenedScene>&& result);
    void bringIn(const QString& file, bool dropped);
    void imported(Tab& tab, const QString& file, const OpenedScene& opened);
    void saveInBackground(Tab& tab, const QString& file, const std::function<void()>& then);
    /// Asks first if the save would overwrite someone else's changes.
    void askAndWrite(Tab& tab, const QString& file, Result<PreparedSave> prepared,
                     const std::function<void()>& then);
    void writeAndReport(Tab& tab, const QString& file, PreparedSave& prepared,
                        const std::function<void()>& then);
    /// Gives the losses that are news.
    Result<QStringList> write(Tab& tab, const QString& file, PreparedSave& prepared);
    /// Reads a file in the background, and asks for a table's columns if they are in doubt.
    /// `then` is not called if the user cancels.
    void read(const QString& title, const QString& file, const ImportOptions& options,
              const std::function<void(Result<OpenedScene>)>& then);
    /// Adds a node that shows a file to the current scene, and asks how to read a heightmap if
    /// that is in doubt.
    void importNode(const Node& node, const ImportOptions& options = {});
    void loadAndAdd(Tab& tab, const Node& node, const std::vector<Message>& notes,
                    NodeId carrier = NodeId::Root);
    void showNotSaved(const Error& error);
    void saveOrReport(Tab& tab, const QString& file, const std::function<void()>& then);
    /// Also makes it the most recent file.
    void markSaved(Tab& tab, const QString& file);
    void addRecent(const QString& file);
    [[nodiscard]] QString startFolder() const;

    Workspace& m_workspace;
    QSettings& m_settings;
    QWidget* m_window;
    ExportFlows m_exports;
};

} // namespace camber
