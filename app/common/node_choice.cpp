#include "app/common/node_choice.h"

#include "app/common/messages.h"
#include "app/common/theme.h"
#include "app/common/widgets.h"

#include <QMenu>

namespace camber {

NodeChoice::NodeChoice(std::function<Subject()> subject,
                       const std::function<void(std::optional<NodeId>)>& chosen)
    : m_subject(std::move(subject))
{
    setProperty("framed", true);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QMenu* menu = dropDownMenu(this);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    connect(menu, &QMenu::aboutToShow, this, [this, menu, chosen] {
        const Subject now = m_subject();
        const Scene& scene = *now.scene;
        const Node& own = scene.node(now.node);
        menu->clear();
        menu->addAction(App::tr("Nothing"), this, [chosen] { chosen(std::nullopt); });
        int room = 1000;
        scene.forEach([&](const Node& node) {
            const bool suits = now.suits ? now.suits(own, node) : !scene.isWithin(node.id, own.id);
            if (node.dimension() != own.dimension() || node.as<Animation>() || node.id == own.id
                || !suits || --room < 0)
                return;
            menu->addAction(iconFor(node),
                            plainCaption(QString::fromStdString(scene.pathOf(node.id))), this,
                            [&scene, chosen, id = node.id] {
                                if (scene.contains(id))
                                    chosen(id);
                            });
        });
        if (room < 0)
            menu->addAction(App::tr("Not listed: %L1 more").arg(-room))->setEnabled(false);
    });
}

void NodeChoice::showReference(const std::string& reference)
{
    const Subject now = m_subject();
    const std::optional<NodeId> target =
        reference.empty() ? std::nullopt : now.scene->find(reference, now.node);
    setText(plainCaption(target ? QString::fromStdString(now.scene->pathOf(*target))
                         : reference.empty()
                             ? App::tr("Nothing")
                             : App::tr("Missing: %1").arg(QString::fromStdString(reference))));
}

} // namespace camber
