#include "app/play/key_bar.h"

#include "app/common/messages.h"
#include "app/common/value_format.h"
#include "app/common/widgets.h"
#include "core/scene/tracks.h"

#include "app/common/node_choice.h"
#include "core/scene/references.h"
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace camber {
namespace {

QString easingLabel(int index)
{
    if (index < 2)
        return index == 0 ? KeyBar::tr("Linear") : KeyBar::tr("Hold");
    const std::array families{KeyBar::tr("Sine"),     KeyBar::tr("Quadratic"),
                              KeyBar::tr("Cubic"),    KeyBar::tr("Quartic"),
                              KeyBar::tr("Quintic"),  KeyBar::tr("Exponential"),
                              KeyBar::tr("Circular"), KeyBar::tr("Overshoot"),
                              KeyBar::tr("Elastic"),  KeyBar::tr("Bounce")};
    const std::array ways{KeyBar::tr("%1 in"), KeyBar::tr("%1 out"), KeyBar::tr("%1 in and out")};
    return ways[(index - 2) % 3].arg(families[(index - 2) / 3]);
}

} // namespace

KeyBar::KeyBar() : m_time(new NumberField({App::tr("s"), 0, 3600, 0.05})), m_easing(new QComboBox)
{
    nameControl(m_time, "keyTime", tr("Key time"));
    m_time->setFixedWidth(70);
    connectField(m_time, [](TrackKey& key, double time) { key.time = time; });
    nameControl(m_easing, "keyEasing", tr("Easing"),
                tr("How the value goes from this key to the next"));
    m_easing->setMinimumWidth(90);
    m_easing->setMaxVisibleItems(17);
    for (int i = 0; i < std::ssize(easingNames); ++i)
        m_easing->addItem(easingLabel(i));
    connect(m_easing, &QComboBox::activated, this, [this](int index) {
        change([&](TrackKey& key) { key.easing = static_cast<Easing>(index); });
        finish();
    });
    hbox(this,
         {plainLabel(tr("Key at"), "muted"), m_time, plainLabel(tr("Value"), "muted"),
          plainLabel(tr("Easing"), "muted"), m_easing, Spring()},
         {.margins = {10, 3, 8, 3}});
    hide();
}

void KeyBar::showKey(Document* document, const std::optional<TrackPlace>& place)
{
    if (document != m_document)
        m_edit.reset();
    m_document = document;
    const TrackKey* key = document && place ? place->findKey(document->scene()) : nullptr;
    const Property* property = key ? place->findTrackProperty(document->scene()) : nullptr;
    const Track* track = property ? place->findTrack(document->scene()) : nullptr;
    // A track that does not fit its property is listed as a problem, and can only be deleted.
    const Result<BoundTrack> bound =
        track ? bindTrack(document->scene(), place->animation, *track) : Error();
    setVisible(static_cast<bool>(bound));
    if (!bound)
        return;
    m_place = *place;
    if (std::exchange(m_property, property) != property)
        addValueControls(*property, document->scene().node(bound->node).dimension());
    m_time->setValue(key->time);
    m_showValue(key->value);
    m_easing->setCurrentIndex(static_cast<int>(key->easing));
    m_easing->setEnabled(property->eases());
}

void KeyBar::addValueControls(const Property& property, int dimension)
{
    if (m_values) {
        m_values->hide();
        m_values->deleteLater();
    }
    static_cast<QBoxLayout*>(layout())->insertWidget(3, m_values = new QWidget);
    m_values->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QBoxLayout* row = hbox(m_values, {}, {.margins = noMargins, .spacing = 3});
    const auto add = [&]<class Control>(Control* control) {
        nameControl(control, row->count() == 0 ? "keyValue" : "", translated(property.label));
        row->addWidget(control);
        return control;
    };
    const auto set = [this](const Value& value) {
        change([&](TrackKey& key) { key.value = value; });
        finish();
    };
    if (componentCount(property) > 0) {
        std::vector<NumberField*> fields;
        for (int i = 0; i < componentCount(property); ++i) {
            fields.push_back(add(new NumberField(formatFor(property, dimension, i))));
            fields.back()->setFixedWidth(76);
            connectField(fields.back(), [&property, i](TrackKey& key, double number) {
                setShownComponent(property, key.value, i, number);
            });
        }
        m_showValue = [fields, &property](const Value& value) {
            for (int i = 0; i < std::ssize(fields); ++i)
                fields[i]->setValue(shownComponent(property, value, i));
        };
    } else if (property.type() == PropertyType::Bool) {
        QCheckBox* box = add(new QCheckBox);
        connect(box, &QCheckBox::clicked, this, [set](bool checked) { set(checked); });
        m_showValue = [box](const Value& value) { box->setChecked(std::get<bool>(value)); };
    } else if (property.type() == PropertyType::Choice) {
        QComboBox* box = add(new QComboBox);
        for (std::size_t i = 0; i < property.choices.size(); ++i)
            box->addItem(translated(property.choiceLabels[i]),
                         QString::fromUtf8(property.choices[i]));
        connect(box, &QComboBox::activated, this,
                [set, box] { set(box->currentData().toString().toStdString()); });
        m_showValue = [box](const Value& value) {
            box->setCurrentIndex(
                box->findData(QString::fromStdString(std::get<std::string>(value))));
        };
    } else if (property.type() == PropertyType::NodePath) {
        const auto keyed = [this] {
            return *m_document->scene().find(m_place.findTrack(m_document->scene())->node,
                                             m_place.animation);
        };
        NodeChoice* choice = add(new NodeChoice(
            [this, keyed, &property] {
                return NodeChoice::Subject{&m_document->scene(), keyed(), property.suits};
            },
            [this, set, keyed](std::optional<NodeId> target) {
                set(target ? referenceTo(m_document->scene(), keyed(), *target) : std::string());
            }));
        choice->setFixedWidth(170);
        m_showValue = [choice](const Value& value) {
            choice->showReference(std::get<std::string>(value));
        };
    } else {
        QLineEdit* text = add(new QLineEdit);
        text->setFixedWidth(120);
        connect(text, &QLineEdit::editingFinished, this, [this, set, text, &property] {
            const std::string typed = text->text().toStdString();
            if (text->isModified()
                && (property.type() != PropertyType::Color || colorFromName(typed)))
                set(typed);
            showKey(m_document, m_place);
        });
        m_showValue = [text](const Value& value) {
            text->setText(QString::fromStdString(std::get<std::string>(value)));
        };
    }
}

void KeyBar::connectField(NumberField* field, const std::function<void(TrackKey&, double)>& apply)
{
    connect(field, &NumberField::edited, this,
            [this, apply](double number) { change([&](TrackKey& key) { apply(key, number); }); });
    connect(field, &NumberField::finished, this, &KeyBar::finish);
    connect(field, &NumberField::cancelled, this, [this] {
        const bool wasEditing = m_edit.has_value();
        m_edit.reset();
        if (wasEditing)
            emit keyMoved(m_editedFrom);
    });
}

void KeyBar::change(const std::function<void(TrackKey&)>& modify)
{
    if (!m_document)
        return;
    if (!m_edit || !m_edit->isOpen()) {
        m_edit.emplace(*m_document, tr("Edit Key"));
        m_editedFrom = m_place;
    }
    // From the start each time, so that a key dragged past another does not swallow it.
    m_edit->rewind();
    const Scene& scene = m_document->scene();
    if (!m_editedFrom.findKey(scene) || m_editedFrom.findTrackProperty(scene) != m_property)
        return m_edit.reset();
    m_place = commands::changeKeys(*m_edit, std::span(&m_editedFrom, 1), modify).front();
    m_edit->show();
    emit keyMoved(m_place);
}

void KeyBar::finish()
{
    if (m_edit)
        m_edit->commit();
    m_edit.reset();
}

} // namespace camber
