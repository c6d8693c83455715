#include "app/panels/custom_property_table.h"

#include "app/common/number_table.h"
#include "app/common/table_delegates.h"
#include "app/common/widgets.h"
#include "app/panels/custom_property_model.h"
#include "core/scene/edits/custom_properties.h"
#include "core/scene/values/conventions.h"

#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace camber {

CustomPropertyTable::CustomPropertyTable(Document& document, commands::Holders holders)
    : m_document(document), m_holders(holders),
      m_model(new CustomPropertyModel(document, holders, this)),
      m_note(
          wrappedLabel(tr("Its metadata is not a JSON object, so it is kept as it is."), "muted"))
{
    const bool points = holders == commands::Holders::Points;
    m_table =
        new NumberTable(points ? "pointMetadata" : "metadata", tr("Custom properties"), m_model);
    m_add = tableButton(points ? "addPointProperty" : "addProperty",
                        points ? tr("Add Point Property") : tr("Add Property"),
                        tr("A named value for your game, which is saved as metadata."));
    m_remove = tableButton(points ? "removePointProperty" : "removeProperty", tr("Remove Property"),
                           tr("Removes the property of the selected row."));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->verticalHeader()->hide();

    m_table->setItemDelegateForColumn(CustomPropertyModel::Type,
                                      new ChoiceDelegate(CustomPropertyModel::typeNames(), this));
    m_table->horizontalHeader()->setSectionResizeMode(CustomPropertyModel::Type,
                                                      QHeaderView::ResizeToContents);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) { m_remove->setEnabled(current.isValid()); });
    // After its name, what is typed is its value.
    connect(m_table->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this](QWidget*, QAbstractItemDelegate::EndEditHint hint) {
                if (const QModelIndex current = m_table->currentIndex();
                    hint == QAbstractItemDelegate::SubmitModelCache
                    && current.column() == CustomPropertyModel::Name)
                    m_table->setCurrentIndex(current.siblingAtColumn(CustomPropertyModel::Value));
            });
    connect(m_add, &QToolButton::clicked, this, &CustomPropertyTable::add);
    connect(m_remove, &QToolButton::clicked, this, [this] {
        const std::string name = m_model->members()[m_table->currentIndex().row()].key;
        commands::changeKeysOf(m_document, tr("Remove Property"), m_holders,
                               [&](OtherKeys& keys) { setCustomProperty(keys, name, {}); });
    });
    vbox(this, {m_note, m_table, hbox({m_add, m_remove}, {.spacing = 4})},
         {.margins = noMargins, .spacing = 4});
    refresh();
}

void CustomPropertyTable::add()
{
    const auto taken = [this](const std::string& name) {
        return std::ranges::count(m_model->members(), name, &OtherKey::key) > 0;
    };
    int lowest = 0;
    const std::string name = uniqueName("property1", taken, lowest);
    commands::changeKeysOf(m_document, tr("Add Property"), m_holders, [&](OtherKeys& keys) {
        if (customProperty(keys, name).empty())
            setCustomProperty(keys, name, "\"\"");
    });
    if (taken(name)) {
        m_table->setCurrentIndex(
            m_model->index(m_model->rowCount({}) - 1, CustomPropertyModel::Name));
        m_table->edit(m_table->currentIndex());
        // Once the panel has been laid out with its new row.
        QTimer::singleShot(30, this, [this] {
            for (QWidget* above = this; above; above = above->parentWidget()) {
                if (auto* area = qobject_cast<QScrollArea*>(above))
                    area->ensureWidgetVisible(m_add);
            }
        });
    }
}

void CustomPropertyTable::refresh()
{
    const bool editable = m_model->refresh();
    const bool any = !m_model->members().empty();
    m_note->setVisible(!editable);
    m_table->setVisible(any);
    m_table->fitRows(1, 7);
    m_table->viewport()->update();
    m_add->setVisible(editable);
    m_remove->setVisible(any);
    m_remove->setEnabled(m_table->currentIndex().isValid());
}

} // namespace camber
