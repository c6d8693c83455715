#include "app/qa/script_run.h"

#include "app/cli/command.h"
#include "app/common/image_file.h"
#include "app/qa/journal.h"
#include "core/base/text_file.h"

#include <QApplication>
#include <QThread>
#include <QTimer>

namespace camber::qa {
namespace {

class ScriptRun {
public:
    ScriptRun(const Script& script, const QDir& out, const Baselines& baselines, Journal& journal)
        : m_script(script), m_out(out), m_journal(journal),
          m_session(script.file.absoluteDir(), out)
    {
        m_session.holdExportTargets();
        m_session.baselines() = baselines;
        m_session.baselines().compared = [&journal](const Comparison& comparison) {
            journal.compared(comparison);
        };
    }

    void runToEnd()
    {
        while (!m_ended)
            runNext();
    }

private:
    void runNext()
    {
        // Qt's own questions, such as "replace it?", wait in an event loop within the step that
        // raised them. The script goes on from inside that loop, so that it can answer.
        QTimer nested;
        QObject::connect(&nested, &QTimer::timeout, &nested, [this, level = loopLevel()] {
            if (loopLevel() > level)
                m_ended ? QCoreApplication::exit() : runNext();
        });
        nested.start(20);

        const std::size_t index = m_next++;
        try {
            if (index < m_script.steps.size())
                runStep(index);
            else
                requireDialogSeen();
        } catch (const Failure& failure) {
            if (!m_ended)
                fail(std::min(index, m_script.steps.size() - 1), failure);
        }
        m_ended = m_ended || index >= m_script.steps.size();
    }

    void runStep(std::size_t index)
    {
        const Step& step = m_script.steps[index];
        const QStringList& words = m_script.lines[index].words;
        m_journal.began(index);
        if (!step.reachesDialogs)
            m_session.requireNoDialog();
        if (words[0] != "expect-editor" || words[1] == "dialog")
            m_seenDialog = QApplication::activeModalWidget();
        step.run(m_session);
        m_session.settle();
    }

    /// A script may end by looking at a dialog, but not with one that it has taken no notice of.
    void requireDialogSeen()
    {
        if (QApplication::activeModalWidget() != m_seenDialog)
            m_session.requireNoDialog();
    }

    void fail(std::size_t index, const Failure& failure)
    {
        m_journal.failed(index, failure);
        if (failure.carriesOn)
            return;
        m_ended = true;
        m_session.settle();
        const QString picture =
            m_out.filePath(QString("%1-failed-line-%2.png")
                               .arg(m_script.file.completeBaseName(),
                                    QString::number(m_script.lines[index].number)));
        if (const Result<> saved = savePng(m_session.grabWindow(), picture); saved)
            m_journal.pictured(picture);
        else
            warn(describe(saved.error()));
    }

    static int loopLevel() { return QThread::currentThread()->loopLevel(); }

    const Script& m_script;
    QDir m_out;
    Journal& m_journal;
    Session m_session;
    QPointer<QWidget> m_seenDialog;
    std::size_t m_next = 0;
    bool m_ended = false;
};

} // namespace

QString faultText(const Script& script, const Line& line, const QString& why)
{
    return QString("%1:%2: %3\n    %4")
        .arg(QDir::toNativeSeparators(script.file.filePath()), QString::number(line.number), why,
             line.text);
}

std::optional<Script> readScript(const QString& file, const Variables& variables)
{
    Result<std::string> bytes = readFileBytes(pathFromUtf8(file.toStdString()));
    Result<std::vector<Line>> lines = bytes ? parseScript(std::move(*bytes)) : bytes.error();
    if (!lines) {
        refuse({lines.error().message, lines.error().place, file.toStdString()});
        return std::nullopt;
    }
    Script script{QFileInfo(file), std::move(*lines)};
    for (Line& line : script.lines) {
        try {
            for (QString& word : line.words)
                word = withVariables(word, variables);
            script.steps.push_back(parseStep(line));
        } catch (const Failure& failure) {
            printDiagnostic(faultText(script, line, failure.why));
        }
    }
    return script.steps.size() == script.lines.size() ? std::optional(script) : std::nullopt;
}

void runScript(const Script& script, const QDir& out, const Baselines& baselines, Journal& journal)
{
    ScriptRun run(script, out, baselines, journal);
    run.runToEnd();
    journal.ended();
}

} // namespace camber::qa
