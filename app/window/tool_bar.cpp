#include "app/window/tool_bar.h"

#include "app/actions/actions.h"
#include "app/common/messages.h"
#include "app/common/number_field.h"
#include "app/common/widgets.h"
#include "app/workspace/workspace.h"
#include "core/scene/values/tile_grid.h"

namespace camber {
namespace {

/// Null unless snapping would use one.
const TileGrid* levelGridOf(Workspace& workspace)
{
    const Tab* tab = workspace.current();
    return tab && workspace.toolSettings().snapToTiles
               ? tab->document.cache().tileGrid(tab->view.dimension())
               : nullptr;
}

} // namespace

ToolBar::ToolBar(const Actions& actions, Workspace& workspace)
{
    setObjectName("toolBar");
    setWindowTitle(tr("Tools"));
    setMovable(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    setIconSize({24, 24});
    const auto addGroup = [&](std::initializer_list<const char*> ids) {
        for (const char* id : ids)
            addAction(actions.find(id));
    };
    addGroup({"create.path"});
    addSeparator();
    addGroup({"tool.select", "tool.move", "tool.rotate", "tool.scale"});
    addSeparator();
    addGroup({"tool.add", "tool.insert", "tool.delete", "tool.draw", "tool.route", "tool.marker",
              "path.close"});
    addSeparator();
    addGroup({"tool.snap-to-ground", "tool.tilt-handles", "tool.snap"});
    addSnapSteps(workspace);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    addGroup({"simulate.run", "simulate.ride", "simulate.play"});
}

void ToolBar::addSnapSteps(Workspace& workspace)
{
    auto* fields = new QWidget;
    fields->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QBoxLayout* layout = hbox(fields, {}, {.margins = {4, 0, 0, 0}, .spacing = 4});
    const auto addStep = [&](const char* name, const QString& tip, const NumberFormat& format,
                             double& step, double scale) {
        auto* field = new NumberField(format);
        nameControl(field, name, tip, tip);
        field->setFixedWidth(58);
        field->setValue(step / scale);
        connect(field, &NumberField::edited, this, [&workspace, &step, scale](double value) {
            step = value * scale;
            // A step that is typed is meant to be used.
            if (scale == 1 && levelGridOf(workspace)) {
                workspace.toolSettings().snapToTiles = false;
                emit workspace.stateChanged();
            }
        });
        layout->addWidget(field);
        return field;
    };
    ToolSettings& settings = workspace.toolSettings();
    NumberField* metres = addStep("metreStep", tr("The step for moves"), {App::tr("m"), 0.001, 1e6},
                                  settings.metreStep, 1);
    NumberField* pixels = addStep("pixelStep", tr("The step for moves"),
                                  {App::tr("px"), 0.01, 1e6, 1}, settings.pixelStep, 1);
    addStep("angleStep", tr("The step for angles"), {QChar(0xb0), 0.01, 180, 1}, settings.angleStep,
            radians(1));
    const auto follow = [&workspace, metres, pixels] {
        const bool flat = workspace.current() && workspace.current()->view.dimension() == 2;
        metres->setVisible(!flat);
        pixels->setVisible(flat);
        const TileGrid* tiles = levelGridOf(workspace);
        if (NumberField* field = flat ? pixels : metres; !field->hasFocus())
            field->setValue(tiles ? tiles->tileWidth
                                  : workspace.toolSettings().moveStep(flat ? 2 : 3));
    };
    connect(&workspace, &Workspace::stateChanged, this, follow);
    follow();
    addWidget(fields);
}

} // namespace camber
