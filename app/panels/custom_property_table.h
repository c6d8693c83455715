#pragma once

#include "viewport/tools/commands/custom_property_commands.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace camber {

class CustomPropertyModel;
class NumberTable;

/// The `metadata` of the selected nodes or points, as typed properties. It shows that of one, and
/// changes them all.
class CustomPropertyTable : public QWidget {
    Q_OBJECT

public:
    CustomPropertyTable(Document& document, commands::Holders holders);

    /// After any change to the scene or the selection.
    void refresh();

private:
    void add();

    Document& m_document;
    commands::Holders m_holders;
    CustomPropertyModel* m_model;
    NumberTable* m_table;
    QLabel* m_note;
    QToolButton* m_add;
    QToolButton* m_remove;
};

} // namespace camber
