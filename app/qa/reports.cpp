#include "app/qa/reports.h"

#include "app/cli/junit.h"
#include "app/cli/printable.h"

namespace camber::qa {
namespace {

constexpr const char* reportStyle = R"(
:root { color-scheme: light dark; --line: #8885; --pass: #1f883d; --fail: #d1242f }
body { font: 15px/1.5 system-ui, sans-serif; margin: 24px auto; padding: 0 24px; max-width: 1800px }
h1 { font-size: 24px; margin: 0 0 16px }
h2 { font-size: 15px; margin: 16px 0 8px; overflow-wrap: anywhere }
h2 span, summary span, figcaption { font-weight: normal; opacity: .75 }
details { border: 1px solid var(--line); border-radius: 8px; margin: 10px 0; padding: 10px 16px }
summary { cursor: pointer; font-weight: 600; overflow-wrap: anywhere }
b { border-radius: 4px; color: #fff; font-size: 12px; margin-right: 6px; padding: 2px 7px }
.pass { background: var(--pass) }
.fail { background: var(--fail) }
pre { background: #8882; border-radius: 6px; overflow-wrap: anywhere; padding: 10px; white-space: pre-wrap }
.row { display: grid; gap: 12px; grid-template-columns: repeat(3, minmax(0, 1fr)) }
figure { margin: 0 }
figure:focus { grid-column: 1 / -1; outline: none }
img { border: 1px solid var(--line); box-sizing: border-box; cursor: zoom-in; max-width: 100% }
figure p { border: 1px dashed var(--line); margin: 0; opacity: .75; padding: 40px; text-align: center }
)";

QString htmlText(const QString& text)
{
    return printableText(text).toHtmlEscaped();
}

QString htmlBadge(bool passed)
{
    return passed ? "<b class=pass>" + htmlText(App::tr("PASS")) + "</b> "
                  : "<b class=fail>" + htmlText(App::tr("FAIL")) + "</b> ";
}

QString htmlFigure(const QString& caption, const QByteArray& png)
{
    const QString content = png.isEmpty() ? "<p>" + htmlText(App::tr("None")) + "</p>"
                                          : "<img alt=\"" + htmlText(caption)
                                                + "\" src=\"data:image/png;base64,"
                                                + QString::fromLatin1(png.toBase64()) + "\">";
    return "<figure tabindex=0><figcaption>" + htmlText(caption) + "</figcaption>" + content
           + "</figure>";
}

QString htmlSection(const ScriptResult& result)
{
    const bool passed = result.code == Success;
    QString html = QString(passed ? "<details>" : "<details open>") + "<summary>"
                   + htmlBadge(passed) + htmlText(result.file) + " <span>"
                   + htmlText(App::tr("%1 s").arg(result.seconds, 0, 'f', 1))
                   + "</span></summary>\n";
    for (const ScriptResult::Fault& fault : result.faults) {
        html += "<pre>" + htmlText(fault.text) + "</pre>\n";
        if (!fault.picture.isEmpty())
            html += "<div class=row>" + htmlFigure(App::tr("The window"), fault.picture) + "</div>";
    }
    for (const auto& [comparison, baseline, actual, difference] : result.pictures) {
        html += "<h2>" + htmlBadge(comparison.passed) + htmlText(comparison.name) + " <span>"
                + htmlText(comparison.verdict) + "</span></h2>\n<div class=row>"
                + htmlFigure(App::tr("Baseline"), baseline) + htmlFigure(App::tr("Actual"), actual)
                + htmlFigure(App::tr("Difference"), difference) + "</div>\n";
    }
    if (passed && result.pictures.empty())
        html += "<p>" + htmlText(App::tr("It compares no pictures.")) + "</p>";
    return html + "</details>\n";
}

} // namespace

QByteArray junitReport(const std::vector<ScriptResult>& results)
{
    junit::Suite suite{"camber qa"};
    for (const ScriptResult& result : results) {
        junit::Case test{.className = "camber.qa", .name = result.file, .seconds = result.seconds};
        if (result.code != Success) {
            const bool broken = result.broke || result.code == BadInput;
            QStringList faults;
            for (const ScriptResult::Fault& fault : result.faults)
                faults << fault.text;
            test.verdict = broken ? junit::Verdict::Broken : junit::Verdict::Failed;
            test.message = faults.value(broken ? faults.size() - 1 : 0).section('\n', 0, 0);
            test.text = faults.join('\n');
        }
        suite.cases.push_back(std::move(test));
    }
    return junit::report(suite.name, {suite});
}

QByteArray htmlReport(const std::vector<ScriptResult>& results)
{
    const QString title =
        htmlText(App::tr("Camber QA: %1 of %2 scripts passed")
                     .arg(std::ranges::count(results, Success, &ScriptResult::code))
                     .arg(results.size()));
    QByteArray html =
        ("<!doctype html>\n<meta charset=utf-8>\n"
         "<meta name=viewport content=\"width=device-width\">\n<title>"
         + title + "</title>\n<style>" + reportStyle + "</style>\n<h1>" + title + "</h1>\n")
            .toUtf8();
    for (const bool passed : {false, true}) {
        for (const ScriptResult& result : results) {
            if ((result.code == Success) == passed)
                html += htmlSection(result).toUtf8();
        }
    }
    return html;
}

} // namespace camber::qa
