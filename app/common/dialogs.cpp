#include "app/common/dialogs.h"

#include "app/common/messages.h"
#include "app/common/number_field.h"
#include "app/common/theme.h"
#include "core/formats/files/asset_nodes.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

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

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", QString(role));
    return label;
}

QMenu* dropDownMenu(QAbstractButton* button)
{
    auto* menu = new QMenu(button);
    QObject::connect(button, &QAbstractButton::clicked, menu, [button, menu] {
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return menu;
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
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question.title);
    QLabel* explanation = plainLabel(question.explanation);
    explanation->setWordWrap(true);
    explanation->setMinimumWidth(320);
    auto* field = new NumberField({.min = question.min, .max = question.max});
    field->setAccessibleName(question.title);
    field->setValue(question.value);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(App::tr("OK"), QDialogButtonBox::AcceptRole)->setDefault(true);
    buttons->addButton(App::tr("Cancel"), QDialogButtonBox::RejectRole);
    auto* layout = new QVBoxLayout(dialog);
    layout->setSpacing(12);
    layout->addWidget(explanation);
    auto* row = new QHBoxLayout;
    row->addWidget(field);
    row->addWidget(plainLabel(question.unit, "muted"));
    layout->addLayout(row);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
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
    return fileFilter(type == NodeType::Terrain3D    ? App::tr("Heightmaps")
                      : type == NodeType::Backdrop3D ? App::tr("Level geometry")
                                                     : App::tr("Pictures"),
                      suffixesFor(type));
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
