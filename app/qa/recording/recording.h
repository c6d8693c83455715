#pragma once

#include "app/workspace/workspace.h"

#include <QDateTime>
#include <QDir>

namespace camber::qa {

/// A script being written, and the state that replaying it so far would reach. Whatever changes in
/// the editor without a step to show for it is made up for by catchUp(), so the two stay the same.
class Recording {
public:
    Recording(Workspace& workspace, const QString& file, const QSize& windowSize);
    /// Finishes, so that quitting the editor leaves a whole script.
    ~Recording();

    [[nodiscard]] const QString& file() const { return m_file; }

    /// To be called before anything that the user does takes effect.
    void catchUp();
    /// Whether an action, or with no id a gesture, will do in the replay what it does here.
    [[nodiscard]] bool canRepeat(const QString& action) const;
    /// Steps that the editor has just carried out, each as its words.
    void addDone(const std::vector<QStringList>& steps);
    /// Removes the last step, if it is this one.
    bool takeBack(const QStringList& step);
    /// Adds a comparison of the scene as it looks now, with its baseline. Returns its name.
    Result<QString> addCheckpoint();
    /// Writes the script and the scene that it must end with. Gives the first error of any write.
    Result<> finish();

private:
    void add(const QStringList& words);
    /// In place of the last step, if that has the same verb.
    void addLatest(const QStringList& words);
    void adopt(const Tab& tab);
    /// From the tab's own file if it is as that has it, and otherwise from a copy.
    void startAnew(Tab& tab);
    /// Puts a copy in place of each file that has been saved since the script opened it.
    void replaceSavedFiles();
    bool catchUpScene(const Document& document);
    void catchUpSelection(const Document& document);
    void catchUpTools();
    void catchUpTime(const Playback& playback);
    void catchUpView(SceneView& view);
    /// Returns its name from the script's folder.
    QString saveScene(const Scene& saved, const QString& name);
    void write(const QString& ending);
    void keep(const Result<>& result);

    Workspace& m_workspace;
    QString m_file;
    QStringList m_lines;
    Result<> m_written;
    int m_copies = 0;
    int m_checkpoints = 0;
    /// A file that the script opens, and the scene that it had then.
    struct Opened {
        qsizetype line;
        QString file;
        QDateTime changed;
        Scene scene;
    };
    std::vector<Opened> m_opened;
    bool m_inStep = false;
    bool m_finished = false;

    // What the replay has.
    QPointer<const Document> m_document;
    Scene m_scene;
    std::optional<Selection> m_selection;
    ToolSettings m_tools;
    std::optional<ViewCamera> m_camera;
    std::optional<double> m_time;
    int m_historyIndex = 0;
    int m_undoable = 0;
    int m_redoable = 0;
};

} // namespace camber::qa
