#pragma once

#include "core/scene/nodes/property.h"
#include "undo/edit.h"

#include <QWidget>

namespace camber {

class KeyedProperties;
class Playback;

/// The control for one property of one node, made from its row in the property table. It sets the
/// property on every selected node that has it. Where that is keyed, it shows and sets the value at
/// the playhead.
class PropertyEditor : public QWidget {
    Q_OBJECT

public:
    /// The caller keeps `keyed` up to date.
    PropertyEditor(Document& document, Playback& playback, const KeyedProperties& keyed,
                   NodeId node, const Property& property);

    [[nodiscard]] const Property& row() const { return m_property; }
    /// Whether the selected nodes differ in it. The current node's value is the one shown.
    [[nodiscard]] bool mixed() const;
    [[nodiscard]] bool isKeyed() const;
    void refresh() { m_show(value()); }

private:
    void addCheckBox();
    void addChoice();
    void addNumbers();
    void addLayers();
    void addNodeChoice();
    void addColor();
    void addFile();
    void addText();
    /// Within the open Edit, reads the terrains as their new heightmap suggests.
    void adoptLayoutOf(const QString& heightmap);

    [[nodiscard]] Value value() const { return valueOf(m_node, m_property); }
    [[nodiscard]] Value valueOf(NodeId id, const Property& own) const;
    Result<> setValueOf(Edit& edit, NodeId id, const Property& own, const Value& changed);
    /// Changes each node's value live, within one Edit, until finish().
    void change(const std::function<void(Value&)>& modify);
    void finish();
    void set(const Value& value);

    Document& m_document;
    Playback& m_playback;
    const KeyedProperties& m_keyed;
    NodeId m_node;
    const Property& m_property;
    std::vector<NodeId> m_targets;
    std::function<void(const Value&)> m_show;
    std::optional<Edit> m_edit;
};

} // namespace camber
