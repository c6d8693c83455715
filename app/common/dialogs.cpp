#include "app/common/dialogs.h"

#include "app/common/messages.h"
#include "app/common/number_field.h"
#include "app/common/theme.h"
#include "app/common/widgets.h"
#include "core/formats/files/asset_nodes.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace camber {
namespace {

QMessageBox* messageBox(QWidget* parent, const QIcon& picture, const QString& heading,
                        const QString& details)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(QCoreApplication::applicationName());
    box->setTextFormat(Qt::PlainText);
    box->setText(heading + "\n\n" + details);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setIconPixmap(picture.pixmap(QSize(40, 40), parent->devicePixelRatio()));
    return box;
}

} // namespace

Dialog::Dialog(QWidget* parent, const QString& title) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
}

AnswerButtons answerButtons(QDialog* dialog, const QString& accept, const QString& cancel)
{
    auto* row = new QDialogButtonBox;
    QPushButton* first = row->addButton(accept, QDialogButtonBox::AcceptRole);
    first->setDefault(true);
    QObject::connect(row, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(row, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return {row, first, row->addButton(cancel, QDialogButtonBox::RejectRole)};
}

void showError(QWidget* parent, const QString& heading, const QString& details)
{
    QMessageBox* box = messageBox(parent, icon("error", QColor(0xff6b6b)), heading, details);
    box->addButton(App::tr("OK"), QMessageBox::AcceptRole);
    box->open();
}

void askToChoose(QWidget* parent, const QString& heading, const QString& details,
                 const QString& safe, const QString& lossy, std::function<void(bool)> answered)
{
    QMessageBox* box = messageBox(parent, icon("warning", QColor(0xffb02e)), heading, details);
    QPushButton* first = box->addButton(safe, QMessageBox::AcceptRole);
    QPushButton* second = box->addButton(lossy, QMessageBox::DestructiveRole);
    box->setEscapeButton(box->addButton(App::tr("Cancel"), QMessageBox::RejectRole));
    box->setDefaultButton(first);
    const auto answer = [=, answered = std::move(answered)] {
        if (box->clickedButton() == first || box->clickedButton() == second)
            answered(box->clickedButton() == first);
    };
    QObject::connect(box, &QDialog::finished, parent, answer, answeredOnce);
    box->open();
}

void askForNumber(QWidget* parent, const NumberQuestion& question,
                  std::function<void(double)> given)
{
    auto* dialog = new Dialog(parent, question.title);
    QLabel* explanation = wrappedLabel(question.explanation);
    explanation->setMinimumWidth(320);
    auto* field = new NumberField({.min = question.min, .max = question.max});
    field->setAccessibleName(question.title);
    field->setValue(question.value);
    vbox(dialog,
         {explanation, hbox({field, plainLabel(question.unit, "muted")}),
          answerButtons(dialog, App::tr("OK"), App::tr("Cancel")).row},
         {.spacing = 12});
    const auto answer = [field, given = std::move(given)] {
        field->commitText();
        given(field->value());
    };
    QObject::connect(dialog, &QDialog::accepted, parent, answer, answeredOnce);
    field->setFocus();
    dialog->open();
}

QString fileFilter(const QString& name, const QStringList& suffixes)
{
    return name + " (*." + suffixes.join(" *.") + ')';
}

QString fileFilterFor(NodeType type)
{
    return fileFilter(
        type == NodeType::Terrain3D    ? App::tr("Heightmaps")
        : type == NodeType::Backdrop3D ? App::tr("Level geometry")
        : type == NodeType::Backdrop2D ? App::tr("Levels")
                                       : App::tr("Pictures"),
        suffixesFor(type)
            + (type == NodeType::Backdrop3D ? QStringList{"tscn", "scn"} : QStringList()));
}

void chooseFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                      const QString& start, FileChosen chosen)
{
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(820, 520);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen),
                     answeredOnceClosed);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setNameFilters(QStringList(filters) << App::tr("All files") + " (*)");
    dialog->open();
}

QFileDialog* saveFileDialog(QWidget* parent, const QString& title, const QString& start,
                            const QString& kind, const QStringList& suffixes)
{
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(fileFilter(kind, suffixes));
    dialog->setDefaultSuffix(suffixes.front());
    return dialog;
}

} // namespace camber
