#include "app/exchange/export_dialog.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/number_field.h"
#include "app/common/widgets.h"
#include "core/formats/baked/axes.h"
#include "undo/document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace camber {
namespace {

QString optionOf(const ExportTarget& target, const char* name)
{
    const auto found = target.options.find(name);
    return found == target.options.end() ? QString() : QString::fromStdString(found->second);
}

/// With room for two lines, so that the dialog does not jump as the text changes.
QLabel* twoLineLabel()
{
    QLabel* label = wrappedLabel({}, "muted");
    label->setAlignment(Qt::AlignTop);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    label->setFixedHeight(label->fontMetrics().lineSpacing() * 2 + 4);
    return label;
}

} // namespace

std::vector<const Format*> formatsToOffer(const Document& document)
{
    bool terrain = false;
    bool meshes = false;
    document.scene().forEach([&](const Node& node) {
        const Geometry& geometry = document.cache().geometry(node.id);
        terrain = terrain || node.as<Terrain>();
        meshes = meshes || (!geometry.isStandIn && (!geometry.meshes.empty() || geometry.copies));
    });
    const bool flat = document.scene().mainDimension() == 2;
    const auto likely =
        flat ? std::vector<std::string_view>{"json", "godot", "tmx", "tmj", "ldtk", "svg", "csv"}
             : std::vector<std::string_view>{"glb", "gltf", "godot", "json", "csv", "obj"};
    std::vector<const Format*> offered;
    for (const Format& each : formats()) {
        const bool heightmap = each.name == "png" || each.name == "r16";
        if (each.write && (terrain || !heightmap) && (meshes || each.name != "obj")
            && (flat || each.name != "ldtk"))
            offered.push_back(&each);
    }
    std::ranges::stable_sort(offered, {}, [&](const Format* each) {
        return std::ranges::find(likely, each->name) - likely.begin();
    });
    return offered;
}

ExportDialog::ExportDialog(const Document& document, const ExportTarget& start, bool remember,
                           QWidget* parent)
    : Dialog(parent, tr("Export")), m_document(document),
      m_folder(QFileInfo(QString::fromStdString(start.file)).dir()), m_form(new QGridLayout),
      m_format(new QComboBox), m_holds(twoLineLabel()), m_file(new QLineEdit),
      m_node(new QComboBox), m_axes(new QComboBox),
      m_terrain(new QCheckBox(tr("With the t&errain"))),
      m_update(new QCheckBox(tr("&Update the level in place"))),
      m_remember(new QCheckBox(tr("Export again on every &save"))), m_outcome(twoLineLabel())
{
    nameControl(m_format, "format", tr("Format"), tr("What kind of file to write."));
    for (const Format* each : formatsToOffer(document))
        m_format->addItem(translated(each->label), QString::fromUtf8(each->name));
    m_format->setMaxVisibleItems(m_format->count());
    m_format->setCurrentIndex(
        std::max(0, m_format->findData(QString::fromStdString(start.format))));
    m_form->setHorizontalSpacing(14);
    addRow(tr("&Format"), m_format);
    addRow(QString(), m_holds);
    addFileRow();
    m_file->setText(QDir::toNativeSeparators(QString::fromStdString(start.file)));
    addOptionRows(start);
    m_remember->setChecked(remember);
    addRow(QString(), m_outcome);

    auto* buttons = new QDialogButtonBox;
    m_export = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    m_export->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
    vbox(this, {m_form, buttons}, {.margins = {18, 18, 18, 14}});
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        for (const NumberRow& row : m_numbers)
            row.field->commitText();
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::formatChanged);
    connect(m_file, &QLineEdit::textChanged, this, &ExportDialog::fileChanged);
    connect(m_update, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(m_remember, &QCheckBox::toggled, this, &ExportDialog::refresh);
    refresh();
}

void ExportDialog::addRow(const QString& text, QWidget* field)
{
    auto* label = new QLabel(text);
    label->setBuddy(field);
    const int row = m_form->rowCount();
    m_form->addWidget(label, row, 0);
    m_form->addWidget(field, row, 1);
}

void ExportDialog::showRow(QWidget* field, bool shown)
{
    m_form->itemAt(m_form->indexOf(field) - 1)->widget()->setVisible(shown);
    field->setVisible(shown);
}

