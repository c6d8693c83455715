#include "app/panels/inspector.h"

#include "app/common/messages.h"
#include "app/common/theme.h"
#include "app/common/widgets.h"
#include "app/panels/point_table.h"
#include "app/panels/property_editor.h"
#include "app/timing/marker_table.h"
#include "app/timing/trip_label.h"
#include "app/workspace/workspace.h"
#include "core/scene/nodes/node_types.h"
#include "viewport/tools/commands/build_commands.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/common/readout.h"

#include "app/panels/custom_property_table.h"
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace camber {
namespace {

constexpr BoxSpacing sectionSpacing{.margins = {12, 0, 10, 10}, .spacing = 6};

/// Whether a path's markers are what its user has come for.
bool isTimed(const Scene& scene, const Node& path)
{
    return !path.as<Path>()->curve.markers().empty()
           || std::ranges::any_of(path.children, [&](NodeId id) {
                  return scene.followsPath(id) && scene.node(id).as<Follower>()->duration > 0;
              });
}

} // namespace

Inspector::Inspector(Workspace& workspace, std::function<QAction*(const QString&)> findAction)
    : m_workspace(workspace), m_findAction(std::move(findAction)), m_scroll(new QScrollArea),
      m_collapsed{tr("Limits"), tr("Advanced"), translated(CAMBER_TR("Property", "Junctions"))}
{
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(300);
    vbox(this, {m_scroll}, {.margins = noMargins});
}

void Inspector::documentReplaced()
{
    // At once, and not later: the old page refers to a document that may be about to close.
    delete m_scroll->takeWidget();
    if (m_view) {
        m_view->disconnect(this);
        m_view->playback().disconnect(this);
    }
    m_view = document() ? &m_workspace.current()->view : nullptr;
    m_subject = {};
    build();
    if (!document())
        return;
    connect(&m_view->playback(), &Playback::moved, this, &Inspector::refreshKeyed);
    connect(m_view, &SceneView::changed, this, [this] {
        if (!m_subject.node && m_subject.dimension != m_view->dimension())
            follow();
    });
    connect(document(), &Document::changed, this, &Inspector::follow);
    connect(document(), &Document::selectionChanged, this, [this] {
        follow();
        if (m_points)
            m_points->showSelection();
        // A marker is selected in order to see its fields.
        if (m_markers && document()->selection().marker && !m_markers->isAncestorOf(focusWidget()))
            QMetaObject::invokeMethod(
                m_markers,
                [this, table = m_markers] { m_scroll->ensureWidgetVisible(table, 0, 0); },
                Qt::QueuedConnection);
    });
    follow();
}

void Inspector::follow()
{
    const Scene& scene = document()->scene();
    const Selection& selection = document()->selection();
    Subject subject{selection.current()};
    if (subject.node && scene.isWaypoint(*subject.node)
        && scene.node(*subject.node).type == NodeType::Node3D)
        subject.node = scene.node(*subject.node).parent;
    else
        subject.others = selection.nodes;
    if (const Node* node = subject.node ? &scene.node(*subject.node) : nullptr) {
        subject.type = node->type;
        subject.isRoute = node->as<Path>() && node->as<Path>()->route;
    } else {
        subject.dimension = m_view->dimension();
    }
    m_keyed = subject.node ? KeyedProperties(scene) : KeyedProperties();
    if (subject.others.size() == 1)
        subject.others.clear();
    if (std::exchange(m_subject, subject) != subject)
        build();
    refresh();
}

void Inspector::build()
{
    m_name = nullptr;
    m_summary = nullptr;
    m_points = nullptr;
    m_markers = nullptr;
    m_trip = nullptr;
    m_custom = nullptr;
    m_editors.clear();
    // Later, since this may be the answer to one of the page's own signals.
    if (QWidget* old = m_scroll->takeWidget()) {
        old->setParent(this);
        old->hide();
        old->deleteLater();
    }
    auto* page = new QWidget;
    m_page = vbox(page, {}, {.margins = noMargins, .spacing = 0});
    if (m_subject.node) {
        const Node& node = document()->scene().node(*m_subject.node);
        addHeader(node);
        if ((node.as<Path>() || node.along()) && commands::pathToBuildOn(*document())
            && (node.along() || !document()->scene().isTemplate(node.id)))
            addBuildButton();
        if (node.as<Camera>())
            addButtons({"camera.look-through", "camera.pilot", "camera.pin", "camera.cut"});
        if (node.as<Follower>())
            addButtons({"follower.carry", "follower.ease"});
        if (m_subject.isRoute)
            addButtons({"tool.stops"});
        if (node.as<Path>() && !m_subject.others.empty())
            addButtons({"path.link-crossings"});
        addSections(node);
    } else if (document()) {
        addFirstSteps();
    }
    m_page->addStretch();
    m_scroll->setWidget(page);
}

void Inspector::refresh()
{
    if (!m_name)
        return;
    const Node& node = document()->scene().node(*m_subject.node);
    if (!m_name->isModified())
        m_name->setText(QString::fromStdString(node.name));
    for (PropertyEditor* editor : m_editors) {
        const bool applies = !editor->row().applies || editor->row().applies(node);
        auto* form = static_cast<QFormLayout*>(editor->parentWidget()->layout());
        if (editor->isHidden() == applies)
            form->setRowVisible(editor, applies);
        const QString name = translated(editor->row().label);
        const bool hasKeys = editor->isKeyed();
        const bool scaled = editor->row().key == "speed" && node.as<Follower>()
                            && node.as<Follower>()->duration > 0;
        auto* label = static_cast<QLabel*>(form->labelForField(editor));
        label->setText(editor->mixed() ? tr("%1 (mixed)").arg(name)
                       : hasKeys       ? tr("%1 (keyed)").arg(name)
                       : scaled        ? tr("%1 (scaled)").arg(name)
                                       : name);
        label->setToolTip(plainTooltip(
            hasKeys  ? tr("An animation sets this. Changing it here sets a key at the playhead.")
            : scaled ? tr("Duration decides how fast it goes. This only sets its direction, and "
                          "the shape of its easing.")
                     : translated(editor->row().tooltip)));
        editor->refresh();
    }
    if (m_points) {
        const SceneCache& cache = document()->cache();
        m_summary->setText(tr("Length %1   ·   Points: %2")
                               .arg(lengthText(cache.baked(node.id).length(), node.dimension()))
                               .arg(cache.curve(node.id).pointCount()));
        m_points->refresh();
    }
    if (m_markers)
        m_markers->refresh();
    if (m_trip)
        m_trip->refresh();
    m_custom->refresh();
}

void Inspector::refreshKeyed()
{
    for (PropertyEditor* editor : m_editors) {
        if (editor->isKeyed())
            editor->refresh();
    }
}

void Inspector::addHeader(const Node& node)
{
    auto* picture = new QLabel;
    picture->setPixmap(iconFor(node).pixmap(QSize(22, 22), devicePixelRatio()));
    QLineEdit* name = m_name = new QLineEdit;
    nameControl(name, "name", tr("Name"));
    connect(name, &QLineEdit::editingFinished, this, [this, name, id = node.id] {
        const bool typed = name->isModified();
        name->setModified(false);
        if (typed && document() && document()->scene().contains(id))
            commands::rename(*document(), id, name->text().toStdString());
    });
    connect(name, &QLineEdit::returnPressed, name, &QWidget::clearFocus);
    const QString type = QString::fromUtf8(typeName(node)).left(24);
    QLabel* kind = plainLabel(
        m_subject.others.empty() ? type : tr("%1 selected").arg(m_subject.others.size()), "muted");
    m_page->addLayout(hbox({picture, {name, 1}, kind}, {.margins = {10, 8, 10, 8}, .spacing = 8}));
}

QWidget* Inspector::addSection(const QString& title)
{
    auto* header = new QToolButton;
    auto* body = new QWidget;
    header->setText(title);
    header->setProperty("section", true);
    // By this a QA script unfolds it, to reach a field.
    body->setProperty("foldedBy", QVariant::fromValue<QObject*>(header));
    header->setFocusPolicy(Qt::TabFocus);
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_page->addWidget(header);
    m_page->addWidget(body);
    const auto show = [=, this] {
        header->setIcon(icon(m_collapsed.contains(title) ? "collapsed" : "expanded"));
        body->setVisible(!m_collapsed.contains(title));
    };
    connect(header, &QToolButton::clicked, body, [=, this] {
        if (!m_collapsed.remove(title))
            m_collapsed.insert(title);
        show();
    });
    show();
    return body;
}

std::vector<Inspector::Section> Inspector::sectionsOf(const Node& node)
{
    constexpr std::array<std::string_view, 3> limitKeys{"minTurnRadius", "maxSlope",
                                                        "minClearance"};
    constexpr std::array<std::string_view, 8> advancedKeys{
        "upVectorEnabled", "tiltInterpolation", "seamTwist", "bakeInterval",
        "cellSize",        "tiledId",           "source",    "centripetal"};
    const NodeTypeInfo& type = typeInfo(node);
    std::vector<Section> sections{{translated(type.label)}};
    Section limits{tr("Limits")};
    Section advanced{tr("Advanced")};
    for (const Property& row : std::span(type.properties).first(type.firstCommon)) {
        if (*row.section.source != '\0')
            sections.push_back({translated(row.section)});
        const auto isAmong = [&](const auto& keys) {
            return node.as<Path>() && std::ranges::count(keys, row.key) > 0;
        };
        // What makes a path a route comes first.
        Section& usual = row.key == "route" ? sections.front() : sections.back();
        (isAmong(limitKeys)      ? limits
         : isAmong(advancedKeys) ? advanced
                                 : usual)
            .rows.push_back(&row);
    }
    sections.insert(sections.end(), {limits, advanced});
    std::erase_if(sections, [](const Section& section) { return section.rows.empty(); });
    // A wave leads with what makes it one.
    if (node.as<Follower>() && node.as<Follower>()->count > 1)
        std::ranges::stable_partition(
            sections, [](const Section& section) { return section.rows.front()->key == "count"; });
    return sections;
}

void Inspector::addSections(const Node& node)
{
    const bool timed = m_subject.isRoute || node.as<Follower>()
                       || (node.as<Path>() && isTimed(document()->scene(), node));
    if (timed)
        addTiming(node);
    for (bool first = true; const Section& section : sectionsOf(node)) {
        addProperties(section, node);
        if (!std::exchange(first, false) || !node.as<Path>())
            continue;
        if (!m_subject.isRoute)
            addPoints(node);
        if (!timed)
            addTiming(node);
    }
    if (node.as<Terrain>())
        static_cast<QFormLayout*>(m_editors.back()->parentWidget()->layout())
            ->addRow(actionButton("file.fit-terrain"));
    Section transform{tr("Transform")};
    for (const Property& row :
         std::span(typeInfo(node).properties).subspan(typeInfo(node).firstCommon))
        transform.rows.push_back(&row);
    addProperties(transform, node);
    m_custom = new CustomPropertyTable(*document(), commands::Holders::Nodes);
    vbox(addSection(tr("Custom properties")), {m_custom}, sectionSpacing);
}

void Inspector::addButtons(const QStringList& ids)
{
    auto* buttons = new QGridLayout;
    buttons->setSpacing(4);
    buttons->setContentsMargins(12, 0, 10, 6);
    for (int i = 0; i < ids.size(); ++i) {
        QWidget* button = actionButton(ids[i]);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons->addWidget(button, i / 2, i % 2);
    }
    m_page->addLayout(buttons);
}

void Inspector::addProperties(const Section& section, const Node& node)
{
    auto* form = new QFormLayout(addSection(section.title));
    form->setContentsMargins(sectionSpacing.margins);
    // The gap is in the labels, since the form leaves its own out when it decides what to wrap.
    form->setHorizontalSpacing(0);
    form->setVerticalSpacing(3);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    const bool vectors = section.rows.front()->key == "position";
    for (const Property* row : section.rows) {
        const Property& property = *row;
        QLabel* label = plainLabel(translated(property.label), "muted");
        label->setContentsMargins(0, 0, 6, 0);
        label->setMinimumSize(vectors ? 66 : 102, 24);
        form->addRow(label, m_editors.emplace_back(new PropertyEditor(
                                *document(), m_view->playback(), m_keyed, node.id, property)));
    }
}

QWidget* Inspector::actionButton(const QString& id) const
{
    auto* button = new QToolButton;
    button->setDefaultAction(m_findAction(id));
    button->setProperty("framed", true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setIconSize({18, 18});
    return button;
}

void Inspector::addBuildButton()
{
    auto* button = new QToolButton;
    button->setText(tr("Build along path"));
    nameControl(button, "build", button->text(),
                tr("Adds a road, a fence, trees or the like to the path."));
    button->setIcon(icon("road"));
    button->setProperty("framed", true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QMenu* menu = dropDownMenu(button);
    for (const char* what : {"road", "kerbs", "barriers", "bridge", "pillars", "rails", "pipe",
                             "wall", "fence", "tree-line", "forest"})
        menu->addAction(m_findAction(QString("path.build.") + what));
    m_page->addLayout(vbox({button}, {.margins = {12, 0, 10, 6}}));
}

void Inspector::addPoints(const Node& path)
{
    m_summary = plainLabel({}, "muted");
    QBoxLayout* layout = vbox(addSection(tr("Points")), {m_summary}, sectionSpacing);
    auto* buttons = new QGridLayout;
    buttons->setSpacing(4);
    QStringList ids{path.dimension() == 3 ? "path.fit-to-ground" : "path.simplify", "path.reverse"};
    if (typeInfo(path).hasWidth)
        ids << "path.drape" << "path.carve";
    else if (path.type != NodeType::WaypointPath3D)
        ids << "point.round" << "path.offset";
    for (int i = 0; i < ids.size(); ++i)
        buttons->addWidget(actionButton(ids[i]), i / 2, i % 2);
    layout->addLayout(buttons);
    layout->addWidget(m_points = new PointTable(*document(), path.id));
}

void Inspector::addTiming(const Node& node)
{
    m_trip = new TripLabel(*document());
    if (!node.as<Path>() || node.as<Path>()->route)
        return m_page->addLayout(vbox({m_trip}, sectionSpacing));
    QBoxLayout* layout = vbox(addSection(tr("Markers and timing")), {m_trip}, sectionSpacing);
    layout->addWidget(m_markers = new MarkerTable(*document(), node.id));
}

void Inspector::addFirstSteps()
{
    QLabel* note =
        wrappedLabel(tr("Click something in the view or in the Scene panel to edit it, or "
                        "start something new."),
                     "muted");
    QBoxLayout* layout = vbox({note}, {.margins = {10, 14, 10, 14}, .spacing = 6});
    const auto addGroup = [&](const QString& heading, const QStringList& ids) {
        layout->addSpacing(10);
        layout->addWidget(plainLabel(heading, "heading"));
        for (const QString& id : ids) {
            QWidget* button = actionButton(id);
            // In a narrow panel its text gives way, and not the page's edge.
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            layout->addWidget(button);
        }
    };
    if (m_subject.dimension == 2) {
        addGroup(tr("Something to draw on"), {"create.Image2D"});
        addGroup(tr("Something to draw"), {"create.path", "create.lane", "tool.draw"});
    } else {
        addGroup(tr("Something to draw on"), {"file.import", "create.Terrain3D"});
        addGroup(tr("Something to draw"),
                 {"create.path", "create.camera-shot", "create.camera-rail", "create.river"});
        addGroup(tr("Something to build"), {"create.road", "create.race-track", "create.coaster"});
    }
    addGroup(tr("Something to play"),
             {"create.player", "create.lift", "create.patrol", "create.guard"});
    m_page->addLayout(layout);
}

} // namespace camber
