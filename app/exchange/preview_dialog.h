#pragma once

#include "app/common/dialogs.h"
#include "app/workspace/background_tasks.h"

#include <QImage>

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QBoxLayout;

namespace camber {

/// Asks how to read a file: settings on the left, and on the right a picture of what they give.
class PreviewDialog : public Dialog {
    Q_OBJECT

public:
    /// What one choice of settings gives.
    struct Preview {
        QImage picture; ///< Null if the file cannot be read that way.
        QString caption;
    };

    /// The side of the picture, in pixels of the image. It is shown at half that.
    static constexpr int pictureSide = 520;

protected:
    PreviewDialog(const QString& title, const QString& explanation, BackgroundTasks& tasks,
                  QWidget* parent);

    /// Puts a control between the explanation and the settings, across the whole dialog.
    void addAbove(QWidget* control) { m_column->insertWidget(1, control); }
    void addSetting(const char* id, const QString& label, const QString& tip, QWidget* control);
    /// Adds a setting that refreshes the picture when it changes.
    QComboBox* addChoice(const char* id, const QString& label, const QString& tip,
                         const QStringList& choices, int current);
    /// Call it once the controls are added.
    void addButtons();
    void refresh();
    /// Work for another thread, which owns a copy of the settings as they are now.
    [[nodiscard]] virtual std::function<Preview()> previewWork() const = 0;

private:
    void showPreview(const Preview& preview);

    BackgroundTasks& m_tasks;
    QBoxLayout* m_column;
    QFormLayout* m_form;
    QLabel* m_picture;
    QLabel* m_caption;
    QPushButton* m_import = nullptr;
    bool m_working = false;
    bool m_outdated = false; ///< The settings have changed since the work began.
};

} // namespace camber
