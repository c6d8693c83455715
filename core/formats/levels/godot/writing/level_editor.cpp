#include "core/formats/levels/godot/writing/level_editor.h"

#include "core/formats/levels/godot/mapping/metadata.h"
#include "core/formats/levels/godot/writing/animation_player.h"

#include <algorithm>

namespace camber::godot {
namespace {

/// Whether Camber shows a property, or wrote it.
bool isKnownProperty(const Entry& entry)
{
    constexpr std::string_view known =
        " transform position rotation scale skew visible top_level curve debug_custom_color"
        " progress offset h_offset v_offset rotation_mode use_model_front cubic_interp loop"
        " tilt_enabled rotates rotate lookahead fov near far zoom shape mesh collision_layer"
        " projection size keep_aspect current metadata/copies"
        " sync_to_physics libraries libraries/ autoplay anims/travel anims/repeat next/travel"
        " callback_mode_process playback_process_mode ignore_rotation rotating ";
    return isOnlyMetadata(entry)
           || known.find(' ' + std::string(entry.key) + ' ') != std::string_view::npos;
}

} // namespace

LevelEditor::LevelEditor(Level& level)
    : m_level(level), m_file(level.project.main()), m_dialect(m_file.dialect()), m_patch(m_file),
      m_editable(level.tree.size())
{
    m_dialect.closesCurves = m_dialect.closesCurves && !level.project.predatesClosedCurves();
    for (const Link& link : level.links) {
        if (link.source >= 0)
            m_editable[link.source] = !link.scenery;
    }
}

Target LevelEditor::node(int source) const
{
    return {Fields(m_level.tree[source].layers), nullptr, source, pathOf(source)};
}

Target LevelEditor::resource(const Section& section)
{
    return {Fields({&section}), &m_patch.edit(section)};
}

const std::string& LevelEditor::nameOf(int source) const
{
    const auto found = m_renamed.find(source);
    return found == m_renamed.end() ? m_level.tree[source].name : found->second;
}

std::string LevelEditor::pathOf(int source) const
{
    if (source == 0)
        return ".";
    const auto moved = m_newParents.find(source);
    const std::string parent =
        moved == m_newParents.end() ? pathOf(m_level.tree[source].parent) : moved->second.path;
    return (parent == "." ? "" : parent + '/') + nameOf(source);
}

bool LevelEditor::hasNewPath(int source) const
{
    return source > 0 && (m_renamed.contains(source) || hasNewPath(m_level.tree[source].parent));
}

std::vector<int> LevelEditor::remainingChildren(int source) const
{
    std::vector<int> children = m_level.tree[source].children;
    std::erase_if(children, [&](int child) { return m_detached.contains(child); });
    return children;
}

std::string LevelEditor::claimName(const Target& parent, const std::string& wanted)
{
    const auto [known, added] = m_childNames.try_emplace(parent.path);
    std::set<std::string>& names = known->second;
    if (added && parent.source >= 0) {
        for (const int child : m_level.tree[parent.source].children) {
            if (!m_freedNames.contains(child))
                names.insert(nameOf(child));
        }
    }
    const std::string legal = godotName(wanted);
    std::string name = legal;
    for (std::size_t number = names.size(); !names.insert(name).second;)
        name = legal + '_' + std::to_string(++number);
    return name;
}

bool LevelEditor::isDefinedHere(int source) const
{
    const Section* own = m_level.tree[source].sectionIn(m_file);
    return own && own->hasTypeOrInstance();
}

void LevelEditor::openInstancesAbove(int source)
{
    while (source > 0 && !isDefinedHere(source)) {
        source = m_level.tree[source].parent;
        if (source > 0 && m_level.tree[source].instance)
            m_patch.makeEditable(pathOf(source));
    }
}

Patch::Draft& LevelEditor::draftOf(Target& target)
{
    if (target.draft)
        return *target.draft;
    const TreeNode& own = m_level.tree[target.source];
    if (const Section* section = own.sectionIn(m_file))
        return *(target.draft = &m_patch.edit(*section));
    Patch::Draft*& draft = m_overrides[target.source];
    if (!draft) {
        draft = &m_patch.addNode(own.name, "", pathOf(own.parent));
        openInstancesAbove(target.source);
    }
    return *(target.draft = draft);
}

Target LevelEditor::addNode(const Target& parent, const std::string& name, const std::string& type)
{
    openInstancesAbove(parent.source);
    return {.draft = &m_patch.addNode(name, type, parent.path),
            .path = parent.path == "." ? name : parent.path + '/' + name};
}

Target LevelEditor::addResource(const std::string& type, const Target& holder,
                                const Section* before)
{
    return {.draft = &m_patch.addResource(type, holder.path, before), .path = holder.path};
}

void LevelEditor::releaseBuiltScene(const Section& section)
{
    const Section* listed = m_file.referenced(section.attribute("instance"));
    const auto uses = [&](const Section& other) {
        return m_file.referenced(other.attribute("instance")) == listed;
    };
    if (listed && std::ranges::count_if(m_file.sections(), uses) == 1)
        m_patch.edit(*listed).remove();
}

void LevelEditor::setBuiltScene(const Target& node, const std::string& path)
{
    const Section* old = nullptr;
    for (const int child :
         node.source < 0 ? std::vector<int>() : m_level.tree[node.source].children)
        old =
            m_level.tree[child].name == builtNodeName ? m_level.tree[child].sectionIn(m_file) : old;
    const Section* listed = old ? m_file.referenced(old->attribute("instance")) : nullptr;
    // Godot spells a relative path from "res://" when it saves.
    if (listed && !path.empty() && ('/' + listed->text("path")).ends_with('/' + path))
        return;
    if (old)
        releaseBuiltScene(*old);
    const std::string scene = path.empty() ? "" : m_patch.addExternalScene(path).reference();
    if (old && path.empty())
        m_patch.edit(*old).remove();
    else if (old)
        m_patch.edit(*old).setAttribute("instance", scene);
    else if (!path.empty())
        m_patch.addInstance(std::string(builtNodeName), node.path, scene);
}

void LevelEditor::set(Target& target, const Setting& setting)
{
    const Field field = target.fields.find(setting.key);
    if (sameValue(field ? field.value : setting.fallback, setting.value))
        return;
    const bool inherited = std::ranges::any_of(target.fields.layers(), [&](const Section* layer) {
        return layer->file != &m_file && layer->property(setting.key);
    });
    const bool omitted = setting.value == setting.fallback && !inherited;
    draftOf(target).set(setting.key, omitted ? "" : setting.value);
}

void LevelEditor::setPlacement(Target& target, const Placement& placement, int dimension,
                               bool turned)
{
    bool replaces = false;
    for (const std::string& key : otherPlacementKeys(dimension)) {
        if (target.fields.find(key)) {
            draftOf(target).set(key, "");
            replaces = true;
        }
    }
    Settings settings = placementSettings(placement, dimension, m_dialect);
    settings.resize(turned || replaces ? settings.size() : 1);
    for (const Setting& setting : settings) {
        if (replaces && !(setting.key == "skew" && setting.value == setting.fallback))
            draftOf(target).set(setting.key, setting.value);
        else
            set(target, setting);
    }
}

std::string LevelEditor::setResource(Target& target, const HeldResource& now,
                                     const HeldResource* before)
{
    const bool sameType = before && before->type == now.type;
    const auto differs = [&](const Setting& setting) {
        return !sameType || std::ranges::none_of(before->settings, [&](const Setting& old) {
            return old.key == setting.key && old.value == setting.value;
        });
    };
    if (sameType && std::ranges::none_of(now.settings, differs))
        return "";

    const Field field = target.fields.find(now.key);
    const Section* old = m_level.project.resource(field);
    old = old && resourceType(*old) == now.type ? old : nullptr;
    if (old && m_patch.unsharedResource(field)) {
        Target inPlace = resource(*old);
        for (const Setting& setting : now.settings) {
            // Its points may be right only with the `closed` that goes with them.
            if (differs(setting) || setting.key == "closed")
                set(inPlace, setting);
        }
        return "";
    }

    Target copy = addResource(now.type, target);
    for (std::size_t i = 0; old && i < old->properties.size(); ++i) {
        const auto& [key, value] = old->properties[i];
        const bool local = old->file == &m_file
                           || (idsWithin(value, "ExtResource").empty()
                               && old->file->dialect().godot3 == m_dialect.godot3);
        if (local && idsWithin(value, "SubResource").empty()
            && std::ranges::find(now.settings, key, &Setting::key) == now.settings.end())
            copy.draft->set(std::string(key), std::string(value));
    }
    for (const Setting& setting : now.settings)
        set(copy, setting);
    draftOf(target).set(now.key, copy.draft->reference());
    if (!field)
        return "";
    m_patch.release(field);
    const Section* listed = field.referenced();
    if (listed && listed->tag == "ext_resource")
        return listed->text("path");
    return field.section->file == &m_file ? "" : field.section->file->name();
}

bool LevelEditor::canRename(int source)
{
    if (!isDefinedHere(source) || source == 0)
        return isDefinedHere(source);
    if (!m_namesInUse)
        m_namesInUse.emplace(m_level.project);
    return !m_namesInUse->contains(m_level.tree[source].name);
}

bool LevelEditor::leadsOut(int source, int depth) const
{
    std::string way = "..";
    for (int i = 0; i < depth; ++i)
        way += "/..";
    const auto leaves = [&](const Entry& entry) {
        return std::ranges::any_of(idsWithin(entry.value, "NodePath"),
                                   [&](const std::string& path) { return path.starts_with(way); });
    };
    const Section* section = m_level.tree[source].sectionIn(m_file);
    return (section && std::ranges::any_of(section->properties, leaves))
           || std::ranges::any_of(m_level.tree[source].children,
                                  [&](int child) { return leadsOut(child, depth + 1); });
}

void LevelEditor::detach(int source)
{
    m_detached.insert(source);
    freeName(source);
}

bool LevelEditor::rename(int source, const std::string& wanted)
{
    const TreeNode& own = m_level.tree[source];
    if (godotName(wanted) == own.name && !m_freedNames.contains(source))
        return true;
    if (!canRename(source))
        return false;
    const auto moved = m_newParents.find(source);
    const std::string name = source == 0                   ? godotName(wanted)
                             : moved == m_newParents.end() ? claimName(node(own.parent), wanted)
                                                           : claimName(moved->second, wanted);
    m_patch.edit(*own.sectionIn(m_file)).setAttribute("name", quote(name));
    m_renamed[source] = name;
    return true;
}

void LevelEditor::moveSections(int source)
{
    if (const Section* section = m_level.tree[source].sectionIn(m_file))
        m_patch.moveToEnd(*section);
    for (const int child : remainingChildren(source))
        moveSections(child);
}

void LevelEditor::move(int source, const Target& parent)
{
    m_newParents[source] = parent;
    openInstancesAbove(parent.source);
    Patch::Draft& draft = m_patch.edit(*m_level.tree[source].sectionIn(m_file));
    draft.setAttribute("parent", quote(parent.path));
    draft.setAttribute("parent_id_path", "");
    draft.setAttribute("index", "");
    moveSections(source);
}

bool LevelEditor::canRemove(int source)
{
    const TreeNode& own = m_level.tree[source];
    const Section* section = own.sectionIn(m_file);
    return source > 0
           && (m_editable[source] || own.name == builtNodeName
               || (isAnimationPlayer(own) && playsOnlyClips(Fields(own.layers))))
           && isDefinedHere(source) && !own.instance && section->attribute("groups").empty()
           && std::ranges::all_of(section->properties,
                                  [&](const Entry& entry) {
                                      return isKnownProperty(entry)
                                             || (entry.key == "script" && isAnimationPlayer(own)
                                                 && !hasUsersScript(Fields(own.layers)));
                                  })
           && canRename(source) && std::ranges::all_of(remainingChildren(source), [&](int child) {
                  return canRemove(child);
              });
}

void LevelEditor::releaseResources(const Section& section)
{
    for (const Entry& entry : section.properties) {
        for (const std::string& id : idsWithin(entry.value, "SubResource")) {
            const std::string reference = "SubResource(" + quote(id) + ')';
            const Section* orphan = m_patch.unsharedResource({&section, reference});
            m_patch.release({&section, reference});
            if (orphan && section.tag == "node")
                releaseResources(*orphan);
        }
    }
}

void LevelEditor::removeBranch(int source)
{
    const Section& section = *m_level.tree[source].sectionIn(m_file);
    m_patch.edit(section).remove();
    releaseResources(section);
    if (m_level.tree[source].name == builtNodeName)
        releaseBuiltScene(section);
    for (const int child : remainingChildren(source))
        removeBranch(child);
}

bool LevelEditor::remove(int source)
{
    if (!canRemove(source))
        return false;
    removeBranch(source);
    freeName(source);
    return true;
}

std::string LevelEditor::finish()
{
    for (int i = 1; i < std::ssize(m_level.tree) && !m_renamed.empty(); ++i) {
        const TreeNode& own = m_level.tree[i];
        if (const Section* section = own.sectionIn(m_file);
            section && !m_newParents.contains(i) && hasNewPath(own.parent))
            m_patch.edit(*section).setAttribute("parent", quote(pathOf(own.parent)));
    }
    return m_patch.text();
}

} // namespace camber::godot
