#include "app/workspace/workspace.h"

#include "app/common/messages.h"
#include "app/common/typing.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace camber {

Tab::Tab(OpenedScene opened, QString name, ToolSettings& settings, BackgroundTasks& tasks)
    : untitledName(std::move(name)),
      document(std::move(opened.scene), std::move(opened.assets), std::move(opened.cache)),
      link(document, std::move(opened.baseline)), view(document, settings), loader(document, tasks),
      grader(document, tasks)
{
}

QString Tab::title() const
{
    const QString name =
        document.fileName().isEmpty() ? untitledName : QFileInfo(document.fileName()).fileName();
    return QString(name).remove(QRegularExpression(R"((?<=.)(\.camber)?\.json$)",
                                                   QRegularExpression::CaseInsensitiveOption));
}

QString Tab::caption() const
{
    return (link.deleted() ? Workspace::tr("%1 (deleted)").arg(title()) : title())
           + (document.modified() ? QStringLiteral(" •") : QString());
}

QString Tab::origin() const
{
    return document.fileName().isEmpty() ? importedFrom : document.fileName();
}

QString Tab::baseName() const
{
    const bool json = origin().endsWith(".json", Qt::CaseInsensitive);
    return origin().isEmpty() || json ? title() : QFileInfo(origin()).completeBaseName();
}

std::shared_ptr<OpenedScene> Tab::snapshot() const
{
    return std::make_shared<OpenedScene>(
        OpenedScene{.scene = document.scene(), .assets = document.assets()});
}

QStringList Tab::unseenLosses(const std::string& file, const std::vector<Message>& losses)
{
    QStringList lines;
    for (const Message& loss : losses)
        lines << translated(loss);
    const QStringList seen = std::exchange(exports.shownLosses[file], lines);
    lines.removeIf([&](const QString& line) { return seen.contains(line); });
    return lines;
}

Workspace::~Workspace()
{
    disconnect();
}

int Workspace::indexOf(const Tab* tab) const
{
    const auto found = std::ranges::find(m_tabs, tab, &std::unique_ptr<Tab>::get);
    return found == m_tabs.end() ? -1 : static_cast<int>(found - m_tabs.begin());
}

void Workspace::setCurrent(Tab* tab)
{
    if (tab == m_current)
        return;
    if (m_current) {
        finishTyping();
        m_current->document.cancelEdit();
        m_current->view.playback().stop();
    }
    m_current = tab;
    if (!m_toolSettings.selecting())
        m_toolSettings.mode = ToolMode::Select;
    emit currentChanged(tab);
    emit tabsChanged();
    emit stateChanged();
}

Tab& Workspace::add(OpenedScene opened, const QString& name)
{
    QString title = name;
    // A recovered scene may have come with such a name.
    const auto taken = [&](const std::unique_ptr<Tab>& other) { return other->title() == title; };
    while (name.isEmpty() && (title.isEmpty() || std::ranges::any_of(m_tabs, taken)))
        title = ++m_untitled == 1 ? tr("Untitled") : tr("Untitled %1").arg(m_untitled);
    Tab& tab = *m_tabs.emplace_back(
        std::make_unique<Tab>(std::move(opened), title, m_toolSettings, m_tasks));
    connect(&tab.document, &Document::statusChanged, this, &Workspace::tabsChanged);
    connect(&tab.document, &Document::settled, this, &Workspace::stateChanged);
    connect(&tab.document, &Document::selectionChanged, this, &Workspace::stateChanged);
    connect(&tab.document, &Document::refused, this, [this](const Error& error) {
        emit noted(tr("That change was not made. %1").arg(describe(error)));
    });
    connect(&tab.document, &Document::assetsChanged, this, &Workspace::stateChanged);
    connect(&tab.view, &SceneView::routeWanted, this, [this, &tab](const commands::Reshaping& job) {
        m_tasks.start(
            job.name, &tab.document, [job] { return job.work(); },
            [this, &tab, job](std::vector<Path> results) {
                if (results.front() == job.parts.front().before)
                    emit noted(tr("No way keeps clear of the walls, which are shaded red. Check "
                                  "both ends, or lower Min clearance."));
                else if (!job.apply(tab.document, std::move(results)))
                    emit noted(App::tr("%1 was dropped, because the path was edited meanwhile.")
                                   .arg(job.name));
            });
    });
    connect(&tab.view.playback(), &Playback::stateChanged, this, &Workspace::stateChanged);
    // The tool changes its settings by itself, and the view follows the selection into 2D.
    connect(&tab.view, &SceneView::changed, this,
            [this, &tab, last = std::tuple<ToolSettings, int, bool, bool>()]() mutable {
                const std::tuple now(m_toolSettings, tab.view.dimension(),
                                     tab.view.navigation().navigator().orthographic(),
                                     tab.view.piloted().has_value());
                if (std::exchange(last, now) != now)
                    emit stateChanged();
            });
    setCurrent(&tab);
    return tab;
}

void Workspace::setNotice(Tab& tab, Notice notice)
{
    tab.notice = std::move(notice);
    emit noticeChanged();
}

void Workspace::close(Tab& tab)
{
    const int index = indexOf(&tab);
    const std::unique_ptr<Tab> closed = std::move(m_tabs[index]);
    m_tabs.erase(m_tabs.begin() + index);
    if (m_current == &tab)
        setCurrent(m_tabs.empty() ? nullptr : m_tabs[std::min(index, count() - 1)].get());
    emit tabsChanged();
}

} // namespace camber
