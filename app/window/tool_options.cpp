#include "app/window/tool_options.h"

#include "app/actions/actions.h"
#include "app/common/messages.h"
#include "app/common/number_field.h"
#include "app/common/widgets.h"
#include "app/workspace/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace camber {

ToolOptions::ToolOptions(const Actions& actions, Workspace& workspace)
    : m_actions(actions), m_workspace(workspace)
{
    setObjectName("toolOptions");
    hbox(this, {}, {.margins = {8, 2, 8, 2}, .spacing = 10});
    ToolSettings& settings = workspace.toolSettings();
    const auto adding = [&settings] { return settings.mode == ToolMode::Add; };
    const auto shaping = [&workspace, &settings] {
        return settings.selecting() && workspace.current()->view.tool().target();
    };
    // Each field is left of its buttons, which then stay where they are as it comes and goes.
    addLength("newCornerRadius", tr("Radius"), tr("The radius of new rounded corners."),
              settings.cornerRadius,
              [adding, &settings] { return adding() && settings.addStyle == AddStyle::Rounded; });
    addButtons({"tool.add-smooth", "tool.add-straight", "tool.add-rounded"}, adding);
    addLength(
        "falloff", tr("Falloff"),
        tr("How far along the path soft selection reaches. The wheel changes it during a drag."),
        settings.falloff, [shaping, &settings] { return shaping() && settings.softSelection; });
    addButtons({"tool.soft-selection"}, shaping);
    addButtons({"tool.snap-to-centres"}, [&settings] { return settings.snap; });
    connect(&workspace, &Workspace::stateChanged, this, &ToolOptions::refresh);
    refresh();
}

void ToolOptions::addButtons(const QStringList& ids, const std::function<bool()>& applies)
{
    auto* group = new QWidget;
    QBoxLayout* row = hbox(group, {}, {.margins = noMargins, .spacing = 1});
    for (const QString& id : ids) {
        auto* button = new QToolButton;
        button->setDefaultAction(m_actions.find(id));
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({16, 16});
        row->addWidget(button);
    }
    layout()->addWidget(group);
    m_refreshers.emplace_back([=, this] { group->setVisible(m_workspace.current() && applies()); });
}

void ToolOptions::addLength(const char* id, const QString& name, const QString& tip, double& length,
                            const std::function<bool()>& applies)
{
    for (const int dimension : {2, 3}) {
        auto* field = new NumberField({.unit = dimension == 2 ? App::tr("px") : App::tr("m"),
                                       .min = 0,
                                       .step = dimension == 2 ? 1 : 0.1,
                                       .decimals = 2,
                                       .zeroText = tr("Auto")});
        nameControl(field, id, name, tip);
        field->setFixedWidth(58);
        connect(field, &NumberField::edited, this, [this, &length](double value) {
            length = value;
            m_workspace.current()->view.refresh();
        });
        auto* group = new QWidget;
        hbox(group, {plainLabel(name, "muted"), field}, {.margins = noMargins, .spacing = 4});
        layout()->addWidget(group);
        m_refreshers.emplace_back([=, this, &length] {
            group->setVisible(m_workspace.current() && m_dimension == dimension && applies());
            field->setValue(length);
        });
    }
}

void ToolOptions::refresh()
{
    // Pixels are no good as metres.
    if (const Tab* tab = m_workspace.current(); tab && tab->view.dimension() != m_dimension) {
        m_dimension = tab->view.dimension();
        m_workspace.toolSettings().cornerRadius = m_workspace.toolSettings().falloff = 0;
    }
    for (const std::function<void()>& each : m_refreshers)
        each();
}

} // namespace camber
