#include "app/panels/problems_panel.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/theme.h"
#include "app/common/widgets.h"
#include "app/workspace/workspace.h"
#include "viewport/tools/commands/check_commands.h"
#include "viewport/tools/editing/path_study.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>

namespace camber {
namespace {

enum ProblemColumn { NodeColumn, MessageColumn, PlaceColumn, ButtonColumn };

/// More than this is no longer a list that anyone reads, and would slow every edit.
constexpr int mostProblemRows = 100;

/// Makes a row tall enough for its whole message, whose figures are often at the end.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override
    {
        const QRect room(0, 0, std::max(60, m_list->columnWidth(index.column()) - 10), 0);
        const int height =
            option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString())
                .height();
        return {room.width(),
                std::max(29, std::min(height, 4 * option.fontMetrics.lineSpacing()) + 6)};
    }

private:
    QTreeWidget* m_list;
};

/// Whether checking takes so few milliseconds that another thread would not be worth a copy.
bool isQuickToCheck(const Document& document)
{
    double work = document.scene().nodeCount();
    document.scene().forEach([&](const Node& node) {
        if (node.as<Path>()) {
            const double length = document.cache().baked(node.id).length()
                                  * document.cache().toWorld(node.id).linear().norm();
            work += length / (node.dimension() == 2 ? 8 : 0.4)
                    + 25 * document.cache().curve(node.id).pointCount();
        }
    });
    return work < 10'000;
}

QString placeText(const Problem& problem, int dimension)
{
    return problem.place ? ProblemsPanel::tr("at %1").arg(
                               quantityText(Quantity::Height, problem.place->offset, dimension))
                         : QString();
}

QString problemTooltip(const Problem& problem, int dimension)
{
    QStringList lines{describe(problem)};
    if (const std::optional<ProblemPlace>& place = problem.place) {
        const auto figure = [&](double length) {
            return quantityText(Quantity::Height, length, dimension);
        };
        QStringList position;
        for (int axis = 0; axis < dimension; ++axis)
            position << figure(place->position[axis]);
        if (figure(place->from) != figure(place->to))
            lines << ProblemsPanel::tr("From %1 to %2 along the path")
                         .arg(figure(place->from), figure(place->to));
        lines << ProblemsPanel::tr("In the world: %1").arg(position.join("; "));
    }
    lines << ProblemsPanel::tr("Rule: %1").arg(QString::fromUtf8(problem.rule));
    return plainTooltip(lines.join('\n'));
}

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : m_workspace(workspace), m_list(new QTreeWidget), m_note(plainLabel({}, "muted"))
{
    nameControl(m_list, "problems", tr("Problems"));
    m_list->setColumnCount(4);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setMinimumHeight(30);
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setItemDelegateForColumn(MessageColumn, new WrappingDelegate(m_list));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setMinimumSectionSize(0);
    m_list->header()->setMaximumSectionSize(2000);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setContentsMargins(10, 6, 10, 6);
    vbox(this, {m_note, {m_list, 1}}, {.margins = noMargins, .spacing = 0});

    // Once for many resizes, and not from within the layout that caused them.
    auto* rewrap = new QTimer(this);
    rewrap->setSingleShot(true);
    connect(rewrap, &QTimer::timeout, m_list, &QTreeWidget::doItemsLayout);
    connect(m_list->header(), &QHeaderView::sectionResized, rewrap, qOverload<>(&QTimer::start));
    connect(m_list, &QTreeWidget::itemClicked, this, &ProblemsPanel::showProblem);
    connect(m_list, &QTreeWidget::itemActivated, this, &ProblemsPanel::showProblem);
    // A script may have been written or deleted in another program.
    connect(qApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (state == Qt::ApplicationActive)
                    check();
            });
}

void ProblemsPanel::documentReplaced()
{
    ++m_version;
    if (document()) {
        connect(document(), &Document::changed, this, [this] { ++m_version; });
        connect(document(), &Document::settled, this, &ProblemsPanel::check);
    }
    showResults({});
    if (document())
        m_note->setText(tr("Checking…"));
    check();
}

