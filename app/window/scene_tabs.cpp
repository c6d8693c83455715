#include "app/window/scene_tabs.h"

#include "app/common/messages.h"
#include "app/common/widgets.h"
#include "app/exchange/notice_bar.h"
#include "app/files/file_flows.h"
#include "viewport/gl/widget/gl_support.h"
#include "viewport/gl/widget/viewport_widget.h"

#include <QLabel>
#include <QStackedLayout>
#include <QTabBar>

namespace camber {

SceneTabs::SceneTabs(Workspace& workspace, FileFlows& files, QWidget* options)
    : m_workspace(workspace), m_tabs(new QTabBar), m_stack(new QStackedLayout)
{
    nameControl(m_tabs, "tabs", tr("Open scenes"));
    m_tabs->setTabsClosable(true);
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    auto* strip = new QWidget;
    strip->setObjectName("tabStrip");
    hbox(strip, {{m_tabs, 1}, options}, {.margins = noMargins, .spacing = 0});
    // The viewport keeps its size, whichever options are showing.
    strip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    options->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    vbox(this, {strip, new NoticeBar(workspace), {m_stack, 1}},
         {.margins = noMargins, .spacing = 0});

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace.setCurrent(&m_workspace.tab(index)); });
    connect(m_tabs, &QTabBar::tabCloseRequested, this,
            [this, &files](int index) { files.close(m_workspace.tab(index)); });
    connect(&workspace, &Workspace::tabsChanged, this, &SceneTabs::refreshTabs);

    // One OpenGL widget makes Qt draw the whole window with OpenGL, so none is made without it.
    if (const Result<> available = checkOpenGl(); !available) {
        showFailure(available.error());
        return;
    }
    m_stack->addWidget(m_viewport = new ViewportWidget);
    setFocusProxy(m_viewport);
    connect(m_viewport, &ViewportWidget::failed, this, &SceneTabs::showFailure,
            Qt::QueuedConnection);
    connect(&workspace, &Workspace::currentChanged, m_viewport,
            [this](Tab* tab) { m_viewport->setView(tab ? &tab->view : nullptr); });
}

void SceneTabs::refreshTabs()
{
    const QSignalBlocker blocker(m_tabs);
    while (m_tabs->count() > m_workspace.count())
        m_tabs->removeTab(m_tabs->count() - 1);
    for (int i = 0; i < m_workspace.count(); ++i) {
        const Tab& tab = m_workspace.tab(i);
        if (i == m_tabs->count())
            m_tabs->addTab({});
        m_tabs->setTabText(i, plainCaption(tab.caption()));
        for (const auto side : {QTabBar::LeftSide, QTabBar::RightSide}) {
            if (QWidget* button = m_tabs->tabButton(i, side))
                button->setAccessibleName(tr("Close %1").arg(tab.title()));
        }
        m_tabs->setTabToolTip(i, tab.document.fileName().isEmpty()
                                     ? tr("Not saved yet")
                                     : plainTooltip(tab.document.fileName()));
    }
    m_tabs->setCurrentIndex(m_workspace.indexOf(m_workspace.current()));
}

void SceneTabs::showFailure(const Error& error)
{
    QLabel* label = wrappedLabel(
        describe(error) + "\n\n"
        + tr("The panels still work, and so do the info, sample and simulate commands."));
    label->setObjectName("noOpenGl");
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(60);
    m_stack->setCurrentIndex(m_stack->addWidget(label));
}

} // namespace camber
