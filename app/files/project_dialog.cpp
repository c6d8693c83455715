#include "app/files/project_dialog.h"
#include "app/common/messages.h"
#include "app/common/widgets.h"
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace camber {

ProjectDialog::ProjectDialog(QWidget* parent, const QString& folder,
                             const std::vector<ListedLevel>& levels, const FileChosen& chosen)
    : Dialog(parent, tr("Levels in %1").arg(QDir(folder).dirName()))
{
    resize(560, 460);
    auto* filter = new QLineEdit;
    nameControl(filter, "filter", tr("Filter levels by name"));
    filter->setPlaceholderText(tr("Filter"));
    auto* list = new QTreeWidget;
    nameControl(list, "levels", tr("Levels"));
    list->setHeaderLabels({tr("Level"), tr("Paths")});
    list->setRootIsDecorated(false);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setTextElideMode(Qt::ElideLeft);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->setColumnWidth(1, 130);
    for (const auto& [file, paths] : levels) {
        auto* item = new QTreeWidgetItem(list, {QDir::toNativeSeparators(file)});
        item->setData(1, Qt::DisplayRole,
                      paths ? QVariant(*paths) : QVariant(tr("Cannot be read")));
        if (!paths)
            item->setToolTip(1, plainTooltip(describe(paths.error())));
    }
    list->setSortingEnabled(true);
    list->sortByColumn(0, Qt::AscendingOrder);
    const auto mostPaths = std::ranges::max_element(
        levels, {}, [](const ListedLevel& each) { return each.paths ? *each.paths : -1; });
    list->setCurrentItem(
        list->findItems(QDir::toNativeSeparators(mostPaths->file), Qt::MatchExactly).value(0));
    const AnswerButtons buttons = answerButtons(this, tr("&Open"), tr("Cancel"));
    vbox(this, {filter, list, buttons.row});

    connect(filter, &QLineEdit::textChanged, this, [list](const QString& text) {
        QTreeWidgetItem* first = nullptr;
        for (int row = list->topLevelItemCount() - 1; row >= 0; --row) {
            QTreeWidgetItem* item = list->topLevelItem(row);
            item->setHidden(!item->text(0).contains(text, Qt::CaseInsensitive));
            first = item->isHidden() ? first : item;
        }
        list->clearSelection();
        list->setCurrentItem(first);
    });
    connect(list, &QTreeWidget::itemSelectionChanged, this,
            [list, buttons] { buttons.accept->setEnabled(!list->selectedItems().isEmpty()); });
    connect(list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    const auto answer = [list, folder, chosen] {
        for (const QTreeWidgetItem* item : list->selectedItems())
            chosen(QDir(folder).absoluteFilePath(QDir::fromNativeSeparators(item->text(0))));
    };
    connect(this, &QDialog::accepted, this, answer, answeredOnce);
}

} // namespace camber
