#include "app/qa/script/script.h"

#include "core/base/text_file.h"
#include "core/formats/common/decoding.h"

#include <QDir>
#include <QRegularExpression>

namespace camber::qa {
namespace {

constexpr qsizetype mostScriptWords = 2'000'000;

/// Nothing if a quote is left open. A comma carries a word on over spaces: "1, 2, 3" is one.
std::optional<QStringList> splitWords(const QString& line)
{
    QStringList words;
    for (qsizetype i = 0; i < line.size() && words.size() <= mostScriptWords; ++i) {
        if (line[i].isSpace())
            continue;
        // "#61a6fa" is a colour, so after the first word a comment needs a space behind its mark.
        if (line[i] == '#' && (words.isEmpty() || i + 1 == line.size() || line[i + 1].isSpace()))
            break;
        QString word;
        if (line[i] == '"') {
            for (++i; i < line.size() && line[i] != '"'; ++i) {
                const bool escape = line[i] == '\\' && line.mid(i + 1, 1) == "\"";
                word += line[escape ? ++i : i];
            }
            if (i == line.size())
                return std::nullopt;
        } else {
            for (; i < line.size() && (!line[i].isSpace() || word.endsWith(',')); ++i) {
                if (!line[i].isSpace())
                    word += line[i];
            }
        }
        words << word;
    }
    return words;
}

/// Spells as ${U+000A} what a line cannot hold: a line end, a backslash before the closing quote,
/// and a dollar sign before such a code.
QString withCodes(QString word, bool quoted)
{
    bool beforeCode = false;
    for (qsizetype i = word.size() - 1; i >= 0; --i) {
        const char16_t c = word[i].unicode();
        beforeCode = c == '\n' || c == '\r' || (c == '$' && beforeCode)
                     || (c == '\\' && quoted && i == word.size() - 1);
        if (beforeCode)
            word.replace(i, 1, QString::asprintf("${U+%04X}", unsigned{c}));
    }
    return word;
}

} // namespace

void failStep(const QString& why)
{
    throw Failure{why, false};
}

void failScript(const QString& why)
{
    throw Failure{why, true};
}

Result<std::vector<Line>> parseScript(std::string bytes)
{
    CAMBER_TRY_SET(const std::string text, decodeText(std::move(bytes)));
    std::vector<Line> lines;
    int number = 0;
    qsizetype wordCount = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view raw = rest.substr(0, rest.find_first_of("\r\n"));
        rest.remove_prefix(raw.size());
        rest.remove_prefix(rest.starts_with("\r\n") ? 2 : rest.empty() ? 0 : 1);
        ++number;
        if (raw.empty())
            continue;
        const QString line = QString::fromUtf8(QByteArrayView(raw));
        const std::optional<QStringList> words = splitWords(line);
        if (!words)
            return Error{CAMBER_TR("Qa", "A quote is not closed."), {number}};
        wordCount += words->size();
        if (wordCount > mostScriptWords) {
            return Error{{CAMBER_TR("Qa", "A QA script holds at most %1 words."), mostScriptWords},
                         {number}};
        }
        if (!words->isEmpty())
            lines.push_back({number, line.trimmed(), *words});
    }
    const TextPlace first{lines.empty() ? 1 : lines.front().number};
    if (lines.empty() || lines.front().words.size() != 2 || lines.front().words[0] != "camber-qa")
        return Error{CAMBER_TR("Qa", "A QA script starts with the line \"camber-qa 1\"."), first};
    if (const QString version = lines.front().words[1]; version != "1") {
        return Error{
            {CAMBER_TR("Qa", "This script has version %1, and this Camber runs version 1."),
             version.toStdString()},
            first};
    }
    lines.erase(lines.begin());
    return lines;
}

QString withVariables(const QString& word, const Variables& variables)
{
    static const QRegularExpression mention(
        R"(\$\$\{|\$\{(\w+)(:-[^}]*)?\}|\$\{U\+([0-9A-F]{4})\})");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : mention.globalMatch(word)) {
        const QString name = match.captured(1);
        const auto given = variables.find(name);
        if (!name.isEmpty() && given == variables.end() && match.captured(2).isEmpty())
            failScript(App::tr("%1 has no value. Give it one with --set %1=VALUE.").arg(name));
        result += word.mid(done, match.capturedStart() - done);
        result += match.hasCaptured(3) ? QString(QChar(match.captured(3).toUShort(nullptr, 16)))
                  : name.isEmpty()     ? QString("${")
                  : given != variables.end() ? given->second
                                             : match.captured(2).mid(2);
        done = match.capturedEnd();
    }
    return result + word.mid(done);
}

QString lineOf(const QStringList& words)
{
    static const QRegularExpression needsQuotes(R"(^#?$|^"|\s|,$)",
                                                QRegularExpression::UseUnicodePropertiesOption);
    QStringList written;
    for (QString word : words) {
        const bool quoted = word.contains(needsQuotes);
        word = withCodes(word.replace("${", "$${"), quoted);
        written << (quoted ? '"' + word.replace('"', "\\\"") + '"' : word);
    }
    return written.join(' ');
}

QString nameWithin(const QString& name)
{
    QString relative = QDir::cleanPath(QString(name).replace('\\', '/'));
    if (relative.isEmpty() || QDir::isAbsolutePath(relative) || relative.split('/').contains(".."))
        failScript(App::tr("\"%1\" must be a name within the output folder.").arg(name));
    return relative;
}

std::optional<std::vector<double>> numbersIn(const QString& word)
{
    std::vector<double> numbers;
    const bool bracketed = word.startsWith('[') && word.endsWith(']');
    for (const QString& part : (bracketed ? word.mid(1, word.size() - 2) : word).split(',')) {
        const bool inDegrees = part.endsWith("deg");
        bool valid = false;
        const double number = part.chopped(inDegrees ? 3 : 0).toDouble(&valid);
        if (!valid || !(std::abs(number) <= 1e15))
            return std::nullopt;
        numbers.push_back(inDegrees ? radians(number) : number);
    }
    return numbers;
}

QString Words::take(const QString& what)
{
    if (empty())
        failScript(App::tr("The line ends where %1 should be.").arg(what));
    return m_words.takeFirst();
}

bool Words::skip(const char* word)
{
    const bool found = !empty() && peek() == word;
    if (found)
        m_words.removeFirst();
    return found;
}

void Words::require(const char* word)
{
    if (const QString given = take('"' + QString(word) + '"'); given != word)
        failScript(App::tr("Expected \"%1\", not \"%2\".").arg(word, given));
}

std::vector<double> Words::numbers(const QString& what, int least, int most)
{
    const QString word = take(what);
    const std::optional<std::vector<double>> found = numbersIn(word);
    if (!found || std::ssize(*found) < least || std::ssize(*found) > most)
        failScript(App::tr("Expected %1, not \"%2\".").arg(what, word));
    return *found;
}

Vec3 Words::vector(const QString& what, int least, int most)
{
    std::vector<double> found = numbers(what, least, most);
    found.resize(3);
    return Vec3(found.data());
}

int Words::wholeNumber(const QString& what)
{
    const QString word = peek();
    const double value = number(what);
    if (value != std::floor(value) || std::abs(value) > 1e9)
        failScript(App::tr("Expected %1, not \"%2\".").arg(what, word));
    return static_cast<int>(value);
}

void Words::requireEnd() const
{
    if (!empty())
        failScript(App::tr("\"%1\" is not expected here. Put quotes around a name with spaces.")
                       .arg(peek()));
}

} // namespace camber::qa
