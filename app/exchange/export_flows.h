#pragma once

#include "app/workspace/workspace.h"

class QSettings;

namespace camber {

/// Exporting, and writing a scene's export targets, with the questions that they raise. The work is
/// done on another thread.
class ExportFlows : public QObject {
    Q_OBJECT

public:
    ExportFlows(Workspace& workspace, QSettings& settings, QWidget* window);

    /// `remember` ticks "Export again on every save".
    void chooseAndExport(Tab& tab, bool remember = false);
    void showTargets(Tab& tab);
    /// Asks first about targets that came with the file, even if they were turned down before.
    void exportNow(Tab& tab);
    /// After a save. Calls `then` unless one fails or the user cancels.
    void writeTargets(Tab& tab, const std::function<void()>& then) { writeAgreed(tab, {}, then); }

    /// For a scene just opened: takes as confirmed the targets that were when it was last saved.
    void recallConfirmed(Tab& tab);

    /// From now on nothing is exported outside this folder.
    void confineTo(const QString& folder) { m_confinement = realFileName(folder); }

private:
    struct Outcome;
    struct WriteOrder;
    using Finished = std::function<void(const std::vector<Outcome>&)>;

    void exportOnce(Tab& tab, const ExportTarget& target, bool remember);
    /// `agreed` are other programs' files that the user has just allowed to be replaced.
    void writeAgreed(Tab& tab, const QStringList& agreed, const std::function<void()>& then);
    void askAbout(Tab& tab, const std::vector<ExportTarget>& targets, QStringList agreed,
                  const std::function<void()>& then);
    void write(Tab& tab, const std::vector<ExportTarget>& targets, bool remembered,
               const QStringList& agreed, const Finished& finished);
    /// Returns whether all were written.
    bool report(Tab& tab, const std::vector<Outcome>& outcomes);

    [[nodiscard]] bool mayWrite(const ExportTarget& target) const;
    /// So that the same scene is not asked about the same target on another day.
    void keepConfirmed(const Tab& tab);

    Workspace& m_workspace;
    QSettings& m_settings;
    QWidget* m_window;
    QString m_confinement;
    std::shared_ptr<WriteOrder> m_order;
    int m_jobs = 0;
};

} // namespace camber
