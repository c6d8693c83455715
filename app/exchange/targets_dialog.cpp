#include "app/exchange/targets_dialog.h"

#include "app/common/messages.h"
#include "app/common/widgets.h"
#include "core/formats/files/export_files.h"
#include "undo/edit.h"

#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace camber {

TargetsDialog::TargetsDialog(Document& document, QWidget* parent)
    : Dialog(parent, tr("Export Targets")), m_document(document), m_explanation(plainLabel({})),
      m_list(new QTreeWidget)
{
    nameControl(m_list, "targets", tr("Export targets"));
    m_list->setHeaderLabels({tr("File"), tr("Format"), tr("Options")});
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->resizeSection(0, 270);
    m_list->header()->resizeSection(1, 170);

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const QString& tip, auto pressed) {
        auto* button = new QPushButton(text);
        button->setToolTip(tip);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, pressed);
        buttons->addWidget(button);
        return button;
    };
    addButton(tr("&Add…"), tr("Exports a file, and remembers it."), [this] {
        accept();
        emit addRequested();
    });
    m_remove =
        addButton(tr("&Remove"), tr("Stops writing the selected files. They are not deleted."),
                  [this] { removeSelected(); });
    buttons->addStretch();
    m_exportNow =
        addButton(tr("&Export Now"), tr("Writes them all, without saving the scene."), [this] {
            accept();
            emit exportRequested();
        });
    addButton(tr("Close"), tr("Closes this list."), [this] { reject(); })->setDefault(true);

    vbox(this, {m_explanation, m_list, buttons}, {.margins = {18, 18, 18, 14}, .spacing = 12});
    resize(680, 320);

    connect(m_list, &QTreeWidget::itemSelectionChanged, this,
            [this] { m_remove->setEnabled(!m_list->selectedItems().isEmpty()); });
    connect(&document, &Document::settled, this, &TargetsDialog::refill);
    refill();
}

void TargetsDialog::refill()
{
    const std::vector<ExportTarget>& targets = exportTargetsOf(m_document.scene());
    const QString& sceneFile = m_document.fileName();
    m_list->clear();
    for (const ExportTarget& target : targets) {
        const QString file = QString::fromStdString(target.file);
        const QString shown = sceneFile.isEmpty()
                                  ? file
                                  : QFileInfo(realFileName(sceneFile)).dir().relativeFilePath(file);
        const Result<const Format*> format = formatOf(target);
        QStringList options;
        for (const auto& [name, value] : target.options) {
            options << QString::fromStdString(name);
            if (name != "update" || value != "true")
                options.back() += ' ' + QString::fromStdString(value);
        }
        auto* item =
            new QTreeWidgetItem(m_list, {QDir::toNativeSeparators(shown).simplified(),
                                         format ? translated((*format)->label) : tr("Unknown"),
                                         options.join(", ").simplified()});
        item->setToolTip(0, plainTooltip(QDir::toNativeSeparators(file)));
        item->setToolTip(2, plainTooltip(options.join('\n')));
    }
    m_explanation->setText(
        targets.empty() ? tr("None yet. Add a file, and saving this scene will update your game.")
                        : tr("These files are written whenever the scene is saved."));
    m_exportNow->setEnabled(!targets.empty());
    m_remove->setEnabled(false);
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void TargetsDialog::removeSelected()
{
    Edit edit(m_document, tr("Remove Export Target"));
    std::vector<ExportTarget>& targets = edit.node(NodeId::Root).as<SceneSettings>()->exports;
    for (int i = m_list->topLevelItemCount() - 1; i >= 0; --i) {
        if (m_list->topLevelItem(i)->isSelected())
            targets.erase(targets.begin() + i);
    }
    edit.commit();
}

} // namespace camber
