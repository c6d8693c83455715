#include "app/panels/property_editor.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/theme.h"
#include "app/common/value_format.h"
#include "app/common/widgets.h"
#include "app/workspace/script_files.h"
#include "core/formats/files/asset_nodes.h"
#include "core/formats/files/scene_files.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/references.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/playback/playback.h"
#include "viewport/tools/timing/keyed_properties.h"

#include "app/common/node_choice.h"
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QPixmap>
#include <QToolButton>
#include <QWheelEvent>

namespace camber {
namespace {

/// Scrolling the inspector must not change whatever happens to pass under the cursor.
class ChoiceBox final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QToolButton* framedButton(QWidget* parent)
{
    auto* button = new QToolButton;
    button->setProperty("framed", true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    parent->layout()->addWidget(button);
    return button;
}

} // namespace

PropertyEditor::PropertyEditor(Document& document, Playback& playback, const KeyedProperties& keyed,
                               NodeId node, const Property& property)
    : m_document(document), m_playback(playback), m_keyed(keyed), m_node(node),
      m_property(property), m_targets(document.selection().nodes)
{
    // A selected waypoint shows its path's properties too, and those are the path's alone.
    if (document.selection().current() != node)
        m_targets = {node};
    QBoxLayout* layout = hbox(this, {}, {.margins = noMargins, .spacing = 3});
    setToolTip(plainTooltip(translated(property.tooltip)));
    switch (property.type()) {
    case PropertyType::Bool:
        addCheckBox();
        break;
    case PropertyType::Choice:
        addChoice();
        break;
    case PropertyType::Color:
        addColor();
        break;
    case PropertyType::File:
        addFile();
        break;
    case PropertyType::Text:
        addText();
        break;
    case PropertyType::NodePath:
        addNodeChoice();
        break;
    default:
        property.unit == Unit::Layers ? addLayers() : addNumbers();
    }
    QWidget* first = layout->itemAt(0)->widget();
    first->setObjectName(QString::fromUtf8(property.key));
    if (first->accessibleName().isEmpty())
        first->setAccessibleName(translated(property.label));
    refresh();
}

Value PropertyEditor::valueOf(NodeId id, const Property& own) const
{
    const Scene& scene = m_document.scene();
    const std::optional<KeyedProperty> keyed = m_keyed.find(scene, id, own.key);
    return keyed ? keyed->valueAt(m_playback.playhead())
                 : commands::getProperty(scene, m_document.cache(), id, own);
}

Result<> PropertyEditor::setValueOf(Edit& edit, NodeId id, const Property& own,
                                    const Value& changed)
{
    if (const std::optional<KeyedProperty> keyed = m_keyed.find(edit.scene(), id, own.key)) {
        CAMBER_TRY(own.check(edit.scene().node(id), changed));
        commands::setKeyAt(edit, keyed->place, m_playback.playhead(), 0.5 / Playback::rate,
                           changed);
        // A scene that is not running shows the node's own value, so that is kept as the first.
        if (m_playback.playhead() > 0)
            return {};
    }
    return commands::setProperty(edit, id, own, changed);
}

bool PropertyEditor::isKeyed() const
{
    return m_keyed.find(m_document.scene(), m_node, m_property.key).has_value();
}

bool PropertyEditor::mixed() const
{
    const Scene& scene = m_document.scene();
    return std::ranges::any_of(m_targets, [&](NodeId id) {
        const Property* own =
            scene.contains(id) ? findProperty(scene.node(id), m_property.key) : nullptr;
        return own && valueOf(id, *own) != value();
    });
}

void PropertyEditor::change(const std::function<void(Value&)>& modify)
{
    // Or a scrub would leave a trail of keys.
    if (m_playback.running() && !m_playback.paused() && isKeyed())
        m_playback.setPaused(true);
    if (!m_edit || !m_edit->isOpen())
        m_edit.emplace(m_document, tr("Set %1").arg(translated(m_property.label)));
    const Scene& scene = m_document.scene();
    for (const NodeId id : m_targets) {
        const Property* own =
            scene.contains(id) ? findProperty(scene.node(id), m_property.key) : nullptr;
        if (!own || own->type() != m_property.type())
            continue;
        Value changed = valueOf(id, *own);
        modify(changed);
        if (const Result<> set = setValueOf(*m_edit, id, *own, changed); !set && id == m_node)
            emit m_document.refused(set.error());
    }
    m_edit->show();
}

void PropertyEditor::finish()
{
    if (m_edit)
        m_edit->commit();
    m_edit.reset();
}

void PropertyEditor::set(const Value& value)
{
    change([&](Value& changed) { changed = value; });
    finish();
}

void PropertyEditor::addCheckBox()
{
    auto* box = new QCheckBox;
    layout()->addWidget(box);
    connect(box, &QCheckBox::clicked, this, [this](bool checked) { set(checked); });
    m_show = [box](const Value& value) { box->setChecked(std::get<bool>(value)); };
}

void PropertyEditor::addChoice()
{
    auto* box = new ChoiceBox;
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // With less room than its words and its arrow need, it goes below its label.
    for (const Text& label : m_property.choiceLabels) {
        box->addItem(translated(label));
        box->setMinimumWidth(
            std::max(box->minimumWidth(), fontMetrics().horizontalAdvance(translated(label)) + 34));
    }
    layout()->addWidget(box);
    connect(box, &QComboBox::activated, this,
            [this](int index) { set(std::string(m_property.choices[index])); });
    m_show = [this, box](const Value& value) {
        const auto found = std::ranges::find(m_property.choices, std::get<std::string>(value));
        box->setCurrentIndex(static_cast<int>(found - m_property.choices.begin()));
    };
}

void PropertyEditor::addNumbers()
{
    const int dimension = m_document.scene().node(m_node).dimension();
    std::vector<NumberField*> fields;
    for (int i = 0; i < componentCount(m_property); ++i) {
        const NumberFormat format = formatFor(m_property, dimension, i);
        NumberField* field = fields.emplace_back(new NumberField(format));
        if (format.axis >= 0)
            field->setAccessibleName(translated(m_property.label) + ' ' + QChar('X' + format.axis));
        layout()->addWidget(field);
        connect(field, &NumberField::edited, this, [this, i, field] {
            change([&](Value& changed) {
                setShownComponent(m_property, changed, i,
                                  field->valueFor(shownComponent(m_property, changed, i)));
            });
        });
        connect(field, &NumberField::finished, this, &PropertyEditor::finish);
        connect(field, &NumberField::cancelled, this, [this] { m_edit.reset(); });
    }
    m_show = [this, fields](const Value& value) {
        for (int i = 0; i < std::ssize(fields); ++i)
            fields[i]->setValue(shownComponent(m_property, value, i));
    };
}

void PropertyEditor::addLayers()
{
    // The first eight of the 32, which a file or a script can all use.
    layout()->setSpacing(1);
    std::vector<QToolButton*> buttons;
    for (int i = 0; i < 8; ++i) {
        QToolButton* button = buttons.emplace_back(new QToolButton);
        button->setProperty("layer", true);
        button->setCheckable(true);
        button->setText(QString::number(i + 1));
        button->setAccessibleName(tr("%1, layer %2").arg(translated(m_property.label)).arg(i + 1));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout()->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, bit = 1U << i](bool on) {
            change([&](Value& changed) {
                const auto bits = static_cast<std::uint32_t>(std::get<double>(changed));
                changed = double(on ? bits | bit : bits & ~bit);
            });
            finish();
        });
    }
    m_show = [buttons](const Value& value) {
        const auto bits = static_cast<std::uint32_t>(std::get<double>(value));
        for (std::size_t i = 0; i < buttons.size(); ++i)
            buttons[i]->setChecked((bits >> i & 1) != 0);
    };
}

