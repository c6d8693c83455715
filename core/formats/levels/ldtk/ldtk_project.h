#pragma once

#include "core/formats/common/exchange.h"
#include "core/formats/common/json_text.h"
#include "core/formats/levels/level_parts.h"

namespace camber {

/// A value that may be missing or of the wrong kind, which then reads as empty or as zero.
class LdtkValue {
public:
    LdtkValue(std::optional<JsonValue> json = {}) : m_json(json) {}

    [[nodiscard]] LdtkValue operator[](std::string_view key) const
    {
        return m_json ? m_json->find(key) : std::nullopt;
    }
    [[nodiscard]] bool is(JsonValue::Kind kind) const { return m_json && m_json->kind() == kind; }
    [[nodiscard]] double number(double otherwise = 0) const
    {
        return is(JsonValue::Kind::Number) ? std::clamp(m_json->number(), -1e9, 1e9) : otherwise;
    }
    [[nodiscard]] int integer() const { return static_cast<int>(number()); }
    [[nodiscard]] bool flag(bool otherwise = false) const
    {
        return is(JsonValue::Kind::Bool) ? m_json->boolean() : otherwise;
    }
    [[nodiscard]] std::string text() const
    {
        return is(JsonValue::Kind::String) ? m_json->string() : "";
    }
    [[nodiscard]] std::vector<LdtkValue> items() const;
    /// Of a list of numbers, from index `first`.
    [[nodiscard]] Vec2 pair(std::size_t first = 0) const;
    [[nodiscard]] Vec2 pair(std::string_view x, std::string_view y) const
    {
        return {(*this)[x].number(), (*this)[y].number()};
    }
    /// It must not be missing.
    [[nodiscard]] JsonValue json() const { return *m_json; }

private:
    std::optional<JsonValue> m_json;
};

struct LdtkProject {
    struct Entity {
        LdtkValue json;
        LevelParts::Id part = 0;
    };
    struct Layer {
        LdtkValue json;
        Vec2 origin; ///< In the world.
        double cellSize = 1;
        LevelParts::Id part = 0;
        std::vector<Entity> entities;
    };
    struct Level {
        LdtkValue json;
        std::string file;  ///< The one that has it.
        std::string world; ///< Empty if there is only one.
        Vec2 origin;
        bool visible = true;
        LevelParts::Id part = 0;
        std::vector<Layer> layers; ///< From back to front.
    };
    struct File {
        std::string bytes;
        std::unique_ptr<const JsonDocument> document;
    };

    static Result<LdtkProject> read(const ImportSource& source);
    /// Of a layer, an entity, a field or a tile set.
    [[nodiscard]] LdtkValue definition(const LdtkValue& uid) const;

    std::map<std::string, File> files; ///< Those of missing levels have no document.
    std::unordered_map<int, LdtkValue> definitions;
    std::vector<Level> levels;
    LevelParts parts;
    std::vector<Error> warnings;
};

} // namespace camber
