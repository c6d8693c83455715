#pragma once

// The text of a QA script: lines of words, with "quotes" around a word that has spaces.
#include "app/common/messages.h"
#include "core/base/result.h"

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace camber::qa {

/// Stops a script. Thrown only within the QA runner, where nearly every word can be wrong.
struct Failure {
    QString why;
    /// The script itself is wrong, as opposed to the editor not doing what it expects.
    bool badScript = false;
    /// The script has failed, but its later steps are still worth running.
    bool carriesOn = false;
};

[[noreturn]] void failStep(const QString& why);
[[noreturn]] void failScript(const QString& why);

/// The value, or else the step fails with the error.
template <class T>
T orFailStep(Result<T> result)
{
    if (!result)
        failStep(describe(result.error()));
    return std::move(*result);
}

struct Line {
    int number = 0;
    QString text;
    QStringList words;
};

/// Checks the "camber-qa 1" heading and drops blank lines and comments.
Result<std::vector<Line>> parseScript(std::string bytes);

using Variables = std::map<QString, QString>;

/// Replaces ${NAME} and ${NAME:-default}; $${ stands for ${. Fails the script if a name has no
/// value.
[[nodiscard]] QString withVariables(const QString& word, const Variables& variables);
/// A line that is read back as these words.
[[nodiscard]] QString lineOf(const QStringList& words);
/// A relative file name, cleaned. Fails the script if it leads out of its folder.
[[nodiscard]] QString nameWithin(const QString& name);

/// The words of one step, taken from the front. Each taker fails the script if the word is wrong.
class Words {
public:
    explicit Words(QStringList words) : m_words(std::move(words)) {}

    [[nodiscard]] bool empty() const { return m_words.isEmpty(); }
    [[nodiscard]] QString peek() const { return m_words.value(0); }
    /// `what` names the word in an error.
    QString take(const QString& what);
    /// Takes the next word only if it is this one.
    bool skip(const char* word);
    void require(const char* word);
    /// "1.5"; or "25deg", which gives radians.
    double number(const QString& what) { return numbers(what, 1, 1).front(); }
    int wholeNumber(const QString& what);
    /// "1,2,3", with between `least` and `most` numbers.
    std::vector<double> numbers(const QString& what, int least, int most);
    /// The same, with 0 for each that is left out.
    Vec3 vector(const QString& what, int least, int most);
    void requireEnd() const;

private:
    QStringList m_words;
};

/// The numbers in a word such as "1,2,3" or "0,90deg,0"; nothing if it is not numbers.
[[nodiscard]] std::optional<std::vector<double>> numbersIn(const QString& word);

} // namespace camber::qa