void PropertyEditor::addNodeChoice()
{
    const auto chosen = [this](std::optional<NodeId> target) {
        if (!target)
            return set(std::string());
        const Scene& scene = m_document.scene();
        Edit edit(m_document, tr("Set %1").arg(translated(m_property.label)));
        for (const NodeId id : m_targets) {
            if (const Property* own = findProperty(scene.node(id), m_property.key))
                std::ignore = setValueOf(edit, id, *own, referenceTo(scene, id, *target));
        }
        edit.commit();
    };
    auto* choice = new NodeChoice(
        [this] { return NodeChoice::Subject{&m_document.scene(), m_node, m_property.suits}; },
        chosen);
    layout()->addWidget(choice);
    m_show = [choice](const Value& value) { choice->showReference(std::get<std::string>(value)); };
}

void PropertyEditor::addColor()
{
    QToolButton* button = framedButton(this);
    connect(button, &QToolButton::clicked, this, [this] {
        const Color old = std::get<Color>(value());
        auto* dialog = new QColorDialog(QColor(old.red, old.green, old.blue), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        const auto chosen = [this, old](const QColor& color) {
            set(Color::rgb(color.rgb()).withAlpha(old.alpha));
        };
        connect(dialog, &QColorDialog::colorSelected, this, chosen, answeredOnce);
        dialog->open();
    });
    m_show = [button](const Value& value) {
        const Color color = std::get<Color>(value);
        const QString name = ' ' + QString::fromStdString(colorName(color));
        if (button->text() == name)
            return;
        QPixmap swatch(64, 64);
        swatch.fill(QColor(color.red, color.green, color.blue));
        button->setIcon(swatch);
        button->setIconSize({14, 14});
        button->setText(name);
    };
}

void PropertyEditor::adoptLayoutOf(const QString& heightmap)
{
    HeightmapLayout guessed = guessHeightmap(heightmap).layout;
    for (const NodeId id : m_targets) {
        if (!m_document.scene().contains(id) || !m_document.scene().node(id).as<Terrain>())
            continue;
        // This may also set the height scale.
        std::ignore = commands::setProperty(*m_edit, id,
                                            *findProperty(m_document.scene().node(id), "encoding"),
                                            static_cast<double>(guessed.encoding));
        Terrain& terrain = *m_edit->node(id).as<Terrain>();
        // No file tells its axes, and the next one is likely to be from the same program.
        guessed.axes = terrain.layout.axes;
        terrain.layout = guessed;
    }
}

void PropertyEditor::addText()
{
    auto* field = new QLineEdit;
    layout()->addWidget(field);
    connect(field, &QLineEdit::editingFinished, this, [this, field] {
        if (field->isModified())
            set(field->text().toStdString());
        field->setModified(false);
    });
    m_show = [field](const Value& value) {
        field->setText(QString::fromStdString(std::get<std::string>(value)));
    };
}

void PropertyEditor::addFile()
{
    QToolButton* button = framedButton(this);
    button->setIcon(icon("open"));
    static_cast<QBoxLayout*>(layout())->setStretch(0, 1);
    QToolButton* clear = iconButton({}, "cross", tr("Use no file"));
    layout()->addWidget(clear);
    connect(clear, &QToolButton::clicked, this, [this] { set(std::string()); });
    if (m_property.key == "script") {
        button->setIcon(icon("script"));
        offerScriptMenu(
            button, [this] { return QString::fromStdString(std::get<std::string>(value())); },
            m_document, m_node, [this](const QString& file) { set(file.toStdString()); });
    }
    connect(button, &QToolButton::clicked, this, [this] {
        if (m_property.key == "script")
            return;
        const Node& node = m_document.scene().node(m_node);
        chooseFileToOpen(this, translated(m_property.label), {fileFilterFor(node.type)},
                         QString::fromStdString(std::get<std::string>(value())),
                         [this, node](const QString& file) {
                             Node changed = node;
                             setFileOf(changed, file);
                             change([&](Value& name) { name = m_property.get(changed); });
                             if (node.as<Terrain>() && assetKeyOf(changed) != assetKeyOf(node))
                                 adoptLayoutOf(file);
                             finish();
                         });
    });
    m_show = [button, clear](const Value& value) {
        const QString file = QString::fromStdString(std::get<std::string>(value));
        button->setText(file.isEmpty() ? tr("Choose…") : plainCaption(QFileInfo(file).fileName()));
        button->setToolTip(file.isEmpty() ? QString() : plainTooltip(file));
        clear->setVisible(!file.isEmpty());
    };
}

} // namespace camber
