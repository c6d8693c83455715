#pragma once

#include "core/formats/levels/godot/text/text_resource.h"

#include <deque>
#include <map>
#include <set>

namespace camber::godot {

/// Changes to a file, which leave the rest of its text as it is.
class Patch {
public:
    /// The changes to one section, or the contents of a new one.
    class Draft {
    public:
        /// Empty text removes the property.
        void set(const std::string& key, std::string value);
        /// Changes an attribute that the heading has. Empty text removes it.
        void setAttribute(const std::string& key, const std::string& to) { m_attributes[key] = to; }
        void remove() { m_removed = true; }
        /// The `SubResource(id)` by which a property refers to it, if it is a new resource.
        [[nodiscard]] const std::string& reference() const { return m_reference; }

    private:
        friend class Patch;

        const Section* m_section = nullptr;
        std::string m_heading;
        std::size_t m_insertAt = 0;
        std::string m_reference;
        std::vector<std::pair<std::string, std::string>> m_properties;
        std::map<std::string, std::string> m_attributes;
        bool m_removed = false;
        // A section that moves has a second draft, which only marks where it goes.
        const Draft* m_movedTo = nullptr;
        const Draft* m_movedFrom = nullptr;
    };

    explicit Patch(const TextResource& file);

    Draft& edit(const Section& section);
    /// Before the nodes, or before `user`. `seed` decides its id, so that saving is repeatable.
    Draft& addResource(const std::string& type, std::string_view seed,
                       const Section* user = nullptr);
    /// Lists a scene in another file. It is a resource in the same way.
    Draft& addExternalScene(const std::string& path);
    /// After every other node. `scene` is what refers to the scene.
    Draft& addInstance(const std::string& name, const std::string& parent,
                       const std::string& scene);
    /// After every other node. With no type it overrides a node of an instanced scene.
    Draft& addNode(const std::string& name, const std::string& type, const std::string& parent);
    /// Puts a node's section, with its changes, after every node so far.
    void moveToEnd(const Section& section);
    /// Without this, Godot drops the overrides within an instance when it next saves.
    void makeEditable(const std::string& instancePath);

    /// The sub-resource that a value of this file names, if nothing else in the file uses it.
    const Section* unsharedResource(Field reference);
    /// Says that a value no longer uses its sub-resource, which is removed if nothing else does.
    void release(Field reference);

    [[nodiscard]] int addedResources() const { return static_cast<int>(m_newIds.size()); }
    /// In UTF-8, with the file's own line breaks.
    [[nodiscard]] std::string text() const;

private:
    struct Splice {
        std::size_t begin;
        std::size_t end;
        std::string text;
    };

    int* usesOf(Field reference);
    std::string freeId(const std::string& type, std::string_view seed);
    void splice(const Draft& draft, std::vector<Splice>& splices) const;
    void spliceChanges(const Draft& draft, std::vector<Splice>& splices) const;
    /// The part of the text from `at` to `end`, with the splices in it.
    [[nodiscard]] std::string spliced(std::vector<Splice> splices, std::size_t at,
                                      std::size_t end) const;

    const TextResource& m_file;
    std::deque<Draft> m_drafts;
    std::map<const Section*, Draft*> m_bySection;
    std::set<std::string> m_newIds;
    std::set<std::string> m_editable;
    std::optional<std::unordered_map<std::string, int>> m_uses;
    std::size_t m_nodesBegin = 0;
    std::size_t m_nodesEnd = 0;
    int m_lastNumber = 0;
};

/// `text`, with a byte-order mark if `original` is UTF-8 with one.
[[nodiscard]] std::string withByteOrderMarkOf(std::string_view original, const std::string& text);

} // namespace camber::godot
