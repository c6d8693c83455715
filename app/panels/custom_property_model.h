#pragma once

#include "viewport/tools/commands/custom_property_commands.h"

#include <QAbstractTableModel>

namespace camber {

/// A row for each custom property. Each change is one undo step.
class CustomPropertyModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Value, Type, ColumnCount };

    CustomPropertyModel(Document& document, commands::Holders holders, QObject* parent);

    [[nodiscard]] static QStringList typeNames();
    [[nodiscard]] const OtherKeys& members() const { return m_members; }
    /// Returns false if the metadata is not an object, and so has no rows.
    bool refresh();

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Result<> rename(const std::string& name, const std::string& newName);
    Result<> setValue(const OtherKey& shown, const QString& text);

    Document& m_document;
    commands::Holders m_holders;
    OtherKeys m_members;
};

} // namespace camber