void ExportDialog::addFileRow()
{
    nameControl(m_file, "file", tr("File"), tr("Where to write it."));
    m_file->setMinimumWidth(360);
    auto* button = new QPushButton(tr("&Browse…"));
    nameControl(button, "browse", tr("Browse"), tr("Chooses the folder and the name."));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* label = new QLabel(tr("Fi&le"));
    label->setBuddy(m_file);
    m_form->addWidget(label, m_form->rowCount(), 0);
    m_form->addLayout(hbox({{m_file, 1}, button}, {.spacing = 6}), m_form->rowCount() - 1, 1);
}

void ExportDialog::addOptionRows(const ExportTarget& start)
{
    nameControl(m_node, "node", tr("Include"),
                tr("To export one node and what is below it, select it first."));
    m_node->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_node->addItem(tr("The whole scene"), QString());
    const Scene& scene = m_document.scene();
    const QString before = optionOf(start, "node");
    for (const std::optional<NodeId> id :
         {m_document.selection().current(),
          before.isEmpty() ? std::nullopt : scene.find(before.toStdString())}) {
        const QString path = id ? QString::fromStdString(scene.pathOf(*id)) : QString();
        if (m_node->findData(path) < 0)
            m_node->addItem(tr("Only %1").arg(path.simplified()), path);
    }
    m_node->setCurrentIndex(std::max(0, m_node->findData(before)));
    addRow(tr("&Include"), m_node);

    addCameraRow(start);
    addNumberRow("step", Format::Step, tr("S&tep"), tr("The distance between samples."),
                 tr("0 is each path's bake interval"));
    addNumberRow("tolerance", Format::Tolerance, tr("T&olerance"),
                 tr("How far a polyline may be from its curve."), tr("0 is the format's default"));
    addNumberRow("fps", Format::Frames, tr("F&rame rate"),
                 tr("How many frames there are in a second."), tr("0 is 30 a second"));
    addNumberRow("seconds", Format::Seconds, tr("Seco&nds"), tr("The length of the animation."),
                 tr("0 is the longest lap or track"));
    for (const NumberRow& row : m_numbers)
        row.field->setValue(optionOf(start, row.option).toDouble());

    nameControl(m_axes, "axes", tr("Axes"),
                tr("Converts coordinates to those of another program."));
    m_axes->addItems({tr("Camber and Godot: Y up, metres"), tr("Unity: Y up, left-handed, metres"),
                      tr("Unreal: Z up, left-handed, centimetres"), tr("Blender: Z up, metres")});
    const auto axes = std::ranges::find(axesNames, optionOf(start, "axes").toLower().toStdString());
    m_axes->setCurrentIndex(axes == axesNames.end() ? 0 : int(axes - axesNames.begin()));
    addRow(tr("&Axes"), m_axes);
    nameControl(m_terrain, "terrain", m_terrain->text().remove('&'),
                tr("Adds each terrain as a mesh, with its roads graded and its rivers carved."));
    m_terrain->setChecked(optionOf(start, "terrain") == "true");
    addRow(QString(), m_terrain);

    nameControl(
        m_update, "update", m_update->text().remove('&'),
        tr("Rewrites only the paths that changed, and leaves the rest of the file as it is."));
    m_update->setChecked(true);
    addRow(QString(), m_update);
    nameControl(m_remember, "remember", m_remember->text().remove('&'),
                tr("The scene remembers this file, and writes it whenever it is saved."));
    addRow(QString(), m_remember);
}

void ExportDialog::addCameraRow(const ExportTarget& start)
{
    m_camera = new QComboBox;
    nameControl(m_camera, "camera", tr("Camera"),
                tr("Writes a camera's pose and lens for each frame."));
    m_camera->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_camera->addItem(tr("No frames"), QString());
    m_document.scene().forEach([&](const Node& node) {
        if (node.as<Camera>()) {
            const QString path = QString::fromStdString(m_document.scene().pathOf(node.id));
            m_camera->addItem(path.simplified(), path);
        }
    });
    m_camera->setCurrentIndex(std::max(0, m_camera->findData(optionOf(start, "camera"))));
    addRow(tr("&Camera"), m_camera);
    connect(m_camera, &QComboBox::activated, this, &ExportDialog::refresh);
}

unsigned ExportDialog::options() const
{
    const unsigned all = format().options;
    return all & Format::Frames && m_camera->currentIndex() > 0 ? all | Format::Seconds
                                                                : all & ~unsigned{Format::Frames};
}

void ExportDialog::addNumberRow(const char* option, Format::Option flag, const QString& label,
                                const QString& tip, const QString& hint)
{
    auto* field = new NumberField({.min = 0, .max = flag == Format::Seconds ? 3600 : 1e6});
    nameControl(field, option, QString(label).remove('&'), tip);
    field->setFixedWidth(90);
    auto* row = new QWidget;
    hbox(row, {field, {plainLabel(hint, "muted"), 1}}, {.margins = noMargins, .spacing = 10});
    row->setFocusProxy(field);
    addRow(label, row);
    m_numbers.push_back({option, flag, field});
}

