#pragma once

#include "core/base/text_file.h"
#include "core/formats/levels/godot/text/variant_text.h"

#include <memory>
#include <unordered_map>

namespace camber::godot {

/// A property or an attribute. Both parts are views of the file's text.
struct Entry {
    std::string_view key;
    std::string_view value;
};

class TextResource;

/// `[tag attribute=value ...]` and the properties under it.
struct Section {
    const TextResource* file = nullptr;
    std::string_view tag;
    std::vector<Entry> attributes;
    std::vector<Entry> properties;
    std::size_t begin = 0;
    std::size_t end = 0; ///< Before the line break that follows its last value.

    /// An attribute's value as it is spelled, or empty. text() takes off its quotes.
    [[nodiscard]] std::string_view attribute(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key) const { return toId(attribute(key)); }
    [[nodiscard]] const Entry* property(std::string_view key) const;
    /// Whether it makes a node, rather than overriding one that an instance has.
    [[nodiscard]] bool hasTypeOrInstance() const;
    [[nodiscard]] Error error(Message message) const;
};

/// A .tscn or .tres file, split into sections that know where in its text they are.
class TextResource {
public:
    /// Takes any encoding that decodeText() does, and binary files too.
    static Result<std::unique_ptr<const TextResource>> parse(std::string bytes, std::string name);

    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] std::string folder() const { return folderOfFile(m_name); }
    [[nodiscard]] std::string_view text() const { return m_text; }
    [[nodiscard]] Dialect dialect() const { return m_dialect; }
    [[nodiscard]] bool isBinary() const { return m_binary; }
    [[nodiscard]] bool isScene() const { return m_sections.front().tag == "gd_scene"; }
    /// The first is the file's header.
    [[nodiscard]] const std::vector<Section>& sections() const { return m_sections; }
    [[nodiscard]] const Section* first(std::string_view tag) const;
    /// The section that a `SubResource(id)` or an `ExtResource(id)` names, or null.
    [[nodiscard]] const Section* referenced(std::string_view value) const;
    [[nodiscard]] bool hasSubResource(const std::string& id) const
    {
        return m_internal.contains(id);
    }

    /// `part` is a view of text().
    [[nodiscard]] Error errorAt(std::string_view part, Message message) const;

private:
    Result<> readSections();
    Result<> readHeading(std::size_t& at);
    Result<> readEntry(std::size_t& at, std::vector<Entry>& entries);
    Result<> readHeader();
    [[nodiscard]] Error errorAt(std::size_t offset, Message message) const;

    std::string m_name;
    std::string m_text;
    bool m_binary = false;
    Dialect m_dialect;
    std::vector<Section> m_sections;
    std::size_t m_entryCount = 0;
    std::unordered_map<std::string, const Section*> m_internal;
    std::unordered_map<std::string, const Section*> m_external;
};

/// A property's value, and the section that gave it.
struct Field {
    const Section* section = nullptr;
    std::string_view value;

    explicit operator bool() const { return section != nullptr; }
    /// The section of its own file that the value refers to, or null.
    [[nodiscard]] const Section* referenced() const;
};

/// The properties of a node or a resource, from sections of which the later override the earlier.
/// A value of the wrong kind gives the fallback, and the first is kept as the error.
class Fields {
public:
    explicit Fields(std::vector<const Section*> layers) : m_layers(std::move(layers)) {}

    [[nodiscard]] const std::vector<const Section*>& layers() const { return m_layers; }
    [[nodiscard]] Field find(std::string_view key) const;
    bool flag(std::string_view key, bool fallback);
    double number(std::string_view key, double fallback);
    /// As many as the fallback has.
    std::vector<double> numbers(std::string_view key, std::vector<double> fallback);
    std::vector<double> numbers(Field field, std::string_view key, std::vector<double> fallback);
    void refuse(Field field, Message message);
    [[nodiscard]] const std::optional<Error>& error() const { return m_error; }

private:
    std::vector<const Section*> m_layers;
    std::optional<Error> m_error;
};

} // namespace camber::godot
