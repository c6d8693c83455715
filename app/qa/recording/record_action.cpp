#include "app/qa/recording/record_action.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/qa/recording/recorder.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

namespace camber::qa {
namespace {

void stopRecording(const MenuContext& c, Recorder* recorder)
{
    const Result<> saved = recorder->save();
    const QString name = QFileInfo(recorder->file()).fileName();
    delete recorder;
    if (saved)
        emit c.workspace->noted(App::tr("Recorded %1").arg(name));
    else
        showError(c.window, App::tr("The QA script was not recorded."), describe(saved.error()));
}

void startRecording(const MenuContext& c, QPointer<Recorder>& recorder, const QString& file)
{
    recorder = new Recorder(c, file);
    if (!recorder->save())
        return stopRecording(c, recorder);
    auto* button = new QToolButton;
    button->setObjectName("stopRecording");
    button->setText(QString("● ") + App::tr("Stop Recording"));
    button->setStyleSheet("QToolButton { color: #f2545b; padding: 0 6px }");
    button->setAccessibleName(App::tr("Stop Recording"));
    button->setToolTip(
        plainTooltip(App::tr("Recording to %1").arg(QDir::toNativeSeparators(file))));
    QObject::connect(button, &QToolButton::clicked, c.actions->find("qa.record"),
                     &QAction::trigger);
    QObject::connect(recorder.data(), &QObject::destroyed, button, &QObject::deleteLater);
    auto* checkpoint = new QToolButton;
    checkpoint->setObjectName("checkpoint");
    checkpoint->setDefaultAction(c.actions->find("qa.checkpoint"));
    QObject::connect(recorder.data(), &QObject::destroyed, checkpoint, &QObject::deleteLater);
    for (QToolButton* each : {checkpoint, button})
        static_cast<QMainWindow*>(c.window)->statusBar()->addPermanentWidget(each);
    c.actions->refresh();
}

void chooseScriptToRecord(const MenuContext& c, const FileChosen& chosen)
{
    const Tab& tab = *c.workspace->current();
    QFileDialog* dialog =
        saveFileDialog(c.window, App::tr("Record QA Script"),
                       tab.origin().isEmpty() ? QDir::homePath() : QFileInfo(tab.origin()).path(),
                       App::tr("QA scripts"), {"qa"});
    dialog->setLabelText(QFileDialog::Accept, App::tr("Record"));
    dialog->selectFile(tab.baseName() + ".qa");
    dialog->resize(820, 520);
    QObject::connect(dialog, &QFileDialog::fileSelected, c.window, chosen, answeredOnceClosed);
    dialog->open();
}

} // namespace

void addRecordAction(QMenu* menu, const MenuContext& context)
{
    const auto recorder = std::make_shared<QPointer<Recorder>>();
    const auto toggle = [context, recorder] {
        if (*recorder)
            return stopRecording(context, *recorder);
        chooseScriptToRecord(context, [context, recorder](const QString& file) {
            startRecording(context, *recorder, file);
        });
    };
    menu->addSeparator();
    context.actions->add(
        menu,
        {.id = "qa.record",
         .text = App::tr("Record &QA Script…"),
         .tip = App::tr("Writes what you do as a script, which \"camber qa\" replays."),
         .run = toggle,
         .whyNot = [recorder,
                    needed = context.needsScene()] { return *recorder ? QString() : needed(); },
         .checked = [recorder] { return !recorder->isNull(); }});
    const auto addCheckpoint = [context, recorder] {
        const Result<QString> name = (*recorder)->addCheckpoint();
        emit context.workspace->noted(name ? App::tr("Recorded %1").arg(*name)
                                           : describe(name.error()));
    };
    context.actions->add(
        menu,
        {.id = "qa.checkpoint",
         .text = App::tr("Checkpoint"),
         .tip = App::tr("Makes the script check that the scene is, and looks, as it does now."),
         .run = addCheckpoint,
         .whyNot = [recorder] {
             return *recorder ? QString() : App::tr("Start recording first.");
         }});
}

} // namespace camber::qa
