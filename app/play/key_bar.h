#pragma once

#include "viewport/tools/commands/track_commands.h"

#include <QPointer>
#include <QWidget>

class QComboBox;

namespace camber {

class NumberField;

/// The time, the value and the easing of one key.
class KeyBar : public QWidget {
    Q_OBJECT

public:
    KeyBar();

    /// Hides itself if that is no key.
    void showKey(Document* document, const std::optional<TrackPlace>& place);

signals:
    /// A new time has put the key at another index.
    void keyMoved(const camber::TrackPlace& place);

private:
    void addValueControls(const Property& property, int dimension);
    void connectField(NumberField* field, const std::function<void(TrackKey&, double)>& apply);
    /// Live, within one Edit, until finish().
    void change(const std::function<void(TrackKey&)>& modify);
    void finish();

    QPointer<Document> m_document;
    TrackPlace m_place;
    TrackPlace m_editedFrom;
    const Property* m_property = nullptr;
    NumberField* m_time;
    QWidget* m_values = nullptr;
    QComboBox* m_easing;
    std::function<void(const Value&)> m_showValue;
    std::optional<Edit> m_edit;
};

} // namespace camber
