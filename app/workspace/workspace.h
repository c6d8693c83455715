#pragma once

#include "app/workspace/asset_loader.h"
#include "app/workspace/file_link.h"
#include "app/workspace/terrain_grader.h"
#include "core/formats/files/scene_files.h"
#include "viewport/tools/scene_view.h"

namespace camber {

/// What an import skipped, or an export lost. There is none without lines.
struct Notice {
    QString heading;
    QStringList lines;
    bool failure = false;
};

/// What the user has been asked and told about one scene's exports, and which are under way.
struct ExportMemory {
    ExportTarget last; ///< From the Export dialog.
    std::vector<ExportTarget> confirmed;
    std::vector<ExportTarget> declined;
    std::map<std::string, QStringList> shownLosses; ///< By file.
    int running = 0;
    /// Closing waits here for those that are running, and is dropped if one fails.
    std::function<void()> afterwards;
};

/// One open scene, with its own history, view and files.
struct Tab {
    Tab(OpenedScene opened, QString name, ToolSettings& settings, BackgroundTasks& tasks);

    /// The file's name without its suffix.
    [[nodiscard]] QString title() const;
    /// With the marks of a deleted file and of unsaved changes.
    [[nodiscard]] QString caption() const;

    /// Its file, or else the one that it was imported from; or empty.
    [[nodiscard]] QString origin() const;
    /// For naming other files after it.
    [[nodiscard]] QString baseName() const;
    /// A copy for another thread, which has to call completeScene() on it.
    [[nodiscard]] std::shared_ptr<OpenedScene> snapshot() const;
    /// Those of a file's losses that it did not have the last time, translated.
    [[nodiscard]] QStringList unseenLosses(const std::string& file,
                                           const std::vector<Message>& losses);

    QString untitledName;
    QString importedFrom; ///< A file that Save must not overwrite.
    Notice notice;
    ExportMemory exports;
    Document document;
    FileLink link;
    SceneView view;
    AssetLoader loader;
    TerrainGrader grader;
};

/// The open scenes, and what they share.
class Workspace : public QObject {
    Q_OBJECT

public:
    ~Workspace() override;

    [[nodiscard]] int count() const { return static_cast<int>(m_tabs.size()); }
    [[nodiscard]] Tab& tab(int index) const { return *m_tabs[index]; }
    [[nodiscard]] int indexOf(const Tab* tab) const;
    /// Null on the start page.
    [[nodiscard]] Tab* current() const { return m_current; }
    /// Cancels any drag in the tab that is left, and stops its simulation.
    void setCurrent(Tab* tab);

    /// `name` stands in until it is saved; with none it is "Untitled".
    Tab& add(OpenedScene opened, const QString& name = {});
    /// Without asking.
    void close(Tab& tab);
    void setNotice(Tab& tab, Notice notice);

    [[nodiscard]] ToolSettings& toolSettings() { return m_toolSettings; }
    [[nodiscard]] BackgroundTasks& tasks() { return m_tasks; }

signals:
    void currentChanged(camber::Tab* tab);
    /// The list of tabs, or a tab's title or unsaved mark.
    void tabsChanged();
    /// Something that decides whether an action applies, or is checked.
    void stateChanged();
    /// A passing note for the status bar.
    void noted(const QString& text);
    void noticeChanged();

private:
    ToolSettings m_toolSettings;
    BackgroundTasks m_tasks;
    std::vector<std::unique_ptr<Tab>> m_tabs;
    Tab* m_current = nullptr;
    int m_untitled = 0;
};

} // namespace camber
