#include "app/panels/property_editor.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/number_field.h"
#include "app/common/theme.h"
#include "core/formats/files/scene_files.h"
#include "core/scene/node_types.h"
#include "viewport/tools/commands/node_commands.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>
#include <QWheelEvent>

namespace camber {
namespace {

double& componentOf(Value& value, int axis)
{
    if (auto* pair = std::get_if<Vec2>(&value))
        return (*pair)[axis];
    if (auto* triple = std::get_if<Vec3>(&value))
        return (*triple)[axis];
    return std::get<double>(value);
}

NumberFormat formatFor(const Property& property, int dimension)
{
    NumberFormat format{.min = property.range.min, .max = property.range.max, .step = 0.01};
    const bool flat = dimension == 2;
    if (property.type() == PropertyType::Integer) {
        format.step = 1;
        format.decimals = 0;
    } else if (property.unit == Unit::Angle) {
        format = {QChar(0xb0), degrees(format.min), degrees(format.max), 0.5, 2};
    } else if (property.unit != Unit::None) {
        format.step = flat ? 1 : 0.1;
        format.unit = property.unit == Unit::Speed ? (flat ? App::tr("px/s") : App::tr("m/s"))
                                                   : (flat ? App::tr("px") : App::tr("m"));
    }
    return format;
}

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

PropertyEditor::PropertyEditor(Document& document, NodeId node, const Property& property)
    : m_document(document), m_node(node), m_property(property),
      m_targets(document.selection().nodes)
{
    // A selected waypoint shows its path's properties too, and those are the path's alone.
    if (std::ranges::count(m_targets, node) == 0)
        m_targets = {node};
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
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
    case PropertyType::NodePath:
        addFile();
        break;
    default:
        addNumbers(property.type() == PropertyType::Vector3   ? 3
                   : property.type() == PropertyType::Vector2 ? 2
                                                              : 1);
    }
    QWidget* first = layout->itemAt(0)->widget();
    first->setObjectName(QString::fromStdString(std::string(property.key)));
    if (first->accessibleName().isEmpty())
        first->setAccessibleName(translated(property.label));
    refresh();
}

Value PropertyEditor::value() const
{
    return commands::getProperty(m_document.scene(), m_document.cache(), m_node, m_property);
}

bool PropertyEditor::mixed() const
{
    const Scene& scene = m_document.scene();
    return std::ranges::any_of(m_targets, [&](NodeId id) {
        const Property* own =
            scene.contains(id) ? findProperty(scene.node(id), m_property.key) : nullptr;
        return own && commands::getProperty(scene, m_document.cache(), id, *own) != value();
    });
}

void PropertyEditor::refresh()
{
    m_show(value());
}

void PropertyEditor::change(const std::function<void(Value&)>& modify)
{
    if (!m_edit || !m_edit->isOpen())
        m_edit.emplace(m_document, tr("Set %1").arg(translated(m_property.label)));
    const Scene& scene = m_document.scene();
    for (const NodeId id : m_targets) {
        const Property* own =
            scene.contains(id) ? findProperty(scene.node(id), m_property.key) : nullptr;
        if (!own || own->type() != m_property.type())
            continue;
        Value changed = commands::getProperty(scene, m_document.cache(), id, *own);
        modify(changed);
        if (const Result<> set = commands::setProperty(*m_edit, id, *own, changed);
            !set && id == m_node)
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
    for (const Text& label : m_property.choiceLabels)
        box->addItem(translated(label));
    layout()->addWidget(box);
    connect(box, &QComboBox::activated, this,
            [this](int index) { set(std::string(m_property.choices[index])); });
    m_show = [this, box](const Value& value) {
        const auto found = std::ranges::find(m_property.choices, std::get<std::string>(value));
        box->setCurrentIndex(static_cast<int>(found - m_property.choices.begin()));
    };
}

void PropertyEditor::addNumbers(int count)
{
    const int dimension = m_document.scene().node(m_node).dimension();
    const bool angle = m_property.unit == Unit::Angle;
    std::vector<NumberField*> fields;
    for (int i = 0; i < count; ++i) {
        NumberFormat format = formatFor(m_property, dimension);
        // A pair in 3D lies on the ground: X and Z.
        format.axis = count == 1 ? -1 : count == 2 && dimension == 3 ? 2 * i : i;
        NumberField* field = fields.emplace_back(new NumberField(format));
        if (count > 1)
            field->setAccessibleName(translated(m_property.label) + ' ' + QChar('X' + format.axis));
        layout()->addWidget(field);
        connect(field, &NumberField::edited, this, [this, i, angle](double number) {
            const double stored = std::clamp(angle ? radians(number) : number, m_property.range.min,
                                             m_property.range.max);
            change([&](Value& changed) { componentOf(changed, i) = stored; });
        });
        connect(field, &NumberField::finished, this, &PropertyEditor::finish);
        connect(field, &NumberField::cancelled, this, [this] { m_edit.reset(); });
    }
    m_show = [fields, angle](Value value) {
        for (int i = 0; i < std::ssize(fields); ++i)
            fields[i]->setValue(angle ? degrees(componentOf(value, i)) : componentOf(value, i));
    };
}

void PropertyEditor::addColor()
{
    QToolButton* button = framedButton(this);
    connect(button, &QToolButton::clicked, this, [this] {
        const Color old = std::get<Color>(value());
        auto* dialog = new QColorDialog(QColor(old.red, old.green, old.blue), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, [this, old](const QColor& color) {
            set(Color::rgb(color.rgb()).withAlpha(old.alpha));
        });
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

void PropertyEditor::addFile()
{
    QToolButton* button = framedButton(this);
    button->setIcon(icon("open"));
    static_cast<QHBoxLayout*>(layout())->setStretch(0, 1);
    auto* clear = new QToolButton;
    clear->setIcon(icon("cross"));
    clear->setToolTip(tr("Use no file"));
    clear->setAccessibleName(clear->toolTip());
    layout()->addWidget(clear);
    connect(clear, &QToolButton::clicked, this, [this] { set(std::string()); });
    connect(button, &QToolButton::clicked, this, [this] {
        const Node& node = m_document.scene().node(m_node);
        chooseFileToOpen(this, translated(m_property.label), {fileFilterFor(node.type)},
                         QString::fromStdString(std::get<std::string>(value())),
                         [this, node](const QString& file) {
                             Node changed = node;
                             setFileOf(changed, file);
                             set(m_property.get(changed));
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
