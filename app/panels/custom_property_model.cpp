#include "app/panels/custom_property_model.h"

#include "app/common/messages.h"
#include "app/common/typed_number.h"
#include "core/base/json.h"
#include "core/scene/edits/custom_properties.h"
#include "viewport/tools/commands/timing_commands.h"

#include <cmath>

namespace camber {

namespace {

/// In the order of CustomPropertyModel::typeNames().
enum class JsonType { Text, Number, Boolean, Other };

JsonType jsonTypeOf(const std::string& json)
{
    return json.starts_with('"')                                     ? JsonType::Text
           : json == "true" || json == "false"                       ? JsonType::Boolean
           : !json.empty() && json.find_first_of("-0123456789") == 0 ? JsonType::Number
                                                                     : JsonType::Other;
}

/// A string without its quotes, and anything else as it is written.
QString plainValue(const std::string& json)
{
    const auto parsed = JsonDocument::parse(json);
    return QString::fromStdString(
        parsed && jsonTypeOf(json) == JsonType::Text ? (*parsed)->root().string() : json);
}

std::string convertedJson(const std::string& json, JsonType type)
{
    const QString text = plainValue(json);
    const Result<TypedNumber> number = parseNumber(text);
    const double value = number ? number->added : text == "true" ? 1 : 0;
    if (jsonTypeOf(json) == type)
        return json;
    if (type == JsonType::Other)
        return text.isEmpty() ? "[]" : '[' + json + ']';
    return type == JsonType::Text     ? quoteJson(text.toStdString())
           : type == JsonType::Number ? toJson(value)
                                      : toJson(value != 0);
}

} // namespace

CustomPropertyModel::CustomPropertyModel(Document& document, commands::Holders holders,
                                         QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_holders(holders)
{
}

QStringList CustomPropertyModel::typeNames()
{
    return {tr("Text"), tr("Number"), tr("Boolean"), tr("JSON")};
}

bool CustomPropertyModel::refresh()
{
    const OtherKeys* keys = commands::shownKeys(m_document, m_holders);
    const std::optional<OtherKeys> members = keys ? customProperties(*keys) : OtherKeys();
    const bool resized = members.value_or(OtherKeys()).size() != m_members.size();
    if (resized)
        beginResetModel();
    m_members = members.value_or(OtherKeys());
    if (resized)
        endResetModel();
    return members.has_value();
}

int CustomPropertyModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_members.size());
}

int CustomPropertyModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CustomPropertyModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto& [name, json] = m_members[index.row()];
    const JsonType type = jsonTypeOf(json);
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignLeft | Qt::AlignVCenter);
    if (index.column() == Value && type == JsonType::Boolean)
        return role == Qt::CheckStateRole ? QVariant(json == "true" ? Qt::Checked : Qt::Unchecked)
                                          : QVariant();
    if (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole)
        return {};
    if (index.column() == Type)
        return role == Qt::EditRole ? QVariant(int(type)) : QVariant(typeNames()[int(type)]);
    const QString text = index.column() == Name ? QString::fromStdString(name) : plainValue(json);
    return role == Qt::EditRole      ? text
           : role == Qt::ToolTipRole ? plainTooltip(text.left(500))
                                     : text.left(200);
}

QVariant CustomPropertyModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return role == Qt::DisplayRole && orientation == Qt::Horizontal
               ? QVariant(QStringList{tr("Name"), tr("Value"), tr("Type")}.value(section))
               : QVariant();
}

Qt::ItemFlags CustomPropertyModel::flags(const QModelIndex& index) const
{
    const bool ticked = index.isValid() && index.column() == Value
                        && jsonTypeOf(m_members[index.row()].json) == JsonType::Boolean;
    return QAbstractTableModel::flags(index).setFlag(
        ticked ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable, index.isValid());
}

bool CustomPropertyModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid())
        return false;
    const OtherKey shown = m_members[index.row()];
    Result<> done;
    if (index.column() == Name) {
        done = rename(shown.key, value.toString().trimmed().toStdString());
    } else if (index.column() == Value) {
        done = setValue(shown, role != Qt::CheckStateRole ? value.toString()
                               : value == Qt::Checked     ? "true"
                                                          : "false");
    } else {
        commands::changeKeysOf(
            m_document, tr("Set Property Type"), m_holders, [&](OtherKeys& keys) {
                if (const std::string old = customProperty(keys, shown.key); !old.empty())
                    setCustomProperty(keys, shown.key,
                                      convertedJson(old, static_cast<JsonType>(value.toInt())));
            });
    }
    if (!done)
        emit m_document.refused(done.error());
    return bool(done);
}

Result<> CustomPropertyModel::rename(const std::string& name, const std::string& newName)
{
    if (newName != name
        && (newName.empty() || std::ranges::count(m_members, newName, &OtherKey::key) > 0))
        return Error{CAMBER_TR("Property", "Each custom property needs a name of its own.")};
    commands::changeKeysOf(m_document, tr("Rename Property"), m_holders,
                           [&](OtherKeys& keys) { renameCustomProperty(keys, name, newName); });
    return {};
}

Result<> CustomPropertyModel::setValue(const OtherKey& shown, const QString& text)
{
    const JsonType type = jsonTypeOf(shown.json);
    std::string json = quoteJson(text.toStdString());
    std::optional<TypedNumber> number;
    if (type == JsonType::Number) {
        CAMBER_TRY_SET(number, parseNumber(text));
    } else if (type != JsonType::Text) {
        CAMBER_TRY_SET(json, commands::typedJson(m_document.scene(),
                                                 *m_document.selection().current(), text, 1));
    }
    commands::changeKeysOf(m_document, tr("Set Property"), m_holders, [&](OtherKeys& keys) {
        if (number) {
            const double value = number->appliedTo(
                QString::fromStdString(customProperty(keys, shown.key)).toDouble());
            json = toJson(std::isfinite(value) ? value : 0.0);
        }
        setCustomProperty(keys, shown.key, json.empty() ? "null" : json);
    });
    return {};
}

} // namespace camber
