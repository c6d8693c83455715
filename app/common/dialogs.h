#pragma once

// Dialogs that call back instead of blocking. With no nested event loop, nothing can change or go
// away under the code that asked, and a QA script keeps control.
#include "core/scene/nodes/node.h"

#include <QStringList>

#include <functional>

class QAbstractButton;
class QFileDialog;
class QLabel;
class QMenu;
class QWidget;

namespace camber {

/// For connecting a dialog's answer: the second half of a double click can still reach a dialog
/// that has closed.
inline constexpr Qt::ConnectionType answeredOnce = Qt::SingleShotConnection;
/// The same, and whatever comes next opens after the dialog has gone.
inline const auto answeredOnceClosed = Qt::ConnectionType(Qt::QueuedConnection | answeredOnce);

/// A label that never takes its text for markup. `role` is for the style sheet.
[[nodiscard]] QLabel* plainLabel(const QString& text, const char* role = nullptr);

/// A menu that drops from a button. QToolButton's own would run a nested event loop.
[[nodiscard]] QMenu* dropDownMenu(QAbstractButton* button);

void showError(QWidget* parent, const QString& heading, const QString& details);

/// Offers a safe way, which is the default, and one that loses something. `answered` is told
/// whether it was the safe one, and is not called on Cancel.
void askToChoose(QWidget* parent, const QString& heading, const QString& details,
                 const QString& safe, const QString& lossy, std::function<void(bool)> answered);

struct NumberQuestion {
    QString title;
    QString explanation;
    QString unit;
    double value = 0;
    double min = 0;
    double max = 1e9;
};
void askForNumber(QWidget* parent, const NumberQuestion& question,
                  std::function<void(double)> given);

using FileChosen = std::function<void(const QString&)>;
/// "Heightmaps (*.png *.raw)".
[[nodiscard]] QString fileFilter(const QString& name, const QStringList& suffixes);
[[nodiscard]] QString fileFilterFor(NodeType type);
/// `start` is a file or a folder. An entry for all files is added to the filters.
void chooseFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                      const QString& start, FileChosen chosen);
/// Asks where to save one `kind` of file. It is not yet open, and deletes itself when it closes.
[[nodiscard]] QFileDialog* saveFileDialog(QWidget* parent, const QString& title,
                                          const QString& start, const QString& kind,
                                          const QStringList& suffixes);

} // namespace camber
