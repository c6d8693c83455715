#pragma once

// Dialogs that call back instead of blocking. With no nested event loop, nothing can change or go
// away under the code that asked, and a QA script keeps control.
#include "core/scene/nodes/node.h"

#include <QDialog>
#include <QStringList>

#include <functional>

class QDialogButtonBox;
class QFileDialog;
class QPushButton;

namespace camber {

/// For connecting a dialog's answer: the second half of a double click can still reach a dialog
/// that has closed.
inline constexpr Qt::ConnectionType answeredOnce = Qt::SingleShotConnection;
/// The same, and whatever comes next opens after the dialog has gone.
inline const auto answeredOnceClosed = Qt::ConnectionType(Qt::QueuedConnection | answeredOnce);

/// Deletes itself when it closes.
class Dialog : public QDialog {
public:
    Dialog(QWidget* parent, const QString& title);
};

/// A row of two buttons that answer a dialog. The one that accepts is its default.
struct AnswerButtons {
    QDialogButtonBox* row;
    QPushButton* accept;
    QPushButton* cancel;
};
[[nodiscard]] AnswerButtons answerButtons(QDialog* dialog, const QString& accept,
                                          const QString& cancel);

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