const Format& ExportDialog::format() const
{
    return *findFormat(m_format->currentData().toString().toStdString());
}

QString ExportDialog::file() const
{
    const QString typed = QDir::fromNativeSeparators(m_file->text().trimmed());
    const QString name = QDir::cleanPath(m_folder.absoluteFilePath(typed));
    return QFileInfo(name).suffix().isEmpty() && !QFileInfo(name).isDir()
               ? name + '.' + format().suffixes.front()
               : name;
}

ExportTarget ExportDialog::target() const
{
    const Format& chosen = format();
    // Only the folder's links are resolved, as they are in the names of a scene's other files.
    const QFileInfo info(file());
    ExportTarget made{QDir(realFileName(info.path())).filePath(info.fileName()).toStdString(),
                      std::string(chosen.name)};
    if (m_node->currentIndex() > 0)
        made.options["node"] = m_node->currentData().toString().toStdString();
    for (const NumberRow& row : m_numbers) {
        if (options() & row.flag && row.field->value() > 0)
            made.options[row.option] = formatNumber(row.field->value());
    }
    if (options() & Format::Frames)
        made.options["camera"] = m_camera->currentData().toString().toStdString();
    if (chosen.options & Format::Axes && m_axes->currentIndex() > 0)
        made.options["axes"] = axesNames[m_axes->currentIndex()];
    if (chosen.options & Format::Terrain && m_terrain->isChecked())
        made.options["terrain"] = "true";
    if (chosen.level && m_update->isChecked())
        made.options["update"] = "true";
    return made;
}

bool ExportDialog::remembers() const
{
    return m_remember->isChecked();
}

void ExportDialog::formatChanged()
{
    QString name = m_file->text();
    const Format* old = formatToWrite(name);
    if (old && old != &format() && (old == &sceneFormat() || !hasSuffix(name, format().suffixes))) {
        const auto suffix = std::ranges::find_if(
            old->suffixes, [&](const QString& each) { return hasSuffix(name, {each}); });
        name.chop(suffix->size());
        m_file->setText(name + format().suffixes.front());
    }
    refresh();
}

void ExportDialog::fileChanged()
{
    if (const Format* named = formatToWrite(m_file->text());
        named && !hasSuffix(m_file->text(), format().suffixes)) {
        const QSignalBlocker blocker(m_format);
        const QString name = QString::fromUtf8(named->name);
        if (m_format->findData(name) < 0)
            m_format->addItem(translated(named->label), name);
        m_format->setCurrentIndex(m_format->findData(name));
    }
    refresh();
}

void ExportDialog::browse()
{
    QFileDialog* dialog = saveFileDialog(this, tr("Export To"), file(), translated(format().label),
                                         format().suffixes);
    // This dialog says what becomes of a file that is there.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setLabelText(QFileDialog::Accept, tr("Choose"));
    dialog->resize(820, 520);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& name) { m_file->setText(QDir::toNativeSeparators(name)); });
    dialog->open();
}

void ExportDialog::refresh()
{
    const Format& chosen = format();
    m_holds->setText(translated(chosen.holds));
    for (const NumberRow& row : m_numbers)
        showRow(row.field->parentWidget(), options() & row.flag);
    showRow(m_camera, chosen.options & Format::Frames && m_camera->count() > 1);
    showRow(m_axes, chosen.options & Format::Axes);
    showRow(m_terrain, chosen.options & Format::Terrain);
    showRow(m_update, chosen.level != nullptr);

    const QFileInfo info(file());
    const Result<> allowed =
        checkExport(m_document.scene(), target(),
                    {.sceneFile = m_document.fileName(), .remembered = remembers()});
    const bool updates = info.exists() && chosen.level && m_update->isChecked();
    const bool possible = allowed && info.dir().exists();
    m_outcome->setText(!allowed        ? translated(allowed.error().message)
                       : !possible     ? tr("That folder does not exist.")
                       : updates       ? tr("The paths in the file will be updated.")
                       : info.exists() ? tr("The file exists, and will be replaced.")
                                       : QString());
    m_export->setEnabled(possible);
    m_export->setToolTip(plainTooltip(possible ? tr("Writes the file.") : m_outcome->text()));
    m_export->setText(!possible || !info.exists() ? tr("Export")
                      : updates                   ? tr("Update")
                                                  : tr("Replace"));
}

} // namespace camber