void ProblemsPanel::check()
{
    const Document* checked = document();
    if (!checked || checked->editing())
        return;
    if (isQuickToCheck(*checked))
        return showResults(findProblems(checked->scene(), checked->cache(), checked->assets()));
    if (std::exchange(m_checking, true))
        return;
    const auto copy = std::make_shared<const OpenedScene>(
        OpenedScene{checked->scene(), checked->assets(), checked->cache()});
    m_workspace.tasks().start(
        tr("Checking"), this,
        [copy] { return findProblems(copy->scene, copy->cache, copy->assets); },
        [this, version = m_version](std::vector<Problem> problems) {
            m_checking = false;
            version == m_version ? showResults(std::move(problems)) : check();
        },
        [this] {
            m_checking = false;
            m_note->setText(tr("Checking was cancelled. It starts again with the next edit."));
            m_note->show();
        });
}

void ProblemsPanel::showResults(std::vector<Problem> problems)
{
    m_problems = std::move(problems);
    m_checkedVersion = m_version;
    std::ranges::stable_partition(
        m_problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
    const int count = static_cast<int>(m_problems.size());
    const int shown = std::min(count, mostProblemRows);

    QStringList listed;
    std::vector<std::pair<NodeId, std::string>> silenced;
    if (document()) {
        const Scene& scene = document()->scene();
        const auto list = [&](NodeId id, const QString& text) {
            listed << QString::fromStdString(scene.pathOf(id))
                   << QString::number(static_cast<unsigned>(id)) << text;
        };
        for (const Problem& problem : std::span(m_problems).first(shown)) {
            list(problem.node,
                 problemTooltip(problem, 3) + placeText(problem, 3) + commands::fixName(problem.fix)
                     + (document()->cache().placement(problem.node).locked ? "!" : ""));
        }
        scene.forEach([&](const Node& node) {
            for (const std::string& rule : node.silenced) {
                if (silenced.size() < mostProblemRows)
                    list(node.id,
                         QString::fromStdString(silenced.emplace_back(node.id, rule).second));
            }
        });
    }
    if (listed != m_listed) {
        m_listed = listed;
        m_list->clear();
        for (int i = 0; i < shown; ++i)
            addProblemRow(i);
        for (const auto& [node, rule] : silenced)
            addSilencedRow(node, rule);
    }
    m_note->setText(count == 0
                        ? tr("No problems found.")
                        : tr("These are the first %1 of %2. \"camber check\" lists them all.")
                              .arg(shown)
                              .arg(count));
    m_note->setVisible(count == 0 || shown < count);
    emit countChanged(count);
}

void ProblemsPanel::addProblemRow(int index)
{
    const Problem& problem = m_problems[index];
    const Node& node = document()->scene().node(problem.node);
    const QString path = QString::fromStdString(document()->scene().pathOf(node.id));
    auto* item = new QTreeWidgetItem(
        m_list, {fontMetrics().elidedText(path, Qt::ElideLeft, 150) + "  ", describe(problem),
                 placeText(problem, node.dimension()) + ' '});
    const bool error = problem.severity == Severity::Error;
    item->setIcon(NodeColumn,
                  error ? icon("error", QColor(0xff6b6b)) : icon("warning", QColor(0xffb02e)));
    item->setToolTip(NodeColumn,
                     plainTooltip((error ? tr("Error in %1") : tr("Warning about %1")).arg(path)));
    item->setTextAlignment(PlaceColumn, Qt::Alignment(Qt::AlignRight | Qt::AlignVCenter));
    for (const int column : {MessageColumn, PlaceColumn})
        item->setToolTip(column, problemTooltip(problem, node.dimension()));

    QBoxLayout* row = buttonsOf(item);
    if (problem.rule == "missing-file" && problem.cause && !problem.cause->file.empty()) {
        addButton(row, tr("Locate…"), tr("Choose where the file is now."),
                  [this, id = node.id, script = problem.cause->file == node.script] {
                      script ? locateScript(id) : emit locateRequested(id);
                  });
    } else if (problem.fix != Fix::None) {
        const bool locked = document()->cache().placement(node.id).locked;
        addButton(row, commands::fixName(problem.fix),
                  locked ? tr("Unlock the node first.")
                         : tr("Mends this, as one step that can be undone."),
                  [this, index] { commands::applyFix(*document(), Problem(m_problems[index])); })
            ->setEnabled(!locked);
    }
    const std::string rule(problem.rule);
    QToolButton* silence = addButton(
        row, tr("Silence"),
        tr("Silence: stop checking the rule \"%1\" for this node.")
            .arg(QString::fromStdString(rule)),
        [this, id = node.id, rule] { commands::setSilenced(*document(), id, rule, true); });
    silence->setIcon(icon("silence"));
    silence->setProperty("framed", false);
}

void ProblemsPanel::addSilencedRow(NodeId node, const std::string& rule)
{
    const QString path = QString::fromStdString(document()->scene().pathOf(node));
    auto* item = new QTreeWidgetItem(
        m_list, {fontMetrics().elidedText(path, Qt::ElideLeft, 150) + "  ",
                 tr("The rule \"%1\" is silenced.").arg(QString::fromStdString(rule))});
    item->setIcon(NodeColumn, icon("silence"));
    item->setFlags(Qt::NoItemFlags);
    addButton(buttonsOf(item), tr("Unsilence"), tr("Check this rule for this node again."),
              [this, node, rule] { commands::setSilenced(*document(), node, rule, false); });
}

QBoxLayout* ProblemsPanel::buttonsOf(QTreeWidgetItem* item)
{
    auto* cell = new QWidget;
    QBoxLayout* row = hbox(cell, {Spring()}, {.margins = {4, 1, 6, 1}, .spacing = 2});
    m_list->setItemWidget(item, ButtonColumn, cell);
    return row;
}

QToolButton* ProblemsPanel::addButton(QBoxLayout* row, const QString& text, const QString& tip,
                                      std::function<void()> run)
{
    QToolButton* button = textButton({}, text, plainTooltip(tip));
    // Later, since it replaces the rows; and not if they are no longer what was clicked on.
    connect(button, &QToolButton::clicked, this, [this, run = std::move(run)] {
        const auto unlessStale = [this, run, version = m_checkedVersion, listed = m_listed] {
            if (version == m_version && listed == m_listed)
                run();
        };
        QMetaObject::invokeMethod(this, unlessStale, Qt::QueuedConnection);
    });
    row->addWidget(button);
    return button;
}

void ProblemsPanel::showProblem(QTreeWidgetItem* item)
{
    const int index = m_list->indexOfTopLevelItem(item);
    if (m_checkedVersion != m_version
        || index >= std::min<int>(mostProblemRows, static_cast<int>(m_problems.size())))
        return;
    const Problem problem = m_problems[index];
    const std::optional<ProblemPlace>& place = problem.place;
    document()->select(place && place->point >= 0
                           ? CurveTarget(*document(), place->path).selecting({place->point})
                           : Selection{{problem.node}});
    if (!place)
        return emit showRequested();
    SceneView& view = m_workspace.current()->view;
    view.study().setSpotlight(place);
    view.navigate([&](Navigator& navigator) {
        navigator.frame(view.study().spotlightBounds(), view.navigation().size());
    });
}

void ProblemsPanel::locateScript(NodeId node)
{
    const std::string lost = document()->scene().node(node).script;
    const QFileInfo old(QString::fromStdString(lost));
    chooseFileToOpen(this, tr("Locate %1").arg(old.fileName()),
                     {fileFilter(tr("Lua scripts"), {"lua"})}, old.path(),
                     [owner = QPointer(document()), lost](const QString& file) {
                         if (!owner)
                             return;
                         Edit edit(*owner, tr("Locate File"));
                         owner->scene().forEach([&](const Node& each) {
                             if (each.script == lost)
                                 edit.node(each.id).script = file.toStdString();
                         });
                         edit.commit();
                     });
}

} // namespace camber
