#include "app/common/table_delegates.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>

#include <limits>

namespace camber {

QWidget* TypedDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                     const QModelIndex& index) const
{
    QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
    // Or a long value would be cut short.
    if (auto* field = qobject_cast<QLineEdit*>(editor))
        field->setMaxLength(std::numeric_limits<int>::max());
    return editor;
}

void TypedDelegate::setModelData(QWidget* editor, QAbstractItemModel* model,
                                 const QModelIndex& index) const
{
    if (auto* field = qobject_cast<QLineEdit*>(editor); field && field->isModified()) {
        // Enter and the loss of focus both commit, and "+=5" is meant once.
        field->setModified(false);
        model->setData(index, field->text());
    }
}

QWidget* ChoiceDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                      const QModelIndex& /*index*/) const
{
    auto* box = new QComboBox(parent);
    box->addItems(m_choices);
    box->view()->setMinimumWidth(110);
    auto* self = const_cast<ChoiceDelegate*>(this);
    connect(box, &QComboBox::activated, self, [self, box] {
        box->setProperty("chosen", true);
        emit self->commitData(box);
        emit self->closeEditor(box);
    });
    QMetaObject::invokeMethod(box, &QComboBox::showPopup, Qt::QueuedConnection);
    return box;
}

void ChoiceDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(Qt::EditRole).toInt());
}

void ChoiceDelegate::setModelData(QWidget* editor, QAbstractItemModel* model,
                                  const QModelIndex& index) const
{
    if (editor->property("chosen").toBool())
        model->setData(index, static_cast<QComboBox*>(editor)->currentIndex());
}

} // namespace camber
