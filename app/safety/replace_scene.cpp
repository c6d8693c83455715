#include "app/safety/replace_scene.h"

#include "app/common/typing.h"
#include "core/scene/node_names.h"
#include "undo/edit.h"

namespace camber {

void replaceScene(Document& document, const OpenedScene& opened, const QString& step)
{
    finishTyping();
    Edit edit(document, step);
    const Scene& scene = document.scene();
    std::vector<std::string> selected;
    for (const NodeId id : document.selection().nodes)
        selected.push_back(scene.pathOf(id));
    edit.removeAll(std::vector(scene.root().children));
    edit.addCopies(NodeId::Root, opened.scene, opened.scene.root().children);
    edit.node(NodeId::Root).data = opened.scene.root().data;
    edit.node(NodeId::Root).otherKeys = opened.scene.root().otherKeys;
    Selection selection;
    NodeFinder finder(scene);
    for (const std::string& path : selected) {
        if (const std::optional<NodeId> id = finder.find(path))
            selection.nodes.push_back(*id);
    }
    edit.select(selection);
    Assets assets = opened.assets;
    assets.insert(document.assets().begin(), document.assets().end());
    document.setAssets(std::move(assets));
    edit.commit();
}

} // namespace camber
