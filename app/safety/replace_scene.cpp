#include "app/safety/replace_scene.h"

#include "undo/edit.h"

namespace camber {

void replaceScene(Document& document, const OpenedScene& opened, const QString& step)
{
    Edit edit(document, step);
    const Scene& scene = document.scene();
    std::vector<std::string> selected;
    for (const NodeId id : document.selection().nodes)
        selected.push_back(scene.pathOf(id));
    while (!scene.root().children.empty())
        edit.remove(scene.root().children.back());
    for (const NodeId id : opened.scene.root().children)
        edit.addCopy(NodeId::Root, opened.scene, id);
    edit.node(NodeId::Root).data = opened.scene.root().data;
    edit.node(NodeId::Root).otherKeys = opened.scene.root().otherKeys;
    Selection selection;
    for (const std::string& path : selected) {
        if (const std::optional<NodeId> id = scene.find(path))
            selection.nodes.push_back(*id);
    }
    edit.select(selection);
    Assets assets = opened.assets;
    assets.insert(document.assets().begin(), document.assets().end());
    document.setAssets(std::move(assets));
    edit.commit();
}

} // namespace camber
